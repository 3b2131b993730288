"""A Mac names the file to open in an event, not on the command line, and that can come at any moment."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

_WAIT_MS = 50


class SentFile(QObject):
    """Holds the latest such file until the launch is over and no dialog is waiting for an answer."""

    due = Signal(Path)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._launched = False
        self._timer = QTimer(self, interval=_WAIT_MS)
        self._timer.timeout.connect(self._hand_over)

    def receive(self, name: str) -> None:
        if self._launched:
            self._path = Path(name)
            self._timer.start()
        elif os.path.abspath(name) not in map(os.path.abspath, sys.orig_argv):  # macOS sends those too, script and all
            self._path = Path(name)

    def take_at_launch(self) -> Path | None:
        """The file that came before now. Any later one is announced by `due`."""
        self._launched = True
        return self._path

    def _hand_over(self) -> None:
        if not QApplication.activeModalWidget():
            self._timer.stop()
            self.due.emit(self._path)
