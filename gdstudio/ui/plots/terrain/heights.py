"""The upright axis of a surface: even where that shows its shape, and otherwise compressed, or cut off at a pole."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.axis import Axis, Ticks, padded

_LOPSIDED = 0.2  # if half of the surface is under this share of its height, the walls flatten the valleys
_MIDDLE = 0.42  # where compression puts that half
_CUT = 0.02  # the share of the floor that is given up to a pole
_AROUND = np.array(list(product(np.linspace(-1, 1, 8), repeat=2)))


class Heights(NamedTuple):
    """A loss that is `knee` above the lowest is where a compressed axis turns from even to logarithmic."""

    low: float
    high: float
    knee: float
    compressed: bool
    cut: bool  # the surface goes on beyond the axis

    def shares(self, losses: Floats | float) -> Floats:
        with np.errstate(all="ignore"):
            above, depth = np.subtract(losses, self.low), self.high - self.low
            if not self.compressed:
                return above / depth
            return np.sign(above) * np.log1p(np.abs(above) / self.knee) / math.log1p(depth / self.knee)

    @lru_cache(maxsize=64)  # noqa: B019  (it holds on to a few numbers)
    def ticks(self, most: int) -> Ticks:
        """Of a compressed axis, as shares: for each of some even steps, the roundest loss near it."""
        shares = np.linspace(-0.3 / most, 1, 10 * most + 4)
        growth = np.expm1(np.abs(shares) * math.log1p((self.high - self.low) / self.knee))
        losses = self.low + np.sign(shares) * self.knee * growth
        ticks: Ticks = []
        for middle in range(3, len(losses), 10):
            low, high = losses[middle - 3], losses[min(middle + 3, len(losses) - 1)]
            low = max(low, self.low - 0.02 * self.knee)
            choices = (Axis().ticks(low, high, count) for count in (0.001, 0.01, 0.1, 0.2, 0.5, 1, 2, 4))  # type: ignore[arg-type]
            for value, text in next(filter(None, choices), [])[:1] if low < high else []:
                ticks.append((float(self.shares(value)), text))
        return ticks


def heights_for(losses: Floats, loss_at: Callable[[Floats], Floats] | None) -> Heights:
    """From an even grid. `loss_at` takes places as (row, column) of it, to look for poles between its points."""
    known = np.where(np.abs(losses) < 1e300, losses, np.nan)
    if np.isnan(known).all():
        return Heights(0, 1, 1, False, False)
    low, bottom, middle, top, high = np.nanquantile(known, [0, _CUT, 0.5, 1 - _CUT, 1]).tolist()
    sinks, soars = (loss_at is not None and _has_pole(sign * known, sign, loss_at) for sign in (-1, 1))
    low, high = bottom if sinks else low, top if soars else high
    if not high - low > 1e-12 * abs(high) + 1e-290:
        return Heights(*padded([low]), 1, False, False)
    # A lone hill on a plain is as it should be: it is walls at the edges that hide the rest.
    edges = np.concatenate([known[0], known[-1], known[:, 0], known[:, -1]])
    walled = (edges > (low + high) / 2).any()
    share = (middle - low) / (high - low)
    knees = np.geomspace(1e-12, 0.1, 111)
    knee = knees[np.abs(np.log1p(share / knees) / np.log1p(1 / knees) - _MIDDLE).argmin()]
    return Heights(low, high, float(knee) * (high - low), bool(walled and 0 < share < _LOPSIDED), sinks or soars)


def _has_pole(grid: Floats, sign: int, loss_at: Callable[[Floats], Floats]) -> bool:
    """Closing in on the highest point, a hill levels off and a pole does not."""
    place = np.array(np.unravel_index(np.nanargmax(grid), grid.shape), float)
    seen = highest = float(np.nanmax(grid))
    for reach in 0.3 ** np.arange(16):
        places = np.clip(place + reach * _AROUND, 0, len(grid) - 1)
        values = np.nan_to_num(sign * loss_at(places), nan=-1e308)
        if values.max() > highest:
            place, highest = places[values.argmax()], float(values.max())
    return highest - seen > (seen - float(np.nanmin(grid))) / 2
