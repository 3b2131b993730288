"""Where the columns and rows of the Parameters view go, at any size."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QFontMetricsF

from gdstudio.descent.dataset import Floats
from gdstudio.message import DIGITS, number
from gdstudio.state.language import tr
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.coefficients import Coefficients

WIDEST_WHOLE = "−8,888,888"  # `number` never rounds a whole digit away, so a running value needs this much room
_MOST_GROWTH = 1.7


def headings(coefficients: Coefficients) -> dict[str, str]:
    return {
        "parameter": tr("parameter"),
        "now": tr("now"),
        "exact": tr("local minimum") if coefficients.local else tr("exact"),
        "standardized": tr("value") if coefficients.local else tr("standardized"),
        "mean": tr("mean"),
        "deviation": tr("deviation"),
    }


def fitted(value: float, digits: int, width: float, measure: Callable[[str], float]) -> str:
    """Rounded further if that is what it takes to fit."""
    texts = (number(value, fewer) for fewer in range(digits, 1, -1))
    return next((text for text in texts if measure(text) <= width), number(value, 1))


def grown(look: Look, size: QSize, lines: float) -> Look:
    """Larger type, where that many lines would leave the card half empty."""
    room = min(size.width() / look.px(590), size.height() / (lines * look.px(27)))
    return replace(look, size=round(look.size * min(max(room, 1), _MOST_GROWTH)))


class Grid:
    """`columns` has a box, as high as the heading, for each column that there is room for, and one for the "bars"."""

    def __init__(self, coefficients: Coefficients, size: QSize, look: Look) -> None:
        self.look, self.font, self.small = look, look.font(), look.font(0.88)
        self.metrics, self.small_metrics = QFontMetricsF(self.font), QFontMetricsF(self.small)
        self.line, self.gap = self.metrics.height(), look.px(9)
        count = coefficients.objective.size
        self.top = self.line + look.px(4)
        room = max(size.height() - self.top - self.small_metrics.height() - look.px(2), self.line)
        self.visible = min(int(room / self.line), count)
        self.row_height = room / self.visible
        self.bottom = self.top + room
        self.tall = self.row_height >= 3.6 * self.line  # there is room for a number above and below each bar
        self.digits = DIGITS if size.width() >= look.px(560) else 4
        self.columns: dict[str, QRectF] = {}
        left = 0.0
        for name, width in self._widths(coefficients, size.width()).items():
            self.columns[name] = QRectF(left, 0, width, self.top)
            left += width + self.gap

    def cell(self, column: str, place: int) -> QRectF:
        box = self.columns[column]
        return QRectF(box.left(), self.top + place * self.row_height, box.width(), self.row_height)

    def _widths(self, coefficients: Coefficients, total: float) -> dict[str, float]:
        measure, px, titles = self.metrics.horizontalAdvance, self.look.px, headings(coefficients)

        def holding(name: str, values: Floats, digits: int) -> float:
            texts = sorted((number(value, digits) for value in values.tolist()), key=len)[-20:]
            return max(measure(titles[name]) + px(11), *(measure(text) + px(4) for text in texts))

        names = sorted(coefficients.names, key=len)[-20:]
        name = min(max(measure(titles["parameter"]) + px(11), *map(measure, names)) + 1, max(px(150), total / 4))
        if coefficients.local:  # the names are mostly single letters, and the heading shrinks to θ
            name = min(name, max(px(28), *map(measure, names)) + 1)
        elif self.tall:  # a column's mean and deviation go under its name
            name = max(name, self.small_metrics.horizontalAdvance(tr("deviation {value:3}", value=0.888)))
        exact = holding("exact", coefficients.exact, self.digits)
        now = max(
            holding("now" if coefficients.local else "exact", coefficients.exact, self.digits), measure(WIDEST_WHOLE)
        )
        widths = {"parameter": name, "bars": 0.0, "now": now, "exact": exact}
        if not coefficients.solved:
            del widths["exact"]

        def spare(widths: dict[str, float]) -> float:
            return total - sum(widths.values()) - self.gap * (len(widths) - 1)

        columns = {
            "mean": holding("mean", coefficients.means, 4),
            "deviation": holding("deviation", coefficients.deviations, 4),
        }
        if np.isfinite(coefficients.means).any() and spare(widths | columns) >= px(280 if self.tall else 170):
            widths |= columns
        # A name may be cut short, but not a number.
        for bars, least in ((px(96), px(110)), (px(64), px(40))):
            lack = max(bars - spare(widths), 0)
            widths["parameter"] = max(widths["parameter"] - lack, min(widths["parameter"], least))
        widths["bars"] = max(spare(widths), 1)
        return widths
