"""Check My Loop, and what its answer does to the window."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from gdstudio.message import Message
from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.ui.panels.notice import Notice
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.theme import Look


class Checking(QObject):
    _look: Look

    def __init__(self, player: Player, stage: Stage, notice: Notice, window: QWidget) -> None:
        super().__init__(window)
        self._player, self._stage, self._notice, self._window = player, stage, notice, window
        player.loop_changed.connect(self._follow)

    def restyle(self, look: Look) -> None:
        self._look = look

    def applies(self) -> bool:
        return self._player.document.settings.formula is None

    def has_loop(self) -> bool:
        return self._player.document.loop is not None

    def open(self) -> None:
        from gdstudio.ui.checking.dialog import LoopDialog

        dialog = LoopDialog(self._player, self._look, self._window)
        dialog.answered.connect(self._show_difference)
        dialog.match_wanted.connect(self._match)
        dialog.open()

    def _show_difference(self) -> None:
        if (loop := self._player.loop) and (k := loop.telling_iteration) is not None:
            self._player.seek(k)
            self._stage.bring("step")

    def _match(self) -> None:
        loop, document = self._player.loop, self._player.document
        if loop and loop.check and loop.check.changes is not None:
            with document.attempt():
                document.restart(Message("Compare with a Correct Loop"), **loop.check.changes)
                if (k := loop.telling_iteration) is not None:
                    self._player.seek(k)
                self._stage.bring("step")
                self._notice.tell(say(loop.check.messages[0]), [(tr("Details…"), self.open)], "loop")

    def _follow(self) -> None:
        """An answer is about one table and model, and goes with them."""
        if not (loop := self._player.loop):
            self._notice.withdraw("loop")
        elif loop.error and not QApplication.activeModalWidget():  # the dialog says it itself
            text = tr("Your loop is not drawn. {reason}", reason=say(loop.error))
            self._notice.tell(text, [(tr("Remove My Loop"), self._player.document.remove_loop)], "loop")
