"""What is open. Widgets change nothing themselves: they ask the document, which records an undo step and announces."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gdstudio.api import Problems, compared
from gdstudio.data.reading.layout import Layout
from gdstudio.data.scene import Pin, Scene, Session, free_color
from gdstudio.data.table import Table
from gdstudio.descent import limits
from gdstudio.descent.comparison import COMPARISONS
from gdstudio.descent.message import InputError, Message
from gdstudio.descent.settings import MODEL, SPECS, Settings
from gdstudio.state.carry import carried, fitted
from gdstudio.state.frame import Order
from gdstudio.state.language import say

_UNDO_STEPS = 1000


@dataclass(frozen=True, eq=False)
class Work:
    """Everything that Undo covers."""

    table: Table = field(default_factory=Table)
    settings: Settings = field(default_factory=Settings)
    pins: tuple[Pin, ...] = ()
    scenes: tuple[Scene, ...] = ()
    scene: int | None = None  # the one on show


@dataclass(frozen=True, eq=False)
class Source:
    """Where the table came from, and how it was read."""

    path: Path | None = None  # a plain table's file
    layout: Layout = field(default_factory=Layout)  # as the user gave it
    summary: Message | None = None
    notes: tuple[Message, ...] = ()


class Change(NamedTuple):
    before: Work
    iteration: int | None = None  # where the playhead is to go, if it is not to stay


class _Step(QUndoCommand):
    def __init__(self, document: "Document", label: str, work: Work, gesture: object) -> None:
        super().__init__(label)
        self.document, self.before, self.after, self.gesture = document, document.work, work, gesture

    def undo(self) -> None:
        self.document._become(self.before)

    def redo(self) -> None:
        if self.document.work is not self.after:
            self.document._become(self.after)


class Document(QObject):
    changed = Signal(object)
    views_changed = Signal()
    file_changed = Signal()  # the path, the title, or whether there is unsaved work
    loaded = Signal()
    refused = Signal(object)  # a Message

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.problems = Problems()
        self.undo_stack = QUndoStack(self, undoLimit=_UNDO_STEPS)
        self.work = Work()
        self.views: Mapping[str, str] = {}
        self.title = ""
        self.path: Path | None = None  # a session file, which Save may replace
        self.source = Source()
        self.rate_in_doubt = False  # the last change was of a kind that alters which rates suit
        self._saved: Work | None = self.work
        self._drag: object = None  # stands for the drag in progress
        self._last_step: _Step | None = None
        self._words = Scene()  # the name, caption and answer that the file gave its current scene

    @property
    def table(self) -> Table:
        return self.work.table

    @property
    def settings(self) -> Settings:
        return self.work.settings

    @property
    def pins(self) -> tuple[Pin, ...]:
        return self.work.pins

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self.work.scenes

    @property
    def modified(self) -> bool:
        return self.work is not self._saved

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    @property
    def improvised(self) -> bool:
        """What is on screen has been changed from the scene on show."""
        scene = None if self.work.scene is None else self.scenes[self.work.scene]
        return scene is not None and (scene.table, scene.settings, scene.pins) != (self.table, self.settings, self.pins)

    def problem_is(self, order: Order) -> bool:
        """Whether θ still means what it did in that order."""
        return order.table is self.table and not set(MODEL) & set(order.settings.differences(self.settings))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Announce a refusal and carry on."""
        try:
            yield
        except InputError as error:
            self.refused.emit(error.message)

    # ── Files ──

    def load(
        self, session: Session, title: str, path: Path | None = None, source: Source | None = None, saved: bool = True
    ) -> None:
        """The current scene's settings must be resolved."""
        current = session.current
        views = dict(current.views)
        scenes = tuple(replace(scene, settings=fitted(scene.table, scene.settings)) for scene in session.scenes)
        numbers = {str(index + 1): index for index in range(len(session.scenes))}
        work = Work(current.table, current.settings, current.pins, scenes, numbers.get(views.pop("scene", "")))
        self.title, self.path, self._saved = title, path, work if saved else None
        self.source = source or Source()
        self._words = Scene(name=current.name, caption=current.caption, answer=current.answer)
        self._last_step, self._drag = None, None
        self.undo_stack.clear()
        self.views = views
        self._become(work, current.iteration)
        self.rate_in_doubt = False
        self.views_changed.emit()
        self.loaded.emit()

    def announce(self, iteration: int) -> None:
        """Tell newly made listeners what is open."""
        self.changed.emit(Change(self.work, iteration))
        self.file_changed.emit()

    def capture(self, iteration: int) -> Scene:
        return Scene(self.table, self.settings, iteration, self.pins, self.views)

    def session(self, iteration: int) -> Session:
        views = {
            **self.views,
            **({} if self.work.scene is None or self.improvised else {"scene": str(self.work.scene + 1)}),
        }
        words = self._words
        current = replace(self.capture(iteration), views=views, name=words.name, caption=words.caption)
        return Session(replace(current, answer=words.answer), self.scenes)

    def mark_saved(self, work: Work, path: Path) -> None:
        self._saved, self.path, self.title = work, path, path.name
        self._last_step = None
        self.file_changed.emit()

    # ── Settings and data ──

    def set(self, **changes: Any) -> None:
        """Raises InputError for a value that the setting does not take."""
        settings = self._changed(changes)
        if names := settings.differences(self.settings):
            label = Message(SPECS[next((name for name in changes if name in names), names[0])].label)
            self.record(Message("Change {setting}", setting=label), settings=settings)

    def restart(self, label: Message, **changes: Any) -> None:
        """Go back to iteration 0, forget rate changes, and make any changes."""
        settings = self._changed({**changes, "rate_changes": ()})
        if settings == self.settings:
            self.changed.emit(Change(self.work, 0))
        else:
            self.record(label, 0, settings=settings)

    def keep_going(self, iteration: int) -> None:
        settings = self.settings.replace(min_iterations=min(iteration, limits.ITERATIONS))
        self._glance(lambda: self.record(Message("Keep Going"), gesture="keep going", settings=settings))

    def edit(self, label: Message, table: Table, renamed: Mapping[str, str] | None = None) -> None:
        """Replace the table with an edited one. Settings follow columns that were renamed or removed."""

        def follow(settings: Settings) -> Settings:
            return carried(self.problems, self.table, settings, table, settings, renamed)

        pins = tuple(replace(pin, settings=follow(pin.settings)) for pin in self.pins)
        self.record(label, table=table, settings=follow(self.settings).replace(min_iterations=0), pins=pins)

    def begin_drag(self) -> None:
        """Until `end_drag`, changes merge into one undo step."""
        self._drag = object()
        self.changed.emit(Change(self.work))

    def end_drag(self) -> None:
        if self.dragging:
            self._drag = None
            self.changed.emit(Change(self.work))

    def set_views(self, changes: Mapping[str, str]) -> None:
        if any(self.views.get(key) != value for key, value in changes.items()):
            self.views = {**self.views, **changes}
            self.views_changed.emit()

    def _changed(self, changes: Mapping[str, Any]) -> Settings:
        settings = self.settings.replace(**changes)
        if settings != self.settings or "rate_changes" in changes:
            rides_on = set(changes) == {"rate_changes"} and changes["rate_changes"]
            settings = settings if rides_on else settings.replace(min_iterations=0)
        if {"scale", "optimizer"} & set(settings.differences(self.settings)):
            settings = settings.replace(rate_changes=())  # they were rates for another kind of step
        return carried(self.problems, self.table, self.settings, self.table, settings)

    # ── Pinned runs ──

    def pin(self) -> None:
        if len(self.pins) + 1 >= limits.RUNS:
            raise InputError("At most {limit} runs can be compared. Remove one first.", limit=limits.RUNS)
        self.record(Message("Pin Run"), pins=(*self.pins, Pin(self.settings, free_color(self.pins))))

    def unpin(self, index: int) -> None:
        self.record(Message("Remove Run"), pins=(*self.pins[:index], *self.pins[index + 1 :]))

    def clear_pins(self) -> None:
        if self.pins:
            self.record(Message("Remove Pinned Runs"), pins=())

    def hide_pin(self, index: int, hidden: bool) -> None:
        pins = (*self.pins[:index], replace(self.pins[index], hidden=hidden), *self.pins[index + 1 :])
        self.record(Message("Hide Run") if hidden else Message("Show Run"), pins=pins)

    def make_current(self, index: int) -> None:
        """The current run takes the pin's place."""
        pins = (*self.pins[:index], Pin(self.settings, free_color(self.pins)), *self.pins[index + 1 :])
        self.record(Message("Make Current"), settings=self.pins[index].settings, pins=pins)

    def compare(self, comparison: str) -> None:
        scene = compared(self.capture(0), comparison, self.problems)
        self.record(Message(COMPARISONS[comparison].label), 0, settings=scene.settings, pins=scene.pins)

    # ── Scenes ──

    def show_scene(self, index: int) -> None:
        """Whatever was improvised is one Undo away."""
        scene = self.scenes[index]
        parts: dict[str, Any] = {"table": scene.table, "settings": scene.settings, "pins": scene.pins, "scene": index}
        self.views = scene.views
        self._glance(lambda: self.record(Message("Go to Scene"), scene.iteration, **parts))
        self.rate_in_doubt = False
        self.views_changed.emit()

    def join(self, scenes: tuple[Scene, ...], title: str, path: Path | None) -> None:
        """Become the session that these scenes are from, keeping what is on screen."""
        self.title, self.path, self._saved = title, path, None
        self.undo_stack.clear()
        self._become(replace(self.work, scenes=(*scenes, *self.scenes), scene=None))

    # ── Undo ──

    def record(self, label: Message, iteration: int | None = None, gesture: object = None, **parts: Any) -> None:
        """Replace parts of the work, as one undo step."""
        work, gesture = replace(self.work, **parts), gesture or self._drag
        step = self._last_step
        if gesture and step and step.gesture == gesture and step.after is self.work and not self.undo_stack.canRedo():
            step.after = work
            self._become(work, iteration)
            return
        self._last_step = step = _Step(self, say(label), work, gesture)
        self._become(work, iteration)
        self.undo_stack.push(step)

    def _glance(self, change: Callable[[], None]) -> None:
        """Make a change that only looks at what is there, and so leaves nothing new to save."""
        was_saved = not self.modified
        change()
        if was_saved:
            self._saved = self.work
            self.file_changed.emit()

    def _become(self, work: Work, iteration: int | None = None) -> None:
        before, self.work = self.work, work
        self.rate_in_doubt = bool({"scale", "method", "optimizer"} & set(before.settings.differences(work.settings)))
        self.changed.emit(Change(before, iteration))
        self.file_changed.emit()
