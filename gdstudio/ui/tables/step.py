"""The next step as arithmetic that can be checked by hand."""

import html
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent, QTextOption
from PySide6.QtWidgets import QApplication, QTextBrowser

from gdstudio.descent.fused import GRADIENT
from gdstudio.descent.run import Run, Step
from gdstudio.message import DIGITS, noop
from gdstudio.state.background import Slow
from gdstudio.state.language import say, tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.style.keyboard import key_name
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column, configured
from gdstudio.ui.tables.loop_step import loop_comparison
from gdstudio.ui.tables.revealing import first_lines, hold_back, line_count
from gdstudio.ui.tables.step_page import PageLayout, StepWriter
from gdstudio.ui.tables.whole_step import Working, working_cost, working_out
from gdstudio.ui.views import saved
from gdstudio.ui.views.view import Option, View, switch

_COLUMNS = 3  # of θ, in the table of rows
_MORE_COLUMNS = 8  # of a curve or a matrix, where there is room
_PRINTED_RATIO = 4  # pixels of a picture in an exported figure, for each of the page's
_FEWER_DIGITS = 4  # in the table of rows, where the wider working of a loss other than least squares would not fit


class StepPanel(View):
    key, title, wordy = "step", noop("This step"), True
    revealed, revealed_at = saved.count("revealed"), saved.count("revealed-at")
    worksheet = saved.flag("worksheet")  # in a handout, in place of holding lines back

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self.text = configured(
            QTextBrowser(), accessibleName=translate(self.title), focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self.text.setMinimumSize(10, 10)
        self.text.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # never within a number
        self.text.document().setDocumentMargin(look.px(2))
        self.text.viewport().installEventFilter(self)
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.text.customContextMenuRequested.connect(self._menu)
        self._writer = StepWriter(look, PageLayout(look.size, _COLUMNS, DIGITS))
        self._line_count = 0
        self._first_k: int | None = None  # in an exported figure
        self._press_revealed = False
        self._working: Slow[Working] = self.slow()
        layout = column(self.text)
        layout.setContentsMargins(look.px(8), 0, look.px(4), look.px(4))
        self.setLayout(layout)

    @property
    def _lines_shown(self) -> int | None:
        """None unless this step is shown a line at a click."""
        frame = self.frame
        if self.revealed is None or not frame.runners or (frame.request.playing and self.player):
            return None
        k, step = frame.current.k, self._revealed_step
        return self.revealed if k == step or (k < step and frame.ended) else None

    @property
    def _revealed_step(self) -> int:
        """Unless the session says, it is the one at which the scene opens."""
        if self.revealed_at is not None:
            return self.revealed_at
        if not self.player:
            return -1 if self.frame.ended else self._first_k or 0
        work = self.player.document.work
        return work.position.iteration if work.scene is None else work.scenes[work.scene].iteration

    @property
    def _is_worksheet(self) -> bool:
        return self.worksheet and self._lines_shown is not None

    @property
    def holds_back(self) -> bool:
        return (shown := self._lines_shown) is not None and shown < self._line_count

    def reveal(self) -> bool:
        if not (self.player and self.holds_back) or self.player.playing:
            return False
        self.choose("revealed", str((self.revealed or 0) + 1))
        return True

    def options(self) -> list[Option]:
        tip = tr("Hold the arithmetic back. A click here, or {key}, shows the next line.", key=key_name("PgDown"))
        return [switch("revealed", tr("A line at a click"), self._lines_shown is not None, tip)]

    def choose(self, name: str, value: str) -> None:
        if value == "yes" and self.player:
            self.player.pause()
            super().choose("revealed-at", str(self.player.iteration))
        super().choose(name, {"yes": "0", "no": ""}.get(value, value))

    def page(self) -> str:
        shown = self._lines_shown
        return self._all_lines() if shown is None else first_lines(self._all_lines(), shown)

    def _all_lines(self) -> str:
        frame = self.frame
        if not frame.runners:
            return ""
        run, step = frame.current.run, frame.step or self._blocked_step()
        if not step:
            if fault := run.objective.fault(frame.current.theta):
                return html.escape(tr("There is no next step: {fault}.", fault=say(fault)))
            return html.escape(tr("The next step is too large to compute."))
        with np.errstate(all="ignore"):
            if self._is_worksheet:
                return self._writer.worksheet(run, step)
            page = self._whole_vector_page(run, step) if run.plan.optimizer.whole else self._writer.page(run, step)
            if self.loop and self._lines_shown is None:
                page = loop_comparison(frame, step, self.look) + page
            if frame.current.ended and frame.current.diverges and (fault := run.objective.fault(step.theta)):
                sentence = html.escape(tr("This step leaves the formula's domain: {fault}.", fault=say(fault)))
                page += f'<div style="color: {self.look.danger}">{sentence}</div>'
        return page

    def _blocked_step(self) -> Step | None:
        """The step that Newton cannot take, as far as its gradient."""
        current, objective = self.frame.current, self.frame.objective
        if current.run.stopped_by != "singular" or not objective.computable(current.theta):
            return None
        after = np.full_like(current.state, np.nan)
        after[GRADIENT] = objective.gradient(current.theta)
        return Step(current.k, current.run.plan.rate_at(current.k), current.state, after)

    def _whole_vector_page(self, run: Run, step: Step) -> str:
        working = self._working.ask((run, step.k), partial(working_out, run, step), working_cost(run), run.objective)
        if not working:
            return self._writer.heading(run, step)
        return self._writer.whole_vector_page(working, self.devicePixelRatioF() if self.player else _PRINTED_RATIO)

    def refresh(self) -> None:
        if self._first_k is None and self.frame.runners:
            self._first_k = self.frame.current.k
        bar = self.text.verticalScrollBar()
        scrolled = bar.value()
        self.text.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        layouts = self._layouts()
        if self.frame.request.playing and self.look.projecting and self._writer.layout in layouts:
            layouts = layouts[layouts.index(self._writer.layout) :]  # so that it does not flicker between two
        for layout in layouts:
            self._writer.layout = layout
            page = f'<body style="font-size: {layout.pixels}px">{self._all_lines()}</body>'
            self.text.setHtml(page)
            if self._fits():
                break
        bar.setValue(scrolled)
        self._line_count = line_count(page)
        if (shown := self._lines_shown) is not None:
            hold_back(self.text, page, shown)
        cursor = Qt.CursorShape.PointingHandCursor if self.holds_back else Qt.CursorShape.ArrowCursor
        self.text.viewport().setCursor(cursor)

    def _layouts(self) -> list[PageLayout]:
        """From the best to the most cramped. With room to spare, as when it is enlarged, the type grows to fill it."""
        look, frame = self.look, self.frame
        size = round(min(max(min(self.width() / 36, self.height() / 19), look.size), 1.8 * look.size))
        small = look.text_size(0.85)
        layouts = [(size, _COLUMNS, DIGITS), (small, _COLUMNS, DIGITS), (small, 2, DIGITS)]
        whole = frame.runners and frame.current.run.plan.optimizer.whole
        if frame.runners and (whole or not frame.objective.convex):
            every = min(max(frame.objective.size, _COLUMNS), _MORE_COLUMNS)
            wide = [(size, every, DIGITS), (size, every, _FEWER_DIGITS), (small, every, _FEWER_DIGITS)]
            layouts = [*wide, (small, _COLUMNS, _FEWER_DIGITS)] if self.player else layouts
        if frame.runners and (whole or look.projecting or not frame.objective.quadratic):
            layouts.append((small, 2, _FEWER_DIGITS))
        full = [PageLayout(*layout) for layout in dict.fromkeys(layouts)]
        if not look.projecting:
            return full
        # Nobody scrolls a projector. But where each line takes a click, none may be left out.
        cramped = PageLayout(round(0.85 * look.size), 2, _FEWER_DIGITS)
        if self._lines_shown is not None:
            tiny = cramped._replace(pixels=round(0.72 * look.size))
            return [*full, cramped, tiny, cramped._replace(columns=1), tiny._replace(columns=1)]
        brief = PageLayout(look.size, _COLUMNS, _FEWER_DIGITS, brief=True)
        return [*full, cramped, brief, cramped._replace(brief=True)]

    def _fits(self) -> bool:
        needed, room = self.text.document().size(), self.text.viewport().size()
        may_scroll = not self.look.projecting or self._lines_shown is not None
        return not self.player or (needed.width() <= room.width() and (may_scroll or needed.height() <= room.height()))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()  # until now the text had no width to be measured against

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def copy(self) -> None:
        QApplication.clipboard().setText(self.text.toPlainText())

    def _menu(self, point: QPoint) -> None:
        self.menu_wanted.emit(self.text.viewport().mapToGlobal(point), [(tr("Copy Text"), self.copy)])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Two quick clicks show two lines. They enlarge the view only if neither had a line to show."""
        if not isinstance(event, QMouseEvent) or event.button() != Qt.MouseButton.LeftButton:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._press_revealed = self.reveal()
            return self._press_revealed
        if event.type() == QEvent.Type.MouseButtonDblClick:
            if not (self.reveal() or self._press_revealed):
                self.double_clicked.emit()
            return True
        return False
