"""What is drawn by `Canvas`, beside pyqtgraph's own item for the same job. It is kept only where it wins."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdstudio.ui.app import application
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.style.theme import LIGHT
from tests.bench.measure import heading, report, seconds

WIDTH, HEIGHT = 700, 450
random = np.random.default_rng()


def painted(draw):
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)

    def once():
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(painter)

    once()
    return 1000 * seconds(once, 5)


def ours(draw):
    return painted(lambda painter: draw(Canvas(QRectF(0, 0, WIDTH, HEIGHT), Extent(0, 1, 0, 1), LIGHT, painter)))


def theirs(item, update):
    """The item gets new data and is painted, as it would be for each frame."""
    view = pg.PlotWidget(background=None)
    view.resize(WIDTH, HEIGHT)
    for side in ("left", "bottom"):
        view.hideAxis(side)
    view.addItem(item)
    view.setRange(xRange=(0, 1), yRange=(0, 1), padding=0)
    view.show()
    return painted(lambda painter: (update(), pg.QtWidgets.QGraphicsView.render(view, painter)))


def compare(what, mine, item, name):
    report(what, f"{mine:.1f} ms", f"{name} {item:.1f} ms", f"{item / mine:.1f}×")


def main():
    application()
    heading("What", "gdstudio", "pyqtgraph", "Faster by")
    x, y = np.linspace(0, 1, 600), random.uniform(0.3, 0.7, 600)
    curve = pg.PlotCurveItem(pen=pg.mkPen("r", width=2), antialias=True)
    curve.setSegmentedLineMode("on")
    mine = ours(lambda canvas: canvas.line(*canvas.thinned(x, y), "red"))
    compare("A noisy curve of 600 points", mine, theirs(curve, lambda: curve.setData(x, y)), "PlotCurveItem")

    few, many = random.random((2, 2_000)), random.random((2, 10_000))
    for points, draw in ((few, lambda c: c.dots(*few, "red", 2.3)), (many, lambda c: c.density(*many, "red"))):
        scatter = pg.ScatterPlotItem(size=5, pen=None, brush="r")
        item = theirs(scatter, partial(scatter.setData, *points))
        compare(f"{points.shape[1]:,} moving points", ours(draw), item, "ScatterPlotItem")

    across = np.linspace(-1, 1, 100)
    rings, bowl = pg.IsocurveItem(level=0.5, pen="r"), across[:, None] ** 2 + across**2
    angles = np.linspace(0, 2 * np.pi, 80)[None]
    mine = ours(lambda canvas: canvas.outlines(350 + 200 * np.cos(angles), 225 + 200 * np.sin(angles), "red", 1))
    compare("One moving contour", mine, theirs(rings, lambda: rings.setData(bowl)), "IsocurveItem")

    axis, low, high = pg.AxisItem("bottom"), 1.7e9, 1.7e9 + 5
    spacing, values = axis.tickValues(low, high, WIDTH)[0]
    labels = [text for _, text in Axis().ticks(low, high, 5)], axis.tickStrings(values, 1, spacing)
    mine, item = (f"{len(set(each))} of {len(each)}" for each in labels)
    report("Tick labels that differ, near 1.7e9", mine, f"AxisItem {item}", "")


if __name__ == "__main__":
    main()
