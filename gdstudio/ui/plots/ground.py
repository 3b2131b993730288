"""What the path of θ is drawn on: exact ellipses, the traced contours of any other loss, or the curve for one θ."""

from collections.abc import Hashable, Mapping
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.descent.plan import is_landscape
from gdstudio.state.background import Slow, at_one_go
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.state.tracks import Tracks, played, training_loss
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.contour_map import ContourMap, filled_mapping
from gdstudio.ui.plots.contours import Contours
from gdstudio.ui.plots.domain import draw_outside, name_outside
from gdstudio.ui.plots.geometry import stretches
from gdstudio.ui.plots.labels import Side
from gdstudio.ui.plots.local_quadratic import is_newton
from gdstudio.ui.plots.relief import profiles
from gdstudio.ui.plots.room import Room
from gdstudio.ui.plots.section import Section, loss_now_text, say_if_late
from gdstudio.ui.plots.traced import Ray, Traced, clear_ray
from gdstudio.ui.style.theme import faded
from gdstudio.ui.views.view import View

Place = tuple[float, float]
_MARK = 12  # the radius of the star or the start's ring, with its rim


class Ground:
    """It lasts from frame to frame, and is given each one's section."""

    section: Section
    banded = True  # it has colors of its own, and does not lie over the basins

    def follow(self, section: Section) -> None:
        self.section = section

    def place(self, theta: Floats) -> Place:
        """On the plot, of one of the solver's θ."""
        x, y = self.section.shown(theta)[self.section.pair].tolist()
        return x, y

    def ahead(self, theta: Floats) -> Place:
        """The same, of a θ whose loss has not been worked out."""
        return self.place(theta)

    def place_at(self, runner: Runner, k: int) -> Place:
        """Of an iteration that a run's trail has had."""
        return self.place(runner.run.objective.units.convert(runner.run.theta(k), self.section.objective.units))

    def trail(self, runner: Runner, whole: bool = False) -> tuple[Indices, Floats] | None:
        """A run's iterations and their places on the plot, if it has the same θ as the current run."""
        return self.section.trail(runner, whole)

    def backdrop_key(self, canvas: Canvas) -> Hashable:
        return self.section.objective, self.section.units

    def draw_backdrop(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def outline_key(self) -> Hashable:
        """Labels look for new spots when this changes."""
        return None

    def add_to(self, room: Room, canvas: Canvas) -> None:
        """Whatever labels are to keep clear of."""

    def find_spots(self, room: Room, canvas: Canvas) -> None:
        """For its own labels, in the room that the others have left."""

    def draw(self, canvas: Canvas) -> None:
        """Under the paths."""
        raise NotImplementedError

    def draw_over(self, canvas: Canvas) -> None:
        """After everything else."""

    def _marks(self, canvas: Canvas) -> list[QRectF]:
        """What the start and the star cover."""
        section, reach = self.section, QPointF(1, 1) * _MARK * canvas.look.unit
        middles = [canvas.point(*theta[section.pair]) for theta in (section.start, section.optimum)]
        return [QRectF(middle - reach, middle + reach) for middle in middles]

    def _now(self, canvas: Canvas) -> tuple[Place, float, str]:
        """The place, loss and color of the current run."""
        runner = self.section.frame.current
        return self.place(runner.theta), float(self.section.objective.loss(runner.theta)), canvas.look.run(runner.color)


class Ellipses(Ground):
    _bearings: Mapping[int, int] = {}  # where each contour has its value
    _note_side: Side = (1, -1)  # from its corner of the plot

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not self.section.sliced:
            Contours(self.section, canvas).fill(smooth=True)

    def find_spots(self, room: Room, canvas: Canvas) -> None:
        for mark in self._marks(canvas):
            room.add_box(mark)
        self._bearings = Contours(self.section, canvas).clear_bearings(room)

        def ink(side: Side) -> float:
            return room.ink_in(canvas.labels.box(self._note, canvas.point(*_corner(canvas, side)), side))

        self._note_side = min(((1, -1), (-1, -1), (1, 1), (-1, 1)), key=ink)

    @property
    def _note(self) -> str:
        return tr("+ means above this slice's lowest J") if self.section.sliced else tr("+ means above the lowest J")

    def draw(self, canvas: Canvas) -> None:
        frame, contours = self.section.frame, Contours(self.section, canvas)
        here, loss, color = self._now(canvas)
        if self.section.sliced:
            contours.fill(smooth=canvas.exporting or not frame.request.moving)
        if len(frame.shown) == 1:
            contours.through(np.array(here), faded(color, 0.8))
        contours.label(self._bearings, self._marks(canvas))
        if len(frame.shown) == 1 and not frame.request.moving:
            marks = [mark.center() for mark in self._marks(canvas)]
            contours.label_through(np.array(here), loss_now_text(frame.current, loss), color, marks)

    def draw_over(self, canvas: Canvas) -> None:
        if any(written.text.startswith("+") for written in canvas.labels.written):
            canvas.label(self._note, *_corner(canvas, self._note_side), canvas.look.muted, self._note_side)


class TracedContours(Ground):
    _room: tuple[Room, Ray] | None = None
    _spots: tuple[Hashable, list[list[QPointF]]] = (None, [])
    _objective: Objective | None = None
    _line: Floats  # the contour through θ

    def __init__(self, view: View) -> None:
        self._map: Slow[ContourMap] = view.slow()

    def _ask(self, canvas: Canvas) -> ContourMap | None:
        section, extent = self.section, canvas.extent
        plane, home = section.plane(section.theta), section.plane(section.optimum)
        # A newly typed landscape is drawn in the same frame, or the plot would blink with each key.
        typed = is_landscape(section.objective) and section.objective is not self._objective
        self._objective = section.objective
        return self._map.ask(
            (plane, home, extent),
            lambda: filled_mapping(plane, home, extent, self._map.result),
            cost=0 if typed else np.inf,
            subject=plane.subject,
            at_once=canvas.exporting,
        )

    @property
    def _lasting(self) -> bool:
        return self._map.finished and not (self.section.sliced and self.section.frame.request.moving)

    def backdrop_key(self, canvas: Canvas) -> Hashable:
        return self._ask(canvas), self._lasting

    def draw_backdrop(self, canvas: Canvas) -> None:
        if contours := self._ask(canvas):
            Traced(contours, canvas).fill(self._lasting, self.banded)

    def find_spots(self, room: Room, canvas: Canvas) -> None:
        for mark in self._marks(canvas):
            room.add_box(mark)
        x, y = self.section.optimum[self.section.pair]
        self._room = room, clear_ray(canvas, room, (x, y))

    def draw(self, canvas: Canvas) -> None:
        frame = self.section.frame
        say_if_late(canvas, self._map, self.section.objective)
        if not (contours := self._map.result):
            return
        traced, (here, loss, color) = Traced(contours, canvas), self._now(canvas)
        alone = len(frame.shown) == 1 and self.banded and not is_newton(frame)  # Newton has a contour of its own
        self._line = line = traced.line_through(here, loss) if alone else np.empty((0, 2))
        canvas.line(line[:, 0], line[:, 1], faded(color, 0.8), canvas.thin)
        if self._room and self._spots[0] != (key := (contours, self._room[0])):
            self._spots = key, traced.spots(*self._room)
        if self.banded and self.section.objective.convex:
            traced.label(self._spots[1])

    def draw_over(self, canvas: Canvas) -> None:
        if self._map.result and self.banded and not self.section.objective.convex:  # the marks' names come first
            Traced(self._map.result, canvas).label(self._spots[1])
        if self._map.result and not self.section.frame.request.moving:
            here, loss, color = self._now(canvas)
            text = loss_now_text(self.section.frame.current, loss)
            Traced(self._map.result, canvas).label_line(self._line, here, text, color)


class LossCurve(Ground):
    def __init__(self, view: View) -> None:
        self._view = view
        self._profile: Slow[tuple[Floats, Floats]] = view.slow()
        self._tracking: Slow[Tracks] = view.slow()
        self._slope: Slow[float] = view.slow()
        self._tracks: Tracks = {}

    def follow(self, section: Section) -> None:
        super().follow(section)
        self._tracks = self._view.tracks(self._tracking, [training_loss], 600)

    def place(self, theta: Floats) -> Place:
        return float(self.section.shown(theta)[0]), float(self.section.objective.loss(theta))

    def ahead(self, theta: Floats) -> Place:
        x, profile = float(self.section.shown(theta)[0]), self._profile.result
        if profile and profile[0][0] <= x <= profile[0][-1]:
            return x, float(np.interp(x, *profile))
        return self.place(theta)

    def place_at(self, runner: Runner, k: int) -> Place:
        trail = self.trail(runner, whole=True)
        assert trail
        x, y = trail[1][min(int(trail[0].searchsorted(k)), len(trail[0]) - 1)].tolist()
        return x, y

    def outline_key(self) -> Hashable:
        return self._profile.finished, self._tracking.finished or not self.section.frame.finished

    def trail(self, runner: Runner, whole: bool = False) -> tuple[Indices, Floats] | None:
        frame, track = self.section.frame, self._tracks.get((runner.color, training_loss))
        if not track or (now := frame.theta_of(runner, runner.theta)) is None:
            return None
        iterations, thetas, losses = track[2:] if whole else played(track, runner, self.place(now)[1])
        shown = runner.run.objective.units.convert(thetas, self.section.units)
        return iterations, np.column_stack([shown, losses])

    def _ask(self, canvas: Canvas) -> tuple[Floats, Floats] | None:
        plane, (left, right, _, _) = self.section.plane(self.section.theta), canvas.extent
        work = partial(profiles, plane, left, right)
        return self._profile.ask((plane, left, right), work, 513 * plane.cost, plane.subject, canvas.exporting)

    def backdrop_key(self, canvas: Canvas) -> Hashable:
        profile = self._ask(canvas)
        return profile and profile[1].tobytes()

    def draw_backdrop(self, canvas: Canvas) -> None:
        if profile := self._ask(canvas):
            if not self.section.objective.convex:
                _draw_gaps(canvas, *profile)
            canvas.line(*profile, canvas.look.data, 2.5)

    def add_to(self, room: Room, canvas: Canvas) -> None:
        if profile := self._ask(canvas):
            room.add_line(*canvas.pixels(*profile))

    def draw(self, canvas: Canvas) -> None:
        say_if_late(canvas, self._profile, self.section.objective)

    def draw_over(self, canvas: Canvas) -> None:
        """The tangent. It comes last, so that it can keep out of every label."""
        objective, theta = self.section.objective, self.section.frame.current.theta
        key, stretch = (objective, self.section.units, theta.tobytes()), float(self.section.shown(np.ones(1))[0])
        work = partial(at_one_go, partial(_slope, objective, theta, stretch))
        if (slope := self._slope.ask(key, work, objective.cost, key[:2], canvas.exporting)) is None:
            return
        (x, y), ends = self.place(theta), np.array([-0.2, 0.2]) * (canvas.extent.right - canvas.extent.left)
        self._label_slope(canvas, slope, (x, y))
        canvas.labels.avoid(canvas.point(x, y), 7)
        with np.errstate(all="ignore"):
            px, py = canvas.labels.around_labels(*canvas.pixels(x + ends, y + slope * ends))
            across, up = canvas.from_pixels(px, py)
        if len(across):
            canvas.line(across, up, canvas.look.muted, 1.6, dashed=True)

    def _label_slope(self, canvas: Canvas, slope: float, place: Place) -> None:
        level = abs(slope) * canvas.dx / canvas.dy < 2e-3  # as far as the eye can tell
        text, side = tr("slope ≈ 0") if level else tr("slope {g}", g=slope), (0, -1)
        if profile := self._profile.result:
            uphill = 1 if slope > 0 else -1
            sides = [side, (-uphill, -1), (uphill, 1), (-uphill, 0), (uphill, 0), (0, 1)]
            trails = filter(None, map(self.trail, self.section.frame.shown))
            lines = [canvas.pixels(*profile), *(canvas.pixels(*places.T) for _, places in trails)]
            side = canvas.labels.clearest(text, canvas.point(*place), sides, lines, 22)
        canvas.label(text, *place, canvas.look.muted, side, 22)


def _corner(canvas: Canvas, inward: Side) -> Place:
    """The one from which that way leads into the plot."""
    left, right, bottom, top = canvas.extent
    return left if inward[0] > 0 else right, top if inward[1] > 0 else bottom


def _draw_gaps(canvas: Canvas, x: Floats, losses: Floats) -> None:
    """The stretches on which a formula has no value."""
    firsts, afters = stretches(~np.isfinite(losses)).T
    gaps, (bottom, top) = np.column_stack([x[firsts], x[afters - 1]]), canvas.extent[2:]
    draw_outside(canvas, [np.array([[a, bottom], [b, bottom], [b, top], [a, top]]) for a, b in gaps])
    if len(gaps) and (afters - firsts).max() > len(x) / 20:
        widest = (afters - firsts).argmax()
        name_outside(canvas, (gaps[widest].mean(), (bottom + top) / 2), losses[(firsts + afters)[widest] // 2])


def _slope(objective: Objective, theta: Floats, stretch: float) -> float:
    """On a corner, the gentlest of the slopes that touch it."""
    smooth, corner = float(objective.gradient(theta)[0]), float(objective.corners[0])
    return (smooth + (corner * float(np.sign(theta[0])) if theta[0] else -min(max(smooth, -corner), corner))) / stretch
