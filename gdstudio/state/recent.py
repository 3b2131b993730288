"""The files last opened or saved."""

from pathlib import Path

from PySide6.QtCore import QSettings

_MOST = 10


def recent_files() -> list[Path]:
    stored = QSettings().value("recent", [], list)
    return [Path(name) for name in stored] if isinstance(stored, list) else []


def remember(path: Path) -> None:
    """Called on a task's thread, since settings are written through to the disk."""
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    QSettings().setValue("recent", [str(path) for path in paths][:_MOST])
