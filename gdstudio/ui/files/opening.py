"""Every way in which another table or session comes into the window."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QWidget

from gdstudio.data.changes import overridden
from gdstudio.data.reading.layout import Layout
from gdstudio.data.scene import Scene, Session
from gdstudio.data.stamp import Stamp, details_of, stamp_of
from gdstudio.data.starts import with_first_start
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError, Message
from gdstudio.state.carry import for_table
from gdstudio.state.language import say, tr, translate
from gdstudio.state.player import Player
from gdstudio.state.recent import recent_files, remember
from gdstudio.state.recovery import TITLE_KEY, Recovery, discard
from gdstudio.state.source import SessionFile, Source
from gdstudio.state.task import Progress, Task
from gdstudio.ui.files.bundled_language import translated
from gdstudio.ui.files.library import EXAMPLES, LANDSCAPES, LESSONS, bundled
from gdstudio.ui.files.saving import Saving
from gdstudio.ui.panels.notice import Notice
from gdstudio.ui.panels.status import Status
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.style.widgets import as_item
from gdstudio.ui.views.view import Commands

if TYPE_CHECKING:
    from gdstudio.data.reading.opening import Opened

_DETECT = Layout()
_FIRST_LANDSCAPE = "x^2 + 2y^2 + 3sin(2x)"


class _Read(NamedTuple):
    opened: "Opened"
    warnings: tuple[Message, ...]  # what the user must be told at once
    stamp: Stamp  # of a session's file


class Files(QObject):
    opened = Signal()
    created = Signal()  # an empty table or a formula, to be typed into

    def __init__(self, player: Player, status: Status, notice: Notice, saving: Saving, window: QWidget) -> None:
        super().__init__(window)
        self._player, self._document = player, player.document
        self._status, self._notice, self._window = status, notice, window
        self._opening: Task | None = None
        self._saving, self._look = saving, LIGHT
        self.recovery = Recovery(player, self)
        status.change.clicked.connect(self.preview)
        self._document.changed.connect(self._show_source)
        self._show_source()

    def restyle(self, look: Look) -> None:
        self._look = look

    def new(self) -> None:
        table = Table.blank(["x", "y"], 0)
        if self.adopt(Scene(table, Settings(target="y", features=("x",), scale="none")), tr("Untitled")):
            self.created.emit()

    def new_classes(self) -> None:
        settings = Settings(target="y", features=("x1", "x2"), model="logistic")
        self.adopt(Scene(Table.blank(["x1", "x2", "y"], 0), settings), tr("Untitled"))

    def new_landscape(self, changes: Mapping[str, Any] | None = None) -> None:
        """With no formula among the changes, it is one to be typed over."""
        settings = Settings(formula=_FIRST_LANDSCAPE).replace(**changes or {})
        if "start" not in (changes or {}):
            settings = with_first_start(Table(), settings)
        if self.adopt(Scene(Table(), settings), tr("Untitled")) and not changes:
            self.created.emit()

    def adopt(self, scene: Scene, title: str) -> bool:
        """False if the user keeps the open work."""
        if not self._saving.may_discard():
            return False
        self._cancel_opening()
        self._replace(lambda: self._document.load(Session(overridden(scene, {})), title))
        return True

    def generate(self) -> None:
        from gdstudio.ui.files.generate_dialog import GenerateDialog

        dialog = GenerateDialog(self._window)
        dialog.generated.connect(self._generated)
        dialog.open()

    def _generated(self, scene: Scene) -> None:
        self.adopt(scene, tr("Generated Data"))

    def list_recent(self, menu: QMenu) -> None:
        for path in recent_files():
            menu.addAction(as_item(f"{path.name}  –  {path.parent}"), partial(self.open, path))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def choose(self) -> None:
        if path := ask_for_table(self._window):
            self.open(path)

    def open(self, path: Path, layout: Layout = _DETECT, changes: Mapping[str, Any] | None = None) -> None:
        def read(progress: Progress) -> _Read:
            found = _read(path, layout, changes or {}, progress)
            remember(path)
            return found

        def show(found: _Read) -> None:
            opened, plain = found.opened, not found.opened.is_session
            source = _source(opened, path.absolute(), layout)
            file = None if plain else SessionFile(path.absolute(), found.stamp)
            self._document.load(opened.session, path.name, file, source, saved=plain or not changes)

        retry: Commands = [(tr("Reading Options…"), lambda: self._preview(path, layout))]
        self._load(read, show, retry if path.is_file() and self._saving.may_ask else [])

    def open_bundled(self, name: str, changes: Mapping[str, Any] | None = None) -> None:
        title = translate((EXAMPLES | LANDSCAPES | LESSONS)[name])
        self._load(
            partial(_read, bundled(name), _DETECT, changes or {}),
            lambda found: self._document.load(translated(found.opened.session), title),
        )

    def paste_new(self) -> None:
        text = QApplication.clipboard().text()
        if not text.strip():
            raise InputError("The clipboard holds no text to paste.")
        self._open_text(text, _DETECT)

    def _open_text(self, text: str, layout: Layout) -> None:
        def show(found: _Read) -> None:
            opened = found.opened
            source = _source(opened, text, layout)
            self._document.load(opened.session, tr("Pasted Table"), None, source, saved=False)

        self._load(partial(_read, text, layout, {}), show)

    def reread(self, changes: Mapping[str, Any]) -> None:
        """Open the plain table again, from its file or as it was pasted, with these fields of its layout replaced."""
        source = self._document.source
        with self._document.attempt():
            if not (source.path or source.text):
                raise InputError("Only a table that was opened from a file can be read another way.")
            self._read_as(source.path or source.text, replace(source.layout, **changes))

    def _read_as(self, what: Path | str, layout: Layout) -> None:
        """In place if it is the table on screen and that loses nothing. Otherwise it is opened like any other."""
        document, source = self._document, self._document.source

        def can_stay() -> bool:
            self._saving.commit_typing()
            return document.source is source and what in (source.path, source.text) and document.can_reread

        def open_afresh() -> None:
            if isinstance(what, Path):
                self.open(what, layout)
            else:
                self._open_text(what, layout)

        def arrive(found: _Read) -> None:
            if can_stay() and not found.opened.is_session:
                document.reread(_source(found.opened, what, layout))
            else:
                open_afresh()

        if not can_stay():
            open_afresh()
            return
        self._cancel_opening()
        self._opening = self._status.run(tr("Opening…"), partial(_read, what, layout, {}), arrive)
        self._opening.failed.connect(lambda message: self._notice.tell(say(message)))

    def preview(self) -> None:
        source = self._document.source
        if not source.path:
            raise InputError("Only a table that was opened from a file can be read another way.")
        self._preview(source.path, source.layout)

    def _preview(self, path: Path, layout: Layout) -> None:
        from gdstudio.ui.files.reading_dialog import ReadingDialog

        dialog = ReadingDialog(path, layout, self._look, self._window)
        dialog.chosen.connect(self._read_as)
        dialog.open()

    def offer_recovery(self) -> None:
        if orphans := self.recovery.orphans():
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(orphans[0].stat().st_mtime))
            commands: Commands = [
                (tr("Recover"), partial(self._recover, orphans[0])),
                (tr("Discard"), partial(self._discard_orphan, orphans[0])),
            ]
            self._notice.tell(
                tr("gdstudio did not close properly, and has kept your unsaved work from {time}.", time=when), commands
            )

    def _recover(self, orphan: Path) -> None:
        def show(found: _Read) -> None:
            opened = found.opened
            views = dict(opened.session.current.views)
            title = views.pop(TITLE_KEY, "")
            session = replace(opened.session, current=replace(opened.session.current, views=views))
            self._document.load(session, title, saved=False)
            self.recovery.adopt(orphan)
            self.offer_recovery()

        self._load(partial(_read, orphan, _DETECT, {}), show)

    def _discard_orphan(self, orphan: Path) -> None:
        discard(orphan)
        self.offer_recovery()

    def _load(
        self,
        read: Callable[[Progress], _Read],
        show: Callable[[_Read], None],
        on_failure: Commands | None = None,
    ) -> None:
        """The open document is untouched until the new one has been read."""
        if not self._saving.may_discard():
            return
        work = self._document.work

        def arrive(found: _Read) -> None:
            self._saving.commit_typing()
            if self._document.work is work or self._saving.may_discard():
                self._replace(lambda: show(found))
                if found.warnings:
                    self._notice.tell(" ".join(map(say, found.warnings[:3])))

        def fail(message: Message) -> None:
            if not self._document.title:
                self.new()
            self._notice.tell(say(message), on_failure)

        self._cancel_opening()
        self._opening = self._status.run(tr("Opening…"), read, arrive)
        self._opening.failed.connect(fail)

    def _replace(self, load: Callable[[], None]) -> None:
        """A talk may want a second data set, so its scenes are offered to whatever is opened next."""
        document = self._document
        work, title, file = document.work, document.title, document.file
        own = work.is_talk and (file or document.modified)

        def join() -> None:
            with document.attempt():
                document.join(work, title, file)

        load()
        if own and not document.work.is_talk:
            bring: Commands = [(tr("Add It"), join)]
            self._notice.tell(tr("Is this data for another scene of {name}?", name=title), bring)
        self.opened.emit()

    def _cancel_opening(self) -> None:
        if self._opening:
            self._opening.cancel()

    def _show_source(self, *_: object) -> None:
        source = self._document.shown_source
        self._status.reading.setText(say(source.summary) if source.summary else "")
        self._status.change.setVisible(source.path is not None)


def ask_for_table(parent: QWidget) -> Path | None:
    folder = next((str(path.parent) for path in recent_files()), "")
    kinds = f"{tr('Tables and sessions')} (*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods);;{tr('All files')} (*)"
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open"), folder, kinds)
    return Path(name) if name else None


def _source(opened: "Opened", what: Path | str, layout: Layout) -> Source:
    path, text = (what, "") if isinstance(what, Path) else (None, what)
    if opened.is_session:
        return Source(None, layout, opened.summary, opened.notes, text)
    return Source(path, layout, opened.summary, opened.notes, text, opened.session.current)


def _read(what: Path | str, layout: Layout, changes: Mapping[str, Any], progress: Progress) -> _Read:
    from gdstudio.data.reading.opening import open_file, open_text

    if isinstance(what, str):
        opened, stamp = open_text(what, layout), Stamp()
    else:
        before = details_of(what)
        opened = open_file(what, layout, progress)
        stamp = stamp_of(what, before) if opened.is_session else Stamp()
    scene, warnings = opened.session.current, opened.notes if opened.is_session else ()
    if changes:
        scene = scene.on_screen()
    try:
        scene = overridden(scene, dict(changes))
        if "formula" in changes and "start" not in changes and scene.settings.start == "zero":
            scene = replace(scene, settings=with_first_start(scene.table, scene.settings))
    except InputError as error:
        # A column was renamed in a spreadsheet, or a flag misspelt. The table is still worth opening.
        scene = replace(scene, settings=for_table(scene.table, scene.settings.replace(**changes)))
        warnings = (error.message, *warnings)
    return _Read(replace(opened, session=replace(opened.session, current=scene)), warnings, stamp)
