"""Each θ beside its exact answer, the quality of the fit, and a prediction for typed values."""

import html
import math

import numpy as np
from PySide6.QtWidgets import QTableWidget

from gdstudio.message import noop, number
from gdstudio.descent.problem import Scores
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.panels.predictor import Predictor
from gdstudio.ui.panels.sheet import Sheet
from gdstudio.ui.plots.section import theta_name
from gdstudio.ui.theme import Look
from gdstudio.ui.widgets import Line, column


class Parameters(Sheet):
    key, title = "parameters", noop("Parameters")

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self.adopt(QTableWidget())
        self.quality, self.test_quality, self.predictor = Line(), Line(), Predictor(look, self)
        layout = column(self.table, self.quality, self.test_quality, self.predictor, spacing=look.px(3))
        for line in (self.quality, self.test_quality):
            line.set_font(look.font())
        self.predictor.rebuilt.connect(self.rebuilt)
        self.predictor.setVisible(player is not None)
        layout.setContentsMargins(look.px(8), 0, look.px(8), look.px(6))
        self.setLayout(layout)

    def refresh(self) -> None:
        frame, look = self.frame, self.look
        self.predictor.show_frame(frame)
        if not frame.heads:
            self.fill([], [])
            self.quality.set_text("", look.text)
            self.test_quality.hide()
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
        test = problem.test_loss(theta)
        training = _quality(problem.scores(theta), float(problem.loss(theta)))
        self.quality.set_text(training if test is None else tr("training:  {scores}", scores=training), look.text)
        testing = "" if test is None else _quality(problem.scores(theta, test=True), float(test))
        self.test_quality.set_text(testing and tr("test:  {scores}", scores=testing), look.text)
        self.test_quality.setVisible(test is not None)

    def page(self) -> str:
        lines = "<br>  ".join(html.escape(line.text()) for line in (self.quality, self.test_quality) if line.text())
        return f'{super().page()}<p style="white-space: pre">  {lines}</p>'


def _quality(scores: Scores | None, loss: float) -> str:
    assert scores
    r2 = math.nan if scores.r2 is None else scores.r2
    return f"R² = {number(r2)}     RMSE = {number(scores.rmse)}     J = {number(loss)}"
