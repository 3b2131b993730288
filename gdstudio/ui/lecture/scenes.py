"""The Scenes panel: the list of scenes and drafts, and the words of the scene on show."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFont, QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from gdstudio.data.scene import Scene
from gdstudio.message import Message
from gdstudio.state.language import tr
from gdstudio.state.presenter import Presenter
from gdstudio.state.work import OWN
from gdstudio.ui.lecture.scene_text import SceneText
from gdstudio.ui.panels.keys import CLICKER
from gdstudio.ui.style.icons import icon
from gdstudio.ui.style.keyboard import key_name
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.style.widgets import action_button, button, check_box, column, configured, describe, label, row
from gdstudio.ui.typesetting.prose import plain
from gdstudio.ui.typesetting.scene_title import scene_title

_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_LEAST_ROWS = 4


def _icon_name(scene: Scene) -> str:
    return "text" if scene.text_only else "goal" if scene.goal else "curve"


class _SceneList(QListWidget):
    """It asks for the height of its rows."""

    def sizeHint(self) -> QSize:
        rows = max(self.count(), _LEAST_ROWS)
        tallest = max(map(self.sizeHintForRow, range(self.count())), default=0)
        return QSize(super().sizeHint().width(), rows * tallest + 2 * self.frameWidth())


class ScenesPanel(QWidget):
    def __init__(self, presenter: Presenter, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._presenter, self._document, self._actions = presenter, presenter.document, actions
        self._icons: dict[str, QIcon] = {}
        self.list = configured(
            _SceneList(), objectName="scenes", horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        )
        self.list.setMinimumHeight(50)
        self.setProperty(CLICKER, True)
        describe(self.list, tr("Scenes"), tr("Click a scene to show it; double-click to rename it"))
        self.list.itemSelectionChanged.connect(self._go)
        self.list.itemChanged.connect(self._renamed)
        self.list.itemClicked.connect(self._restore)
        self._changed = label(tr("Changed. Update the scene, or click it to go back."), "muted", wrap=True)
        self._text = SceneText(presenter)
        self.words = self._text.boxes
        self._text_only = check_box(tr("Text only"), "text-only")
        describe(self._text_only, tr("Text only"), tr("Show the caption in place of the plots, for a title or a recap"))
        self._text_only.clicked.connect(self._set_text_only)
        self._unlock = check_box(tr("Unlock"), "unlock")
        describe(self._unlock, tr("Unlock"), tr("Change any setting of this exercise, and then choose Update Scene"))
        self._unlock.clicked.connect(presenter.exercise.unlock)
        self._set_goal = button(tr("Exercise…"), tr("Set a goal, and the settings that may be changed"), "quiet")
        self._set_goal.setObjectName("exercise-button")
        self._set_goal.clicked.connect(actions["exercise"].trigger)
        names = ("add-scene", "remove-scene", "scene-up", "scene-down", "update-scene")
        buttons = [action_button(actions[name]) for name in names]
        for each in buttons:
            each.setMinimumWidth(1)  # or the panel would be sized for their names, before they have icons
        arranging = row(*buttons[:-1], None, buttons[-1], spacing=0)
        kinds = row(self._text_only, self._unlock, None, self._set_goal)
        self.setLayout(layout := column(self.list, self._changed, arranging, self._text, kinds, spacing=3))
        layout.setStretchFactor(self.list, 1)  # until all its rows are in sight
        self._showing = False
        self._document.changed.connect(self._show)
        presenter.exercise.changed.connect(self._show_kind)
        self.restyle(LIGHT)

    def restyle(self, look: Look) -> None:
        colors = {"text": look.text, "goal": look.best, "curve": look.muted}
        self._icons = {name: icon(name, color) for name, color in colors.items()}
        self.list.setIconSize(QSize(1, 1) * look.px(15))
        self._show()

    def add_text(self) -> None:
        self._presenter.add(text_only=True)
        if dock := self.parentWidget():
            dock.show()
        self.words["caption"].setFocus()

    def ask_for_goal(self) -> None:
        from gdstudio.ui.lecture.goal_dialog import GoalDialog

        if scene := self._presenter.scene:
            GoalDialog(self._presenter, scene, self.window()).open()

    def _show(self, *_: object) -> None:
        scene, work = self._presenter.scene, self._document.work
        self._showing = True
        self._list()
        self._show_kind()
        for name in ("remove-scene", "own-work"):
            self._actions[name].setEnabled(scene is not None or work.draft != OWN)
        for name in ("scene-up", "scene-down", "update-scene"):
            self._actions[name].setEnabled(scene is not None)
        self._showing = False

    def _show_kind(self) -> None:
        scene, exercise = self._presenter.scene, self._presenter.exercise
        self._text_only.setEnabled(scene is not None)
        self._text_only.setChecked(bool(scene and scene.text_only))
        self._text_only.setVisible(exercise.goal is None)
        self._unlock.setVisible(exercise.goal is not None)
        self._unlock.setChecked(not exercise.locked)
        self._set_goal.setEnabled(scene is not None and not scene.text_only)
        self._changed.setVisible(self._document.work.improvised and not exercise.locked)  # trying is the point

    def _list(self) -> None:
        """The user's own work comes first, so a scene's row is its number. Other drafts come last."""
        work = self._document.work
        names = [tr("My Work"), *(scene_title(scene) for scene in work.scenes)]
        names += [plain(draft.content.name) for draft in work.drafts[1:]]
        while self.list.count() > len(names):
            self.list.takeItem(len(names))
        for place, name in enumerate(names):
            if place == self.list.count():
                self.list.addItem(QListWidgetItem())
            item, is_scene = self.list.item(place), 1 <= place <= len(work.scenes)
            item.setText(name)
            item.setIcon(self._icons[_icon_name(work.scenes[place - 1])] if is_scene else QIcon())
            item.setFlags(_FLAGS | Qt.ItemFlag.ItemIsEditable if is_scene else _FLAGS)
            tip = tr("It keeps your changes and is saved, but {key} passes it by", key=key_name("PgDown"))
            item.setToolTip("" if is_scene else tip)
            font = QFont()
            font.setItalic(not is_scene)
            item.setFont(font)
        self.list.setMaximumHeight(self.list.sizeHint().height())
        self.list.updateGeometry()
        if work.scene is not None:
            self.list.setCurrentRow(work.scene + 1)
        else:
            self.list.setCurrentRow(len(work.scenes) + work.draft if work.draft else 0)

    def _restore(self) -> None:
        if self._document.work.improvised:
            self._go()

    def _go(self) -> None:
        if self._showing or not (selected := self.list.selectedItems()):
            return
        place, count = self.list.row(selected[0]), len(self._document.scenes)
        if place == 0:
            self._presenter.show_own_work()
        elif place <= count:
            self._document.show_scene(place - 1)
        else:
            self._document.show_draft(place - count)

    def _renamed(self, item: QListWidgetItem) -> None:
        if not self._showing:
            self._presenter.reword("name", item.text())

    def _set_text_only(self, on: bool) -> None:
        self._presenter.edit(Message("Text only"), text_only=on)
