"""Which cells of the table a point on the Fit view stands for, so that it can be moved, and new ones sketched."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gdstudio.data.classes import class_names, classifies
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.points import CLASS_SHAPES, DOTS


class PointCells(NamedTuple):
    """Columns of the table."""

    x: int
    y: int  # the target, or the second feature of two classes
    target: int
    classes: tuple[str, str] | None

    @property
    def height_is_class(self) -> bool:
        return self.classes is not None and self.y == self.target

    def values(self, place: tuple[float, float], code: int | None = None) -> dict[int, float | str]:
        """By column, for a point at that place. `code` is the class of a new point, where its place does not tell."""
        values: dict[int, float | str] = {self.x: place[0], self.y: place[1]}
        if self.height_is_class:
            code = int(place[1] > 0.5)
        if self.classes and code is not None:
            values[self.target] = self.classes[code]
        return values

    def draw_classes(self, canvas: Canvas, table: Table) -> None:
        """Straight from the table, for a sketch that cannot be fitted until it has rows of both classes."""
        rows = range(min(table.row_count, DOTS))
        for code, name in enumerate(self.classes or ()):
            chosen = [row for row in rows if table.text(row, self.target).strip() == name]
            x = table.numbers(self.x)[chosen]
            y = np.full(len(x), code) if self.height_is_class else table.numbers(self.y)[chosen]
            canvas.dots(x, y, canvas.look.classes[code], 4.6, CLASS_SHAPES[code])


def point_cells(
    table: Table, settings: Settings, features: Sequence[str], classes: tuple[str, str] | None
) -> PointCells | None:
    """For a plot of those features, or None if its points are not cells. `classes` are the fit's, if there is one."""
    if not features or not {*features, settings.target} <= set(table.names):
        return None
    columns, target = [table.names.index(name) for name in features], table.names.index(settings.target or "")
    if any(table.columns[column].is_text for column in columns):  # a date
        return None
    if classifies(table, settings) and not (classes := classes or class_names(table.columns[target])):
        return None
    return PointCells(columns[0], columns[1] if len(columns) > 1 else target, target, classes)
