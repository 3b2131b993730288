"""The path of θ: on the contours of the loss or, with one parameter, on its parabola. The start can be dragged."""

import math
from collections.abc import Collection, Hashable, Mapping

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import norm
from gdstudio.descent.message import noop, number, rounded
from gdstudio.state.frame import Head
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis, padded
from gdstudio.ui.plots.canvas import Canvas, Extent, Strand, run_shape
from gdstudio.ui.plots.contours import Contours
from gdstudio.ui.plots.labels import Spot
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.overshoot import draw_leaps, draw_zigzag, inset_box, swings
from gdstudio.ui.plots.plot import Hint
from gdstudio.ui.plots.section import Section, SectionPlot
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.saved import flag
from gdstudio.ui.theme import blend, faded
from gdstudio.ui.view import Commands, Option, switch

_CLEAR_OF_MARKS = 13
_READABLE = 40  # the longest ellipse, in widths, that is drawn with both axes to one scale
_FAN = 48


class PathPlot(SectionPlot):
    key, title = "path", noop("θ path")
    fan, true_shape = flag("fan"), flag("true-shape")
    _section: Section
    _framing: tuple[Hashable, Extent, float | None] = (None, Extent(0, 1, 0, 1), None)
    _bearings: Mapping[int, int] = {}  # where each contour has its value
    _tangled: Collection[int] = ()  # the colors of the runs whose whole paths are a thicket

    @property
    def _parabola(self) -> bool:
        return self.frame.problem.size == 1

    @property
    def _fanned(self) -> bool:
        return self.fan and self.frame.current.run.plan.sampled and not self._parabola

    def plot_options(self) -> list[Option]:
        options = list(self._section.options)
        if self._framing[2] not in (None, 1):
            tip = tr("Draw both axes to one scale, so that each step crosses its contour squarely")
            options.append(switch("true-shape", tr("True shape"), self.true_shape, tip))
        if self.frame.current.run.plan.sampled and not self._parabola:
            options.append(switch("fan", tr("Each row"), self.fan, tr("Show the step that each single row asks for")))
        return options

    def compose(self) -> Chart:
        frame, look = self.frame, self.look
        if not frame.heads:
            return BLANK
        self._section = section = Section(self)
        key = (section.units, *section.pair, *((head.run, head.verdict is None) for head in frame.shown))
        if key != self._framing[0]:
            extent, aspect = self._parabola_extent() if self._parabola else self._contour_extent()
            self._framing = (key, extent, aspect)
        _, extent, aspect = self._framing
        legend = []
        if aspect not in (None, 1):
            legend.append(Entry(self._shape_remark()))
            aspect = 1 if self.true_shape else aspect
        if section.sliced:
            legend.append(Entry(tr("Contours of J, with the other θ held where they are now.")))
        elif not (legend or self._parabola):
            rings = section.ellipse(np.ones(2), section.optimum[section.pair]).steepness.all()
            legend.append(Entry(tr("Each ring is one value of the loss J.") if rings else self._shape_remark()))
        if self._fanned:
            legend.append(Entry(tr("the step that one row asks for"), look.muted, "line"))
        y = tr("loss J") if self._parabola else section.axis_name(1)
        up = Axis(y, brief="J" if self._parabola else frame.problem.symbols[section.pair[1]])
        return Chart(extent, Axis(section.axis_name(0)), up, aspect, legend, self._parabola)

    def _shape_remark(self) -> str:
        section = self._section
        steep, flat = section.ellipse(np.ones(2), section.optimum[section.pair]).steepness.tolist()
        if not flat:
            return tr("A trough, with no one lowest point.")
        if self.true_shape:
            return tr("To scale: a valley {ratio:2} times longer than wide.", ratio=rounded(steep / flat, 2))
        return tr("Not to scale: a valley {ratio:2} times longer than wide.", ratio=rounded(steep / flat, 2))

    def _reach(self, weights: Floats) -> float:
        """The weighted distance from the start to the answer or, if they are one, a length of the data's own size."""
        section = self._section
        start, optimum = section.start[section.pair], section.optimum[section.pair]
        distance, size = float(norm((start - optimum) * weights)), float(norm(optimum * weights))
        natural = section.problem.spread * float(weights.max()) / (float(section.steepness.max()) or 1)
        return distance if distance > 1e-9 * (size + natural) else max(natural, 1e-6 * size)

    def _parabola_extent(self) -> tuple[Extent, None]:
        section = self._section
        reach = self._reach(np.ones(1)) * (2.2 if any(head.diverges for head in self.frame.shown) else 1.2)
        left, right = padded([section.optimum[0] - reach, section.optimum[0] + reach], 0.001)
        return Extent(left, right, *padded([section.problem.best_loss, section.loss((left,))], 0.1)), None

    def _contour_extent(self) -> tuple[Extent, float]:
        """It holds the start, the answer and the paths, but chases none far."""
        section = self._section
        start, optimum = section.start[section.pair], section.optimum[section.pair]
        steep, flat = section.ellipse(np.ones(2), optimum).steepness
        lopsided = section.steepness.min() > 0 and section.steepness.max() > 3 * section.steepness.min()
        weights = section.steepness / section.steepness[0] if steep > _READABLE * flat and lopsided else np.ones(2)
        with np.errstate(all="ignore"):
            reach = self._reach(weights) / weights
            places = [start, optimum - 0.3 * reach, optimum + 0.3 * reach]
            for head in self.frame.shown:
                if head.diverges:
                    places += [optimum - 1.8 * reach, optimum + 1.8 * reach]
                elif trail := section.trail(head, whole=True):
                    places += list(
                        np.clip([trail[1].min(axis=0), trail[1].max(axis=0)], optimum - 2 * reach, optimum + 2 * reach)
                    )
        x, y = np.array(places).T
        return Extent(*padded(x, 0.1), *padded(y, 0.1)), float(1 / weights[1])

    def _places(self, positions: Floats) -> tuple[Floats, Floats]:
        """Plot coordinates of rows of the shown θ."""
        if not self._parabola:
            return positions[..., 0], positions[..., 1]
        problem = self.frame.problem
        return positions[..., 0], problem.loss(self._section.units.convert(positions, problem.units))

    def _place(self, theta: Floats) -> tuple[float, float]:
        x, y = self._places(theta[self._section.pair])
        return float(x), float(y)

    def backdrop_key(self) -> Hashable:
        return self.frame.problem, self._section.units

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._parabola:
            canvas.line(*self._places(np.linspace(*canvas.extent[:2], 200)[:, None]), self.look.data, 2.5)
        elif not self._section.sliced:
            Contours(self._section, canvas).fill(smooth=True)

    def draw(self, canvas: Canvas) -> None:
        frame, look, section = self.frame, self.look, self._section
        color, here, spots = look.run(frame.current.color), self._place(section.theta), self.spots(canvas, self._find)
        if self._parabola:
            slope = self._draw_tangent(canvas)
        else:
            self._draw_contours(canvas, here)
        if self._fanned and frame.step:
            self._draw_fan(canvas, frame.step.rate)
        trails = [(head, *self._places(trail[1])) for head in frame.shown if (trail := section.trail(head))]
        self._draw_trails(canvas, trails)
        start, optimum = self._place(section.start), self._place(section.optimum)
        canvas.marker(*start, color if len(trails) == 1 else look.text, radius=8, hollow=True)
        canvas.marker(*optimum, look.best, "star", 10)
        stepping = frame.step and not frame.current.ended and (frame.k or not self.secret) and len(trails) == 1
        stepping = stepping and not (frame.k and self._leaps(frame.current))
        ahead = self._place(section.shown(frame.step.theta)) if frame.step and stepping else None
        if ahead:
            canvas.arrow(*here, *ahead, look.text)
        canvas.markers([(x[-1], y[-1], look.run(head.color), run_shape(head.color)) for head, x, y in trails])

        if "inset" in spots and (k := frame.current.k) >= bool(self.secret):
            draw_zigzag(canvas, inset_box(canvas, spots["inset"].along), self._swings(), k, color)
        fresh = self.player and not frame.k and not look.projecting and not frame.order.dragging
        for name, text, place, ink in (
            ("start", tr("start: drag me") if fresh else tr("start"), start, look.text),
            ("answer", tr("exact answer"), optimum, look.best),
        ):
            canvas.label(text, *place, ink, spots[name].side, _CLEAR_OF_MARKS)
        names = self.run_names(canvas)
        for head, x, y in trails[::-1]:
            self._label_trail(canvas, head, x, y, spots.get(head.color), names[head.color])
        if ahead and not frame.order.moving:
            self._label_step(canvas, here, ahead)
        if self._parabola:
            level = abs(slope) * canvas.dx / canvas.dy < 2e-3  # as far as the eye can tell
            canvas.label(tr("slope ≈ 0") if level else tr("slope {g}", g=slope), *here, look.muted, (0, -1), 22)

    def _find(self, canvas: Canvas) -> dict[Hashable, Spot]:
        """A spot for each label, clear of every run's whole path."""
        section, room = self._section, canvas.room()
        spots: dict[Hashable, Spot] = {}
        wholes = {
            head.color: (head, trail[0], canvas.pixels(*self._places(trail[1])))
            for head in self.frame.shown
            if (trail := section.trail(head, whole=True))
        }
        for _, _, pixels in wholes.values():
            room.add_line(*pixels)
        self._tangled = [color for color, (_, _, pixels) in wholes.items() if _is_tangled(*pixels, self.look.unit)]
        if self._parabola:
            room.add_line(*canvas.pixels(*self._places(np.linspace(*canvas.extent[:2], 100)[:, None])))
        elif self._leaps(self.frame.current) and len(wholes) == 1 and len(self._swings()) > 2:
            corner = min(range(4), key=lambda corner: room.ink_in(inset_box(canvas, corner)))
            spots["inset"] = Spot(corner, (0, 0))
            room.add_box(inset_box(canvas, corner))
        for theta in (section.start, section.optimum):
            room.add_box(canvas.labels.around("★", canvas.point(*self._place(theta))))
        for name, text, theta in (
            ("start", tr("start: drag me"), section.start),
            ("answer", tr("exact answer"), section.optimum),
        ):
            spots[name] = room.spot(text, *canvas.pixels(*np.array([self._place(theta)]).T), _CLEAR_OF_MARKS)
        for color, (_, iterations, pixels) in wholes.items() if len(self.frame.shown) > 1 else ():
            index, side = room.spot(self.run_names(canvas)[color], *pixels, bold=True, liking=0.4)
            spots[color] = Spot(int(iterations[index]), side)
        if not self._parabola:
            self._bearings = Contours(section, canvas).clear_bearings(room)
        return spots

    def _draw_contours(self, canvas: Canvas, here: tuple[float, float]) -> None:
        frame, contours = self.frame, Contours(self._section, canvas)
        if self._section.sliced:
            contours.fill(smooth=canvas.exporting or not frame.order.moving)
        if len(frame.shown) == 1:
            contours.through(np.array(here), faded(self.look.run(frame.current.color), 0.8))
        contours.label(self._bearings)
        if len(frame.shown) == 1 and not frame.order.moving:
            loss = float(frame.problem.loss(frame.current.theta))
            marks = [canvas.point(*self._place(theta)) for theta in (self._section.start, self._section.optimum)]
            color = self.look.run(frame.current.color)
            contours.label_through(np.array(here), tr("J now = {loss}", loss=loss), color, marks)

    def _leaps(self, head: Head) -> bool:
        return head.diverges and head.run.plan.deterministic and not self._parabola

    def _swings(self) -> Floats:
        section, head = self._section, self.frame.current
        thetas = section.shown(head.run.history(min(head.reached, 40)).thetas)
        return swings((thetas - section.optimum)[:, section.pair])

    def _draw_trails(self, canvas: Canvas, trails: list[tuple[Head, Floats, Floats]]) -> None:
        look, strands = self.look, []
        for head, x, y in trails:
            color = look.run(head.color)
            if self.frame.previewing and (whole := self._section.trail(head, whole=True)):
                ahead = _until_gone(canvas, head, *self._places(whole[1]))
                canvas.line(*ahead, blend(color, look.card, 0.4), canvas.thin if head.run.plan.noisy else 1.6)
            if self._leaps(head):
                draw_leaps(canvas, *_until_gone(canvas, head, x, y), color)
            else:
                width = canvas.thin if head.color in self._tangled else 1.5 if head.run.plan.noisy else 2.2
                strands.append((head, Strand(*_until_gone(canvas, head, x, y), color, width)))
        canvas.strands([strand for _, strand in strands])
        for head, (x, y, ink, _, _) in strands if len(trails) <= 3 else ():
            if head.color not in self._tangled:
                px, py = canvas.pixels(x[:200], y[:200])
                apart = np.flatnonzero(np.hypot(np.diff(px), np.diff(py)) > 6 * look.unit) + 1
                canvas.dots(x[apart], y[apart], ink, 2 if head.run.plan.noisy else 2.8)

    def _label_trail(self, canvas: Canvas, head: Head, x: Floats, y: Floats, spot: Spot | None, name: str) -> None:
        """A run's name rides with it as far as its own spot, and stays there."""
        section, color, now = self._section, self.look.run(head.color), (float(x[-1]), float(y[-1]))
        if not canvas.holds(*now):
            inside = np.flatnonzero(np.append(True, [canvas.holds(*at) for at in zip(x[1:40], y[1:40], strict=True)]))
            leaving = min(int(inside[-1]) + 1, len(x) - 1) if head.diverges else -1
            if edge := canvas.exit(*self._place(section.optimum), x[leaving], y[leaving]):
                canvas.arrow(*edge, x[leaving], y[leaving], color, 3.5)
                if not spot:
                    canvas.label(tr("θ has left the view"), *edge, color, (1, 0), 14, bold=True)
        if spot:
            theta = self.frame.theta_of(head, head.run.theta(spot.along)) if head.k > spot.along else None
            at = now if theta is None else self._place(section.shown(theta))
            canvas.label(name, *at, color, spot.side, bold=True)

    def _label_step(self, canvas: Canvas, here: tuple[float, float], ahead: tuple[float, float]) -> None:
        shaft = canvas.point(*ahead) - canvas.point(*here)
        if shaft.manhattanLength() > 12 * self.look.unit:
            side = (1 if shaft.x() >= 0 else -1, 1 if shaft.y() > 0 else -1)
            canvas.label(tr("next step"), *ahead, self.look.text, side, 4)

    def _draw_tangent(self, canvas: Canvas) -> float:
        """Returns its slope."""
        section, (x, y) = self._section, self._place(self._section.theta)
        with np.errstate(all="ignore"):
            slope = float(2 * section.steepness[0] * (section.steepness[0] * (x - section.optimum[0])))
            ends = np.array([-0.2, 0.2]) * (canvas.extent.right - canvas.extent.left)
            canvas.line(x + ends, y + slope * ends, self.look.muted, 1.6, dashed=True)
        return slope

    def _draw_fan(self, canvas: Canvas, rate: float) -> None:
        """Where a plain step on each of some rows would land."""
        problem, theta, section = self.frame.problem, self.frame.current.theta, self._section
        rows = problem.solver_rows(problem.row_numbers[:: -(-problem.count // _FAN)])
        with np.errstate(all="ignore"):
            errors = rows[:, :-1] @ theta - rows[:, -1]
            gradients = problem.weight * (errors[:, None] * rows[:, :-1] + problem.ridge * theta)
            x, y = self._places(section.shown(theta - rate * gradients)[:, section.pair])
            x0, y0 = self._place(section.theta)
            length = float(np.hypot((x - x0) / canvas.dx, (y - y0) / canvas.dy).max()) / self.look.unit
            times = 10 ** math.floor(math.log10(150 / length)) if 1e-6 < length < 15 else 1
            x, y = x0 + (x - x0) * times, y0 + (y - y0) * times
        if times > 1:
            corner = canvas.extent.right, canvas.extent.top
            canvas.label(tr("rows' steps drawn {n} times longer", n=times), *corner, self.look.muted, (-1, 1))
        canvas.segments(np.full(len(x), x0), np.full(len(x), y0), x, y, faded(self.look.text, 0.35))
        canvas.dots(x, y, faded(self.look.text, 0.55), 1.8)

    def _iteration_at(self, canvas: Canvas, point: QPointF) -> tuple[int, Floats] | None:
        if not (trail := self._section.trail(self.frame.current)):
            return None
        index = canvas.nearest_on_line(*self._places(trail[1]), point)
        return None if index is None else (int(trail[0][index]), trail[1][index])

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        section, symbols = self._section, self.frame.problem.symbols
        found = self._iteration_at(canvas, point)
        place = tuple(found[1]) if found else canvas.data(point)
        lines = [f"{symbols[j]} = {number(value, 5)}" for j, value in zip(section.pair, place, strict=False)]
        if not found:
            return Hint("\n".join([*lines, f"J = {number(section.loss(place))}"]), point)
        loss = float(self.frame.problem.loss(self.frame.current.run.theta(found[0])))
        return Hint("\n".join([tr("Iteration {k}", k=found[0]), *lines, f"J = {number(loss)}"]), point)

    def _start_at(self, player: Player, place: tuple[float, float]) -> None:
        if player.document.problem_is(self.frame.order):
            player.document.set(start=self._section.solver(self._section.start, place))

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        if canvas.nearest(*self._place(self._section.start), point, 12) is not None:
            return Drag(lambda canvas, point: self._start_at(player, canvas.data(point)))
        if found := self._iteration_at(canvas, point):
            return Drag(lambda canvas, point: player.seek(found[0]), edits=False, at_once=True)
        return None

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        return [(tr("Start Here"), lambda: self._start_at(player, canvas.data(point)))]


def _is_tangled(px: Floats, py: Floats, unit: float) -> bool:
    return bool(np.nansum(np.minimum(np.hypot(np.diff(px), np.diff(py)) / unit, 500)) > 5_000)


def _until_gone(canvas: Canvas, head: Head, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Ever wider swings would paint the view over, so a diverging path ends soon after it has left."""
    if not head.diverges:
        return x, y
    offsets = np.hypot(*(np.array(canvas.pixels(x, y)).T - canvas.rect.center().toTuple()).T)
    far = np.flatnonzero(offsets > 0.6 * max(canvas.rect.width(), canvas.rect.height()))
    drawn = slice(far[0] + 1 if len(far) else None)
    return x[drawn], y[drawn]
