"""A step for a student to work out on paper: θ and the rule are given, and the results are left blank."""

import html

from gdstudio.descent.fused import THETA, S, V
from gdstudio.descent.objectives.formula import FormulaObjective
from gdstudio.descent.run import Run, Step
from gdstudio.message import superscript
from gdstudio.state.language import tr
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.arithmetic import LISTED_THETAS, TO_FILL_IN, operand, paragraph, shown

_APART = "&nbsp;&nbsp;&nbsp;&nbsp; "


def givens(run: Run, step: Step, look: Look) -> str:
    values = dict(zip(run.objective.symbols[:LISTED_THETAS], step.before[THETA], strict=False))
    if not run.plan.optimizer.whole:  # which may have to find its own
        values["α"] = step.rate
    strengths = {tr("ridge λ"): run.settings.ridge, tr("lasso λ"): run.settings.lasso}
    values |= {name: value for name, value in strengths.items() if value and run.objective.convex}
    given = (f"{html.escape(name)}&nbsp;=&nbsp;{shown(value)}" for name, value in values.items())
    return paragraph([_APART.join(given)], look)


def blanks(run: Run, step: Step, look: Look) -> str:
    """A line for each parameter, with what the rule remembers of earlier steps filled in."""
    lines, plan = [], run.plan
    for j, symbol in enumerate(run.objective.symbols[:LISTED_THETAS]):
        named = isinstance(run.objective, FormulaObjective)
        gradient = f"g<sub>{html.escape(symbol)}</sub>" if named else symbol.replace("θ", "g")
        parts = [f"{gradient} = {TO_FILL_IN}"]
        if not plan.optimizer.whole:
            known = {"v": step.before[V, j], "s": step.before[S, j], **plan.rule._asdict()}
            texts = {name: operand(value) for name, value in known.items()}
            texts |= dict.fromkeys(("g", "d", "new_v", "new_s"), TO_FILL_IN)
            parts += [numbers.format(power=superscript(step.k + 1), **texts) for _, numbers in plan.optimizer.working]
        parts.append(f"{html.escape(tr('new {parameter}', parameter=symbol))} = {TO_FILL_IN}")
        lines.append(_APART.join(part.replace(" ", "&nbsp;") for part in parts))
    return "".join(paragraph([line], look) for line in lines)
