"""The quadratic that Newton's method fits at θ, and to whose flat point it jumps."""

from functools import partial
from typing import NamedTuple

import numpy as np

from gdstudio.descent.curved import newton_direction
from gdstudio.descent.dataset import Floats
from gdstudio.descent.optimizers import Newton
from gdstudio.state.background import Slow, at_one_go
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.section import Section
from gdstudio.ui.style.theme import faded
from gdstudio.ui.views.view import View

_AROUND, _ALONG = np.linspace(0, 2 * np.pi, 97), np.linspace(-1, 1, 61)


class Quadratic(NamedTuple):
    """height + ½ (p − center)·bend·(p − center), at a place p of the plot. Any other θ are where it is flat in them."""

    here: Floats
    center: Floats
    bend: Floats
    height: float


def is_newton(frame: Frame) -> bool:
    return isinstance(frame.current.run.plan.rule, Newton)


def shows_quadratic(section: Section) -> bool:
    """Where a run has come to rest, a parabola still shows which way it opens. Contours have shrunk to a point."""
    frame, runner = section.frame, section.frame.current
    if not is_newton(frame) or (section.secret and not frame.k):
        return False
    return not (runner.ended and (runner.diverges or section.objective.size > 1))


def _fitted(section: Section, theta: Floats) -> Quadratic:
    objective, pair = section.objective, section.pair
    g, hessian, axes = objective.gradient(theta), objective.hessian(theta), section.shown(np.eye(len(theta))).T[pair]
    jump, inverse = newton_direction(hessian, g), axes @ newton_direction(hessian, axes).T
    here, center = (section.shown(each)[pair] for each in (theta, theta - jump))
    bend = newton_direction(inverse, np.eye(len(pair)))
    return Quadratic(here, center, bend, float(objective.loss(theta[None])[0] - g @ jump / 2))


class LocalQuadratic:
    def __init__(self, view: View) -> None:
        self._fit: Slow[Quadratic] = view.slow()

    def draw(self, canvas: Canvas, section: Section) -> tuple[str, float, float] | None:
        """Returns the name and place of its flat point, if a jump to it lies ahead."""
        objective, runner = section.objective, section.frame.current
        subject = (objective, section.units, *section.pair)
        work = partial(at_one_go, partial(_fitted, section, runner.theta))
        cost = objective.cost * (objective.size + 2)
        fit = self._fit.ask((*subject, runner.theta.tobytes()), work, cost, subject, canvas.exporting)
        if not (fit and self._fit.current and all(np.isfinite(part).all() for part in fit)):
            return None
        color, single = canvas.look.run(runner.color), len(fit.center) == 1
        with np.errstate(all="ignore"):
            (_draw_parabola if single else _draw_conics)(canvas, fit, color)
        if runner.ended:
            return None
        x, y = fit.center[0], fit.height if single else fit.center[1]
        canvas.marker(x, y, color, "diamond", 4.5, hollow=True)
        if not single and np.linalg.slogdet(fit.bend)[0] < 0:
            return tr("the quadratic's saddle"), x, y
        return tr("the quadratic's bottom") if fit.bend[0, 0] > 0 else tr("the quadratic's top"), x, y


def _draw_parabola(canvas: Canvas, fit: Quadratic, color: str) -> None:
    x = np.linspace(*canvas.extent[:2], 161)
    canvas.line(x, fit.height + fit.bend[0, 0] * (x - fit.center[0]) ** 2 / 2, color, 1.7, dashed=True)
    canvas.line(np.repeat(fit.center, 2), canvas.extent[2:], faded(color, 0.45), canvas.thin)


def _draw_conics(canvas: Canvas, fit: Quadratic, color: str) -> None:
    """Its contour through θ, and two nearer its center. Around a saddle, also those as far on the other side."""
    pixel = np.array([canvas.dx, canvas.dy])
    bends, axes = np.linalg.eigh(np.nan_to_num(fit.bend * pixel * pixel[:, None]))
    level = float(bends @ np.square((fit.here - fit.center) / pixel @ axes))
    radii = np.sqrt(np.abs(level / bends))
    if not 3 < radii.max() < np.inf:
        return
    for share in (1, 2 / 3, 1 / 3):
        if bends[0] * bends[1] > 0:
            curves = [(np.column_stack([np.cos(_AROUND), np.sin(_AROUND)]), True)]
        else:
            away = np.hypot(*(fit.here - fit.center) / pixel) + canvas.rect.width() + canvas.rect.height()
            turn = _ALONG * np.arcsinh(away / share / radii.max())
            branch = np.column_stack([np.cosh(turn), np.sinh(turn)])
            sides = ((branch, level < 0), (branch[:, ::-1], level > 0))
            curves = [(sign * curve, own) for curve, own in sides for sign in (1, -1)]
        for curve, own in curves:
            x, y = (fit.center + (share * radii * curve) @ axes.T * pixel).T
            through = own and share == 1
            canvas.line(x, y, color if through else faded(color, 0.55), 1.7 if through else canvas.thin, through)
