"""The basins as a picture: a color for each place that starts end at, and greys for those that end at none."""

from collections.abc import Collection

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gdstudio.descent.basins import DIVERGED, OUTSIDE, STUCK, UNSETTLED, Basins
from gdstudio.descent.dataset import Floats
from gdstudio.message import number
from gdstudio.state.language import tr
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.legend import Entry
from gdstudio.ui.style.theme import Look, blend

_COLORS = ("#3d9be9", "#f2c230", "#2fbf94", "#e878b4", "#9580f0", "#f58f5c", "#4fd0e0", "#a5cc47", "#e2566b")


def basin_color(look: Look, fate: int) -> QColor:
    if fate < 0:
        greys = {DIVERGED: ("#4d5563", "#05070a"), UNSETTLED: ("#aab0ba", "#6b7380"), STUCK: ("#f0ebe0", "#3d3a34")}
        return QColor(greys[fate][look.dark] if fate in greys else 0)
    color = QColor(_COLORS[fate]) if fate < len(_COLORS) else QColor.fromHsvF(fate * 0.381966 % 1, 0.62, 0.9)
    return blend(color, look.card, 0.45 if look.dark else 0.42)


def basin_legend(look: Look, rate: float, horizon: int, fates: Collection[int]) -> list[Entry]:
    """Of the greys, only those among the `fates`."""
    texts = {
        DIVERGED: tr("runs off"),
        UNSETTLED: tr("not settled in {count} steps", count=horizon),
        STUCK: tr("gets stuck"),
    }
    return [
        Entry(tr("Where each start ends, at α = {rate}", rate=rate)),
        *(Entry(text, basin_color(look, fate).name(), "lit", fate in fates) for fate, text in texts.items()),
    ]


def basin_image(look: Look, basins: Basins, shaded: bool) -> QImage:
    """Shaded, the starts that settle soonest are the brightest."""
    fates = basins.fates[::-1]
    colors = [basin_color(look, fate).getRgb() for fate in range(OUTSIDE, len(basins.places))]
    pixels = np.array(colors, np.float32)[fates - OUTSIDE]
    if shaded and (settled := fates >= 0).any():
        steps = np.log(np.maximum(basins.steps[::-1], 1), dtype=np.float32)
        soon, late = np.quantile(steps[settled][:: settled.sum() // 5000 + 1], [0.02, 0.99])
        lateness = np.clip((steps - soon) / max(late - soon, 0.7), 0, 1)[..., None]
        bright, deep = (1.45 * pixels, 0.45 * pixels) if look.dark else (0.65 * pixels + 89, 1.55 * pixels - 185)
        pixels[..., :3] = np.where(settled[..., None], bright + lateness * (deep - bright), pixels)[..., :3]
    data = np.ascontiguousarray(np.clip(pixels, 0, 255), np.uint8)
    image = QImage(data.data, fates.shape[1], fates.shape[0], QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def draw_basins(canvas: Canvas, basins: Basins, image: QImage) -> None:
    """Each start is in the middle of its cell. With one θ, the cells are columns."""
    ends = basins.box + _cell(basins)[:, None] * (-0.5, 0.5)
    (left, right), (bottom, top) = ends[0], ends[1] if len(ends) > 1 else canvas.extent[2:]
    canvas.painter.save()
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, image.height() > 200)
    canvas.painter.setOpacity(1 if len(ends) > 1 else 0.6)
    canvas.painter.drawImage(QRectF(canvas.point(left, top), canvas.point(right, bottom)), image)
    canvas.painter.restore()


def fate_text(basins: Basins, place: Floats) -> str:
    """For a hint, of the nearest start."""
    index = np.round((place - basins.box[:, 0]) / _cell(basins))[::-1]
    fates = basins.fates if len(place) > 1 else basins.fates[0]
    if not ((index >= 0) & (index < fates.shape)).all():
        return ""
    if (fate := int(fates[tuple(index.astype(int))])) >= 0:
        end = ", ".join(number(round(value, 4) + 0.0, 4) for value in basins.places[fate].tolist())
        return tr("From here it ends at {place}", place=f"({end})" if len(place) > 1 else end)
    return {
        DIVERGED: tr("From here it runs off"),
        UNSETTLED: tr("From here it has not settled in {count} steps", count=basins.horizon),
        STUCK: tr("From here it gets stuck"),
    }.get(fate, "")


def _cell(basins: Basins) -> Floats:
    return np.ptp(basins.box, axis=1) / (np.array(basins.fates.shape[::-1][: len(basins.box)]) - 1)
