"""Splitting UTF-8 text into records and cells. A quote that does not enclose a whole cell is an ordinary character."""

import io
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

import numpy as np
import polars as pl

from gdstudio.data.reading.layout import SEPARATORS
from gdstudio.data.table import check_cells, check_size
from gdstudio.data.texts import evaluated, quoted, strings
from gdstudio.descent.dataset import Indices, Mask

HEAD_LINES = 1_000  # a table starts within these
_HEAD_BYTES = 200_000
_BLOCK = 1 << 18
_QUOTED = r'"(?:[^"]|"")*"'
_NUMBER_LIKE = r"^[-+−(\p{Sc}]*(?:(?:\d{1,3}(?:[.,'\s]\d{3})+|\d+)(?:[.,]\d*)?|\.\d+)(?:[eE][-+]?\d+)?\s?[%)\p{Sc}]?$"
_UNSPLIT = r"\d\s+[-+]?\d|\d[;|\t]|[;|\t][-+]?\d"  # a cell that another separator would part at a number


def unix_lines(text: bytes) -> bytes:
    """With a line feed for each carriage return that ends a line by itself."""
    if b"\n" not in text:
        return text.replace(b"\r", b"\n")
    return re.sub(rb"\r(?!\n)", b"\n", text) if re.search(rb"\r[^\n]", text[:_HEAD_BYTES]) else text


def head(text: bytes, lines: int = HEAD_LINES, size: int = _HEAD_BYTES) -> bytes:
    """The first whole lines: that many, or fewer if they are long."""
    end = 0
    for count in range(lines):
        if end > size and count > 3:
            break
        if not (end := text.find(b"\n", end) + 1):
            return text
    return text[:end]


def find_separator(sample: bytes) -> str:
    """The one that splits the most lines alike, and into the most numbers."""

    def merit(separator: str) -> float:
        rows = Records(sample, separator).cells()
        widths = rows.list.len()
        if (widths > 1).sum() == 0:
            return 0
        alike = widths == widths.filter(widths > 1).mode().max()
        cells = rows.filter(alike).explode().str.strip_chars()
        cells = cells.filter(cells != "")
        numbers = cells.str.contains(_NUMBER_LIKE).to_numpy()
        unsplit = cells.str.contains(_UNSPLIT).to_numpy() & ~numbers
        share = (numbers.sum() - unsplit.sum()) / max(len(cells), 1)
        # Spaces are in any text, so they count only where they part numbers, and they lose a tie.
        return int(alike.sum()) * (0.99 * share if separator == " " else max(0.5 + share, 0.05))

    merits = {mark: merit(mark) for mark in SEPARATORS if mark.encode() in sample}
    return max(merits, key=merits.__getitem__) if max(merits.values(), default=0) > 0 else ","


class Records:
    """The lines of a text, with those that a quoted cell spans kept together."""

    def __init__(self, text: bytes, separator: str) -> None:
        for count in accumulate(map(len, _line_ends(text))):
            check_size(count - HEAD_LINES, 0)
        self.separator = separator
        self._quoted = b'"' in text
        if separator == " " and not self._quoted:
            text = _squeezed(text)
        self._text: bytes | None = text  # None once the records differ from it
        mark = self._mark = rf"\x{ord(separator):02x}"
        cell, gap = rf"(?: *{_QUOTED} *|[^{mark}\n]*)", mark
        if separator == " ":
            cell, gap = rf"(?:{_QUOTED}|[^ \t\n]*)", r"[ \t]+"
        self._cell = cell + gap
        self._record = rf"{cell}(?:{gap}{cell})*\r?\n"
        self.texts = pl.read_lines(_prefixed(text)).to_series()[_lines_prefixed(text) :] if text else strings([])
        self.lines: Indices = np.arange(1, len(self.texts) + 1)
        if self._quoted and (irregular := self._irregular()).any():
            if self.texts.filter(irregular).str.contains(rf'(?:^|{mark})\s*"(?:[^"]|"")*$').any():
                self._join_lines(text, irregular.arg_true())
                irregular = self._irregular()
            self._rewrite(irregular)

    def __len__(self) -> int:
        return len(self.lines)

    def cells(self, rows: Indices | None = None) -> pl.Series:
        """A list of cells for each record. This is slow beside `columns`."""
        return self._split(self.texts if rows is None else self.texts.gather(rows))

    @cached_property
    def widths(self) -> Indices:
        def counted(texts: pl.Series, bare: pl.Expr) -> Indices:
            return evaluated(texts, bare.str.count_matches(self.separator, literal=True) + 1).to_numpy(writable=True)

        widths = counted(self.texts, pl.first())
        if self._quoted:
            hiding = evaluated(self.texts, pl.first().str.contains(rf'^(?:[^"]*"[^"]*")*[^"]*"[^"]*{self._mark}'))
            widths[hiding.to_numpy()] = counted(self.texts.filter(hiding), pl.first().str.replace_all('"[^"]*"', ""))
        return widths

    def blank(self) -> Mask:
        void = rf"[\s\x00\x1a{self._mark}]"
        return self.texts.str.contains(rf'^{void}*(?:"\s*"(?:{void}+|$))*$').to_numpy()

    def columns(self, width: int) -> list[pl.Series]:
        """The first cells of every record, with null where a record is too short. It drops `texts`, to spare memory."""
        check_size(0, width)
        check_cells(len(self) * width)
        if not len(self) or not width:
            return [strings([]).clear(len(self))] * width
        if (text := self._text) is None:
            self.texts.to_frame().write_csv(buffer := io.BytesIO(), include_header=False, quote_style="never")
            text = buffer.getvalue()
        self.texts = strings([])
        frame = pl.read_csv(
            _prefixed(text if text.endswith(b"\n") else text + b"\n"),
            has_header=False,
            separator=self.separator,
            schema={str(index): pl.String for index in range(width)},
            missing_columns="insert",
            extra_columns="ignore",
            truncate_ragged_lines=True,
        )
        return frame[_lines_prefixed(text) :].get_columns()

    def _irregular(self) -> pl.Series:
        """Whether each departs from RFC 4180, which is all that polars reads rightly."""
        bare = r'[^" \t]+' if self.separator == " " else rf'[^"{self._mark}]*'
        cell = f"(?:{_QUOTED}|{bare})"
        return evaluated(self.texts, ~pl.first().str.contains(rf"^(?:{cell}(?:{self._mark}{cell})*)?$"))

    def _join_lines(self, text: bytes, irregular: pl.Series) -> None:
        """A cell that spans lines starts and ends in irregular ones, so only the stretch between those is searched."""
        first, last = irregular[0], irregular[-1] + 1
        starts = np.concatenate([[0], *_line_ends(text), [len(text)]])
        stretch = text[starts[first] : starts[last]].removesuffix(b"\n") + b"\n"
        records = pl.Series([stretch]).cast(pl.String).str.extract_all(self._record).explode()
        spans = records.str.count_matches("\n", literal=True).to_numpy().astype(np.int64)
        self.lines = np.concatenate([self.lines[:first], first + 1 + np.cumsum(spans) - spans, self.lines[last:]])
        records = records.str.strip_suffix("\n").str.strip_suffix("\r")
        self.texts = pl.concat([self.texts[:first], records, self.texts[last:]])

    def _split(self, texts: pl.Series) -> pl.Series:
        cell = pl.element().str.strip_chars_end(" \t") if self.separator == " " else pl.element().str.head(-1)
        inner = cell.str.strip_chars(" ").str.slice(1).str.head(-1).str.replace_all('""', '"', literal=True)
        unquoted = pl.when(cell.str.contains(f"^ *{_QUOTED} *$")).then(inner).otherwise(cell)
        line = pl.first().str.strip_chars(" \t") if self.separator == " " else pl.first()
        return evaluated(texts, (line + self.separator).str.extract_all(self._cell).list.eval(unquoted))

    def _rewrite(self, rows: pl.Series) -> None:
        if rows.any():
            cells = self._split(self.texts.filter(rows)).list.eval(quoted(pl.element(), rf'["\r\n\t{self._mark}]|^$'))
            self.texts = self.texts.scatter(rows.arg_true(), cells.list.join(self.separator))
            self._text = None


def _squeezed(text: bytes) -> bytes:
    """With one space between the cells of a line, and none around them."""
    parts, start = [], 0
    while start < len(text):
        stop = text.find(b"\n", start + _BLOCK) + 1 or len(text)
        codes = np.frombuffer(b"\n" + text[start:stop].replace(b"\t", b" ") + b"\n", np.uint8)
        codes = codes[:-1][(codes[:-1] != ord(" ")) | (codes[1:] > ord(" "))]
        parts.append(codes.tobytes().replace(b"\n ", b"\n")[1:])
        start = stop
    return b"".join(parts)


def _line_ends(text: bytes) -> Iterator[Indices]:
    """The offset past each line feed, a block at a time."""
    codes = np.frombuffer(text, np.uint8)
    return (np.flatnonzero(codes[at : at + _BLOCK] == ord("\n")) + at + 1 for at in range(0, len(codes), _BLOCK))


def _lines_prefixed(text: bytes) -> int:
    """1 if an empty line must go first: polars would take x^2 for a zlib stream, and drop a byte-order mark."""
    return int(text.startswith((b"x^", b"x\x01", b"x\xda", b"\xef\xbb\xbf")))


def _prefixed(text: bytes) -> bytes:
    return b"\n" + text if _lines_prefixed(text) else text
