"""Pieces of a script, and the product's own code as text for one."""

import inspect
import re
import textwrap
from collections.abc import Sequence
from typing import Any, NamedTuple


class ModelCode(NamedTuple):
    """The lines that depend on what is minimized. For a rule that steps the whole vector, `definitions` has the
    functions J, gradient and hessian."""

    formulas: Sequence[str]  # for the docstring
    preparation: Sequence[str]
    definitions: Sequence[str]
    gradient: Sequence[str]  # sets g, from `rows` if the run is sampled
    shrinking: Sequence[str]  # follows each step
    ending: Sequence[str]  # sets loss, and puts theta in the data's units


def defined(signature: str, lines: Sequence[str]) -> str:
    return f"\n\ndef {signature}:\n" + textwrap.indent("\n".join(lines), "    ") + "\n\n"


def constants(rule: Any) -> list[str]:
    return [f"{name} = {value!r}" for name, value in rule._asdict().items()]


def body(function: Any) -> str:
    """Of a rule, a loss or a penalty, which works on whole arrays as it stands."""
    source = textwrap.dedent(inspect.getsource(function))
    return textwrap.dedent(source.partition("\n")[2]).replace("self.", "").rstrip()


def assigning(name: str, function: Any, y: str = "y") -> list[str]:
    return re.sub(r"\by\b", y, body(function)).replace("return ", f"{name} = ").splitlines()


def expression(function: Any) -> str:
    """Of a function that is one line, in brackets unless it needs none."""
    text = body(function).removeprefix("return ")
    return text if text.isidentifier() else f"({text})"


def times(factor: float) -> str:
    return f"{factor:g} * " if factor != 1 else ""
