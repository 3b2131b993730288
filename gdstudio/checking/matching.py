"""Whether a replay gives the printed numbers, to the digits that were printed."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from gdstudio.checking.conventions import CORRECT, Convention, Replay
from gdstudio.checking.printout import Printed, Printout
from gdstudio.descent.dataset import Floats, Indices, Mask
from gdstudio.descent.objective import Objective
from gdstudio.message import rounded

_ROUNDING = 1e-9  # another order of additions changes the last digits, and a long run gathers those changes
_SINGLE_ROUNDING = 1e-7  # the same for each step in float32
_MOST_ROUNDING = 2e-4


class Timing(NamedTuple):
    """A printout, with the number of updates after which each record's θ and cost were taken."""

    printout: Printout
    of_theta: Indices
    of_cost: Indices
    cost_factor: float = 1.0  # the printed cost over ½ MSE, or over the mean log loss
    single: bool = False  # the loop may have computed in float32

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
    single = _could_be_single(printout)
    for of_theta, of_cost in shifts:
        if of_theta != of_cost and not (printout.thetas and printout.costs):
            continue
        lacks_first_cost = printout.costs is not None and printout.costs.margins[0] == np.inf
        if labels[0] + of_theta >= 0 and (labels[0] + of_cost >= 0 or lacks_first_cost):
            yield Timing(printout, labels + of_theta, np.maximum(labels + of_cost, 0), single=single)


def _could_be_single(printout: Printout) -> bool:
    printed = printout.thetas or printout.costs
    assert printed
    return not (np.abs(printed.values.astype(np.float32) - printed.values) > 1.01 * printed.margins).any()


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


def _agree(printed: Printed, replayed: Floats, rounding: Floats, overflowing: Mask) -> Mask:
    """`replayed` has the starts on its second axis. Their differences show what the start's rounding can do."""
    margins = printed.margins * (1 + 1e-6) + rounding + 1.5 * np.abs(replayed - replayed[:, :1]).sum(axis=1)
    close = np.isfinite(margins) & (np.abs(replayed[:, 0] - printed.values) <= margins)
    return close | (~np.isfinite(printed.values) & overflowing) | (printed.margins == np.inf)


def _cost_factors(objective: Objective) -> tuple[int, ...]:
    m = objective.count
    return (1, m) if objective.design.dataset.classes else (1, 2, m, 2 * m)


def may_agree(replay: Replay, timing: Timing, record: int) -> bool:
    """A quick and lenient look at one record, which nearly every wrong guess fails."""
    thetas, costs = timing.printout.thetas, timing.printout.costs
    if thetas and thetas.margins[record, 0] < np.inf:
        values, margins = thetas.values[record], thetas.margins[record]
        guesses = [replay.theta(int(timing.of_theta[record])).tolist()]
    elif costs:
        losses = replay.loss(int(timing.of_cost[record])).tolist()
        values, margins = costs.values[record, None], costs.margins[record, None]
        guesses = [[[factor * loss] for loss in losses] for factor in _cost_factors(replay.convention.objective)]
    else:
        return True
    numbers = values.tolist()
    if not math.isfinite(size := sum(map(abs, numbers))) or size < 1e-9:
        return True
    return any(
        all(
            abs(ours[0] - value) <= 2 * margin + 1e-3 * size + 2 * len(ours) * (max(ours) - min(ours))
            for value, margin, *ours in zip(numbers, margins.tolist(), *guess, strict=True)
        )
        for guess in guesses
    )


def costs_of(replay: Replay, timing: Timing, records: slice) -> Floats:
    thetas = replay.at(timing.of_cost[records])
    return timing.cost_factor * replay.convention.objective.loss(thetas)


def agreement(replay: Replay, timing: Timing, records: slice) -> Mask:
    """For each of those records."""
    thetas, costs, objective = timing.printout.thetas, timing.printout.costs, replay.convention.objective
    steps = timing.latest[records] * replay.convention.steps
    share = np.full(len(steps), _ROUNDING)
    if timing.single:
        share = np.minimum(_SINGLE_ROUNDING * (steps + 20), _MOST_ROUNDING)
    largest = 1e30 if timing.single else 1e150
    agreed = np.ones(len(steps), bool)
    if thetas:
        replayed = replay.at(timing.of_theta[records])
        size = np.abs(replayed[:, 0]).max(axis=1, keepdims=True)
        printed = Printed(*(part[records] for part in thetas))
        agreed &= _agree(printed, replayed, share[:, None] * size, ~(size < largest)).all(axis=1)
    if costs and agreed[0]:
        printed, replayed = Printed(*(part[records] for part in costs)), costs_of(replay, timing, records)
        # Rounding in the errors is a share of y, however small they have become.
        size, at_zero = replayed[:, 0], timing.cost_factor * objective.loss(np.zeros(objective.size))
        rounding = share * (size + np.sqrt(size) * np.sqrt(at_zero) + share * at_zero)
        same = _agree(printed, replayed, rounding, ~(size < largest))
        if replay.convention.logistic and (undefined := ~np.isfinite(printed.values)).any():
            scores = replay.at(timing.of_cost[records])[undefined, 0] @ objective.design.rows[:, :-1].T
            # σ rounds to 1, and a plain log(1 − h) fails.
            same[undefined] |= np.abs(scores).max(axis=1) > (16 if timing.single else 36)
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
    first, factors = int(np.isfinite(costs.values).argmax()), _cost_factors(objective)
    cost = float(costs_of(replay, timing._replace(cost_factor=1), slice(first, first + 1))[0, 0])
    return timing._replace(cost_factor=min(factors, key=lambda factor: abs(factor * cost - costs.values[first])))


def inferred_rates(
    convention: Convention, replay_at: Callable[[float], Replay], start: Floats, timing: Timing
) -> list[float]:
    """The rate at which the first record after the start is met, rounded ever more finely."""
    thetas, costs, record = timing.printout.thetas, timing.printout.costs, first_step(timing)
    printed, k = thetas or costs, int(timing.latest[record])
    if not (printed and np.isfinite(goal := printed.values[record]).all()):
        return []
    origin = start[0] if thetas else convention.factor * convention.objective.loss(start[0])
    margins = np.ravel(printed.margins[record] + 1e-6 * np.abs(goal).max() + np.abs(start - start[0]).max())
    wanted = np.ravel(goal - origin) / margins  # in margins, as is `moved`
    low, below, high = 0.0, 0.0, 0.1 / convention.objective.steepness(start[0]) / k / convention.steps
    for _ in range(12):  # by the secant method, which on a straight or bending line needs few tries
        replay = replay_at(high)
        moved = np.ravel((replay.theta(k)[0] if thetas else convention.factor * replay.loss(k)[0]) - origin) / margins
        above = float(moved @ wanted / (wanted @ wanted))  # 1 at the printed numbers
        if not (above > 0 and above != below and math.isfinite(above)):
            break
        if abs(above - 1) < 1e-7:
            met = np.abs(moved - wanted).max() < 3 * len(wanted)
            return list(dict.fromkeys(rounded(high, digits) for digits in (1, 2, 3, 4, 7))) if met else []
        low, below, high = high, above, high + (1 - above) * (high - low) / (above - below)
        if not 0 < high < 1e100:
            break
    return []


def first_step(timing: Timing) -> int:
    """The first record after the start. It is past the last if there is none."""
    return int(timing.latest.searchsorted(0, "right"))


def digits_shown(timing: Timing) -> Floats:
    """The significant digits of each different number after the start, the most first."""
    found = []
    for part in filter(None, (timing.printout.thetas, timing.printout.costs)):
        values, places = np.unique(part.values[first_step(timing) :], return_index=True)
        found.append(np.log10(np.abs(values) / part.margins[first_step(timing) :].ravel()[places]))
    digits = np.concatenate(found)
    return -np.sort(-digits[np.isfinite(digits) & (digits > 0)])


def correct_at_some_rate(convention: Convention, rate: float, start: Floats, timing: Timing) -> bool:
    """Whether a rate near this one brings the correct loop to within about the digits printed."""
    thetas, costs, records = timing.printout.thetas, timing.printout.costs, slice(200)

    def in_margins(printed: Printed, replayed: Floats) -> Floats:
        values, margins = printed.values[records], printed.margins[records]
        return np.asarray(((replayed[:, 0] - values) / margins)[np.isfinite(values)])

    def misses(rate: float) -> Floats:
        replay = Replay(convention, CORRECT, rate, start[:1])
        parts = []
        if thetas:
            parts.append(in_margins(thetas, replay.at(timing.of_theta[records])))
        if costs:
            parts.append(in_margins(costs, costs_of(replay, timing, records)))
        return np.concatenate(parts)

    for _ in range(4):  # by the Gauss–Newton method
        miss = misses(rate)
        if np.abs(miss).max() < 2:
            return True
        slope = (misses(rate * (1 + 1e-6)) - miss) / 1e-6
        if not 0 < (rate := rate * (1 - float(slope @ miss / (slope @ slope)))) < 1e100:
            break
    return False
