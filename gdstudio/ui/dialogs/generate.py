"""The Generate Data dialog."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from gdstudio.data.generated import generate
from gdstudio.descent import limits
from gdstudio.descent.settings import Amount, Count, Kind, Start
from gdstudio.message import InputError, Message
from gdstudio.state.language import say, tr
from gdstudio.ui.widgets import configured, describe, label


class _Numbers(Start):
    def __init__(self, count: int | None, example: str) -> None:
        self._count, self._example = count, example

    def expected(self) -> Message:
        return Message("numbers such as {example}", example=self._example)

    def read(self, value: Any) -> tuple[float, ...]:
        numbers = super().read(value)
        if isinstance(numbers, str) or len(numbers) != (self._count or len(numbers)):
            raise ValueError(value)
        return numbers


class GenerateDialog(QDialog):
    generated = Signal(object)  # a Table

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Generate Data"), objectName="generate-dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        form = QFormLayout(self)
        form.addRow(label(tr("y = c₀ + c₁x₁ + c₂x₂ + … + noise"), "formula"))
        self._fields: list[tuple[QLineEdit, Kind]] = []
        for key, name, tip, first, kind in (
            ("rows", tr("Rows"), tr("How many rows to make"), "100", Count(1, limits.ROWS)),
            (
                "coefficients",
                tr("True coefficients"),
                tr("The intercept, and a slope for each feature"),
                "3, 2",
                _Numbers(None, "3, 2"),
            ),
            ("range", tr("Range of x"), tr("Each x is drawn evenly between these two"), "0, 10", _Numbers(2, "0, 10")),
            ("noise", tr("Noise"), tr("The standard deviation of the noise in y"), "1", Amount()),
            ("seed", tr("Seed"), tr("The same seed gives the same data"), "0", Count(0, 2**32 - 1)),
        ):
            field = configured(QLineEdit(first), objectName=key, minimumWidth=220)
            describe(field, name, tip)
            form.addRow(name, field)
            self._fields.append((field, kind))
        self.error = label(role="error", wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.addRow(self.error)
        form.addRow(buttons)

    def accept(self) -> None:
        try:
            rows, coefficients, (low, high), noise, seed = (self._read(field, kind) for field, kind in self._fields)
            table = generate(rows, coefficients, low, high, noise, seed)
        except InputError as error:
            self.error.setText(say(error.message))
            self.adjustSize()
            return
        super().accept()
        self.generated.emit(table)

    def _read(self, field: QLineEdit, kind: Kind) -> Any:
        try:
            return kind.read(field.text())
        except ValueError:
            field.setFocus()
            raise InputError(
                "{name} must be {expected}, not '{value}'.",
                name=field.accessibleName(),
                expected=kind.expected(),
                value=field.text(),
            ) from None
