"""The band of Huber's loss. Within it an error counts as its square, and beyond it a row pulls no harder."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import Qt

from gdstudio.descent.dataset import Floats
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas, polygon
from gdstudio.ui.plots.geometry import stretches
from gdstudio.ui.style.theme import faded

_FAR = 1e5  # pixels; Qt cannot fill a shape whose corners are much farther


def band_name(delta: float) -> str:
    return tr("within δ = {delta}", delta=delta)


def draw_band(
    canvas: Canvas, x: Floats | Sequence[float], y: Floats | Sequence[float], delta: float, color: str
) -> None:
    """From δ below a line to δ above it, wherever the line is defined."""
    lower, upper = np.subtract(y, delta), np.add(y, delta)
    for first, last in stretches(np.isfinite(y)):
        along = x[first:last]
        px, py = canvas.pixels(np.append(along, along[::-1]), np.append(lower[first:last], upper[first:last][::-1]))
        if len(px) > 4:  # a curve's pieces are short, so cutting off its far ends changes nothing in view
            py = py.clip(-_FAR / 2, _FAR / 2)
        if np.abs(py).max() < _FAR:
            canvas.painter.setPen(Qt.PenStyle.NoPen)
            canvas.painter.setBrush(faded(color, 0.11))
            canvas.painter.drawPolygon(polygon(px, py))
    for edge in (lower, upper):
        canvas.line(x, edge, faded(color, 0.5), canvas.thin)
