"""While the audience guesses, runs that differ only in their future look the same."""

from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from gdstudio.ui.plots.plot import Plot
from gdstudio.ui.stage.catalog import VIEWS
from tests.ui.pixels import rgb

LINE = "x,y\n1,3\n2,5.5\n3,6.5\n4,9.5\n5,10\n6,14\n"
CLASSES = "a,b,y\n1,2,no\n2,1,no\n3,4,yes\n4,2,no\n2,3,yes\n5,5,yes\n4,4,no\n1,4,yes\n"
PLOTS = [key for key, view in VIEWS.items() if issubclass(view, Plot) and key != "penalty"]
TABLES = [key for key, view in VIEWS.items() if not issubclass(view, Plot)]


def pictures(app, keys=PLOTS):
    found = {}
    for key in keys:
        if VIEWS[key].applies(app.frame):
            view = VIEWS[key](app.view("loss").look)
            view.resize(420, 300)
            view.show_frame(app.frame, app.document.views)
            view.grab()
            image = QImage(view.size(), QImage.Format.Format_RGB32)
            image.fill("white")
            with QPainter(image) as painter:
                view.export(painter)
            found[key] = rgb(image)
            view.deleteLater()
    return found


def guess(app, k=0, **settings):
    app.document.set_views({"guess": "yes", "shown": "loss"})
    app.document.set(**settings)
    app.player.seek(k)
    return app.settle()


@pytest.mark.parametrize(
    ("table", "settings", "futures"),
    [
        (LINE, {}, [{"rate": 0.5}, {"rate": 2.5}, {"rate": 0.001}]),
        (LINE, {"intercept": False}, [{"rate": 0.5}, {"rate": 2.5}]),
        (LINE, {"formula": "a*sin(b*x)"}, [{"rate": 0.001}, {"rate": 0.2}]),
        (CLASSES, {"max_iterations": 400}, [{"rate": 0.01}, {"rate": 90}]),
    ],
)
def test_at_the_start_no_plot_tells_one_rate_from_another(app, csv, table, settings, futures):
    app.open(csv(table), **settings)
    seen = []
    for future in futures:
        guess(app, **future)
        seen.append(pictures(app))
    for one, other in pairwise(seen):
        assert [key for key in one if not np.array_equal(one[key], other[key])] == []


def test_midway_no_plot_tells_a_short_run_from_a_long_one(app, csv):
    app.open(csv(LINE), rate=0.01)
    seen = []
    for length in (14, 900):
        guess(app, 12, max_iterations=length)
        seen.append((pictures(app), app.find("timeline").value()))
    (short, knob), (long, other_knob) = seen
    assert [key for key in short if not np.array_equal(short[key], long[key])] == []
    assert knob == other_knob


@pytest.mark.parametrize(
    ("table", "settings"),
    [(LINE, {}), (LINE, {"method": "stochastic"}), (LINE, {"formula": "a*sin(b*x)"}), (CLASSES, {})],
)
def test_midway_no_table_tells_a_short_run_from_a_long_one(app, csv, table, settings):
    app.open(csv(table), rate=0.001, schedule="constant", **settings)
    seen = []
    for length in (14, 900):
        guess(app, 12, max_iterations=length)
        seen.append(pictures(app, TABLES))
    short, long = seen
    assert list(short) == TABLES
    assert [key for key in short if not np.array_equal(short[key], long[key])] == []


def test_the_axes_give_way_in_a_few_steps_and_hold_what_has_been_played(app, csv):
    app.open(csv(LINE), rate=0.02)
    frame, view, extents = guess(app), app.view("loss"), set()
    for k in range(0, frame.end, 3):
        view.show_frame(frame.at(k), app.document.views)
        extents.add(view.chart.extent)
        assert view.canvas().holds(*(part[-1] for part in view.places(view.curves[0])))
    assert 3 <= len(extents) <= 10


def test_the_rate_slider_shows_no_limit_until_the_end(app, csv):
    app.open(csv(LINE), rate=0.1)
    slider, seen = app.find("rate-slider"), []
    for scale in ("none", "standard"):  # the first diverges
        guess(app, scale=scale, rate=0.15)
        seen.append(rgb(slider.grab().toImage()))
        assert "limit" not in slider.parent().remark.text()
    assert np.array_equal(*seen)
    app.player.finish()
    app.settle()
    assert "limit" in slider.parent().remark.text()
