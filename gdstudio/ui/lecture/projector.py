"""Projector mode: the hall's window on one display and, if there is another, the main window as presenter view."""

import math
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QScreen
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from gdstudio.state.presenter import Presenter
from gdstudio.ui.lecture import displays
from gdstudio.ui.style.theme import LIGHT, Look

if TYPE_CHECKING:
    from gdstudio.ui.lecture.hall import Hall

_LINES = 38  # of text fit the screen's height, at the usual zoom
_ZOOMS = range(-3, 7)
_ZOOM_STEP = 1.1


class Projector(QObject):
    changed = Signal()  # there is another hall, or none

    def __init__(self, window: QMainWindow, presenter: Presenter) -> None:
        super().__init__(window)
        self._window, self._presenter, self._look = window, presenter, LIGHT
        self.actions: Mapping[str, QAction] = {}
        self.hall: Hall | None = None
        self.presenting = False  # the main window is in sight beside the hall
        self.began = 0.0  # on the monotonic clock
        self._zoom = 0
        self._arrangement: tuple[object, ...] = ()
        self._place_before: tuple[QPoint, QByteArray] | None = None  # of the main window, if it had to make way
        # Displays come and go in bursts of changes, during which Qt moves windows about by itself.
        self._settled = QTimer(self, singleShot=True, interval=100)
        self._settled.timeout.connect(self._rearrange)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.screenAdded.connect(self._watch)
        for signal in (app.screenAdded, app.screenRemoved, app.primaryScreenChanged):
            signal.connect(self._displays_changed)
        for screen in app.screens():
            self._watch(screen)

    @property
    def on(self) -> bool:
        return self.hall is not None

    @property
    def alone(self) -> bool:
        """The hall is all that the lecturer sees."""
        return self.on and not self.presenting

    @property
    def lone_hall(self) -> "Hall | None":
        """The hall, if it is all that the lecturer sees."""
        return self.hall if self.alone else None

    @property
    def front(self) -> QWidget:
        """What the lecturer is looking at."""
        return self.lone_hall or self._window.centralWidget() or self._window

    def list_screens(self, menu: QMenu) -> None:
        displays.list_displays(menu, self._displays_changed)

    def toggle(self) -> None:
        if self.on:
            self.leave()
        else:
            self.enter()

    def enter(self) -> None:
        if not self.on:
            self.began = time.monotonic()
            self._open()

    def leave(self) -> None:
        if (hall := self.hall) is None:
            return
        self.hall, self.presenting = None, False
        self.changed.emit()
        if self._place_before:
            (center, geometry), self._place_before = self._place_before, None
            self._move_window(QApplication.screenAt(center) or self._window.screen())
            self._window.restoreGeometry(geometry)
        self._show_window()
        hall.dismiss()

    def restyle(self, look: Look) -> None:
        self._look = look
        if self.hall:
            self.hall.restyle(self._hall_look())

    def zoom(self, by: int) -> None:
        if self._zoom + by in _ZOOMS:
            self._zoom += by
            self.restyle(self._look)

    @property
    def blanked(self) -> bool:
        return self.hall is not None and not self.hall.blank.isHidden()

    def toggle_blank(self) -> None:
        if self.hall:
            self.hall.toggle_blank()

    def _hall_look(self) -> Look:
        height = displays.hall_display().geometry().height()
        return self._look.enlarged(math.ceil(height / _LINES * _ZOOM_STEP**self._zoom))

    def _wanted(self) -> tuple[object, ...]:
        screen = displays.hall_display()
        return screen.name(), screen.geometry(), displays.lecturer_display(self._window) is None

    def _open(self) -> None:
        """A new window each time: one that is full screen cannot be moved to another display reliably."""
        from gdstudio.ui.lecture.hall import Hall

        old, screen, laptop = self.hall, displays.hall_display(), displays.lecturer_display(self._window)
        blanked, self._arrangement = self.blanked, self._wanted()
        self.presenting = laptop is not None
        self.hall = hall = Hall(self._presenter, self.actions, with_drawer=not self.presenting)
        hall.abandoned.connect(self._abandoned)
        hall.restyle(self._hall_look())
        self.changed.emit()
        if blanked:
            hall.toggle_blank()
        hall.fill(screen)
        if laptop is None:
            self._window.hide()
            hall.activateWindow()
        else:
            self._make_way(laptop)
            self._show_window()
        if old:
            old.dismiss()

    def _make_way(self, laptop: QScreen) -> None:
        window = self._window
        if window.screen() is laptop and laptop.geometry().contains(window.geometry().center()):
            return
        self._place_before = self._place_before or (window.geometry().center(), window.saveGeometry())
        self._move_window(laptop)
        window.showMaximized()

    def _move_window(self, screen: QScreen) -> None:
        window = self._window
        window.hide()
        window.setWindowState(Qt.WindowState.WindowNoState)  # a maximized window ignores being moved
        window.setScreen(screen)
        window.setGeometry(screen.availableGeometry())

    def _show_window(self) -> None:
        self._window.show()
        self._window.activateWindow()

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._displays_changed)

    def _displays_changed(self) -> None:
        self._settled.start()

    def _rearrange(self) -> None:
        if self.hall and not (self._wanted() == self._arrangement and self.hall.isFullScreen()):
            self._open()

    def _abandoned(self) -> None:
        """Losing full screen to a change of displays is no wish to leave."""
        if not self._settled.isActive():
            self.leave()
