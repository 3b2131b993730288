"""Everything that a session holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gdstudio.data.goal import Goal
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings

# Keys among a scene's views that say what it is, and not how it looks.
SCENE_KEY = "scene"  # the number of the scene that it was showing
DRAFT_KEY = "draft"  # it is work kept beside the talk, and no part of it
SHOWN_DRAFT_KEY = "shown-draft"  # on the current scene: the number of the draft that was on screen in its place


@dataclass(frozen=True)
class Pin:
    """A run that is kept for comparison."""

    settings: Settings
    color: int = 1  # an index into the theme's run colors, below limits.RUNS
    hidden: bool = False


def poses_landscape(table: Table, settings: Settings) -> bool:
    """A formula with no table is the loss itself."""
    return settings.formula is not None and not table.names


def free_color(pins: tuple[Pin, ...]) -> int:
    """The current run's color: the first that no pin has."""
    return min(set(range(len(pins) + 1)) - {pin.color for pin in pins})


@dataclass(frozen=True)
class LoopOutput:
    """What a student's own loop printed, and the rate and start that they believe it used."""

    text: str
    rate: float | None = None
    start: str | tuple[float, ...] = "zero"  # as the setting; only numbers tell the check anything


@dataclass(frozen=True)
class Scene:
    """What is on screen at one moment."""

    table: Table = field(default_factory=Table)
    settings: Settings = field(default_factory=Settings)
    iteration: int = 0
    pins: tuple[Pin, ...] = ()
    views: Mapping[str, str] = field(default_factory=dict)  # the window's own keys, such as "loss.y": "log"
    name: str = ""
    caption: str = ""  # shown from the start
    answer: str = ""  # shown once the run has played
    loop: LoopOutput | None = None
    notes: str = ""  # for the lecturer alone
    text_only: bool = False  # the caption stands in place of the views
    goal: Goal | None = None  # it is an exercise

    def on_screen(self) -> "Scene":
        """As the current scene of a session that opens on it, and not on a draft."""
        return replace(self, views={key: value for key, value in self.views.items() if key != SHOWN_DRAFT_KEY})


@dataclass(frozen=True)
class Session:
    current: Scene = field(default_factory=Scene)
    scenes: tuple[Scene, ...] = ()
