"""The Generate Data dialog."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from gdstudio.data.generated import generate
from gdstudio.data.scene import Scene
from gdstudio.descent import limits
from gdstudio.descent.settings import Settings
from gdstudio.descent.value_types import Amount, Count, Start, ValueType
from gdstudio.message import InputError, Message
from gdstudio.state.language import say, tr
from gdstudio.ui.style.widgets import Combo, configured, describe, label

_FIRST_COEFFICIENTS = {"number": "3, 2", "classes": "-10, 1, 1"}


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
    generated = Signal(object)  # a Scene

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Generate Data"), objectName="generate-dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        form = QFormLayout(self)
        self._target = Combo({"number": tr("A number"), "classes": tr("Two classes")})
        self._target.setObjectName("generated-target")
        describe(self._target, tr("Target"), tr("A number for linear regression, or 0 and 1 for logistic regression"))
        self._target.activated.connect(self._show_target)
        form.addRow(tr("Target"), self._target)
        self._formula = label(role="formula")
        form.addRow(self._formula)
        self._fields: list[tuple[QLineEdit, ValueType]] = []
        for key, name, tip, first, kind in (
            ("rows", tr("Rows"), tr("How many rows to make"), "100", Count(1, limits.ROWS)),
            (
                "coefficients",
                tr("True coefficients"),
                tr("The intercept, and a slope for each feature"),
                _FIRST_COEFFICIENTS["number"],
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
        self._show_target()

    def _show_target(self) -> None:
        """Coefficients that the user has typed are kept."""
        target, coefficients, noise = self._target.currentData(), self._fields[1][0], self._fields[3][0]
        if target == "classes":
            self._formula.setText(tr("y = 1 where c₀ + c₁x₁ + c₂x₂ + … + noise > 0"))
            describe(noise, tr("Noise"), tr("How much the classes overlap. At 1, a fit finds the true coefficients."))
        else:
            self._formula.setText(tr("y = c₀ + c₁x₁ + c₂x₂ + … + noise"))
            describe(noise, tr("Noise"), tr("The standard deviation of the noise in y"))
        if coefficients.text() in _FIRST_COEFFICIENTS.values():
            coefficients.setText(_FIRST_COEFFICIENTS[target])

    def accept(self) -> None:
        classes = self._target.currentData() == "classes"
        try:
            rows, coefficients, (low, high), noise, seed = (self._read(field, kind) for field, kind in self._fields)
            table = generate(rows, coefficients, low, high, noise, seed, classes)
        except InputError as error:
            self.error.setText(say(error.message))
            self.adjustSize()
            return
        super().accept()
        self.generated.emit(Scene(table, Settings(model="logistic" if classes else "auto")))

    def _read(self, field: QLineEdit, kind: ValueType) -> Any:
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
