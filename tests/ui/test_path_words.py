"""The words on the θ path keep clear of each other, and say only what is so."""

import re

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF

from gdstudio.ui.plots.geometry import resampled, within
from tests.ui.pixels import rgb

ROWS = "".join(f"{h},{s},{30 + 5 * h + 3 * s + h * s % 4}\n" for h in range(1, 9) for s in (4, 5 + h % 3, 9))


@pytest.fixture
def path(app, csv):
    def show(views="path", **changes):
        app.open(csv("hours,sleep,score\n" + ROWS), views, features=("hours", "sleep"), **changes)
        return app.view("path")

    return show


def words(app, key="path"):
    app.settle()
    app.surface(key).grab()
    return {written.text: written.box for written in app.view(key).written}


def values(app):
    return {text: box for text, box in words(app).items() if re.fullmatch(r"\+?[0-9.,e−]+", text)}


def test_contour_values_are_all_losses_or_all_additions_to_the_lowest(app, path):
    path(rate=2.2)
    app.document.set_views({"path.zoom": "8 15 2 9"})
    kinds = []
    for k in range(0, 24, 2):
        app.player.seek(k)
        kinds.append({text.startswith("+") for text in values(app)})
    assert {True} in kinds
    assert {False} in kinds
    assert {True, False} not in kinds


def test_a_value_that_is_an_addition_to_the_lowest_is_explained(app, path):
    path(rate=2.2)
    app.document.set_views({"path.zoom": "8 15 2 9"})
    seen = set()
    for k in range(0, 24, 4):
        app.player.seek(k)
        added = any(text.startswith("+") for text in values(app))
        seen.add((added, "+ means above this slice's lowest J" in words(app)))
    assert seen == {(True, True), (False, False)}


def test_the_slope_at_the_bottom_is_written_off_the_path(app):
    app.open("03-learning-rate")
    covered = []
    for scene in range(len(app.document.scenes)):
        app.document.show_scene(scene)
        app.settle()
        frame = app.act("finish")
        if "path" in app.window.stage.cards and (box := words(app).get("slope ≈ 0")):
            thetas = frame.current.trail()[1]
            pixels = app.view("path").canvas().pixels(thetas[:, 0], frame.objective.loss(thetas))
            covered.append(within(box, *resampled(*pixels, 1, 5000)[:2]).sum())
    assert len(covered) >= 3
    assert not any(covered), covered


def test_no_contour_value_lies_under_the_star(app, path):
    view = path()
    app.player.seek(0)
    for height in range(180, 420, 12):
        view.setFixedHeight(height)
        boxes = values(app).values()
        middle = view.canvas().point(*app.frame.current.run.plan.optimum[1:])
        reach = QPointF(11, 11) * view.look.unit
        assert boxes
        assert not any(map(QRectF(middle - reach, middle + reach).intersects, boxes))


def test_a_start_outside_a_zoomed_view_is_not_said_to_have_left(app, path):
    path()
    app.document.set_views({"path.zoom": "8 15 2 9"})
    app.player.seek(0)
    assert "θ is out of view" in words(app)


@pytest.mark.parametrize("key", ["path", "bowl"])
def test_the_star_is_not_called_the_answer_while_that_is_hidden(app, path, key):
    path("path bowl")
    app.player.seek(0)
    assert "exact answer" in words(app, key)
    app.document.set_views({"guess": "yes"})
    assert words(app, key).keys() & {"exact answer", "lowest loss"} == {"lowest loss"}


def test_the_y_title_keeps_below_the_legend(app, path):
    view = path()
    surface = app.surface("path")
    for height in range(150, 260, 10):
        view.setFixedHeight(height)
        app.settle()
        margin = rgb(surface.grab().toImage())[: round(view.canvas().rect.top()) - view.look.px(9), : view.look.px(7)]
        assert len(np.unique(margin.reshape(-1, 3), axis=0)) == 1
