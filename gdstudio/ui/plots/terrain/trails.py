"""Runs on a land: a ball for each, and its trail laid over the hills."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPen, QRadialGradient

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.canvas import Canvas, Strand
from gdstudio.ui.plots.space import Space, Trail
from gdstudio.ui.plots.terrain.land import Land
from gdstudio.ui.style.theme import blend, faded

Hides = Callable[[Floats], np.ndarray]
_PIECE = 0.008  # of the box's side: a trail follows the ground that closely
_MOST_PIECES = 400
_TANGLED = 6  # sides of the box, in the length of a trail


def in_box(points: Floats) -> np.ndarray:
    return np.asarray((np.abs(points - 0.5) <= (0.501, 0.501, 0.53)).all(axis=-1))


def laid(trail: Trail, land: Land | None) -> Floats:
    """A line in even pieces, on the land if one is given, with nan where it is out of the box."""
    inside = in_box(trail.points)
    # Ever wider swings would paint the view over, so a path that is out of the box for good ends where it left.
    points = trail.points[: len(inside) - int(inside[::-1].argmax()) + 1] if inside.any() else trail.points[:1]
    points = points[np.isfinite(points[:, :2]).all(axis=1)]
    if len(points) < 2:
        return np.full((1, 3), np.nan)
    steps = np.diff(points, axis=0)
    lengths = np.hypot(steps[:, 0], steps[:, 1])
    if lengths[-1] > 2:
        points = np.vstack([points[:-1], points[-2] + steps[-1] * 2 / lengths[-1]])
    along = np.append(0, np.minimum(lengths, 2).cumsum())
    piece = max(_PIECE, along[-1] / _MOST_PIECES)
    corners = along[1:][lengths > piece / 3]
    places = np.unique(np.concatenate([np.arange(0, along[-1], piece), corners, along[-1:]]))
    line = np.column_stack([np.interp(places, along, part) for part in points.T])
    if land:
        line[:, 2] = land.under(line[:, :2])
    line[~in_box(line)] = np.nan
    return line


def draw_trails(space: Space, trails: list[Trail], lines: list[Floats], hides: Hides, cased: bool) -> None:
    """What is behind a hill is a faint hairline. A casing sets any color off from any ground, but takes time."""
    canvas, look, strands = space.canvas, space.canvas.look, []
    for trail, line in zip(trails, lines, strict=True):
        color, behind, (x, y) = look.run(trail.runner.color), hides(line), space.project(line)
        if behind.any():
            canvas.line(np.where(behind, x, np.nan), y, faded(color, 0.4), canvas.thin)
        tangled = np.nansum(np.abs(np.diff(line[:, :2], axis=0))) > _TANGLED
        width = canvas.thin if tangled else 1.6 if trail.runner.run.plan.noisy else 2.4
        strands.append(Strand(np.where(behind, np.nan, x), y, color, width))
        if cased and not tangled:
            canvas.line(strands[-1].x, y, look.card, width + 1.6)
    canvas.strands(strands)
    for trail, strand in zip(trails, strands, strict=True):
        if strand.width > 2 and len(trails) <= 3:
            steps = trail.points[:200][in_box(trail.points[:200])]
            steps = steps[1:][np.hypot(*np.diff(space.pixels(steps), axis=0).T) > 8 * look.unit]
            canvas.dots(*space.project(steps[~hides(steps)]), strand.color, 3.4, rim=look.card)


def draw_balls(space: Space, trails: list[Trail], hides: Hides) -> None:
    """One that lies under others grows, so that it shows around them. One wholly behind a hill is only a ring."""
    canvas, trails = space.canvas, [trail for trail in trails if in_box(trail.points[-1])]
    points = np.array([trail.points[-1] for trail in trails]).reshape(-1, 3)
    pixels, unit = space.pixels(points), canvas.look.unit
    usual = float(np.clip(canvas.rect.height() / 75, 6.5 * unit, 11 * unit))
    tops = points - np.array([0, 0, usual / space.sight.sides[2, 1]])
    for index, (trail, behind) in enumerate(zip(trails, hides(points) & hides(tops), strict=True)):
        covering = np.maximum(1 - np.hypot(*(pixels[index + 1 :] - pixels[index]).T) / usual, 0).sum()
        at, radius = QPointF(*pixels[index]), usual + 1.6 * unit * float(covering)
        if covering < 0.5 and not behind:  # a heap has one shadow
            canvas.painter.setPen(Qt.PenStyle.NoPen)
            canvas.painter.setBrush(faded("#06122b", 0.3))
            canvas.painter.drawEllipse(at + QPointF(0.45, 0.65) * radius, 1.15 * radius, 0.65 * radius)
        _draw_ball(canvas, at, radius, canvas.look.run(trail.runner.color), bool(behind))
        canvas.labels.avoid(at, radius / unit)


def _draw_ball(canvas: Canvas, at: QPointF, radius: float, color: str, behind: bool) -> None:
    painter, look = canvas.painter, canvas.look
    if behind:
        painter.setPen(QPen(faded(color, 0.75), 1.4 * look.unit))
        painter.setBrush(faded(color, 0.2))
    else:
        shading = QRadialGradient(at - QPointF(0.35, 0.4) * radius, 1.45 * radius)
        for share, toward, amount in ((0, "#ffffff", 0.8), (0.38, color, 0), (0.6, color, 0), (1, "#000000", 0.45)):
            shading.setColorAt(share, blend(color, toward, amount))
        painter.setPen(QPen(faded(look.card, 0.9), 0.7 * look.unit))
        painter.setBrush(shading)
    painter.drawEllipse(at, radius, radius)
