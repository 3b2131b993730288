"""Points and lines, in pixels."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from gdstudio.descent.dataset import Floats

Pixels = tuple[Floats, Floats]  # the x and y of a line's points


def within(box: QRectF, px: Floats, py: Floats) -> np.ndarray:
    return (px >= box.left()) & (px <= box.right()) & (py >= box.top()) & (py <= box.bottom())


def resampled(px: Floats, py: Floats, spacing: float, most: int) -> tuple[Floats, Floats, Floats]:
    """Points that far apart along a line, or farther if there would be more than `most`, and how far along each is."""
    known = np.isfinite(px) & np.isfinite(py)
    px, py = px[known], py[known]
    if len(px) < 2:
        return px, py, np.zeros(len(px))
    travelled = np.append(0, np.cumsum(np.hypot(np.diff(px), np.diff(py))))
    marks = np.append(np.arange(0, travelled[-1], max(spacing, travelled[-1] / most)), travelled[-1])
    return np.interp(marks, travelled, px), np.interp(marks, travelled, py), marks


def resampled_near(rect: QRectF, px: Floats, py: Floats, spacing: float, most: int) -> Pixels:
    """As `resampled`, with any point that is far outside the rectangle first brought nearer."""
    far = rect.width()
    px = np.clip(px, rect.left() - far, rect.right() + far)
    py = np.clip(py, rect.top() - far, rect.bottom() + far)
    return resampled(px, py, spacing, most)[:2]


def stretches(mask: np.ndarray) -> np.ndarray:
    """(stretches, 2): the first index of each unbroken stretch of True, and the index after its last."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def nearest_on_pieces(px: Floats, py: Floats, point: QPointF) -> tuple[Floats, Floats]:
    """For each piece of a line: the share of the way at which it is nearest to the point, and how near that is."""
    dx, dy = np.diff(px), np.diff(py)
    ox, oy = point.x() - px[:-1], point.y() - py[:-1]
    shares = np.clip((ox * dx + oy * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
    return shares, np.hypot(ox - shares * dx, oy - shares * dy)
