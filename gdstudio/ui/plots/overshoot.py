"""A diverging run leaps to and fro along one line, so its straight steps would merge into a bar. These part them."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPen

from gdstudio.descent.dataset import Floats
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.style.theme import blend

_BOW = 0.16  # of a step's length
_ALONG = np.linspace(0, 1, 17)
_MOST_ARCS = 14  # earlier ones are faint and straight
_MOST_SWINGS = 16


def draw_leaps(canvas: Canvas, x: Floats, y: Floats, color: str) -> None:
    """Each step bows to its own left, so that the way back does not cover the way there. Only the dots are θ."""
    first = max(len(x) - 1 - _MOST_ARCS, 0)
    canvas.line(x[: first + 1], y[: first + 1], blend(color, canvas.look.card, 0.6), canvas.thin)
    x, y = x[first:], y[first:]
    with np.errstate(all="ignore"):
        dx, dy, bow = np.diff(x)[:, None], np.diff(y)[:, None], 4 * _BOW * _ALONG * (1 - _ALONG)
        arc_x = x[:-1, None] + _ALONG * dx - bow * dy * canvas.dx / canvas.dy
        arc_y = y[:-1, None] + _ALONG * dy + bow * dx * canvas.dy / canvas.dx
    canvas.line(arc_x.ravel(), arc_y.ravel(), color, 1.7)
    for across, up in zip(arc_x, arc_y, strict=True):
        if canvas.holds(across[8], up[8]):
            canvas.arrowhead(canvas.point(across[7], up[7]), canvas.point(across[9], up[9]), color, 8)
    canvas.dots(x, y, color, 3)


def swings(offsets: Floats) -> Floats:
    """From a run's first offsets from the answer, (iterations, 2): how far each is along the line of the last."""
    offsets = offsets[:_MOST_SWINGS]
    with np.errstate(all="ignore"):
        along = offsets @ (offsets[-1] / np.hypot(*offsets[-1]))
        tame = np.abs(along) <= 6 * np.hypot(*offsets[0])
    return along[: max(int(np.argmin(np.append(tame, False))), 4)]


def inset_box(canvas: Canvas, corner: int) -> QRectF:
    """The corners count from 0: top left, top right, bottom left, bottom right."""
    rect, unit = canvas.rect.adjusted(4, 4, -4, -4), canvas.look.unit
    least = canvas.labels.size(tr("across the valley")).width() + 4 * unit
    box = QRectF(0, 0, max(rect.width() * 0.24, least), max(rect.height() * 0.3, 64 * unit))
    box.moveLeft(rect.right() - box.width() if corner % 2 else rect.left())
    box.moveTop(rect.bottom() - box.height() if corner >= 2 else rect.top())
    return box


def draw_zigzag(canvas: Canvas, box: QRectF, along: Floats, k: int, color: str) -> None:
    """The same steps with time running to the right."""
    painter, look, reach = canvas.painter, canvas.look, 1.1 * float(np.abs(along).max())
    if not 0 < reach < 1e300:
        return
    painter.setPen(QPen(QColor(look.border), look.unit))
    painter.setBrush(QColor(look.card))
    painter.drawRoundedRect(box, 4 * look.unit, 4 * look.unit)
    size = canvas.labels.size(tr("across the valley"))
    canvas.labels.write(tr("across the valley"), QRectF(box.topLeft(), size).translated(2, 2), look.muted)
    canvas.labels.taken.append(box)
    area = box.adjusted(6 * look.unit, size.height() + 2, -6 * look.unit, -2 * look.unit)
    inset = Canvas(area, Extent(0, len(along) - 1, -reach, reach), look, painter, canvas.exporting)
    inset.level(0, look.best, 1.2)
    played = along[: k + 1]
    inset.line(np.arange(len(played)), played, color, 1.7)
    inset.dots(np.arange(len(played)), played, color, 2.2)
