"""The loop of `loop.py`, fused: one pass over a step's rows and one over θ, with the stop rules and the history.

This is plain Python, and `native.py` compiles it, once for each pair of a loss and a rule.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.draws import REPLACE, drawn_before, fill, normal
from gdstudio.descent.penalties import shrunk
from gdstudio.descent.schedules import decay, fill_rates
from gdstudio.formula.program import execute, load_constants, registers_needed

STOPS = ("", "divergence", "gap", "loss", "loss-change", "step", "iterations", "rest", "singular")
NONE, DIVERGENCE, GAP, LOSS, LOSS_CHANGE, SMALL_STEP, ITERATIONS, REST, SINGULAR = range(len(STOPS))
THETA, GRADIENT, V, S = range(4)  # the rows of a state: θ, and the g and memories of the step that led to it
QUEUE, AHEAD = 512, 12  # rows are drawn many at a time and asked for early, so that none is waited for
VECTOR_FROM = 8  # parameters; a shorter sum is quicker term by term than in vector lanes
BLOCK = 1024  # rows of `columns` at a time
CACHED_CELLS = 50_000  # a table this small stays in the processor's cache, and need not be asked for


class Model(NamedTuple):
    """J = factor · (mean of `loss` over the rows) + Σ strength · penalty(θ) + corner · |θ|"""

    loss: Any
    factor: float
    rows: Floats  # (m, n + 1), each x and then y, for steps to draw from. For whole steps, one row of zeros
    columns: Floats  # (n + 1, m), on which J is measured. For squared error, a few rows stand in for the table in both
    penalties: Any  # a tuple of the smooth ones
    strengths: Floats  # (penalties, n)
    corners: Floats  # (n,)
    program: Any = None  # gives a formula's h and its slopes, in place of θ·x. `rows` then has its features, and y


class Pace(NamedTuple):
    sampling: int
    batch_size: int
    seed: int
    schedule: int
    span: int
    whole: bool  # each step uses all of `columns`, in vector lanes
    noise: float  # the deviation of what is added to each part of a formula's gradient


class Stops(NamedTuple):
    after: int  # thresholds are tested from this iteration on
    gap: float
    loss: float
    loss_change: float
    step: float
    optimum: Floats  # (n,)
    gauge: Floats  # (rank, n) triangular, with gap = ‖gauge·(θ − optimum)‖
    reach: float  # a length that no step of a stable run exceeds by much
    growth: float  # a step of this many reaches is divergence
    rest: float  # a formula's run may end anywhere, so it stops at a gradient below this that moves θ no more


def advance(
    rule: Any,
    model: Model,
    pace: Pace,
    stops: Stops,
    base_rate: float,
    state: Floats,
    k: int,
    until: int,
    marks: Indices,
    states: Floats,
) -> tuple[int, int]:
    """Step `state` from iteration k to `until` or a stop, and return the iteration reached and the stop.

    The state at each iteration in `marks`, which ascend, is written to `states`.
    """
    rows, (sampling, batch_size, seed, schedule, span, whole, noise) = model.rows, pace
    theta, m, n = state[THETA], len(rows), state.shape[1]
    total, scores = np.zeros(n), scratch(model.program)
    formula = is_formula(model.program)
    sparse, large = bool(model.corners.any()), rows.size > CACHED_CELLS
    queue, drawn, used = np.empty(QUEUE + AHEAD, np.int64), drawn_before(sampling, m, batch_size, k), QUEUE
    epoch = batch_size if sampling == REPLACE else m
    left_in_epoch = epoch - drawn % epoch

    singly = is_plain(rule, model) and batch_size == 1 and not (sparse or whole)
    rates, harmless = np.empty(QUEUE if singly else 0), False

    watch_loss = stops.loss > 0 or stops.loss_change > 0
    loss = loss_at(model, theta, scores) if watch_loss else 0.0
    # Nearly every step can be seen to be uneventful from its length and from one term of the gap.
    uneventful = -1.0 if watch_loss or stops.step > 0 or formula else stops.growth**2
    last_weight, last_optimum = stops.gauge[-1, -1] if len(stops.gauge) == n else 0.0, stops.optimum[-1]
    marked, mark, stop = 0, marks[0] if len(marks) else -1, NONE

    while k < until and stop == NONE:
        if singly:
            if used == QUEUE:
                fill(queue[:AHEAD] if sampling == REPLACE else queue, sampling, seed, m, drawn)
                drawn, used = drawn + QUEUE, 0
                fill_rates(rates[: until - k], base_rate, schedule, k, span)
            most = min(QUEUE - used, until - k, mark - k if mark > k else QUEUE) if harmless and uneventful > 0 else 1
            taken, moved, harmless = single_row_steps(
                rule, model, pace, stops, state, k, queue[used:], rates[used:][:most]
            )
            k, used = k + taken, used + taken
        else:
            # Σ slope·x over this step's rows. The last row's term joins in the update, which saves a pass.
            b = min(batch_size, left_in_epoch)
            left_in_epoch = left_in_epoch - b if left_in_epoch > b else epoch
            for row in range(b):
                if used == QUEUE:
                    fill(queue, sampling, seed, m, drawn)
                    drawn, used = drawn + QUEUE, 0
                i = np.uint64(queue[np.uint64(used)])
                if large:
                    prefetch(rows, queue[np.uint64(used + AHEAD)])
                used += 1
                slope = 0.0 if formula else slope_at(model.loss, rows, i, theta)
                if formula:
                    add_formula_row(model.program, model.loss, rows, i, theta, scores, total)
                elif row < b - 1:
                    for j in range(n):
                        total[j] += slope * rows[i, j]
            if whole:
                add_all_rows(model, theta, scores, total)
            if formula and noise:
                for j in range(n):
                    total[j] += noise * normal(seed, k * n + j)
            rate = base_rate * decay(schedule, k, span)
            k += 1
            moved = update(rule, model, state, total, slope, i, model.factor / b, rate, k, sparse, 1 / stops.reach)

        near = abs(last_weight * (theta[n - 1] - last_optimum)) < stops.gap
        if (k == mark) | (not moved <= uneventful) | near:
            if k == mark:
                record(state, states[marked])
                marked += 1
                mark = marks[marked] if marked < len(marks) else -1
            previous, loss = loss, loss_at(model, theta, scores) if watch_loss else 0.0
            stop = stop_at(stops, k, theta, moved, near, previous, loss)
            if formula and stop == NONE and at_rest(stops, k, state, moved):
                stop = REST
    return k, stop


def slope_at(loss: Any, rows: Floats, i: Any, theta: Floats) -> float:
    """Of row i's loss, with respect to its score."""
    n = len(theta)
    # Where only z − y matters, y goes in first, and is then not waited for.
    z, y = (-rows[i, n], 0.0) if of_error(loss) else (0.0, rows[i, n])
    if n < VECTOR_FROM:
        for j in range(n):
            z += theta[j] * rows[i, j]
    else:
        for j in range(n):
            z = plus_product(z, theta[j], rows[i, j])
    return loss_slope(loss, z, y)


def update(
    rule: Any,
    model: Model,
    state: Floats,
    total: Floats,
    slope: float,
    i: Any,
    share: float,
    rate: float,
    k: int,
    sparse: bool,
    per_reach: float,
) -> float:
    """θ ← θ − α·d. Returns the step's squared length, in reaches."""
    moved = 0.0
    for j in range(len(total)):
        theta = state[THETA, j]
        x = 0.0 if is_formula(model.program) else model.rows[i, j]
        g = slope * (share * x) + (share * total[j] + penalty_slope(model.penalties, model.strengths, j, theta))
        d, state[V, j], state[S, j] = rule_step(rule, g, state[V, j], state[S, j], float(k))
        stepped, stride = theta - rate * d, d * (rate * per_reach)
        if sparse:
            stepped = shrunk(stepped, rate * rule_gain(rule, state[S, j], float(k)) * model.corners[j])
            stride = (stepped - theta) * per_reach
        state[THETA, j], state[GRADIENT, j], total[j] = stepped, g, 0.0
        moved = plus_product(moved, stride, stride)
    return moved


def stop_at(stops: Stops, k: int, theta: Floats, moved: float, near: bool, previous: float, loss: float) -> int:
    if not moved <= stops.growth**2:
        return DIVERGENCE
    if k < stops.after:
        return NONE
    if near and within(stops.gap, stops.gauge, stops.optimum, theta):
        return GAP
    if loss < stops.loss:
        return LOSS
    if abs(loss - previous) < stops.loss_change:
        return LOSS_CHANGE
    return SMALL_STEP if stops.step > 0 and math.sqrt(moved) * stops.reach < stops.step else NONE


def at_rest(stops: Stops, k: int, state: Floats, moved: float) -> bool:
    for j in range(state.shape[1]):
        if not abs(state[GRADIENT, j]) < stops.rest:
            return False
    return k >= stops.after and moved < 1e-18


def scratch(program: Any) -> Floats:
    """Room for a block of scores, or a formula's registers."""
    if program is None:
        return np.empty(BLOCK)
    registers = np.empty(registers_needed(program))
    load_constants(program, registers)
    return registers


def formula_at(program: Any, rows: Floats, i: Any, theta: Floats, registers: Floats) -> float:
    """h for row i. Its slopes are left in the registers."""
    n = len(theta)
    for j in range(n):
        registers[j] = theta[j]
    for j in range(program.inputs - n):
        registers[n + j] = rows[i, j]
    execute(program, registers)
    return registers[program.outputs[0]]


def add_formula_row(
    program: Any, loss: Any, rows: Floats, i: Any, theta: Floats, registers: Floats, total: Floats
) -> None:
    h = formula_at(program, rows, i, theta, registers)
    slope = loss_slope(loss, h, rows[i, -1]) + 0 * h  # log(x) has a slope at −1 but no value, and that must show
    for j in range(len(theta)):
        total[j] += slope * registers[program.outputs[j + 1]]


def score_block(columns: Floats, theta: Floats, first: int, scores: Floats) -> Floats:
    """θ·x for the rows from `first`, as many as `scores` has room for."""
    block = scores[: min(len(scores), columns.shape[1] - first)]
    for i in range(len(block)):
        block[i] = 0.0
    grouped = len(theta) // 4 * 4  # four columns at a time, which reads and writes the scores a quarter as often
    for j in range(0, grouped, 4):
        a, b, c, d = columns[j, first:], columns[j + 1, first:], columns[j + 2, first:], columns[j + 3, first:]
        ta, tb, tc, td = theta[j], theta[j + 1], theta[j + 2], theta[j + 3]
        for i in range(len(block)):
            block[i] += (ta * a[i] + tb * b[i]) + (tc * c[i] + td * d[i])
    for j in range(grouped, len(theta)):
        x, coefficient = columns[j, first:], theta[j]
        for i in range(len(block)):
            block[i] += coefficient * x[i]
    return block


def add_all_rows(model: Model, theta: Floats, scores: Floats, total: Floats) -> None:
    """Add the mean of slope·x over the whole table to `total`."""
    columns, n = model.columns, len(theta)
    for first in range(0, columns.shape[1], BLOCK):
        block, y = score_block(columns, theta, first, scores), columns[n, first:]
        for i in range(len(block)):
            block[i] = loss_slope(model.loss, block[i], y[i])
        # The last columns first, since they are the ones still in the cache; and four at a time, as for the scores.
        for j in range(n - 4, -1, -4):
            a, b, c, d = columns[j, first:], columns[j + 1, first:], columns[j + 2, first:], columns[j + 3, first:]
            pa = pb = pc = pd = 0.0
            for i in range(len(block)):
                pa, pb = plus_product(pa, block[i], a[i]), plus_product(pb, block[i], b[i])
                pc, pd = plus_product(pc, block[i], c[i]), plus_product(pd, block[i], d[i])
            for offset, part in enumerate((pa, pb, pc, pd)):
                total[j + offset] += part / columns.shape[1]
        for j in range(n % 4):
            x, part = columns[j, first:], 0.0
            for i in range(len(block)):
                part = plus_product(part, block[i], x[i])
            total[j] += part / columns.shape[1]


def loss_at(model: Model, theta: Floats, scores: Floats) -> float:
    columns, n, total = model.columns, len(theta), 0.0
    if is_formula(model.program):
        for i in range(len(model.rows)):
            total += loss_value(model.loss, formula_at(model.program, model.rows, i, theta, scores), model.rows[i, -1])
        return total * model.factor / len(model.rows)
    for first in range(0, columns.shape[1], BLOCK):
        block = score_block(columns, theta, first, scores)
        for i in range(len(block)):
            total += loss_value(model.loss, block[i], columns[n, first + i])
    total *= model.factor / columns.shape[1]
    for j in range(n):
        total += penalty_value(model.penalties, model.strengths, j, theta[j]) + model.corners[j] * abs(theta[j])
    return total


def within(gap: float, gauge: Floats, optimum: Floats, theta: Floats) -> bool:
    """Starts with the shortest row of the triangle, which nearly always settles it."""
    total = 0.0
    for i in range(len(gauge) - 1, -1, -1):
        part = 0.0
        for j in range(i, len(theta)):
            part += gauge[i, j] * (theta[j] - optimum[j])
        total += part * part
        if not total < gap * gap:
            return False
    return True


def record(state: Floats, copy: Floats) -> None:
    for part, j in np.ndindex(state.shape):
        copy[part, j] = state[part, j]


def plus_product(total: float, a: float, b: float) -> float:
    """A term of a sum that the compiler may regroup into vector lanes."""
    return total + a * b


def prefetch(rows: Floats, i: int) -> None:
    """Compiled, a hint that row i will soon be read."""


# Compiled code cannot call a method. For each of these, `native.py` puts in the method of the argument's own class.


def rule_step(rule: Any, g: float, v: float, s: float, k: float) -> tuple[float, float, float]:
    return rule.step(g, v, s, k)


def rule_gain(rule: Any, s: float, k: float) -> float:
    return rule.gain(s, k)


def loss_value(loss: Any, z: float, y: float) -> float:
    return loss.value(z, y)


def loss_slope(loss: Any, z: float, y: float) -> float:
    return loss.slope(z, y)


def is_formula(program: Any) -> bool:
    return program is not None


def of_error(loss: Any) -> bool:
    return False


def is_plain(rule: Any, model: Model) -> bool:
    """Compiled, whether `single_rows.py` can take the steps: a plain rule on θ·x, with no smooth penalty but ridge."""
    return False


def single_row_steps(*arguments: Any) -> tuple[int, float, bool]:
    """Compiled, `single_rows.take_steps` wherever `is_plain`."""
    raise NotImplementedError


def penalty_value(penalties: Any, strengths: Floats, j: int, theta: float) -> float:
    return sum(strengths[p, j] * penalty.value(theta) for p, penalty in enumerate(penalties))


def penalty_slope(penalties: Any, strengths: Floats, j: int, theta: float) -> float:
    return sum(strengths[p, j] * penalty.slope(theta) for p, penalty in enumerate(penalties))
