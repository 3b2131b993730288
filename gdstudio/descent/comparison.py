"""Several runs side by side: the ready-made comparisons, the runs' names, and their common units."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import ELSEWHERE, Objective
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.plan import Plan, carried_start, is_landscape
from gdstudio.descent.run import Run
from gdstudio.descent.settings import MODEL, SPECS, Choice, Settings
from gdstudio.descent.verdict import Verdict
from gdstudio.message import InputError, Message, noop, number, rounded

_THRESHOLDS = ("gap", "loss", "loss-change", "step")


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


def run_names(runs: Sequence[Run]) -> list[Message]:
    """A name for each run, made from the fewest settings that tell the runs apart."""
    settings = [run.settings for run in runs]
    first = ("optimizer", "noise", "method", "scale", "model", "loss", "degree", "ridge", "lasso", "rate")
    telling: list[str] = []
    for name in (*first, *(name for name in SPECS if name not in first)):
        if _distinct(settings, [*telling, name]) > _distinct(settings, telling):
            telling.append(name)
    # In a race between ways to descend, a difference in rate is half the story, even if nobody typed it.
    racing = {"optimizer", "method", "scale"} & set(telling)
    if racing and "rate" not in telling and len({run.plan.rate for run in runs}) > 1:
        telling.append("rate")
    if not telling:
        return [_lone_name(runs[0]), *(Message("Pinned") for _ in runs[1:])]
    return [
        Message("{parts}", parts=tuple(_describe(run, name, settings) for name in _worth_saying(run, telling)))
        for run in runs
    ]


def _worth_saying(run: Run, telling: list[str]) -> list[str]:
    """A rule that works out its own step, and takes all of it, has no rate to speak of."""
    whole_step = "optimizer" in telling and run.plan.optimizer.whole and run.plan.rate == 1
    return [name for name in telling if not (whole_step and name == "rate")]


def _lone_name(run: Run) -> Message:
    if not is_landscape(run.objective):
        return _describe(run, "method", [])
    return Message("Gradient descent") if run.settings.optimizer == "plain" else _describe(run, "optimizer", [])


def _distinct(runs: Sequence[Settings], names: list[str]) -> int:
    return max(len({tuple(getattr(run, name) for name in names) for run in runs}), 1)


def _describe(run: Run, name: str, everyone: Sequence[Settings]) -> Message:
    spec, value = SPECS[name], getattr(run.settings, name)
    if isinstance(spec.kind, Choice):
        return Message(spec.kind.labels[value])
    if name == "interactions":
        return Message("with interactions") if value else Message("no interactions")
    if name == "intercept":
        return Message("with intercept") if value else Message("no intercept")
    if name == "rate":
        return Message("α = {rate:3}", rate=run.plan.rate)
    if name == "features":
        return _features(value or (), [settings.features or () for settings in everyone])
    if name == "start" and isinstance(value, tuple) and len(value) > 2:
        return _long_start(value, run.objective.symbols, [settings.start for settings in everyone])
    if name == "rate_changes":
        value = run.settings.cells(name)
    shown = Message("auto") if value is None else value
    return Message("{setting} {value}", setting=Message(spec.label), value=shown)


def _long_start(own: tuple[float, ...], symbols: Sequence[str], everyones: Sequence[object]) -> Message:
    """By the first θ in which it differs from each of the others."""
    others = [each for each in everyones if isinstance(each, tuple) and len(each) == len(own) and each != own]
    telling = {next(j for j, value in enumerate(own) if value != other[j]) for other in others} or {0}
    pairs = tuple(f"{symbols[j]} = {number(own[j])}" for j in sorted(telling))
    return Message("{setting} {value}", setting=Message(SPECS["start"].label), value=pairs)


def _features(own: Sequence[str], everyones: Sequence[Sequence[str]]) -> Message:
    """By what sets them apart, since the ones that all runs share would fill the name."""
    disputed = [name for name in dict.fromkeys(chain(*everyones)) if not all(name in each for each in everyones)]
    extra, lacking = tuple(n for n in disputed if n in own), tuple(n for n in disputed if n not in own)
    if 0 < len(extra) <= 2:
        return Message("with {names}", names=extra)
    if 0 < len(lacking) <= 2:
        return Message("without {names}", names=lacking)
    if sum(len(each) == len(own) for each in everyones) == 1 or not extra:
        return Message("{n:feature|features}", n=len(own))
    return Message("with {names}", names=extra)


def race_headline(names: Sequence[Message | str], runs: Sequence[Run], verdicts: Sequence[Verdict]) -> Message:
    """What became of several finished runs. Runs with other models do not race: each has its own answer."""
    arrived = sorted((run.reached, index) for index, run in enumerate(runs) if verdicts[index].kind == "converged")
    rivals = all(_same_goal(run.objective, runs[0].objective) for run in runs)
    met = sorted((run.reached, index) for index, run in enumerate(runs) if run.stopped_by in _THRESHOLDS)
    if met and not arrived and (len(met) == 1 or met[0][0] < met[1][0]):
        k, index = met[0]
        return Message("{run} met the stop rule first, in {k:iteration|iterations}.", run=names[index], k=k)
    if arrived and rivals and (lower := _ended_lower(runs, verdicts, arrived[0][1])) is not None:
        return Message(
            "{run} converged in {k:iteration|iterations}, but {other} ended lower.",
            run=names[arrived[0][1]],
            k=arrived[0][0],
            other=names[lower],
        )
    if len(arrived) == 1:
        k, index = arrived[0]
        return Message("{run} alone converged, in {k:iteration|iterations}.", run=names[index], k=k)
    if arrived and rivals and arrived[0][0] < arrived[1][0]:
        k, index = arrived[0]
        return Message("{run} converged first, in {k:iteration|iterations}.", run=names[index], k=k)
    if arrived:
        return Message("{n} of the {total} runs converged.", n=len(arrived), total=len(runs))
    alive = [index for index, verdict in enumerate(verdicts) if verdict.kind != "diverged"]
    if not alive:
        return Message("Every run diverged.")
    if not rivals:
        return Message("No run converged.")
    lowest = min(alive, key=lambda index: _final_loss(runs[index], runs[0].objective))
    return Message("No run converged; {run} ended lowest.", run=names[lowest])


def _ended_lower(runs: Sequence[Run], verdicts: Sequence[Verdict], first: int) -> int | None:
    """Which run ended lowest, if that is clearly below the local minimum that the first to arrive is in."""
    objective, plan = runs[first].objective, runs[first].plan
    if objective.convex:
        return None
    margin = plan.guide.margin(float(objective.loss(plan.start)))
    losses = {
        index: _final_loss(run, objective)
        for index, run in enumerate(runs)
        if verdicts[index].kind != "diverged" and plan.guide.gap(run.theta(run.reached)) > ELSEWHERE
    }
    lowest = min(losses.values(), default=plan.guide.loss)
    if lowest >= plan.guide.loss - margin:
        return None
    return min((index for index in losses if losses[index] <= lowest + margin), key=lambda index: runs[index].reached)


def _same_goal(first: Objective, second: Objective) -> bool:
    return same_model(first, second) and not set(first.settings.differences(second.settings)) & (set(MODEL) - {"scale"})


def _final_loss(run: Run, by: Objective) -> float:
    return float(by.loss(run.objective.units.convert(run.theta(run.reached), by.units)))


def same_model(first: Objective, second: Objective) -> bool:
    """Whether they have the same θ, if in other units."""
    return first.names == second.names and same_target(first, second)


def same_target(first: Objective, second: Objective) -> bool:
    ours, theirs = first.design.dataset, second.design.dataset
    return (ours.target.name, ours.classes) == (theirs.target.name, theirs.classes)


def common_theta(theta: Floats, of: Objective, to: Objective) -> Floats | None:
    """θ of one objective as the same line in another's units, or None if they are not the same model."""
    return of.units.convert(theta, to.units) if same_model(of, to) else None


def common_loss(theta: Floats, of: Objective, to: Objective) -> Floats | None:
    """The loss of θ by another objective's formula, or None if they predict different things.

    θ of another model keeps its own loss, and so its own best, and only takes the other's 1/2m or 1/m.
    """
    if not same_target(of, to):
        return None
    same = common_theta(theta, of, to)
    return to.factor / of.factor * of.loss(theta) if same is None else to.loss(same)
