"""What an optimizer declares about itself, from which its stable rates, its automatic rate and its pace follow."""

import math
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.message import rounded


class RateBasis(NamedTuple):
    """What an automatic rate is chosen for."""

    steepest: float  # the largest curvature anywhere
    flattest: float  # the least at the answer
    steepest_row: float | None  # of any one row's loss, if steps are sampled
    farthest: float  # that any θ has to go, as far as that is safe to take as a step's length


class Proportional(NamedTuple):
    """A rule whose step grows with the gradient, so that too large a rate diverges."""

    limit: float | None = None  # of α × curvature, below which batch descent is stable; None if it is not known
    safe_when_sampled: bool = False  # the same limit, on each single row's curvature, is safe for sampled steps
    # If d = a·g + b·v and v ← c·g + e·v, with numbers that never change: (a, b, c, e). The whole future then follows.
    recurrence: tuple[float, float, float, float] | None = None

    def automatic_rate(self, basis: RateBasis, gain: float) -> float:
        """It never overshoots, and leaves a descent to watch. `gain` is d/g on a steady slope."""
        rate = min(1 / basis.steepest, 0.1 / basis.flattest / math.sqrt(gain))
        if self.recurrence is None:
            rate = min(rate, (self.limit or 1 / gain) / 2 / basis.steepest)
        return rate if basis.steepest_row is None else min(rate, 1 / basis.steepest_row / gain)

    def contraction(self, pull: Floats, gain: float) -> Floats:
        """The log of the factor by which a step shrinks the mean error, for each α × curvature."""
        a, b, c, e = self.recurrence or (gain, 0.0, 0.0, 0.0)
        with np.errstate(all="ignore"):
            trace, determinant = 1 - pull * a + e, (1 - pull * a) * e + pull * b * c
            root = np.sqrt((trace**2 - 4 * determinant).astype(complex))
            radius = np.maximum(np.abs(trace + root), np.abs(trace - root)) / 2
            radius[np.isnan(radius)] = np.inf
            return np.where(pull * gain < 1e-8, -pull * gain, np.log(np.maximum(radius, 1e-300)))


class Adaptive(NamedTuple):
    """A rule that moves each θ by about α a step, whatever the gradient. So α is a length, and no rate runs away."""

    stride: float  # the automatic rate, as a share of the farthest that any θ has to go
    forgets: bool  # old gradients fade, so that it does not slow down by itself and needs a decay
    epsilon: float = 0.0

    def automatic_rate(self, basis: RateBasis, gain: float) -> float:
        """A gradient far below ε is divided by ε, which is plain descent at α/ε."""
        plain = PLAIN.automatic_rate(basis, 1.0)
        return rounded(max(self.stride * basis.farthest, plain * self.epsilon), 2)


class SelfScaled(NamedTuple):
    """A rule that works out its own step from the loss around θ. α is the share of that step that is taken."""

    descends: bool  # a full step never raises the loss

    def automatic_rate(self, basis: RateBasis, gain: float) -> float:
        return 1.0


Theory = Proportional | Adaptive | SelfScaled
PLAIN = Proportional(2.0, safe_when_sampled=True, recurrence=(1.0, 0.0, 0.0, 0.0))
