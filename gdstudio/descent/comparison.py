"""Several runs side by side: the ready-made comparisons, the runs' names, and their common units."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gdstudio.descent.dataset import Floats
from gdstudio.descent.kernel import OPTIMIZERS
from gdstudio.descent.message import Message, noop, rounded
from gdstudio.descent.plan import Plan, carried_start
from gdstudio.descent.problem import Problem
from gdstudio.descent.settings import SPECS, Choice, Settings


def _methods(problem: Problem, settings: Settings) -> list[Settings]:
    shared = settings.replace(optimizer="plain", schedule="constant", rate=None)
    rate = rounded(Plan(problem, shared.replace(method="stochastic")).rate, 2)
    count = Plan(problem, shared.replace(method="stochastic", rate=rate)).max_iterations
    return [
        shared.replace(method=method, rate=rate, max_iterations=count)
        for method in ("batch", "minibatch", "stochastic")
    ]


def _rates(problem: Problem, settings: Settings) -> list[Settings]:
    shared = settings.replace(method="batch", optimizer="plain", schedule="constant")
    plan = Plan(problem, shared)
    limit = 2 / plan.steepest
    # Long enough for the good rate to arrive, unless the valley is so long that nobody would wait for it.
    count = settings.max_iterations or int(rounded(min(max(25 * plan.settling(0.4 * limit), 200), 50_000), 1))
    return [shared.replace(rate=rounded(share * limit, 2), max_iterations=count) for share in (0.4, 0.01, 1.07)]


def _scales(problem: Problem, settings: Settings) -> list[Settings]:
    other = settings.replace(scale="none" if problem.standardized else "standard", rate=None)
    if isinstance(settings.start, tuple):
        start = carried_start(Plan(problem, settings).start, problem, Problem(problem.dataset, other, problem))
        other = other.replace(start=start)
    return [settings.replace(rate=None), other]


def _optimizers(problem: Problem, settings: Settings) -> list[Settings]:
    return [settings.replace(optimizer=name, rate=None, schedule="auto", decay_iterations=None) for name in OPTIMIZERS]


class Comparison(NamedTuple):
    label: str
    runs: Callable[[Problem, Settings], list[Settings]]  # the first becomes the current run


COMPARISONS = {
    "methods": Comparison(noop("Batch, Mini-batch and Stochastic"), _methods),
    "rates": Comparison(noop("Rates: Too Small, Good, Too Large"), _rates),
    "scales": Comparison(noop("Raw and Standardized"), _scales),
    "optimizers": Comparison(noop("All the Optimizers"), _optimizers),
}


def run_names(runs: Sequence[Settings]) -> list[Message]:
    """A name for each run, made from the fewest settings that tell the runs apart."""
    first = ("optimizer", "method", "scale", "degree", "ridge", "rate")
    telling: list[str] = []
    for name in (*first, *(name for name in SPECS if name not in first)):
        if _distinct(runs, [*telling, name]) > _distinct(runs, telling):
            telling.append(name)
    if not telling:
        return [_describe(runs[0], "method"), *(Message("Pinned") for _ in runs[1:])]
    return [Message("{parts}", parts=tuple(_describe(run, name) for name in telling)) for run in runs]


def _distinct(runs: Sequence[Settings], names: list[str]) -> int:
    return max(len({tuple(getattr(run, name) for name in names) for run in runs}), 1)


def _describe(settings: Settings, name: str) -> Message:
    spec, value = SPECS[name], getattr(settings, name)
    if isinstance(spec.kind, Choice):
        return Message(spec.kind.labels[value])
    if name == "intercept":
        return Message("with intercept") if value else Message("no intercept")
    shown = Message("auto") if value is None else value if name != "rate_changes" else settings.cells(name)
    if name == "rate":
        return Message("α = {rate:3}", rate=shown)
    return Message("{setting} {value}", setting=Message(spec.label), value=shown)


def common_theta(theta: Floats, of: Problem, to: Problem) -> Floats | None:
    """θ of one problem as the same line in another's units, or None if they are not the same model."""
    if of.names != to.names or of.dataset.target.name != to.dataset.target.name:
        return None
    return of.units.convert(theta, to.units)


def common_loss(theta: Floats, of: Problem, to: Problem) -> Floats | None:
    """The loss of θ by another problem's formula, or None if they predict different things."""
    if of.dataset.target.name != to.dataset.target.name:
        return None
    same = common_theta(theta, of, to)
    return to.weight / 2 * of.mse(theta) if same is None else to.loss(same)
