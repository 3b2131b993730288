import itertools
import json
import subprocess
import sys
from importlib.resources import files

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gdstudio
from gdstudio.api import fit_scene
from gdstudio.data.changes import overridden
from gdstudio.data.reading.opening import open_file
from gdstudio.descent.settings import SPECS
from tests.descent.samples import METHODS, OPTIMIZERS, PAIRS, SAMPLINGS, SCHEDULES, WHOLE, noisy, with_ones

X, Y = noisy(12)
NAMED = {"a": X[:, 0], "b": X[:, 1]}


def test_the_result_is_in_the_datas_units():
    result, best = gdstudio.fit(X, Y), np.linalg.lstsq(with_ones(X), Y)[0]
    mse = np.mean((with_ones(X) @ best - Y) ** 2)
    np.testing.assert_allclose([result.theta, result.optimum], [best, best], rtol=1e-7)
    np.testing.assert_allclose([result.loss, result.rmse, result.r2], [mse / 2, mse**0.5, 1 - mse / Y.var()])
    assert (result.verdict, result.stopped_by, result.rows_used, result.notes) == ("converged", "gap", 12, [])


@pytest.mark.parametrize(
    ("x", "y", "features"),
    [
        (X.tolist(), Y.tolist(), ["x1", "x2"]),
        (np.asfortranarray(X), Y[:, None], ["x1", "x2"]),
        (NAMED, tuple(Y), ["a", "b"]),
        (np.rec.fromarrays(X.T, names="a,b"), Y, ["a", "b"]),
        (pd.DataFrame(NAMED, index=range(12, 0, -1)), pd.Series(Y), ["a", "b"]),
        (pd.DataFrame({"t": Y, **NAMED}).astype("Float64"), "t", ["a", "b"]),
        (pl.DataFrame(NAMED), pl.Series("a", Y), ["a", "b"]),
        (pl.DataFrame({**NAMED, "t": Y}), "t", ["a", "b"]),
    ],
)
def test_every_kind_of_input_gives_the_same_bits(x, y, features):
    result = gdstudio.fit(x, y)
    assert result.features == features
    np.testing.assert_array_equal(result.theta, gdstudio.fit(X, Y).theta)


@pytest.mark.parametrize(
    "x",
    [
        [1, None, 3, 4],
        [1, np.inf, 3, 4],
        np.ma.masked_equal([1, 0, 3, 4], 0),
        pd.Series([1, None, 3, 4], dtype="Int64"),
        pl.Series([1, None, 3, 4]),
    ],
)
def test_a_missing_value_skips_its_row(x):
    result = gdstudio.fit(x, [3, 99, 7, 9])
    assert (result.rows_used, result.rows_skipped, len(result.notes)) == (3, 1, 1)
    np.testing.assert_allclose(result.theta, [1, 2], atol=1e-7)


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_a_text_column_becomes_indicators(frame):
    result = gdstudio.fit(frame({"town": list("bacabc"), "y": [5, 1, 9, 1, 5, 9]}), "y")
    assert result.features == ["town=b", "town=c"]
    np.testing.assert_allclose(result.theta, [1, 4, 8], atol=1e-7)


@pytest.mark.parametrize(
    ("x", "y", "keywords", "words"),
    [
        ([], [], {}, "no rows"),
        (X, Y[1:], {}, "same number of rows"),
        ([[1, 2], [3]], [1, 2], {}, "same length"),
        (X, X, {}, "y must be one column"),
        (NAMED, "c", {}, "no column c. The columns are: a, b"),
        (X, Y, {"alpha": 1}, "no setting alpha"),
        (X, Y, {"start": [1]}, "has 1 number, but the model has 3"),
        (X, Y, {"start": [1e200] * 3}, "so far out"),
        (X, Y, {"compare": "all"}, "compare must be one of"),
    ],
)
def test_bad_input_is_refused_in_words(x, y, keywords, words):
    with pytest.raises(gdstudio.InputError, match=words):
        gdstudio.fit(x, y, **keywords)


def test_fitting_imports_no_qt():
    script = "import sys, gdstudio; gdstudio.fit([1, 2], [3, 4]); sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@settings(max_examples=400)
@given(
    rows=st.sampled_from([1, 2, 12]),
    columns=st.sampled_from([[0], [0, 1], [0, 0, 1]]),
    units=st.tuples(*[st.sampled_from([1, 0, 1e150, 1e-150])] * 2),
    keywords=st.fixed_dictionaries(
        {
            "optimizer": st.sampled_from(OPTIMIZERS),
            "method": st.sampled_from(METHODS),
            "sampling": st.sampled_from(SAMPLINGS),
            "schedule": st.sampled_from(SCHEDULES),
            "scale": st.sampled_from(["standard", "none"]),
            "intercept": st.booleans(),
            "rate": st.sampled_from([None, 1e-300, 0.1, 10, 1e150, 1e300]),
            "ridge": st.sampled_from([0, 1, 1e50]),
            "start": st.sampled_from(["zero", "random"]),
            "max_iterations": st.sampled_from([0, 1, 300]),
        }
    ),
)
def test_extreme_input_gives_finite_numbers_or_a_message(rows, columns, units, keywords):
    if keywords["optimizer"] in WHOLE:
        keywords |= {"method": "batch"}
    try:
        result = gdstudio.fit(X[:rows, columns] * units[0], Y[:rows] * units[1], **keywords)
    except gdstudio.InputError:
        assert units != (1, 1)
        return
    assert np.isfinite([*result.theta, *result.optimum, result.loss, result.best_loss, result.rate]).all()
    assert result.verdict != "converged" or result.gap <= 1e-4
    assert "–" not in " ".join(result.notes)
    json.dumps(result.as_dict(), allow_nan=False)


@pytest.mark.parametrize("name", ["ex1data2.txt", "winequality-red.csv"])
@pytest.mark.parametrize(("optimizer", "method"), PAIRS)
def test_automatic_settings_end_within_two_percent_of_the_best_loss(shared, name, optimizer, method):
    scene = open_file(shared / "data" / name).session.current
    result = fit_scene(overridden(scene, {"optimizer": optimizer, "method": method}))
    assert result.loss <= 1.02 * result.best_loss
    assert result.verdict in ("converged", "noise-floor")


class TestOtherConventions:
    """Each equivalence on the manual's page "Why don't my numbers match?"."""

    m, design = len(Y), with_ones(X)

    def loop(self, gradient, count=36, rate=0.002, design=design):
        theta = np.zeros(3)
        for k in range(count):
            theta = theta - rate * gradient(design, design @ theta - Y, k % self.m)
        return theta

    def fit(self, x=X, **keywords):
        textbook = {"scale": "none", "sampling": "in-order", "stop_gap": 0, "max_iterations": 36, "rate": 0.002}
        return gdstudio.fit(x, Y, **textbook | keywords)

    def test_dividing_by_m_is_mse_or_twice_the_rate(self):
        theirs = self.loop(lambda x, error, i: 2 * x.T @ error / self.m)
        mse, half = self.fit(loss="mse"), self.fit(rate=0.004)
        np.testing.assert_allclose([mse.theta, half.theta], [theirs, theirs])
        assert mse.loss == pytest.approx(2 * half.loss)

    @pytest.mark.parametrize(("factor", "loss"), [(1, "half-mse"), (2, "mse")])
    def test_a_summed_gradient_is_m_times_the_rate(self, factor, loss):
        theirs = self.loop(lambda x, error, i: factor * x.T @ error)
        np.testing.assert_allclose(self.fit(rate=0.002 * self.m, loss=loss).theta, theirs)

    def test_a_stochastic_step_divided_by_m_is_the_rate_divided_by_m(self):
        theirs = self.loop(lambda x, error, i: x[i] * error[i] / self.m)
        np.testing.assert_allclose(self.fit(method="stochastic", rate=0.002 / self.m).theta, theirs)

    @pytest.mark.parametrize(("size", "per_epoch"), [(1, 12), (5, 3)])
    def test_an_epoch_is_an_iteration_for_each_batch(self, size, per_epoch):
        theta = np.zeros(3)
        for _, first in itertools.product(range(4), range(0, self.m, size)):
            x, y = self.design[first : first + size], Y[first : first + size]
            theta -= 0.002 * x.T @ (x @ theta - y) / len(y)
        np.testing.assert_allclose(
            self.fit(method="minibatch", batch_size=size, max_iterations=4 * per_epoch).theta, theta
        )

    def test_a_deviation_with_m_minus_one_stretches_the_optimal_slopes(self):
        scaled = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
        stretch = (self.m / (self.m - 1)) ** 0.5
        optimum = np.linalg.lstsq(with_ones(scaled), Y)[0]
        np.testing.assert_allclose(gdstudio.fit(X, Y).theta_scaled * [1, stretch, stretch], optimum, rtol=1e-7)
        theirs = self.loop(lambda x, error, i: x.T @ error / self.m, design=with_ones(scaled))
        np.testing.assert_allclose(self.fit(scaled).theta, theirs)

    def test_a_penalty_beside_a_summed_loss_is_ridge_divided_by_m(self):
        optimum = np.linalg.solve(self.design.T @ self.design + np.diag([0, 5, 5]), self.design.T @ Y)
        np.testing.assert_allclose(self.fit(ridge=5 / self.m).optimum, optimum)

    def test_momentum_that_averages_is_a_smaller_rate(self):
        theta, v = np.zeros((2, 3))
        for _ in range(36):
            v = 0.9 * v + 0.1 * self.design.T @ (self.design @ theta - Y) / self.m
            theta = theta - 0.02 * v
        np.testing.assert_allclose(self.fit(optimizer="momentum", rate=0.02 * 0.1).theta, theta)


def test_the_manual_lists_every_setting_and_result_key():
    page = (files("gdstudio.resources") / "manual" / "scripts.md").read_text(encoding="utf-8")
    keys = gdstudio.fit(X, Y, compare="scales", sweep=True).as_dict()
    assert [name for name in (*SPECS, *keys, *keys["sweep"]) if f"`{name}`" not in page] == []
