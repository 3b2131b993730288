"""Finding the blocks of data in a file, before anything is taken for a name.

A run is a stretch of rows that hold numbers. What stands in the gap between two runs tells whether they are one table.
"""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np

from gdstudio.data.reading.rows import Rows
from gdstudio.data.reading.shape import Look, Shape, are_years, filled, is_year, look, reach

_PAGE = re.compile(r"(?i)\b(page|seite|página)\W*\d|\bcont(inued|'?d)\b|第 ?\d+ ?页|续表|^\W*\d+\W*$")
_GAPS = 60  # of each kind, that are looked into
_EDGE = 40  # the rows at each end of a run or a gap that are looked at
_SAMPLED = 12


@dataclass
class Block:
    start: int  # the index of the first row that is surely data
    stop: int
    shape: Shape
    count: int  # of its rows with numbers
    top: int = 0  # where the lines above it begin
    names: list[str] | None = None  # the nearest line above that looks like names
    continues: bool = False  # it repeats the header of the block before, as on a new page
    passed: list[int] = field(default_factory=list)  # titles among its rows


class _Joint(Enum):
    SAME = auto()
    PAGE = auto()
    NEW = auto()


def find_blocks(rows: Rows) -> list[Block]:
    """In order, and at least one. Facts above a table and footnotes under it may make small blocks of their own."""
    blocks: list[Block] = []
    for run in filter(None, (_trimmed(rows, start, stop) for start, stop in _runs(rows))):
        run.top = blocks[-1].stop if blocks else 0
        run.names = _names_above(rows, run)
        joint = _joint(rows, blocks[-1], run) if blocks else _Joint.NEW
        if joint == _Joint.NEW and len(blocks) > 1 and blocks[-1].count < 3 and not blocks[-1].names:
            # A spoiled row or a page number between two gaps does not end a table.
            joint = _joint(rows, blocks[-2], run)
            if joint != _Joint.NEW:
                run.top = blocks.pop().top
        if joint == _Joint.SAME:
            _extend(rows, blocks[-1], run)
        else:
            run.continues = joint == _Joint.PAGE
            blocks.append(run)
    if not blocks:
        return [_words_only(rows)]
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        block.stop = _end(rows, block, following)
        if following:
            following.top = block.stop
    return blocks


def _runs(rows: Rows) -> list[tuple[int, int]]:
    numbered = np.flatnonzero(rows.numbered)
    if not len(numbered):
        return []
    before = np.flatnonzero(np.diff(numbered) > 1)
    starts, stops = numbered[before] + 1, numbered[before + 1]
    blanks = np.concatenate([[0], np.cumsum(rows.blank)]) if len(before) else np.zeros(1, int)
    empty = blanks[stops] - blanks[starts]
    only_blank, only_text = empty == stops - starts, empty == 0
    most = max(4, min(_GAPS, 2_000 // max(rows.width, 1)))
    gaps = [*np.flatnonzero(only_text)[:most], *np.flatnonzero(~only_text & ~only_blank)[: 3 * most]]
    if np.count_nonzero(only_blank) <= most:  # any more are the table's own spacing
        gaps += np.flatnonzero(only_blank).tolist()
    gaps.sort()
    return list(zip([int(numbered[0]), *stops[gaps].tolist()], [*starts[gaps].tolist(), int(numbered[-1]) + 1]))  # noqa: B905


def _trimmed(rows: Rows, start: int, stop: int) -> Block | None:
    """Without the titles and footnotes at its ends that happen to hold a number."""
    numbered = np.flatnonzero(rows.numbered[start:stop]) + start
    sample = numbered
    if len(numbered) > 3 * _SAMPLED:
        middle = len(numbered) // 2
        sample = np.concatenate([numbered[:_SAMPLED], numbered[middle : middle + _SAMPLED], numbered[-_SAMPLED:]])
    shape = Shape.of([rows[at] for at in sample.tolist()], rows.spaced)
    first = next((at for at in numbered[: 5 * _EDGE].tolist() if shape.fits(rows[at])), None)
    if first is None:
        return None
    last = next((at for at in numbered[: -_EDGE - 1 : -1].tolist() if shape.fits(rows[at])), stop - 1)
    return Block(first, last + 1, shape, int(np.count_nonzero(rows.numbered[first : last + 1])))


def _names_above(rows: Rows, run: Block) -> list[str] | None:
    if run.count > 1 and are_years(rows[run.start], run.shape) and not are_years(rows[run.stop - 1], run.shape):
        return rows[run.start]
    nearest = [at for at in rows.held(run.top, run.start, _EDGE)[::-1] if run.shape.words(rows[at])]
    return next((rows[at] for at in nearest[:3] if run.shape.is_named_by(rows[at])), None)


def _joint(rows: Rows, block: Block, run: Block) -> _Joint:
    gap = rows.held(block.stop, run.start, _EDGE)
    parted = bool(rows.blank[block.stop : run.start].any())
    known = [rows[at] for at in rows.held(block.top, block.start, _EDGE)] + [block.names]
    fresh = [at for at in gap if rows[at] not in known and not _PAGE.search(" ".join(rows[at]).strip())]
    titles = [at for at in fresh if not rows.comment[at] and _is_title(rows, at, block.shape)]
    if not block.shape.is_like(run.shape):
        foreign = any(not block.shape.admits(rows[at]) and not rows.comment[at] for at in gap)
        return _Joint.NEW if parted or foreign or _has_new_header(rows, block, run, False) else _Joint.SAME
    if run.names and run.names == block.names:
        return _Joint.NEW if titles else _Joint.PAGE
    if _has_new_header(rows, block, run, parted):
        return _Joint.NEW
    # A label between the header and the first row shows that the table comes in groups.
    grouped = bool(block.names) and any(_is_title(rows, at, block.shape) for at in _above(rows, block))
    titled = any(rows.blank[block.stop : at].any() for at in titles)
    return _Joint.NEW if titled and not grouped else _Joint.SAME


def _above(rows: Rows, block: Block) -> list[int]:
    return [at for at in rows.held(block.top, block.start, 1)[-1:] if rows[at] != block.names]


def _is_title(rows: Rows, at: int, shape: Shape) -> bool:
    row = rows[at]
    if filled(row) == 1 < shape.filled:
        return look(next(filter(None, row))) == Look.WORD
    return not shape.admits(row) and not shape.is_named_by(row)


def _has_new_header(rows: Rows, block: Block, run: Block, parted: bool) -> bool:
    """A line of words among the rows may also be a row whose numbers are spoiled, so it must be set apart."""
    names = run.names
    if not names or (run.count < 2 and block.count > 1):
        return False
    words = run.shape.words(names) + [cell for cell in names if is_year(cell)]
    commented = any(rows.comment[at] and rows[at] == names for at in rows.held(run.top, run.start, _EDGE))
    if commented:
        return parted and bool(block.names) and len(block.names or ()) == len(names) and len(set(words)) > 1
    distinct = len(set(words)) == len(words)
    if not block.names or reach(names) > max(reach(block.names), block.shape.reach):
        return parted or (distinct and block.count <= run.count)
    if parted:
        return distinct
    return distinct and len(words) >= max(len(run.shape.numeric), 3 if run.shape.wordy else 2)


def _extend(rows: Rows, block: Block, run: Block) -> None:
    gap = rows.held(block.stop, run.start, _EDGE)
    if rows.blank[block.stop : run.start].any():
        block.passed += [at for at in gap if not rows.comment[at] and _is_stray(rows[at], block.shape)]
    if run.count > block.count:
        block.shape = run.shape
    block.stop = run.stop
    block.count += run.count


def _is_stray(row: list[str], shape: Shape) -> bool:
    return not shape.admits(row) and not shape.numbers(row)


def _end(rows: Rows, block: Block, following: Block | None) -> int:
    """Past the last rows whose numbers are missing or spoiled, and before any footnote."""
    limit = following.start if following else len(rows)
    below = rows.held(block.stop, limit, _EDGE)
    stop = block.stop
    for at in below:
        row = rows[at]
        if rows.comment[at] and (0 in block.shape.numeric or not block.shape.fits(row)):
            continue
        if not block.shape.admits(row) or (following and row == following.names):
            break
        parted = at > 0 and bool(rows.blank[at - 1])
        if (parted or following) and not block.shape.fits(row) and (block.shape.words(row) or filled(row) == 1):
            break
        stop = at + 1
    return stop


def _words_only(rows: Rows) -> Block:
    held = rows.held(0, len(rows), _EDGE)
    plain = [at for at in held if not rows.comment[at]] or held
    shape = Shape.of([rows[at] for at in plain], rows.spaced)
    start = next((at for at in plain if filled(rows[at]) >= shape.filled), plain[0])
    wordy = Shape(shape.width, shape.reach, shape.filled, frozenset(), frozenset(), shape.wordy, shape.spaced)
    return Block(start, len(rows), wordy, 0)
