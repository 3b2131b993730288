"""What in the data or the model makes a design hard, by name: twin columns, scales, powers or ridge."""

import math

import numpy as np

from gdstudio.descent.design import Design
from gdstudio.descent.objectives.bowl import Bowl
from gdstudio.descent.settings import Settings
from gdstudio.descent.terms import Term, centering_helps
from gdstudio.message import Cure, Message, rounded

LONG_VALLEY = 30  # times its width
_INVOLVED = 0.25  # of the largest share in a direction


def notes(design: Design, bowl: Bowl, settings: Settings) -> tuple[Message, ...]:
    ties = [] if settings.lasso else _ties(design, bowl, settings)  # lasso chooses among the answers itself
    return (*design.dataset.notes, *_centered(design, settings), *ties)


def valley(design: Design, bowl: Bowl, settings: Settings, stiffness: float) -> Message | None:
    """Why the loss is a long, narrow valley, if it is one. `stiffness` is what penalties add to the curvature."""
    ratio = rounded(math.sqrt(bowl.curvatures[0]) / math.sqrt(bowl.curvatures[-1]), 2)
    if ratio < LONG_VALLEY:
        return None
    if stiffness > bowl.curvatures[0] / 2:
        return Message(
            "Ridge λ = {ridge} steepens every θ but the intercept, so the valley is {ratio:2} times longer than wide.",
            ridge=settings.ridge,
            ratio=ratio,
        )
    if not design.standardized and bowl.standard_ratio < ratio / 2:
        return _scales(design, ratio)
    shares = np.abs(bowl.flattest_direction[design.units.slopes])
    alike = [term for term, share in zip(design.terms, shares, strict=True) if share >= _INVOLVED * shares.max()]
    if any(term.degree > 1 for term in alike):
        names = tuple(dict.fromkeys(variable.name for term in alike for variable in term.variables))[:4]
        return Message(
            "The powers of {names} are so alike that the valley is {ratio:2} times longer than wide.",
            _centering(design, settings, alike),
            names=names,
            ratio=ratio,
        )
    return Message(
        "{names} carry nearly the same information, so the valley is {ratio:2} times longer than wide.",
        _dropping(design, alike[-1:]),
        names=tuple(term.name for term in alike)[:6],
        ratio=ratio,
    )


def _scales(design: Design, ratio: float) -> Message:
    """The largest column makes the valley's steep wall, and the one that varies least its long floor."""
    mean, deviation = design.factor.mean[:-1], design.factor.deviation[:-1]
    largest = int(np.argmax(np.hypot(mean, deviation)))
    least = int(np.argmin(np.where(deviation > 0, deviation, np.inf)))
    columns = tuple(
        Message("{name} ({mean:3} ± {spread:2})", name=design.terms[j].name, mean=mean[j], spread=deviation[j])
        for j in dict.fromkeys((largest, least))
    )
    return Message(
        "The valley is {ratio:2} times longer than wide, stretched by the scale of {columns}.",
        Cure(Message("Standardize"), {"scale": "standard", "rate": None}),
        columns=columns,
        ratio=ratio,
    )


def _centering(design: Design, settings: Settings, terms: list[Term]) -> Cure | None:
    raw = {
        power.variable.name for term in terms for power in term.powers if not (power.center or power.variable.indicator)
    }
    helps = any(centering_helps(*design.span(name)) for name in raw)
    if helps and design.intercept and settings.powers != "centered":
        return Cure(Message("Take powers about the mean"), {"powers": "centered", "rate": None})
    return None


def _centered(design: Design, settings: Settings) -> list[Message]:
    names = tuple(term.name for term in design.terms if term.degree == 1 and term.powers[0].center)
    if not names or settings.powers != "auto":
        return []
    return [Message("Raw powers would lose precision, so they are taken about the mean, as in {names}.", names=names)]


def _ties(design: Design, bowl: Bowl, settings: Settings) -> list[Message]:
    """Where many answers fit equally well."""
    if design.count < design.size and bowl.rank < design.size:
        many = Message(
            "With {rows:row|rows} and {n} parameters, many answers fit equally well. The one nearest the start is "
            "shown.",
            rows=design.count,
            n=design.size,
        )
        return [many]
    found = []
    # Without an intercept, a constant column other than zero stands in for it.
    useless = (design.factor.deviation == 0) & (design.intercept | (design.factor.mean == 0))
    if idle := [term for term, constant in zip(design.terms, useless, strict=False) if constant]:
        names = tuple(term.name for term in idle)
        cure = _dropping(design, idle)
        found.append(Message("{names}: the same in every row, and so of no help.", cure, names=names))
    twins = [term for term in bowl.tied if term.name not in {each.name for each in idle}]
    if tied_by_rounding := _tied_by_rounding(design, twins, settings.degree):
        found.append(
            Message(
                "The powers of {name} are too alike to tell apart in floating point, so a lower loss than the best "
                "shown may exist.",
                _centering(design, settings, twins),
                name=tied_by_rounding,
            )
        )
    elif twins:
        found.append(
            Message(
                "{names}: these columns carry the same information, so many answers fit equally well. The one "
                "nearest the start is shown.",
                _dropping(design, twins[-1:]),
                names=tuple(term.name for term in twins),
            )
        )
    return found


def _tied_by_rounding(design: Design, twins: list[Term], degree: int) -> str:
    """The one feature whose powers are tied, if it has values enough that only rounding can have tied them."""
    if len({variable.name for term in twins for variable in term.variables}) != 1 or len(twins) < 2:
        return ""
    variable = twins[0].variables[0]
    return variable.name if len(np.unique(variable.values[design.training])) > degree else ""


def _dropping(design: Design, terms: list[Term]) -> Cure | None:
    dropped = tuple(dict.fromkeys(term.variables[0].source for term in terms))
    kept = tuple(dict.fromkeys(v.source for v in design.dataset.features if v.source not in dropped))
    if not kept or any(term.degree > 1 for term in terms):
        return None
    return Cure(Message("Leave out {names}", names=dropped), {"features": kept})
