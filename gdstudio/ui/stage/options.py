"""A view's options, as buttons beside its title. Those that do not fit are in a menu at the end."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from gdstudio.state.language import tr
from gdstudio.ui.style.widgets import as_item, as_tip, configured, describe, offer, row
from gdstudio.ui.views.view import Option

_SPACING = 2


def _button() -> QToolButton:
    button = configured(QToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus)
    button.setProperty("role", "option")
    return button


class OptionBar(QWidget):
    def __init__(self, key: str, choose: Callable[[str, str], None]) -> None:
        super().__init__()
        self._key, self._choose = key, choose
        self.options: Sequence[Option] = []
        self._buttons: list[QToolButton] = []
        self.more = configured(_button(), text=tr("More"), popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        describe(self.more, tr("More"), tr("The options that do not fit here"))
        self.more.setMenu(QMenu(self.more))
        self._row = row(None, self.more, spacing=_SPACING)
        self.setLayout(self._row)
        self.more.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_options(self, options: Sequence[Option]) -> None:
        self.options = options
        for old in self._buttons:
            self.removeAction(old.defaultAction())
            self._row.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._buttons = []
        for option in options:
            button = _button()
            button.setDefaultAction(action := self.action(option, button))
            button.setAccessibleName(option.label)
            if option.choices is not None:
                button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            self.addAction(action)
            self._row.insertWidget(self._row.count() - 1, button)
            self._buttons.append(button)
        self.more.setParent(None)  # so that it is the last child, and Tab comes to it last
        self._row.addWidget(self.more)
        self._fit()

    def action(self, option: Option, parent: QWidget) -> QAction:
        """A button shows only the chosen value. A menu has room to say what it is the value of."""
        if option.choices is None:
            action = QAction(as_item(option.label), parent, checkable=True, checked=option.value == "yes")
            action.triggered.connect(partial(self._switch, option))
        else:
            menu = offer(QMenu(parent), option.choices, option.value, partial(self._choose, option.name))
            value = option.brief or option.choices[option.value]
            action = menu.menuAction()
            action.setText(as_item(tr("{name}: {value}", name=option.label, value=value)))
            action.setIconText(as_item(value))
        action.setObjectName(f"{self._key}.{option.name}")
        action.setToolTip(as_tip(option.tip or option.label))
        return action

    def _switch(self, option: Option, checked: bool = False) -> None:
        self._choose(option.name, "no" if option.value == "yes" else "yes")

    def _fit(self) -> None:
        widths = [button.sizeHint().width() + _SPACING for button in self._buttons]
        count = len(widths)
        if sum(widths) > self.width():
            while count and sum(widths[:count]) + self.more.sizeHint().width() > self.width():
                count -= 1
        menu = self.more.menu()
        for action in menu.actions():
            menu.removeAction(action)  # clearing the menu would destroy them
        for index, button in enumerate(self._buttons):
            button.setVisible(index < count)
            if index >= count:
                menu.addAction(button.defaultAction())
        self.more.setVisible(count < len(widths))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
