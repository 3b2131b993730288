"""While an audience guesses, a view is given only what has been played, so that it cannot give the outcome away."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np

from gdstudio.state.frame import Frame, Runner
from gdstudio.ui.views.saved import flag

GUESS = flag("guess")
_HORIZONS = (10, 20, 50, 100, 200, *(10**power for power in range(3, 19)))


def is_secret(frame: Frame, views: Mapping[str, str]) -> bool:
    return GUESS.of(views) and not frame.ended


def horizon_at(k: int) -> int:
    """A round count ahead of the playhead, which moves on only now and then."""
    return next(horizon for horizon in _HORIZONS if horizon > k)


def doubled_to(wanted: float, least: float) -> float:
    """The first of `least` and its doublings that is as large as wanted: how an axis gives way."""
    with np.errstate(over="ignore"):
        return float(min(least * np.exp2(np.ceil(np.log2(max(wanted / least, 1)))), 1e305))


class _Unfinished(Runner):
    """A run of which nothing is known past the playhead."""

    @cached_property
    def diverges(self) -> bool:
        """By the look of it so far: it has climbed above its start."""
        plan, objective = self.run.plan, self.run.objective
        if not objective.convex or plan.adaptive:
            return False
        margin = 1.01 if plan.deterministic else 100
        return bool(objective.loss(self.theta) > margin * objective.loss(plan.start) > 0)


def so_far(frame: Frame) -> Frame:
    """The frame as it would be if no run had been computed past the playhead."""
    runners = tuple(
        each
        if each.ended
        else _Unfinished(each.run, each.name, each.pin, each.color, each.hidden, each.k, each.state, each.k, None)
        for each in frame.runners
    )
    return replace(frame, runners=runners, sweep=None)
