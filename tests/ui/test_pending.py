"""A large paste, and a change to a large model whose start is given, are worked out off the window's thread."""

import threading

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from gdstudio.data import clipboard
from gdstudio.data.scene import Scene
from gdstudio.data.table import Table
from gdstudio.descent.run import Run
from gdstudio.descent.settings import Settings
from gdstudio.state import document

ROWS = 60_000


def gated(monkeypatch, module, name, when=lambda *arguments: True):
    """The function waits for the gate, which the window's own thread could never open."""
    gate, real = threading.Event(), getattr(module, name)

    def waiting(*arguments):
        if when(*arguments):
            assert threading.current_thread() is not threading.main_thread()
            assert gate.wait(60)
        return real(*arguments)

    monkeypatch.setattr(module, name, waiting)
    return gate


@pytest.fixture
def large(app):
    x = np.arange(ROWS, dtype=float)
    scene = Scene(Table.from_columns({"x": x, "y": np.sin(x)}), Settings(start=(1.0, 2.0), max_iterations=1))
    app.window.files.adopt(scene, "large")
    app.settle()


@pytest.fixture
def pasting(app, large, monkeypatch):
    """Sevens are on their way into the second column, from its second row."""
    gate = gated(monkeypatch, clipboard, "pasted")
    app.type_cell(0, 1, "5")
    QApplication.clipboard().setText("7.25\n" * ROWS)
    app.click_cell(1, 1)
    app.press("Ctrl+V")
    yield gate
    gate.set()


@pytest.fixture
def changing(app, large, monkeypatch):
    """The degree is on its way to 2."""
    gate = gated(monkeypatch, document, "carried", lambda *arguments: arguments[2].degree != arguments[4].degree)
    app.click("more")
    app.find("degree").setText("2")
    app.find("degree").setModified(True)
    app.find("degree").commit()
    yield gate
    gate.set()


def line(app):
    frame = app.settle()
    return frame.objective.units.to_data(frame.current.run.plan.start)


def test_a_large_paste_is_one_step_and_keeps_a_cell_typed_meanwhile(app, pasting):
    app.click_cell(2, 0)
    app.type("99")
    app.press("Return")
    assert (app.document.table.row_count, app.document.table.text(2, 0)) == (ROWS, "99")
    pasting.set()
    app.settle()
    assert [app.document.table.text(*cell) for cell in ((0, 1), (2, 0), (ROWS, 1))] == ["5", "99", "7.25"]
    app.act("undo")
    assert (app.document.table.row_count, app.document.table.text(2, 0)) == (ROWS, "99")


@pytest.mark.parametrize("stop", [lambda app: app.press("Ctrl+Z"), lambda app: app.window.status.cancel.click()])
def test_undo_and_cancel_stop_a_paste_and_nothing_else(app, pasting, stop):
    before = app.document.table
    stop(app)
    pasting.set()
    app.settle()
    assert app.document.table is before


def test_a_command_comes_after_the_paste(app, pasting):
    pasting.set()
    app.window.commands["remove-rows"].trigger()  # the pasted rows are then selected
    assert app.document.table.row_count == 1


def test_a_large_model_changes_with_the_same_line_and_keeps_a_rate_set_meanwhile(app, changing):
    before = app.frame.objective.units.to_data(app.frame.current.run.plan.start)
    app.player.set_rate(0.125)
    assert (app.settings.degree, app.settings.rate) == (1, 0.125)
    changing.set()
    assert line(app) == pytest.approx([*before, 0])
    assert (app.settings.degree, app.settings.rate) == (2, 0.125)
    app.act("undo")
    assert (app.settings.degree, app.settings.rate, app.settings.start) == (1, 0.125, (1, 2))


def test_a_cancelled_change_leaves_its_control_as_it_was(app, changing):
    app.window.status.cancel.click()
    changing.set()
    app.settle()
    assert (app.settings.degree, app.find("degree").text(), app.document.modified) == (1, "1", False)


def test_the_rows_of_a_step_are_drawn_off_the_window_s_thread(app, monkeypatch):
    gated(monkeypatch, Run, "rows_used").set()
    assert len(app.open("study-hours", method="stochastic").lit) == 1
