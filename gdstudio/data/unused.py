"""Notes on the columns that the defaults pass over and a fit does not use, with a cure where using them would work."""

from collections.abc import Sequence

import numpy as np

from gdstudio.data.cells import Kind
from gdstudio.data.classes import is_two_valued
from gdstudio.data.column import Column, remembered
from gdstudio.data.contents import Content, contents
from gdstudio.data.table import Table
from gdstudio.descent import limits
from gdstudio.descent.dataset import Dataset
from gdstudio.descent.settings import Settings
from gdstudio.message import Cure, Message, shortened

_MOST_LEVELS = 60  # a column with more holds names or remarks, not categories
_KEPT_SHARE = 0.75  # of the rows, which a cure must leave usable
_RECOUNTED_ROWS = 10_000  # a longer table has room for a few categories too many, and is slow to count at each edit
_LISTED = 40
_NAMED_ON_BUTTON = 4


def unused_notes(table: Table, used: Sequence[int], dataset: Dataset, settings: Settings) -> list[Message]:
    """`used` is the target and the features. There is one note for each reason, and those with a cure come first."""
    groups: dict[Content, list[int]] = {content: [] for content in Content}
    for index, content in enumerate(contents(table)):
        if index not in used:
            groups[Content.TEXT if content is Content.DATES and settings.dates == "text" else content].append(index)

    def listed(columns: list[int]) -> tuple[str, ...]:
        return shortened([table.names[index] for index in columns], _LISTED)

    def adding(columns: list[int]) -> Cure:
        label = Message("Add {names}", names=listed(columns))
        if len(columns) > _NAMED_ON_BUTTON:
            label = Message("Add these {count} columns", count=len(columns))
        return Cure(label, {"features": tuple(table.names[index] for index in (*used[1:], *columns))})

    notes = []
    texts = sorted(groups[Content.TEXT] + groups[Content.MOSTLY_TEXT])
    indicators = {index: _levels_in_use(table, index, dataset) - 1 for index in texts}
    if categories := _addable(table, indicators, dataset, settings):
        notes.append(
            Message(
                "Text is not used by default: {names}. It can be added as categories.",
                adding(categories),
                names=listed(categories),
            )
        )
    # One column of dates is enough: a second mostly moves with the first.
    dates = []
    if not any(variable.origin for variable in dataset.features):
        dates = _addable(table, dict.fromkeys(groups[Content.DATES], settings.degree), dataset, settings)[:1]
    if dates:
        notes.append(
            Message(
                "Dates are not used by default: {names}. They can be added as days since the first.",
                adding(dates),
                names=listed(dates),
            )
        )
    if not dataset.classes:
        notes += _classifying_offer(table, groups[Content.TEXT], used)
    for content, columns in groups.items():
        rest = [index for index in columns if index not in categories and index not in dates]
        if rest and content is not Content.MEASURED:
            notes.append(_reason(content, listed(rest), table, rest[0]))
    return notes


def _classifying_offer(table: Table, texts: list[int], used: Sequence[int]) -> list[Message]:
    """For the last of those columns that holds two words. The present target would become a feature."""
    filled = (index for index in texts[::-1] if table.columns[index].counts[Kind.WORD] >= _KEPT_SHARE * table.row_count)
    few = (index for index in filled if _level_count(table.columns[index]))  # which is quicker to tell
    if (index := next((index for index in few if is_two_valued(table.columns[index])), None)) is None:
        return []
    name, features = table.names[index], tuple(table.names[column] for column in sorted(used))
    cure = Cure(Message("Classify by {name}", name=name), {"target": name, "features": features, "model": "logistic"})
    return [Message("{name} has two values, which logistic regression could predict.", cure, name=name)]


def _reason(content: Content, names: tuple[str, ...], table: Table, first: int) -> Message:
    match content:
        case Content.COUNTER:
            return Message("A column that only counts the rows is not used by default: {names}.", names=names)
        case Content.CODES:
            return Message("Codes measure nothing, and are not used by default: {names}.", names=names)
        case Content.CONSTANT:
            return Message("A constant, the same in every row, is not used by default: {names}.", names=names)
        case Content.DATES:
            return Message("Dates are not used by default: {names}.", names=names)
        case Content.NOTHING:
            return Message("A column with no values is not used: {names}.", names=names)
        case Content.UNITS:
            return Message(
                "Numbers with mixed units, such as {examples}, are not used by default: {names}. "
                "Write each column in one unit, as plain numbers.",
                names=names,
                examples=_unit_examples(table.columns[first]),
            )
        case Content.MOSTLY_TEXT:
            row = _first_word(table.columns[first])
            return Message(
                "A column with more text than numbers, such as '{text}' on line {line:d}, "
                "is not used by default: {names}.",
                names=names,
                text=table.text(row, first)[:40],
                line=table.line(row),
            )
    return Message(
        "Text is not used by default: {names}. As categories, it would have too many values, only one, or many gaps.",
        names=names,
    )


def _addable(table: Table, widths: dict[int, int], dataset: Dataset, settings: Settings) -> list[int]:
    """The columns that the model has room for, all together. `widths` is how many parameters each would add."""
    if not widths:
        return []
    usable = dataset.usable
    rows = np.count_nonzero(usable)
    fewest_rows = _KEPT_SHARE * rows
    size = settings.intercept + sum(1 if variable.indicator else settings.degree for variable in dataset.features)
    room = min(limits.PARAMETERS, limits.DESIGN_CELLS // table.row_count)
    chosen = []
    for index, width in widths.items():
        if width < 1 or size + width > room:
            continue
        column = table.columns[index]
        kept = usable if column.counts[Kind.WORD] == table.row_count else usable & column.filled()
        kept_rows = rows if kept is usable else np.count_nonzero(kept)
        # With a parameter for nearly every row, a model only repeats its data.
        if kept_rows >= fewest_rows and size + width < kept_rows * (1 - settings.holdout) and 2 * width < kept_rows:
            chosen.append(index)
            usable, rows, size = kept, kept_rows, size + width
    return chosen


def _levels_in_use(table: Table, index: int, dataset: Dataset) -> int:
    """The label of a row that is not used, such as "North Total", makes no category."""
    column = table.columns[index]
    count = _level_count(column)
    if not count or table.row_count > _RECOUNTED_ROWS or dataset.usable.all():
        return count
    return column.cells().all_texts().filter(column.filled() & dataset.usable).str.strip_chars().n_unique()


@remembered
def _level_count(column: Column) -> int:
    """How many categories a text column has, or 0 if it has too many."""
    if column.sample().n_unique() > _MOST_LEVELS:
        return 0
    count = column.cells().all_texts().filter(column.filled()).unique().str.strip_chars().n_unique()
    return count if count <= _MOST_LEVELS else 0


@remembered
def _first_word(column: Column) -> int:
    return int(np.argmax(column.kinds() == Kind.WORD.value))


@remembered
def _unit_examples(column: Column) -> tuple[str, ...]:
    texts = column.sample()
    units = texts.str.replace(r"^[-+−0-9., ]*", "")
    return tuple(texts.filter(units.is_first_distinct()).head(2).str.head(20))
