import itertools

import numpy as np
import pytest

from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.run import Run
from gdstudio.descent.verdict import judge, rate_advice
from tests.descent.samples import COMPILED, METHODS, OPTIMIZERS, PAIRS, finished, noisy, started

X, Y = noisy()
RAW = {"scale": "none"}


def kind(*data, **settings):
    return judge(finished(*data, **settings)).kind


@pytest.mark.parametrize("optimizer", ["plain", "momentum", "nesterov"])
@pytest.mark.parametrize("loss", ["half-mse", "mse"])
def test_the_rate_limit_is_exactly_where_descent_turns_to_divergence(optimizer, loss):
    settings = {"optimizer": optimizer, "loss": loss, **RAW}
    limit = started(X, Y, **settings).plan.rate_limit
    assert finished(X, Y, rate=0.999 * limit, **settings).stopped_by == "gap"
    assert finished(X, Y, rate=1.001 * limit, **settings).stopped_by == "divergence"
    assert kind(X, Y, rate=0.999 * limit, max_iterations=3, **settings) == "unfinished"
    assert kind(X, Y, rate=1.001 * limit, max_iterations=3, **settings) == "diverged"


def test_at_the_limit_itself_theta_bounces_for_ever():
    assert kind([1, -1], [2, -2], intercept=False, rate=2, max_iterations=99) == "noise-floor"


@pytest.mark.parametrize("count", [3, 30, 300])
@pytest.mark.parametrize("seed", range(5))
def test_a_sampled_run_is_called_diverged_by_its_future_and_not_by_a_burst(count, seed):
    settings = {"method": "stochastic", "max_iterations": count, "seed": seed}
    assert kind(X, Y, rate=1.4, **settings) == "diverged"
    assert kind(X, Y, rate=0.6, **settings) in ("unfinished", "noise-floor")


def test_overshooting_that_a_decay_will_tame_is_not_divergence():
    settings = {"rate": 3, "schedule": "step", "decay_iterations": 10}
    early = judge(finished(X, Y, max_iterations=8, **settings))
    assert early.kind == "unfinished"
    assert "overshoots" in str(early.reasons[1])
    assert kind(X, Y, **settings) != "diverged"


@pytest.mark.parametrize(("optimizer", "method"), list(itertools.product(COMPILED, METHODS[1:])))
def test_a_constant_sampled_rate_is_unfinished_at_first_and_ends_in_noise(optimizer, method):
    settings = {"optimizer": optimizer, "method": method, "rate": 0.3 if optimizer == "adagrad" else 0.005}
    assert kind(X, Y, max_iterations=20, **settings) == "unfinished"
    assert kind(X, Y, **settings) == "noise-floor"


@pytest.mark.parametrize("optimizer", ["plain", "adam"])
def test_jitter_across_a_valley_is_no_noise_floor_while_theta_crawls_along_it(optimizer):
    settings = {"optimizer": optimizer, "method": "stochastic", "rate": 1e-5 if optimizer == "plain" else 1e-3}
    assert kind(X + 100, Y, max_iterations=20_000, **settings, **RAW) == "unfinished"


def test_ringing_that_dies_away_is_unfinished_and_bouncing_that_lasts_is_not():
    assert kind(X, Y, optimizer="adam", rate=1, max_iterations=60) == "unfinished"
    assert kind(X, Y, optimizer="rmsprop", rate=0.1, max_iterations=5000, stop_gap=0) == "noise-floor"


@pytest.mark.parametrize(("optimizer", "method"), PAIRS)
def test_a_rate_that_dies_early_leaves_the_run_unfinished(optimizer, method):
    settings = {"optimizer": optimizer, "method": method, "schedule": "step", "decay_iterations": 5}
    assert kind(X, Y, rate=0.001, max_iterations=2000, **settings) == "unfinished"


def test_a_small_change_in_the_loss_is_not_convergence():
    verdict = judge(finished(X + 100, Y, rate=1e-5, stop_loss_change=1e-3, **RAW))
    assert verdict.kind == "unfinished"
    assert str(verdict.headline).endswith("|ΔJ| < 0.001.")
    assert str(verdict.reasons[0]).startswith("The loss barely changes, but θ₀ is ")


@pytest.mark.parametrize("optimizer", ["plain", "momentum"])
def test_the_iterations_still_needed_are_foretold(optimizer):
    run = finished(X + 5, Y, optimizer=optimizer, rate=0.001, max_iterations=500, **RAW)
    whole = Run(run.objective, run.settings.replace(max_iterations=None, stop_gap=1e-4)).finish()
    assert judge(run).reasons[-1].values["count"] == pytest.approx(whole.reached - 500, rel=0.1)


@pytest.mark.parametrize(
    ("x", "settings", "label"),
    [
        (X, {"rate": 5}, "Use 0."),
        (X, {"rate": 5, "optimizer": "nesterov"}, "Use 0."),
        (X, {"rate": 1e300}, "Use 0."),
        (X, {"rate": 1e-7, "max_iterations": 500}, "Use 0."),
        (X, {"rate": 1e-7, "max_iterations": 5000, "optimizer": "rmsprop"}, "Use the automatic rate"),
        (X, {"rate": 1e9, "max_iterations": 5000, "optimizer": "rmsprop", "stop_gap": 0}, "Use the automatic rate"),
        (X, {"rate": 0.01, "stop_loss": 5}, "Keep Going"),
        (X, {"rate": 0.1, "schedule": "cosine", "decay_iterations": 10}, "Keep the rate constant"),
        (X + 1000, {"max_iterations": 500, **RAW}, "Standardize"),
        (X @ [[1, 1], [0, 0.02]], {"max_iterations": 20_000}, "Add momentum"),
    ],
)
def test_each_cure_cures(x, settings, label):
    run = finished(x, Y, **settings)
    (cure,) = (r.cure for r in judge(run).reasons if r.cure and str(r.cure.label).startswith(label))
    cured = run.settings.replace(**cure.changes)
    assert judge(Run(objective_of(run.objective.design.dataset, cured), cured).finish()).kind == "converged"


@pytest.mark.parametrize("optimizer", ["plain", "momentum"])
def test_curing_a_sampled_run_first_tames_it_and_then_lowers_its_floor(optimizer):
    runs = [finished(X, Y, method="stochastic", optimizer=optimizer, rate=3, max_iterations=20_000)]
    for _ in range(2):
        runs.append(
            Run(runs[0].objective, runs[0].settings.replace(**judge(runs[-1]).reasons[0].cure.changes)).finish()
        )
    assert [judge(run).kind for run in runs] == ["diverged", "noise-floor", "noise-floor"]
    high, low = (run.plan.excess(run.history(20_000).thetas[3000:]).mean() for run in runs[1:])
    assert low < high / 3


def test_a_rate_just_over_the_limit_is_shown_with_enough_digits():
    reason = judge(finished([1, -1], [2, -2], intercept=False, rate=2.00001, max_iterations=5)).reasons[0]
    assert str(reason).startswith("α = 2.00001 is above the limit 2, ")


@pytest.mark.parametrize(("rate", "words"), [(0.1, "too large"), (1e-9, "very slow"), (2e-5, None)])
def test_a_rate_that_does_not_suit_the_scale_is_pointed_out(rate, words):
    advice = rate_advice(started(X * 100, Y, rate=rate, **RAW).plan)
    assert words in str(advice) if words else advice is None


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize("unit", [1e-12, 1e12])
def test_automatic_settings_converge_in_any_unit(optimizer, unit):
    assert kind(X, Y * unit, optimizer=optimizer) == "converged"


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
@pytest.mark.parametrize("level", [0.0, 4.0])
def test_a_constant_target_converges(optimizer, level):
    assert kind(X, np.full(50, level), optimizer=optimizer, start="random") == "converged"
