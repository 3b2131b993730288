"""What differs on a Mac, tested anywhere. In Qt's names for its keys, Ctrl is Command and Meta is Control."""

import sys
from collections import Counter

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QFileOpenEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from gdstudio.ui.app import Launch
from gdstudio.ui.style import keyboard

SYSTEM_KEYS = """
    Ctrl+Tab Ctrl+Shift+Tab Ctrl+` Ctrl+Shift+` Ctrl+H Ctrl+Alt+H Ctrl+M Ctrl+Alt+M Ctrl+W Ctrl+, Ctrl+? Ctrl+Shift+/
    Ctrl+Q Ctrl+Shift+Q Ctrl+Meta+Q Ctrl+Alt+Esc Ctrl+Alt+D Ctrl+Meta+D Ctrl+Meta+F Ctrl+F5
    Ctrl+Space Ctrl+Alt+Space Ctrl+Meta+Space Meta+Space Meta+Alt+Space
    Ctrl+Shift+3 Ctrl+Shift+4 Ctrl+Shift+5 Ctrl+Shift+6 Ctrl+Shift+A Ctrl+Shift+L Ctrl+Shift+M Ctrl+Shift+Y
    Meta+Up Meta+Down Meta+Left Meta+Right Meta+Tab F11
"""


@pytest.fixture
def mac(launch, monkeypatch):
    monkeypatch.setattr(keyboard, "PLATFORM", "darwin")
    return launch()


def keys_of(app):
    return [(name, key.toString()) for name, action in app.window.commands.all.items() for key in action.shortcuts()]


def send(path):
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(QUrl.fromLocalFile(path)))


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_no_two_commands_share_a_key(launch, monkeypatch, platform):
    monkeypatch.setattr(keyboard, "PLATFORM", platform)
    assert [key for key, count in Counter(key for _, key in keys_of(launch())).items() if count > 1] == []


def test_no_key_is_the_systems_or_out_of_a_laptops_reach(mac):
    taken = {QKeySequence(key).toString() for key in SYSTEM_KEYS.split()}
    assert [(name, key) for name, key in keys_of(mac) if key in taken] == [("quit", "Ctrl+Q")]
    out_of_reach = {"Ins", *(f"F{n}" for n in range(1, 21))}
    shown = {action.shortcut().toString().rpartition("+")[2] for action in mac.window.commands.all.values()}
    assert not shown & out_of_reach


def test_the_mac_keys_work_even_from_the_table(mac, csv):
    mac.open(csv())
    mac.click_cell(0, 0)
    method, views, cells = mac.settings.method, list(mac.window.stage.cards), mac.cells()
    mac.press("Meta+M", "Ctrl+T", "Ctrl+Shift+Return")
    mac.settle()
    assert mac.settings.method != method
    assert list(mac.window.stage.cards) != views
    assert mac.cells() == cells
    assert mac.window.projector.on
    mac.press("F5")  # from a clicker
    assert not mac.window.projector.on


def test_keys_are_named_as_a_laptop_has_them(mac):
    assert "(fn ↓)" in mac.window.commands["next-scene"].toolTip()
    mac.press("?")
    listed = mac.find("key-list").text()
    assert all(name in listed for name in ("fn ↓", "fn ↑", "fn ←", "fn →"))
    assert not any(name in listed for name in ("Pg", "Page", "Home", "F5"))


def test_only_quit_and_about_may_leave_their_menus(mac):
    roles = {name: action.menuRole() for name, action in mac.window.commands.all.items()}
    assert roles.pop("quit") == QAction.MenuRole.QuitRole
    assert roles.pop("about") == QAction.MenuRole.AboutRole
    assert set(roles.values()) == {QAction.MenuRole.NoRole}


@pytest.mark.parametrize("moment", ["before the launch", "while the example loads", "afterwards"])
def test_finder_opens_a_file(app, csv, dialogs, moment):
    if moment != "before the launch":
        app.studio.begin(Launch())
    if moment == "afterwards":
        app.settle()
    send(csv(name="from finder.csv"))
    if moment == "before the launch":
        app.studio.begin(Launch())
    app.wait(lambda: app.document.title == "from finder.csv")
    app.settle()
    assert (app.document.title, len(app.cells()), dialogs.asked) == ("from finder.csv", 4, [])


def test_the_launching_script_is_not_opened_as_a_table(app, csv, monkeypatch):
    script = csv("import gdstudio", "gdstudio")
    monkeypatch.setattr(sys, "orig_argv", ["python", str(script)])
    send(script)
    app.studio.begin(Launch())
    app.settle()
    assert app.document.title != "gdstudio"
    assert len(app.cells()) > 4


def test_a_file_from_finder_waits_for_a_dialog_and_asks_about_unsaved_work(app, csv, dialogs, qtbot):
    app.studio.begin(Launch(csv(name="mine.csv")))
    app.settle()
    app.type_cell(0, 0, "9")
    dialog = QDialog(app.window)
    dialog.open()
    dialogs.answer = QMessageBox.StandardButton.Cancel
    send(other := csv(name="other.csv"))
    with qtbot.waitSignal(app.studio._sent._timer.timeout):
        pass
    assert dialogs.asked == []
    dialog.reject()
    app.wait(lambda: dialogs.asked)
    app.settle()
    assert (app.document.title, app.cells()[0][0]) == ("mine.csv", "9")
    dialogs.answer = QMessageBox.StandardButton.Discard
    send(other)
    app.wait(lambda: app.document.title == "other.csv")
    assert len(dialogs.asked) == 2
