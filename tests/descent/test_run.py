import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gdstudio.descent.run import Run
from gdstudio.descent.verdict import judge
from tests.descent.samples import (
    COMPILED,
    FOUR_ROWS,
    METHODS,
    MODELS,
    PAIRS,
    SAMPLINGS,
    SCHEDULES,
    assert_specified,
    finished,
    noisy,
    sample,
    started,
)


def assert_same(one, other):
    assert (one.reached, one.stopped_by) == (other.reached, other.stopped_by)
    np.testing.assert_array_equal(one.state(one.reached), other.state(other.reached))
    for ours, theirs in zip(one.history(one.reached), other.history(other.reached), strict=True):
        np.testing.assert_array_equal(ours, theirs)


@pytest.mark.parametrize(("optimizer", "method"), PAIRS)
@pytest.mark.parametrize("schedule", SCHEDULES)
def test_every_combination_converges_and_replays_exactly(optimizer, method, schedule):
    run = finished(*noisy(24, noise=0), optimizer=optimizer, method=method, schedule=schedule)
    theta = run.theta(run.reached)
    if optimizer in ("rmsprop", "adam") and schedule in ("constant", "inverse"):  # these may keep bouncing by about α
        assert judge(run).kind in ("converged", "noise-floor")
        assert run.objective.loss(theta) < 0.01 * run.objective.loss(run.plan.start)
    else:
        assert judge(run).kind == "converged"
    for k in (1, run.reached // 3, run.reached - 1):
        fresh = Run(run.objective, run.settings.replace(max_iterations=k)).finish()
        np.testing.assert_array_equal(run.state(k), fresh.state(k))


@given(
    st.fixed_dictionaries(
        {
            "optimizer": st.sampled_from(COMPILED),
            "method": st.sampled_from(METHODS),
            "sampling": st.sampled_from(SAMPLINGS),
            "schedule": st.sampled_from(SCHEDULES),
            "rate": st.sampled_from([None, 1e-4, 3.0, 1e200]),
            "rate_changes": st.sampled_from(["", "2500=0.001"]),
            "stop_loss_change": st.sampled_from([None, 1e-13]),
            "seed": st.integers(0, 9),
        }
    ),
    st.sampled_from([1, 2, 5, 20]),
    st.lists(st.integers(1, 1500), max_size=8),
    st.sampled_from(list(MODELS)),
)
def test_pauses_and_replays_change_no_bit(settings, features, chunks, model):
    whole = started(*sample(model, rows=41, features=features), max_iterations=5000, **settings, **MODELS[model])
    whole.extend(5000)
    pieces = Run(whole.objective, whole.settings)
    for chunk in (*chunks, 5000):
        pieces.extend(chunk)
        np.testing.assert_array_equal(pieces.state(pieces.reached), whole.state(pieces.reached))
    assert_same(pieces, whole)


@pytest.mark.parametrize(("optimizer", "method"), list(itertools.product(["plain", "adam"], METHODS)))
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"rate_changes": "3001=0.02"}),
        ({"rate_changes": "100=0.02"}, {"rate_changes": "100=0.02 2500=0.001"}),
        ({"rate_changes": "100=0.02"}, {"rate_changes": "100=0.03"}),
        ({"rate_changes": "100=0.02"}, {}),
        ({}, {"min_iterations": 7000}),
        ({"min_iterations": 7000}, {}),
        ({}, {"seed": 1}),
    ],
)
def test_a_run_built_like_another_equals_a_fresh_one(optimizer, method, before, after):
    fresh = started(*noisy(), optimizer=optimizer, method=method, rate=0.005, max_iterations=5000)
    old = Run(fresh.objective, fresh.settings.replace(**before)).finish()
    settings = fresh.settings.replace(**after)
    assert_same(Run(old.objective, settings, old).finish(), Run(old.objective, settings).finish())


@pytest.mark.parametrize("sampling", SAMPLINGS)
def test_stochastic_logistic_descent_pauses_and_replays_to_the_bit(sampling):
    settings = {"method": "stochastic", "sampling": sampling, "ridge": 0.01, "rate_changes": "700=0.02", "rate": 0.1}
    whole = finished(*sample("logistic"), model="logistic", max_iterations=5000, **settings)
    pieces = Run(whole.objective, whole.settings)
    for chunk in (1, 510, 1, 1, 2500, 5000):
        pieces.extend(chunk)
        np.testing.assert_array_equal(pieces.state(pieces.reached), whole.state(pieces.reached))
    assert_specified(Run(whole.objective, whole.settings.replace(max_iterations=1100)).finish())


def test_a_rate_change_keeps_the_work_before_it_and_applies_from_its_iteration():
    old = finished(*noisy(), rate=0.001, max_iterations=200)
    new = Run(old.objective, old.settings.replace(rate_changes={100: 0.5}), old)
    assert new.reached > 90
    step = new.finish().step(100)
    np.testing.assert_array_equal(new.theta(100), old.theta(100))
    np.testing.assert_allclose(step.theta, new.theta(100) - 0.5 * step.gradient)


def test_history_is_bounded_and_still_reaches_every_iteration():
    run = finished(*noisy(), method="stochastic", rate=0.01, max_iterations=5_000_000)
    assert len(run.history(run.reached).iterations) < 15_000
    assert run.mark(4_321_987) > 0.999 * 4_321_987
    fresh = Run(run.objective, run.settings.replace(max_iterations=4_321_987)).finish()
    np.testing.assert_array_equal(run.state(4_321_987), fresh.state(4_321_987))
    longest = Run(run.objective, run.settings.replace(max_iterations=10**12))
    assert longest.history(0).states.base.nbytes < 5_000_000


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("rule", ["gap", "loss", "loss-change", "step"])
def test_a_stop_rule_fires_the_first_time_that_it_holds(rule, method):
    stop = {"stop_" + rule.replace("-", "_"): 1e-4}
    run = finished(*noisy(noise=0), method=method, rate=0.02, **stop)
    history = run.stretch(0, run.reached + 1)
    losses = run.objective.loss(history.thetas)
    measure = {
        "gap": run.plan.guide.gap(history.thetas[1:]),
        "loss": losses[1:],
        "loss-change": np.abs(np.diff(losses)),
        "step": np.linalg.norm(np.diff(history.thetas, axis=0), axis=1),
    }[rule]
    assert run.stopped_by == rule
    assert np.flatnonzero(measure < 1e-4).tolist() == [run.reached - 1]


def test_a_threshold_that_holds_on_the_last_iteration_wins():
    settings = {"intercept": False, "scale": "none", "rate": 0.01, "stop_loss": 0.01}
    k = finished(*FOUR_ROWS, **settings).reached
    assert finished(*FOUR_ROWS, max_iterations=k, **settings).stopped_by == "loss"
    assert finished(*FOUR_ROWS, max_iterations=k - 1, **settings).stopped_by == "iterations"


def test_a_gap_of_zero_runs_the_full_count():
    assert finished(*noisy(), stop_gap=0, max_iterations=5000).reached == 5000


@pytest.mark.parametrize("rate", [5, 1e30, 1e300])
def test_a_diverging_run_ends_on_finite_numbers(rate):
    run = finished(*noisy(), rate=rate)
    assert run.stopped_by == "divergence"
    assert np.isfinite(run.objective.loss(run.history(run.reached).thetas)).all()
    assert np.isfinite(run.theta(run.reached)).all()


def test_a_random_start_is_the_same_line_under_either_scaling():
    raw, standard = (started(*noisy(), start="random", scale=scale) for scale in ("none", "standard"))
    np.testing.assert_allclose(standard.objective.units.to_data(standard.theta(0)), raw.theta(0))
    assert raw.theta(0).all()
