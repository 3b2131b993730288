"""Splitting UTF-8 text into records and cells. A quote that does not enclose a whole cell is an ordinary character."""

import io
import re
from functools import cached_property

import numpy as np
import polars as pl

from gdstudio.data.layout import SEPARATORS
from gdstudio.data.table import check_cells, check_size
from gdstudio.descent.dataset import Indices, Mask

HEAD_LINES = 1_000  # a table starts within these
_HEAD_BYTES = 200_000
_QUOTED = r'"(?:[^"]|"")*"'
_NUMBER_LIKE = r"^\s*[-+−(\p{Sc}]*(?:\d{1,3}(?:[.,'\s]\d{3})+|\d*)(?:[.,]?\d+\.?)?(?:[eE][-+]?\d+)?\s?[%)\p{Sc}]?\s*$"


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


def find_separator(text: bytes) -> str:
    """The one that splits the most lines alike, and into the most numbers."""
    sample = head(text)

    def merit(separator: str) -> float:
        rows = Records(sample, separator).cells()
        widths = rows.list.len()
        if (widths > 1).sum() == 0:
            return 0
        alike = widths == widths.filter(widths > 1).mode().max()
        cells = rows.filter(alike).explode().str.strip_chars()
        cells = cells.filter(cells != "")
        numbers = (cells.str.contains(_NUMBER_LIKE) & cells.str.contains(r"\d")).sum() / max(len(cells), 1)
        # Spaces are in any text, so they count only where they part numbers. A line of one cell is a rival reading.
        prior = 0.0 if separator == " " else 0.5
        return alike.sum() * (prior + numbers) * (0.99 if separator == " " else 1)

    merits = {mark: merit(mark) for mark in SEPARATORS if mark.encode() in sample}
    return max(merits, key=merits.__getitem__) if any(merits.values()) else ","


class Records:
    """The lines of a text, with those that a quoted cell spans kept together."""

    def __init__(self, text: bytes, separator: str) -> None:
        check_size(_count_lines(text) - HEAD_LINES, 0)
        self.separator = separator
        self._text: bytes | None = text
        mark = self._mark = rf"\x{ord(separator):02x}"
        if separator == " ":
            self._cell = rf"(?:{_QUOTED}|[^ \t\n]+)[ \t]+"
            record = rf"[ \t]*(?:{self._cell})*(?:{_QUOTED}\r?|[^ \t\n]*)\n"
        else:
            self._cell = rf"(?: *{_QUOTED} *|[^{mark}\n]*){mark}"
            record = rf"(?:{self._cell})*(?: *{_QUOTED} *\r?|[^{mark}\n]*)\n"
        self.texts = pl.read_lines(_shielded(text)).to_series()[_needs_shield(text) :] if text else _strings([])
        self.lines: Indices = np.arange(1, len(self.texts) + 1)
        self._quoted = b'"' in text
        if self._quoted and not self._regular(self.texts).all():
            whole = pl.Series([text if text.endswith(b"\n") else text + b"\n"]).cast(pl.String)
            records = whole.str.extract_all(record).explode()
            spans = records.str.count_matches("\n", literal=True).to_numpy().astype(np.int64)
            self.lines = np.cumsum(spans) - spans + 1
            self.texts = records.str.strip_suffix("\n").str.strip_suffix("\r")
            self._rewrite(~self._regular(self.texts))
        if separator == " ":
            self._squeeze()

    def __len__(self) -> int:
        return len(self.texts)

    def cells(self, rows: Indices | None = None) -> pl.Series:
        """A list of cells for each record. This is slow beside `columns`."""
        return self._split(self.texts if rows is None else self.texts.gather(rows))

    @cached_property
    def widths(self) -> Indices:
        bare = pl.first().str.replace_all('"[^"]*"', "") if self._quoted else pl.first()
        return _evaluated(self.texts, bare.str.count_matches(self.separator, literal=True) + 1).to_numpy()

    def blank(self) -> Mask:
        return self.texts.str.contains(rf'^(?:[\s\x00\x1a{self._mark}]|"\s*")*$').to_numpy()

    def columns(self, width: int) -> list[pl.Series]:
        """The first cells of every record, with null where a record is too short."""
        check_size(0, width)
        check_cells(len(self) * width)
        if not len(self) or not width:
            return [_strings([]).clear(len(self))] * width
        if (text := self._text) is None:
            self.texts.to_frame().write_csv(buffer := io.BytesIO(), include_header=False, quote_style="never")
            text = buffer.getvalue()
        frame = pl.read_csv(
            _shielded(text if text.endswith(b"\n") else text + b"\n"),
            has_header=False,
            separator=self.separator,
            schema={str(index): pl.String for index in range(width)},
            missing_columns="insert",
            extra_columns="ignore",
            truncate_ragged_lines=True,
        )
        return frame[_needs_shield(text) :].get_columns()

    def _regular(self, texts: pl.Series) -> pl.Series:
        """Whether each is quoted as RFC 4180 asks, which is all that polars reads rightly."""
        cell = rf'(?:{_QUOTED}|[^"{self._mark}]*)'
        return _evaluated(texts, pl.first().str.contains(rf"^{cell}(?:{self._mark}{cell})*$"))

    def _split(self, texts: pl.Series) -> pl.Series:
        cell = pl.element().str.strip_chars_end(" \t") if self.separator == " " else pl.element().str.head(-1)
        inner = cell.str.strip_chars(" ").str.slice(1).str.head(-1).str.replace_all('""', '"', literal=True)
        unquoted = pl.when(cell.str.contains(f"^ *{_QUOTED} *$")).then(inner).otherwise(cell)
        return _evaluated(texts, (pl.first() + self.separator).str.extract_all(self._cell).list.eval(unquoted))

    def _rewrite(self, rows: pl.Series) -> None:
        if rows.any():
            cells = self._split(self.texts.filter(rows)).list.eval(quoted(pl.element(), rf'["\r\n\t{self._mark}]|^$'))
            self.texts = self.texts.scatter(rows.arg_true(), cells.list.join(self.separator))
            self._text = None

    def _squeeze(self) -> None:
        text = pl.first()
        loose = _evaluated(self.texts, text.str.contains(r"  |\t|^ | $"))
        if loose.any():
            quotes = self.texts.str.contains('"', literal=True)
            self._rewrite(loose & quotes)
            squeezed = text.str.strip_chars(" \t").str.replace_all(r"[ \t]{2,}|\t", " ")
            self.texts = self.texts.zip_with(quotes, _evaluated(self.texts, squeezed))
            self._text = None


def quoted(texts: pl.Expr, where: str) -> pl.Expr:
    """In quotes, if they match the pattern."""
    enclosed = '"' + texts.str.replace_all('"', '""', literal=True) + '"'
    return pl.when(texts.str.contains(where)).then(enclosed).otherwise(texts)


def _strings(texts: list[str]) -> pl.Series:
    return pl.Series(texts, dtype=pl.String)


def _evaluated(texts: pl.Series, expression: pl.Expr) -> pl.Series:
    """On every core, where a method of Series would use one."""
    return texts.to_frame().lazy().select(expression).collect(engine="streaming").to_series()


def _count_lines(text: bytes) -> int:
    codes, block = np.frombuffer(text, np.uint8), 1 << 20
    return sum(int(np.count_nonzero(codes[at : at + block] == 10)) for at in range(0, len(codes), block))


def _needs_shield(text: bytes) -> int:
    """polars would take a header such as x^2 for the start of a zlib stream, and would drop a byte-order mark."""
    return int(text.startswith((b"x^", b"x\x01", b"x\xda", b"\xef\xbb\xbf")))


def _shielded(text: bytes) -> bytes:
    return b"\n" + text if _needs_shield(text) else text
