"""What a check found: its sentence, its notes, and the NumPy that is wrong and right."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gdstudio.checking.diagnosis import Check
from gdstudio.state.language import say, tr
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column, label, row, set_role


def _selectable(name: str, role: str = "", wrap: bool = True) -> QLabel:
    result = label(role=role, wrap=wrap)
    result.setObjectName(name)
    result.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    result.setAlignment(Qt.AlignmentFlag.AlignTop)
    return result


class Answer(QFrame):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._sentence, self._notes = _selectable("loop-sentence"), _selectable("loop-notes")
        self._wrong, self._right = (_selectable(name, "formula", False) for name in ("loop-wrong", "loop-right"))
        family = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        sides = []
        for title, code, color in ((tr("Wrong"), self._wrong, look.danger), (tr("Right"), self._right, look.best)):
            heading = label(title, "heading")
            heading.setStyleSheet(f"color: {color}")
            code.setStyleSheet(f'font-family: "{family}"')
            sides.append(side := column(heading, code, spacing=2))
            side.setStretchFactor(code, 1)
        self._code = QWidget()
        self._code.setLayout(row(*sides, spacing=8))
        self.setLayout(column(self._sentence, self._code, self._notes, spacing=8, margin=10))

    def tell(self, text: str, role: str = "muted") -> None:
        """In place of an answer."""
        self._sentence.setText(text)
        set_role(self._sentence, role)
        self._code.hide()
        self._notes.hide()

    def show_check(self, check: Check) -> None:
        sentence, *notes = map(say, check.messages)
        self.tell(sentence, "caption")
        self._wrong.setText(check.wrong or "")
        self._right.setText(check.right or "")
        self._code.setVisible(bool(check.wrong))
        self._notes.setText("\n".join(notes))
        self._notes.setVisible(bool(notes))
