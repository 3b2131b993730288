"""The settings of one run with every automatic choice made."""

import copy
import math
from bisect import bisect_right
from typing import Any

import numpy as np

from gdstudio.descent import draws, schedules
from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import EPS, norm
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.scouting import size_of
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.settings import STOP_RULES, Settings
from gdstudio.descent.theory import Adaptive, Proportional, RateBasis, SelfScaled, Theory
from gdstudio.message import Cure, InputError, Message, rounded

CONVERGED = 1e-4  # the gap
DEFAULT_GAP = 1e-9
DEFAULT_ITERATIONS = 1_000_000
NO_NOISE = Cure(Message("Turn the noise off"), {"noise": 0})
BATCH = Cure(Message("Use batch descent"), {"method": "batch"})
_ENDLESS_ITERATIONS = 10_000  # enough to show θ growing where there is no minimum
_MOST_WORK = 2e10  # nanoseconds or so, for an automatic count of steps that each pass over a large table
_STEP_COST = 100_000  # nanoseconds or so, of a step that is not compiled
_UNCOMPILED_ITERATIONS, _ANNEALING_ITERATIONS = 5_000, 10_000
_RECOVERABLE, _RECOVERABLE_SOON = 1000, 2
_START_STREAM = 2 << 32  # above every seed, so that a random start is unrelated to the rows drawn


class Plan:
    def __init__(self, objective: Objective, settings: Settings) -> None:
        self.objective, self.settings = objective, settings
        self.optimizer = OPTIMIZERS[settings.optimizer]
        constants = {name: getattr(settings, name) for name in self.optimizer.rule._fields}
        self.rule = self.optimizer.rule(**{name: value for name, value in constants.items() if value is not None})
        self.theory: Theory = self.rule.theory()
        self.adaptive = isinstance(self.theory, Adaptive)
        proportional = isinstance(self.theory, Proportional)
        self.gain = float(self.rule.gain(0.0, DEFAULT_ITERATIONS)) if proportional else 1.0  # d/g on a steady slope
        _check_applies(objective, settings)

        self.start = start_of(objective, settings)
        if fault := objective.fault(self.start):
            elsewhere = Cure(Message("Start elsewhere"), {"start": (0.5,) * objective.size})
            cure = elsewhere if objective.computable(np.full(objective.size, 0.5)) else None
            raise InputError("The start is outside the formula's domain: {fault}.", cure, fault=fault)
        if not objective.computable(self.start):
            raise InputError("The start is so far out that its loss cannot be computed.")
        self.minimum, self.guide = objective.reference(self.start), objective.guide(self.start)
        self.distance = float(norm(self.start - self.guide.theta))
        self.steepest, self.flattest = objective.steepness(self.start), float(self.guide.curvatures[-1])

        m = objective.count
        self.sampled = settings.method != "batch" and not is_landscape(objective)
        self.sampling = draws.SAMPLINGS.index(settings.sampling) if self.sampled else draws.IN_ORDER
        size = {"batch": m, "stochastic": 1}.get(settings.method) or settings.batch_size or max(1, min(32, m // 4))
        self.batch_size = size if self.sampling == draws.REPLACE else min(size, m)
        all_rows = m == 1 or (self.batch_size == m and self.sampling != draws.REPLACE)
        self.deterministic = all_rows and not settings.noise  # each step has the true gradient
        self.noisy = bool(settings.noise) or not (all_rows or self.guide.exact)  # steps disagree even at the optimum

        self.rate_limit = self._rate_limit()
        self.automatic_rate = self.theory.automatic_rate(self._rate_basis(), self.gain)
        if settings.noise and proportional:  # the noise alone must not throw θ out of the landscape
            reach = size_of(self.start)
            self.automatic_rate = min(self.automatic_rate, reach / settings.noise / self.gain / 4)
        self.rate = settings.rate or self.automatic_rate
        self.changes = [0, *(k for k, _ in settings.rate_changes)]
        self.rates = [self.rate, *(rate for _, rate in settings.rate_changes)]
        self.schedule = self._automatic_schedule() if settings.schedule == "auto" else settings.schedule
        self.decay_iterations = settings.decay_iterations or self._automatic_span()
        chosen = settings.rate or settings.schedule != "auto" or settings.decay_iterations
        if objective.convex and not (self.deterministic or chosen):
            self._keep_above_noise(settings.max_iterations or self._most_iterations)
        self.allowed = self._automatic_count() if settings.max_iterations is None else settings.max_iterations
        self.max_iterations = max(self.allowed, settings.min_iterations)
        named = any(getattr(settings, name) is not None for name in STOP_RULES)
        gap = (settings.stop_gap or 0.0) if named else self._reachable_gap()
        self.stop_gap = gap if self.minimum else 0.0
        # The gradient at that gap, since a run on a formula may come to rest at a place that nobody foresaw.
        self.stop_gradient = 0.0 if objective.convex or self.noisy else gap * self.flattest / self.guide.gauge.max()

    def ended_at(self, theta: Floats) -> "Plan":
        """The same choices, but with the minimum that the run has really come to."""
        plan = copy.copy(self)
        plan.minimum, plan.guide = self.objective.destination(self.start, theta)
        return plan

    @property
    def step_cost(self) -> int:
        """Of a rule that steps the whole vector, in nanoseconds or so."""
        return _STEP_COST + self.objective.cost * (self.objective.size + 5)

    @property
    def optimum(self) -> Floats | None:
        return self.minimum.theta if self.minimum else None

    @property
    def limit_is_sharp(self) -> bool:
        """Past `rate_limit`, divergence is certain, and not only possible."""
        return self.deterministic and self.objective.quadratic and self.foreseeable

    @property
    def foreseeable(self) -> bool:
        """The rule is linear in the gradient, in a way that never changes."""
        return isinstance(self.theory, Proportional) and self.theory.recurrence is not None

    @property
    def steady(self) -> bool:
        """The run is one linear map applied over and over, so the curvatures tell its whole future."""
        return self.limit_is_sharp and self.schedule == "constant"

    def base_rate(self, k: int) -> float:
        return self.rates[bisect_right(self.changes, k) - 1]

    def rate_at(self, k: int) -> float:
        """α in the step from iteration k."""
        return self.base_rate(k) * schedules.decay(schedules.SCHEDULES.index(self.schedule), k, self.decay_iterations)

    def rows_processed(self, k: Any) -> Any:
        """In k iterations, for a whole number or an array of them."""
        return draws.drawn_before(self.sampling, self.objective.count, self.batch_size, k)

    def batch_length(self, k: int) -> int:
        return self.rows_processed(k + 1) - self.rows_processed(k)

    def iteration_at(self, rows_processed: float) -> int:
        m, size = self.objective.count, self.batch_size
        return round(rows_processed / (size if self.sampling == draws.REPLACE else m / math.ceil(m / size)))

    def excess(self, theta: Floats) -> Floats:
        return self.objective.excess(theta, self.guide)

    def contraction(self, rate: Floats | float) -> Floats:
        """Near the answer, the log of the factor by which a step shrinks the mean error along each curvature."""
        assert isinstance(self.theory, Proportional)
        with np.errstate(all="ignore"):
            return self.theory.contraction(rate * self.guide.curvatures, self.gain)

    def settling(self, rate: float) -> float:
        """Iterations in which the slowest part of the error shrinks by a factor of e."""
        if isinstance(self.theory, SelfScaled):
            return 1 / min(rate, 1)
        if isinstance(self.theory, Proportional):
            near = 1 / min(max(-float(self.contraction(rate)[-1]), 1e-15), 0.5)
            return near if self.objective.quadratic else max(near, min(self._travel / rate / self.gain / 5, 1e15))
        # Far off, θ moves α a step. Close by, the rule divides each gradient by the noise in it.
        sampling = math.sqrt(2 * abs(self.guide.loss) / self.batch_size) * math.sqrt(self.steepest) if self.noisy else 0
        lasso = float(self.objective.corners.max())  # against which the gradient never vanishes
        noise = max(sampling, self.settings.noise, lasso)
        steps = min(max(self.distance / rate / 5, noise / rate / self.flattest), 1e15)
        return min(max(self.steepest / self.flattest, steps if self.theory.forgets else 5 * steps**2, 10), 1e15)

    @property
    def _travel(self) -> float:
        """Where slopes are bounded, the way to the answer is long: plain steps at a rate of 1 that it would take."""
        drop = float(self.excess(self.start))
        return min(self.distance / drop * self.distance, 1e300) if drop > 0 else 0.0

    def _rate_limit(self) -> float | None:
        theory = self.theory
        if not (isinstance(theory, Proportional) and self.objective.bounded) or theory.limit is None:
            return None
        if self.deterministic:
            return theory.limit / self.steepest
        return theory.limit / self.objective.steepness(self.start, of_a_row=True) if theory.safe_when_sampled else None

    def _rate_basis(self) -> RateBasis:
        farthest = float(np.abs(self.start - self.guide.theta).max())
        if self.adaptive:
            # A step sized for the θ with the farthest to go throws the steepest θ up its wall. A full automatic run
            # decays enough to recover from much of that, and one that is cut short does not.
            recoverable = _RECOVERABLE if self.settings.max_iterations is None else _RECOVERABLE_SOON
            farthest = min(farthest, recoverable * self._climb) or EPS * float(norm(self.guide.theta))
        if self.adaptive and not self.objective.convex:  # a long stride would leap the hills that make the landscape
            farthest = min(farthest, size_of(self.start)) or 1
        steepest_row = None if self.deterministic else self.objective.steepness(self.start, of_a_row=True)
        return RateBasis(self.steepest, self.flattest, steepest_row, farthest)

    @property
    def _climb(self) -> float:
        """How far from the answer the steepest single θ may be for the loss to be that of the start."""
        with np.errstate(over="ignore"):
            height = float(norm(self.guide.root @ (self.start - self.guide.theta)))
        return height / float(norm(self.guide.root, axis=0).max())

    @property
    def _most_iterations(self) -> int:
        """The most iterations that are allowed unasked."""
        most = DEFAULT_ITERATIONS if self.minimum else _ENDLESS_ITERATIONS
        if self.optimizer.whole:
            return int(rounded(min(_UNCOMPILED_ITERATIONS, max(_MOST_WORK / self.step_cost, 100)), 1))
        if self.settings.noise or self.guide.kinked:
            most = int(rounded(min(max(30 * self.settling(self.rate), _ANNEALING_ITERATIONS), most), 1))
        if self.sampled or self.objective.quadratic:
            return most
        return int(rounded(min(most, max(_MOST_WORK / self.objective.cost, 1000)), 1))

    def _automatic_schedule(self) -> str:
        if self.settings.rate is not None or not self.minimum or self.optimizer.whole:
            return "constant"
        if not self.objective.convex and (self.noisy or self.guide.kinked):
            return "cosine"
        if isinstance(self.theory, Adaptive):
            if self.theory.forgets:
                return "step"
            return "cosine" if self.noisy else "constant"
        if not self.noisy:
            return "constant"
        # Inverse decay is the textbook's, but in a long valley it slows down too soon, or leaves too much noise.
        fall = 1 + self._most_iterations / (2 * self.settling(self.rate))
        noise = self.rate * self.gain / fall * float(self.guide.curvatures.sum()) / self.batch_size
        return "inverse" if fall > 100 and noise < 2e-3 else "cosine"

    def _automatic_span(self) -> int:
        settling = self.settling(self.rate)
        if self.schedule == "cosine":
            span = (
                self._most_iterations if self.noisy or self.guide.kinked else min(100 * settling, self._most_iterations)
            )
        elif self.schedule == "inverse":
            span = (2 if self.noisy else 10) * settling
        elif self.adaptive:
            longest = self._most_iterations / 20
            span = longest if self.noisy else min((10 if self.deterministic else 30) * settling, longest)
        else:
            span = 15 * settling
        return int(rounded(min(max(span, 10), 1e12), 2))

    def _keep_above_noise(self, count: int) -> None:
        """Where sampling noise would rival all that `count` iterations can gain, let the rate die away within them."""
        objective, guide, curvatures = self.objective, self.guide, self.guide.curvatures
        start = float(objective.loss(self.start))
        if objective.quadratic:
            excesses = np.square(guide.directions @ objective.gradient(self.start)) / curvatures / 2
            pull = curvatures / self.steepest if self.adaptive else curvatures * self.rate * self.gain
            gained = float(excesses @ -np.expm1(-2 * count * pull))
        else:  # at least what the first gradient's own line has to give
            lengths = 4.0 ** np.arange(max(min(math.log(count, 4), 7), 1)) / self.steepest
            with np.errstate(all="ignore"):
                line = self.start - lengths[:, None] * objective.gradient(self.start)
            gained = start - float(np.fmin.reduce(objective.loss(line), initial=start))
        left, rate = max(start - gained, guide.loss), self.rate_at(count)
        if isinstance(self.theory, Adaptive):
            slowing = 1 if self.theory.forgets else math.sqrt(count)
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
            return min(self.decay_iterations, self._most_iterations)  # the rate is zero from there on
        if not (self.noisy and self.schedule == "constant" and self.minimum):
            return self._most_iterations
        ends = (k + max(30 * self.settling(rate), 1000) for k, rate in zip(self.changes, self.rates, strict=True))
        return int(rounded(min(max(ends), self._most_iterations), 2))

    def _reachable_gap(self) -> float:
        """A step smaller than θ's last digit is lost, so θ stalls at a gap that may be above the default."""
        last_digit = EPS * float(norm(np.abs(self.guide.gauge) @ np.abs(self.guide.theta)))
        return min(max(4 * last_digit * self.settling(self.rate), DEFAULT_GAP), CONVERGED / 2)


def is_landscape(objective: Objective) -> bool:
    return objective.settings.formula is not None and not objective.design.terms


def _check_applies(objective: Objective, settings: Settings) -> None:
    if settings.noise and not is_landscape(objective):
        raise InputError("Noise is for landscapes. On a table, stochastic descent has noise of its own.", NO_NOISE)
    optimizer = OPTIMIZERS[settings.optimizer]
    if not optimizer.whole:
        return
    name = Message(optimizer.label)
    if settings.method != "batch" and not is_landscape(objective):
        raise InputError(
            "{optimizer} needs all the rows in each step, so the method must be batch.", BATCH, optimizer=name
        )
    if settings.noise:
        raise InputError("{optimizer} needs the exact gradient, so there can be no noise.", NO_NOISE, optimizer=name)
    if objective.corners.any():
        cure = Cure(Message("Use plain descent"), {"optimizer": "plain"})
        raise InputError("{optimizer} needs a smooth loss, and lasso has a corner at zero.", cure, optimizer=name)


def start_of(objective: Objective, settings: Settings) -> Floats:
    if settings.start == "zero":
        return np.zeros(objective.size)
    if settings.start == "random":
        drawn = draws.mix(np.uint64(_START_STREAM + settings.seed), np.arange(objective.size, dtype=np.uint64))
        return objective.random_start(drawn / 2.0**63 - 1)
    start = np.array(settings.start, float)
    if len(start) != objective.size:
        raise InputError(
            "The start has {given:number|numbers}, but the model has {needed}: {symbols}.",
            given=len(start),
            needed=objective.size,
            symbols=objective.symbols[:12],
        )
    return start


def carried_start(start: Floats, old: Objective, new: Objective) -> Floats:
    """The same starting line in another objective's units. A feature that is new starts at zero."""
    line = dict(zip(old.names, old.units.to_data(start), strict=True))
    return new.units.from_data(np.array([line.get(name, 0.0) for name in new.names]))
