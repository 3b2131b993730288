"""Plain steps on one row each, of which the longest runs are made. Only compiled code can run this.

A step must wait for its row's score, and that score for the step before. So the next row's score is worked out from θ
as it was, and then corrected for the step.
"""

from typing import Any

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.draws import REPLACE, below, epoch_key
from gdstudio.descent.fused import AHEAD, CACHED_CELLS, GRADIENT, THETA, Model, Pace, S, Stops, loss_slope, prefetch
from gdstudio.descent.lanes import WIDTH, all_below, read, totals, write


def take_steps(
    rule: Any, model: Model, pace: Pace, stops: Stops, state: Floats, k: int, queue: Indices, rates: Floats
) -> tuple[int, float, bool]:
    """From iteration k, a step at each of `rates` on the next row of `queue`, or fewer if a stop rule may hold.

    Draws with replacement need only the first `AHEAD` in the queue: the rest are drawn here, while steps wait.
    Returns the number of steps, the last one's squared length in reaches, and whether θ is still of a harmless size.
    """
    rows, n = model.rows, state.shape[1]
    if k == 0:
        state[S, 0] = 0.0  # a plain rule has no use for s, so that keeps the score, and a pause changes no digit
        for j in range(n):
            state[S, 0] += state[THETA, j] * rows[queue[0], j]
    if n <= WIDTH:  # the same call, but the compiler can leave out a loop
        taken, slope, harmless = stretch(model, pace, stops, state, k, queue, rates, 0)
    else:
        taken, slope, harmless = stretch(model, pace, stops, state, k, queue, rates, (n - 1) // WIDTH * WIDTH)
    moved, per_reach = 0.0, rates[taken - 1] / stops.reach
    for j in range(n):
        before = state[GRADIENT, j]
        state[GRADIENT, j] = g = slope * (model.factor * rows[queue[taken - 1], j]) + model.strengths[0, j] * before
        moved += (g * per_reach) ** 2
    return taken, moved, harmless


def stretch(
    model: Model, pace: Pace, stops: Stops, state: Floats, k: int, queue: Indices, rates: Floats, last: int
) -> tuple[int, float, bool]:
    """The parameters from `last` on stay in a register. θ before the last step is left in the gradient's place."""
    rows, n = model.rows, state.shape[1]
    count, large = n - last, rows.size > CACHED_CELLS
    theta, ridge = read(state, last, count), read(model.strengths, last, count)
    optimum = read(stops.optimum, last, count)
    weights = read(stops.gauge, (n - 1) * n + last, count if len(stops.gauge) == n else 0)  # of one term of the gap
    bound = (stops.growth * stops.reach / WIDTH) ** 2  # no step between two θ within it is long enough for divergence
    following = read(rows, queue[0] * (n + 1) + last, count)
    score, taken, key = state[S, 0], 0, epoch_key(pace.seed, 0)
    while True:
        i, next_i, rate = queue[np.uint64(taken)], queue[np.uint64(taken + 1)], rates[np.uint64(taken)]
        if pace.sampling == REPLACE:
            queue[np.uint64(taken + AHEAD)] = below(len(rows), key, k + taken + AHEAD)
        if large:
            prefetch(rows, queue[np.uint64(taken + AHEAD)])
        slope = loss_slope(model.loss, score, rows[np.uint64(i), np.uint64(n)])
        taken += 1

        before, x, following = theta, following, read(rows, next_i * (n + 1) + last, count)
        theta, base, overlap = step_lanes(before, x, following, ridge, rate, model.factor, slope)
        size, j = theta * theta, 0
        while j < last:
            part = read(state, j, WIDTH)
            write(state, GRADIENT * n + j, WIDTH, part)
            x, ahead = read(rows, i * (n + 1) + j, WIDTH), read(rows, next_i * (n + 1) + j, WIDTH)
            strengths = read(model.strengths, j, WIDTH)
            part, more_base, more_overlap = step_lanes(part, x, ahead, strengths, rate, model.factor, slope)
            write(state, j, WIDTH, part)
            base, overlap, size = base + more_base, overlap + more_overlap, size + part * part
            j += WIDTH
        score, correction = totals(base, overlap)
        score -= slope * correction

        harmless = all_below(size, bound)
        if taken == len(rates) or not harmless or all_below(abs(weights * (theta - optimum)), stops.gap):
            write(state, last, count, theta)
            write(state, GRADIENT * n + last, count, before)
            state[S, 0] = score
            return taken, slope, harmless


def step_lanes(theta: Any, x: Any, following: Any, ridge: Any, rate: float, factor: float, slope: float) -> Any:
    """θ after the step, and the terms of two sums: the following row's score is the first less slope × the second."""
    shrinkage, stride = rate * ridge, rate * (factor * x)
    return theta - shrinkage * theta - slope * stride, theta * (following - shrinkage * following), stride * following
