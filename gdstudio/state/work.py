"""What is open, as one value: the screen, the scenes and the drafts, and how a session file holds them.

A scene is only looked at, whereas a draft takes every change made while it is on screen. The first draft is the user's
own work. The others keep tables that would otherwise be lost, such as a scene's with cells typed into it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gdstudio.data.exercise import solved
from gdstudio.data.scene import DRAFT_KEY, SCENE_KEY, SHOWN_DRAFT_KEY, LoopOutput, Pin, Scene, Session, poses_landscape
from gdstudio.data.table import Table
from gdstudio.descent import limits
from gdstudio.descent.settings import Settings
from gdstudio.state.carry import for_table
from gdstudio.state.language import tr
from gdstudio.state.renaming import renamed, renamed_table
from gdstudio.state.scene_name import name_or_caption

OWN = 0  # the draft that is the user's own work


@dataclass(eq=False)
class Position:
    """How a draft, or one visit to a scene, is being looked at. Undo leaves it alone, so it changes in place."""

    views: Mapping[str, str] = field(default_factory=dict)
    iteration: int = 0  # when it was last left or saved


@dataclass(frozen=True, eq=False)
class Draft:
    content: Scene = field(default_factory=Scene)  # but for its views and iteration
    position: Position = field(default_factory=Position)

    @staticmethod
    def of(scene: Scene) -> "Draft":
        views = {key: value for key, value in scene.views.items() if key not in (DRAFT_KEY, SCENE_KEY, SHOWN_DRAFT_KEY)}
        return Draft(scene, Position(views, scene.iteration))

    def as_scene(self, marks: Mapping[str, str]) -> Scene:
        return replace(self.content, views={**self.position.views, **marks}, iteration=self.position.iteration)


@dataclass(frozen=True, eq=False)
class Work:
    """Everything that Undo covers. The first five fields are what is on screen."""

    table: Table = field(default_factory=Table)
    settings: Settings = field(default_factory=Settings)
    pins: tuple[Pin, ...] = ()
    loop: LoopOutput | None = None
    position: Position = field(default_factory=Position)
    scenes: tuple[Scene, ...] = ()
    scene: int | None = None  # the one whose words are on show
    drafts: tuple[Draft, ...] = field(default_factory=lambda: (Draft(),))
    draft: int | None = OWN  # the one on screen, whose entry is out of date; None while only looking at a scene
    revision: object = field(default_factory=object)  # shared by works that differ in nothing worth saving
    scene_revision: object = None  # while a scene shows other settings than its own: what leaving it goes back to

    @property
    def shown_scene(self) -> Scene | None:
        return None if self.scene is None else self.scenes[self.scene]

    @property
    def is_landscape(self) -> bool:
        """A formula stands in place of the table."""
        return poses_landscape(self.table, self.settings)

    @property
    def improvised(self) -> bool:
        """What is on screen has been changed from the scene on show."""
        scene = self.shown_scene
        shown = (self.table, self.settings, self.pins, self.loop)
        return scene is not None and (scene.table, scene.settings, scene.pins, scene.loop) != shown

    @property
    def has_loose_cells(self) -> bool:
        """The table on screen is in no scene and no draft."""
        if self.draft is not None or (scene := self.shown_scene) is None:
            return False
        if scene.table is self.table or scene.table.same(self.table):
            return False
        return not (scene.goal and solved(scene).table.same(self.table))

    @property
    def stored_scenes(self) -> int:
        """How many scenes of a session file it needs."""
        return len(self.scenes) + len(self.drafts) - 1 + self.has_loose_cells

    @property
    def is_talk(self) -> bool:
        """It holds more than the user's own work."""
        return bool(self.scenes) or len(self.drafts) > 1

    def at_scene(self, index: int) -> "Work":
        return replace(self._put_away()._showing(Draft.of(self.scenes[index])), scene=index, draft=None)

    def at_draft(self, index: int) -> "Work":
        work = self._put_away()
        return replace(work._showing(work.drafts[index]), scene=None, draft=index)

    def with_scene(self, scene: Scene) -> "Work":
        """With a scene of what is on screen. The user's own work goes on, and any other draft becomes the scene."""
        at = len(self.scenes) if self.scene is None else self.scene + 1
        work = replace(self, scenes=(*self.scenes[:at], scene, *self.scenes[at:]), scene=at)
        if self.draft in (None, OWN):
            return work
        return replace(work, drafts=tuple(d for index, d in enumerate(self.drafts) if index != self.draft), draft=None)

    def without_scene(self, index: int) -> "Work":
        work = self.at_draft(self.draft or OWN)
        return replace(work, scenes=(*self.scenes[:index], *self.scenes[index + 1 :]))

    def without_draft(self, index: int) -> "Work":
        work = self.at_draft(OWN)
        return replace(work, drafts=(*work.drafts[:index], *work.drafts[index + 1 :]))

    def added_to(self, earlier: "Work", name: str) -> "Work":
        """The screen stays. The earlier own work is the user's own again, and this one a draft of that name."""
        drafts, (own, *others) = earlier._put_away().drafts, self.drafts
        named = replace(own, content=replace(own.content, name=name))
        return replace(
            self,
            scenes=(*earlier.scenes, *self.scenes),
            scene=None if self.scene is None else len(earlier.scenes) + self.scene,
            drafts=(*drafts, named, *others),
            draft=None if self.draft is None else len(drafts) + self.draft,
        )

    def renamed_off_screen(self, names: Mapping[str, str], table: Table) -> dict[str, Any]:
        """The scenes and drafts, of which those with the same columns as the table on screen follow it to `table`."""
        tables = {id(self.table): table}

        def follow(scene: Scene) -> Scene:
            if scene.table.names != self.table.names:
                return scene
            if id(scene.table) not in tables:
                tables[id(scene.table)] = renamed_table(scene.table, names)
            return renamed(scene, names, tables[id(scene.table)])

        drafts = tuple(replace(draft, content=follow(draft.content)) for draft in self.drafts)
        return {"scenes": tuple(map(follow, self.scenes)), "drafts": drafts}

    def _showing(self, draft: Draft) -> "Work":
        scene = draft.content
        work = replace(self, revision=self.scene_revision or self.revision, scene_revision=None)
        return replace(
            work, table=scene.table, settings=scene.settings, pins=scene.pins, loop=scene.loop, position=draft.position
        )

    def _screen(self, words: Scene) -> Draft:
        return Draft(
            replace(words, table=self.table, settings=self.settings, pins=self.pins, loop=self.loop), self.position
        )

    def _put_away(self, settings_too: bool = False) -> "Work":
        """With the screen stored among the drafts, unless it shows a scene's own table."""
        drafts = list(self.drafts)
        if self.draft is not None:
            drafts[self.draft] = self._screen(drafts[self.draft].content)
        elif self.shown_scene and (self.has_loose_cells or (settings_too and self.improvised)):
            name = tr("{scene} (edited)", scene=name_or_caption(self.shown_scene)).strip()
            drafts.append(self._screen(Scene(name=_unused_name(name, [draft.content.name for draft in drafts]))))
        return replace(self, drafts=tuple(drafts))

    # ── In a session file ──

    def session(self) -> Session:
        """The user's own work is the current scene. Other drafts follow the scenes, with a mark."""
        drafts = self._put_away(settings_too=self.stored_scenes < limits.SCENES).drafts
        marks: list[dict[str, str]] = [{}, *({DRAFT_KEY: "yes"} for _ in drafts[1:])]
        changed_scene = len(drafts) > len(self.drafts)
        shown = len(self.drafts) if changed_scene else self.draft
        if shown not in (None, OWN):
            marks[OWN][SHOWN_DRAFT_KEY] = str(shown)
        if self.scene is not None and changed_scene:
            marks[-1][SCENE_KEY] = str(self.scene + 1)
        elif self.scene is not None and shown == OWN and not self.improvised:
            marks[OWN][SCENE_KEY] = str(self.scene + 1)
        own, *others = (draft.as_scene(mark) for draft, mark in zip(drafts, marks, strict=True))
        return Session(own, (*self.scenes, *others))

    @staticmethod
    def of(session: Session) -> "Work":
        """The current scene's settings must be resolved."""
        stored = [replace(scene, settings=for_table(scene.table, scene.settings)) for scene in session.scenes]
        scenes = tuple(scene for scene in stored if DRAFT_KEY not in scene.views)
        drafts = [Draft.of(scene) for scene in (session.current, *(s for s in stored if DRAFT_KEY in s.views))]
        shown = _number(session.current.views.get(SHOWN_DRAFT_KEY), len(drafts) - 1) or OWN
        number = _number(drafts[shown].content.views.get(SCENE_KEY), len(scenes))
        work = Work(scenes=scenes, scene=number - 1 if number else None)._showing(drafts[shown])
        if number and shown != OWN:  # it was saved while a scene was on show with changes, and goes on so
            return replace(work, drafts=(*drafts[:shown], *drafts[shown + 1 :]), draft=None)
        work = replace(work, drafts=tuple(drafts), draft=shown)
        # A talk starts at its beginning, whichever of its scenes was last looked at.
        return work.at_scene(0) if work.scene and not work.improvised else work


def _number(text: str | None, most: int) -> int | None:
    return next((number for number in range(1, most + 1) if str(number) == text), None)


def _unused_name(name: str, taken: list[str]) -> str:
    names = [name, *(f"{name} {copy}" for copy in range(2, len(taken) + 2))]
    return next(each for each in names if each not in taken)
