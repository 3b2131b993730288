"""Where a run's optimizer, rate and schedule take each of many starts. The steps are those of a single run."""

from bisect import bisect_right
from collections.abc import Generator, Hashable, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from gdstudio.descent import fused
from gdstudio.descent.curved import newton_direction
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.fused import GRADIENT, THETA, S, V
from gdstudio.descent.landmarks import distinct, grid, searching
from gdstudio.descent.objectives.formula import FormulaObjective
from gdstudio.descent.objectives.scouting import MINIMUM
from gdstudio.descent.optimizers import Newton
from gdstudio.descent.plan import Plan
from gdstudio.descent.run import Run
from gdstudio.descent.settings import Settings
from gdstudio.message import rounded

# The fates of starts that reach none of the places. A stuck one is on level ground, or has met a stop rule.
DIVERGED, UNSETTLED, STUCK, OUTSIDE = -1, -2, -3, -4
_MOST_STEPS, _MOST_WHOLE_STEPS = 30_000, 500
_START_WORK, _PIECE, _EVERY_START = 5e6, 4e6, 6e8  # nanoseconds or so: for one start, between pauses, and for one grid
_SETTLED, _SAME, _CLOSE, _JITTERING = 1e-3, 3e-3, 0.015, 0.15  # shares of the region
_MOST_PLACES = 2_000
_BATCH = 2_048

_Result = TypeVar("_Result")


class Basins(NamedTuple):
    box: Floats  # (n, 2): the first and the last start on each axis
    fates: Indices  # (y, x): a row of `places`, or one of the fates above
    steps: Floats  # (y, x): until it was settled. For the rules that step the whole vector, to a fraction of a step
    places: Floats  # (places, n)
    horizon: int  # no start was followed for more steps


def horizon_of(plan: Plan) -> int:
    most, cost = _MOST_STEPS, plan.batch_size * plan.objective.cost / plan.objective.count
    if plan.optimizer.whole:
        most, cost = _MOST_WHOLE_STEPS, 10 * cost
    return min(plan.max_iterations, most, int(rounded(max(_START_WORK / cost, 100), 1)))


def recipe_of(plan: Plan) -> Hashable:
    """Plans that share this have the same basins."""
    settings = plan.settings.replace(start="zero")
    span = plan.schedule != "constant" and plan.decay_iterations
    return plan.objective, settings, *plan.rates, plan.schedule, span, horizon_of(plan)


class ManyStarts(Run):
    """The run of these settings, from other starts. Each keeps the rate that the run's own start has led to."""

    objective: FormulaObjective

    def __init__(
        self, objective: FormulaObjective, settings: Settings, region: Floats, known: Sequence[Floats] = ()
    ) -> None:
        """The region, (n, 2), tells what is near. The `known` places keep their numbers."""
        super().__init__(objective, settings)
        self.horizon, self.work = horizon_of(self.plan), 0.0
        self.places = np.reshape(known, (-1, objective.size))
        self._region, self._size = region, np.ptp(region, axis=1)
        self._stops = self._stops._replace(gap=0.0, rest=0.0)  # those two are about the run's own minimum
        self._climbs = isinstance(self.plan.rule, Newton)
        self._minima: Indices | None = None  # rows of `places`

    def following(self, starts: Floats) -> Generator[None, None, tuple[Indices, Floats]]:
        """Each one's fate and steps. It yields where it may be paused."""
        if self._minima is None:
            marks = sorted((yield from searching(self.objective, self._region)), key=lambda mark: mark.kind != MINIMUM)
            numbers = self._numbered(np.reshape([mark.theta for mark in marks], (-1, self.objective.size)))
            self._minima = numbers[: sum(mark.kind == MINIMUM for mark in marks)]
        fates, steps = np.full(len(starts), OUTSIDE), np.zeros(len(starts))
        count = int(np.clip(_PIECE / self.objective.cost / 5, 16, _BATCH))
        for first in range(0, len(starts), count):
            some = slice(first, first + count)
            yield from self._follow(starts[some], fates[some], steps[some])
        return fates, steps

    def _follow(self, starts: Floats, fates: Indices, steps: Floats) -> Generator[None, None, None]:
        plan, objective, k = self.plan, self.objective, 0
        going = np.flatnonzero(np.isfinite(objective.loss(starts)))
        states = np.zeros((len(going), 4, objective.size))
        states[:, THETA] = starts[going]
        while len(going):
            later = bisect_right(plan.changes, k)
            until = k + 1 if plan.optimizer.whole else max(k + k // 2, 48)
            until = min(until, self.horizon, *plan.changes[later : later + 1])
            stopped = yield from (self._step_whole if plan.optimizer.whole else self._step_compiled)(states, k, until)
            k = until
            losses, g, hessians = objective.ground.derivatives(states[:, THETA])
            now = np.where((stopped == fused.DIVERGENCE) | ~np.isfinite(losses), DIVERGED, UNSETTLED)
            steps[going] = k
            if not plan.noisy and k > plan.changes[-1]:
                settled, places, early = self._settled(states, g, hessians, now == UNSETTLED)
                now[settled] = self._numbered(places)
                steps[going[settled]] -= early
            ended = (now == UNSETTLED) & ((stopped != fused.NONE) | (k == self.horizon))
            level = np.abs(g * self._size).max(axis=1) <= 1e-9 * np.abs(losses) + 1e-14
            now[ended] = self._nearest(states[ended, THETA], (level | (stopped != fused.NONE))[ended])
            fates[going] = now
            left = (now == UNSETTLED) & ~ended
            going, states = going[left], states[left]

    def _step_compiled(self, states: Floats, k: int, until: int) -> Generator[None, None, Indices]:
        from gdstudio.descent import native

        stopped, each = np.zeros(len(states), np.int64), (until - k) * self.cost + 1000
        loop: Any = (self.plan.rule, self._model, self._pace, self._stops, self.plan.base_rate(k))
        count = int(_PIECE / each) + 1
        for first in range(0, len(states), count):
            yield None
            native.advance_each(*loop, states[first : first + count], k, until, stopped[first : first + count])
        self.work += len(states) * each
        return stopped

    def _step_whole(self, states: Floats, k: int, until: int) -> Generator[None, None, Indices]:
        """One step of `stepwise.advance`, for all the states at once."""
        yield None
        objective, stops, theta = self.objective, self._stops, states[:, THETA].copy()
        if until == k:
            return np.full(len(states), fused.NONE)
        g = objective.gradient(theta)
        d, v, s = self.plan.rule.direction(objective, theta, g, states[:, V], states[:, S])
        singular = np.isnan(d).any(axis=1) & np.isfinite(g).all(axis=1)
        step = np.where(singular[:, None], 0, self.plan.rate_at(k) * d)
        states[:] = np.stack([theta - step, g, v, s], axis=1)
        self.work += len(states) * (2000 + (3 if self._climbs else 40) * objective.cost)
        length, losses = np.linalg.norm(step, axis=1), objective.loss(states[:, THETA])
        met = (length < stops.step) | (losses < stops.loss if stops.loss else False)
        if stops.loss_change:
            met |= np.abs(losses - objective.loss(theta)) < stops.loss_change
        ends = [singular, ~(length <= stops.growth * stops.reach), (met | (length == 0)) & (until >= stops.after)]
        return np.select(ends, [fused.SINGULAR, fused.DIVERGENCE, fused.REST], fused.NONE)

    def _settled(
        self, states: Floats, g: Floats, hessians: Floats, going: np.ndarray
    ) -> tuple[Indices, Floats, Floats]:
        """Those that have been right beside a place that holds them for two iterations in a row.

        Also gives the places, and the share of a step by which each was early.
        """
        # No gradient can be larger than this so near a flat place, and the test takes no solving.
        bound = _SETTLED * np.abs(hessians) @ self._size
        some = np.flatnonzero(going & (np.maximum(np.abs(g), np.abs(states[:, GRADIENT])) < bound).all(axis=1))
        hessians = hessians[some]
        now, before = newton_direction(hessians, np.array([g[some], states[some, GRADIENT]]))
        offset = np.maximum(np.abs(now), np.abs(before)) / self._size
        offset = offset.max(axis=1, initial=0)
        holds = self._climbs | ((hessians[:, 0, 0] > 0) & (np.linalg.det(hessians) > 0))
        near = holds & (offset < _SETTLED)
        # Newton's method squares the offset with each step.
        early = np.clip(np.log2(np.log(offset[near] + 1e-300) / np.log(_SETTLED)), 0, 1)
        return some[near], (states[some, THETA] - now)[near], early

    def _numbered(self, thetas: Floats) -> Indices:
        """Their rows in `places`, to which the new ones are added."""
        numbers = self._match(thetas, self.places, _SAME)
        if len(new := thetas[numbers < 0]) and len(self.places) < _MOST_PLACES:
            self.places = np.vstack([self.places, new[distinct(new, _SAME * self._size / 2)]])
            numbers[numbers < 0] = self._match(new, self.places, _SAME)
        return np.where(numbers < 0, STUCK, numbers)

    def _nearest(self, thetas: Floats, stuck: np.ndarray) -> Indices:
        """The fates of runs that are over without having settled exactly, as one with noise never does."""
        assert self._minima is not None
        reach = _JITTERING if self.plan.noisy else _CLOSE
        fates = np.append(self._minima, UNSETTLED)[self._match(thetas, self.places[self._minima], reach)]
        fates = np.where(stuck & (fates < 0), self._match(thetas, self.places, _SAME), fates)
        return np.where(fates >= 0, fates, np.where(stuck, STUCK, UNSETTLED))

    def _match(self, thetas: Floats, places: Floats, within: float) -> Indices:
        """The nearest of the places to each θ, or −1."""
        if not len(places):
            return np.full(len(thetas), -1)
        distances = sum(np.square((thetas[:, j, None] - places[:, j]) / size) for j, size in enumerate(self._size))
        return np.where(np.min(distances, axis=1) < within**2, np.argmin(distances, axis=1), -1)


def basins(objective: FormulaObjective, settings: Settings, box: Any, side: int) -> Basins:
    """From every start of a grid with that many on each side. The box has the low and the high end of each θ."""
    box = np.array(box, float)
    runs, starts = ManyStarts(objective, settings, box), grid(box, (side, side))
    fates, steps = finish(runs.following(starts.reshape(-1, len(box))))
    return Basins(box, fates.reshape(-1, side), steps.reshape(-1, side), runs.places, runs.horizon)


def sharpening(runs: ManyStarts, box: Floats, side: int, work: float) -> Generator[Basins | None, None, Basins]:
    """On ever finer grids, up to that side or that many nanoseconds or so.

    Once a whole grid would take long, a start is followed only if those around it differ.
    """
    starts = grid(box, (17, 17) if len(box) > 1 else (65,))
    fates, steps = np.zeros(starts.shape[:2], np.int64), np.zeros(starts.shape[:2])
    wanted, followed = np.ones(fates.shape, bool), 0
    while True:
        fates[wanted], steps[wanted] = yield from runs.following(starts[wanted])
        followed += int(wanted.sum())
        made = Basins(box, fates, steps, runs.places, runs.horizon)
        each = runs.work / followed
        if len(fates[0]) >= side:
            return made
        yield made
        around, counts = _around(fates), _around(steps)
        fates, steps, wanted = around[0], counts.mean(axis=0), (around != around[0]).any(axis=0)
        wanted |= fates.size * each < _EVERY_START
        if runs.plan.optimizer.whole:  # whose steps are counted one by one
            wanted |= np.ptp(counts, axis=0) > 1
        wanted[::2, ::2] = False
        if runs.work + wanted.sum() * each > work:
            return made
        starts = grid(box, fates.shape[::-1])


def _around(values: np.ndarray) -> np.ndarray:
    """(4, y, x): for each point of the doubled grid, the values at the corners of its cell in this one."""
    rows, columns = (np.arange(2 * side - 1) for side in values.shape)
    return np.array([values[(rows + i) // 2][:, (columns + j) // 2] for i in (0, 1) for j in (0, 1)])


def finish(steps: Generator[Any, None, _Result]) -> _Result:
    """With no pauses."""
    with np.errstate(all="ignore"):
        try:
            while True:
                next(steps)
        except StopIteration as last:
            return last.value
