"""Each θ beside its exact answer, the quality of the fit, and a prediction for typed values."""

import html
import math
import re

import numpy as np
from PySide6.QtWidgets import QLineEdit, QTableWidget

from gdstudio.descent.dataset import Floats
from gdstudio.descent.message import InputError, noop, number
from gdstudio.descent.settings import parse_number
from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.ui.panels.sheet import Sheet
from gdstudio.ui.plots.section import theta_name
from gdstudio.ui.theme import Look
from gdstudio.ui.widgets import Line, column, configured, describe, label, row


class Parameters(Sheet):
    key, title = "parameters", noop("Parameters")

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self.adopt(QTableWidget())
        self.quality, self.prediction = Line(), Line()
        self.quality.set_font(look.font())
        self.prediction.set_font(look.font(bold=True))
        self.given = configured(QLineEdit(), objectName="predict")
        describe(self.given, tr("Predict"), tr("Type the features' values, in order, to get the prediction"))
        self.given.setMinimumWidth(look.px(120))
        self.given.textChanged.connect(self._predict)
        layout = column(self.table, self.quality, spacing=look.px(5))
        if player:
            layout.addLayout(
                line := row(label(tr("Predict at"), "muted"), self.given, self.prediction, spacing=look.px(8))
            )
            line.setStretch(1, 1)
            line.setStretch(2, 1)
        layout.setContentsMargins(look.px(8), 0, look.px(8), look.px(6))
        self.setLayout(layout)

    def refresh(self) -> None:
        frame, look = self.frame, self.look
        self.given.setEnabled(bool(frame.heads))
        if not frame.heads:
            self.fill([], [])
            self.given.setPlaceholderText("")
            self.quality.set_text("", look.text)
            self.prediction.set_text("", look.text)
            return
        problem, theta = frame.problem, frame.current.theta
        columns = (
            problem.units.to_data(theta),
            problem.units.to_data(frame.current.run.plan.optimum),
            problem.units.convert(theta, problem.standard),
        )
        # What rounding leaves of a true zero is shown as zero.
        noise = 1e-14 * (problem.spread + abs(problem.factor.mean[-1]))
        zero = np.abs(problem.raw.convert(np.diag(columns[1]), problem.standard)).max(axis=1) < noise
        exact = np.where(self.secret, np.nan, np.where(zero, 0, columns[1]))
        digits = 4 if problem.size > 3 and self.narrow else 6
        rows = [
            [theta_name(problem, j), *(self.number(values[j], digits) for values in (columns[0], exact, columns[2]))]
            for j in range(problem.size)
        ]
        self.fill([tr("parameter"), tr("now"), tr("exact"), tr("standardized")], rows)
        r2, test = problem.r2(theta), problem.test_loss(theta)
        parts = [f"R² = {number(math.nan if r2 is None else r2)}", f"RMSE = {number(math.sqrt(problem.mse(theta)))}"]
        parts.append(
            f"J = {number(float(problem.loss(theta)))}" if test is None else tr("test {loss}", loss=float(test))
        )
        self.quality.set_text("     ".join(parts), look.text)
        self.given.setPlaceholderText(", ".join(frame.order.settings.features or ()))
        self._predict()

    def page(self) -> str:
        return f'{super().page()}<p style="white-space: pre">  {html.escape(self.quality.text())}</p>'

    def _predict(self) -> None:
        text, look = self.given.text().strip(), self.look
        if not (text and self.frame.heads):
            self.prediction.set_text("", look.text)
            return
        problem, features = self.frame.problem, self.frame.order.settings.features or ()
        words = [text] if len(features) == 1 else re.split(_separator(text), text)
        try:
            if len(words) > len(features):
                raise InputError("at most {n:value|values}", n=len(features))
            values: dict[str, Floats | float] = {}
            for name, word in zip(features, words, strict=False):
                values |= self._values(name, word)
        except InputError as error:
            self.prediction.set_text(say(error.message), look.danger)
            return
        predicted = float(problem.evaluate(self.frame.current.theta, values))
        text = f"{problem.dataset.target.name} = {number(predicted, 6)}"
        self.prediction.set_text(
            tr("{prediction} (the rest at their means)", prediction=text) if len(words) < len(features) else text,
            look.text,
        )

    def _values(self, name: str, word: str) -> dict[str, float]:
        dataset, table = self.frame.problem.dataset, self.frame.order.table
        indicators = [variable for variable in dataset.features if variable.source == name and variable.indicator]
        if not indicators:
            try:
                return {name: parse_number(word)}
            except ValueError:
                raise InputError("'{text}' is not a number", text=word) from None
        values = {
            variable.name: float(variable.name.casefold() == f"{name}={word}".casefold()) for variable in indicators
        }
        if not any(values.values()):
            first_level = np.argmax(dataset.usable & ~np.any([variable.values for variable in indicators], axis=0))
            if table.text(int(first_level), table.names.index(name)).strip().casefold() != word.casefold():
                raise InputError("{column} has no '{text}'", column=name, text=word)
        return values


def _separator(text: str) -> str:
    """A comma with no space after it parts values only if nothing else does; otherwise it is a decimal mark."""
    return next((pattern for pattern in (r"\s*;\s*", r",\s+", r"\s+") if re.search(pattern, text)), ",")
