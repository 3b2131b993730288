"""Finds text that cannot be read: clipped, cut short, overlapping or faint.

A widget is painted twice. A paint engine that draws nothing notes every piece of text, whoever paints it, with its
place and its clip. The real picture then gives the colors at those places.
"""

import re
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPaintDevice, QPaintEngine, QPainter, QPolygonF
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QLabel,
    QMenu,
    QTextEdit,
    QWidget,
)

from gdstudio.ui.plots.plot import Plot
from gdstudio.ui.style.theme import READABLE, blend, contrast

_SLACK = 1.5  # pixels; a glyph's box is rounded outward
_DISABLED = 2.0  # the least contrast of what is greyed out on purpose
_VISIBLE = 1.6  # smoothing lightens a thin stroke, but below this the text is not in the picture at all


@dataclass
class Text:
    words: str
    widget: QWidget
    outline: QPolygonF  # of its ink; like all places here, in the pixels of the widget that is examined
    clip: QRectF
    color: QColor
    end: QPointF  # on the baseline

    @property
    def box(self):
        return self.outline.boundingRect()

    def __str__(self):
        names = (each.objectName() for each in _lineage(self.widget))
        return f"{self.words!r} in {type(self.widget).__name__} {next(filter(None, names), '')}".strip()


def _lineage(widget):
    while widget:
        yield widget
        widget = None if widget.isWindow() else widget.parentWidget()


class _Engine(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.texts, self.widget, self.bounds = [], None, QRectF()

    def begin(self, device):
        return True

    def end(self):
        return True

    def type(self):
        return QPaintEngine.Type.User

    def _ignore(self, *_):
        pass

    updateState = drawPixmap = drawTiledPixmap = drawImage = drawPath = drawEllipse = _ignore
    drawPolygon = drawLines = drawRects = drawPoints = _ignore

    def drawTextItem(self, at, item):
        painter, words = self.painter(), item.text()
        transform = painter.deviceTransform()
        ink = QFontMetricsF(item.font()).tightBoundingRect(words).translated(at)
        ink.setRight(min(ink.right(), at.x() + item.width()))
        clip = self.bounds
        if painter.hasClipping():
            clip = clip.intersected(transform.mapRect(painter.clipBoundingRect()))
        end = transform.map(at + QPointF(item.width(), 0))
        text = Text(words, self.widget, transform.map(QPolygonF(ink)), clip, painter.pen().color(), end)
        last = self.texts[-1] if self.texts else None
        # Qt paints a line in pieces, wherever the script or the font changes.
        continues = last and (last.end - transform.map(at)).manhattanLength() < 0.5
        if continues and (last.widget, last.color) == (text.widget, text.color):
            last.words, last.end = last.words + words, end
            if words.strip():
                last.outline = QPolygonF(last.box.united(text.box))
        elif words.strip():
            self.texts.append(text)


class _Paper(QPaintDevice):
    def __init__(self, like):
        super().__init__()
        self._like, self.engine = like, _Engine()

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        return self._like.metric(metric)


class _Watcher(QObject):
    """Tells the engine which widget is painting, and how much of it shows."""

    def __init__(self, root, engine):
        super().__init__()
        self._root, self._engine = root, engine

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.Paint:
            return False
        self._engine.widget, self._engine.bounds = watched, _shown_part(watched, self._root)
        return any(isinstance(each, Plot) for each in _lineage(watched))  # `texts_in` paints those


def _place(widget, root):
    return QRectF(widget.rect().translated(widget.mapTo(root, QPoint())))


def _shown_part(widget, root):
    part = QRectF(root.rect())
    for each in _lineage(widget):
        if each is root:
            break
        part = part.intersected(_place(each, root))
    return part


def texts_in(root):
    paper = _Paper(root)
    engine, watcher = paper.engine, _Watcher(root, paper.engine)
    with QPainter(paper) as painter:
        QApplication.instance().installEventFilter(watcher)
        try:
            root.render(painter, QPoint())
        finally:
            QApplication.instance().removeEventFilter(watcher)
    # On screen, a plot's axes come from a cached picture. Exporting paints the same afresh, with its text as text.
    for plot in (root, *root.findChildren(Plot)):
        if isinstance(plot, Plot) and plot.isVisible() and plot.window() is root.window():
            engine.widget, engine.bounds = plot, _shown_part(plot, root)
            with QPainter(paper) as painter:
                painter.translate(plot.mapTo(root, QPoint()))
                plot.export(painter)
    return engine.texts


def _scrolls_into_view(text, root):
    """Across, and up and down: whether the text lies over the edge of something that scrolls that way."""
    across = down = False
    for area in _lineage(text.widget):
        if isinstance(area, QAbstractScrollArea):
            port, box = _place(area.viewport(), root), text.box
            across |= area.horizontalScrollBar().isVisible() and (
                box.left() < port.left() or box.right() > port.right()
            )
            down |= area.verticalScrollBar().isVisible() and (box.top() < port.top() or box.bottom() > port.bottom())
    return across, down


def _clipped(text, root):
    box, clip = text.box, text.clip.adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK)
    across, down = _scrolls_into_view(text, root)
    if (across or down) and not box.intersects(text.clip):
        return False
    cut_across = box.left() < clip.left() or box.right() > clip.right()
    cut_down = box.top() < clip.top() or box.bottom() > clip.bottom()
    return (cut_across and not across) or (cut_down and not down)


def _given(text, root):
    """What the widget was asked to show, if it is one that can tell."""
    widget, holder = text.widget, text.widget.parentWidget()
    if isinstance(widget, QMenu):
        return " ".join(action.text() for action in widget.actions())
    if isinstance(widget, QLabel | QAbstractButton):
        return widget.text()
    if isinstance(holder, QTextEdit):
        return holder.toPlainText()
    if isinstance(holder, QAbstractItemView):
        return str(holder.indexAt(widget.mapFrom(root, text.box.center().toPoint())).data())
    return ""


def _elided(text, root, own_names):
    if "…" not in text.words or text.words.strip() in _given(text, root).replace("&", ""):
        return False
    kept = re.split(r"[\s(·]", text.words.partition("…")[0])[-1]
    return not (kept and any(name.startswith(kept) for name in own_names))


def _least_contrast(text, root):
    enabled = text.widget.isEnabled()
    if isinstance(text.widget, QMenu):
        action = text.widget.actionAt(text.widget.mapFrom(root, text.box.center().toPoint()))
        enabled = not action or action.isEnabled()
    return READABLE if enabled else _DISABLED


def _contrast(text, pixels):
    """Of the pen with the ground that is really behind the text; or of the picture, if the text is not in it."""
    box = text.box.adjusted(-1, -2, 1, 2).intersected(text.clip).toAlignedRect()
    patch = pixels[max(box.top(), 0) : box.bottom() + 1, max(box.left(), 0) : box.right() + 1].ravel()
    values, counts = np.unique(patch, return_counts=True)
    lightness = 0.21 * (values >> 16 & 255) + 0.72 * (values >> 8 & 255) + 0.07 * (values & 255)
    grounds = counts * (values != text.color.rgb())
    ground = QColor.fromRgb(int(values[grounds.argmax()]))
    seen = max(contrast(QColor.fromRgb(int(values[end])), ground) for end in (lightness.argmin(), lightness.argmax()))
    return seen if seen < _VISIBLE else contrast(blend(ground, text.color, text.color.alphaF()), ground)


def _overlap(first, second):
    shared = first.box.intersected(second.box).intersected(first.clip).intersected(second.clip)
    return min(shared.width(), shared.height()) > _SLACK and first.outline.intersects(second.outline)


def _lost_lines(root):
    """Qt does not paint the lines that fall wholly below a label, so the engine never hears of them."""
    for label in root.findChildren(QLabel):
        shown = label.isVisible() and label.window() is root.window() and label.text()
        if shown and label.wordWrap() and label.heightForWidth(label.width()) > label.height() + 3:
            yield f"clipped: the last lines of {label.text()!r}"


def flaws(root, own_names=()):
    """A sentence for each text in the widget that cannot be read. Only the user's `own_names` may be cut short."""
    image = root.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())
    texts = texts_in(root)
    found = list(_lost_lines(root))
    for text in texts:
        if _clipped(text, root):
            found.append(f"clipped: {text}")
        elif _elided(text, root, own_names):
            found.append(f"elided: {text}")
        elif text.clip.contains(text.box) and (ratio := _contrast(text, pixels)) < _least_contrast(text, root) - 0.05:
            found.append(f"faint: {text}, at {ratio:.1f} to 1")
    boxes = [text.box for text in texts]
    for first, second in combinations(range(len(texts)), 2):
        if boxes[first].intersects(boxes[second]) and _overlap(texts[first], texts[second]):
            found.append(f"overlapping: {texts[first]} and {texts[second]}")
    return found
