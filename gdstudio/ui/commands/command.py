"""What a command and a menu consist of. A command's id is its QAction's object name."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

# Where a command works: anywhere, in the main window, during a talk, or when the hall is all that the lecturer sees.
ALWAYS, DESK, PROJECTOR, HALL_ALONE = "always", "desk", "projector", "hall alone"


class Command(NamedTuple):
    id: str
    text: str
    run: Callable[[], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    where: str = ALWAYS
    icon: str = ""
    checked: Callable[[], bool] | None = None
    applies: Callable[[], bool] | None = None  # to what is open; otherwise it is disabled
    optional: bool = False  # and then not even listed
    mac: tuple[str, ...] = ()  # its keys on a Mac, if they differ. There Qt's Ctrl is Command, and Meta is Control
    role: QAction.MenuRole = QAction.MenuRole.NoRole  # a Mac moves these to the app's menu. Qt would guess by the text


class Menu(NamedTuple):
    title: str
    items: "list[Command | Menu | None]"  # None is a separator
    fill: Callable[[QMenu], None] | None = None  # makes its items each time that it opens
    exclusive: bool = False  # one of its items is chosen at a time
