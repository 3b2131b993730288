"""The status bar: how the file was read, and the progress of a long job, which can be cancelled."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar, QWidget

from gdstudio.state.language import tr
from gdstudio.state.task import Progress, Task
from gdstudio.ui.style.widgets import configured, label, link, row

_QUICK_MS = 200  # a job that is done by then shows no progress


class Status(QStatusBar):
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.reading = label(role="muted")
        self.reading.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.reading.setMinimumWidth(1)
        self.reading.setContentsMargins(6, 0, 0, 0)
        self.change = link(tr("Change…"), tr("Preview the file, and correct how it is read"))
        self.change.hide()
        source = QWidget()  # a passing message hides it whole, so neither part can reappear under the message
        source.setLayout(row(self.reading, self.change))
        source.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.addWidget(source)
        self._doing = label()
        self._bar = configured(QProgressBar(), maximum=1000, textVisible=False, maximumWidth=180)
        self.cancel = configured(link(tr("Cancel")), objectName="cancel")
        self.cancel.clicked.connect(self.cancel_all)
        self.busy = QWidget()
        self.busy.setLayout(row(self._doing, self._bar, self.cancel))
        self.addPermanentWidget(self.busy)
        self.busy.hide()
        self._delay = QTimer(self, singleShot=True, interval=_QUICK_MS)
        self._delay.timeout.connect(self.busy.show)
        self.tasks: list[Task] = []

    def run(self, doing: str, job: Callable[[Progress], Any], then: Callable[[Any], None]) -> Task:
        task = Task(job, then, self)
        task.progressed.connect(self._advance)
        task.done.connect(self._forget)
        self.tasks.append(task)
        self.show_progress(doing, 0)
        task.start()
        return task

    def show_progress(self, doing: str, share: float) -> None:
        self._doing.setText(doing)
        self._advance(share)
        if not (self._delay.isActive() or self.busy.isVisible()):
            self._delay.start()

    def end_progress(self) -> None:
        if not self.tasks:
            self._delay.stop()
            self.busy.hide()

    def cancel_all(self) -> None:
        for task in self.tasks:
            task.cancel()
        self.cancelled.emit()

    def settle(self) -> None:
        """Wait for every job."""
        while self.tasks:
            self.tasks[0].deliver()

    def _advance(self, share: float) -> None:
        self._bar.setValue(round(1000 * share))

    def _forget(self) -> None:
        self.tasks = [task for task in self.tasks if not task.delivered]
        self.end_progress()
