"""The current run's model, loss, gradient and update rule, typeset."""

import html
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from gdstudio.descent.notation import Section, sections
from gdstudio.message import noop
from gdstudio.state.background import Slow, Steps
from gdstudio.state.language import say, tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import as_tip, column
from gdstudio.ui.tables.formula_board import Part, Terms, draw_board
from gdstudio.ui.tables.sheet import unbroken
from gdstudio.ui.typesetting.latex import terms_of, typeset
from gdstudio.ui.typesetting.prose import plain
from gdstudio.ui.typesetting.still import Still
from gdstudio.ui.views.view import View


class _Worded(NamedTuple):
    """A section in the user's language."""

    title: str
    formulas: tuple[str, ...]
    constants: tuple[str, ...]
    caveats: str
    remarks: str

    @staticmethod
    def of(section: Section) -> "_Worded":
        caveats, remarks = (unbroken(" ".join(map(say, words))) for words in (section.caveats, section.remarks))
        return _Worded(translate(section.title), tuple(section.formulas), tuple(section.constants), caveats, remarks)


class _Typeset(NamedTuple):
    parts: list[Part]
    text: str


def _terms(latexes: Sequence[str]) -> Steps[tuple[list[Terms], list[str]]]:
    """Those that can be typeset, and the others as text."""
    formulas: list[Terms] = []
    others = []
    for latex in latexes:
        terms = []
        for term in terms_of(latex):
            yield None
            terms.append(typeset(term, True))
        if all(terms):
            formulas.append([term for term in terms if term])
        else:
            others.append(plain(f"${latex}$"))
    return formulas, others


def _typesetting(worded: Sequence[_Worded]) -> Steps[_Typeset]:
    parts, lines = [], []
    for section in worded:
        formulas, unset = yield from _terms(section.formulas)  # type: ignore[misc]
        constants, more_unset = yield from _terms(section.constants)  # type: ignore[misc]
        caveats = "\n".join(filter(None, [*unset, *more_unset, section.caveats]))
        parts.append(Part(section.title, formulas, constants, caveats, section.remarks))
        written = [plain(f"${latex}$") for latex in (*section.formulas, *section.constants)]
        lines += [section.title, *written, section.caveats, section.remarks]
    return _Typeset(parts, "\n".join(filter(None, lines)))


class _Board(Still):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.parts: Sequence[Part] = ()

    def draw(self, painter: QPainter) -> None:
        self.draw_in(painter, QRectF(self.rect()))

    def draw_in(self, painter: QPainter, box: QRectF) -> None:
        px = self._look.px
        if self.parts:
            draw_board(painter, box.adjusted(px(10), px(1), -px(10), -px(5)), self.parts, self._look)


class Formulas(View):
    key, title, wordy = "formulas", noop("Formulas"), True

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self.board = _Board(look)
        self.text = ""  # what it shows, in ordinary letters
        self._about: Hashable = None
        self._worded: tuple[_Worded, ...] = ()
        self._typeset: Slow[_Typeset] = self.slow()
        self.setLayout(column(self.board))

    def refresh(self) -> None:
        self._word()
        formulas = tuple(section.formulas for section in self._worded)
        result = None
        if self._worded:
            result = self._typeset.ask(self._worded, partial(_typesetting, self._worded), subject=formulas)
        parts, self.text = result or ((), "")
        if parts is not self.board.parts:
            self.board.parts = parts
            self.board.redraw()
            self.setAccessibleDescription(self.text)
            if not self.look.projecting:
                self.setToolTip(as_tip("\n".join(part.remarks for part in parts if part.remarks)))

    def _word(self) -> None:
        if not self.frame.runners:
            self._about, self._worded = None, ()
            return
        plan, k = self.frame.current.run.plan, self.frame.current.k
        if (about := (plan, plan.base_rate(k), self.secret)) != self._about:
            self._about, self._worded = about, tuple(map(_Worded.of, sections(plan, k, self.secret)))

    def page(self) -> str:
        return html.escape(self.text).replace("\n", "<br>")

    def export(self, painter: QPainter) -> None:
        self.board.draw_in(painter, QRectF(self.rect()))

    def copy(self) -> None:
        QApplication.clipboard().setText(self.text)

    def copy_latex(self) -> None:
        lines = [latex for section in self._worded for latex in (*section.formulas, *section.constants)]
        QApplication.clipboard().setText("\n".join(f"${latex}$" for latex in lines))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos(), [(tr("Copy Text"), self.copy), (tr("Copy LaTeX"), self.copy_latex)])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()
