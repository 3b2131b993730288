"""A loss, a penalty or an optimizer is one small class, and the loop, the limit, the verdict and the script follow."""

import runpy
from typing import NamedTuple

import numpy as np
import pytest
from scipy.optimize import minimize

from gdstudio.data.script import write_script
from gdstudio.descent import losses, optimizers, penalties
from gdstudio.descent.settings import SPECS
from gdstudio.descent.theory import Proportional
from gdstudio.descent.verdict import judge
from tests.descent.samples import assert_specified, finished, noisy, started, with_ones

X, Y = noisy()


class Accelerated(NamedTuple):
    def step(self, g, v, s, k):
        beta = (k - 1) / (k + 2)
        v = beta * v + g
        return g + beta * v, v, s

    def gain(self, s, k):
        return 1.0

    def theory(self):
        return Proportional(limit=4 / 3)


class LogCosh(NamedTuple):
    def value(self, z, y):
        return np.logaddexp(z - y, y - z) - np.log(2)

    def slope(self, z, y):
        return np.tanh(z - y)

    def curvature(self, z, y):
        return 1 - np.tanh(z - y) ** 2


class Rounded(NamedTuple):
    def value(self, theta):
        return np.sqrt(1 + theta**2)

    def slope(self, theta):
        return theta / np.sqrt(1 + theta**2)

    def curvature(self, theta):
        return (1 + theta**2) ** -1.5


def assert_scripted(run, folder):
    write_script(folder / "descent.py", run, 30)
    assert runpy.run_path(str(folder / "descent.py"))["loss"] == pytest.approx(run.objective.loss(run.theta(30)))


def test_an_optimizer_whose_momentum_changes_has_the_limit_that_it_declares(monkeypatch, tmp_path):
    monkeypatch.setitem(optimizers.OPTIMIZERS, "accelerated", optimizers.Optimizer(Accelerated, "Accelerated", "d", ()))
    monkeypatch.setitem(SPECS["optimizer"].choices, "accelerated", "Accelerated")
    settings = {"optimizer": "accelerated", "scale": "none"}
    limit = started(X, Y, **settings).plan.rate_limit
    assert limit == pytest.approx(4 / 3 / np.linalg.eigvalsh(with_ones(X).T @ with_ones(X) / 50)[-1])
    assert judge(finished(X, Y, rate=0.97 * limit, **settings)).kind == "converged"
    assert judge(finished(X, Y, rate=1.05 * limit, **settings)).kind == "diverged"
    assert judge(finished(X, Y, **settings)).kind == "converged"
    assert_specified(run := finished(X, Y, max_iterations=40, **settings))
    assert_scripted(run, tmp_path)


def test_a_new_loss_is_minimized(monkeypatch, tmp_path):
    loss = losses.Loss(LogCosh, "Log cosh", "(1/m) Σ log cosh(h(x) − y)", "tanh(h(x) − y)")
    monkeypatch.setitem(losses.LOSSES, "log-cosh", loss)
    monkeypatch.setitem(SPECS["loss"].choices, "log-cosh", loss.label)
    run = finished(X, Y, loss="log-cosh", scale="none")
    peer = minimize(lambda theta: np.log(np.cosh(with_ones(X) @ theta - Y)).mean(), np.ones(3), tol=1e-12)
    assert judge(run).kind == "converged"
    np.testing.assert_allclose(run.theta(run.reached), peer.x, rtol=1e-5)
    assert run.objective.formulas("batch").gradient == "g = (1/m) Σ tanh(h(x) − y)·x"
    assert_specified(run)
    assert_scripted(run, tmp_path)


def test_a_new_penalty_is_minimized(monkeypatch, tmp_path):
    """It borrows lasso's setting, where a real one would add its own."""
    penalty = penalties.Penalty(Rounded(), ("λ Σ √(1 + θ²)",) * 2, ("λθ/√(1 + θ²)",) * 2, steepest=1.0)
    monkeypatch.setitem(penalties.PENALTIES, "lasso", penalty)
    run = finished(X, Y, lasso=2, ridge=0.1, scale="none")

    def loss(theta):
        slopes = theta[1:]
        return np.mean((with_ones(X) @ theta - Y) ** 2) / 2 + 2 * np.hypot(1, slopes).sum() + 0.05 * slopes @ slopes

    assert judge(run).kind == "converged"
    np.testing.assert_allclose(run.theta(run.reached), minimize(loss, np.ones(3), tol=1e-12).x, rtol=1e-5)
    assert_specified(run)
    assert_scripted(run, tmp_path)
