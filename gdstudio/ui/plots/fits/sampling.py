"""Points along any curve, as close together as its bends need on the screen."""

from collections.abc import Callable

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.canvas import Canvas

_FIRST, _MOST = 160, 3_000  # points
_HALVINGS = 9
_TOLERANCE = 0.3  # pixels between the curve and the straight piece that stands for it


def sampled(heights: Callable[[Floats], Floats], canvas: Canvas) -> tuple[Floats, Floats]:
    """Across the view. y is nan where the curve is not defined, and at a pole, so that the line breaks there."""
    left, right, bottom, top = canvas.extent
    # Unevenly spaced, so that no wave has the same height at them all.
    shares = np.arange(-1, _FIRST + 2)
    x = left + (right - left) / _FIRST * (shares + 0.3 * np.sin(np.square(shares)))
    y, pixel = heights(x), (top - bottom) / max(canvas.rect.height(), 1)
    with np.errstate(all="ignore"):
        for halving in range(_HALVINGS + 1):
            middles = (x[:-1] + x[1:]) / 2
            three = np.array([y[:-1], heights(middles), y[1:]])
            defined = np.isfinite(three)
            hidden = (three > top).all(axis=0) | (three < bottom).all(axis=0)
            bent = (np.abs(three[1] - (three[0] + three[2]) / 2) > _TOLERANCE * pixel) & ~hidden
            rough = np.flatnonzero(np.where(defined.all(axis=0), bent, defined.any(axis=0)))
            if not len(rough) or halving == _HALVINGS or len(x) + len(rough) > _MOST:
                break
            x, y = np.insert(x, rough + 1, middles[rough]), np.insert(y, rough + 1, three[1, rough])
        # Toward a pole the curve runs away from the other side, where a steep rise would run toward it.
        leaps = (three[::2].max(axis=0) > top) & (three[::2].min(axis=0) < bottom)
        poles = np.flatnonzero(leaps & ((three[1] - three[0]) * (three[2] - three[1]) < 0))
    x, y = np.insert(x, poles + 1, middles[poles]), np.insert(y, poles + 1, np.nan)
    return x, np.where(np.isfinite(y), y, np.nan)
