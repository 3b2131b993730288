"""The path of θ: on the contours of the loss or, with one parameter, on its curve. The start can be dragged."""

from collections.abc import Collection, Hashable
from typing import Any

import numpy as np
from PySide6.QtCore import QDeadlineTimer, QPointF
from PySide6.QtWidgets import QApplication

from gdstudio.descent.dataset import Floats
from gdstudio.message import noop, number, rounded
from gdstudio.state.frame import Runner
from gdstudio.state.language import tr
from gdstudio.state.loop import record_at
from gdstudio.state.player import Player
from gdstudio.state.work import Work
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.plots.canvas import Canvas, Extent, Strand, run_shape
from gdstudio.ui.plots.fan import draw_fan
from gdstudio.ui.plots.framing import curve_extent, plane_extent
from gdstudio.ui.plots.ground import Ellipses, Ground, LossCurve, TracedContours
from gdstudio.ui.plots.landscape import LandscapeLayers
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.local_quadratic import LocalQuadratic, is_newton, shows_quadratic
from gdstudio.ui.plots.loop import LoopName, draw_loop, loop_color, loop_legend, write_names
from gdstudio.ui.plots.overshoot import draw_leaps, draw_zigzag, inset_box, swings
from gdstudio.ui.plots.path_trails import (
    draw_exit,
    draw_step_dots,
    is_tangled,
    label_growth,
    label_step,
    last_seen,
    until_gone,
)
from gdstudio.ui.plots.plot import Hint
from gdstudio.ui.plots.room import AT_HEAD, Spot
from gdstudio.ui.plots.section import Section, SectionPlot
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.style.theme import Look, blend
from gdstudio.ui.views.saved import flag
from gdstudio.ui.views.view import Commands, Option, switch

_CLEAR_OF_MARKS = 13


class PathPlot(SectionPlot):
    key, title = "path", noop("θ path")
    fan, true_shape = flag("fan"), flag("true-shape")
    field, basins = flag("field"), flag("basins")
    _section: Section
    _ground: Ground
    _framing: tuple[Hashable, Extent, float | None] = (None, Extent(0, 1, 0, 1), None)
    _tangled: Collection[int] = ()  # the colors of the runs whose whole paths are too long and crowded for a wide line

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self._curve, self._ellipses, self._traced = LossCurve(self), Ellipses(), TracedContours(self)
        self._layers, self._quadratic = LandscapeLayers(self), LocalQuadratic(self)
        self._clicked: Work | None = None  # what the last click made of the document
        self._just_clicked = QDeadlineTimer()
        self._surface.scene().sigMouseClicked.connect(self._click)
        self.double_clicked.connect(self._take_back_click)

    @property
    def _single(self) -> bool:
        """There is only one θ, so the loss goes up the page."""
        return self.frame.objective.size == 1

    @property
    def _fanned(self) -> bool:
        return self.fan and self.frame.current.run.plan.sampled and not self._single

    @property
    def _stretched(self) -> bool:
        """The axes differ in scale, unless the true shape is asked for."""
        return self._framing[2] not in (None, 1)

    def plot_options(self) -> list[Option]:
        options = [*self._section.options, *self._layers.options()]
        if self._stretched:
            tip = tr("Draw both axes to one scale, so that each step crosses its contour squarely")
            options.append(switch("true-shape", tr("True shape"), self.true_shape, tip))
        if self.frame.current.run.plan.sampled and not self._single:
            options.append(switch("fan", tr("Each row"), self.fan, tr("Show the step that each single row asks for")))
        return options

    def compose(self) -> Chart:
        frame = self.frame
        if not frame.runners:
            return BLANK
        self._section = section = Section(self)
        contours = self._ellipses if frame.objective.quadratic else self._traced
        self._ground = self._curve if self._single else contours
        self._ground.follow(section)
        key = (section.units, *section.pair, *((runner.run, runner.verdict is None) for runner in frame.shown))
        key = (*key, self.secret and frame.k)
        self._layers.follow(section, self.field, self.basins)
        if not frame.objective.convex:
            self._framing = (None, *self._layers.framing())
        elif key != self._framing[0]:
            extent, aspect = (curve_extent(section), None) if self._single else plane_extent(section)
            self._framing = (key, extent, aspect)
        _, extent, aspect = self._framing
        if aspect is not None and self.true_shape:
            aspect = 1
        y = tr("loss J") if self._single else section.axis_name(1)
        up = Axis(y, brief="J" if self._single else frame.objective.symbols[section.pair[1]])
        return Chart(extent, Axis(section.axis_name(0)), up, aspect, self._legend(), grid=self._single)

    def _legend(self) -> list[Entry]:
        frame, look, section = self.frame, self.look, self._section
        legend = self._layers.legend()
        if self._stretched:
            legend.append(Entry(self._shape_remark()))
        if section.sliced:
            legend.append(Entry(tr("Contours of J, with the other θ held where they are now.")))
        elif not (legend or self._single):
            legend.append(Entry(self._contours_remark()))
        legend = [*loop_legend(frame, look), *legend]
        if self._fanned:
            legend.append(Entry(tr("the step that one row asks for"), look.muted, "line"))
        if is_newton(frame):
            color = look.run(frame.current.color)
            legend.append(Entry(tr("Newton's quadratic at θ"), color, "dashes", shows_quadratic(section)))
        return legend

    def _contours_remark(self) -> str:
        section = self._section
        if not section.objective.quadratic:
            return tr("Each line is one value of the loss J.")
        rings = section.ellipse(np.ones(2), section.optimum[section.pair]).steepness.all()
        return tr("Each ring is one value of the loss J.") if rings else self._shape_remark()

    def _shape_remark(self) -> str:
        section = self._section
        if not section.objective.quadratic:
            return tr("Both axes are to one scale.") if self.true_shape else tr("Stretched: the axes differ in scale.")
        steep, flat = section.ellipse(np.ones(2), section.optimum[section.pair]).steepness.tolist()
        if not flat:
            return tr("A trough, with no one lowest point.")
        if self.true_shape:
            return tr("To scale: a valley {ratio:2} times longer than wide.", ratio=rounded(steep / flat, 2))
        return tr("Not to scale: a valley {ratio:2} times longer than wide.", ratio=rounded(steep / flat, 2))

    def backdrop_key(self) -> Hashable:
        canvas = self.canvas()
        return self._ground.backdrop_key(canvas), self._layers.backdrop_key(canvas)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._layers.draw_under_ground(canvas)
        self._ground.banded = self._layers.banded
        self._ground.draw_backdrop(canvas)
        self._layers.draw_over_ground(canvas)

    def _marks(self) -> dict[str, tuple[float, float]]:
        """The places of the start and, if there is one, of the answer."""
        plan, marks = self.frame.current.run.plan, {}
        marks["start"] = self._ground.place(plan.start)
        # A formula's minimum is only a forecast until the run has come to it.
        reached = self.frame.current.ended and not self._layers.surveyed
        if plan.minimum and (self.frame.objective.convex or reached):
            marks["answer"] = self._middle
        return marks

    @property
    def _middle(self) -> tuple[float, float]:
        """The place that the view is framed around."""
        section = self._section
        x, y = (section.optimum[0], section.best_loss) if self._single else section.optimum[section.pair]
        return float(x), float(y)

    def draw(self, canvas: Canvas) -> None:
        frame, look, ground = self.frame, self.look, self._ground
        color, here = look.run(frame.current.color), ground.place(frame.current.theta)
        marks = self._marks()
        outline = (ground.outline_key(), self._layers.marks_key(canvas), *marks, self._has_inset)
        spots = self.spots(canvas, self._find_spots, outline)
        ground.draw(canvas)
        if self._fanned and frame.step:
            draw_fan(canvas, self._section, frame.step.rate)
        trails = [(runner, trail[1][:, 0], trail[1][:, 1]) for runner in frame.shown if (trail := ground.trail(runner))]
        target = self._quadratic.draw(canvas, self._section) if shows_quadratic(self._section) else None
        self._draw_trails(canvas, trails)
        loop_names = self._draw_loop(canvas)
        canvas.marker(*marks["start"], color if len(trails) == 1 else look.text, radius=8, hollow=True)
        if "answer" in marks:
            canvas.marker(*marks["answer"], look.best, "star", 10)
        ahead = self._next_place() if len(trails) == 1 else None
        if ahead:
            canvas.arrow(*here, *ahead, look.text)
        heads = [(x[-1], y[-1], look.run(runner.color), run_shape(runner.color)) for runner, x, y in trails]
        canvas.markers(heads, 7.5 if self._single and not frame.objective.convex else 5.5)

        if "inset" in spots:
            draw_zigzag(canvas, inset_box(canvas, spots["inset"].along), self._swings(), frame.current.k, color)
        self._label_marks(canvas, marks, spots)
        if len(trails) > 1 and not frame.objective.convex:  # in a small basin, the names would bury the whole race
            ends = [(x[-1], y[-1]) for runner, x, y in trails if runner.ended]
            for place in (*marks.values(), *ends):
                canvas.labels.avoid(canvas.point(*place), 11)
        names = self.run_names(canvas)
        for runner, x, y in trails[::-1]:
            self._label_trail(canvas, runner, x, y, spots.get(runner.color), names[runner.color])
        self._layers.draw_names(canvas)
        if target:
            canvas.labels.avoid(canvas.point(*here), 9)
            canvas.label(*target, color, (0, 1), 14)
        elif ahead and not frame.request.moving:
            label_step(canvas, here, ahead)
        if len(trails) == 1:
            label_growth(canvas, *trails[0])
        for place in marks.values():
            canvas.labels.avoid(canvas.point(*place), 11)
        write_names(canvas, loop_names)
        ground.draw_over(canvas)

    def _next_place(self) -> tuple[float, float] | None:
        """Where the next step leads, if that is to be shown."""
        frame = self.frame
        if not frame.step or frame.current.ended:
            return None
        hidden = self._leaps(frame.current) if frame.k else self.secret
        return None if hidden else self._ground.ahead(frame.step.theta)

    def _label_marks(self, canvas: Canvas, marks: dict[str, tuple[float, float]], spots: dict[Hashable, Spot]) -> None:
        frame, look = self.frame, self.look
        fresh = self.player and not frame.k and not look.projecting and not frame.request.dragging
        for name, text, ink in (
            ("start", tr("start: drag me") if fresh else tr("start"), look.text),
            ("answer", self.star_name, look.best),
        ):
            if name in marks and name in spots:
                canvas.label(text, *marks[name], ink, spots[name].side, _CLEAR_OF_MARKS)

    def _draw_loop(self, canvas: Canvas) -> list[LoopName]:
        if not (loop := self.loop) or loop.thetas is None:
            return []
        places, now = self._section.shown(loop.thetas)[:, self._section.pair], record_at(loop.iterations, self.frame.k)
        y = loop.losses if self._single else places[:, 1]
        return [] if y is None else draw_loop(canvas, places[:, 0], y, now, loop_color(self.frame, self.look))

    def _find_spots(self, canvas: Canvas) -> dict[Hashable, Spot]:
        """A spot for each label, clear of every run's whole path."""
        ground, marks, room = self._ground, self._marks(), canvas.room()
        spots: dict[Hashable, Spot] = {}
        wholes = {
            runner.color: (runner, trail[0], canvas.pixels(*trail[1].T))
            for runner in self.frame.shown
            if (trail := ground.trail(runner, whole=True))
        }
        for _, _, pixels in wholes.values():
            room.add_line(*pixels)
        self._tangled = [color for color, (_, _, pixels) in wholes.items() if is_tangled(*pixels, self.look.unit)]
        ground.add_to(room, canvas)
        self._layers.add_to(room, canvas)
        if self._has_inset and "answer" in marks and len(wholes) == 1:
            corner = min(range(4), key=lambda corner: room.ink_in(inset_box(canvas, corner)))
            spots["inset"] = Spot(corner, (0, 0))
            room.add_box(inset_box(canvas, corner))
        for place in marks.values():
            room.add_box(canvas.labels.around("★", canvas.point(*place)))
        texts = {"start": tr("start: drag me"), "answer": self.star_name}
        for name, place in marks.items():
            spots[name] = room.spot(texts[name], *canvas.pixels(*np.array([place]).T), _CLEAR_OF_MARKS)
        for color, (_, iterations, pixels) in wholes.items() if len(self.frame.shown) > 1 else ():
            if self.secret:
                spots[color] = AT_HEAD
                continue
            index, side = room.spot(self.run_names(canvas)[color], *pixels, bold=True, at_share=0.4)
            spots[color] = Spot(int(iterations[index]), side)
        self._layers.find_spots(room, canvas)
        ground.find_spots(room, canvas)
        return spots

    @property
    def _has_inset(self) -> bool:
        return self._leaps(self.frame.current) and self.frame.current.reached >= 2

    def _leaps(self, runner: Runner) -> bool:
        swinging = self.frame.objective.convex or self.frame.objective.bounded  # elsewhere it may just slide away
        plan = runner.run.plan
        return runner.diverges and plan.deterministic and swinging and not (self._single or plan.optimizer.whole)

    def _swings(self) -> Floats:
        section, runner = self._section, self.frame.current
        thetas = section.shown(runner.run.history(min(runner.reached, 40)).thetas)
        return swings((thetas - section.optimum)[:, section.pair])

    def _draw_trails(self, canvas: Canvas, trails: list[tuple[Runner, Floats, Floats]]) -> None:
        look, strands = self.look, []
        for runner, x, y in trails:
            color = look.run(runner.color)
            if self.previewing and (whole := self._ground.trail(runner, whole=True)):
                ahead = until_gone(canvas, runner, *whole[1].T)
                canvas.line(*ahead, blend(color, look.card, 0.4), canvas.thin if runner.run.plan.noisy else 1.6)
            if self._leaps(runner):
                draw_leaps(canvas, *until_gone(canvas, runner, x, y), color)
            else:
                width = 1.5 if runner.run.plan.noisy else 2.2
                if runner.color in self._tangled:
                    width = canvas.thin
                strands.append((runner, Strand(*until_gone(canvas, runner, x, y), color, width)))
        canvas.strands([strand for _, strand in strands])
        for runner, strand in strands:
            if len(trails) <= 3 and runner.color not in self._tangled:
                draw_step_dots(canvas, strand, 2 if runner.run.plan.noisy else 2.8)

    def _label_trail(self, canvas: Canvas, runner: Runner, x: Floats, y: Floats, spot: Spot | None, name: str) -> None:
        """A run's name rides with it as far as its own spot, and stays there."""
        color, now = self.look.run(runner.color), (float(x[-1]), float(y[-1]))
        if not canvas.holds(*now):
            origin = self._middle if self.frame.objective.convex else last_seen(canvas, x, y)
            edge = draw_exit(canvas, runner, x, y, origin)
            if edge and not spot:
                canvas.label(tr("θ is out of view"), *edge, color, (1, 0), 14, bold=True)
        if spot:
            at = self._ground.place_at(runner, spot.along) if runner.k > spot.along else now
            canvas.label(name, *at, color, spot.side, bold=True)

    def _iteration_at(self, canvas: Canvas, point: QPointF) -> tuple[int, Floats] | None:
        if not (trail := self._ground.trail(self.frame.current)):
            return None
        index = canvas.nearest_on_line(trail[1][:, 0], trail[1][:, 1], point)
        return None if index is None else (int(trail[0][index]), trail[1][index])

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        section, symbols = self._section, self.frame.objective.symbols
        if mark := self._layers.mark_at(canvas, point):
            lines = [f"{name} = {number(round(at, 8) + 0.0, 5)}" for name, at in zip(symbols, mark[1], strict=True)]
            return Hint("\n".join([mark[0], *lines, self.loss_text(mark[1].round(12))]), point)
        found = self._iteration_at(canvas, point)
        place = tuple(found[1]) if found else canvas.data(point)
        lines = [f"{symbols[j]} = {number(value, 5)}" for j, value in zip(section.pair, place, strict=False)]
        if not found:
            theta = section.solver(section.theta, place)
            return Hint("\n".join(filter(None, [*lines, self.loss_text(theta), self._layers.fate_at(theta)])), point)
        runner = self.frame.current
        theta = runner.theta if found[0] == runner.k else runner.run.theta(found[0])
        return Hint("\n".join([tr("Iteration {k}", k=found[0]), *lines, self.loss_text(theta)]), point)

    def _start_at(self, player: Player, place: tuple[float, float]) -> None:
        objective, start = self.frame.objective, self._section.solver(self._section.start, place)
        possible = objective.convex or (objective.computable(start) and not objective.fault(start))
        if possible and player.document.objective_is(self.frame.request):
            player.document.set(start=start)

    def _click(self, event: Any) -> None:
        """On a formula's loss, a click that pans nothing starts there."""
        canvas, player, self._clicked = self.canvas(), self.player, None
        if player and not (self.chart.blank or self.frame.objective.convex) and canvas.rect.contains(event.scenePos()):
            before = player.document.work
            with player.document.attempt():
                self._start_at(player, canvas.data(event.scenePos()))
            self._clicked = None if player.document.work is before else player.document.work
            self._just_clicked = QDeadlineTimer(2 * QApplication.doubleClickInterval())

    def _take_back_click(self) -> None:
        """The first half of a double click was not meant to move the start."""
        if self.player and self.player.document.work is self._clicked and not self._just_clicked.hasExpired():
            self.player.document.undo_stack.undo()

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        if canvas.nearest(*self._marks()["start"], point, 12) is not None:
            return Drag(lambda canvas, point: self._start_at(player, canvas.data(point)))
        if self.frame.objective.convex and (found := self._iteration_at(canvas, point)):
            return Drag(lambda canvas, point: player.seek(found[0]), edits=False, at_once=True)
        return None

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        return [(tr("Start Here"), lambda: self._start_at(player, canvas.data(point)))]
