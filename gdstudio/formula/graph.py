"""Expressions as one list of nodes, in which each part that recurs is kept once, and their exact derivatives."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gdstudio.formula.program import OPERATIONS, Program, operate

_MOST_MULTIPLIED = 8  # a whole power up to this is worked out by multiplying


class Node(NamedTuple):
    operation: str
    a: int = 0  # the arguments' places, which come before this one's. A function of one argument has it twice
    b: int = 0
    name: str = ""  # of a parameter, a feature or a constant such as π
    value: float | None = None  # if it depends on no name


class Graph:
    """A node is known by its place. `apply` builds just what it is told, and the other methods simplify."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._places: dict[Node, int] = {}
        self._derivatives: dict[str, dict[int, int]] = {}
        self.zero, self.one = self.number(0), self.number(1)

    def _add(self, node: Node) -> int:
        if node not in self._places:
            self._places[node] = len(self.nodes)
            self.nodes.append(node)
        return self._places[node]

    def number(self, value: float, name: str = "") -> int:
        return self._add(Node("number", name=name, value=float(value) + 0.0))

    def name(self, name: str) -> int:
        return self._add(Node("name", name=name))

    def apply(self, operation: str, a: int, b: int | None = None) -> int:
        b = a if b is None else b
        first, second, value = self.nodes[a].value, self.nodes[b].value, None
        if first is not None and second is not None:
            with np.errstate(all="ignore"):
                value = float(operate(OPERATIONS.index(operation), np.float64(first), np.float64(second)))
        return self._add(Node(operation, a, b, value=value))

    def parts(self, roots: Sequence[int]) -> list[int]:
        """Every node that these depend on, and themselves, in order."""
        needed = set(roots)
        for place in range(max(roots), -1, -1):
            if place in needed and self.nodes[place].operation not in ("number", "name"):
                needed |= {self.nodes[place].a, self.nodes[place].b}
        return sorted(needed)

    # ── Arithmetic that simplifies ──

    def _plain(self, place: int) -> float | None:
        node = self.nodes[place]
        return node.value if node.operation == "number" and not node.name else None

    def _folded(self, operation: str, a: int, b: int) -> int:
        place = self.apply(operation, a, b)
        value = self.nodes[place].value
        plain = self._plain(a) is not None and self._plain(b) is not None
        return self.number(value) if plain and value is not None and math.isfinite(value) else place

    def _negated(self, place: int) -> int | None:
        """What it is the negative of, if it is written with a minus."""
        if (value := self._plain(place)) is not None and value < 0:
            return self.number(-value)
        return self.nodes[place].a if self.nodes[place].operation == "neg" else None

    def negative(self, a: int) -> int:
        if (value := self._plain(a)) is not None:
            return self.number(-value)
        return self.nodes[a].a if self.nodes[a].operation == "neg" else self.apply("neg", a)

    def plus(self, a: int, b: int) -> int:
        if self.zero in (a, b):
            return b if a == self.zero else a
        return self._folded("+", a, b) if (positive := self._negated(b)) is None else self._folded("-", a, positive)

    def minus(self, a: int, b: int) -> int:
        return self.plus(a, self.negative(b))

    def times(self, a: int, b: int) -> int:
        """With the sign and any number in front."""
        if self.zero in (a, b):
            return self.zero
        if self.one in (a, b):
            return self._product(a, b)
        for first, second in ((a, b), (b, a)):
            if (positive := self._negated(first)) is not None:
                return self.negative(self.times(positive, second))
        (first, a), (second, b) = self._factored(a), self._factored(b)
        rest = self._product(a, b)
        return self._product(self._folded("*", first, second), rest)

    def _product(self, a: int, b: int) -> int:
        if self.one in (a, b):
            return b if a == self.one else a
        return self.apply("*", a, b)

    def _factored(self, place: int) -> tuple[int, int]:
        node = self.nodes[place]
        if self._plain(place) is not None:
            return place, self.one
        return (node.a, node.b) if node.operation == "*" and self._plain(node.a) is not None else (self.one, place)

    def over(self, a: int, b: int) -> int:
        if (positive := self._negated(a)) is not None:
            return self.negative(self.over(positive, b))
        return a if a == self.zero or b == self.one else self.apply("/", a, b)

    def power(self, a: int, b: int) -> int:
        if b == self.zero:
            return self.one
        return a if b == self.one else self.apply("^", a, b)

    def square(self, a: int) -> int:
        return self.power(a, self.number(2))

    # ── Derivatives ──

    def derivative(self, root: int, name: str) -> int:
        known = self._derivatives.setdefault(name, {})
        for place in self.parts([root]):
            if place not in known:
                node = self.nodes[place]
                if node.value is not None or node.operation == "name":
                    known[place] = self.one if node.operation == "name" and node.name == name else self.zero
                else:
                    known[place] = self._chained(place, known[node.a], known[node.b])
        return known[root]

    def _chained(self, place: int, da: int, db: int) -> int:
        operation, a, b, *_ = self.nodes[place]
        if da == db == self.zero:
            return self.zero
        match operation:
            case "+":
                return self.plus(da, db)
            case "-":
                return self.minus(da, db)
            case "neg":
                return self.negative(da)
            case "*":
                return self.plus(self.times(da, b), self.times(a, db))
            case "/":
                return self.minus(self.over(da, b), self.over(self.times(a, db), self.square(b)))
            case "^":
                by_base = self.times(self.times(b, da), self.power(a, self.minus(b, self.one)))
                if db == self.zero:
                    return by_base
                log_of_base = self.one if self.nodes[a].name == "e" else self.apply("log", a)
                return self.plus(by_base, self.times(self.times(db, log_of_base), place))
            case "min" | "max":
                first = self.apply("step", self.minus(a, b) if operation == "max" else self.minus(b, a))
                return self.plus(self.times(da, first), self.times(db, self.minus(self.one, first)))
        above, below = self._slope(place)
        return self.over(self.times(da, above), below)

    def _slope(self, place: int) -> tuple[int, int]:
        """Of a function of one argument, as a fraction. At a corner it is that of the flat side, or 0."""
        operation, a, one = self.nodes[place].operation, self.nodes[place].a, self.one
        match operation:
            case "exp":
                return place, one
            case "log":
                return one, a
            case "sqrt":
                return one, self.times(self.number(2), place)
            case "abs" | "relu" | "sin" | "sinh" | "cosh":
                slopes = {"abs": "sign", "relu": "step", "sin": "cos", "sinh": "cosh", "cosh": "sinh"}
                return self.apply(slopes[operation], a), one
            case "cos":
                return self.negative(self.apply("sin", a)), one
            case "tan":
                return self.plus(one, self.square(place)), one
            case "tanh":
                return self.minus(one, self.square(place)), one
            case "asin" | "acos":
                root = self.apply("sqrt", self.minus(one, self.square(a)))
                return one if operation == "asin" else self.negative(one), root
            case "atan":
                return one, self.plus(one, self.square(a))
            case "atanh":
                return one, self.minus(one, self.square(a))
            case "asinh" | "acosh":
                return one, self.apply("sqrt", (self.plus if operation == "asinh" else self.minus)(self.square(a), one))
            case "sigmoid":
                return self.times(place, self.minus(one, place)), one
        return self.zero, one

    # ── Running ──

    def program(self, inputs: Sequence[str], outputs: Sequence[int]) -> Program:
        parts = self.parts(outputs)
        constants = [place for place in parts if self.nodes[place].value is not None]
        registers = {self.name(name): register for register, name in enumerate(inputs)}
        registers |= {place: register for register, place in enumerate(constants, len(inputs))}
        steps = []
        for place in parts:
            if place not in registers:
                operation, a, b, *_ = self.nodes[place]
                if operation == "^" and (exponent := self.nodes[b].value) in range(2, _MOST_MULTIPLIED + 1):
                    operation = "square" if exponent == 2 else "whole-power"
                steps.append((OPERATIONS.index(operation), registers[a], registers[b]))
                registers[place] = len(registers)
        return Program(
            np.array([self.nodes[place].value for place in constants], float),
            np.array(steps, np.uint32).reshape(-1, 3),
            np.array([registers[place] for place in outputs], np.uint32),
            len(inputs),
        )
