"""Where what is open came from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from gdstudio.data.reading.layout import Layout
from gdstudio.data.scene import Scene
from gdstudio.data.stamp import Stamp
from gdstudio.message import Message


@dataclass(frozen=True, eq=False)
class Source:
    """Where the table came from, and how it was read."""

    path: Path | None = None  # a plain table's file
    layout: Layout = field(default_factory=Layout)  # as the user gave it
    summary: Message | None = None
    notes: tuple[Message, ...] = ()
    text: str = ""  # a pasted table's
    scene: Scene | None = None  # a plain table as it was read, with its default settings


class SessionFile(NamedTuple):
    """The file that Save replaces, and what it held when it was last read or saved."""

    path: Path
    stamp: Stamp
