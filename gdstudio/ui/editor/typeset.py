"""A formula and its gradient as a book would print them, broken into lines between their terms."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gdstudio.formula.formula import Formula
from gdstudio.formula.writing import as_latex, as_text, latex_name
from gdstudio.state.background import Background, Slow, Steps
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.typesetting.latex import Math, terms_of, typeset

_SIZE = 17  # of the type, in pixels at the usual size
_SMALLEST = 0.7  # of that; a term that would need smaller type is written as text
_MOST_SLOPES = 4
_MOST_LATEX, _MOST_TEXT = 400, 160  # characters in one equation
_INDENT, _GAP = 18, 8
_OUTDATED = 0.3  # opacity
_WRAP = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextWrapAnywhere


class Equation(NamedTuple):
    text: str
    terms: tuple[Math, ...]  # none if it cannot be typeset


def _equations(formula: Formula) -> Steps[list[Equation]]:
    subject, graph = "h" if formula.features else "J", formula.graph
    sides = [(subject, subject, formula.root)]
    if len(formula.slopes) <= _MOST_SLOPES:
        for name, slope in zip(formula.parameters, formula.slopes, strict=True):
            sides.append((f"∂{subject}/∂{name}", rf"\frac{{\partial {subject}}}{{\partial {latex_name(name)}}}", slope))
    equations = []
    for words, symbol, root in sides:
        latex, terms = as_latex(graph, root), []
        if latex and len(latex) <= _MOST_LATEX:
            for term in terms_of(f"{symbol}={latex}"):
                yield None
                terms.append(typeset(term, True))
        whole = tuple(term for term in terms if term) if all(terms) else ()
        text = as_text(graph, root)
        equations.append(Equation(f"{words} = {text if text and len(text) <= _MOST_TEXT else '…'}", whole))
    return equations


class Typeset(QWidget):
    def __init__(self, background: Background) -> None:
        super().__init__()
        self._look = LIGHT
        self._slow: Slow[list[Equation]] = Slow(background, self)
        self._slow.changed.connect(self._lay_out)
        self.terms: list[tuple[Math, QRectF]] = []
        self.texts: list[tuple[str, QRectF]] = []

    def show_formula(self, formula: Formula | None, look: Look) -> None:
        """The last one stays, faded, until this one is ready."""
        self._look = look
        self.setVisible(formula is not None)
        if formula:
            self._slow.ask(formula, partial(_equations, formula))
            self._lay_out()

    def _lay_out(self) -> None:
        self.terms, self.texts, top = [], [], 0.0
        equations = self._slow.result or []
        for equation in equations:
            terms = equation.terms
            widest = max((term.width * _SIZE + _INDENT for term in terms), default=0)
            scale = min(self.width() / widest, self._look.unit) if terms else 0
            if scale >= _SMALLEST * self._look.unit:
                top = self._flow(terms, scale, top)
            else:
                box = QFontMetrics(self._look.font()).boundingRect(0, 0, self.width(), 0, _WRAP, equation.text)
                self.texts.append((equation.text, QRectF(0, top, self.width(), box.height())))
                top += box.height()
            top += self._look.px(_GAP)
        self.setAccessibleName(". ".join(equation.text for equation in equations))
        self.setFixedHeight(round(top))
        self.update()

    def _flow(self, terms: tuple[Math, ...], scale: float, top: float) -> float:
        """Returns the bottom. A term's box is measured from its baseline."""
        lines: list[list[tuple[Math, QRectF]]] = [[]]
        left = 0.0
        for term in terms:
            box = QRectF(0, -term.ascent * _SIZE, term.width * _SIZE, (term.ascent + term.descent) * _SIZE)
            if lines[-1] and left + scale * box.width() > self.width():
                lines.append([])
                left = scale * _INDENT
            lines[-1].append((term, QRectF(QPointF(left, scale * box.top()), box.size() * scale)))
            left += scale * box.width()
        for line in lines:
            baseline = top + scale - min(box.top() for _, box in line)
            self.terms += [(term, box.translated(0, baseline)) for term, box in line]
            top = baseline + max(box.bottom() for _, box in line) + 4 * scale
        return top

    def minimumSizeHint(self) -> QSize:
        return QSize(40, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self._slow.current else _OUTDATED)
            for term, box in self.terms:
                size = box.width() / term.width
                start = box.topLeft() + QPointF(0, term.ascent * size)
                term.draw(painter, start, size, self._look.font(), self._look.text)
            painter.setFont(self._look.font())
            painter.setPen(QColor(self._look.text))
            for text, box in self.texts:
                painter.drawText(box, _WRAP, text)
