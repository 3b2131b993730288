"""The lines over the plots that hold a scene's caption, its answer, or a remark on the run."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QSizePolicy

from gdstudio.ui.style.theme import LIGHT, Look, answer_ground
from gdstudio.ui.style.widgets import as_tip
from gdstudio.ui.typesetting.markup import literal
from gdstudio.ui.typesetting.prose import Prose, fitted, line_height, plain, resized
from gdstudio.ui.typesetting.still import Still

_SHRUNK = 0.82  # of the type's size: so far it shrinks before a talk is given another line
_LEAST = 0.6  # and so far before words are left out
_MOST_LINES = 3
_SIDE, _EDGE = 5, 1.5  # of the answer's highlight, beside the words and over them


def _caption_font(look: Look) -> QFont:
    return look.font(1.0 if look.projecting else 1.15, bold=True)


@lru_cache(maxsize=512)
def _height(text: str, look: Look, width: float, caption: bool = False, share: float = 1.0) -> float:
    font = _caption_font(look) if caption else look.font()
    return Prose(text, resized(font, share * font.pixelSize()), look.text, width).size().height()


class Passage(Still):
    """Its height follows from all that it will have to show in a talk, so the plots under it hold still."""

    def __init__(self, lines: float) -> None:
        """It is at least so many lines high."""
        super().__init__()
        self._look, self._lines = LIGHT, lines
        self.caption = self.answer = self.remark = ""
        self._talk: tuple[Sequence[str], Sequence[str]] | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def text(self) -> str:
        """What was said last."""
        return self.answer or self.caption or self.remark

    def show_words(self, caption: str = "", answer: str = "", remark: str = "") -> None:
        """A remark is not typeset, and gives way to the others."""
        if (caption, answer, remark) != (self.caption, self.answer, self.remark):
            self.caption, self.answer, self.remark = caption, answer, remark
            self.setAccessibleName(plain(f"{caption} {answer}".strip()) or remark)
            self.redraw()
            if self._talk is None:
                self.updateGeometry()

    def keep_room(self, captions: Sequence[str] = (), answers: Sequence[str] = ()) -> None:
        if (captions, answers) != self._talk:
            self._talk = (captions, answers)
            self.updateGeometry()

    def follow_remarks(self) -> None:
        """Outside a talk, it may grow with a long remark."""
        if self._talk is not None:
            self._talk = None
            self.updateGeometry()

    def restyle(self, look: Look) -> None:
        self._look = look
        self.updateGeometry()
        self.redraw()

    def holds(self, remark: str) -> bool:
        """Without growing, and on a projector without shrinking much."""
        share = _SHRUNK if self._look.projecting else 1.0
        room = self.height() if self._talk else self.minimumSizeHint().height()
        return _height(literal(remark), self._look, self.width(), share=share) <= room

    def heightForWidth(self, width: int) -> int:
        look, least = self._look, self.minimumSizeHint().height()
        if self._talk is None:
            return max(ceil(_height(literal(self.remark), look, width)), least)
        captions, answers = self._talk
        share = _SHRUNK if look.projecting else 1.0
        edges, inner = 2 * look.px(_EDGE), width - 2 * look.px(_SIDE)
        needs = [_height(text, look, width, True, share) for text in captions]
        needs += [_height(text, look, inner, False, share) + edges for text in answers]
        most = _MOST_LINES * line_height(_caption_font(look)) + edges
        return ceil(min(max([least, *needs]), most))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        look = self._look
        if self._talk is None:
            return QSize(40, ceil(int(self._lines) * line_height(look.font())))
        return QSize(40, ceil(self._lines * line_height(look.font())) + 2 * look.px(_EDGE))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and self._talk is not None and not self._look.projecting:
            self.setToolTip(as_tip(self.accessibleName()))
        return super().event(event)

    def draw(self, painter: QPainter) -> None:
        look, room = self._look, QRectF(self.rect())
        if not (self.caption or self.answer):
            fitted(literal(self.remark), look.font(), look.muted, room.size(), least=_LEAST).draw(painter, QPointF())
            return
        caption = fitted(self.caption, _caption_font(look), look.accent, room.size(), least=_LEAST)
        below = room.adjusted(0, ceil(caption.size().height()), 0, 0)
        if not self.answer:
            caption.draw(painter, QPointF())
        elif _height(self.answer, look, self._inside(below).width(), share=0.9) <= self._inside(below).height():
            caption.draw(painter, QPointF())
            self._draw_answer(painter, below)
        else:
            self._draw_answer(painter, room)

    def _inside(self, box: QRectF) -> QSizeF:
        return box.size() - QSizeF(2 * self._look.px(_SIDE), 2 * self._look.px(_EDGE) - 1)

    def _draw_answer(self, painter: QPainter, box: QRectF) -> None:
        look = self._look
        answer = fitted(self.answer, look.font(), look.text, self._inside(box), least=_LEAST)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(answer_ground(look))
        painter.drawRoundedRect(box, look.px(4), look.px(4))
        answer.draw(painter, QPointF(look.px(_SIDE), box.center().y() - answer.size().height() / 2))
