"""How the rate falls during a run."""

import math

from gdstudio.descent.dataset import Floats

SCHEDULES = ("constant", "step", "inverse", "cosine")
CONSTANT, STEP, INVERSE, COSINE = range(len(SCHEDULES))
LATEX = {  # of α at iteration k, where K is the span
    "step": r"\alpha_0\cdot 2^{-\lfloor k/K\rfloor}",
    "inverse": r"\frac{\alpha_0}{1+k/K}",
    "cosine": r"\frac{\alpha_0}{2}\left(1+\cos\frac{\pi\min(k,K)}{K}\right)",
}


def decay(schedule: int, k: int, span: int) -> float:
    """The share of the base rate that the step from iteration k uses."""
    if schedule == STEP:
        return 0.5 ** float(k // span)
    if schedule == INVERSE:
        return 1 / (1 + k / span)
    if schedule == COSINE:
        return (1 + math.cos(math.pi * min(k / span, 1.0))) / 2
    return 1.0


def fill_rates(rates: Floats, base_rate: float, schedule: int, k: int, span: int) -> None:
    """Those of the steps from iteration k on."""
    for ahead in range(len(rates)):
        rates[ahead] = base_rate * decay(schedule, k + ahead, span)
