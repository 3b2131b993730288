"""Sentences for the user, kept as a template and its values so that the window can translate them."""

import math
import string
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

DIGITS = 6  # of a number that someone may check by hand
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def noop(text: str) -> str:
    """Mark a literal for translation where it is defined. The window translates it where it is shown."""
    return text


def subscript(number: int) -> str:
    return str(number).translate(_SUBSCRIPTS)


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def rounded(value: float, digits: int) -> float:
    """`value` to that many significant digits."""
    return float(f"{value:.{digits}g}")


def number(value: float, digits: int = 4) -> str:
    """The one style of numbers: 89,598 or 0.000268 or −1.5e-9. Below ten million, no whole digit is rounded away."""
    if not math.isfinite(value):
        return "–"
    size = rounded(abs(value), digits)
    if size and not 1e-4 <= size < 1e7:
        mantissa, exponent = f"{abs(value):.{digits - 1}e}".split("e")
        text = f"{float(mantissa):.{digits}g}e{int(exponent)}"
    elif size >= 10 ** (digits - 1):
        text = f"{abs(value):,.0f}"
    else:
        text = f"{abs(value):,.{digits}g}"
    return "−" + text if value < 0 else text


def shortened(names: Sequence[str], most: int) -> tuple[str, ...]:
    """The first few, and an ellipsis if there are more."""
    return (*names[:most], "…") if len(names) > most else tuple(names)


class _Formatter(string.Formatter):
    def __init__(self, translate: Callable[[str], str]) -> None:
        self.translate = translate

    def format_field(self, value: Any, spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self.translate)
        if isinstance(value, tuple | list):
            return self.translate(noop(", ")).join(self.format_field(item, spec) for item in value)
        if "|" in spec:
            return f"{value:,} {spec.split('|')[int(value != 1)]}"
        if isinstance(value, Integral):
            return format(value, spec or ",")
        if isinstance(value, Real):
            return number(float(value), int(spec or 4))
        return str(value)


class Message:
    """A template, which must be a literal, and its values.

    `{n}` groups the thousands of an integer and `{n:d}` does not; `{n:row|rows}` adds the right noun; `{x:3}` gives a
    float three significant digits. A value may be another message, or a tuple, which is joined with commas.
    """

    def __init__(self, template: str, /, cure: "Cure | None" = None, **values: Any) -> None:
        self.template = template
        self.cure = cure
        self.values = values

    def text(self, translate: Callable[[str], str] = noop) -> str:
        template = translate(self.template)
        return _Formatter(translate).format(template, **self.values) if "{" in template else template

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Message({self.text()!r})"


@dataclass(frozen=True)
class Cure:
    """A change of settings that removes a trouble. The window offers it as a button."""

    label: Message
    changes: Mapping[str, Any]


class Rereading(Cure):
    """The other way to read a file. Its changes are to the file's `Layout`, and not to the settings."""


class InputError(ValueError):
    """The user's data or settings cannot be used. `message` names the cause."""

    def __init__(self, template: str, cure: Cure | None = None, /, **values: Any) -> None:
        self.message = Message(template, cure, **values)
        super().__init__(str(self.message))
