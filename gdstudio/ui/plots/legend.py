"""A legend in rows above the plot, where it hides nothing."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from gdstudio.state.frame import Frame
from gdstudio.state.language import say
from gdstudio.ui.plots.canvas import draw_shape, run_shape
from gdstudio.ui.theme import Look


class Entry(NamedTuple):
    text: str
    color: str
    sign: str  # a shape, "line", "dashes", "ring", or nothing for a plain remark


def run_entries(frame: Frame, look: Look) -> list[Entry]:
    """Empty unless several runs are on show."""
    heads = sorted(frame.shown, key=lambda head: head.color) if len(frame.shown) > 1 else []
    return [Entry(say(head.name), look.run(head.color), run_shape(head.color)) for head in heads]


class Legend:
    """Entries that do not fit the height are left out, so the ones that matter most come first."""

    def __init__(self, entries: list[Entry], width: float, height: float, look: Look) -> None:
        self._look, metrics = look, QFontMetricsF(look.font(0.92))
        self._places: list[tuple[Entry, QRectF]] = []
        x = y = 0.0
        for entry in entries:
            sign = 19 * look.unit * bool(entry.sign)
            entry = entry._replace(text=metrics.elidedText(entry.text, Qt.TextElideMode.ElideRight, width - sign))
            length = sign + metrics.horizontalAdvance(entry.text)
            if x and x + length > width:
                x, y = 0.0, y + metrics.height()
            if y == 0 or y + metrics.height() <= height:
                self._places.append((entry, QRectF(x, y, length + 2, metrics.height())))
            x += length + 11 * look.unit
        self.height = self._places[-1][1].bottom() if self._places else 0.0

    def draw(self, painter: QPainter, origin: QPointF) -> None:
        look, unit = self._look, self._look.unit
        painter.setFont(look.font(0.92))
        for (text, color, sign), place in self._places:
            box = place.translated(origin)
            middle = QPointF(box.left() + 8 * unit, box.center().y())
            if sign in ("line", "dashes"):
                pen = QPen(QColor(color), 2 * unit, c=Qt.PenCapStyle.FlatCap)
                pen.setDashPattern([2.5, 2] if sign == "dashes" else [])
                painter.setPen(pen)
                painter.drawLine(QLineF(middle - QPointF(7 * unit, 0), middle + QPointF(7 * unit, 0)))
            elif sign:
                ring = sign == "ring"
                draw_shape(painter, middle, sign, 4 * unit, look.card if ring else color, color, 1.6 * unit * ring)
            painter.setPen(QColor(look.muted))
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, text)
