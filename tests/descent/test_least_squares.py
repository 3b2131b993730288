from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError
from tests.descent.samples import dataset, finished, made, noisy, with_ones

SCALES = ["standard", "none"]


def optimum(objective):
    return objective.units.to_data(objective.reference(np.zeros(objective.size)).theta)


@given(st.integers(1, 30), st.integers(1, 8), st.booleans(), st.booleans(), st.integers(0, 999))
def test_optimum_rank_and_curvature_agree_with_numpy(rows, features, intercept, twin, seed):
    X, y = noisy(rows, features, seed)
    X = np.column_stack([X, 2 * X[:, 0] - X[:, -1]]) if twin else X
    design = with_ones(X) if intercept else X
    best, _, rank, sizes = np.linalg.lstsq(design, y, rcond=1e-11)
    raw, standard = (made(X, y, intercept=intercept, scale=scale) for scale in reversed(SCALES))
    np.testing.assert_allclose(optimum(raw), best, rtol=1e-7, atol=1e-9)
    np.testing.assert_allclose(raw.lowest[0].curvatures, sizes[:rank] ** 2 / rows, rtol=1e-7)
    np.testing.assert_allclose(design @ optimum(standard), design @ best, atol=1e-8)
    for objective in (raw, standard):
        assert objective.bowl.rank == rank
        assert objective.lowest[0].loss == pytest.approx(np.mean((design @ best - y) ** 2) / 2, abs=1e-12)


@pytest.mark.parametrize("scale", SCALES)
def test_ridge_spares_the_intercept(scale):
    X, y = noisy()
    design = with_ones(X if scale == "none" else (X - X.mean(axis=0)) / X.std(axis=0))
    best = np.linalg.solve(design.T @ design / 50 + np.diag([0, 0.5, 0.5]), design.T @ y / 50)
    objective = made(X, y, scale=scale, ridge=0.5)
    np.testing.assert_allclose(objective.reference(np.zeros(3)).theta, best)
    assert objective.lowest[0].loss == pytest.approx(np.mean((design @ best - y) ** 2) / 2 + 0.25 * best[1:] @ best[1:])


@pytest.mark.parametrize("scale", SCALES)
def test_unix_times_keep_their_digits(scale):
    seconds, y = range(1_700_000_000, 1_700_000_020), [k * k % 7 for k in range(20)]
    mean = Fraction(sum(seconds), 20)
    slope = sum((x - mean) * v for x, v in zip(seconds, y, strict=True)) / sum((x - mean) ** 2 for x in seconds)
    objective = made(seconds, y, scale=scale)
    assert objective.bowl.rank == 2
    np.testing.assert_allclose(
        optimum(objective), [float(Fraction(sum(y), 20) - slope * mean), float(slope)], rtol=1e-12
    )


def test_the_same_times_in_two_units_are_collinear_despite_rounding():
    seconds = 1.7e9 + np.arange(20.0) * 7
    assert made(np.column_stack([seconds, seconds / 86400]), noisy(20)[1]).bowl.rank == 2


@pytest.mark.parametrize("scale", SCALES)
def test_of_many_optima_descent_reaches_the_one_shown(scale):
    X, y = noisy()
    run = finished(X[:, [0, 1, 0]] * [1, 1, 2], y, scale=scale, start=[1, 2, 3, -4])
    np.testing.assert_allclose(run.theta(run.reached), run.plan.optimum, atol=1e-7)


X, Y = noisy()
LEVELS = np.eye(3)[np.arange(50) % 3]


@pytest.mark.parametrize(
    ("extra", "settings", "note", "kept"),
    [
        (np.full(50, 0.1), {}, "x3: the same in every row", ("x1", "x2")),
        (np.full(50, 0.1), {"ridge": 1}, "x3: the same in every row", ("x1", "x2")),
        (np.zeros(50), {"intercept": False}, "x3: the same in every row", ("x1", "x2")),
        (X[:, 0] * 1.8 + 32, {}, "x1, x3: these columns carry the same", ("x1", "x2")),
        (LEVELS, {"scale": "none"}, "x3, x4, x5: these columns carry the same", ("x1", "x2", "x3", "x4")),
    ],
)
def test_useless_columns_are_named_and_can_be_left_out(extra, settings, note, kept):
    (found,) = made(np.column_stack([X, extra]), Y, **settings).notes
    assert str(found).startswith(note)
    assert found.cure.changes == {"features": kept}


def test_a_column_of_ones_may_stand_in_for_the_intercept():
    objective = made(with_ones(X), Y, intercept=False)
    assert not objective.notes
    np.testing.assert_allclose(optimum(objective), optimum(made(X, Y)))


def test_held_out_rows_touch_neither_the_scaling_nor_the_optimum():
    objective = made(X, Y, holdout=0.2, seed=3)
    training, theta = objective.design.training, np.array([1.0, 2, 3])
    assert training.sum() == 40
    assert (training != made(X, Y, holdout=0.2, seed=4).design.training).any()
    np.testing.assert_allclose(objective.units.scale, X[training].std(axis=0))
    np.testing.assert_allclose(optimum(objective), np.linalg.lstsq(with_ones(X[training]), Y[training])[0])
    assert objective.test_loss(theta) == pytest.approx(np.mean((objective.design.score(theta) - Y)[~training] ** 2) / 2)


def test_powers_follow_their_feature():
    objective = made(X, 1 + 2 * X[:, 0] ** 2 - X[:, 1], degree=2)
    assert objective.names == ("", "x1", "x1²", "x2", "x2²")
    assert objective.lowest[0].loss == 0
    np.testing.assert_allclose(optimum(objective), [1, 0, 2, -1, 0], atol=1e-12)


@pytest.mark.parametrize("edit", ["cell", "left out", "shorter", "longer", "column"])
def test_an_objective_built_like_another_equals_a_fresh_one(edit):
    X, y = noisy(70_000)
    settings, usable = Settings(holdout=0.1), None
    old = objective_of(dataset(X[:60_000], y[:60_000]), settings)
    rows = {"shorter": 43_690, "longer": 70_000}.get(edit, 60_000)
    X[30_000, 1] += edit == "cell"
    if edit == "left out":
        usable = np.arange(rows) != 5
    new = dataset(X[:rows, : 1 if edit == "column" else 2], y[:rows], usable)
    quick, fresh = objective_of(new, settings, old), objective_of(new, settings)
    np.testing.assert_array_equal(quick.bowl.triangle, fresh.bowl.triangle)
    assert quick.test_loss(np.ones(quick.size)) == fresh.test_loss(np.ones(quick.size))
    assert quick.lowest[0].loss != old.lowest[0].loss


@pytest.mark.parametrize(("across", "up"), [(1e150, 1), (1, 1e150), (1e-150, 1), (1, 1e-150), (1e150, 1e-150)])
@pytest.mark.parametrize("scale", SCALES)
def test_the_optimum_is_right_in_any_unit(across, up, scale):
    expected = optimum(made(X, Y)) * up / [1, across, across]
    np.testing.assert_allclose(optimum(made(X * across, Y * up, scale=scale)), expected, rtol=1e-10)


@pytest.mark.parametrize(
    ("x", "y", "settings", "words"),
    [
        (X * 1e200, Y, {}, "x1 has values beyond"),
        (X, Y * 1e-200, {}, "too large or too small"),
        (X * 1e-150, Y, {"scale": "none", "degree": 2, "ridge": 1e50}, "too large or too small"),
        (X * 0, Y, {"intercept": False}, "nothing to fit"),
        (X, Y, {"degree": 250}, "501 parameters; the limit is 500"),
        (X[:1], Y[:1], {"holdout": 0.5}, "two usable rows"),
    ],
)
def test_what_cannot_be_computed_is_refused_in_words(x, y, settings, words):
    with pytest.raises(InputError, match=words):
        made(x, y, **settings)
