"""Made-up data with a known answer."""

from collections.abc import Sequence

import numpy as np

from gdstudio.data.table import Table, check_size
from gdstudio.descent import limits
from gdstudio.message import InputError


def generate(
    rows: int, coefficients: Sequence[float], low: float, high: float, noise: float, seed: int, classes: bool = False
) -> Table:
    """y = c₀ + c₁x₁ + … plus normal noise of that deviation, with each x uniform from low to high.

    For `classes`, y is 1 where that is above zero, and the noise is logistic: P(y = 1) = σ((c₀ + c₁x₁ + …) / noise).
    """
    count = len(coefficients) - 1
    if not 1 <= count < limits.PARAMETERS:
        raise InputError("Give the intercept and 1 to {most} slopes, such as 3, 2.", most=limits.PARAMETERS - 1)
    if not low < high:
        raise InputError("The range of x must go from a lower number to a higher one.")
    if rows < 1 or noise < 0 or seed < 0:
        raise InputError("There must be at least one row, and the noise and the seed cannot be negative.")
    reach = max(abs(low), abs(high))
    if not reach + abs(coefficients[0]) + reach * sum(map(abs, coefficients[1:])) + 10 * noise <= limits.MAGNITUDE:
        raise InputError("The numbers are too large or too small to compute with. Change their unit.")
    check_size(rows, count + 1)
    random = np.random.default_rng(seed)
    x = random.uniform(low, high, (count, rows))
    y = coefficients[0] + np.asarray(coefficients[1:]) @ x
    y += random.logistic(0, noise, rows) if classes else random.normal(0, noise, rows)
    if classes:
        y = (y > 0).astype(float)
        if y.min() == y.max():
            raise InputError(
                "Every row would be of class {name:d}. Change c₀, so that the boundary crosses the range of x.",
                name=int(y[0]),
            )
    names = ["x"] if count == 1 else [f"x{j + 1}" for j in range(count)]
    return Table.from_columns({**dict(zip(names, x, strict=True)), "y": y})
