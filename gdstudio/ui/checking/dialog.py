"""Check My Loop: what the loop printed, what was understood of it, and the answer."""

from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QHeaderView, QLineEdit, QPushButton, QTableView, QWidget

from gdstudio.checking.printout import Printout
from gdstudio.checking.source import output_text
from gdstudio.data.scene import LoopOutput
from gdstudio.descent.settings import Settings
from gdstudio.descent.value_types import number_text
from gdstudio.message import InputError, Message
from gdstudio.state.language import say, tr
from gdstudio.state.latest import Latest
from gdstudio.state.player import Player
from gdstudio.ui.checking.answer import Answer
from gdstudio.ui.checking.output_field import OutputField, dropped_file
from gdstudio.ui.checking.preview import Records, understood
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import button, column, configured, describe, label, row, set_role

_TYPING_MS = 150
_MEASURED_RECORDS = 30  # for the widths of the preview's columns
_EXAMPLE = "Iteration 1: theta = [0.058 0.653], cost = 6.737\nIteration 2: theta = [0.063 0.770], cost = 5.932"


class LoopDialog(QDialog):
    answered = Signal()  # a check that was asked for here
    match_wanted = Signal()

    def __init__(self, player: Player, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Check My Loop"), objectName="loop-dialog", acceptDrops=True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._player, self._document, self._asked = player, player.document, False
        self._reader = Latest(understood, self)
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._text = configured(OutputField(), objectName="loop-output", tabChangesFocus=True)
        self._text.setLineWrapMode(OutputField.LineWrapMode.NoWrap)
        self._text.setPlaceholderText(tr("Paste θ, costs or both, or drop a file. For example:") + "\n\n" + _EXAMPLE)
        self._text.setAccessibleName(tr("What your loop printed"))
        self._rate = configured(QLineEdit(), objectName="loop-rate", placeholderText=tr("optional"))
        self._rate.setMaximumWidth(look.px(110))
        describe(self._rate, tr("Your rate α"), tr("Without it the rate is inferred, and a missing 1/m cannot be seen"))
        self._start = configured(QLineEdit(), objectName="loop-start", placeholderText=tr("optional"))
        self._start.setMaximumWidth(look.px(150))
        describe(self._start, tr("Your start θ"), tr("One number for each θ, if your loop did not start at zero"))
        self._records, self._summary, self._answer = Records(self), label(wrap=True), Answer(look)
        self._summary.setObjectName("loop-summary")
        self._choose = _button("choose", tr("Choose a File…"))
        self._check = _button("check", tr("Check"), role="primary")
        tip = tr("Set gdstudio to a correct loop with your convention, rate and start")
        self._match = _button("match", tr("Compare with a Correct Loop"), tip, "cure")
        self._remove = _button("remove", tr("Remove My Loop"), tr("Take it off the plots and out of the session"))
        self._close = _button("close", tr("Close"))
        self._check.setDefault(True)
        self._lay_out(look)
        if output := self._document.loop:
            self._text.setPlainText(output.text)
            self._rate.setText("" if output.rate is None else number_text(output.rate))
        start = output.start if output else self._document.settings.start
        if isinstance(start, tuple):
            self._start.setText(" ".join(map(number_text, start)))
            self._start.setCursorPosition(0)
        self._connect()
        self._preview()
        self._show_answer()
        self._text.setFocus()

    def _lay_out(self, look: Look) -> None:
        table = configured(QTableView(), objectName="loop-preview", accessibleName=tr("What was understood"))
        table.setModel(self._records)
        table.setTabKeyNavigation(False)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(look.px(22))
        table.horizontalHeader().setResizeContentsPrecision(_MEASURED_RECORDS)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setStretchLastSection(True)
        given = column(label(tr("What your loop printed"), "heading"), self._text)
        sides = row(given, column(label(tr("What was understood"), "heading"), table, self._summary), spacing=12)
        sides.setStretch(0, 4)
        sides.setStretch(1, 5)
        fields = (label(tr("Your rate α")), self._rate, label(tr("Your start θ")), self._start)
        asking = row(self._choose, None, *fields, self._check, spacing=8)
        ending = row(self._remove, None, self._match, self._close, spacing=8)
        self.setLayout(layout := column(sides, asking, self._answer, ending, spacing=10, margin=12))
        layout.setStretch(0, 1)
        for earlier, later in pairwise((self._text, self._rate, self._start, self._check, self._choose, table)):
            self.setTabOrder(earlier, later)
        self.resize(look.px(840), look.px(560))

    def _connect(self) -> None:
        self._text.textChanged.connect(self._typing.start)
        self._text.file_given.connect(self._load)
        self._typing.timeout.connect(self._preview)
        self._reader.answered.connect(self._show_records)
        for changed in (
            self._text.textChanged,
            self._rate.textChanged,
            self._start.textChanged,
            self._player.loop_changed,
        ):
            changed.connect(self._show_answer)
        self._choose.clicked.connect(self._choose_file)
        self._check.clicked.connect(self._ask)
        self._match.clicked.connect(self.match_wanted)
        self._remove.clicked.connect(self._document.remove_loop)
        for ending in (self._match, self._remove, self._close):
            ending.clicked.connect(self.accept)

    # ── What is given ──

    def _output(self) -> LoopOutput:
        """Raises InputError for a rate or a start that is none."""
        rate, start = self._rate.text().strip(), self._start.text().strip(" []()")
        given = Settings().replace(rate=rate or None, start=start or "zero")
        return LoopOutput(self._text.toPlainText(), given.rate, given.start)

    def _choose_file(self) -> None:
        if name := QFileDialog.getOpenFileName(self, tr("What your loop printed"), "")[0]:
            self._load(Path(name))

    def _load(self, path: Path) -> None:
        try:
            self._text.setPlainText(output_text(path))
        except InputError as error:
            self._answer.tell(say(error.message), "error")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event.mimeData()):
            self._load(path)

    # ── The preview ──

    def _preview(self) -> None:
        text, frame = self._text.toPlainText(), self._player.frame
        if text.strip() and frame.runners:
            self._symbols = frame.objective.symbols
            self._reader.ask((text, len(self._symbols)))
        else:
            self._reader.ask(None)
            self._show_records(frame.error)

    def _show_records(self, reading: Printout | Message | None) -> None:
        if isinstance(reading, Printout):
            self._records.show(reading, self._symbols)
            self._summary.setText(tr("{n:record|records}", n=reading.records))
        else:
            self._records.show(None)
            self._summary.setText(say(reading) if reading else "")
        set_role(self._summary, "error" if isinstance(reading, Message) else "muted")
        self._summary.setVisible(reading is not None)

    # ── The answer ──

    def _ask(self) -> None:
        try:
            self._document.set_loop(self._output())
        except InputError as error:
            self._answer.tell(say(error.message), "error")
        else:
            self._asked = True
            self._show_answer()

    def _show_answer(self) -> None:
        try:
            asked = self._output() == self._document.loop
        except InputError:
            asked = False
        loop = self._player.loop if asked else None
        if loop and loop.check:
            self._answer.show_check(loop.check)
        elif loop and loop.error:
            self._answer.tell(say(loop.error), "error")
        elif asked:
            self._answer.tell(tr("Checking…"))
        else:
            self._answer.tell(tr("Your numbers are compared with loops on the open table. None of your code is run."))
        self._check.setEnabled(not self._text.document().isEmpty())
        self._match.setVisible(bool(loop and loop.check and loop.check.changes is not None))
        self._remove.setVisible(self._document.loop is not None)
        if loop and self._asked:
            self._asked = False
            self.answered.emit()

    def done(self, result: int) -> None:
        self._typing.stop()
        self._reader.stop()
        super().done(result)


def _button(name: str, text: str, tip: str = "", role: str = "") -> QPushButton:
    return configured(button(text, tip, role), objectName=f"loop-{name}", autoDefault=False)
