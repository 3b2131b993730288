"""A formula and its gradient as a book would print them, broken into lines between their terms."""

import re
import warnings
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from gdstudio.formula.formula import Formula
from gdstudio.formula.writing import as_latex, as_text, latex_name
from gdstudio.state.background import Background, Slow, Steps
from gdstudio.ui.style.theme import LIGHT, Look

_SIZE = 17  # of the type, in pixels at the usual size
_SMALLEST = 0.7  # of that; a term that would need smaller type is written as text
_MOST_SLOPES = 4
_MOST_LATEX, _MOST_TEXT = 400, 160  # characters in one equation
_INDENT, _GAP = 18, 8
_OUTDATED = 0.3  # opacity
_WRAP = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextWrapAnywhere


class Equation(NamedTuple):
    text: str
    terms: tuple[bytes, ...]  # an SVG of each; none if it cannot be typeset


def terms_of(latex: str) -> list[str]:
    """Cut before each plus or minus that is outside all brackets."""
    cuts, depth = [0], 0
    for mark in re.finditer(r"\\left|\\right|[{}+-]", latex):
        depth += (mark[0] in ("{", r"\left")) - (mark[0] in ("}", r"\right"))
        if mark[0] in "+-" and not depth and mark.start():
            cuts.append(mark.start())
    return [latex[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _equations(formula: Formula, color: str) -> Steps[list[Equation]]:
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="zia")  # of how it finds its font
    import ziamath

    ziamath.config.svg2 = False
    subject, graph = "h" if formula.features else "J", formula.graph
    sides = [(subject, subject, formula.root)]
    if len(formula.slopes) <= _MOST_SLOPES:
        for name, slope in zip(formula.parameters, formula.slopes, strict=True):
            sides.append((f"∂{subject}/∂{name}", rf"\frac{{\partial {subject}}}{{\partial {latex_name(name)}}}", slope))
    equations = []
    for words, symbol, root in sides:
        latex, terms = as_latex(graph, root), []
        if latex and len(latex) <= _MOST_LATEX:
            first, *others = terms_of(latex)
            try:
                for term in (symbol + r"=\,", first, *(rf"\,{other[0]}\:{other[1:]}" for other in others)):
                    yield None
                    terms.append(ziamath.Latex(term, size=_SIZE, color=color).svg().encode())
            except Exception:  # it has no errors of its own, for a letter that its font lacks or anything else
                terms = []
        text = as_text(graph, root)
        equations.append(Equation(f"{words} = {text if text and len(text) <= _MOST_TEXT else '…'}", tuple(terms)))
    return equations


class Typeset(QWidget):
    def __init__(self, background: Background) -> None:
        super().__init__()
        self._look = LIGHT
        self._slow: Slow[list[Equation]] = Slow(background, self)
        self._slow.changed.connect(self._lay_out)
        self.terms: list[tuple[QSvgRenderer, QRectF]] = []
        self.texts: list[tuple[str, QRectF]] = []

    def show_formula(self, formula: Formula | None, look: Look) -> None:
        """The last one stays, faded, until this one is ready."""
        self._look = look
        self.setVisible(formula is not None)
        if formula:
            self._slow.ask((formula, look.text), partial(_equations, formula, look.text))
            self.update()

    def _lay_out(self) -> None:
        self.terms, self.texts, top = [], [], 0.0
        equations = self._slow.result or []
        for equation in equations:
            terms = [QSvgRenderer(QByteArray(svg)) for svg in equation.terms]
            widest = max((term.viewBoxF().width() + _INDENT for term in terms), default=0)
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

    def _flow(self, terms: list[QSvgRenderer], scale: float, top: float) -> float:
        """Returns the bottom. A term's box is measured from its baseline."""
        lines: list[list[tuple[QSvgRenderer, QRectF]]] = [[]]
        left = 0.0
        for term in terms:
            box = term.viewBoxF()
            if lines[-1] and left + scale * box.width() > self.width():
                lines.append([])
                left = scale * _INDENT
            lines[-1].append((term, QRectF(QPointF(left, scale * box.top()), box.size() * scale)))
            left += scale * box.width()
        for line in lines:
            baseline = top - min(box.top() for _, box in line)
            self.terms += [(term, box.translated(0, baseline)) for term, box in line]
            top = baseline + max(box.bottom() for _, box in line) + 2 * scale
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
                term.render(painter, box)
            painter.setFont(self._look.font())
            painter.setPen(QColor(self._look.text))
            for text, box in self.texts:
                painter.drawText(box, _WRAP, text)
