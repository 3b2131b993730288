"""The kinds of value that a setting takes, each read from text and written as text."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from gdstudio.descent import limits
from gdstudio.message import InputError, Message, rounded


def parse_number(value: Any) -> float:
    """Read 1e-4, 0.001 and 0,001 alike. Raises ValueError."""
    if isinstance(value, str):
        value = value.strip().replace("−", "-").replace(",", ".")
    if not math.isfinite(result := float(value)):
        raise ValueError(value)
    return result


def typed_number(value: Any) -> float:
    """As `parse_number`, but it does not guess whether 1,650 is above a thousand or below two."""
    if isinstance(value, str) and re.fullmatch(r"[-+−]?[1-9][0-9]{0,2},[0-9]{3}", text := value.strip()):
        raise ambiguous_comma(text)
    return parse_number(value)


def ambiguous_comma(text: str) -> InputError:
    whole, decimal = re.sub("[,，]", "", text), re.sub("[,，]", ".", text)
    return InputError(
        "{text} could be {whole} or {decimal}. Type one of those.", text=text, whole=whole, decimal=decimal
    )


def number_text(value: float) -> str:
    """The shortest text that reads back as exactly this number."""
    return repr(float(value)).removesuffix(".0").replace("e-0", "e-").replace("e+", "e")


class ValueType:
    """The values that a setting takes. `read` accepts a value or its text, and raises ValueError or TypeError."""

    many = False  # written as several cells or words

    def expected(self) -> Message:
        return Message("a column name")

    def read(self, value: Any) -> Any:
        return str(value)

    def write(self, value: Any) -> list[str]:
        return [str(value)]


class Text(ValueType):
    def expected(self) -> Message:
        return Message("a formula, such as x^2 + 3y^2")


class Names(ValueType):
    many = True

    def read(self, value: Any) -> tuple[str, ...]:
        return tuple(map(str, [value] if isinstance(value, str | int) else value))

    def write(self, value: Any) -> list[str]:
        return list(value)


class Switch(ValueType):
    def expected(self) -> Message:
        return Message("true or false")

    def read(self, value: Any) -> bool:
        word = str(value).strip().lower()
        return bool(("false", "true", "0", "1", "no", "yes", "off", "on").index(word) % 2)

    def write(self, value: Any) -> list[str]:
        return ["yes" if value else "no"]  # a spreadsheet would translate "true" into its own language


class Choice(ValueType):
    def __init__(self, labels: dict[str, str]) -> None:
        self.labels = labels

    def expected(self) -> Message:
        return Message("one of {choices}", choices=tuple(self.labels))

    def read(self, value: Any) -> str:
        """By its key, or by the label that the window shows."""
        word = str(value).strip().lower()
        for key, label in self.labels.items():
            if word == key or (word == label.lower() and word not in self.labels):
                return key
        raise ValueError(value)


@dataclass
class Amount(ValueType):
    """A number from 0 up to, but not including, `below`."""

    zero: bool = True
    below: float = math.inf

    def expected(self) -> Message:
        if self.below < 1e50:
            return Message("a number from 0 to below {below}", below=self.below)
        return Message("a number, 0 or more") if self.zero else Message("a number above 0")

    def read(self, value: Any) -> float:
        amount = typed_number(value)
        if not 0 <= amount < self.below or (amount == 0 and not self.zero):
            raise ValueError(value)
        return amount

    def write(self, value: Any) -> list[str]:
        return [number_text(value)]


@dataclass
class Share(Amount):
    """A part of the whole, as 0.2 or as 20%."""

    below: float = 1

    def expected(self) -> Message:
        return Message("from 0 to below 1, such as 0.2 or 20%")

    def read(self, value: Any) -> float:
        if isinstance(value, str) and value.strip().endswith(("%", "％")):
            value = rounded(typed_number(value.strip()[:-1]) / 100, 15)
        return super().read(value)


@dataclass
class Count(ValueType):
    least: int = 0
    most: int = limits.ITERATIONS

    def expected(self) -> Message:
        return Message("a whole number from {least} to {most}", least=self.least, most=self.most)

    def read(self, value: Any) -> int:
        if isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,2}([,.\s]\d{3})+", value.strip()):
            value = re.sub(r"\D", "", value)
        count = parse_number(value)
        if not (count.is_integer() and self.least <= count <= self.most):
            raise ValueError(value)
        return int(count)


class Start(ValueType):
    many = True

    def expected(self) -> Message:
        return Message("zero, random, or one number for each θ, such as -1, 4")

    def read(self, value: Any) -> str | tuple[float, ...]:
        parts = list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]
        if len(parts) == 1 and isinstance(value, str):
            # Commas part the numbers, unless spaces or semicolons do: then a comma may be a decimal mark.
            text = value.strip("[]() ")
            parts = re.split(r"\s*[,;]\s+|\s*;|\s+,?\s*" if re.search(r"[;\s]", text) else ",", text)
        if len(parts) == 1 and (word := str(parts[0]).strip().lower()) in ("zero", "random"):
            return word
        if not parts:
            raise ValueError(value)
        return tuple(map(parse_number, parts))

    def write(self, value: Any) -> list[str]:
        return [value] if isinstance(value, str) else [number_text(theta) for theta in value]


class RateChanges(ValueType):
    many = True

    def expected(self) -> Message:
        return Message("pairs of an iteration and a rate, such as 100=0.01")

    def read(self, value: Any) -> tuple[tuple[int, float], ...]:
        items = value.split() if isinstance(value, str) else value.items() if isinstance(value, dict) else value
        pairs = [re.split("[=:]", item) if isinstance(item, str) else item for item in items]
        return tuple(sorted({Count(1).read(k): Amount(zero=False).read(rate) for k, rate in pairs}.items()))

    def write(self, value: Any) -> list[str]:
        return [f"{k}={number_text(rate)}" for k, rate in value]
