"""The model and its update, written out."""

from gdstudio.descent.dataset import Floats
from gdstudio.descent.kernel import OPTIMIZERS
from gdstudio.descent.message import number
from gdstudio.descent.problem import Problem
from gdstudio.descent.settings import Settings


def equation(problem: Problem, theta: Floats, digits: int = 4) -> str:
    """In the data's units: price = 89,598 + 139.2·area"""
    terms = [
        ("− " if value < 0 else "+ ") + number(abs(value), digits) + (f"·{name}" if name else "")
        for name, value in zip(problem.names, problem.units.to_data(theta).tolist(), strict=True)
    ]
    terms[0] = terms[0][2:] if terms[0].startswith("+") else "−" + terms[0][2:]
    return f"{problem.dataset.target.name} = {' '.join(terms)}"


def loss_formula(settings: Settings) -> str:
    half = settings.loss == "half-mse"
    penalty = (" + (λ/2)‖θ‖²" if half else " + λ‖θ‖²") if settings.ridge else ""
    return f"J = ({'1/2m' if half else '1/m'}) Σ (h(x) − y)²{penalty}"


def gradient_formula(settings: Settings) -> str:
    half = settings.loss == "half-mse"
    divisor = {"batch": "m", "minibatch": "b"}.get(settings.method)
    factor = f"({1 if half else 2}/{divisor}) Σ " if divisor else "" if half else "2·"
    return f"g = {factor}(h(x) − y)·x" + ((" + λθ" if half else " + 2λθ") if settings.ridge else "")


def update_formula(settings: Settings) -> str:
    return f"θ ← θ − α·{OPTIMIZERS[settings.optimizer].direction}"
