"""Finding where a table starts, under its title, comments, header and units."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain

import numpy as np

from gdstudio.data.cells import Kind
from gdstudio.data.numerals import read_cells
from gdstudio.data.table import check_size
from gdstudio.data.texts import strings
from gdstudio.descent.dataset import Indices
from gdstudio.descent.message import InputError

COMMENT = r"^\s*(?:#|//|% |```)"
_RULE = re.compile(r"[-=_:+| ]{3,}")
_UNIT = re.compile(
    r"[(\[（].*[)\]）]|[-%‰$€£¥]|°.?|in .+|\w{1,4}/\w{1,4}|[kcmµn]?(m|g|s|l|L|Pa|W|Wh|Hz|V|A|J|N)[23²³]?|sq\.? ?\w+"
    r"|(?i:ft|lbs?|mph|min|sec|hrs?|yrs?|years|days|hours|units?|pcs|usd|eur|gbp|cny|dollars|ppm|ppb|deg\w*|万?元|平方?米)"
)
_MEASURE = re.compile(r"[-+]?[\d.,]*\d ?[^\W\d]\S{0,5}")


@dataclass(frozen=True)
class Heading:
    names: list[str] | None
    line: int  # of the header, or 0
    start: int  # the first line of data
    width: int  # the cells in a line of data, counting empty ones at its end
    filled: int  # how many of them are expected to hold anything
    numbers_first: bool  # the first column is numeric, so that a # there begins a comment
    passed: list[int]  # lines above the data that hold something and are not the header


def find_heading(rows: list[list[str]], lines: Indices, header_line: int | None, spaced: bool = False) -> Heading:
    """From the first rows of a file. Where spaces part the cells, they also part the words of a title or a name."""
    check_size(0, max(map(len, rows), default=0) if len(rows) < 3 else sorted(map(len, rows))[len(rows) // 2])
    held = {int(line): [cell.strip() for cell in row] for line, row in zip(lines, rows, strict=True)}
    held = {line: row for line, row in held.items() if any(row) and not all(map(_RULE.fullmatch, filter(None, row)))}
    if not held:
        raise InputError("There is no table: every line is empty.")
    if header_line and header_line not in held:
        raise InputError("Line {line:d} cannot be the header: it is empty, or too far down.", line=header_line)
    sample = _Sample(held, header_line or 0)
    line = sample.header(spaced) if header_line is None else header_line
    start = sample.start(line)
    body = [row for at, row in held.items() if at >= start and at not in sample.comments]
    width, filled = _commonest(list(map(len, body))), _commonest(list(map(_reach, body)))
    names = None
    if line:
        names = _uncommented(held[line], spaced, filled)
        if spaced and body and len(names) != width:
            # R leaves its row names without a heading. Any other mismatch leaves the lines too long or too short.
            names = ["", *names] if len(names) == width - 1 and _counts(body) else names
        width, filled = len(names), _reach(names) or len(names)
    passed = [at for at in held if at < start and at != line]
    return Heading(names, line, start, width, max(filled, 1), bool(sample.numeric[0]), passed)


class _Sample:
    """Counts, for each line, the numbers and the words that stand in columns of numbers."""

    def __init__(self, rows: dict[int, list[str]], below: int) -> None:
        self.rows = rows
        cells = list(chain.from_iterable(rows.values()))
        read = read_cells(strings(cells)).kinds.copy()
        read[read == Kind.UNSETTLED.value] = Kind.NUMBER
        read[[at for at in np.flatnonzero(read == Kind.WORD.value) if _MEASURE.fullmatch(cells[at])]] = Kind.NUMBER
        kinds = dict(zip(rows, np.split(read, np.cumsum([len(row) for row in rows.values()])), strict=False))
        self.comments = {
            at for at, row in rows.items() if re.match(COMMENT, row[0]) and (kinds[at][0] == Kind.WORD or row[0] == "#")
        }
        later = [at for at in rows if at > below and at not in self.comments] or list(rows)
        later = later[len(later) // 2 :] if len(later) > 20 else later
        counted = [at for at in later if Kind.NUMBER.value in kinds[at]] or later
        self.width = _commonest([len(rows[at]) for at in counted])
        grid = np.zeros((len(rows), self.width), np.uint8)
        for index, row in enumerate(kinds.values()):
            grid[index, : len(row)] = row[: self.width]
        numbers, words, among = grid == Kind.NUMBER.value, grid == Kind.WORD.value, np.isin(list(rows), counted)
        self.numeric = numbers[among].sum(axis=0) > words[among].sum(axis=0)
        self.usual = int(np.median((grid[among] > 0).sum(axis=1)))
        self.numbers = dict(zip(rows, numbers[:, self.numeric].sum(axis=1).tolist(), strict=True))
        self.words = dict(zip(rows, words[:, self.numeric].sum(axis=1).tolist(), strict=True))
        self.labels = {at: len(set(row) - {""}) for at, row in rows.items()}
        self.filled = {at: sum(map(bool, row)) for at, row in rows.items()}

    def is_data(self, line: int) -> bool:
        return line not in self.comments and self.numbers[line] > self.words[line]

    def header(self, spaced: bool) -> int:
        lines = list(self.rows)
        if not self.numeric.any():
            plain = [at for at in lines if at not in self.comments] or lines
            return next((at for at in plain if self.filled[at] >= self.usual), plain[0])
        first = next((at for at in lines if self.is_data(at)), lines[-1] + 1)
        if self._is_series(first):
            return first
        above = [at for at in lines if at < first and self._may_name(at, spaced)]
        if not above or self.filled[above[-1]] < self.usual:
            above += self._under_facts([at for at in lines if at >= first][:30])
        if not above:
            return 0
        # A gap parts the header from a title, but a lone row of units is no header.
        near = [at for index, at in enumerate(above) if above[-1] - at == len(above) - 1 - index]
        return max(near, key=self._merit)

    def start(self, header: int) -> int:
        """The first line that is not units or a comment. With no header, nor a title."""
        for line, row in self.rows.items():
            if line <= header or (line in self.comments and not self.numbers[line]):
                continue
            if header:
                if line > header + 2 or not self._is_units(line):
                    return line
            elif not self.numeric.any() or self.is_data(line) or (self.numbers[line] and len(row) == self.width):
                return line
        return max(self.rows) + 1

    def _is_units(self, line: int) -> bool:
        known = [bool(_UNIT.fullmatch(cell)) for cell in self.rows[line] if cell]
        if self.numbers[line] or not self.numeric.any():
            return False
        return all(known) or self.words[line] > 1 or (self.words[line] == 1 and any(known))

    def _may_name(self, line: int, spaced: bool) -> bool:
        names = _uncommented(self.rows[line], spaced, self.usual)
        if line in self.comments:
            return _reach(names) == self.usual or _reach(names) == self.width
        if spaced and len(names) > self.width:
            return False
        if self.filled[line] == 1 and self.usual > 1:  # a title, unless it heads all but a row counter
            return self.usual == 2 and len(names) == 2 and not names[0]
        return self.words[line] > 0

    def _merit(self, line: int) -> tuple[int, ...]:
        row = self.rows[line]
        units = sum(bool(_UNIT.fullmatch(cell)) for cell in row)
        # Of two lines alike, the upper is a title, unless the lower could be data whose only number is spoiled.
        lower_is_data = self.numeric.sum() == 1 < self.usual
        return (
            line not in self.comments or row[0] == "#",
            not any(row[self.width :]),
            self.labels[line] - self.numbers[line] - 2 * units,
            -line if lower_is_data else line,
        )

    def _under_facts(self, lines: list[int]) -> list[int]:
        """A header below lines such as "Rows,47", which are narrower than it or end in a gap."""
        for index, line in enumerate(lines[1:-1], 1):
            if self.words[line] == self.numeric.sum() and self.filled[line] >= self.usual and line not in self.comments:
                apart = lines[index - 1] < line - 1 or all(self.filled[at] < self.usual for at in lines[:index])
                return [line] if apart else []
        return []

    def _is_series(self, line: int) -> bool:
        """Names that are numbers: years in a row, or the 0, 1, 2 that pandas writes."""
        if line not in self.rows or any(
            at < line and self.words[at] and self.filled[at] >= self.usual for at in self.rows
        ):
            return False
        row = self.rows[line]
        run = [int(cell) for cell in row if re.fullmatch("[0-9]{1,4}", cell)]
        if len(run) < max(2, self.numbers[line]) or run != list(range(run[0], run[0] + len(run))):
            return False
        below = [cell for at, other in self.rows.items() if at > line for cell in other[1:]]
        if 1800 <= run[0] <= 2100:
            return not any(cell.isdecimal() and len(cell) == 4 and abs(int(cell) - run[0]) < 50 for cell in below[:2])
        return run[0] == 0 and (not row[0] or (len(run) > 2 and any("." in cell for cell in below)))


def _commonest(counts: list[int]) -> int:
    return Counter(counts).most_common(1)[0][0] if counts else 1


def _reach(row: list[str]) -> int:
    return max((index for index, cell in enumerate(row, 1) if cell), default=0)


def _counts(rows: list[list[str]]) -> bool:
    return all(row[0].isdecimal() for row in rows) and len({row[0] for row in rows}) == len(rows)


def _uncommented(row: list[str], spaced: bool, width: int) -> list[str]:
    """Without the mark that numpy.savetxt puts before a header. "# of rooms" is a name."""
    if spaced and row[0] in ("#", "%", "//") and len(row) > width:
        return row[1:]
    return [re.sub(r"^#(?=.)" if spaced else r"^(#|%|//) +(?!of\b)", "", row[0]), *row[1:]]
