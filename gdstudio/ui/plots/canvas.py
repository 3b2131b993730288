"""Drawing in the data's coordinates: clipped, thinned and sized for the look."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.geometry import nearest_on_pieces, resampled, within
from gdstudio.ui.plots.labels import Labels, Side
from gdstudio.ui.plots.room import Room
from gdstudio.ui.style.theme import Look

Color = str | QColor
_TANGLED = 4  # widths of the view, in the length of a line
_FAR = 1e15  # pixels; beyond this only the direction matters


class Extent(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float


class Strand(NamedTuple):
    x: Floats
    y: Floats
    color: str
    width: float = 2
    dashed: bool = False


def _star(points: int, inner: float, turn: float = 0.0) -> list[tuple[float, float]]:
    angles = [turn + math.pi * i / points for i in range(2 * points)]
    return [
        (math.sin(a) * (inner if i % 2 else 1.3), -math.cos(a) * (inner if i % 2 else 1.3))
        for i, a in enumerate(angles)
    ]


_OUTLINES = {
    "square": _star(4, 0.92, math.pi / 4),
    "triangle": _star(3, 0.65),
    "diamond": _star(4, 0.92),
    "wedge": _star(3, 0.65, math.pi),
    "cross": _star(4, 0.5, math.pi / 4),
    "plus": _star(4, 0.5),
    "pentagon": _star(5, 1.05),
    "star": _star(5, 0.56),
}
_RUN_SHAPES = ("circle", "square", "triangle", "diamond", "wedge", "cross", "pentagon", "plus")


def run_shape(index: int) -> str:
    """Each run has a shape as well as a color."""
    return _RUN_SHAPES[index % len(_RUN_SHAPES)]


@lru_cache(maxsize=128)
def _outline(shape: str, radius: float) -> QPolygonF:
    return polygon(*(np.array(_OUTLINES[shape]).T * radius))


def draw_shape(
    painter: QPainter, at: QPointF, shape: str, radius: float, fill: Color, rim: Color, width: float
) -> None:
    painter.setPen(QPen(QColor(rim), width, j=Qt.PenJoinStyle.RoundJoin) if width else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    if shape in _OUTLINES:
        painter.drawPolygon(_outline(shape, radius).translated(at))
    else:
        painter.drawEllipse(at, radius, radius)


@lru_cache(maxsize=64)
def _sprite(shape: str, radius: float, fill: int, rim: int, width: float) -> QImage:
    side = 2 * math.ceil(1.3 * radius + width)
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        middle = QPointF(side / 2, side / 2)
        draw_shape(painter, middle, shape, radius, QColor.fromRgba(fill), QColor.fromRgba(rim), width)
    return image


def polygon(x: Floats, y: Floats) -> QPolygonF:
    return pg.functions.arrayToQPolygonF(x, y)


class Canvas:
    """Without a painter it only maps between data and pixels. Widths and radii are given at the usual size."""

    def __init__(self, rect: QRectF, extent: Extent, look: Look, painter: Any = None, exporting: bool = False) -> None:
        self.rect, self.extent, self.look, self.exporting = rect, extent, look, exporting
        self.painter: QPainter = painter
        # The data's length of one pixel.
        self.dx = (extent.right - extent.left) / max(rect.width(), 1)
        self.dy = (extent.top - extent.bottom) / max(rect.height(), 1)
        # Qt draws hairlines several times faster than wider ones, but the back row cannot see them.
        self.thin = max(1 / look.unit, 0.7)
        self.labels = Labels(rect, look, painter)

    def pixels(self, x: Any, y: Any) -> tuple[Floats, Floats]:
        with np.errstate(all="ignore"):
            px = self.rect.left() + (np.asarray(x, float) - self.extent.left) / self.dx
            py = self.rect.bottom() - (np.asarray(y, float) - self.extent.bottom) / self.dy
            shrink = np.maximum(np.maximum(abs(px), abs(py)) / _FAR, 1)
            return px / shrink, py / shrink

    def from_pixels(self, px: Any, py: Any) -> tuple[Any, Any]:
        x = self.extent.left + (px - self.rect.left()) * self.dx
        y = self.extent.bottom + (self.rect.bottom() - py) * self.dy
        return x, y

    def point(self, x: float, y: float) -> QPointF:
        px = self.rect.left() + (float(x) - self.extent.left) / self.dx
        py = self.rect.bottom() - (float(y) - self.extent.bottom) / self.dy
        return QPointF(px, py) if abs(px) + abs(py) < _FAR else QPointF(*map(float, self.pixels(x, y)))

    def data(self, point: QPointF) -> tuple[float, float]:
        """Rounded to the pixel, so that a drag leaves 4.27 and not 4.2683911."""
        x, y = self.from_pixels(point.x(), point.y())
        return round(x, -math.floor(math.log10(self.dx))), round(y, -math.floor(math.log10(self.dy)))

    def nearest(self, x: Any, y: Any, point: QPointF, reach: float = 10) -> int | None:
        px, py = self.pixels(x, y)
        distances = np.nan_to_num(np.atleast_1d(np.hypot(px - point.x(), py - point.y())), nan=np.inf)
        return int(distances.argmin()) if distances.size and distances.min() <= reach * self.look.unit else None

    def nearest_on_line(self, x: Floats, y: Floats, point: QPointF) -> int | None:
        """The nearer end of the piece of a line that is under the point."""
        px, py = self.pixels(x, y)
        if len(px) < 2:
            return self.nearest(x, y, point)
        share, distances = nearest_on_pieces(px, py, point)
        distances = np.nan_to_num(distances, nan=np.inf)
        piece = int(distances.argmin())
        return piece + round(float(share[piece])) if distances[piece] <= 9 * self.look.unit else None

    def exit(self, x0: float, y0: float, x1: float, y1: float) -> tuple[float, float] | None:
        """A point just short of where the line from the first point to the second leaves the view."""
        clipped = self._clipped(*self.pixels([x0], [y0]), *self.pixels([x1], [y1]), margin=-self.look.px(30))
        return self.data(QPointF(*clipped[0, 2:])) if len(clipped) else None

    def segments(self, x0: Any, y0: Any, x1: Any, y1: Any, color: Color, width: float = 1) -> None:
        self._stroke(self._clipped(*self.pixels(x0, y0), *self.pixels(x1, y1)), color, width, dashed=False)

    def line(self, x: Any, y: Any, color: Color, width: float = 2, dashed: bool = False) -> None:
        """Broken wherever there is a nan."""
        self._stroke(self._pieces(x, y), color, width, dashed)

    def _pieces(self, x: Any, y: Any) -> Floats:
        px, py = self.pixels(x, y)
        if len(px) > 2:
            cell = np.floor(np.array([px, py]) / (1.5 * self.look.unit))
            moves = np.concatenate([[True], (cell[:, 1:-1] != cell[:, :-2]).any(axis=0), [True]])
            px, py = px[moves], py[moves]
        return self._clipped(px[:-1], py[:-1], px[1:], py[1:])

    def thinned(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        """A line whose x ascends, cut to the highest and lowest value in each few pixels, so that peaks survive."""
        with np.errstate(over="ignore"):
            column = np.floor(np.clip((x - self.extent.left) / self.dx / (3 * self.look.unit), -1e9, 1e9))
        firsts = np.flatnonzero(np.diff(column, prepend=-np.inf))
        if len(x) <= 2 * len(firsts):
            return x, y
        lasts = np.append(firsts[1:], len(x)) - 1
        low, high, falls = np.minimum.reduceat(y, firsts), np.maximum.reduceat(y, firsts), y[firsts] > y[lasts]
        return (
            np.append(np.column_stack([x[firsts], x[lasts]]), x[-1]),
            np.append(np.column_stack([np.where(falls, high, low), np.where(falls, low, high)]), y[-1]),
        )

    def strands(self, strands: Sequence[Strand]) -> None:
        """Lines of several runs, the last on top. Where they take the same path, their colors take turns along it."""
        pieces = [self._pieces(strand.x, strand.y) for strand in strands]
        for segments, strand in zip(pieces, strands, strict=True):
            self._stroke(segments, strand.color, strand.width, strand.dashed)
        if len(strands) < 2:
            return
        cell = 3 * self.look.unit
        covered = np.zeros((int(self.rect.height() / cell) + 8, int(self.rect.width() / cell) + 8), bool)
        for turn, (_, _, color, width, dashed) in enumerate(reversed(strands)):
            segments = pieces[-1 - turn]
            lengths = np.hypot(segments[:, 2] - segments[:, 0], segments[:, 3] - segments[:, 1])
            if dashed or not len(segments):
                continue
            if tangled := lengths.sum() > _TANGLED * self.rect.width():
                px, py = segments[:, 0], segments[:, 1]
                along = np.arange(len(px)) * 3 * cell
            else:
                px, py, along = resampled(segments[:, ::2].ravel(), segments[:, 1::2].ravel(), cell, 2000)
            cells = ((py - self.rect.top()) / cell + 3).astype(int), ((px - self.rect.left()) / cell + 3).astype(int)
            hidden = covered[cells]
            covered[cells] = True
            if hidden.mean() > (0.97 if tangled else 0):
                own = (along // (3 * cell) % len(strands) == turn)[:-1] & hidden[:-1] & hidden[1:]
                self._stroke(np.column_stack([px[:-1], py[:-1], px[1:], py[1:]])[own], color, width, False)

    def outlines(self, px: Floats, py: Floats, color: Color, width: float) -> None:
        """Closed lines, one for each row of pixel coordinates."""
        x0, y0, x1, y1 = map(np.ravel, (np.roll(px, 1, axis=1), np.roll(py, 1, axis=1), px, py))
        self._stroke(self._clipped(x0, y0, x1, y1), color, width, False)

    def level(self, y: float, color: Color, width: float = 1.5) -> None:
        self.line([self.extent.left, self.extent.right], [y, y], color, width, dashed=True)

    def upright(self, x: float, color: Color, width: float = 1.5) -> None:
        self.line([x, x], [self.extent.bottom, self.extent.top], color, width, dashed=True)

    def dots(self, x: Any, y: Any, fill: Color, radius: float, shape: str = "circle", rim: Color | None = None) -> None:
        px, py = self.pixels(x, y)
        radius *= self.look.unit
        width, rim = (1.3 * self.look.unit, rim) if rim else (0.0, fill)
        box = self.rect.adjusted(-radius, -radius, radius, radius)
        inside = within(box, px, py)
        px, py = px[inside], py[inside]
        if self.exporting or len(px) < 8:
            for at in map(QPointF, px.tolist(), py.tolist()):
                draw_shape(self.painter, at, shape, radius, fill, rim, width)
            return
        ratio = self.painter.device().devicePixelRatioF()
        sprite = _sprite(shape, radius * ratio, QColor(fill).rgba(), QColor(rim).rgba(), width * ratio)
        fragments = pg.Qt.internals.PrimitiveArray(QPainter.PixmapFragment, 10)
        fragments.resize(len(px))
        array = fragments.ndarray()
        array[:, 0], array[:, 1] = np.round(px * ratio) / ratio, np.round(py * ratio) / ratio
        array[:, 2:] = (0, 0, sprite.width(), sprite.height(), 1 / ratio, 1 / ratio, 0, 1)
        self.painter.drawPixmapFragments(*fragments.drawargs(), QPixmap.fromImage(sprite))  # type: ignore[call-arg]

    def density(self, x: Floats, y: Floats, color: Color) -> None:
        """Points too many to draw one by one. A lone point still shows."""
        cell = 3 * self.look.unit
        across, down = int(self.rect.width() / cell) + 1, int(self.rect.height() / cell) + 1
        counts = np.zeros((down + 2) * (across + 2), np.int64)  # with a border for what is out of view
        for first in range(0, len(x), 65_536):
            with np.errstate(all="ignore"):
                i = np.fmin(
                    np.fmax((x[first : first + 65_536] - self.extent.left) / (self.dx * cell) + 1, 0), across + 1
                )
                j = np.fmin(np.fmax((self.extent.top - y[first : first + 65_536]) / (self.dy * cell) + 1, 0), down + 1)
            counts += np.bincount(j.astype(np.int32) * (across + 2) + i.astype(np.int32), minlength=len(counts))
        grid = counts.reshape(down + 2, across + 2)[1:-1, 1:-1]
        shades = np.where(grid > 0, 50 + 205 * np.sqrt(grid / max(grid.max(), 1), dtype=np.float32), 0)
        pixels = (shades.astype(np.uint32) << 24) | (QColor(color).rgb() & 0xFFFFFF)
        image = QImage(pixels.data, across, down, QImage.Format.Format_ARGB32).copy()
        self.painter.drawImage(QRectF(self.rect.left(), self.rect.top(), across * cell, down * cell), image)

    def marker(
        self, x: float, y: float, color: Color, shape: str = "circle", radius: float = 6, hollow: bool = False
    ) -> None:
        at, radius = self.point(x, y), radius * self.look.unit
        # To Qt, every rectangle contains nan.
        if math.isfinite(at.x() + at.y()) and self.rect.adjusted(-radius, -radius, radius, radius).contains(at):
            fill, rim = (self.look.card, color) if hollow else (color, self.look.card)
            draw_shape(self.painter, at, shape, radius, fill, rim, (2 if hollow else 1.3) * self.look.unit)

    def markers(self, marks: Sequence[tuple[float, float, Color, str]], radius: float = 5.5) -> None:
        """Each is x, y, a color and a shape. One that lies under others grows, so that it shows around them."""
        points = [self.point(x, y) for x, y, _, _ in marks]
        for index, (x, y, color, shape) in enumerate(marks):
            distances = (QLineF(points[index], over).length() / self.look.unit for over in points[index + 1 :])
            self.marker(x, y, color, shape, radius + 2.2 * sum(1 - apart / 8 for apart in distances if apart < 8))

    def arrow(self, x0: float, y0: float, x1: float, y1: float, color: Color, width: float = 2) -> None:
        """One that leaves the view has its head where it leaves."""
        clipped = self._clipped(*self.pixels([x0], [y0]), *self.pixels([x1], [y1]), margin=-2)
        if len(clipped) and (shaft := QLineF(*clipped[0])).length() > 5 * self.look.unit:
            size = min((5 + 2.5 * width) * self.look.unit, shaft.length())
            base = shaft.pointAt(1 - size / shaft.length())
            self._stroke(np.array([[shaft.x1(), shaft.y1(), base.x(), base.y()]]), color, width, dashed=False)
            self.arrowhead(shaft.p1(), shaft.p2(), color, size / self.look.unit)

    def arrowhead(self, behind: QPointF, tip: QPointF, color: Color, size: float) -> None:
        if (length := QLineF(behind, tip).length()) > 2 * self.look.unit:
            along = (tip - behind) * (size * self.look.unit / length)
            side = QPointF(-along.y(), along.x()) * 0.42
            self.painter.setPen(Qt.PenStyle.NoPen)
            self.painter.setBrush(QColor(color))
            self.painter.drawPolygon([tip, tip - along + side, tip - along - side])

    def holds(self, x: float, y: float) -> bool:
        return self.extent.left <= x <= self.extent.right and self.extent.bottom <= y <= self.extent.top

    def label(
        self, text: str, x: float, y: float, color: Color, side: Side = (1, -1), gap: float = 7, bold: bool = False
    ) -> None:
        """Beside a point of the data, if that is in view."""
        if self.holds(x, y):
            self.labels.put(text, self.point(x, y), color, side, gap, bold)

    def room(self) -> Room:
        return Room(self.rect, self.labels, self.look.unit)

    def _clipped(self, x0: Floats, y0: Floats, x1: Floats, y1: Floats, margin: float = 8) -> Floats:
        """(segments, 4): Qt draws a line to a very distant point in the wrong direction."""
        start, end = np.array([x0, y0]), np.array([x1, y1])
        box = self.rect.adjusted(-margin, -margin, margin, margin)
        low, high = np.array([[box.left()], [box.top()]]), np.array([[box.right()], [box.bottom()]])
        if ((start >= low) & (start <= high) & (end >= low) & (end <= high)).all():
            return np.vstack([start, end]).T
        with np.errstate(all="ignore"):
            reach = np.where(end == start, 1e-9, end - start)
            a, b = (low - start) / reach, (high - start) / reach
            enter, leave = np.maximum(np.minimum(a, b).max(axis=0), 0), np.minimum(np.maximum(a, b).min(axis=0), 1)
            return np.vstack([start + enter * reach, start + leave * reach]).T[enter < leave]

    def _stroke(self, segments: Floats, color: Color, width: float, dashed: bool) -> None:
        if not len(segments):
            return
        pen = QPen(QColor(color), width * self.look.unit, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.RoundJoin)
        if dashed or self.exporting:
            pen.setDashPattern([3.5, 2.5] if dashed else [])
            path = QPainterPath()
            for x0, y0, x1, y1 in segments.tolist():
                if (path.currentPosition() - QPointF(x0, y0)).manhattanLength() > 0.01:
                    path.moveTo(x0, y0)
                path.lineTo(x1, y1)
            self.painter.strokePath(path, pen)
            return
        # Separate segments with square ends take Qt's fast route; one wide, jagged path is a hundred times slower.
        if QColor(color).alpha() == 255:
            pen.setCapStyle(Qt.PenCapStyle.SquareCap)
        lines = pg.Qt.internals.PrimitiveArray(QLineF, 4)
        lines.resize(len(segments))
        lines.ndarray()[:] = segments
        self.painter.setPen(pen)
        self.painter.drawLines(*lines.drawargs())
