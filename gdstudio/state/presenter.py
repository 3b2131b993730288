"""Scenes: capturing them, arranging them, and walking through them with a clicker."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gdstudio.data.scene import Scene
from gdstudio.message import Message
from gdstudio.state.document import Change
from gdstudio.state.exercise import Exercise
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr, translate
from gdstudio.state.player import Player, speed_key
from gdstudio.state.work import OWN

# An answer that comes after a wait of this many seconds may come just as a press is on its way to hurry it.
_LONG_WAIT = 1.0
_REACTION = 0.5  # seconds, for which such an answer is safe from being skipped


class Presenter(QObject):
    changed = Signal()  # the scene on show, its words, the answer, or whether its run is being finished

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self.player, self.document = player, player.document
        self.exercise = Exercise(player, self)
        self.reveal: Callable[[], bool] = lambda: False  # shows a line that a view holds back, if there is one
        self.layout: Callable[[], Mapping[str, str]] = dict  # the keys that name the views on show
        self._announced: tuple[object, ...] = ()
        self._seen = False  # the answer has been on show in this visit
        self._begin_visit()
        self.document.playhead = lambda: player.iteration
        self.document.changed.connect(self._note_change)
        player.state_changed.connect(self._note_playing)
        player.framed.connect(self._note_frame)
        self.exercise.changed.connect(self._announce)

    @property
    def index(self) -> int | None:
        return self.document.work.scene

    @property
    def scene(self) -> Scene | None:
        return self.document.work.shown_scene

    @property
    def answer(self) -> str:
        """Empty until the audience may see it."""
        return translate(self.scene.answer) if self.scene and self._answered else ""

    @property
    def finishing(self) -> bool:
        return self.player.finishing

    @property
    def ready(self) -> bool:
        """A press of Page Down would count. It does not while it could pass over an answer that nobody has seen."""
        if self.scene is None or self.scene.text_only:
            return True
        awaiting_end = self.player.at_end and not self._over
        return not awaiting_end and time.monotonic() >= self._safe_until

    # ── Giving the talk ──

    def forward(self) -> None:
        """The next thing that the scene has to show, and then the next scene."""
        scene, player = self.scene, self.player
        if not self.document.scenes:
            if not self.reveal():
                player.step()
        elif scene is None:
            self.document.show_scene(0)
        elif scene.text_only and scene.answer and not self._seen:
            self._seen = True
            self._announce()
        elif scene.text_only:
            self.skip()
        elif self.ready and not self.reveal():
            self._run_on(scene)

    def _run_on(self, scene: Scene) -> None:
        player = self.player
        if player.playing:
            player.finish()
        elif player.iteration + 1 == self._worked_step:
            player.step()
        elif not (self._played and self._over):
            player.play()
        elif self._seen:
            self.skip()
        elif self.exercise.can_solve:
            self.exercise.solve()
        elif scene.answer and not scene.goal and self.document.work.improvised:
            self.show(self.index or 0)  # the question is still open after a "what if?"
        else:
            self.skip()

    def skip(self) -> None:
        """To the next scene, whatever this one still holds."""
        self.show(0 if self.index is None else self.index + 1)

    def show(self, index: int) -> None:
        if index < len(self.document.scenes):
            self.document.show_scene(index)

    def back(self) -> None:
        if self.document.scenes:
            self.show(max((self.index or 0) - 1, 0))
        else:
            self.player.step_back()

    def show_own_work(self) -> None:
        self.document.show_draft(OWN)

    # ── Preparing it ──

    def add(self, **fields: Any) -> None:
        document = self.document
        fields.setdefault("name", tr("Scene {n}", n=len(document.scenes) + 1))
        scene = replace(Scene(), **(self._on_screen() | fields))
        document.revise(Message("Add Scene"), document.work.with_scene(scene))

    def update(self) -> None:
        """Make the scene on show hold what is on screen now."""
        self.edit(Message("Update Scene"), **self._on_screen())

    def reword(self, part: str, text: str) -> None:
        """`part` is name, caption, answer or notes. A stretch of typing is one undo step."""
        if self.scene and getattr(self.scene, part) != text:
            self.edit(Message("Edit Scene Text"), (part, self.index), **{part: text})

    def edit(self, label: Message, gesture: object = None, **fields: Any) -> None:
        """Change fields of the scene on show."""
        if self.index is not None:
            scenes = list(self.document.scenes)
            scenes[self.index] = replace(scenes[self.index], **fields)
            self.document.record(label, gesture=gesture, scenes=tuple(scenes))

    def remove(self) -> None:
        """The scene on show, or else the draft, unless that is the user's own work."""
        work = self.document.work
        if work.scene is not None:
            self.document.revise(Message("Remove Scene"), work.without_scene(work.scene))
        elif work.draft is not None and work.draft != OWN:
            self.document.revise(Message("Remove Scene"), work.without_draft(work.draft))

    def move(self, by: int) -> None:
        scenes = list(self.document.scenes)
        if self.index is not None and 0 <= (to := self.index + by) < len(scenes):
            scenes.insert(to, scenes.pop(self.index))
            self.document.record(Message("Move Scene"), scenes=tuple(scenes), scene=to)

    def _on_screen(self) -> dict[str, Any]:
        work = self.document.work
        return {
            "table": work.table,
            "settings": work.settings,
            "pins": work.pins,
            "loop": work.loop,
            "iteration": self.player.iteration,
            "views": {**work.position.views, **self.layout(), **speed_key(self.player.request.speed)},
        }

    # ── How far the visit to a scene has come ──

    def _begin_visit(self) -> None:
        self._first_request = self.player.request.number  # frames of earlier ones are of another scene
        self._played = False  # a scene that opens at its end has still to be played
        self._seen = False
        self._waiting_since: float | None = None
        self._safe_until = 0.0

    @property
    def _frame(self) -> Frame | None:
        """The player's, if it is of what is on screen."""
        frame = self.player.frame
        current = frame.request.number >= self._first_request and frame.request.has_runs_of(self.player.request)
        return frame if current else None

    @property
    def _worked_step(self) -> int | None:
        """A question that is worked out a line at a click is about one step, so the scene ends at this iteration."""
        scene = self.scene
        if scene is None or scene.goal or not scene.answer:
            return None
        by_lines = scene.views.get("step.revealed") and "step" in scene.views.get("shown", "").split()
        return scene.iteration + 1 if by_lines else None

    def _at_end(self, frame: Frame) -> bool:
        return frame.ended or (frame.k == self._worked_step and not frame.request.playing)

    @property
    def _over(self) -> bool:
        """The run is shown at its end, or cannot be run."""
        return (frame := self._frame) is not None and (self._at_end(frame) or frame.error is not None)

    @property
    def _answered(self) -> bool:
        scene, frame = self.scene, self._frame
        if scene is None or scene.text_only:
            return self._seen
        if not (frame and self._at_end(frame)):
            return False
        if scene.goal:
            return self.exercise.met
        return (scene.table, scene.settings) == (frame.request.table, frame.request.settings)

    def _note_change(self, change: Change) -> None:
        work = self.document.work
        if change.before.position is not work.position or change.before.scene != work.scene:
            self._begin_visit()
        self._announce()

    def _note_playing(self) -> None:
        if self.player.playing:
            self._played, self._waiting_since = True, time.monotonic()
        self._announce()

    def _note_frame(self) -> None:
        if self._frame and not self._over:
            self._played = True
        if self._over and self._waiting_since is not None and self.player.at_end:
            now = time.monotonic()
            if now - self._waiting_since > _LONG_WAIT:
                self._safe_until = now + _REACTION
            self._waiting_since = None
        self._announce()

    def _announce(self) -> None:
        answered = self._answered
        self._seen |= answered and self._played
        state = (self.document.scenes, self.index, answered, self.finishing)
        if state != self._announced:
            self._announced = state
            self.changed.emit()
