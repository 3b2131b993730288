"""Scenes: capturing them, arranging them, and walking through them with a clicker."""

from dataclasses import replace

from PySide6.QtCore import QObject

from gdstudio.data.scene import Scene
from gdstudio.message import Message
from gdstudio.state.document import Change
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.state.work import OWN


class Presenter(QObject):
    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self.player, self.document = player, player.document
        self._played = False  # a scene that opens at its end has still to be played
        self.document.playhead = lambda: player.iteration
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

    def show_own_work(self) -> None:
        self.document.show_draft(OWN)

    def add(self) -> None:
        document = self.document
        scene = replace(document.capture(self.player.iteration), name=tr("Scene {n}", n=len(document.scenes) + 1))
        document.revise(Message("Add Scene"), document.work.with_scene(scene))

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
        """The scene on show, or else the draft, unless that is the user's own work."""
        work = self.document.work
        if work.scene is not None:
            self.document.revise(Message("Remove Scene"), work.without_scene(work.scene))
        elif work.draft is not None and work.draft != OWN:
            self.document.revise(Message("Remove Scene"), work.without_draft(work.draft))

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
