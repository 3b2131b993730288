"""The gradient field: arrows that point the way a plain step would go."""

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.state.background import Steps
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.relief import Plane

_APART = 30  # pixels


def field_size(canvas: Canvas) -> tuple[int, int]:
    apart = _APART * canvas.look.unit
    return max(int(canvas.rect.width() / apart), 1), max(int(canvas.rect.height() / apart), 1)


def gradients(plane: Plane, extent: Extent, size: tuple[int, int]) -> Steps[Floats]:
    """(arrows, 4): places and the gradients there."""
    x, y = (np.linspace(*ends, 2 * count + 1)[1::2] for ends, count in zip((extent[:2], extent[2:]), size, strict=True))
    rows = []
    for height in y:
        yield None
        places = np.column_stack([x, np.full(len(x), height)])
        thetas = plane.thetas(places)
        slopes = plane.objective.gradient(thetas)[:, plane.pair] + 0 * plane.objective.loss(thetas)[:, None]
        rows.append(np.hstack([places, slopes]))
    field = np.vstack(rows)
    return field[np.isfinite(field).all(axis=1) & field[:, 2:].any(axis=1)]


def draw_field(canvas: Canvas, field: Floats) -> None:
    """A steeper slope has a longer arrow, but not in proportion, or most would be too short to see."""
    if not len(field):
        return
    look, pixel = canvas.look, np.array([canvas.dx, canvas.dy])
    with np.errstate(all="ignore"):
        steepness, ways = np.hypot(*field[:, 2:].T), -field[:, 2:] / pixel
        lengths = 0.72 * _APART * look.unit * np.clip((steepness / np.quantile(steepness, 0.85)) ** 0.35, 0.25, 1)
        ways /= np.hypot(*ways.T)[:, None]
    half, barb = ways * lengths[:, None] / 2, np.minimum(lengths / 2.5, 5 * look.unit)[:, None]
    tips, aside = field[:, :2] + half * pixel, ways[:, ::-1] * (0.55, -0.55)
    for offset in (2 * half, barb * (ways + aside), barb * (ways - aside)):
        tails = tips - offset * pixel
        canvas.segments(tails[:, 0], tails[:, 1], tips[:, 0], tips[:, 1], look.muted, 1.1)
