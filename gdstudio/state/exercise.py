"""The exercise on show: what is locked, whether its goal is met, and the best try so far."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from gdstudio.data.exercise import AUTO, Try, asks_for_rate, forbidden, judged, solved
from gdstudio.data.goal import Goal
from gdstudio.data.scene import Scene
from gdstudio.data.table import Table
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.run import Run
from gdstudio.descent.settings import MODEL, WHOLE_STEPS, Settings
from gdstudio.message import InputError, Message
from gdstudio.state.document import Change
from gdstudio.state.player import Player
from gdstudio.state.work import Work


class Exercise(QObject):
    changed = Signal()

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self._player, self._document = player, player.document
        self._best: dict[Hashable, Try] = {}
        self._given_away: set[Hashable] = set()  # the tasks whose solution has been shown
        self._judged: tuple[Hashable, Run, Try] | None = None
        self._first_request = 0  # frames of earlier ones are of another scene
        self._unlocked = False
        self._announced: tuple[object, ...] = ()
        self._document.guard = self._guard
        self._document.changed.connect(self._note_change)
        self._document.loaded.connect(self._forget)
        player.framed.connect(self._announce)

    @property
    def goal(self) -> Goal | None:
        return self._scene.goal if self._scene else None

    @property
    def latest(self) -> Try | None:
        """The run on screen, once it is shown at its end."""
        scene, frame = self._scene, self._player.frame
        request = frame.request
        if not (scene and frame.runners and frame.current.ended) or request.dragging:
            return None
        if request.number < self._first_request or (request.table, request.settings) != _screen(self._document.work):
            return None
        task, run = _task(scene), frame.current.run
        if not self._judged or self._judged[:2] != (task, run):
            self._judged = (task, run, judged(scene, run, request.table, frame.current.verdict))
        return self._judged[2]

    @property
    def met(self) -> bool:
        return bool((latest := self.latest) and latest.met)

    @property
    def best(self) -> Try | None:
        return self._best.get(_task(self._scene)) if self._scene else None

    def bring_back_best(self) -> None:
        if best := self.best:
            work = replace(self._document.work, table=best.table, settings=best.settings)
            self._document.revise(Message("Back to the Best Try"), work, 0)
            self._player.play()

    # ── The solution ──

    @property
    def can_solve(self) -> bool:
        return bool(self.goal and self.goal.solution and not self.met and not self.shows_solution)

    @property
    def shows_solution(self) -> bool:
        """It is on screen because it was asked for, and not because it was found."""
        if not self._scene or _task(self._scene) not in self._given_away:
            return False
        solution = solved(self._scene)
        return solution.settings == self._document.settings and solution.table.same(self._document.table)

    def solve(self) -> None:
        if self._scene and self.can_solve:
            with self._document.attempt():
                solution = solved(self._scene)
                self._given_away.add(_task(self._scene))
                self._document.demonstrate(Message("Show the Solution"), solution.table, solution.settings)
                self._player.play()

    # ── What may be changed ──

    @property
    def locked(self) -> bool:
        return self._scene is not None and not self._unlocked

    def unlock(self, unlocked: bool = True) -> None:
        """For the author, until another scene is shown. A run that breaks the rules still does not meet the goal."""
        self._unlocked = unlocked
        self._announce()

    def frees(self, name: str) -> bool:
        """Whether a setting, DATA or AUTO is open to change."""
        if not (self.locked and self._scene and self.goal):
            return True
        if name == AUTO:
            return self.goal.frees("rate") and not asks_for_rate(self._scene)
        return self.goal.frees(name)

    def allows(self, changes: Mapping[str, Any]) -> bool:
        """For a cure. One that picks the rate is no more allowed than the automatic rate is."""
        work = self._document.work
        if not self.locked:
            return True
        if "rate" in changes and "optimizer" not in changes and not self.frees(AUTO):
            return False
        try:
            self._guard(replace(work, settings=work.settings.replace(**changes)))
        except InputError:
            return False
        return True

    def _guard(self, work: Work) -> None:
        scene, now = _exercise_in(work), self._document.work
        if self._unlocked or not (scene and scene.goal) or _screen(work) == _screen(now):
            return
        broken = set(forbidden(scene, *_screen(work))) - set(forbidden(scene, *_screen(now)))
        changed = set(work.settings.differences(now.settings))
        if "start" in changed and not changed & set(MODEL) and work.table is now.table and not self.frees("start"):
            broken.add("start")
        if broken == {AUTO}:
            raise InputError("In this exercise the rate is yours to find, so Auto is off.")
        if broken:
            raise InputError("In this exercise you may change only: {settings}.", settings=scene.goal.freedoms())

    # ── Following the document and the run ──

    @property
    def _scene(self) -> Scene | None:
        return _exercise_in(self._document.work)

    def _note_change(self, change: Change) -> None:
        work = self._document.work
        if change.before.position is not work.position:
            self._first_request = self._player.request.number
        if change.before.scene != work.scene:
            self._unlocked = False
        self._announce()

    def _forget(self) -> None:
        self._best, self._given_away, self._judged, self._unlocked = {}, set(), None, False
        self._announce()

    def _announce(self) -> None:
        latest = self.latest
        if self._scene and latest and latest.beats(self.best) and latest.fair and not self.shows_solution:
            self._best[_task(self._scene)] = latest
        state = (self._scene and _task(self._scene), self.goal, latest, self.best, self.locked)
        if state != self._announced:
            self._announced = state
            self.changed.emit()


def exercise_of(player: Player) -> Exercise:
    """For a control that is given only the player. A window has one of each."""
    window = player.parent()
    exercise = window.findChild(Exercise) if window else None
    assert exercise
    return exercise


def completed(work: Work, changes: Mapping[str, Any]) -> dict[str, Any]:
    """In an exercise, going back on a change also brings back the settings that had to give way to it."""
    scene, after = _exercise_in(work), work.settings.replace(**changes)
    if not (scene and scene.goal):
        return dict(changes)
    names: list[str] = []
    if OPTIMIZERS[work.settings.optimizer].whole and not OPTIMIZERS[after.optimizer].whole:
        names += WHOLE_STEPS
    same_model = not set(MODEL) & set(after.differences(scene.settings))
    if same_model and set(MODEL) & set(changes) and not scene.goal.frees("start"):
        names.append("start")
    return {**changes, **{name: getattr(scene.settings, name) for name in names}}


def _exercise_in(work: Work) -> Scene | None:
    scene = work.shown_scene
    return scene if scene and scene.goal and not scene.text_only else None


def _screen(work: Work) -> tuple[Table, Settings]:
    return work.table, work.settings


def _task(scene: Scene) -> Hashable:
    """What a try is measured against. It outlasts a change to the scene's words, place or solution."""
    goal = scene.goal
    return goal and (goal.kind, goal.value, goal.within, goal.may_change, scene.table, scene.settings)
