"""The user's table. It is immutable, and an edit shares nearly all its memory with the table before it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from gdstudio.data.cells import Cells, Kind
from gdstudio.data.column import Column, remembered
from gdstudio.descent import limits
from gdstudio.descent.dataset import Floats, Indices, Mask
from gdstudio.message import InputError

_FROM_LINE_ONE = range(1, 2)

if TYPE_CHECKING:
    import polars as pl


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    names: tuple[str, ...] = ()
    columns: tuple[Column, ...] = ()
    _left_out: Column = field(default_factory=lambda: Column(Cells.empty(0)))  # a row is out where this is not empty
    _lines: Indices | range = _FROM_LINE_ONE  # of the first rows; later ones count on from the last

    @staticmethod
    def from_cells(names: Sequence[str], columns: Sequence[Cells], lines: Indices | range = range(0)) -> "Table":
        rows = len(columns[0]) if columns else 0
        check_size(rows, len(columns))
        lines = lines if len(lines) else _FROM_LINE_ONE
        return Table(unique_names(names), tuple(map(Column, columns)), Column(Cells.empty(rows)), lines)

    @staticmethod
    def from_columns(columns: Mapping[Any, Any]) -> "Table":
        """From 1-D arrays, or sequences of numbers, text and None. They are copied."""
        cells = [_cells_of(str(name), values) for name, values in columns.items()]
        if len(lengths := tuple(dict.fromkeys(map(len, cells)))) > 1:
            raise InputError("The columns must have the same number of rows, not {lengths}.", lengths=lengths)
        return Table.from_cells([str(name) for name in columns], cells)

    @staticmethod
    def blank(names: Sequence[str], rows: int) -> "Table":
        return Table.from_cells(names, [Cells.empty(rows)] * len(names))

    def __repr__(self) -> str:
        return f"Table({self.row_count} rows of {self.names})"

    @property
    def row_count(self) -> int:
        return len(self._left_out)

    @property
    def left_out(self) -> Mask:
        return self._left_out.kinds().view(np.bool_)

    def is_left_out(self, row: int) -> bool:
        return self._left_out.kind(row) != Kind.EMPTY

    def numbers(self, column: int) -> Floats:
        """Read-only and contiguous, with nan where a cell is not a finite number."""
        return self.columns[column].numbers()

    def is_numeric(self, column: int) -> bool:
        """It holds numbers, and no more words than numbers. Empty and missing cells do not count."""
        return self.columns[column].is_numeric

    def text(self, row: int, column: int) -> str:
        return self.columns[column].text(row)

    def line(self, row: int) -> int:
        """The row's line in its file. Inserting or removing rows numbers them afresh from the first."""
        known = min(row, len(self._lines) - 1)
        return int(self._lines[known] + row - known)

    def same(self, other: "Table") -> bool:
        """Equal names, cells and left-out rows, bit for bit. Line numbers do not count."""
        pairs = zip((self._left_out, *self.columns), (other._left_out, *other.columns), strict=True)
        return self.names == other.names and all(mine.same(theirs) for mine, theirs in pairs)

    def with_cells(self, row: int, column: int, block: Sequence[Sequence[str]]) -> "Table":
        """With typed rows, whose top left cell goes here. The table grows to hold them."""
        from gdstudio.data.numerals import columns_of

        return self.with_texts(row, column, columns_of(block))

    def with_texts(self, row: int, column: int, texts: "Sequence[pl.Series]") -> "Table":
        """As `with_cells`, from columns of one length."""
        from gdstudio.data.numerals import read_columns

        if not texts:
            return self
        rows, width = range(row, row + len(texts[0])), len(texts)
        check_size(rows.stop, column + width)
        table = self._with_blank_columns(len(self.names), [""] * (column + width - len(self.names)))
        if rows.stop > self.row_count:
            table = table.with_rows_inserted(self.row_count, rows.stop - self.row_count)
        columns = list(table.columns)
        # A paste over a whole column is not bound by what it held.
        is_part = len(rows) < table.row_count
        among_words = [place for place in range(width) if is_part and columns[column + place].is_text]
        read = read_columns(texts, among_words)
        if any(cells.are(Kind.UNSETTLED).any() for cells in read) and any(map(_groups_thousands, columns)):
            read = read_columns(texts, among_words, ".")
        for index, cells in enumerate(read, column):
            columns[index] = columns[index].spliced([(rows, cells)])
        return replace(table, columns=tuple(columns))

    def with_number(self, row: int, column: int, value: float) -> "Table":
        """In a cell that exists. There is no text to read, so it is quick enough for each frame of a drag."""
        columns = list(self.columns)
        columns[column] = columns[column].spliced([(range(row, row + 1), Cells.of_numbers([value]))])
        return replace(self, columns=tuple(columns))

    def with_filled(self, ranges: Iterable[tuple[range, range]], text: str = "") -> "Table":
        """With that text in every cell of each range of rows and columns."""
        from gdstudio.data.numerals import read_block

        cells = read_block([[text]])[0].repeated(self.row_count)
        ranges, columns = list(ranges), list(self.columns)
        for index, column in enumerate(columns):
            if runs := self.merged(rows for rows, across in ranges if index in across):
                columns[index] = column.spliced((rows, cells[: len(rows)]) for rows in runs)
        return replace(self, columns=tuple(columns))

    def with_rows_inserted(self, row: int, count: int) -> "Table":
        check_size(self.row_count + count, len(self.names))
        row = min(row, self.row_count)
        return self._with_rows([(range(row, row), Cells.empty(count))])

    def without_rows(self, ranges: Iterable[range]) -> "Table":
        nothing = Cells.empty(0)
        return self._with_rows([(rows, nothing) for rows in self.merged(ranges)])

    def with_column_inserted(self, column: int, name: str = "") -> "Table":
        return self._with_blank_columns(min(column, len(self.names)), [name])

    def without_columns(self, columns: Iterable[int]) -> "Table":
        kept = sorted(set(range(len(self.names))) - set(columns))
        if not kept:
            return Table()
        return replace(self, names=tuple(self.names[i] for i in kept), columns=tuple(self.columns[i] for i in kept))

    def renamed(self, column: int, name: str) -> "Table":
        if not (name := _tidy(name)):
            raise InputError("A column needs a name.")
        if name != self.names[column] and name in self.names:
            raise InputError("There is already a column named {name}.", name=name)
        return replace(self, names=(*self.names[:column], name, *self.names[column + 1 :]))

    def with_left_out(self, ranges: Iterable[range], out: bool) -> "Table":
        marks = Cells.of_numbers([1 if out else np.nan]).repeated(self.row_count)
        return replace(self, _left_out=self._left_out.spliced((r, marks[: len(r)]) for r in self.merged(ranges)))

    def _with_rows(self, changes: list[tuple[range, Cells]]) -> "Table":
        if not changes or not self.names:
            return self
        lines = self._lines if changes[0][0].start == self.row_count else range(self.line(0), self.line(0) + 1)
        columns = tuple(column.spliced(changes) for column in self.columns)
        return Table(self.names, columns, self._left_out.spliced(changes), lines)

    def _with_blank_columns(self, at: int, names: list[str]) -> "Table":
        check_size(self.row_count, len(self.names) + len(names))
        wanted = [_tidy(name) or place_name(index) for index, name in enumerate(names, at)]
        new = unique_names([*self.names, *wanted])[len(self.names) :]
        blanks = [Column(Cells.empty(self.row_count))] * len(new)
        return replace(
            self,
            names=(*self.names[:at], *new, *self.names[at:]),
            columns=(*self.columns[:at], *blanks, *self.columns[at:]),
        )

    def merged(self, ranges: Iterable[range]) -> list[range]:
        """In order, apart and within the table."""
        merged: list[range] = []
        for start, stop in sorted((max(rows.start, 0), min(rows.stop, self.row_count)) for rows in ranges):
            if merged and start <= merged[-1].stop:
                merged[-1] = range(merged[-1].start, max(merged[-1].stop, stop))
            elif start < stop:
                merged.append(range(start, stop))
        return merged


def check_size(rows: int, columns: int) -> None:
    if rows > limits.ROWS:
        raise InputError("The table has more than {limit} rows, which is the limit.", limit=limits.ROWS)
    if columns > limits.COLUMNS:
        raise InputError("The table has more than {limit} columns, which is the limit.", limit=limits.COLUMNS)
    check_cells(rows * columns)


def check_cells(count: int) -> None:
    if count > limits.DESIGN_CELLS:
        raise InputError("The table has more than {limit} cells, which is the limit.", limit=limits.DESIGN_CELLS)


def marked_ranges(marked: Mask) -> list[range]:
    """The stretches of rows that are marked."""
    edges = np.flatnonzero(np.diff(marked, prepend=False, append=False)).tolist()
    return list(map(range, edges[::2], edges[1::2]))


def place_name(column: int) -> str:
    """The name of a column in a table that has no header."""
    return f"col{column + 1}"


def unique_names(names: Sequence[str]) -> tuple[str, ...]:
    wanted = [_tidy(name) or f"unnamed {index}" for index, name in enumerate(names, 1)]
    reserved = set(wanted)
    given: dict[str, None] = {}
    for name in wanted:
        free, copy = name, 1
        while free in given or (copy > 1 and free in reserved):
            copy += 1
            free = f"{name} ({copy})"
        given[free] = None
    return tuple(given)


@remembered
def _groups_thousands(column: Column) -> bool:
    """It holds numbers such as 1,200, which show what the comma means in this table."""
    return column.has_texts and column.is_numeric and column.sample(Kind.NUMBER).str.contains(r"\d,\d{3}\b").any()


def _tidy(name: str) -> str:
    return " ".join(name.encode(errors="replace").decode().replace("\ufeff", "").split())


def _cells_of(name: str, values: Any) -> Cells:
    array = np.asarray(values) if hasattr(values, "dtype") else np.array(values, object)
    if array.ndim != 1:
        raise InputError("Column {name} must be a one-dimensional sequence.", name=name)
    check_size(len(array), 1)
    if np.ma.is_masked(values):
        array = np.where(values.mask, np.array(None), array)
    if array.dtype.kind in "biuf" or (array.dtype == object and all(v is None or isinstance(v, Real) for v in array)):
        return Cells.of_numbers(array)
    if not len(array):
        return Cells.empty(0)
    if array.dtype.kind in "mcV" or any(isinstance(value, timedelta | complex) for value in array[:100].tolist()):
        raise InputError(
            "Column {name} holds values that are neither real numbers, dates nor text. Convert it to numbers.",
            name=name,
        )
    from gdstudio.data.numerals import read_block, read_cells
    from gdstudio.data.texts import strings

    if array.dtype.kind == "M":
        texts = np.datetime_as_string(array, "us")
        return read_cells(strings(texts.tolist()).str.strip_suffix(".000000").str.strip_suffix("T00:00:00"))
    # Numbers are placed afterwards, so that no decimal comma nearby can turn 1.234 into 1234.
    cells = read_block([[None if value is None or isinstance(value, Real) else str(value)] for value in array])[0]
    rows = np.flatnonzero([isinstance(value, Real) for value in array])
    return cells.with_rows(rows, Cells.of_numbers(array[rows])) if len(rows) else cells
