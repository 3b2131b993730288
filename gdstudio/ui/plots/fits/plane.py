"""Two features on the floor and the target above them: the points, each run's plane or curved surface, and the best."""

import math
from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.axis import padded
from gdstudio.ui.plots.canvas import Canvas, Strand
from gdstudio.ui.plots.fits.picture import RESIDUALS, Picture
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.loop import draw_loop_line, loop_color, loop_name
from gdstudio.ui.plots.plot import Plot
from gdstudio.ui.plots.points import Points, axis_title, best_name, is_straight
from gdstudio.ui.plots.space import (
    GOOD_TURNS,
    ON_FLOOR,
    Angles,
    Box,
    Space,
    between_floor_and_top,
    turning,
    turning_hint,
)
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.style.theme import blend, faded

_MOST_POINTS = 1_000
_FEW = 60  # points, each of which can have a line down to the floor
_TILT = 22
_OPENNESS = 0.4  # how much of the best plane's face is to show: 0 is edge-on and 1 face-on
_SQUARES = 8  # along each side of a mesh's grid
_PIECES = 3  # in the side of each square of a curved mesh


class Mesh(NamedTuple):
    """h(x) over the floor, in shares of the box."""

    grid: Floats  # (lines, lines, 3)
    flat: bool

    @property
    def cells(self) -> list[Floats]:
        """Convex pieces that make up as much of it as is in the box."""
        stride = len(self.grid) - 1 if self.flat else 2
        grid = self.grid[::stride, ::stride]
        cells = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2).reshape(-1, 4, 3)
        low, high = cells[..., 2].min(axis=1), cells[..., 2].max(axis=1)
        whole = (low >= 0) & (high <= 1)
        return [*cells[whole], *map(_cut, cells[~whole & (low < 1) & (high > 0)])]

    @property
    def lines(self) -> tuple[Floats, Floats]:
        """The starts and ends of the grid's segments."""
        stride = (len(self.grid) - 1) // _SQUARES
        lines = np.vstack([self.grid[::stride], self.grid.transpose(1, 0, 2)[::stride]])
        lines = lines[:, [0, -1]] if self.flat else lines
        return between_floor_and_top(lines[:, :-1].reshape(-1, 3), lines[:, 1:].reshape(-1, 3))

    @property
    def outline(self) -> Floats:
        """(points, 3), closed. Where the mesh passes out of the box, it follows the floor or the top."""
        grid = self.grid[:: len(self.grid) - 1, :: len(self.grid) - 1] if self.flat else self.grid
        edge = _cut(np.vstack([grid[:-1, 0], grid[-1, :-1], grid[:0:-1, -1], grid[0, :0:-1]]))
        return np.vstack([edge, edge[:1]])


class PlanePicture(Picture):
    def __init__(self, plot: Plot, points: Points, residuals: bool, turn: float | None, tilt: float | None) -> None:
        super().__init__(plot, points, residuals)
        self.features = self.objective.design.dataset.features
        self._rows = points.rows[:: math.ceil(len(points.rows) / _MOST_POINTS)]
        self._box = self._framed()
        self._angles = Angles(self._best_turn() if turn is None else turn, _TILT).unless(turn, tilt)

    def _framed(self) -> Box:
        """The first and the best plane are in the box too, unless that would flatten the data."""
        floor = [padded(self.points.span(feature.name)) for feature in self.features]
        heights, plan = self.points.span(), self.frame.current.run.plan
        places = np.stack(np.meshgrid(*(np.linspace(low, high, 7) for low, high in floor)), axis=-1)
        for theta, reach in ((plan.start, 2), (plan.guide.theta, 0.4)):
            low, high = padded(self.points.span(), reach)
            heights += [h for h in self._heights(self.objective, theta, places).ravel().tolist() if low < h < high]
        titles = [(axis_title(feature),) for feature in self.features]
        return Box((*floor, padded(heights, 0.04)), (*titles, (self.target.name,)))

    def _best_turn(self) -> float:
        """One from which the best plane is seen from above, at a slant, so that points stand clear of it."""
        grid = self._mesh(self.objective, self.frame.current.run.plan.guide.theta).grid
        sides = np.nan_to_num([(grid[-1] - grid[0]).mean(axis=0), (grid[:, -1] - grid[:, 0]).mean(axis=0)])

        def fault(turn: float) -> float:
            (a, b), (c, d) = seen = sides @ Angles(turn, _TILT).camera.T[:, :2]
            slant = float(np.abs(seen[:, 1]).max())
            return abs(a * d - b * c - _OPENNESS) + 0.05 * slant + abs(turn) / 1000

        return min(GOOD_TURNS, key=fault)

    def _heights(self, objective: Objective, theta: Floats, places: Floats) -> Floats:
        values: dict[str, Floats | float] = {each.name: places[..., j] for j, each in enumerate(self.features)}
        return objective.predict_at(theta, values) + np.zeros(places.shape[:-1])

    def _lifted(self, objective: Objective, theta: Floats, points: Floats) -> Floats:
        """The points moved straight up or down to h(x)."""
        places = self._box.values(points * ON_FLOOR)
        return self._box.shares(places[..., 0], places[..., 1], self._heights(objective, theta, places))

    def _mesh(self, objective: Objective, theta: Floats) -> Mesh:
        flat = is_straight(objective)
        along = np.linspace(0, 1, _SQUARES * (1 if flat else _PIECES) + 1)
        floor = np.stack(np.broadcast_arrays(along[:, None], along, 0), axis=-1)
        return Mesh(self._lifted(objective, theta, floor), flat)

    def _points(self, rows: Indices) -> Floats:
        return self._box.shares(*(variable.values[rows] for variable in (*self.features, self.target)))

    def _space(self, canvas: Canvas) -> Space:
        return Space(canvas, self._box, self._angles)

    def compose(self) -> Chart:
        legend = self.points.legend(self.frame, self.look, sampled=False)
        if len(self._rows) < self.points.count:
            legend.append(Entry(tr("a sample of {n} rows", n=len(self._rows))))
        legend += turning_hint(self.plot)
        return Chart(legend=legend, grid=False)

    def place(self, rows: Indices) -> tuple[Floats, Floats]:
        return self._space(self.plot.canvas()).project(self._points(rows))

    def backdrop_key(self) -> Hashable:
        return self._box, self._angles, self.residuals

    def draw_backdrop(self, canvas: Canvas) -> None:
        space, points, look = self._space(canvas), self._points(self._rows), self.look
        space.draw_box()
        shadow = blend(look.card, look.muted, 0.27)
        if len(points) <= _FEW * _roominess(canvas) ** 2 and not self.residuals:
            space.segments(points, points * ON_FLOOR, shadow, canvas.thin)
        canvas.dots(*space.project(points * ON_FLOOR), shadow, 0.5 * self._radius(canvas))

    def _radius(self, canvas: Canvas) -> float:
        count = len(self._rows)
        return (5.5 if count <= 30 else 4.4 if count <= 300 else 2.6) * _roominess(canvas)

    def draw(self, canvas: Canvas) -> None:
        space, look, current = self._space(canvas), self.look, self.frame.current
        runners = [runner for runner in self.runners if not runner.run.objective.design.dataset.classes]
        meshes = [self._mesh(runner.run.objective, runner.theta) for runner in runners]
        points = self._points(self._rows)
        fitted, exits = self._lifted(self.objective, current.theta, points), space.toward_eye(points)
        # A point is behind the mesh if its line of sight passes to the mesh's other side.
        exits_above = exits[:, 2] > self._lifted(self.objective, current.theta, exits)[:, 2]
        behind = (points[:, 2] > fitted[:, 2]) != exits_above

        self._draw_points(space, points, fitted, behind, dimmed=True)
        for runner, mesh in zip(runners, meshes, strict=True):
            color = look.run(runner.color)
            if runner is current or (mesh.flat and len(runners) <= 3):
                space.fill(
                    [space.pixels(cell) for cell in mesh.cells], faded(color, 0.2 if runner is current else 0.06)
                )
            if runner is current:
                space.segments(*mesh.lines, faded(color, 0.45), canvas.thin)
        outlines = [mesh.outline for mesh in meshes]
        canvas.strands(
            [
                Strand(*space.project(edge), look.run(runner.color))
                for runner, edge in zip(runners, outlines, strict=True)
            ]
        )
        best = self._mesh(self.objective, current.run.plan.guide.theta).outline
        if self.best is not None:
            canvas.line(*space.project(best), look.best, 1.8, dashed=True)
        if loop := self.loop_now:
            loop_edge = space.project(self._mesh(self.objective, loop[1]).outline)
            draw_loop_line(canvas, *loop_edge, loop_color(self.frame, look))
        self._draw_points(space, points, fitted, ~behind, dimmed=False)
        if self.points.delta:
            self.points.ring(canvas, *space.project(self._points(self.points.rows)), current.theta)

        if len(best) and self.best is not None:
            highest = best[np.argmin(space.pixels(best)[:, 1])]
            canvas.label(best_name(self.objective), *space.place(highest), look.best, (0, -1))
        for runner, mesh, outline in reversed(list(zip(runners, meshes, outlines, strict=True))):
            self._label_mesh(space, runner, mesh, outline)
        if loop:
            loop_name(canvas, loop[0], loop_color(self.frame, look), *loop_edge).write(canvas)
        self.points.light(canvas, self.frame, *space.project(self._points(self.frame.lit)))

    def _draw_points(self, space: Space, points: Floats, fitted: Floats, chosen: np.ndarray, dimmed: bool) -> None:
        canvas, look, count = space.canvas, self.look, len(points)
        if self.residuals:
            stemmed = chosen & (np.arange(count) % math.ceil(count / RESIDUALS) == 0)
            color = faded(look.run(self.frame.current.color), 0.45 if dimmed else 0.85)
            starts, ends = between_floor_and_top(points[stemmed], fitted[stemmed])
            space.segments(starts, ends, color, 1.4 if count <= _FEW else canvas.thin)
            if count <= _FEW:
                canvas.dots(*space.project(ends), color, 1.8)
        radius, testing = self._radius(canvas), self.objective.design.testing[self._rows]
        for rows, ink, shape in ((~testing, look.data, "circle"), (testing, look.warning, "triangle")):
            fill = blend(ink, look.card, 0.25 if look.dark else 0.4) if dimmed else ink
            canvas.dots(*space.project(points[rows & chosen]), fill, radius, shape, look.card if count <= 300 else None)

    def _label_mesh(self, space: Space, runner: Runner, mesh: Mesh, outline: Floats) -> None:
        canvas, color = space.canvas, self.look.run(runner.color)
        name = self.plot.run_names(canvas)[runner.color] if len(self.frame.shown) > 1 else tr("fit now")
        if len(outline):
            rightmost = outline[np.argmax(space.pixels(outline)[:, 0])]
            canvas.label(name, *space.place(rightmost), color, (1, 0), bold=True)
            return
        # The label waits at the top or the floor, by an arrow toward its mesh.
        above = bool(mesh.grid[0, 0, 2] > 1)
        tail, tip = (space.place(np.array([0.5, 0.5, z])) for z in ((1, 1.15) if above else (0, -0.15)))
        canvas.arrow(*tail, *tip, color, 3)
        canvas.label(name, *tail, color, (1, 0), bold=True)

    def row_at(self, canvas: Canvas, point: QPointF) -> int | None:
        index = canvas.nearest(*self._space(canvas).project(self._points(self._rows)), point, 8)
        return None if index is None else int(self._rows[index])

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        return turning(player, self.plot.key, self._angles, point)


def _roominess(canvas: Canvas) -> float:
    """1 in a large plot, and less in one where points of the usual size would crowd."""
    return min(max(round(canvas.rect.height() / canvas.look.unit / 400, 1), 0.7), 1)


def _cut(corners: Floats) -> Floats:
    """What is left of a polygon, (corners, 3), between the floor and the top of the box."""
    if ((corners[:, 2] >= 0) & (corners[:, 2] <= 1)).all():
        return corners
    return np.stack(between_floor_and_top(corners, np.roll(corners, -1, axis=0)), axis=1).reshape(-1, 3)
