"""A job on another thread that fails, or is overtaken, leaves nothing stuck and nothing running."""

import threading

import pytest
from PySide6.QtCore import QThread

from gdstudio.data.scene import LoopOutput
from gdstudio.state.background import Slow, at_one_go
from gdstudio.state.latest import Latest
from tests.ui.driver import Driver


class Panic(BaseException):
    """As polars raises."""


def raising(error):
    def job(*_):
        raise error

    return job


def test_a_check_that_a_change_of_language_cuts_short_is_not_begun_again_by_the_old_window(app, csv):
    app.open(csv())
    old = app.window
    app.document.set_loop(LoopOutput("cost 3\ncost 2\ncost 1"))
    old.commands["language-zh"].trigger()
    running = [thread for thread in old.findChildren(QThread) if thread.isRunning()]
    for thread in running:
        thread.wait()  # or deleting the old window would abort the process
    assert not running
    later = Driver(app.studio.window)
    later.wait(lambda: later.player.loop)


def test_a_question_that_waits_behind_a_failing_one_is_answered(app, qtbot):
    latest, answers = Latest(lambda n: 6 / n, app.window), []
    latest.answered.connect(answers.append)
    with qtbot.captureExceptions() as raised:
        latest.ask(0)
        latest.ask(3)
        app.wait(lambda: answers, 5)
    assert (raised[0][0], answers) == (ZeroDivisionError, [2])


def test_slow_work_that_waits_behind_a_failing_job_is_done(app, qtbot):
    slow, gate = Slow(app.player.background, app.window), threading.Event()
    with qtbot.captureExceptions() as raised:
        slow.ask(1, lambda: at_one_go(lambda: gate.wait() / 0))
        slow.ask(2, lambda: at_one_go(lambda: 5))
        gate.set()
        app.wait(lambda: slow.result == 5, 5)
    assert raised[0][0] is ZeroDivisionError


def test_a_job_that_panics_is_not_taken_for_done(app):
    results = []
    with pytest.raises(Panic):
        app.window.status.run("", raising(Panic()), results.append).deliver()
    assert not results


def test_recovery_copies_go_on_after_one_has_failed(app, csv, tmp_path, monkeypatch, qtbot):
    app.open(csv())
    with monkeypatch.context() as patch, qtbot.captureExceptions() as raised:
        patch.setattr("gdstudio.data.session.save_session", raising(MemoryError()))
        app.enter("rate", "0.1")
        app.wait(lambda: raised)
    app.enter("rate", "0.2")
    app.wait(lambda: any(tmp_path.rglob("recovery/*.csv")), 5)
