"""The step of a rule that moves the whole vector: Newton's H⁻¹g, or the search along a line."""

import html
from typing import NamedTuple

import numpy as np

from gdstudio.descent.curved import along_line, newton_direction
from gdstudio.descent.dataset import Floats
from gdstudio.descent.fused import THETA, S, V
from gdstudio.descent.run import Run, Step
from gdstudio.state.background import Steps
from gdstudio.state.language import tr
from gdstudio.state.tracks import in_pieces
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.arithmetic import LISTED_THETAS, matrices, operand, paragraph, quiet, shown, worked
from gdstudio.ui.tables.line_picture import SearchedLine, line_picture

_ALONG = 61  # points on the line
_BEYOND = 2.0  # how far the line is drawn, in multiples of the chosen t


class Working(NamedTuple):
    """What the loop worked out on its way, from the same functions and the same numbers."""

    run: Run
    step: Step  # if Newton has none, θ after it is nan
    hessian: Floats
    line: SearchedLine | None  # None for Newton

    @property
    def direction(self) -> Floats:
        return self.line.t * self.step.after[V] if self.line else newton_direction(self.hessian, self.step.gradient)


def working_cost(run: Run) -> int:
    return run.plan.step_cost + _ALONG * run.objective.cost


def working_out(run: Run, step: Step) -> Steps[Working]:
    objective, theta, p, line = run.objective, step.before[THETA], step.after[V], None
    if run.settings.optimizer != "newton":
        with np.errstate(all="ignore"):
            t = float(along_line(objective, theta, step.gradient, p)[0])
        ts = t * np.linspace(0, _BEYOND, _ALONG)
        losses = yield from in_pieces(objective.loss, theta - ts[:, None] * p, objective.cost)
        line = SearchedLine(t, float(objective.loss(theta - t * p)), ts, losses)
    return Working(run, step, objective.hessian(theta), line)


def whole_page(working: Working, look: Look, pixels: int, ratio: float, most: int, digits: int) -> str:
    """`pixels` is the size of the type, and `most` the columns of a matrix that there is room for."""
    run, step, _, line = working
    if not line:
        page, factors = _newton(working, look, most, digits), [[d] for d in working.direction]
    else:
        page = _search(working, line, look, digits)
        page += f"<div>{line_picture(line, _line_name(run), look, pixels, ratio)}</div>" if line.t > 0 else ""
        factors = [[line.t, p] for p in step.after[V]]
    if not np.isfinite(step.theta).all():
        return page
    lines = [quiet(f"θ ← θ − α·{run.plan.optimizer.direction}", look)]
    for j, symbol in enumerate(run.objective.symbols[:LISTED_THETAS]):
        moved = " × ".join(map(operand, [step.rate, *factors[j]]))
        lines.append(
            worked(f"{html.escape(symbol)} = {shown(step.before[THETA, j])} − {moved} = <b>{shown(step.theta[j])}</b>")
        )
    return page + paragraph(lines, look)


def _line_name(run: Run) -> str:
    return "p" if run.settings.optimizer == "conjugate" else "g"


def _newton(working: Working, look: Look, most: int, digits: int) -> str:
    run, step, hessian, _ = working
    titled, remark, direction = {"H": hessian, "g": step.gradient}, "", working.direction
    if not np.isfinite(hessian).all():
        remark = tr("H is not defined here, so Newton has no step.")
    elif np.isnan(direction).any():
        remark = tr("H is singular: in some direction the loss has no curvature here, so H⁻¹g does not exist.")
    else:
        titled["d = H⁻¹g"] = direction
        if not run.objective.convex and (values := np.linalg.eigvalsh(hessian))[0] < -1e-12 * abs(values[-1]):
            remark = tr("The loss curves down in some direction here, so d aims at a saddle or a maximum.")
    page = matrices(run.objective.symbols, titled, look, digits, most)
    return page + (f'<div style="color: {look.warning}">{html.escape(remark)}</div>' if remark else "")


def _search(working: Working, line: SearchedLine, look: Look, digits: int) -> str:
    run, step, hessian, _ = working
    g, p, last_g, last_p = step.gradient, step.after[V], step.before[S], step.before[V]
    titled, lines, name = {"g": g}, [], _line_name(run)
    if name == "p" and not last_g @ last_g:
        titled["p = g"] = p
        lines.append(f"β = 0 {quiet(tr('(there is no earlier direction)'), look)}")
    elif name == "p":
        titled |= {"g′": last_g, "p′": last_p, "p = g + β·p′": p}
        above, below = g @ (g - last_g), last_g @ last_g
        lines.append(quiet(tr("β = g·(g − g′) / g′·g′, where ′ marks the last step's"), look))
        lines.append(worked(f"β = {operand(above)} / {shown(below)} = {shown(above / below)}"))
        if np.array_equal(p, g) and abs(above / below) * np.abs(last_p).max() > 1e-15 * np.abs(g).max():
            why = tr("(it is never below zero)") if above < 0 else tr("(or else p would lead uphill)")
            lines.append(f"β = 0 {quiet(why, look)}")
    if run.objective.quadratic and line.t:
        quotient = f"{operand(g @ p)} / {shown(p @ hessian @ p)}"
        lines.append(worked(f"t = g·{name} / {name}·H{name} = {quotient} = {shown(line.t)}"))
    else:
        lines.append(f"t = {shown(line.t)} {quiet(tr('(where the loss stops falling)'), look)}")
    return matrices(run.objective.symbols, titled, look, digits, LISTED_THETAS) + paragraph(lines, look)
