"""The fit over the data, whose points can be dragged, added and deleted."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication

from gdstudio.data.classes import classifies
from gdstudio.descent.settings import Settings
from gdstudio.descent.value_types import number_text
from gdstudio.message import Message, noop
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.axes import BLANK, Chart
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.fits.boundary import BoundaryPicture
from gdstudio.ui.plots.fits.cells import PointCells, point_cells
from gdstudio.ui.plots.fits.chance import ChancePicture
from gdstudio.ui.plots.fits.classes import CHANCES, ChanceAxis
from gdstudio.ui.plots.fits.line import LinePicture
from gdstudio.ui.plots.fits.picture import Picture
from gdstudio.ui.plots.fits.plane import PlanePicture
from gdstudio.ui.plots.fits.predicted import PredictedPicture
from gdstudio.ui.plots.fits.score import ScorePicture
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.plot import Hint, Plot
from gdstudio.ui.plots.points import CLASS_SHAPES, Points, has_points, points_of, short_name
from gdstudio.ui.plots.space import turning_back
from gdstudio.ui.plots.surface import Drag
from gdstudio.ui.views.saved import amount, flag, one_of, text
from gdstudio.ui.views.view import Commands, Option, switch

# The choices of `x` that are not a feature. For two classes, they are the score and the boundary.
_PREDICTED, _PLANE = "(predicted)", "(plane)"
_PAPER = Extent(-0.4, 10.4, -0.6, 10.6)


class FitPlot(Plot):
    key, title = "fit", noop("Fit")
    moves_rows = True
    across, residuals, sketch = text("x"), flag("residuals"), flag("sketch")
    sketched_class = one_of("class", "0", "1")
    turn, tilt = amount("turn"), amount("tilt")
    _picture: Picture | None = None
    _feature = _PREDICTED

    @classmethod
    def applies(cls, frame: Frame) -> bool:
        return has_points(frame)

    @property
    def _settings(self) -> Settings:
        """With the columns that are really in use, which a formula names for itself."""
        settings = self.frame.request.settings
        if settings.formula is None or not self.frame.runners:
            return settings
        dataset = self.frame.objective.design.dataset
        return replace(settings, target=dataset.target.name, features=tuple(each.name for each in dataset.features))

    def _choices(self) -> dict[str, str]:
        dataset = self.frame.objective.design.dataset
        features = {variable.name: variable.name for variable in dataset.features}
        predicted = {_PREDICTED: tr("Along the score") if dataset.classes else tr("Predicted against actual")}
        if len(features) == 2:
            return {_PLANE: tr("Boundary") if dataset.classes else tr("Both features in 3-D")} | predicted | features
        return features if len(features) == 1 else predicted | features

    @property
    def _drawn_features(self) -> tuple[str, ...]:
        """Those that are along the axes of a flat picture."""
        table, settings = self.frame.request.table, self._settings
        features = settings.features or ()
        if isinstance(self._picture, BoundaryPicture):
            return tuple(variable.name for variable in self._picture.features)
        return (self._feature,) if self._picture else features[: 2 if classifies(table, settings) else 1]

    @property
    def _cells(self) -> PointCells | None:
        request, classes = self.frame.request, self._picture.points.classes if self._picture else None
        return point_cells(request.table, self._settings, self._drawn_features, classes)

    @property
    def _can_add(self) -> bool:
        return self._drawn_features == self._settings.features and self._cells is not None

    @property
    def _sketching(self) -> bool:
        return (self.sketch or not self.frame.runners) and self._can_add

    @property
    def _class_choices(self) -> dict[str, str]:
        """For a new point, where its place does not tell its class."""
        if not (self._can_add and (cells := self._cells) and cells.classes) or cells.height_is_class:
            return {}
        target = short_name(self.frame.request.settings.target or "")
        return {str(k): f"{target} = {short_name(name)}" for k, name in enumerate(cells.classes)}

    def plot_options(self) -> list[Option]:
        options = []
        if self._sketching and (classes := self._class_choices):
            tip = tr("The class of the points that you add. Hold Shift for the other.")
            options.append(Option("class", tr("Class"), self.sketched_class, classes, tip))
        if self.frame.runners and len(choices := self._choices()) > 1:
            options.append(Option("x", tr("What is drawn"), self._feature, choices))
        if len(self._drawn_features) < 2:
            options.append(switch("residuals", tr("Residuals"), self.residuals, tr("Show each row's error")))
        if self._can_add:
            options.append(switch("sketch", tr("Sketch"), self._sketching, tr("Click or drag to add points")))
        return options

    def compose(self) -> Chart:
        frame = self.frame
        if not (frame.runners and has_points(frame)):
            self._picture = None
            return self._empty_paper()
        points, choices = points_of(frame.objective, self._picture.points if self._picture else None), self._choices()
        self._feature = self.across if self.across in choices else next(iter(choices))
        self._picture = self._picture_of(points)
        chart = self._picture.compose()
        if self._sketching:  # the paper holds still while there is room on it
            if self._class_choices:
                chart = replace(chart, legend=self._sketching_hint())
            left, right, bottom, top = paper = self.chart.extent if self.chart.x else _PAPER
            x, *y = self._drawn_features
            widths, heights = points.span(x), points.span(*y)
            if left <= min(widths) and max(widths) <= right and bottom <= min(heights) and max(heights) <= top:
                if isinstance(chart.y, ChanceAxis):
                    paper = Extent(left, right, *CHANCES)
                return replace(chart, extent=paper)
        return chart

    def _picture_of(self, points: Points) -> Picture:
        if self._feature == _PLANE and points.classes:
            return BoundaryPicture(self, points)
        if self._feature == _PLANE:
            return PlanePicture(self, points, self.residuals, self.turn, self.tilt)
        if self._feature == _PREDICTED:
            return (ScorePicture if points.classes else PredictedPicture)(self, points, self.residuals)
        return (ChancePicture if points.classes else LinePicture)(self, points, self.residuals, self._feature)

    def _sketching_hint(self) -> list[Entry]:
        if not (classes := self._class_choices):
            return [Entry(tr("Click or drag to add points"))]
        chosen = int(self.sketched_class)
        texts = {
            chosen: tr("click for {name}", name=classes[str(chosen)]),
            1 - chosen: tr("Shift-click for {name}", name=classes[str(1 - chosen)]),
        }
        return [Entry(text, self.look.classes[code], CLASS_SHAPES[code]) for code, text in texts.items()]

    def _empty_paper(self) -> Chart:
        if not (self._can_add and (cells := self._cells)):
            return BLANK
        names, hint = self.frame.request.table.names, self._sketching_hint()
        if cells.classes and cells.height_is_class:
            y = ChanceAxis(names[cells.y], names=tuple(map(short_name, cells.classes)))
            return Chart(Extent(*_PAPER[:2], *CHANCES), Axis(names[cells.x]), y, legend=hint)
        return Chart(_PAPER, Axis(names[cells.x]), Axis(names[cells.y]), legend=hint)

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
        elif cells := self._cells:
            cells.draw_classes(canvas, self.frame.request.table)

    def _row_at(self, canvas: Canvas, point: QPointF) -> int | None:
        return self._picture.row_at(canvas, point) if self._picture else None

    def hint(self, canvas: Canvas, point: QPointF) -> Hint | None:
        return self._picture.hint(canvas, point) if self._picture else None

    def _write(self, player: Player, label: Message, row: int, values: Mapping[int, float | str]) -> None:
        table = player.document.table
        if table.names == self.frame.request.table.names:
            for column, value in values.items():
                if isinstance(value, str):
                    table = table.with_cells(row, column, [[value]])
                elif row < table.row_count:
                    table = table.with_number(row, column, value)
                else:
                    table = table.with_cells(row, column, [[number_text(value)]])
            player.document.edit(label, table)

    def _put(
        self, player: Player, label: Message, row: int, place: tuple[float, float], code: int | None = None
    ) -> None:
        if cells := self._cells:
            self._write(player, label, row, cells.values(place, code))

    def _add(self, player: Player, place: tuple[float, float], code: int) -> None:
        table = player.document.table
        row = table.row_count  # the first of the empty rows at the end
        while row > max(table.row_count - 100, 0) and not any(table.text(row - 1, c) for c in range(len(table.names))):
            row -= 1
        self._put(player, Message("Add Point"), row, place, code)

    def grab_at(self, canvas: Canvas, point: QPointF, player: Player) -> Drag | None:
        if self._cells and (row := self._row_at(canvas, point)) is not None:
            return Drag(lambda canvas, point: self._put(player, Message("Move Point"), row, canvas.data(point)))
        if not self._sketching:
            return self._picture.grab_at(canvas, point, player) if self._picture else None
        dropped: list[QPointF] = []
        shifted = bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
        code = int(self.sketched_class) ^ shifted

        def sketch(canvas: Canvas, point: QPointF) -> None:
            far = not dropped or (point - dropped[-1]).manhattanLength() > self.look.px(24)
            if far and canvas.rect.contains(point):
                dropped.append(point)
                player.document.set_views({"fit.sketch": "yes"})
                self._add(player, canvas.data(point), code)

        return Drag(sketch, at_once=True)

    def commands(self, canvas: Canvas, point: QPointF, player: Player) -> Commands:
        document = player.document
        if (row := self._row_at(canvas, point)) is None:
            if isinstance(self._picture, PlanePicture):
                return turning_back(player, self.key)
            add = partial(self._add, player, canvas.data(point))
            if classes := self._class_choices:
                return [(tr("Add {name} Here", name=name), partial(add, int(code))) for code, name in classes.items()]
            return [(tr("Add Point Here"), partial(add, 0))] if self._can_add else []
        rows = [range(row, row + 1)]
        return [
            *self._remedies(player, row),
            (tr("Delete Point"), lambda: document.edit(Message("Delete Point"), document.table.without_rows(rows))),
            (
                tr("Leave Out of the Fit"),
                lambda: document.edit(Message("Leave Out of the Fit"), document.table.with_left_out(rows, True)),
            ),
        ]

    def _remedies(self, player: Player, row: int) -> Commands:
        """For a point that does not fit in, short of removing it."""
        dataset = self.frame.objective.design.dataset
        if dataset.classes:
            column = self.frame.request.table.names.index(dataset.target.name)
            other = {column: dataset.classes[1 - int(dataset.target.values[row])]}
            return [(tr("Change Class"), partial(self._write, player, Message("Change Class"), row, other))]
        if self.frame.request.settings.loss == "huber":
            return []
        return [(tr("Make Outliers Count Less (Huber's Loss)"), partial(player.document.set, loss="huber"))]
