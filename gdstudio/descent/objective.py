"""What is being minimized. Runs, verdicts and views know a model only through this."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.design import Design, Units
from gdstudio.descent.factor import norm
from gdstudio.descent.fused import Model
from gdstudio.descent.settings import Settings
from gdstudio.message import Message

ELSEWHERE = 1e-3  # the gap beyond which θ is not at the same minimum


@dataclass(frozen=True, eq=False)
class Minimum:
    """A lowest point, and the bowl that the loss is like around it: J ≈ loss + ½‖root·(θ − theta)‖²."""

    theta: Floats
    loss: float
    exact: bool  # every row is fitted, so that sampled steps agree there
    root: Floats  # (n, n)
    curvatures: Floats  # descending, leaving out directions in which the loss never changes
    directions: Floats  # (curvatures, n)
    gauge: Floats  # (rank, n) triangular
    kinked: bool = False  # it is the tip of a V, where the slope does not fade

    def gap(self, theta: Floats) -> Floats:
        """The distance to the nearest equally good θ, on standardized coefficients, in the objective's `spread`."""
        with np.errstate(over="ignore", invalid="ignore"):
            return norm((theta - self.theta) @ self.gauge.T)

    def margin(self, start_loss: float) -> float:
        """By how much another loss must be below this one to count as lower, for a run from that loss."""
        return 1e-6 * abs(self.loss) + 1e-9 * abs(start_loss - self.loss) + 1e-12


class Confusion(NamedTuple):
    """Counts of rows. Positive is the class that is coded 1."""

    true_positive: int
    false_positive: int
    false_negative: int
    true_negative: int

    @property
    def accuracy(self) -> float:
        return (self.true_positive + self.true_negative) / sum(self)


class Scores(NamedTuple):
    """How well a θ fits some rows. What does not apply is None."""

    loss: float  # without any penalty
    rmse: float | None = None
    r2: float | None = None
    confusion: Confusion | None = None

    @staticmethod
    def of_errors(loss: float, mse: float, deviation: float) -> "Scores":
        """`deviation` is the target's."""
        return Scores(loss, math.sqrt(mse), 1 - mse / deviation / deviation if deviation else None)


class Formulas(NamedTuple):
    loss: str
    gradient: str


def gradient_opening(method: str, factor: float) -> str:
    """What stands before one row's term in the gradient's formula, such as (1/m) Σ."""
    if divisor := {"batch": "m", "minibatch": "b"}.get(method):
        return f"({factor:g}/{divisor}) Σ "
    return "2·" if factor == 2 else ""


class Objective(ABC):
    """θ is in the solver's units throughout; `units.to_data` gives the data's."""

    settings: Settings  # that it was made from. Only those of the model count
    design: Design
    units: Units
    size: int
    symbols: tuple[str, ...]
    names: tuple[str, ...]  # what each θ multiplies; the intercept's name is empty
    count: int  # of training rows
    spread: float  # the size of a large change in a standardized θ
    weights: Floats  # (n,) what makes changes in the data's θ comparable: each feature's deviation
    poor_loss: float  # a loss this far above the best is no fit at all
    factor: float  # 2 for a loss that is written without its ½
    corners: Floats  # (n,) the multiple of each |θ| in the loss, which `gradient` leaves out
    quadratic: bool  # the bowl of the minimum is the loss itself, so that a steady run's whole future is known
    convex: bool = True  # every start leads to the same loss, so that the reference is the exact answer
    bounded: bool = True  # no curvature anywhere is above `steepness`, so that a rate can be proved safe
    summarized: bool  # a few rows stand in for the table, so that a batch step costs the same at any size
    cost: int  # of the loss at one θ, in nanoseconds or so

    @abstractmethod
    def loss(self, theta: Floats) -> Floats:
        """Of one θ, or of one in each row."""

    @abstractmethod
    def gradient(self, theta: Floats, rows: Indices | None = None) -> Floats:
        """From these rows of the table, or from all the training rows."""

    @abstractmethod
    def row_gradients(self, theta: Floats, rows: Indices) -> Floats:
        """(rows, n): the gradient from each of them alone."""

    @abstractmethod
    def hessian(self, theta: Floats) -> Floats: ...

    @abstractmethod
    def reference(self, start: Floats) -> Minimum | None:
        """The minimum that a run from there is judged by, or None if the loss falls for ever."""

    @abstractmethod
    def guide(self, start: Floats) -> Minimum:
        """The reference or, if there is none, a point on the way down by which to size steps and plots."""

    @abstractmethod
    def steepness(self, start: Floats, of_a_row: bool = False) -> float:
        """The largest curvature of the loss, or of any single row's. Unless it is `bounded`, on the way from there."""

    @abstractmethod
    def formulas(self, method: str) -> Formulas: ...

    @abstractmethod
    def fused(self, sampled: bool) -> Model:
        """As the compiled loop takes it."""

    @abstractmethod
    def scores(self, theta: Floats, test: bool = False) -> Scores | None:
        """On the training rows, or on the test rows if there are any."""

    @abstractmethod
    def test_loss(self, theta: Floats) -> Floats | None:
        """Without any penalty, of one θ or of one in each row."""

    def response(self, score: Floats) -> Floats:
        """h(x), from θ·x."""
        return score

    def predict(self, theta: Floats, rows: Indices | slice = slice(None)) -> Floats:
        """h(x) for rows of the table."""
        return self.response(self.design.score(theta, rows))

    def predict_at(self, theta: Floats, values: Mapping[str, Floats | float]) -> Floats:
        """h(x) at the given values of features, by name. Any other is at its mean."""
        return self.response(self.design.score_at(theta, values))

    @property
    @abstractmethod
    def notes(self) -> tuple[Message, ...]:
        """What a user should know about the model, whatever becomes of a run."""

    @abstractmethod
    def valley(self) -> Message | None:
        """Why the loss is a long, narrow valley, if it is one."""

    @abstractmethod
    def limit_lowered(self, by: float, sampled: bool) -> Message | None:
        """If a penalty, and not the data, is why the rate is `by` times its limit."""

    @abstractmethod
    def random_start(self, shares: Floats) -> Floats:
        """A start of the model's own size, from a number between −1 and 1 for each θ."""

    def excess(self, theta: Floats, minimum: Minimum) -> Floats:
        """The loss above that minimum's, without the cancellation of the subtraction where that would swamp it."""
        with np.errstate(over="ignore", invalid="ignore"):
            near = np.square((theta - minimum.theta) @ minimum.root.T).sum(axis=-1) / 2
            if self.quadratic:
                return near
            far = self.loss(theta) - minimum.loss
            rounding = 1e-12 * abs(minimum.loss)
            beyond = far > rounding if self.convex else np.abs(far) > rounding
            return np.where(beyond, far, np.minimum(near, rounding))

    def destination(self, start: Floats, theta: Floats) -> tuple[Minimum | None, Minimum]:
        """The reference and the guide for a run from `start` that has come to θ."""
        return self.reference(start), self.guide(start)

    def fault(self, theta: Floats) -> Message | None:
        """Why the loss or its slope is not defined there, if it is not."""
        return None

    def computable(self, theta: Floats) -> bool:
        return bool(np.isfinite(self.loss(theta)) and np.isfinite(self.units.to_data(theta)).all())
