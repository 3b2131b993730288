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

    @property
    def busy(self) -> bool:
        return self._task is not None

    def ask(self, question: object) -> None:
        """None withdraws the question."""
        self._question = question
        if question is not None and not self._task:
            self._task = Task(lambda progress: self._work(question), partial(self._take, question), self)
            self._task.done.connect(self._forget)
            self._task.start()

    def stop(self) -> None:
        """It must be called before this is destroyed."""
        self._question = None
        if self._task:
            self._task.cancel()
            self._task.deliver()

    def _forget(self) -> None:
        self._task = None

    def _take(self, question: object, answer: object) -> None:
        if question == self._question:
            self.answered.emit(answer)
        else:
            self.ask(self._question)
