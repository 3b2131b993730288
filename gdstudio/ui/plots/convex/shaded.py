"""The surface of any loss in a box: lit, with its contours on it, and with what lies behind its hills made faint."""

from collections.abc import Hashable
from functools import lru_cache, partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gdstudio.descent.dataset import Floats
from gdstudio.state.background import Slow, Steps
from gdstudio.ui.plots.canvas import Color, Extent
from gdstudio.ui.plots.contour_map import ContourMap, mapping
from gdstudio.ui.plots.convex.heightfield import Shading
from gdstudio.ui.plots.relief import Plane
from gdstudio.ui.plots.section import say_if_late
from gdstudio.ui.plots.space import ON_FLOOR, Box, Sight, Space
from gdstudio.ui.style.theme import Look, blend, faded
from gdstudio.ui.views.view import View

_CONTOURS = 10  # the last is the rim
_QUICK_COLUMNS = 190  # of a picture that must be ready within a frame
_MOST_COLUMNS = 1400
_PIECE = 0.012  # of the box's side: a path is tested for hills that often


@lru_cache(maxsize=4)
def _palette(look: Look) -> np.ndarray:
    """(heights, brightnesses), as ARGB."""
    stops = ("#62b8f0", "#3b78b8", "#36496b") if look.dark else ("#4d9ad8", "#9fd0f2", "#e4f3fe")
    shadow, shine = ("#0b1220", "#d9eeff") if look.dark else ("#12509c", "#ffffff")
    inks = map(QColor, (*stops, shadow, shine))
    colors = np.array([[ink.blue(), ink.green(), ink.red()] for ink in inks], float)
    heights, light = np.linspace(0, 1, 160), np.linspace(0, 1, 160)[:, None]
    plain = np.column_stack([np.interp(heights, (0, 0.5, 1), part) for part in colors[:3].T])[:, None]
    shaded = plain + (colors[3] - plain) * 0.72 * np.clip(1 - light / 0.95, 0, 1) ** 0.9
    shaded += (colors[4] - shaded) * 0.32 * light**22
    return np.dstack([shaded, np.full(shaded.shape[:2], 255)]).round().astype(np.uint8).view(np.uint32)[..., 0]


def _sharpening(heights: Floats, sight: Sight, grain: float, palette: np.ndarray, rough: bool) -> Steps[Shading]:
    quick = Shading(heights, sight, max(sight.width / _QUICK_COLUMNS, grain), palette)
    yield quick
    return quick if rough else Shading(heights, sight, max(sight.width / _MOST_COLUMNS, grain), palette)


class ShadedSurface:
    """It lasts from frame to frame. Points are in shares of the box's sides."""

    def __init__(self, view: View) -> None:
        self._map: Slow[ContourMap] = view.slow()
        self._map.rest = 1 / 12  # each new map redraws the whole backdrop, which would cost every other frame
        self._shading: Slow[Shading] = view.slow()

    def prepare(self, space: Space, plane: Plane, lowest: float, ratio: float, changing: bool) -> Hashable:
        """Call this before drawing. It returns something that changes whenever the picture does.

        A surface that is `changing` from frame to frame is left rough.
        """
        box, canvas = space.box, space.canvas
        extent, shares = Extent(*box.limits[0], *box.limits[1]), np.linspace(0, 1, _CONTOURS + 1)[1:] ** 2
        work = partial(mapping, plane, extent, lowest + (box.limits[2][1] - lowest) * shares)
        contours = self._map.ask((plane, box), work, subject=(plane.subject, extent), at_once=canvas.exporting)
        if not contours:
            return None
        sight, (floor, lid), rough = space.sight, box.limits[2], changing and not canvas.exporting

        def sharpening() -> Steps[Shading]:
            with np.errstate(all="ignore"):
                heights = (contours.relief.losses - floor) / (lid - floor)
            return _sharpening(heights, sight, (0.5 if canvas.exporting else 1) / ratio, _palette(canvas.look), rough)

        # The first picture is made at once whatever it costs, since one from another angle would not fit the box.
        key = (contours, box, sight.sides.tobytes(), sight.origin.tobytes(), ratio, rough)
        return self._shading.ask(key, sharpening, cost=0, at_once=canvas.exporting)

    @property
    def _ready(self) -> tuple[ContourMap, Shading] | None:
        contours, shading = self._map.result, self._shading.result
        return (contours, shading) if contours and shading else None

    def draw(self, space: Space) -> None:
        if not self._ready:
            return
        (contours, shading), canvas = self._ready, space.canvas
        look, painter, thin = canvas.look, canvas.painter, canvas.thin
        lines = [
            space.box.shares(line[:, 0], line[:, 1], loss)
            for line, loss in zip(contours.lines, contours.losses, strict=True)
        ]
        canvas.line(*space.project(np.vstack(lines[1::2]) * ON_FLOOR), faded(look.data, 0.3), thin)
        rows, columns = shading.pixels.shape
        image = QImage(shading.pixels.data, columns, rows, QImage.Format.Format_ARGB32_Premultiplied).copy()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(
            QRectF(shading.corner[0], shading.corner[1], columns * shading.grain, rows * shading.grain), image
        )

        ink = blend(look.data, "#ffffff" if look.dark else "#0b2f5e", 0.45)
        points = np.vstack(lines[:-1])
        behind, before = self._hides(points)
        self._line(space, points, ~behind & ~before, faded(ink, 0.42), thin)
        self._line(space, points, before, faded(ink, 0.13), thin)
        points = np.vstack([lines[-1], _edges(contours, space.box)])
        self._line(space, points, ~self._hides(points)[0], look.data, 1.6)

    def say_if_late(self, space: Space, plane: Plane) -> None:
        say_if_late(space.canvas, self._map, plane.objective)

    def _hides(self, points: Floats) -> tuple[np.ndarray, np.ndarray]:
        if not self._ready:
            return np.zeros(len(points), bool), np.zeros(len(points), bool)
        return self._ready[1].hides(points)

    def hides(self, points: Floats) -> np.ndarray:
        return self._hides(points)[0]

    def parted(self, points: Floats) -> tuple[Floats, Floats]:
        """A path as two lines with gaps of nan: what is in sight, and what is behind a hill."""
        with np.errstate(all="ignore"):
            lengths = np.nan_to_num(np.linalg.norm(np.diff(points, axis=0), axis=1))
        counts = np.clip(lengths / _PIECE, 1, max(3000 // len(points), 1)).astype(int)
        along = np.interp(np.arange(counts.sum() + 1), np.append(0, counts.cumsum()), np.arange(len(points)))
        fine = np.column_stack([np.interp(along, np.arange(len(points)), part) for part in points.T])
        behind = self._hides(fine)[0]
        if not behind.any():
            return points, points[:0]
        touching = behind | np.append(behind[1:], False) | np.append(False, behind[:-1])
        return np.where(behind[:, None], np.nan, fine), np.where(touching[:, None], fine, np.nan)

    @staticmethod
    def _line(space: Space, points: Floats, drawn: np.ndarray, color: Color, width: float) -> None:
        space.canvas.line(*space.project(np.where(drawn[:, None], points, np.nan)), color, width)


def _edges(contours: ContourMap, box: Box) -> Floats:
    """Where the surface meets the walls, with nan where it is over the rim."""
    (_, x, y, _, _), losses, rim = contours.relief, contours.relief.losses, contours.losses[-1]
    across = np.concatenate([x, np.full(len(y), x[-1]), x[::-1], np.full(len(y), x[0])])
    up = np.concatenate([np.full(len(x), y[0]), y, np.full(len(x), y[-1]), y[::-1]])
    heights = np.concatenate([losses[0], losses[:, -1], losses[-1, ::-1], losses[::-1, 0]])
    under = heights <= rim
    reached = under | np.roll(under, 1) | np.roll(under, -1)
    return box.shares(across, up, np.where(reached, np.minimum(heights, rim), np.nan))
