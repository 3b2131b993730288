"""The loss as a bowl in three dimensions, built from its contour ellipses and turned by dragging."""

import math
from collections.abc import Hashable

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPen

from gdstudio.descent.dataset import Floats
from gdstudio.message import noop, number
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.canvas import Canvas, Extent, polygon, run_shape
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.plot import Hint
from gdstudio.ui.plots.section import Section, SectionPlot
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.saved import amount
from gdstudio.ui.theme import blend, faded
from gdstudio.ui.view import Option

_DEPTH = 1.15  # of the bowl, whose rim is 2 across
_RINGS = 14
_CIRCLE = np.column_stack([np.cos(_ANGLES := np.linspace(0, 2 * np.pi, 73)), np.sin(_ANGLES)])
_FLOOR = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1.0]])


class BowlPlot(SectionPlot):
    """Positions on the floor are θ less the bowl's center, scaled so that the rim just fits a square of side 2."""

    key, title = "bowl", noop("3-D bowl")
    turn, tilt = amount("turn"), amount("tilt")
    _section: Section
    _shape: tuple[tuple[object, ...], Floats, Floats, float] = ((), np.ones(2), np.eye(2), 1.0)

    def plot_options(self) -> list[Option]:
        return self._section.options

    @property
    def _angles(self) -> tuple[float, float]:
        long = self._shape[2][1]  # until it is turned, the valley runs across the view
        across = (22 - math.degrees(math.atan2(long[1], long[0])) + 90) % 180 - 90
        return across if self.turn is None else self.turn, min(max(30 if self.tilt is None else self.tilt, 0), 90)

    def compose(self) -> Chart:
        frame = self.frame
        if not frame.heads:
            return BLANK
        if frame.problem.size == 1:
            return Chart(blank=tr("With one parameter the bowl is a parabola: see the θ path."))
        self._section = section = Section(self)
        optimum = section.optimum[section.pair]
        self._scale = 1 / np.where(section.steepness > 0, section.steepness, section.steepness.max() or 1)
        self._ellipse = section.ellipse(self._scale, optimum)
        steepness = self._ellipse.steepness
        if not steepness[1]:
            return Chart(blank=tr("These two θ make a trough with no lowest point: see the θ path."))
        key = (frame.problem, section.units, *section.pair, None if frame.order.dragging else frame.current.run)
        if key[:-1] != self._shape[0][:-1] or (key[-1] and key != self._shape[0]):
            offset = (section.start[section.pair] - optimum) / self._scale
            rim = math.hypot(*(self._ellipse.turn @ offset * steepness)) or frame.problem.spread
            rim *= 2 if frame.current.diverges else 1.12
            to_offsets = self._ellipse.turn / steepness[:, None] * rim  # from the unit circle
            half = np.hypot(*to_offsets)
            self._shape = (key, half, to_offsets / half, rim)
        legend = [Entry(tr("drag to turn"))] * bool(self.player)
        heights = np.append(self._project(_FLOOR, 0)[1], self._project(_CIRCLE @ self._shape[2], 1)[1])
        return Chart(
            Extent(-1.55, 1.55, heights.min() - 0.14, heights.max() + 0.08), aspect=1, legend=legend, grid=False
        )

    def _project(self, floor: Floats, height: Floats | float) -> tuple[Floats, Floats]:
        turn, tilt = map(math.radians, self._angles)
        with np.errstate(all="ignore"):
            across = floor[..., 0] * math.cos(turn) - floor[..., 1] * math.sin(turn)
            away = floor[..., 0] * math.sin(turn) + floor[..., 1] * math.cos(turn)
            return across, away * math.sin(tilt) + height * _DEPTH * math.cos(tilt)

    def _lift(self, positions: Floats) -> tuple[Floats, Floats]:
        """The place on the floor and the height of rows of the shown θ."""
        _, half, _, rim = self._shape
        center, turn, steepness = self._ellipse
        with np.errstate(all="ignore"):
            offsets = positions / self._scale - center
            return offsets / half, np.square(offsets @ turn.T * steepness / rim).sum(axis=-1)

    def backdrop_key(self) -> Hashable:
        return self._shape[0], self._angles

    def draw_backdrop(self, canvas: Canvas) -> None:
        look, painter, section = self.look, canvas.painter, self._section
        rim = _CIRCLE @ self._shape[2]
        painter.setPen(QPen(blend(look.border, look.muted, 0.3), look.unit))
        painter.setBrush(faded(look.window, 0.7))
        painter.drawPolygon(polygon(*canvas.pixels(*self._project(_FLOOR, 0))))
        for radius in np.linspace(0, 1, 6)[1:]:
            canvas.line(*self._project(rim * radius, 0), look.border, canvas.thin)
        # From the rim down, so that each ring lies over the ones outside it and the inside is what shows.
        painter.setPen(Qt.PenStyle.NoPen)
        for radius in np.linspace(1, 0, 2 * _RINGS + 1)[:-1]:
            painter.setBrush(blend(look.valley[0], look.valley[1], 0.8 * radius**1.5))
            painter.drawConvexPolygon(polygon(*canvas.pixels(*self._project(rim * radius, radius**2))))
        wire, radii = faded(look.data, 0.3), np.linspace(0, 1, _RINGS + 1)
        for radius in radii[2::2]:
            canvas.line(*self._project(rim * radius, radius**2), wire, canvas.thin)
        for spoke in rim[:-1:6]:
            canvas.line(*self._project(radii[:, None] * spoke, radii**2), wire, canvas.thin)
        canvas.line(*self._project(rim, 1), look.data, 1.6)
        for axis in (0, 1):
            edges = [np.roll([[-1, side], [1, side]], axis, axis=1) for side in (-1.0, 1.0)]
            x, y = min((self._project(edge, 0) for edge in edges), key=lambda edge: edge[1].sum())
            canvas.arrow(x[0], y[0], x[1], y[1], look.muted, 1.4)
            canvas.label(section.axis_name(axis), x.mean(), y.mean(), look.muted, (1 if x.mean() > 0 else -1, 1))

    def draw(self, canvas: Canvas) -> None:
        look, section = self.look, self._section
        bottom = self._project(*self._lift(section.optimum[section.pair]))
        canvas.marker(float(bottom[0]), float(bottom[1]), look.best, "star", 8)
        for head in self.frame.shown:
            if not (trail := section.trail(head)):
                continue
            color = look.run(head.color)
            faint = blend(color, look.card, 0.45)
            if self.frame.previewing and (whole := section.trail(head, whole=True)):
                canvas.line(*self._project(*self._lift(whole[1])), faint, 1.6)
            floor, height = self._lift(trail[1])
            (x, y), (_, shadow) = self._project(floor, height), self._project(floor, 0)
            canvas.line(x, np.where(np.abs(floor).max(axis=1) <= 1, shadow, np.nan), faded(color, 0.4), canvas.thin)
            canvas.line(x, y, faint if section.sliced else color, 1.4 if head.run.plan.noisy else 2.4)
            if np.abs(floor[-1]).max() <= 1:
                canvas.segments(x[-1:], y[-1:], x[-1:], shadow[-1:], faded(color, 0.6))
            canvas.marker(x[0], y[0], color, radius=6, hollow=True)
            canvas.marker(x[-1], y[-1], color, run_shape(head.color), 5.5)
            if not canvas.holds(x[-1], y[-1]) and (edge := canvas.exit(0, 0, x[-1], y[-1])):
                canvas.arrow(*edge, x[-1], y[-1], color, 3.5)

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        trail = self._section.trail(head := self.frame.current)
        index = canvas.nearest_on_line(*self._project(*self._lift(trail[1])), point) if trail else None
        if not trail or index is None:
            return None
        k = int(trail[0][index])
        return Hint(
            f"{tr('Iteration {k}', k=k)}\nJ = {number(float(self.frame.problem.loss(head.run.theta(k))))}", point
        )

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        turn, tilt = self._angles

        def spin(canvas: Canvas, to: QPointF) -> None:
            moved = (to - point) * 0.45 / self.look.unit
            angles = {"turn": (turn + moved.x()) % 360, "tilt": min(max(tilt + moved.y(), 0), 90)}
            player.document.set_views({f"bowl.{name}": f"{angle:.1f}" for name, angle in angles.items()})

        return Drag(spin, edits=False)
