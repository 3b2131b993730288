"""The fit over the data, whose points can be dragged, added and deleted."""

from collections.abc import Hashable
from dataclasses import replace

from PySide6.QtCore import QPointF

from gdstudio.descent.settings import number_text
from gdstudio.message import Message, noop
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.fits.line import LinePicture
from gdstudio.ui.plots.fits.picture import Picture
from gdstudio.ui.plots.fits.plane import PlanePicture
from gdstudio.ui.plots.fits.predicted import PredictedPicture
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.points import points_of
from gdstudio.ui.plots.space import turning_back
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.saved import amount, flag, text
from gdstudio.ui.view import Commands, Option, switch

_PREDICTED, _PLANE = "(predicted)", "(plane)"  # the choices of `x` that are not a feature
_PAPER = Extent(-0.4, 10.4, -0.6, 10.6)


class FitPlot(Plot):
    key, title = "fit", noop("Fit")
    across, residuals, sketch = text("x"), flag("residuals"), flag("sketch")
    turn, tilt = amount("turn"), amount("tilt")
    _picture: Picture | None = None
    _feature = _PREDICTED

    def _choices(self) -> dict[str, str]:
        names = [variable.name for variable in self.frame.objective.design.dataset.features]
        features, predicted = {name: name for name in names}, {_PREDICTED: tr("Predicted against actual")}
        if len(names) == 2:
            return {_PLANE: tr("Both features in 3-D")} | predicted | features
        return features if len(names) == 1 else predicted | features

    @property
    def _columns(self) -> tuple[int, int] | None:
        """The table's columns for x and y, where a point on the plot is a pair of cells."""
        table, settings = self.frame.order.table, self.frame.order.settings
        x = self._feature if self.frame.heads else "".join((settings.features or ())[:1])
        if x not in table.names or settings.target not in table.names:
            return None
        if table.columns[table.names.index(x)].is_text:  # a date
            return None
        return table.names.index(x), table.names.index(settings.target or "")

    @property
    def _can_add(self) -> bool:
        return len(self.frame.order.settings.features or ()) == 1 and self._columns is not None

    @property
    def _sketching(self) -> bool:
        return self._can_add and (self.sketch or not self.frame.heads)

    def plot_options(self) -> list[Option]:
        options = []
        if self.frame.heads and len(choices := self._choices()) > 1:
            options.append(Option("x", tr("What is drawn"), self._feature, choices))
        options.append(switch("residuals", tr("Residuals"), self.residuals, tr("Show each row's error")))
        if self._can_add:
            options.append(switch("sketch", tr("Sketch"), self._sketching, tr("Click or drag to add points")))
        return options

    def compose(self) -> Chart:
        frame, settings = self.frame, self.frame.order.settings
        if not frame.heads:
            self._picture = None
            if not (self._can_add and settings.features):
                return BLANK
            hint = [Entry(tr("Click or drag to add points"))]
            return Chart(_PAPER, Axis(settings.features[0]), Axis(settings.target or ""), legend=hint)
        points, choices = points_of(frame.objective, self._picture.points if self._picture else None), self._choices()
        self._feature = self.across if self.across in choices else next(iter(choices))
        if self._feature == _PLANE:
            self._picture = PlanePicture(self, points, self.residuals, self.turn, self.tilt)
        elif self._feature == _PREDICTED:
            self._picture = PredictedPicture(self, points, self.residuals)
        else:
            self._picture = LinePicture(self, points, self.residuals, self._feature)
        chart = self._picture.compose()
        if self._sketching:  # the paper holds still while there is room on it
            left, right, bottom, top = paper = self.chart.extent if self.chart.x else _PAPER
            widths, heights = points.span(self._feature), points.span()
            if left <= min(widths) and max(widths) <= right and bottom <= min(heights) and max(heights) <= top:
                return replace(chart, extent=paper)
        return chart

    def backdrop_key(self) -> Hashable:
        if not (picture := self._picture):
            return None
        return self._feature, picture.points, picture.backdrop_key()

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._picture:
            self._picture.draw_backdrop(canvas)

    def draw(self, canvas: Canvas) -> None:
        if self._picture:
            self._picture.draw(canvas)

    def _row_at(self, canvas: Canvas, point: QPointF) -> int | None:
        return self._picture.row_at(canvas, point) if self._picture else None

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        return self._picture.hint(canvas, point) if self._picture else None

    def _put(self, player: Player, label: Message, row: int, place: tuple[float, float]) -> None:
        table = player.document.table
        if self._columns and table.names == self.frame.order.table.names:
            for column, value in zip(self._columns, place, strict=True):
                table = table.with_cells(row, column, [[number_text(value)]])
            player.document.edit(label, table)

    def _add(self, player: Player, place: tuple[float, float]) -> None:
        table = player.document.table
        row = table.row_count  # the first of the empty rows at the end
        while row > max(table.row_count - 100, 0) and not any(table.text(row - 1, c) for c in range(len(table.names))):
            row -= 1
        self._put(player, Message("Add Point"), row, place)

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        if self._columns and (row := self._row_at(canvas, point)) is not None:
            return Drag(lambda canvas, point: self._put(player, Message("Move Point"), row, canvas.data(point)))
        if not self._sketching:
            return self._picture.grab_at(canvas, point, player) if self._picture else None
        dropped: list[QPointF] = []

        def sketch(canvas: Canvas, point: QPointF) -> None:
            far = not dropped or (point - dropped[-1]).manhattanLength() > self.look.px(24)
            if far and canvas.rect.contains(point):
                dropped.append(point)
                player.document.set_views({"fit.sketch": "yes"})
                self._add(player, canvas.data(point))

        return Drag(sketch, at_once=True)

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        document = player.document
        if (row := self._row_at(canvas, point)) is None:
            if isinstance(self._picture, PlanePicture):
                return turning_back(player, self.key)
            return [(tr("Add Point Here"), lambda: self._add(player, canvas.data(point)))] * self._can_add
        rows = [range(row, row + 1)]
        return [
            (tr("Delete Point"), lambda: document.edit(Message("Delete Point"), document.table.without_rows(rows))),
            (
                tr("Leave Out of the Fit"),
                lambda: document.edit(Message("Leave Out of the Fit"), document.table.with_left_out(rows, True)),
            ),
        ]
