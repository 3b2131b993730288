"""The Scenes panel: the list of scenes and drafts, and the words of the scene on show."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from gdstudio.state.language import tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.state.work import OWN
from gdstudio.ui.panels.keys import CLICKER
from gdstudio.ui.style.widgets import action_button, column, configured, describe, label, row

_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class ScenesPanel(QWidget):
    def __init__(self, presenter: Presenter, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._presenter, self._document, self._actions = presenter, presenter.document, actions
        self.list = configured(
            QListWidget(), objectName="scenes", horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        )
        self.list.setMinimumHeight(50)
        self.list.setProperty(CLICKER, True)
        describe(self.list, tr("Scenes"), tr("Click a scene to show it; double-click to rename it"))
        self.list.itemSelectionChanged.connect(self._go)
        self.list.itemChanged.connect(self._renamed)
        self.list.itemClicked.connect(self._restore)
        self._changed = label(tr("Changed. Update the scene, or click it to go back."), "muted", wrap=True)
        self.words: dict[str, QPlainTextEdit] = {}
        for part, name in (("caption", tr("Caption or question")), ("answer", tr("Answer, shown at the end"))):
            self.words[part] = box = configured(
                QPlainTextEdit(), objectName=part, placeholderText=name, tabChangesFocus=True
            )
            describe(box, name)
            box.setFixedHeight(3 * box.fontMetrics().lineSpacing() + 12)
            box.textChanged.connect(partial(self._reword, part))
        names = ("add-scene", "remove-scene", "scene-up", "scene-down", "update-scene")
        buttons = [action_button(actions[name]) for name in names]
        for each in buttons:
            each.setMinimumWidth(1)  # or the panel would be sized for their names, before they have icons
        self.setLayout(
            column(
                self.list,
                self._changed,
                row(*buttons[:-1], None, buttons[-1], spacing=0),
                *self.words.values(),
                spacing=4,
            )
        )
        self._showing = False
        self._document.changed.connect(self._show)
        self._show()

    def _show(self, *_: object) -> None:
        scene, work = self._presenter.scene, self._document.work
        self._showing = True
        self._list()
        for part, box in self.words.items():
            box.setEnabled(scene is not None)
            text = getattr(scene, part, "")
            if box.toPlainText() not in (translate(text), text if box.hasFocus() else None):
                box.setPlainText(translate(text))
        self._actions["remove-scene"].setEnabled(scene is not None or work.draft != OWN)
        self._actions["own-work"].setEnabled(scene is not None or work.draft != OWN)
        for name in ("scene-up", "scene-down", "update-scene"):
            self._actions[name].setEnabled(scene is not None)
        self._changed.setVisible(work.improvised)
        self._showing = False

    def _list(self) -> None:
        """The user's own work comes first, so a scene's row is its number. Other drafts come last."""
        work = self._document.work
        names = [tr("My Work"), *(translate(scene.name) for scene in work.scenes)]
        names += [draft.content.name for draft in work.drafts[1:]]
        while self.list.count() > len(names):
            self.list.takeItem(len(names))
        for place, name in enumerate(names):
            if place == self.list.count():
                self.list.addItem(QListWidgetItem())
            item, is_scene = self.list.item(place), 1 <= place <= len(work.scenes)
            item.setText(name)
            item.setFlags(_FLAGS | Qt.ItemFlag.ItemIsEditable if is_scene else _FLAGS)
            item.setToolTip("" if is_scene else tr("It keeps your changes and is saved, but Page Down passes it by"))
            font = QFont()
            font.setItalic(not is_scene)
            item.setFont(font)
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

    def _reword(self, part: str) -> None:
        if not self._showing:
            self._presenter.reword(part, self.words[part].toPlainText())
