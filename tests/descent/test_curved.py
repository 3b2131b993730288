"""Newton's method, line search and conjugate gradients."""

import numpy as np
import pytest
from scipy.optimize import minimize_scalar, rosen_der, rosen_hess
from scipy.sparse.linalg import cg
from scipy.special import expit, huber

import gdstudio
from gdstudio.descent.run import Run
from tests.descent.samples import MODELS, WHOLE, finished, noisy, sample, with_ones

ROSENBROCK = "(1-x)^2 + 100*(y-x^2)^2"
LOSSES = {
    "half-mse": lambda z, y: (z - y) ** 2 / 2,
    "mse": lambda z, y: (z - y) ** 2,
    "huber": lambda z, y: huber(2.0, z - y),
    "logistic": lambda z, y: np.logaddexp(0, z) - y * z,
}


def thetas(run):
    return run.history(run.reached).thetas


def test_newton_solves_least_squares_in_one_step():
    X, y = noisy(features=4)
    result = gdstudio.fit(X, y, optimizer="newton", scale="none")
    assert (result.iterations, result.verdict) == (1, "converged")
    np.testing.assert_allclose(result.theta, np.linalg.lstsq(with_ones(X), y)[0])


def test_newton_on_classes_is_reweighted_least_squares():
    X, y = sample("logistic")
    run, design, theta = finished(X, y, model="logistic", optimizer="newton", scale="none"), with_ones(X), np.zeros(3)
    for ours in thetas(run)[1:]:
        chances = expit(design @ theta)
        theta = theta - np.linalg.solve(design.T * (chances * (1 - chances)) @ design, design.T @ (chances - y))
        np.testing.assert_allclose(ours, theta)
    assert 3 < run.reached < 12


def test_newton_on_a_formula_takes_the_textbooks_steps():
    path = thetas(gdstudio.minimize(ROSENBROCK, start=(-1.2, 1), optimizer="newton").run)
    np.testing.assert_allclose(path[1:], [at - np.linalg.solve(rosen_hess(at), rosen_der(at)) for at in path[:-1]])


@pytest.mark.parametrize("model", MODELS)
def test_a_line_search_ends_at_the_lowest_point_of_its_line(model):
    X, y = sample(model)
    run = finished(X, y, optimizer="line-search", scale="none", max_iterations=4, huber_delta=2.0, **MODELS[model])
    for k in range(4):
        theta, step = run.theta(k), run.step(k)
        line = with_ones(X) @ np.transpose([theta, -step.gradient])
        best = minimize_scalar(lambda t, line=line: LOSSES[model](line @ [1, t], y).mean(), tol=1e-12).x
        np.testing.assert_allclose(step.theta, theta - best * step.gradient, rtol=1e-5, atol=1e-6)


def test_a_line_search_turns_at_right_angles_and_never_climbs():
    run = gdstudio.minimize(ROSENBROCK, start=(-1.2, 1), optimizer="line-search", max_iterations=20).run
    steps = np.diff(thetas(run), axis=0)
    steps /= np.linalg.norm(steps, axis=1, keepdims=True)
    np.testing.assert_allclose((steps[1:] * steps[:-1]).sum(axis=1), 0, atol=1e-6)
    assert (np.diff(run.objective.loss(thetas(run))) < 0).all()


def test_conjugate_gradients_take_scipys_steps_one_for_each_parameter():
    X, y = noisy(features=4)
    design, theirs = with_ones(X), []
    cg(design.T @ design, design.T @ y, rtol=1e-10, callback=lambda theta: theirs.append(theta.copy()))
    run = finished(X, y, optimizer="conjugate", scale="none")
    assert run.reached == 5
    np.testing.assert_allclose(thetas(run)[1:], theirs[:5], rtol=1e-7)


@pytest.mark.parametrize("optimizer", WHOLE)
@pytest.mark.parametrize("model", MODELS)
def test_pauses_change_no_bit(optimizer, model):
    whole = finished(*sample(model), optimizer=optimizer, rate=0.5, max_iterations=12, huber_delta=30, **MODELS[model])
    pieces = Run(whole.objective, whole.settings)
    while not pieces.finished:
        pieces.extend(5)
    np.testing.assert_array_equal(pieces.history(pieces.reached).states, whole.history(whole.reached).states)


@pytest.mark.parametrize("optimizer", WHOLE)
@pytest.mark.parametrize(
    ("settings", "words"),
    [({"method": "minibatch"}, "all the rows"), ({"lasso": 0.1}, "corner"), ({"noise": 1}, "exact gradient")],
)
def test_where_they_are_not_defined_they_refuse_with_a_cure(optimizer, settings, words):
    def run(**changes):
        chosen = {"optimizer": optimizer} | settings | changes
        return gdstudio.minimize("(x-1)^2", **chosen) if "noise" in settings else gdstudio.fit(*noisy(), **chosen)

    with pytest.raises(gdstudio.InputError, match=words) as caught:
        run()
    assert run(**caught.value.message.cure.changes).verdict == "converged"


def test_a_singular_hessian_gets_a_sentence_and_a_cure():
    X, y = noisy()
    twins = np.column_stack([X, 2 * X[:, 0]])
    for result in (gdstudio.fit(twins, y, optimizer="newton"), gdstudio.minimize("(x+y-1)^2", optimizer="newton")):
        assert (result.stopped_by, result.verdict, result.iterations) == ("singular", "unfinished", 0)
        assert "H has no inverse" in result.notes[0]
        assert result.notes[0].endswith("Try optimizer = conjugate.")
    assert gdstudio.fit(twins, y, optimizer="conjugate").verdict == "converged"
