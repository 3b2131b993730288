import itertools

import numba
import numpy as np
import pytest
from scipy.special import expit

from gdstudio.descent import draws, fused, native
from gdstudio.descent.losses import sigmoid
from tests.descent.samples import (
    COMPILED,
    METHODS,
    MODELS,
    SAMPLINGS,
    assert_specified,
    finished,
    noisy,
    sample,
    started,
    with_ones,
)

DECAYS = {
    "constant": lambda k: 1,
    "step": lambda k: 0.5 ** (k // 20),
    "inverse": lambda k: 20 / (20 + k),
    "cosine": lambda k: np.cos(np.pi * min(k / 20, 1) / 2) ** 2,
}


def textbook(X, y, batches, optimizer="plain", schedule="constant", weight=1, ridge=0.0, rate=0.01):
    """Yields the gradient and θ of each step. It shares nothing with the product."""
    X = with_ones(X)
    theta, v, s = np.zeros((3, X.shape[1]))
    for k, rows in enumerate(batches):
        g = weight * (X[rows].T @ (X[rows] @ theta - y[rows]) / len(rows) + ridge * np.append(0, theta[1:]))
        if optimizer in ("momentum", "nesterov"):
            v = 0.9 * v + g
            d = v if optimizer == "momentum" else g + 0.9 * v
        elif optimizer == "adagrad":
            s = s + g**2
            d = g / (s**0.5 + 1e-10)
        elif optimizer == "rmsprop":
            s = 0.99 * s + 0.01 * g**2
            d = g / (s**0.5 + 1e-8)
        elif optimizer == "adam":
            v, s = 0.9 * v + 0.1 * g, 0.999 * s + 0.001 * g**2
            d = v / (1 - 0.9 ** (k + 1)) / ((s / (1 - 0.999 ** (k + 1))) ** 0.5 + 1e-8)
        else:
            d = g
        theta = theta - rate * DECAYS[schedule](k) * d
        yield g, theta


def assert_follows(run, steps):
    steps = list(steps)
    assert len(steps) == run.reached
    for k, (gradient, theta) in enumerate(steps):
        step = run.step(k)
        np.testing.assert_allclose(step.gradient, gradient, rtol=1e-8, atol=1e-10)
        np.testing.assert_allclose(step.theta, theta, rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize(("optimizer", "method", "schedule"), list(itertools.product(COMPILED, METHODS, DECAYS)))
def test_every_step_is_the_formula(optimizer, method, schedule):
    X, y = noisy(23)
    settings = {"optimizer": optimizer, "method": method, "schedule": schedule, "decay_iterations": 20}
    run = finished(X, y, scale="none", rate=0.01, max_iterations=30, **settings)
    batches = [range(23) if method == "batch" else run.rows_used(k, 99) for k in range(30)]
    assert_follows(run, textbook(X, y, batches, optimizer, schedule))


@pytest.mark.parametrize("features", [1, 7, 40])
@pytest.mark.parametrize("method", METHODS)
def test_mse_and_ridge_enter_the_gradient_and_the_loss(method, features):
    X, y = noisy(23, features)
    run = finished(X, y, scale="none", rate=0.001, max_iterations=30, method=method, loss="mse", ridge=0.7)
    batches = [range(23) if method == "batch" else run.rows_used(k, 99) for k in range(30)]
    assert_follows(run, textbook(X, y, batches, weight=2, ridge=0.7, rate=0.001))
    thetas = run.history(30).thetas
    losses = run.objective.loss(thetas)
    expected = ((thetas @ with_ones(X).T - y) ** 2).mean(axis=1) + 0.7 * (thetas[:, 1:] ** 2).sum(axis=1)
    np.testing.assert_allclose(losses, expected, rtol=1e-11)


@pytest.mark.parametrize("optimizer", COMPILED)
@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("penalties", [{}, {"ridge": 0.1, "lasso": 0.05}], ids=str)
def test_the_fused_loop_takes_the_steps_of_the_specification(optimizer, model, method, penalties):
    settings = {"optimizer": optimizer, "method": method, "schedule": "inverse", "decay_iterations": 20}
    run = finished(*sample(model), rate=0.05, max_iterations=40, **MODELS[model], **settings, **penalties)
    assert_specified(run)


def test_the_compiled_sigmoid_is_exact_to_rounding():
    z = np.append(np.linspace(-40, 40, 4001), [-1e300, -699, -100, 1e-300, 100, 1e300])
    compiled = numba.njit(lambda z: sigmoid(z))
    np.testing.assert_allclose(list(map(compiled, z)), expit(z), rtol=3e-14, atol=1e-300)
    np.testing.assert_allclose(list(map(compiled, z[1700:2300])), expit(z[1700:2300]), rtol=1e-15)


@pytest.mark.parametrize("model", MODELS)
def test_a_table_of_several_blocks_steps_and_stops_alike(model):
    run = finished(*sample(model, rows=2 * fused.BLOCK + 7), stop_loss_change=1e-6, lasso=0.01, **MODELS[model])
    assert_specified(run)
    changes = np.abs(np.diff(run.objective.loss(run.history(run.reached).thetas)))
    assert np.flatnonzero(changes < 1e-6).tolist() == [run.reached - 1]


def test_batches_in_order_end_each_epoch_with_a_short_one():
    X, y = noisy(10)
    run = finished(
        X, y, scale="none", rate=0.01, max_iterations=900, method="minibatch", batch_size=4, sampling="in-order"
    )
    assert_follows(run, textbook(X, y, [range(4), range(4, 8), range(8, 10)] * 300))


def test_a_table_too_large_for_the_cache_steps_alike():
    X, y = noisy(fused.CACHED_CELLS)
    run = finished(X, y, scale="none", rate=0.01, max_iterations=600, method="stochastic")
    assert_follows(run, textbook(X, y, run.rows_drawn(0, 600)[:, None]))


@pytest.mark.parametrize("features", [0, 1, 3, 4, 7, 8, 21])
@pytest.mark.parametrize("sampling", SAMPLINGS)
def test_single_rows_of_any_width_step_as_the_textbook_and_a_pause_changes_no_digit(features, sampling):
    X, y = noisy(37, max(features, 1))
    X = X if features else X[:, :0]
    settings = {"method": "stochastic", "sampling": sampling, "schedule": "inverse", "decay_iterations": 20}
    settings |= {"scale": "none", "rate": 0.005, "ridge": 0.3, "loss": "mse", "max_iterations": 9000, "stop_gap": 0}
    run, paused = finished(X, y, **settings), started(X, y, **settings)
    *_, (gradient, theta) = textbook(X, y, run.rows_drawn(0, 9000)[:, None], "plain", "inverse", 2, 0.3, 0.005)
    np.testing.assert_allclose(run.theta(9000), theta, rtol=1e-9)
    np.testing.assert_allclose(run.state(9000)[fused.GRADIENT], gradient, rtol=1e-8)
    for count in (1, 700, 13, 5000, 9000):
        paused.extend(count)
    assert (paused.state(9000) == run.state(9000)).all()


@pytest.mark.parametrize("features", [1, 6])
def test_single_rows_stop_at_the_first_iteration_within_the_gap(features):
    X, y = noisy(37, features)
    run = finished(X, y, method="stochastic", rate=2e-4, schedule="constant", stop_gap=0.05, max_iterations=10**6)
    gaps = run.plan.guide.gap(run.stretch(0, run.reached + 1).thetas)
    assert run.reached > 5000  # where not every iteration is kept
    assert np.flatnonzero(gaps < 0.05).tolist() == [run.reached]


@pytest.mark.parametrize("features", [1, 6])
def test_single_rows_diverge_at_the_same_iteration_however_they_are_paused(features):
    X, y = noisy(37, features)
    settings = {"method": "stochastic", "rate": 1e-4, "schedule": "constant", "stop_gap": 0, "max_iterations": 10**6}
    run, paused = (started(X, y, rate_changes=((100_001, 5.0),), **settings) for _ in range(2))
    paused.extend(100_001)
    while not paused.finished:
        paused.extend(1)
    assert (run.finish().stopped_by, run.reached) == ("divergence", paused.reached)


def drawn(sampling, m, count, seed=0, first=0):
    rows = np.empty(count, np.int64)
    native.fill(rows, draws.SAMPLINGS.index(sampling), seed, m, first)
    return rows


def assert_uniform(counts):
    chi_squared, freedom = ((counts - counts.mean()) ** 2).sum() / counts.mean(), counts.size - 1
    assert abs(chi_squared - freedom) < 5 * (2 * freedom) ** 0.5


def test_random_rows_are_uniform_and_independent_of_the_last():
    rows = drawn("replace", 17, 200_000)
    assert_uniform(np.bincount(rows[::2] * 17 + rows[1::2], minlength=17**2))


@pytest.mark.parametrize("m", [1, 2, 3, 4, 15, 16, 17, 1000])
def test_shuffling_uses_each_row_once_an_epoch(m):
    epochs = drawn("shuffle", m, 40 * m).reshape(40, m)
    assert (np.sort(epochs) == np.arange(m)).all()
    assert len(np.unique(epochs, axis=0)) >= min(m, 40)


def test_shuffling_puts_any_row_in_any_place():
    epochs = drawn("shuffle", 11, 11 * 4000).reshape(-1, 11)
    assert_uniform(np.bincount((epochs * 11 + np.arange(11)).ravel()))


@pytest.mark.parametrize("sampling", SAMPLINGS)
def test_a_draw_depends_only_on_the_seed_and_its_number(sampling):
    assert (drawn(sampling, 13, 100)[37:] == drawn(sampling, 13, 63, first=37)).all()
    assert (drawn(sampling, 13, 100) != drawn(sampling, 13, 100, seed=1)).any() == (sampling != "in-order")


def test_the_generator_is_splitmix64():
    assert draws.mix(np.zeros(1, np.uint64), np.zeros(1, np.uint64)) == 0xE220A8397B1DCDAF


def test_a_batch_step_costs_the_same_however_many_rows():
    assert started(*noisy(100)).cost == started(*noisy(50_000)).cost
