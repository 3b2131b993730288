"""Scenes: capturing them, arranging them, and walking through them with a clicker."""

from dataclasses import replace

from PySide6.QtCore import QObject

from gdstudio.data.scene import Scene
from gdstudio.descent import limits
from gdstudio.descent.message import InputError, Message
from gdstudio.state.document import Change
from gdstudio.state.language import tr
from gdstudio.state.player import Player


class Presenter(QObject):
    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self.player, self.document = player, player.document
        self._played = False  # a scene that opens at its end has still to be played
        player.state_changed.connect(self._note_playing)
        self.document.changed.connect(self._note_jump)

    @property
    def index(self) -> int | None:
        return self.document.work.scene

    @property
    def scene(self) -> Scene | None:
        return None if self.index is None else self.document.scenes[self.index]

    def forward(self) -> None:
        """Play the scene, finish it if it is playing, and then go on to the next."""
        player, scenes = self.player, self.document.scenes
        if not scenes:
            player.step()
        elif self.index is None:
            self.document.show_scene(0)
        elif player.playing:
            player.finish()
        elif not (self._played and (player.at_end or not player.frame.end)):
            player.play()
        elif self.index + 1 < len(scenes):
            self.document.show_scene(self.index + 1)

    def back(self) -> None:
        if self.document.scenes:
            self.document.show_scene(max((self.index or 0) - 1, 0))
        else:
            self.player.step_back()

    def add(self) -> None:
        scenes = self.document.scenes
        if len(scenes) >= limits.SCENES:
            raise InputError("A session holds at most {limit} scenes.", limit=limits.SCENES)
        at = len(scenes) if self.index is None else self.index + 1
        scene = replace(self.document.capture(self.player.iteration), name=tr("Scene {n}", n=len(scenes) + 1))
        self.document.record(Message("Add Scene"), scenes=(*scenes[:at], scene, *scenes[at:]), scene=at)

    def update(self) -> None:
        """Make the scene on show hold what is on screen now."""
        if scene := self.scene:
            now = self.document.capture(self.player.iteration)
            self._put(
                Message("Update Scene"), replace(now, name=scene.name, caption=scene.caption, answer=scene.answer)
            )

    def reword(self, part: str, text: str) -> None:
        """`part` is name, caption or answer. A stretch of typing is one undo step."""
        if (scene := self.scene) and getattr(scene, part) != text:
            words: dict = {part: text}
            self._put(Message("Edit Scene Text"), replace(scene, **words), (part, self.index))

    def remove(self) -> None:
        if self.index is not None:
            scenes = self.document.scenes
            rest = (*scenes[: self.index], *scenes[self.index + 1 :])
            self.document.record(Message("Remove Scene"), scenes=rest, scene=None)

    def move(self, by: int) -> None:
        scenes = list(self.document.scenes)
        if self.index is not None and 0 <= (to := self.index + by) < len(scenes):
            scenes.insert(to, scenes.pop(self.index))
            self.document.record(Message("Move Scene"), scenes=tuple(scenes), scene=to)

    def _put(self, label: Message, scene: Scene, gesture: object = None) -> None:
        scenes = tuple(scene if index == self.index else old for index, old in enumerate(self.document.scenes))
        self.document.record(label, gesture=gesture, scenes=scenes)

    def _note_playing(self) -> None:
        self._played |= self.player.playing

    def _note_jump(self, change: Change) -> None:
        if change.iteration is not None:
            self._played = False
