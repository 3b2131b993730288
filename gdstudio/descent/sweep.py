"""The same run at many rates."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gdstudio.descent.dataset import Floats, Mask
from gdstudio.descent.objective import Objective
from gdstudio.descent.outcome import diverged
from gdstudio.descent.plan import Plan
from gdstudio.descent.run import Run
from gdstudio.descent.settings import Settings
from gdstudio.message import rounded

_RATES = 100
_ITERATIONS = 10_000  # for each rate, unless the settings name a count
_WORK = 1_000_000  # in the units of Run.cost


@dataclass(frozen=True, eq=False)
class Sweep:
    rates: Floats
    losses: Floats  # at the end; nan where the run diverged
    iterations: Floats
    stopped: Mask  # a stop rule held before the iterations ran out
    allowed: int  # iterations for each rate
    rate_limit: float | None

    @property
    def best(self) -> float | None:
        """The rate that meets a stop rule soonest at a good loss or, if none does, ends lowest."""
        if np.isnan(self.losses).all():
            return None
        lowest, highest = np.nanmin(self.losses), np.nanmax(self.losses)
        size = max(abs(lowest), abs(self.losses[0]))
        good = self.stopped & (self.losses <= lowest + 1e-3 * min(highest - lowest, size))
        order = np.where(good, self.iterations, np.nan) if good.any() else self.losses
        return float(self.rates[np.nanargmin(order)])


def without_rate(settings: Settings) -> Settings:
    """Settings that give the same sweep are equal in this form."""
    return settings.afresh().replace(rate=1.0)


def sweeping(objective: Objective, settings: Settings) -> Iterator[Sweep | None]:
    """Yields None after each rate, so that the caller can pause or give up, and the sweep at the end."""
    settings = without_rate(settings)
    probe = Run(objective, settings)
    wanted = _ITERATIONS if settings.max_iterations is None else settings.max_iterations
    allowed = min(wanted, int(rounded(max(_WORK / probe.cost, 100 if probe.cost < _WORK else 10), 1)))
    low, high = rate_range(probe.plan)
    rates = np.array([rounded(rate, 3) for rate in np.geomspace(low, high, _RATES)])
    outcomes = []
    for rate in rates:
        run = Run(objective, settings.replace(rate=rate, max_iterations=allowed))
        run.extend(allowed)
        loss = np.nan if diverged(run) else objective.loss(run.theta(run.reached))
        outcomes.append((loss, run.reached, run.stopped_by not in ("iterations", "divergence")))
        yield None
    losses, iterations, stopped = np.array(outcomes).T
    yield Sweep(rates, losses, iterations, stopped > 0, allowed, probe.plan.rate_limit)


def rate_range(plan: Plan) -> tuple[float, float]:
    """From rates that crawl to rates that overshoot."""
    if plan.adaptive:  # these never run away, but under noise they do best far below the automatic rate
        return plan.automatic_rate / 3e3, min(plan.automatic_rate * 100, 1e307)
    if plan.optimizer.whole:
        return 0.01, 3.0
    edge = plan.rate_limit or 10 * plan.automatic_rate
    return edge / 3e3, min(edge * (3 if plan.limit_is_sharp else 30), 1e307)


def sweep(objective: Objective, settings: Settings) -> Sweep:
    return next(filter(None, sweeping(objective, settings)))
