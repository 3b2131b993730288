"""Borrowing the QApplication of a notebook or of another program."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QObject, QThread
from PySide6.QtWidgets import QApplication

from gdstudio.message import InputError
from gdstudio.state.language import use_language
from gdstudio.ui.display import check_display, start_qt

_PROPERTIES = ("organizationName", "applicationName", "windowIcon", "quitOnLastWindowClosed", "styleSheet", "language")


@contextmanager
def borrowed_application() -> Iterator[None]:
    """Whatever the window changes in the application is put back afterwards. One is started if there is none."""
    if not QApplication.instance():
        check_display()
    app = QApplication.instance() or start_qt()
    if not isinstance(app, QApplication):
        raise InputError("This program's Qt application is not a QApplication, so it can have no windows.")
    if app.thread() != QThread.currentThread():
        raise InputError("This program's QApplication belongs to another thread, so no window can be opened here.")
    with ExitStack() as restore:
        for name in _PROPERTIES:
            restore.callback(app.setProperty, name, app.property(name))
        restore.callback(use_language, "en")  # which has no translators
        restore.callback(app.setPalette, app.palette())
        app.setQuitOnLastWindowClosed(False)
        app.setStyleSheet("")
        if (style := app.style()).name() != "fusion":
            style.setParent(keeper := QObject(app))  # Qt deletes a replaced style that the application owns
            restore.callback(keeper.deleteLater)
            restore.callback(app.setStyle, style)
        yield
