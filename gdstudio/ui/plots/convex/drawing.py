"""What the 3-D view draws for a convex loss: the bowl in its box, and the runs in it."""

from collections.abc import Hashable

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.state.background import Slow
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.state.loop import record_at
from gdstudio.state.tracks import Tracks, played, training_loss
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.canvas import Strand, run_shape
from gdstudio.ui.plots.convex.framing import TILT, Framing, framing_of
from gdstudio.ui.plots.convex.glass import draw_glass_bowl
from gdstudio.ui.plots.convex.shaded import ShadedSurface
from gdstudio.ui.plots.labels import Side
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.loop import LoopName, draw_loop, loop_color, write_names
from gdstudio.ui.plots.section import Section, SectionPlot, loss_now_text
from gdstudio.ui.plots.space import ON_FLOOR, Angles, Box, Space, Trail, between_floor_and_top, turning_hint
from gdstudio.ui.style.theme import faded
from gdstudio.ui.views.secret import horizon_at

_GHOST = 0.3  # the opacity of what is behind a hill


class ConvexDrawing:
    """It lasts from frame to frame. Only `compose` may be called until that has given a chart that is not blank."""

    _section: Section
    _framing: Framing

    def __init__(self, view: SectionPlot) -> None:
        self._view = view
        self._shaded = ShadedSurface(view)
        self._tracking: Slow[Tracks] = view.slow()
        self._tracks: Tracks = {}
        self._framed: tuple[Hashable, Framing | None] = (None, None)
        self._named: tuple[Hashable, dict[int, int]] = (None, {})  # by color, the iteration at which a name stays

    @property
    def _exact(self) -> bool:
        return self._section.objective.quadratic

    @property
    def _most_points(self) -> int:
        return 600 if len(self._view.frame.runners) < 3 else 200

    @property
    def box(self) -> Box:
        return self._framing.box

    @property
    def angles(self) -> Angles:
        return Angles(self._framing.turn, TILT)

    def compose(self, section: Section) -> Chart:
        view, frame = self._view, section.frame
        self._section = section
        if not self._exact:
            self._tracks = view.tracks(self._tracking, [training_loss], self._most_points)
        known = [(runner.run, runner.diverges, self._exact or runner.verdict is None) for runner in frame.shown]
        key = (section.units, *section.pair, *known, view.secret and not self._exact and horizon_at(frame.k))
        if key != self._framed[0] and not (frame.request.dragging and self._framed[1]):
            self._framed = key, framing_of(section)
        if not (framing := self._framed[1]):
            return Chart(blank=tr("These two θ make a trough with no lowest point: see the θ path."))
        self._framing = framing
        notes = [Entry(tr("A slice: other θ as they are now"))] if section.sliced else []
        return Chart(legend=[*notes, *turning_hint(view)], grid=False)

    def _points(self, thetas: Floats) -> Floats:
        """Of the solver's θ, each at the height of its own loss."""
        places = self._section.shown(thetas)[..., self._section.pair]
        return self.box.shares(places[..., 0], places[..., 1], self._view.frame.objective.loss(thetas))

    def trails(self, whole: bool = False) -> list[Trail]:
        trails: list[Trail] = []
        for runner in self._view.frame.shown:
            if not self._exact:
                if trail := self._tracked(runner, whole):
                    trails.append(trail)
                continue
            iterations, thetas = runner.trail(whole, self._most_points)
            if (common := self._view.frame.theta_of(runner, thetas)) is not None:
                trails.append(Trail(runner, iterations, self._points(common)))
        return trails

    def _tracked(self, runner: Runner, whole: bool) -> Trail | None:
        section, track = self._section, self._tracks.get((runner.color, training_loss))
        if not track or (now := self._view.frame.theta_of(runner, runner.theta)) is None:
            return None
        iterations, thetas, losses = track[2:] if whole else played(track, runner, float(section.objective.loss(now)))
        x, y = runner.run.objective.units.convert(thetas, section.units)[:, section.pair].T
        return Trail(runner, iterations, self.box.shares(x, y, losses))

    def _prepare(self, space: Space) -> Hashable:
        plane = self._section.plane(self._section.theta)
        changing = self._section.sliced and self._view.frame.request.moving
        return self._shaded.prepare(space, plane, self._framing.lowest, self._view.devicePixelRatioF(), changing)

    def backdrop_key(self, space: Space) -> Hashable:
        if self._exact:
            return self._framing, self._section.objective, self._section.units
        return self._framing, self._prepare(space)

    def draw_backdrop(self, space: Space) -> None:
        space.draw_box()
        if not self._exact:
            self._prepare(space)
            self._shaded.draw(space)
        elif not self._section.sliced:
            draw_glass_bowl(space, self._section, self._section.optimum, self._framing.rim)

    @property
    def _hides(self) -> bool:
        """Glass hides nothing, and nor does a slice, since the path so far was never on it."""
        return not (self._exact or self._section.sliced)

    def _hidden(self, points: Floats) -> np.ndarray:
        return self._shaded.hides(points) if self._hides else np.zeros(len(points), bool)

    def draw(self, space: Space) -> None:
        canvas, look, frame = space.canvas, self._view.look, self._view.frame
        if not self._exact:
            self._shaded.say_if_late(space, self._section.plane(self._section.theta))
        elif self._section.sliced:
            draw_glass_bowl(space, self._section, self._section.theta, self._framing.rim)
        if self._view.previewing:
            for trail in self.trails(whole=True):
                canvas.line(
                    *space.project(until_out(trail.points)), faded(look.run(trail.runner.color), 0.5), canvas.thin
                )
        trails, plan = self.trails(), frame.current.run.plan
        self._draw_trails(space, trails)
        loop_names = self._draw_loop(space)
        start, answer = space.place(self._points(plan.start)), self._answer()
        canvas.marker(*start, look.run(frame.current.color) if len(trails) == 1 else look.text, radius=8, hollow=True)
        if answer is not None:
            canvas.marker(*space.place(answer), look.best, "star", 10)
        self._label_ends(space, start, None if answer is None else space.place(answer))
        marks = []
        for runner, _, points in trails:
            if _in_box(points[-1]):
                color = faded(look.run(runner.color), _GHOST if self._hidden(points[-1:])[0] else 1)
                marks.append((*space.place(points[-1]), color, run_shape(runner.color)))
        canvas.markers(marks)
        for x, y, _, _ in marks:
            canvas.labels.avoid(canvas.point(x, y), 6)
        for trail in trails[::-1]:
            self._label_trail(space, trail)
        write_names(canvas, loop_names)

    def _draw_loop(self, space: Space) -> list[LoopName]:
        if not (loop := self._view.loop) or loop.thetas is None or loop.losses is None:
            return []
        x, y = self._section.shown(loop.thetas)[:, self._section.pair].T
        points, color = space.box.shares(x, y, loop.losses), loop_color(self._view.frame, self._view.look)
        known = np.isfinite(points.sum(axis=1))
        now = int(known[: record_at(loop.iterations, self._view.frame.k)].sum())
        points = until_out(points[known])
        if not _in_box(points).any():
            return []
        points = np.vstack([points, np.full(3, np.nan)])  # where the playhead is once the path has left
        return draw_loop(space.canvas, *space.project(points), min(now, len(points) - 1), color)

    def _answer(self) -> Floats | None:
        section = self._section
        x, y = section.optimum[section.pair]
        return self.box.shares(x, y, section.best_loss) if section.has_minimum else None

    def _label_ends(self, space: Space, start: tuple[float, float], answer: tuple[float, float] | None) -> None:
        """Before the runs' labels, so that nothing that moves can push these aside."""
        canvas, away = space.canvas, _outward(space, start[0])[0]
        labels, text = canvas.labels, self._view.star_name
        if answer:
            at, away = canvas.point(*answer), 1 if start[0] > answer[0] else -1
            sides: list[Side] = [(0, 1), (1, 0), (-1, 0)]
            clear = [side for side in sides if not any(map(labels.box(text, at, side, 13).intersects, labels.taken))]
            labels.avoid(at, 8)
        labels.avoid(canvas.point(*start), 8)
        if answer:
            canvas.label(text, *answer, self._view.look.best, (clear or sides)[0], 13)
        canvas.label(tr("start"), *start, self._view.look.text, (away, -1), 15)

    def _draw_trails(self, space: Space, trails: list[Trail]) -> None:
        canvas, strands, steps = space.canvas, [], []
        for trail in trails:
            color, points, now = self._view.look.run(trail.runner.color), until_out(trail.points), trail.points[-1]
            tangled = np.nansum(np.minimum(np.linalg.norm(np.diff(points, axis=0), axis=1), 1)) > 14
            if len(trails) <= 3 and not trail.runner.diverges:
                canvas.line(*space.project(points * ON_FLOOR), faded(color, 0.4), canvas.thin)
            if _in_box(now):
                canvas.line(*space.project(np.array([now, now * ON_FLOOR])), faded(color, 0.7), 1, dashed=True)
                canvas.dots(*space.project(now[None] * ON_FLOOR), faded(color, 0.6), 2.5)
            width = 1.5 if trail.runner.run.plan.noisy else 2.4
            if tangled:
                width = canvas.thin
            seen = points
            if self._hides:
                seen, behind = self._shaded.parted(points)
                canvas.line(*space.project(behind), faded(color, _GHOST), min(width, 1.5))
            strands.append(Strand(*space.project(seen), color, width))
            steps.append(points[:200] if width > 2 and len(trails) <= 3 else points[:0])
        canvas.strands(strands)
        for points, strand in zip(steps, strands, strict=True):
            apart = points[1:][np.hypot(*np.diff(space.pixels(points), axis=0).T) > 6 * self._view.look.unit]
            if len(apart):
                canvas.dots(*space.project(apart[~self._hidden(apart)]), strand.color, 3)

    def _label_trail(self, space: Space, trail: Trail) -> None:
        """In a race, a run's name rides with it as far as its own spot, and stays there."""
        canvas, runner, points = space.canvas, trail.runner, until_out(trail.points)
        color, end = self._view.look.run(runner.color), space.place(points[-1])
        gone = not _in_box(trail.points[-1])
        if gone and len(points) > 1:
            canvas.arrowhead(canvas.point(*space.place(points[-2])), canvas.point(*end), color, 15)
        if len(self._view.frame.shown) > 1:
            spot = int(trail.iterations.searchsorted(self._name_spots().get(runner.color, 0)))
            x, y = space.place(points[min(spot, len(points) - 1)])
            canvas.label(self._view.run_names(canvas)[runner.color], x, y, color, _outward(space, x), 11, bold=True)
        elif gone:
            canvas.label(tr("θ is out of view"), *end, color, (0, -1), 16, bold=True)
        elif runner.k and not self._view.frame.request.moving and canvas.rect.width() > 450 * self._view.look.unit:
            loss = float(self._view.frame.objective.loss(runner.theta))
            canvas.label(loss_now_text(runner, loss), *end, color, _outward(space, end[0]), 13, bold=True)

    def _name_spots(self) -> dict[int, int]:
        """Where each run is farthest from the others. It does not depend on the angle, so no name hops in a turn."""
        if self._view.secret:
            return {runner.color: runner.k for runner in self._view.frame.shown}
        sampled = self._tracking.finished or not self._view.frame.finished
        key = (self.box, sampled, *((runner.run, runner.verdict is None) for runner in self._view.frame.shown))
        if key != self._named[0]:
            trails, spots = self.trails(whole=True), {}
            answer = self._answer()
            taken = [] if answer is None else [answer]
            for trail in trails:
                points = until_out(trail.points)
                others = np.vstack(
                    [points[:1], *taken, *(until_out(each.points) for each in trails if each is not trail)]
                )
                from_runs, from_labels = (_distances(points, each) for each in (others, np.array([points[0], *taken])))
                index = int(np.argmax(np.nan_to_num(from_runs + 0.3 * from_labels) * _in_box(points)))
                spots[trail.runner.color] = int(trail.iterations[index])
                taken.append(points[index])
            self._named = (key, spots)
        return self._named[1]


def _in_box(points: Floats) -> np.ndarray:
    """A slice's path may stray a little past the walls."""
    return (points[..., 2] <= 1) & (np.abs(points[..., :2] - 0.5) <= 0.7).all(axis=-1)


def until_out(points: Floats) -> Floats:
    """Ever wider swings would paint the view over, so a path that is out of the box for good ends where it left."""
    inside = _in_box(points)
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
