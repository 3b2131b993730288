"""The button that names the features, and its menu of columns to tick."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QSizePolicy

from gdstudio.state.document import Document
from gdstudio.state.language import tr
from gdstudio.state.roles import assign
from gdstudio.ui.style.widgets import Checklist, as_item


class FeaturesButton(QPushButton):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._ticks: dict[str, QAction] = {}
        self.setProperty("role", "chooser")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMenu(menu := Checklist(self))
        menu.aboutToShow.connect(self._list)

    @property
    def _features(self) -> tuple[str, ...]:
        return self._document.settings.features or ()

    def show_features(self) -> None:
        features = self._features
        chosen = as_item(features[0]) if len(features) == 1 else tr("{n:column|columns}", n=len(features))
        self.setText(f"  {chosen}")  # a button with a menu ignores its left padding

    def _list(self) -> None:
        menu = self.menu()
        menu.clear()
        self._ticks = {}
        for name in self._document.table.names:
            if name != self._document.settings.target:
                action = QAction(as_item(name), menu, checkable=True, checked=name in self._features)
                action.triggered.connect(partial(self._toggle, name))
                menu.addAction(action)
                self._ticks[name] = action

    def _toggle(self, name: str, checked: bool = False) -> None:
        with self._document.attempt():
            assign(self._document, [name], "unused" if name in self._features else "feature")
        self._ticks[name].setChecked(name in self._features)  # it may have been refused
