"""A small plot of the loss along the line of a search, to stand among the arithmetic."""

import base64
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gdstudio.descent.dataset import Floats
from gdstudio.message import number
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.style.theme import Look

_WIDTH, _HEIGHT = 22, 7  # in the size of the type
_HEADROOM = 1.5  # times the fall from the start, past which a rising loss is cut off
_LEFT, _RIGHT, _MIDDLE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


class SearchedLine(NamedTuple):
    t: float  # the chosen one
    loss: float  # there
    ts: Floats  # from 0
    losses: Floats


def line_picture(line: SearchedLine, direction: str, look: Look, pixels: int, ratio: float) -> str:
    """As HTML. Nothing, if the fall is lost in the rounding of the loss."""
    if not line.losses[0] - line.loss > 1e-13 * abs(line.loss):
        return ""
    width, height = _WIDTH * pixels, _HEIGHT * pixels
    image = QImage(round(width * ratio), round(height * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor(look.card))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw(painter, QRectF(0, 0, width, height), line, direction, look, pixels)
    buffer = QBuffer()
    image.save(buffer, "PNG", 90)  # type: ignore[call-overload]
    data = base64.b64encode(buffer.data().data()).decode()
    return f'<img width="{width}" height="{height}" src="data:image/png;base64,{data}">'


def _draw(painter: QPainter, whole: QRectF, line: SearchedLine, direction: str, look: Look, pixels: int) -> None:
    font = look.font()
    font.setPixelSize(max(round(0.9 * pixels), look.least))
    painter.setFont(font)
    metrics, start, gap = painter.fontMetrics(), float(line.losses[0]), look.px(7)
    ends = next(
        (texts for digits in range(4, 16) if len(set(texts := (number(start, digits), number(line.loss, digits)))) > 1),
        ("", ""),
    )
    margin, text_height = max(map(metrics.horizontalAdvance, ends)) + gap, metrics.height()
    box = whole.adjusted(margin, text_height / 2, -gap, -text_height)
    known = line.losses[np.isfinite(line.losses)]
    low, fall = max(min(float(known.min()), line.loss), 2 * line.loss - start), start - line.loss
    high = min(float(known.max()), line.loss + _HEADROOM * fall)
    canvas = Canvas(box, Extent(0, float(line.ts[-1]), low - 0.15 * (high - low), high), look, painter)
    left, right, bottom, top = canvas.extent
    canvas.line([left, left, right], [top, bottom, bottom], look.muted, 1)
    canvas.line([left, line.t, line.t], [line.loss, line.loss, bottom], look.muted, 1, dashed=True)
    canvas.line(line.ts, line.losses, look.text, 2)
    canvas.dots(np.zeros(1), np.array([start]), look.text, 3.5)
    canvas.dots(np.array([line.t]), np.array([line.loss]), look.accent, 5, rim=look.card)

    def write(text: str, place: QRectF, side: Qt.AlignmentFlag, color: str) -> None:
        painter.setPen(QColor(color))
        painter.drawText(place, side | Qt.AlignmentFlag.AlignVCenter, text)

    for text, loss in zip(ends, (start, line.loss), strict=True):
        write(
            text, QRectF(0, canvas.point(0, loss).y() - text_height / 2, margin - gap, text_height), _RIGHT, look.muted
        )
    below = QRectF(box.left(), box.bottom(), box.width(), text_height)
    write("0", below, _LEFT, look.muted)
    write(f"t = {number(line.t, 4)}", below, _MIDDLE, look.text)
    write(f"J(θ − t·{direction})", QRectF(box.left(), 0, box.width(), text_height), _MIDDLE, look.muted)
