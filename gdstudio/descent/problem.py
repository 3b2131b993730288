"""What is being minimized: the loss as a bowl, its bottom, its curvature, and the units of θ."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Dataset, Floats, Indices, Mask
from gdstudio.descent.design import columns_of, held_out, terms_of
from gdstudio.descent.factor import Factor, blocks, gather, norm, triangle, upper
from gdstudio.descent.message import InputError, Message, subscript
from gdstudio.descent.settings import Settings

EPS = float(np.finfo(float).eps)


class Scores(NamedTuple):
    rmse: float
    r2: float | None  # None where the target is constant


@dataclass(frozen=True, eq=False)
class Units:
    """Coefficients of the features (x − center)/scale. The methods take one θ, or one in each row."""

    intercept: bool
    center: Floats
    scale: Floats

    def to_data(self, theta: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            slopes = theta[..., self.intercept :] / self.scale
            return self._join(theta, slopes, -(slopes * self.center).sum(axis=-1))

    def from_data(self, theta: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            slopes = theta[..., self.intercept :]
            return self._join(theta, slopes * self.scale, (slopes * self.center).sum(axis=-1))

    def convert(self, theta: Floats, units: "Units") -> Floats:
        return theta if units is self else units.from_data(self.to_data(theta))

    def _join(self, theta: Floats, slopes: Floats, shift: Floats) -> Floats:
        return np.concatenate([theta[..., :1] + shift[..., None], slopes], axis=-1) if self.intercept else slopes


class Problem:
    """θ is in the solver's units throughout; `units.to_data` gives the data's. `like` only saves work."""

    def __init__(self, dataset: Dataset, settings: Settings, like: "Problem | None" = None) -> None:
        self.dataset, self.settings, self.intercept = dataset, settings, settings.intercept
        self.standardized = settings.scale == "standard"
        self.weight = 2.0 if settings.loss == "mse" else 1.0
        self.terms = terms_of(dataset, settings)
        self.size = len(self.terms) + self.intercept
        self.testing = held_out(dataset.usable, settings)
        self.training: Mask = dataset.usable & ~self.testing
        self.columns = columns_of(self.terms, dataset)
        factor = Factor(self.columns, self.training, like.factor if like else None)
        self.factor: Factor = factor
        self.count = factor.count

        mean, deviation = factor.mean[:-1], factor.deviation[:-1]
        scale = deviation if self.intercept else np.hypot(mean, deviation)
        self.standard = Units(self.intercept, mean * self.intercept, np.where(scale > 0, scale, 1))
        self.raw = Units(self.intercept, np.zeros(len(mean)), np.ones(len(mean)))
        self.units = self.standard if self.standardized else self.raw
        self.spread = float(factor.deviation[-1] or abs(factor.mean[-1]) or 1)

        self.ridge = np.full(self.size, settings.ridge)
        self.ridge[: self.intercept] = 0
        self.design = self._design(factor, self.units)
        self.bowl = self._with_ridge(self.design, np.sqrt(self.ridge))
        self.test_factor: Factor | None = (
            Factor(self.columns, self.testing, like.test_factor if like else None) if self.testing.any() else None
        )
        self._test_design = self._design(self.test_factor, self.units) if self.test_factor else None
        with np.errstate(all="ignore"):
            self._solve()
            self._measure_curvature()

    def _design(self, factor: Factor, units: Units) -> Floats:
        return factor.design(self.intercept, units.center, units.scale)

    @staticmethod
    def _with_ridge(design: Floats, roots: Floats) -> Floats:
        return triangle(np.vstack([design, np.diag(np.append(roots, 0))])) if roots.any() else design

    def _solve(self) -> None:
        """Rank and optimum are found on standardized columns, so that large raw values never look collinear."""
        n, unit = self.size, np.eye(self.size)
        to_solver, to_standard = self.standard.convert(unit, self.units), self.units.convert(unit, self.standard)
        bowl = self._with_ridge(self._design(self.factor, self.standard), np.sqrt(self.ridge) * np.diag(to_solver))
        _check_range(bowl, 1 / np.square(self.spread))
        lengths = norm(bowl[:n, :n], axis=0)
        lengths[lengths == 0] = 1
        left, sizes, right = np.linalg.svd(bowl[:n, :n] / lengths)
        # Rounding in the cells themselves counts for more in a column that is far from zero.
        offsets = np.append(np.zeros(int(self.intercept)), self.standard.center / self.standard.scale)
        solid = sizes > 1e-12 * sizes[0] + np.minimum(4 * EPS * norm(right * offsets), 1e-6)
        self.rank = int(solid.sum())
        if not self.rank:
            raise InputError("Every feature is zero in every row, so there is nothing to fit. Add the intercept.")
        self.standard_ratio = float(sizes[0] / sizes[self.rank - 1])  # the valley's length over its width, at best
        self.flattest_direction: Floats = right[self.rank - 1]  # among the standardized θ
        if self.rank == n:
            best = np.asarray(np.linalg.solve(bowl[:n, :n], bowl[:n, n]), float)
        else:
            best = (left[:, solid].T @ bowl[:n, n] / sizes[solid]) @ right[solid] / lengths
        self._bottom = self.standard.convert(best, self.units)

        flat = np.where(np.abs(right[~solid]) > 1e-9, right[~solid], 0) / lengths
        trading = np.count_nonzero(flat, axis=0)[self.intercept :]
        self.tied = [term for term, trades in zip(self.terms, trading, strict=True) if trades]
        self._flat = np.linalg.qr((flat @ to_solver).T)[0]
        steep = np.linalg.qr(flat.T, mode="complete")[0][:, n - self.rank :]
        self.gauge = np.ascontiguousarray(upper((to_standard @ steep).T) / self.spread)

        residual = float(norm(np.append(left[:, ~solid].T @ bowl[:n, n], bowl[n, n])))
        self.exact = bool(residual <= 32 * EPS * norm(np.append(best, best * offsets)))
        self.best_loss = 0.0 if self.exact else self.weight / 2 * residual**2

    def _measure_curvature(self) -> None:
        a = self.bowl[:-1, :-1]
        _, sizes, directions = np.linalg.svd(a)
        if self.rank == self.size and np.isfinite(inverse := np.linalg.inv(a)).all():
            sizes[-1] = 1 / np.linalg.norm(inverse, 2)  # an SVD gets only the large values to full precision
        self.curvatures: Floats = np.maximum(self.weight * sizes[: self.rank] ** 2, 1e-305)  # descending
        self.directions: Floats = directions[: self.rank]
        steepest = self.weight * sizes[0] ** 2
        _check_range(steepest, 1e3 / steepest, self.units.to_data(self._bottom), self.gauge)

    def optimum(self, start: Floats) -> Floats:
        """The exact answer; of several, the one nearest `start`."""
        return self._bottom + self._flat @ (self._flat.T @ (start - self._bottom))

    def gap(self, theta: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return norm((theta - self._bottom) @ self.gauge.T)

    def loss(self, theta: Floats) -> Floats:
        return self.weight / 2 * _mean_square(self.bowl, theta)

    def gradient(self, theta: Floats) -> Floats:
        slopes = self.bowl[:, :-1]
        with np.errstate(over="ignore", invalid="ignore"):
            return self.weight * (slopes @ theta - self.bowl[:, -1]) @ slopes

    def computable(self, theta: Floats) -> bool:
        return bool(np.isfinite(self.loss(theta)) and np.isfinite(self.units.to_data(theta)).all())

    def excess(self, theta: Floats) -> Floats:
        """The loss less the best loss, without the cancellation of that subtraction."""
        with np.errstate(over="ignore", invalid="ignore"):
            return self.weight / 2 * np.square((theta - self._bottom) @ self.bowl[:-1, :-1].T).sum(axis=-1)

    def mse(self, theta: Floats) -> Floats:
        return _mean_square(self.design, theta)

    def test_loss(self, theta: Floats) -> Floats | None:
        return None if self._test_design is None else self.weight / 2 * _mean_square(self._test_design, theta)

    def scores(self, theta: Floats, test: bool = False) -> Scores | None:
        """On the training rows, or on the test rows if there are any."""
        factor, design = (self.test_factor, self._test_design) if test else (self.factor, self.design)
        if factor is None or design is None:
            return None
        mse, deviation = float(_mean_square(design, theta)), float(factor.deviation[-1])
        return Scores(math.sqrt(mse), 1 - mse / deviation / deviation if deviation else None)

    def r2(self, theta: Floats) -> float | None:
        scores = self.scores(theta)
        return scores.r2 if scores else None

    def predict(self, theta: Floats, rows: Indices | slice = slice(None)) -> Floats:
        """h(x) for rows of the table."""
        coefficients = self.units.to_data(theta)
        total = np.full(len(self.columns[-1][rows]), coefficients[0] if self.intercept else 0.0)
        with np.errstate(over="ignore", invalid="ignore"):
            for slope, column in zip(coefficients[self.intercept :], self.columns, strict=False):
                total += slope * column[rows]
        return total

    def evaluate(self, theta: Floats, values: dict[str, Floats | float]) -> Floats:
        """h(x) at the given values of features, by name. Any other feature is held at its mean."""
        coefficients = self.units.to_data(theta)
        total = np.asarray(coefficients[0] if self.intercept else 0.0)
        with np.errstate(over="ignore", invalid="ignore"):
            for slope, term, mean in zip(coefficients[self.intercept :], self.terms, self.factor.mean, strict=False):
                given = values.get(term.variable.name)
                total = total + slope * (mean if given is None else term.of(np.asarray(given, float)))
        return total

    def solver_rows(self, rows: Indices) -> Floats:
        """(rows, n + 1): x as the solver sees it, and then y."""
        return self._scaled(np.array([column[rows] for column in self.columns]))

    def _scaled(self, cells: Floats) -> Floats:
        if self.standardized:
            cells[:-1] -= self.units.center[:, None]
            cells[:-1] /= self.units.scale[:, None]
        return np.vstack([np.ones((int(self.intercept), cells.shape[1])), cells]).T

    @cached_property
    def rows(self) -> Floats:
        """Every training row, laid out for the sampled methods."""
        rows, first = np.empty((self.count, self.size + 1)), 0
        for block in blocks(len(self.training), len(self.columns)):
            part = self._scaled(gather(self.columns, self.training, block))
            rows[first : first + len(part)] = part
            first += len(part)
        return rows

    @cached_property
    def row_numbers(self) -> Indices:
        """The table row of each training row."""
        return np.flatnonzero(self.training)

    @cached_property
    def row_curvature(self) -> float:
        """The largest curvature of any single row's loss."""
        x = self.rows[:, :-1]
        return self.weight * float(np.einsum("ij,ij->i", x, x).max() + self.ridge.max())

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What each θ multiplies; the intercept's name is empty."""
        return ("",) * self.intercept + tuple(term.name for term in self.terms)

    @cached_property
    def symbols(self) -> tuple[str, ...]:
        return tuple("θ" + subscript(j + (not self.intercept)) for j in range(self.size))

    @cached_property
    def notes(self) -> tuple[Message, ...]:
        from gdstudio.descent.causes import notes

        return notes(self)


def _check_range(*numbers: Floats | float) -> None:
    if not all(np.isfinite(part).all() for part in numbers):
        raise InputError("The numbers are too large or too small to compute with. Change their unit.")


def _mean_square(design: Floats, theta: Floats) -> Floats:
    with np.errstate(over="ignore", invalid="ignore"):
        return np.square(theta @ design[:, :-1].T - design[:, -1]).sum(axis=-1)
