"""From cells of text to a table, with a note for everything that was passed over or assumed."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from gdstudio.data.cells import Cells, Kind
from gdstudio.data.numerals import read_cells, votes, winner
from gdstudio.data.reading.delimited import Records, find_separator, head, unix_lines
from gdstudio.data.reading.heading import COMMENT, Heading, find_heading
from gdstudio.data.reading.layout import DECIMALS, Layout
from gdstudio.data.table import Table, check_size, place_name, unique_names
from gdstudio.data.writing import unguarded
from gdstudio.descent import limits
from gdstudio.descent.dataset import Indices, Mask
from gdstudio.descent.message import InputError, Message

Progress = Callable[[float], None]
DECLARED_SEPARATOR = re.compile(rb'"?sep=([\t -/:-@|~])"?[,;\t]*(?=\r?\n)')  # a first line that Excel obeys
_LONGEST_HEAD = 2_000_000
_TOTAL = re.compile(
    r"(?i)((grand |sub)?totals?|sum|average|mean|summe|gesamt\w*|mittelwert|somme|totale?|合计|总计|平均值?)\s*[:：]?"
)
_MEASURE = r"^\s*([-+−]?[0-9][0-9.,]*) ?([\p{L}°][\p{L}°²³/.]{0,7}[23]?)\s*$"


@dataclass
class Grid:
    """The cells under a heading."""

    heading: Heading
    columns: list[pl.Series]
    lines: Indices
    separator: str | None = None
    surplus: dict[str, pl.Series] = field(default_factory=dict)  # "rows" that are too long, and their "rests"
    notes: list[Message] = field(default_factory=list)


def kept_rows(column: pl.Series, keep: Mask) -> pl.Series:
    first, count = int(keep.argmax()) if len(keep) else 0, int(np.count_nonzero(keep))
    return column[first : first + count] if keep[first : first + count].all() else column.filter(keep)


def overflow(records: Records, keep: Mask, width: int, filled: int) -> dict[str, pl.Series]:
    """The kept rows with more than `width` cells, unless those past `filled` are empty, and the rest of each line."""
    long = records.widths[keep] > width
    if not long.any():
        return {}
    check_size(0, int(records.widths[keep].max()))
    cells = records.cells(np.flatnonzero(keep)[long])
    real = cells.list.slice(filled).list.join("").str.strip_chars() != ""
    rests = cells.list.slice(filled - 1).list.join(records.separator).str.strip_chars_end(records.separator)
    return {"rows": pl.Series(np.flatnonzero(long)).filter(real), "rests": rests.filter(real)} if real.any() else {}


def text_grid(text: bytes, layout: Layout, progress: Progress) -> Grid:
    text = unix_lines(text)
    separator = layout.separator
    if declared := DECLARED_SEPARATOR.match(text):
        text, separator = text[declared.end() :], separator or Layout(separator=declared[1].decode()).separator
    if len(sample := head(text)) > _LONGEST_HEAD:
        raise InputError("The first lines are too long for a table of at most {limit} columns.", limit=limits.COLUMNS)
    separator = separator or find_separator(sample)
    top = Records(sample, separator)
    rows = top.cells().to_list()
    if separator == " ":
        _join_names(rows, top.lines, sample)
    heading = find_heading(rows, top.lines, layout.header_row, separator == " ")
    progress(0.2)
    records = Records(text, separator)
    progress(0.3)
    keep = (records.lines >= heading.start) & ~records.blank()
    notes = []
    if any(mark in text for mark in (b"#", b"/", b"%", b"`")):
        comments = keep & records.texts.str.contains(COMMENT).to_numpy()
        comments[comments] = ~records.texts.filter(comments).str.contains(r"^\s*#(?:[A-Z/0]{3,}|##)").to_numpy()
        comments &= heading.numbers_first | (records.widths != heading.width)
        if comments.any():
            keep &= ~comments
            notes.append(Message("Passed over as comments: {lines}.", lines=_listed(records.lines[comments])))
    if (short := keep & (records.widths < heading.filled)).any():
        notes.append(
            Message("Too few cells, so the last columns are left empty: {lines}.", lines=_listed(records.lines[short]))
        )
    surplus = overflow(records, keep, heading.width, heading.filled)
    progress(0.4)
    columns = [kept_rows(column, keep) for column in records.columns(heading.width)]
    return Grid(heading, columns, records.lines[keep], separator, surplus, notes)


def _join_names(rows: list[list[str]], lines: Indices, text: bytes) -> None:
    """In aligned text, a name may hold single spaces."""
    width, raw = Counter(map(len, rows[len(rows) // 2 :])).most_common(1)[0][0] if rows else 0, text.split(b"\n")
    for index, line in enumerate(lines):
        if len(rows[index]) > width and len(wide := re.split(r"\s{2,}|\t", raw[line - 1].decode().strip())) == width:
            rows[index] = wide


def read_grid(grid: Grid, decimal: str | None, progress: Progress) -> tuple[Table, str | None, list[Message]]:
    """The table, its decimal mark if that is known, and the notes. It empties the grid as it goes, to spare memory."""
    heading, notes = grid.heading, list(grid.notes)
    if heading.passed:
        notes.insert(0, Message("Passed over as a title, comment or units: {lines}.", lines=_listed(heading.passed)))
    given = unguarded(pl.Series(heading.names or [""] * len(grid.columns), dtype=pl.String)).to_list()
    if grid.surplus:
        for column in grid.columns[heading.filled - 1 :]:
            column.scatter(grid.surplus["rows"], None)
    used = [
        index
        for index, (name, texts) in enumerate(zip(given, grid.columns, strict=True))
        if name or (grid.surplus and index == heading.filled - 1) or _holds_anything(texts)
    ]
    names = unique_names([given[i] if heading.names else place_name(place) for place, i in enumerate(used)])
    found = {index: votes(grid.columns[index]) for index in used}
    usual = decimal or winner(sum(found.values(), Counter()))
    columns = []
    for name, index in zip(names, used, strict=True):
        progress(0.6 + 0.4 * index / len(given))
        texts, grid.columns[index] = grid.columns[index], pl.Series()
        mark = decimal or winner(found[index]) or usual
        if mark != usual and found[index][mark or ""]:
            notes.append(
                Message("Column {column} is read with a {mark}, unlike the rest.", column=name, mark=mark_name(mark))
            )
        cells = _read_column(texts, mark, name, notes)
        if mark is None and found[index]["?"] and _may_be_thousands(texts, grid.separator):
            row = int(texts.str.contains(".", literal=True).arg_max() or 0)
            notes.append(
                Message(
                    "Line {line:d}, column {column}: the point in '{text}' is read as a decimal point. "
                    "If it marks thousands, choose the decimal comma.",
                    line=int(grid.lines[row]),
                    column=name,
                    text=texts[row],
                )
            )
        if grid.surplus and index == heading.filled - 1:
            cells = cells.with_surplus(grid.surplus["rows"].to_numpy(), grid.surplus["rests"])
        columns.append(cells)
    return _without_totals(Table.from_cells(names, columns, grid.lines), notes), usual, notes


def mark_name(mark: str | None) -> Message:
    return Message(DECIMALS[mark or "."])


def _may_be_thousands(texts: pl.Series, separator: str | None) -> bool:
    """Points with three digits after them, among semicolons or among whole numbers."""
    pointed = texts.str.contains(".", literal=True)
    return pointed.any() and (separator == ";" or (separator != "," and texts.str.contains("^[0-9]+$").any()))


def _holds_anything(texts: pl.Series) -> bool:
    return any(part.str.contains(r"\S").any() for part in (texts.head(10), texts))


def _read_column(texts: pl.Series, mark: str | None, name: str, notes: list[Message]) -> Cells:
    cells = read_cells(texts, mark)
    words = cells.are(Kind.WORD)
    if not words.any():
        return cells
    if texts.str.starts_with("'").any():
        texts = unguarded(texts)
        cells = read_cells(texts, mark)
    numbers = cells.are(Kind.NUMBER)
    if not numbers.any() and texts.filter(words).head(20).str.contains(_MEASURE).all():
        amounts, units = texts.filter(words).str.extract_groups(_MEASURE).struct.unnest()
        if units.n_unique() == 1 and not units.has_nulls():
            notes.append(Message("Column {column} is read as numbers of {unit}.", column=name, unit=units[0]))
            return read_cells(texts.clone().scatter(np.flatnonzero(words), amounts), winner(votes(amounts)) or mark)
    if 0 < np.count_nonzero(numbers) < np.count_nonzero(words):  # among words, "3.10" and "$5" keep their spelling
        spelled = read_cells(texts, verbatim=True)
        if (moved := np.abs(spelled.values - cells.values) > 0).any():
            return read_cells(cells.all_texts().zip_with(pl.Series(moved), texts), verbatim=True)
        return spelled
    return cells


def _without_totals(table: Table, notes: list[Message]) -> Table:
    """A total under the data would be the largest outlier in it."""
    numeric = [index for index in range(len(table.names)) if table.is_numeric(index)]
    for row in range(max(2, table.row_count - 3), table.row_count):
        labelled = any(
            _TOTAL.fullmatch(label := column.text(row).strip()) and (column.cells().kept_texts() == label).sum() <= 1
            for column in table.columns
        )
        if labelled or (row == table.row_count - 1 and row > 4 and _adds_up(table, numeric)):
            table = table.with_left_out([range(row, row + 1)], True)
            notes.append(Message("Line {line:d} sums up the others, so it is left out.", line=table.line(row)))
    return table


def _adds_up(table: Table, numeric: list[int]) -> bool:
    filled = [numbers for numbers in map(table.numbers, numeric) if not np.isnan(numbers[-1])]
    with np.errstate(all="ignore"):
        return bool(filled) and all(
            np.isclose(np.nansum(numbers[:-1]), numbers[-1], 1e-9, 0)
            and abs(numbers[-1]) > np.nanmax(abs(numbers[:-1]))
            for numbers in filled
        )


def _listed(lines: Indices | list[int]) -> Message:
    first = tuple(str(line) for line in lines[:5])
    if len(lines) > len(first):
        return Message("lines {lines} and {count} more", lines=first, count=len(lines) - len(first))
    return Message("lines {lines}", lines=first) if len(lines) > 1 else Message("line {line}", line=first[0])
