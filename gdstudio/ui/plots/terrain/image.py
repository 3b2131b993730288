"""A land as an image, colored by height and lit, with a test for what its hills hide."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.space import Sight
from gdstudio.ui.plots.terrain.land import Land
from gdstudio.ui.style.theme import Look

_CONTOURS = 18
# From the valleys to the peaks, each lighter than the last, and unlike the colors of the first runs.
_LIGHT = ("#2a6fc9", "#2fa3dc", "#5fd0d0", "#b4ebc4", "#f4f2b0", "#ffe9b4")
_DARK = ("#2c2f8f", "#2757bd", "#1f8ac4", "#25b0b0", "#6fcf9c", "#d9e8a0")
_SLACK = 0.02  # of the floor's depth, by which a point on the surface may seem to be behind it
_BESIDE = np.array([[0, 0], [-1.5, 0], [1.5, 0], [0, -2]])[:, None]  # pixels


@lru_cache(maxsize=2)
def _colors(dark: bool) -> np.ndarray:
    stops = np.array([[ink.red(), ink.green(), ink.blue()] for ink in map(QColor, _DARK if dark else _LIGHT)], float)
    lit = np.column_stack([np.interp(np.linspace(0, len(stops) - 1, 512), range(len(stops)), part) for part in stops.T])
    # Shadows lean toward blue-green, since a pale color that is only darkened turns grey.
    shadow = lit * (0.08, 0.26, 0.3) + (6, 6, 26) if dark else lit * (0.08, 0.48, 0.46) + (6, 8, 44)
    return np.array([lit * 1.1, shadow])


class LandImage:
    """Each of its pixels stands for `grain` of the screen's, and is the mean of `fineness`² samples."""

    def __init__(self, land: Land, sight: Sight, look: Look, grain: float, fineness: int = 1) -> None:
        from gdstudio.ui.plots.terrain.raster import paint

        self._sight, self._cell = sight, grain / fineness
        self._corner = np.floor(sight.origin + np.minimum(sight.sides, 0).sum(axis=0)) - 1
        columns, rows = np.ceil((np.abs(sight.sides).sum(axis=0) + 3) / grain).astype(int).tolist()
        self._rect = QRectF(self._corner[0], self._corner[1], columns * grain, rows * grain)
        pixels = np.zeros((rows * fineness, columns * fineness), np.uint32)
        self._nearness = np.zeros(pixels.shape, np.float32)

        eye = np.cross(*(sight.sides.T / (1, 1, sight.height)))
        halfway = sight.light + eye / np.linalg.norm(eye) * np.sign(eye[2])
        lamps = np.array([sight.light, halfway / np.linalg.norm(halfway)])
        style = (1.6 * sight.height, float(_CONTOURS), max(look.unit**0.5 / self._cell, 0.7), 1.0)
        sides, origin = np.ascontiguousarray(sight.sides / self._cell), (sight.origin - self._corner) / self._cell
        paint(land.grid, sides, origin, lamps, _colors(look.dark), style, pixels, self._nearness)
        image = QImage(pixels.data, pixels.shape[1], len(pixels), QImage.Format.Format_ARGB32_Premultiplied)
        smoothly = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        self._image = image.copy() if fineness == 1 else image.scaled(columns, rows, *smoothly)

    def draw(self, painter: QPainter) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self._rect, self._image)
        painter.restore()

    def hides(self, points: Floats) -> np.ndarray:
        """For points of shape (n, 3). On a steep wall the next pixel is much nearer, so those beside must agree."""
        sides, origin = self._sight.sides, self._sight.origin - self._corner
        points = np.clip(np.nan_to_num(points, nan=9), -9, 9)
        floor = (points[:, :2] @ sides[:2, 1] + origin[1] + _SLACK * np.abs(sides[:2, 1]).sum()) / self._cell
        cells = (points @ sides + origin + _BESIDE * max(self._cell, 1)) / self._cell
        cells = np.clip(cells, 0, np.array(self._nearness.shape[::-1]) - 1).astype(int)
        nearness = self._nearness[cells[..., 1], cells[..., 0]]
        return (nearness > np.maximum(floor, 0)).all(axis=0)
