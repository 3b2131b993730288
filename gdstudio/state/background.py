"""Work for a view that is too slow for a frame, done off the window's thread."""

import threading
import time
from collections.abc import Callable, Generator, Hashable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from PySide6.QtCore import QObject, QThread, Signal

_Result = TypeVar("_Result")
# It yields ever better results, or None where it may be paused or given up, and returns the best.
Steps = Generator[_Result | None, None, _Result]

PIECE = 4e6  # nanoseconds or so of work between two yields
_CHEAP = 2e6  # work that a frame has time for
_REST = 1 / 30  # seconds between the starts of one asker's jobs, and before a first result is improved on


def at_one_go(work: Callable[[], _Result]) -> Steps[_Result]:
    yield None
    return work()


class _Job(Generic[_Result]):
    def __init__(self, key: Hashable, steps: Steps[_Result], due: float) -> None:
        self.key, self.due, self._steps = key, due, steps
        self.result: _Result | None = None
        self.error: Exception | None = None
        self.ended = False  # finished, failed or given up

    def step(self) -> None:
        try:
            with np.errstate(all="ignore"):
                result = next(self._steps)
        except StopIteration as last:
            self.result, self.ended = last.value, True
        except Exception as error:
            self.error, self.ended = error, True
        else:
            if result is not None:
                if self.result is None:
                    self.due = time.monotonic() + _REST  # while things move, a newer request is about to come
                self.result = result

    def give_up(self) -> None:
        self.ended = True


class Background(QThread):
    """One thread, on which the jobs of all the views take turns."""

    progressed = Signal()
    _stepped = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: list[_Job] = []  # replaced, never changed, and only on the window's thread
        self._wake = threading.Event()
        self._stopped = False
        self._stepped.connect(self._hand_over)

    @property
    def idle(self) -> bool:
        """Every result has been handed over."""
        return not self._jobs

    def holds(self, job: _Job | None) -> bool:
        """Its last result has not been handed over yet."""
        return job in self._jobs

    def add(self, job: _Job) -> None:
        if not self._stopped:
            self._jobs = [*self._jobs, job]
            self.wake()
            self.start()

    def wake(self) -> None:
        self._wake.set()

    def stop(self) -> None:
        self._stopped, self._jobs = True, []
        self.wake()
        self.wait()

    def run(self) -> None:
        while not self._stopped:
            self._wake.wait(self._turn())
            self._wake.clear()  # before looking again at what a call is about, or one could be missed

    def _turn(self) -> float | None:
        """Take a step of each job that is due, and return how long there is then nothing to do."""
        dues = []
        for job in self._jobs:
            before = job.result
            if not (job.ended or self._stopped) and job.due <= time.monotonic():
                job.step()
            if not (ended := job.ended):
                dues.append(job.due)
            if ended or job.result is not before:
                self._stepped.emit()
        return max(min(dues) - time.monotonic(), 0) if dues else None

    def _hand_over(self) -> None:
        self._jobs = [job for job in self._jobs if not job.ended]
        if not self._stopped:
            self.progressed.emit()


def _give_up(jobs: list[_Job], *_: object) -> None:
    for job in jobs:
        job.give_up()


class _Request(NamedTuple):
    key: Hashable
    work: Callable[[], Steps]


class Slow(QObject, Generic[_Result]):
    """One thing that a view needs. Without a background, as in an exported figure, it is worked out at once."""

    changed = Signal()

    def __init__(self, background: Background | None, parent: QObject) -> None:
        super().__init__(parent)
        self._background: Background | None = None
        self.rest = _REST  # between the starts of its jobs
        self._job: _Job[_Result] | None = None
        self._waiting: _Request | None = None
        self._subject: Hashable = None
        self._due = 0.0
        self._answered = self._finished = False
        self.result: _Result | None = None
        self._running: list[_Job] = []  # outlives this object, so that a closed view's job can be given up
        self.destroyed.connect(partial(_give_up, self._running))
        self.work_in(background)

    def work_in(self, background: Background | None) -> None:
        """Not while it is busy."""
        if self._background:
            self._background.progressed.disconnect(self._collect)
        self._background = background
        if background:
            background.progressed.connect(self._collect)

    @property
    def busy(self) -> bool:
        """A better result may still come."""
        return bool(self._background and self._background.holds(self._job))

    @property
    def current(self) -> bool:
        """The result answers the latest request, if only roughly."""
        return self._answered and not self._waiting

    @property
    def finished(self) -> bool:
        """The result is the best answer to the latest request."""
        return self._finished and not self._waiting

    def ask(
        self,
        key: Hashable,
        work: Callable[[], Steps[_Result]],
        cost: float = np.inf,
        subject: Hashable = None,
        at_once: bool = False,
    ) -> _Result | None:
        """The best result so far. Until one for this key is ready, that is the last one about the same `subject`.

        `work` is called on the window's thread, and only for a new key. Its steps must not touch any widget.
        `cost` is that of its first result, in nanoseconds or so.
        """
        if subject != self._subject:
            self._drop()
            self._subject, self.result = subject, None
        request, job = _Request(key, work), self._job
        at_once = at_once or self._background is None
        if job and job.key == key and (self._finished or not at_once):
            self._waiting = None
        elif at_once or cost <= _CHEAP:
            self._start(request, here=True, wholly=at_once)
        elif job and job.result is None and not job.ended:
            self._waiting = request  # if each request ousted the last, none would be answered under a moving hand
        else:
            self._start(request)
        return self.result

    def _drop(self) -> None:
        if self._job and not self._job.ended:
            self._job.give_up()
            if self._background:
                self._background.wake()
        self._job = self._waiting = None
        self._answered = self._finished = False

    def _start(self, request: _Request, here: bool = False, wholly: bool = False) -> None:
        self._take()
        self._drop()
        now = time.monotonic()
        if self._due <= now:  # or else the last job never began, and this one takes its turn
            self._due = max(now, self._due + self.rest)
        self._job = job = _Job(request.key, request.work(), self._due)
        self._running[:] = [job]
        while here and not job.ended and (wholly or job.result is None):
            job.step()
        self._take()
        if self._background and not job.ended:
            self._background.add(job)

    def _take(self) -> bool:
        """Returns whether there was news. A job's error is raised here, on the window's thread."""
        if not (job := self._job):
            return False
        ended, result = job.ended, job.result
        if error := job.error:
            job.error = None
            raise error
        news = result is not None and (result is not self.result or ended != self._finished or not self._answered)
        if news:
            self.result, self._answered, self._finished = result, True, ended
        return news

    def _collect(self) -> None:
        try:
            news = self._take()
        finally:  # a job that fails makes way too
            if self._waiting and self._job and (self._job.ended or self._job.result is not None):
                self._start(self._waiting)
        if news:
            self.changed.emit()
