"""Where the gradient of a typed formula comes from: its derivatives, a curve's rows, and a landscape's noise."""

import html

import numpy as np

from gdstudio.descent.draws import normal
from gdstudio.descent.fused import THETA
from gdstudio.descent.objectives.formula import Curve, FormulaObjective, run_formula
from gdstudio.descent.run import Run, Step
from gdstudio.formula.writing import as_text
from gdstudio.message import number
from gdstudio.state.language import tr
from gdstudio.ui.plots.points import huber_delta, short_name
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.arithmetic import (
    left_blank,
    listed_rows,
    operand,
    quiet,
    rows_table,
    shown,
    worked,
)

_LONGEST_FILLED = 45  # characters of a derivative with the numbers put in, past which nobody would check it


def curve_rows(curve: Curve, run: Run, step: Step, look: Look, columns: int, digits: int, blank: bool) -> str:
    """Each row's error and ∂h/∂θ, and under them the sums of their products."""
    count, dataset = run.plan.batch_length(step.k), curve.design.dataset
    rows = listed_rows(run, step)
    cells = np.column_stack([column[rows] for column in curve.design.columns])
    outputs = run_formula(curve.formula, 1, step.before[THETA][None], cells)[0]
    y, h, slopes = cells[:, -1], outputs[:, 0], outputs[:, 1 : columns + 1]
    errors, error = curve.rule.slope(h, y), tr("clipped") if huber_delta(curve) else tr("error")
    given = [(short_name(each.name), each.values[rows]) for each in (*dataset.features[:2], dataset.target)]
    data_columns = 1 + len(given)
    given += [("h", h), (tr("error"), h - y), *([(error, errors)] if huber_delta(curve) else [])]
    given += [(f"∂h/∂{name}", values) for name, values in zip(curve.names, slopes.T, strict=False)]
    more = ["…"] if curve.size > columns else []
    lines = [[tr("row"), *(title for title, _ in given), *more]]
    lines += [[str(row + 1), *(number(values[i], digits) for _, values in given), *more] for i, row in enumerate(rows)]
    sums, product = step.gradient[:columns] * count / curve.factor, f"{error}·∂h/∂θ"
    if count > len(rows):
        others = tr("{product} of the other {n} rows", product=product, n=count - len(rows))
        lines.append([others, *(number(value, digits) for value in sums - errors @ slopes), *more])
    lines.append([f"Σ {product}" if count > 1 else product, *(number(value, digits) for value in sums), *more])
    return rows_table(left_blank(lines, data_columns, len(rows)) if blank else lines, look, digits, totalled=True)


def gradient_lines(objective: FormulaObjective, run: Run, step: Step, j: int, look: Look) -> list[str]:
    """From the derivative by one parameter, to the g that the step used."""
    formula, theta, g = objective.formula, step.before[THETA], step.gradient[j]
    name, derivative = html.escape(objective.names[j]), as_text(formula.graph, formula.slopes[j])
    if isinstance(objective, Curve):
        count, twice = run.plan.batch_length(step.k), "2 × " if objective.factor == 2 else ""
        mean = twice + operand(g * count / objective.factor) + (f" / {count:,}" if count > 1 else "")
        result = worked(f"g<sub>{name}</sub> = {f'{mean} = ' if twice or count > 1 else ''}{shown(g)}")
        return [f"∂h/∂{name} = {html.escape(derivative)}", result] if derivative else [result]

    noise = run.settings.noise
    slope = objective.gradient(theta)[j] if noise else g
    values = {each: _filled_in(value) for each, value in zip(objective.names, theta.tolist(), strict=True)}
    filled = as_text(formula.graph, formula.slopes[j], values)
    stages = [derivative, filled if filled and len(filled) <= _LONGEST_FILLED else None, shown(slope)]
    lines = [f"∂J/∂{name} = " + " =&nbsp;".join(html.escape(stage) for stage in dict.fromkeys(stages) if stage)]
    if noise:
        drawn = noise * float(normal(run.settings.seed, step.k * objective.size + j))
        added = f"{shown(slope)} + {operand(drawn)} {quiet(tr('(noise)'), look)}"
        lines.append(worked(f"g<sub>{name}</sub> = {added} = {shown(g)}"))
    return lines


def _filled_in(value: float) -> str:
    text = shown(value)
    return f"({text})" if value < 0 or "e" in text else text
