"""Slow answers to a question that keeps changing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from gdstudio.state.task import Task


class Latest(QObject):
    """Works on one question at a time, off the window's thread, and answers only the last that was asked."""

    answered = Signal(object)

    def __init__(self, work: Callable[[Any], object], parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self._question: object = None
        self._task: Task | None = None
        self._stopped = False

    @property
    def busy(self) -> bool:
        return self._task is not None

    def ask(self, question: object) -> None:
        """None withdraws the question."""
        self._question = question
        if question is not None and not (self._task or self._stopped):
            self._task = Task(lambda progress: self._work(question), partial(self._take, question), self)
            self._task.done.connect(partial(self._go_on, question))
            self._task.start()

    def stop(self) -> None:
        """It must be called before this is destroyed. No question is taken afterwards."""
        self._stopped = True
        if self._task:
            self._task.cancel()
            self._task.deliver()

    def _go_on(self, asked: object) -> None:
        self._task = None
        if asked != self._question:
            self.ask(self._question)

    def _take(self, question: object, answer: object) -> None:
        if question == self._question:
            self.answered.emit(answer)
