"""A run's trail on the θ path: its dots, where it leaves the view, and the words at its head."""

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas, Strand


def draw_step_dots(canvas: Canvas, strand: Strand, radius: float) -> None:
    """On those of the first steps that are long enough to be told apart."""
    px, py = canvas.pixels(strand.x[:200], strand.y[:200])
    apart = np.flatnonzero(np.hypot(np.diff(px), np.diff(py)) > 6 * canvas.look.unit) + 1
    canvas.dots(strand.x[apart], strand.y[apart], strand.color, radius)


def draw_exit(
    canvas: Canvas, runner: Runner, x: Floats, y: Floats, origin: tuple[float, float]
) -> tuple[float, float] | None:
    """An arrow at the edge, on the way from `origin` to a run that is out of view. Returns where it starts."""
    leaving = -1
    if runner.diverges:
        inside = np.flatnonzero(np.append(True, [canvas.holds(*at) for at in zip(x[1:40], y[1:40], strict=True)]))
        leaving = min(int(inside[-1]) + 1, len(x) - 1)
    if edge := canvas.exit(*origin, x[leaving], y[leaving]):
        canvas.arrow(*edge, x[leaving], y[leaving], canvas.look.run(runner.color), 3.5)
    return edge


def label_growth(canvas: Canvas, runner: Runner, x: Floats, y: Floats) -> None:
    """With no minimum, the path ends only because the run did."""
    if not (runner.ended and runner.verdict and runner.verdict.kind == "no-minimum" and canvas.holds(x[-1], y[-1])):
        return
    (px, py), unit, color = canvas.pixels(x, y), canvas.look.unit, canvas.look.run(runner.color)
    if len(behind := np.flatnonzero(np.hypot(px - px[-1], py - py[-1]) > 20 * unit)):
        end, way = QPointF(px[-1], py[-1]), QPointF(px[-1] - px[behind[-1]], py[-1] - py[behind[-1]])
        canvas.arrowhead(end, end + way * (22 * unit / np.hypot(way.x(), way.y())), color, 11)
    canvas.label(tr("θ keeps growing"), x[-1], y[-1], color, (-1, -1), 14, bold=True)


def label_step(canvas: Canvas, here: tuple[float, float], ahead: tuple[float, float]) -> None:
    shaft = canvas.point(*ahead) - canvas.point(*here)
    if shaft.manhattanLength() > 12 * canvas.look.unit:
        side = (1 if shaft.x() >= 0 else -1, 1 if shaft.y() > 0 else -1)
        canvas.label(tr("next step"), *ahead, canvas.look.text, side, 4)


def last_seen(canvas: Canvas, x: Floats, y: Floats) -> tuple[float, float]:
    """The last of a path's places that is well in view, or else the view's middle."""
    (px, py), inner = canvas.pixels(x, y), canvas.rect.adjusted(*canvas.look.px(32) * np.array([1.0, 1, -1, -1]))
    seen = np.flatnonzero((px > inner.left()) & (px < inner.right()) & (py > inner.top()) & (py < inner.bottom()))
    return (x[seen[-1]], y[seen[-1]]) if len(seen) else canvas.data(canvas.rect.center())


def is_tangled(px: Floats, py: Floats, unit: float) -> bool:
    return bool(np.nansum(np.minimum(np.hypot(np.diff(px), np.diff(py)) / unit, 500)) > 5_000)


def until_gone(canvas: Canvas, runner: Runner, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Ever wider swings would paint the view over, so a diverging path ends soon after it has left."""
    if not runner.diverges:
        return x, y
    offsets = np.hypot(*(np.array(canvas.pixels(x, y)).T - canvas.rect.center().toTuple()).T)
    far = np.flatnonzero(offsets > 0.6 * max(canvas.rect.width(), canvas.rect.height()))
    drawn = slice(far[0] + 1 if len(far) else None)
    return x[drawn], y[drawn]
