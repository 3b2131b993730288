"""The box that a formula is typed into. Every keystroke counts at once, and a mistake is underlined."""

import math
import re
from contextlib import suppress

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QKeySequence, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from gdstudio.formula.parsing import FUNCTIONS, FormulaError
from gdstudio.message import InputError
from gdstudio.state.document import Change, Document
from gdstudio.state.formulas import check_formula, type_formula
from gdstudio.ui.style.theme import LIGHT, Look, faded
from gdstudio.ui.style.widgets import set_role

_PAUSE_MS = 4000  # ends a burst of typing
_LEAST_LINES, _MOST_LINES = 2, 7
_Key, _Standard = Qt.Key, QKeySequence.StandardKey


class FormulaField(QPlainTextEdit):
    judged = Signal()  # `mistake` may have changed

    def __init__(self, document: Document) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)  # Undo is the document's
        self.setObjectName("formula-field")
        self.setProperty("role", "")
        self._document, self._look = document, LIGHT
        self.mistake: InputError | None = None
        self._burst, self._busy = object(), False
        self._before_word: str | None = None  # the formula in use when the word under the cursor was begun
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._end_burst)
        self.textChanged.connect(self._typed)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        document.changed.connect(self._follow)
        document.loaded.connect(self.revert)
        self.revert()

    def restyle(self, look: Look) -> None:
        self._look = look
        self._fit()
        self._judge(self.mistake)

    def revert(self) -> None:
        """Show the formula that is in use. One from a file or a flag may have a mistake of its own."""
        settings, mistake = self._document.settings, None
        if self.toPlainText() != (text := settings.formula or ""):
            self._busy = True
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self._busy = False
        try:
            if settings.formula is not None:
                check_formula(self._document.table, settings)
        except InputError as error:
            mistake = error
        self._end_burst()
        self._before_word = None
        self._judge(mistake)

    def _follow(self, change: Change) -> None:
        before, now = change.before, self._document.work
        other = before.settings.formula != now.settings.formula or before.table.names != now.table.names
        if not self._busy and (other or (self.mistake and before is not now and not self._unfinished)):
            self.revert()

    @property
    def _unfinished(self) -> bool:
        """It holds text that has not been taken."""
        return self._text != (self._document.settings.formula or "").strip()

    @property
    def _text(self) -> str:
        return self.toPlainText().replace("\n", " ").strip()

    def _typed(self) -> None:
        if self._busy:
            return
        self._busy, mistake, word = True, None, self._word()
        before_word = self._before_word
        if len(word) < 2:
            self._before_word = self._document.settings.formula if word else None
        try:
            type_formula(self._document, self._text, self._burst)
        except InputError as error:
            mistake = error
            if before_word and (word in FUNCTIONS or self._just_called(error)):  # it was taken for a parameter
                with suppress(InputError):
                    type_formula(self._document, before_word, self._burst)
        finally:
            self._busy = False
        self._pause.start()
        self._judge(mistake)

    def _just_called(self, error: InputError) -> bool:
        """The bracket just typed shows that the word before it was meant as a function."""
        if not isinstance(error, FormulaError):
            return False
        start, end = error.span
        typed = self.toPlainText()[: self.textCursor().position()].lstrip()
        return typed[start:end].isalpha() and typed[end:] == "("

    def _word(self) -> str:
        """The letters just before the cursor."""
        cursor = self.textCursor()
        cursor.setPosition(max(cursor.position() - 12, 0), QTextCursor.MoveMode.KeepAnchor)
        return re.split("[^a-z]", cursor.selectedText())[-1]

    def _end_burst(self) -> None:
        self._burst = object()

    def _judge(self, mistake: InputError | None) -> None:
        self.mistake = mistake
        set_role(self, "invalid" if mistake else "")
        self.setExtraSelections([self._underline(*mistake.span)] if isinstance(mistake, FormulaError) else [])
        self.judged.emit()

    def _underline(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        text, cursor = self.toPlainText(), QTextCursor(self.document())
        lead = len(text) - len(text.lstrip())
        for place, mode in ((start, QTextCursor.MoveMode.MoveAnchor), (end, QTextCursor.MoveMode.KeepAnchor)):
            cursor.setPosition(len(text[: lead + place].encode("utf-16-le", "replace")) // 2, mode)  # as Qt counts
        style = QTextCharFormat()
        style.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        style.setUnderlineColor(QColor(self._look.danger))
        style.setBackground(faded(self._look.danger, 0.22))
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, style
        return selection

    def _fit(self, *_: object) -> None:
        lines = min(max(math.ceil(self.document().size().height()), _LEAST_LINES), _MOST_LINES)
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + self._look.px(12))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            history = event.matches(_Standard.Undo) or event.matches(_Standard.Redo)
            if history or event.key() == _Key.Key_Escape:
                event.setAccepted(not history or self._unfinished)
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Escape:
            self.revert()
            self.clearFocus()
        elif event.matches(_Standard.Undo):
            self.revert()
        elif event.key() not in (_Key.Key_Return, _Key.Key_Enter):
            super().keyPressEvent(event)
        elif not self.mistake:
            self.clearFocus()  # so that Space plays

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._end_burst()
