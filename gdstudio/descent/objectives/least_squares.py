"""Squared error, with or without ridge: the loss is exactly a bowl, and its bottom comes from the QR factor."""

import math
from functools import cached_property

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Minimum
from gdstudio.descent.objectives.bowl import mean_square
from gdstudio.descent.objectives.linear import Linear


class LeastSquares(Linear):
    quadratic = True

    def loss(self, theta: Floats) -> Floats:
        return self.factor / 2 * mean_square(self.bowl.triangle, theta)

    def solve(self, start: Floats | None = None) -> Floats:
        return self.bowl.bottom

    @cached_property
    def lowest(self) -> tuple[Minimum, bool]:
        bowl = self.bowl
        loss = 0.0 if bowl.exact else self.factor / 2 * bowl.residual**2
        root = math.sqrt(self.factor) * bowl.triangle[:-1, :-1]
        curvatures = self.factor * bowl.curvatures
        return Minimum(bowl.bottom, loss, bowl.exact, root, curvatures, bowl.directions, bowl.gauge), True
