"""In This step: a student's own numbers beside the run's."""

import html

import numpy as np

from gdstudio.descent.run import Step
from gdstudio.message import DIGITS, number
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.state.loop import record_at
from gdstudio.ui.plots.loop import loop_color, run_name
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.arithmetic import LISTED_THETAS, quiet, rows_table

_MORE_DIGITS = 8


def loop_comparison(frame: Frame, step: Step, look: Look) -> str:
    """For the iteration that the step leads to or, at the end of what the loop printed, the one that it starts from."""
    path, loop, objective = frame.loop_path, frame.request.loop, frame.objective
    if not (path and loop):
        return ""
    k, theta = step.k + 1, step.theta
    if (k not in path.iterations and k not in path.cost_iterations) or step.k == loop.first_difference == 0:
        k, theta = step.k, frame.current.theta
    pairs: list[tuple[str, float, float]] = []
    if path.thetas is not None and k in path.iterations:
        pairs += zip(objective.symbols[:LISTED_THETAS], path.thetas[record_at(path.iterations, k)], theta, strict=False)
    if path.costs is not None and k in path.cost_iterations:
        cost = path.costs[record_at(path.cost_iterations, k)]
        if np.isfinite(cost) or not pairs:
            pairs.append(("J", cost, float(objective.loss(theta))))
    if not pairs:
        return ""
    names, theirs, ours = zip(*pairs, strict=True)
    first = k == loop.first_difference
    alike = [number(value, DIGITS) for value in theirs] == [number(value, DIGITS) for value in ours]
    digits, color = _MORE_DIGITS if first and alike else DIGITS, loop_color(frame, look)
    yours = [f'<b style="color: {color}">{number(v, digits) if np.isfinite(v) else "nan"}</b>' for v in theirs]
    matched = loop.is_matched_by(frame.request.settings)
    titles = [tr("Iteration {k}", k=k), tr("your loop"), run_name(frame)]
    lines = [titles, *([name, a, number(b, digits)] for name, a, b in zip(names, yours, ours, strict=True))]
    remark = ""
    if not matched:
        remark = quiet(tr("This run has other settings than your loop. Check My Loop can match them."), look)
    elif first and step.k == loop.telling_iteration:
        remark = f'<b style="color: {color}">{html.escape(tr("This is the first step that differs."))}</b>'
    return (f"<div>{remark}</div>" if remark else "") + rows_table(lines, look, DIGITS, totalled=False)
