"""The pointer and the pen. Their places are kept by view, so that every stage shows them at the same spot."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

from gdstudio.data.scene import Scene
from gdstudio.state.document import Change, Document

Tool = Literal["pointer", "pen"]
TOOLS: tuple[Tool, ...] = ("pointer", "pen")
InkPlace = tuple[float, float]


class Anchor(NamedTuple):
    """What a place is measured by: the values on a plot's axes or, with no axes, shares of the view's rectangle."""

    view: str
    axes: tuple[str, str] | None = None  # their titles


@dataclass(eq=False)
class Trace:
    """The part of a stroke that lies on one view."""

    anchor: Anchor
    places: list[InkPlace] = field(default_factory=list)


Stroke = list[Trace]


class Ink(QObject):
    changed = Signal()  # the tool, or the strokes
    moved = Signal()  # the tip, which may have made the wet trace longer

    def __init__(self, document: Document, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._document = document
        self.tool: Tool | None = None
        self.tip: tuple[Anchor, InkPlace] | None = None
        self.wet: Trace | None = None  # the one that is being drawn
        self.strokes: list[Stroke] = []  # of the scene or draft on show
        self._kept: dict[Hashable, list[Stroke]] = {}
        document.changed.connect(self._follow)
        document.loaded.connect(self._forget)
        self._follow(Change(document.work))

    # ── Commands ──

    def holds(self, tool: Tool) -> bool:
        return self.tool == tool

    def toggle(self, tool: Tool) -> None:
        self.tool = None if self.tool == tool else tool
        self.lift()

    def put_down(self) -> bool:
        """Returns whether a tool was in hand."""
        if tool := self.tool:
            self.toggle(tool)
        return tool is not None

    def erase(self) -> None:
        self.strokes.clear()
        self.lift()

    def take_back(self) -> None:
        del self.strokes[-1:]
        self.lift()

    # ── The hand ──

    def point(self, tip: tuple[Anchor, InkPlace] | None) -> None:
        self.tip = tip
        self.moved.emit()

    def begin(self, anchor: Anchor) -> None:
        """Begin a stroke or, if one is under way, go on with it on another view."""
        if not self.wet:
            self.strokes.append([])
        self.wet = Trace(anchor)
        self.strokes[-1].append(self.wet)
        self.changed.emit()

    def draw_to(self, place: InkPlace) -> None:
        if self.wet:
            self.wet.places.append(place)
            self.point((self.wet.anchor, place))

    def lift(self) -> None:
        self.wet = None
        self.changed.emit()

    # ── Scenes ──

    def _follow(self, change: Change) -> None:
        shown, before, now = self.strokes, change.before.scenes, self._document.scenes
        if before is not now:
            self._carry_over(before, now)
        work = self._document.work
        owner = ("draft", work.draft) if work.scene is None else ("scene", work.scene)
        self.strokes = self._kept.setdefault(owner, [])
        if self.strokes is not shown:
            self.lift()

    def _carry_over(self, before: Sequence[Scene], now: Sequence[Scene]) -> None:
        """Ink follows a scene that is moved, and stays with one that is changed in its place."""
        had = [self._kept.pop(("scene", index), []) for index in range(len(before))]
        earlier = {id(scene): index for index, scene in enumerate(before)}
        for index, scene in enumerate(now):
            if (was := earlier.get(id(scene), index if len(before) == len(now) else None)) is not None:
                self._kept["scene", index] = had[was]

    def _forget(self) -> None:
        for strokes in self._kept.values():
            strokes.clear()
        self.lift()
