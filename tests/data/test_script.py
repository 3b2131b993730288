import itertools
import os
import runpy
import subprocess
import sys

import numpy as np
import pytest

import gdstudio
from gdstudio.data.script import write_script
from gdstudio.formula.parsing import FUNCTIONS
from tests.descent.samples import COMPILED, MODELS, OPTIMIZERS, SAMPLINGS, WHOLE, noisy, sample

X, Y = noisy(23)
WAYS = [("batch", "replace"), *itertools.product(["stochastic", "minibatch"], SAMPLINGS)]


def assert_repeats(folder, x=X, y=Y, **settings):
    return assert_repeated(folder, gdstudio.fit(x, y, **{"max_iterations": 40, "seed": 5, **settings}))


def assert_repeated(folder, result, atol=0):
    write_script(folder / "descent.py", result.run, result.iterations)
    script = runpy.run_path(str(folder / "descent.py"))
    np.testing.assert_allclose(script["theta"], result.theta, rtol=1e-8, atol=atol)
    assert script["loss"] == pytest.approx(result.loss, rel=1e-8)
    return script


@pytest.mark.parametrize("optimizer", COMPILED)
@pytest.mark.parametrize(("method", "sampling"), WAYS)
def test_the_script_repeats_the_run(tmp_path, optimizer, method, sampling):
    assert_repeats(tmp_path, optimizer=optimizer, method=method, sampling=sampling, rate=0.02)


@pytest.mark.parametrize(
    "settings",
    [
        {"scale": "none", "loss": "mse", "ridge": 0.3},
        {"scale": "sample"},
        {"scale": "sample", "intercept": False},
        {"scale": "min-max", "ridge": 0.3},
        {"scale": "min-max", "intercept": False},
        {"intercept": False, "ridge": 0.3, "start": "random"},
        {"degree": 2, "holdout": 0.3, "method": "minibatch"},
        {"rate_changes": "10=0.01 20=0.05", "schedule": "step", "decay_iterations": 7},
        {"schedule": "inverse", "decay_iterations": 7},
        {"schedule": "cosine", "decay_iterations": 30},
        {"optimizer": "adam", "beta1": 0.5, "epsilon": 0.1},
        {"features": []},
        {"rate": 5},
    ],
    ids=str,
)
def test_the_script_follows_every_setting(tmp_path, settings):
    assert_repeats(tmp_path, **settings)


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("optimizer", COMPILED)
@pytest.mark.parametrize("method", ["batch", "minibatch"])
def test_the_script_follows_every_loss_and_penalty(tmp_path, model, optimizer, method):
    settings = {
        "optimizer": optimizer,
        "method": method,
        "ridge": 0.1,
        "lasso": 0.03,
        "degree": 2,
        "interactions": True,
    }
    assert_repeats(tmp_path, *sample(model), rate=0.02, **MODELS[model], **settings)


def test_awkward_names_stay_text(tmp_path):
    names = ['a"""b', "it's \\ {x}", "面积 #1", "import os"]
    columns = dict(zip(names, [*X.T, np.full(23, 0.1), np.append(np.nan, Y[1:] ** 2)], strict=True))
    assert assert_repeats(tmp_path, columns)["names"] == ["intercept", *names]


def test_a_large_table_goes_beside_a_short_script(tmp_path):
    assert_repeats(tmp_path, *noisy(10_000))
    assert len((tmp_path / "descent.py").read_bytes().splitlines()) < 50


@pytest.mark.parametrize("optimizer", WHOLE)
@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("settings", [{}, {"ridge": 0.1, "rate": 0.5, "schedule": "inverse", "scale": "none"}], ids=str)
def test_the_script_takes_the_same_second_order_steps(tmp_path, optimizer, model, settings):
    constants = {"huber_delta": 30} if model == "huber" else {}
    assert_repeats(
        tmp_path, *sample(model), optimizer=optimizer, max_iterations=4, **MODELS[model], **constants, **settings
    )


@pytest.mark.parametrize(
    "settings",
    [*({"optimizer": name} for name in OPTIMIZERS), *({"optimizer": name, "noise": 2, "seed": 7} for name in COMPILED)],
    ids=str,
)
def test_the_script_repeats_a_landscape(tmp_path, settings):
    result = gdstudio.minimize("(x^2+y-11)^2 + (x+y^2-7)^2", start=(-1, 2), max_iterations=12, **settings)
    assert "X" not in assert_repeated(tmp_path, result)


@pytest.mark.parametrize("function", FUNCTIONS)
@pytest.mark.parametrize("optimizer", ["plain", "newton"])
def test_the_script_knows_every_function(tmp_path, function, optimizer):
    inner = {"acosh": "2 + x*y", "min": "x, y^2", "max": "x, y^2"}.get(function, "x*y")
    formula = f"-{function}({inner})/pi + e^x - (-y)^3 + 2^-x + 9x^2 + 9y^2"
    assert_repeated(
        tmp_path, gdstudio.minimize(formula, start=(0.5, 0.6), rate=0.01, max_iterations=3, optimizer=optimizer)
    )


def test_the_script_of_a_deep_formula_stays_short(tmp_path):
    formula = "sin(x*" * 18 + "y" + " + y)" * 18
    assert_repeated(tmp_path, gdstudio.minimize(formula, start=(0.5, 0.6), optimizer="newton", max_iterations=1))
    assert (tmp_path / "descent.py").stat().st_size < 40_000


@pytest.mark.parametrize(
    "settings",
    [
        *({"optimizer": name, "loss": loss, "max_iterations": 3} for name in WHOLE for loss in ("mse", "huber")),
        *({"method": method, "sampling": sampling, "optimizer": "adam"} for method, sampling in WAYS),
        {"holdout": 0.3, "loss": "huber", "lasso": 1, "ridge": 1},
    ],
    ids=str,
)
def test_the_script_repeats_a_curve(tmp_path, settings):
    columns = {"u": X[:, 0], "unused": Y**2, "t": X[:, 1]}
    assert_repeats(tmp_path, columns, formula="a*tanh(t/b) + c*u + d", start=(9, 5, 2, 3), **settings)


def test_a_formulas_names_never_become_code(tmp_path):
    name = 'time """ (it\'s \\ {s})'
    formula = f"lambda * {name} +\nnp + theta^2 + import^2"
    script = assert_repeats(tmp_path, {name: X[:, 0]}, formula=formula, start=(1, 1, 1, 1))
    assert (script["formula"], script["features"]) == (formula, [name])
    assert script["names"] == ["import", "lambda", "np", "theta"]


def test_a_name_is_printed_into_a_pipe_whose_code_page_lacks_it(tmp_path):
    result = gdstudio.fit({"面积": X[:, 0]}, Y)
    write_script(path := tmp_path / "descent.py", result.run, result.iterations)
    printed = subprocess.check_output([sys.executable, path], env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert "面积" in printed.decode()
