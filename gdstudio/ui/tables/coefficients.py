"""What holds still in the Parameters view while a run plays: the exact answer, the bars' scale and the rows' order."""

from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.run import Run
from gdstudio.ui.plots.section import theta_name
from gdstudio.ui.views.secret import doubled_to

SORTS = ("parameter", "standardized", "now", "exact", "mean", "deviation")
_HEADROOM = 1.08
_MOST_OVERSHOOT = 2.0  # times the largest value at the start or the end; a bar that goes farther is clipped
_DWARFS = 2.5  # an intercept this many times the largest slope would flatten the other bars


class Scale(NamedTuple):
    low: float
    high: float
    shrink: float  # what the intercept is divided by; 1 if it shares the scale of the slopes


class Coefficients:
    """Each array has a value for each θ. The intercept multiplies no column, so its mean and deviation are NaN.

    Unless it is `solved`, there is no minimum: `exact` and `marks` then only size and order the bars.
    While it is `secret` it counts as solved, since that there is no minimum is an outcome too.
    A formula's minimum is only `local`, and its parameters belong to no column, so they are never standardized.
    """

    def __init__(self, run: Run, secret: bool = False) -> None:
        self.secret = secret
        self.run, self.plan, self.objective = run, (plan := run.plan), (objective := run.objective)
        self.solved, self.local = secret or plan.minimum is not None, not objective.convex
        exact = objective.units.to_data(plan.guide.theta)
        if self.local:
            self.names, self.intercepts, self._units = list(objective.names), 0, objective.units
            self.exact = self.marks = np.where(np.abs(exact * plan.guide.gauge.diagonal()) < 1e-13, 0, exact)
            self.means = self.deviations = np.full(objective.size, np.nan)
            self.noise = 0.0
            return
        self.names = [theta_name(objective, j) for j in range(objective.size)]
        self.intercepts, self._units = int(objective.design.intercept), objective.design.standard
        # What rounding leaves of a true zero is shown as zero.
        self.noise = noise = 1e-14 * (objective.spread + abs(objective.design.factor.mean[-1]))
        zero = np.abs(objective.design.raw.convert(np.diag(exact), objective.design.standard)).max(axis=1) < noise
        self.exact = np.where(zero, 0, exact)
        self.marks = objective.design.raw.convert(self.exact, objective.design.standard)
        missing = [np.nan] if objective.design.intercept else []
        self.means = np.append(missing, objective.design.factor.mean[:-1])
        self.deviations = np.append(missing, objective.design.factor.deviation[:-1])

    def standardized(self, theta: Floats) -> Floats:
        return self.objective.units.convert(theta, self._units)

    def scale(self, trail: Floats, symmetric: bool) -> Scale:
        """It spans the exact answer and each θ in `trail`. A symmetric one does not give the answer's signs away."""
        first = self.intercepts
        last = self.marks if self.solved or len(trail) < 2 else self.standardized(trail[-1])
        ends = np.nan_to_num([self.standardized(self.run.plan.start), last]).clip(-1e300, 1e300)
        largest = float(np.abs(ends[:, first:]).max(initial=0))
        intercept = float(np.abs(ends[:, :first]).max(initial=0))
        shrink = intercept / largest if 0 < _DWARFS * largest < intercept else 1.0
        ends[:, :first] /= shrink
        reach = float(np.abs(ends).max()) or self.objective.spread
        passed = np.nan_to_num(self.standardized(trail)).clip(-1e300, 1e300)
        passed[:, :first] /= shrink
        values = np.vstack([ends, passed]).clip(-_MOST_OVERSHOOT * reach, _MOST_OVERSHOOT * reach)
        low, high = min(float(values.min()), -0.05 * reach), max(float(values.max()), 0.05 * reach)
        if symmetric or not ends.any():
            high = max(-low, high, reach)
            low = -high
        return Scale(_HEADROOM * low, _HEADROOM * high, shrink)

    def scale_so_far(self, trail: Floats) -> Scale:
        """It knows only the data and the θ in `trail`, and gives way by doubling."""
        objective, first = self.objective, self.intercepts
        level = abs(float(objective.design.factor.mean[-1])) / objective.spread if first else 0.0
        shrink = level if level > _DWARFS else 1.0
        passed = np.abs(np.nan_to_num(self.standardized(trail))).clip(max=1e300)
        passed[:, :first] /= shrink
        reach = _HEADROOM * doubled_to(float(passed.max()), objective.spread)
        return Scale(-reach, reach, shrink)

    def order(self, sort: str, reverse: bool, theta: Floats) -> Indices:
        """The model's own order, or the largest first. The intercept is no rival to the slopes, and comes last."""
        if sort == "parameter":
            return np.arange(self.objective.size)[:: -1 if reverse else 1]
        first = self.intercepts
        values = {
            "standardized": np.abs(self.marks),
            "now": self.objective.units.to_data(theta),
            "exact": self.exact,
            "mean": self.means,
            "deviation": self.deviations,
        }[sort][first:]
        return np.append(first + np.argsort(values if reverse else -values, kind="stable"), np.arange(first))
