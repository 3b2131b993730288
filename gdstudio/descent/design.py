"""The columns of the design matrix: each feature and its powers, and which rows are kept for testing."""

import math
from typing import NamedTuple

import numpy as np

from gdstudio.descent import limits
from gdstudio.descent.dataset import Dataset, Floats, Mask, Variable
from gdstudio.descent.kernel import mix
from gdstudio.descent.message import InputError, number, superscript
from gdstudio.descent.settings import Settings

_HOLDOUT_STREAM = 1 << 32  # above every seed, so that the test rows are unrelated to the rows drawn
_MOST_DIGITS_LOST = 10  # of the sixteen that a float has
_CENTERED_LOSS = math.log10(1 + math.sqrt(2))  # digits that each power costs even about the middle of the range
_SLIGHT_RIDGE = 1e-12


class Term(NamedTuple):
    """One column of the design matrix: (x − center) to a power."""

    variable: Variable
    power: int
    center: float = 0.0

    @property
    def name(self) -> str:
        name = self.variable.name
        if self.center:
            name = f"({name} {'−' if self.center > 0 else '+'} {number(abs(self.center), 15).replace(',', '')})"
        return name + (superscript(self.power) if self.power > 1 else "")

    def of(self, values: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            shifted = values - self.center if self.center else values
            return shifted if self.power == 1 else shifted**self.power


def digits_lost(low: float, high: float) -> float:
    """To each further raw power of values in this range. Far from zero, x, x² and x³ are nearly one line.

    It is the growth of a Chebyshev polynomial's coefficients, the worst that a polynomial on the range can need.
    """
    if low == high:
        return 0.0
    return max(math.acosh(1 + 2 * abs(high + low) / (high - low)) / math.log(10), _CENTERED_LOSS)


def centering_helps(low: float, high: float) -> bool:
    return digits_lost(low, high) > 1.5 * _CENTERED_LOSS


def centers(dataset: Dataset, settings: Settings) -> dict[str, float]:
    """For each feature whose powers are taken about its mean: that mean, rounded so that the equation can state it."""
    if settings.degree == 1 or settings.powers == "raw":
        return {}
    automatic = settings.powers == "auto"
    # Without an intercept, centered powers are another model. Ridge keeps standardized ones precise as they are.
    if automatic and (not settings.intercept or (settings.scale == "standard" and settings.ridge > _SLIGHT_RIDGE)):
        return {}
    found = {}
    for variable in dataset.features:
        if variable.indicator:
            continue
        values = variable.values[dataset.usable]
        low, high = float(values.min()), float(values.max())
        if low == high or max(-low, high) > limits.MAGNITUDE:
            continue
        imprecise = centering_helps(low, high) and digits_lost(low, high) * (settings.degree - 1) > _MOST_DIGITS_LOST
        if imprecise or not automatic:
            found[variable.name] = round(float(values.mean()), 1 - math.floor(math.log10(high - low)))
    return found


def terms_of(dataset: Dataset, settings: Settings) -> tuple[Term, ...]:
    powers = [1 if variable.indicator else settings.degree for variable in dataset.features]
    size = sum(powers) + settings.intercept
    if not size:
        raise InputError("There is nothing to fit: choose a feature, or add the intercept.")
    if size > limits.PARAMETERS:
        raise InputError("This model has {n} parameters; the limit is {limit}.", n=size, limit=limits.PARAMETERS)
    if (cells := size * len(dataset.usable)) > limits.DESIGN_CELLS:
        raise InputError("Rows × parameters is {n}; the limit is {limit}.", n=cells, limit=limits.DESIGN_CELLS)
    about = centers(dataset, settings)
    return tuple(
        Term(variable, power, about.get(variable.name, 0.0))
        for variable, highest in zip(dataset.features, powers, strict=True)
        for power in range(1, highest + 1)
    )


def columns_of(terms: tuple[Term, ...], dataset: Dataset) -> list[Floats]:
    """The design matrix's columns without the ones, and then y."""
    columns = []
    for term in (*terms, Term(dataset.target, 1)):
        column = term.of(term.variable.values)
        extreme = max(np.fmax.reduce(column), -np.fmin.reduce(column))
        if extreme > limits.MAGNITUDE and np.abs(column[dataset.usable]).max() > limits.MAGNITUDE:
            raise InputError(
                "{name} has values beyond ±{limit}, whose squares cannot be computed. Change their unit.",
                name=term.name,
                limit=limits.MAGNITUDE,
            )
        columns.append(column)
    return columns


def held_out(usable: Mask, settings: Settings) -> Mask:
    testing = np.zeros(len(usable), bool)
    if settings.holdout:
        rows = np.flatnonzero(usable)
        if len(rows) < 2:
            raise InputError("A test share needs at least two usable rows.")
        count = min(max(round(settings.holdout * len(rows)), 1), len(rows) - 1)
        lots = mix(np.uint64(_HOLDOUT_STREAM + settings.seed), rows.astype(np.uint64))
        testing[rows[np.argpartition(lots, count)[:count]]] = True
    return testing
