"""The table as a model sees it: its terms, their scaling, and which rows are for training and which for testing."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Literal

import numpy as np

from gdstudio.descent.dataset import Dataset, Floats, Indices, Mask
from gdstudio.descent.draws import mix
from gdstudio.descent.factor import Factor, blocks, gather
from gdstudio.descent.settings import Settings
from gdstudio.descent.terms import Power, columns_of, terms_of
from gdstudio.message import InputError, noop, subscript

_HOLDOUT_STREAM = 1 << 32  # above every seed, so that the test rows are unrelated to the rows drawn
ON_DATA = {
    "standard": noop("on standardized data"),
    "none": noop("on raw data"),
    "sample": noop("on data scaled with m − 1"),
    "min-max": noop("on min–max scaled data"),
}


@dataclass(frozen=True, eq=False)
class Units:
    """Coefficients of the features (x − center)/scale. The methods take one θ, or one in each row."""

    intercept: bool
    center: Floats
    scale: Floats

    @property
    def slopes(self) -> slice:
        """Where in a θ the coefficients of the features are: all but the intercept."""
        return slice(1 if self.intercept else 0, None)

    def to_data(self, theta: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            slopes = theta[..., self.slopes] / self.scale
            return self._join(theta, slopes, -(slopes * self.center).sum(axis=-1))

    def from_data(self, theta: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            slopes = theta[..., self.slopes]
            return self._join(theta, slopes * self.scale, (slopes * self.center).sum(axis=-1))

    def convert(self, theta: Floats, units: "Units") -> Floats:
        return theta if units is self else units.from_data(self.to_data(theta))

    def _join(self, theta: Floats, slopes: Floats, shift: Floats) -> Floats:
        return np.concatenate([theta[..., :1] + shift[..., None], slopes], axis=-1) if self.intercept else slopes


class Design:
    """A θ is in the solver's units, `units`. `like` only saves work."""

    def __init__(self, dataset: Dataset, settings: Settings, like: "Design | None" = None) -> None:
        self.dataset, self.intercept = dataset, settings.intercept
        self.scaling = settings.scale
        self.scaled, self.standardized = self.scaling != "none", self.scaling in ("standard", "sample")
        self.terms = terms_of(dataset, settings)
        names = tuple(term.name for term in self.terms)
        self.names = ("", *names) if self.intercept else names
        self.size = len(self.names)
        self.subscripts = range(0 if self.intercept else 1, len(self.terms) + 1)  # θ₀ is always the intercept
        self.symbols = tuple("θ" + subscript(j) for j in self.subscripts)
        self.testing = _held_out(dataset.usable, settings)
        self.training: Mask = dataset.usable & ~self.testing
        self.columns = columns_of(self.terms, dataset)
        factor = Factor(self.columns, self.training, like.factor if like else None)
        self.factor: Factor = factor
        self.test_factor: Factor | None = (
            Factor(self.columns, self.testing, like.test_factor if like else None) if self.testing.any() else None
        )
        self.count = factor.count

        mean, deviation = factor.mean[:-1], factor.deviation[:-1]
        self.raw = Units(self.intercept, np.zeros(len(mean)), np.ones(len(mean)))
        center, scale = (mean, deviation) if self.intercept else (self.raw.center, np.hypot(mean, deviation))
        self.standard = Units(self.intercept, center, np.where(scale > 0, scale, 1))
        self.units = self._solver_units(scale)
        self.spread = float(factor.deviation[-1] or abs(factor.mean[-1]) or 1)  # of the target
        self._triangles: dict[tuple[Units, bool], Floats] = {}

    def _solver_units(self, deviation: Floats) -> Units:
        """Without an intercept nothing is subtracted, since that would make another model."""
        low, high = self.factor.low[:-1], self.factor.high[:-1]
        if self.scaling == "sample":
            center, scale = self.standard.center, deviation * np.sqrt(self.count / max(self.count - 1, 1))
        elif self.scaling == "min-max":
            center, scale = (low, high - low) if self.intercept else (self.raw.center, np.maximum(-low, high))
        else:
            return self.standard if self.scaled else self.raw
        return Units(self.intercept, center, np.where(scale > 0, scale, 1))

    def triangle(self, units: Units, test: bool = False) -> Floats:
        """[A z], such that the mean squared error on the training or the test rows is ‖Aθ − z‖²."""
        if (units, test) not in self._triangles:
            factor = self.test_factor if test and self.test_factor else self.factor
            self._triangles[units, test] = factor.design(self.intercept, units.center, units.scale)
        return self._triangles[units, test]

    def score(self, theta: Floats, rows: Indices | slice = slice(None)) -> Floats:
        """θ·x for rows of the table."""
        coefficients = self.units.to_data(theta)
        total = np.full(len(self.columns[-1][rows]), coefficients[0] if self.intercept else 0.0)
        with np.errstate(over="ignore", invalid="ignore"):
            for slope, column in zip(coefficients[self.units.slopes], self.columns, strict=False):
                total += slope * column[rows]
        return total

    def score_at(self, theta: Floats, values: Mapping[str, Floats | float]) -> Floats:
        """θ·x at the given values of features, by name. Any other feature, and each of its powers, is at its mean."""
        coefficients = self.units.to_data(theta)
        total = np.asarray(coefficients[0] if self.intercept else 0.0)

        def part(power: Power) -> Floats | float:
            given = values.get(power.variable.name)
            return self._means[power.name] if given is None else power.of(np.asarray(given, float))

        with np.errstate(over="ignore", invalid="ignore"):
            for slope, term in zip(coefficients[self.units.slopes], self.terms, strict=True):
                known = any(variable.name in values for variable in term.variables)
                x = reduce(np.multiply, map(part, term.powers)) if known else self._means[term.name]
                total = total + slope * x
        return total

    @cached_property
    def _means(self) -> dict[str, float]:
        return dict(zip((term.name for term in self.terms), self.factor.mean.tolist(), strict=False))

    def span(self, feature: str | None = None) -> tuple[float, float]:
        """The least and greatest value of a feature, or of the target, in the rows that are used."""
        column, center = -1, 0.0
        if feature is not None:
            column = next(j for j, term in enumerate(self.terms) if term.powers[0].variable.name == feature)
            center = self.terms[column].powers[0].center
        factors = list(filter(None, (self.factor, self.test_factor)))
        low, high = min(each.low[column] for each in factors), max(each.high[column] for each in factors)
        return float(low) + center, float(high) + center

    def solver_rows(self, rows: Indices) -> Floats:
        """(rows, n + 1): x as the solver sees it, and then y."""
        return self._scaled(np.array([column[rows] for column in self.columns]))

    def _scaled(self, cells: Floats) -> Floats:
        if self.scaled:
            cells[:-1] -= self.units.center[:, None]
            cells[:-1] /= self.units.scale[:, None]
        return np.vstack([np.ones((int(self.intercept), cells.shape[1])), cells]).T

    @cached_property
    def rows(self) -> Floats:
        """Every training row, laid out for steps that draw a few."""
        return self._laid_out(self.training, "C")

    @cached_property
    def by_column(self) -> Floats:
        """The same as `rows`, but with each column together in memory, for passes over them all."""
        return self._laid_out(self.training, "F")

    @cached_property
    def test_rows(self) -> Floats:
        return self._laid_out(self.testing, "F")

    def _laid_out(self, used: Mask, order: Literal["C", "F"]) -> Floats:
        rows, first = np.empty((np.count_nonzero(used), self.size + 1), order=order), 0
        for block in blocks(len(used), len(self.columns)):
            part = self._scaled(gather(self.columns, used, block))
            rows[first : first + len(part)] = part
            first += len(part)
        return rows

    @cached_property
    def row_numbers(self) -> Indices:
        """The table row of each training row."""
        return np.flatnonzero(self.training)


def _held_out(usable: Mask, settings: Settings) -> Mask:
    testing = np.zeros(len(usable), bool)
    if settings.holdout:
        rows = np.flatnonzero(usable)
        if len(rows) < 2:
            raise InputError("A test share needs at least two usable rows.")
        count = min(max(round(settings.holdout * len(rows)), 1), len(rows) - 1)
        draws = mix(np.uint64(_HOLDOUT_STREAM + settings.seed), rows.astype(np.uint64))
        testing[rows[np.argpartition(draws, count)[:count]]] = True
    return testing
