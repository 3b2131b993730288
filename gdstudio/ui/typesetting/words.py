"""A label that typesets `$…$`."""

from math import ceil

from PySide6.QtCore import QPointF, QSize, QSizeF
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QSizePolicy

from gdstudio.ui.style.theme import LIGHT
from gdstudio.ui.typesetting.prose import Prose, fitted, line_height, plain
from gdstudio.ui.typesetting.still import Still

_USUAL_WIDTH = 400


class Words(Still):
    """It asks for the height that its text needs, and shrinks the text if it is given less."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self._text, self._font, self._color = "", LIGHT.font(), QColor(LIGHT.text)
        self._heights: dict[int, int] = {}  # by width
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.set_text(text)

    def text(self) -> str:
        return self._text

    def set_text(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleName(plain(text))
            self._lay_out()

    def set_style(self, font: QFont, color: str | QColor) -> None:
        if (font, QColor(color)) != (self._font, self._color):
            self._font, self._color = font, QColor(color)
            self._lay_out()

    def _lay_out(self) -> None:
        self._heights = {}
        self.updateGeometry()
        self.redraw()

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = ceil(Prose(self._text, self._font, self._color, width).size().height())
        return self._heights[width]

    def sizeHint(self) -> QSize:
        return QSize(_USUAL_WIDTH, self.heightForWidth(_USUAL_WIDTH))

    def minimumSizeHint(self) -> QSize:
        return QSize(40, ceil(line_height(self._font)) if self._text else 0)

    def draw(self, painter: QPainter) -> None:
        fitted(self._text, self._font, self._color, QSizeF(self.size())).draw(painter, QPointF())
