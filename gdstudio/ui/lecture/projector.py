"""Projector mode: full screen, large type, and nothing but the plots, the verdict and a slim strip."""

import math

from PySide6.QtCore import QEvent, QObject, QSettings, Qt, Signal
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QWidget

from gdstudio.ui.panels.docks import Docks
from gdstudio.ui.style.widgets import configured, offer

_LINES = 38  # of text fit the screen's height, at the usual zoom
_ZOOMS = range(-3, 7)
_ZOOM_STEP = 1.1


class Projector(QObject):
    changed = Signal()  # on or off, or the size of its type

    def __init__(self, window: QMainWindow, docks: Docks) -> None:
        super().__init__(window)
        self._window, self._docks, self.on = window, docks, False
        self._zoom = 0
        self.blank = configured(
            QWidget(window), visible=False, objectName="blank-screen", styleSheet="background: black"
        )
        self.blank.setCursor(Qt.CursorShape.BlankCursor)
        self._screen = window.screen()
        window.installEventFilter(self)

    @property
    def text_size(self) -> int:
        return math.ceil(self._screen.geometry().height() / _LINES * _ZOOM_STEP**self._zoom)

    def chosen_screen(self) -> QScreen:
        name = QSettings().value("display")
        return next((screen for screen in QApplication.screens() if screen.name() == name), self._window.screen())

    def list_screens(self, menu: QMenu) -> None:
        def name(screen: QScreen) -> str:
            return f"{screen.name()}  {screen.size().width()} × {screen.size().height()}"

        screens = {screen.name(): name(screen) for screen in QApplication.screens()}
        offer(menu, screens, self.chosen_screen().name(), lambda name: QSettings().setValue("display", name))

    def toggle(self) -> None:
        self.leave() if self.on else self.enter()

    def enter(self) -> None:
        if self.on:
            return
        window, self.on, self._screen = self._window, True, self.chosen_screen()
        self._docks.put_away()
        self.changed.emit()
        if self._screen is not window.screen():
            window.setScreen(self._screen)
            window.move(self._screen.geometry().topLeft())
        window.showFullScreen()

    def leave(self) -> None:
        if self.on:
            self.on = False
            self.blank.hide()
            self.changed.emit()
            self._window.showNormal()
            self._docks.bring_back()

    def zoom(self, by: int) -> None:
        if self._zoom + by in _ZOOMS:
            self._zoom += by
            self.changed.emit()

    def toggle_blank(self) -> None:
        self.blank.setGeometry(self._window.rect())
        self.blank.setVisible(self.blank.isHidden())
        self.blank.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.blank.setGeometry(self._window.rect())
        return False
