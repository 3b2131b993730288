"""The page of This step, as HTML."""

import html
import math
import re
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.design import ON_DATA
from gdstudio.descent.equation import update_formula
from gdstudio.descent.fused import THETA, S, V
from gdstudio.descent.objectives.formula import Curve, FormulaObjective
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.run import Run, Step
from gdstudio.formula.writing import as_text
from gdstudio.message import DIGITS, superscript
from gdstudio.state.language import tr, translate
from gdstudio.ui.plots.points import class_title, huber_delta
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.arithmetic import (
    LISTED_THETAS,
    operand,
    paragraph,
    quiet,
    shown,
    worked,
)
from gdstudio.ui.tables.formula_step import curve_rows, gradient_lines
from gdstudio.ui.tables.linear_step import linear_gradient_line, linear_rows
from gdstudio.ui.tables.revealing import LINE, appendix
from gdstudio.ui.tables.sheet import unbroken
from gdstudio.ui.tables.whole_step import Working, whole_page
from gdstudio.ui.tables.worksheet import blanks, givens


class PageLayout(NamedTuple):
    pixels: int  # the size of the type
    columns: int
    digits: int
    brief: bool = False  # only the lines that lead from g to θ


def _linear(run: Run) -> Linear:
    assert isinstance(run.objective, Linear)
    return run.objective


class StepWriter:
    """It lasts from page to page, so that a step's sums over many rows are worked out once for all its layouts."""

    def __init__(self, look: Look, layout: PageLayout) -> None:
        self._look, self.layout = look, layout
        self._summed: tuple[Step | None, Floats] = (None, np.empty(0))

    def page(self, run: Run, step: Step) -> str:
        """For a rule that steps each θ by itself."""
        return self.heading(run, step) + self._rows(run, step) + self._update(run, step)

    def whole_vector_page(self, working: Working, ratio: float) -> str:
        """The rule's own working comes first, since it is what is new, and then where g comes from."""
        run, step, layout = working.run, working.step, self.layout
        page = self.heading(run, step)
        page += whole_page(working, self._look, layout.pixels, ratio, max(layout.columns, 2), layout.digits)
        if layout.brief:
            return page
        origin = ""
        if not is_landscape(run.objective):
            origin = paragraph([self._quiet(run.objective.formulas(run.settings.method).gradient)], self._look)
        listed = range(min(run.objective.size, LISTED_THETAS))
        lines = [line for j in listed for line in self._gradient_lines(run, step, j)]
        return page + appendix(origin + self._rows(run, step) + paragraph(lines, self._look) + self._unlisted(run))

    def worksheet(self, run: Run, step: Step) -> str:
        given = self.heading(run, step) + givens(run, step, self._look)
        rows = self._rows(run, step, blank=True)
        page = f"{given}{rows}<div>{self._rule(run)}</div>{blanks(run, step, self._look)}"
        return page.replace(LINE, "")

    def _quiet(self, text: str) -> str:
        return quiet(text, self._look)

    def heading(self, run: Run, step: Step) -> str:
        data = translate(ON_DATA[run.objective.design.scaling])
        if isinstance(run.objective, FormulaObjective):  # the values of the parameters, and not a curve's equation
            data = unbroken(FormulaObjective.equation(run.objective, step.before[THETA], DIGITS))
        brief = self.layout.brief
        formula = "J" if brief else html.escape(run.objective.formulas(run.settings.method).loss)
        title = html.escape(tr("Step {k} → {next}", k=step.k, next=step.k + 1))
        note = "" if brief else self._columns_note(run)
        return (
            f"<div><b>{title}</b> &nbsp; {self._quiet(data)}"
            f"<br>{formula} = {shown(run.objective.loss(step.before[THETA]))}</div>{note}"
        )

    def _columns_note(self, run: Run) -> str:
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

    def _rows(self, run: Run, step: Step, blank: bool = False) -> str:
        if is_landscape(run.objective) or self.layout.brief:
            return ""
        columns, digits = self.layout.columns, self.layout.digits
        if isinstance(run.objective, Curve):
            return curve_rows(run.objective, run, step, self._look, columns, digits, blank)
        return linear_rows(_linear(run), run, step, self._sums(run, step), self._look, columns, digits, blank)

    def _gradient_lines(self, run: Run, step: Step, j: int) -> list[str]:
        if isinstance(run.objective, FormulaObjective):
            return gradient_lines(run.objective, run, step, j, self._look)
        return [linear_gradient_line(_linear(run), run, step, j, self._sums(run, step)[j])]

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
        page = "" if self.layout.brief else f"{LINE}<div>{self._rule(run)}</div>"
        if step.rate != (base := plan.base_rate(step.k)):
            decay = f"{shown(step.rate / base)} {self._quiet(tr('(decay)'))}"
            page += f"{LINE}<div>α = {shown(base)} × {decay} = {shown(step.rate)}</div>"
        for j, symbol in enumerate(objective.symbols[:LISTED_THETAS]):
            g, theta = step.gradient[j], before[THETA, j]
            direction = plan.rule.step(g, before[V, j], before[S, j], step.k + 1.0)[0]
            values = {"g": g, "v": before[V, j], "s": before[S, j], "new_v": after[V, j], "new_s": after[S, j]}
            texts = {name: operand(value) for name, value in {**values, **plan.rule._asdict(), "d": direction}.items()}
            lines = [numbers.format(power=superscript(step.k + 1), **texts) for _, numbers in plan.optimizer.working]
            lines = [re.sub(r"= \(([^()]*)\)$", r"= \1", line) for line in lines]  # a result needs no brackets
            stepped = f"{shown(theta)} − {shown(step.rate)} × {operand(direction)}"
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
            page += paragraph([*self._gradient_lines(run, step, j), *map(worked, lines)], self._look)
        return page + self._unlisted(run)

    def _unlisted(self, run: Run) -> str:
        more = run.objective.size - LISTED_THETAS
        return f"<div>{self._quiet(tr('and {n} more, in the Iterations view', n=more))}</div>" if more > 0 else ""
