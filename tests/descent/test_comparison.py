import numpy as np
import pytest

import gdstudio
from gdstudio.descent.comparison import common_loss, common_theta, run_names
from gdstudio.descent.settings import Settings
from tests.descent.samples import finished, noisy, problem_of


def compared(X, y, name, **settings):
    first = gdstudio.fit(X, y, compare=name, **settings)
    return [first, *first.pinned]


@pytest.mark.parametrize("shift", [0, 5])
def test_of_three_rates_one_arrives_one_crawls_and_one_diverges(shift):
    X, y = noisy()
    results = compared(X + shift, y, "rates", scale="none")
    assert [result.verdict for result in results] == ["converged", "unfinished", "diverged"]


def test_at_one_rate_batch_is_precise_and_stochastic_is_cheap():
    batch, mini, stochastic = results = compared(*noisy(500), "methods")
    assert batch.rate == mini.rate == stochastic.rate
    assert [result.verdict for result in results] == ["converged", "noise-floor", "noise-floor"]
    after_an_epoch = [r.run.problem.loss(r.run.theta(r.run.plan.iteration_at(500))) for r in results]
    assert after_an_epoch == sorted(after_an_epoch, reverse=True)


def test_standardizing_wins_from_the_same_starting_line():
    X, y = noisy()
    standard, raw = compared(X + 20, y, "scales", start=[1, 2, 3])
    assert (standard.name, raw.name) == ("Standardized", "Raw")
    assert raw.iterations > 100 * standard.iterations
    np.testing.assert_allclose(common_theta(raw.run.theta(0), raw.run.problem, standard.run.problem), [1, 2, 3])


def test_all_the_optimizers_arrive():
    results = compared(*noisy(), "optimizers", rate=50)
    assert len({result.name for result in results}) == 6
    assert {result.verdict for result in results} == {"converged"}


def test_runs_are_named_by_the_fewest_settings_that_differ():
    runs = [Settings(rate=0.1, seed=1), Settings(rate=0.2, seed=2), Settings(rate=0.2, seed=2, method="stochastic")]
    assert list(map(str, run_names(runs))) == ["Batch, α = 0.1", "Batch, α = 0.2", "Stochastic, α = 0.2"]


def test_losses_are_compared_by_one_formula():
    ours, theirs = problem_of(*noisy()), problem_of(*noisy(), loss="mse", scale="none")
    assert common_loss(np.ones(3), theirs, ours) == pytest.approx(theirs.loss(np.ones(3)) / 2)


def test_a_batch_sweep_finds_the_fastest_rate_and_diverges_past_the_limit():
    result = gdstudio.fit(*noisy(), scale="none", sweep=True)
    sweep, plan = result.sweep, result.run.plan
    assert (np.isnan(sweep.losses) == (sweep.rates > result.rate_limit)).all()
    assert sweep.best == pytest.approx(2 / (plan.steepest + plan.flattest), rel=0.1)
    assert finished(*noisy(), scale="none", rate=sweep.best).reached == sweep.iterations[sweep.rates == sweep.best]


@pytest.mark.parametrize("method", ["stochastic", "minibatch"])
@pytest.mark.parametrize("optimizer", ["plain", "momentum", "adam"])
def test_a_sampled_sweep_brackets_a_rate_that_ends_near_the_best_loss(method, optimizer):
    settings = {"method": method, "optimizer": optimizer}
    sweep = gdstudio.fit(*noisy(2000), sweep=True, max_iterations=5000, **settings).sweep
    again = gdstudio.fit(*noisy(2000), rate=sweep.best, max_iterations=sweep.allowed, seed=1, **settings)
    assert sweep.rates[0] < sweep.best < sweep.rates[-1]
    assert again.loss < 1.03 * again.best_loss
