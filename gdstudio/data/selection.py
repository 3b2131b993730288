"""Which columns and rows of a table a fit is given."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

import numpy as np

from gdstudio.data.cells import Kind
from gdstudio.data.classes import class_codes, classifies, logistic_offer
from gdstudio.data.column import Column
from gdstudio.data.dates import date_notes, days_in, is_dates
from gdstudio.data.defaults import default_features, default_target
from gdstudio.data.faults import cell_fault, row_fault
from gdstudio.data.scene import poses_landscape
from gdstudio.data.table import Table
from gdstudio.data.unused import unused_notes
from gdstudio.descent import limits
from gdstudio.descent.dataset import NO_DATA, Dataset, Indices, Mask, Variable
from gdstudio.descent.settings import Settings
from gdstudio.formula.formula import formula_of
from gdstudio.formula.parsing import FormulaError
from gdstudio.message import InputError, Message, shortened

_NAMED_ROWS = 5
_LISTED_COLUMNS = 40


def resolve(table: Table, settings: Settings) -> Settings:
    """With the target and features as the table names them. Defaults stay None while no column is numeric."""
    if settings.formula is not None:
        return _for_formula(table, settings)
    features = None if settings.features is None else [_find(table, name) for name in settings.features]
    target = (
        default_target(table, features or (), settings) if settings.target is None else _find(table, settings.target)
    )
    if features is None and target is not None:
        features = default_features(table, target, settings)
    return settings.replace(
        target=None if target is None else table.names[target],
        features=None if features is None else [table.names[c] for c in dict.fromkeys(features) if c != target],
    )


def _for_formula(table: Table, settings: Settings) -> Settings:
    """The features are the columns that it names. A mistake in it is left for `select` to report."""
    if not table.names:
        return settings.replace(target=None, features=None)
    try:
        formula = formula_of(settings.formula or "", table.names)
        features, subject = formula.features, formula.subject
    except FormulaError:
        features, subject = (), ""
    named = subject if subject in table.names else settings.target
    target = _find(table, named) if named else default_target(table, [*map(table.names.index, features)], settings)
    return settings.replace(target=None if target is None else table.names[target], features=features)


def _check_curve(table: Table, settings: Settings) -> None:
    formula = formula_of(settings.formula or "", table.names)
    if not formula.features:
        raise InputError("The formula names no column. The columns are: {known}.", known=table.names[:_LISTED_COLUMNS])
    if settings.target in formula.features:
        raise InputError("The formula names {column}, which it is to predict.", column=settings.target)
    for name in (settings.target, *formula.features):
        column = table.columns[_find(table, name or "")]
        if column.is_text and (name == settings.target or not days_in(column, settings.dates)):
            raise InputError("A formula needs numbers, and column {column} holds text.", column=name)


def select(table: Table, settings: Settings) -> Dataset:
    """The numbers that resolved settings ask for."""
    if poses_landscape(table, settings):
        return NO_DATA
    if not table.row_count:
        raise InputError("The table has no rows of data.")
    if settings.target is None:
        raise InputError("No column holds numbers, so there is nothing to predict.")
    target = _find(table, settings.target)
    if settings.formula is not None:
        _check_curve(table, settings)
        settings = settings.replace(model="linear")
    features = [_find(table, name) for name in settings.features or ()]
    left_out, logistic = table.left_out, classifies(table, settings.replace(target=table.names[target]))
    faulty = np.zeros(table.row_count, bool)
    days = {index: days_in(table.columns[index], settings.dates) for index in features}
    for index in (target, *features):
        column = table.columns[index]
        if index != target and (read := days[index]):
            faulty |= np.isnan(read.values)
        elif column.is_text and (index != target or logistic):
            faulty |= ~column.filled()
        elif column.counts[Kind.NUMBER] < table.row_count:
            faulty |= column.kinds() != Kind.NUMBER.value
    for column in table.columns:
        if column.counts[Kind.SURPLUS]:
            faulty |= column.kinds() == Kind.SURPLUS.value
    usable = ~(faulty | left_out)
    skipped = _not_empty(table, np.flatnonzero(faulty & ~left_out))
    notes = _skip_notes(table, skipped, target, features, settings.dates, logistic)
    if not usable.any():
        if notes:
            raise InputError("No row can be used. {reason}", reason=notes[0])
        raise InputError("No row can be used: each is empty or left out.")
    variables: list[Variable] = []
    for index in features:
        name = table.names[index]
        if read := days[index]:
            variables.append(Variable(name, read.values, name, origin=read.origin, order=read.order))
            notes += date_notes(name, table.columns[index], read)
        elif table.columns[index].is_text:
            variables += _indicators(table.columns[index], name, usable, len(variables) + settings.intercept)
        else:
            variables.append(Variable(name, table.numbers(index), name))
    name = table.names[target]
    if not features:
        notes.append(Message("The model has no features, so it only predicts the mean of {target}.", target=name))
    if logistic:
        values, classes = class_codes(name, table.columns[target], usable)
    else:
        values, classes = table.numbers(target), None
        notes += logistic_offer(name, table.columns[target], settings)
    dataset = Dataset(Variable(name, values, name), tuple(variables), usable, len(skipped), classes=classes)
    if settings.formula is not None:
        return replace(dataset, columns=table.names, notes=tuple(note for note in notes if not note.cure))
    return replace(dataset, notes=(*notes, *unused_notes(table, [target, *features], dataset, settings)))


def has_dates(table: Table, settings: Settings) -> bool:
    """A feature of the resolved settings is a column of dates, however they are read."""
    features = settings.features or ()
    return any(is_dates(column) for name, column in zip(table.names, table.columns, strict=True) if name in features)


def column_named(table: Table, name: str) -> int | None:
    """Letter case and spacing count only where they tell columns apart."""
    if name in table.names:
        return table.names.index(name)
    alike = [index for index, known in enumerate(table.names) if _folded(known) == _folded(name)]
    return alike[0] if len(alike) == 1 else None


def _find(table: Table, name: str) -> int:
    if (column := column_named(table, name)) is not None:
        return column
    if re.fullmatch(r"\s*[0-9]{1,9}\s*", name) and 1 <= int(name) <= len(table.names):
        return int(name) - 1
    known = shortened(table.names, _LISTED_COLUMNS)
    raise InputError("There is no column {name}. The columns are: {known}.", name=name, known=known)


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _not_empty(table: Table, rows: Indices) -> Indices:
    if not len(rows) or not all(column.counts[Kind.EMPTY] for column in table.columns):
        return rows
    return rows[np.logical_or.reduce([column.kinds()[rows] for column in table.columns])]


def _skip_notes(
    table: Table, skipped: Indices, target: int, features: list[int], dates: str, logistic: bool
) -> list[Message]:
    notes = []
    named = len(skipped) if len(skipped) == _NAMED_ROWS + 1 else _NAMED_ROWS  # one row is no range of lines
    for row in skipped[:named].tolist():
        faults = (cell_fault(table, row, column, column != target or logistic, dates) for column in (target, *features))
        notes.append(row_fault(table, row) or next(filter(None, faults)))
    if len(rest := skipped[named:]):
        notes.append(
            Message(
                "{count:more row is|more rows are} skipped, from line {first:d} to line {last:d}.",
                count=len(rest),
                first=table.line(int(rest[0])),
                last=table.line(int(rest[-1])),
            )
        )
    return notes


@lru_cache(maxsize=16)
def _levels(column: Column) -> tuple[list[str], Indices]:
    """A text column's values in sorted order, and each row's place among them. No more than could be parameters."""
    import polars as pl

    texts = column.cells().all_texts().str.strip_chars().fill_null("")
    levels = texts.unique()
    if len(levels) > 20 * limits.PARAMETERS:
        return [], (texts.rank("dense") - 1).to_numpy()
    names = sorted(levels, key=lambda level: (level.casefold(), level))
    return names, texts.cast(pl.Enum(names)).to_physical().to_numpy()


def _indicators(column: Column, name: str, usable: Mask, parameters: int) -> list[Variable]:
    levels, codes = _levels(column)
    counts = np.bincount(codes[usable])
    present = np.flatnonzero(counts)
    if counts.max() == 1 and len(present) > 2:
        raise InputError("Column {column} has a different text in every row, so it cannot be a feature.", column=name)
    if not levels or parameters + len(present) - 1 > limits.PARAMETERS:
        raise InputError(
            "Column {column} has {count} different texts, which takes the model past the limit of {limit} parameters.",
            column=name,
            count=len(present),
            limit=limits.PARAMETERS,
        )
    if (parameters + len(present) - 1) * len(codes) > limits.DESIGN_CELLS:
        raise InputError(
            "Column {column} has {count} different texts, which takes the design matrix "
            "past the limit of {limit} cells.",
            column=name,
            count=len(present),
            limit=limits.DESIGN_CELLS,
        )
    # A lone level is kept, so that the column is reported as constant and does not vanish.
    chosen = present[1:] if len(present) > 1 else present
    seen = tuple(levels[k] for k in present.tolist())
    return [
        Variable(f"{name}={levels[k]}", (codes == k).astype(np.float64), name, True, levels=seen)
        for k in chosen.tolist()
    ]
