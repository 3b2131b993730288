"""The descent: θ ← θ − α·g, over and over.

This is plain Python, and `native.py` compiles it. The rules, the draws and the loop share this file because numba's
cache notices changes only in the file of the function that it holds.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.message import noop

# ── Optimizers ──
# A rule's fields are the settings of the same names. `step` is given one θ's gradient g, that θ's two memories v and s
# (zero at the start), and the step's number k, from 1. It returns d, in θ ← θ − α·d, and the new memories.

Update = tuple[float, float, float]


class Optimizer(NamedTuple):
    rule: Any
    label: str
    direction: str  # d as a formula
    working: tuple[tuple[str, str], ...]  # each formula on the way to d, and the same with places for the numbers
    adaptive: bool  # d is not linear in g, so no rate limit follows from the curvature


OPTIMIZERS: dict[str, Optimizer] = {}


def optimizer(label: str, direction: str, *working: tuple[str, str], adaptive: bool = False) -> Callable[[Any], Any]:
    def register(rule: Any) -> Any:
        OPTIMIZERS[rule.__name__.lower()] = Optimizer(rule, label, direction, working, adaptive)
        return rule

    return register


@optimizer(noop("Plain"), "g")
class Plain(NamedTuple):
    def step(self, g: float, v: float, s: float, k: float) -> Update:
        return g, v, s


_VELOCITY = ("v ← β·v + g", "v = {momentum} × {v} + {g} = {new_v}")
_DIVIDED = ("d = g / (√s + ε)", "d = {g} / (√{new_s} + {epsilon}) = {d}")


@optimizer(noop("Momentum"), "v", _VELOCITY)
class Momentum(NamedTuple):
    momentum: float

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        v = self.momentum * v + g
        return v, v, s


@optimizer(noop("Nesterov"), "d", _VELOCITY, ("d = g + β·v", "d = {g} + {momentum} × {new_v} = {d}"))
class Nesterov(NamedTuple):
    momentum: float

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        v = self.momentum * v + g
        return g + self.momentum * v, v, s


@optimizer(noop("AdaGrad"), "d", ("s ← s + g²", "s = {s} + {g}² = {new_s}"), _DIVIDED, adaptive=True)
class AdaGrad(NamedTuple):
    epsilon: float = 1e-10

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        s = s + g * g
        return g / (np.sqrt(s) + self.epsilon), v, s


@optimizer(
    noop("RMSProp"),
    "d",
    ("s ← ρ·s + (1 − ρ)·g²", "s = {smoothing} × {s} + (1 − {smoothing}) × {g}² = {new_s}"),
    _DIVIDED,
    adaptive=True,
)
class RMSProp(NamedTuple):
    smoothing: float
    epsilon: float = 1e-8

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        s = self.smoothing * s + (1 - self.smoothing) * g * g
        return g / (np.sqrt(s) + self.epsilon), v, s


@optimizer(
    noop("Adam"),
    "d",
    ("v ← β₁·v + (1 − β₁)·g", "v = {beta1} × {v} + (1 − {beta1}) × {g} = {new_v}"),
    ("s ← β₂·s + (1 − β₂)·g²", "s = {beta2} × {s} + (1 − {beta2}) × {g}² = {new_s}"),
    (
        "d = v/(1 − β₁ᵏ) / (√(s/(1 − β₂ᵏ)) + ε)",
        "d = {new_v}/(1 − {beta1}{power}) / (√({new_s}/(1 − {beta2}{power})) + {epsilon}) = {d}",
    ),
    adaptive=True,
)
class Adam(NamedTuple):
    beta1: float
    beta2: float
    epsilon: float = 1e-8

    def step(self, g: float, v: float, s: float, k: float) -> Update:
        v = self.beta1 * v + (1 - self.beta1) * g
        s = self.beta2 * s + (1 - self.beta2) * g * g
        return v / (1 - self.beta1**k) / (np.sqrt(s / (1 - self.beta2**k)) + self.epsilon), v, s


def apply(rule: Any, g: float, v: float, s: float, k: float) -> Update:
    return rule.step(g, v, s, k)


# ── Schedules ──

SCHEDULES = ("constant", "step", "inverse", "cosine")
CONSTANT, STEP, INVERSE, COSINE = range(len(SCHEDULES))


def decay(schedule: int, k: int, span: int) -> float:
    """The share of the base rate that the step from iteration k uses."""
    if schedule == STEP:
        return 0.5 ** float(k // span)
    if schedule == INVERSE:
        return 1 / (1 + k / span)
    if schedule == COSINE:
        return (1 + math.cos(math.pi * min(k / span, 1.0))) / 2
    return 1.0


# ── Draws ──

SAMPLINGS = ("in-order", "shuffle", "replace")
IN_ORDER, SHUFFLE, REPLACE = range(len(SAMPLINGS))


def mix(key: Any, number: Any) -> Any:
    """Output `number` of the SplitMix64 stream that starts at `key`. Takes and gives unsigned 64-bit integers."""
    z = key + (number + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


def below(m: int, key: Any, number: int) -> Any:
    """A random whole number from 0 to m − 1."""
    return np.int64((mix(key, np.uint64(number)) >> np.uint64(24)) * np.uint64(m) >> np.uint64(40))


def shuffled(place: int, m: int, key: Any) -> int:
    """A Feistel network permutes a square of at least m cells, and going round again skips the spare ones."""
    side = int(math.sqrt(m)) + 1
    left, right = divmod(place, side)
    while True:
        for turn in range(4):
            total = left + below(side, key, turn * side + right)
            left, right = right, total - side if total >= side else total
        if left * side + right < m:
            return left * side + right


def fill(queue: Indices, sampling: int, seed: int, m: int, first: int) -> None:
    """Write the rows drawn from draw number `first` on: a pure function, so that any iteration can be recomputed."""
    if sampling == REPLACE:
        key = mix(np.uint64(seed), np.uint64(0))
        for ahead in range(len(queue)):
            queue[ahead] = below(m, key, first + ahead)
        return
    epoch, place = divmod(first, m)
    for ahead in range(len(queue)):
        queue[ahead] = shuffled(place, m, mix(np.uint64(seed), np.uint64(epoch))) if sampling == SHUFFLE else place
        epoch, place = (epoch, place + 1) if place + 1 < m else (epoch + 1, 0)


def drawn_before(sampling: int, m: int, size: int, k: Any) -> Any:
    """Rows drawn in k iterations. Without replacement an epoch's last batch may be short, as in a homework loop."""
    if sampling == REPLACE:
        return k * size
    epoch, batch = divmod(k, (m + size - 1) // size)
    return epoch * m + batch * size


# ── The loop ──

STOPS = ("", "divergence", "gap", "loss", "loss-change", "step", "iterations")
NONE, DIVERGENCE, GAP, LOSS, LOSS_CHANGE, SMALL_STEP, ITERATIONS = range(len(STOPS))
THETA, GRADIENT, V, S = range(4)  # the rows of a state: θ, and the g and memories of the step that led to it
QUEUE, AHEAD = 512, 12  # rows are drawn many at a time and asked for early, so that none is waited for
VECTOR_FROM = 8  # parameters; a shorter sum is quicker term by term than in vector lanes
CACHED_CELLS = 50_000  # a table this small stays in the processor's cache, and need not be asked for


class Descent(NamedTuple):
    rows: Floats  # (m, n + 1), each x and then y. For batch descent, the few rows of R that stand in for the table
    sampling: int
    size: int
    seed: int
    weight: float  # 1 for half the mean squared error, 2 for all of it
    penalty: Floats  # (n,) ridge λ for each θ
    schedule: int
    span: int
    bowl: Floats  # (n + 1, n + 1) triangular [A z], with J = weight/2 · ‖Aθ − z‖²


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


def plus_product(total: float, a: float, b: float) -> float:
    """A term of a sum that the compiler may regroup into vector lanes."""
    return total + a * b


def rarely(condition: bool) -> bool:
    """Compiled, a hint that keeps the registers for the usual path."""
    return condition


def prefetch(rows: Floats, i: int) -> None:
    """Compiled, a hint that row i will soon be read."""


def loss_at(bowl: Floats, weight: float, theta: Floats) -> float:
    n, total = len(theta), 0.0
    for i in range(n + 1):
        residual = -bowl[i, n]
        for j in range(i, n):
            residual += bowl[i, j] * theta[j]
        total += residual * residual
    return weight / 2 * total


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


def advance(
    rule: Any,
    descent: Descent,
    stops: Stops,
    base_rate: float,
    state: Floats,
    k: int,
    until: int,
    marks: Indices,
    states: Floats,
    losses: Floats,
) -> tuple[int, int]:
    """Step `state` from iteration k to `until` or a stop, and return the iteration reached and the stop.

    The state and the loss at each iteration in `marks`, which ascend, are written to `states` and `losses`.
    """
    rows, sampling, size, seed, weight, penalty, schedule, span, bowl = descent
    after, gap, least_loss, least_change, least_step, optimum, gauge, reach, growth = stops
    theta, gradient, v, s = state[THETA], state[GRADIENT], state[V], state[S]
    m, n = len(rows), len(theta)
    total = np.zeros(n)
    loss = loss_at(bowl, weight, theta)
    per_reach, marked, stop = 1 / reach, 0, NONE
    # One term of the gap is nearly always enough to show that it is too wide.
    corner, last = gauge[-1, -1] if len(gauge) == n else 0.0, optimum[-1]

    queue, drawn, used = np.empty(QUEUE + AHEAD, np.int64), drawn_before(sampling, m, size, k), QUEUE
    epoch_length = size if sampling == REPLACE else m
    left = epoch_length - drawn % epoch_length
    mark = marks[0] if len(marks) else -1
    watch_loss = least_loss > 0 or least_change > 0
    calm = -1.0 if watch_loss or least_step > 0 else growth * growth
    large = rows.size > CACHED_CELLS

    while k < until and stop == NONE:
        # Σ (h(x) − y)·x over this iteration's rows. The last row's term joins in the update, which saves a pass.
        b = min(size, left)
        left = left - b if left > b else epoch_length
        for row in range(b):
            if rarely(used == QUEUE):
                fill(queue, sampling, seed, m, drawn)
                drawn, used = drawn + QUEUE, 0
            i = np.uint64(queue[np.uint64(used)])
            if large:
                prefetch(rows, queue[np.uint64(used + AHEAD)])
            used += 1
            error = -rows[i, n]
            if n < VECTOR_FROM:
                for j in range(n):
                    error += theta[j] * rows[i, j]
            else:
                for j in range(n):
                    error = plus_product(error, theta[j], rows[i, j])
            if row < b - 1:
                for j in range(n):
                    total[j] += error * rows[i, j]

        # θ ← θ − α·g
        rate = base_rate * decay(schedule, k, span)
        share, moved = weight / b, 0.0
        k += 1
        for j in range(n):
            g = error * (share * rows[i, j]) + (share * total[j] + penalty[j] * theta[j])
            direction, v[j], s[j] = apply(rule, g, v[j], s[j], float(k))
            theta[j] -= rate * direction
            gradient[j], total[j] = g, 0.0
            stride = direction * (rate * per_reach)
            moved = plus_product(moved, stride, stride)

        # Nearly every iteration ends here, with nothing to record and no rule that could hold.
        near = abs(corner * (theta[n - 1] - last)) < gap
        if not rarely((k == mark) | (not moved <= calm) | near):
            continue
        if k == mark:
            record(state, states[marked])
            losses[marked] = loss_at(bowl, weight, theta)
            marked += 1
            mark = marks[marked] if marked < len(marks) else -1

        previous = loss
        if watch_loss:
            loss = loss_at(bowl, weight, theta)
        if not moved <= growth * growth:
            stop = DIVERGENCE
        elif k < after:
            continue
        elif near and within(gap, gauge, optimum, theta):
            stop = GAP
        elif loss < least_loss:
            stop = LOSS
        elif abs(loss - previous) < least_change:
            stop = LOSS_CHANGE
        elif least_step > 0 and math.sqrt(moved) * reach < least_step:
            stop = SMALL_STEP
    return k, stop
