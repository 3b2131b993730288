"""The numbers that a fit is given."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gdstudio.message import Message

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Mask = NDArray[np.bool_]


class Variable(NamedTuple):
    name: str
    values: Floats  # (table rows,), anything in a row that is not usable
    source: str  # the table column that it comes from
    indicator: bool = False  # 0 or 1 for one level of a text column
    origin: datetime | None = None  # for a column of dates, the first one: the values are days since it
    order: str = "auto"  # for a column of dates, how it reads 01/02/2024: give this to `days_of`
    levels: tuple[str, ...] = ()  # for an indicator, every text of its column that the fit has seen


@dataclass(frozen=True, eq=False)
class Dataset:
    """Every array has one entry per table row, so an index means the same here and in the editor."""

    target: Variable
    features: tuple[Variable, ...]
    usable: Mask  # the row is not left out, and every cell in use is usable
    skipped: int = 0  # rows that are neither usable, wholly empty nor left out
    notes: tuple[Message, ...] = ()
    classes: tuple[str, str] | None = None  # for logistic regression, what the target's 0 and 1 stand for
    columns: tuple[str, ...] = ()  # all the table's names, against which a formula is read


NO_DATA = Dataset(Variable("J", np.zeros(1), "J"), (), np.ones(1, bool))  # a landscape is one row with no features
