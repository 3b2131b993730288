"""The loop for rules that step the whole vector. It stands in for `fused.advance`, and shares its stop rules."""

from typing import Any

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.fused import NONE, REST, SINGULAR, THETA, Pace, S, Stops, V, at_rest, stop_at
from gdstudio.descent.objective import Objective
from gdstudio.descent.schedules import decay


def advance(
    rule: Any,
    objective: Objective,
    pace: Pace,
    stops: Stops,
    base_rate: float,
    state: Floats,
    k: int,
    until: int,
    marks: Indices,
    states: Floats,
) -> tuple[int, int]:
    watch_loss, marked, stop = stops.loss > 0 or stops.loss_change > 0, 0, NONE
    loss = float(objective.loss(state[THETA])) if watch_loss else 0.0
    with np.errstate(all="ignore"):
        while k < until and stop == NONE:
            theta = state[THETA]
            g = objective.gradient(theta)
            d, v, s = rule.direction(objective, theta, g, state[V], state[S])
            if np.isnan(d).any() and np.isfinite(g).all() and objective.computable(theta):
                return k, SINGULAR
            step = base_rate * decay(pace.schedule, k, pace.span) * d
            state[:] = np.array([theta - step, g, v, s])
            k += 1
            if marked < len(marks) and k == marks[marked]:
                states[marked] = state
                marked += 1
            previous, loss = loss, float(objective.loss(theta)) if watch_loss else 0.0
            moved = float(np.square(step / stops.reach).sum()) if objective.computable(theta) else np.nan
            stop = stop_at(stops, k, theta, moved, True, previous, loss)
            stuck = not step.any() and k >= stops.after  # no digit will ever change again
            stuck = stuck and (stops.gap > 0 or stops.rest > 0)
            if stop == NONE and (stuck or at_rest(stops, k, state, moved)):
                stop = REST
    return k, stop
