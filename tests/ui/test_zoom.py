"""A plot's zoom belongs to the document, so scenes, sessions and figures keep it."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from gdstudio.ui.plots.loss import LossPlot
from tests.ui.driver import NO_KEYS
from tests.ui.pixels import Seen

LINE = "x,y\n1,3\n2,5.5\n3,6.5\n4,9.5\n5,10\n6,14\n"


def wheel(app, key, notches=3):
    surface = app.surface(key)
    at = QPointF(surface.rect().center())
    turned, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(at, surface.mapToGlobal(at), QPoint(), turned, Qt.MouseButton.NoButton, NO_KEYS, phase, False)
    QApplication.sendEvent(surface, event)
    app.settle()
    return in_view(app, key)


def in_view(app, key):
    return pytest.approx(tuple(app.view(key).canvas().extent), rel=1e-3)


def middle_and_size(extent):
    """Not the width, which follows the plot's shape, since its axes are to one scale."""
    left, right, bottom, top = extent
    return (left + right) / 2, (bottom + top) / 2, top - bottom


def test_a_scene_brings_back_its_own_zoom(app, csv):
    app.open(csv(LINE))
    whole = in_view(app, "path")
    zoomed = wheel(app, "path")
    assert zoomed.expected != whole
    app.act("add-scene")
    app.document.set(scale="none")
    app.settle()
    assert not app.document.views["path.zoom"]  # its axes are of other θ now
    app.act("add-scene")
    for _ in range(2):
        app.document.show_scene(1)
        app.settle()
        app.document.show_scene(0)
        app.settle()
        assert middle_and_size(app.view("path").canvas().extent) == pytest.approx(
            middle_and_size(zoomed.expected), 0.02
        )
        wheel(app, "path")
    app.option("path.zoomed")
    assert middle_and_size(app.view("path").canvas().extent) == pytest.approx(middle_and_size(whole.expected), 0.1)


def test_a_zoom_lasts_through_a_reset_and_a_new_rate_and_is_in_a_figure(app, csv):
    app.open(csv(LINE))
    zoomed = wheel(app, "loss")
    app.act("reset")
    app.document.set(rate=0.1)
    app.settle()
    assert app.view("loss").canvas().extent == zoomed
    figure = LossPlot(app.view("loss").look)
    figure.show_frame(app.frame, app.document.views)
    assert figure.canvas().extent == zoomed
    app.option("loss.log-y")
    assert not app.document.views["loss.zoom"]


def test_a_typed_zoom_is_in_the_values_on_the_axes(app, csv):
    app.open(csv(LINE))
    app.document.set_views({"loss.zoom": "2 6 1 100"})
    seen = Seen(app, "loss", log_y=True)
    assert seen.pixel(2, 100) == pytest.approx(seen.box.topLeft().toTuple(), abs=1.5)
    assert seen.pixel(6, 1) == pytest.approx(seen.box.bottomRight().toTuple(), abs=1.5)


def test_a_zoom_that_makes_no_sense_shows_the_whole(app, csv):
    app.open(csv(LINE))
    whole = in_view(app, "loss")
    for text in ("1 2", "3 1 1 2", "a b c d", "0 5 -9 -1", "0 1e999 1 2"):
        app.document.set_views({"loss.zoom": text})
        assert app.view("loss").canvas().extent == whole
