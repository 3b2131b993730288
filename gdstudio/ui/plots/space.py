"""A box of three axes, seen from an angle that a drag turns: its floor, walls, ticks and titles."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainter

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axis import Axis, Ticks
from gdstudio.ui.plots.canvas import Canvas, Color, polygon
from gdstudio.ui.plots.labels import label_font
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.style.theme import blend
from gdstudio.ui.views.view import Commands, View

_TILTS = (15, 70)  # beyond these, one axis is too short for its ticks
_STRETCH = (0.7, 1.35)  # how much narrower or wider the box may be drawn, to fill the plot
_LIGHT = np.array([-0.55, 0.62, 0.56])  # to the right, up and toward the eye, so that it stays put as the box turns
_DEGREES_PER_PIXEL = 0.45
_CORNERS = np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0.0]])
ON_FLOOR = np.array([1, 1, 0])  # times a point, it gives the point of the floor under it
_UP = np.array([0, 0, 1.0])
_NUDGES = np.array(  # across and down, for a title whose place is taken; negative is toward the box
    sorted(product(range(10), range(-12, 13)), key=lambda nudge: math.hypot(*nudge) + 20 * (nudge[1] < 0))
)
# The turns at which both axes of the floor are well seen, the most usual first.
GOOD_TURNS = tuple(side * turn for turn in (28, 40, 52, 64, 116, 128, 140, 152) for side in (-1, 1))


class Angles(NamedTuple):
    """In degrees. At a turn of 0 the first axis runs to the right, and at a tilt of 90 one would look straight down."""

    turn: float
    tilt: float
    height: float = 0.8  # of the box, whose floor has sides of 1

    def unless(self, turn: float | None, tilt: float | None) -> "Angles":
        """With whichever of the two is given in its place."""
        tilt = self.tilt if tilt is None else tilt
        turn = self.turn if turn is None else turn
        return Angles(turn % 360, min(max(tilt, _TILTS[0]), _TILTS[1]), self.height)

    @property
    def camera(self) -> Floats:
        """(3, 3): from shares of the box's sides to how far right, how far up, and how near."""
        turn, tilt = math.radians(self.turn), math.radians(self.tilt)
        right = np.array([math.cos(turn), -math.sin(turn), 0])
        away = np.array([math.sin(turn), math.cos(turn), 0])
        up = away * math.sin(tilt) + _UP * math.cos(tilt)
        near = _UP * math.sin(tilt) - away * math.cos(tilt)
        return np.array([right, up, near]) * (1, 1, self.height)


class Sight(NamedTuple):
    """A point is at the pixel point·sides + origin. Points are in shares of the box's sides."""

    sides: Floats  # (3, 2)
    origin: Floats  # (2,)
    light: Floats  # (3,): a unit vector toward it
    height: float  # of the box, whose floor has sides of 1

    @property
    def width(self) -> float:
        """Of the box, in pixels."""
        return float(np.abs(self.sides[:, 0]).sum())


class Trail(NamedTuple):
    """A run's path in a box."""

    runner: Runner
    iterations: Indices
    points: Floats  # (iterations, 3), in shares of the box's sides


class Box(NamedTuple):
    """The third axis is the upright one."""

    limits: tuple[tuple[float, float], ...]
    titles: tuple[tuple[str, ...], ...]  # for each axis, ever shorter wordings
    least_tick: float = -math.inf  # of the upright axis
    uneven_ticks: Callable[[int], Ticks] | None = None  # about that many, as shares, if that axis is not linear

    def shares(self, x: Floats | float, y: Floats | float, z: Floats | float) -> Floats:
        """(..., 3): how far along each side of the box, from 0 to 1."""
        low, high = np.array(self.limits).T
        with np.errstate(all="ignore"):
            return np.clip((np.stack(np.broadcast_arrays(x, y, z), axis=-1) - low) / (high - low), -1e9, 1e9)

    def values(self, shares: Floats) -> Floats:
        low, high = np.array(self.limits).T
        return low + shares * (high - low)


@lru_cache(maxsize=128)
def _ticks(low: float, high: float, most: int, least: float) -> Ticks:
    """As shares of the side."""
    return [((value - low) / (high - low), text) for value, text in Axis().ticks(low, high, most) if value >= least]


class Space:
    """A box on a canvas. Its methods take points as shares of the box's sides, in arrays of shape (..., 3)."""

    def __init__(self, canvas: Canvas, box: Box, angles: Angles) -> None:
        self.canvas, self.box, self._camera, self._height = canvas, box, angles.camera, angles.height
        labels, unit = canvas.labels, canvas.look.unit
        line = labels.size("0").height()
        left, right = (
            max(labels.size(text).width() for axis in axes for _, text in [(0, ""), *self._round_values(axis, 5)])
            for axes in ((0, 1, 2), (0, 1))
        )
        area = canvas.rect.adjusted(left + 12 * unit, 0.4 * line, -max(right, 44 * unit), -1.7 * line)
        # The room that the box needs at its widest turn, so that it keeps its size as it turns.
        tilt = math.radians(angles.tilt)
        wide = max(area.width(), 1) / math.sqrt(2)
        tall = max(area.height(), 1) / (math.sqrt(2) * math.sin(tilt) + angles.height * math.cos(tilt))
        wide, tall = min(wide, tall * _STRETCH[1]), min(tall, wide / _STRETCH[0])
        self._sides = self._camera[:2].T * (wide, -tall)  # (3, 2), in pixels
        self._origin = np.array(area.center().toTuple()) - self._sides.sum(axis=0) / 2

    @property
    def sight(self) -> Sight:
        return Sight(self._sides, self._origin, _LIGHT @ (self._camera / (1, 1, self._height)), self._height)

    def pixels(self, points: Floats) -> Floats:
        """(..., 2)"""
        return points @ self._sides + self._origin

    def project(self, points: Floats) -> tuple[Floats, Floats]:
        """In the canvas's coordinates."""
        pixels = self.pixels(points)
        return self.canvas.from_pixels(pixels[..., 0], pixels[..., 1])

    def place(self, point: Floats) -> tuple[float, float]:
        x, y = self.project(point)
        return float(x), float(y)

    def toward_eye(self, points: Floats) -> Floats:
        """Where the line of sight from each point leaves the box."""
        sight = self._camera[2] / (1, 1, self._height**2)
        with np.errstate(all="ignore"):
            lengths = np.abs(((sight > 0) - points) / sight)
        return points + np.fmin.reduce(lengths, axis=-1)[..., None] * sight

    def segments(self, starts: Floats, ends: Floats, color: Color, width: float) -> None:
        self.canvas.segments(*self.project(starts.reshape(-1, 3)), *self.project(ends.reshape(-1, 3)), color, width)

    def fill(self, outlines: Floats | list[Floats], brush: QColor | QBrush) -> None:
        """Convex outlines, in pixels. Smooth edges are slow and leave seams, so a line should be drawn over them."""
        painter = self.canvas.painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        for outline in outlines:
            painter.drawConvexPolygon(polygon(outline[:, 0], outline[:, 1]))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def draw_box(self) -> None:
        """The floor and the two far walls. The ticks are on the two near edges and the left one."""
        canvas, look = self.canvas, self.canvas.look
        # The tiny slant settles which corner is the nearest when two are.
        nearest = int(np.argmax(_CORNERS @ (self._camera[2] + 1e-6 * self._camera[0])))
        near, right, far, left = np.roll(_CORNERS, -nearest, axis=0)
        grid, edge = blend(look.grid, look.border, 0.55), blend(look.border, look.muted, 0.15)
        self.fill([self.pixels(_CORNERS)], blend(look.card, look.grid, 0.5))

        heights = self._label_upright(left)[:, None] * _UP
        starts, ends = [left + heights, far + heights], [far + heights, right + heights]
        marks, titles = [self._marks(left + heights, np.array([-1.0, 0]))], []
        for end, inward in ((left, right - near), (right, left - near)):
            feet, title = self._label_edge(near, end, inward)
            starts += [feet, feet + inward]
            ends += [feet + inward, feet + inward + _UP]
            marks.append(self._marks(feet, -inward @ self._sides))
            titles.append(title)
        self.segments(np.vstack(starts), np.vstack(ends), grid, canvas.thin)
        rim = np.array([left + _UP, far + _UP, right + _UP, right, far, left])
        self.segments(np.vstack([rim[:-1], far]), np.vstack([rim[1:], far + _UP]), edge, canvas.thin)
        canvas.line(*self.project(np.array([left + _UP, left, near, right])), look.muted, 1.2)
        x0, y0, x1, y1 = np.hstack(marks)
        canvas.segments(x0, y0, x1, y1, look.muted, 1.2)

        for text, at in titles:
            self._write_title(text, at)
        name = self._title(2)
        self._write_title(name, canvas.labels.box(name, QPointF(*self.pixels(left + _UP)), (-1, -1), 6).center())

    def _round_values(self, axis: int, most: int) -> Ticks:
        if axis == 2 and self.box.uneven_ticks:
            return self.box.uneven_ticks(most)
        return _ticks(*self.box.limits[axis], most, self.box.least_tick if axis == 2 else -math.inf)

    def _spaced(self, axis: int) -> Ticks:
        """As many ticks as there is room for."""
        (across, down), labels = np.abs(self._sides[axis]), self.canvas.labels
        choices = [ticks for most in (6, 5, 4, 3, 2) if len(ticks := self._round_values(axis, most)) >= 2]
        for ticks in choices:
            step, width = ticks[1][0] - ticks[0][0], max(labels.size(text).width() for _, text in ticks)
            if step * across > 1.15 * width or step * down > (1.4 if len(ticks) > 3 else 1) * labels.size("0").height():
                return ticks
        return choices[-1] if choices else []

    def _marks(self, points: Floats, outward: Floats) -> Floats:
        """(4, points): the ends of short strokes, in the canvas's coordinates."""
        canvas, (x, y) = self.canvas, self.project(points)
        across, down = outward * 4 * canvas.look.unit / np.hypot(*outward)
        return np.array([x, y, x + across * canvas.dx, y - down * canvas.dy])

    def _label_upright(self, foot: Floats) -> Floats:
        """Returns the heights of the ticks."""
        labels, ticks = self.canvas.labels, self._spaced(2)
        for share, text in ticks:
            self._write_tick(text, labels.box(text, QPointF(*self.pixels(foot + share * _UP)), (-1, 0), 6))
        return np.array([share for share, _ in ticks])

    def _label_edge(self, near: Floats, end: Floats, inward: Floats) -> tuple[Floats, tuple[str, QPointF]]:
        """Returns the ticks' points, and the title and its place."""
        labels, unit = self.canvas.labels, self.canvas.look.unit
        axis = int(np.argmax(np.abs(end - near)))
        ticks = self._spaced(axis)
        feet = np.tile(near, (len(ticks), 1))
        feet[:, axis] = [share for share, _ in ticks]
        outward, along = -inward @ self._sides, self._sides[axis]
        normal = np.array([along[1], -along[0]]) / np.hypot(*along)
        normal *= np.sign(normal @ outward)
        # A value touches its tick with a corner, or with a side where the edge is nearly level or upright.
        side = np.clip(normal * (2.5, 1.2), -1, 1)
        band = 0.0
        for (_, text), at in zip(ticks, self.pixels(feet) + outward * 5 * unit / np.hypot(*outward), strict=True):
            size = np.array(labels.size(text).toTuple())
            self._write_tick(text, labels.box(text, QPointF(*(at + side * size / 2)), (0, 0)))
            band = max(band, float(np.abs(normal) @ size))
        title = self._title(axis)
        depth = float(np.abs(normal) @ labels.size(title).toTuple())
        return feet, (title, QPointF(*self.pixels((near + end) / 2) + normal * (band + depth / 2 + 7 * unit)))

    def _write_tick(self, text: str, box: QRectF) -> None:
        labels = self.canvas.labels
        if not any(map(box.intersects, labels.taken)):
            labels.write(text, box, self.canvas.look.muted)

    def _title(self, axis: int) -> str:
        width, metrics = self.canvas.rect.width(), QFontMetricsF(label_font(self.canvas.look))
        wordings = self.box.titles[axis]
        title = next((text for text in wordings if self.canvas.labels.size(text).width() < 0.27 * width), wordings[-1])
        return metrics.elidedText(title, Qt.TextElideMode.ElideMiddle, 0.45 * width)

    def _write_title(self, text: str, at: QPointF) -> None:
        """At the free place nearest a pixel, and away from the box if there is one."""
        labels = self.canvas.labels
        outward = np.where(at.toTuple() > self.pixels(np.full(3, 0.5)), 1, -1)
        for across, down in _NUDGES * outward * labels.size(text).height() / 2:
            box = labels.box(text, at + QPointF(across, down), (0, 0))
            if not any(map(box.intersects, labels.taken)):
                labels.write(text, box, self.canvas.look.text)
                return


def between_floor_and_top(starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """The parts of segments, each (segments, 3), that are neither under the box nor over it."""
    reach = ends - starts
    rise = np.where(reach[:, 2] == 0, 1e-12, reach[:, 2])
    crossings = np.array([-starts[:, 2], 1 - starts[:, 2]]) / rise
    enter, leave = np.maximum(crossings.min(axis=0), 0), np.minimum(crossings.max(axis=0), 1)
    kept = enter < leave
    return starts[kept] + enter[kept, None] * reach[kept], starts[kept] + leave[kept, None] * reach[kept]


def turning(player: Player, key: str, angles: Angles, pressed: QPointF) -> Drag:
    """It sets the `turn` and `tilt` of the view with that key."""

    def turn(canvas: Canvas, to: QPointF) -> None:
        moved = (to - pressed) * _DEGREES_PER_PIXEL / canvas.look.unit
        turned = angles.unless(angles.turn + moved.x(), angles.tilt + moved.y())
        player.document.set_views({f"{key}.turn": f"{turned.turn:.1f}", f"{key}.tilt": f"{turned.tilt:.1f}"})

    return Drag(turn, edits=False)


def turning_hint(view: View) -> list[Entry]:
    return [Entry(tr("drag to turn"))] if view.player and not view.look.projecting else []


def turning_back(player: Player, key: str) -> Commands:
    return [(tr("Reset the Angle"), lambda: player.document.set_views({f"{key}.turn": "", f"{key}.tilt": ""}))]
