"""Starting Qt. It aborts the process when it cannot reach a display, so that is caught and said plainly."""

import os
import sys

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gdstudio.data.process import run_python
from gdstudio.message import InputError


class Application(QApplication):
    file_sent = Signal(str)  # on a Mac, by Finder's Open With or a drop on the Dock icon

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_sent.emit(event.file())
            return True
        return super().event(event)


def check_display() -> None:
    """Try it in another process, for a caller such as a notebook whose own must not end. Raises InputError."""
    if sys.platform in ("win32", "darwin"):
        return
    _check_named()
    done = run_python("-c", "from PySide6.QtGui import QGuiApplication; QGuiApplication([])")
    if done.returncode:
        heard = done.stderr.decode(errors="replace").splitlines()
        raise InputError("No window can be opened ({cause}). fit() needs no display.", cause=_cause(heard))


def _cause(heard: list[str]) -> str:
    unreachable = [line for line in heard if "could not connect" in line]
    return unreachable[0] if unreachable else "Qt's system libraries may be missing, such as libxcb-cursor0"


def _check_named() -> None:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, names)):
        raise InputError("There is no display to open a window on. `gdstudio fit FILE` needs none.")


def start_qt() -> QApplication:
    _check_named()
    heard: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        heard.append(text)
        if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns
            cause = _cause(heard)
            print(
                f"gdstudio: No window can be opened ({cause}). `gdstudio fit FILE` needs no display.", file=sys.stderr
            )
            sys.stderr.flush()
            os._exit(2)

    qInstallMessageHandler(listen)
    app = Application(["gdstudio"])
    qInstallMessageHandler(None)
    return app
