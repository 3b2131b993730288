"""Which parts of a text are formulas, by pandoc's rule for dollars."""

import re
from typing import NamedTuple

# An opening dollar has no space after it. A closing one has no space before it and no digit after it.
_MARKUP = re.compile(
    r"\\\$"
    r"|\$\$(?P<displayed>(?:\\.|[^\\$\n])+)\$\$"
    r"|\$(?!\s)(?P<inline>(?:\\.|[^\\$\n])+)(?<!\s)\$(?!\d)"
)


class Span(NamedTuple):
    text: str  # words as they are shown, or a formula as it was typed
    latex: str = ""
    display: bool = False  # with full-size fractions and sums


def spans(line: str) -> list[Span]:
    """A formula that has the line to itself is displayed."""
    result, start = [], 0
    for found in _MARKUP.finditer(line):
        result.append(Span(line[start : found.start()]))
        if latex := found["displayed"] or found["inline"]:
            result.append(Span(found[0], latex, bool(found["displayed"]) or found[0] == line.strip()))
        else:
            result.append(Span("$"))
        start = found.end()
    result.append(Span(line[start:]))
    return [span for span in result if span.text]


def literal(text: str) -> str:
    """So that it is shown as it is, whatever dollars it has."""
    return text.replace("$", r"\$")


def is_formula(line: str) -> bool:
    parts = spans(line.strip())
    return len(parts) == 1 and bool(parts[0].latex)


def formulas(text: str) -> list[Span]:
    return [span for line in text.splitlines() for span in spans(line) if span.latex]
