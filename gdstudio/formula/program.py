"""A formula as a list of steps on registers, and the interpreter for it. Compiled once, it runs any formula."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

OPERATIONS = (
    *("number", "name", "+", "-", "*", "/", "neg", "square", "whole-power", "^", "min", "max"),
    *("exp", "log", "sqrt", "abs", "sin", "cos", "tan", "asin", "acos", "atan"),
    *("sinh", "cosh", "tanh", "asinh", "acosh", "atanh", "sigmoid", "relu", "sign", "step"),
)
NUMBER, NAME, ADD, SUBTRACT, MULTIPLY, DIVIDE, NEGATE, SQUARE, WHOLE_POWER, POWER, MIN, MAX = range(12)
EXP, LOG, SQRT, ABS, SIN, COS, TAN, ASIN, ACOS, ATAN = range(12, 22)
SINH, COSH, TANH, ASINH, ACOSH, ATANH, SIGMOID, RELU, SIGN, STEP = range(22, 32)


class Program(NamedTuple):
    """The first registers hold θ, then a row's features, then the constants. Each step fills the next one."""

    constants: NDArray[np.float64]
    steps: NDArray[np.uint32]  # (steps, 3): an operation, and the registers of its two arguments
    outputs: NDArray[np.uint32]  # registers
    inputs: int  # how many θ and features


def registers_needed(program: Program) -> int:
    return program.inputs + len(program.constants) + len(program.steps)


def load_constants(program: Program, registers: NDArray[np.float64]) -> None:
    for place in range(len(program.constants)):
        registers[program.inputs + place] = program.constants[place]


def execute(program: Program, registers: NDArray[np.float64]) -> None:
    first, steps = np.uint64(program.inputs + len(program.constants)), program.steps
    for place in range(len(steps)):
        a, b = registers[steps[place, 1]], registers[steps[place, 2]]
        registers[first + np.uint64(place)] = operate(steps[place, 0], a, b)


def operate(operation: int, a: float, b: float) -> float:
    """Outside a function's domain the result is nan, which every later step hands on."""
    if operation == MULTIPLY:
        return a * b
    if operation == ADD:
        return a + b
    if operation == SUBTRACT:
        return a - b
    if operation == SQUARE:
        return a * a
    if operation == NEGATE:
        return -a
    if operation == DIVIDE:
        return a / b
    return function(operation, a, b)


def function(operation: int, a: float, b: float) -> float:
    if a != a or b != b:
        return np.nan
    if operation == WHOLE_POWER:
        result = a
        for _ in range(int(b) - 1):
            result *= a
        return result
    if operation == POWER:
        return np.power(a, b)
    if operation == MIN:
        return min(a, b)
    if operation == MAX:
        return max(a, b)
    if operation == EXP:
        return np.exp(a)
    if operation == LOG:
        return np.log(a)
    if operation == SQRT:
        return np.sqrt(a)
    if operation == ABS:
        return abs(a)
    if operation == SIN:
        return np.sin(a)
    if operation == COS:
        return np.cos(a)
    if operation == TAN:
        return np.tan(a)
    if operation == ASIN:
        return np.arcsin(a)
    if operation == ACOS:
        return np.arccos(a)
    if operation == ATAN:
        return np.arctan(a)
    if operation == SINH:
        return np.sinh(a)
    if operation == COSH:
        return np.cosh(a)
    if operation == TANH:
        return np.tanh(a)
    if operation == ASINH:
        return np.arcsinh(a)
    if operation == ACOSH:
        return np.arccosh(a)
    if operation == ATANH:
        return np.arctanh(a)
    if operation == SIGMOID:
        return 1 / (1 + np.exp(min(-a, 700.0)))
    if operation == RELU:
        return max(a, 0.0)
    if operation == SIGN:
        return np.sign(a)
    return 1.0 if a > 0 else 0.0


def evaluate(
    program: Program, thetas: NDArray[np.float64], rows: NDArray[np.float64], out: NDArray[np.float64]
) -> None:
    """Fill `out`, (θs, rows, outputs). Each row starts with its features."""
    registers, n = np.empty(registers_needed(program)), thetas.shape[1]
    load_constants(program, registers)
    for t in range(len(thetas)):
        for j in range(n):
            registers[j] = thetas[t, j]
        for i in range(len(rows)):
            for j in range(program.inputs - n):
                registers[n + j] = rows[i, j]
            execute(program, registers)
            for place in range(len(program.outputs)):
                out[t, i, place] = registers[program.outputs[place]]
