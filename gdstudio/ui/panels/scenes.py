"""The Scenes panel: the list, and the words of the scene on show."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from gdstudio.state.language import tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.ui.widgets import action_button, column, configured, describe, label, row


class ScenesPanel(QWidget):
    def __init__(self, presenter: Presenter, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._presenter, self._document, self._actions = presenter, presenter.document, actions
        self.list = configured(
            QListWidget(), objectName="scenes", horizontalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        )
        self.list.setMinimumHeight(50)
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
        scene, names = self._presenter.scene, [translate(scene.name) for scene in self._document.scenes]
        self._showing = True
        while self.list.count() > len(names):
            self.list.takeItem(len(names))
        for index, name in enumerate(names):
            if index == self.list.count():
                self.list.addItem(item := QListWidgetItem())
                item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            self.list.item(index).setText(name)
        self.list.setCurrentRow(-1 if self._presenter.index is None else self._presenter.index)
        for part, box in self.words.items():
            box.setEnabled(scene is not None)
            text = getattr(scene, part, "")
            if box.toPlainText() not in (translate(text), text if box.hasFocus() else None):
                box.setPlainText(translate(text))
        for name in ("remove-scene", "scene-up", "scene-down", "update-scene"):
            self._actions[name].setEnabled(scene is not None)
        self._changed.setVisible(self._document.improvised)
        self._showing = False

    def _restore(self) -> None:
        if self._document.improvised:
            self._go()

    def _go(self) -> None:
        if not self._showing and (selected := self.list.selectedItems()):
            self._document.show_scene(self.list.row(selected[0]))

    def _renamed(self, item: QListWidgetItem) -> None:
        if not self._showing:
            self._presenter.reword("name", item.text())

    def _reword(self, part: str) -> None:
        if not self._showing:
            self._presenter.reword(part, self.words[part].toPlainText())
