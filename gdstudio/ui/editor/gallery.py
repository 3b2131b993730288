"""The bundled landscapes, as buttons whose pictures are drawn from their formulas."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objectives.formula import Landscape
from gdstudio.state.background import Background, Slow, Steps
from gdstudio.ui.plots.region import REGION
from gdstudio.ui.style.theme import LIGHT, Look, blend
from gdstudio.ui.style.widgets import action_button

_COLUMNS = 3
_WIDTH, _HEIGHT, _FINE = 76, 44, 3  # of a picture, and its samples to a pixel
_BANDS = 9


def _heights_of(files: Mapping[str, Path]) -> Steps[dict[str, Floats]]:
    """Each landscape's heights over its region: a row of them, or rows from the top down."""
    from gdstudio.data.reading.opening import open_file

    found = {}
    for name, path in files.items():
        yield None
        scene = open_file(path).session.current
        left, right, *upright = REGION.of(scene.views)
        axes = [np.linspace(left, right, _WIDTH * _FINE)]
        if upright:
            axes.append(np.linspace(upright[1], upright[0], _HEIGHT * _FINE))
        found[name] = Landscape(scene.settings).loss(np.stack(np.meshgrid(*axes), axis=-1))
    return found


def _bands(heights: Floats, look: Look) -> QImage:
    """Their levels lie halfway between even steps and equal areas, which shows both a plateau and a narrow valley."""
    shares = np.linspace(0, 1, _BANDS + 1)[1:-1]
    lifted = heights - heights.min()
    levels = np.sqrt(np.quantile(lifted, shares) * shares**2 * np.quantile(lifted, 0.9))
    bands = np.searchsorted(levels, lifted)
    deep = blend(look.valley[0], look.data, 0.65)
    colors = np.array([blend(deep, look.valley[1], band / _BANDS).rgb() for band in range(_BANDS)], np.uint32)
    return QImage(colors[bands].tobytes(), bands.shape[1], bands.shape[0], QImage.Format.Format_RGB32).copy()


def thumbnail(heights: Floats, look: Look) -> QPixmap:
    picture = QPixmap(_WIDTH * _FINE, _HEIGHT * _FINE)
    picture.fill(Qt.GlobalColor.transparent)
    box, outline = QRectF(picture.rect()), QPainterPath()
    outline.addRoundedRect(box, 4 * _FINE, 4 * _FINE)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipPath(outline)
        if heights.ndim == 2:
            painter.drawImage(box, _bands(heights, look))
        else:
            painter.fillRect(box, blend(look.valley[1], look.valley[0], 0.2))
            downs = box.height() * (0.85 - 0.7 * (heights - heights.min()) / np.ptp(heights))
            curve = [QPointF(x, y) for x, y in enumerate(downs.tolist())]
            below = box.adjusted(-9, 0, 9, 9)
            painter.setPen(QPen(QColor(look.data), 1.5 * _FINE))
            painter.setBrush(QColor(look.valley[0]))
            edges = [QPointF(below.right(), downs[-1]), below.bottomRight(), below.bottomLeft()]
            painter.drawPolygon(QPolygonF([*curve, *edges, QPointF(below.left(), downs[0])]))
    return picture


class Gallery(QWidget):
    def __init__(self, background: Background, actions: Mapping[str, QAction], files: Mapping[str, Path]) -> None:
        super().__init__()
        self._look, self._files = LIGHT, files
        self._slow: Slow[dict[str, Floats]] = Slow(background, self)
        self._slow.changed.connect(self._draw)
        self.buttons = {name: action_button(actions[f"landscape-{name}"]) for name in files}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for index, each in enumerate(self.buttons.values()):
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            each.setProperty("role", "thumbnail")
            grid.addWidget(each, *divmod(index, _COLUMNS))

    def restyle(self, look: Look) -> None:
        self._look = look
        for each in self.buttons.values():
            each.setIconSize(QSize(look.px(_WIDTH), look.px(_HEIGHT)))
        self._draw()

    def prepare(self) -> None:
        self._slow.ask("pictures", partial(_heights_of, self._files))

    def _draw(self) -> None:
        blank = QPixmap(_WIDTH, _HEIGHT)
        blank.fill(QColor(self._look.grid))
        for name, each in self.buttons.items():
            picture = thumbnail(self._slow.result[name], self._look) if self._slow.result else blank
            each.defaultAction().setIcon(QIcon(picture))
