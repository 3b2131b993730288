"""Reads a plot as a person would: values from its axes' tick labels, and colors from its rendered pixels."""

import numpy as np
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QGraphicsView


def value_of(label):
    return float(label.replace("−", "-").replace(",", ""))


def rgb(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., 2::-1].astype(int)


class Seen:
    def __init__(self, app, key, log_x=False, log_y=False):
        self.view = view = app.view(key)
        self.look, self.pixels = view.look, rgb(app.surface(key).grab().toImage())
        item = view.findChild(QGraphicsView).plotItem
        self._scales = [np.log10 if log else np.asarray for log in (log_x, log_y)]
        self._lines = []
        for index, side in enumerate(("bottom", "left")):
            ticks = [(at, value_of(text)) for at, text in item.getAxis(side)._tickLevels[0]]
            places = [item.vb.mapViewToScene(type(item.pos())(at, at)).toTuple()[index] for at, _ in ticks]
            self._lines.append(np.polyfit(self._scales[index]([value for _, value in ticks]), places, 1))
        self.box = item.vb.sceneBoundingRect()

    def pixel(self, x, y):
        return [np.polyval(line, scale(v)) for line, scale, v in zip(self._lines, self._scales, (x, y), strict=True)]

    def values(self, point):
        """On linear axes."""
        return np.array([(at - line[1]) / line[0] for line, at in zip(self._lines, point.toTuple(), strict=True)])

    def matching(self, color, opacity=1.0, part=...):
        wanted = opacity * np.array(QColor(color).getRgb()[:3])
        wanted += (1 - opacity) * np.array(QColor(self.look.card).getRgb()[:3])
        return np.abs(self.pixels[part] - wanted).max(axis=-1) < 40

    def has(self, color, x, y, within=2, opacity=1.0):
        across, down = (round(float(each)) for each in self.pixel(x, y))
        near = np.s_[down - within : down + within + 1, across - within : across + within + 1]
        return bool(self.matching(color, opacity, near).any())

    def share(self, color, xs, ys, **how):
        """Of the points in view and not under a label, those that have the color."""
        boxes = [written.box.adjusted(-3, -3, 3, 3) for written in self.view.written]
        places = [(x, y) for x, y in zip(xs, ys, strict=True) if self.box.contains(*self.pixel(x, y))]
        places = [place for place in places if not any(box.contains(*self.pixel(*place)) for box in boxes)]
        assert len(places) >= 2
        return np.mean([self.has(color, *place, **how) for place in places])

    def label(self, start):
        """The box of the label that starts so, which must really have been painted."""
        written = next(written for written in self.view.written if written.text.startswith(start))
        box = written.box.toRect()
        assert self.matching(written.color)[box.top() : box.bottom(), box.left() : box.right()].sum() > 3, start
        return written.box

    def distance(self, start, x, y):
        """From a label to a point, in pixels."""
        box, (across, down) = self.label(start), self.pixel(x, y)
        return np.hypot(
            max(box.left() - across, across - box.right(), 0), max(box.top() - down, down - box.bottom(), 0)
        )
