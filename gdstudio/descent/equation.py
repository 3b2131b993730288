"""The model and its update, written out."""

from typing import NamedTuple

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.formula import FormulaObjective
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.settings import Settings
from gdstudio.message import number


class Summand(NamedTuple):
    parameter: int
    value: float
    name: str  # with its dot; the intercept has none


class Sum(NamedTuple):
    """A model that is a sum of terms, with what stands before and after them."""

    subject: str
    opening: str
    terms: list[Summand]
    closing: str


def fitted_sum(objective: Objective, theta: Floats) -> Sum:
    """In the data's units. A term that lasso has put at zero is left out."""
    dataset = objective.design.dataset
    days = {v.name: f"({v.name} − {v.origin.date().isoformat()})" for v in dataset.features if v.origin}
    triples = zip(objective.names, objective.units.to_data(theta).tolist(), objective.corners, strict=True)
    terms = [
        Summand(index, value, f"·{days.get(name, name)}" if name else "")
        for index, (name, value, corner) in enumerate(triples)
        if value or not corner
    ]
    opening, closing = ("σ(", ")") if dataset.classes else ("", "")
    return Sum(outcome_name(objective), opening, terms or [Summand(0, 0.0, "")], closing)


def equation(objective: Objective, theta: Floats, digits: int = 4) -> str:
    """Such as price = 89,598 + 139.2·area."""
    if isinstance(objective, FormulaObjective):
        return objective.equation(theta, digits)
    subject, opening, terms, closing = fitted_sum(objective, theta)
    texts = [("− " if term.value < 0 else "+ ") + number(abs(term.value), digits) + term.name for term in terms]
    texts[0] = texts[0][2:] if texts[0].startswith("+") else "−" + texts[0][2:]
    return f"{subject} = {opening}{' '.join(texts)}{closing}"


def outcome_name(objective: Objective) -> str:
    """Of h(x): the target, or the chance of its class 1."""
    dataset = objective.design.dataset
    return f"P({dataset.target.name} = {dataset.classes[1]})" if dataset.classes else dataset.target.name


def update_formula(settings: Settings) -> str:
    step = f"θ − α·{OPTIMIZERS[settings.optimizer].direction}"
    return f"θ ← shrink({step})" if settings.lasso and settings.formula is None else f"θ ← {step}"
