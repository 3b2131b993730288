"""A parsed formula with its derivatives, ready to run."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from gdstudio.formula.parsing import parse
from gdstudio.formula.program import OPERATIONS, Program, execute, load_constants, registers_needed
from gdstudio.message import Message


class Formula:
    """Raises FormulaError. It never changes once made, so threads may share it."""

    def __init__(self, text: str, columns: Sequence[str] = ()) -> None:
        self.text = text
        self.graph, self.root, self.parameters, self.features, self.subject = parse(text, columns)
        graph = self.graph
        self.slopes = [graph.derivative(self.root, name) for name in self.parameters]
        n = len(self.parameters)
        upper = {(i, j): graph.derivative(self.slopes[i], self.parameters[j]) for i in range(n) for j in range(i, n)}
        self.bends = [upper[min(i, j), max(i, j)] for i in range(n) for j in range(n)]  # the Hessian, row by row

    @cached_property
    def programs(self) -> tuple[Program, Program, Program]:
        """For the value; for it and the gradient; and for those and the Hessian."""
        inputs = (*self.parameters, *self.features)
        return (
            self.graph.program(inputs, [self.root]),
            self.graph.program(inputs, [self.root, *self.slopes]),
            self.graph.program(inputs, [self.root, *self.slopes, *self.bends]),
        )

    def value_and_slopes(self, inputs: NDArray[np.float64]) -> NDArray[np.float64]:
        """At these θ and features, without waiting for the compiler."""
        return self._registers_at(inputs)[self.programs[1].outputs]

    def fault(self, inputs: NDArray[np.float64]) -> Message | None:
        """Which function is given what it cannot take, at these θ and features. None if they are only too large."""
        program, registers = self.programs[1], self._registers_at(inputs)
        results = registers[len(registers) - len(program.steps) :]
        for (operation, a, b), result in zip(program.steps.tolist(), results.tolist(), strict=True):
            if not np.isfinite(result) and np.isfinite(registers[[a, b]]).all():
                return _fault(OPERATIONS[operation], float(registers[a]), float(registers[b]))
        return None

    def _registers_at(self, inputs: NDArray[np.float64]) -> NDArray[np.float64]:
        program = self.programs[1]
        registers = np.zeros(registers_needed(program))
        registers[: len(inputs)] = inputs
        load_constants(program, registers)
        with np.errstate(all="ignore"):
            execute(program, registers)
        return registers


def _fault(operation: str, a: float, b: float) -> Message | None:
    if operation in ("log", "sqrt", "asin", "acos", "acosh", "atanh"):
        return Message("{function} is not defined at {value}", function=operation, value=a)
    if operation == "/" and not b:
        return Message("the formula or its slope divides by zero")
    if operation == "^" and (not a or (a < 0 and not b.is_integer())):
        return Message("{base} to the power {exponent} is not defined", base=a, exponent=b)
    return None


@lru_cache(maxsize=32)
def formula_of(text: str, columns: tuple[str, ...] = ()) -> Formula:
    return Formula(text, columns)
