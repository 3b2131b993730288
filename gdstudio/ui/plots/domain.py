"""Where a formula has no value, the plot is hatched."""

import numpy as np
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from gdstudio.descent.dataset import Floats
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas, polygon
from gdstudio.ui.style.theme import blend


def no_value_text(loss: float) -> str:
    return tr("outside the formula's domain") if np.isnan(loss) else tr("too large to compute")


def draw_outside(canvas: Canvas, outlines: list[Floats]) -> None:
    if not outlines:
        return
    painter, look, rect, path = canvas.painter, canvas.look, canvas.rect, area(canvas, outlines)
    painter.fillPath(path, QColor(look.window))
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    painter.setPen(QPen(blend(look.window, look.muted, 0.35), look.unit))
    feet = np.arange(rect.left() - rect.height(), rect.right(), 9 * look.unit).tolist()
    painter.drawLines([QLineF(x, rect.bottom(), x + rect.height(), rect.top()) for x in feet])
    painter.restore()


def area(canvas: Canvas, outlines: list[Floats]) -> QPainterPath:
    """What lies within an odd number of the outlines."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.OddEvenFill)
    for outline in outlines:
        path.addPolygon(polygon(*np.clip(canvas.pixels(*outline.T), -2e4, 2e4)))
    return path


def name_outside(canvas: Canvas, place: tuple[float, float], loss: float) -> None:
    if canvas.holds(*place) and not np.isfinite(loss):
        canvas.labels.put(no_value_text(loss), canvas.point(*place), canvas.look.muted, (0, 0))


def deepest(outside: np.ndarray) -> tuple[int, ...] | None:
    """The index of a point of a grid that is far from any that has a value, unless there are only specks."""
    inner, last, depth = outside, outside, 0
    while inner.any():
        wider, last, depth = np.pad(inner, 1), inner, depth + 1
        inner = inner & wider[:-2, 1:-1] & wider[2:, 1:-1] & wider[1:-1, :-2] & wider[1:-1, 2:]
    points = np.argwhere(last)
    return tuple(points[len(points) // 2]) if depth > 1 else None
