"""What in the data or the model makes a problem hard, by name: twin columns, scales, powers or ridge."""

import math

import numpy as np

from gdstudio.descent.design import Term, centering_helps
from gdstudio.descent.message import Cure, Message, rounded
from gdstudio.descent.problem import Problem

LONG_VALLEY = 30  # times its width
_INVOLVED = 0.25  # of the largest share in a direction


def notes(problem: Problem) -> tuple[Message, ...]:
    """What a user should know about the model, whatever becomes of the run."""
    return (*problem.dataset.notes, *_centered(problem), *_ties(problem))


def valley_ratio(problem: Problem) -> float:
    return rounded(math.sqrt(problem.curvatures[0]) / math.sqrt(problem.curvatures[-1]), 2)


def valley(problem: Problem) -> Message | None:
    """Why the loss is a long, narrow valley, if it is one."""
    ratio = valley_ratio(problem)
    if ratio < LONG_VALLEY:
        return None
    if ridge_share(problem) > 0.5:
        return Message(
            "Ridge λ = {ridge} steepens every θ but the intercept, so the valley is {ratio:2} times longer than wide.",
            ridge=float(problem.ridge.max()),
            ratio=ratio,
        )
    if not problem.standardized and problem.standard_ratio < ratio / 2:
        return _scales(problem, ratio)
    shares = np.abs(problem.flattest_direction[problem.intercept :])
    alike = [term for term, share in zip(problem.terms, shares, strict=True) if share >= _INVOLVED * shares.max()]
    if any(term.power > 1 for term in alike):
        names = tuple(dict.fromkeys(term.variable.name for term in alike))[:4]
        return Message(
            "The powers of {names} are so alike that the valley is {ratio:2} times longer than wide.",
            _centering(problem, alike),
            names=names,
            ratio=ratio,
        )
    return Message(
        "{names} carry nearly the same information, so the valley is {ratio:2} times longer than wide.",
        _dropping(problem, alike[-1:]),
        names=tuple(term.name for term in alike)[:6],
        ratio=ratio,
    )


def ridge_share(problem: Problem) -> float:
    """Of the steepest curvature."""
    return problem.weight * float(problem.ridge.max()) / float(problem.curvatures[0])


def _scales(problem: Problem, ratio: float) -> Message:
    """The largest column makes the valley's steep wall, and the one that varies least its long floor."""
    mean, deviation = problem.factor.mean[:-1], problem.factor.deviation[:-1]
    largest = int(np.argmax(np.hypot(mean, deviation)))
    least = int(np.argmin(np.where(deviation > 0, deviation, np.inf)))
    columns = tuple(
        Message("{name} ({mean:3} ± {spread:2})", name=problem.terms[j].name, mean=mean[j], spread=deviation[j])
        for j in dict.fromkeys((largest, least))
    )
    return Message(
        "The valley is {ratio:2} times longer than wide, stretched by the scale of {columns}.",
        Cure(Message("Standardize"), {"scale": "standard", "rate": None}),
        columns=columns,
        ratio=ratio,
    )


def _centering(problem: Problem, terms: list[Term]) -> Cure | None:
    low, high = problem.factor.low, problem.factor.high
    raw = {term.variable.name for term in terms if not term.center}
    helps = any(
        centering_helps(low[j], high[j])
        for j, term in enumerate(problem.terms)
        if term.power == 1 and term.variable.name in raw and not term.variable.indicator
    )
    if helps and problem.intercept and problem.settings.powers != "centered":
        return Cure(Message("Take powers about the mean"), {"powers": "centered", "rate": None})
    return None


def _centered(problem: Problem) -> list[Message]:
    names = tuple(term.name for term in problem.terms if term.center and term.power == 1)
    if not names or problem.settings.powers != "auto":
        return []
    return [Message("Raw powers would lose precision, so they are taken about the mean, as in {names}.", names=names)]


def _ties(problem: Problem) -> list[Message]:
    """Where many answers fit equally well."""
    if problem.count < problem.size and problem.rank < problem.size:
        many = Message(
            "With {rows:row|rows} and {n} parameters, many answers fit equally well. The one nearest the start is "
            "shown.",
            rows=problem.count,
            n=problem.size,
        )
        return [many]
    found = []
    # Without an intercept, a constant column other than zero stands in for it.
    useless = (problem.factor.deviation == 0) & (problem.intercept | (problem.factor.mean == 0))
    if idle := [term for term, constant in zip(problem.terms, useless, strict=False) if constant]:
        names = tuple(term.name for term in idle)
        cure = _dropping(problem, idle)
        found.append(Message("{names}: the same in every row, and so of no help.", cure, names=names))
    twins = [term for term in problem.tied if term.name not in {each.name for each in idle}]
    if blurred := _blurred(problem, twins):
        found.append(
            Message(
                "The powers of {name} are too alike to tell apart in floating point, so a lower loss than the best "
                "shown may exist.",
                _centering(problem, twins),
                name=blurred,
            )
        )
    elif twins:
        found.append(
            Message(
                "{names}: these columns carry the same information, so many answers fit equally well. The one "
                "nearest the start is shown.",
                _dropping(problem, twins[-1:]),
                names=tuple(term.name for term in twins),
            )
        )
    return found


def _blurred(problem: Problem, twins: list[Term]) -> str:
    """The one feature whose powers are tied, if it has values enough that only rounding can have tied them."""
    if len({term.variable.name for term in twins}) != 1 or len(twins) < 2:
        return ""
    variable = twins[0].variable
    return variable.name if len(np.unique(variable.values[problem.training])) > problem.settings.degree else ""


def _dropping(problem: Problem, terms: list[Term]) -> Cure | None:
    dropped = tuple(dict.fromkeys(term.variable.source for term in terms))
    kept = tuple(dict.fromkeys(v.source for v in problem.dataset.features if v.source not in dropped))
    if not kept or any(term.power > 1 for term in terms):
        return None
    return Cure(Message("Leave out {names}", names=dropped), {"features": kept})
