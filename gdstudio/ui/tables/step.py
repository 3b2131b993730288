"""The next step as arithmetic that can be checked by hand."""

import html
import math
import re
from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent, QTextOption
from PySide6.QtWidgets import QApplication, QTextBrowser

from gdstudio.descent.dataset import Floats
from gdstudio.descent.design import ON_DATA
from gdstudio.descent.equation import update_formula
from gdstudio.descent.fused import GRADIENT, THETA, S, V
from gdstudio.descent.losses import PLAIN_ERROR
from gdstudio.descent.objectives.formula import Curve, FormulaObjective
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.run import Run, Step
from gdstudio.formula.writing import as_text
from gdstudio.message import DIGITS, noop, number, superscript
from gdstudio.state.background import Slow
from gdstudio.state.language import say, tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.plots.points import class_title, huber_delta
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column, configured
from gdstudio.ui.tables.arithmetic import (
    LISTED_ROWS,
    LISTED_THETAS,
    left_blank,
    operand,
    paragraph,
    quiet,
    rows_table,
    shown,
    worked,
)
from gdstudio.ui.tables.formula_step import curve_rows, gradient_lines
from gdstudio.ui.tables.loop_step import loop_comparison
from gdstudio.ui.tables.revealing import LINE, appendix, first_lines, hold_back, line_count
from gdstudio.ui.tables.sheet import unbroken
from gdstudio.ui.tables.whole_step import Working, whole_page, working_cost, working_out
from gdstudio.ui.tables.worksheet import blanks, givens
from gdstudio.ui.views import saved
from gdstudio.ui.views.view import Option, View, switch

_COLUMNS = 3  # of θ, in the table of rows
_MORE_COLUMNS = 8  # of a curve or a matrix, where there is room
_PRINTED_RATIO = 4  # pixels of a picture in an exported figure, for each of the page's
_FEWER_DIGITS = 4  # in the table of rows, where the wider working of a loss other than least squares would not fit


class _Layout(NamedTuple):
    pixels: int  # the size of the type
    columns: int
    digits: int
    brief: bool = False  # only the lines that lead from g to θ


def _linear(run: Run) -> Linear:
    assert isinstance(run.objective, Linear)
    return run.objective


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
        self._layout = _Layout(look.size, _COLUMNS, DIGITS)
        self._line_count = 0
        self._first_k: int | None = None  # in an exported figure
        self._press_revealed = False
        self._working: Slow[Working] = self.slow()
        self._summed: tuple[Step | None, Floats] = (None, np.empty(0))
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
        tip = tr("Hold the arithmetic back. A click here, or Page Down, shows the next line.")
        return [switch("revealed", tr("A line at a click"), self._lines_shown is not None, tip)]

    def choose(self, name: str, value: str) -> None:
        if value == "yes" and self.player:
            self.player.pause()
            super().choose("revealed-at", str(self.player.iteration))
        super().choose(name, {"yes": "0", "no": ""}.get(value, value))

    def page(self) -> str:
        shown = self._lines_shown
        return self._whole_page() if shown is None else first_lines(self._whole_page(), shown)

    def _whole_page(self) -> str:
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
                return self._worksheet(run, step)
            if run.plan.optimizer.whole:
                page = self._whole(run, step)
            else:
                page = "".join(part(run, step) for part in (self._heading, self._rows, self._update))
            if self.loop and self._lines_shown is None:
                page = loop_comparison(frame, step, self.look) + page
            if frame.current.ended and frame.current.diverges and (fault := run.objective.fault(step.theta)):
                sentence = html.escape(tr("This step leaves the formula's domain: {fault}.", fault=say(fault)))
                page += f'<div style="color: {self.look.danger}">{sentence}</div>'
        return page

    def _worksheet(self, run: Run, step: Step) -> str:
        given = self._heading(run, step) + givens(run, step, self.look)
        page = f"{given}{self._rows(run, step)}<div>{self._rule(run)}</div>{blanks(run, step, self.look)}"
        return page.replace(LINE, "")

    def _blocked_step(self) -> Step | None:
        """The step that Newton cannot take, as far as its gradient."""
        current, objective = self.frame.current, self.frame.objective
        if current.run.stopped_by != "singular" or not objective.computable(current.theta):
            return None
        after = np.full_like(current.state, np.nan)
        after[GRADIENT] = objective.gradient(current.theta)
        return Step(current.k, current.run.plan.rate_at(current.k), current.state, after)

    def _whole(self, run: Run, step: Step) -> str:
        """The rule's own working comes first, since it is what is new, and then where g comes from."""
        working = self._working.ask((run, step.k), partial(working_out, run, step), working_cost(run), run.objective)
        if not working:
            return self._heading(run, step)
        run, step, ratio = working.run, working.step, self.devicePixelRatioF() if self.player else _PRINTED_RATIO
        page = self._heading(run, step) + whole_page(
            working, self.look, self._layout.pixels, ratio, max(self._layout.columns, 2), self._layout.digits
        )
        if self._layout.brief:
            return page
        origin = ""
        if not is_landscape(run.objective):
            origin = paragraph([self._quiet(run.objective.formulas(run.settings.method).gradient)], self.look)
        listed = range(min(run.objective.size, LISTED_THETAS))
        lines = [line for j in listed for line in self._gradient_lines(run, step, j)]
        return page + appendix(origin + self._rows(run, step) + paragraph(lines, self.look) + self._unlisted(run))

    def refresh(self) -> None:
        if self._first_k is None and self.frame.runners:
            self._first_k = self.frame.current.k
        bar = self.text.verticalScrollBar()
        scrolled = bar.value()
        self.text.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        layouts = self._layouts()
        if self.frame.request.playing and self.look.projecting and self._layout in layouts:
            layouts = layouts[layouts.index(self._layout) :]  # so that it does not flicker between two
        for self._layout in layouts:
            self.text.setHtml(page := f'<body style="font-size: {self._layout.pixels}px">{self._whole_page()}</body>')
            if self._fits():
                break
        bar.setValue(scrolled)
        self._line_count = line_count(page)
        if (shown := self._lines_shown) is not None:
            hold_back(self.text, page, shown)
        cursor = Qt.CursorShape.PointingHandCursor if self.holds_back else Qt.CursorShape.ArrowCursor
        self.text.viewport().setCursor(cursor)

    def _layouts(self) -> list[_Layout]:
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
        full = [_Layout(*layout) for layout in dict.fromkeys(layouts)]
        if not look.projecting:
            return full
        # Nobody scrolls a projector. But where each line takes a click, none may be left out.
        cramped = _Layout(round(0.85 * look.size), 2, _FEWER_DIGITS)
        if self._lines_shown is not None:
            tiny = cramped._replace(pixels=round(0.72 * look.size))
            return [*full, cramped, tiny, cramped._replace(columns=1), tiny._replace(columns=1)]
        brief = _Layout(look.size, _COLUMNS, _FEWER_DIGITS, brief=True)
        return [*full, cramped, brief, cramped._replace(brief=True)]

    def _fits(self) -> bool:
        needed, room = self.text.document().size(), self.text.viewport().size()
        may_scroll = not self.look.projecting or self._lines_shown is not None
        return not self.player or (needed.width() <= room.width() and (may_scroll or needed.height() <= room.height()))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()  # until now the text had no width to be measured against

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _quiet(self, text: str) -> str:
        return quiet(text, self.look)

    def _heading(self, run: Run, step: Step) -> str:
        data = translate(ON_DATA[run.objective.design.scaling])
        if isinstance(run.objective, FormulaObjective):  # the values of the parameters, and not a curve's equation
            data = unbroken(FormulaObjective.equation(run.objective, step.before[THETA], DIGITS))
        brief = self._layout.brief
        formula = "J" if brief else html.escape(run.objective.formulas(run.settings.method).loss)
        return (
            f"<div><b>{html.escape(tr('Step {k} → {next}', k=step.k, next=step.k + 1))}</b> &nbsp; {self._quiet(data)}"
            f"<br>{formula} = {shown(run.objective.loss(step.before[THETA]))}</div>{'' if brief else self._legend(run)}"
        )

    def _legend(self, run: Run) -> str:
        """What the columns are that only this model has."""
        dataset = run.objective.design.dataset
        if delta := huber_delta(run.objective):
            text = tr("clipped is the error h(x) − y, cut off at ±δ = ±{delta:6}", delta=delta)
        elif isinstance(run.objective, Curve):
            formula = run.objective.formula
            text = f"h = {as_text(formula.graph, formula.root) or formula.text}"
        elif dataset.classes:
            text = "h(x) = 1 / (1 + exp(−θ·x))"
            if dataset.classes != ("0", "1"):
                text = tr("{formula}; y is 1 for {name}", formula=text, name=class_title(dataset, 1))
        else:
            return ""
        return f"<div>{self._quiet(text)}</div>"

    def _sums(self, run: Run, step: Step) -> Floats:
        """Σ error·x over the step's rows."""
        if self._summed[0] is not step:
            count = run.plan.batch_length(step.k)
            rows = run.rows_used(step.k, count) if run.plan.sampled else None
            self._summed = (step, _linear(run).mean_pull(step.before[THETA], rows) * count)
        return self._summed[1]

    def _rows(self, run: Run, step: Step) -> str:
        if is_landscape(run.objective) or self._layout.brief:
            return ""
        if isinstance(run.objective, Curve):
            return curve_rows(
                run.objective, run, step, self.look, self._layout.columns, self._layout.digits, self._is_worksheet
            )
        objective, count, theta = _linear(run), run.plan.batch_length(step.k), step.before[THETA]
        rows = run.rows_used(step.k, LISTED_ROWS if count <= LISTED_ROWS else LISTED_ROWS - 1)
        cells = objective.design.solver_rows(rows)
        x, errors = cells[:, :-1], objective.row_slopes(theta, cells)
        given = {"y": cells[:, -1], "θ·x": x @ theta, "h(x)": objective.response(x @ theta)}
        if not objective.kind.classifies:
            del given["θ·x"]
        if objective.kind.slope != PLAIN_ERROR:
            given[tr("error")] = given["h(x)"] - given["y"]
        slopes = range(objective.design.intercept, min(objective.size, self._layout.columns))
        names = [objective.symbols[j].replace("θ", "x") for j in slopes]
        error = (
            tr("error")
            if objective.kind.slope == PLAIN_ERROR
            else tr("clipped")
            if huber_delta(objective)
            else tr("slope")
        )
        more = ["…"] * (objective.size > self._layout.columns)
        lines = [[tr("row"), *names, *more, *given, error, *(f"{error}·{name}" for name in names), *more]]
        for place, (row, xs, slope) in enumerate(zip(rows, x, errors, strict=True)):
            features, products = ([number(times * xs[j], self._layout.digits) for j in slopes] for times in (1, slope))
            values = [number(column[place], self._layout.digits) for column in given.values()]
            lines.append(
                [str(row + 1), *features, *more, *values, number(slope, self._layout.digits), *products, *more]
            )

        def summed(title: str, sums: Floats) -> list[str]:
            return [
                title,
                shown(sums[0]) if objective.design.intercept else "",
                *(shown(sums[j]) for j in slopes),
                *more,
            ]

        sums = self._sums(run, step)
        if count > len(rows):
            lines.append(summed(tr("the other {n} rows", n=count - len(rows)), sums - errors @ x))
        if count > 1:
            lines.append(summed(tr("Σ over {n:row|rows}", n=count), sums))
        table = left_blank(lines, lines[0].index("y") + 1, len(rows)) if self._is_worksheet else lines
        return rows_table(table, self.look, self._layout.digits, totalled=count > 1)

    def _gradient_lines(self, run: Run, step: Step, j: int) -> list[str]:
        if isinstance(run.objective, FormulaObjective):
            return gradient_lines(run.objective, run, step, j, self.look)
        objective, count, total = _linear(run), run.plan.batch_length(step.k), self._sums(run, step)[j]
        theta, twice = step.before[THETA, j], "2 × " if objective.factor == 2 else ""
        mean = twice + (f"{operand(total)} / {count:,}" if count > 1 else operand(total))
        penalty = "".join(
            f" + {twice}{shown(each.strengths[j])} × {operand(each.penalty.rule.slope(theta))}"
            for each in objective.penalties
            if each.strengths[j] and each.penalty.steepest
        )
        working = f"{mean}{penalty} = " if twice or penalty or count > 1 else ""
        return [worked(f"{objective.symbols[j].replace('θ', 'g')} = {working}{shown(step.gradient[j])}")]

    def _rule(self, run: Run) -> str:
        objective, plan = run.objective, run.plan
        gradient = objective.formulas(run.settings.method).gradient
        if is_landscape(objective):  # each part is written out below
            gradient = tr("g = ∇J + noise") if run.settings.noise else "g = ∇J"
        formulas = [gradient, *(formula for formula, _ in plan.optimizer.working)]
        settings = run.settings if objective.convex else run.settings.replace(lasso=0)
        return self._quiet(";   ".join([*formulas, update_formula(settings)]))

    def _update(self, run: Run, step: Step) -> str:
        objective, plan, before, after = run.objective, run.plan, step.before, step.after
        page = "" if self._layout.brief else f"{LINE}<div>{self._rule(run)}</div>"
        if step.rate != (base := plan.base_rate(step.k)):
            decay = f"{shown(step.rate / base)} {self._quiet(tr('(decay)'))}"
            page += f"{LINE}<div>α = {shown(base)} × {decay} = {shown(step.rate)}</div>"
        for j, symbol in enumerate(objective.symbols[:LISTED_THETAS]):
            g, theta = step.gradient[j], before[THETA, j]
            direction = plan.rule.step(g, before[V, j], before[S, j], step.k + 1.0)[0]
            values = {"g": g, "v": before[V, j], "s": before[S, j], "new_v": after[V, j], "new_s": after[S, j]}
            texts = {name: operand(value) for name, value in {**values, **plan.rule._asdict(), "d": direction}.items()}
            working = [numbers.format(power=superscript(step.k + 1), **texts) for _, numbers in plan.optimizer.working]
            working = [re.sub(r"= \(([^()]*)\)$", r"= \1", line) for line in working]  # a result needs no brackets
            stepped = f"{shown(theta)} − {shown(step.rate)} × {operand(direction)}"
            lines = working
            if corner := objective.corners[j]:
                gain = float(plan.rule.gain(after[S, j], step.k + 1.0))
                factors = [step.rate, corner, gain] if gain != 1 else [step.rate, corner]
                moved, by = theta - step.rate * direction, math.prod(factors)
                lines.append(f"{html.escape(tr('before shrinking'))}: {stepped} = {shown(moved)}")
                lines.append(f"{html.escape(tr('shrink by'))}: {' × '.join(map(shown, factors))} = {shown(by)}")
                stepped = f"{shown(moved)} {'−' if moved > 0 else '+'} {shown(by)}"
                if abs(moved) <= by:
                    stepped += " " + self._quiet(tr("(stops at zero)"))
            lines.append(f"{html.escape(symbol)} = {stepped} = <b>{shown(after[THETA, j])}</b>")
            page += paragraph([*self._gradient_lines(run, step, j), *map(worked, lines)], self.look)
        return page + self._unlisted(run)

    def _unlisted(self, run: Run) -> str:
        more = run.objective.size - LISTED_THETAS
        return f"<div>{self._quiet(tr('and {n} more, in the Iterations view', n=more))}</div>" if more > 0 else ""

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
