"""An axis: how values become positions, and which of them get a tick."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.message import number

Ticks = list[tuple[float, str]]
_TINY = 1e-300


@dataclass(frozen=True)
class Axis:
    label: str = ""
    log: bool = False
    offset: float = 0.0  # added before the logarithm, so that a count's axis can start at zero
    whole: bool = False  # ticks only at whole numbers
    brief: str = ""  # for the label, where that does not fit
    end: float = math.inf  # a position past which there are no ticks, to leave room for labels
    start: float = -math.inf  # and one before which there are none

    def position(self, values: Any) -> Floats:
        values = np.asarray(values, float)
        return np.log10(np.maximum(values + self.offset, _TINY)) if self.log else values

    def value(self, position: float) -> float:
        return 10 ** min(max(position, -307), 307) - self.offset if self.log else position

    def ticks(self, low: float, high: float, most: int) -> Ticks:
        """At most about `most` round values between two positions."""
        high = min(high, self.end) if self.end > low else high
        low = max(low, self.start) if self.start < high else low
        first, last = self.value(low), self.value(high)
        if not self.log or high - low < 1:
            values = _round_values(first, last, most, self.whole)
            return list(zip(self.position(values).tolist(), _distinct_labels(values), strict=True))
        decades = range(math.floor(math.log10(self.offset or first)), math.ceil(min(high, 307)) + 1)
        stride = next(n for n in (1, 2, 3, 4, 5, 10, 20, 50, 100, 1000) if (high - low) / n <= most)
        leads = (1, 2, 5) if (high - low) * 3 <= most + 1 else (1, 3) if (high - low) * 2 <= most + 1 else (1,)
        values = [lead * 10.0**power for power in decades if power % stride == 0 for lead in leads]
        if self.offset:
            values = [0.0, *(value for value in values if value >= self.offset * (1 if high - low < most / 2 else 3))]
        values = [value for value in values if first <= value <= last]
        return [(float(self.position(value)), number(value, 3)) for value in values]


def _round_values(low: float, high: float, most: int, whole: bool) -> list[float]:
    rough = max((high - low) / most, 1 if whole else _TINY, abs(high) * 1e-15)
    decade = 10.0 ** math.floor(math.log10(rough))
    step = next(lead * decade for lead in (1, 2, 5, 10) if lead * decade >= rough * 0.8)
    values = [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]
    if len(values) < 2 and most in (3, 4):  # one tick gives no scale
        return _round_values(low, high, most + 1, whole)
    return values


def _distinct_labels(values: list[float]) -> list[str]:
    """With as many digits as it takes to tell neighbors apart."""
    if len(values) < 2:
        return [number(value) for value in values]
    largest, step = max(map(abs, values)), values[1] - values[0]
    digits = math.floor(math.log10(largest)) - math.floor(math.log10(step * 1.001)) + 1
    return [number(value, min(max(digits, 4), 16)) for value in values]


def padded(values: Any, share: float = 0.06) -> tuple[float, float]:
    """A range that holds the finite values with room to spare, and is never empty."""
    values = np.asarray(values, float)
    values = np.clip(values[np.isfinite(values)], -1e305, 1e305)
    low, high = (float(values.min()), float(values.max())) if values.size else (0.0, 1.0)
    size = max(abs(low), abs(high))
    room = (high - low) * share if high - low > size * 1e-13 + _TINY else size * 0.2 if size > _TINY else 1.0
    return low - room, high + room
