"""A message that floats over the plots and interrupts nothing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from gdstudio.state.language import tr
from gdstudio.ui.view import Commands
from gdstudio.ui.widgets import button, column, configured, label, row


class Notice(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        configured(self, visible=False, objectName="notice")
        self.setProperty("role", "notice")
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._buttons = row(None)
        self.setLayout(column(self.text, self._buttons, spacing=8, margin=12))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        over.installEventFilter(self)

    def tell(self, text: str, commands: Commands | None = None) -> None:
        """With nothing to choose, it goes away after time enough to read it."""
        for old in self.findChildren(QPushButton):
            old.hide()
            old.deleteLater()
        for name, command in [*(commands or []), (tr("Close"), self.hide)]:
            each = button(name, role="" if command == self.hide else "cure")
            each.clicked.connect(partial(self._run, command))
            self._buttons.addWidget(each)
            each.show()
        self.text.setText(text[:1500])
        self.setAccessibleName(text)
        self._timer.stop() if commands else self._timer.start(8000 + 60 * len(text))
        self.show()
        self.raise_()
        self._place()

    def _run(self, command: Callable[[], object], checked: bool = False) -> None:
        self.hide()
        command()

    def _place(self) -> None:
        if over := self.parentWidget():
            width = min(over.width() - 24, 40 * self.text.fontMetrics().height())
            self.setGeometry((over.width() - width) // 2, 12, width, self.heightForWidth(width))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
