"""A formula's loss and its derivatives over the rows of a table, for many θ at once."""

from typing import Any, NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.losses import Height
from gdstudio.formula.formula import Formula

_BLOCK_CELLS = 2**18


def run_formula(formula: Formula, order: int, thetas: Floats, rows: Floats) -> Floats:
    """(θs, rows, outputs): h, and its derivatives up to that order."""
    from gdstudio.descent import native

    program = formula.programs[order]
    out = np.empty((len(thetas), len(rows), len(program.outputs)))
    native.evaluate(program, np.array(thetas, float, order="C"), np.require(rows, float, ["C", "W"]), out)
    return out


class MeanLoss(NamedTuple):
    """The mean loss over some rows. Each method takes one θ, or an array of them of any shape."""

    formula: Formula
    rule: Any
    factor: float
    cells: Floats  # (rows, features + 1)

    def height(self, theta: Floats) -> Floats:
        return self.up_to(0, theta)[0]

    def derivatives(self, theta: Floats) -> tuple[Floats, Floats, Floats]:
        loss, gradient, hessian = self.up_to(2, theta)
        return loss, gradient, hessian

    def up_to(self, order: int, theta: Floats) -> list[Floats]:
        """The loss, and its derivatives up to that order."""
        theta, n = np.asarray(theta, float), len(self.formula.parameters)
        thetas, width = theta.reshape(-1, n), len(self.formula.programs[order].outputs)
        if isinstance(self.rule, Height):
            totals = run_formula(self.formula, order, thetas, self.cells)[:, 0]
        else:
            totals = np.zeros((len(thetas), width))
            rows = min(len(self.cells), max(_BLOCK_CELLS // width, 1))
            count = max(_BLOCK_CELLS // width // rows, 1)
            for first in range(0, len(thetas), count):
                for row in range(0, len(self.cells), rows):
                    some = slice(first, first + count)
                    totals[some] += self._sums(order, thetas[some], self.cells[row : row + rows])
            totals *= self.factor / len(self.cells)
        shape = theta.shape[:-1]
        parts = (totals[:, 0], totals[:, 1 : n + 1], totals[:, n + 1 :])[: order + 1]
        shapes = (shape, (*shape, n), (*shape, n, n))
        return [part.reshape(each)[()] for part, each in zip(parts, shapes, strict=False)]  # [()] unwraps a lone loss

    def _sums(self, order: int, thetas: Floats, cells: Floats) -> Floats:
        out, y, n = run_formula(self.formula, order, thetas, cells), cells[:, -1], thetas.shape[1]
        h, slopes = out[..., 0], out[..., 1 : n + 1]
        with np.errstate(all="ignore"):
            sums = (self.rule.slope(h, y)[:, None] @ out)[:, 0] if order else np.empty((len(thetas), 1))
            sums[:, 0] = self.rule.value(h, y).sum(axis=1)
            if order == 2:
                weighed = slopes * self.rule.curvature(h, y)[..., None]
                sums[:, n + 1 :] += (weighed.transpose(0, 2, 1) @ slopes).reshape(len(thetas), -1)
        return sums

    def thinned(self, most: int) -> "MeanLoss":
        if len(self.cells) <= most:
            return self
        return self._replace(cells=self.cells[np.random.default_rng(0).integers(len(self.cells), size=most)])
