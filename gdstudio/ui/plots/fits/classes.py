"""What the pictures of two classes share: the wash of probability, and an axis that names the classes."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdstudio.descent.dataset import Floats
from gdstudio.descent.equation import outcome_name
from gdstudio.descent.objective import Objective
from gdstudio.state.language import tr
from gdstudio.ui.plots.axis import Axis, Ticks
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.points import class_title, short_name
from gdstudio.ui.style.theme import Look, blend

CHANCES = (-0.14, 1.14)  # the range of an axis of probability, with room for the rows at 0 and 1
_SHADES = 255  # odd, so that one of them is an even chance


@dataclass(frozen=True)
class ChanceAxis(Axis):
    """From 0 to 1, with the classes' names at the ends."""

    names: tuple[str, ...] = ("0", "1")

    def ticks(self, low: float, high: float, most: int) -> Ticks:
        ticks = [(0.0, self.names[0]), (0.5, "0.5"), (1.0, self.names[1])]
        return [(at, text) for at, text in ticks if low <= at <= high]


def chance_axis(objective: Objective) -> ChanceAxis:
    dataset = objective.design.dataset
    assert dataset.classes
    names = tuple(map(short_name, dataset.classes))
    # A class named 2 would read as a probability.
    if names != ("0", "1") and any(name.lstrip("-")[:1].isdigit() for name in names):
        names = tuple(class_title(dataset, code) for code in (0, 1))
    return ChanceAxis(outcome_name(objective), brief="h(x)", names=names)


def draw_threshold(canvas: Canvas, chances: Floats) -> None:
    """Its name is at the end that is farther from where a curve, given from left to right, comes closest to it."""
    crossing = np.abs(np.nan_to_num(chances) - 0.5).argmin() / len(chances)
    x, inward = (canvas.extent.right, -1) if crossing < 0.5 else (canvas.extent.left, 1)
    canvas.level(0.5, canvas.look.muted, 1.2)
    canvas.label(tr("threshold 0.5"), x, 0.5, canvas.look.muted, (inward, -1))


@lru_cache(maxsize=4)
def _shades(look: Look) -> np.ndarray:
    """From surely class 0, through the bare card, to surely class 1."""
    leanings = np.linspace(-1, 1, _SHADES).tolist()
    colors = (blend(look.card, look.classes[leaning > 0], 0.24 * abs(leaning)) for leaning in leanings)
    return np.array([color.rgb() for color in colors], np.uint32)


def draw_wash(canvas: Canvas, chances: Floats) -> None:
    """`chances` is (down, across), at even steps from the plot's top left corner to its bottom right one."""
    pixels = _shades(canvas.look)[np.rint(np.nan_to_num(chances, nan=0.5) * (_SHADES - 1)).astype(int)]
    down, across = pixels.shape
    image = QImage(pixels.data, across, down, QImage.Format.Format_RGB32).copy()
    painter = canvas.painter
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(canvas.rect, image, QRectF(0.5, 0.5, across - 1, down - 1))
    painter.restore()


def draw_wash_across(canvas: Canvas, chances: Floats) -> None:
    """For chances that change only from left to right."""
    draw_wash(canvas, np.tile(chances, (2, 1)))
