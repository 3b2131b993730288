"""Playback: a cursor over the document's runs."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gdstudio.descent.value_types import parse_number
from gdstudio.message import Cure, Message
from gdstudio.state.background import Background
from gdstudio.state.carry import for_table
from gdstudio.state.document import Change, Document
from gdstudio.state.frame import END, Frame, Request
from gdstudio.state.latest import Latest
from gdstudio.state.loop import CheckedLoop, Question, checked
from gdstudio.state.poor_start import poor_start
from gdstudio.state.worker import Worker

_DELAY_MS = 500
_SPEED, _AUTOMATIC = "speed", "auto"  # a key among a scene's views, and one of its values


def speed_key(speed: float | None) -> dict[str, str]:
    return {_SPEED: f"{speed:g}" if speed else _AUTOMATIC}


def _speed_in(views: Mapping[str, str], otherwise: float | None) -> float | None:
    text = views.get(_SPEED, "")
    try:
        speed = math.inf if text == "inf" else parse_number(text)
    except ValueError:
        return None if text == _AUTOMATIC else otherwise
    return speed if speed > 0 else otherwise


class Player(QObject):
    framed = Signal(object)
    delayed = Signal()  # a request has had no answer for a while
    state_changed = Signal()  # playing, or the speed
    told = Signal(object)  # a Message about a choice that was made for the user
    loop_changed = Signal()  # the check of a student's loop has come, or no longer holds

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.document = document
        self.request = Request()
        self.frame = Frame(self.request)
        self._cursor = 0  # where the playhead is wanted, which a short run may not reach
        self._oldest = 0  # frames of earlier requests are dropped
        self._own_speed: float | None = None  # the user's choice, for scenes that name none
        self.background = Background(self)
        self._question: Question | None = None
        self._loop_checker = Latest(checked, self)
        self._loop_checker.answered.connect(self._show_loop)
        self._worker = Worker(document.objectives, self)
        self._worker.framed.connect(self._receive)
        self._acknowledge = QTimer(self, singleShot=True, interval=0)
        self._acknowledge.timeout.connect(self._worker.drawn)
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self.delayed)
        document.changed.connect(self._follow)

    def stop(self) -> None:
        """End the threads. It must be called before the player is destroyed."""
        self._oldest = END
        self._delay.stop()
        self._worker.stop()
        self.background.stop()
        self._loop_checker.stop()

    @property
    def loop(self) -> CheckedLoop | None:
        return self.request.loop

    @property
    def playing(self) -> bool:
        return self.request.playing

    @property
    def answered(self) -> bool:
        """The frame is of the latest request."""
        return self.frame.request is self.request

    @property
    def settled(self) -> bool:
        """The frame answers the latest request, and no other will follow it."""
        frame = self.frame
        swept = frame.sweep or not (self.request.sweep and frame.runners)
        still = self.answered and not (self.playing or self._loop_checker.busy)
        return still and all(runner.verdict for runner in frame.runners) and bool(swept)

    @property
    def at_end(self) -> bool:
        return self._cursor == END or (self._end_is_known and self._cursor >= self.frame.end > 0)

    @property
    def finishing(self) -> bool:
        """The end was asked for, and is still being computed."""
        return self._cursor == END and self._shows_latest_runs and not (self.frame.finished or self.request.dragging)

    @property
    def iteration(self) -> int:
        """Where the playhead is, or is about to be."""
        if self._cursor == END:
            return self.frame.end
        return min(self._cursor, self.frame.end) if self._end_is_known else self._cursor

    @property
    def _shows_latest_runs(self) -> bool:
        return self.frame.request.has_runs_of(self.request)

    @property
    def _end_is_known(self) -> bool:
        return self._shows_latest_runs and self.frame.finished

    def play(self) -> None:
        self._move(0 if self.at_end else self.iteration, playing=True)

    def pause(self) -> None:
        if self.playing:
            self._move(self._cursor, playing=False)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def seek(self, k: int, scrubbing: bool = False) -> None:
        self._move(max(k, 0), playing=False, scrubbing=scrubbing)

    def end_scrub(self) -> None:
        if self.request.scrubbing:
            self._submit(scrubbing=False)

    def finish(self) -> None:
        self.seek(END)

    def step(self) -> None:
        k, frame, settings = self.iteration, self.frame, self.document.settings
        same_run = frame.runners and frame.request.settings.afresh() == settings.afresh()
        if same_run and frame.finished and k >= frame.end:
            if frame.current.run.stopped_by == "divergence":
                return
            self.document.keep_going(k + 1)
        self.seek(k + 1)

    def step_back(self) -> None:
        self.seek(self.iteration - 1)

    def reset(self) -> None:
        self.document.restart(Message("Reset"))

    def take(self, cure: Cure) -> None:
        if "min_iterations" in cure.changes:
            k = self.iteration
            self.document.keep_going(cure.changes["min_iterations"])
            self._move(k, playing=True)
        elif cure.changes.get("model") == "logistic":
            self._classify(cure)
        else:
            self.document.restart(cure.label, **cure.changes)

    def _classify(self, cure: Cure) -> None:
        """Play at once. Unless the user has a start, or runs to compare with, begin where the boundary must turn."""
        document, start = self.document, None
        if document.settings.start == "zero" and not document.pins:
            settings = for_table(document.table, document.settings.replace(**cure.changes))
            start = poor_start(document.objectives, document.table, settings)
        document.restart(cure.label, **cure.changes, **({"start": start} if start else {}))
        self._move(0, playing=True)
        if start:
            self.told.emit(
                Message("The boundary starts wrong on purpose, so you can watch it turn. For θ = 0, set Start to Zero.")
            )

    def set_rate(self, rate: float | None) -> None:
        """While playing, the run goes on from this iteration at the new rate. Otherwise it is recomputed."""
        k = self.iteration
        if self.playing and k and rate is not None:
            earlier = [change for change in self.document.settings.rate_changes if change[0] < k]
            self.document.set(rate_changes=(*earlier, (k, rate)))
        else:
            self.document.set(rate=rate, rate_changes=())

    def set_speed(self, speed: float | None) -> None:
        self._own_speed = speed
        self._play_at(speed)

    def _play_at(self, speed: float | None) -> None:
        if speed != self.request.speed:
            self._submit(speed=speed)
            self.state_changed.emit()

    def want_sweep(self, wanted: bool) -> None:
        if wanted != self.request.sweep:
            self._submit(sweep=wanted)

    def _follow(self, change: Change) -> None:
        document = self.document
        changes = {part: getattr(document, part) for part in ("table", "settings", "pins", "color", "dragging")}
        question = Question.of(document.table, document.settings, document.loop)
        new_question = question != self._question
        if new_question:
            self._question = question
            changes["loop"] = None
        if change.iteration is not None:
            self._move(change.iteration, playing=False, **changes)
        elif self.at_end and not self.playing and self._cursor != END:
            self._move(END, playing=False, **changes)
        else:
            self._submit(**changes)
        if change.before.position is not document.work.position:
            self._play_at(_speed_in(document.views, self._own_speed))
        if not self.loop:
            self._loop_checker.ask(None if document.dragging else question)
        if new_question:
            self.loop_changed.emit()

    def _show_loop(self, loop: CheckedLoop) -> None:
        self._submit(loop=loop)
        self.loop_changed.emit()

    def _move(self, k: int, playing: bool, **changes: Any) -> None:
        was_playing, self._cursor = self.playing, k
        if was_playing or changes.get("table", self.request.table) is not self.request.table:
            self._oldest = max(self._oldest, self.request.number + 1)
        self._submit(seek=(self.request.number + 1, k), playing=playing, **changes)
        if playing != was_playing:
            self.state_changed.emit()

    def _submit(self, **changes: Any) -> None:
        self.request = replace(self.request, number=self.request.number + 1, **changes)
        self._worker.submit(self.request)
        if self.request.number == 1 and self._oldest != END:
            self._worker.start()
        if not self._delay.isActive():
            self._delay.start()

    def _receive(self, frame: Frame) -> None:
        self._acknowledge.start()  # fires once the events that this frame causes, the paints among them, are done
        if frame.request.number < self._oldest:
            return
        self.frame = frame
        self._delay.stop()
        if self.playing and frame.request.seek == self.request.seek:
            self._cursor = frame.k
            if frame.request is self.request and (frame.ended or frame.error):
                self._move(END if frame.ended and frame.k else frame.k, playing=False)
        self.framed.emit(frame)
