"""What every view, plot or table, has in common."""

from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QPainter, QTextDocument
from PySide6.QtWidgets import QWidget

from gdstudio.descent.objective import Minimum
from gdstudio.descent.plan import Plan
from gdstudio.state.background import Slow
from gdstudio.state.frame import Frame, Request
from gdstudio.state.loop import LoopPath
from gdstudio.state.player import Player
from gdstudio.state.tracks import Measure, Track, Tracks, tracks_of
from gdstudio.ui.style.theme import Look
from gdstudio.ui.views.saved import saved_names
from gdstudio.ui.views.secret import GUESS as GUESS
from gdstudio.ui.views.secret import is_secret, so_far

Commands = list[tuple[str, Callable[[], object]]]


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


def _until(track: Track, k: int) -> Track:
    played = slice(track.iterations.searchsorted(k, "right"))
    return Track(
        track.source, track.slots[played], track.iterations[played], track.thetas[played], track.values[played]
    )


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
        self.frame = self._given = Frame(Request())
        self.views: Mapping[str, str] = {}
        self._downhill: tuple[Plan, Minimum] | None = None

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
        if frame is self._given and views != self.views and self.own_views(views) == self.own_views(self.views):
            self.views = views  # another plot is being zoomed, which must not have to wait for this view
            return
        self.frame = so_far(frame) if is_secret(frame, views) else frame
        self._given, self.views = frame, views
        self.refresh()

    def own_views(self, views: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
        """All but the zooms of other plots."""
        own = f"{self.key}.zoom"
        return tuple((key, value) for key, value in views.items() if key == own or not key.endswith(".zoom"))

    def tracks(self, slow: Slow[Tracks], measures: list[Measure], most: int = 2**31) -> Tracks:
        """A loss along each run. It is measured ahead of the playhead even while that part is kept secret."""
        tracks = tracks_of(slow, self._given, measures, most)
        if not self.secret:
            return tracks
        ends = {runner.color: runner.k for runner in self.frame.shown}
        return {name: _until(track, ends[name[0]]) for name, track in tracks.items()}

    def refresh(self) -> None:
        raise NotImplementedError

    def reveal(self) -> bool:
        """Show the next line that is held back for a click. False if there is none."""
        return False

    def options(self) -> list[Option]:
        return []

    @property
    def secret(self) -> bool:
        """The audience is still guessing, so nothing may give the outcome away. The frame then ends at the playhead."""
        return is_secret(self.frame, self.views)

    @property
    def guide(self) -> Minimum:
        """What to frame the current run by. While a formula's run is secret, it is the place downhill of the start."""
        plan = self.frame.current.run.plan
        if plan.objective.convex or not self.secret:
            return plan.guide
        if not self._downhill or self._downhill[0] is not plan:
            self._downhill = plan, plan.objective.guide(plan.start)
        return self._downhill[1]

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
