"""Sections of typeset formulas, set in the largest type that a card has room for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from gdstudio.ui.style.theme import Look
from gdstudio.ui.typesetting.latex import Math
from gdstudio.ui.typesetting.prose import resized

_LARGEST, _COMFORTABLE = 2.7, 1.05  # of the formulas' type, in the size of ordinary text
_SMALLEST = 5  # pixels
_WORDS, _LARGEST_WORDS = 0.7, 1.4  # in the size of the formulas, and of ordinary text
_CONSTANTS = 0.92  # in the size of the formulas
_BETWEEN, _INDENT, _LEADING, _PADDING, _MOST_PADDING = 1.3, 1.2, 0.36, 0.2, 1.1  # ems
_WORTH_IT = 1.18  # times larger that the type must get, for a formula to be broken or a second column begun
_WRAP = Qt.TextFlag.TextWordWrap

Terms = Sequence[Math]  # of one formula, which may be broken between them


class Part(NamedTuple):
    title: str
    formulas: Sequence[Terms]
    constants: Sequence[Terms]
    caveats: str  # words without which the formulas would be untrue
    remarks: str  # words that give way where room is short


class _Style(NamedTuple):
    columns: int
    breaking: bool  # a formula may take several lines
    remarks: bool
    titles: bool


class _Placed(NamedTuple):
    math: Math
    left: float
    size: float
    color: str


class _Block:
    """One part, laid out from its own top left."""

    def __init__(self, part: Part, look: Look, em: float, width: float, style: _Style) -> None:
        self._look, self._em, self._width, self._breaking = look, em, width, style.breaking
        self._marks: list[Callable[[QPainter], None]] = []
        self.height, self.fits = 0.0, True
        words = max(min(_WORDS * em, _LARGEST_WORDS * look.size), min(0.85 * em, look.size))
        self._font = resized(look.font(), words)
        formulas = [(terms, em, look.text) for terms in part.formulas]
        constants = [(terms, _CONSTANTS * em, look.accent) for terms in part.constants]
        if style.titles:
            constants = self._heading(part.title, constants)
        self._flow([*formulas, *constants])
        if text := " ".join(filter(None, [part.caveats, part.remarks if style.remarks else ""])):
            box = QFontMetricsF(self._font).boundingRect(QRectF(0, self.height, width, 0), _WRAP, text)
            self.fits &= box.width() <= width
            self._marks.append(partial(self._write, text, QRectF(0, self.height, width, box.height()), self._font))
            self.height += box.height()

    def draw(self, painter: QPainter) -> None:
        for mark in self._marks:
            mark(painter)

    def _write(self, text: str, box: QRectF, font: QFont, painter: QPainter) -> None:
        painter.setFont(font)
        painter.setPen(QColor(self._look.muted))
        painter.drawText(box, _WRAP | Qt.TextFlag.TextDontClip, text)

    def _set(self, line: Sequence[_Placed], baseline: float, painter: QPainter) -> None:
        for math, left, size, color in line:
            math.draw(painter, QPointF(left, baseline), size, self._font, color)

    def _heading(self, title: str, constants: list[tuple[Terms, float, str]]) -> list[tuple[Terms, float, str]]:
        """The constants stand at the right of the title if they fit there. Returns those that do not."""
        font = QFont(self._font)
        font.setWeight(QFont.Weight.DemiBold)
        metrics, gap = QFontMetricsF(font), 0.8 * self._em
        left = self._width - sum(_width(terms) * size + gap for terms, size, _ in constants)
        beside = left >= metrics.horizontalAdvance(title)
        line = []
        for terms, size, color in constants if beside else ():
            left += gap
            for math in terms:
                line.append(_Placed(math, left, size, color))
                left += math.width * size
        baseline = max([metrics.ascent(), *(each.math.ascent * each.size for each in line)])
        box = QRectF(0, baseline - metrics.ascent(), self._width, metrics.height())
        self._marks += [partial(self._write, title, box, font), partial(self._set, line, baseline)]
        self.height = baseline + max([metrics.descent(), *(each.math.descent * each.size for each in line)])
        self.height += _LEADING / 3 * self._em  # Chinese titles reach the bottom of their line
        return [] if beside else constants

    def _flow(self, formulas: Sequence[tuple[Terms, float, str]]) -> None:
        """Short formulas share a line."""
        lines: list[list[_Placed]] = []
        left = self._width
        for terms, size, color in formulas:
            left += _BETWEEN * self._em
            if left + _width(terms) * size > self._width:
                lines.append([])
                left = 0
            for math in terms:
                if self._breaking and lines[-1] and left + math.width * size > self._width:
                    lines.append([])
                    left = _INDENT * self._em
                lines[-1].append(_Placed(math, left, size, color))
                left += math.width * size
                self.fits &= left <= self._width
        for line in lines:
            baseline = self.height + _LEADING / 2 * self._em + max(each.math.ascent * each.size for each in line)
            self._marks.append(partial(self._set, line, baseline))
            self.height = baseline + max(each.math.descent * each.size for each in line) + _LEADING / 2 * self._em


def _width(terms: Terms) -> float:
    return sum(math.width for math in terms)


class _Arrangement:
    """All the parts, in one style and size."""

    def __init__(self, parts: Sequence[Part], look: Look, room: QSizeF, style: _Style, em: float) -> None:
        self.em, self.gutter = em, 1.6 * em
        self.width = (room.width() - self.gutter * (style.columns - 1)) / style.columns
        blocks = [_Block(part, look, em, self.width, style) for part in parts]
        self.columns = [blocks]
        if style.columns == 2:
            splits = [[blocks[:cut], blocks[cut:]] for cut in range(1, len(blocks))]
            self.columns = min(splits, key=lambda columns: max(map(self.height_of, columns)))
        self.fits = all(block.fits for block in blocks) and max(map(self.height_of, self.columns)) <= room.height()

    def height_of(self, column: Sequence[_Block]) -> float:
        return sum(block.height for block in column) + 2 * _PADDING * self.em * (len(column) - 1)


def _largest(parts: Sequence[Part], look: Look, room: QSizeF, style: _Style) -> _Arrangement:
    low, high = float(_SMALLEST), _LARGEST * look.size
    for _ in range(7):
        middle = (low + high) / 2
        low, high = (middle, high) if _Arrangement(parts, look, room, style, middle).fits else (low, middle)
    return _Arrangement(parts, look, room, style, low)


def _arranged(parts: Sequence[Part], look: Look, room: QSizeF, remarks: bool, titles: bool) -> _Arrangement:
    best = _largest(parts, look, room, _Style(1, False, remarks, titles))
    for columns, breaking in ((1, True), (2, False), (2, True)):
        other = _largest(parts, look, room, _Style(columns, breaking, remarks, titles))
        best = other if other.em > _WORTH_IT * best.em else best
    return best


def _best(parts: Sequence[Part], look: Look, room: QSizeF) -> _Arrangement:
    """Where the type would be too small, first the remarks go, and then the titles, if that makes it larger."""
    best = _arranged(parts, look, room, remarks=True, titles=True)
    for titles in (True, False):
        if best.em >= _COMFORTABLE * look.size:
            break
        barer = _arranged(parts, look, room, remarks=False, titles=titles)
        best = barer if barer.em > best.em else best
    return best


def draw_board(painter: QPainter, box: QRectF, parts: Sequence[Part], look: Look) -> None:
    arrangement = _best(parts, look, box.size())
    for index, column in enumerate(arrangement.columns):
        spare = max(box.height() - arrangement.height_of(column), 0)
        extra = min(spare / len(column) / 2, _MOST_PADDING * arrangement.em)
        padding = _PADDING * arrangement.em + extra
        left, top = box.left() + index * (arrangement.width + arrangement.gutter), box.top() + extra / 2
        for block in column:
            if block is not column[0]:
                rule = QRectF(left, round(top + padding), arrangement.width, max(look.px(0.7), 1))
                painter.fillRect(rule, QColor(look.border))
                top += 2 * padding
            painter.save()
            painter.translate(left, top)
            block.draw(painter)
            painter.restore()
            top += block.height
