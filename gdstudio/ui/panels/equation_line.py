"""The fitted equation on one line. While a run plays each number keeps one width, so that the line holds still."""

from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent

from gdstudio.descent.dataset import Floats
from gdstudio.descent.equation import equation
from gdstudio.descent.message import number
from gdstudio.descent.problem import Problem
from gdstudio.state.frame import Head
from gdstudio.state.language import tr
from gdstudio.ui.widgets import Line, shortened

_DIGITS = 4
_MOST = 40  # terms; no screen is wide enough for more


class _Term(NamedTuple):
    value: float
    name: str  # with its dot; the intercept has none


def _widest(sizes: Floats) -> list[str]:
    """The smallest and the largest with every digit in use: no size between them takes more room."""
    sizes = sizes[np.isfinite(sizes) & (sizes > 0)]
    powers = np.floor(np.log10([sizes.min(), sizes.max()])) if len(sizes) else [0]
    return [number(float(f"8.888e{int(power)}"), _DIGITS) for power in powers]


class EquationLine(Line):
    def __init__(self) -> None:
        super().__init__()
        self._target, self._count = "", 0
        self._terms: list[_Term] = []
        self._held: object = None  # the run that is playing
        self._places: list[int] = []  # the width kept for each of its numbers

    def hold(self, head: Head | None) -> None:
        """Keep room for the numbers that this run passes through. With None, the equation is plainly spaced."""
        run = head.run if head else None
        if run is self._held:
            return
        self._held, self._places = run, []
        if head:
            thetas = [*head.trail(whole=True)[1], head.run.plan.optimum]
            with np.errstate(all="ignore"):  # a diverging θ overflows
                sizes = np.abs([head.run.problem.units.to_data(theta)[:_MOST] for theta in thetas])
            width = QFontMetrics(self._font).horizontalAdvance
            self._places = [max(map(width, _widest(column))) for column in sizes.T]
        self.update()

    def show_equation(self, problem: Problem, theta: Floats, color: str) -> None:
        values = problem.units.to_data(theta)[:_MOST].tolist()
        names = [f"·{name}" if name else "" for name in problem.names[:_MOST]]
        terms = list(map(_Term, values, names))
        if terms != self._terms:
            self.update()
        self._target, self._count, self._terms = problem.dataset.target.name, problem.size, terms
        self.set_text(equation(problem, theta), color)

    def _rest(self, shown: int) -> str:
        return " + " + tr("{n:more term|more terms}", n=self._count - shown) if shown < self._count else ""

    def _pieces(self, metrics: QFontMetrics) -> list[tuple[str, int]]:
        """Each text, and the width of the place at whose right end it stands. Only whole terms are shown."""
        width = metrics.horizontalAdvance
        start = shortened(self._target, metrics, self.width() // 3) + " ="
        pieces = [(start, width(start))]
        for index, term in enumerate(self._terms):
            digits = number(abs(term.value), _DIGITS)
            place = width(digits)
            if self._places:  # a run that is still being computed may outgrow its place
                place = self._places[index] = max(place, self._places[index])
            if index:
                sign = " − " if term.value < 0 else " + "
                parts = [(sign, width(" + ")), (digits, place)]
            else:
                lead = " −" if term.value < 0 else " "
                parts = [(lead + digits, place + width(" −" if self._places else lead))]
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
