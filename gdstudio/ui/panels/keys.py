"""Who gets a key: single keys drive playback, unless the focused control has its own use for them."""

import html
from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QSlider,
    QTableView,
    QTextBrowser,
    QWidget,
)

from gdstudio.ui.style.keyboard import key_name
from gdstudio.ui.style.widgets import configured

CLICKER = "clicker"  # the property of a panel whose controls leave the keys of playback to the window
_Key = Qt.Key
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_UP_AND_DOWN = {_Key.Key_Up, _Key.Key_Down}
_MOVES = {_Key.Key_Left, _Key.Key_Right, _Key.Key_Home, _Key.Key_End, *_UP_AND_DOWN}
_OWN_KEYS: dict[type, set[Qt.Key]] = {
    QAbstractItemView: {*_MOVES, _Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Escape},
    QSlider: _MOVES,
    QTextBrowser: _MOVES,
    QComboBox: {_Key.Key_Space, *_UP_AND_DOWN},
    QAbstractButton: {_Key.Key_Space, *_MOVES},
    QLineEdit: {_Key.Key_Escape},
}


def _leaves_keys_to_window(control: QObject | None) -> bool:
    return control is not None and (bool(control.property(CLICKER)) or _leaves_keys_to_window(control.parent()))


def _is_typing(event: QKeyEvent) -> bool:
    plain = not event.modifiers() & _COMMANDING
    return plain and event.text() != "" and (event.text().isalpha() or event.text() in "+-=.")


class KeyGuard(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.clicker = False  # Page Up and Page Down go to the window wherever the focus is
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and new.window() is self.parent():
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        leaves_keys = _leaves_keys_to_window(watched)
        if event.key() in (_Key.Key_PageUp, _Key.Key_PageDown) and (self.clicker or leaves_keys):
            return True  # not accepted, and not shown to the control, so the shortcut has it
        if leaves_keys and isinstance(watched, QAbstractItemView) and event.key() not in _UP_AND_DOWN:
            return True
        # Typing in a table starts an entry, though in a talk letters are commands too.
        if isinstance(watched, QTableView) and watched.editTriggers() and _is_typing(event):
            event.accept()
            return True
        # A field that has not been typed in has nothing of its own to undo.
        history = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
        if history and isinstance(watched, QLineEdit) and not watched.isModified():
            return True
        if any(isinstance(watched, kind) and event.key() in keys for kind, keys in _OWN_KEYS.items()):
            event.accept()
            return True
        return False


class KeyList(QLabel):
    """The keys, over the plots."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        configured(self, visible=False, objectName="key-list", textFormat=Qt.TextFormat.RichText)
        self.setProperty("role", "notice")
        self.setMargin(14)

    def toggle(self, actions: Iterable[tuple[QAction, str]]) -> None:
        cells = []
        for action, text in actions:
            key = key_name(action.shortcut())
            cells.append(
                f'<td align="right"><b>{html.escape(key)}</b></td><td style="padding: 0 14px">{html.escape(text)}</td>'
            )
        half = (len(cells) + 1) // 2
        rows = (f"<tr>{left}{right}</tr>" for left, right in zip(cells[:half], [*cells[half:], ""], strict=False))
        self.setText(f'<table style="white-space: pre">{"".join(rows)}</table>')
        self.adjustSize()
        if over := self.parentWidget():
            self.move(over.rect().center() - self.rect().center())
        self.setVisible(self.isHidden())
        self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
