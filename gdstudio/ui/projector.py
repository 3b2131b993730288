"""Projector mode: full screen, large type, and nothing but the plots, the verdict and a slim strip."""

import math

from PySide6.QtCore import QByteArray, QEvent, QObject, QSettings, Qt, Signal
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QWidget

from gdstudio.ui.widgets import configured

_LINES = 38  # of text fit the screen's height, at the usual zoom
_ZOOMS = range(-3, 7)
_ZOOM_STEP = 1.1


class Projector(QObject):
    changed = Signal()  # on or off, or the size of its type

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._before: tuple[QByteArray, QByteArray] | None = None
        self._zoom = 0
        self.blank = configured(
            QWidget(window), visible=False, objectName="blank-screen", styleSheet="background: black"
        )
        self.blank.setCursor(Qt.CursorShape.BlankCursor)
        self._screen = window.screen()
        window.installEventFilter(self)

    @property
    def on(self) -> bool:
        return self._before is not None

    @property
    def text_size(self) -> int:
        return math.ceil(self._screen.geometry().height() / _LINES * _ZOOM_STEP**self._zoom)

    @property
    def layout_state(self) -> tuple[QByteArray, QByteArray]:
        """The window's geometry and docks, as they are outside this mode."""
        return self._before or (self._window.saveGeometry(), self._window.saveState())

    def chosen_screen(self) -> QScreen:
        name = QSettings().value("display")
        return next((screen for screen in QApplication.screens() if screen.name() == name), self._window.screen())

    def toggle(self) -> None:
        self.leave() if self.on else self.enter()

    def enter(self) -> None:
        if self.on:
            return
        window, self._before, self._screen = self._window, self.layout_state, self.chosen_screen()
        for part in (window.menuBar(), window.statusBar(), *window.findChildren(QDockWidget)):
            part.hide()
        self.changed.emit()
        if self._screen is not window.screen():
            window.setScreen(self._screen)
            window.move(self._screen.geometry().topLeft())
        window.showFullScreen()

    def leave(self) -> None:
        if not self._before:
            return
        window, (geometry, docks), self._before = self._window, self._before, None
        self.blank.hide()
        self.changed.emit()
        window.menuBar().show()
        window.statusBar().show()
        window.showNormal()
        window.restoreGeometry(geometry)
        window.restoreState(docks)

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
