"""Slow work for a view is done off the window's thread, and the window never waits for it."""

import threading

import numpy as np
import pytest
from PySide6.QtCore import QObject, QPoint

from gdstudio.data.scene import Scene
from gdstudio.data.table import Table
from gdstudio.descent.objectives.linear import Linear
from gdstudio.state.background import Slow, at_one_go


def rough_then_sharp(name, gate=None):
    while gate and not gate.wait(0.001):
        yield None
    yield f"rough {name}"
    return f"sharp {name}"


def endless():
    while True:
        yield None


@pytest.fixture
def slow(app):
    return Slow(app.player.background, app.window)


def test_the_last_result_stays_until_the_latest_request_is_answered(app, slow):
    gate, begun = threading.Event(), []

    def ask(name, **how):
        return slow.ask(name, lambda: (begun.append(name), rough_then_sharp(name, gate))[1], **how)

    assert [ask(name) for name in "abc"] == [None] * 3
    gate.set()
    app.wait(lambda: slow.finished)
    assert (slow.result, begun) == ("sharp c", ["a", "c"])
    gate.clear()
    assert (ask("d"), slow.current) == ("sharp c", False)
    assert ask("e", subject="another") is None
    gate.set()
    app.wait(lambda: slow.finished)
    assert slow.result == "sharp e"


def test_cheap_work_is_answered_at_once_and_an_export_gets_the_best(app, slow):
    assert slow.ask(1, lambda: rough_then_sharp("a"), cost=10) == "rough a"
    assert slow.ask(1, lambda: rough_then_sharp("a"), at_once=True) == "sharp a"
    assert Slow(None, app.window).ask(1, lambda: rough_then_sharp("b")) == "sharp b"


def test_a_failure_is_raised_in_the_window_and_the_thread_goes_on(app, slow, qtbot):
    with qtbot.captureExceptions() as raised:
        slow.ask(1, lambda: at_one_go(lambda: 1 / 0))
        app.wait(lambda: raised)
    assert raised[0][0] is ZeroDivisionError
    slow.ask(2, lambda: at_one_go(lambda: 5))
    app.wait(lambda: slow.result == 5)


def test_work_ends_with_its_view_and_with_the_window(app, slow):
    view = QObject(app.window)
    Slow(app.player.background, view).ask(1, endless)
    view.deleteLater()
    app.wait(lambda: app.player.background.idle, 10)
    slow.ask(1, endless)
    app.window.shut_down()
    assert not app.player.background.isRunning()


@pytest.mark.parametrize("views", ["path bowl loss thetas", "iterations runs penalty"])
def test_the_window_makes_no_pass_over_a_large_table(app, monkeypatch, views):
    random, passes, mean_loss = np.random.default_rng(0), [], Linear._mean_loss
    x = random.normal(size=(200_000, 2))
    y = 1.0 * (x @ [1, -2] + random.logistic(size=len(x)) > 0)

    def noted(*arguments):
        passes.append(threading.current_thread() is threading.main_thread())
        return mean_loss(*arguments)

    monkeypatch.setattr(Linear, "_mean_loss", noted)
    monkeypatch.setattr("gdstudio.ui.plots.relief._MOST_WORK", 1e8)
    app.window.files.adopt(Scene(Table.from_columns({"a": x[:, 0], "b": x[:, 1], "y": y})), "large")
    app.document.set(model="logistic", max_iterations=20, holdout=0.1)
    app.document.set_views({"shown": views})
    app.settle()
    passes.clear()
    app.player.seek(7)
    app.settle()
    if "path" in views:
        app.move(app.surface("path"), QPoint(200, 90), held=False)
        app.settle()
    assert passes
    assert not any(passes)
