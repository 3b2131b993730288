"""The values in a session's key rows."""

import re
from typing import Any

from gdstudio.data.session import ESCAPES
from gdstudio.descent import limits
from gdstudio.descent.value_types import Count, ValueType
from gdstudio.message import InputError

UNESCAPES = {escape: character for character, escape in ESCAPES.items()}
_ESCAPE = re.compile(r"\\[\\nr]")
_FORMULA = re.compile(r"(\$(?=\S)[^$]+(?<=\S)\$(?![0-9]))")
_COMMAND = re.compile(
    r"\\(?:nabla|n[eiu]|ne[gq]|not|notin|n[lg]eq|nmid|nolimits|norm"
    r"|rho|rm|right[a-z]*|rangle|r[vV]ert|rceil|rfloor|rbrace|rbrack)(?![A-Za-z])"
)


def value_of(kind: ValueType, name: str, text: str) -> Any:
    try:
        return kind.read(text)
    except (ValueError, OverflowError):
        raise InputError(
            "{name} must be {expected}, not '{value}'.", name=name, expected=kind.expected(), value=text[:40]
        ) from None


def row_runs(name: str, cells: list[str]) -> list[range]:
    """From cells such as 3 and "10 to 20"."""
    ends = ([value_of(Count(1, limits.ROWS), name, end) for end in cell.split("to")] for cell in cells)
    return [range(run[0] - 1, run[-1]) for run in ends]


def prose(text: str) -> str:
    r"""Unescaped, but for a command such as \nabla or \rho that was typed into a formula with one backslash."""

    def in_formula(escape: re.Match[str]) -> str:
        return escape[0] if _COMMAND.match(escape.string, escape.start()) else UNESCAPES[escape[0]]

    def in_words(escape: re.Match[str]) -> str:
        return UNESCAPES[escape[0]]

    parts = enumerate(_FORMULA.split(text))
    return "".join(_ESCAPE.sub(in_formula if place % 2 else in_words, part) for place, part in parts)
