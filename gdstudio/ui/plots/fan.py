"""The step that each single row asks for, fanned out from θ."""

import math

import numpy as np

from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.section import Section
from gdstudio.ui.style.theme import faded

_ROWS = 48


def draw_fan(canvas: Canvas, section: Section, rate: float) -> None:
    """Where a plain step on each of some rows would land."""
    objective, theta, look = section.objective, section.frame.current.theta, canvas.look
    gradients = objective.row_gradients(theta, objective.design.row_numbers[:: math.ceil(objective.count / _ROWS)])
    with np.errstate(all="ignore"):
        x, y = section.shown(theta - rate * gradients)[:, section.pair].T
        x0, y0 = section.theta[section.pair]
        length = float(np.hypot((x - x0) / canvas.dx, (y - y0) / canvas.dy).max()) / look.unit
        times = 10 ** math.floor(math.log10(150 / length)) if 1e-6 < length < 15 else 1
        x, y = x0 + (x - x0) * times, y0 + (y - y0) * times
    if times > 1:
        corner = canvas.extent.right, canvas.extent.top
        canvas.label(tr("rows' steps drawn {n} times longer", n=times), *corner, look.muted, (-1, 1))
    canvas.segments(np.full(len(x), x0), np.full(len(x), y0), x, y, faded(look.text, 0.35))
    canvas.dots(x, y, faded(look.text, 0.55), 1.8)
