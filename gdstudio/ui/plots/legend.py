"""A line above the plot, for the little that cannot be said where it is drawn."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from gdstudio.state.frame import Frame
from gdstudio.state.language import say
from gdstudio.ui.plots.canvas import draw_shape, run_shape
from gdstudio.ui.style.theme import Look


class Entry(NamedTuple):
    text: str
    color: str = ""
    sign: str = ""  # a shape, "line", "dashes", "lit", or nothing for a sentence
    shown: bool = True  # if not, its room is still kept, so that the plot holds still as it comes and goes


def current_run(frame: Frame, look: Look) -> list[Entry]:
    """In a race, for a plot that shows only the current run."""
    runner = frame.current
    return [Entry(say(runner.name), look.run(runner.color), run_shape(runner.color))] if len(frame.shown) > 1 else []


def brief_run_names(frame: Frame) -> dict[int, str]:
    """By color: the names' first parts if those tell the runs apart, and otherwise the whole names."""
    brief = {runner.color: say(runner.name.values.get("parts", [runner.name])[0]) for runner in frame.shown}
    if len(set(brief.values())) == len(brief):
        return brief
    return {runner.color: say(runner.name) for runner in frame.shown}


class Legend:
    """Entries that do not fit are left out, so the ones that matter most come first."""

    def __init__(self, entries: list[Entry], width: float, height: float, look: Look) -> None:
        self._look = look
        self._places = self._laid_out([entry for entry in entries if entry.shown], width, height)
        fullest = [*self._places, *self._laid_out(entries, width, height)]
        self.height = max((place.bottom() for _, place in fullest), default=0.0)

    def _laid_out(self, entries: list[Entry], width: float, height: float) -> list[tuple[Entry, QRectF]]:
        look, places = self._look, []
        metrics = QFontMetricsF(look.font(0.92))
        x = y = 0.0
        for entry in entries:
            sign = 19 * look.unit if entry.sign else 0
            length = sign + metrics.horizontalAdvance(entry.text)
            if length > width:
                continue
            if x and x + length > width:
                x, y = 0.0, y + metrics.height()
            if y == 0 or y + metrics.height() <= height:
                places.append((entry, QRectF(x, y, length + 2, metrics.height())))
            x += length + 22 * look.unit
        return places

    def draw(self, painter: QPainter, origin: QPointF) -> None:
        look, unit = self._look, self._look.unit
        painter.setFont(look.font(0.92))
        for (text, color, sign, _), place in self._places:
            box = place.translated(origin)
            middle = QPointF(box.left() + 8 * unit, box.center().y())
            if sign in ("line", "dashes"):
                pen = QPen(QColor(color), 2 * unit, c=Qt.PenCapStyle.FlatCap)
                pen.setDashPattern([2.5, 2] if sign == "dashes" else [])
                painter.setPen(pen)
                painter.drawLine(QLineF(middle - QPointF(7 * unit, 0), middle + QPointF(7 * unit, 0)))
            elif sign:
                draw_shape(painter, middle, sign, 4.5 * unit, color, look.text, unit if sign == "lit" else 0)
            painter.setPen(QColor(look.muted))
            alignment = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
            painter.drawText(box, alignment | Qt.TextFlag.TextDontClip, text)  # a line of Chinese is taller
