"""A number in a place of fixed width. It is rounded to fit, and never cut."""

import math
from collections.abc import Iterator

from PySide6.QtGui import QFontMetrics

from gdstudio.message import number

SHORTEST = "−8e-88"  # a place this wide holds a number of any size that a run reaches


def fitted(value: float, digits: int, metrics: QFontMetrics, width: int) -> str:
    """With as many of those digits as fit the width."""
    for text in _spellings(value, digits):
        if metrics.horizontalAdvance(text) <= width:
            break
    return text


def _spellings(value: float, digits: int) -> Iterator[str]:
    for count in range(digits, 0, -1):
        yield number(value, count)
        if math.isfinite(value) and value:
            mantissa, exponent = f"{value:.{count - 1}e}".split("e")
            if not -3 < int(exponent) < 4:  # where an exponent is shorter than the zeros that it stands for
                yield f"{number(float(mantissa), count)}e{int(exponent)}"
