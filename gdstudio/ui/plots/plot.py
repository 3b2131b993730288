"""What every plot shares: a chart that holds still through a drag, a cached backdrop, and hover."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsView

from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import Axes, Chart
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.labels import Written, measured
from gdstudio.ui.plots.legend import brief_run_names
from gdstudio.ui.plots.room import Spot
from gdstudio.ui.plots.surface import Drag, Surface
from gdstudio.ui.plots.zoom import ZOOM, is_stale, zoom_text, zoomed_extent
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column
from gdstudio.ui.views.secret import horizon_at
from gdstudio.ui.views.view import Commands, Option, View, switch


class Hint(NamedTuple):
    text: str
    at: QPointF


class Plot(View):
    zoom = ZOOM

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self._surface = Surface(self)
        if player:
            player.framed.connect(self._surface.catch_up)
        self._axes = Axes(self._surface, look)
        self._axes.arranged.connect(self._redraw)
        self._axes.moved.connect(self._zoom_to)
        self._backdrop: tuple[Hashable, QPixmap] = (None, QPixmap())
        self._exporting = False
        self._under: list[Written] = []  # the backdrop's labels
        self.written: list[Written] = []  # every label, as last painted
        self._spots: tuple[Hashable, dict[Hashable, Spot]] = (None, {})
        self.setLayout(column(self._surface))

    @property
    def chart(self) -> Chart:
        return self._axes.chart

    # ── What a plot defines. All but `compose` are called only when the chart is not blank. ──

    def compose(self) -> Chart:
        """Get ready to draw the frame."""
        raise NotImplementedError

    def backdrop_key(self) -> Hashable:
        """The backdrop is drawn again when this changes."""
        return self.frame.objective

    def draw_backdrop(self, canvas: Canvas) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        return None

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        return None

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        return []

    def plot_options(self) -> list[Option]:
        return []

    # ── The rest ──

    def spots(
        self, canvas: Canvas, find: Callable[[Canvas], dict[Hashable, Spot]], also: Hashable = None
    ) -> dict[Hashable, Spot]:
        """Where the labels go, found again only when the picture as a whole is another, and never during a drag."""
        runs = tuple((runner.run, runner.verdict is None) for runner in self.frame.shown)
        stretch = self.secret and horizon_at(self.frame.k)
        key = (runs, stretch, canvas.extent, canvas.rect.getRect(), self.own_views(self.views), also)
        if key != self._spots[0] and not (self.frame.request.dragging and self._spots[0]):
            self._spots = (key, find(canvas))
        return self._spots[1]

    def run_names(self, canvas: Canvas, share: float = 0.08) -> dict[int, str]:
        """By color. Where whole names would cover more than that share of the plot, their first parts, if those do."""
        whole = {runner.color: say(runner.name) for runner in self.frame.shown}
        sizes = [canvas.labels.size(name, bold=True) for name in whole.values()]
        if sum(size.width() * size.height() for size in sizes) < share * canvas.rect.width() * canvas.rect.height():
            return whole
        return brief_run_names(self.frame)

    def names_or_symbols(self, names: list[str], symbols: list[str]) -> list[str]:
        """For a column of labels beside the curves: the names in full where there is room."""
        return names if self._widest(names) < 0.3 * self.width() else symbols

    def share_for(self, names: list[str]) -> float:
        """Of the x axis, for such a column."""
        return min((self._widest(names) + self.look.px(16)) / max(self.width() - self.look.px(80), 1), 0.45)

    def _widest(self, texts: list[str]) -> float:
        return max(measured(self.look, text).width() for text in texts)

    def options(self) -> list[Option]:
        reset = switch("zoomed", tr("Reset zoom"), False, tr("Fit the view to the run again"))
        return [*([reset] if self._axes.zoom else []), *([] if self.chart.blank else self.plot_options())]

    def choose(self, name: str, value: str) -> None:
        before = self.chart
        if name != "zoomed":
            super().choose(name, value)
        reshaped = (before.x, before.y, before.aspect) != (self.chart.x, self.chart.y, self.chart.aspect)
        if self.zoom and (reshaped or name == "zoomed"):
            super().choose("zoom", "")

    def _zoom_to(self, extent: Extent) -> None:
        if text := zoom_text(self.chart, extent):
            super().choose("zoom", text)

    def _zoom_is_stale(self, chart: Chart) -> bool:
        """A frame that is not yet of what the document holds, as just after a change of scene, says nothing of that."""
        if not (self.player and (zoom := self.zoom) and chart.x and chart.y):
            return False
        document, request = self.player.document, self.frame.request
        if request.table is not document.table or request.settings != document.settings:
            return False
        meaning = (chart.x.label, chart.y.label, request.settings.formula)
        return is_stale(document.work.position, self.key, zoom, meaning)

    def refresh(self) -> None:
        chart = self.compose()
        if self._zoom_is_stale(chart):
            super().choose("zoom", "")
        if not (self.frame.request.dragging and self.chart.x and chart.x):
            self._axes.show(chart, zoomed_extent(chart, self.zoom))
        self._surface.viewport().update(self.canvas().rect.toAlignedRect())

    def canvas(self, painter: QPainter | None = None) -> Canvas:
        return self._axes.canvas(painter, self._exporting)

    def export(self, painter: QPainter) -> None:
        self._exporting = True
        self._axes.set_cached(False)
        self._surface.scene().prepareForPaint()
        QGraphicsView.render(self._surface, painter, QRectF(self.rect()), self._surface.viewport().rect())
        self._axes.set_cached(True)
        self._exporting = False

    def _redraw(self) -> None:
        self._backdrop = (None, QPixmap())
        self._surface.viewport().update()

    def paint_backdrop(self, painter: QPainter) -> None:
        if self._exporting:
            self._compose_backdrop(painter)
            return
        size, ratio = self._surface.viewport().size(), self.devicePixelRatioF()
        key = (size.toTuple(), ratio, None if self.chart.blank else self.backdrop_key())
        if key != self._backdrop[0]:
            pixmap = QPixmap(size * ratio)
            pixmap.setDevicePixelRatio(ratio)
            with QPainter(pixmap) as fresh:
                self._compose_backdrop(fresh)
            self._backdrop = (key, pixmap)
        painter.drawPixmap(0, 0, self._backdrop[1])

    def _compose_backdrop(self, painter: QPainter) -> None:
        self._axes.draw(canvas := self.canvas(painter))
        if not self.chart.blank:
            painter.setClipRect(canvas.rect)
            self.draw_backdrop(canvas)
        self._under = canvas.labels.written

    def paint_frame(self, painter: QPainter, hover: QPointF | None) -> None:
        if self.chart.blank:
            return
        canvas = self.canvas(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(canvas.rect.toAlignedRect(), Qt.ClipOperation.IntersectClip)
        canvas.labels.taken = [written.box for written in self._under]
        self.draw(canvas)
        self.written = [*self._under, *canvas.labels.written]
        if hover and not self._exporting and (hint := self.hint(canvas, hover)):
            canvas.labels.tip(hint.text, hint.at)
