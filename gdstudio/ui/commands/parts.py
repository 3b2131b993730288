"""What the commands need of the window."""

from collections.abc import Callable
from typing import Protocol

from gdstudio.state.document import Document
from gdstudio.state.player import Player
from gdstudio.state.presenter import Presenter
from gdstudio.ui.checking.command import Checking
from gdstudio.ui.editor.panel import DataPanel
from gdstudio.ui.files.exports import Exports
from gdstudio.ui.files.opening import Files
from gdstudio.ui.files.saving import Saving
from gdstudio.ui.lecture.ink import Ink
from gdstudio.ui.lecture.projector import Projector
from gdstudio.ui.lecture.scenes import ScenesPanel
from gdstudio.ui.lecture.talk import Talk
from gdstudio.ui.panels.banner import Banner
from gdstudio.ui.panels.controls import Controls
from gdstudio.ui.panels.docks import Docks
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.appearance import Appearance


class Parts(Protocol):
    appearance: Appearance
    banner: Banner
    checking: Checking
    controls: Controls
    data: DataPanel
    docks: Docks
    document: Document
    exports: Exports
    files: Files
    ink: Ink
    player: Player
    presenter: Presenter
    projector: Projector
    saving: Saving
    scenes: ScenesPanel
    stage: Stage
    talk: Talk

    def add_scene(self) -> None: ...
    def close(self) -> bool: ...
    def commit_typing(self) -> None: ...
    def compare(self, name: str) -> None: ...
    def copy(self) -> None: ...
    def escape(self) -> None: ...
    def forget_refusal(self) -> None: ...
    def in_editor(self, command: Callable[[], None]) -> Callable[[], None]: ...
    def paste(self) -> None: ...
    def show_keys(self) -> None: ...
    def show_overview(self) -> None: ...
    def show_manual(self, page: str = ...) -> None: ...
