"""Runs on landscapes, and their verdicts."""

import numpy as np
import pytest
from scipy.stats import kstest

import gdstudio
from gdstudio.descent import draws
from gdstudio.descent.run import Run
from gdstudio.descent.verdict import judge
from tests.descent.samples import COMPILED, assert_specified

WELLS, RIDGE, BUMP = "x^4 - 3x^2 + x", "x^2 - y^2 + 0.1y^4", "x*exp(-x^2 - y^2)"
# A formula, its start and other settings; the verdict and some of its words; and whether it has a cure.
CASES = [
    (WELLS, -2, {}, "converged", "no lower one", False),
    (WELLS, 2, {}, "converged", "lower minimum has J = −3.514, at x = −1.301", True),
    ("sin(x) + 0.1x^2", 5, {}, "converged", "lower minimum", True),
    ("-cos(3x)/(1 + x^2)", -1.2, {"rate": 1}, "converged", "lower minimum", True),
    ("(x - 1000)^2 + 50y^2", (0, 1), {}, "converged", "no other minimum", False),
    ("1e-9(x^4 - x^2)", 2, {}, "converged", "local minimum", False),
    ("x^2*y^2", (1, 2), {}, "converged", "local minimum", False),
    ("abs(x) + 2abs(y - 1)", (1, 2), {}, "converged", "local minimum", False),
    ("x^3 - 3x", 2, {}, "converged", "falls lower elsewhere", False),
    (RIDGE, (1, 0), {}, "saddle", "on a saddle", True),
    ("cos(x)*cos(y)", (0, 0), {}, "saddle", "on a maximum", True),
    ("x^6 - x^4", 0, {}, "saddle", "on a maximum", True),
    ("x^4 + x^3", 0, {}, "saddle", "on a saddle", True),
    ("-exp(-x^2)", 6, {"rate": 0.1}, "saddle", "on a plateau", True),
    (WELLS, 0.2, {"optimizer": "newton"}, "saddle", "uphill too", True),
    (BUMP, (-0.3, 0.3), {"optimizer": "newton", "max_iterations": 100}, "saddle", "uphill too", True),
    ("x + y^2", (0, 1), {}, "no-minimum", "falls for ever", False),
    ("1/(1 + x^2)", 1, {}, "no-minimum", "falls for ever", False),
    ("x^3 - 3x", 3, {"rate": 0.3}, "no-minimum", "leapt over", True),
    ("x*log(x)", 2, {"rate": 2}, "diverged", "log is not defined", True),
    ("sqrt(4 - x^2)", 1, {}, "diverged", "edge of its domain", False),
    ("x^2 + 5y^2", (1, 1), {"rate": 0.21}, "diverged", "above the limit 0.2", True),
    (WELLS, 3, {"rate": 1}, "diverged", "too large", True),
    ("log(cosh(x))", 1.2, {"optimizer": "newton"}, "diverged", "overshoots", True),
    (WELLS, -1, {"rate": 0.15}, "noise-floor", "bounces", True),
    ("abs(x - 1)", 0.05, {"rate": 0.3}, "noise-floor", "bounces", True),
    (RIDGE, (1, 0), {"noise": 3}, "noise-floor", "noise keeps", True),
    (WELLS, -2, {"max_iterations": 5}, "unfinished", "on its way to a local minimum", True),
    (WELLS, -2, {"rate": 1e-8, "max_iterations": 1000}, "unfinished", "smaller than it need be", True),
]


def words(verdict):
    return " ".join(map(str, (verdict.headline, *verdict.reasons)))


def loss(run):
    return run.objective.loss(run.theta(run.reached))


@pytest.mark.parametrize(("formula", "start", "settings", "kind", "said", "curable"), CASES)
def test_the_verdict_is_right_and_its_cure_cures(formula, start, settings, kind, said, curable):
    run = gdstudio.minimize(formula, start=start, **settings).run
    verdict = judge(run)
    assert (verdict.kind, said in words(verdict)) == (kind, True), words(verdict)
    cures = [reason.cure for reason in verdict.reasons if reason.cure]
    assert bool(cures) == curable
    for cure in cures[:1]:
        cured = Run(run.objective, run.settings.replace(**cure.changes)).finish()
        assert judge(cured).kind == "converged", words(judge(cured))
        assert kind not in ("converged", "saddle") or loss(cured) < loss(run)


def test_a_cusp_is_not_lower_than_itself():
    verdict = judge(gdstudio.minimize("sqrt(abs(x))", start=-1.7, optimizer="momentum").run)
    assert "lower minimum" not in words(verdict)


@pytest.mark.parametrize("optimizer", COMPILED)
@pytest.mark.parametrize("noise", [0, 0.5])
def test_the_fused_loop_takes_the_steps_of_the_specification(optimizer, noise):
    settings = {"optimizer": optimizer, "noise": noise, "seed": 3, "schedule": "inverse", "decay_iterations": 9}
    run = gdstudio.minimize(f"{BUMP} + {RIDGE}", start=(1, 0.5), rate=0.03, max_iterations=40, **settings).run
    with np.errstate(over="ignore"):
        assert_specified(run, lambda k: noise * np.array([draws.normal(3, 2 * (k - 1) + j) for j in range(2)]))


def test_noise_is_normal_and_follows_the_seed():
    def gradients(seed):
        run = gdstudio.minimize("x", noise=2, seed=seed, max_iterations=2000).run
        return np.array([run.step(k).gradient[0] for k in range(2000)])

    first = gradients(0)
    assert kstest((first - 1) / 2, "norm").pvalue > 0.01
    assert (first == gradients(0)).all()
    assert (first != gradients(1)).all()


def test_the_automatic_rate_allows_for_noise_that_dwarfs_the_slope():
    assert gdstudio.minimize("1e-9(x^4 - x^2)", start=-1.6, noise=0.3).verdict != "diverged"
