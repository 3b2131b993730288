"""How good the fit is, on the training rows and on the test rows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Objective
from gdstudio.message import number
from gdstudio.state.language import tr
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.grid import WIDEST_WHOLE, fitted
from gdstudio.ui.tables.sheet import LEFT, RIGHT


class Score(NamedTuple):
    name: str
    training: float
    test: float | None  # None without test rows


def scores_of(objective: Objective, theta: Floats) -> list[Score]:
    training, test, test_loss = objective.scores(theta), objective.scores(theta, test=True), objective.test_loss(theta)
    assert training

    def known(value: float | None) -> float:
        return math.nan if value is None else value

    loss = Score(tr("loss J"), float(objective.loss(theta)), None if test_loss is None else float(test_loss))
    if training.confusion:
        tested = 100 * test.confusion.accuracy if test and test.confusion else None
        return [Score(tr("accuracy, %"), 100 * training.confusion.accuracy, tested), loss]
    return [
        Score("R²", known(training.r2), known(test.r2) if test else None),
        Score("RMSE", known(training.rmse), known(test.rmse) if test else None),
        loss,
    ]


class ScoreTable(QWidget):
    """A row for each score, or a column for each where height is scarce. With no test rows, it is one line."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._upright = look, False
        self.scores: Sequence[Score] = ()

    def show_scores(self, scores: Sequence[Score]) -> None:
        self.scores = scores
        self.setAccessibleName("; ".join(" ".join(map(_text, line)) for line in self._lines()))
        self.update()

    def arrange(self, look: Look, spare_lines: float) -> None:
        """Take the height that the scores need. The view has that many lines to spare."""
        self._look, self._upright = look, spare_lines >= len(self.scores) + 1
        self.setFixedHeight(len(self._lines()) * QFontMetrics(look.font()).height() + look.px(5))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 0)

    def _lines(self) -> list[list[str | float]]:
        if not self.scores:
            return []
        if all(score.test is None for score in self.scores):
            return [[part for score in self.scores for part in (score.name, score.training)]]
        lines: list[list[str | float]] = [["", tr("training"), tr("test")]]
        lines += [[name, training, "" if test is None else test] for name, training, test in self.scores]
        return lines if self._upright else [list(line) for line in zip(*lines, strict=True)]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.export(painter)

    def export(self, painter: QPainter) -> None:
        look, lines = self._look, self._lines()
        if not lines:
            return
        painter.fillRect(QRectF(0, 0, self.width(), max(look.px(1), 1)), QColor(look.border))
        painter.setFont(font := look.font())
        metrics = QFontMetrics(font)
        measure, height = metrics.horizontalAdvance, metrics.height()
        columns = list(zip(*lines, strict=True))
        words = [max(measure(cell) if isinstance(cell, str) else 0 for cell in cells) for cells in columns]
        numeric = [any(not isinstance(cell, str) for cell in cells) for cells in columns]
        gap = look.px(6)
        spare = self.width() - gap * (len(columns) - 1)
        spare -= sum(width for width, numbers in zip(words, numeric, strict=True) if not numbers)
        share = min(spare / sum(numeric), 1.5 * measure(WIDEST_WHOLE))
        left = 0.0
        for cells, width, numbers in zip(columns, words, numeric, strict=True):
            room = share if numbers else width
            side = RIGHT if numbers and len(lines) > 1 else LEFT
            for place, cell in enumerate(cells):
                text = cell if isinstance(cell, str) else fitted(cell, 4, room, measure)
                painter.setPen(QColor(look.muted if isinstance(cell, str) else look.text))
                box = QRectF(left, look.px(4) + place * height, room, height)
                painter.drawText(box, side | Qt.TextFlag.TextDontClip, text)
            left += room + gap


def _text(cell: str | float) -> str:
    return cell if isinstance(cell, str) else number(cell)
