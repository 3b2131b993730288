"""The fitted equation on one line. Each number has a place of fixed width, so that the line holds still."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent

from gdstudio.descent.dataset import Floats
from gdstudio.descent.equation import equation
from gdstudio.descent.objective import Objective
from gdstudio.message import number
from gdstudio.state.language import tr
from gdstudio.ui.rounding import fitted
from gdstudio.ui.widgets import Line, shortened

_DIGITS = 4
_USUAL = ("88.88", "8e88", "8e-8")  # any place holds these
_MOST = 40  # terms; no screen is wide enough for more


class _Term(NamedTuple):
    value: float
    exact: float
    name: str  # with its dot; the intercept has none


class EquationLine(Line):
    def __init__(self) -> None:
        super().__init__()
        self._target, self._count = "", 0
        self._terms: list[_Term] = []

    def show_equation(self, objective: Objective, theta: Floats, optimum: Floats, color: str) -> None:
        values, exact = (objective.units.to_data(each)[:_MOST].tolist() for each in (theta, optimum))
        names = [f"·{name}" if name else "" for name in objective.names[:_MOST]]
        terms = list(map(_Term, values, exact, names))
        if terms != self._terms:
            self.update()
        self._target, self._count, self._terms = objective.design.dataset.target.name, objective.size, terms
        self.set_text(equation(objective, theta), color)

    def _rest(self, shown: int) -> str:
        return " + " + tr("{n:more term|more terms}", n=self._count - shown) if shown < self._count else ""

    def _pieces(self, metrics: QFontMetrics) -> list[tuple[str, int]]:
        """Each text, and the width of the place at whose right end it stands. Only whole terms are shown."""
        width = metrics.horizontalAdvance
        start = shortened(self._target, metrics, self.width() // 3) + " ="
        pieces = [(start, width(start))]
        for index, term in enumerate(self._terms):
            place = max(map(width, (number(abs(term.exact), _DIGITS), *_USUAL)))
            digits = fitted(abs(term.value), _DIGITS, metrics, place)
            if index:
                sign = " − " if term.value < 0 else " + "
                parts = [(sign, width(" + ")), (digits, place)]
            else:
                parts = [(f"−{digits}" if term.value < 0 else digits, place + width("−"))]
            parts.append((term.name, width(term.name)))
            if sum(room for _, room in pieces + parts) + width(self._rest(index + 1)) > self.width():
                break
            pieces += parts
        else:
            index = len(self._terms)
        rest = self._rest(index) if index else " " + tr("{n:term|terms}", n=self._count)
        return [*pieces, (rest, width(rest))]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        with QPainter(self) as painter:
            painter.setFont(self._font)
            painter.setPen(QColor(self._color))
            metrics, right = painter.fontMetrics(), 0
            for text, room in self._pieces(metrics):
                right += room
                painter.drawText(right - metrics.horizontalAdvance(text), metrics.ascent(), text)
