"""The fitted equation on one line. While a run plays each number keeps one width, so that the line holds still."""

import numpy as np
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent

from gdstudio.descent.dataset import Floats
from gdstudio.descent.equation import Sum, equation, fitted_sum
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.formula import FormulaObjective, Landscape
from gdstudio.message import number
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.ui.style.widgets import Line, shortened

_DIGITS = 4
_WIDEST = 8000  # pixels, of any screen
_MOST = 40  # terms; no screen is wide enough for more


def _widest(sizes: Floats) -> list[str]:
    """The smallest and the largest with every digit in use: no size between them takes more room."""
    sizes = sizes[np.isfinite(sizes) & (sizes > 0)]
    powers = np.floor(np.log10([sizes.min(), sizes.max()])) if len(sizes) else [0]
    return [number(float(f"8.888e{int(power)}"), _DIGITS) for power in powers]


class EquationLine(Line):
    def __init__(self) -> None:
        super().__init__()
        self._sum = Sum("", "", [], "")
        self._values: list[tuple[str, float]] = []  # of a formula's parameters, which take the sum's place
        self._whole = False  # the text is a fitted curve, which is shown in their stead where it can be
        self._held: object = None  # the run that is playing
        self._places: list[int] = []  # the width kept for each of its numbers

    def set_font(self, font: QFont) -> None:
        super().set_font(font)
        self._held, self._places = None, []  # the places were measured in the last font

    def hold(self, runner: Runner | None) -> None:
        """Keep room for the numbers that this run passes through. With None, the equation is plainly spaced."""
        run = runner.run if runner else None
        if run is self._held:
            return
        self._held, self._places = run, []
        if runner:
            thetas = [*runner.trail(whole=True)[1], runner.run.plan.guide.theta]
            with np.errstate(all="ignore"):  # a diverging θ overflows
                sizes = np.abs([runner.run.objective.units.to_data(theta) for theta in thetas])
            width = QFontMetrics(self._font).horizontalAdvance
            self._places = [max(map(width, _widest(column))) for column in sizes.T[:_MOST]]
            self._places += [0] * (sizes.shape[1] - _MOST)
        self.update()

    def show_equation(self, objective: Objective, theta: Floats, color: str) -> None:
        if isinstance(objective, FormulaObjective):
            self._values, text = list(zip(objective.names, theta.tolist(), strict=True)), equation(objective, theta)
            self._whole = not isinstance(objective, Landscape)
            if not self._whole:
                self._values.append(("J", float(objective.loss(theta))))
                text += f",  J = {number(self._values[-1][1], _DIGITS)}"
            self.set_text(text, color)
            return
        before, self._sum, self._values = self._sum, fitted_sum(objective, theta), []
        if self._sum != before:
            self.update()
        self.set_text(equation(objective, theta), color)

    def _rest(self, shown: int) -> str:
        left = len(self._sum.terms) - shown
        return " + " + tr("{n:more term|more terms}", n=left) if left else ""

    def needed_width(self) -> int:
        """To be shown whole."""
        return sum(room for _, room in self._laid_out(QFontMetrics(self._font), _WIDEST))

    def _laid_out(self, metrics: QFontMetrics, limit: int) -> list[tuple[str, int]]:
        return self._named_values(metrics, limit) if self._values else self._pieces(metrics, limit)

    def _pieces(self, metrics: QFontMetrics, limit: int) -> list[tuple[str, int]]:
        """Each text, and the width of the place at whose right end it stands. Only whole terms are shown."""
        width = metrics.horizontalAdvance
        subject, opening, terms, closing = self._sum
        start = shortened(subject, metrics, limit // 3) + f" = {opening}".rstrip()
        pieces = [(start, width(start))]
        for index, term in enumerate(terms):
            digits = number(abs(term.value), _DIGITS)
            place = width(digits)
            if self._places:  # a run that is still being computed may outgrow its place
                place = self._places[term.parameter] = max(place, self._places[term.parameter])
            if index:
                sign = " − " if term.value < 0 else " + "
                parts = [(sign, width(" + ")), (digits, place)]
            else:
                lead = ("" if opening else " ") + ("−" if term.value < 0 else "")
                parts = [(lead + digits, place + width(" −" if self._places else lead))]
            parts.append((term.name, width(term.name)))
            if sum(room for _, room in pieces + parts) + width(self._rest(index + 1) + closing) > limit:
                break
            pieces += parts
        else:
            index = len(terms)
        rest = (self._rest(index) if index else ("" if opening else " ") + tr("{n:term|terms}", n=len(terms))) + closing
        return [*pieces, (rest, width(rest))]

    def _named_values(self, metrics: QFontMetrics, limit: int) -> list[tuple[str, int]]:
        """As `_pieces`, for a formula. Each value starts at the left of its place."""
        width, pieces = metrics.horizontalAdvance, list[tuple[str, int]]()
        for index, (name, value) in enumerate(self._values):
            text = f"{name} = {number(value, _DIGITS)}"
            kept = width(f"{name} = −") + self._places[index] if index < len(self._places) else 0
            parts = [(text, width(text)), ("", max(kept - width(text), 0) + width("    "))]
            if sum(room for _, room in pieces) + width(text + " …") > limit:
                return [*pieces, ("…", width("…"))]
            pieces += parts
        return pieces

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text():
            return
        if self._values and self._whole and not self._held and self.fits(self.text()):
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.setFont(self._font)
            painter.setPen(QColor(self._color))
            metrics, right = painter.fontMetrics(), 0
            # A count of the other terms can be wider than the terms themselves.
            limit = _WIDEST if self.needed_width() <= self.width() else self.width()
            for text, room in self._laid_out(metrics, limit):
                right += room
                painter.drawText(right - metrics.horizontalAdvance(text), metrics.ascent(), text)
