"""Basins worked out in one go. The window works them out a piece at a time."""

import numpy as np

from gdstudio.descent.basins import Basins, ManyStarts
from gdstudio.descent.landmarks import grid


def basins(objective, settings, box, side):
    """From every start of a grid with that many on each side. The box has the low and the high end of each θ."""
    box = np.array(box, float)
    runs, starts = ManyStarts(objective, settings, box), grid(box, (side, side))
    fates, steps = finish(runs.following(starts.reshape(-1, len(box))))
    return Basins(box, fates.reshape(-1, side), steps.reshape(-1, side), runs.places, runs.horizon)


def finish(steps):
    """With no pauses."""
    with np.errstate(all="ignore"):
        try:
            while True:
                next(steps)
        except StopIteration as last:
            return last.value
