"""A model that is linear in θ: a design, a loss for each row, and penalties."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.design import Design
from gdstudio.descent.factor import upper
from gdstudio.descent.fused import Model
from gdstudio.descent.losses import LOSSES, sigmoid
from gdstudio.descent.objective import Confusion, Formulas, Minimum, Objective, Scores, gradient_opening
from gdstudio.descent.objectives import causes
from gdstudio.descent.objectives.bowl import Bowl, mean_square
from gdstudio.descent.objectives.newton import Smooth, minimize
from gdstudio.descent.penalties import PENALTIES, Penalty
from gdstudio.descent.settings import Settings
from gdstudio.message import Message

_BLOCK_CELLS = 2**15  # of scores at a time: they stay in the processor's cache, and BLAS keeps to one thread
_GUIDE_RIDGE = 3e-3  # on the round bowl: it stops a descent with no minimum where its classes are well parted
_SOME_ROWS, _SLIGHT_RIDGE = 5_000, 1e-6
_ROW_COST = 12  # nanoseconds or so for one row's loss, beside its score


class Penalized(NamedTuple):
    name: str
    penalty: Penalty
    strengths: Floats  # (n,) λ, and 0 for the intercept


class Linear(Objective):
    """Its minimum is found by Newton's method, apart from any run. `constants` are the fields of its loss."""

    quadratic = False

    def __init__(self, design: Design, settings: Settings, constants: dict[str, float]) -> None:
        self.design, self.settings = design, settings
        self.units, self.size, self.count = design.units, design.size, design.count
        self.symbols, self.names = design.symbols, design.names
        self.kind = LOSSES[loss_name(design, settings)]
        self.rule, self.factor = self.kind.rule(**constants), self.kind.factor
        penalized = np.array([bool(name) for name in self.names], float)
        self.all_penalties = [
            Penalized(name, penalty, getattr(settings, name) * penalized) for name, penalty in PENALTIES.items()
        ]
        self.penalties = [each for each in self.all_penalties if getattr(settings, each.name)]
        self.corners = self.factor * self._weighed(lambda penalty: penalty.corner)
        self.stiffness = self._weighed(lambda penalty: penalty.steepest)  # the most curvature that penalties add
        self.spread = 1.0 if self.kind.classifies else design.spread
        self.weights = np.append(np.ones(int(design.intercept)), design.standard.scale)
        self.poor_loss = 2 * self.factor * float(self.rule.value(self.spread, 0.0))
        self.bowl = Bowl(design, self.stiffness / self.kind.steepest, self.spread)
        self.summarized = self.kind.quadratic
        self.cost = self.size * (self.size + 1) if self.summarized else self.count * (self.size + _ROW_COST)
        # A frame asks about the same θ from several views, and a pass over a large table is slow.
        self._loss_of = lru_cache(64)(lambda key, test: self._mean_loss(np.frombuffer(key), test))
        self._scores_of = lru_cache(16)(lambda key, test: self._scores(np.frombuffer(key), test))

    def _weighed(self, of: Callable[[Penalty], Any]) -> Floats:
        return sum((each.strengths * of(each.penalty) for each in self.penalties), np.zeros(self.size))

    @cached_property
    def _summary(self) -> Floats:
        """Rows whose mean loss is the table's: for squared error, those of the QR factor."""
        if not self.kind.quadratic:
            return self.design.by_column
        return np.asfortranarray(self.design.triangle(self.units) * math.sqrt(self.size + 1))

    # ── The loss and its derivatives ──

    def loss(self, theta: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            penalty = self._weighed(lambda penalty: penalty.rule.value(theta)).sum(axis=-1)
            return self._unpenalized(theta, False) + self.factor * penalty

    def test_loss(self, theta: Floats) -> Floats | None:
        return self._unpenalized(theta, True) if self.design.test_factor else None

    def _unpenalized(self, theta: Floats, test: bool) -> Floats:
        theta = np.asarray(theta, float)
        return self._loss_of(theta.tobytes(), test) if theta.ndim == 1 else self._mean_loss(theta, test)

    def _mean_loss(self, theta: Floats, test: bool) -> Floats:
        if self.kind.quadratic:
            return self.factor / 2 * mean_square(self.design.triangle(self.units, test), theta)
        rows, thetas = self.design.test_rows if test else self._summary, theta.reshape(-1, self.size)
        totals = np.zeros(len(thetas))
        with np.errstate(over="ignore", invalid="ignore"):
            for first in range(0, len(thetas), 256):
                some = thetas[first : first + 256]
                for x, y in _blocks(rows, max(len(some), self.size)):
                    totals[first : first + 256] += self.rule.value(some @ x.T, y).sum(axis=1)
        return (self.factor / len(rows) * totals).reshape(theta.shape[:-1])[()]

    def row_slopes(self, theta: Floats, cells: Floats) -> Floats:
        """For rows as `design.solver_rows` gives them: what each one's x is multiplied by in the gradient."""
        with np.errstate(over="ignore", invalid="ignore"):
            return self.rule.slope(cells[:, :-1] @ theta, cells[:, -1])

    def mean_pull(self, theta: Floats, rows: Indices | None = None) -> Floats:
        """The mean of slope·x: the gradient, before the factor and the penalties."""
        return self._mean_pull(theta, self._summary if rows is None else self.design.solver_rows(rows))

    def _mean_pull(self, theta: Floats, cells: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            pulls = [self.rule.slope(x @ theta, y) @ x for x, y in _blocks(cells, self.size)]
            return np.sum(pulls, axis=0) / len(cells)

    def gradient(self, theta: Floats, rows: Indices | None = None) -> Floats:
        return self._with_penalties(theta, self.mean_pull(theta, rows))

    def _with_penalties(self, theta: Floats, pull: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return self.factor * (pull + self._weighed(lambda penalty: penalty.rule.slope(theta)))

    def row_gradients(self, theta: Floats, rows: Indices) -> Floats:
        cells = self.design.solver_rows(rows)
        with np.errstate(over="ignore", invalid="ignore"):
            return self._with_penalties(theta, self.row_slopes(theta, cells)[:, None] * cells[:, :-1])

    def hessian(self, theta: Floats) -> Floats:
        return self._hessian_in(theta, np.eye(self.size), self._summary)

    def _hessian_in(self, theta: Floats, basis: Floats, cells: Floats) -> Floats:
        """Each row is turned to the basis first, or a long valley would lose twice the digits."""
        total = np.zeros((basis.shape[1], basis.shape[1]))
        for x, y in _blocks(cells, self.size):
            turned = basis.T @ x.T
            total += (turned * self.rule.curvature(x @ theta, y)) @ turned.T
        stiffness = self._weighed(lambda penalty: penalty.rule.curvature(theta))
        return self.factor * (total / len(cells) + (basis.T * stiffness) @ basis)

    @property
    def steepest(self) -> float:
        return self.factor * self.kind.steepest * float(self.bowl.curvatures[0])

    @cached_property
    def steepest_row(self) -> float:
        x = self.design.rows[:, :-1]
        return self.factor * float(self.kind.steepest * np.einsum("ij,ij->i", x, x).max() + self.stiffness.max())

    def steepness(self, start: Floats, of_a_row: bool = False) -> float:
        return self.steepest_row if of_a_row else self.steepest

    def response(self, score: Floats) -> Floats:
        return sigmoid(score) if self.kind.classifies else score

    def random_start(self, shares: Floats) -> Floats:
        """On the standardized scale, so that it is the same line under either scaling."""
        size = 2.0 if self.kind.classifies else math.hypot(self.design.factor.mean[-1], self.spread)
        return self.design.standard.convert(shares * size, self.units)

    def computable(self, theta: Floats) -> bool:
        """No loss grows faster than the squared error, which takes no pass over the rows."""
        return bool(
            np.isfinite(mean_square(self.bowl.triangle, theta)) and np.isfinite(self.units.to_data(theta)).all()
        )

    # ── The minimum ──

    def reference(self, start: Floats) -> Minimum | None:
        return self.guide(start) if self.lowest[1] else None

    def guide(self, start: Floats) -> Minimum:
        minimum = self.lowest[0]
        if self.bowl.rank == self.size or self.corners.any():
            return minimum
        return replace(minimum, theta=self.bowl.nearest(minimum.theta, start))

    def solve(self, start: Floats | None = None) -> Floats:
        """The lowest θ, for an objective that is known to have one."""
        return minimize(self._smooth(0.0, self._summary), self._first_guess if start is None else start).theta

    @cached_property
    def _first_guess(self) -> Floats:
        """On a large table, the minimum for some of its rows, which saves most passes over them all."""
        guess = np.zeros(self.size) if self.kind.classifies or self.corners.any() else self.bowl.bottom
        if (stride := len(self._summary) // max(_SOME_ROWS, 50 * self.size)) < 4:
            return guess
        ridge = _SLIGHT_RIDGE if self.kind.classifies else 0.0
        return minimize(self._smooth(ridge, self._summary[::stride].copy("F")), guess).theta

    def _smooth(self, ridge: float, cells: Floats) -> Smooth:
        """On those rows, with that much ridge on the round bowl."""
        to_round, unround = self.bowl.to_round, self.bowl.unround
        return Smooth(
            lambda theta: (
                self._with_penalties(theta, self._mean_pull(theta, cells)) + ridge * (to_round @ theta) @ to_round
            ),
            lambda theta: self._hessian_in(theta, unround, cells) + ridge * np.eye(self.bowl.rank),
            self.corners,
            unround,
            to_round,
            self.spread,
        )

    @cached_property
    def lowest(self) -> tuple[Minimum, bool]:
        """The minimum, or a guide; and whether it is the minimum."""
        may_fall = self.kind.classifies and not self.penalties
        theta, hessian = minimize(
            self._smooth(0.0, self._summary), self._first_guess, self._separates if may_fall else None
        )
        has_minimum = not (may_fall and self._falls_for_ever(theta, hessian))
        if not has_minimum:
            guiding = self._smooth(_GUIDE_RIDGE * self.kind.steepest, self._summary)
            theta, hessian = minimize(guiding, np.zeros(self.size))
        values, vectors = np.linalg.eigh(hessian)
        # Where few rows are within δ, Huber's loss is flat in some directions. A run's pace is then only a guess.
        values = np.maximum(values, 1e-9 * self.factor * self.kind.steepest)
        root = np.sqrt(values)[:, None] * vectors.T @ self.bowl.to_round
        _, sizes, directions = np.linalg.svd(root, full_matrices=False)
        gauge = self.bowl.gauge
        if self.corners.any():  # lasso picks one of the θ that fit alike
            gauge = np.ascontiguousarray(
                upper(self.units.convert(np.eye(self.size), self.design.standard).T) / self.spread
            )
        exact = self.bowl.exact and not (self.kind.classifies or self.penalties)
        root = np.vstack([root, np.zeros((self.size - len(root), self.size))])
        loss = 0.0 if exact else float(self.loss(theta))
        return Minimum(theta, loss, exact, root, np.maximum(sizes**2, 1e-305), directions, gauge), has_minimum

    def _margins(self, direction: Floats) -> Floats:
        """How far on its own side of the boundary each row is."""
        return np.concatenate([x @ direction * (2 * y - 1) for x, y in _blocks(self._summary, self.size)])

    def _separates(self, theta: Floats) -> bool:
        return all((x @ theta * (2 * y - 1)).min() > 0 for x, y in _blocks(self._summary, self.size))

    def _falls_for_ever(self, theta: Floats, round_hessian: Floats) -> bool:
        """There is a direction that puts no row on the wrong side, though some may lie on the boundary."""
        if self._separates(theta):
            return True
        values, vectors = np.linalg.eigh(round_hessian)
        if not (flat := vectors[:, values < 1e-8]).size:
            return False
        margins = self._margins(self.bowl.unround @ flat @ flat.T @ self.bowl.to_round @ theta)
        return bool(margins.max() > 1 and margins.min() > -1e-6 * margins.max())

    # ── For the loop, and for people ──

    def fused(self, sampled: bool) -> Model:
        rows = self.design.rows if sampled else np.zeros((1, self.size + 1))
        if self.kind.quadratic and not sampled:  # the last row of the factor has no x, and so no pull
            rows = np.ascontiguousarray(self.design.triangle(self.units)[:-1] * math.sqrt(self.size))
        # Those of no strength too, or turning one on would compile the loop again.
        smooth = [each for each in self.all_penalties if each.penalty.steepest]
        rules, strengths = tuple(each.penalty.rule for each in smooth), [each.strengths for each in smooth]
        return Model(
            self.rule, self.factor, rows, self._summary.T, rules, self.factor * np.array(strengths), self.corners
        )

    def formulas(self, method: str) -> Formulas:
        doubled, mean = self.factor == 2, gradient_opening(method, self.factor)
        terms = [each.penalty.formulas[doubled] for each in self.penalties]
        slopes = [each.penalty.slopes[doubled] for each in self.penalties if each.penalty.steepest]
        return Formulas(
            "J = " + " + ".join([self.kind.formula, *terms]),
            "g = " + " + ".join([f"{mean}{self.kind.slope}·x", *slopes]),
        )

    def scores(self, theta: Floats, test: bool = False) -> Scores | None:
        if test and not self.design.test_factor:
            return None
        return self._scores_of(np.asarray(theta, float).tobytes(), test)

    def _scores(self, theta: Floats, test: bool) -> Scores:
        design, loss = self.design, float(self._unpenalized(theta, test))
        if self.kind.classifies:
            counts = np.zeros(4, np.int64)
            with np.errstate(over="ignore", invalid="ignore"):
                for x, y in _blocks(design.test_rows if test else self._summary, self.size):
                    counts += np.bincount(2 * (x @ theta < 0) + (y == 0), minlength=4)
            return Scores(loss, confusion=Confusion(*counts.tolist()))
        factor = design.test_factor if test and design.test_factor else design.factor
        mse, deviation = float(mean_square(design.triangle(self.units, test), theta)), float(factor.deviation[-1])
        return Scores.of_errors(loss, mse, deviation)

    @cached_property
    def notes(self) -> tuple[Message, ...]:
        return causes.notes(self.design, self.bowl, self.settings)

    def valley(self) -> Message | None:
        return causes.valley(self.design, self.bowl, self.settings, float(self.stiffness.max()) / self.kind.steepest)

    def limit_lowered(self, by: float, sampled: bool) -> Message | None:
        if not self.stiffness.any():
            return None
        if sampled:
            curvature, bare = self.steepest_row, self.steepest_row - self.factor * float(self.stiffness.max())
        else:
            size = float(np.linalg.norm(self.design.triangle(self.units)[:, :-1], 2))
            curvature, bare = self.steepest, self.factor * self.kind.steepest * size**2
        if bare * min(by, 2) >= curvature:
            return None
        return Message(
            "Ridge λ = {ridge} makes the loss steeper, and so lowers the rate that is stable.",
            ridge=self.settings.ridge,
        )


def loss_name(design: Design, settings: Settings) -> str:
    return "logistic" if design.dataset.classes else settings.loss


def _blocks(rows: Floats, width: int) -> Iterator[tuple[Floats, Floats]]:
    """x and y, for few enough rows at a time that `width` numbers for each stay in the cache."""
    step = max(_BLOCK_CELLS // width, 64)
    for first in range(0, len(rows), step):
        yield rows[first : first + step, :-1], rows[first : first + step, -1]
