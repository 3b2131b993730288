"""The basins agree with single runs, and the landmarks with what is known of the formulas."""

from collections import Counter

import numpy as np
import pytest

from gdstudio.descent.basins import DIVERGED, OUTSIDE, STUCK, UNSETTLED, ManyStarts, basins, finish, sharpening
from gdstudio.descent.landmarks import searching
from gdstudio.descent.objectives.formula import Landscape
from gdstudio.descent.run import Run
from gdstudio.descent.settings import Settings

HIMMELBLAU = "(x^2 + y - 11)^2 + (x + y^2 - 7)^2"
BOX = np.array([[-4.9, 5.1], [-4.7, 4.8]])


def made(formula, box=BOX, side=7, **changes):
    settings = Settings(formula=formula).replace(**changes)
    objective = Landscape(settings)
    return objective, settings, basins(objective, settings, box, side)


@pytest.mark.parametrize(
    "changes",
    [
        {"rate": 0.005},
        {"rate": 0.012, "rate_changes": ((3, 0.001),)},
        {"rate": 0.03, "schedule": "inverse", "decay_iterations": 4},
        {"rate": 0.002, "optimizer": "momentum"},
        {"rate": 0.005, "noise": 5, "max_iterations": 500},
        {"optimizer": "newton"},
        {"optimizer": "newton", "rate": 0.5},
        {"optimizer": "line-search"},
        {"optimizer": "conjugate"},
    ],
    ids=str,
)
def test_each_start_ends_where_a_single_run_from_it_does(changes):
    objective, settings, found = made(HIMMELBLAU, **changes)
    assert len(np.unique(found.fates)) >= 4
    for (row, column), fate in np.ndenumerate(found.fates):
        start = np.linspace(*BOX[0], 7)[column], np.linspace(*BOX[1], 7)[row]
        run = Run(objective, settings.replace(start=tuple(map(float, start)))).finish()
        if run.stopped_by == "divergence":
            assert fate == DIVERGED
        else:
            assert fate >= 0
            assert run.theta(run.reached) == pytest.approx(found.places[fate], abs=0.3 if settings.noise else 1e-4)


@pytest.mark.parametrize(
    ("formula", "changes", "fates"),
    [
        ("x^2", {"rate": 1, "start": (1.0,)}, [UNSETTLED] * 4),
        ("x^2", {"rate": 1.1, "start": (1.0,)}, [DIVERGED] * 4),
        ("x^2", {"rate": 0.01, "start": (1.0,), "max_iterations": 5}, [UNSETTLED] * 4),
        ("x*log(x)", {"rate": 0.1, "start": (1.0,)}, [OUTSIDE, OUTSIDE, 0, 0]),
        ("min(x^2, 4)", {"rate": 0.1, "start": (1.0,)}, [STUCK, 0, 0, STUCK]),
    ],
)
def test_starts_that_reach_no_minimum_are_told_apart(formula, changes, fates):
    assert made(formula, [[-3, 3]], 4, **changes)[2].fates.tolist() == [fates]


def test_sharpening_ends_with_the_picture_that_every_start_gives():
    objective, settings, whole = made(HIMMELBLAU, side=65, rate=0.005)
    assert (finish(sharpening(ManyStarts(objective, settings, BOX), BOX, 65, 1e10)).fates == whole.fates).all()


@pytest.mark.parametrize(
    ("formula", "kinds"),
    [
        (HIMMELBLAU, {"minimum": 4, "saddle": 4, "maximum": 1}),
        ("20 + x^2 + y^2 - 10cos(2pi*x) - 10cos(2pi*y)", {"minimum": 121, "saddle": 220, "maximum": 100}),
        ("x^4 - 3x^2 + x", {"minimum": 2, "maximum": 1}),
        ("abs(x - 1) + abs(y)", {"minimum": 1}),
        ("x^4 + y^4", {"minimum": 1}),
        ("x^3 + y^2", {"saddle": 1}),
        ("log(x^2 + y^2)", {}),
        ("tanh(x) + y^2", {}),
    ],
)
def test_the_flat_places_are_found_and_named(formula, kinds):
    objective = Landscape(Settings(formula=formula))
    found = finish(searching(objective, np.array([[-5.0, 5.0]] * objective.size)))
    assert Counter(mark.kind for mark in found) == kinds
