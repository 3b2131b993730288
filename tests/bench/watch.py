"""Runs a script against the real window, inside the app's own event loop, and watches its frames and stalls."""

import sys
import time
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QGraphicsView

from gdstudio.ui.app import Studio
from tests.ui.driver import Driver


class Seen(NamedTuple):
    fps: float
    stall_ms: float
    seconds: float


class Watcher(Driver):
    def wait(self, condition, seconds=120):
        """Sleeps in the event loop, as the app does, and so takes nothing from the worker."""
        loop, deadline = QEventLoop(), time.monotonic() + seconds
        timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(lambda: (condition() or time.monotonic() > deadline) and loop.quit())
        timer.start()
        loop.exec()
        timer.stop()
        assert condition()

    def wait_for_runs(self):
        """They are done, though on a large table a picture of the loss may still be sharpening."""
        self.wait(lambda: not self.window.status.tasks and self.player.settled)

    def timed(self, act, until=lambda: True):
        """From the act until the window has its result."""
        done = []
        QTimer.singleShot(0, lambda: (act(), done.append(True)))
        return self.watch(0, until=lambda: done and not self.window.status.tasks and self.player.settled and until())

    def watch(self, seconds, each=None, until=None):
        """`each(t)` is the user's hand, 125 times a second. A frame counts once it is new and has been painted."""
        counter = _Counter(self.player)
        surfaces = [view.viewport() for view in self.front.stage.findChildren(QGraphicsView) if view.isVisible()]
        (surfaces[0] if surfaces else self.banner.equation).installEventFilter(counter)
        beats = [time.perf_counter()]

        def beat():
            beats.append(time.perf_counter())
            if each:
                each(beats[-1] - beats[0])

        timer = QTimer(interval=8, timerType=Qt.TimerType.PreciseTimer, timeout=beat)
        timer.start()
        self.wait(until or (lambda: time.perf_counter() - beats[0] > seconds))
        timer.stop()
        beats.append(time.perf_counter())
        elapsed = beats[-1] - beats[0]
        return Seen(counter.count / elapsed, 1000 * max(b - a for a, b in pairwise(beats)), elapsed)


class _Counter(QObject):
    def __init__(self, player):
        super().__init__()
        self.player, self.count, self.last = player, 0, None

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and self.player.frame is not self.last:
            self.count, self.last = self.count + 1, self.player.frame
        return False


def in_window(script):
    studio = Studio("en")
    studio.window.setGeometry(0, 0, 1920, 1080)
    studio.window.saving.may_discard = lambda: True

    def run():
        sys.excepthook = sys.__excepthook__
        try:
            script(Watcher(studio.window))
        finally:
            studio.window.shut_down()

    studio.run(run)
