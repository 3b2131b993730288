"""Save, and the prompts that keep work from being lost."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gdstudio.descent.message import InputError, Message
from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.state.recent import recent_files, remember
from gdstudio.state.task import Progress, Task
from gdstudio.ui.panels.notice import Notice
from gdstudio.ui.panels.status import Status
from gdstudio.ui.view import Commands
from gdstudio.ui.widgets import as_tip


def ask_where(parent: QWidget, title: str, suggested: Path, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` maps each suffix to its name. A name with none of them gets the chosen one's."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(suggested), ";;".join(filters))
    if not name or (path := Path(name)).suffix.lower() in kinds:
        return Path(name) if name else None
    path = path.with_name(path.name + filters.get(chosen, next(iter(kinds))))
    return ask_where(parent, title, path, kinds) if path.exists() else path  # the dialog asked about another name


class Saving(QObject):
    def __init__(
        self, player: Player, status: Status, notice: Notice, window: QWidget, commit_typing: Callable[[], None]
    ) -> None:
        super().__init__(window)
        self._player, self._document = player, player.document
        self._status, self._notice, self._window, self._commit_typing = status, notice, window, commit_typing
        self._saving: Task | None = None
        self.may_ask = True  # no dialog interrupts a lecture

    def suggestion(self, ending: str) -> Path:
        """A name beside the open file, which is never that file's own."""
        source = self._document.path or self._document.source.path
        folder = source.parent if source else next((path.parent for path in recent_files()), Path.home())
        stem = source.stem if source else "".join(c if c.isalnum() else "-" for c in self._document.title.lower())
        return folder / ("-".join(filter(None, stem.split("-"))) + ending)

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

        self._commit_typing()
        self._settle_saving()
        document, work, source = self._document, self._document.work, self._document.source
        session = document.session(self._player.iteration)

        def write(progress: Progress) -> None:
            save_session(path, session)
            remember(path)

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
        self._commit_typing()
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
