"""The update rules, as PyTorch defines them. A rule's fields are the settings of the same names.

- `step` is given a θ's gradient g, its two memories v and s (zero at the start), and the step's number k, from 1. It
  returns d, in θ ← θ − α·d, and the new memories. It works on one θ or on all at once, and is compiled as it stands.
- `gain` is d/g on a steady slope, by which lasso's pull must be multiplied too.
- `theory` says which rates are stable, and so how the automatic one is chosen.

A rule that needs the whole vector, or the loss around it, has `direction` in place of `step`. It is given the objective
and θ too, takes one θ or one in each row, uses all the table's rows, and is not compiled.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from gdstudio.descent.curved import along_line, conjugate_direction, newton_direction
from gdstudio.descent.dataset import Floats
from gdstudio.descent.theory import PLAIN, Adaptive, Proportional, SelfScaled, Theory
from gdstudio.message import noop

Update = tuple[float, float, float]


class RuleLatex(NamedTuple):
    """A rule as a textbook prints it."""

    direction: str  # d
    working: tuple[str, ...] = ()  # the formulas on the way to d
    divisor: str = ""  # 1 / `gain`, unless that is 1
    remark: str = ""


class Optimizer(NamedTuple):
    rule: Any
    label: str
    direction: str  # d as a formula
    working: tuple[tuple[str, str], ...]  # each formula on the way to d, and the same with places for the numbers
    latex: RuleLatex | None = None  # without it, `direction` and `working` are shown as they stand

    @property
    def whole(self) -> bool:
        """It steps the whole vector at once."""
        return hasattr(self.rule, "direction")


OPTIMIZERS: dict[str, Optimizer] = {}


def optimizer(
    label: str, direction: str, *working: tuple[str, str], name: str = "", latex: RuleLatex | None = None
) -> Callable[[Any], Any]:
    def register(rule: Any) -> Any:
        OPTIMIZERS[name or rule.__name__.lower()] = Optimizer(rule, label, direction, working, latex)
        return rule

    return register


@optimizer(noop("Plain"), "g", latex=RuleLatex("g"))
class Plain(NamedTuple):
    def step(self, g: float, v: float, s: float, k: float) -> Update:
        return g, v, s

    def gain(self, s: float, k: float) -> float:
        return 1.0

    def theory(self) -> Theory:
        return PLAIN


_VELOCITY = ("v ← β·v + g", "v = {momentum} × {v} + {g} = {new_v}")
_DIVIDED = ("d = g / (√s + ε)", "d = {g} / (√{new_s} + {epsilon}) = {d}")
_VELOCITY_LATEX = RuleLatex("v", (r"v\leftarrow\beta v+g",), r"1-\beta", noop("v starts at 0."))
_DIVIDED_LATEX = RuleLatex(
    r"\frac{g}{\sqrt{s}+\varepsilon}", (), r"\sqrt{s}+\varepsilon", noop("Each θ has its own s, which starts at 0.")
)


@optimizer(noop("Momentum"), "v", _VELOCITY, latex=_VELOCITY_LATEX)
class Momentum(NamedTuple):
    momentum: float

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        v = self.momentum * v + g
        return v, v, s

    def gain(self, s: float, k: float) -> float:
        return 1 + self.momentum / (1 - self.momentum)

    def theory(self) -> Theory:
        beta = self.momentum
        return Proportional(2 * (1 + beta), recurrence=(1.0, beta, 1.0, beta))


@optimizer(
    noop("Nesterov"),
    "d",
    _VELOCITY,
    ("d = g + β·v", "d = {g} + {momentum} × {new_v} = {d}"),
    latex=_VELOCITY_LATEX._replace(direction=r"(g+\beta v)"),
)
class Nesterov(NamedTuple):
    momentum: float

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        v = self.momentum * v + g
        return g + self.momentum * v, v, s

    def gain(self, s: float, k: float) -> float:
        return 1 + self.momentum + self.momentum * self.momentum / (1 - self.momentum)

    def theory(self) -> Theory:
        beta = self.momentum
        return Proportional(2 * (1 + beta) / (1 + 2 * beta), recurrence=(1 + beta, beta * beta, 1.0, beta))


@optimizer(
    noop("AdaGrad"),
    "d",
    ("s ← s + g²", "s = {s} + {g}² = {new_s}"),
    _DIVIDED,
    latex=_DIVIDED_LATEX._replace(working=(r"s\leftarrow s+g^2",)),
)
class AdaGrad(NamedTuple):
    epsilon: float = 1e-10

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        s = s + g * g
        return g / (np.sqrt(s) + self.epsilon), v, s

    def gain(self, s: float, k: float) -> float:
        return 1 / (np.sqrt(s) + self.epsilon)

    def theory(self) -> Theory:
        return Adaptive(stride=0.5, forgets=False, epsilon=self.epsilon)


@optimizer(
    noop("RMSProp"),
    "d",
    ("s ← ρ·s + (1 − ρ)·g²", "s = {smoothing} × {s} + (1 − {smoothing}) × {g}² = {new_s}"),
    _DIVIDED,
    latex=_DIVIDED_LATEX._replace(working=(r"s\leftarrow\rho s+(1-\rho)\,g^2",)),
)
class RMSProp(NamedTuple):
    smoothing: float
    epsilon: float = 1e-8

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        s = self.smoothing * s + (1 - self.smoothing) * g * g
        return g / (np.sqrt(s) + self.epsilon), v, s

    def gain(self, s: float, k: float) -> float:
        return 1 / (np.sqrt(s) + self.epsilon)

    def theory(self) -> Theory:
        return Adaptive(stride=0.05, forgets=True, epsilon=self.epsilon)


@optimizer(
    noop("Adam"),
    "d",
    ("v ← β₁·v + (1 − β₁)·g", "v = {beta1} × {v} + (1 − {beta1}) × {g} = {new_v}"),
    ("s ← β₂·s + (1 − β₂)·g²", "s = {beta2} × {s} + (1 − {beta2}) × {g}² = {new_s}"),
    (
        "d = v/(1 − β₁ᵏ) / (√(s/(1 − β₂ᵏ)) + ε)",
        "d = {new_v}/(1 − {beta1}{power}) / (√({new_s}/(1 − {beta2}{power})) + {epsilon}) = {d}",
    ),
    latex=RuleLatex(
        r"\frac{\hat{v}}{\sqrt{\hat{s}}+\varepsilon}",
        (
            r"v\leftarrow\beta_1 v+(1-\beta_1)\,g",
            r"s\leftarrow\beta_2 s+(1-\beta_2)\,g^2",
            r"\hat{v}=\frac{v}{1-\beta_1^t}",
            r"\hat{s}=\frac{s}{1-\beta_2^t}",
        ),
        r"\sqrt{\hat{s}}+\varepsilon",
        noop("Each θ has its own v and s, which start at 0. The first step has t = 1."),
    ),
)
class Adam(NamedTuple):
    beta1: float
    beta2: float
    epsilon: float = 1e-8

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        v = self.beta1 * v + (1 - self.beta1) * g
        s = self.beta2 * s + (1 - self.beta2) * g * g
        return v / (1 - self.beta1**k) / (np.sqrt(s / (1 - self.beta2**k)) + self.epsilon), v, s

    def gain(self, s: float, k: float) -> float:
        return 1 / (np.sqrt(s / (1 - self.beta2**k)) + self.epsilon)

    def theory(self) -> Theory:
        return Adaptive(stride=0.05, forgets=True, epsilon=self.epsilon)


@optimizer(noop("Newton"), "H⁻¹g", latex=RuleLatex("H^{-1}g", (r"H=\nabla^2 J(\theta)",)))
class Newton(NamedTuple):
    """Undamped, as in a textbook: it jumps to the flat point of the local quadratic, even if that is its top."""

    def direction(self, objective: Any, theta: Floats, g: Floats, v: Floats, s: Floats) -> tuple[Floats, ...]:
        return newton_direction(objective.hessian(theta), g), v, s

    def theory(self) -> Theory:
        return SelfScaled(descends=False)


@optimizer(
    noop("Line search"),
    "t·g",
    name="line-search",
    latex=RuleLatex(r"t\,g", (r"t=\arg\min_{u}J(\theta-u\,g)",), remark=noop("t is the first minimum along the line.")),
)
class LineSearch(NamedTuple):
    """Steepest descent, to the lowest point along the gradient. v is the line's direction."""

    def direction(self, objective: Any, theta: Floats, g: Floats, v: Floats, s: Floats) -> tuple[Floats, ...]:
        return along_line(objective, theta, g, g) * g, g, s

    def theory(self) -> Theory:
        return SelfScaled(descends=True)


@optimizer(
    noop("Conjugate gradients"),
    "t·p",
    latex=RuleLatex(
        r"t\,p",
        (
            r"\beta=\max\left(0,\frac{g\cdot(g-g')}{g'\cdot g'}\right)",
            r"p\leftarrow g+\beta p",
            r"t=\arg\min_{u}J(\theta-u\,p)",
        ),
        remark=noop(
            "g′ is the last step's g. At first, or if p leads uphill, p = g. t is the first minimum along the line."
        ),
    ),
)
class Conjugate(NamedTuple):
    """A line search in a direction p that does not undo the last. v is that direction, and s the last gradient."""

    def direction(self, objective: Any, theta: Floats, g: Floats, v: Floats, s: Floats) -> tuple[Floats, ...]:
        p = conjugate_direction(g, s, v)
        return along_line(objective, theta, g, p) * p, p, g

    def theory(self) -> Theory:
        return SelfScaled(descends=True)
