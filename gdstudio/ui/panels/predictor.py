"""A field for each feature, and the prediction for what is typed in them."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from gdstudio.data.features import levels_of, typed_values, variables_of
from gdstudio.descent.dataset import Floats
from gdstudio.message import InputError, number
from gdstudio.descent.problem import Problem
from gdstudio.state.frame import Frame, Order
from gdstudio.state.language import say, tr
from gdstudio.ui.theme import Look
from gdstudio.ui.widgets import Combo, Line, column, configured, describe, label, row


class Predictor(QWidget):
    """What was typed for a feature lasts for as long as that feature does. An empty field stands for its mean."""

    rebuilt = Signal()

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look, self._frame = look, Frame(Order())
        self._problem: Problem | None = None
        self._fields: dict[str, QLineEdit | Combo] = {}
        self._kinds: dict[str, list[str]] = {}  # the categories that each field was made for
        self._values: dict[str, Floats | float] = {}
        self._fault = ""
        self._strip = configured(
            QScrollArea(), widgetResizable=True, verticalScrollBarPolicy=Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        )
        self._strip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._strip.setStyleSheet("QScrollArea, #predict-page { background: transparent; }")
        self.answer = Line()
        self.answer.set_font(look.font(bold=True))
        self.setLayout(column(row(label(tr("Predict at"), "muted"), self._strip), self.answer, spacing=look.px(2)))
        self.answer.hide()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, super().minimumSizeHint().height())

    def show_frame(self, frame: Frame) -> None:
        self._frame, problem = frame, frame.problem if frame.heads else None
        self.setEnabled(problem is not None)
        if problem and problem is not self._problem:
            self._problem = problem
            self._lay_out(problem)
            self._read()
        self._predict()

    def _lay_out(self, problem: Problem) -> None:
        dataset = problem.dataset
        sources = dict.fromkeys(variable.source for variable in dataset.features)
        kinds = {name: levels_of(self._frame.order.table, dataset, name) for name in sources}
        if list(kinds.items()) != list(self._kinds.items()):
            typed = {name: _text(field) for name, field in self._fields.items() if kinds.get(name) == self._kinds[name]}
            self._kinds = kinds
            self._fields = {name: self._field(name, levels, typed.get(name, "")) for name, levels in kinds.items()}
            page = configured(QWidget(), objectName="predict-page")
            parts = [part for name, field in self._fields.items() for part in (label(name[:40]), field)]
            page.setLayout(row(*parts, None, spacing=self._look.px(5)))
            self._strip.setWidget(page)
            self._fit_strip()
            self.rebuilt.emit()
        for name, field in self._fields.items():
            if isinstance(field, QLineEdit):
                field.setPlaceholderText(tr("date") if variables_of(dataset, name)[0].origin else tr("mean"))

    def _field(self, name: str, levels: list[str], text: str) -> QLineEdit | Combo:
        field: QLineEdit | Combo
        if levels:
            field = Combo({"": tr("any"), **{level: level for level in levels}})
            field.select(text)
            field.activated.connect(self._read)
        else:
            field = QLineEdit(text)
            field.textChanged.connect(self._read)
        field.setFixedWidth(self._look.px(92 if levels else 76))
        field.setObjectName(f"predict-{name}")
        describe(field, name, tr("The value to predict at. Left empty, it is the column's mean."))
        return field

    def _fit_strip(self) -> None:
        if page := self._strip.widget():
            wanted = page.sizeHint()
            scrolls = wanted.width() > self._strip.width()
            self._strip.setFixedHeight(wanted.height() + (self._look.px(10) if scrolls else 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_strip()

    def _read(self) -> None:
        self._values, self._fault = {}, ""
        try:
            for name, field in self._fields.items():
                if self._problem and (text := _text(field)):
                    self._values |= typed_values(self._problem.dataset, name, text)
        except InputError as error:
            self._fault = say(error.message)
        self._predict()

    def _predict(self) -> None:
        frame, text = self._frame, self._fault
        if frame.heads and self._values and not text:
            predicted = float(frame.problem.evaluate(frame.current.theta, self._values))
            text = f"{frame.problem.dataset.target.name} = {number(predicted, 6)}"
            if not all(map(_text, self._fields.values())):
                text = tr("{prediction} (the rest at their means)", prediction=text)
        self.answer.set_text(text, self._look.danger if self._fault else self._look.text)
        self.answer.setVisible(bool(text))


def _text(field: QLineEdit | Combo) -> str:
    return field.text().strip() if isinstance(field, QLineEdit) else field.currentData() or ""
