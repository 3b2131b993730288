"""A scene that is text alone, set as a slide."""

from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from gdstudio.ui.style.theme import LIGHT, Look, answer_ground
from gdstudio.ui.typesetting.markup import is_formula
from gdstudio.ui.typesetting.prose import LONGEST, Prose, plain, resized
from gdstudio.ui.typesetting.still import Still

_LEFT, _CENTER = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter
_BULLET = "- "
_MOST_LINES = 40
_SHARES = (1, 0.94, 0.88, 0.82, 0.76, 0.7, 0.62, 0.54, 0.46, 0.38, 0.3)  # of the type's size, tried in turn
# The rest are in ems of the body's type.
_ACROSS, _DOWN = 33, 20  # the least that a page holds
_WIDEST = 38  # line
_TITLE, _COVER_TITLE, _FORMULA = 1.5, 1.9, 1.12
_INDENT, _GAP, _FORMULA_GAP, _PADDING = 1.1, 0.55, 0.85, 0.55


class _Block(NamedTuple):
    prose: Prose
    corner: QPointF
    bulleted: bool


class _Text:
    """Lines of the body or of the answer, one under another."""

    def __init__(self, lines: list[str], look: Look, em: float, width: float, align: Qt.AlignmentFlag) -> None:
        self._look, self._em = look, em
        self._blocks: list[_Block] = []
        self.height, owed = 0.0, 0.0
        for line in lines[:_MOST_LINES]:
            if not line:
                owed = 2 * _GAP
                continue
            bulleted, displayed = line.startswith(_BULLET), is_formula(line)
            left, gap = (_INDENT * em if bulleted else 0), (_FORMULA_GAP if displayed else _GAP)
            font = resized(look.font(), _FORMULA * em if displayed else em)
            prose = Prose(line.removeprefix(_BULLET), font, look.text, width - left, _CENTER if displayed else align)
            top = self.height + max(gap, owed) * em if self._blocks else 0
            self._blocks.append(_Block(prose, QPointF(left, top), bulleted))
            self.height, owed = top + prose.size().height(), gap

    def draw(self, painter: QPainter, corner: QPointF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._look.accent))
        for prose, place, bulleted in self._blocks:
            prose.draw(painter, corner + place)
            if bulleted:
                middle = QPointF(0.3 * self._em, place.y() + prose.baseline - 0.32 * self._em)
                painter.drawEllipse(corner + middle, 0.16 * self._em, 0.16 * self._em)


class _Slide:
    """A cover, which has at most two plain lines under its title, is centered. Any other starts at the top left."""

    def __init__(self, caption: str, answer: str, look: Look, em: float, room: QRectF) -> None:
        title, *body = _lines(caption) or [""]
        self._look, self._em, self._room = look, em, room
        listed = any(line.startswith(_BULLET) for line in (*body, *_lines(answer)))
        self._cover = len(body) <= 2 and not listed
        align, width = (_CENTER if self._cover else _LEFT), room.width()
        font = resized(look.font(bold=True), (_COVER_TITLE if self._cover else _TITLE) * em)
        self._title = Prose(title, font, look.text, width, align)
        self._body = _Text(body, look, em, width, align)
        self._answer = _Text(_lines(answer), look, em, width - 3 * _PADDING * em, align)
        self._body_top = self._title.size().height() + 1.5 * em
        self._answer_top = self._body_top + (self._body.height + em if body else 0)
        self._answer_height = self._answer.height + 2 * _PADDING * em
        self.height = self._answer_top + self._answer_height if answer else self._body_top + self._body.height

    def draw(self, painter: QPainter, answered: bool) -> None:
        em, room = self._em, self._room
        spare = max(room.height() - self.height, 0)
        corner = room.topLeft() + QPointF(0, 0.45 * spare if self._cover else 0)
        self._title.draw(painter, corner)
        rule = QRectF(corner.x(), corner.y() + self._title.size().height() + 0.4 * em, 2.6 * em, 0.14 * em)
        if self._cover:
            rule.moveLeft(room.center().x() - rule.width() / 2)
        else:
            corner += QPointF(0, min(0.25 * spare, em))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._look.accent))
        painter.drawRoundedRect(rule, rule.height() / 2, rule.height() / 2)
        self._body.draw(painter, corner + QPointF(0, self._body_top))
        if answered:
            box = QRectF(corner.x(), corner.y() + self._answer_top, room.width(), self._answer_height)
            painter.setBrush(answer_ground(self._look))
            painter.drawRoundedRect(box, 0.3 * em, 0.3 * em)
            self._answer.draw(painter, box.topLeft() + QPointF(1.5, 1) * _PADDING * em)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text[:LONGEST].strip().splitlines()]


def draw_page(painter: QPainter, rect: QRectF, look: Look, caption: str, answer: str = "", coming: str = "") -> None:
    """On whatever ground is there, in type that suits the rectangle. Room is kept for an answer that is `coming`."""
    em = min(rect.width() / _ACROSS, rect.height() / _DOWN)
    if em <= 0:
        return
    side = max(1.8 * em, (rect.width() - _WIDEST * em) / 2)
    room = rect.marginsRemoved(QMarginsF(side, 1.3 * em, side, 1.1 * em))
    for share in _SHARES:
        slide = _Slide(caption, answer or coming, look, share * em, room)
        if slide.height <= room.height():
            break
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    slide.draw(painter, answered=bool(answer))
    painter.restore()


class Page(Still):
    def __init__(self) -> None:
        super().__init__()
        self._look = LIGHT
        self.caption = self.answer = self._coming = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_words(self, caption: str, answer: str = "", coming: str = "") -> None:
        """`coming` is the answer before it may be shown. With it, nothing moves when the answer appears."""
        if (caption, answer, coming) != (self.caption, self.answer, self._coming):
            self.caption, self.answer, self._coming = caption, answer, coming
            self.setAccessibleName(plain(f"{caption}\n{answer}".strip()))
            self.redraw()

    def restyle(self, look: Look) -> None:
        self._look = look
        self.redraw()

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 100)

    def draw(self, painter: QPainter) -> None:
        look, rect = self._look, QRectF(self.rect())
        painter.setPen(QColor(look.border))
        painter.setBrush(QColor(look.card))
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), look.px(8), look.px(8))
        draw_page(painter, rect, look, self.caption, self.answer, self._coming)
