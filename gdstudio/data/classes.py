"""A target of two classes, coded as 0 and 1."""

from functools import lru_cache

import numpy as np

from gdstudio.data.cells import Kind
from gdstudio.data.column import Column, remembered
from gdstudio.data.table import Table
from gdstudio.descent.dataset import Floats, Mask
from gdstudio.descent.settings import Settings
from gdstudio.descent.value_types import number_text
from gdstudio.message import Cure, InputError, Message, shortened

_LISTED = 5
_FIRST_ROWS = 200  # in which nearly any measured column shows a third value


def classifies(table: Table, settings: Settings) -> bool:
    """Whether resolved settings ask for logistic regression."""
    return has_words(table, settings) if settings.model == "auto" else settings.model == "logistic"


def has_words(table: Table, settings: Settings) -> bool:
    """The target of resolved settings is one to which no line can be fitted."""
    return settings.target in table.names and table.columns[table.names.index(settings.target or "")].is_text


@remembered
def is_two_valued(column: Column) -> bool:
    first = column.cells(range(min(len(column), _FIRST_ROWS)))
    if not column.is_text and len(np.unique(first.values[first.are(Kind.NUMBER)])) > 2:
        return False
    names, codes = _coded(column)
    return len(names) == 2 and bool(np.isfinite(codes).any())


def has_two_classes(table: Table, settings: Settings) -> bool:
    """Logistic regression could apply to the target of resolved settings."""
    return settings.target in table.names and is_two_valued(table.columns[table.names.index(settings.target or "")])


def class_names(column: Column) -> tuple[str, str] | None:
    """What a new row of class 0 or 1 would hold. A column that is only begun is taken to be of 0 and 1."""
    names = _coded(column)[0]
    if len(names) == 2:
        return names[0], names[1]
    return ("0", "1") if set(names) <= {"0", "1"} else None


@lru_cache(maxsize=4)
def _coded(column: Column) -> tuple[list[str], Floats]:
    """Its values in sorted order, and each row's place among them, or nan. Words that differ only in case are one."""
    if not column.is_text:
        numbers = column.numbers()
        values = np.unique(numbers[~np.isnan(numbers)])
        names = list(map(number_text, values[: _LISTED + 1].tolist())) + [""] * (len(values) - _LISTED - 1)
        return names, np.where(np.isnan(numbers), np.nan, values.searchsorted(numbers))
    texts, filled = column.cells().all_texts().str.strip_chars().fill_null(""), column.filled()
    ranks = texts.filter(filled).str.to_lowercase().rank("dense").to_numpy() - 1
    codes = np.full(len(column), np.nan)
    codes[filled] = ranks
    return texts.filter(filled).gather(np.unique(ranks, return_index=True)[1]).to_list(), codes


def class_codes(name: str, column: Column, usable: Mask) -> tuple[Floats, tuple[str, str]]:
    """Each row's 0 or 1, and what those stand for. The later in sorted order is 1."""
    names, codes = _coded(column)
    present = np.flatnonzero(np.bincount(codes[usable].astype(np.int64)))
    if len(present) == 1 and len(names) == 2:
        present = np.arange(2)
    if len(present) == 1:
        raise InputError(
            "Logistic regression needs a target with two values, but {name} is {value} in every row.",
            name=name,
            value=names[present[0]] or number_text(column.numbers()[np.argmax(usable)]),
        )
    if len(present) != 2:
        listed = shortened([names[k] for k in present[: _LISTED + 1].tolist()], _LISTED)
        raise InputError(
            "Logistic regression needs a target with two values, but {name} has {count}: {values}.",
            name=name,
            count=len(present),
            values=tuple(filter(None, listed)),
        )
    first, second = present.tolist()
    spelled = [names[k] or number_text(column.numbers()[np.argmax(codes == k)]) for k in (first, second)]
    return np.where(codes == first, 0.0, np.where(codes == second, 1.0, np.nan)), (spelled[0], spelled[1])


def logistic_offer(name: str, column: Column, settings: Settings) -> list[Message]:
    if settings.model != "auto" or not is_two_valued(column) or column.counts[Kind.NUMBER] < 4:
        return []
    cure = Cure(Message("Use logistic regression"), {"model": "logistic"})
    return [Message("{name} has only two values, so logistic regression may suit it better.", cure, name=name)]
