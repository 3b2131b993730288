"""Marks on a landscape's minima, saddles and maxima. The more there are, the smaller they get and the fewer named."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.landmarks import Landmark
from gdstudio.descent.objectives.scouting import MAXIMUM, MINIMUM, SADDLE
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.labels import Side
from gdstudio.ui.plots.room import Room

_SHAPES = {MINIMUM: "star", SADDLE: "cross", MAXIMUM: "triangle"}
_GAP, _MOST_LARGE = 13, 12
# The side of the square, in pixels, that each mark must have to itself for all to be named, and to be drawn at all.
_TO_NAME, _TO_DRAW = 125, 34


class Name(NamedTuple):
    text: str
    place: tuple[float, float]
    color: str
    side: Side


def place_of(mark: Landmark) -> tuple[float, float]:
    """With one θ, the loss goes up the page."""
    return float(mark.theta[0]), float(mark.theta[1]) if len(mark.theta) > 1 else mark.loss


class Marks:
    def __init__(self, canvas: Canvas, found: list[Landmark]) -> None:
        self._canvas = canvas
        seen = [mark for mark in found if canvas.holds(*place_of(mark))]
        self._minima = [mark for mark in seen if mark.kind == MINIMUM]
        self._few = len(seen) <= 3 or (len(seen) <= _MOST_LARGE and self._room_for(seen) > _TO_NAME)
        crowded = self._room_for(seen) < 2 * _TO_DRAW and self._minima
        self.shown = self._minima if crowded else seen
        if self._room_for(self.shown) < _TO_DRAW:
            self.shown = self.shown[:1]

    def _room_for(self, marks: list[Landmark]) -> float:
        rect, count = self._canvas.rect, max(len(marks), 1)
        if marks and len(marks[0].theta) == 1:
            return 2 * rect.width() / count / self._canvas.look.unit
        return (rect.width() * rect.height() / count) ** 0.5 / self._canvas.look.unit

    def _color(self, kind: str) -> str:
        return self._canvas.look.best if kind == MINIMUM else self._canvas.look.text

    def draw(self) -> None:
        canvas, small = self._canvas, len(self.shown) > _MOST_LARGE
        for kind, shape in _SHAPES.items():
            x, y = np.reshape([place_of(mark) for mark in self.shown if mark.kind == kind], (-1, 2)).T
            if small:
                radius, dot = (2.2, "circle") if kind == MINIMUM else (3, shape)
                canvas.dots(x, y, self._color(kind), radius, dot)
            else:
                canvas.dots(x, y, self._color(kind), 9 if kind == MINIMUM else 6, shape, canvas.look.card)
        if small and self._minima:
            canvas.marker(*place_of(self._minima[0]), canvas.look.best, "star", 9)

    def under(self, point: QPointF) -> Landmark | None:
        x, y = np.reshape([place_of(mark) for mark in self.shown], (-1, 2)).T
        index = self._canvas.nearest(x, y, point, 9)
        return None if index is None else self.shown[index]

    def large_places(self) -> list[tuple[float, float]]:
        return [place_of(mark) for mark in (self.shown if len(self.shown) <= _MOST_LARGE else self._minima[:1])]

    def add_to(self, room: Room) -> None:
        for place in self.large_places():
            room.add_box(self._canvas.labels.around("★", self._canvas.point(*place)))

    def names(self, room: Room) -> list[Name]:
        """Of all, or else of one of each kind."""
        named = self.shown if self._few else list({mark.kind: mark for mark in reversed(self.shown)}.values())
        names = []
        for mark in sorted(named, key=lambda mark: mark.kind != MINIMUM):
            text, place = self._text(mark), place_of(mark)
            rivals = [
                self._canvas.point(*place_of(each)) for each in named if each is not mark and each.kind == mark.kind
            ]
            side = room.spot(text, *self._canvas.pixels(*np.array([place]).T), _GAP, rivals=rivals).side
            names.append(Name(text, place, self._color(mark.kind), side))
        return names

    def _text(self, mark: Landmark) -> str:
        if mark.kind != MINIMUM:
            return kind_name(mark)
        loss = round(mark.loss, 12) + 0.0
        if self._few or self._minima[-1].loss - mark.loss < 1e-9:
            return tr("minimum, J = {loss:3}", loss=loss)
        return tr("lowest of {count} minima found, J = {loss:3}", count=len(self._minima), loss=loss)


def kind_name(mark: Landmark) -> str:
    saddle = tr("saddle") if len(mark.theta) > 1 else tr("inflection")
    return {MINIMUM: tr("local minimum"), SADDLE: saddle, MAXIMUM: tr("maximum")}[mark.kind]


def draw_names(canvas: Canvas, names: list[Name]) -> None:
    for text, place, color, side in names:
        canvas.label(text, *place, color, side, _GAP)
