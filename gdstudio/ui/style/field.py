"""A field for a typed value. Qt's spin boxes would misread 1e-10 and 0,001."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from gdstudio.message import InputError
from gdstudio.state.document import Document
from gdstudio.ui.style.widgets import set_role


class Field(QLineEdit):
    """`commit` is given what was typed. If it raises InputError, the text stays to be corrected."""

    left = Signal()
    mended = Signal()  # what was refused has been corrected or abandoned

    def __init__(self, document: Document, commit: Callable[[str], object]) -> None:
        super().__init__()
        self._document, self._commit, self._true_text = document, commit, ""
        self.setMinimumWidth(40)
        self.editingFinished.connect(self.commit)

    def show_text(self, text: str) -> None:
        """What the user is in the middle of typing is left alone."""
        changed, self._true_text = text != self._true_text, text
        if not (self.hasFocus() and self.isModified()) and (changed or not self.invalid):
            self._revert()

    def commit(self) -> bool:
        if not self.isModified():
            return True
        self.setModified(False)
        try:
            self._commit(self.text().strip())
        except InputError as error:
            set_role(self, "invalid")
            self._document.refused.emit(error.message)
            return False
        self._unmark()
        return True

    @property
    def invalid(self) -> bool:
        return bool(self.property("role") == "invalid")

    def _unmark(self) -> None:
        if self.invalid:
            set_role(self, "")
            self.mended.emit()

    def _revert(self) -> None:
        self._unmark()
        if self.text() != self._true_text:
            self.setText(self._true_text)
            self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
            self.clearFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.commit():
                self.clearFocus()  # so that Space plays
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.left.emit()
