"""How well two classes are told apart: the accuracy, and the rows of each class by what they are predicted to be."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Confusion, Objective
from gdstudio.message import number
from gdstudio.state.language import tr
from gdstudio.ui.plots.points import short_name
from gdstudio.ui.style.theme import Look, blend, readable
from gdstudio.ui.tables.grid import fitted
from gdstudio.ui.tables.sheet import CENTER, LEFT, RIGHT


def _matrix(counts: Confusion) -> list[list[int]]:
    """By the actual class, and then the predicted one."""
    return [[counts.true_negative, counts.false_positive], [counts.false_negative, counts.true_positive]]


def _percent(counts: Confusion) -> str:
    """Only a fit with no row wrong has 100%."""
    value = min(100 * counts.accuracy, 99.9) if counts.accuracy < 1 else 100
    return tr("{value:3}%", value=float(value))


class ConfusionTable(QWidget):
    """With test rows, theirs stand beside the training rows' counts."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._names: Sequence[str] = ()
        self._parts: list[tuple[Confusion, float]] = []  # the counts and the loss, of training rows and of test rows

    @property
    def lines(self) -> int:
        return 6 if len(self._parts) > 1 else 3

    def show_fit(self, objective: Objective, theta: Floats) -> None:
        self._names = [short_name(name) for name in objective.design.dataset.classes or ()]
        self._parts = []
        for test in (False, True):
            if (scores := objective.scores(theta, test)) and scores.confusion:
                self._parts.append((scores.confusion, scores.loss if test else float(objective.loss(theta))))
        self.setAccessibleName("; ".join(self._sentences()))
        self.update()

    def _sentences(self) -> list[str]:
        sentences = []
        for title, (counts, _) in zip((tr("training"), tr("test")), self._parts, strict=False):
            sentences.append(f"{title}: {tr('accuracy')} {_percent(counts)}")
            for actual, row in zip(self._names, _matrix(counts), strict=True):
                sentences += [
                    tr("actual {actual}, predicted {predicted}: {n}", actual=actual, predicted=predicted, n=count)
                    for predicted, count in zip(self._names, row, strict=True)
                ]
        return sentences

    def arrange(self, look: Look) -> None:
        self._look = look
        self.setFixedHeight(self.lines * QFontMetrics(look.font()).height() + look.px(6))
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.export(painter)

    def export(self, painter: QPainter) -> None:
        if not self._parts:
            return
        look = self._look
        painter.fillRect(QRectF(0, 0, self.width(), max(look.px(1), 1)), QColor(look.border))
        painter.setFont(look.font())
        if len(self._parts) > 1:
            self._draw_both(painter)
        else:
            self._draw_training(painter)

    def _draw_training(self, painter: QPainter) -> None:
        look, (counts, loss), measure = self._look, self._parts[0], painter.fontMetrics().horizontalAdvance
        words = max(measure(tr("accuracy")), measure(tr("loss J"))) + look.px(6)
        numbers = measure("0.8888") + look.px(8)
        for line, name in ((1, tr("accuracy")), (2, tr("loss J"))):
            self._write(painter, name, self._box(0, words, line), look.muted, LEFT)
        self._write(painter, fitted(loss, 4, numbers, measure), self._box(words, numbers, 2), look.text, LEFT)
        left = words + numbers
        titles = min(self._titles_width(painter), (self.width() - left) / 2)
        self._draw_titles(painter, left, titles, 0, RIGHT)
        self._draw_counts(painter, counts, left + titles, min(self.width() - left - titles, look.px(220)), 0)
        painter.setFont(look.font(bold=True))
        self._write(painter, _percent(counts), self._box(words, numbers, 1), look.text, LEFT)

    def _draw_both(self, painter: QPainter) -> None:
        look, measure = self._look, painter.fontMetrics().horizontalAdvance
        titles, gap = min(self._titles_width(painter), self.width() / 3), look.px(12)
        width = min((self.width() - titles - gap) / 2, look.px(220))
        for line, name in ((1, tr("accuracy")), (2, tr("loss J"))):
            self._write(painter, name, self._box(0, titles, line), look.muted, LEFT)
        self._draw_titles(painter, 0, titles, 3, LEFT)
        for place, (title, (counts, loss)) in enumerate(zip((tr("training"), tr("test")), self._parts, strict=True)):
            left = titles + place * (width + gap)
            self._write(painter, title, self._box(left, width, 0), look.muted, CENTER)
            self._write(painter, fitted(loss, 4, width, measure), self._box(left, width, 2), look.text, CENTER)
            self._draw_counts(painter, counts, left, width, 3)
            painter.setFont(look.font(bold=True))
            self._write(painter, _percent(counts), self._box(left, width, 1), look.text, CENTER)
            painter.setFont(look.font())

    def _titles(self) -> list[str]:
        return [tr("predicted"), *(tr("actual {name}", name=name) for name in self._names)]

    def _titles_width(self, painter: QPainter) -> float:
        return max(map(painter.fontMetrics().horizontalAdvance, self._titles())) + self._look.px(8)

    def _draw_titles(self, painter: QPainter, left: float, width: float, first: int, side: Qt.AlignmentFlag) -> None:
        for line, title in enumerate(self._titles(), first):
            self._write(painter, title, self._box(left, width - self._look.px(6), line), self._look.muted, side)

    def _draw_counts(self, painter: QPainter, counts: Confusion, left: float, width: float, first: int) -> None:
        """The rows that are predicted rightly are on the diagonal, in the color of their class."""
        look, matrix = self._look, _matrix(counts)
        for predicted, name in enumerate(self._names):
            boxes = [self._box(left + predicted * width / 2, width / 2, first + line) for line in range(3)]
            self._write(painter, name, boxes[0], readable(look.classes[predicted], look.window), CENTER)
            for actual, box in enumerate(boxes[1:]):
                color, share = (look.classes[actual], 0.24) if actual == predicted else (look.muted, 0.08)
                painter.fillRect(box.adjusted(1, 1, -1, 0), blend(look.card, color, share))
                painter.setPen(QColor(look.text))
                painter.drawText(box, CENTER | Qt.TextFlag.TextDontClip, number(matrix[actual][predicted], 9))

    def _box(self, left: float, width: float, line: int) -> QRectF:
        height = (self.height() - self._look.px(6)) / self.lines
        return QRectF(left, self._look.px(4) + line * height, width, height)

    def _write(self, painter: QPainter, text: str, box: QRectF, color: str | QColor, side: Qt.AlignmentFlag) -> None:
        painter.setPen(QColor(color))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()) + 1)
        painter.drawText(box, side | Qt.TextFlag.TextDontClip, text)
