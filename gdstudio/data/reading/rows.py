"""The rows of a text or a sheet, as the search for a table sees them: all at a glance, and a few in detail."""

from functools import cached_property

import numpy as np
import polars as pl

from gdstudio.data.reading.delimited import Records
from gdstudio.data.texts import evaluated
from gdstudio.descent.dataset import Indices, Mask

COMMENT = r"^\s*(?:#|//|% |```)"
_ERROR_CELL = r"^\s*#(?:[A-Z/0]{3,}[!?]?|##+)(?:[,;|\s]|$)"
_NUMBER_START = r"(?:[^\p{L}\d]|[A-Z]{1,2}\$|(?:USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|kr))*\d"
_RULE = r"^[\s,;|]*[-=_*+:]{3}[-=_*+:\s,;|]*$"
_CELLS_AT_ONCE = 4_000


class Rows:
    """`rows[index]` gives the cells of one row, stripped. The masks cover every row."""

    lines: Indices
    blank: Mask
    comment: Mask
    numbered: Mask  # some cell starts like a number
    separator: str | None = None

    def __init__(self, width: int) -> None:
        self.width = width  # roughly, to know what a row costs
        self._loaded: dict[int, list[str]] = {}

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, index: int) -> list[str]:
        if index not in self._loaded:
            count = min(max(_CELLS_AT_ONCE // max(self.width, 1), 4), 128)
            start = index - index % count
            for at, cells in enumerate(self._cells(start, min(start + count, len(self))), start):
                self._loaded[at] = [(cell or "").strip() for cell in cells]
        return self._loaded[index]

    @property
    def spaced(self) -> bool:
        """Spaces part the cells, and so they also part the words of a title or a name."""
        return self.separator == " "

    def held(self, start: int, stop: int, most: int) -> list[int]:
        """The rows that are not blank. Of very many, the `most` at each end."""
        found = np.flatnonzero(~self.blank[start:stop]) + start
        return (found if len(found) <= 2 * most else np.concatenate([found[:most], found[-most:]])).tolist()

    def _cells(self, start: int, stop: int) -> list[list[str]]:
        raise NotImplementedError

    def repeats(self, index: int) -> Mask:
        """The rows that are just like this one."""
        raise NotImplementedError

    def columns(self, width: int) -> list[pl.Series]:
        """The first cells of every row. Single rows cannot be asked for afterwards."""
        raise NotImplementedError


class TextRows(Rows):
    def __init__(self, text: bytes, separator: str) -> None:
        self.records = records = Records(text, separator)
        super().__init__(int(np.median(records.widths)) if len(records) else 0)
        self._text = text if separator == " " else b""
        self.separator, self.lines = separator, records.lines
        mark = rf"\x{ord(separator):02x}"
        self.blank = records.blank() | self._matching(_RULE)
        numbered = self._matching(rf"(?:^|{mark}){_NUMBER_START}")
        self.comment = self._matching(COMMENT)
        if self.comment.any():
            self.comment &= ~self._matching(_ERROR_CELL) | ~numbered
            # Where nearly every row starts like #1 or #ff0000, those are cells.
            tagged = self._matching(rf"^\s*#\w+{mark}") & numbered
            if np.count_nonzero(tagged) > 2 * np.count_nonzero(numbered & ~self.comment):
                self.comment &= ~tagged
        self.numbered = numbered & ~self.comment

    @cached_property
    def written(self) -> pl.Series:
        """The lines of spaced text, with their spaces as they were written."""
        lines = pl.Series([self._text]).cast(pl.String).str.split("\n").explode()
        return lines.gather(self.lines - 1).str.strip_chars_end()

    def _matching(self, pattern: str) -> Mask:
        return evaluated(self.records.texts, pl.first().str.contains(pattern)).to_numpy(writable=True)

    def _cells(self, start: int, stop: int) -> list[list[str]]:
        return self.records.cells(np.arange(start, stop)).to_list()

    def repeats(self, index: int) -> Mask:
        return (self.records.texts == self.records.texts[index]).to_numpy()

    def columns(self, width: int) -> list[pl.Series]:
        return self.records.columns(width)


class CellRows(Rows):
    def __init__(self, columns: list[pl.Series], lines: Indices, separator: str | None = None) -> None:
        super().__init__(len(columns))
        self._frame = pl.DataFrame({str(place): column for place, column in enumerate(columns)})
        self.lines, self.separator = lines, separator
        self.blank = ~self._matching(r"\S")
        self.comment = np.zeros(len(lines), bool)
        self.numbered = self._matching(f"^{_NUMBER_START}")

    def _matching(self, pattern: str) -> Mask:
        return self._frame.select(pl.any_horizontal(pl.all().str.contains(pattern)).fill_null(False)).to_numpy()[:, 0]

    def _cells(self, start: int, stop: int) -> list[list[str]]:
        return [list(row) for row in self._frame[start:stop].rows()]

    def repeats(self, index: int) -> Mask:
        alike = [column.eq_missing(column[index]).to_numpy() for column in self._frame]
        return np.logical_and.reduce(alike)

    def columns(self, width: int) -> list[pl.Series]:
        return self._frame.get_columns()[:width]
