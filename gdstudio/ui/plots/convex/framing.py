"""The box that a convex loss is shown in, and the angle that it is first seen from."""

from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.state.language import tr
from gdstudio.ui.plots.axis import padded
from gdstudio.ui.plots.convex.glass import AROUND, rings_at
from gdstudio.ui.plots.framing import floor_extent
from gdstudio.ui.plots.section import Section, axis_name
from gdstudio.ui.plots.space import GOOD_TURNS, Angles, Box

TILT = 30
_LIFT = 0.16  # of the bowl's depth: it hangs over the floor, so that the map of it there can be seen


class Framing(NamedTuple):
    """What holds still while the runs play."""

    box: Box
    lowest: float  # losses
    rim: float
    turn: float  # until the user turns it


def framing_of(section: Section) -> Framing | None:
    """None for a trough with no lowest point."""
    objective, best = section.objective, section.floor
    starts = _starts(section)
    climbs = any(runner.diverges for runner in section.frame.shown)
    depth = _depth(section, starts, climbs)
    rim = best + depth
    if objective.quadratic:
        thetas = [*map(section.shown, starts), section.optimum]
        rims = np.array([rings_at(section, np.array([rim]), theta)[0] for theta in thetas])
        if not np.isfinite(rims).all():
            return None
        floor = padded(rims[..., 0], 0.04), padded(rims[..., 1], 0.04)
    else:
        extent = floor_extent(section, depth)
        floor = extent[:2], extent[2:]
    limits = *floor, padded([best - _LIFT * depth, rim], 0.005)
    titles = [_titles(section, j) for j in section.pair]
    box = Box(limits, (*titles, (tr("loss J"),)), least_tick=0)
    if objective.quadratic:
        outline = box.shares(rims[-1, :, 0], rims[-1, :, 1], rim)
    else:  # the bowl that the loss is like near its guide is enough to tell which way the valley runs
        _, turn, (steep, flat) = section.ellipse(np.ptp(floor, axis=1), section.optimum[section.pair])
        narrowing = max(flat / steep, 0.2) if steep else 1
        outline = np.column_stack([0.5 + AROUND * (0.5 * narrowing, 0.5) @ turn, np.ones(len(AROUND))])
    x, y = section.start[section.pair]
    return Framing(box, best, rim, _best_turn(outline, box.shares(x, y, rim), climbs))


def _starts(section: Section) -> list[Floats]:
    """The solver's θ, of each run that has the same θ as the current one."""
    frame = section.frame
    starts = (frame.theta_of(runner, runner.run.plan.start) for runner in frame.shown)
    return [start for start in starts if start is not None]


def _depth(section: Section, starts: list[Floats], climbs: bool) -> float:
    """The rim is a little over the highest start, or well over it for a run that will climb."""
    objective = section.objective
    depth = max([0.0, *(float(objective.loss(start)) - section.floor for start in starts)])
    if not depth > 1e-9 * section.floor:
        depth = objective.spread**2 if objective.quadratic else objective.poor_loss / 2
    if climbs:
        return 4 * depth
    return (1.15 if objective.quadratic else 1.4) * depth


def _titles(section: Section, j: int) -> tuple[str, ...]:
    objective = section.objective
    return axis_name(objective, j, section.units), axis_name(objective, j, objective.design.raw), objective.symbols[j]


def _best_turn(rim: Floats, start: Floats, climbs: bool) -> float:
    """One that shows the bowl wide and the descent from the side. Leaps across a valley are seen from along it."""
    middle = rim.mean(axis=0)
    narrow = np.linalg.svd(rim[:, :2] - middle[:2], full_matrices=False)[2][1]

    def merit(turn: float) -> float:
        right, _, near = Angles(turn, TILT).camera
        width = float(np.ptp(rim @ right))
        leaps = abs(narrow @ right[:2]) * (1 - np.ptp(rim[:, :2] @ narrow))
        aside, behind = abs((start - middle) @ right), (middle - start) @ near
        wide = min(width, 0.8 if climbs else 1)
        return wide * 2 + leaps * (2 if climbs else 1) + aside + behind / 2 - abs(turn) / 1000

    return max(GOOD_TURNS, key=merit)
