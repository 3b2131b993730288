"""Plain text with `$…$` typeset, wrapped to a width and drawn as vectors."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSizeF, Qt, QTextBoundaryFinder
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QTextLayout

from gdstudio.state.background import Steps
from gdstudio.ui.typesetting.latex import CAP_HEIGHT, X_HEIGHT, Math, terms_of, typeset
from gdstudio.ui.typesetting.markup import Span, formulas, spans
from gdstudio.ui.typesetting.mathml import as_text, parsed

_ASCENT, _DESCENT = 0.96, 0.29  # of a line in ems, the same in every script so that lines are evenly spaced
_CLEARANCE = 0.06  # ems above and below a formula that is taller than that
LONGEST = 4000  # characters; no screen holds more
MOST_FORMULAS = 60  # in one text; any more are shown as typed
_TIGHTEST = 0.8  # a formula that would have to shrink further to fit a line is broken between its terms
_SMALLEST = 7  # pixels
_AS_A_LETTER = "x"  # how a formula counts where lines are broken

_Atom = str | Math  # one character, or one formula


class _Piece(NamedTuple):
    content: QTextLayout | Math
    width: float
    size: float  # of a formula's type


class _Line(NamedTuple):
    pieces: list[_Piece]
    width: float
    ascent: float
    descent: float


def pixel_size(font: QFont) -> int:
    return font.pixelSize() if font.pixelSize() > 0 else QFontInfo(font).pixelSize()


def resized(font: QFont, pixels: float) -> QFont:
    result = QFont(font)
    result.setPixelSize(max(round(pixels), 1))
    return result


def line_height(font: QFont) -> float:
    """Of a line without tall formulas."""
    return (_ASCENT + _DESCENT) * pixel_size(font)


class Prose:
    """With `lines`, what does not fit in so many is left out, and an ellipsis says so."""

    def __init__(
        self,
        text: str,
        font: QFont,
        color: str | QColor,
        width: float,
        align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
        lines: int | None = None,
    ) -> None:
        self._em = pixel_size(font)
        self.font, self._color = resized(font, self._em), QColor(color)
        self._width, self._align = max(width, self._em), align
        self._metrics = QFontMetricsF(self.font)
        matching = (self._metrics.xHeight() / X_HEIGHT + self._metrics.capHeight() / CAP_HEIGHT) / 2
        self._math_size = min(max(matching, self._em), 1.15 * self._em)
        self._formulas_left = MOST_FORMULAS
        wrapped = [line for each in text[:LONGEST].splitlines() for line in self._wrapped(each)]
        if lines is not None and len(wrapped) > lines:
            wrapped = [*wrapped[: lines - 1], self._cut_short(wrapped[lines - 1])] if lines > 0 else []
        self._lines = [self._set([atom for word in line for atom in word]) for line in wrapped]

    @property
    def line_count(self) -> int:
        return len(self._lines)

    @property
    def baseline(self) -> float:
        """Of the first line, from the top."""
        return self._lines[0].ascent if self._lines else 0.0

    def lines_within(self, height: float) -> int:
        return sum(bottom <= height for bottom in accumulate(line.ascent + line.descent for line in self._lines))

    def size(self) -> QSizeF:
        """The widest line, and the height of them all."""
        width = max((line.width for line in self._lines), default=0)
        return QSizeF(width, sum(line.ascent + line.descent for line in self._lines))

    def draw(self, painter: QPainter, corner: QPointF) -> None:
        """`corner` is the top left of the width that it was given."""
        flags = Qt.AlignmentFlag
        share = 0.5 if self._align & flags.AlignHCenter else 1.0 if self._align & flags.AlignRight else 0.0
        painter.save()
        painter.setPen(self._color)
        top = corner.y()
        for line in self._lines:
            left, baseline = corner.x() + share * (self._width - line.width), round(top + line.ascent)
            for content, width, size in line.pieces:
                if isinstance(content, Math):
                    content.draw(painter, QPointF(left, baseline), size, self.font, self._color)
                else:
                    content.draw(painter, QPointF(left, baseline - content.lineAt(0).ascent()))
                left += width
            top += line.ascent + line.descent
        painter.restore()

    def _formula(self, span: Span) -> list[Math]:
        """Whole if it fits a line, or else its terms. Nothing if it is to be shown as typed."""
        self._formulas_left -= 1
        if self._formulas_left < 0 or not (whole := typeset(span.latex, span.display)):
            return []
        if _TIGHTEST * whole.width * self._math_size <= self._width:
            return [whole]
        terms = [typeset(term, span.display) for term in terms_of(span.latex)]
        return [term for term in terms if term] if all(terms) else [whole]

    def _words(self, paragraph: str) -> Iterator[list[_Atom]]:
        """The stretches between the places where Unicode lets a line end."""
        atoms: list[_Atom] = []
        for span in spans(paragraph.replace("\t", " ")):
            terms = self._formula(span) if span.latex else []
            atoms += [atom for term in terms for atom in ("\N{ZERO WIDTH SPACE}", term)][1:] or span.text
        # Qt counts a character beyond 16 bits as two.
        text = "".join(_AS_A_LETTER if isinstance(atom, Math) else min(atom, "\ufffd") for atom in atoms)
        finder, start = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, text), 0
        while (end := finder.toNextBoundary()) > 0:
            word, start = atoms[start:end], end
            if self._advance(_trimmed(word)) <= self._width:
                yield word
            else:
                yield from ([atom] for atom in word)

    def _wrapped(self, paragraph: str) -> list[list[list[_Atom]]]:
        lines: list[list[list[_Atom]]] = [[]]
        used = 0.0
        for word in self._words(paragraph):
            if used and (shown := _trimmed(word)) and used + self._advance(shown) > self._width:
                lines.append([])
                used = 0.0
            lines[-1].append(word)
            used += self._advance(word)
        return lines

    def _cut_short(self, line: list[list[_Atom]]) -> list[list[_Atom]]:
        ending: list[_Atom] = [" ", "…"]
        while line and sum(map(self._advance, [*line, ending])) > self._width:
            line = line[:-1]
        return [_trimmed([atom for word in line for atom in word]), ending]

    def _size_of(self, math: Math) -> float:
        return min(self._math_size, self._width / math.width)

    def _advance(self, atoms: list[_Atom]) -> float:
        return sum(
            run.width * self._size_of(run) if isinstance(run, Math) else self._metrics.horizontalAdvance(run)
            for run in _runs(atoms)
        )

    def _set(self, atoms: list[_Atom]) -> _Line:
        pieces, ascent, descent = [], _ASCENT * self._em, _DESCENT * self._em
        for run in _runs(_trimmed(atoms)):
            if isinstance(run, Math):
                size = self._size_of(run)
                pieces.append(_Piece(run, run.width * size, size))
                ascent = max(ascent, (run.ascent + _CLEARANCE) * size)
                descent = max(descent, (run.descent + _CLEARANCE) * size)
            else:
                layout = QTextLayout(run, self.font)  # unlike drawText, it keeps these measures on paper too
                layout.setCacheEnabled(True)
                layout.beginLayout()
                layout.createLine()
                layout.endLayout()
                pieces.append(_Piece(layout, self._metrics.horizontalAdvance(run), 0))
        return _Line(pieces, sum(piece.width for piece in pieces), ascent, descent)


def _trimmed(atoms: list[_Atom]) -> list[_Atom]:
    end = len(atoms)
    while end and atoms[end - 1] == " ":
        end -= 1
    return atoms[:end]


def _runs(atoms: list[_Atom]) -> Iterator[str | Math]:
    """Each formula, and the text between them."""
    for is_text, run in groupby(atoms, key=lambda atom: isinstance(atom, str)):
        if is_text:
            yield "".join(map(str, run))
        else:
            yield from run


def fitted(
    text: str,
    font: QFont,
    color: str | QColor,
    room: QSizeF,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    least: float = 0.5,
) -> Prose:
    """In the largest type that fits, down to that share of the font's size. What still does not fit is left out."""
    size = pixel_size(font)
    smallest = min(max(round(least * size), _SMALLEST), size)
    while True:
        prose = Prose(text, resized(font, size), color, room.width(), align)
        excess = prose.size().height() / max(room.height(), 1)
        if excess <= 1:
            return prose
        if size == smallest:
            break
        size = max(size - 1 if excess < 3 else size * 3 // 4, smallest)
    return Prose(text, prose.font, color, room.width(), align, max(prose.lines_within(room.height()), 1))


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """For a list, a tooltip or a screen reader: `$\\theta_0^2$` is θ₀²."""

    def written(span: Span) -> str:
        mathml = parsed(span.latex, display=False) if span.latex else None
        return span.text if mathml is None else as_text(mathml)

    return "\n".join("".join(map(written, spans(line))) for line in text[:LONGEST].splitlines())


def prepare(texts: Iterable[str]) -> Steps[bool]:
    """Work for the background, after which these texts are laid out at once."""
    yield False
    for text in texts:
        for span in formulas(text[:LONGEST])[:MOST_FORMULAS]:
            typeset(span.latex, span.display)
            yield None
    return True
