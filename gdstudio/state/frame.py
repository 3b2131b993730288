"""What the window asks of the worker, and what it gets back. Both are immutable."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np

from gdstudio.data.scene import Pin, free_color
from gdstudio.data.table import Table
from gdstudio.descent import limits
from gdstudio.descent.common_units import common_loss, common_theta
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.fused import THETA
from gdstudio.descent.objective import Objective
from gdstudio.descent.run import Run, Step
from gdstudio.descent.settings import Settings
from gdstudio.descent.sweep import Sweep
from gdstudio.descent.verdict import Verdict
from gdstudio.message import Message
from gdstudio.state.loop import CheckedLoop, LoopPath

END = 2**62  # a cursor that stays at the end, wherever that is
LIT_ROWS = 256


def current_color(pins: tuple[Pin, ...], views: Mapping[str, str]) -> int:
    """The one that a scene names, so that a run keeps its color through a talk, unless a pin has it."""
    free = set(range(limits.RUNS)) - {pin.color for pin in pins}
    return next((color for color in free if str(color) == views.get("color")), free_color(pins))


@dataclass(frozen=True, eq=False)
class Request:
    number: int = 0
    table: Table = field(default_factory=Table)
    settings: Settings = field(default_factory=Settings)
    pins: tuple[Pin, ...] = ()
    color: int | None = None  # the current run's; None is the first that no pin has
    seek: tuple[int, int] = (0, 0)  # the number of the request that last moved the cursor, and where to
    playing: bool = False
    speed: float | None = None  # iterations a second; None paces itself
    dragging: bool = False  # a hand is changing the document
    scrubbing: bool = False  # a hand is moving the cursor
    sweep: bool = False
    loop: CheckedLoop | None = None  # of this table and model

    def has_runs_of(self, other: "Request") -> bool:
        return all(getattr(self, part) == getattr(other, part) for part in ("table", "settings", "pins", "color"))

    @property
    def moving(self) -> bool:
        return self.playing or self.dragging or self.scrubbing


@lru_cache(maxsize=32)
def _picks(most: int, stride: int) -> Indices:
    early = np.geomspace(1, 2048, most // 3).astype(np.int64) - 1
    return np.union1d(early, np.arange(0, most * stride, stride))


_path_in = lru_cache(maxsize=1)(CheckedLoop.path_in)


@dataclass(frozen=True, eq=False)
class Runner:
    """One run at the playhead, or at its own end if that comes sooner."""

    run: Run
    name: Message
    pin: int | None  # its place among the document's pins; None for the current run
    color: int
    hidden: bool
    k: int
    state: Floats
    reached: int  # when the frame was made
    verdict: Verdict | None  # once the run has finished, even if the playhead has not

    @property
    def theta(self) -> Floats:
        return self.state[THETA]

    @property
    def ended(self) -> bool:
        return self.verdict is not None and self.k == self.reached

    @property
    def diverges(self) -> bool:
        return self.verdict is not None and self.verdict.kind == "diverged"

    def at(self, k: int) -> "Runner":
        k = min(k, self.reached)
        return replace(self, k=k, state=self.run.state(k))

    def trail(self, whole: bool = False, most: int = 600) -> tuple[Indices, Floats]:
        """Iterations and their θ, up to the playhead or for the whole run. The early ones are never thinned."""
        last = self.reached if whole else self.k
        history = self.run.history(last)
        iterations, thetas = history.iterations, history.thetas
        if len(iterations) > most:
            # A fixed rule, by which the picks only ever halve, so that the curve does not shimmer as it grows.
            stride = 2 ** int(np.ceil(np.log2(2 * len(iterations) / most)))
            picks = _picks(most, stride)
            picks = picks[: picks.searchsorted(len(iterations))]
            iterations, thetas = iterations[picks], thetas[picks]
        if last == self.k and iterations[-1] < last:
            return np.append(iterations, last), np.vstack([thetas, self.theta])
        return iterations, thetas


@dataclass(frozen=True, eq=False)
class Frame:
    request: Request
    runners: tuple[Runner, ...] = ()  # the current run first; none if it cannot be run
    k: int = 0
    previous: int = 0  # the frame stands for the block of iterations after this one, up to k
    step: Step | None = None  # the current run's next step, if it is finite
    error: Message | None = None
    pin_errors: tuple[tuple[int, Message], ...] = ()
    sweep: Sweep | None = None
    fast: bool = False  # moving too fast to read numbers

    @property
    def current(self) -> Runner:
        return self.runners[0]

    @property
    def objective(self) -> Objective:
        return self.runners[0].run.objective

    @property
    def shown(self) -> tuple[Runner, ...]:
        """In drawing order, with the current run on top."""
        return tuple(runner for runner in reversed(self.runners) if not runner.hidden)

    @property
    def end(self) -> int:
        return max((runner.reached for runner in self.shown), default=0)

    @property
    def finished(self) -> bool:
        return all(runner.verdict for runner in self.shown)

    @property
    def horizon(self) -> int:
        """The end or, while that is not yet known, the latest that it can be."""
        return max(
            (runner.reached if runner.verdict else runner.run.plan.max_iterations for runner in self.shown), default=0
        )

    @property
    def ended(self) -> bool:
        return bool(self.runners) and all(runner.ended for runner in self.shown)

    @property
    def previewing(self) -> bool:
        """The path ahead of the playhead is to be shown."""
        return self.request.dragging and not self.request.playing

    @cached_property
    def lit(self) -> Indices:
        """The table rows that a sampled run's next step uses."""
        if not (self.runners and self.current.run.plan.sampled and self.step):
            return np.empty(0, np.int64)
        return self.current.run.rows_used(self.current.k, LIT_ROWS)

    @property
    def loop_path(self) -> LoopPath | None:
        """A student's own loop, in the current run's units and loss."""
        return _path_in(self.request.loop, self.objective) if self.request.loop and self.runners else None

    def at(self, k: int) -> "Frame":
        """The same runs at another iteration."""
        runners = tuple(runner.at(k) for runner in self.runners)
        step = runners[0].run.step(runners[0].k, runners[0].state)
        return replace(self, runners=runners, k=k, step=step if np.isfinite(step.after).all() else None)

    def work_out(self) -> None:
        """Have the objectives remember what the views will ask about, since each answer takes a pass over the rows."""
        _ = self.lit  # the first time, this loads compiled code
        for runner in self.runners:
            if not (self.objective.quadratic and runner.run.objective.quadratic):
                for theta in (runner.run.plan.start, runner.theta):
                    self.loss_of(runner, theta)
                    runner.run.objective.test_loss(theta)
        if self.runners and not self.objective.quadratic:
            for test in (False, True):
                self.objective.scores(self.current.theta, test)

    def theta_of(self, runner: Runner, theta: Floats) -> Floats | None:
        """Any run's θ in the current run's units."""
        return common_theta(theta, runner.run.objective, self.objective)

    def loss_of(self, runner: Runner, theta: Floats) -> Floats | None:
        """The loss of any run's θ by the current run's formula."""
        return common_loss(theta, runner.run.objective, self.objective)


def failed_frame(request: Request, error: Exception) -> Frame:
    """For an error that is no fault of the user's. It is logged too."""
    logging.getLogger(__name__).error("The solver failed", exc_info=error)
    return Frame(request, error=Message("The solver failed: {error}. Your work is intact.", error=repr(error)))
