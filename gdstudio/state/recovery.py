"""Unsaved work is copied aside as it changes, so that it outlives a crash or a kill."""

import logging
import uuid
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer

from gdstudio.data.scene import Session
from gdstudio.message import InputError
from gdstudio.state.player import Player
from gdstudio.state.task import Task

TITLE_KEY = "recovered-title"
_DELAY_MS = 1000
_LARGE_MS = 1200  # a table whose delay is longer is not copied while anything moves
_MOST_PUT_OFF = 5  # times, after which it is copied all the same
_CELLS_PER_MS = 1000  # a large table is copied less often


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation))


def _lock(copy: Path) -> QLockFile:
    lock = QLockFile(str(copy.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # only a dead process's lock is stale, however old
    return lock


def _discard_mark(copy: Path) -> Path:
    """A file that says that the copy beside it is not wanted."""
    return copy.with_suffix(".discarded")


def discard(copy: Path) -> None:
    """A copy that another program holds open, as virus scanners do, is marked and removed at a later launch."""
    try:
        copy.unlink(missing_ok=True)
        _discard_mark(copy).unlink(missing_ok=True)
    except OSError:
        with suppress(OSError):
            _discard_mark(copy).touch()


def _log_failure(error: Exception) -> None:
    logging.getLogger(__name__).warning("No recovery copy: %s", error)


class Recovery(QObject):
    """Each window has its own copy, and holds a lock beside it for as long as it lives."""

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self._player, self._document = player, player.document
        self._folder = data_folder() / "recovery"
        self._copy = self._folder / f"{uuid.uuid4().hex}.csv"
        self._lock = _lock(self._copy)
        self._task: Task | None = None
        self._put_off = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write)
        self._document.file_changed.connect(self._schedule)
        self._schedule()

    def orphans(self) -> list[Path]:
        """Copies whose window is gone, newest first."""
        found = []
        for copy in self._folder.glob("*.csv"):
            if (lock := _lock(copy)).tryLock(0):
                with suppress(OSError):  # another window has just taken it
                    if _discard_mark(copy).exists():
                        discard(copy)
                    else:
                        found.append((copy.stat().st_mtime, copy))
                lock.unlock()
        return [copy for _, copy in sorted(found, reverse=True)]

    def adopt(self, orphan: Path) -> None:
        """The orphan's work is now this window's, and its file this window's copy."""
        self._settle()
        if not self._claim():
            return
        try:
            orphan.replace(self._copy)
            _discard_mark(self._copy).unlink(missing_ok=True)
        except OSError:
            self._write_now()
            discard(orphan)

    def close(self, keep_copy: bool = False) -> None:
        """Unless the copy is to be kept, the user has saved or discarded the work."""
        self._document.file_changed.disconnect(self._schedule)
        self._timer.stop()
        self._settle()
        if keep_copy and self._document.modified:
            self._write_now()
        else:
            self._discard()
        self._lock.unlock()

    def _schedule(self) -> None:
        table = self._document.table
        if not self._document.modified:
            self._timer.stop()
            self._discard()
        elif not self._timer.isActive():
            self._timer.start(_DELAY_MS + table.row_count * len(table.names) // _CELLS_PER_MS)

    def _write_now(self) -> None:
        self._put_off = _MOST_PUT_OFF
        self._write()
        self._settle()

    def _write(self) -> None:
        moving = self._player.request.moving
        if self._task or (moving and self._timer.interval() > _LARGE_MS and self._put_off < _MOST_PUT_OFF):
            self._put_off += 1  # writing a large table would cost frames
            self._timer.start()
            return
        self._put_off = 0
        session = self._document.session()
        current = replace(session.current, views={**session.current.views, TITLE_KEY: self._document.title})
        if self._claim():
            copied = Session(current, session.scenes)
            self._task = Task(lambda _: self._save(copied), lambda _: None, self)
            self._task.done.connect(self._forget_task)
            self._task.start()

    def _save(self, session: Session) -> None:
        from gdstudio.data.session import save_session

        try:
            save_session(self._copy, session)
            _discard_mark(self._copy).unlink(missing_ok=True)
        except (InputError, OSError) as error:
            _log_failure(error)

    def _forget_task(self) -> None:
        self._task = None

    def _claim(self) -> bool:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            _log_failure(error)
        return self._lock.isLocked() or self._lock.tryLock(0)

    def _settle(self) -> None:
        if self._task:
            self._task.deliver()

    def _discard(self) -> None:
        self._settle()
        if self._lock.isLocked():
            discard(self._copy)
