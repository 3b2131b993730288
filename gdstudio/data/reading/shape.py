"""What the rows of a table look like, and whether another line looks like one of them, or like their names."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

_MONEY = r"(?:[A-Z]{0,2}[$€£¥￥₹₩₽₺]|USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|kr\.?)"
_DIGITS = r"(?:\d+(?:[.,'’\s]\d{2,3})*(?:[.,．]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?"
_NUMBER = re.compile(rf"(?:[-+−–－(\s]|{_MONEY})*{_DIGITS}(?:[-%％)\s]|{_MONEY})*")
_MEASURE = re.compile(rf"[-+−]?{_DIGITS} ?[^\W\d]\D{{0,5}}[23]?|[-+−]?{_DIGITS} ?°\w?")
_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b.*|\d{4}-\d\d|\d{1,2}:\d\d.*")
_MISSING = re.compile(r"(?i)n\.?/?a\.?|<na>|[+-]?(nan|inf)|null|none|missing|[-–—?.:*…]+|#[A-Z/0_]+[!?]?")
_FOOTNOTE = re.compile(r"(?i)[*†©(\[]|(sources?|notes?|quelle|fuente)\b|[^\W\d][^:：]*[:：](\s|$|[^\d/])|注|.*来源")
_LONGEST_NUMBER = 40


class Look(Enum):
    EMPTY = auto()
    MISSING = auto()
    NUMBER = auto()
    MEASURE = auto()  # 5 kg
    DATE = auto()
    WORD = auto()


@lru_cache(maxsize=4096)
def look(cell: str) -> Look:
    """A first glance, which is enough to find a table. `numerals` reads the values."""
    if not cell:
        return Look.EMPTY
    if len(cell) <= _LONGEST_NUMBER:
        patterns = {Look.DATE: _DATE, Look.NUMBER: _NUMBER, Look.MEASURE: _MEASURE, Look.MISSING: _MISSING}
        if cell.count(".") > 1 and re.fullmatch(r"\d{1,3}(\.\d{3})+(,\d+)?", cell):
            return Look.NUMBER
        return next((found for found, pattern in patterns.items() if pattern.fullmatch(cell)), Look.WORD)
    return Look.WORD


def reach(row: list[str]) -> int:
    """The number of cells up to the last that holds anything."""
    return max((place for place, cell in enumerate(row, 1) if cell), default=0)


def filled(row: list[str]) -> int:
    return sum(map(bool, row))


def commonest(counts: Iterable[int]) -> int:
    """Of two that are equally common, the earlier."""
    return next((count for count, _ in Counter(counts).most_common(1)), 1)


def is_footnote(row: list[str]) -> bool:
    return bool(_FOOTNOTE.match(next(filter(None, row), "")[:100]))


@dataclass(frozen=True)
class Shape:
    width: int  # the cells in a row, counting empty ones at its end
    reach: int  # how many of them usually hold anything, up to the last
    filled: int  # the same, without the empty ones between
    numeric: frozenset[int]
    measured: frozenset[int]  # the numeric columns whose numbers carry units
    wordy: frozenset[int]
    spaced: bool

    @staticmethod
    def of(rows: list[list[str]], spaced: bool) -> "Shape":
        """Later rows weigh more, since a title or a header may be among the first."""
        rows = rows[::-1]
        width = commonest(map(len, rows))
        rows = [row for row in rows if len(row) == width]
        numeric, measured, wordy = set(), set(), set()
        for place, column in enumerate(zip(*rows, strict=True)):
            seen = Counter(map(look, column))
            numbers, words = seen[Look.NUMBER] + seen[Look.MEASURE], seen[Look.WORD] + seen[Look.DATE]
            if numbers > words or (numbers == words and look(column[0]) in (Look.NUMBER, Look.MEASURE)):
                numeric.add(place)
            elif words:
                wordy.add(place)
            if seen[Look.MEASURE] > 1 or look(column[0]) == Look.MEASURE:
                measured.add(place)
        usual = commonest(map(reach, rows)), commonest(map(filled, rows))
        return Shape(width, *usual, frozenset(numeric), frozenset(measured), frozenset(wordy), spaced)

    def numbers(self, row: list[str]) -> int:
        """How many numbers stand in the columns of numbers."""
        return sum(self._is_number(place, cell) for place, cell in enumerate(row) if place in self.numeric)

    def words(self, row: list[str]) -> list[str]:
        """The words that stand in the columns of numbers."""
        cells = [cell for place, cell in enumerate(row) if place in self.numeric and not self._is_number(place, cell)]
        return [cell for cell in cells if look(cell) not in (Look.EMPTY, Look.MISSING)]

    def _is_number(self, place: int, cell: str) -> bool:
        if look(cell) == Look.MEASURE:  # over plain numbers, 2019年 or 10m is a name, and 12.5 p a flagged number
            return place in self.measured or "." in cell
        return look(cell) == Look.NUMBER

    def fits(self, row: list[str]) -> bool:
        """It is surely a row of this table."""
        numbers = self.numbers(row)
        if numbers > len(self.words(row)) and (len(row) == self.width or 2 * numbers > len(self.numeric)):
            return not self.spaced or len(row) <= self.width + 1 or bool(self.wordy) or numbers > 2
        if self.spaced and self.wordy and len(row) != self.width:  # a name of several words moves the numbers
            return sum(look(cell) == Look.NUMBER for cell in row) >= max(len(self.numeric), 2)
        return False

    def admits(self, row: list[str]) -> bool:
        """It may be a row of this table, with its numbers missing or spoiled."""
        if self.fits(row):
            return True
        words, numbers = len(self.words(row)), self.numbers(row)
        is_sound = not words and (numbers > 0 or (filled(row) > 1 and len(row) == self.width))
        if is_footnote(row) and not is_sound:
            return False
        if len(row) != self.width:
            return numbers > 0 and (not words or (numbers >= words and not self.spaced))
        if self.spaced:
            return words <= max(numbers, 1)
        if filled(row) == 1 < self.filled:
            cell = next(filter(None, row))
            return look(cell) != Look.WORD or (not words and len(cell.split()) < 4)
        return True

    def is_named_by(self, row: list[str]) -> bool:
        """It has words over most columns of numbers, and is no title."""
        words = self.words(row)
        if self.spaced:
            if row[0] in ("#", "%", "//") or row[0].endswith(":"):
                row = row[1:]
            elif len(row) == self.width - 1 > 1:  # with no name over the rows' own
                row = ["", *row]
            has_figures = any(look(cell) == Look.NUMBER and not is_year(cell) for cell in row)
            return len(row) == self.width and not has_figures and 2 * len(self.words(row)) >= len(self.numeric)
        if filled(row) == 1 < self.filled:  # a title, unless it heads all but a row counter
            return self.filled == 2 and reach(row) == 2 and bool(words)
        return 2 * len(words) >= len(self.numeric) > 0 and len(words) >= self.numbers(row)

    def is_like(self, other: "Shape") -> bool:
        shared = len(self.numeric & other.numeric)
        clashes = len(self.numeric & other.wordy) + len(self.wordy & other.numeric)
        ragged = self.spaced and bool(self.wordy and other.wordy) and len(self.numeric) == len(other.numeric)
        return ragged or (self.width == other.width and shared > clashes)


def are_years(row: list[str], shape: Shape) -> bool:
    """Over the columns of numbers stand only words and years, and no year twice unless in groups."""
    cells = [cell for place, cell in enumerate(row) if place in shape.numeric and cell]
    years = [cell for cell in cells if is_year(cell)]
    words = [cell for cell in shape.words(row) if not is_year(cell)]
    if len(years) + len(words) < len(cells) or len(set(years)) + len(words) < 2:
        return False
    return bool(years) and (len(set(years)) == len(years) or len(years) > 3)


def is_year(cell: str) -> bool:
    return bool(re.fullmatch(r"(1[89]|2[01])\d\d(\.0| ?[^\d.,]{1,6})?", cell))
