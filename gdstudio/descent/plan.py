"""The settings of one run with every automatic choice made."""

import math
from bisect import bisect_right
from typing import Any

import numpy as np

from gdstudio.descent import kernel
from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import norm
from gdstudio.descent.message import InputError, rounded
from gdstudio.descent.problem import EPS, Problem
from gdstudio.descent.settings import STOP_RULES, Settings

CONVERGED = 1e-4  # the gap
DEFAULT_GAP = 1e-9
DEFAULT_ITERATIONS = 1_000_000
_RECOVERABLE, _RECOVERABLE_SOON = 1000, 2
_START_STREAM = 2 << 32  # above every seed, so that a random start is unrelated to the rows drawn


class Plan:
    def __init__(self, problem: Problem, settings: Settings) -> None:
        self.problem, self.settings = problem, settings
        self.optimizer = kernel.OPTIMIZERS[settings.optimizer]
        constants = {name: getattr(settings, name) for name in self.optimizer.rule._fields}
        self.rule = self.optimizer.rule(**{name: value for name, value in constants.items() if value is not None})

        m = problem.count
        self.sampled = settings.method != "batch"
        self.sampling = kernel.SAMPLINGS.index(settings.sampling) if self.sampled else kernel.IN_ORDER
        size = {"batch": m, "stochastic": 1}.get(settings.method) or settings.batch_size or max(1, min(32, m // 4))
        self.batch_size = size if self.sampling == kernel.REPLACE else min(size, m)
        whole = m == 1 or (self.batch_size == m and self.sampling != kernel.REPLACE)
        self.deterministic = whole  # every step sees the full gradient
        self.noisy = not whole and not problem.exact  # rows disagree even at the optimum

        self.start = start_of(problem, settings)
        if not problem.computable(self.start):
            raise InputError("The start is so far out that its loss cannot be computed.")
        self.optimum = problem.optimum(self.start)
        self.distance = float(norm(self.start - self.optimum))
        self.steepest, self.flattest = float(problem.curvatures[0]), float(problem.curvatures[-1])
        # A rule that is linear in g is d = a·g + b·v and v ← c·g + e·v. Its stability follows from those four numbers.
        (a, c, _), (b, e, _) = self.rule.step(1.0, 0.0, 0.0, 1.0), self.rule.step(0.0, 1.0, 0.0, 1.0)
        self._linear = (a, b, c, e if c else 0.0)
        self.gain = 1.0 if self.optimizer.adaptive or not c else a + b * c / (1 - e)  # d/g on a steady slope

        self.rate_limit = self._rate_limit()
        self.automatic_rate = self._automatic_rate()
        self.rate = settings.rate or self.automatic_rate
        self.changes = [0, *(k for k, _ in settings.rate_changes)]
        self.rates = [self.rate, *(rate for _, rate in settings.rate_changes)]
        self.schedule = self._automatic_schedule() if settings.schedule == "auto" else settings.schedule
        self.decay_iterations = settings.decay_iterations or self._automatic_span()
        if not (self.deterministic or settings.rate or settings.schedule != "auto" or settings.decay_iterations):
            self._keep_above_noise(settings.max_iterations or DEFAULT_ITERATIONS)
        self.allowed = self._automatic_count() if settings.max_iterations is None else settings.max_iterations
        self.max_iterations = max(self.allowed, settings.min_iterations)
        named = any(getattr(settings, name) is not None for name in STOP_RULES)
        self.stop_gap = (settings.stop_gap or 0.0) if named else self._reachable_gap()

    @property
    def steady(self) -> bool:
        """The run is one linear map applied over and over, so the curvatures tell its whole future."""
        return self.deterministic and self.schedule == "constant" and not self.optimizer.adaptive

    def base_rate(self, k: int) -> float:
        return self.rates[bisect_right(self.changes, k) - 1]

    def rate_at(self, k: int) -> float:
        """α in the step from iteration k."""
        return self.base_rate(k) * kernel.decay(kernel.SCHEDULES.index(self.schedule), k, self.decay_iterations)

    def rows_processed(self, k: Any) -> Any:
        """In k iterations, for a whole number or an array of them."""
        return kernel.drawn_before(self.sampling, self.problem.count, self.batch_size, k)

    def batch_length(self, k: int) -> int:
        return self.rows_processed(k + 1) - self.rows_processed(k)

    def iteration_at(self, rows_processed: float) -> int:
        m, size = self.problem.count, self.batch_size
        return round(rows_processed / (size if self.sampling == kernel.REPLACE else m / math.ceil(m / size)))

    def contraction(self, rate: Floats | float) -> Floats:
        """For a linear rule, the log of the factor by which a step shrinks the mean error along each curvature."""
        a, b, c, e = self._linear
        with np.errstate(all="ignore"):
            pull = rate * self.problem.curvatures
            trace, determinant = 1 - pull * a + e, (1 - pull * a) * e + pull * b * c
            root = np.sqrt((trace**2 - 4 * determinant).astype(complex))
            radius = np.maximum(np.abs(trace + root), np.abs(trace - root)) / 2
            radius[np.isnan(radius)] = np.inf
            return np.where(pull * self.gain < 1e-8, -pull * self.gain, np.log(np.maximum(radius, 1e-300)))

    def _rate_limit(self) -> float | None:
        a, b, c, e = self._linear
        if self.optimizer.adaptive or (c and not self.deterministic):
            return None
        curvature = self.steepest if self.deterministic else self.problem.row_curvature
        return 2 * (1 + e) / (a * (1 + e) - b * c) / curvature

    def _automatic_rate(self) -> float:
        rate = min(1 / self.steepest, 0.1 / self.flattest / math.sqrt(self.gain))
        if not self.deterministic:
            rate = min(rate, 1 / self.problem.row_curvature / self.gain)
        if not self.optimizer.adaptive:
            return rate
        # These rules move each θ by about α a step, whatever the gradient, so α is a length. Only a gradient far
        # below ε is divided by ε, which is plain descent at α/ε.
        farthest = float(np.abs(self.start - self.optimum).max())
        # A step sized for the θ with the farthest to go throws the steepest θ up its wall. A full automatic run decays
        # enough to recover from much of that, and one that is cut short does not.
        recoverable = _RECOVERABLE if self.settings.max_iterations is None else _RECOVERABLE_SOON
        farthest = min(farthest, recoverable * self._climb) or self._rounding
        return rounded(max((0.05 if self._forgets else 0.5) * farthest, rate * getattr(self.rule, "epsilon", 0)), 2)

    @property
    def _climb(self) -> float:
        """How far from the optimum the steepest single θ may be for the loss to be that of the start."""
        steepest = float(norm(self.problem.bowl[:-1, :-1], axis=0).max())
        return math.sqrt(2 * float(self.problem.excess(self.start)) / self.problem.weight) / steepest

    @property
    def _forgets(self) -> bool:
        """An adaptive rule that sums every squared gradient slows down by itself; one that forgets them does not."""
        return self.rule.step(0.0, 0.0, 1.0, 1.0)[2] < 1

    @property
    def _rounding(self) -> float:
        return EPS * float(norm(self.optimum))

    def settling(self, rate: float) -> float:
        """Iterations in which the slowest part of the error shrinks by a factor of e."""
        if not self.optimizer.adaptive:
            return 1 / min(max(-float(self.contraction(rate)[-1]), 1e-15), 0.5)
        # Far off, θ moves α a step. Close by, the rule divides each gradient by the noise in it.
        noise = math.sqrt(2 * self.problem.best_loss / self.batch_size) * math.sqrt(self.steepest) * self.noisy
        steps = min(max(self.distance / rate / 5, noise / rate / self.flattest), 1e15)
        return min(max(self.steepest / self.flattest, steps if self._forgets else 5 * steps**2, 10), 1e15)

    def _automatic_schedule(self) -> str:
        if self.settings.rate is not None:
            return "constant"
        if self.optimizer.adaptive:
            return "step" if self._forgets else "cosine" if self.noisy else "constant"
        if not self.noisy:
            return "constant"
        # Inverse decay is the textbook's, but in a long valley it slows down too soon, or leaves too much noise.
        fall = 1 + DEFAULT_ITERATIONS / (2 * self.settling(self.rate))
        noise = self.rate * self.gain / fall * float(self.problem.curvatures.sum()) / self.batch_size
        return "inverse" if fall > 100 and noise < 2e-3 else "cosine"

    def _automatic_span(self) -> int:
        settling = self.settling(self.rate)
        if self.schedule == "cosine":
            span = DEFAULT_ITERATIONS if self.noisy else min(100 * settling, DEFAULT_ITERATIONS)
        elif self.schedule == "inverse":
            span = (2 if self.noisy else 10) * settling
        elif self.optimizer.adaptive:
            longest = DEFAULT_ITERATIONS / 20
            span = longest if self.noisy else min((10 if self.deterministic else 30) * settling, longest)
        else:
            span = 15 * settling
        return int(rounded(min(max(span, 10), 1e12), 2))

    def _keep_above_noise(self, count: int) -> None:
        """Where sampling noise would rival all that `count` iterations can gain, let the rate die away within them."""
        problem, curvatures = self.problem, self.problem.curvatures
        start = float(problem.loss(self.start))
        excesses = np.square(problem.directions @ problem.gradient(self.start)) / curvatures / 2
        pull = curvatures / self.steepest if self.optimizer.adaptive else curvatures * self.rate * self.gain
        gained = float(excesses @ -np.expm1(-2 * count * pull))
        left, rate = max(start - gained, problem.best_loss), self.rate_at(count)
        if self.optimizer.adaptive:
            slowing = 1 if self._forgets else math.sqrt(count)
            noise = rate / slowing * float(np.sqrt(curvatures).sum()) * math.sqrt(left / self.batch_size)
        else:
            noise = rate * self.gain * float(curvatures.sum()) * left / self.batch_size / 2
        meager = gained < start / 20 and rate > self.rate / 100  # little to gain, and no decay to speak of
        if meager:
            self.rate = self.automatic_rate = self.rates[0] = self.rate / 10
        if meager or noise > gained / 5:
            self.schedule, self.decay_iterations = "cosine", count

    def _automatic_count(self) -> int:
        if self.schedule == "cosine":
            return min(self.decay_iterations, DEFAULT_ITERATIONS)  # the rate is zero from there on
        if not (self.noisy and self.schedule == "constant"):
            return DEFAULT_ITERATIONS
        ends = (k + max(30 * self.settling(rate), 1000) for k, rate in zip(self.changes, self.rates, strict=True))
        return int(rounded(min(max(ends), DEFAULT_ITERATIONS), 2))

    def _reachable_gap(self) -> float:
        """A step smaller than θ's last digit is lost, so θ stalls at a gap that may be above the default."""
        last_digit = EPS * float(norm(np.abs(self.problem.gauge) @ np.abs(self.optimum)))
        return min(max(4 * last_digit * self.settling(self.rate), DEFAULT_GAP), CONVERGED / 2)


def start_of(problem: Problem, settings: Settings) -> Floats:
    if settings.start == "zero":
        return np.zeros(problem.size)
    if settings.start == "random":
        # Drawn on the standardized scale: a line of the data's own size, and the same line under either scaling.
        lots = kernel.mix(np.uint64(_START_STREAM + settings.seed), np.arange(problem.size, dtype=np.uint64))
        size = math.hypot(problem.factor.mean[-1], problem.spread)
        return problem.standard.convert((lots / 2.0**63 - 1) * size, problem.units)
    start = np.array(settings.start, float)
    if len(start) != problem.size:
        raise InputError(
            "The start has {given:number|numbers}, but the model has {needed}: {symbols}.",
            given=len(start),
            needed=problem.size,
            symbols=problem.symbols[:12],
        )
    return start


def carried_start(start: Floats, old: Problem, new: Problem) -> Floats:
    """The same starting line in another problem's units. A feature that is new starts at zero."""
    line = dict(zip(old.names, old.units.to_data(start), strict=True))
    return new.units.from_data(np.array([line.get(name, 0.0) for name in new.names]))
