import itertools
import runpy

import numpy as np
import pytest

import gdstudio
from gdstudio.data.script import write_script
from tests.descent.samples import MODELS, OPTIMIZERS, SAMPLINGS, noisy, sample

X, Y = noisy(23)
WAYS = [("batch", "replace"), *itertools.product(["stochastic", "minibatch"], SAMPLINGS)]


def assert_repeats(folder, x=X, y=Y, **settings):
    result = gdstudio.fit(x, y, **{"max_iterations": 40, "seed": 5, **settings})
    write_script(folder / "descent.py", result.run, result.iterations)
    script = runpy.run_path(str(folder / "descent.py"))
    np.testing.assert_allclose(script["theta"], result.theta, rtol=1e-8)
    assert script["loss"] == pytest.approx(result.loss, rel=1e-8)
    return script


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize(("method", "sampling"), WAYS)
def test_the_script_repeats_the_run(tmp_path, optimizer, method, sampling):
    assert_repeats(tmp_path, optimizer=optimizer, method=method, sampling=sampling, rate=0.02)


@pytest.mark.parametrize(
    "settings",
    [
        {"scale": "none", "loss": "mse", "ridge": 0.3},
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
@pytest.mark.parametrize("optimizer", OPTIMIZERS)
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
