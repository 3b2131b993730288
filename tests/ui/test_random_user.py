"""A seeded random user of the real window. GDSTUDIO_ACTIONS and GDSTUDIO_SEED ask for a longer or another walk."""

import os
import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QPushButton, QSlider, QWidget
from shiboken6 import isValid

from gdstudio import InputError
from gdstudio.api import fit_scene
from gdstudio.data.scene import Scene
from gdstudio.data.session import save_session
from gdstudio.descent.settings import SPECS
from gdstudio.ui.files.library import EXAMPLES, LANDSCAPES, LESSONS
from gdstudio.ui.plots.plot import Plot
from gdstudio.ui.stage.catalog import VIEWS
from tests.ui.conftest import TALK
from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.ledger import Ledger

ACTIONS, SEED = int(os.environ.get("GDSTUDIO_ACTIONS", 400)), int(os.environ.get("GDSTUDIO_SEED", 0))
TEXTS = [
    "",
    "0",
    "1",
    "2",
    "3",
    "-4.5",
    "0,25",
    "0.01",
    "1e-5",
    "40",
    "1e9",
    "1e150",
    "1e-300",
    "1e300",
    "abc",
    "=A1",
    "<b>",
    "1, 2",
]
CLIPS = [
    "7",
    "1\t2\n3\t4\n",
    "a;b;c\n1;2,5;3\n2;1;9\n5;5;5\n",
    "kind\tx\ty\nu\t1\t2\nv\t2\t5\nu\t3\t4\nv\t4\t9\n",
    "\n",
    '"',
]
KEYS = [
    "Space",
    "Space",
    "Right",
    "Left",
    "Home",
    "End",
    "Up",
    "Down",
    "PgDown",
    "PgUp",
    "Tab",
    "Return",
    "Del",
    "Esc",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+A",
    *"BSVLPEOF",
    "F5",
    "+",
    "-",
    "?",
    "F2",
]
# These end the window, open one of their own, or take seconds. Other tests cover them.
SPARED = (
    "quit",
    "language",
    "export",
    "manual",
    "numbers",
    "generate",
    "reading",
    "open",
    "example",
    "lesson",
    "copy-image",
)


class User:
    def __init__(self, app, dialogs, folder):
        self.app, self.dialogs, self.folder, self.random = app, dialogs, folder, random.Random(SEED)
        self.moves = [self.command] * 6 + [self.key, self.plot, self.setting, self.cell] * 3
        self.moves += [self.paste, self.slider, self.views, self.option, self.file, self.button, self.speed]
        self.moves += [self.scene, self.scene, self.add_it]
        self.ledger = Ledger(app.document)

    def pick(self, choices):
        return self.random.choice(list(choices))

    def point(self, widget):
        return QPoint(self.random.randrange(max(widget.width(), 1)), self.random.randrange(max(widget.height(), 1)))

    def drag(self, widget, start=None):
        QTest.mousePress(widget, LEFT, NO_KEYS, point := start or self.point(widget))
        for _ in range(self.random.randrange(4)):
            self.app.move(widget, point := self.point(widget))
            QApplication.processEvents()
            if not isValid(widget):  # a file finished opening, and brought its own views
                return
        QTest.mouseRelease(widget, LEFT, NO_KEYS, point)

    def command(self):
        self.app.window.commands[
            self.pick(n for n in self.app.window.commands.all if not n.startswith(SPARED))
        ].trigger()

    def key(self):
        self.app.press(self.pick(KEYS))

    def plot(self):
        key = self.pick(self.app.front.stage.cards)
        if isinstance(self.app.view(key), Plot):
            frame, surface = self.app.frame, self.app.surface(key)
            self.app.move(surface, self.point(surface), held=False)
            on_start = key == "path" and frame.runners and frame.objective.size == 2
            start = self.app.view(key).canvas().point(*frame.current.run.plan.start) if on_start else None
            self.drag(surface, start.toPoint() if start and surface.rect().toRectF().contains(start) else None)

    def setting(self):
        name = self.pick(SPECS)
        widget = self.app.window.controls.findChild(QWidget, name)
        if SPECS[name].choices:
            with self.app.document.attempt():
                self.app.document.set(**{name: self.pick(SPECS[name].choices)})
        elif widget and widget.inherits("QLineEdit"):
            # Counts stay small, so that every run can be finished and checked.
            counts = name in ("max_iterations", "batch_size", "degree")
            widget.selectAll()
            QTest.keyClicks(widget, self.pick(TEXTS[:5] if counts else TEXTS) or " ")
            QTest.keyClick(widget, Qt.Key.Key_Return)

    def cell(self):
        cells = self.app.window.data.cells
        if cells.rowCount() and self.app.window.data.isVisible():
            keys = self.pick([NO_KEYS, NO_KEYS, Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier])
            self.app.click_cell(
                self.random.randrange(cells.rowCount()), self.random.randrange(cells.columnCount()), keys
            )
            self.app.type(self.pick(TEXTS))
            self.app.press(self.pick(["Return", "Tab", "Up", "Shift"]))

    def paste(self):
        QApplication.clipboard().setText(self.pick(CLIPS))
        self.app.press("Ctrl+V")

    def slider(self):
        self.drag(self.pick(self.app.front.findChildren(QSlider)))

    def views(self):
        self.app.document.set_views({"shown": " ".join(self.random.sample(list(VIEWS), self.random.randint(1, 4)))})

    def option(self):
        view = self.app.view(self.pick(self.app.front.stage.cards))
        if options := view.options():
            option = self.pick(options)
            view.choose(option.name, self.pick(option.choices or ("yes", "no")))

    def button(self):
        names = ["textbook", "intercept", "more", "stop_loss-on", "stop_gap-on", "stop_step-on"]
        self.pick(
            [*(self.app.window.findChild(QWidget, name) for name in names), *self.app.window.banner.cures]
        ).click()

    def scene(self):
        if (scenes := self.app.window.scenes.list).isVisible():
            QTest.mouseClick(scenes.viewport(), LEFT, NO_KEYS, self.point(scenes.viewport()))
        else:
            self.app.press("PgDown")

    def add_it(self):
        for button in self.app.window.notice.findChildren(QPushButton):
            if button.text() == "Add It" and button.isVisible():
                self.ledger.add_it(button.click)

    def speed(self):
        self.app.player.set_speed(self.pick([None, 2.0, 500.0, float("inf")]))

    def file(self):
        saved = sorted(self.folder.glob("*.csv"))
        if saved and self.random.random() < 0.3:
            self.app.window.files.open(self.pick(saved))
        else:
            self.app.window.files.open_bundled(self.pick([*EXAMPLES, *LANDSCAPES, *LESSONS]))

    def act(self):
        buttons = QMessageBox.StandardButton
        self.dialogs.answer = self.pick([buttons.Discard, buttons.Discard, buttons.Save, buttons.Cancel])
        self.dialogs.paths[:] = [self.folder / f"{self.random.randrange(3)}.csv"]
        self.dialogs.choice = self.pick(["Replace", "Use Another Name", "Cancel"])
        self.pick(self.moves)()
        for menu in self.app.front.findChildren(QMenu):
            menu.hide()
        self.app.wait(lambda: True)
        self.ledger.notice_drag()

    def check_save(self):
        """What Save would write, without the Save, after which there would be nothing left to lose."""
        save_session(path := self.folder / "next-save.session", self.app.document.session())
        self.ledger.check(path)

    def check(self):
        app = self.app
        app.wait(lambda: not app.window.status.tasks)
        app.player.pause()
        frame = app.settle()
        try:
            fresh = fit_scene(Scene(app.document.table, app.settings))
        except InputError as error:
            fresh = error
        if isinstance(fresh, InputError):
            assert str(frame.error) == str(fresh)
            return 0
        runner = frame.current
        assert (runner.reached, runner.verdict.kind) == (fresh.iterations, fresh.verdict)
        assert runner.theta.tolist() == fresh.run.theta(runner.k).tolist()
        assert app.window.data.cells.table is app.document.table is frame.request.table
        assert not app.document.dragging
        return 1


def test_whatever_a_user_does_the_window_shows_a_fresh_fit_and_the_next_save_lacks_nothing(app, dialogs, csv, tmp_path):
    app.open(csv(TALK))
    user, compared = User(app, dialogs, tmp_path), 0
    for count in range(1, ACTIONS + 1):
        user.act()
        if count % 10 == 0:
            compared += user.check()
            user.check_save()
    assert compared > ACTIONS / 30
