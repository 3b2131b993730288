"""A contour map on the θ path: its bands, lines and values."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.contour_map import ContourMap
from gdstudio.ui.plots.contours import band_shade, label_far_from, line_shade
from gdstudio.ui.plots.domain import area, draw_outside, name_outside
from gdstudio.ui.plots.room import Room
from gdstudio.ui.style.theme import faded

_TRIES = 4  # places for each value, beyond which it would stray too far from the others
_INTRICATE = 15_000  # points, beyond which only hairlines are quick enough
_WAYS = np.linspace(0, 2 * np.pi, 24, endpoint=False)


class Ray(NamedTuple):
    """In pixels: the line along which the values stand where they can."""

    origin: Floats
    direction: Floats


def clear_ray(canvas: Canvas, room: Room, place: tuple[float, float]) -> Ray:
    """From a low place, the way with the most room."""
    rect, height = canvas.rect, canvas.labels.size("0").height()
    corners = np.array([rect.topLeft().toTuple(), rect.bottomRight().toTuple()])
    origin = np.clip(np.nan_to_num(canvas.pixels(*place)), *corners)
    directions = np.column_stack([np.cos(_WAYS), np.sin(_WAYS)])
    points = origin + directions[:, None] * np.arange(0, rect.width() + rect.height(), height)[:, None]
    clear = room.ink_around(points[..., 0], points[..., 1], 3 * height, 2 * height) == 0
    return Ray(origin, directions[clear.sum(axis=1).argmax()])


class Traced:
    def __init__(self, contours: ContourMap, canvas: Canvas) -> None:
        self._map, self._canvas = contours, canvas

    def fill(self, smooth: bool, banded: bool = True) -> None:
        """Smooth edges are too slow for a map that is about to change. The lines hide most of the steps."""
        canvas, look, painter = self._canvas, self._canvas.look, self._canvas.painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, canvas.exporting)
        if banded:
            painter.fillRect(canvas.rect, QColor(look.valley[1]))
            for band, outlines in enumerate(self._map.bands):
                painter.fillPath(area(canvas, outlines), band_shade(look, band))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_outside(canvas, self._map.outside)
        self._draw_creases()
        if self._map.lines:
            x, y = np.vstack(self._map.lines).T
            color = line_shade(look) if banded else faded(look.text, 0.2)
            canvas.line(x, y, color, 1.05 if smooth and banded and len(x) < _INTRICATE else canvas.thin)
        if place := self._map.far_outside:
            plane = self._map.relief.plane
            name_outside(canvas, place, float(plane.objective.loss(plane.thetas(np.array([place])))[0]))

    def _draw_creases(self) -> None:
        """The lines on which a θ is zero, where the contours have their corners."""
        canvas, plane = self._canvas, self._map.relief.plane
        (left, right, bottom, top), color = canvas.extent, faded(canvas.look.muted, 0.4)
        for j, line in zip(plane.pair, (([0, 0], [bottom, top]), ([left, right], [0, 0])), strict=True):
            if plane.objective.corners[j]:
                canvas.line(*line, color, canvas.thin)

    def line_through(self, place: tuple[float, float], loss: float) -> Floats:
        """Among many hills and valleys, only the piece that passes the place."""
        mapped, canvas = self._map.loss_at(*place), self._canvas
        line = self._map.line(loss if mapped is None else mapped)
        if self._map.relief.plane.objective.convex:
            return line
        if (nearest := canvas.nearest(line[:, 0], line[:, 1], canvas.point(*place))) is None:
            return line[:0]
        gaps = np.flatnonzero(np.isnan(line[:, 0]))
        return line[gaps[gaps < nearest].max(initial=0) : gaps[gaps > nearest].min()]

    def label_line(self, line: Floats, place: tuple[float, float], text: str, color: str) -> None:
        pixels = np.column_stack(self._canvas.pixels(*line[:: len(line) // 40 + 1].T))
        label_far_from(self._canvas, pixels[np.isfinite(pixels).all(axis=1)], place, text, color)

    def spots(self, room: Room, ray: Ray) -> list[list[QPointF]]:
        """A few for each value, the best first. Neither room nor ray changes as a run plays, so the values glide."""
        canvas, lines = self._canvas, self._map.lines
        if self._map.relief.rough or not lines:
            return []
        bands = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
        pixels = np.column_stack(canvas.pixels(*np.vstack(lines).T))
        widths = np.array([canvas.labels.size(text).width() for text in self._map.texts])
        height = canvas.labels.size("0").height()
        clear = room.ink_around(pixels[:, 0], pixels[:, 1], widths[bands], height) == 0
        offsets = pixels - ray.origin
        astray = np.hypot(*(offsets - np.maximum(offsets @ ray.direction, 0)[:, None] * ray.direction).T)
        spots = []
        for band in range(len(lines)):
            own = np.flatnonzero(clear & (bands == band))
            own = own[np.argsort(astray[own])]
            picks = astray[own].searchsorted(astray[own[:1], None] + 1.5 * height * np.arange(_TRIES)).ravel()
            spots.append([QPointF(x, y) for x, y in pixels[own[picks[picks < len(own)]]].tolist()])
        return spots

    def label(self, spots: list[list[QPointF]]) -> None:
        labels, look = self._canvas.labels, self._canvas.look
        for band, (text, own) in enumerate(zip(self._map.texts, spots, strict=False)):
            for spot in own:
                if labels.put_if_clear(text, spot, look.muted, band_shade(look, band + 0.5)):
                    break
