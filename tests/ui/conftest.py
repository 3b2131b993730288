import gc
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QSettings, QThread
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from gdstudio.state import recovery
from gdstudio.state.language import use_language
from gdstudio.ui.app import Studio
from gdstudio.ui.lecture import displays
from tests.ui.driver import Driver

FOUR_ROWS = "x1,x2,y\n1,5,17\n2,6,22\n3,8,30\n4,7,29\n"
TALK = """# gdstudio session,1
# scene.1.name,Intro
# scene.1.table,1
# scene.2.name,Faster
# scene.2.table,1
# scene.2.rate,0.9
# table.1,hours,score
# table.1,1,52
# table.1,2,55
# table.1,4,66
# data
height,weight
170,65
180,80
160,55
175,72
"""


@pytest.fixture
def dialogs(monkeypatch):
    """Stands in for the system's modal dialogs: `paths`, `answer` and `choice` are what the user would give."""
    user = SimpleNamespace(paths=[], answer=QMessageBox.StandardButton.Discard, choice="Cancel", asked=[])

    def ask_path(parent, title, suggested, *rest):
        user.asked.append(suggested)
        return (str(user.paths.pop(0)) if user.paths else ""), ""

    def ask_question(parent, title, text, *rest):
        user.asked.append(text)
        return user.answer

    def ask_choice(box):
        user.asked.append(box.text())
        next(button for button in box.buttons() if button.text().startswith(user.choice)).click()

    monkeypatch.setattr(QMessageBox, "exec", ask_choice)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", ask_path)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", ask_path)
    monkeypatch.setattr(QMessageBox, "warning", ask_question)
    return user


@pytest.fixture
def cable(qapp, monkeypatch):
    """The offscreen machine has a second display, which the window sees only after `cable.plug(True)`."""
    plugged = []

    def plug(connected):
        plugged[:] = [True] if connected else []
        (qapp.screenAdded if connected else qapp.screenRemoved).emit(qapp.screens()[1])

    # PySide gives up a screen's wrapper with any widget that returned it, so none is kept.
    monkeypatch.setattr(displays, "displays", lambda: qapp.screens()[: 1 + len(plugged)])
    laptop, projector = (screen.geometry() for screen in qapp.screens())
    return SimpleNamespace(plug=plug, laptop=laptop, projector=projector)


@pytest.fixture
def launch(qtbot, tmp_path, monkeypatch, dialogs, cable):
    """Opens windows, and afterwards fails if one has left a thread running."""
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "settings"))
    monkeypatch.setattr(recovery, "data_folder", lambda: tmp_path / "data")
    studios = []
    gc.disable()  # as in the app, so that no Qt object is freed on the worker's thread

    def open_window(language="en"):
        studios.append(studio := Studio(language))
        studio.window.resize(1366, 768)
        with qtbot.waitActive(studio.window):
            studio.window.activateWindow()
        driver = Driver(studio.window)
        driver.studio = studio
        return driver

    yield open_window
    for studio in studios:
        studio.window.shut_down()
        assert not [thread for thread in studio.window.findChildren(QThread) if thread.isRunning()]
        studio.window.close()
        studio.window.deleteLater()
    use_language("en")
    QApplication.clipboard().clear()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)
    gc.enable()


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def csv(tmp_path):
    def write(text=FOUR_ROWS, name="table.csv"):
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        return path

    return write
