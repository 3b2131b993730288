"""The hall's window, on one display and on two."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QWidget

from gdstudio.message import Message
from gdstudio.state import presenter

LECTURE = """# gdstudio session,2
# scene.1.name,Slow
# scene.1.caption,How many steps?
# scene.1.answer,Quite a few.
# scene.1.notes,Ask the back row.
# scene.1.rate,0.05
# scene.1.view.guess,yes
# scene.1.view.speed,0.000001
# scene.1.view.shown,path loss
# scene.2.name,Fast
# scene.2.caption,And now?
# scene.2.answer,One.
# scene.2.rate,1
# scene.2.view.color,3
# scene.2.view.shown,fit path loss parameters
# scene.3.name,Long
# scene.3.answer,At last.
# scene.3.method,stochastic
# scene.3.max_iterations,60000000
# scene.3.stop_gap,0
# scene.3.view.speed,0.000001
# scene.4.name,Last
# data
hours,score
1,52
2,55
4,66
"""


@pytest.fixture
def talk(app, csv):
    app.open(csv(LECTURE))
    assert app.document.scenes, app.notice
    app.page_down()
    return app


def test_the_hall_has_two_large_views_and_esc_gives_the_desk_back(app):
    app.open("study-hours")
    window = app.window
    before = (window.geometry(), window.data.size(), window.controls.size(), list(window.stage.cards))
    app.press("F5")
    app.settle()
    hall = app.hall
    assert (hall.isFullScreen(), window.isVisible(), list(hall.stage.cards)) == (True, False, ["fit", "path"])
    least = hall.screen().size().height() / 40
    assert hall.look.font(0.5).pixelSize() >= least
    assert all(w.fontInfo().pixelSize() >= least for w in hall.findChildren(QWidget) if w.isVisible())
    size = hall.look.size
    app.press("+")
    assert hall.look.size > size
    app.press("-", "Right", "Esc")
    app.settle()
    assert (window.geometry(), window.data.size(), window.controls.size(), list(window.stage.cards)) == before
    assert app.view("loss").frame.k == 1


@pytest.mark.parametrize("way", ["showNormal", "close"])
def test_leaving_by_the_systems_own_buttons_gives_the_desk_back(talk, way):
    talk.press("F5")
    getattr(talk.hall, way)()
    talk.settle()
    assert (talk.hall, talk.window.menuBar().isVisible(), talk.window.controls.isVisible()) == (None, True, True)
    assert talk.window.commands["open"].isEnabled()


def test_the_drawer_changes_any_setting_and_view_by_keyboard_and_keeps_the_secret(talk):
    talk.press("F5", "S")
    hall = talk.hall
    talk.settle()
    assert hall.stage.mapTo(hall, hall.stage.rect().topRight()).x() < hall.width() - hall.drawer.width()
    assert "limit" not in hall.drawer.controls.rate.remark.text()

    def tab_to(name):
        for _ in range(40):
            if hall.focusWidget().objectName() == name:
                return
            talk.press("Tab")
            assert hall.drawer.isAncestorOf(hall.focusWidget())
        pytest.fail(f"Tab never came to {name}")

    tab_to("more")
    talk.press("Space")
    tab_to("optimizer")
    talk.press("Down")
    assert talk.settle().request.settings.optimizer == "momentum"
    talk.press("V")
    tab_to("choose-loss.log-y")
    talk.press("Space")
    talk.settle()
    assert not talk.view("loss").chart.y.log
    tab_to("choose-view-1")
    talk.press("Up")
    talk.settle()
    assert list(hall.stage.cards) == ["fit", "loss"]
    assert (talk.frame.k, talk.window.presenter.answer) == (0, "")
    talk.press("Esc")
    assert (hall.drawer.isVisible(), talk.hall) == (False, hall)


def test_with_two_displays_the_laptop_has_the_answer_the_notes_and_every_control(talk, cable):
    cable.plug(True)
    talk.window.showMaximized()
    talk.press("F5")
    talk.settle()
    window, hall, panel = talk.window, talk.hall, talk.window.talk.panel
    assert hall.geometry() == cable.projector
    assert cable.laptop.contains(window.geometry().center())
    assert (panel.answer.text(), panel.notes.text(), panel.next_title.text()) == (
        "Quite a few.",
        "Ask the back row.",
        "Next: Fast",
    )
    assert panel.elapsed.text().startswith("0:")
    talk.wait(lambda: not panel.next.icon().isNull())
    words = " ".join(w.text() for w in hall.findChildren(QWidget) if w.isVisible() and hasattr(w, "text"))
    assert "How many steps?" in words
    assert "Quite" not in words
    assert "back row" not in words
    assert list(window.stage.cards) == list(hall.stage.cards)
    talk.enter("rate", "0.5")
    talk.option("loss.log-y")
    assert hall.stage.cards["loss"].view.frame.request.settings.rate == 0.5
    assert not hall.stage.cards["loss"].view.chart.y.log
    talk.type_cell(0, 0, "b.")  # letters typed into the table are no commands
    assert (talk.cells()[0][0], window.projector.blanked) == ("b.", False)


def test_a_talk_goes_on_when_the_projector_is_unplugged_and_plugged_in_again(talk, cable):
    cable.plug(True)
    talk.press("F5", "Shift+PgDown")
    cable.plug(False)
    talk.wait(lambda: talk.window.projector.alone and talk.hall.isActiveWindow())
    assert (talk.hall.geometry(), talk.window.isVisible()) == (cable.laptop, False)
    size = talk.hall.look.size
    talk.press("+", "D")
    assert (talk.hall.look.size > size, talk.hall.look.dark, talk.window.presenter.index) == (True, True, 1)
    cable.plug(True)
    talk.wait(lambda: talk.window.projector.presenting)
    assert (talk.hall.geometry(), talk.window.talk.panel.answer.text()) == (cable.projector, "One.")


def test_the_main_window_makes_way_when_its_own_display_is_chosen(talk, cable):
    cable.plug(True)
    talk.window.showMaximized()
    QSettings().setValue("display", "laptop")
    talk.press("F5")
    talk.settle()
    assert talk.hall.geometry() == cable.laptop
    assert cable.projector.contains(talk.window.geometry().topLeft())
    talk.act("projector")
    assert cable.laptop.contains(talk.window.geometry().center())
    assert talk.window.windowState() == Qt.WindowState.WindowMaximized


@pytest.mark.skipif(not (shutil.which("xvfb-run") and shutil.which("xrandr")), reason="it needs Xvfb and xrandr")
def test_a_real_display_is_lost_in_the_middle_of_a_talk(csv, tmp_path):
    script = """
import os, pathlib, subprocess, sys
subprocess.run("xrandr --setmonitor *laptop 1366/360x768/200+0+0 screen".split(), stdout=sys.stderr)
subprocess.run("xrandr --setmonitor projector 1024/270x768/200+1366+0 none".split(), stdout=sys.stderr)
from gdstudio.ui.app import Studio
from tests.ui.driver import Driver
sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
studio = Studio("en")
app = Driver(studio.window)
app.open(pathlib.Path(sys.argv[1]))
app.act("projector")
app.act("skip-scene")
print(app.hall.screen().name())
subprocess.run("xrandr --delmonitor projector".split())
app.wait(lambda: app.window.projector.alone)
for command in ("larger", "smaller", "flip-theme", "skip-scene"):
    app.act(command)
print(app.hall.screen().name(), app.hall.width(), app.hall.look.dark, app.window.presenter.index, flush=True)
os._exit(0)
"""
    home = {"XDG_CONFIG_HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "QT_QPA_PLATFORM": "xcb"}
    command = ["xvfb-run", "-a", "-s", "-screen 0 2390x768x24 -noreset", sys.executable, "-c", script, csv(LECTURE)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | home, timeout=120)
    assert done.stdout.split() == ["projector", "laptop", "1366", "True", "1"], done.stderr


def test_page_down_cannot_pass_over_an_answer(talk, monkeypatch):
    monkeypatch.setattr(presenter, "_LONG_WAIT", 0)
    monkeypatch.setattr(presenter, "_REACTION", 1e9)
    clicker = talk.window.presenter
    talk.press("F5", "Shift+PgDown", "Shift+PgDown", "PgDown", "PgDown")
    talk.wait(lambda: clicker.finishing)
    assert "inishing" in talk.said
    talk.press("PgDown", "PgDown")
    talk.wait(lambda: clicker.answer or clicker.index != 2)
    talk.press("PgDown")  # it was on its way as the answer came
    assert (clicker.index, clicker.answer) == (2, "At last.")


def test_after_a_what_if_the_clicker_comes_back_to_the_open_question(talk):
    clicker = talk.window.presenter
    talk.press("F5", "Up", "End")
    talk.settle()
    assert not clicker.answer
    assert talk.page_down().request.settings.rate == 0.05
    talk.page_down()
    talk.page_down()
    assert (clicker.index, clicker.answer) == (0, "Quite a few.")
    talk.press("Up")
    talk.page_down()
    assert clicker.index == 1


@pytest.mark.parametrize("control", ["scenes", "caption"])
def test_the_scenes_panel_hands_the_keys_back(talk, control):
    talk.find(control).setFocus()
    talk.press("PgDown")
    assert talk.player.playing
    talk.press("Space")
    assert not talk.player.playing
    talk.find(control).setFocus()
    if control == "caption":  # where End is the end of the line
        talk.press("Esc")
    talk.press("End")
    assert (talk.settle().ended, talk.window.presenter.index) == (True, 0)


def test_a_saved_lecture_starts_at_its_first_scene_and_each_is_as_it_was_made(app, dialogs, tmp_path):
    app.open("study-hours")
    app.choose("speed", "2.0")
    app.act("add-scene")
    app.choose("speed", "")
    app.act("views-3")
    app.act("add-scene")
    dialogs.paths.append(path := tmp_path / "talk.csv")
    app.act("save")
    app.open("flats")
    app.choose("speed", "inf")
    app.open(path)
    app.press("F5")
    assert (app.window.presenter.index, app.player.request.speed, len(app.hall.stage.cards)) == (0, 2, 4)
    app.act("skip-scene")
    assert (app.player.request.speed, len(app.hall.stage.cards)) == (None, 3)


def test_a_scene_names_its_runs_color_and_a_pin_keeps_it(talk):
    assert talk.act("skip-scene").current.color == 3
    assert [runner.color for runner in talk.act("pin").runners] == [0, 3]


def test_a_renamed_column_is_renamed_in_every_scene(talk):
    document = talk.document
    document.edit(Message("Rename Column"), document.table.renamed(0, "time"), {"hours": "time"})
    assert not document.work.improvised
    for _ in range(2):
        talk.press("Shift+PgDown")
        assert (document.table.names, document.settings.features) == (("time", "score"), ("time",))
    assert talk.act("own-work").request.table.names == ("time", "score")
    assert talk.listed_scenes() == ["My Work", "Slow", "Fast", "Long", "Last"]
