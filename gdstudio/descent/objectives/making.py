"""The objective that settings ask for."""

import numpy as np

from gdstudio.descent.dataset import Dataset
from gdstudio.descent.design import Design
from gdstudio.descent.losses import LOSSES
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.formula import Curve, Landscape
from gdstudio.descent.objectives.least_squares import LeastSquares
from gdstudio.descent.objectives.linear import Linear, loss_name
from gdstudio.descent.penalties import PENALTIES
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError, rounded

_TO_DEVIATION = 1.4826  # a normal distribution's deviation over its median distance from the middle
_HUBER = 1.345  # deviations, at which Huber's fit of normal errors is 95 % as precise as least squares
_SAMPLE = 5_000
_ROUNDS = 12


def objective_of(dataset: Dataset, settings: Settings, like: Objective | None = None) -> Objective:
    """`like` only saves work."""
    if settings.formula is not None:
        return Curve(dataset, settings) if dataset.features else Landscape(settings)
    design = Design(dataset, settings, like.design if like else None)
    if dataset.classes and not design.factor.deviation[-1]:
        raise InputError(
            "Every training row is of the class {name}, so there is nothing to tell apart.",
            name=dataset.classes[int(design.factor.mean[-1])],
        )
    kind = LOSSES[loss_name(design, settings)]
    constants = {name: getattr(settings, name) for name in kind.rule._fields}
    if constants.get("huber_delta", 0) is None:
        constants["huber_delta"] = _automatic_delta(design)
    return with_penalties(design, settings, constants)


def with_penalties(design: Design, settings: Settings, constants: dict[str, float]) -> Linear:
    penalties = [penalty for name, penalty in PENALTIES.items() if getattr(settings, name)]
    quadratic = LOSSES[loss_name(design, settings)].quadratic and all(penalty.quadratic for penalty in penalties)
    return (LeastSquares if quadratic else Linear)(design, settings, constants)


def _automatic_delta(design: Design) -> float:
    """From the spread of the residuals of a fit that outliers, counting less in each round, no longer bend."""
    rows = design.solver_rows(design.row_numbers[:: -(-design.count // _SAMPLE)])
    x, y = rows[:, :-1] / np.maximum(np.abs(rows[:, :-1]).max(axis=0), 1e-300), rows[:, -1]
    weights, least = np.ones(len(y)), 1e-3 * design.spread
    for _ in range(_ROUNDS if design.size < 50 else 2):
        errors = np.abs(x @ np.linalg.lstsq(x * weights[:, None], y * weights)[0] - y)
        least = min(least, 1e-3 * float(np.median(np.abs(y - np.median(y))))) or least
        delta = max(_HUBER * _TO_DEVIATION * float(np.median(errors)), least)
        weights = np.sqrt(delta / np.maximum(errors, delta))
    return rounded(delta, 2)
