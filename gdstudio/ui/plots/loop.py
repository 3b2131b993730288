"""A student's own loop on a plot: dashes and diamonds, in a color that no run has."""

from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.style.theme import Look

_COLORS = (1, 3, 4, 5, 6, 7, 2, 0)  # of runs, the most suitable first
_APART = 9  # pixels between diamonds


def loop_color(frame: Frame, look: Look) -> str:
    taken = {runner.color for runner in frame.shown}
    return look.run(next((color for color in _COLORS if color not in taken), _COLORS[0]))


def run_name(frame: Frame) -> str:
    """What the current run is to the student's loop."""
    loop = frame.request.loop
    return tr("a correct loop") if loop and loop.is_matched_by(frame.request.settings) else tr("this run")


def loop_legend(frame: Frame, look: Look) -> list[Entry]:
    """In a race the runs have names of their own."""
    if not frame.loop_path or len(frame.shown) > 1:
        return []
    return [Entry(run_name(frame), look.run(frame.current.color), "line")]


def draw_loop_line(canvas: Canvas, x: Floats, y: Floats, color: str) -> None:
    canvas.line(x, y, color, 2.4, dashed=True)


class LoopName(NamedTuple):
    """It is written after the plot's other labels, in the room that they leave."""

    text: str
    color: str
    x: Floats  # the places that it may stand beside
    y: Floats

    def write(self, canvas: Canvas) -> None:
        if not len(self.x):
            text = tr("{name} is out of view", name=self.text)
            canvas.label(text, sum(canvas.extent[:2]) / 2, canvas.extent.top, self.color, (0, 1), bold=True)
            return
        room, pixels = canvas.room(), canvas.pixels(self.x, self.y)
        room.add_line(*pixels)
        for box in canvas.labels.taken:
            room.add_box(box)
        at, side = room.spot(self.text, *pixels, _APART, bold=True, at_share=0.75)
        canvas.label(self.text, self.x[at], self.y[at], self.color, side, _APART, bold=True)


def loop_name(canvas: Canvas, text: str, color: str, x: Floats, y: Floats) -> LoopName:
    seen = _in_view(canvas, x, y)
    return LoopName(text, color, x[seen], y[seen])


def draw_loop(canvas: Canvas, x: Floats, y: Floats, now: int, color: str, name: str = "") -> list[LoopName]:
    """All its records, with the one at the playhead marked. A path that leaves the view for good ends there."""
    here, known = (x[now], y[now]), np.isfinite(x) & np.isfinite(y)
    x, y = x[known], y[known]
    if len(seen := _in_view(canvas, x, y)):
        last = int(seen[-1])
        draw_loop_line(canvas, x[: last + 2], y[: last + 2], color)
        px, py = canvas.pixels(x[seen], y[seen])
        apart = seen[np.append(True, np.hypot(np.diff(px), np.diff(py)) > _APART * canvas.look.unit)]
        canvas.dots(x[apart], y[apart], color, 3, "diamond")
        if last + 1 < len(x):
            beyond = x[last + 1], y[last + 1]
            edge: tuple[float, float] = canvas.exit(x[last], y[last], *beyond) or (x[last], y[last])
            canvas.arrow(*edge, *beyond, color, 2.4)
        if np.isfinite(here).all():
            canvas.marker(*here, color, "diamond", 5.5, hollow=True)
    return [loop_name(canvas, name or tr("your loop"), color, x, y)] if len(x) else []


def write_names(canvas: Canvas, names: list[LoopName]) -> None:
    for name in names:
        name.write(canvas)


def _in_view(canvas: Canvas, x: Floats, y: Floats) -> Indices:
    left, right, bottom, top = canvas.extent
    return np.flatnonzero((left <= x) & (x <= right) & (bottom <= y) & (y <= top))
