"""From rows to the cells of one table, with a note for every line that was passed over."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from gdstudio.data.reading.aligned import read_aligned, unwrapped
from gdstudio.data.reading.arff import read_arff
from gdstudio.data.reading.blocks import Block
from gdstudio.data.reading.delimited import Records, find_separator, head, unix_lines
from gdstudio.data.reading.heading import Heading, find_heading
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.rows import Rows, TextRows
from gdstudio.data.reading.shape import reach
from gdstudio.data.reading.tables import ChosenTable, choose_table
from gdstudio.data.table import check_size
from gdstudio.descent import limits
from gdstudio.descent.dataset import Indices, Mask
from gdstudio.message import InputError, Message

Progress = Callable[[float], None]
DECLARED_SEPARATOR = re.compile(rb'"?sep=([\t -/:-@|~])"?[,;\t]*(?=\r?\n)')  # a first line that Excel obeys
_LONGEST_HEAD = 2_000_000


@dataclass
class Grid:
    """The cells of a table, as text."""

    names: list[str] | None
    header_line: int  # or 0
    columns: list[pl.Series]
    lines: Indices
    separator: str | None = None
    surplus: dict[str, pl.Series] = field(default_factory=dict)  # "rows" that are too long, and their "rests"
    last: int = 0  # the column that holds those rests
    notes: list[Message] = field(default_factory=list)
    table: int | None = None  # as `Layout.table` names it
    table_count: int = 1


def text_grid(text: bytes, layout: Layout, progress: Progress) -> Grid:
    text = unix_lines(text)
    separator = layout.separator
    if declared := DECLARED_SEPARATOR.match(text):
        text, separator = text[declared.end() :], separator or Layout(separator=declared[1].decode()).separator
    if len(head(text)) > _LONGEST_HEAD:
        raise InputError("The first lines are too long for a table of at most {limit} columns.", limit=limits.COLUMNS)
    if arff := read_arff(text):
        names, line, text = arff
        rows = TextRows(text, separator or find_separator(head(text.lstrip())))
        return _cut(rows, ~rows.records.blank(), names, line, len(names), len(names))
    rows = TextRows(text, separator or find_separator(head(text)))
    notes = []
    if rows.spaced and (whole := unwrapped(rows)):
        rows = TextRows(whole, " ")
        notes.append(Message("Long and short lines take turns, so each pair is read as one row."))
    progress(0.3)
    grid = find_grid(rows, layout)
    grid.notes += notes
    return grid


def find_grid(rows: Rows, layout: Layout) -> Grid:
    check_size(0, rows.width)
    chosen = choose_table(rows, layout)
    rows, block = chosen.rows, chosen.blocks[0]
    header_line = layout.header_row
    own = slice(block.top, block.stop)
    if layout.table and header_line and header_line not in rows.lines[own][~rows.blank[own]]:
        header_line = None  # it is that of another table
    heading = find_heading(rows, block, header_line)
    keep, comments = _kept(chosen, heading)
    grid = _by_position(rows, block, heading, keep, header_line) if isinstance(rows, TextRows) else None
    if grid is None:
        names, shape = heading.names, block.shape
        line = int(rows.lines[heading.used[-1]]) if heading.used else 0
        width, expected = (len(names), reach(names) or len(names)) if names else (shape.width, shape.reach)
        grid = _cut(rows, keep, names, line, width, max(expected, min(shape.reach, width), 1))
    grid.notes[:0] = [*heading.notes, *chosen.notes, *_passed_over(chosen, heading, keep, comments)]
    grid.table, grid.table_count = chosen.number, chosen.count
    return grid


def _kept(chosen: ChosenTable, heading: Heading) -> tuple[Mask, Mask]:
    """The rows of data, and the comments among them."""
    rows, first = chosen.rows, chosen.blocks[0]
    keep = np.zeros(len(rows), bool)
    for block in chosen.blocks:
        keep[heading.start if block is first else block.start : block.stop] = True
        keep[block.passed] = False
    keep &= ~rows.blank
    if heading.used and first.shape.numeric:
        keep &= ~rows.repeats(heading.used[-1])
    comments = keep & rows.comment
    if isinstance(rows, TextRows) and 0 not in first.shape.numeric:  # a label may start with #
        comments &= rows.records.widths != first.shape.width
    return keep & ~comments, comments


def _passed_over(chosen: ChosenTable, heading: Heading, keep: Mask, comments: Mask) -> list[Message]:
    rows, stop = chosen.rows, chosen.blocks[-1].stop
    passed = ~(keep | comments | rows.blank)
    passed[heading.used] = False
    for other in chosen.others:
        passed[other.top if other.start >= stop else other.start : other.stop] = False
    places = np.flatnonzero(passed)
    above, below = places[places < heading.start], places[places >= max(stop, heading.start)]
    among = places[(places >= heading.start) & (places < stop)]
    notes = []
    if len(above):
        notes.append(Message("Passed over as a title, comment or units: {lines}.", lines=listed(rows.lines[above])))
    if comments.any():
        notes.append(Message("Passed over as comments: {lines}.", lines=listed(rows.lines[comments])))
    if len(among):
        notes.append(Message("Passed over as headings among the rows: {lines}.", lines=listed(rows.lines[among])))
    if len(below):
        notes.append(Message("Passed over as notes under the table: {lines}.", lines=listed(rows.lines[below])))
    return notes


def _by_position(rows: TextRows, block: Block, heading: Heading, keep: Mask, header_line: int | None) -> Grid | None:
    """Where parting at every space gives uneven rows or no names, the columns may still be aligned."""
    if not rows.spaced:
        return None
    even = bool((rows.records.widths[keep] == block.shape.width).all())
    first = int(keep.argmax())
    above = [] if header_line == 0 else rows.held(max(block.top, first - 4), first, 4)
    above = [at for at in above if not heading.used or at <= heading.used[-1]]  # without a line of units
    counted = heading.used and len(rows[heading.used[-1]]) >= block.shape.width == len(heading.names or ())
    if even and (counted or len(heading.used) > 1 or not above):
        return None
    aligned = read_aligned(rows.written.filter(keep), [rows.written[at] for at in above])
    if aligned is None:
        return None
    width = len(aligned.columns)
    if aligned.names:
        heading.names, heading.used = aligned.names, above[-aligned.header_lines :]
    elif above and len(rows[above[-1]]) == width and not rows.comment[above[-1]]:
        heading.names, heading.used = rows[above[-1]], above[-1:]
    elif even and width == block.shape.width:
        return None
    elif len(heading.names or ()) != width:
        heading.names, heading.used = None, []
    if heading.names:
        heading.notes = []
    line = int(rows.lines[heading.used[-1]]) if heading.used else 0
    grid = Grid(heading.names, line, aligned.columns, rows.lines[keep], rows.separator)
    if (gaps := np.logical_or.reduce([column.is_null().to_numpy() for column in grid.columns])).any():
        lines = listed(grid.lines[gaps])
        grid.notes.append(Message("Cells are told by where they stand, and some are empty: {lines}.", lines=lines))
    return grid


def _cut(rows: Rows, keep: Mask, names: list[str] | None, line: int, width: int, expected: int) -> Grid:
    """The kept rows as `width` columns, of which the first `expected` should be there."""
    grid = Grid(names, line, [], rows.lines[keep], rows.separator, last=expected - 1)
    if isinstance(rows, TextRows):
        if (short := keep & (rows.records.widths < expected)).any():
            lines = listed(rows.lines[short])
            grid.notes.append(Message("Too few cells, so the last columns are left empty: {lines}.", lines=lines))
        grid.surplus = overflow(rows.records, keep, width, expected)
    grid.columns = [kept_rows(column, keep) for column in rows.columns(width)]
    return grid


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


def listed(lines: Indices | list[int]) -> Message:
    first = tuple(str(line) for line in lines[:5])
    if len(lines) > len(first):
        return Message("lines {lines} and {count} more", lines=first, count=len(lines) - len(first))
    return Message("lines {lines}", lines=first) if len(lines) > 1 else Message("line {line}", line=first[0])
