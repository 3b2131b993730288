"""Save, and the prompts that keep work from being lost."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gdstudio.data.outputs import is_among, scenes_at_stake, with_companions
from gdstudio.data.stamp import has_changed, stamp_of
from gdstudio.message import InputError, Message
from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.state.recent import recent_files, remember
from gdstudio.state.source import SessionFile
from gdstudio.state.task import Progress, Task
from gdstudio.ui.panels.notice import Notice
from gdstudio.ui.panels.status import Status
from gdstudio.ui.style.widgets import as_tip
from gdstudio.ui.views.view import Commands


class _Choice(Enum):
    REPLACE = auto()
    RENAME = auto()
    CANCEL = auto()


def _ask_to_replace(parent: QWidget, warning: Message) -> _Choice:
    box = QMessageBox(QMessageBox.Icon.Warning, "gdstudio", say(warning), QMessageBox.StandardButton.Cancel, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    replace = box.addButton(tr("Replace It"), QMessageBox.ButtonRole.DestructiveRole)
    rename = box.addButton(tr("Use Another Name…"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(rename)
    box.exec()
    box.deleteLater()
    if box.clickedButton() is replace:
        return _Choice.REPLACE
    return _Choice.RENAME if box.clickedButton() is rename else _Choice.CANCEL


def _ask_where(parent: QWidget, title: str, suggested: Path, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` maps each suffix to its name. A name with none of them gets the chosen one's."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggested), ";;".join(filters))
    if not name:
        return None
    if (path := Path(name)).suffix.lower() in kinds:
        return path
    path = path.with_name(path.name + filters.get(chosen, next(iter(kinds))))
    return _ask_where(parent, title, path, kinds) if path.exists() else path  # the dialog asked about another name


class Saving(QObject):
    def __init__(
        self, player: Player, status: Status, notice: Notice, window: QWidget, commit_typing: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self._player, self._document = player, player.document
        self._status, self._notice, self._window, self.commit_typing = status, notice, window, commit_typing
        self._saving: Task | None = None
        self.may_ask = True  # no dialog interrupts a lecture

    def suggestion(self, ending: str) -> Path:
        """A name beside the open file, which is never that file's own."""
        source = self._document.path or self._document.source.path
        folder = source.parent if source else next((path.parent for path in recent_files()), Path.home())
        stem = source.stem if source else "".join(c if c.isalnum() else "-" for c in self._document.title.lower())
        return folder / ("-".join(filter(None, stem.split("-"))) + ending)

    def export_path(self, title: str, ending: str, kinds: Mapping[str, str]) -> Path | None:
        """Ask for a name. Raises InputError for that of the open session or table."""
        while path := _ask_where(self._window, title, self.suggestion(ending), kinds):
            written = with_companions(path, is_script=".py" in kinds)
            for each in written:
                if is_among(each, (self._document.path, self._document.source.path)):
                    raise InputError("{name} is the file that is open. Export under another name.", name=each.name)
            choice = self._confirm(next(filter(None, map(scenes_at_stake, written)), None))
            if choice != _Choice.RENAME:
                return path if choice == _Choice.REPLACE else None
        return None

    def save(self) -> None:
        """A plain table's file is never replaced: it has no path as a session until it is given one."""
        self._settle_saving()
        if self._document.path:
            self._save_to(self._document.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        self._ask_and_save(self._document.path or self.suggestion("-session.csv"))

    def _ask_and_save(self, suggested: Path) -> None:
        if not self.may_ask:
            raise InputError("Press Esc to leave projector mode first.")
        if path := _ask_where(self._window, tr("Save Session"), suggested, {".csv": tr("Session")}):
            self._save_to(path)

    def _save_to(self, path: Path) -> None:
        self.commit_typing()
        self._settle_saving()
        choice = self._confirm(self._at_stake(path))
        if choice == _Choice.REPLACE:
            self._write(path)
        elif choice == _Choice.RENAME:
            self._ask_and_save(path.with_stem(f"{path.stem}-2"))

    def _at_stake(self, path: Path) -> Message | None:
        """What saving there would erase."""
        file = self._document.file
        if not (file and is_among(path, [file.path])):
            return scenes_at_stake(path)
        if has_changed(path, file.stamp):
            return Message(
                "Another program or window has changed {name}. Saving over it would erase those changes.",
                name=path.name,
            )
        return None

    def _confirm(self, warning: Message | None) -> _Choice:
        if warning is None:
            return _Choice.REPLACE
        if not self.may_ask:
            raise InputError("{warning} Nothing was saved. Press Esc to leave projector mode first.", warning=warning)
        self._player.pause()
        return _ask_to_replace(self._window, warning)

    def _write(self, path: Path) -> None:
        from gdstudio.data.session import save_session

        document, work, identity = self._document, self._document.work, self._document.identity
        session = document.session()

        def write(progress: Progress) -> SessionFile:
            save_session(path, session)
            file = SessionFile(path.absolute(), stamp_of(path))
            remember(path)
            return file

        def saved(file: SessionFile) -> None:
            if document.identity is identity:
                document.mark_saved(work, file)
                self._notice.withdraw("saving")
                self._status.showMessage(tr("Saved as {name}.", name=path.name), 4000)

        self._saving = self._status.run(tr("Saving…"), write, saved)
        self._saving.cancellable = False  # the file is replaced all the same, and the document must know
        self._saving.failed.connect(self._save_failed)

    def _save_failed(self, message: Message) -> None:
        commands: Commands = [(tr("Save As…"), self.save_as)]
        self._notice.tell(
            say(message) + " " + tr("Your work is still open."), commands if self.may_ask else None, "saving"
        )

    def _settle_saving(self) -> None:
        if self._saving:
            self._saving.deliver()

    def may_discard(self) -> bool:
        """Whether the open work may be replaced, asking the user if it is not saved."""
        self.commit_typing()
        self._settle_saving()
        if not self._document.modified:
            return True
        if not self.may_ask:
            self._notice.tell(tr("There is unsaved work. Press Esc to leave projector mode first."), topic="saving")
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
