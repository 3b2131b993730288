"""Whether a replay gives the printed numbers, to the digits that were printed."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from gdstudio.checking.conventions import Convention, Replay, TooLong
from gdstudio.checking.printout import Printed, Printout
from gdstudio.descent.dataset import Floats, Indices, Mask
from gdstudio.message import rounded

_ROUNDING = 1e-9  # another order of additions changes the last digits, and a long run gathers those changes
_OVERFLOWING = 1e150


class Timing(NamedTuple):
    """A printout, with the number of updates after which each record's θ and cost were taken."""

    printout: Printout
    of_theta: Indices
    of_cost: Indices
    cost_factor: float = 1.0  # the printed cost over ½ MSE, or over the mean log loss

    @property
    def latest(self) -> Indices:
        return self.of_theta if self.printout.thetas else self.of_cost


def timings(printout: Printout, stride: int) -> Iterator[Timing]:
    """Loops count from 0 or from 1, and print before or after the update. `stride` is for records with no numbers."""
    labels, shifts = printout.iterations, [(0, 0), (1, 1), (1, 0), (0, -1), (-1, -1)]
    if labels is None:
        labels = stride * np.arange(printout.records)
        shifts = list(dict.fromkeys([(0, 0), (1, 1), (1, 0), (0, -1), (stride, stride), (stride, stride - 1)]))
    elif stride > 1:
        return
    for of_theta, of_cost in shifts:
        if of_theta != of_cost and not (printout.thetas and printout.costs):
            continue
        lacks_first_cost = printout.costs is not None and printout.costs.margins[0] == np.inf
        if labels[0] + of_theta >= 0 and (labels[0] + of_cost >= 0 or lacks_first_cost):
            yield Timing(printout, labels + of_theta, np.maximum(labels + of_cost, 0))


def starts(timing: Timing, size: int, given: Floats | None) -> list[Floats]:
    """Each as rows: the start, and then, if it is known only as printed, each θ of it moved by its margin."""
    usual = [np.zeros(size), np.ones(size)] if given is None else [given]
    thetas = timing.printout.thetas
    if thetas is None or timing.of_theta[0] or not np.isfinite(thetas.values[0]).all():
        return [start[None] for start in usual]
    first, margins = thetas.values[0], thetas.margins[0]
    if exact := [start[None] for start in usual if (np.abs(start - first) <= np.minimum(margins, 1e-3)).all()]:
        return exact
    moved = first + np.diag(np.where(margins < 0.5, margins, 0))
    return [np.vstack([first, moved])] if given is None else []


def _agree(printed: Printed, replayed: Floats) -> Mask:
    """`replayed` has the starts on its second axis. Their differences show what the start's rounding can do."""
    values = replayed[:, 0]
    size = np.abs(values).max(axis=-1, keepdims=True) if values.ndim > 1 else np.abs(values)
    margins = printed.margins * (1 + 1e-6) + _ROUNDING * size + 1.5 * np.abs(replayed - replayed[:, :1]).sum(axis=1)
    overflowed = ~np.isfinite(printed.values) & ~(size < _OVERFLOWING)
    close = np.isfinite(margins) & (np.abs(values - printed.values) <= margins)
    return close | overflowed | (printed.margins == np.inf)


def costs_of(replay: Replay, timing: Timing, records: slice) -> Floats:
    thetas = replay.at(timing.of_cost[records])
    return timing.cost_factor * replay.convention.objective.loss(thetas)


def agreement(replay: Replay, timing: Timing, records: slice) -> Mask:
    """For each of those records."""
    thetas, costs = timing.printout.thetas, timing.printout.costs
    agreed = np.ones(len(timing.of_theta[records]), bool)
    if thetas:
        agreed &= _agree(Printed(*(part[records] for part in thetas)), replay.at(timing.of_theta[records])).all(axis=1)
    if costs and agreed[0]:
        printed = Printed(*(part[records] for part in costs))
        same = _agree(printed, costs_of(replay, timing, records))
        design = replay.convention.objective.design
        if design.dataset.classes and (undefined := ~np.isfinite(printed.values)).any():
            scores = replay.at(timing.of_cost[records])[undefined, 0] @ design.rows[:, :-1].T
            same[undefined] |= np.abs(scores).max(axis=1) > 36  # σ rounds to 1, and a plain log(1 − h) fails
        agreed &= same
    return agreed


def agreeing(replay: Replay, timing: Timing) -> int:
    """How many records agree, from the first. The replay stops soon after one that does not."""
    first, count = 0, timing.printout.records
    while first < count:
        last = min(8 * first or (1 if timing.latest[0] else 2), count)
        agreed = agreement(replay, timing, slice(first, last))
        if not agreed.all():
            return first + int(agreed.argmin())
        first = last
    return count


def with_cost_factor(timing: Timing, replay: Replay) -> Timing:
    """A cost is written with 1/2m, 1/m, ½ or nothing, whichever the gradient has. The first one printed tells."""
    costs, objective = timing.printout.costs, replay.convention.objective
    if not (costs and np.isfinite(costs.values).any()):
        return timing
    first, m = int(np.isfinite(costs.values).argmax()), objective.count
    factors = (1, m) if objective.design.dataset.classes else (1, 2, m, 2 * m)
    cost = float(costs_of(replay, timing._replace(cost_factor=1), slice(first, first + 1))[0, 0])
    return timing._replace(cost_factor=min(factors, key=lambda factor: abs(factor * cost - costs.values[first])))


def inferred_rates(convention: Convention, cause: str, start: Floats, timing: Timing) -> list[float]:
    """The rate at which the first record after the start is met, rounded ever more finely."""
    thetas, costs = timing.printout.thetas, timing.printout.costs
    printed = thetas or costs
    later = np.flatnonzero(timing.latest > 0)
    if not (printed and len(later) and np.isfinite(goal := printed.values[later[0]]).all()):
        return []
    record, objective = slice(later[0], later[0] + 1), convention.objective
    timing = timing._replace(cost_factor=convention.factor)
    origin = start[0] if thetas else timing.cost_factor * objective.loss(start[0])
    way = np.ravel(goal - origin)

    def progress(rate: float) -> float:
        """1 at the printed numbers."""
        replay = Replay(convention, cause, rate, start[:1])
        reached = replay.at(timing.of_theta[record]) if thetas else costs_of(replay, timing, record)
        return float(np.ravel(reached[0, 0] - origin) @ way / (way @ way))

    with suppress(TooLong):
        low, below = 0.0, 0.0
        high = 0.1 / objective.steepness(start[0]) / timing.latest[later[0]]
        for _ in range(12):  # by the secant method, which on a straight or bending line needs few tries
            above = progress(high)
            if not (above > 0 and above != below and np.isfinite(above)):
                return []
            if abs(above - 1) < 1e-7:
                return list(dict.fromkeys(rounded(high, digits) for digits in (1, 2, 3, 4, 7)))
            low, below, high = high, above, high + (1 - above) * (high - low) / (above - below)
            if not 0 < high < 1e100:
                return []
    return []
