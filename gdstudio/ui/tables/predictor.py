"""A field for each feature, and the prediction for what is typed in them."""

import math
from functools import partial
from itertools import accumulate, takewhile

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QLayout, QLineEdit, QToolButton, QWidget

from gdstudio.data.features import levels_of, mean_values, typed_values, variables_of
from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Objective
from gdstudio.message import InputError, number
from gdstudio.state.frame import Frame, Request
from gdstudio.state.language import say, tr
from gdstudio.ui.plots.points import class_title, short_name
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import Combo, Line, column, configured, describe, label, row


class Predictor(QWidget):
    """What was typed for a feature lasts for as long as that feature does. An empty field stands for its mean."""

    rebuilt = Signal()

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look, self._frame = look, Frame(Request())
        self._objective: Objective | None = None
        self._fields: dict[str, QLineEdit | Combo] = {}
        self._kinds: dict[str, list[str]] = {}  # the categories that each field was made for
        self._values: dict[str, Floats | float] = {}
        self._fault = ""
        self._pairs: list[QWidget] = []  # each field with its name
        self._first = 0  # of those in sight
        self._prompt = label(tr("Predict at"), "muted")
        self._strip = row(spacing=look.px(8))
        self._back = self._turner("‹", "predict-back", tr("Earlier features"), -1)
        self._on = self._turner("›", "predict-on", tr("More features"), 1)
        self.answer = Line()
        self.answer.set_font(look.font(bold=True))
        fields = row(self._prompt, self._strip, None, self._back, self._on, spacing=look.px(6))
        layout = column(fields, self.answer, spacing=look.px(1))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        # Its height never depends on what it holds, so that the table above stands still.
        self.setFixedHeight(max(look.px(26), self.answer.height() + look.px(8)) + self.answer.height() + look.px(1))

    def _turner(self, sign: str, name: str, tip: str, direction: int) -> QToolButton:
        result = configured(QToolButton(self), text=sign, objectName=name, focusPolicy=Qt.FocusPolicy.TabFocus)
        result.setFixedWidth(self._look.px(20))
        result.hide()
        describe(result, tip)
        result.clicked.connect(partial(self._turn, direction))
        return result

    def minimumSizeHint(self) -> QSize:
        return QSize(10, self.height())

    def show_frame(self, frame: Frame) -> None:
        self._frame, objective = frame, frame.objective if frame.runners else None
        self.setEnabled(objective is not None)
        if objective and objective is not self._objective:
            self._objective = objective
            self._lay_out(objective)
            self._read()
        self._predict()

    def _lay_out(self, objective: Objective) -> None:
        dataset = objective.design.dataset
        sources = dict.fromkeys(variable.source for variable in dataset.features)
        kinds = {name: levels_of(dataset, name) for name in sources}
        if list(kinds.items()) != list(self._kinds.items()):
            typed = {name: _text(field) for name, field in self._fields.items() if kinds.get(name) == self._kinds[name]}
            self._kinds = kinds
            self._fields = {name: self._field(name, levels, typed.get(name, "")) for name, levels in kinds.items()}
            for pair in self._pairs:
                self._strip.removeWidget(pair)
                pair.setParent(None)
                pair.deleteLater()
            self._pairs, self._first = [self._pair(name, field) for name, field in self._fields.items()], 0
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
        field.setFixedWidth(self._look.px(88 if levels else 72))
        field.setObjectName(f"predict-{name}")
        describe(field, name, tr("The value to predict at. Left empty, it is the column's mean."))
        return field

    def _pair(self, name: str, field: QWidget) -> QWidget:
        look, pair = self._look, QWidget(self)
        brief = QFontMetrics(look.font()).elidedText(name[:80], Qt.TextElideMode.ElideRight, look.px(110))
        pair.setLayout(row(label(brief), field, spacing=look.px(4)))
        pair.hide()
        self._strip.addWidget(pair)
        return pair

    def _fitting(self, pairs: list[QWidget], room: int) -> int:
        """How many of them, from the first on, fit whole."""
        ends = accumulate(pair.sizeHint().width() + self._strip.spacing() for pair in pairs)
        return sum(1 for _ in takewhile(lambda end: end - self._strip.spacing() <= room, ends))

    def _page(self, pairs: list[QWidget]) -> int:
        """As `_fitting`, beside the prompt and, if they are needed, the buttons that turn the page."""
        room = self.width() - self._prompt.sizeHint().width() - self._look.px(6)
        if self._fitting(self._pairs, room) < len(self._pairs):
            room -= 2 * self._look.px(26)
        return max(self._fitting(pairs, room), 1)

    def _fit_strip(self) -> None:
        total = len(self._pairs)
        if self._page(self._pairs) >= total:
            self._first = 0
        last = self._first + self._page(self._pairs[self._first :])
        for index, pair in enumerate(self._pairs):
            pair.setVisible(self._first <= index < last)
        for button, possible in ((self._back, self._first > 0), (self._on, last < total)):
            button.setVisible(self._first > 0 or last < total)
            button.setEnabled(possible)

    def _turn(self, direction: int, checked: bool = False) -> None:
        beyond = self._pairs[self._first :] if direction > 0 else self._pairs[: self._first][::-1]
        self._first += direction * self._page(beyond)
        self._fit_strip()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_strip()

    def _read(self) -> None:
        self._values, self._fault = {}, ""
        try:
            for name, field in self._fields.items():
                if self._objective and (text := _text(field)):
                    self._values |= typed_values(self._objective.design.dataset, name, text)
        except InputError as error:
            self._fault = say(error.message)
        self._predict()

    def _predict(self) -> None:
        frame, look = self._frame, self._look
        if self._fault or not frame.runners:
            self.answer.set_text(self._fault, look.danger)
            return
        design = frame.objective.design
        # The class must be the one that the Fit view shows at that point.
        values = {**mean_values(design), **self._values} if design.dataset.classes else self._values
        text = _prediction(frame.objective, float(frame.objective.predict_at(frame.current.theta, values)))
        if not self._values:
            text = tr("{prediction} (at the means)", prediction=text)
        elif not all(map(_text, self._fields.values())):
            text = tr("{prediction} (the rest at their means)", prediction=text)
        self.answer.set_text(text, look.text if self._values else look.muted)


def _prediction(objective: Objective, predicted: float) -> str:
    dataset = objective.design.dataset
    if dataset.classes:
        likelier = short_name(dataset.classes[int(predicted >= 0.5)])
        return tr("P({event}) = {chance}, so {name}", event=class_title(dataset, 1), chance=predicted, name=likelier)
    if math.isnan(predicted) and not objective.convex:
        return tr("The formula is not defined there")
    name = dataset.target.name
    return f"{name if len(name) <= 24 else name[:23] + '…'} = {number(predicted, 6)}"


def _text(field: QLineEdit | Combo) -> str:
    return field.text().strip() if isinstance(field, QLineEdit) else field.currentData() or ""
