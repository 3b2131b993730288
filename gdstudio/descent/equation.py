"""The model and its update, written out."""

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Objective
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.settings import Settings
from gdstudio.message import number


def equation(objective: Objective, theta: Floats, digits: int = 4) -> str:
    """In the data's units: price = 89,598 + 139.2·area. A term that lasso has put at zero is left out."""
    dataset = objective.design.dataset
    days = {v.name: f"({v.name} − {v.origin.date().isoformat()})" for v in dataset.features if v.origin}
    pairs = zip(objective.names, objective.units.to_data(theta).tolist(), objective.corners, strict=True)
    terms = [
        ("− " if value < 0 else "+ ") + number(abs(value), digits) + (f"·{days.get(name, name)}" if name else "")
        for name, value, corner in pairs
        if value or not corner
    ] or ["+ 0"]
    terms[0] = terms[0][2:] if terms[0].startswith("+") else "−" + terms[0][2:]
    if dataset.classes:
        return f"{outcome_name(objective)} = σ({' '.join(terms)})"
    return f"{dataset.target.name} = {' '.join(terms)}"


def outcome_name(objective: Objective) -> str:
    """Of h(x): the target, or the chance of its class 1."""
    dataset = objective.design.dataset
    return f"P({dataset.target.name} = {dataset.classes[1]})" if dataset.classes else dataset.target.name


def update_formula(settings: Settings) -> str:
    step = f"θ − α·{OPTIMIZERS[settings.optimizer].direction}"
    return f"θ ← shrink({step})" if settings.lasso else f"θ ← {step}"
