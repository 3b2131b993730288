"""The loss in three dimensions: a glass bowl of exact ellipses if it is quadratic, and otherwise a shaded surface.

A formula's loss is no bowl, and is left to `Scenery`.
"""

from collections.abc import Hashable
from copy import copy
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QResizeEvent

from gdstudio.descent.dataset import Floats
from gdstudio.message import noop, number
from gdstudio.state.background import Slow
from gdstudio.state.frame import Frame, Runner
from gdstudio.state.language import tr
from gdstudio.state.loop import record_at
from gdstudio.state.player import Player
from gdstudio.state.tracks import Tracks, played, training_loss
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import padded
from gdstudio.ui.plots.canvas import Canvas, Strand, run_shape
from gdstudio.ui.plots.framing import floor_extent
from gdstudio.ui.plots.labels import Side
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.loop import LoopName, draw_loop, loop_color, write_names
from gdstudio.ui.plots.plot import Hint
from gdstudio.ui.plots.section import Section, SectionPlot, axis_name
from gdstudio.ui.plots.shaded import ShadedSurface
from gdstudio.ui.plots.space import GOOD_TURNS, Angles, Box, Space, between_floor_and_top, turning, turning_back
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.plots.terrain.rolling import Trail
from gdstudio.ui.plots.terrain.scenery import Scenery
from gdstudio.ui.style.theme import Look, blend, faded
from gdstudio.ui.views.saved import amount, automatic_flag
from gdstudio.ui.views.secret import horizon_at
from gdstudio.ui.views.view import Commands, Option, switch

_TILT = 30
_BANDS = 8  # of color, from the bottom to the rim
_RINGS_IN_BAND = 3
_LIFT = 0.16  # of the bowl's depth: it hangs over the floor, so that the map of it there can be seen
_GHOST = 0.3  # the opacity of what is behind a hill
_ON_FLOOR = np.array([1, 1, 0])


def _circle(count: int) -> Floats:
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.column_stack([np.cos(angles), np.sin(angles)])


_AROUND, _OUTWARD = _circle(72), _circle(180).astype(np.float32)


class Framing(NamedTuple):
    """What holds still while the runs play."""

    box: Box
    lowest: float  # losses
    rim: float
    turn: float  # until the user turns it


class BowlPlot(SectionPlot):
    key, title = "bowl", noop("3-D surface")
    turn, tilt = amount("turn"), amount("tilt")
    compress = automatic_flag("compress")
    _section: Section
    _framing: Framing | None = None
    _framed: Hashable = None  # what the framing is for
    _named: tuple[Hashable, dict[int, int]] = (None, {})  # by color, the iteration at which a run's name stays

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self._shaded = ShadedSurface(self)
        self._tracking: Slow[Tracks] = self.slow()
        self._tracks: Tracks = {}
        self._scenery = Scenery(self)

    @classmethod
    def applies(cls, frame: Frame) -> bool:
        return not frame.runners or frame.objective.convex or frame.objective.size > 1

    @property
    def _hilly(self) -> bool:
        return not self.frame.objective.convex

    @property
    def _exact(self) -> bool:
        return self.frame.objective.quadratic

    def _loss(self, places: Floats, theta: Floats) -> Floats:
        """At places, (..., 2), in the slice through θ."""
        section = self._section
        thetas = np.tile(theta, (*places.shape[:-1], 1))
        thetas[..., section.pair] = places
        return section.objective.loss(section.units.convert(thetas, section.objective.units))

    def _rings(self, losses: Floats, theta: Floats) -> Floats:
        """(losses, corners, 2): the contours of the slice through θ, anticlockwise, with their corners in step.

        A loss below the lowest gives the lowest place. In a trough, which has no closed contours, they are not finite.
        """
        section = copy(self._section)
        section.theta = theta
        scale = 1 / np.where(section.steepness > 0, section.steepness, 1)
        center, turn, steepness = section.ellipse(scale, section.optimum[section.pair])
        with np.errstate(all="ignore"):
            radii = np.sqrt(np.maximum(losses - self._loss(center * scale, theta), 0))
            around = _AROUND * (1, np.sign(np.linalg.det(turn)))
            return (center + radii[:, None, None] * (around / steepness @ turn)) * scale

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.frame.runners and self._hilly:
            self.refresh()

    def plot_options(self) -> list[Option]:
        if not self._hilly:
            return self._section.options
        tip = tr("Give the low ground more of the height, so that valleys show beside high walls")
        return [
            *self._section.options,
            switch("compress", tr("Compress J"), self._scenery.land.heights.compressed, tip),
        ]

    def compose(self) -> Chart:
        frame = self.frame
        if not frame.runners:
            return BLANK
        if frame.objective.size == 1:
            return Chart(blank=tr("With one parameter the loss is a curve: see the θ path."))
        self._section = section = Section(self)
        if self._hilly:
            return self._scenery.compose(section, self.compress)
        if not self._exact:
            self._tracks = self.tracks(self._tracking, [training_loss], 600 if len(frame.runners) < 3 else 200)
        known = [(runner.run, runner.diverges, self._exact or runner.verdict is None) for runner in frame.shown]
        key = (section.units, *section.pair, *known, self.secret and not self._exact and horizon_at(frame.k))
        if key != self._framed and not (frame.request.dragging and self._framing):
            self._framed, self._framing = key, self._frame()
        if not self._framing:
            return Chart(blank=tr("These two θ make a trough with no lowest point: see the θ path."))
        legend = []
        if section.sliced:
            legend.append(Entry(tr("A slice: other θ as they are now")))
        if self.player and not self.look.projecting:
            legend.append(Entry(tr("drag to turn")))
        return Chart(legend=legend, grid=False)

    def _frame(self) -> Framing | None:
        """The rim is a little over the highest start, or well over it for a run that will climb."""
        frame, section = self.frame, self._section
        best, starts, depth = section.floor, [], 0.0
        for runner in frame.shown:
            if (start := frame.theta_of(runner, runner.run.plan.start)) is not None:
                starts.append(section.shown(start))
                depth = max(depth, float(frame.objective.loss(start)) - best)
        if not depth > 1e-9 * best:
            depth = frame.objective.spread**2 if self._exact else frame.objective.poor_loss / 2
        climbs = any(runner.diverges for runner in frame.shown)
        depth *= 4 if climbs else 1.15 if self._exact else 1.4
        rim = best + depth
        if self._exact:
            rims = np.array([self._rings(np.array([rim]), theta)[0] for theta in (*starts, section.optimum)])
            if not np.isfinite(rims).all():
                return None
            floor = padded(rims[..., 0], 0.04), padded(rims[..., 1], 0.04)
        else:
            extent = floor_extent(section, depth)
            floor = extent[:2], extent[2:]
        limits = *floor, padded([best - _LIFT * depth, rim], 0.005)
        objective = frame.objective
        titles = [
            (
                axis_name(objective, j, section.units),
                axis_name(objective, j, objective.design.raw),
                objective.symbols[j],
            )
            for j in section.pair
        ]
        box = Box(limits, (*titles, (tr("loss J"),)), least_tick=0)
        x, y = section.start[section.pair]
        start = box.shares(x, y, rim)
        if self._exact:
            outline = box.shares(rims[-1, :, 0], rims[-1, :, 1], rim)
        else:  # the bowl that the loss is like near its guide is enough to tell which way the valley runs
            sides = np.ptp(floor, axis=1)
            _, turn, (steep, flat) = section.ellipse(sides, section.optimum[section.pair])
            narrowing = max(flat / steep, 0.2) if steep else 1
            outline = np.column_stack([0.5 + _AROUND * (0.5 * narrowing, 0.5) @ turn, np.ones(len(_AROUND))])
        return Framing(box, best, rim, _best_turn(outline, start, climbs))

    def _space(self, canvas: Canvas) -> Space:
        if self._hilly:
            return Space(canvas, self._scenery.box, self._angles)
        assert self._framing
        return Space(canvas, self._framing.box, self._angles)

    @property
    def _angles(self) -> Angles:
        if self._hilly:
            return self._scenery.angles.unless(self.turn, self.tilt)
        return Angles(self._framing.turn if self._framing else 0, _TILT).unless(self.turn, self.tilt)

    def _points(self, box: Box, thetas: Floats) -> Floats:
        """Of the solver's θ, each at the height of its own loss."""
        places = self._section.shown(thetas)[..., self._section.pair]
        return box.shares(places[..., 0], places[..., 1], self.frame.objective.loss(thetas))

    def _trails(self, box: Box, whole: bool = False) -> list[Trail]:
        trails: list[Trail] = []
        for runner in self.frame.shown:
            if not self._exact:
                trails += filter(None, [self._tracked(box, runner, whole)])
                continue
            iterations, thetas = runner.trail(whole, 600 if len(self.frame.runners) < 3 else 200)
            if (common := self.frame.theta_of(runner, thetas)) is not None:
                trails.append(Trail(runner, iterations, self._points(box, common)))
        return trails

    def _tracked(self, box: Box, runner: Runner, whole: bool) -> Trail | None:
        section, track = self._section, self._tracks.get((runner.color, training_loss))
        if not track or (now := self.frame.theta_of(runner, runner.theta)) is None:
            return None
        iterations, thetas, losses = track[2:] if whole else played(track, runner, float(section.objective.loss(now)))
        x, y = runner.run.objective.units.convert(thetas, section.units)[:, section.pair].T
        return Trail(runner, iterations, box.shares(x, y, losses))

    def _prepare(self, space: Space) -> Hashable:
        assert self._framing
        plane = self._section.plane(self._section.theta)
        changing = self._section.sliced and self.frame.request.moving
        return self._shaded.prepare(space, plane, self._framing.lowest, self.devicePixelRatioF(), changing)

    def backdrop_key(self) -> Hashable:
        if self._hilly:
            return self._scenery.land, self._angles, self._scenery.picture(self._space(self.canvas()))
        if self._exact:
            return self._framing, self._angles, self.frame.objective, self._section.units
        return self._framing, self._angles, self._prepare(self._space(self.canvas()))

    def draw_backdrop(self, canvas: Canvas) -> None:
        space = self._space(canvas)
        if self._hilly:
            self._scenery.draw_backdrop(space)
            return
        space.draw_box()
        if not self._exact:
            self._prepare(space)
            self._shaded.draw(space)
        elif not self._section.sliced:
            self._draw_bowl(space, self._section.optimum)

    @property
    def _hides(self) -> bool:
        """Glass hides nothing, and nor does a slice, since the path so far was never on it."""
        return not (self._exact or self._section.sliced)

    def _hidden(self, points: Floats) -> np.ndarray:
        return self._shaded.hides(points) if self._hides else np.zeros(len(points), bool)

    def _draw_bowl(self, space: Space, theta: Floats) -> None:
        assert self._framing
        rim, look, thin = self._framing.rim, self.look, space.canvas.thin
        lowest = float(self._loss(self._rings(np.zeros(1), theta)[0, 0], theta))
        if not lowest < rim:
            return
        losses = lowest + (rim - lowest) * np.linspace(0, 1, _BANDS * _RINGS_IN_BAND + 1) ** 2
        places = self._rings(losses, theta)
        rings = space.box.shares(places[..., 0], places[..., 1], losses[:, None])
        if not np.isfinite(rings).all():
            return
        following, pixels = np.roll(rings, -1, axis=1), space.pixels(rings)
        lines = slice(_RINGS_IN_BAND, None, _RINGS_IN_BAND)
        mapped = slice(2 * _RINGS_IN_BAND, None, 2 * _RINGS_IN_BAND)
        space.segments(rings[mapped] * _ON_FLOOR, following[mapped] * _ON_FLOOR, faded(look.data, 0.35), thin)

        # The bowl is of glass, so its far inside shows whole. Each level of that is the outline of all that is below.
        outlines = _outlines(pixels)[lines]
        deep, exporting = blend(look.valley[0], look.data, 0.25), space.canvas.exporting
        for band in reversed(range(_BANDS)):
            color = blend(deep, look.valley[1], (0.8 if look.dark else 0.92) * band / _BANDS)
            space.fill([outlines[band]], self._shade(outlines[-1], color) if exporting else color)
        if not exporting:  # one veil over all the bands is quicker, but a PDF loses a gradient's transparency
            space.fill([outlines[-1]], self._shade(outlines[-1]))

        inside = _shows_inside(pixels)
        for side, opacity in ((inside, 0.5), (~inside, 0.14)):
            seen, ribs = side[lines], side[1:, ::6]
            starts = np.vstack([rings[lines][seen], rings[:-1, ::6][ribs]])
            ends = np.vstack([following[lines][seen], rings[1:, ::6][ribs]])
            space.segments(starts, ends, faded(look.data, opacity), thin)
        space.canvas.outlines(outlines[-1:, :, 0], outlines[-1:, :, 1], blend(look.data, look.card, 0.3), thin)
        space.segments(rings[-1], following[-1], look.data, 1.8)

    def _shade(self, outline: Floats, ground: QColor | None = None) -> QBrush:
        """As if lit from the left, which leaves the left of the inside in shadow. With no ground, it is a veil."""
        shadow, light = ("#000000", self.look.data) if self.look.dark else (self.look.data, "#ffffff")
        gradient = QLinearGradient(outline[:, 0].min(), 0, outline[:, 0].max(), 0)
        for share, color, opacity in ((0, shadow, 0.3), (0.42, shadow, 0), (0.68, light, 0.22), (1, light, 0)):
            gradient.setColorAt(share, faded(color, opacity) if ground is None else blend(ground, color, opacity))
        return QBrush(gradient)

    def draw(self, canvas: Canvas) -> None:
        look, frame, space = self.look, self.frame, self._space(canvas)
        if self._hilly:
            self._scenery.draw(space)
            return
        if not self._exact:
            self._shaded.say_if_late(space, self._section.plane(self._section.theta))
        elif self._section.sliced:
            self._draw_bowl(space, self._section.theta)
        if self.previewing:
            for trail in self._trails(space.box, whole=True):
                canvas.line(*space.project(_in_box(trail)), faded(look.run(trail.runner.color), 0.5), canvas.thin)
        trails, plan = self._trails(space.box), frame.current.run.plan
        self._draw_trails(space, trails)
        loop_names = self._draw_loop(space)
        start, answer = space.place(self._points(space.box, plan.start)), self._answer(space.box)
        canvas.marker(*start, look.run(frame.current.color) if len(trails) == 1 else look.text, radius=8, hollow=True)
        if answer is not None:
            canvas.marker(*space.place(answer), look.best, "star", 10)
        self._label_ends(space, start, None if answer is None else space.place(answer))
        marks = []
        for runner, _, points in trails:
            if _holds(points[-1]):
                color = faded(look.run(runner.color), _GHOST if self._hidden(points[-1:])[0] else 1)
                marks.append((*space.place(points[-1]), color, run_shape(runner.color)))
        canvas.markers(marks)
        for x, y, _, _ in marks:
            canvas.labels.avoid(canvas.point(x, y), 6)
        for trail in trails[::-1]:
            self._label_trail(space, trail)
        write_names(canvas, loop_names)

    def _draw_loop(self, space: Space) -> list[LoopName]:
        if not (loop := self.loop) or loop.thetas is None or loop.losses is None:
            return []
        x, y = self._section.shown(loop.thetas)[:, self._section.pair].T
        points, color = space.box.shares(x, y, loop.losses), loop_color(self.frame, self.look)
        known = np.isfinite(points.sum(axis=1))
        now, points = int(known[: record_at(loop.iterations, self.frame.k)].sum()), _until_out(points[known])
        if not _holds(points).any():
            return []
        points = np.vstack([points, np.full(3, np.nan)])  # where the playhead is once the path has left
        return draw_loop(space.canvas, *space.project(points), min(now, len(points) - 1), color)

    def _answer(self, box: Box) -> Floats | None:
        section = self._section
        x, y = section.optimum[section.pair]
        return box.shares(x, y, section.best_loss) if section.has_minimum else None

    def _label_ends(self, space: Space, start: tuple[float, float], answer: tuple[float, float] | None) -> None:
        """Before the runs' labels, so that nothing that moves can push these aside."""
        canvas, away = space.canvas, _outward(space, start[0])[0]
        labels, text = canvas.labels, self.star_name
        if answer:
            at, away = canvas.point(*answer), 1 if start[0] > answer[0] else -1
            sides: list[Side] = [(0, 1), (1, 0), (-1, 0)]
            clear = [side for side in sides if not any(map(labels.box(text, at, side, 13).intersects, labels.taken))]
            labels.avoid(at, 8)
        labels.avoid(canvas.point(*start), 8)
        if answer:
            canvas.label(text, *answer, self.look.best, (clear or sides)[0], 13)
        canvas.label(tr("start"), *start, self.look.text, (away, -1), 15)

    def _draw_trails(self, space: Space, trails: list[Trail]) -> None:
        canvas, strands, steps = space.canvas, [], []
        for trail in trails:
            color, points, now = self.look.run(trail.runner.color), _in_box(trail), trail.points[-1]
            tangled = np.nansum(np.minimum(np.linalg.norm(np.diff(points, axis=0), axis=1), 1)) > 14
            if len(trails) <= 3 and not trail.runner.diverges:
                canvas.line(*space.project(points * _ON_FLOOR), faded(color, 0.4), canvas.thin)
            if _holds(now):
                canvas.line(*space.project(np.array([now, now * _ON_FLOOR])), faded(color, 0.7), 1, dashed=True)
                canvas.dots(*space.project(now[None] * _ON_FLOOR), faded(color, 0.6), 2.5)
            width = canvas.thin if tangled else 1.5 if trail.runner.run.plan.noisy else 2.4
            seen = points
            if self._hides:
                seen, behind = self._shaded.parted(points)
                canvas.line(*space.project(behind), faded(color, _GHOST), min(width, 1.5))
            strands.append(Strand(*space.project(seen), color, width))
            steps.append(points[:200] if width > 2 and len(trails) <= 3 else points[:0])
        canvas.strands(strands)
        for points, strand in zip(steps, strands, strict=True):
            apart = points[1:][np.hypot(*np.diff(space.pixels(points), axis=0).T) > 6 * self.look.unit]
            if len(apart):
                canvas.dots(*space.project(apart[~self._hidden(apart)]), strand.color, 3)

    def _label_trail(self, space: Space, trail: Trail) -> None:
        """In a race, a run's name rides with it as far as its own spot, and stays there."""
        canvas, runner, points = space.canvas, trail.runner, _in_box(trail)
        color, end = self.look.run(runner.color), space.place(points[-1])
        gone = not _holds(trail.points[-1])
        if gone and len(points) > 1:
            canvas.arrowhead(canvas.point(*space.place(points[-2])), canvas.point(*end), color, 15)
        if len(self.frame.shown) > 1:
            spot = int(trail.iterations.searchsorted(self._name_spots(space.box).get(runner.color, 0)))
            x, y = space.place(points[min(spot, len(points) - 1)])
            canvas.label(self.run_names(canvas)[runner.color], x, y, color, _outward(space, x), 11, bold=True)
        elif gone:
            canvas.label(tr("θ is out of view"), *end, color, (0, -1), 16, bold=True)
        elif runner.k and not self.frame.request.moving and canvas.rect.width() > 450 * self.look.unit:
            loss = float(self.frame.objective.loss(runner.theta))
            canvas.label(tr("J now = {loss}", loss=loss), *end, color, _outward(space, end[0]), 13, bold=True)

    def _name_spots(self, box: Box) -> dict[int, int]:
        """Where each run is farthest from the others. It does not depend on the angle, so no name hops in a turn."""
        if self.secret:
            return {runner.color: runner.k for runner in self.frame.shown}
        sampled = self._tracking.finished or not self.frame.finished
        key = (box, sampled, *((runner.run, runner.verdict is None) for runner in self.frame.shown))
        if key != self._named[0]:
            trails, spots = self._trails(box, whole=True), {}
            taken = [answer for answer in [self._answer(box)] if answer is not None]
            for trail in trails:
                points = _in_box(trail)
                others = np.vstack([points[:1], *taken, *(_in_box(each) for each in trails if each is not trail)])
                from_runs, from_labels = (_distances(points, each) for each in (others, np.array([points[0], *taken])))
                index = int(np.argmax(np.nan_to_num(from_runs + 0.3 * from_labels) * _holds(points)))
                spots[trail.runner.color] = int(trail.iterations[index])
                taken.append(points[index])
            self._named = (key, spots)
        return self._named[1]

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        space, section = self._space(canvas), self._section
        for trail in (self._scenery.trails() if self._hilly else self._trails(space.box))[::-1]:
            if (index := canvas.nearest_on_line(*space.project(_in_box(trail)), point)) is None:
                continue
            runner, k = trail.runner, int(trail.iterations[index])
            if k > runner.reached:  # of the run before
                continue
            if (
                theta := self.frame.theta_of(runner, runner.theta if k == runner.k else runner.run.theta(k))
            ) is not None:
                lines = [f"{section.objective.symbols[j]} = {number(section.shown(theta)[j], 5)}" for j in section.pair]
                return Hint("\n".join([tr("Iteration {k}", k=k), *lines, self.loss_text(theta)]), point)
        return None

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        return turning(player, self.key, self._angles, point)

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        return turning_back(player, self.key)


def _best_turn(rim: Floats, start: Floats, climbs: bool) -> float:
    """One that shows the bowl wide and the descent from the side. Leaps across a valley are seen from along it."""
    middle = rim.mean(axis=0)
    narrow = np.linalg.svd(rim[:, :2] - middle[:2], full_matrices=False)[2][1]

    def merit(turn: float) -> float:
        right, _, near = Angles(turn, _TILT).camera
        width = float(np.ptp(rim @ right))
        leaps = abs(narrow @ right[:2]) * (1 - np.ptp(rim[:, :2] @ narrow))
        aside, behind = abs((start - middle) @ right), (middle - start) @ near
        return (
            min(width, 0.8 if climbs else 1) * 2 + leaps * (2 if climbs else 1) + aside + behind / 2 - abs(turn) / 1000
        )

    return max(GOOD_TURNS, key=merit)


def _outlines(rings: Floats) -> Floats:
    """For each of the rings, in pixels, the convex outline of it and all before it: the farthest corner each way."""
    reaches = _OUTWARD @ rings.astype(np.float32).transpose(0, 2, 1)  # (rings, ways, corners)
    corners, levels = reaches.argmax(axis=2), np.arange(len(rings))[:, None]
    farthest = np.take_along_axis(reaches, corners[..., None], axis=2)[..., 0]
    winners = np.maximum.accumulate(np.where(farthest >= np.maximum.accumulate(farthest), levels, 0))
    return rings[winners, np.take_along_axis(corners, winners, axis=0)]


def _shows_inside(rings: Floats) -> np.ndarray:
    """For each corner of the rings, in pixels, whether the surface there turns its inside to the eye."""
    along, upward = np.roll(rings, -1, axis=1) - rings, np.gradient(rings, axis=0)
    return along[..., 0] * upward[..., 1] > along[..., 1] * upward[..., 0]


def _holds(points: Floats) -> np.ndarray:
    """A slice's path may stray a little past the walls."""
    return (points[..., 2] <= 1) & (np.abs(points[..., :2] - 0.5) <= 0.7).all(axis=-1)


def _in_box(trail: Trail) -> Floats:
    return _until_out(trail.points)


def _until_out(points: Floats) -> Floats:
    """Ever wider swings would paint the view over, so a path that is out of the box for good ends where it left."""
    inside = _holds(points)
    if not inside.any() or inside[-1]:
        return points
    last = int(np.flatnonzero(inside)[-1])
    _, leaving = between_floor_and_top(points[last : last + 1], points[last + 1 : last + 2])
    return np.vstack([points[: last + 1], leaving])


def _distances(points: Floats, others: Floats) -> Floats:
    """From each point to the nearest of the others."""
    return np.linalg.norm(points[:, None] - others, axis=-1).min(axis=1)


def _outward(space: Space, x: float) -> Side:
    """Away from the middle of the box."""
    return 1 if x > space.place(np.full(3, 0.5))[0] else -1, 0
