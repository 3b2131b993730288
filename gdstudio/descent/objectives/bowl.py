"""The squared error of a design, from its QR factor: its rank, its bottom and its curvatures.

It is the whole of least squares. For any other loss it gives the rank, and a bound on the curvature.
"""

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.design import Design
from gdstudio.descent.factor import EPS, norm, triangle, upper
from gdstudio.message import InputError


class Bowl:
    """Mean squared error + Σ ridge·θ² = ‖Aθ − z‖², where `triangle` is [A z]. The gauge is in units of `spread`."""

    def __init__(self, design: Design, ridge: Floats, spread: float) -> None:
        self.triangle = _with_ridge(design.triangle(design.units), np.sqrt(ridge))
        with np.errstate(all="ignore"):
            self._solve(design, ridge, spread)
            self._measure(design)

    def _solve(self, design: Design, ridge: Floats, spread: float) -> None:
        """Rank and bottom are found on standardized columns, so that large raw values never look collinear."""
        n, standard, units = design.size, design.standard, design.units
        to_solver, to_standard = standard.convert(np.eye(n), units), units.convert(np.eye(n), standard)
        bowl = _with_ridge(design.triangle(standard), np.sqrt(ridge) * np.diag(to_solver))
        _check_range(bowl, 1 / np.square(spread))
        lengths = norm(bowl[:n, :n], axis=0)
        lengths[lengths == 0] = 1
        left, sizes, right = np.linalg.svd(bowl[:n, :n] / lengths)
        # Rounding in the cells themselves counts for more in a column that is far from zero.
        offsets = np.append(np.zeros(int(design.intercept)), standard.center / standard.scale)
        solid = sizes > 1e-12 * sizes[0] + np.minimum(4 * EPS * norm(right * offsets), 1e-6)
        self.rank = int(solid.sum())
        if not self.rank:
            raise InputError("Every feature is zero in every row, so there is nothing to fit. Add the intercept.")
        self.standard_ratio = float(sizes[0] / sizes[self.rank - 1])  # the valley's length over its width, at best
        self.flattest_direction: Floats = right[self.rank - 1]  # among the standardized θ
        # With θ = unround·u, the bowl is round in u; and u = to_round·θ.
        self.unround: Floats = ((right[solid] / lengths / sizes[solid, None]) @ to_solver).T
        self.to_round: Floats = (sizes[solid, None] * right[solid] * lengths) @ to_standard.T
        if self.rank == n:
            best = np.asarray(np.linalg.solve(bowl[:n, :n], bowl[:n, n]), float)
        else:
            best = (left[:, solid].T @ bowl[:n, n] / sizes[solid]) @ right[solid] / lengths
        self.bottom = standard.convert(best, units)

        flat = np.where(np.abs(right[~solid]) > 1e-9, right[~solid], 0) / lengths
        trading = np.count_nonzero(flat, axis=0)[design.units.slopes]
        self.tied = [term for term, trades in zip(design.terms, trading, strict=True) if trades]
        self._flat = np.linalg.qr((flat @ to_solver).T)[0]
        steep = np.linalg.qr(flat.T, mode="complete")[0][:, n - self.rank :]
        self.gauge = np.ascontiguousarray(upper((to_standard @ steep).T) / spread)

        self.residual = float(norm(np.append(left[:, ~solid].T @ bowl[:n, n], bowl[n, n])))
        self.exact = bool(self.residual <= 32 * EPS * norm(np.append(best, best * offsets)))

    def _measure(self, design: Design) -> None:
        a = self.triangle[:-1, :-1]
        _, sizes, directions = np.linalg.svd(a)
        if self.rank == design.size and np.isfinite(inverse := np.linalg.inv(a)).all():
            sizes[-1] = 1 / np.linalg.norm(inverse, 2)  # an SVD gets only the large values to full precision
        self.curvatures: Floats = np.maximum(sizes[: self.rank] ** 2, 1e-305)  # descending
        self.directions: Floats = directions[: self.rank]
        steepest = sizes[0] ** 2
        _check_range(2 * steepest, 1e3 / steepest, design.units.to_data(self.bottom), self.gauge)

    def nearest(self, theta: Floats, start: Floats) -> Floats:
        """Of all the θ that make the same predictions as this one, the one nearest `start`."""
        return theta + self._flat @ (self._flat.T @ (start - theta))


def mean_square(triangle: Floats, theta: Floats) -> Floats:
    with np.errstate(over="ignore", invalid="ignore"):
        return np.square(theta @ triangle[:, :-1].T - triangle[:, -1]).sum(axis=-1)


def _with_ridge(design: Floats, roots: Floats) -> Floats:
    return triangle(np.vstack([design, np.diag(np.append(roots, 0))])) if roots.any() else design


def _check_range(*numbers: Floats | float) -> None:
    if not all(np.isfinite(part).all() for part in numbers):
        raise InputError("The numbers are too large or too small to compute with. Change their unit.")
