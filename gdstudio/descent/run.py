"""A run: extended a piece at a time, and asked for any iteration."""

import math
import time
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from gdstudio.descent import fused, limits, schedules, stepwise
from gdstudio.descent.dataset import NO_DATA, Dataset, Floats, Indices, Variable
from gdstudio.descent.factor import norm
from gdstudio.descent.fused import GRADIENT, THETA
from gdstudio.descent.losses import LOSSES
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.plan import Plan
from gdstudio.descent.settings import Settings

_GROWTH = 1e8
_NEVER = 2**62


class History(NamedTuple):
    iterations: Indices  # (samples,)
    states: Floats  # (samples, 4, n), in the loop's layout

    @property
    def thetas(self) -> Floats:
        return self.states[:, THETA]

    def part(self, slots: slice) -> "History":
        return History(self.iterations[slots], self.states[slots])


@dataclass(frozen=True, eq=False)
class Step:
    """The step from iteration k to k + 1, with the very numbers that the loop used."""

    k: int
    rate: float
    before: Floats  # states
    after: Floats

    @property
    def gradient(self) -> Floats:
        return self.after[GRADIENT]

    @property
    def theta(self) -> Floats:
        return self.after[THETA]


@cache
def _marks(bits: int) -> Indices:
    """The iterations that have at most `bits` significant binary digits.

    That is every early one, and then evenly spaced ones whose stride doubles whenever the count does. The same marks
    serve as samples for a plot on either kind of axis, and as checkpoints.
    """
    octave = np.arange(2 ** (bits - 1), 2**bits)
    shifts = range(1, limits.ITERATIONS.bit_length() - bits + 1)
    return np.concatenate([np.arange(2**bits), *(octave << shift for shift in shifts)])


class Run:
    """One thread extends a run, while any may ask about the iterations it has reached. `like` only saves work."""

    def __init__(self, objective: Objective, settings: Settings, like: "Run | None" = None) -> None:
        self.objective, self.settings = objective, settings
        self.plan = plan = Plan(objective, settings)
        n, guide = objective.size, plan.guide
        self._model = objective.fused(plan.sampled)
        whole = not (plan.sampled or objective.summarized or self._model.program)
        self._pace = fused.Pace(
            plan.sampling,
            plan.batch_size if plan.sampled else len(self._model.rows),
            settings.seed,
            schedules.SCHEDULES.index(plan.schedule),
            plan.decay_iterations,
            whole,
            settings.noise,
        )
        reach = plan.distance + float(norm(guide.theta)) + objective.spread / math.sqrt(plan.steepest)
        self._stops = fused.Stops(
            settings.min_iterations,
            plan.stop_gap,
            settings.stop_loss or 0.0,
            settings.stop_loss_change or 0.0,
            settings.stop_step or 0.0,
            guide.theta,
            guide.gauge,
            min(max(reach, *(plan.rates if plan.adaptive else ()), 1e-300), 1e300),
            _GROWTH,
            plan.stop_gradient,
        )
        self._no_stops = self._stops._replace(after=_NEVER, loss=0.0, loss_change=0.0, growth=math.inf)
        self.cost = self._cost()  # of one iteration, in nanoseconds or so
        watched = settings.stop_loss or settings.stop_loss_change
        self._per_second = 1e8 / (self.cost + (objective.cost if watched else 0))

        marks = _marks(11 if n <= 16 else 9 if n <= 64 else 8)
        marks = marks[: np.searchsorted(marks, plan.max_iterations, "right")]
        self._kept = History(marks, np.empty((len(marks), 4, n)))
        self._kept.states[0] = 0
        self._kept.thetas[0] = plan.start
        slot = self._take_over(like) if like else 0
        self._head = (int(marks[slot]), self._kept.states[slot].copy())
        self.stopped_by = "" if plan.max_iterations else "iterations"

    def _cost(self) -> int:
        objective, pace = self.objective, self._pace
        if self.plan.optimizer.whole:
            return self.plan.step_cost
        if self._model.program:
            return pace.batch_size * (objective.cost // objective.count)
        return objective.cost // 4 if pace.whole else pace.batch_size * (objective.size + 4)

    @property
    def reached(self) -> int:
        return self._head[0]

    @property
    def finished(self) -> bool:
        return bool(self.stopped_by)

    def extend(self, iterations: int) -> None:
        if self.finished:
            return
        first, state = self._head[0], self._head[1].copy()
        k, stop = self._advance(
            state, first, min(first + iterations, self.plan.max_iterations), self._stops, self._kept
        )
        if not self.objective.computable(state[THETA]):
            later = range(first + 1, k)
            k = first + bisect_left(later, True, key=lambda k: not self.objective.computable(self._replay(k)[THETA]))
            state, stop = self._replay(k), fused.DIVERGENCE
        self._head = (k, state)
        stop = stop or (fused.ITERATIONS if k == self.plan.max_iterations else fused.NONE)
        if stop and stop != fused.DIVERGENCE and not self.objective.convex:
            self.plan = self.plan.ended_at(state[THETA])
        self.stopped_by = fused.STOPS[stop]

    def extend_for(self, seconds: float) -> None:
        """Extend by about that much time's work."""
        first, began = self.reached, time.perf_counter()
        # Each piece of a curve's run ends with a pass over the table, so a short one would be all overhead.
        least = self.objective.cost // self.cost // 8 if self._model.program else 0
        self.extend(max(1, least, int(seconds * self._per_second)))
        speed = (self.reached - first) / max(time.perf_counter() - began, 1e-6)
        self._per_second = min(max(speed, self._per_second / 2), self._per_second * 4)

    def finish(self) -> "Run":
        while not self.finished:
            self.extend_for(0.25)  # in pieces, so that Ctrl-C is heard
        return self

    def state(self, k: int) -> Floats:
        """The loop's state at iteration k, exactly as the run passed through it."""
        reached, state = self._head
        return state if k == reached else self._replay(k)

    def theta(self, k: int) -> Floats:
        return self.state(k)[THETA]

    def mark(self, k: int) -> int:
        """The last iteration up to k that can be had without stepping."""
        return self.reached if k >= self.reached else int(self._kept.iterations[self._slot(k)])

    def history(self, k: int) -> History:
        """The samples up to iteration k. They are views, and never change."""
        return self._kept.part(slice(self._slot(k) + 1))

    def stretch(self, first: int, count: int, state: Floats | None = None) -> History:
        """Every one of `count` iterations from `first`, whose state may be given. It may go past the run's end."""
        n = self.objective.size
        stretch = History(np.arange(first, first + count), np.full((count, 4, n), np.nan))
        state = (self.state(first) if state is None else state).copy()
        stretch.states[0] = state
        self._advance(state, first, first + count - 1, self._no_stops, stretch)
        return stretch

    def at(self, iterations: Indices) -> History:
        """Any iterations that do not descend, stepped to afresh from the start. They may be past the run's end."""
        wanted, places = np.unique(iterations, return_inverse=True)
        record, state = History(wanted, np.full((len(wanted), 4, self.objective.size), np.nan)), self.state(0).copy()
        record.states[wanted == 0] = state
        self._advance(state, 0, int(wanted[-1]), self._no_stops, record)
        return History(iterations, record.states[places])

    def step(self, k: int, state: Floats | None = None) -> Step:
        before, after = self.stretch(k, 2, state).states
        return Step(k, self.plan.rate_at(k), before, after)

    def would_diverge(self, iterations: int) -> bool:
        """If it went on for that many more, past every stop rule. A burst that dies down again does not count."""
        k, state = self._head[0], self._head[1].copy()
        _, stop = self._advance(state, k, k + iterations, self._no_stops._replace(growth=_GROWTH**5))
        if stop != fused.NONE:
            return stop != fused.SINGULAR
        now, then = (float(norm(theta - self.plan.guide.theta)) for theta in (self.theta(k), state[THETA]))
        return then > max(now, math.sqrt(_GROWTH) * self._stops.reach)

    def rows_used(self, k: int, most: int) -> Indices:
        """The table rows of the step from iteration k, or the first `most` of them."""
        return self.rows_drawn(self.plan.rows_processed(k), min(most, self.plan.batch_length(k)))

    def rows_drawn(self, first: int, count: int) -> Indices:
        """The table rows of `count` draws, from draw number `first`."""
        from gdstudio.descent import native

        drawn = np.empty(count, np.int64)
        native.fill(drawn, self.plan.sampling, self.settings.seed, self.objective.count, first)
        return self.objective.design.row_numbers[drawn]

    def _slot(self, k: int) -> int:
        return int(self._kept.iterations.searchsorted(k, "right")) - 1

    def _replay(self, k: int) -> Floats:
        slot = self._slot(k)
        state = self._kept.states[slot].copy()
        self._advance(state, int(self._kept.iterations[slot]), k, self._no_stops)
        return state

    def _advance(
        self, state: Floats, k: int, until: int, stops: fused.Stops, record: History | None = None
    ) -> tuple[int, int]:
        from gdstudio.descent import native

        plan, stop = self.plan, fused.NONE
        advance = stepwise.advance if plan.optimizer.whole else native.advance
        model: Any = self.objective if plan.optimizer.whole else self._model
        record = record or self._kept.part(slice(0))
        while k < until and stop == fused.NONE:
            later = bisect_right(plan.changes, k)
            end = min(until, *plan.changes[later : later + 1], _NEVER)
            slot = record.iterations.searchsorted(k, "right")
            marks, states = record.part(slice(slot, None))
            k, stop = advance(plan.rule, model, self._pace, stops, plan.base_rate(k), state, k, end, marks, states)
        return k, stop

    def _take_over(self, other: "Run") -> int:
        """Copy what this run has in common with one that differs only from some iteration on; return the last slot."""
        ours, theirs = self.settings, other.settings
        if other.objective is not self.objective or ours.afresh() != theirs.afresh():
            return 0
        parting = [k for k, _ in set(ours.rate_changes) ^ set(theirs.rate_changes)]
        if ours.min_iterations < theirs.min_iterations:
            parting.append(ours.min_iterations)
        # An adaptive rule's rates also set the test for divergence, but its steps stay far below that.
        slot = self._slot(max(min(other.reached, self.plan.max_iterations, *parting) - 1, 0))
        self._kept.states[: slot + 1] = other._kept.states[: slot + 1]
        return slot


def load_loop(optimizer: str, loss: str = "half-mse", shape: str = "linear") -> None:
    """Compile the loop for an optimizer and a loss, or read it from the cache, so that a run need not wait for it.

    `shape` is linear, curve or landscape. Every curve has the one loop, and so has every landscape.
    """
    if OPTIMIZERS[optimizer].whole:
        optimizer = "plain"
    classifies = LOSSES[loss].classifies
    formula = {"linear": None, "curve": "a*x", "landscape": "(a - 1)^2"}[shape]
    settings = Settings(optimizer=optimizer, method="stochastic", formula=formula)
    settings = settings if classifies else settings.replace(loss=loss)
    x, y = (Variable(name, np.arange(2.0), name) for name in "xy")
    dataset = Dataset(y, (), np.ones(2, bool), classes=("0", "1") if classifies else None)
    if formula:
        dataset = Dataset(y, (x,), dataset.usable, columns=("x", "y")) if shape == "curve" else NO_DATA
    run = Run(objective_of(dataset, settings), settings)
    run.extend(1)
    run.rows_drawn(0, 1)
