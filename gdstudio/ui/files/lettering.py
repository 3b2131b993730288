"""The words around a figure's views: its title above, and below an animation its iteration and α."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from gdstudio.descent.equation import equation
from gdstudio.descent.plan import is_landscape
from gdstudio.message import number
from gdstudio.state.frame import Frame, Runner
from gdstudio.state.language import say, tr
from gdstudio.ui.style.theme import Look, readable
from gdstudio.ui.typesetting.prose import Prose
from gdstudio.ui.views.story import headline

_TITLE_LINES = 4


def write(painter: QPainter, text: str, left: float, top: float, font: QFont, color: str | QColor) -> None:
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(QPointF(left, top + QFontMetricsF(font).ascent()), text)


def wrapped(text: str, font: QFont, width: float, most: int) -> list[str]:
    """In up to `most` lines. What does not fit is left out from a space on, so that no number is cut."""
    text = text[:2000].replace("\n", " ")
    layout, option = QTextLayout(text, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    units = text.encode("utf-16-le", "replace")  # Qt counts in these, two bytes each
    lines: list[str] = []
    while text and len(lines) <= most and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        lines.append(units[2 * line.textStart() :][: 2 * line.textLength()].decode("utf-16-le", "replace").strip())
    layout.endLayout()
    if len(lines) <= most:
        return lines
    last, metrics = lines[most - 1], QFontMetricsF(font)
    while " " in last and metrics.horizontalAdvance(f"{last} …") > width:
        last = last.rpartition(" ")[0]
    return [*lines[: most - 1], metrics.elidedText(f"{last} …", Qt.TextElideMode.ElideRight, width)]


class Title:
    """It has one height for all of `frames`, and that height is within `room` if two lines are."""

    def __init__(self, text: str | None, frames: list[Frame], look: Look, width: float, room: float) -> None:
        self._look, self._width = look, width
        self._font, self._plain = look.font(1.15, bold=True), look.font()
        self._line = QFontMetricsF(self._font).height()
        self._own = None if text is None else self._typeset(text.replace("\n", " "), room)
        if self._own:
            self.height = self._own.size().height()
            return
        spare = max(int(room / self._line), 2)
        headlines = (headline(frame, look).text for frame in frames)
        self._lines = max(len(wrapped(each, self._font, width, min(spare - 1, _TITLE_LINES))) for each in headlines)
        self._equation_lines = max(len(self._equation(frame, min(spare - self._lines, 2))) for frame in frames)
        self.height = (self._lines + self._equation_lines) * self._line

    def _typeset(self, text: str, room: float) -> Prose:
        """A caption or the user's own words. A long one is set smaller."""
        look = self._look
        prose = Prose(text, self._font, look.text, self._width)
        if prose.line_count <= 2:
            return prose
        prose = Prose(text, look.font(bold=True), look.text, self._width)
        return Prose(text, prose.font, look.text, self._width, lines=max(prose.lines_within(room), 2))

    def _equation(self, frame: Frame, most: int) -> list[str]:
        text = equation(frame.objective, frame.current.theta)
        if is_landscape(frame.objective):  # where several runs are, no one place is the result
            formula = frame.objective.formulas("batch").loss
            text = formula if len(frame.shown) > 1 else tr("{formula}   at   {place}", formula=formula, place=text)
        for sign in "+−":  # a sign stays on the line of its term
            text = text.replace(f" {sign} ", f" {sign}\N{NO-BREAK SPACE}")
        return wrapped(text, self._plain, self._width, most)

    def draw(self, painter: QPainter, frame: Frame, left: float, top: float) -> None:
        if self._own:
            self._own.draw(painter, QPointF(left, top))
            return
        text, color = headline(frame, self._look)
        for index, line in enumerate(wrapped(text, self._font, self._width, self._lines)):
            write(painter, line, left, top + index * self._line, self._font, color)
        if self._equation_lines:
            for index, line in enumerate(self._equation(frame, self._equation_lines), self._lines):
                write(painter, line, left, top + index * self._line, self._plain, self._look.text)


class _Slot(NamedTuple):
    left: float
    line: int


class Readout:
    """The iteration and each run's α. Each keeps its place through all of `frames`, which must include the last."""

    def __init__(self, frames: list[Frame], look: Look, width: float) -> None:
        self._look, self._font, self._width = look, look.font(bold=True), width
        metrics = QFontMetricsF(self._font)
        self._line = metrics.height()
        self._slots: list[_Slot] = []
        left, line = 0.0, 0
        for versions in zip(*map(self.entries, frames), strict=True):
            needed = max(metrics.horizontalAdvance(text) for text, _ in versions)
            if len(set(versions)) > 1 and self._slots:
                needed += metrics.horizontalAdvance("0000")  # a decaying α has more digits on the way than at its ends
            if left and left + needed > width:
                left, line = 0.0, line + 1
            self._slots.append(_Slot(left, line))
            left += needed + look.px(20)
        self.height = (line + 1) * self._line

    def entries(self, frame: Frame) -> list[tuple[str, str]]:
        """Each text and its color."""
        runners = sorted(frame.shown, key=lambda runner: runner.color)
        rates = [(self._rate(runner, named=len(runners) > 1), self._look.run(runner.color)) for runner in runners]
        return [(tr("iteration {k}", k=frame.k), self._look.text), *rates]

    def _rate(self, runner: Runner, named: bool) -> str:
        rate = f"α = {number(runner.run.plan.rate_at(runner.k))}"
        parts = (say(part) for part in runner.name.values.get("parts", [runner.name]))
        name = ", ".join(part for part in parts if not part.startswith("α =")) if named else ""
        metrics = QFontMetricsF(self._font)
        name = metrics.elidedText(
            name, Qt.TextElideMode.ElideRight, self._width - metrics.horizontalAdvance(f": {rate}")
        )
        return f"{name}: {rate}" if name else rate

    def draw(self, painter: QPainter, frame: Frame, left: float, top: float) -> None:
        for (text, color), slot in zip(self.entries(frame), self._slots, strict=True):
            ink = readable(color, self._look.card)
            write(painter, text, left + slot.left, top + slot.line * self._line, self._font, ink)
