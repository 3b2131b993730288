"""A plot's zoom as a session keeps it: the values at the ends of its axes, `left right bottom top`."""

import math
from collections.abc import Hashable
from weakref import WeakKeyDictionary

from gdstudio.descent.value_types import parse_number
from gdstudio.state.work import Position
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.plots.canvas import Extent
from gdstudio.ui.views.saved import Saved

_DIGITS = 5  # of the width of what is in view, which is finer than a pixel


def _is_range(low: float, high: float) -> bool:
    return 1e-14 * abs(low) + 1e-300 < high - low < 1e306


def _ends(text: str) -> Extent:
    left, right, bottom, top = map(parse_number, text.split())
    if not (_is_range(left, right) and _is_range(bottom, top)):
        raise ValueError(text)
    return Extent(left, right, bottom, top)


ZOOM: Saved[Extent | None] = Saved("zoom", None, _ends)


def zoomed_extent(chart: Chart, zoom: Extent | None) -> Extent | None:
    """In the chart's positions. None if the chart cannot be zoomed, or not to those values."""
    if not (zoom and chart.x and chart.y) or chart.right:
        return None
    across, up = _positions(chart.x, zoom[:2], chart.extent[0]), _positions(chart.y, zoom[2:], chart.extent[2])
    return Extent(*across, *up) if _is_range(*across) and _is_range(*up) else None


def _positions(axis: Axis, ends: tuple[float, ...], usual_low: float) -> tuple[float, float]:
    low, high = axis.position(ends).tolist()
    return usual_low if axis.log and ends[0] + axis.offset <= 0 else low, high


def zoom_text(chart: Chart, extent: Extent) -> str:
    """Empty if floating point can go no farther in or out."""
    words = []
    for axis, ends in ((chart.x or Axis(), extent[:2]), (chart.y or Axis(), extent[2:])):
        low, high = map(axis.value, ends)
        if not _is_range(low, high):
            return ""
        fine = min(high - low, low + axis.offset) if axis.log else high - low
        for end in (low, high):
            digits = _DIGITS + math.ceil(math.log10(max(abs(end) / max(fine, 1e-16 * abs(end), 1e-307), 1)))
            words.append(f"{end:.{min(digits, 17)}g}")
    return " ".join(words)


# For each visit to a scene or draft, and each plot: its zoom, and what its axes meant. It outlasts the plot's widget.
_meant: WeakKeyDictionary[Position, dict[str, tuple[Extent, Hashable]]] = WeakKeyDictionary()


def is_stale(position: Position, key: str, zoom: Extent, meaning: Hashable) -> bool:
    """Whether the plot's axes meant something else when it was last seen with this zoom."""
    known = _meant.setdefault(position, {})
    last_zoom, last_meaning = known.pop(key, (None, None))
    if zoom == last_zoom and meaning != last_meaning:
        return True
    known[key] = zoom, meaning
    return False
