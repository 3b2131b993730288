"""A start from which the boundary between two classes has a long way to turn.

From θ = 0 there is no boundary to move: the first step makes one that faces from one class's mean to the other's,
which is often within a degree of the last, and the other steps only make it surer.
"""

import numpy as np

from gdstudio.api import Objectives
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError

_LENGTH = 9  # of the standardized θ. The automatic rate takes a dozen steps or so to turn it
_LEAST_SLOPE = 0.15  # of the loss at zero. With less, as when one class rings the other, no line has a place to go
_MOST_ROWS = 10_000  # that the window's thread has time to look at


def poor_start(objectives: Objectives, table: Table, settings: Settings) -> tuple[float, ...] | None:
    """Whole numbers, at right angles to the first step from zero. None unless a line on a plane fits the classes."""
    if table.row_count > _MOST_ROWS or len(settings.features or ()) != 2:
        return None
    try:
        objective = objectives.of(table, settings)
    except InputError:
        return None
    design = objective.design
    if not (design.dataset.classes and design.standardized and design.intercept and objective.size == 3):
        return None
    _, across, up = -objective.gradient(np.zeros(3))
    if np.hypot(across, up) < _LEAST_SLOPE:
        return None
    angle = np.arctan2(up, across) + np.pi / 2
    return 0.0, float(round(_LENGTH * np.cos(angle))), float(round(_LENGTH * np.sin(angle)))
