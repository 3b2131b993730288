"""The ready-made comparisons: which runs to set side by side."""

from collections.abc import Callable
from typing import NamedTuple

from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.plan import Plan, carried_start, is_landscape
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError, noop, rounded


def _methods(objective: Objective, settings: Settings) -> list[Settings]:
    """All at one rate: the typed one, or one that is safe for a single row."""
    if is_landscape(objective):
        raise InputError("A landscape has no rows to sample. Add noise to imitate stochastic descent.")
    if OPTIMIZERS[settings.optimizer].whole:
        settings = settings.replace(optimizer="plain", rate=None)
    shared = settings if settings.rate else settings.replace(optimizer="plain", schedule="constant")
    stochastic = shared.replace(method="stochastic")
    rate = settings.rate or rounded(Plan(objective, stochastic).rate, 2)
    count = Plan(objective, stochastic.replace(rate=rate)).max_iterations
    return [
        shared.replace(method=method, rate=rate, max_iterations=count)
        for method in ("batch", "minibatch", "stochastic")
    ]


def _rates(objective: Objective, settings: Settings) -> list[Settings]:
    """A typed rate leads, and stands in for the one of the three that is like it."""
    shared = settings.replace(method="batch", optimizer="plain", schedule="constant")
    plan = Plan(objective, shared)
    limit = 2 / plan.steepest
    rates = [rounded(share * limit, 2) for share in (0.4, 0.01, 1.07)]
    if typed := settings.rate:
        unlike = [rate for rate in rates if (rate > limit) != (typed > limit) or not 0.5 < rate / typed < 2]
        rates = [typed, *unlike]
    # Long enough for the good rate to arrive, unless the valley is so long that nobody would wait for it.
    count = settings.max_iterations or int(rounded(min(max(25 * plan.settling(0.4 * limit), 200), 50_000), 1))
    return [shared.replace(rate=rate, max_iterations=count) for rate in rates]


def _scales(objective: Objective, settings: Settings) -> list[Settings]:
    if settings.formula is not None:
        raise InputError("A formula always works on the raw numbers.")
    other = settings.replace(scale="none" if objective.design.scaled else "standard", rate=None)
    if isinstance(settings.start, tuple):
        start = carried_start(Plan(objective, settings).start, objective, objective_of(objective.design.dataset, other))
        other = other.replace(start=start)
    return [settings, other]


def _optimizers(objective: Objective, settings: Settings) -> list[Settings]:
    """All at the typed rate, or each at its own automatic one."""
    shared = settings if settings.rate else settings.replace(schedule="auto", decay_iterations=None)
    return [shared.replace(optimizer=name) for name, optimizer in OPTIMIZERS.items() if not optimizer.whole]


def _second_order(objective: Objective, settings: Settings) -> list[Settings]:
    shared = settings.replace(method="batch", noise=0, lasso=0, rate=None, schedule="auto", decay_iterations=None)
    names = [name for name, optimizer in OPTIMIZERS.items() if optimizer.whole]
    return [shared.replace(optimizer=name) for name in (*names, "plain")]


class Comparison(NamedTuple):
    label: str
    runs: Callable[[Objective, Settings], list[Settings]]  # the first becomes the current run


COMPARISONS = {
    "methods": Comparison(noop("Batch, Mini-batch and Stochastic"), _methods),
    "rates": Comparison(noop("Rates: Too Small, Good, Too Large"), _rates),
    "scales": Comparison(noop("Raw and Standardized"), _scales),
    "optimizers": Comparison(noop("All the Optimizers"), _optimizers),
    "second-order": Comparison(noop("Newton, Line Search and Conjugate Gradients"), _second_order),
}
