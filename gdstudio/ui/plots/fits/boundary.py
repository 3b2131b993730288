"""Two classes on the plane of two features: each run's boundary between them, over a wash of probability."""

from collections.abc import Hashable

import numpy as np
from contourpy import LineType, contour_generator
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.equation import outcome_name
from gdstudio.descent.objective import Objective
from gdstudio.message import number
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent, Strand
from gdstudio.ui.plots.fits.classes import draw_wash
from gdstudio.ui.plots.fits.picture import Picture, last_theta
from gdstudio.ui.plots.geometry import nearest_on_pieces
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.loop import draw_loop_line, loop_color
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.points import CLASS_SHAPES, Points, axis_title, class_title
from gdstudio.ui.plots.room import Room, Spot

_ACROSS, _DOWN = 121, 81  # nodes of the lattice over the view. A label's `Spot` is at one of them
_NEIGHBORS = 150  # rows of each class, by which its label is placed
_LARGEST = 1e150  # score, so that interpolating between two cannot overflow

Polyline = tuple[Floats, Floats]  # x and y, with a nan between one piece and the next


class BoundaryPicture(Picture):
    def __init__(self, plot: Plot, points: Points) -> None:
        super().__init__(plot, points, residuals=False)
        self.features = self.objective.design.dataset.features

    def compose(self) -> Chart:
        x, y = (padded(self.points.span(feature.name), 0.08) for feature in self.features)
        across, up = (Axis(axis_title(feature)) for feature in self.features)
        classes = [Entry(self._title(code), self.look.classes[code], CLASS_SHAPES[code]) for code in (0, 1)]
        legend = [*classes, *self.points.legend(self.frame, self.look)]
        return Chart(Extent(*x, *y), across, up, legend=legend, grid=False)

    def place(self, rows: Indices) -> tuple[Floats, Floats]:
        return self.features[0].values[rows], self.features[1].values[rows]

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Everything lies over the wash, which moves."""

    def _score(self, objective: Objective, theta: Floats, x: Floats | float, y: Floats | float) -> Floats:
        return objective.design.score_at(theta, {self.features[0].name: x, self.features[1].name: y})

    def _scores(self, canvas: Canvas, objective: Objective, theta: Floats) -> Floats:
        """(down, across), on the lattice."""
        x, y = _lattice(canvas)
        scores = np.broadcast_to(self._score(objective, theta, x, y[:, None]), (_DOWN, _ACROSS))
        return scores.clip(-_LARGEST, _LARGEST)

    def _boundary(self, canvas: Canvas, objective: Objective, theta: Floats) -> Polyline:
        return _zero_line(canvas, self._scores(canvas, objective, theta))

    @property
    def _classifiers(self) -> list[Runner]:
        return [runner for runner in self.runners if runner.run.objective.design.dataset.classes]

    def _names(self, canvas: Canvas) -> dict[int, str]:
        if len(self.frame.shown) > 1:
            return self.plot.run_names(canvas)
        return {self.frame.current.color: tr("boundary")}

    def draw(self, canvas: Canvas) -> None:
        look, current, runners = self.look, self.frame.current, self._classifiers
        scores = self._scores(canvas, self.objective, current.theta)
        draw_wash(canvas, self.objective.response(scores))
        x, y = self.place(self.points.rows)
        self.points.scatter(canvas, x, y)
        self.points.ring(canvas, x, y, current.theta)
        curves = [
            _zero_line(canvas, scores)
            if runner is current
            else self._boundary(canvas, runner.run.objective, runner.theta)
            for runner in runners
        ]
        pairs = list(zip(runners, curves, strict=True))
        canvas.strands(
            [Strand(*curve, look.run(runner.color), 3 if runner is current else 2.4) for runner, curve in pairs]
        )
        best = None if self.best is None else self._boundary(canvas, self.objective, self.best)
        if best:
            canvas.line(*best, look.best, 1.8, dashed=True)

        spots, names = self.plot.spots(canvas, self._find_spots), self._names(canvas)
        for code in (0, 1):
            if spot := spots.get(("class", code)):
                canvas.label(self._title(code), *_node(canvas, spot), look.classes[code], spot.side, bold=True)
        if best and (spot := spots.get("best")) and (at := _nearest(canvas, best, spot)):
            canvas.label(tr("best fit"), *at, look.best, spot.side)
        for runner, curve in reversed(pairs):
            if (spot := spots.get(runner.color)) and (at := _nearest(canvas, curve, spot)):
                canvas.label(names[runner.color], *at, look.run(runner.color), spot.side, bold=True)
            elif runner is current and not len(curve[0]):
                why = _reasons_for_none()[bool(scores.any())]
                canvas.label(why, *_node(canvas, spots[why]), look.run(runner.color), (0, 0), bold=True)
        if loop := self.loop_now:
            self._draw_loop(canvas, *loop)
        self.points.light(canvas, self.frame, *self.place(self.frame.lit))

    def _draw_loop(self, canvas: Canvas, name: str, theta: Floats) -> None:
        curve, color = self._boundary(canvas, self.objective, theta), loop_color(self.frame, self.look)
        draw_loop_line(canvas, *curve, color)
        if at := _nearest(canvas, curve, Spot(_node_at(canvas, *canvas.rect.center().toTuple()), (1, -1))):
            canvas.label(name, *at, color, bold=True)

    def _title(self, code: int) -> str:
        return class_title(self.objective.design.dataset, code)

    def _find_spots(self, canvas: Canvas) -> dict[Hashable, Spot]:
        """Beside where each boundary ends up, which is where the eye will rest."""
        room, names = canvas.room(), self._names(canvas)
        px, py = canvas.pixels(*self.place(self.points.rows))
        reach = self.look.px(4)
        for across, down in ((0, 0), (reach, 0), (-reach, 0), (0, reach), (0, -reach)):
            room.add_points(px + across, py + down)
        ends: dict[Hashable, tuple[str, Polyline]] = {
            runner.color: (names[runner.color], self._boundary(canvas, runner.run.objective, last_theta(runner)))
            for runner in self._classifiers[::-1]
        }
        if minimum := self.frame.current.run.plan.minimum:
            ends["best"] = tr("best fit"), self._boundary(canvas, self.objective, minimum.theta)
        lines = {key: _joined(*canvas.pixels(*curve)) for key, (_, curve) in ends.items()}
        for x, y in lines.values():
            room.add_points(x, y, weight=2)
        spots: dict[Hashable, Spot] = {}
        for (key, (x, y)), share in zip(lines.items(), np.linspace(0.15, 0.85, len(lines)), strict=True):
            if len(x):
                along, side = room.spot(ends[key][0], x, y, bold=key != "best", at_share=share)
                spots[key] = Spot(_node_at(canvas, x[along], y[along]), side)
            else:
                spots[key] = Spot(_node_at(canvas, *canvas.rect.center().toTuple()), (1, -1))
        spots |= self._class_spots(canvas, room, px, py)
        return spots | {why: _clearest(canvas, room, why) for why in _reasons_for_none()}

    def _class_spots(self, canvas: Canvas, room: Room, px: Floats, py: Floats) -> dict[Hashable, Spot]:
        """For each class, a clear place near its rows and far from those of the other, if there is one."""
        nodes, x, y = _candidates(canvas)
        distances = [
            _distance_to_nearest(x, y, px[self.points.y == code], py[self.points.y == code]) / self.look.unit
            for code in (0, 1)
        ]
        spots: dict[Hashable, Spot] = {}
        for code in (0, 1):
            own, other, text = distances[code], distances[1 - code], self._title(code)
            size = canvas.labels.size(text, bold=True)
            if (clear := (room.ink_around(x, y, size.width(), size.height()) == 0) & (own < other)).any():
                best = int(np.argmin(np.where(clear, own - np.minimum(other, 120), np.inf)))
                room.add_box(canvas.labels.box(text, QPointF(x[best], y[best]), (0, 0), bold=True))
                spots["class", code] = Spot(int(nodes[best]), (0, 0))
        return spots

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        place = canvas.data(point)
        chance = float(self.objective.response(self._score(self.objective, self.frame.current.theta, *place)))
        lines = [f"{feature.name} = {number(at, 12)}" for feature, at in zip(self.features, place, strict=True)]
        lines.append(f"{outcome_name(self.objective)} = {number(chance, 3)}")
        return super().hint(canvas, point) or Hint("\n".join(lines), point)


def _reasons_for_none() -> tuple[str, str]:
    """Why no boundary is drawn: the score is zero everywhere, or nowhere in view."""
    return tr("no boundary yet"), tr("the boundary is out of view")


def _candidates(canvas: Canvas) -> tuple[Indices, Floats, Floats]:
    """The nodes at which a label is tried, from the top down, and their pixels."""
    nodes = np.arange(0, _ACROSS * _DOWN, 7)
    across, down = _lattice(canvas)
    return nodes, *canvas.pixels(across[nodes % _ACROSS], down[nodes // _ACROSS])


def _clearest(canvas: Canvas, room: Room, text: str) -> Spot:
    nodes, x, y = _candidates(canvas)
    size = canvas.labels.size(text, bold=True)
    return Spot(int(nodes[room.ink_around(x, y, size.width(), size.height()).argmin()]), (0, 0))


def _distance_to_nearest(x: Floats, y: Floats, px: Floats, py: Floats) -> Floats:
    """From each place to the nearest few of the points, so that a stray one counts for little."""
    if not len(px):
        return np.zeros(len(x))
    some = slice(None, None, len(px) // _NEIGHBORS + 1)
    # Single precision sorts several times faster, and this is done while a frame waits.
    dx, dy = (np.subtract.outer(*(each.astype(np.float32) for each in pair)) for pair in ((x, px[some]), (y, py[some])))
    return np.sqrt(np.sort(dx * dx + dy * dy, axis=1)[:, :5]).mean(axis=1, dtype=float)


def _lattice(canvas: Canvas) -> tuple[Floats, Floats]:
    """The x of each column of nodes, and the y of each row from the top."""
    left, right, bottom, top = canvas.extent
    return np.linspace(left, right, _ACROSS), np.linspace(top, bottom, _DOWN)


def _node(canvas: Canvas, spot: Spot) -> tuple[float, float]:
    x, y = _lattice(canvas)
    return float(x[spot.along % _ACROSS]), float(y[spot.along // _ACROSS])


def _node_at(canvas: Canvas, px: float, py: float) -> int:
    x, y = _lattice(canvas)
    across, down = canvas.pixels(x, y[0])[0], canvas.pixels(x[0], y)[1]
    return int(np.abs(down - py).argmin() * _ACROSS + np.abs(across - px).argmin())


def _zero_line(canvas: Canvas, scores: Floats) -> Polyline:
    (points,) = contour_generator(*_lattice(canvas), scores, line_type=LineType.ChunkCombinedNan).lines(0)[0]
    x, y = np.empty((2, 0)) if points is None else np.asarray(points).T
    return x, y


def _joined(px: Floats, py: Floats) -> Polyline:
    """The points of a line with the middle of each segment between them, and without its gaps."""
    x, y = (np.column_stack([part[:-1], (part[:-1] + part[1:]) / 2]).ravel() for part in (px, py))
    return x[np.isfinite(x)], y[np.isfinite(x)]


def _nearest(canvas: Canvas, curve: Polyline, spot: Spot) -> tuple[float, float] | None:
    """The point of the curve that is nearest to the spot. It slides, where the nearest vertex would hop."""
    x, y = curve
    shares, distances = nearest_on_pieces(*canvas.pixels(x, y), canvas.point(*_node(canvas, spot)))
    if not np.isfinite(distances).any():
        return None
    piece, (left, right, bottom, top) = int(np.nanargmin(distances)), canvas.extent
    across, up = (float(part[piece] + shares[piece] * (part[piece + 1] - part[piece])) for part in (x, y))
    return min(max(across, left), right), min(max(up, bottom), top)
