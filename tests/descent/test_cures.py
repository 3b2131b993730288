from dataclasses import replace

import numpy as np
import pytest

import gdstudio
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.run import Run
from gdstudio.descent.verdict import judge
from tests.descent.nasty import nasty
from tests.descent.samples import COMPILED, METHODS, finished, noisy

CLICKS = 7
YEARS = np.arange(1990.0, 2021)
WAVE = np.sin(YEARS / 3) * 10 + np.cos(YEARS)


def drawn(seed):
    """Nasty data, and a way to descend on it."""
    X, y, model = nasty(seed)
    random = np.random.default_rng([seed, 1])
    way = {"optimizer": str(random.choice(COMPILED)), "method": str(random.choice(METHODS))}
    return X, y, model | way, random


def cured(run, cure):
    settings, dataset = run.settings.afresh().replace(**cure.changes), run.objective.design.dataset
    features = tuple(v for v in dataset.features if settings.features is None or v.source in settings.features)
    return Run(objective_of(replace(dataset, features=features), settings), settings).finish()


def clicks(run):
    """Each verdict on the way, taking the first cure every time."""
    verdicts = [judge(run)]
    while (cure := next((r.cure for r in verdicts[-1].reasons if r.cure), None)) and len(verdicts) <= CLICKS:
        verdicts.append(judge(run := cured(run, cure)))
    return verdicts


@pytest.mark.parametrize("seed", range(60))
def test_an_automatic_run_never_ends_worse_than_it_began(seed):
    X, y, settings, random = drawn(seed)
    run = finished(X, y, **settings, max_iterations=[None, 1000, 20_000][random.integers(3)])
    # A few samples cannot place θ better than this, which shows where the start was already as good as the answer.
    luck = 0.01 if run.plan.noisy and run.settings.max_iterations else 0
    assert run.objective.loss(run.theta(run.reached)) <= run.objective.loss(run.plan.start) * (1 + luck)


@pytest.mark.parametrize("seed", range(40))
def test_following_the_first_cure_converges_or_says_that_it_cannot(seed):
    X, y, settings, random = drawn(seed)
    settings["rate"] = [None, 10 ** random.uniform(-6, 1)][random.integers(2)]
    verdicts = clicks(finished(X, y, **settings, max_iterations=[None, 1000][random.integers(2)]))
    trail = [list(map(str, verdict.reasons)) for verdict in verdicts]
    assert len(verdicts) <= CLICKS, trail
    assert verdicts[-1].kind == "converged" or "cannot" in trail[-1][-1], trail


@pytest.mark.parametrize("seed", range(30))
def test_the_same_holds_for_logistic_huber_and_lasso(seed):
    X, y, settings, random = drawn(seed)
    settings |= [{"model": "logistic"}, {"loss": "huber"}, {"lasso": 0.05 * y.std()}][seed % 3]
    y = 1.0 * (y > np.median(y)) if seed % 3 == 0 else y
    run = finished(X, y, **settings, max_iterations=20_000)
    assert run.objective.loss(run.theta(run.reached)) <= run.objective.loss(run.plan.start) * 1.01
    verdicts = clicks(
        finished(X, y, **settings, max_iterations=1000, rate=[None, 10 ** random.uniform(-6, 1)][seed % 2])
    )
    trail = [list(map(str, verdict.reasons)) for verdict in verdicts]
    assert len(verdicts) <= CLICKS, trail
    assert verdicts[-1].kind == "converged" or "cannot" in trail[-1][-1], trail


def test_a_run_that_swings_wider_than_the_data_is_at_no_noise_floor():
    verdict = judge(finished(*noisy(), method="stochastic", rate=0.6))
    assert verdict.kind == "unfinished"
    assert "swings wildly" in str(verdict.reasons[1])
    assert not any("min_iterations" in r.cure.changes for r in verdict.reasons if r.cure)


def test_adam_is_told_to_keep_going_only_if_that_gets_it_there():
    X, y = noisy()
    far = gdstudio.fit(X, 1e4 * y, optimizer="adam", rate=0.001, max_iterations=1000)
    assert "min_iterations" not in " ".join(far.notes)
    assert "Try rate = auto" in " ".join(far.notes)
    near = finished(X, y, optimizer="adam", rate=0.02, max_iterations=100)
    (onward,) = (r.cure for r in judge(near).reasons if r.cure and "min_iterations" in r.cure.changes)
    assert cured(near, onward).plan.guide.gap(cured(near, onward).history(10**9).thetas).min() < 1e-4


def test_high_powers_of_a_year_reach_the_true_best_loss():
    result = gdstudio.fit({"year": YEARS}, WAVE, degree=6)
    exact = np.polynomial.Chebyshev.fit(YEARS, WAVE, 6)(YEARS)
    assert result.best_loss == pytest.approx(np.mean((exact - WAVE) ** 2) / 2, rel=1e-9)
    assert result.features[:2] == ["(year − 2005)", "(year − 2005)²"]
    assert np.polynomial.polynomial.polyval(YEARS - 2005, result.theta) == pytest.approx(exact, abs=1e-6)
    assert "about the mean" in result.notes[0]


def test_raw_powers_that_were_asked_for_own_up_to_their_imprecision():
    notes = " ".join(gdstudio.fit({"year": YEARS}, WAVE, degree=6, powers="raw", max_iterations=9).notes)
    assert "a lower loss than the best shown may exist" in notes
    assert "same information" not in notes


def test_raw_powers_that_are_only_slow_are_kept_and_centering_is_the_cure():
    run = finished(YEARS, WAVE, degree=3, max_iterations=5000)
    assert run.objective.names[1:] == ("x1", "x1²", "x1³")
    cure = next(reason.cure for reason in judge(run).reasons if reason.cure)
    assert str(cure.label) == "Take powers about the mean"
    assert judge(cured(run, cure)).kind == "converged"
    assert cured(run, cure).plan.guide.loss == pytest.approx(run.plan.guide.loss, rel=1e-7)


def said(columns, **settings):
    y = np.random.default_rng(5).normal(size=40)
    return " ".join(gdstudio.fit(columns, y, max_iterations=300, **settings).notes)


A, B, C = np.random.default_rng(1).normal(size=(3, 40))


def test_near_twins_are_named_and_the_innocent_column_is_not():
    notes = said({"left": A, "other": B, "right": A + 1e-7 * C})
    assert "left, right carry nearly the same information" in notes
    assert "Try features = left other" in notes
    assert "momentum" not in notes


def test_the_columns_that_stretch_the_valley_are_named():
    notes = said({"usual": A, "grams": 3000 * B, "share": 0.01 * C}, scale="none")
    assert "grams (" in notes
    assert "share (" in notes
    assert "usual" not in notes


@pytest.mark.parametrize("method", METHODS)
def test_ridge_is_named_only_where_it_sets_the_limit(method):
    assert "Ridge λ = 50 makes the loss steeper" in said({"a": A}, ridge=50, rate=0.1, method=method)
    assert "Ridge" not in said({"a": A}, ridge=0.01, rate=5, method=method)


def test_ridge_is_named_where_it_makes_the_valley():
    assert "Ridge λ = 10,000 steepens" in said({"a": A}, ridge=1e4)
