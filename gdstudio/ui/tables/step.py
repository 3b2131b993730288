"""The next step as arithmetic that can be checked by hand."""

import html
import math
import re

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QResizeEvent, QTextOption
from PySide6.QtWidgets import QApplication, QTextBrowser

from gdstudio.descent.dataset import Floats
from gdstudio.descent.equation import update_formula
from gdstudio.descent.fused import THETA, S, V
from gdstudio.descent.losses import PLAIN_ERROR
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.run import Run, Step
from gdstudio.message import DIGITS, noop, number, superscript
from gdstudio.state.language import tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.plots.points import class_title, huber_delta
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column, configured
from gdstudio.ui.views.view import View

_ROWS = 5  # listed; past that, the last line stands for all the others
_COLUMNS = 3  # of θ, in the table of rows
_THETAS = 12
_FEWER_DIGITS = 4  # in the table of rows, where the wider working of a loss other than least squares would not fit


def _n(value: float | Floats) -> str:
    return number(float(value), DIGITS)


def _operand(value: float) -> str:
    return f"({_n(value)})" if value < 0 else _n(value)


def _linear(run: Run) -> Linear:
    assert isinstance(run.objective, Linear)
    return run.objective


def _unbroken(line: str) -> str:
    """A line of working, which may wrap only before its result."""
    start, _, result = line.rpartition(" = ")
    return f'<span style="white-space: nowrap">{start}</span> <span style="white-space: nowrap">= {result}</span>'


class StepPanel(View):
    key, title, wordy = "step", noop("This step"), True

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
        self._columns, self._digits = _COLUMNS, DIGITS
        self._summed: tuple[Step | None, Floats] = (None, np.empty(0))
        layout = column(self.text)
        layout.setContentsMargins(look.px(8), 0, look.px(4), look.px(4))
        self.setLayout(layout)

    def page(self) -> str:
        frame = self.frame
        if not frame.step:
            return html.escape(tr("The next step is too large to compute.")) if frame.runners else ""
        with np.errstate(all="ignore"):
            return "".join(part(frame.current.run, frame.step) for part in (self._heading, self._rows, self._update))

    def refresh(self) -> None:
        # With room to spare, as when it is enlarged, the arithmetic grows to fill it.
        size = self.look.size
        size = round(min(max(min(self.width() / 36, self.height() / 19), size), 1.8 * size))
        bar = self.text.verticalScrollBar()
        scrolled = bar.value()
        small = self.look.text_size(0.85)
        layouts = [(size, _COLUMNS, DIGITS), (small, _COLUMNS, DIGITS), (small, 2, DIGITS)]
        if self.frame.runners and not self.frame.objective.quadratic:
            layouts.append((small, 2, _FEWER_DIGITS))
        for pixels, columns, digits in dict.fromkeys(layouts):  # the first to fit
            self._columns, self._digits = columns, digits
            self.text.setHtml(f'<body style="font-size: {pixels}px">{self.page()}</body>')
            if not self.player or self.text.document().size().width() <= self.text.viewport().width():
                break
        bar.setValue(scrolled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _quiet(self, text: str) -> str:
        return f'<span style="color: {self.look.muted}">{html.escape(text)}</span>'

    def _heading(self, run: Run, step: Step) -> str:
        data = tr("on standardized data") if run.objective.design.standardized else tr("on raw data")
        formula = html.escape(run.objective.formulas(run.settings.method).loss)
        return (
            f"<div><b>{html.escape(tr('Step {k} → {next}', k=step.k, next=step.k + 1))}</b> &nbsp; {self._quiet(data)}"
            f"<br>{formula} = {_n(run.objective.loss(step.before[THETA]))}</div>{self._legend(run)}"
        )

    def _legend(self, run: Run) -> str:
        """What the columns are that only this model has."""
        dataset = run.objective.design.dataset
        if delta := huber_delta(run.objective):
            text = tr("clipped is the error h(x) − y, cut off at ±δ = ±{delta:6}", delta=delta)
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
        objective, count, theta = _linear(run), run.plan.batch_length(step.k), step.before[THETA]
        rows = run.rows_used(step.k, _ROWS if count <= _ROWS else _ROWS - 1)
        cells = objective.design.solver_rows(rows)
        x, errors = cells[:, :-1], objective.row_slopes(theta, cells)
        given = {"y": cells[:, -1], "θ·x": x @ theta, "h(x)": objective.response(x @ theta)}
        if not objective.kind.classifies:
            del given["θ·x"]
        if objective.kind.slope != PLAIN_ERROR:
            given[tr("error")] = given["h(x)"] - given["y"]
        slopes = range(objective.design.intercept, min(objective.size, self._columns))
        names = [objective.symbols[j].replace("θ", "x") for j in slopes]
        error = (
            tr("error")
            if objective.kind.slope == PLAIN_ERROR
            else tr("clipped")
            if huber_delta(objective)
            else tr("slope")
        )
        more = ["…"] * (objective.size > self._columns)
        lines = [[tr("row"), *names, *more, *given, error, *(f"{error}·{name}" for name in names), *more]]
        for place, (row, xs, slope) in enumerate(zip(rows, x, errors, strict=True)):
            features, products = ([number(times * xs[j], self._digits) for j in slopes] for times in (1, slope))
            values = [number(column[place], self._digits) for column in given.values()]
            lines.append([str(row + 1), *features, *more, *values, number(slope, self._digits), *products, *more])

        def summed(title: str, sums: Floats) -> list[str]:
            return [title, _n(sums[0]) if objective.design.intercept else "", *(_n(sums[j]) for j in slopes), *more]

        sums = self._sums(run, step)
        if count > len(rows):
            lines.append(summed(tr("the other {n} rows", n=count - len(rows)), sums - errors @ x))
        if count > 1:
            lines.append(summed(tr("Σ over {n:row|rows}", n=count), sums))
        gap = self.look.px(5 if self._digits == DIGITS else 2)
        pad = f'align="right" valign="middle" style="white-space: nowrap; padding: 0 {gap}px; {{}}"'
        table = "<tr>" + "".join(f"<td {pad.format('')}>{self._quiet(text)}</td>" for text in lines[0]) + "</tr>"
        for line in lines[1:]:
            span = len(lines[0]) - len(line) + 1
            style = pad.format(f"border-top: 1px solid {self.look.muted}" if line is lines[-1] and count > 1 else "")
            first = f'<td colspan="{span}" {style}>{self._quiet(line[0])}</td>'
            table += f"<tr>{first}{''.join(f'<td {style}>{text}</td>' for text in line[1:])}</tr>"
        return (
            f'<table cellspacing="0" style="margin: {self.look.px(4)}px 0; border-collapse: collapse">{table}</table>'
        )

    def _update(self, run: Run, step: Step) -> str:
        objective, plan, count = _linear(run), run.plan, run.plan.batch_length(step.k)
        sums, (before, after) = self._sums(run, step), (step.before, step.after)
        formulas = [
            objective.formulas(run.settings.method).gradient,
            *(formula for formula, _ in plan.optimizer.working),
        ]
        page = "<div>" + self._quiet(";   ".join([*formulas, update_formula(run.settings)])) + "</div>"
        if step.rate != (base := plan.base_rate(step.k)):
            page += f"<div>α = {_n(base)} × {_n(step.rate / base)} {self._quiet(tr('(decay)'))} = {_n(step.rate)}</div>"
        for j, symbol in enumerate(objective.symbols[:_THETAS]):
            g, theta, twice = step.gradient[j], before[THETA, j], "2 × " if objective.factor == 2 else ""
            mean = twice + (f"{_operand(sums[j])} / {count:,}" if count > 1 else _operand(sums[j]))
            penalty = "".join(
                f" + {twice}{_n(each.strengths[j])} × {_operand(each.penalty.rule.slope(theta))}"
                for each in objective.penalties
                if each.strengths[j] and each.penalty.steepest
            )
            worked = f"{mean}{penalty} = " if twice or penalty or count > 1 else ""
            direction = plan.rule.step(g, before[V, j], before[S, j], step.k + 1.0)[0]
            values = {"g": g, "v": before[V, j], "s": before[S, j], "new_v": after[V, j], "new_s": after[S, j]}
            texts = {name: _operand(value) for name, value in {**values, **plan.rule._asdict(), "d": direction}.items()}
            working = [numbers.format(power=superscript(step.k + 1), **texts) for _, numbers in plan.optimizer.working]
            working = [re.sub(r"= \(([^()]*)\)$", r"= \1", line) for line in working]  # a result needs no brackets
            stepped = f"{_n(theta)} − {_n(step.rate)} × {_operand(direction)}"
            lines = [f"{symbol.replace('θ', 'g')} = {worked}{_n(g)}", *working]
            if corner := objective.corners[j]:
                gain = float(plan.rule.gain(after[S, j], step.k + 1.0))
                factors = [step.rate, corner, gain] if gain != 1 else [step.rate, corner]
                moved, by = theta - step.rate * direction, math.prod(factors)
                lines.append(f"{html.escape(tr('before shrinking'))}: {stepped} = {_n(moved)}")
                lines.append(f"{html.escape(tr('shrink by'))}: {' × '.join(map(_n, factors))} = {_n(by)}")
                stepped = f"{_n(moved)} {'−' if moved > 0 else '+'} {_n(by)}"
                if abs(moved) <= by:
                    stepped += " " + self._quiet(tr("(stops at zero)"))
            lines.append(f"{symbol} = {stepped} = <b>{_n(after[THETA, j])}</b>")
            spans = (_unbroken(line) for line in lines)
            page += f'<div style="margin-top: {self.look.px(3)}px">{"<br>".join(spans)}</div>'
        if objective.size > _THETAS:
            page += f"<div>{self._quiet(tr('and {n} more, in the Iterations view', n=objective.size - _THETAS))}</div>"
        return page

    def copy(self) -> None:
        QApplication.clipboard().setText(self.text.toPlainText())

    def _menu(self, point: QPoint) -> None:
        self.menu_wanted.emit(self.text.viewport().mapToGlobal(point), [(tr("Copy Text"), self.copy)])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick:
            self.double_clicked.emit()
            return True
        return False
