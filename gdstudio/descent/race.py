"""Several runs in words: a name for each, and what became of them all."""

from collections.abc import Sequence
from itertools import chain

from gdstudio.descent.common_units import same_model
from gdstudio.descent.objective import ELSEWHERE, Objective
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.run import Run
from gdstudio.descent.settings import MODEL, SPECS, Settings
from gdstudio.descent.value_types import Choice
from gdstudio.descent.verdict import Verdict
from gdstudio.message import Message, number

_THRESHOLDS = ("gap", "loss", "loss-change", "step")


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
