"""One formula, laid out by ziamath and drawn as vectors. It is laid out once, for every size and color."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtSvg import QSvgRenderer

from gdstudio.ui.typesetting.mathml import parsed, ziamath
from gdstudio.ui.typesetting.spacing import mend_spacing

X_HEIGHT, CAP_HEIGHT = 0.473, 0.657  # of the math font, in ems
_EM = 24  # the size at which formulas are laid out
_LARGEST = 200 * _EM
_STROKE, _BOLD_STROKE = 0.012 * _EM, 0.036 * _EM  # around the serif letters, to weigh as much as the words
_STAND_IN = "\N{WHITE SQUARE}"  # takes about the room of a Chinese character
_WIDE_SIZE = 0.9  # of such a character, beside the math font's letters
_TERM_MARKS = re.compile(r"\\(?:left|right|begin|end)(?![a-zA-Z])|\\.|[{}()\[\]+=-]")
_BRACKETED = re.compile(r"(?P<before>.*)\\left\[(?P<inside>[^\[\]]*)\\right\]\s*")
_TALL = re.compile(r"\\(?:[dt]?frac|sum|prod|int|begin)")
_OPENING, _CLOSING = ("{", "(", "[", r"\left", r"\begin"), ("}", ")", "]", r"\right", r"\end")
_one_at_a_time = threading.Lock()  # ziamath keeps state in its font


class _Letter(NamedTuple):
    """One that the math font lacks, which is written in the text's font."""

    text: str
    middle: float
    baseline: float
    size: float


@dataclass(frozen=True, eq=False)
class Math:
    """Its measures are in ems."""

    width: float
    ascent: float
    descent: float
    svg: str  # what is inside the picture
    letters: tuple[_Letter, ...]

    def draw(self, painter: QPainter, start: QPointF, size: float, font: QFont, color: str | QColor) -> None:
        """`start` is on the baseline, and `font` is that of the words around it."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(start)
        painter.scale(size / _EM, size / _EM)
        _renderer(self, QColor(color).name(), font.bold()).render(painter, QRectF(0, 0, _EM, _EM))
        painter.setPen(QColor(color))
        small = QFont(font)
        for letter in self.letters:
            small.setPixelSize(max(round(letter.size), 1))
            painter.setFont(small)
            painter.drawText(QPointF(letter.middle - letter.size / 2, letter.baseline), letter.text)
        painter.restore()


@lru_cache(maxsize=256)
def _renderer(math: Math, color: str, bold: bool) -> QSvgRenderer:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_EM} {_EM}">'
        f'<g stroke-width="{_BOLD_STROKE if bold else _STROKE}" stroke-linejoin="round">'
        f"{math.svg.replace('currentColor', color)}</g></svg>"
    )
    return QSvgRenderer(QByteArray(svg.encode()))


@lru_cache(maxsize=2048)
def typeset(latex: str, display: bool) -> Math | None:
    """None if it cannot be. The first call for a formula takes 5 to 100 ms, and may be made on any thread."""
    with _one_at_a_time:
        if (mathml := parsed(latex, display)) is None:
            return None
        mend_spacing(mathml)
        mathml.set("mathcolor", "currentColor")
        try:
            _math_font()
            return _drawn(ziamath().Math(mathml, size=_EM).node)
        except Exception:  # it has no errors of its own
            return None


@cache
def _math_font() -> Any:
    """It is made to keep a place for each wide character that it lacks."""
    font = ziamath().zmath.loadedfonts["default"]
    find = font.findglyph

    def find_or_stand_in(letter: str, variant: Any) -> Any:
        if _is_wide(letter):
            return font.glyph(_STAND_IN)
        if not (glyph := find(letter, variant)).index:
            raise LookupError(letter)
        return glyph

    font.findglyph = find_or_stand_in
    return font


def _is_wide(letter: str) -> bool:
    return len(letter) == 1 and letter >= "⺀" and unicodedata.east_asian_width(letter) in "WF"


def _leaves(node: Any) -> Iterator[Any]:
    if not node.nodes:
        yield node
    for child in node.nodes:
        yield from _leaves(child)


def _drawn(node: Any) -> Math | None:
    letters: list[_Letter] = []

    def note(leaf: Any, x: float, y: float, svg: object) -> tuple[float, float]:
        letters.append(_Letter(leaf.char, x + leaf.xadvance() / 2, y, leaf.size * _WIDE_SIZE))
        return x + leaf.xadvance(), y

    for leaf in _leaves(node):
        if _is_wide(getattr(leaf, "char", "")):
            leaf.draw = partial(note, leaf)
    box, picture = node.bbox, ElementTree.Element("g")
    left = min(box.xmin, 0)
    node.draw(-left, 0, picture)
    for shape in picture:
        shape.attrib.setdefault("stroke", shape.get("fill", "none"))
    width = max(box.xmax, node.xadvance()) - left
    if not (0 < width < _LARGEST and 0 <= box.ymax - box.ymin < _LARGEST):
        return None
    svg = ElementTree.tostring(picture, encoding="unicode")
    return Math(width / _EM, box.ymax / _EM, -box.ymin / _EM, svg, tuple(letters))


def terms_of(latex: str) -> list[str]:
    """The pieces between which a formula may be broken."""
    return [piece for term in _outer_terms(latex) for piece in _opened(term)]


def _opened(term: str) -> list[str]:
    """A sum in square brackets that ends a term is cut too, unless the brackets have to be tall."""
    found = _BRACKETED.fullmatch(term)
    if not found or _TALL.search(found["inside"]) or len(inner := _outer_terms(found["inside"])) < 2:
        return [term]
    return [rf"{found['before']}\big[{inner[0]}", *inner[1:-1], rf"{inner[-1]}\big]"]


def _outer_terms(latex: str) -> list[str]:
    """Cut after each equals sign, and before each plus or minus, that is outside all brackets."""
    terms, start, depth, sign = [], 0, 0, ""
    for mark in _TERM_MARKS.finditer(latex):
        depth += (mark[0] in _OPENING) - (mark[0] in _CLOSING)
        term = latex[start : mark.start()]
        if depth or not term.strip() or term.rstrip().endswith(("^", "_", ":")):
            continue
        if mark[0] == "=":
            terms.append(rf"{sign}{term}\;{{=}}\;")
            start, sign = mark.end(), ""
        elif mark[0] in "+-":
            terms.append(sign + term)
            start, sign = mark.end(), rf"\:{{{mark[0]}}}\:"
    return [*terms, sign + latex[start:]] if latex[start:].strip() else [latex]
