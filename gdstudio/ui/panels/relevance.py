"""Which settings make a difference, given the table and the other settings."""

from gdstudio.data.classes import classifies, has_two_classes
from gdstudio.data.scene import poses_landscape
from gdstudio.data.selection import has_dates
from gdstudio.data.table import Table
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.plan import Plan
from gdstudio.descent.settings import Settings

_CONSTANTS = {name for optimizer in OPTIMIZERS.values() for name in optimizer.rule._fields}
_OF_LINEAR_MODELS = {"features", "model", "intercept", "scale", "degree", "interactions", "powers", "ridge", "lasso"}
_OF_TABLES = {"target", "dates", "loss", "huber_delta", "holdout", "method", "batch_size", "sampling"}
_OF_RATED_STEPS = {"method", "noise", "lasso", "schedule"}  # an optimizer that takes whole steps has no use for them


def suits_model(name: str, table: Table, settings: Settings) -> bool:
    """A formula has no use for some settings, and a landscape for still more."""
    if name in _OF_LINEAR_MODELS:
        return settings.formula is None
    return not (name in _OF_TABLES and poses_landscape(table, settings))


def applies(name: str, table: Table, settings: Settings, plan: Plan | None) -> bool:
    landscape, whole = poses_landscape(table, settings), OPTIMIZERS[settings.optimizer].whole
    if not suits_model(name, table, settings):
        return False
    if whole and name in _OF_RATED_STEPS and getattr(settings, name) == getattr(Settings, name):
        return False
    if name == "noise":
        return landscape or settings.noise > 0
    if name == "seed" and landscape:
        return settings.start == "random" or settings.noise > 0
    if name == "dates":
        return has_dates(table, settings)
    if name == "model":
        return settings.model == "logistic" or has_two_classes(table, settings)
    if name in _CONSTANTS:
        return name in OPTIMIZERS[settings.optimizer].rule._fields
    return {
        "batch_size": settings.method == "minibatch",
        "loss": not classifies(table, settings),
        "huber_delta": settings.loss == "huber" and not classifies(table, settings),
        "interactions": settings.degree > 1 and len(settings.features or ()) > 1,
        "powers": settings.degree > 1,
        "sampling": settings.method != "batch",
        "start": isinstance(settings.start, tuple),
        "seed": settings.method != "batch" or settings.start == "random" or settings.holdout > 0,
        "decay_iterations": (plan.schedule if plan else settings.schedule) not in ("auto", "constant"),
    }.get(name, True)
