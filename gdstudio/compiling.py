"""Compile ahead of time, so that Play need not wait: `python -m gdstudio.compiling [PROCESSOR FAMILY]`.

With a family, as for an app, nothing is left to compile later. Without one, what is seldom used is left.
"""

import sys

import numpy as np

from gdstudio.descent.basins import basins
from gdstudio.descent.code_cache import compile_for
from gdstudio.descent.dataset import Dataset, Variable
from gdstudio.descent.losses import LOSSES
from gdstudio.descent.objectives.formula import Curve, Landscape
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.run import load_loop
from gdstudio.descent.settings import Settings


def compile_ahead(everything: bool) -> None:
    _load_terrain()
    for optimizer in OPTIMIZERS:
        for loss in LOSSES:
            load_loop(optimizer, loss)
        for shape in ("landscape", "curve"):
            load_loop(optimizer, shape=shape)
        if everything:
            _load_formulas(optimizer)


def _load_formulas(optimizer: str) -> None:
    """A curve with each loss, and the basins of those and of a landscape."""
    settings, box = Settings(optimizer=optimizer, max_iterations=1), [[0, 1], [0, 1]]
    landscape = settings.replace(formula="a^2 + b^2")
    basins(Landscape(landscape), landscape, box, 2)
    x, y = (Variable(name, np.arange(3.0), name) for name in "xy")
    dataset = Dataset(y, (x,), np.ones(3, bool), columns=("x", "y"))
    for loss in (name for name, kind in LOSSES.items() if not kind.classifies):
        load_loop(optimizer, loss, "curve")
        curve = settings.replace(formula="a*x + b", loss=loss)
        basins(Curve(dataset, curve), curve, box, 2)


def _load_terrain() -> None:
    """A picture of no pixels."""
    from gdstudio.ui.plots.terrain.raster import paint

    grid, colors = np.zeros((2, 2, 4), np.float32), np.zeros((2, 2, 3))
    pixels, nearness = np.zeros((0, 0), np.uint32), np.zeros((0, 0), np.float32)
    paint(grid, np.eye(3, 2), np.zeros(2), np.eye(2, 3), colors, (1.0, 1.0, 1.0, 1.0), pixels, nearness)


if __name__ == "__main__":
    for family in sys.argv[1:]:
        compile_for(family)
    compile_ahead(everything=len(sys.argv) > 1)
