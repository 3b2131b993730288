"""A run: extended a piece at a time, and asked for any iteration."""

import math
import time
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from gdstudio.descent import kernel, limits
from gdstudio.descent.dataset import Dataset, Floats, Indices, Variable
from gdstudio.descent.factor import norm
from gdstudio.descent.kernel import GRADIENT, THETA
from gdstudio.descent.plan import Plan
from gdstudio.descent.problem import Problem
from gdstudio.descent.settings import Settings

_GROWTH = 1e8
_NEVER = 2**62


class History(NamedTuple):
    iterations: Indices  # (samples,)
    states: Floats  # (samples, 4, n), in the kernel's layout
    losses: Floats  # (samples,)

    @property
    def thetas(self) -> Floats:
        return self.states[:, THETA]

    def part(self, slots: slice) -> "History":
        return History(self.iterations[slots], self.states[slots], self.losses[slots])


@dataclass(frozen=True, eq=False)
class Step:
    """The step from iteration k to k + 1, with the very numbers that the kernel used."""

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

    def __init__(self, problem: Problem, settings: Settings, like: "Run | None" = None) -> None:
        self.problem, self.settings = problem, settings
        self.plan = plan = Plan(problem, settings)
        n = problem.size
        # The rows of R, scaled so that a mean over them equals the mean over the table.
        rows = problem.rows if plan.sampled else np.ascontiguousarray(problem.design[:n] * math.sqrt(n))
        self._descent = kernel.Descent(
            rows,
            plan.sampling,
            plan.batch_size if plan.sampled else n,
            settings.seed,
            problem.weight,
            problem.weight * problem.ridge,
            kernel.SCHEDULES.index(plan.schedule),
            plan.decay_iterations,
            np.ascontiguousarray(problem.bowl),
        )
        reach = plan.distance + float(norm(plan.optimum)) + problem.spread / math.sqrt(plan.steepest)
        self._stops = kernel.Stops(
            settings.min_iterations,
            plan.stop_gap,
            settings.stop_loss or 0.0,
            settings.stop_loss_change or 0.0,
            settings.stop_step or 0.0,
            plan.optimum,
            problem.gauge,
            min(max(reach, *(plan.rates if plan.optimizer.adaptive else ()), 1e-300), 1e300),
            _GROWTH,
        )
        self._no_stops = self._stops._replace(after=_NEVER, loss=0.0, loss_change=0.0, growth=math.inf)
        self.cost = self._descent.size * (n + 4)  # of one iteration, in nanoseconds or so
        self._per_second = 1e8 / self.cost

        marks = _marks(11 if n <= 16 else 9 if n <= 64 else 8)
        marks = marks[: np.searchsorted(marks, plan.max_iterations, "right")]
        self._kept = History(marks, np.empty((len(marks), 4, n)), np.empty(len(marks)))
        self._kept.states[0] = 0
        self._kept.thetas[0], self._kept.losses[0] = plan.start, problem.loss(plan.start)
        slot = self._take_over(like) if like else 0
        self._head = (int(marks[slot]), self._kept.states[slot].copy())
        self.stopped_by = "" if plan.max_iterations else "iterations"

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
        if not self.problem.computable(state[THETA]):
            later = range(first + 1, k)
            k = first + bisect_left(later, True, key=lambda k: not self.problem.computable(self._replay(k)[THETA]))
            state, stop = self._replay(k), kernel.DIVERGENCE
        self._head = (k, state)
        self.stopped_by = kernel.STOPS[stop or (kernel.ITERATIONS if k == self.plan.max_iterations else kernel.NONE)]

    def extend_for(self, seconds: float) -> None:
        """Extend by about that much time's work."""
        first, began = self.reached, time.perf_counter()
        self.extend(max(1, int(seconds * self._per_second)))
        speed = (self.reached - first) / max(time.perf_counter() - began, 1e-6)
        self._per_second = min(max(speed, self._per_second / 2), self._per_second * 4)

    def finish(self) -> "Run":
        while not self.finished:
            self.extend_for(0.05)  # in pieces, so that Ctrl-C is heard
        return self

    def state(self, k: int) -> Floats:
        """The kernel's state at iteration k, exactly as the run passed through it."""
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
        n = self.problem.size
        stretch = History(np.arange(first, first + count), np.full((count, 4, n), np.nan), np.full(count, np.nan))
        state = (self.state(first) if state is None else state).copy()
        stretch.states[0], stretch.losses[0] = state, self.problem.loss(state[THETA])
        self._advance(state, first, first + count - 1, self._no_stops, stretch)
        return stretch

    def step(self, k: int, state: Floats | None = None) -> Step:
        before, after = self.stretch(k, 2, state).states
        return Step(k, self.plan.rate_at(k), before, after)

    def would_diverge(self, iterations: int) -> bool:
        """If it went on for that many more, past every stop rule. A burst that dies down again does not count."""
        k, state = self._head[0], self._head[1].copy()
        _, stop = self._advance(state, k, k + iterations, self._no_stops._replace(growth=_GROWTH**5))
        if stop != kernel.NONE:
            return True
        now, then = (float(norm(theta - self.plan.optimum)) for theta in (self.theta(k), state[THETA]))
        return then > max(now, math.sqrt(_GROWTH) * self._stops.reach)

    def rows_used(self, k: int, most: int) -> Indices:
        """The table rows of the step from iteration k, or the first `most` of them."""
        return self.rows_drawn(self.plan.rows_processed(k), min(most, self.plan.batch_length(k)))

    def rows_drawn(self, first: int, count: int) -> Indices:
        """The table rows of `count` draws, from draw number `first`."""
        from gdstudio.descent import native

        drawn = np.empty(count, np.int64)
        native.fill(drawn, self.plan.sampling, self.settings.seed, self.problem.count, first)
        return self.problem.row_numbers[drawn]

    def _slot(self, k: int) -> int:
        return int(self._kept.iterations.searchsorted(k, "right")) - 1

    def _replay(self, k: int) -> Floats:
        slot = self._slot(k)
        state = self._kept.states[slot].copy()
        self._advance(state, int(self._kept.iterations[slot]), k, self._no_stops)
        return state

    def _advance(
        self, state: Floats, k: int, until: int, stops: kernel.Stops, record: History | None = None
    ) -> tuple[int, int]:
        from gdstudio.descent import native

        plan, stop = self.plan, kernel.NONE
        record = record or self._kept.part(slice(0))
        while k < until and stop == kernel.NONE:
            later = bisect_right(plan.changes, k)
            end = min(until, *plan.changes[later : later + 1], _NEVER)
            slot = record.iterations.searchsorted(k, "right")
            marks, states, losses = record.part(slice(slot, None))
            k, stop = native.advance(
                plan.rule, self._descent, stops, plan.base_rate(k), state, k, end, marks, states, losses
            )
        return k, stop

    def _take_over(self, other: "Run") -> int:
        """Copy what this run has in common with one that differs only from some iteration on; return the last slot."""
        ours, theirs = self.settings, other.settings
        if other.problem is not self.problem or ours.afresh() != theirs.afresh():
            return 0
        parting = [k for k, _ in set(ours.rate_changes) ^ set(theirs.rate_changes)]
        if ours.min_iterations < theirs.min_iterations:
            parting.append(ours.min_iterations)
        # An adaptive rule's rates also set the test for divergence, but its steps stay far below that.
        slot = self._slot(max(min(other.reached, self.plan.max_iterations, *parting) - 1, 0))
        self._kept.states[: slot + 1] = other._kept.states[: slot + 1]
        self._kept.losses[: slot + 1] = other._kept.losses[: slot + 1]
        return slot


def load_kernel(optimizer: str) -> None:
    """Compile the loop for one optimizer, or read it from the cache, so that a run need not wait for it."""
    column = Variable("x", np.ones(1), "x")
    settings = Settings(optimizer=optimizer, method="stochastic")
    run = Run(Problem(Dataset(column, (), np.ones(1, bool)), settings), settings)
    run.extend(1)
    run.rows_drawn(0, 1)
