"""A preview of how a file is read, where each guess can be corrected."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSpinBox, QWidget

from gdstudio.data.reading.layout import DECIMALS, SEPARATORS, TOTALS, Layout
from gdstudio.data.reading.opening import Opened, open_file
from gdstudio.data.selection import resolve
from gdstudio.message import Message
from gdstudio.state.language import say, tr, translate
from gdstudio.state.roles import role_of
from gdstudio.state.task import Task
from gdstudio.ui.editor.editor import Editor
from gdstudio.ui.editor.model import TableModel
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import Combo, column, configured, describe, label, set_role

_ENCODINGS = ("utf-8", "cp1252", "cp1250", "cp1251", "mac-roman", "gb18030", "big5", "cp932", "cp949", "utf-16")
_PREVIEW_ROWS = 100


class ReadingDialog(QDialog):
    chosen = Signal(object, object)  # the path and its Layout

    def __init__(self, path: Path, layout: Layout, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("How to read {name}", name=path.name), objectName="reading-dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._path, self._form = path, QFormLayout()
        self._task: Task | None = None
        self._combos: dict[str, Combo] = {}
        for key, name, choices in (
            ("sheet", tr("Sheet"), {}),
            ("table", tr("Table"), {}),
            ("encoding", tr("Encoding"), {encoding: encoding.upper() for encoding in _ENCODINGS}),
            ("separator", tr("Separator"), {mark: translate(text) for mark, text in SEPARATORS.items()}),
            ("decimal", tr("Decimal mark"), {mark: translate(text) for mark, text in DECIMALS.items()}),
            ("totals", tr("Totals"), {choice: translate(text) for choice, text in TOTALS.items()}),
        ):
            given = "" if getattr(layout, key) is None else str(getattr(layout, key))
            self._combos[key] = combo = Combo(
                {given: given, **choices, "": tr("Detect")} if given else {"": tr("Detect"), **choices}
            )
            combo.setObjectName(key)
            combo.select(given)
            if key != "sheet":
                combo.activated.connect(self._preview)
            describe(combo, name)
            self._form.addRow(name, combo)
        self._header = configured(
            QSpinBox(), objectName="header_row", minimum=-1, maximum=10_000, specialValueText=tr("Detect")
        )
        # Qt 6.11 makes a spin box too low for Chinese.
        self._header.setMinimumHeight(self._header.sizeHint().height() + 4)
        self._header.setValue(-1 if layout.header_row is None else layout.header_row)
        self._header.valueChanged.connect(self._preview)
        describe(self._header, tr("Header on line"), tr("The line that holds the column names; 0 if there is none"))
        self._form.addRow(tr("Header on line"), self._header)
        self._form.setRowVisible(self._combos["sheet"], False)
        self._form.setRowVisible(self._combos["table"], layout.table is not None)
        self._combos["sheet"].activated.connect(self._show_other_sheet)

        self.cells = TableModel(None, self)
        self._table = Editor(self.cells)
        self._table.restyle(look)
        self.summary = label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Open | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(self._form, self._table, self.summary, buttons, spacing=8, margin=12))
        self.resize(look.px(660), look.px(520))
        self._preview()

    def _layout(self) -> Layout:
        values: dict[str, Any] = {key: combo.currentData() for key, combo in self._combos.items()}
        return Layout(**values, header_row=None if self._header.value() < 0 else self._header.value())

    def _show_other_sheet(self) -> None:
        self._combos["table"].select("")  # tables are numbered within their sheet
        self._preview()

    def _preview(self) -> None:
        self._stop()
        layout = self._layout()
        task = Task(lambda progress: open_file(self._path, layout, progress, _PREVIEW_ROWS), self._show, self)
        task.failed.connect(self._fail)
        self._task = task
        task.start()

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
            self._task.deliver()

    def _show(self, opened: Opened) -> None:
        table = opened.session.current.table
        settings = resolve(table, opened.session.current.settings)
        self.cells.show(table, [role_of(settings, name) for name in table.names])
        self._table.size_columns()
        set_role(self.summary, "muted")
        self.summary.setText(" ".join([tr("Preview:"), *map(say, (opened.summary, *opened.notes[:3]))]))
        self._combos["sheet"].offer({sheet: sheet for sheet in opened.sheets})
        self._combos["sheet"].select(opened.layout.sheet)
        for key in ("sheet", "encoding", "separator"):
            self._form.setRowVisible(self._combos[key], (key == "sheet") == bool(opened.sheets))
        self._offer_tables(opened.table_count)

    def _offer_tables(self, count: int) -> None:
        combo = self._combos["table"]
        chosen = combo.currentData()
        numbers = {str(number): str(number) for number in range(1, count + 1)}
        combo.offer({"": tr("Detect"), **numbers, "0": tr("All as one")})
        combo.select(chosen)
        self._form.setRowVisible(combo, count > 1 or bool(chosen))

    def _fail(self, message: Message) -> None:
        self.cells.show(self.cells.table.without_columns(range(len(self.cells.roles))), [])
        set_role(self.summary, "error")
        self.summary.setText(say(message))

    def done(self, result: int) -> None:
        self._stop()
        layout = self._layout()
        super().done(result)
        if result == QDialog.DialogCode.Accepted:
            self.chosen.emit(self._path, layout)
