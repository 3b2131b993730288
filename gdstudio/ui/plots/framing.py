"""Which part of the plane, or of the line, the path of θ is shown on. The guide serves here even with no minimum."""

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import norm
from gdstudio.state.frame import Runner
from gdstudio.ui.plots.axis import padded
from gdstudio.ui.plots.canvas import Extent
from gdstudio.ui.plots.section import Section
from gdstudio.ui.views.secret import doubled_to

_READABLE = 40  # the longest ellipse, in widths, that is drawn with both axes to one scale


def _reach(section: Section, weights: Floats) -> float:
    """The weighted distance from the start to the answer or, if they are one, a length of the data's own size."""
    start, optimum = section.start[section.pair], section.optimum[section.pair]
    distance, size = float(norm((start - optimum) * weights)), float(norm(optimum * weights))
    natural = section.objective.spread * float(weights.max()) / (float(section.steepness.max()) or 1)
    return distance if distance > 1e-9 * (size + natural) else max(natural, 1e-6 * size)


def _ends(section: Section, reach: Floats | float) -> list[Floats]:
    """Places that hold the paths, but chase none far, unless going ever farther is all there is to see."""
    optimum, places = section.optimum[section.pair], []
    farthest = (2 if section.has_minimum else 1e3) * reach
    for runner in section.frame.shown:
        if runner.diverges:
            places += [optimum - 1.8 * reach, optimum + 1.8 * reach]
        elif section.secret and not runner.ended:
            places += _played_ends(section, runner, reach)
        elif trail := section.trail(runner, whole=True):
            places += list(
                np.clip([trail[1].min(axis=0), trail[1].max(axis=0)], optimum - farthest, optimum + farthest)
            )
    return places


def _played_ends(section: Section, runner: Runner, reach: Floats | float) -> list[Floats]:
    """The run's start and, on each side where it has since gone well beyond that, a round distance from the answer."""
    if not (trail := section.trail(runner)):
        return []
    places = trail[1][:-1] if runner.run.plan.noisy and runner.k else trail[1]  # or the view would go to and fro
    optimum, most = section.optimum[section.pair], 1.8 if section.has_minimum else 1e3
    ends = [places[0]]
    for side in (-1, 1):
        offsets = np.nan_to_num(side * (places - optimum) / reach)
        gone, held = offsets.max(axis=0), np.maximum(offsets[0], 0.3) + 0.05
        rounded = np.array([min(doubled_to(offset, 0.55), most) for offset in gone])
        ends.append(optimum + side * reach * np.where(gone > held, rounded, 0))
    return ends


def curve_extent(section: Section) -> Extent:
    """For one θ."""
    objective, climbs = section.objective, any(runner.diverges for runner in section.frame.shown)
    reach = _reach(section, np.ones(1)) * (2.2 if climbs else 1.2)
    places = [section.optimum[0] - reach, section.optimum[0] + reach]
    if objective.quadratic:
        left, right = padded(places, 0.001)
        bottom, top = padded([section.best_loss, section.loss((left,))], 0.1)
        return Extent(left, right, bottom - 0.07 * (top - bottom), top)  # room for a label under the star
    with np.errstate(all="ignore"):
        places += [place[0] for place in _ends(section, reach)]
    depth = float(objective.loss(section.frame.current.run.plan.start)) - section.floor
    if not depth > 1e-9 * section.floor:
        depth = objective.poor_loss
    return Extent(*padded(places, 0.05), *padded([section.floor, section.floor + depth * (4 if climbs else 1.5)], 0.1))


def plane_extent(section: Section, around: float = 0.3) -> tuple[Extent, float]:
    """It holds the start, the paths, and that share of the way on every side of the answer. Also gives the aspect."""
    start, optimum = section.start[section.pair], section.optimum[section.pair]
    steep, flat = section.ellipse(np.ones(2), optimum).steepness
    lopsided = section.steepness.min() > 0 and section.steepness.max() > 3 * section.steepness.min()
    weights = section.steepness / section.steepness[0] if steep > _READABLE * flat and lopsided else np.ones(2)
    with np.errstate(all="ignore"):
        reach = _reach(section, weights) / weights
        places = [start, optimum - around * reach, optimum + around * reach, *_ends(section, reach)]
    x, y = np.array(places).T
    return Extent(*padded(x, 0.1), *padded(y, 0.1)), float(1 / weights[1])


def floor_extent(section: Section, depth: float) -> Extent:
    """For a surface of that depth: room on every side of the answer, but not far beyond a narrow valley's walls."""
    least, most = (plane_extent(section, around)[0] for around in (0, 1.1 if section.has_minimum else 0.6))
    optimum, scale = section.optimum[section.pair], np.diff(most)[::2]
    _, turn, steepness = section.ellipse(scale, optimum)
    with np.errstate(all="ignore"):
        walls = 1.4 * np.sqrt(depth) * norm(turn / steepness[:, None], axis=0) * scale
        left, bottom = np.fmin(least[::2], np.fmax(most[::2], optimum - walls)).tolist()
        right, top = np.fmax(least[1::2], np.fmin(most[1::2], optimum + walls)).tolist()
    return Extent(left, right, bottom, top) if section.has_minimum else most
