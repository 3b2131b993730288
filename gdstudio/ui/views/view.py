"""What every view, plot or table, has in common."""

from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtWidgets import QWidget

from gdstudio.state.background import Slow
from gdstudio.state.frame import Frame, Request
from gdstudio.state.loop import LoopPath
from gdstudio.state.player import Player
from gdstudio.ui.style.theme import Look
from gdstudio.ui.views.saved import flag, saved_names

Commands = list[tuple[str, Callable[[], object]]]
GUESS = flag("guess")


class Option(NamedTuple):
    """A choice about how a view looks. Its name is that of one of the view's `Saved` keys."""

    name: str
    label: str
    value: str
    choices: Mapping[str, str] | None = None  # values and their labels; a switch has none, and is "yes" or "no"
    tip: str = ""
    brief: str = ""  # stands for the chosen label, if that may be long


def switch(name: str, label: str, on: bool, tip: str) -> Option:
    return Option(name, label, "yes" if on else "no", None, tip)


class View(QWidget):
    """It draws the frame that it is given. Without a player, as in an exported figure, it only draws."""

    key: ClassVar[str]
    title: ClassVar[str]
    wordy: ClassVar[bool] = False  # mostly numbers, which nobody reads at 60 frames a second
    moves_rows: ClassVar[bool] = False  # the table's rows can be dragged on it

    options_changed = Signal()
    rebuilt = Signal()  # it has new controls for Tab to stop at
    double_clicked = Signal()
    menu_wanted = Signal(QPoint, object)  # where on the screen, and the view's own commands

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__()
        self.look, self.player = look, player
        self.frame = Frame(Request())
        self.views: Mapping[str, str] = {}

    @classmethod
    def applies(cls, frame: Frame) -> bool:
        """A view is offered only for frames that it has something to say about. It may still be given any other."""
        return True

    def slow(self) -> Slow:
        """A place for one thing that may take longer than a frame. The view is refreshed as its results come."""
        slow: Slow = Slow(self.player.background if self.player else None, self)
        slow.changed.connect(self.refresh)
        slow.changed.connect(self.options_changed)
        return slow

    def show_frame(self, frame: Frame, views: Mapping[str, str]) -> None:
        self.frame, self.views = frame, views
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def start_over(self) -> None:
        """Forget whatever the user did to the view that the session does not keep."""

    def reveal(self) -> bool:
        """Show the next line that is held back for a click. False if there is none."""
        return False

    def options(self) -> list[Option]:
        return []

    @property
    def secret(self) -> bool:
        """The audience is still guessing, so nothing may give the outcome away."""
        return GUESS.of(self.views) and not self.frame.ended

    @property
    def loop(self) -> LoopPath | None:
        """A student's own loop, if it is to be drawn."""
        return None if self.secret else self.frame.loop_path

    @property
    def previewing(self) -> bool:
        """The path ahead of the playhead is to be shown, as it is beside the whole of a student's loop."""
        return self.frame.previewing or self.loop is not None

    def choose(self, name: str, value: str) -> None:
        """Keep the value of one of the view's `Saved` keys."""
        assert name in saved_names(type(self)), name
        if self.player:
            self.player.document.set_views({f"{self.key}.{name}": value})

    def page(self) -> str:
        """What a wordy view shows, as HTML."""
        raise NotImplementedError

    def export(self, painter: QPainter) -> None:
        """Draw at the widget's size, in shapes and text. A picture cannot scroll, so long text shrinks to fit."""
        document = QTextDocument(defaultFont=self.look.font())
        document.setDocumentMargin(self.look.px(8))
        document.setHtml(f'<body style="color: {self.look.text}">{self.page()}</body>')
        for scale in (0.94**step for step in range(30)):
            document.setTextWidth(self.width() / scale)
            if (
                document.size().height() * scale <= self.height()
                and document.size().width() * scale <= self.width() + 1
            ):
                break
        painter.scale(scale, scale)
        document.drawContents(painter)
