"""New, Open and Save, with the prompts that keep work from being lost."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from gdstudio.data.changes import overridden
from gdstudio.data.layout import Layout
from gdstudio.data.scene import Scene, Session
from gdstudio.data.table import Table
from gdstudio.descent.message import InputError, Message
from gdstudio.descent.settings import Settings
from gdstudio.state.document import Source
from gdstudio.state.language import say, tr, translate
from gdstudio.state.player import Player
from gdstudio.state.recovery import TITLE_KEY, Recovery
from gdstudio.state.task import Progress, Task
from gdstudio.ui.library import EXAMPLES, LESSONS, bundled
from gdstudio.ui.panels.notice import Notice
from gdstudio.ui.panels.status import Status
from gdstudio.ui.view import Commands
from gdstudio.ui.widgets import as_tip

if TYPE_CHECKING:
    from gdstudio.data.opening import Opened

_RECENT = 10
_DETECT = Layout()


def recent_files() -> list[Path]:
    stored = QSettings().value("recent", [], list)
    return [Path(name) for name in stored] if isinstance(stored, list) else []


def _remember(path: Path) -> None:
    """Called on a task's thread, since settings are written through to the disk."""
    paths = dict.fromkeys([path.absolute(), *recent_files()])
    QSettings().setValue("recent", [str(path) for path in paths][:_RECENT])


def ask_where(parent: QWidget, title: str, suggested: Path, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` maps each suffix to its name. A name with none of them gets the chosen one's."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggested), ";;".join(filters))
    if not name or (path := Path(name)).suffix.lower() in kinds:
        return Path(name) if name else None
    path = path.with_name(path.name + filters.get(chosen, next(iter(kinds))))
    return ask_where(parent, title, path, kinds) if path.exists() else path  # the dialog asked about another name


class Files(QObject):
    opened = Signal()
    preview_wanted = Signal(object, object)  # a path, and the Layout to start from

    def __init__(self, player: Player, status: Status, notice: Notice, window: QWidget) -> None:
        super().__init__(window)
        self._player, self._document = player, player.document
        self._status, self._notice, self._window = status, notice, window
        self._opening: Task | None = None
        self._saving: Task | None = None
        self.recovery = Recovery(player, self)
        self.may_ask = True  # no dialog interrupts a lecture
        self.commit_typing: Callable[[], None] = lambda: None
        status.change.clicked.connect(self.preview)
        self._document.loaded.connect(self._show_source)
        self._show_source()

    def suggestion(self, ending: str) -> Path:
        """A name beside the open file, which is never that file's own."""
        source = self._document.path or self._document.source.path
        folder = source.parent if source else next((path.parent for path in recent_files()), Path.home())
        stem = source.stem if source else "".join(c if c.isalnum() else "-" for c in self._document.title.lower())
        return folder / ("-".join(filter(None, stem.split("-"))) + ending)

    # ── Opening ──

    def new(self) -> None:
        table = Table.blank(["x", "y"], 0)
        self.adopt(Scene(table, Settings(target="y", features=("x",), scale="none")), tr("Untitled"))

    def adopt(self, scene: Scene, title: str) -> None:
        if self.may_discard():
            self._cancel_opening()
            self._document.load(Session(overridden(scene, {})), title)
            self.opened.emit()

    def choose(self) -> None:
        folder = next((str(path.parent) for path in recent_files()), "")
        kinds = (
            f"{tr('Tables and sessions')} (*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods);;{tr('All files')} (*)"
        )
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open"), folder, kinds)
        if name:
            self.open(Path(name))

    def open(self, path: Path, layout: Layout = _DETECT, changes: Mapping[str, Any] | None = None) -> None:
        def read(progress: Progress) -> "Opened":
            opened = _read(path, layout, changes, progress)
            _remember(path)
            return opened

        def show(opened: "Opened") -> None:
            plain = not opened.is_session
            source = Source(path.absolute() if plain else None, layout, opened.summary, opened.notes)
            self._document.load(
                opened.session, path.name, None if plain else path.absolute(), source, saved=plain or not changes
            )
            if opened.is_session and opened.notes:
                self._notice.tell(" ".join(map(say, opened.notes[:3])))

        retry: Commands = [(tr("Reading Options…"), lambda: self.preview_wanted.emit(path, layout))]
        self._load(read, show, retry if path.is_file() and self.may_ask else [])

    def open_bundled(self, name: str, changes: Mapping[str, Any] | None = None) -> None:
        title = translate((EXAMPLES | LESSONS)[name])
        self._load(
            partial(_read, bundled(name), _DETECT, changes), lambda opened: self._document.load(opened.session, title)
        )

    def paste_new(self) -> None:
        text = QApplication.clipboard().text()
        if not text.strip():
            raise InputError("The clipboard holds no text to paste.")

        def show(opened: "Opened") -> None:
            source = Source(None, _DETECT, opened.summary, opened.notes)
            self._document.load(opened.session, tr("Pasted Table"), None, source, saved=False)

        self._load(partial(_read, text, _DETECT, None), show)

    def preview(self) -> None:
        source = self._document.source
        if not source.path:
            raise InputError("Only a table that was opened from a file can be read another way.")
        self.preview_wanted.emit(source.path, source.layout)

    def offer_recovery(self) -> None:
        if orphans := self.recovery.orphans():
            commands: Commands = [
                (tr("Recover"), partial(self._recover, orphans[0])),
                (tr("Discard"), partial(self._discard_orphan, orphans[0])),
            ]
            self._notice.tell(tr("gdstudio did not close properly, and has kept your unsaved work."), commands)

    def _recover(self, orphan: Path) -> None:
        def show(opened: "Opened") -> None:
            views = dict(opened.session.current.views)
            title = views.pop(TITLE_KEY, "")
            session = replace(opened.session, current=replace(opened.session.current, views=views))
            self._document.load(session, title, saved=False)
            self.recovery.adopt(orphan)
            self.offer_recovery()

        self._load(partial(_read, orphan, _DETECT, None), show)

    def _discard_orphan(self, orphan: Path) -> None:
        orphan.unlink(missing_ok=True)
        self.offer_recovery()

    def _load(
        self, read: Callable[[Progress], "Opened"], show: Callable[["Opened"], None], on_failure: Commands | None = None
    ) -> None:
        """The open document is untouched until the new one has been read."""
        if not self.may_discard():
            return
        work = self._document.work

        def arrive(opened: "Opened") -> None:
            if self._document.work is work or self.may_discard():
                show(opened)
                self.opened.emit()

        def fail(message: Message) -> None:
            if not self._document.title:
                self.new()
            self._notice.tell(say(message), on_failure)

        self._cancel_opening()
        self._opening = self._status.run(tr("Opening…"), read, arrive)
        self._opening.failed.connect(fail)

    def _cancel_opening(self) -> None:
        if self._opening:
            self._opening.cancel()

    def _show_source(self) -> None:
        source = self._document.source
        self._status.reading.setText(say(source.summary) if source.summary else "")
        self._status.change.setVisible(source.path is not None)

    # ── Saving ──

    def save(self) -> None:
        """A plain table's file is never replaced: it has no path as a session until it is given one."""
        self._write(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> None:
        if not self.may_ask:
            raise InputError("Press Esc to leave projector mode first.")
        suggested = self._document.path or self.suggestion("-session.csv")
        if path := ask_where(self._window, tr("Save Session"), suggested, {".csv": tr("Session")}):
            self._write(path)

    def _write(self, path: Path) -> None:
        from gdstudio.data.session import save_session

        self.commit_typing()
        self._settle_saving()
        document, work, source = self._document, self._document.work, self._document.source
        session = document.session(self._player.iteration)

        def write(progress: Progress) -> None:
            save_session(path, session)
            _remember(path)

        def saved(_: None) -> None:
            if document.source is source:
                document.mark_saved(work, path.absolute())
                self._status.showMessage(tr("Saved as {name}.", name=path.name), 4000)

        self._saving = self._status.run(tr("Saving…"), write, saved)
        self._saving.failed.connect(self._save_failed)

    def _save_failed(self, message: Message) -> None:
        commands: Commands = [(tr("Save As…"), self.save_as)]
        self._notice.tell(say(message) + " " + tr("Your work is still open."), commands if self.may_ask else None)

    def _settle_saving(self) -> None:
        if self._saving and not self._saving.delivered:
            self._saving.deliver()

    def may_discard(self) -> bool:
        """Whether the open work may be replaced, asking the user if it is not saved."""
        self.commit_typing()
        self._settle_saving()
        if not self._document.modified:
            return True
        if not self.may_ask:
            self._notice.tell(tr("There is unsaved work. Press Esc to leave projector mode first."))
            return False
        self._player.pause()
        buttons = QMessageBox.StandardButton
        question = as_tip(tr("Save the changes to {name}?", name=self._document.title))
        answer = QMessageBox.warning(
            self._window, "gdstudio", question, buttons.Save | buttons.Discard | buttons.Cancel, buttons.Save
        )
        if answer == buttons.Save:
            self.save()
            self._settle_saving()
        return answer == buttons.Discard or not self._document.modified


def _read(what: Path | str, layout: Layout, changes: Mapping[str, Any] | None, progress: Progress) -> "Opened":
    from gdstudio.data.opening import open_file, open_text

    opened = open_text(what) if isinstance(what, str) else open_file(what, layout, progress)
    return replace(
        opened, session=replace(opened.session, current=overridden(opened.session.current, dict(changes or {})))
    )
