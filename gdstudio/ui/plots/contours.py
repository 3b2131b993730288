"""A quadratic loss's filled contours and their values, drawn as ellipses cut to the view, however long they are."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import norm
from gdstudio.message import number
from gdstudio.ui.plots.canvas import Canvas, polygon
from gdstudio.ui.plots.room import Room
from gdstudio.ui.plots.section import Section
from gdstudio.ui.style.theme import Look, blend

BANDS = 9  # between the bottom and the view's farthest corner
_CROWDING = 1.4  # the power by which contours draw together toward the bottom
_ARC = np.linspace(0, 1, 40)
_BEARINGS = np.linspace(0, 2 * np.pi, 32, endpoint=False)
_LONGEST_LABEL = 6  # digits; a loss that needs more is given as what it adds to the lowest


@lru_cache(maxsize=128)
def band_shade(look: Look, band: float) -> QColor:
    return blend(look.valley[1], look.valley[0], max(1 - band / (BANDS - 1), 0) ** 1.15)


def line_shade(look: Look) -> QColor:
    return blend(look.valley[0], look.data, 0.8 if look.projecting else 0.4)


def label_far_from(
    canvas: Canvas, pixels: Floats, place: tuple[float, float], text: str, color: str, marks: Sequence[QPointF] = ()
) -> None:
    """On whichever of the pixels is farthest from a place, has room, and is clear of the marks."""
    at, spots = canvas.point(*place), [QPointF(x, y) for x, y in pixels.tolist()]
    far = [spot for spot in spots if (spot - at).manhattanLength() > 70 * canvas.look.unit]
    covered = [canvas.labels.around("★★", mark) for mark in (at, *marks)]
    for spot in sorted(far, key=lambda spot: -(spot - at).manhattanLength()):
        if any(map(canvas.labels.around(text, spot).intersects, covered)):
            continue
        if canvas.labels.put_if_clear(text, spot, color, QColor(canvas.look.card)):
            return


class Contours:
    """A height is the square root of the loss above the lowest in the plane, so that it grows evenly along any ray."""

    def __init__(self, section: Section, canvas: Canvas) -> None:
        self._canvas, self._section = canvas, section
        left, right, bottom, top = canvas.extent
        self._scale, self._middle = np.array([canvas.dx, canvas.dy]), np.array([(left + right) / 2, (bottom + top) / 2])
        center, self._turn, self._steepness = section.ellipse(self._scale, self._middle)
        self._floor = section.loss(tuple(center * self._scale)) if section.sliced else section.best_loss
        # From here on, positions are pixels from the middle of the view, along the ellipse's own axes.
        self._center = self._turn @ (center - self._middle / self._scale)
        self._last_center = self._center  # where a slice's center comes to rest
        if section.sliced:
            self._last_center = self._turn @ ((section.optimum[section.pair] - self._middle) / self._scale)
        self._reach = float(np.hypot(canvas.rect.width(), canvas.rect.height())) / 2 + 4
        self._heights, self._steps = self._levels()

    def height(self, place: Floats, center: Floats | None = None) -> Floats:
        with np.errstate(all="ignore"):
            offsets = (place - self._middle) / self._scale @ self._turn.T - (self._center if center is None else center)
            return np.hypot(*(offsets * self._steepness).T)

    def _levels(self) -> tuple[Floats, Floats]:
        """Ascending heights whose losses are round at the answer, and the unit that each is rounded to.

        They do not depend on θ, so a slice's contours only glide as the other θ change.
        """
        left, right, bottom, top = self._canvas.extent
        corners = np.array([[left, bottom], [left, top], [right, bottom], [right, top]])
        rim, best = float(self.height(corners, self._last_center).max()), self._section.best_loss
        if not 1e-140 < rim < 1e150:
            return np.empty(0), np.empty(0)
        floor = max(rim - 2 * self._reach * self._steepness[0], 0)  # above zero only when the bottom is far out of view
        shares = (np.arange(BANDS * (2 if self._section.sliced else 1)) / BANDS) ** _CROWDING
        excesses = (floor + (rim - floor) * shares) ** 2
        steps = 10 ** np.floor(np.log10(np.maximum(np.diff(excesses), 1e-300) / 1.5))
        rounded = np.round((best + excesses[1:]) / steps) * steps - best
        precise = (best + excesses[1:] < 10**_LONGEST_LABEL * steps).all()
        return np.sqrt(np.maximum(np.where(precise, rounded, np.round(excesses[1:] / steps) * steps), 0)), steps

    def fill(self, smooth: bool) -> None:
        """A smooth fill is too slow for every frame. Without it, the line around each band hides most of the steps."""
        canvas, look = self._canvas, self._canvas.look
        canvas.painter.fillRect(canvas.rect, QColor(look.valley[1]))
        outlines = self._outlines(self._heights)
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        for band, outline in reversed(list(enumerate(outlines[: BANDS - 1]))):
            canvas.painter.setBrush(band_shade(look, band))
            canvas.painter.drawConvexPolygon(polygon(*outline.T))
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        canvas.outlines(outlines[..., 0], outlines[..., 1], line_shade(look), 1.05 if smooth else canvas.thin)

    def through(self, place: Floats, color: QColor) -> None:
        outlines = self._outlines(self.height(place[None]))
        self._canvas.outlines(outlines[..., 0], outlines[..., 1], color, self._canvas.thin)

    def _texts(self, floor: float) -> list[str]:
        """All are losses, or else all are what they add to the lowest."""
        excesses, texts = (self._heights[:BANDS] ** 2).tolist(), []
        for excess, step in zip(excesses, self._steps.tolist(), strict=False):
            loss = floor + excess
            digits = math.floor(math.log10(loss / step * 1.0001)) + 1 if 0 < loss < math.inf else 99
            if digits > _LONGEST_LABEL:
                return ["+" + number(each, 3) for each in excesses]
            texts.append(number(loss, max(digits, 3)))
        return texts

    def _on_rays(self, heights: Floats, bearings: Any, center: Floats) -> Floats:
        """(..., 2): the pixels at which rays from the center cross contours. The two broadcast."""
        angles = _BEARINGS[bearings]
        directions = np.stack([np.cos(angles), np.sin(angles)], axis=-1) @ self._turn.T
        with np.errstate(all="ignore"):
            lengths = heights / norm(directions * self._steepness)
            return self._pixels(center + lengths[..., None] * directions)

    def clear_bearings(self, room: Room) -> dict[int, int]:
        """For each contour that has room for its value, the ray on which that goes. They line up where they can."""
        canvas, count = self._canvas, len(_BEARINGS)
        texts = self._texts(self._section.best_loss)
        places = self._on_rays(self._heights[:BANDS, None], np.arange(count), self._last_center)
        widths = np.array([canvas.labels.size(text).width() for text in texts]).reshape(-1, 1)
        height = canvas.labels.size("0").height()
        clear = room.ink_around(places[..., 0], places[..., 1], widths, height) == 0
        apart = np.nan_to_num(norm(np.diff(places, axis=0, prepend=places[:1] + 1e3))) > 1.3 * height
        favorite = int(np.argmax(clear.sum(axis=0) + 0.6 * (clear & apart).sum(axis=0)))
        order = sorted(range(count), key=lambda bearing: abs((bearing - favorite + count / 2) % count - count / 2))
        chosen = {}
        for band, text in enumerate(texts):
            for bearing in filter(clear[band].__getitem__, order):
                if not room.ink_in(box := canvas.labels.around(text, QPointF(*places[band, bearing]))):
                    room.add_box(box)
                    chosen[band] = bearing
                    break
        return chosen

    def label(self, bearings: Mapping[int, int], marks: Sequence[QRectF]) -> None:
        """A slice's values glide with its contours, and are left out while they pass under one of the marks."""
        canvas, texts = self._canvas, self._texts(self._floor)
        bands = [band for band in bearings if band < len(texts)]
        places = self._on_rays(self._heights[bands], [bearings[band] for band in bands], self._center)
        for band, (x, y) in zip(bands, places.tolist(), strict=True):
            text, at = texts[band], QPointF(x, y)
            if not any(map(canvas.labels.around(text, at).intersects, marks)):
                canvas.labels.put_if_clear(text, at, canvas.look.muted, band_shade(canvas.look, band + 0.5))

    def label_through(self, place: Floats, text: str, color: str, marks: list[QPointF]) -> None:
        """On the contour through a place, as far round from that place as there is room."""
        pixels = self._on_rays(self.height(place[None]), slice(None), self._center)
        label_far_from(self._canvas, pixels, (place[0], place[1]), text, color, marks)

    def _pixels(self, points: Floats) -> Floats:
        middle = self._canvas.rect.center()
        return points @ self._turn * (1, -1) + (middle.x(), middle.y())

    def _outlines(self, heights: Floats) -> Floats:
        """(heights, corners, 2), in pixels."""
        (short_center, long_center), reach = self._center, self._reach
        with np.errstate(all="ignore"):
            short, long = np.minimum(heights[:, None] / self._steepness[:, None, None], 1e18)
            first, last = (np.arccos(np.clip((end - long_center) / long, -1, 1)) for end in (-reach, reach))
            angles = first + (last - first) * _ARC
            along = np.where(long < 1e9, long_center + long * np.cos(angles), reach * (2 * _ARC - 1))
            across = short * np.sin(angles)
            sides = np.hstack([short_center + across, short_center - across[:, ::-1]])
            points = self._pixels(np.clip(np.dstack([sides, np.hstack([along, along[:, ::-1]])]), -reach, reach))
        return points[np.isfinite(points).all(axis=(1, 2))]
