"""Which display the hall sees, and which is left for the lecturer."""

from collections.abc import Callable

from PySide6.QtCore import QSettings
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from gdstudio.state.language import tr
from gdstudio.ui.style.widgets import offer


def displays() -> list[QScreen]:
    """The primary one first. Of those that mirror one another, only one counts."""
    by_origin: dict[object, QScreen] = {}
    for screen in QApplication.screens():
        by_origin.setdefault(screen.geometry().topLeft().toTuple(), screen)
    return list(by_origin.values())


def hall_display() -> QScreen:
    """The one chosen, if it is plugged in. Otherwise any but the primary one, which a laptop's own usually is."""
    screens, name = displays(), QSettings().value("display")
    return next((screen for screen in screens if screen.name() == name), screens[-1])


def lecturer_display(window: QWidget) -> QScreen | None:
    """Where the window already is, if it can stay there."""
    others = [screen for screen in displays() if screen is not hall_display()]
    if not (others and wants_presenter_view()):
        return None
    return window.screen() if window.screen() in others else others[0]


def wants_presenter_view() -> bool:
    return QSettings().value("presenter-view") != "no"


def list_displays(menu: QMenu, chosen: Callable[[], None]) -> None:
    def choose(key: str, value: str) -> None:
        QSettings().setValue(key, value)
        chosen()

    sizes = {screen.name(): screen.size() for screen in displays()}
    names = {name: f"{name}  {size.width()} × {size.height()}" for name, size in sizes.items()}
    offer(menu, names, hall_display().name(), lambda name: choose("display", name))
    if len(names) > 1:
        menu.addSeparator()
        action = menu.addAction(tr("Presenter View on the Other Display"))
        action.setCheckable(True)
        action.setChecked(wants_presenter_view())
        action.toggled.connect(lambda on: choose("presenter-view", "yes" if on else "no"))
