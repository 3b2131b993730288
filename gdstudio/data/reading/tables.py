"""Which of the blocks in a file are tables, one under or beside another, and which of them to read."""

from dataclasses import dataclass, replace
from itertools import groupby

from gdstudio.data.reading.blocks import Block, find_blocks
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.rows import CellRows, Rows
from gdstudio.data.reading.shape import Look, is_year, look, reach
from gdstudio.message import InputError, Message, Rereading


@dataclass
class ChosenTable:
    rows: Rows
    blocks: list[Block]  # the first has the header; the others are more rows of it
    number: int | None  # as `Layout.table` names it, if there are several
    count: int  # of the tables
    others: list[Block]  # the tables above and below that are not read
    notes: list[Message]


def choose_table(rows: Rows, layout: Layout) -> ChosenTable:
    if rows.blank.all():
        raise InputError("There is no table: every line is empty.")
    tables = _tables(rows)
    if sides := _sides(*tables[_likeliest(tables)]):
        columns = rows.columns(sides[-1].stop)
        parts = [CellRows(columns[side.start : side.stop], rows.lines, rows.separator) for side in sides]
        tables = [table for part in parts if not part.blank.all() for table in _tables(part)]
    if layout.table and layout.table > len(tables):
        raise InputError(
            "There is no table {number:d}: the file holds {count:table|tables}.", number=layout.table, count=len(tables)
        )
    place = layout.table - 1 if layout.table else _likeliest(tables, layout.header_row)
    rows, first = tables[place]
    stacked = [block for owner, block in tables if owner is rows]
    blocks = [first]
    if layout.table == 0:
        blocks = [block for block in stacked if block.shape.is_like(first.shape) or block is first]
    elif layout.table is None:
        for owner, block in tables[place + 1 :]:
            if owner is not rows or not block.continues:
                break
            blocks.append(block)
    others = [block for block in stacked if not any(block is read for read in blocks)]
    number = place + 1 if len(blocks) == 1 < len(tables) else layout.table
    return ChosenTable(rows, blocks, number, len(tables), others, _notes(tables, place, blocks, layout))


def _tables(rows: Rows) -> list[tuple[Rows, Block]]:
    blocks = find_blocks(rows)
    largest = max(blocks[::-1], key=_weight)
    continued = [block.continues for block in blocks[1:]] + [False]
    tables = [
        block
        for block, is_continued in zip(blocks, continued, strict=True)
        if block is largest or block.continues or is_continued or _is_table(block, largest)
    ]
    # What stands between two tables belongs above the lower one, even if it holds numbers.
    tops = [0] + [block.stop for block in tables[:-1]]
    return [(rows, replace(block, top=top)) for block, top in zip(tables, tops, strict=True)]


def _is_table(block: Block, largest: Block) -> bool:
    is_prose = block.shape.spaced and block.shape.wordy and not block.shape.is_like(largest.shape)
    if is_prose and 3 * _weight(block) < _weight(largest):
        return False
    return block.count > 1 and (len(block.shape.numeric) > 1 or bool(block.names))


def _weight(block: Block) -> int:
    return block.count * (2 if block.names else 1) * (2 if len(block.shape.numeric) > 1 else 1)


def _likeliest(tables: list[tuple[Rows, Block]], header_line: int | None = None) -> int:
    """The first that is not dwarfed by another, among those under the header if that is known."""
    places = [place for place, (_, block) in enumerate(tables) if not block.continues]
    if header_line:
        under = [place for place, (rows, block) in enumerate(tables) if rows.lines[block.stop - 1] >= header_line]
        rows = tables[under[0]][0] if under else None
        beside = [place for place in under[1:] if tables[place][0] is not tables[place - 1][0]]
        places = under[:1] + beside if rows else places
    weights = dict.fromkeys(places, 0)
    owner = 0
    for place, (_, block) in enumerate(tables):
        owner = owner if block.continues and place not in weights else place
        if owner in weights:
            weights[owner] += _weight(block)
    return next((place for place in places if 3 * weights[place] >= max(weights.values())), 0)


def _sides(rows: Rows, block: Block) -> list[range]:
    """The columns of tables that stand side by side. An empty column within one table does not part it."""
    if rows.spaced:
        return []
    body = [rows[at] for at in rows.held(block.start, block.stop, 20) if rows.numbered[at]]
    above = [rows[at] for at in rows.held(block.top, block.start, 1)[-1:]]
    width = max(map(reach, body), default=0)
    used = [any(any(row[place : place + 1]) for row in above + body) for place in range(width)]
    groups = [list(places) for holds, places in groupby(range(width), used.__getitem__) if holds]
    sides: list[range] = []
    for group in groups:
        side = range(group[0], group[-1] + 1)
        if sides and not _are_apart(sides[-1], side, above, body):
            side = range(sides.pop().start, side.stop)
        sides.append(side)
    return sides if len(sides) > 1 else []


def _are_apart(left: range, right: range, above: list[list[str]], body: list[list[str]]) -> bool:
    def cells(row: list[str], side: range) -> set[str]:
        return set(row[side.start : side.stop]) - {""}

    names = above[0] if above else []
    if len(left) < 2 or (len(right) < 2 and cells(names, right)):
        return False
    if cells(names, left) & cells(names, right) or (cells(names, left) and not cells(names, right) and len(right) > 1):
        return True
    # The header of one stands level with numbers of the other.
    kinds = [{look(cell) for cell in cells(names, side) if not is_year(cell)} for side in (left, right)]
    if len(right) > 1 and {Look.WORD} in kinds and any(Look.NUMBER in found for found in kinds):
        return True
    return any(bool(cells(row, left)) != bool(cells(row, right)) for row in body[-1:])


def _notes(tables: list[tuple[Rows, Block]], place: int, read: list[Block], layout: Layout) -> list[Message]:
    rows, first = tables[place]
    notes = []
    if len(read) > 1:
        line = int(rows.lines[rows.held(read[1].top, read[1].start + 1, 1)[0]])
        parted = layout.table is None and len(read) == 2 and rows.blank[first.stop : read[1].start].any()
        only_first = Rereading(Message("Read only the first part"), {"table": place + 1})
        notes.append(
            Message(
                "A heading interrupts the table on line {line:d}. The rows under it are read as more of the table.",
                only_first if parted else None,
                line=line,
            )
        )
    unread = [at for at, (_, block) in enumerate(tables) if not any(block is taken for taken in read)]
    if unread:
        notes.append(
            Message(
                "The file holds {count} tables. Only table {number:d} is read, from line {first:d} to line {last:d}.",
                _other_table(tables, place, unread) if layout.table is None else None,
                count=len(tables),
                number=place + 1,
                first=int(rows.lines[first.start]),
                last=int(rows.lines[read[-1].stop - 1]),
            )
        )
    return notes


def _other_table(tables: list[tuple[Rows, Block]], place: int, unread: list[int]) -> Rereading | None:
    rows, first = tables[place]
    # Figures in a preamble, with no names of their own, are no rival to the table.
    rivals = [at for at in unread if at > place or tables[at][1].names or tables[at][1].shape.is_like(first.shape)]
    if not rivals:
        return None
    rival = max(rivals, key=lambda at: _weight(tables[at][1]))
    owner, block = tables[rival]
    if owner is rows and not (block.names and first.names) and block.shape.is_like(first.shape):
        return Rereading(Message("Read them as one table"), {"table": 0})
    return Rereading(Message("Read table {number:d}", number=rival + 1), {"table": rival + 1})
