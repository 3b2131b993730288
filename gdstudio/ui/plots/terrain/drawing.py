"""What the 3-D view draws for a formula: the land in its box, and the runs on it."""

from collections.abc import Hashable
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Floats
from gdstudio.state.background import Slow, Steps
from gdstudio.state.language import tr
from gdstudio.state.tracks import Tracks, played, training_loss
from gdstudio.ui.plots.axes import Chart
from gdstudio.ui.plots.legend import Entry, brief_run_names
from gdstudio.ui.plots.region import region_of
from gdstudio.ui.plots.section import Section, SectionPlot, say_if_late
from gdstudio.ui.plots.space import Angles, Box, Sight, Space, Trail, turning_hint
from gdstudio.ui.plots.terrain.image import LandImage
from gdstudio.ui.plots.terrain.land import Land, surveying
from gdstudio.ui.plots.terrain.trails import draw_balls, draw_trails, in_box, laid
from gdstudio.ui.style.theme import Look, blend, faded

_QUICK_COLUMNS = 320  # of a picture that must be ready within a frame
_ROOMY = 330  # pixels of height, under which a list of runs would crowd out the picture
_MOST_COLUMNS = 2600
_SIDE = np.linspace(0, 1, 193)
_BORDER = np.vstack(
    [np.column_stack(np.broadcast_arrays(*side)) for side in ((_SIDE, 0), (1, _SIDE), (1 - _SIDE, 1), (0, 1 - _SIDE))]
)


def _sharpening(land: Land, sight: Sight, look: Look, grain: float, quick: bool) -> Steps[LandImage]:
    if quick:
        yield LandImage(land, sight, look, max(sight.width / _QUICK_COLUMNS, grain))
    return LandImage(land, sight, look, max(sight.width / _MOST_COLUMNS, grain), 2 if sight.width / grain < 2000 else 1)


class TerrainDrawing:
    """It lasts from frame to frame. Only `compose` may be called until that has given a chart that is not blank."""

    _section: Section
    land: Land
    angles: Angles

    def __init__(self, view: SectionPlot) -> None:
        self._view = view
        self._whole: Slow[Land] = view.slow()  # through the minimum, which sets the heights for every slice
        self._slice: Slow[Land] = view.slow()
        self._image: Slow[LandImage] = view.slow()
        self._tracking: Slow[Tracks] = view.slow()
        self._tracks: Tracks = {}
        self._through: tuple[Hashable, Floats] = (None, np.empty(0))
        self._laid: tuple[Hashable, list[Trail], list[Floats]] = (None, [], [])

    def compose(self, section: Section, compressed: bool | None) -> Chart:
        view, objective, self._section = self._view, section.objective, section
        extent = region_of(section, view.views)
        subject = (objective, extent, *section.pair)
        if subject != self._through[0]:
            self._through = subject, objective.guide(section.start).theta
        through = section.plane(self._through[1])
        about = (objective.names, *section.pair)
        land = self._whole.ask((subject, compressed), partial(surveying, through, extent, compressed), subject=about)
        if land and section.sliced:
            plane, whole = section.plane(section.theta), land
            work = partial(surveying, plane, whole.extent, None, whole.heights)
            land = self._slice.ask((plane, whole.extent, whole.heights), work, subject=about) or whole
            self._tracks = view.tracks(self._tracking, [training_loss], 300)
        if not land:
            return Chart(blank=tr("working out the loss…"))
        self.land, self.angles = land, (self._whole.result or land).angles
        roomy = view.height() > _ROOMY * view.look.unit
        racing = brief_run_names(view.frame) if roomy and len(view.frame.shown) > 1 else {}
        names = [Entry(racing[color], view.look.run(color), "line") for color in sorted(racing)]
        notes = [tr("A slice: other θ as they are now")] if section.sliced else []
        if land.heights.compressed:
            notes.append(tr("High losses are compressed"))
        if land.heights.cut:
            notes.append(tr("Cut off where J has no bound"))
        return Chart(legend=[*names, *map(Entry, notes), *turning_hint(view)], grid=False)

    @property
    def box(self) -> Box:
        extent, heights = self.land.extent, self.land.heights
        names = [(self._section.objective.symbols[j],) for j in self._section.pair]
        limits = extent[:2], extent[2:], (heights.low, heights.high)
        return Box(limits, (*names, (tr("loss J"),)), uneven_ticks=heights.ticks if heights.compressed else None)

    def _shares(self, places: Floats) -> Floats:
        extent = self.land.extent
        with np.errstate(all="ignore"):
            return np.clip((places - extent[::2]) / np.diff(extent)[::2], -1e6, 1e6)

    def _on_ground(self, places: Floats) -> Floats:
        shares = self._shares(places)
        return np.column_stack([shares, self.land.under(shares)])

    def _at(self, places: Floats, losses: Floats | float) -> Floats:
        return np.column_stack([self._shares(np.atleast_2d(places)), np.atleast_1d(self.land.heights.shares(losses))])

    def trails(self, whole: bool = False) -> list[Trail]:
        section, frame, trails = self._section, self._view.frame, []
        for runner in frame.shown:
            if frame.theta_of(runner, runner.theta) is None:
                continue
            if not section.sliced:
                iterations, thetas = runner.trail(whole, 600 if len(frame.runners) < 3 else 300)
                trails.append(Trail(runner, iterations, self._on_ground(thetas)))
            elif track := self._tracks.get((runner.color, training_loss)):
                now = float(section.objective.loss(runner.theta))
                iterations, thetas, losses = track[2:] if whole else played(track, runner, now)
                trails.append(Trail(runner, iterations, self._at(thetas[:, section.pair], losses)))
        return trails

    def _ask_image(self, space: Space) -> LandImage | None:
        """The very first waits for the compiler, off the window's thread. Any other is there at once, if roughly."""
        land, sight, canvas = self.land, space.sight, space.canvas
        grain = 1 / self._view.devicePixelRatioF()
        if canvas.exporting:
            grain = 1 / max(canvas.painter.deviceTransform().m11(), 2 if canvas.painter.device().depth() != 32 else 1)
        key = (land, sight.sides.tobytes(), sight.origin.tobytes(), grain)
        work = partial(_sharpening, land, sight, canvas.look, grain, not canvas.exporting)
        return self._image.ask(key, work, 0 if self._image.result else np.inf, at_once=canvas.exporting)

    def _hides(self, points: Floats) -> np.ndarray:
        """A slice hides nothing, since the path so far was never on it."""
        image = None if self._section.sliced else self._image.result
        return image.hides(points) if image else np.zeros(len(points), bool)

    def backdrop_key(self, space: Space) -> Hashable:
        return self.land, self._ask_image(space)

    def draw_backdrop(self, space: Space) -> None:
        space.draw_box()
        canvas = space.canvas
        if image := self._ask_image(space):
            image.draw(canvas.painter)
        if image and self._image.finished:
            border = np.column_stack([_BORDER, self.land.under(_BORDER)])
            border[image.hides(border) | (np.abs(border[:, 2] - 0.5) > 0.501)] = np.nan
            canvas.line(*space.project(border), blend(canvas.look.data, canvas.look.text, 0.4), 1.15)

    def draw(self, space: Space) -> None:
        canvas, section, frame, look = space.canvas, self._section, self._view.frame, self._view.look
        say_if_late(canvas, self._slice if section.sliced else self._whole, section.objective)
        ground = None if section.sliced else self.land
        for trail in self.trails(whole=True) if frame.previewing else []:
            line = laid(trail, ground)
            line[self._hides(line)] = np.nan
            canvas.line(*space.project(line), faded(look.run(trail.runner.color), 0.8), canvas.thin)
        if self._laid[0] != (key := (frame.runners, self.land)) or section.sliced:
            trails = self.trails()
            self._laid = key, trails, [laid(trail, ground) for trail in trails]
        _, trails, lines = self._laid
        draw_trails(space, trails, lines, self._hides, cased=self._image.finished or len(trails) < 3)

        self._draw_ends(space, trails)
        draw_balls(space, trails, self._hides)
        for trail, line in zip(trails[::-1], lines[::-1], strict=True):
            self._draw_exit(space, trail, line, alone=len(trails) == 1)

    def _draw_ends(self, space: Space, trails: list[Trail]) -> None:
        """The start and the minimum. They come before the balls, so that nothing that moves can push them aside."""
        canvas, section, frame, look = space.canvas, self._section, self._view.frame, self._view.look
        marks = []
        # Among runs from different places, the word would lie on another's ball.
        if all(np.allclose(trail.points[0], trails[0].points[0], atol=0.01) for trail in trails):
            marks.append(
                (tr("start"), section.start, float(section.objective.loss(section.start)), look.text, "circle")
            )
        if section.has_minimum and not (self._view.secret or frame.current.diverges):
            marks.append((tr("local minimum"), section.optimum, section.best_loss, look.best, "star"))
        named = []
        for text, theta, loss, color, shape in marks:
            point = self._at(theta[section.pair], loss)
            if (np.abs(point - 0.5) < 0.53).all():
                at, star = space.place(point[0]), shape == "star"
                ink = faded(color, 0.45 if self._hides(point)[0] else 1)
                canvas.marker(*at, ink, shape, 9 if star else 5, hollow=not star)
                canvas.labels.avoid(canvas.point(*at), 12)
                named.append((text, at, color, [(0, -1), (0, 1), (1, 0), (-1, 0)] if star else [(0, -1)]))
        for text, at, color, sides in named:
            side = canvas.labels.clearest(text, canvas.point(*at), sides, [], 16)
            canvas.label(text, *at, color, side, 16)

    def _draw_exit(self, space: Space, trail: Trail, line: Floats, alone: bool) -> None:
        canvas, line = space.canvas, line[np.isfinite(line).all(axis=1)]
        if in_box(trail.points[-1]) or len(line) < 2:
            return
        color, (behind, tip) = canvas.look.run(trail.runner.color), space.pixels(line[[max(len(line) - 4, 0), -1]])
        canvas.arrowhead(QPointF(*behind), QPointF(*tip), color, 15)
        if alone:
            canvas.label(tr("θ is out of view"), *space.place(line[-1]), color, (0, -1), 16, bold=True)
