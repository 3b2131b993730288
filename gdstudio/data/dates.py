"""A column of dates as days since the first."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from gdstudio.data.cells import Kind
from gdstudio.data.column import Column, remembered
from gdstudio.descent.dataset import Floats
from gdstudio.message import Cure, Message

if TYPE_CHECKING:
    import polars as pl

DAY_FIRST, MONTH_FIRST = ORDERS = ("day-first", "month-first")
_EPOCH = datetime(1970, 1, 1)
_DAY = 86_400_000_000  # in microseconds


@dataclass(frozen=True, eq=False)
class Days:
    values: Floats  # (rows,), nan where a cell is no date
    origin: datetime  # the earliest date
    order: str  # day-first or month-first, or auto if the column has no date of the kind that needs one
    doubtful_row: int | None  # a date that reads both ways, if the order was a guess

    def wanted(self) -> Message:
        """What a cell must be."""
        if self.order == DAY_FIRST:
            return Message("a date with the day first")
        return Message("a date with the month first") if self.order == MONTH_FIRST else Message("a date")


@remembered
def is_dates(column: Column) -> bool:
    """Most of its filled cells are dates."""
    if not column.is_text:
        return False
    sample = column.sample()
    if 2 * sample.str.contains(r"[0-9]{2}").sum() <= len(sample) or _are_seasons(sample):
        return False
    from gdstudio.data.moments import read_moments

    return 2 * max(moments.count() for moments in read_moments(sample)) > len(sample)


def days_in(column: Column, dates: str) -> Days | None:
    """The column as a feature under this value of the setting, or None if it is not read as dates."""
    return _read_days(column, dates) if dates != "text" and is_dates(column) else None


@lru_cache(maxsize=16)
def _read_days(column: Column, order: str) -> Days:
    from gdstudio.data.moments import read_moments

    cells = column.cells()
    readings = read_moments(cells.kept_texts())
    day_first, month_first = readings[DAY_FIRST], readings[MONTH_FIRST]
    doubtful_row = None
    if order not in ORDERS:
        if day_first.count() != month_first.count():
            order = DAY_FIRST if day_first.count() > month_first.count() else MONTH_FIRST
        elif (differing := day_first.ne_missing(month_first)).any():
            doubtful_row = int(differing.arg_max() or 0)
            order = _likelier(day_first, month_first, cells.text(doubtful_row))
        else:
            order = "auto"
    moments = month_first if order == MONTH_FIRST else day_first
    first = moments.drop_nulls().to_numpy().min() if moments.count() else 0
    values = (moments - first).to_numpy() / _DAY
    values[~cells.are(Kind.WORD)] = np.nan
    values.flags.writeable = False
    return Days(values, _EPOCH + timedelta(microseconds=int(first)), order, doubtful_row)


def days_of(text: str, origin: datetime, order: str) -> float:
    """One typed date as days since `origin`. Pass the variable's `order`, so that it is read as its column is.

    Raises ValueError if it is no date, or if it reads both ways and `order` does not say which.
    """
    from gdstudio.data.moments import read_moments
    from gdstudio.data.texts import strings

    readings = read_moments(strings([text])).row(0, named=True)
    moments = {readings[order]} if order in ORDERS else set(readings.values())
    moments.discard(None)
    if len(moments) != 1:
        raise ValueError(text)
    return (_EPOCH + timedelta(microseconds=moments.pop()) - origin) / timedelta(days=1)


def date_notes(name: str, column: Column, days: Days) -> list[Message]:
    """How the column is read, and the other way where there is one."""
    origin = days.origin.isoformat(" ").removesuffix(" 00:00:00")
    notes = [Message("Column {column} is read as days since {origin}.", column=name, origin=origin)]
    if days.doubtful_row is None:
        return notes
    text = column.text(days.doubtful_row)
    if days.order == DAY_FIRST:
        doubt = Message(
            "Column {column}: '{text}' is read with the day first, but the month could be first.",
            Cure(Message("Read the month first"), {"dates": MONTH_FIRST}),
            column=name,
            text=text,
        )
    else:
        doubt = Message(
            "Column {column}: '{text}' is read with the month first, but the day could be first.",
            Cure(Message("Read the day first"), {"dates": DAY_FIRST}),
            column=name,
            text=text,
        )
    return [doubt, *notes]


def _are_seasons(texts: "pl.Series") -> bool:
    """2010-11 and 2011-12 are no months."""
    texts = texts.unique()
    if len(texts) < 2 or not texts.str.contains(r"^[0-9]{4}[-/][0-9]{2}$").all():
        return False
    return all((int(text[:4]) + 1) % 100 == int(text[5:]) for text in texts)


def _likelier(day_first: "pl.Series", month_first: "pl.Series", example: str) -> str:
    """The order that spaces the dates far more evenly, or else the one that is usual with their separator."""
    by_day, by_month = _unevenness(day_first), _unevenness(month_first)
    if max(by_day, by_month) > 3 * min(by_day, by_month):
        return DAY_FIRST if by_day < by_month else MONTH_FIRST
    return MONTH_FIRST if "/" in example else DAY_FIRST


def _unevenness(moments: "pl.Series") -> float:
    gaps = np.diff(np.unique(moments.drop_nulls().to_numpy() // _DAY))
    return float(gaps.max() / np.median(gaps)) if len(gaps) else 1.0
