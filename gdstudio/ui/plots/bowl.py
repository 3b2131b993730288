"""The loss in three dimensions. `convex/` draws a convex loss, and `terrain/` a formula's."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QResizeEvent

from gdstudio.message import noop, number
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.convex.drawing import ConvexDrawing, until_out
from gdstudio.ui.plots.plot import Hint
from gdstudio.ui.plots.section import Section, SectionPlot
from gdstudio.ui.plots.space import Angles, Space, turning, turning_back
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.plots.terrain.drawing import TerrainDrawing
from gdstudio.ui.style.theme import Look
from gdstudio.ui.views.saved import amount, automatic_flag
from gdstudio.ui.views.view import Commands, Option, switch


class BowlPlot(SectionPlot):
    key, title = "bowl", noop("3-D surface")

    turn, tilt = amount("turn"), amount("tilt")
    compress = automatic_flag("compress")

    _section: Section

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self._convex = ConvexDrawing(self)
        self._terrain = TerrainDrawing(self)

    @classmethod
    def applies(cls, frame: Frame) -> bool:
        return not frame.runners or frame.objective.convex or frame.objective.size > 1

    @property
    def _drawing(self) -> ConvexDrawing | TerrainDrawing:
        return self._convex if self.frame.objective.convex else self._terrain

    @property
    def _angles(self) -> Angles:
        return self._drawing.angles.unless(self.turn, self.tilt)

    def _space(self, canvas: Canvas) -> Space:
        return Space(canvas, self._drawing.box, self._angles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.frame.runners and not self.frame.objective.convex:  # its legend depends on the height
            self.refresh()

    def plot_options(self) -> list[Option]:
        if self.frame.objective.convex:
            return self._section.options
        tip = tr("Give the low ground more of the height, so that valleys show beside high walls")
        compress = switch("compress", tr("Compress J"), self._terrain.land.heights.compressed, tip)
        return [*self._section.options, compress]

    def compose(self) -> Chart:
        if not self.frame.runners:
            return BLANK
        if self.frame.objective.size == 1:
            return Chart(blank=tr("With one parameter the loss is a curve: see the θ path."))
        self._section = Section(self)
        if self.frame.objective.convex:
            return self._convex.compose(self._section)
        return self._terrain.compose(self._section, self.compress)

    def backdrop_key(self) -> Hashable:
        return self._angles, self._drawing.backdrop_key(self._space(self.canvas()))

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._drawing.draw_backdrop(self._space(canvas))

    def draw(self, canvas: Canvas) -> None:
        self._drawing.draw(self._space(canvas))

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        space, section = self._space(canvas), self._section
        for runner, iterations, points in self._drawing.trails()[::-1]:
            if (index := canvas.nearest_on_line(*space.project(until_out(points)), point)) is None:
                continue
            k = int(iterations[index])
            if k > runner.reached:  # the trail is still that of the run before
                continue
            theta = self.frame.theta_of(runner, runner.theta if k == runner.k else runner.run.theta(k))
            if theta is not None:
                lines = [f"{section.objective.symbols[j]} = {number(section.shown(theta)[j], 5)}" for j in section.pair]
                return Hint("\n".join([tr("Iteration {k}", k=k), *lines, self.loss_text(theta)]), point)
        return None

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        return turning(player, self.key, self._angles, point)

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        return turning_back(player, self.key)
