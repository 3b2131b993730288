import numpy as np
import pytest

import gdstudio
from gdstudio.descent.common_units import common_loss, common_theta
from gdstudio.descent.race import race_headline, run_names
from gdstudio.descent.verdict import judge
from gdstudio.message import number
from tests.descent.samples import finished, made, noisy, started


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
    after_an_epoch = [r.run.objective.loss(r.run.theta(r.run.plan.iteration_at(500))) for r in results]
    assert after_an_epoch == sorted(after_an_epoch, reverse=True)


def test_standardizing_wins_from_the_same_starting_line():
    X, y = noisy()
    standard, raw = compared(X + 20, y, "scales", start=[1, 2, 3])
    assert (standard.name, raw.name) == (f"Standardized, α = {standard.rate:.3}", f"Raw, α = {raw.rate:.3}")
    assert raw.iterations > 100 * standard.iterations
    np.testing.assert_allclose(common_theta(raw.run.theta(0), raw.run.objective, standard.run.objective), [1, 2, 3])


def test_all_the_optimizers_arrive_and_each_shows_its_own_rate():
    results = compared(*noisy(), "optimizers")
    assert len({result.name for result in results}) == 6
    assert all(result.name.endswith(f"α = {number(result.rate, 3)}") for result in results)
    assert {result.verdict for result in results} == {"converged"}


@pytest.mark.parametrize(("name", "sharing"), [("methods", 3), ("optimizers", 6), ("rates", 1), ("scales", 1)])
def test_a_comparison_keeps_a_typed_rate(name, sharing):
    results = compared(*noisy(), name, rate=0.0123, max_iterations=77)
    assert [result.rate for result in results[:sharing]] == [0.0123] * sharing
    assert {result.run.plan.max_iterations for result in results} == {77}


def names(*settings):
    return list(map(str, run_names([started(*noisy(), **each) for each in settings])))


def test_runs_are_named_by_the_fewest_settings_that_differ():
    runs = [{"rate": 0.1, "seed": 1}, {"rate": 0.2, "seed": 2}, {"rate": 0.2, "seed": 2, "method": "stochastic"}]
    assert names(*runs) == ["Batch, α = 0.1", "Batch, α = 0.2", "Stochastic, α = 0.2"]


def test_runs_with_other_features_are_named_by_the_ones_that_differ():
    shared = ["age", "bmi", "children"]
    assert names({"features": shared}, {"features": [*shared, "smoker"]}) == ["without smoker", "with smoker"]


@pytest.mark.parametrize(
    ("rates", "count", "headline"),
    [
        ((0.01, 0.5, 0.2), None, "α = 0.5 converged first, in "),
        ((5, 0.5), None, "α = 0.5 alone converged, in "),
        ((0.001, 9, 0.01), 20, "No run converged; α = 0.01 ended lowest."),
        ((5, 9), None, "Every run diverged."),
    ],
)
def test_the_headline_of_a_race_names_its_winner(rates, count, headline):
    runs = [finished(*noisy(), rate=rate, max_iterations=count) for rate in rates]
    assert str(race_headline(run_names(runs), runs, list(map(judge, runs)))).startswith(headline)


def test_a_race_to_a_threshold_is_won_by_the_first_to_meet_it():
    runs = [finished(*noisy(), rate=rate, stop_loss=2) for rate in (0.01, 0.1)]
    assert str(race_headline(run_names(runs), runs, list(map(judge, runs)))).startswith(
        "α = 0.1 met the stop rule first"
    )


def test_losses_are_compared_by_one_formula():
    ours, theirs = made(*noisy()), made(*noisy(), loss="mse", scale="none")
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
