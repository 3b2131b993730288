"""A change to the document that waits for slow work on another thread."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from gdstudio.message import InputError
from gdstudio.state.task import Progress, Task

Start = Callable[[str, Callable[[Progress], Any], Callable[[Any], None]], Task]


class Pending(QObject):
    """There is one at most. The document stays as it is until the work is done."""

    ended = Signal()  # just before the change is made, or instead of that
    refused = Signal(object)  # a Message

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.start: Start | None = None  # shows the progress; without it, the work is done at once
        self._task: Task | None = None

    def begin(self, doing: str, work: Callable[[], Any], change: Callable[[Any], None], slow: bool) -> None:
        """`change` is given the result of `work`. Unless that is `slow` it is done at once, and may raise."""
        if not (slow and self.start):
            change(work())
            return

        def attempt(result: Any) -> None:
            try:
                change(result)
            except InputError as error:
                self.refused.emit(error.message)

        self.finish()
        self._task = self.start(doing, lambda _: work(), attempt)
        self._task.failed.connect(self.refused)
        self._task.done.connect(self.ended)

    def finish(self) -> None:
        """Wait for it, ahead of anything that must come after it. A change may begin again as it ends."""
        while self._task and not self._task.delivered:
            self._task.deliver()

    def cancel(self) -> bool:
        """Whether there was one."""
        task, self._task = self._task, None
        if not task or task.delivered:
            return False
        task.cancel()
        return True
