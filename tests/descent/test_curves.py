"""A formula as the model of a table."""

import datetime
import tracemalloc

import numpy as np
import pytest
from scipy.optimize import curve_fit, least_squares

import gdstudio
from gdstudio.descent.run import Run
from tests.descent.samples import METHODS, assert_specified

T = np.linspace(0, 5, 40)
Y = 5 * np.exp(-0.7 * T) + 1 + np.random.default_rng(0).normal(0, 0.1, 40)
DECAY, START = "a*exp(-b*t) + c", (3, 1, 0)


def decay(t, a, b, c):
    return a * np.exp(-b * t) + c


def scipys(t=T, y=Y):
    return curve_fit(decay, t, y, START, xtol=1e-14, ftol=1e-14)[0]


def fitted(t=T, y=Y, **settings):
    return gdstudio.fit({"t": t}, y, **{"formula": DECAY, "start": START, **settings})


@pytest.mark.parametrize("settings", [{}, {"loss": "mse"}, {"optimizer": "conjugate"}], ids=str)
def test_a_curve_ends_at_scipys_fit(settings):
    result = fitted(**settings)
    assert (result.verdict, result.features) == ("converged", ["a", "b", "c"])
    np.testing.assert_allclose([result.theta, result.optimum], [scipys()] * 2, rtol=1e-6)
    assert result.r2 == pytest.approx(1 - np.mean((decay(T, *result.theta) - Y) ** 2) / Y.var())


def test_hubers_curve_is_scipys():
    y = np.where(np.arange(40) == 9, 20, Y)
    theirs = least_squares(lambda p: decay(T, *p) - y, START, loss="huber", f_scale=0.2, ftol=1e-15, gtol=1e-15).x
    np.testing.assert_allclose(fitted(y=y, loss="huber", huber_delta=0.2).theta, theirs, rtol=1e-5)


@pytest.mark.parametrize("optimizer", ["plain", "adam"])
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("loss", ["mse", "huber"])
def test_the_fused_loop_takes_the_steps_of_the_specification(optimizer, method, loss):
    assert_specified(fitted(optimizer=optimizer, method=method, loss=loss, rate=0.02, max_iterations=30).run)


@pytest.mark.parametrize("method", METHODS[1:])
def test_a_sampled_run_ends_close_to_the_fit(method):
    result = fitted(method=method)
    assert result.verdict in ("converged", "noise-floor")
    np.testing.assert_allclose(result.theta, scipys(), rtol=0.01)


@pytest.mark.parametrize("name", ["time taken", "t (s)", "T", "A", "log", "exp", "e", "pi", "温度 °C", "x-1", "x₁"])
def test_a_column_may_have_any_name(name):
    result = gdstudio.fit({name: T, "other": T**2}, Y, formula=f"a*exp(-b*{name}) + c", start=START)
    np.testing.assert_allclose(result.theta, scipys(), rtol=1e-6)


def test_a_column_in_the_wrong_letter_case_is_not_taken_for_a_parameter():
    with pytest.raises(gdstudio.InputError, match="Time"):
        gdstudio.fit({"Time": T, "u": T**2}, Y, formula="a*time + b*u")


def test_dates_count_in_days():
    days = [str(datetime.date(2024, 2, 20) + datetime.timedelta(day)) for day in range(40)]
    result = fitted(days, start=(3, 0.1, 0), optimizer="conjugate")
    np.testing.assert_allclose(result.theta, scipys() * [1, T[1], 1], rtol=1e-6)


def test_rows_with_missing_cells_are_skipped():
    result = fitted(np.where(np.arange(40) == 3, np.nan, T), np.where(np.arange(40) == 8, np.nan, Y))
    assert (result.rows_used, result.rows_skipped) == (38, 2)
    np.testing.assert_allclose(result.theta, scipys(np.delete(T, [3, 8]), np.delete(Y, [3, 8])), rtol=1e-6)


def test_test_rows_are_scored_and_not_fitted():
    result = fitted(holdout=0.25)
    tested = result.run.objective.design.testing
    np.testing.assert_allclose(result.theta, scipys(T[~tested], Y[~tested]), rtol=1e-6)
    assert result.test_loss == pytest.approx(np.mean((decay(T, *result.theta) - Y)[tested] ** 2) / 2)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("a*x", "names no column"),
        ("a*y", "is to predict"),
        ("a*kind", "holds text"),
        ("a*log(t)", "log is not defined"),
    ],
)
def test_a_formula_that_does_not_suit_the_table_is_refused(formula, words):
    with pytest.raises(gdstudio.InputError, match=words):
        gdstudio.fit({"t": T, "kind": ["p", "q"] * 20, "y": Y}, "y", formula=formula)


def test_a_million_rows_take_memory_in_proportion():
    random = np.random.default_rng(0)
    t = random.uniform(0, 5, 10**6)
    y = decay(t, 5, 0.7, 1) + random.normal(0, 0.1, 10**6)
    fitted()  # so that loading the loop is not counted
    tracemalloc.start()
    try:
        result = fitted(t, y, method="stochastic")
        assert tracemalloc.get_traced_memory()[1] < 20 * t.nbytes
    finally:
        tracemalloc.stop()
    np.testing.assert_allclose([result.theta, result.optimum], [[5, 0.7, 1]] * 2, rtol=0.01)


def test_a_sampled_run_on_a_large_table_gets_on_however_little_time_it_is_given():
    t, y = np.tile(T, 2000), np.tile(Y, 2000)
    done = fitted(t, y, method="stochastic", max_iterations=1).run
    run = Run(done.objective, done.settings.replace(max_iterations=None))
    run.extend_for(0)
    assert run.reached >= len(t) / 10
