"""The part of a formula's loss that is shown. With many minima, framing the one that a run reaches would jump about."""

from collections.abc import Hashable, Mapping
from weakref import WeakKeyDictionary

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Objective
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.value_types import parse_number
from gdstudio.ui.plots.axis import padded
from gdstudio.ui.plots.canvas import Extent
from gdstudio.ui.plots.section import Section
from gdstudio.ui.views.saved import Saved


def _bounds(text: str) -> tuple[float, ...]:
    bounds = tuple(map(parse_number, text.split()))
    sides = list(zip(bounds[::2], bounds[1::2], strict=True))
    if len(sides) not in (1, 2) or not all(1e-12 * abs(low) + 1e-100 < high - low < 1e100 for low, high in sides):
        raise ValueError(text)
    return bounds


REGION: Saved[tuple[float, ...]] = Saved("region", (), _bounds)  # "left right bottom top", or "left right"
_shown: WeakKeyDictionary[Objective, dict[Hashable, Extent]] = WeakKeyDictionary()  # so that every view has the same


def region_of(section: Section, views: Mapping[str, str]) -> Extent:
    """The scene's region, or else one around the start and where that leads. With one θ, the loss goes up the page.

    It changes only when a start is put down outside it.
    """
    objective, start = section.objective, section.start[section.pair]
    saved = REGION.of(views) if is_landscape(objective) else ()
    saved = saved if len(saved) == 2 * len(start) else ()
    known, key = _shown.setdefault(objective, {}), (saved, *section.pair)
    if key in known and (section.frame.request.dragging or _holds(known[key], start)):
        return known[key]
    bounds = list(saved) or _around_the_way(section)
    for side, at in enumerate(start.tolist()):
        low, high = bounds[2 * side : 2 * side + 2]
        room = (max(high, at) - min(low, at)) / 12
        bounds[2 * side : 2 * side + 2] = at - room if at < low else low, at + room if at > high else high
    known[key] = Extent(*bounds, *(_heights(section, *bounds) if len(start) == 1 else ()))
    return known[key]


def _holds(extent: Extent, place: Floats) -> bool:
    return all(extent[2 * side] <= at <= extent[2 * side + 1] for side, at in enumerate(place))


def _around_the_way(section: Section) -> list[float]:
    """A landscape's is square, and takes in the origin if that is near, since formulas are written around it."""
    objective, landscape = section.objective, is_landscape(section.objective)
    starts = [runner.run.plan.start for runner in section.frame.runners if runner.run.objective is objective]
    ends = np.array([*starts, *(objective.guide(start).theta for start in starts)])[:, section.pair]
    middle, half = (ends.min(axis=0) + ends.max(axis=0)) / 2, np.ptp(ends, axis=0) / 2
    if not landscape:
        half = np.maximum(1.7 * half, 0.6 * np.abs(middle))
        half = np.maximum(half, half.max() / 20 or 1)
    elif np.abs(middle).max() <= 4 * max(half.max(), 1):
        middle, half = 0 * middle, np.full(len(half), max(1.4 * np.abs(ends).max(), 2))
    else:
        half = np.full(len(half), max(2 * half.max(), 2, 1e-6 * np.abs(middle).max()))
    return np.column_stack([middle - half, middle + half]).ravel().tolist()


def _heights(section: Section, left: float, right: float) -> tuple[float, float]:
    """The range of the loss that shows its hills and the start. Walls and poles may run out of the picture."""
    objective = section.objective
    losses = objective.loss(np.linspace(left, right, int(np.clip(2e7 / objective.cost, 9, 257)))[:, None])
    start = float(objective.loss(section.start))
    turns = losses[1:-1][np.diff(np.sign(np.diff(losses))) != 0]
    least, low, high, most = np.quantile(np.append(losses[np.isfinite(losses)], start), [0, 0.1, 0.8, 1])
    reach = high - low
    shown = [max(least, low - reach), min(most, high + reach / 2), start, *turns[abs(turns - low) < 5 * reach]]
    return padded(shown, 0.12)
