"""What the path of θ gains on a formula's loss: a region that holds still, marks, the gradient field and the basins."""

from collections.abc import Collection, Hashable
from typing import NamedTuple, cast

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from gdstudio.descent.basins import DIVERGED, STUCK, UNSETTLED, Basins, ManyStarts, horizon_of, recipe_of, sharpening
from gdstudio.descent.dataset import Floats
from gdstudio.descent.landmarks import MOST_COST, Landmark, searching
from gdstudio.descent.objectives.formula import FormulaObjective
from gdstudio.descent.objectives.scouting import MINIMUM
from gdstudio.descent.plan import Plan
from gdstudio.state.background import Slow, Steps
from gdstudio.state.language import tr
from gdstudio.ui.plots.basin_map import basin_image, basin_legend, draw_basins, fate_text
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.field import draw_field, field_size, gradients
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.plots.marks import Marks, Name, draw_names, kind_name
from gdstudio.ui.plots.region import REGION, region_of
from gdstudio.ui.plots.room import Room
from gdstudio.ui.plots.section import Section, SectionPlot
from gdstudio.ui.style.theme import Look
from gdstudio.ui.views.view import Option, switch

_ALIKE = 4  # sides of a region that differ by less than this factor are drawn to one scale
_WORK, _WORK_WHILE_WAITED_FOR = 8e9, 3e9  # nanoseconds or so, on the basins


class _BasinImage(NamedTuple):
    basins: Basins
    image: QImage
    fates: Collection[int]  # those that are in it


class LandscapeLayers:
    """It lasts from frame to frame. On a convex loss it adds nothing."""

    _section: Section
    _plan: Plan | None = None  # whose basins are shown
    _framed: tuple[Hashable, Extent] = (None, Extent(0, 1, 0, 1))

    def __init__(self, view: SectionPlot) -> None:
        self._view = view
        self._landmarks: Slow[list[Landmark]] = view.slow()
        self._field: Slow[Floats] = view.slow()
        self._basins: Slow[_BasinImage] = view.slow()
        self._names: list[Name] = []
        self._mark_places: list[tuple[float, float]] = []
        self._field_on = self._basins_on = self.surveyed = False

    def follow(self, section: Section, field: bool, basins: bool) -> None:
        self._section, objective, plan = section, section.objective, section.frame.current.run.plan
        affordable = not objective.convex and objective.cost <= MOST_COST
        self.surveyed, self._has_field = affordable and not section.sliced, affordable and objective.size > 1
        self._field_on, self._basins_on = field and self._has_field, basins and self.surveyed
        # An automatic rate follows the start, but the basins are to hold still under it while it is dragged.
        held = self._plan and self._plan.objective is objective and section.frame.request.dragging
        if not (held and self._plan and set(self._plan.settings.differences(plan.settings)) <= {"start"}):
            self._plan = plan

    def framing(self) -> tuple[Extent, float | None]:
        """The extent and the aspect. They change only for a start that is out of sight."""
        section, view = self._section, self._view
        key, seen = (section.objective, *section.pair, REGION.of(view.views)), view.canvas().extent
        start = section.start[section.pair]
        in_sight = all(seen[2 * side] <= at <= seen[2 * side + 1] for side, at in enumerate(start))
        if key != self._framed[0] or not (in_sight or section.frame.request.dragging):
            self._framed = key, region_of(section, view.views)
        left, right, bottom, top = extent = self._framed[1]
        shape = (top - bottom) / (right - left)
        return extent, None if len(start) == 1 else 1 if 1 / _ALIKE < shape < _ALIKE else shape

    def options(self) -> list[Option]:
        options = []
        if self.surveyed:
            tip = tr("Color each start by where this optimizer and rate take it")
            options.append(switch("basins", tr("Basins"), self._basins_on, tip))
        if self._has_field:
            options.append(switch("field", tr("Gradient"), self._field_on, tr("Show the way downhill everywhere")))
        return options

    def legend(self) -> list[Entry]:
        plan, look = self._plan, self._view.look
        entries = []
        if plan and self._colored:
            entries += basin_legend(look, plan.rate, horizon_of(plan), self._fates)
        if self._field_on:
            entries.append(Entry(tr("−∇J, longer where steeper"), look.muted, "line"))
        return entries

    @property
    def _fates(self) -> Collection[int]:
        """A figure that has not been prepared draws its legend before its basins are known."""
        if picture := self._basins.result:
            return picture.fates
        return () if self._view.player else (DIVERGED, UNSETTLED, STUCK)

    @property
    def _colored(self) -> bool:
        return self._basins_on and not self._view.secret

    @property
    def banded(self) -> bool:
        """The contours' own colors are to show."""
        return not (self._colored and self._basins.result)

    # ── What is worked out in the background ──

    def _box(self, extent: Extent) -> Floats:
        return np.reshape(extent, (2, 2))[: self._section.objective.size]

    def _ask_landmarks(self, canvas: Canvas) -> list[Landmark]:
        if not self.surveyed:
            return []
        objective, box = cast(FormulaObjective, self._section.objective), self._box(canvas.extent)
        key = (objective, box.tobytes())
        found = self._landmarks.ask(key, lambda: searching(objective, box), np.inf, objective, canvas.exporting) or []
        # A marked saddle or hilltop would tell a guessing audience where the catch is.
        return [mark for mark in found if mark.kind == MINIMUM] if self._view.secret else found

    def _ask_field(self, canvas: Canvas) -> Floats | None:
        if not self._field_on:
            return None
        key = (self._section.plane(self._section.theta), canvas.extent, field_size(canvas))
        return self._field.ask(key, lambda: gradients(*key), np.inf, key[0].subject, canvas.exporting)

    def _ask_basins(self, canvas: Canvas) -> _BasinImage | None:
        if not (self._colored and (plan := self._plan)):
            self._basins.ask(None, _nothing, 0)  # which gives up any work
            return None
        box, region, look = self._box(canvas.extent), self._box(self._framed[1]), canvas.look
        side = max(canvas.rect.width(), canvas.rect.height()) * 0.7
        work = _WORK if self._view.player else _WORK_WHILE_WAITED_FOR

        def pictures() -> Steps[_BasinImage]:
            known = last.basins.places if (last := self._basins.result) else ()
            return _pictures(plan, region, known, box, int(side), work, look)

        return self._basins.ask((recipe_of(plan), box.tobytes(), look), pictures, subject=plan.objective)

    # ── Drawing ──

    def backdrop_key(self, canvas: Canvas) -> Hashable:
        picture, field = self._ask_basins(canvas), self._ask_field(canvas)
        return picture and picture.image.cacheKey(), None if field is None else field.tobytes(), self.marks_key(canvas)

    def marks_key(self, canvas: Canvas) -> Hashable:
        return tuple(mark.loss for mark in self._ask_landmarks(canvas))

    def draw_under_ground(self, canvas: Canvas) -> None:
        if picture := self._ask_basins(canvas):
            draw_basins(canvas, picture.basins, picture.image)

    def draw_over_ground(self, canvas: Canvas) -> None:
        if (field := self._ask_field(canvas)) is not None:
            draw_field(canvas, field)
        self._marks(canvas).draw()

    def _marks(self, canvas: Canvas) -> Marks:
        return Marks(canvas, self._ask_landmarks(canvas))

    def add_to(self, room: Room, canvas: Canvas) -> None:
        self._marks(canvas).add_to(room)

    def find_spots(self, room: Room, canvas: Canvas) -> None:
        marks = self._marks(canvas)
        self._names, self._mark_places = marks.names(room), marks.large_places()

    def draw_names(self, canvas: Canvas) -> None:
        draw_names(canvas, self._names)
        for place in self._mark_places:
            canvas.labels.avoid(canvas.point(*place), 9)
        if self._colored and not self._basins.finished:
            text = tr("sharpening…") if self._basins.current else tr("following the starts…")
            canvas.label(text, canvas.extent.right, canvas.extent.bottom, canvas.look.muted, (-1, -1))

    def mark_at(self, canvas: Canvas, point: QPointF) -> tuple[str, Floats] | None:
        """The kind and θ of the mark under the pointer."""
        mark = self._marks(canvas).under(point)
        return mark and (kind_name(mark), mark.theta)

    def fate_at(self, theta: Floats) -> str:
        picture = self._basins.result
        return fate_text(picture.basins, theta) if picture and self._colored and self._basins.current else ""


def _nothing() -> Steps:
    yield from ()


def _pictures(
    plan: Plan, region: Floats, known: Floats | tuple, box: Floats, side: int, work: float, look: Look
) -> Steps[_BasinImage]:
    runs = ManyStarts(cast(FormulaObjective, plan.objective), plan.settings, region, list(known))
    steps = sharpening(runs, box, side, work)

    def picture(basins: Basins) -> _BasinImage:
        image = basin_image(look, basins, plan.optimizer.whole)
        return _BasinImage(basins, image, set(np.unique(basins.fates).tolist()))

    try:
        while True:
            basins = next(steps)
            yield basins and picture(basins)
    except StopIteration as last:
        return picture(last.value)
