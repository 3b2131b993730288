"""The thread that steps the solver ahead of the playhead, and signals each iteration that is played."""

import math
import threading
import time

from PySide6.QtCore import QObject, QThread, Signal

from gdstudio.api import Objectives
from gdstudio.state.frame import Request, failed_frame
from gdstudio.state.pace import automatic_speed
from gdstudio.state.race import Race

FRAME_RATE = 60
_CHUNK = 0.004  # seconds of solving between looks at the requests
_PATIENCE = 0.12  # an answer that is not ready by then is shown as far as it has come
_DRAG_PATIENCE = 0.008
_READABLE = 12  # iterations a second


class Worker(QThread):
    """At most one frame is in flight: the next waits for `drawn`. The solver never waits."""

    framed = Signal(object)

    def __init__(self, objectives: Objectives, parent: QObject) -> None:
        super().__init__(parent)
        self._objectives = objectives
        self._wake = threading.Event()
        self._latest = self._request = Request()
        self._in_flight = False
        self._race: Race | None = None
        self._cursor = 0.0
        self._speed = 0.0
        self._sent: tuple[object, ...] = ()
        self._shown = 0
        self._due = 0.0  # when the next frame may be sent
        self._asked = 0.0  # when the race began
        self._ticked = 0.0  # when the cursor last moved

    def submit(self, request: Request) -> None:
        self._latest = request
        self._wake.set()

    def drawn(self) -> None:
        self._in_flight = False
        self._wake.set()

    def stop(self) -> None:
        self.requestInterruption()
        self._wake.set()
        self.wait()

    def run(self) -> None:
        while not self.isInterruptionRequested():
            self._wake.clear()
            try:
                idle = self._turn()
            except Exception as error:
                self._race, idle = None, None
                self.framed.emit(failed_frame(self._request, error))
            if idle != 0 and not self.isInterruptionRequested():
                self._wake.wait(idle)

    def _turn(self) -> float | None:
        """Do the next small thing, and return how long there is then nothing to do."""
        # Under a moving hand, each request is answered before the next is taken, or none ever would be.
        answering = self._race and self._request.dragging and self._sent[:1] != (self._request,)
        if self._latest is not self._request and not answering:
            self._take(self._latest)
        race, request, now = self._race, self._request, time.perf_counter()
        if race is None:
            return None
        waiting = self._in_flight or now < self._due
        if not waiting:
            self._play(race, now)
            if self._send(race, now):
                return 0
        if race.has_work(request.sweep):
            race.work(min(_CHUNK, max(self._due - now, 0.001)) if now < self._due else _CHUNK, request.sweep)
            return 0
        if self._in_flight:
            return None
        if waiting:
            return self._due - now
        return 1 / FRAME_RATE / 4 if request.playing and self._shown < race.frontier else None

    def _take(self, request: Request) -> None:
        last, self._request = self._request, request
        if not (self._race and request.has_runs_of(last)):
            self._race = Race(request, self._objectives, self._race)
            self._asked = time.perf_counter()
        if request.seek != last.seek:
            self._cursor = self._shown = request.seek[1]
            self._ticked = time.perf_counter()

    def _play(self, race: Race, now: float) -> None:
        elapsed, self._ticked = min(now - self._ticked, 0.25), now
        request = self._request
        if not request.playing:
            self._speed = 0
            return
        self._speed = request.speed or automatic_speed(self._cursor, race.length, race.diverging)
        # Up to the display's rate no iteration is skipped, however slowly the window draws.
        most = math.floor(self._cursor) + 1.999 if self._speed <= FRAME_RATE else math.inf
        if self._cursor < race.frontier:
            self._cursor = min(self._cursor + self._speed * max(elapsed, 1e-9), most, race.frontier)

    def _send(self, race: Race, now: float) -> bool:
        request = self._request
        k = min(int(self._cursor), race.frontier)
        # The axes and the timeline need the run's length, so a run that is about to finish is waited for.
        if not race.finished and now - self._asked < (_DRAG_PATIENCE if request.dragging else _PATIENCE):
            moving_on = request.playing and self._sent and self._cursor <= race.frontier
            if not moving_on:
                return False
        if self._speed > FRAME_RATE and (mark := race.mark(k)) > self._shown:
            k = mark  # needs no replay, and is as true as any other
        progress = None if race.finished else int(now * 10)
        news = (request, k, progress, race.sweep, race.has_work(False))
        if news == self._sent:
            return False
        fast = request.scrubbing or (self._speed > _READABLE and k < race.length)
        frame = race.frame(request, k, min(self._shown, k), fast)
        frame.work_out()
        self._sent, self._shown, self._in_flight = news, k, True
        self._due = max(self._due + 1 / FRAME_RATE, now + 0.5 / FRAME_RATE)
        if not (race.finished or request.dragging):  # on a large table, frames must leave the solver half of the time
            self._due = max(self._due, now + 2 * (time.perf_counter() - now))
        self.framed.emit(frame)
        return True
