"""The columns of the design matrix: each feature, its powers and its products with others."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import islice
from typing import NamedTuple

import numpy as np

from gdstudio.descent import limits
from gdstudio.descent.dataset import Dataset, Floats, Variable
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError, number, superscript

_MOST_DIGITS_LOST = 10  # of the sixteen that a float has
_CENTERED_LOSS = math.log10(1 + math.sqrt(2))  # digits that each power costs even about the middle of the range
_SLIGHT_RIDGE = 1e-12


class Power(NamedTuple):
    """(x − center) to a power."""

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


class Term(NamedTuple):
    """One column of the design matrix: a product of powers of different features."""

    powers: tuple[Power, ...]

    @property
    def name(self) -> str:
        return "·".join(power.name for power in self.powers)

    @property
    def degree(self) -> int:
        return sum(power.power for power in self.powers)

    @property
    def variables(self) -> list[Variable]:
        return [power.variable for power in self.powers]

    def column(self) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return reduce(np.multiply, (power.of(power.variable.values) for power in self.powers))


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
    if automatic and (not settings.intercept or (settings.scale != "none" and settings.ridge > _SLIGHT_RIDGE)):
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
    """Each feature with its powers or, with interactions, every product in order of its degree."""
    highest = [1 if variable.indicator else settings.degree for variable in dataset.features]
    size = sum(highest) + settings.intercept
    if not size:
        raise InputError("There is nothing to fit: choose a feature, or add the intercept.")
    if size > limits.PARAMETERS:
        raise InputError("This model has {n} parameters; the limit is {limit}.", n=size, limit=limits.PARAMETERS)
    products = [(j,) * power for j, most in enumerate(highest) for power in range(1, most + 1)]
    if settings.interactions:
        products = list(islice(_products(dataset.features, settings.degree), limits.PARAMETERS + 1))
        if (size := len(products) + settings.intercept) > limits.PARAMETERS:
            raise InputError(
                "With interactions this model is past the limit of {limit} parameters.", limit=limits.PARAMETERS
            )
    if (cells := size * len(dataset.usable)) > limits.DESIGN_CELLS:
        raise InputError("Rows × parameters is {n}; the limit is {limit}.", n=cells, limit=limits.DESIGN_CELLS)
    about = centers(dataset, settings)
    powers = [partial(Power, variable, center=about.get(variable.name, 0.0)) for variable in dataset.features]
    return tuple(Term(tuple(powers[j](power) for j, power in Counter(product).items())) for product in products)


def _products(features: Sequence[Variable], degree: int) -> Iterator[tuple[int, ...]]:
    """Each as the places of its features. Two indicators of one column, or one twice, would add nothing."""
    products: list[tuple[int, ...]] = [()]
    for _ in range(degree):
        shorter, products = products, []
        for product in shorter:
            used = {features[j].source for j in product if features[j].indicator}
            for j in range(max(product, default=0), len(features)):
                if features[j].source not in used:
                    products.append((*product, j))
                    yield products[-1]


def columns_of(terms: tuple[Term, ...], dataset: Dataset) -> list[Floats]:
    """The design matrix's columns without the ones, and then y."""
    columns = []
    for term in (*terms, Term((Power(dataset.target, 1),))):
        column = term.column()
        extreme = max(np.fmax.reduce(column), -np.fmin.reduce(column))
        if extreme > limits.MAGNITUDE and np.abs(column[dataset.usable]).max() > limits.MAGNITUDE:
            raise InputError(
                "{name} has values beyond ±{limit}, whose squares cannot be computed. Change their unit.",
                name=term.name,
                limit=limits.MAGNITUDE,
            )
        columns.append(column)
    return columns
