"""Lessons 6 to 10: each number and claim is worked out from its run."""

import numpy as np
import pytest

from tests.lessons.claims import (
    Claims,
    about,
    crossings,
    errors,
    losses,
    misses,
    rerun,
    result,
    rows,
    scene,
)

claims = Claims(range(6, 11))


def start_slope(fit):
    return fit.run.objective.units.to_data(fit.run.plan.start)[1]


@claims(6, 1)
def a_race(fit):
    (batch,) = fit.pinned
    assert (fit.run.settings.method, batch.run.settings.method) == ("stochastic", "batch")
    assert fit.loss < fit.run.settings.stop_loss < batch.loss
    return (
        f"one random row a step, at α = {fit.rate}; batch uses all four, at α = {batch.rate}",
        f"J below {fit.run.settings.stop_loss}",
        f"Stochastic is there in {fit.iterations} steps, and batch is still short after {batch.iterations:,}",
    )


@claims(6, 2)
def a_fair_race(fit):
    (batch,) = fit.pinned
    assert batch.run.settings == fit.run.settings.replace(method="batch")
    assert batch.stopped_by == fit.stopped_by == "loss"
    assert any(rerun(6, 2, seed=seed).iterations < batch.iterations for seed in range(5))
    assert rerun(6, 2, rate=result(6, 1).pinned[0].rate).stopped_by == "iterations"
    return (
        f"both α = {fit.rate}",
        f"{batch.iterations} steps for batch and {fit.iterations} for stochastic, and other draws can reverse that",
        "by the rate",
    )


@claims(6, 3)
def noisy_data(fit):
    x, y = rows(fit)
    pulls = (x @ fit.run.plan.optimum - y)[:, None] * x
    assert fit.verdict == "noise-floor"
    assert np.abs(pulls.mean(axis=0)).max() < 1e-9 < np.abs(pulls[:, 0]).min()
    return f"{fit.rows_used} noisy rows", "Never: it gets close, and then jitters", "only their average is zero"


@claims(6, 4)
def count_the_cost(fit):
    (batch,) = fit.pinned
    cheap, dear = (
        each.run.plan.rows_processed(int(np.argmax(losses(each) < 1.1 * fit.best_loss))) for each in (fit, batch)
    )
    assert fit.verdict == "noise-floor"
    assert batch.loss < 1.001 * fit.best_loss
    return (
        f"reads {fit.rows_used} rows",
        f"Stochastic comes within 10 % of the best loss after {cheap} rows, and batch after {dear:,}",
        "only batch settles",
    )


@claims(6, 5)
def middle_way(fit):
    size = fit.run.settings.batch_size
    steady, jumpy = (losses(each)[500:].mean() - fit.best_loss for each in (fit, *fit.pinned))
    assert jumpy / steady == pytest.approx(size, rel=0.2)
    return f"averages {size} rows", f"about {size} times closer", f"{size} times the work"


@claims(7, 1)
def loss_is_small(fit):
    assert (fit.stopped_by, fit.verdict) == ("loss", "unfinished")
    assert fit.optimum == pytest.approx([2, 3])
    return (
        f"J < {fit.run.settings.stop_loss}",
        "y = 2x₁ + 3x₂, so will we get the 2 and the 3",
        f"No: it stops at θ = ({fit.theta[0]:.2f}, {fit.theta[1]:.2f})",
    )


@claims(7, 2)
def never_fires(fit):
    assert fit.stopped_by == "iterations"
    return (
        f"J < {fit.run.settings.stop_loss}",
        f"Never: even the best line has a loss of {fit.best_loss:.2f}",
        f"cap of {fit.iterations:,} steps",
    )


@claims(7, 3)
def stops_falling(fit):
    assert fit.stopped_by == "loss-change"
    return (
        f"less than {fit.run.settings.stop_loss_change:g}. The loss starts near {about(losses(fit)[0], 2)}",
        f"after {fit.iterations} steps with a loss of {fit.loss:,.0f}, when {fit.best_loss:,.0f} is possible",
    )


@claims(7, 4)
def rule_you_can_trust(fit):
    assert fit.run.settings == result(7, 3).run.settings.replace(scale="standard", rate=fit.rate)
    assert fit.stopped_by == "loss-change"
    assert fit.loss < 1.001 * fit.best_loss
    return f"α = {fit.rate}", f"after {fit.iterations} steps, within 0.1 %"


@claims(8, 1)
def rolling_ball(fit):
    (plain,) = fit.pinned
    assert plain.run.settings == fit.run.settings.replace(optimizer="plain")
    assert fit.verdict == plain.verdict == "converged"
    assert 5 * fit.iterations < plain.iterations
    return (
        f"keeps {100 * fit.run.settings.momentum:.0f} %",
        f"Easily, in {fit.iterations} steps against {plain.iterations:,}",
    )


@claims(8, 2)
def too_little_friction(fit):
    (good,) = fit.pinned
    assert good.run.settings == result(8, 1).run.settings
    assert fit.iterations > good.iterations
    assert crossings(misses(fit)[:, 0]) > 10
    return (
        *(f"keeping {100 * each.run.settings.momentum:.0f} %" for each in (fit, good)),
        f"No, it takes {fit.iterations:,} steps instead of {good.iterations}",
        "past the star again and again",
    )


@claims(8, 3)
def rate_for_each(fit):
    momentum, plain = fit.pinned
    for each, optimizer in ((fit, "adam"), (momentum, "momentum"), (plain, "plain")):
        assert (each.run.settings.optimizer, each.verdict) == (optimizer, "converged")
    assert {rerun(8, 3, optimizer=name, rate=0.0005).verdict for name in ("momentum", "plain")} == {"diverged"}
    return (
        f"Adam, in about {about(fit.iterations, 2)} steps",
        f"momentum needs {about(momentum.iterations, 2)} and plain descent {about(plain.iterations, 2)}",
        f"α = {fit.rate:g} here, while the others diverge at 0.0005",
    )


@claims(8, 4)
def no_free_lunch(fit):
    momentum, plain = fit.pinned
    assert (plain.run.settings.optimizer, plain.verdict) == ("plain", "converged")
    for each in (fit, momentum):
        assert each.iterations > 150
        assert crossings(misses(each)[:, 0])
    return f"Plain descent, in {plain.iterations} steps", "overshoot, and each needs more than 150"


def typing_error(fit):
    """The row that differs from the clean table, and by how much."""
    change = rows(fit)[1] - rows(result(9, 1))[1]
    (row,) = np.flatnonzero(change)
    return row, change[row]


@claims(9, 1)
def clean_data(fit):
    assert fit.rows_used == 20
    assert np.abs(errors(fit, fit.iterations)).max() < 3 * fit.rmse
    return "Twenty students", f"About {fit.theta[1]:.1f} marks an hour", "No row is far"


@claims(9, 2)
def one_typing_error(fit):
    (row, size), squares = typing_error(fit), errors(fit, 0) ** 2
    assert row == 0
    assert start_slope(fit) == pytest.approx(result(9, 1).theta[1], abs=0.01)
    return (
        f"first mark is typed {size:g} too high",
        f"It is {100 * squares[row] / squares.sum():.0f} % at the start",
        f"drops from {start_slope(fit):.1f} to {fit.theta[1]:.1f}",
    )


@claims(9, 3)
def same_error_elsewhere(fit):
    row, size = typing_error(fit)
    assert row in (9, 10)
    return (
        f"same {size:g} marks too many, but in a middle row",
        f"rises by {(errors(fit, fit.iterations) - errors(fit, 0)).mean():.0f} marks",
        f"from {start_slope(fit):.1f} to {fit.theta[1]:.1f}",
    )


@claims(9, 4)
def leave_it_out(fit):
    spoiled = result(9, 2)
    assert spoiled.verdict == "converged"
    assert np.flatnonzero(scene(9, 4).table.left_out).tolist() == [typing_error(spoiled)[0]]
    assert start_slope(fit) == pytest.approx(spoiled.theta[1], abs=0.01)
    return "No: that descent had converged", f"from {start_slope(fit):.1f} back to {fit.theta[1]:.1f}"


@claims(10, 1)
def too_simple(fit):
    assert (fit.run.objective.count, fit.rows_used) == (10, 20)
    return "ten dots", "ten triangles", f"{fit.loss:.2f} in training and {fit.test_loss:.2f} on the test"


@claims(10, 2)
def just_right(fit):
    assert len(fit.theta) == 3
    assert fit.test_loss < result(10, 1).test_loss
    return (f"Yes: the training loss falls to {fit.loss:.3f} and the test loss to {fit.test_loss:.3f}",)


@claims(10, 3)
def too_clever(fit):
    tests = fit.run.objective.test_loss(fit.run.history(fit.iterations).thetas)
    assert len(fit.theta) == 9
    assert tests.min() < 0.1 * min(tests[0], tests[-1])
    assert fit.loss < 0.001
    return "x⁸ give nine parameters", f"falls at first and then climbs to {fit.test_loss:.2f}", "below 0.001"


@claims(10, 4)
def ridge(fit):
    wild = result(10, 3)
    assert len(fit.theta) == 9
    assert fit.rmse > wild.rmse
    assert np.linalg.norm(wild.theta_scaled[1:]) > 10 * np.linalg.norm(fit.theta_scaled[1:])
    return (
        f"λ = {fit.run.settings.ridge}",
        f"Yes: the test loss drops from {wild.test_loss:.2f} to {fit.test_loss:.3f}",
        "huge coefficients",
    )


@claims(10, 5)
def too_much_ridge(fit):
    x, y = rows(fit)
    assert np.std(x @ fit.theta_scaled) < 0.5 * np.std(y)
    assert fit.test_loss > result(10, 4).test_loss
    return f"λ = {fit.run.settings.ridge:g}", "too flat", f"back up at {fit.test_loss:.2f}"


@pytest.mark.parametrize(("lesson", "place"), claims.places)
def test_the_words_match_the_run(lesson, place):
    claims.verify(lesson, place)
