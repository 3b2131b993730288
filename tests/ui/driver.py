"""Uses the real window as a person would: through its widgets, with mouse and key events."""

from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsView, QMenu, QPushButton, QWidget

from gdstudio.api import fit_scene

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Driver:
    def __init__(self, window):
        self.window, self.document, self.player = window, window.document, window.player

    @property
    def frame(self):
        return self.player.frame

    @property
    def hall(self):
        return self.window.projector.hall

    @property
    def front(self):
        """The window that the user is looking at: the hall, if it has the only display."""
        return self.window.projector.front.window()

    @property
    def banner(self):
        return self.hall.header if self.front is self.hall else self.window.banner

    @property
    def settings(self):
        return self.document.settings

    def wait(self, condition, seconds=60):
        deadline = QDeadlineTimer(1000 * seconds)
        while True:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if condition():
                return
            assert not deadline.hasExpired(), "the window never got there"
            self.window.thread().usleep(500)

    def settle(self):
        def settled():
            if self.window.status.tasks or not (self.player.settled and self.player.background.idle):
                return False
            QApplication.processEvents()  # a view may ask for more as it is painted
            return self.player.background.idle

        self.wait(settled)
        return self.frame

    def open(self, what, views=None, **changes):
        files = self.window.files
        files.open(what, changes=changes) if isinstance(what, Path) else files.open_bundled(what, changes)
        self.settle()
        if views:
            self.document.set_views({"shown": views})
        return self.settle()

    def act(self, name):
        self.window.findChild(QAction, name).trigger()
        return self.frame if self.player.playing else self.settle()

    def play_to_end(self):
        self.choose("speed", "inf")
        self.click("play-button")
        return self.settle()

    def fresh(self):
        """What the API makes of the same session."""
        return fit_scene(self.document.capture(0))

    def find(self, name):
        return name if isinstance(name, QWidget) else self.front.findChild(QWidget, name)

    def click(self, name):
        widget = self.find(name)
        assert widget.isVisible(), name
        QTest.mouseClick(widget, LEFT, NO_KEYS, QPoint(8, widget.height() // 2))
        return self.frame if self.player.playing else self.settle()

    def choose(self, name, value):
        combo = self.find(name)
        assert combo.isVisible(), name
        combo.setCurrentIndex(combo.findData(value))
        combo.activated.emit(combo.currentIndex())
        return self.frame if self.player.playing else self.settle()

    def enter(self, name, text):
        field = self.find(name)
        assert field.isVisible(), name
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        return self.frame if self.player.playing else self.settle()

    def press(self, *keys):
        """Each goes wherever the keyboard's focus is, so shortcuts and controls compete as they really do."""
        for key in keys:
            combination = QKeySequence(key)[0]
            target = self.front.focusWidget() or self.front
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def page_down(self):
        """Once a press would count, and then until the window has followed it."""
        self.wait(lambda: self.window.presenter.ready)
        self.press("PgDown")
        return self.frame if self.player.playing else self.settle()

    def type(self, text):
        for character in text:
            QTest.keyClick(self.front.focusWidget() or self.front, character)

    def view(self, key):
        return self.front.stage.cards[key].view

    def option(self, name, choice=None):
        """Use a view's option, such as "loss.log-x", or pick from its menu by the text."""
        card = self.front.stage.cards[name.partition(".")[0]]
        action = next(action for action in card.bar.actions() if action.objectName() == name)
        (next(item for item in action.menu().actions() if choice in item.text()) if choice else action).trigger()
        return self.settle()

    def surface(self, key):
        return self.view(key).findChild(QGraphicsView).viewport()

    def at(self, key, x, y):
        """The pixel of a point of a plot."""
        return self.view(key).canvas().point(x, y).toPoint()

    def move(self, widget, point, held=True):
        buttons = LEFT if held else Qt.MouseButton.NoButton
        where = (QPointF(point), QPointF(widget.mapToGlobal(point)))
        event = QMouseEvent(QEvent.Type.MouseMove, *where, Qt.MouseButton.NoButton, buttons, NO_KEYS)
        QApplication.sendEvent(widget, event)

    def drag(self, widget, start, end, steps=4, midway=None):
        QTest.mousePress(widget, LEFT, NO_KEYS, start)
        for step in range(1, steps + 1):
            self.move(widget, start + (end - start) * step / steps)
            if not self.player.playing:
                self.settle()
            if midway:
                midway()
        QTest.mouseRelease(widget, LEFT, NO_KEYS, end)
        return self.frame if self.player.playing else self.settle()

    def pick(self, text):
        """From the menu that is open."""
        menu = next(menu for menu in self.front.findChildren(QMenu) if menu.isVisible())
        action = next(action for action in menu.actions() if action.text() == text)
        QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(action).center())
        self.front.activateWindow()  # offscreen, nothing gives the focus back
        return self.settle()

    def right_click(self, widget, point, text):
        QApplication.sendEvent(
            widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
        )
        return self.pick(text)

    def click_cell(self, row, column, keys=NO_KEYS):
        editor = self.window.data.editor
        editor.scrollTo(index := editor.model().index(row, column))
        editor.setFocus()
        QTest.mouseClick(editor.viewport(), LEFT, keys, editor.visualRect(index).center())

    def listed_scenes(self):
        scenes = self.find("scenes")
        return [scenes.item(row).text() for row in range(scenes.count())]

    def click_scene(self, name):
        scenes = self.find("scenes")
        assert scenes.isVisible()
        scenes.scrollToItem(item := scenes.item(self.listed_scenes().index(name)))
        QTest.mouseClick(scenes.viewport(), LEFT, NO_KEYS, scenes.visualItemRect(item).center())
        return self.settle()

    def type_cell(self, row, column, text):
        self.click_cell(row, column)
        self.type(text)
        self.press("Return", "Esc")
        return self.settle()

    def answer_notice(self, text):
        buttons = self.window.notice.findChildren(QPushButton)
        return self.click(next(button for button in buttons if button.text() == text and button.isVisible()))

    def cells(self):
        table = self.document.table
        return [[table.text(row, column) for column in range(len(table.names))] for row in range(table.row_count)]

    def cure(self, start):
        button = next(b for b in self.window.banner.cures if b.isVisible() and b.text().startswith(start))
        return self.click(button)

    @property
    def notice(self):
        return self.window.notice.text.text() if self.window.notice.isVisible() else ""

    @property
    def said(self):
        return f"{self.banner.headline.text()} {self.banner.reasons.text()}"
