"""A message that interrupts nothing. It borrows the lines under the headline, so the plots stay whole and still."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from gdstudio.state.language import tr
from gdstudio.ui.style.widgets import as_tip, button, label, row, scrolling
from gdstudio.ui.views.view import Commands


class Notice(QFrame):
    def __init__(self, in_place_of: QWidget) -> None:
        super().__init__()
        self._home = self._covered = in_place_of
        self._topic = ""
        self.setObjectName("notice")
        self.setProperty("role", "message")
        self.text = label(wrap=True)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller = scrolling(QScrollArea())
        self._scroller.setMinimumSize(1, 1)
        self._scroller.setWidget(self.text)
        self._row = row(self._scroller)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.move_to(None)

    def move_to(self, in_place_of: QWidget | None) -> None:
        """Lie over the top of that widget's window, or with None, go back."""
        self.hide()
        self._covered = in_place_of or self._home
        policy = self._covered.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._covered.setSizePolicy(policy)
        holder = in_place_of.window() if in_place_of else self._home.parentWidget()
        assert holder
        self.setParent(holder)
        holder.installEventFilter(self)

    def _place(self) -> None:
        if (holder := self.parentWidget()) is self._covered.parentWidget():
            self.setGeometry(self._covered.geometry())
        elif holder:
            self.text.ensurePolished()
            room = holder.contentsRect()
            room.setHeight(5 * self.text.fontMetrics().height() // 2)
            self.setGeometry(room)

    def tell(self, text: str, commands: Commands | None = None, topic: str = "") -> None:
        """With nothing to choose, it goes away after time enough to read it. Its topic is for `withdraw`."""
        for old in self.findChildren(QPushButton):
            old.hide()
            old.deleteLater()
        for name, command in [*(commands or []), (tr("Close"), self.hide)]:
            each = button(name, role="quiet" if command == self.hide else "cure")
            each.clicked.connect(partial(self._run, command))
            self._row.addWidget(each)
            each.show()
        self._topic = topic
        self.text.setText(text[:1500])
        self.text.setToolTip(as_tip(text[:1500]))
        self._scroller.verticalScrollBar().setValue(0)
        self.setAccessibleName(text)
        if commands:
            self._timer.stop()
        else:
            self._timer.start(8000 + 60 * len(text))
        self._place()
        self.show()
        self.raise_()

    def withdraw(self, topic: str) -> None:
        """The trouble is mended, so a message about it goes."""
        if topic == self._topic:
            self.hide()

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        self._covered.setVisible(not visible)

    def _run(self, command: Callable[[], object], checked: bool = False) -> None:
        self.hide()
        command()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._place()
        return False
