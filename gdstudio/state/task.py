"""A long job, such as reading a file, done off the window's thread."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from PySide6.QtCore import QObject, QThread, Signal

from gdstudio.message import InputError

Progress = Callable[[float], None]


def import_table_libraries() -> None:
    """Call this on the window's thread before another thread can need them.

    On Windows, polars crashes the process if the thread that first imported it has ended.
    """
    for name in ("polars", "fastexcel"):
        import_module(name)


class Cancelled(BaseException):
    """Not an Exception, so that a job's own error handling lets it through."""


class Task(QThread):
    """`job` is given a function to call with its progress, which raises once the task is cancelled.

    On the window's thread, `then` gets the result or `failed` the reason for none. Any other error is raised there.
    """

    progressed = Signal(float)
    done = Signal()
    failed = Signal(object)

    def __init__(self, job: Callable[[Progress], Any], then: Callable[[Any], None], parent: QObject) -> None:
        super().__init__(parent)
        self._job, self._then = job, then
        self._result: Any = None
        self._error: BaseException | None = None
        self._cancelled = self.delivered = False
        self.cancellable = True
        self.finished.connect(self.deliver)
        import_table_libraries()

    def cancel(self) -> None:
        self._cancelled = self.cancellable

    def run(self) -> None:
        try:
            self._result = self._job(self._report)
        except BaseException as error:  # a panic in polars is no Exception either
            self._error = error

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise Cancelled
        self.progressed.emit(share)

    def deliver(self) -> None:
        """Wait for the job, and hand over its outcome now, unless that has been done."""
        if self.delivered:
            return
        self.wait()
        self.delivered = True
        self.done.emit()
        self.deleteLater()
        result, self._result = self._result, None
        if self._cancelled:
            return
        if isinstance(self._error, InputError):
            self.failed.emit(self._error.message)
        elif self._error:
            raise self._error
        else:
            self._then(result)
