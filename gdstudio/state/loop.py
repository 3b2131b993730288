"""A student's own loop: its check, and its path in the units of the run on screen."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from gdstudio.api import Objectives, check_scene
from gdstudio.checking.diagnosis import Check
from gdstudio.checking.printout import readings
from gdstudio.data.scene import LoopOutput, Scene
from gdstudio.data.selection import resolve
from gdstudio.data.table import Table
from gdstudio.descent.common_units import common_theta, same_model, same_target
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.descent.plan import start_of
from gdstudio.descent.settings import PENALTIES, STOP_RULES, Settings
from gdstudio.message import InputError, Message

_CHECKED = ("target", "features", "dates", "model", "intercept", "degree", "interactions", "formula")
_ONLY_ENDINGS = {*STOP_RULES, "max_iterations", "min_iterations"}
_MOST_RECORDS, _LEAST_RECORDS = 2000, 32  # that are drawn
_MOST_WORK = 5e8  # nanoseconds or so, on the losses of their θ


class Question(NamedTuple):
    """All that a check depends on."""

    table: Table
    model: Settings
    output: LoopOutput

    @staticmethod
    def of(table: Table, settings: Settings, output: LoopOutput | None) -> "Question | None":
        if output is None:
            return None
        return Question(table, Settings(**{name: getattr(settings, name) for name in _CHECKED}), output)


class LoopPath(NamedTuple):
    """Records of the loop, in one objective's units and loss. A number that a record lacks is nan."""

    iterations: Indices
    thetas: Floats | None
    costs: Floats | None  # as printed or, if none were, the same as `losses`
    losses: Floats | None  # of its θ
    cost_iterations: Indices  # a loop may print the cost from before an update beside the θ from after it


def record_at(iterations: Indices, k: int) -> int:
    """The last one up to iteration k, or else the first."""
    return max(int(iterations.searchsorted(k, "right")) - 1, 0)


@dataclass(frozen=True, eq=False)
class CheckedLoop:
    question: Question
    check: Check | None = None
    error: Message | None = None  # why there is no check
    objective: Objective | None = None  # of the loop's convention
    path: LoopPath | None = None
    first_difference: int | None = None  # as the run counts its iterations

    def is_matched_by(self, settings: Settings) -> bool:
        """Whether those settings give the correct loop of its convention."""
        changes = self.check.changes if self.check else None
        return changes is not None and set(settings.replace(**changes).differences(settings)) <= _ONLY_ENDINGS

    @property
    def telling_iteration(self) -> int | None:
        """The one whose step first leads to other numbers or, for a correct loop, the last that it printed."""
        if self.first_difference is not None:
            return max(self.first_difference - 1, 0)
        return int(self.path.iterations[-1]) if self.path else None

    def path_in(self, objective: Objective) -> LoopPath | None:
        """What of the path has a meaning there."""
        own, path = self.objective, self.path
        if not (own and path and same_target(own, objective)):
            return None
        thetas = None
        if path.thetas is not None and same_model(own, objective):
            thetas = common_theta(path.thetas, own, objective)
        if _has_plain_loss(objective):
            share = objective.factor / own.factor
            with np.errstate(over="ignore"):
                costs, losses = (None if part is None else part * share for part in (path.costs, path.losses))
            return path._replace(thetas=thetas, costs=costs, losses=losses)
        # A printed cost cannot be put into another formula, but θ can.
        affordable = len(path.iterations) * objective.cost <= _MOST_WORK / 50
        losses = _losses(objective, thetas) if affordable else None
        return LoopPath(path.iterations, thetas, losses, losses, path.iterations)


def checked(question: Question) -> CheckedLoop:
    """It may take seconds."""
    table, model, _ = question
    try:
        check = _check_of(question)
        if check.changes is None or check.path is None:
            return CheckedLoop(question, check)
        settings = resolve(table, model.replace(**check.changes))
        objective = Objectives().of(table, settings)
    except InputError as error:
        return CheckedLoop(question, error=error.message)
    iterations, thetas, costs, cost_iterations = check.path
    if (k := check.first_difference) is not None and k not in iterations and k not in cost_iterations:
        k *= objective.count  # the loop counts passes over the rows
    most = int(np.clip(_MOST_WORK / objective.cost, _LEAST_RECORDS, _MOST_RECORDS))
    picks = _picks(iterations, most, k or 0)
    thetas, costs = (None if part is None else _finite(part[picks]) for part in (thetas, costs))
    iterations, cost_iterations = iterations[picks], cost_iterations[picks]
    if thetas is not None and iterations[0]:  # the start was not printed, but the path leads from it
        thetas = np.vstack([start_of(objective, settings), thetas])
        costs = None if costs is None else np.append(np.nan, costs)
        iterations, cost_iterations = np.append(0, iterations), np.append(0, cost_iterations)
    losses = _losses(objective, thetas)
    if costs is None:
        costs, cost_iterations = losses, iterations
    path = LoopPath(iterations, thetas, costs, losses, cost_iterations)
    return CheckedLoop(question, check, None, objective, path, k)


def _check_of(question: Question) -> Check:
    """The start may be only where the window's ball was left, so the usual starts are tried if it explains nothing."""
    table, model, output = question
    model, read = model.replace(rate=output.rate), partial(readings, output.text)
    if not isinstance(output.start, tuple):
        return check_scene(Scene(table, model), read)
    given = check_scene(Scene(table, model.replace(start=output.start)), read)
    if given.cause != "unknown":
        return given
    usual = check_scene(Scene(table, model), read)
    return given if usual.cause == "unknown" and given.path else usual


def _picks(iterations: Indices, most: int, kept: int) -> Indices:
    """About `most` records: the early ones, some of the others, and those at iteration `kept`."""
    count = len(iterations)
    if count <= most:
        return np.arange(count)
    early, even = np.geomspace(1, count, most // 2) - 1, np.linspace(0, count - 1, most // 2)
    near = np.flatnonzero(np.abs(iterations - kept) <= 1)
    return np.unique(np.concatenate([early, even, near]).astype(np.int64))


def _has_plain_loss(objective: Objective) -> bool:
    settings = objective.settings
    extras = (settings.holdout, settings.loss == "huber", *(getattr(settings, name) for name in PENALTIES))
    return settings.formula is None and not any(extras)


def _losses(objective: Objective, thetas: Floats | None) -> Floats | None:
    with np.errstate(all="ignore"):
        return None if thetas is None else _finite(objective.loss(thetas))


def _finite(values: Floats) -> Floats:
    return np.where(np.isfinite(values), values, np.nan)
