"""The automatic speed: a few iterations a second at first, then ever faster, to play a run in about ten seconds."""

import math
from functools import lru_cache

DURATION = 10.0
_FIRST_SPEED = 3.0
_DIVERGING_SPEED = 1.25  # an overshoot is over in a handful of steps, and each is worth seeing


def automatic_speed(k: float, length: int, diverging: bool) -> float:
    """Iterations a second, at iteration k of a run of that length."""
    first = _DIVERGING_SPEED if diverging else _FIRST_SPEED
    return first + _growth(length / first) * k


@lru_cache(maxsize=8)
def _growth(plain_seconds: float) -> float:
    """The r for which dk/dt = v + r·k takes DURATION, when v alone would take `plain_seconds`."""
    if plain_seconds <= DURATION:
        return 0.0
    growth = 1.0
    for _ in range(50):
        growth = math.log1p(growth * plain_seconds) / DURATION
    return growth
