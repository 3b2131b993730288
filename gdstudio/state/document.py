"""What is open. Widgets change nothing themselves: they ask the document, which records an undo step and announces."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gdstudio.api import Objectives, compared
from gdstudio.checking.printout import MOST_CHARACTERS
from gdstudio.data.scene import LoopOutput, Pin, Scene, Session
from gdstudio.data.table import Table
from gdstudio.descent import limits
from gdstudio.descent.comparison import COMPARISONS
from gdstudio.descent.settings import MODEL, SPECS, Settings
from gdstudio.message import InputError, Message
from gdstudio.state.carry import carried, is_slow_to_carry, reread_settings, with_changes
from gdstudio.state.frame import Request, current_color
from gdstudio.state.language import say, tr
from gdstudio.state.pending import Pending
from gdstudio.state.source import SessionFile, Source
from gdstudio.state.work import Work

_UNDO_STEPS = 1000


class Change(NamedTuple):
    before: Work
    iteration: int | None = None  # where the playhead is to go, if it is not to stay


class _Step(QUndoCommand):
    def __init__(self, document: "Document", label: str, work: Work, gesture: object) -> None:
        super().__init__(label)
        self.document, self.before, self.after, self.gesture = document, document.work, work, gesture
        self.sources = (document.source, document.source)  # before and after

    def undo(self) -> None:
        self.document.source = self.sources[0]
        self.document._become(self.before)

    def redo(self) -> None:
        if self.document.work is not self.after:
            self.document.source = self.sources[1]
            self.document._become(self.after)


class Document(QObject):
    changed = Signal(object)
    views_changed = Signal()
    file_changed = Signal()  # the path, the title, or whether there is unsaved work
    loaded = Signal()
    refused = Signal(object)  # a Message

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.objectives = Objectives()
        self.undo_stack = QUndoStack(self, undoLimit=_UNDO_STEPS)
        self.work = Work()
        self.pending = Pending(self)
        self.pending.refused.connect(self.refused)
        self.pending.ended.connect(self._restate)
        self.playhead: Callable[[], int] = lambda: 0  # asked when a draft or a scene is left
        self.guard: Callable[[Work], None] = lambda work: None  # may refuse a change, with InputError
        self.title = ""
        self.file: SessionFile | None = None
        self.source = Source()
        self.identity = object()  # lasts until another document takes this one's place
        self._source_position = self.work.position  # stands for the draft that the source was read into
        self.rate_in_doubt = False  # the last change was of a kind that alters which rates suit
        self._saved = self.work.revision
        self._drag: object = None  # stands for the drag in progress
        self._last_step: _Step | None = None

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
    def loop(self) -> LoopOutput | None:
        return self.work.loop

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return self.work.scenes

    @property
    def views(self) -> Mapping[str, str]:
        return self.work.position.views

    @property
    def color(self) -> int:
        """The current run's."""
        return current_color(self.pins, self.views)

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def modified(self) -> bool:
        return self.work.revision is not self._saved

    @property
    def shown_source(self) -> Source:
        """An empty one while a talk shows some other table, of which the source's notes would be untrue."""
        read = self.source.scene
        shown = read is None or self.table is read.table or self.work.position is self._source_position
        return self.source if shown else Source()

    @property
    def can_reread(self) -> bool:
        """Another reading of the source can take the table's place, and no typed cell or scene is lost by it."""
        read = self.source.scene
        return read is not None and self.table is read.table and self.work.draft is not None

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    def objective_is(self, request: Request) -> bool:
        """Whether θ still means what it did in that request."""
        return request.table is self.table and not set(MODEL) & set(request.settings.differences(self.settings))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Announce a refusal and carry on."""
        try:
            yield
        except InputError as error:
            self.refused.emit(error.message)

    # ── Files ──

    def load(
        self,
        session: Session,
        title: str,
        file: SessionFile | None = None,
        source: Source | None = None,
        saved: bool = True,
    ) -> None:
        """The current scene's settings must be resolved."""
        work = Work.of(session)
        self.pending.cancel()
        self.title, self.file, self.identity = title, file, object()
        self._saved = work.revision if saved else None
        self.source, self._source_position = source or Source(), work.position
        self._last_step, self._drag = None, None
        self.undo_stack.clear()
        self._become(work)
        self.loaded.emit()

    def reread(self, source: Source) -> None:
        """Take another reading of the table as one undo step, keeping the settings and the scenes."""
        old, new = self.source.scene, source.scene
        assert old
        assert new

        def follow(settings: Settings) -> Settings:
            return reread_settings(self.objectives, old, new, settings)

        pins = tuple(replace(pin, settings=follow(pin.settings)) for pin in self.pins)
        work = replace(self.work, table=new.table, settings=follow(self.settings), pins=pins)
        if self.modified or self.file:  # otherwise the table's own file still holds all there is
            work = _revised(work)
        self._last_step = step = _Step(self, say(Message("Read Another Way")), work, None)
        step.sources = (self.source, source)
        self.source, self._source_position = source, work.position
        self._become(work, 0)
        self.undo_stack.push(step)

    def announce(self, iteration: int) -> None:
        """Tell newly made listeners what is open."""
        self.changed.emit(Change(self.work, iteration))
        self.file_changed.emit()

    def capture(self, iteration: int) -> Scene:
        return Scene(self.table, self.settings, iteration, self.pins, self.views, loop=self.loop)

    def session(self) -> Session:
        self.work.position.iteration = self.playhead()
        return self.work.session()

    def mark_saved(self, work: Work, file: SessionFile) -> None:
        self._saved, self.file, self.title = work.revision, file, file.path.name
        self._last_step = None
        self.file_changed.emit()

    # ── Settings and data ──

    def set(self, **changes: Any) -> None:
        """Raises InputError for a value that the setting does not take. A slow change of model is left `pending`."""
        if changes.keys() & MODEL:
            self.pending.finish()
        table, old = self.table, self.settings
        new = with_changes(old, changes)

        def change(settings: Settings) -> None:
            if self.table is not table or self.settings is not old:
                self.set(**changes)
            elif names := settings.differences(old):
                label = Message(SPECS[next((name for name in changes if name in names), names[0])].label)
                self.record(Message("Change {setting}", setting=label), settings=settings)

        carry = partial(carried, self.objectives, table, old, table, new)
        self.pending.begin(tr("Changing the model…"), carry, change, is_slow_to_carry(table, old, new))

    def restart(self, label: Message, **changes: Any) -> None:
        """Go back to iteration 0, forget rate changes, and make any changes."""
        self.pending.finish()
        settings = with_changes(self.settings, {**changes, "rate_changes": ()})
        settings = carried(self.objectives, self.table, self.settings, self.table, settings)
        if settings == self.settings:
            self.changed.emit(Change(self.work, 0))
        else:
            self.record(label, 0, settings=settings)

    def keep_going(self, iteration: int) -> None:
        settings = self.settings.replace(min_iterations=min(iteration, limits.ITERATIONS))
        self._push(Message("Keep Going"), replace(self.work, settings=settings), gesture="keep going")

    def edit(self, label: Message, table: Table, renamed: Mapping[str, str] | None = None) -> None:
        """Replace the table with an edited one. Settings follow columns that were renamed or removed."""

        def follow(settings: Settings) -> Settings:
            return carried(self.objectives, self.table, settings, table, settings, renamed)

        pins = tuple(replace(pin, settings=follow(pin.settings)) for pin in self.pins)
        parts: dict[str, Any] = {"settings": follow(self.settings).replace(min_iterations=0), "pins": pins}
        if renamed:
            parts |= self.work.renamed_off_screen(renamed, table)
        self.record(label, table=table, **parts)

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
            self.work.position.views = {**self.views, **changes}
            self.views_changed.emit()

    def _restate(self) -> None:
        """A control may be showing a change that was never made."""
        self.changed.emit(Change(self.work))

    # ── Pinned runs ──

    def pin(self) -> None:
        if len(self.pins) + 1 >= limits.RUNS:
            raise InputError("At most {limit} runs can be compared. Remove one first.", limit=limits.RUNS)
        self.record(Message("Pin Run"), pins=(*self.pins, Pin(self.settings, self.color)))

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
        pins = (*self.pins[:index], Pin(self.settings, self.color), *self.pins[index + 1 :])
        self.record(Message("Make Current"), settings=self.pins[index].settings, pins=pins)

    def compare(self, comparison: str) -> None:
        scene = compared(self.capture(0), comparison, self.objectives)
        self.record(Message(COMPARISONS[comparison].label), 0, settings=scene.settings, pins=scene.pins)

    # ── A student's own loop ──

    def set_loop(self, output: LoopOutput) -> None:
        """Raises InputError for more text than can be checked."""
        if len(output.text) > MOST_CHARACTERS:
            raise InputError("The loop's output is longer than the limit of {limit} characters.", limit=MOST_CHARACTERS)
        if output != self.loop:
            self.record(Message("Check My Loop"), loop=output)

    def remove_loop(self) -> None:
        if self.loop:
            self.record(Message("Remove My Loop"), loop=None)

    # ── Scenes ──

    def show_scene(self, index: int) -> None:
        """It only looks: drafts and typed cells stay, and settings that were improvised are one Undo away."""
        self.pending.finish()
        self._push(Message("Go to Scene"), self.work.at_scene(index))

    def show_draft(self, index: int) -> None:
        self.pending.finish()
        if (self.work.draft, self.work.scene) != (index, None):
            self._push(Message("Go to Scene"), self.work.at_draft(index))

    def join(self, earlier: Work, title: str, file: SessionFile | None) -> None:
        """Become the session that was open before, with what is on screen as a draft in it."""
        work = _revised(self.work.added_to(earlier, self.title))
        self.title, self.file = title, file
        self.identity = object()  # so that a save still under way does not claim it
        self.undo_stack.clear()
        self._become(work)

    # ── Undo ──

    def record(self, label: Message, iteration: int | None = None, gesture: object = None, **parts: Any) -> None:
        """Replace parts of the work, as one undo step."""
        work = replace(self.work, **parts)
        self.guard(work)
        self.revise(label, work, iteration, gesture)

    def revise(self, label: Message, work: Work, iteration: int | None = None, gesture: object = None) -> None:
        """Replace the work, as one undo step. Raises InputError if no session could hold it."""
        now = self.work
        only_settings = (work.scenes, work.drafts, work.table) == (now.scenes, now.drafts, now.table)
        trying = only_settings and now.draft is None  # on a scene, which does not keep them
        scene_revision = (now.scene_revision or now.revision) if trying else None
        self._push(label, _revised(work, scene_revision), iteration, gesture)

    def demonstrate(self, label: Message, table: Table, settings: Settings) -> None:
        """Show what the session already holds, such as a solution, from its start. It is nothing to save."""
        self._push(label, replace(self.work, table=table, settings=settings), 0)

    def before(self, gesture: object) -> Work:
        """The work as it was when that gesture began, if the next change would merge with it. Otherwise as it is."""
        step = self._open_step(gesture)
        return step.before if step else self.work

    def _open_step(self, gesture: object) -> _Step | None:
        step = self._last_step
        going_on = gesture and step and step.gesture == gesture and step.after is self.work
        return step if going_on and not self.undo_stack.canRedo() else None

    def _push(self, label: Message, work: Work, iteration: int | None = None, gesture: object = None) -> None:
        gesture = gesture or self._drag
        if step := self._open_step(gesture):
            step.after = work
            self._become(work, iteration)
            return
        self._last_step = step = _Step(self, say(label), work, gesture)
        self._become(work, iteration)
        self.undo_stack.push(step)

    def _become(self, work: Work, iteration: int | None = None) -> None:
        before, self.work = self.work, work
        if work.position is before.position:
            differences = before.settings.differences(work.settings)
            self.rate_in_doubt = bool({"scale", "method", "optimizer", "formula"} & set(differences))
        else:
            before.position.iteration = self.playhead()
            iteration = work.position.iteration
            self.rate_in_doubt = False
            self.views_changed.emit()
        self.changed.emit(Change(before, iteration))
        self.file_changed.emit()


def _revised(work: Work, scene_revision: object = None) -> Work:
    if work.stored_scenes > limits.SCENES:
        raise InputError("A session holds at most {limit} scenes.", limit=limits.SCENES)
    return replace(work, revision=object(), scene_revision=scene_revision)
