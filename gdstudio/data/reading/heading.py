"""The names of a block's columns, taken only from lines that line up with it."""

import re
from dataclasses import dataclass, field
from statistics import median

from gdstudio.data.reading.blocks import Block
from gdstudio.data.reading.rows import Rows, TextRows
from gdstudio.data.reading.shape import Look, Shape, are_years, filled, is_year, look, reach
from gdstudio.message import InputError, Message, Rereading

UNIT = re.compile(
    r"[(\[（].*[)\]）]|[-%‰$€£¥]|°.?|in .+|\w{1,4}/\w{1,4}|[kcmµn]?(m|g|s|l|L|Pa|W|Wh|Hz|V|A|J|N)[23²³]?|sq\.? ?\w+"
    r"|(?i:ft|lbs?|mph|min|sec|hrs?|yrs?|years|days|hours|units?|pcs|usd|eur|gbp|cny|dollars|ppm|ppb|deg\w*|万?元|平方?米)"
)
_PROSE = re.compile(r"\S (of|the|and|from|for|by|is|are|was|with|=) \S|\w[,;] |[a-z]{5}[.:;]$|\d\.$")
_ABOVE = 100  # the lines at each end of a preamble that may be the header


@dataclass
class Heading:
    names: list[str] | None
    used: list[int]  # the rows that the names come from; the last is the header
    start: int  # the first row of data
    notes: list[Message] = field(default_factory=list)


def find_heading(rows: Rows, block: Block, header_line: int | None) -> Heading:
    """`header_line` is what the user says: a line, 0 for none, or None."""
    if header_line == 0:
        return _without_names(rows, block)
    if not header_line:
        return _detected(rows, block)
    header = int(rows.lines.searchsorted(header_line))
    if header == len(rows) or rows.lines[header] != header_line or rows.blank[header]:
        raise InputError("Line {line:d} cannot be the header: it is empty, or too far down.", line=header_line)
    if (listed := _listed(rows, block)) and listed.used[-1] == header:
        return listed
    return _under(rows, block, header, _lined_up(rows, block, header) or _uncommented(rows, header, block.shape))


def _detected(rows: Rows, block: Block) -> Heading:
    shape, first = block.shape, block.start
    if not shape.numeric:
        return Heading(_uncommented(rows, first, shape), [first], first + 1)
    if listed := _listed(rows, block):
        return listed
    header = _likeliest(rows, block)
    if header is None or not _is_complete(rows[header], shape) or rows.blank[header:first].any():
        are_names, doubtful = _first_row_names(rows, block)
        if are_names and (header is None or not doubtful or not _is_complete(rows[header], shape)):
            heading = _under(rows, block, first, _uncommented(rows, first, shape))
            heading.notes += [_read_as_names(rows, first)] if doubtful and header is None else []
            return heading
        if header is None:
            heading = _without_names(rows, block)
            heading.notes += [_read_as_data(rows, first)] if doubtful else _not_lined_up(rows, block)
            return heading
    heading = _under(rows, block, header, _lined_up(rows, block, header) or [])
    if shape.numbers(rows[header]) >= len(shape.words(rows[header])) > 0 and not are_years(rows[header], shape):
        heading.notes.append(_read_as_names(rows, header))
    return heading


def _likeliest(rows: Rows, block: Block) -> int | None:
    shape = block.shape
    above = rows.held(block.top, block.start, _ABOVE)
    if rows.spaced:  # any sentence has words, so only a line next to the data will do
        above = [at for at in above if not shape.admits(rows[at]) or shape.words(rows[at]) or rows.comment[at]][-3:]
        while len(above) > 1 and not all(_is_units(rows[at], shape) for at in above[1:]):
            above.pop(0)
    named = [at for at in above if _may_name(rows, block, at)]
    if not named:
        return None
    # A gap parts the header from a title.
    near = [at for at in named if not rows.blank[at : named[-1]].any()]
    if all(_is_units(rows[at], shape) for at in near) and len(named) > len(near):
        near = named[-len(near) - 1 :] if _is_complete(rows[named[-len(near) - 1]], shape) else near
    # Of two lines alike, the upper is a title, unless the lower could be data whose only number is spoiled.
    downwards = -1 if len(shape.numeric) == 1 < shape.filled else 1

    def merit(at: int) -> tuple[int, ...]:
        row = rows[at]
        return (
            not rows.comment[at] or row[0] == "#",
            not any(row[shape.width + rows.spaced :]),
            not _is_units(row, shape),
            len(shape.words(row)) > shape.numbers(row),
            _is_complete(row, shape),
            min(filled(row), shape.filled),
            downwards * at,
        )

    return max(near, key=merit)


def _may_name(rows: Rows, block: Block, at: int) -> bool:
    shape, names = block.shape, _lined_up(rows, block, at)
    if not names or not shape.words(names):
        return False
    if rows.spaced and _PROSE.search(" ".join(rows[at])) and names == _uncommented(rows, at, shape):
        return False
    if rows.comment[at]:
        return reach(names) in (shape.reach, shape.width)
    return shape.is_named_by(names) or (filled(names) >= shape.filled and len(names) == shape.width)


def _lined_up(rows: Rows, block: Block, at: int) -> list[str] | None:
    """The line's cells as a name for each column, if they come out even."""
    shape = block.shape
    names = _uncommented(rows, at, shape)
    if rows.spaced and len(names) > shape.width and isinstance(rows, TextRows):
        wide = re.split(r"\s{2,}|\t", rows.written[at].strip().lstrip("#% "))
        names = wide if len(wide) == shape.width else names
    if len(names) == shape.reach - 1 and all(names) and _has_row_names(rows, block, at):
        return ["", *names]
    if rows.spaced:
        return names if len(names) == shape.width else None
    return names if len(names) >= shape.reach else None


def _has_row_names(rows: Rows, block: Block, header: int) -> bool:
    """R writes a name or a number before each row, and no heading over them."""
    firsts = [rows[at][0] for at in rows.held(block.start, block.stop, 20)]
    if len(set(firsts)) < len(firsts) or rows.comment[header]:
        return False
    if isinstance(rows, TextRows) and rows.records.texts[header].startswith('"'):
        return True
    if all(first.isdecimal() and len(first) < 10 for first in firsts):
        return int(firsts[0]) < 2 and sorted(firsts, key=int) == firsts
    return 0 not in block.shape.numeric and block.shape.reach > 2


def _uncommented(rows: Rows, at: int, shape: Shape) -> list[str]:
    """Without the mark of a comment, or a label such as "Data:". "# of rooms" is a name."""
    row = rows[at]
    if rows.spaced and len(row) > 1 and (row[0] in ("#", "%", "//") or row[0].endswith(":")):
        counts_rows = row[0] == "#" and len(row) == shape.width and _counts_rows(rows, at)
        return row if counts_rows else row[1:]
    return [re.sub(r"^#(?=.)" if rows.spaced else r"^(#|%|//) +(?!of\b)", "", row[0]), *row[1:]]


def _counts_rows(rows: Rows, header: int) -> bool:
    if header > 0 and rows.comment[header - 1]:
        return False
    return [rows[at][0] for at in rows.held(header + 1, min(header + 5, len(rows)), 4)[:2]] == ["1", "2"]


def _is_complete(row: list[str], shape: Shape) -> bool:
    """It has a name of its own for each column of numbers, except perhaps a first that counts the rows."""
    names = [row[place] if place < len(row) else "" for place in shape.numeric if place or row[0]]
    return shape.spaced or (all(names) and len(set(names)) == len(names))


def _is_units(row: list[str], shape: Shape) -> bool:
    cells = [cell for cell in row if cell and cell != "#"]
    if len(cells) > 2 and all(look(cell) == Look.MEASURE and not is_year(cell) for cell in cells):
        return not shape.numbers(row)  # formats, such as 5s and 14n
    if not any(row[place] for place in shape.numeric if place < len(row)):
        return False
    known = sum(bool(UNIT.fullmatch(cell.removeprefix("#"))) for cell in cells)
    return not shape.numbers(row) and 2 * known > len(cells) - (len(cells) == 2)


def _listed(rows: Rows, block: Block) -> Heading | None:
    """Names one to a line, under a line such as "3 columns" that announces them."""
    width = block.shape.width
    above = rows.held(block.top, block.start, width + 3)
    announced = any(re.fullmatch(rf"(?i){width} columns", " ".join(rows[at])) for at in above[-width - 3 : -width])
    if not announced or any(look(rows[at][0]) == Look.NUMBER and len(rows[at]) < 3 for at in above[-width:]):
        return None
    return Heading([" ".join(rows[at]) for at in above[-width:]], above[-width:], block.start)


def _first_row_names(rows: Rows, block: Block) -> tuple[bool, bool]:
    """Whether a first row of numbers holds names, and whether that is in doubt."""
    shape, row = block.shape, rows[block.start]
    below = [rows[at] for at in rows.held(block.start + 1, block.stop, 10) if shape.fits(rows[at])]
    places = [place for place in sorted(shape.numeric) if place < len(row) and look(row[place]) == Look.NUMBER]
    cells = [other[place] for other in below for place in places if place < len(other) and other[place]]
    if not cells or not places:
        return False, False
    if are_years(row, shape):
        if all(map(is_year, cells)):
            return False, bool(shape.wordy)
        near = [cell.isdecimal() and 3 <= len(cell) <= 4 for cell in cells]
        mixed = any(all(is_year(other[place]) for other in below if place < len(other)) for place in places)
        return not mixed, median(near) > 0 and not (mixed and not shape.wordy)
    whole = [int(row[place]) for place in places if row[place].isdecimal()]
    rising = len(whole) == len(places) > 1 and whole == sorted(set(whole))
    fractions = 2 * sum(not cell.lstrip("-").isdecimal() for cell in cells) > len(cells)
    if rising and whole == list(range(len(whole))) and (not row[0] or (len(whole) > 2 and fractions)):
        return True, False  # as pandas writes them
    if rising and not row[0] and all(other[0] for other in below):
        return True, True
    if shape.words(row) and not any(map(shape.words, below)):
        return rising, True
    return False, rising and len(whole) > 2 and fractions and len(below) > 2


def _under(rows: Rows, block: Block, header: int, names: list[str]) -> Heading:
    shape, used = block.shape, [header]
    if rows.spaced:
        names = [name.rstrip(",") for name in names]
    else:
        names = names + [""] * (shape.reach - len(names))
        for upper in range(header - 1, max(header - 3, block.top - 1), -1):
            if _is_complete(names, shape) or not _is_group_line(rows, upper):
                break
            names, used = _stacked(rows[upper], names), [upper, *used]
    start = header + 1
    for count, at in enumerate(rows.held(header + 1, max(block.start, header + 1), _ABOVE)):
        row = rows[at]
        words = shape.words(row)
        is_label = count < 3 and not shape.numbers(row) and (len(words) > 1 or _is_units(row, shape))
        if shape.fits(row) and not (rows.comment[at] and 0 in shape.numeric):
            break
        if not (is_label or rows.comment[at] or not shape.admits(row)):
            break
        if count == 0 and is_label and not rows.spaced and not _is_complete(names, shape):
            names, used = _stacked(names, row), [at, *used]
        start = at + 1
    return Heading(names, used, start)


def _is_group_line(rows: Rows, at: int) -> bool:
    return not rows.comment[at] and any(rows[at][1:])


def _stacked(upper: list[str], lower: list[str]) -> list[str]:
    """Each name under that of its group. A merged cell holds its text only in its first column."""
    names, group = [], ""
    for place in range(max(len(upper), len(lower))):
        over, name = (row[place] if place < len(row) else "" for row in (upper, lower))
        group = over or (group if name and lower[place - 1] else "")
        stands_alone = name and not group
        names.append(name if stands_alone or name == group else f"{group} {name}".strip())
    return names


def _without_names(rows: Rows, block: Block) -> Heading:
    shape, start = block.shape, block.start
    for at in rows.held(block.top, block.start, _ABOVE)[::-1]:
        row = rows[at]
        if rows.comment[at] or len(row) != shape.width or not shape.admits(row) or rows.blank[at:start].any():
            break
        if not shape.numbers(row) and (shape.words(row) or filled(row) == 1):
            break
        start = at
    return Heading(None, [], start)


def _not_lined_up(rows: Rows, block: Block) -> list[Message]:
    """A line of several words over the data, which would give shifted names."""
    above = [at for at in rows.held(block.top, block.start, 1)[-1:] if at == block.start - 1 and not rows.comment[at]]
    if not above or filled(rows[above[0]]) < 2 or 2 * len(block.shape.words(rows[above[0]])) < len(block.shape.numeric):
        return []
    line = int(rows.lines[above[0]])
    # Parted at spaces, its words would only stand over the wrong columns.
    anyway = None if rows.spaced else _names_from(line)
    return [
        Message(
            "Line {line:d} has {count:cell|cells} for {width:column|columns}, so the columns are numbered.",
            anyway,
            line=line,
            count=len(rows[above[0]]),
            width=block.shape.reach,
        )
    ]


def _read_as_names(rows: Rows, at: int) -> Message:
    return Message(
        "Line {line:d} is read as the names of the columns, but it may be data.",
        Rereading(Message("Read it as data"), {"header_row": 0}),
        line=int(rows.lines[at]),
    )


def _read_as_data(rows: Rows, at: int) -> Message:
    line = int(rows.lines[at])
    return Message(
        "Line {line:d} is read as data, but it may hold the names of the columns.",
        _names_from(line),
        line=line,
    )


def _names_from(line: int) -> Rereading:
    return Rereading(Message("Take the names from line {line:d}", line=line), {"header_row": line})
