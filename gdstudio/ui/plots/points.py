"""The table's rows as points on a plot."""

import math
from functools import cached_property

import numpy as np
from PySide6.QtCore import QPointF

from gdstudio.descent.dataset import Dataset, Floats, Indices, Mask, Variable
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.formula import Curve
from gdstudio.descent.objectives.linear import Linear
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.style.theme import Look, faded

DOTS = 2_500  # more are drawn as density
_MOVING = 10_000  # the most rows whose predictions are worked out for each frame
_RINGED = 300  # rows, past which a band alone shows which are beyond Huber's δ
_UNSPREAD = 40  # rows of two classes, past which they would hide each other on the two lines at 0 and 1
_GOLDEN = 0.6180339887  # its multiples fill the range from 0 to 1 evenly
CLASS_SHAPES = ("circle", "diamond")


class Points:
    """The rows of an objective that are drawn one by one: all of them, or an even sample."""

    def __init__(self, objective: Objective) -> None:
        self.objective = objective
        usable = np.flatnonzero(objective.design.dataset.usable)
        self.count = len(usable)
        self.rows: Indices = usable[:: math.ceil(self.count / _MOVING)]
        self.classes, self.delta = objective.design.dataset.classes, huber_delta(objective)
        if self.classes and self.count > DOTS:  # at random, since every other row could be all of one class
            self.rows = np.sort(np.random.default_rng(0).choice(usable, DOTS, replace=False))
        self.y = objective.design.dataset.target.values[self.rows]
        self.testing = objective.design.testing[self.rows]
        self._known: dict[bytes, tuple[float, float, float]] = {}

    @cached_property
    def _design(self) -> Floats:
        return np.ascontiguousarray(self.objective.design.solver_rows(self.rows)[:, :-1])

    def predicted(self, theta: Floats) -> Floats:
        """θ·x, which for two classes is the score, or a curve's h(x)."""
        if isinstance(self.objective, Curve):
            return self.objective.predict(theta, self.rows)
        with np.errstate(all="ignore"):
            return np.einsum("ij,j->i", self._design, theta)

    def range_of(self, theta: Floats) -> tuple[float, float]:
        """The least and greatest prediction. Like `largest_residual`, it is for a θ that is asked about every frame."""
        return self._extremes(theta)[:2]

    def largest_residual(self, theta: Floats) -> float:
        return self._extremes(theta)[2]

    def _extremes(self, theta: Floats) -> tuple[float, float, float]:
        if (key := theta.tobytes()) not in self._known:
            predicted = self.predicted(theta)
            self._known = dict(list(self._known.items())[-3:])
            predicted = np.where(np.isfinite(predicted), predicted, self.y)  # a test row may be outside the domain
            self._known[key] = float(predicted.min()), float(predicted.max()), float(np.abs(self.y - predicted).max())
        return self._known[key]

    def feature(self, name: str) -> Variable:
        return next(variable for variable in self.objective.design.dataset.features if variable.name == name)

    def span(self, name: str | None = None) -> list[float]:
        """The least and greatest values of a feature, or of the target."""
        return list(self.objective.design.span(name))

    def spread_out(self, rows: Indices) -> Floats:
        """Each row's class, 0 or 1, and a little above or below it if the rows are many."""
        codes = self.objective.design.dataset.target.values[rows]
        return codes if self.count <= _UNSPREAD else codes + 0.16 * (rows * _GOLDEN % 1 - 0.5)

    def _dot(self, canvas: Canvas) -> tuple[float, float]:
        """The radius and the opacity."""
        count = len(self.rows)
        radius, opacity = (4.6, 0.85) if count <= 30 else (3.6, 0.7) if count <= 300 else (2.3, 0.45)
        if self.classes and canvas.rect.height() > canvas.look.px(450):  # shapes are told apart only at some size
            radius *= 1.35
        return radius, opacity

    def scatter(self, canvas: Canvas, x: Floats, y: Floats) -> None:
        """One x and y for each of `rows`."""
        look, count = canvas.look, len(x)
        radius, opacity = self._dot(canvas)
        if self.classes:
            for code, (color, shape) in enumerate(zip(look.classes, CLASS_SHAPES, strict=True)):
                training, testing = (self.y == code) & ~self.testing, (self.y == code) & self.testing
                canvas.dots(x[training], y[training], faded(color, 1 if count <= 300 else 0.7), radius, shape)
                canvas.dots(x[testing], y[testing], look.card, radius, shape, rim=color)
            return
        for rows, color, shape in ((~self.testing, look.data, ""), (self.testing, look.warning, "triangle")):
            if count <= DOTS:
                canvas.dots(x[rows], y[rows], faded(color, opacity), radius, shape)
            elif rows.any():
                canvas.density(x[rows], y[rows], color)

    @property
    def _rings(self) -> bool:
        return bool(self.classes or (self.delta and self.count <= _RINGED))

    def _missed(self, theta: Floats) -> Mask:
        scores = self.predicted(theta)
        return (scores < 0) != (self.y == 0) if self.classes else np.abs(scores - self.y) > self.delta

    def ring(self, canvas: Canvas, x: Floats, y: Floats, theta: Floats) -> None:
        """Mark those of `rows` that θ puts in the wrong class, or that are beyond Huber's δ."""
        undecided = self.classes and not theta.any()  # every chance is 0.5
        if self._rings and not undecided:
            missed, few = self._missed(theta), len(self.rows) <= _RINGED
            rim, radius = faded(canvas.look.text, 0.85 if few else 0.45), self._dot(canvas)[0] + (3.6 if few else 1.8)
            canvas.dots(x[missed], y[missed], faded(rim, 0), radius, rim=rim)

    def row_at(self, canvas: Canvas, x: Floats, y: Floats, point: QPointF) -> int | None:
        index = canvas.nearest(x, y, point, 8) if self.count <= DOTS else None
        return None if index is None else int(self.rows[index])

    def legend(self, frame: Frame, look: Look, sampled: bool = True) -> list[Entry]:
        """For kinds of points that are scattered all over, and so have no one place to be labelled at."""
        entries, plan = [], frame.current.run.plan
        if self._rings:
            entries.append(Entry(tr("◉ misclassified") if self.classes else tr("◉ beyond δ: pulls no harder")))
        if self.testing.any() and self.classes:
            entries.append(Entry(tr("○ ◇ test rows")))
        elif self.testing.any():
            entries.append(Entry(tr("test rows"), look.warning, "triangle"))
        if plan.sampled and plan.batch_size < self.objective.count:
            entries.append(Entry(tr("in the next step"), look.lit, "lit"))
        if sampled and len(self.rows) < self.count:
            entries.append(Entry(tr("a sample of {n} rows", n=len(self.rows))))
        return entries

    def light(self, canvas: Canvas, frame: Frame, x: Floats, y: Floats) -> None:
        """One x and y for each of the frame's lit rows."""
        if 0 < len(x) < self.objective.count:
            canvas.dots(x, y, canvas.look.lit, 6.5 if len(x) <= 8 else 4.5, rim=canvas.look.text)
            for code, shape in enumerate(CLASS_SHAPES if self.classes else ()):
                own = self.objective.design.dataset.target.values[frame.lit] == code
                canvas.dots(x[own], y[own], canvas.look.classes[code], 3 if len(x) <= 8 else 2, shape)
            if len(x) == 1 and not frame.fast:
                canvas.label(tr("row {n:d}", n=int(frame.lit[0]) + 1), x[0], y[0], canvas.look.text, gap=11)


def points_of(objective: Objective, last: Points | None) -> Points:
    return last if last and last.objective is objective else Points(objective)


def has_points(frame: Frame) -> bool:
    """A landscape has none, even while its formula cannot be run."""
    return frame.request.settings.formula is None or bool(frame.request.table.names)


def is_straight(objective: Objective) -> bool:
    """Its fit is a line or a plane."""
    design = objective.design
    return objective.convex and not design.dataset.classes and all(term.degree == 1 for term in design.terms)


def best_name(objective: Objective) -> str:
    return tr("best fit") if objective.convex else tr("local minimum")


def huber_delta(objective: Objective) -> float:
    """0 for any other loss."""
    return getattr(objective.rule, "huber_delta", 0.0) if isinstance(objective, Linear | Curve) else 0.0


def short_name(name: str) -> str:
    return name if len(name) <= 16 else name[:15] + "…"


def class_title(dataset: Dataset, code: int) -> str:
    assert dataset.classes
    return f"{short_name(dataset.target.name)} = {short_name(dataset.classes[code])}"


def axis_title(variable: Variable) -> str:
    if variable.origin is None:
        return variable.name
    return tr("{name}, in days since {date}", name=variable.name, date=variable.origin.date().isoformat())


def say_where(canvas: Canvas, x: Floats, y: Floats, color: str) -> None:
    """If most of these points are out of view, say which way they lie."""
    left, right, bottom, top = canvas.extent
    if np.mean((x >= left) & (x <= right) & (y >= bottom) & (y <= top)) > 0.2:
        return
    middle = (left + right) / 2, (bottom + top) / 2
    toward = float(np.median(x)), float(np.median(y))
    if edge := canvas.exit(*middle, *toward):
        canvas.arrow(*edge, *toward, color, 3)
        canvas.label(tr("the points are out of view"), *edge, color, (0, 1 if edge[1] > middle[1] else -1))
