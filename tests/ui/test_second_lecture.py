"""What surrounds the pictures of logistic regression and lasso: the first click, the equation, and a quick drag."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest

from gdstudio.ui.tables import bars
from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.test_exports import design


def heading(app):
    """Of the boundary, in degrees."""
    _, across, up = app.frame.current.theta
    return np.degrees(np.arctan2(up, across))


def painted(app, monkeypatch):
    """The banner's equation, as it is drawn. None of it may pass the line's end."""
    line, texts = app.window.banner.equation, []

    def note(painter, x, y, text):
        assert x + painter.fontMetrics().horizontalAdvance(text) <= line.width()
        texts.append(text)

    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", note)
        line.grab()
    return "".join(texts)


def test_the_logistic_cure_plays_the_boundary_turning_into_place(app, shared):
    app.open(shared / "data" / "ex2data1.txt")
    linear = app.settings
    app.cure("Use logistic regression")
    assert app.player.playing
    assert "wrong on purpose" in app.notice
    headings = []
    for k in (0, 2, 4, 6, 900):
        app.player.seek(k)
        app.settle()
        headings.append(heading(app))
    assert headings[0] - headings[-1] == pytest.approx(90, abs=10)
    assert all(10 < turn < 40 for turn in -np.diff(headings))
    app.act("undo")
    assert (app.settings, app.notice) == (linear, "")


def test_the_logistic_cure_keeps_a_start_that_was_chosen(app, shared):
    app.open(shared / "data" / "ex2data1.txt", start="random")
    app.cure("Use logistic regression")
    assert (app.player.playing, app.settings.start, app.notice) == (True, "random", "")


@pytest.mark.parametrize("path", ["cases/separable.csv", "data/ex2data2.txt"])
def test_an_s_curve_and_a_ring_are_played_from_zero(app, shared, path):
    app.open(shared / path)
    app.cure("Use logistic regression")
    assert (app.player.playing, app.settings.start, app.notice) == (True, "zero", "")


def test_the_equation_of_two_classes_is_the_published_one(app, shared, monkeypatch):
    app.open(shared / "data" / "ex2data1.txt", model="logistic")
    app.act("finish")
    assert painted(app, monkeypatch) == "P(col3 = 1) = σ(−25.16 + 0.2062·col1 + 0.2015·col2)"


def test_a_long_equation_counts_the_other_terms_inside_its_bracket(app, shared, monkeypatch):
    app.open(shared / "data" / "ex2data2.txt", model="logistic", degree=6, interactions=True, ridge=0.01)
    app.act("finish")
    text = painted(app, monkeypatch)
    shown = text.count(" + ") + text.count(" − ")
    assert text.endswith(f" + {28 - shown} more terms)")
    app.window.banner.equation.setFixedWidth(230)
    assert painted(app, monkeypatch).endswith("= σ(28 terms)")


def test_the_equation_leaves_out_what_lasso_has_put_at_zero(app, csv, monkeypatch):
    app.open(csv("a,b,y\n-1,-1,0.9\n-1,1,1.1\n1,-1,4.9\n1,1,5.1\n"), lasso=0.5)
    app.act("finish")
    assert painted(app, monkeypatch) == "y = 3 + 1.5·a"
    app.document.set(lasso=9, intercept=False)
    app.act("finish")
    assert painted(app, monkeypatch) == "y = 0"


def test_a_bar_that_is_zero_but_for_rounding_says_zero(app, shared, monkeypatch):
    texts = []
    monkeypatch.setattr(bars.Bars, "_draw_label", lambda self, painter, text, *rest: texts.append(text))
    app.open(shared / "cases" / "passed.csv")
    app.act("finish")
    texts.clear()
    app.view("parameters").grab()
    assert texts == ["0", "exact 0", "2.073", "exact 2.073"]


def test_a_figure_is_offered_only_the_views_that_apply(app, csv):
    app.open(csv())
    design(app)
    assert app.find("figure-penalty")
    app.find("figure-dialog").reject()
    app.document.set(features=())
    app.settle()
    design(app)
    assert not app.find("figure-penalty")
    app.click("figure-loss")
    assert app.find("figure-dialog").paper().keys == ("fit", "path", "parameters")


def test_nothing_shows_through_a_message_in_the_status_bar(app, csv):
    app.open(csv())
    status = app.window.status
    status.showMessage("Saved.")
    app.document.set(rate=0.01)
    assert not status.change.isVisible()
    status.clearMessage()
    assert status.change.isVisible()


def test_a_quick_drag_edits_once_a_frame_and_ends_where_the_hand_did(app, csv):
    random = np.random.default_rng(0)
    x = np.vstack([[3, 3], random.uniform(-2, 2, (999, 2)).round(2)])
    y = x.sum(axis=1) + random.logistic(size=1000) > 0
    app.open(csv("a,b,y\n" + "".join(f"{a},{b},{c:d}\n" for (a, b), c in zip(x, y, strict=True))), model="logistic")
    surface, start, end = app.surface("fit"), app.at("fit", 3, 3), app.at("fit", -1, 1)
    table, tables = app.document.table, []
    app.document.changed.connect(lambda _: tables.append(app.document.table))

    def row():
        return [app.document.table.numbers(column)[0] for column in range(2)]

    QTest.mousePress(surface, LEFT, NO_KEYS, start)
    for step in range(1, 21):
        app.move(surface, start + (end - start) * step / 20)
    assert len({id(each) for each in tables if each is not table}) == 1
    app.settle()
    assert row() == pytest.approx([-1, 1], abs=0.05)
    app.wait(lambda: app.view("path").frame is app.frame)  # a hand that rests lets the other views catch up

    for place in (start + QPoint(-20, 20), app.at("fit", 0, -1)):
        app.move(surface, place)
    QTest.mouseRelease(surface, LEFT, NO_KEYS, place)
    assert row() == pytest.approx([0, -1], abs=0.05)
    app.act("undo")
    assert app.document.table is table
