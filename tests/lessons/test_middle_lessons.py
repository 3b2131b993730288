"""Lessons 6 to 10: each number and claim is worked out from its run."""

import numpy as np
import pytest

from gdstudio.api import fit_scene
from gdstudio.data.exercise import solved
from tests.lessons.claims import (
    Claims,
    about,
    crossings,
    errors,
    exercise,
    losses,
    misses,
    path,
    rerun,
    result,
    rows,
    scene,
    valley,
)

claims = Claims(range(6, 11))


def height_of_floor(fit):
    """How far above the best the loss hovers, once it has come down."""
    return losses(fit)[fit.iterations // 2 :].mean() - fit.best_loss


@claims(6, 2)
def a_race(fit):
    (batch,) = fit.pinned
    assert (fit.run.settings.method, batch.run.settings.method) == ("stochastic", "batch")
    assert fit.verdict == batch.verdict == "converged"
    assert fit.rows_used == 4
    assert fit.iterations < batch.iterations
    return (
        rf"one random row a step, at $\alpha = {fit.rate}$; batch uses all four, at $\alpha = {batch.rate}$",
        f"Stochastic, in {fit.iterations:,} steps against {batch.iterations:,}",
    )


@claims(6, 3)
def at_the_same_rate(fit):
    (batch,) = fit.pinned
    assert batch.run.settings == fit.run.settings.replace(method="batch")
    assert fit.verdict == batch.verdict == "converged"
    assert batch.iterations < fit.iterations < 1.05 * batch.iterations
    assert any(rerun(6, 3, seed=seed).iterations < batch.iterations for seed in range(5))
    return (
        rf"both $\alpha = {fit.rate}$",
        f"{batch.iterations:,} steps for batch and {fit.iterations:,} for stochastic, and other draws can reverse that",
    )


@claims(6, 4)
def noisy_data(fit):
    x, y = rows(fit)
    pulls = (x @ fit.run.plan.optimum - y)[:, None] * x
    assert fit.verdict == "noise-floor"
    assert np.abs(pulls.mean(axis=0)).max() < 1e-9 < np.abs(pulls[:, 0]).min()
    assert np.linalg.norm(misses(fit)[-1]) > 0.3, "the last point would seem to rest on the star"
    return f"{fit.rows_used} noisy rows", "Never: it gets close, and then jitters", "only their average is zero"


@claims(6, 5)
def count_the_cost(fit):
    (batch,) = fit.pinned
    cheap, dear = (
        each.run.plan.rows_processed(int(np.argmax(losses(each) < 1.1 * fit.best_loss))) for each in (fit, batch)
    )
    assert (fit.verdict, batch.verdict) == ("noise-floor", "converged")
    assert cheap < fit.rows_used
    assert batch.rate > fit.rate
    return (
        f"reads {fit.rows_used} rows",
        f"Stochastic comes within 10 % of the best loss after {cheap} rows, and batch after {dear:,}",
        "only batch settles",
        "close before batch has taken one step, though batch has the larger rate",
    )


@claims(6, 6)
def a_few_rows_at_a_time(fit):
    (single,), size = fit.pinned, fit.run.settings.batch_size
    assert single.rate == fit.rate
    assert height_of_floor(single) / height_of_floor(fit) == pytest.approx(size, rel=0.2)
    return f"averages {size} rows", f"about {size} times closer", f"{size} times the work"


@claims(6, 7)
def the_floor_follows_the_rate(_):
    high, low = (height_of_floor(rerun(6, 7, rate=rate, max_iterations=4000)) for rate in (0.04, 0.02))
    assert high / low == pytest.approx(2, rel=0.25)
    return ("a smaller rate lowers that floor",)


@claims(6, 8)
def a_rate_for_rent(fit):
    goal, found = exercise(6)
    fast, slow = (rerun(6, 8, rate=factor * found.rate) for factor in (20, 1 / 5))
    assert found.loss <= goal.value < min(fit.loss, fast.loss, slow.loss)
    assert (fast.verdict, slow.verdict) == ("noise-floor", "unfinished")
    return (
        f"{fit.iterations} steps of one row each",
        f"best loss is {fit.best_loss:,.0f}: which rate ends at {goal.value:,.0f} or less",
        rf"$\alpha = {found.rate}$ ends at {found.loss:,.0f}",
    )


@claims(7, 2)
def loss_is_small(fit):
    first, second = (f"{each:.6g}" for each in fit.optimum)
    assert (fit.stopped_by, fit.verdict) == ("loss", "unfinished")
    return (
        f"J < {fit.run.settings.stop_loss}",
        f"$y = {first}x_1 + {second}x_2$, so will we get the {first} and the {second}",
        rf"No: it stops at $\theta = ({fit.theta[0]:.2f}, {fit.theta[1]:.2f})$",
    )


@claims(7, 3)
def never_met(fit):
    assert fit.stopped_by == "iterations"
    return (
        f"J < {fit.run.settings.stop_loss}",
        f"Never: even the best line has a loss of {fit.best_loss:.2f}",
        f"cap of {fit.iterations:,} steps",
    )


@claims(7, 4)
def stops_falling(fit):
    assert (fit.stopped_by, fit.verdict) == ("loss-change", "unfinished")
    return (
        rf"|\Delta J| < {fit.run.settings.stop_loss_change:g}",
        f"starts near {about(losses(fit)[0], 2)}",
        f"after {fit.iterations} steps with a loss of {fit.loss:,.0f}, when {fit.best_loss:,.0f} is possible",
    )


@claims(7, 5)
def the_same_rule_standardized(fit):
    assert fit.run.settings == result(7, 4).run.settings.replace(scale="standard", rate=fit.rate)
    assert (fit.stopped_by, fit.verdict) == ("loss-change", "converged")
    assert round(fit.loss) == round(fit.best_loss)
    tiny = rerun(7, 5, rate=0.001)
    assert (tiny.stopped_by, tiny.verdict) == ("loss-change", "unfinished")
    return rf"\alpha = {fit.rate}", f"after {fit.iterations} steps, at the best loss of {fit.loss:,.0f}"


@claims(7, 6)
def the_change_is_the_rate_times_the_squared_gradient(fit):
    gradient = (path(fit)[-2] - path(fit)[-1]) / fit.rate
    assert -np.diff(losses(fit))[-1] == pytest.approx(fit.rate * gradient @ gradient, rel=0.01)
    return ()


@claims(7, 7)
def a_threshold(fit):
    goal, found = exercise(7)
    threshold = found.run.settings.stop_loss_change
    assert (fit.verdict, found.verdict, found.stopped_by) == ("unfinished", "converged", "loss-change")
    assert found.iterations <= goal.within < rerun(7, 7, stop_loss_change=threshold / 1e4).iterations
    looser = rerun(7, 7, stop_loss_change=100 * threshold)
    assert misses(looser)[-1] == pytest.approx(10 * misses(found)[-1], rel=0.1)
    return (
        rf"|\Delta J| < {fit.run.settings.stop_loss_change:g}",
        f"within {goal.within} steps",
        f"$10^{{{np.log10(threshold):g}}}$ stops it, converged, after {found.iterations} steps",
        "two more digits",
    )


@claims(8, 2)
def rolling_ball(fit):
    (plain,) = fit.pinned
    assert plain.run.settings == fit.run.settings.replace(optimizer="plain", momentum=plain.run.settings.momentum)
    assert fit.verdict == plain.verdict == "converged"
    assert 5 * fit.iterations < plain.iterations
    return (
        f"keeps {100 * fit.run.settings.momentum:.0f} %",
        f"Easily, in {fit.iterations} steps against {plain.iterations:,}",
    )


@claims(8, 3)
def too_little_friction(fit):
    (good,) = fit.pinned
    assert good.run.settings == result(8, 2).run.settings
    assert fit.iterations > good.iterations
    assert crossings(misses(fit)[:, 0]) > 10
    return (
        *(f"keeping {100 * each.run.settings.momentum:.0f} %" for each in (fit, good)),
        f"No, it takes {fit.iterations:,} steps instead of {good.iterations}",
        "past the answer again and again",
    )


@claims(8, 4)
def a_rate_for_each(fit):
    momentum, plain = fit.pinned
    for each, optimizer in ((fit, "adam"), (momentum, "momentum"), (plain, "plain")):
        assert (each.run.settings.optimizer, each.verdict) == (optimizer, "converged")
    for name in ("momentum", "plain"):
        assert rerun(8, 4, optimizer=name, momentum=momentum.run.settings.momentum, rate=0.0005).verdict == "diverged"
    assert valley(fit) > 10 * valley(result(8, 2))
    assert rerun(8, 4, rate=plain.rate, max_iterations=plain.iterations).verdict == "unfinished"
    return (
        f"Adam, in about {about(fit.iterations, 2)} steps",
        f"momentum needs {about(momentum.iterations, 2)} and plain descent {about(plain.iterations, 2)}",
        rf"$\alpha = {fit.rate:g}$ here, while the others diverge at 0.0005",
        "It would be the slowest",
    )


@claims(8, 5)
def in_a_round_bowl(fit):
    momentum, plain = fit.pinned
    assert [each.run.settings.optimizer for each in (plain, momentum, fit)] == ["plain", "momentum", "adam"]
    assert plain.verdict == momentum.verdict == fit.verdict == "converged"
    assert plain.iterations < momentum.iterations < fit.iterations
    assert valley(fit) == pytest.approx(1)
    assert all(crossings(misses(each)[:, 0]) for each in (fit, momentum))
    return (
        f"Plain descent, in {plain.iterations} steps",
        f"momentum overshoots and needs {momentum.iterations}, and Adam {fit.iterations}",
    )


@claims(8, 7)
def less_friction(fit):
    goal, found = exercise(8)
    beta, plain = fit.run.settings.momentum, result(8, 4).pinned[1]
    assert found.verdict == "converged"
    assert found.iterations <= goal.within < rerun(8, 7, momentum=0.999).iterations
    assert plain.iterations / fit.iterations == pytest.approx(1 / (1 - beta), rel=0.01)
    return (
        rf"$\beta = {beta}$ needs {about(fit.iterations, 2)} steps",
        f"within {goal.within:,}",
        rf"$\beta = {found.run.settings.momentum}$ takes {found.iterations:,} steps",
        r"$1/(1 - \beta)$ times",
    )


def start_slope(fit):
    return fit.run.objective.units.to_data(fit.run.plan.start)[1]


def typing_error(fit):
    """The row that differs from the clean table, and by how much."""
    change = rows(fit)[1] - rows(result(9, 2))[1]
    (row,) = np.flatnonzero(change)
    return row, change[row]


@claims(9, 2)
def clean_data(fit):
    assert fit.rows_used == 20
    assert np.abs(errors(fit, fit.iterations)).max() < 3 * fit.rmse
    return "Twenty students", f"About {fit.theta[1]:.1f} marks an hour", "No row is far"


@claims(9, 3)
def one_typing_error(fit):
    (row, size), squares = typing_error(fit), errors(fit, 0) ** 2
    assert row == 0
    assert start_slope(fit) == pytest.approx(result(9, 2).theta[1], abs=0.01)
    return (
        f"first mark is typed {size:g} too high",
        f"From {start_slope(fit):.1f} all the way to {fit.theta[1]:.1f}",
        f"{100 * squares[row] / squares.sum():.0f} % of the loss at the start",
    )


@claims(9, 4)
def same_error_elsewhere(fit):
    row, size = typing_error(fit)
    assert row in (9, 10)
    return (
        f"same {size:g} marks too many, but in a middle row",
        f"rises by {(errors(fit, fit.iterations) - errors(fit, 0)).mean():.0f} marks",
        f"from {start_slope(fit):.1f} to {fit.theta[1]:.1f}",
    )


@claims(9, 5)
def leave_it_out(fit):
    spoiled = result(9, 3)
    assert spoiled.verdict == "converged"
    assert np.flatnonzero(scene(9, 5).table.left_out).tolist() == [typing_error(spoiled)[0]]
    assert start_slope(fit) == pytest.approx(spoiled.theta[1], abs=0.01)
    return "the descent had converged", f"from {start_slope(fit):.1f} back to {fit.theta[1]:.1f}"


@claims(9, 6)
def the_tilt_is_the_lever_times_the_slip(clean):
    hours = clean.scene.table.columns[0].cells().values
    lever = hours - hours.mean()
    for spoiled in (result(9, 3), result(9, 4)):
        row, size = typing_error(spoiled)
        assert spoiled.optimum[1] - clean.optimum[1] == pytest.approx(lever[row] * size / (lever @ lever))
    return ()


@claims(9, 7)
def a_row_with_leverage(fit):
    given = scene(9, 7)
    found, hours = fit_scene(solved(given)), given.table.columns[0].cells().values
    (row,) = np.flatnonzero(found.scene.table.left_out)
    sizes = np.abs(errors(fit, fit.iterations))
    assert found.loss <= given.goal.value
    assert np.count_nonzero(sizes > sizes[row]) > 3
    return (
        f"the loss to {given.goal.value:g} or less",
        f"Row {row + 1}, with {hours[row]:g} hours: without it the loss falls from {fit.loss:.0f} to {found.loss:.1f}",
        "innocent rows get the largest errors",
        "several others are longer",
    )


@pytest.mark.parametrize("place", [2, 3, 4, 5])
def test_outliers_shows_the_slope_in_marks_an_hour_and_has_no_star_to_give_it_away(place):
    views = scene(9, place).views
    assert (views["shown"], views["thetas.units"]) == ("fit thetas", "data")


@claims(10, 2)
def a_straight_line(fit):
    assert (fit.run.objective.count, fit.rows_used, fit.verdict) == (10, 20, "converged")
    return "ten dots", "ten triangles", f"{fit.loss:.2f} in training and {fit.test_loss:.2f} on the test"


@claims(10, 3)
def one_bend(fit):
    assert len(fit.theta) == 3
    assert fit.test_loss < result(10, 2).test_loss
    return (f"Yes: the training loss falls to {fit.loss:.3f} and the test loss to {fit.test_loss:.3f}",)


@claims(10, 4)
def many_bends(fit):
    tests = fit.run.objective.test_loss(fit.run.history(fit.iterations).thetas)
    assert len(fit.theta) == 8
    assert tests.min() < 0.2 * min(tests[0], tests[-1])
    return (
        f"$x^{fit.run.settings.degree}$ give eight parameters",
        f"falls at first and then climbs to {fit.test_loss:.2f}",
        f"goes down to {fit.loss:.3f}",
    )


@claims(10, 5)
def ridge(fit):
    wild, strength = result(10, 4), fit.run.settings.ridge
    weights = fit.theta_scaled[1:]
    assert len(fit.theta) == 8
    assert fit.rmse > wild.rmse
    assert fit.loss == pytest.approx(fit.rmse**2 / 2 + strength / 2 * weights @ weights)
    assert np.linalg.norm(wild.theta_scaled[1:]) > 10 * np.linalg.norm(weights)
    assert rerun(10, 5, ridge=strength / 100).test_loss > 1.5 * fit.test_loss
    return (
        rf"$\frac{{\lambda}}{{2}} \sum \theta_j^2$ to the loss, with $\lambda = {strength}$",
        f"The test loss drops from {wild.test_loss:.2f} to {fit.test_loss:.3f}",
        "huge coefficients",
        "a hundred times smaller? The bends return",
    )


@claims(10, 6)
def more_ridge(fit):
    x, y = rows(fit)
    assert np.std(x @ fit.theta_scaled) < 0.5 * np.std(y)
    assert fit.test_loss > result(10, 5).test_loss
    return rf"\lambda = {fit.run.settings.ridge:g}", "too flat", f"back up at {fit.test_loss:.2f}"


@claims(10, 8)
def a_wavier_pattern(fit):
    goal, found = exercise(10)
    earlier = result(10, 5).run.settings.ridge
    stiff = rerun(10, 8, ridge=earlier)
    assert found.test_loss <= goal.value < min(fit.test_loss, stiff.test_loss)
    return (
        f"$x^{fit.run.settings.degree}$",
        f"test loss to {goal.value} or less",
        rf"$\lambda = {found.run.settings.ridge}$ gives {found.test_loss:.3f}, against {fit.test_loss:.2f} with no",
        f"The {earlier} that suited the arch gives {stiff.test_loss:.2f} here",
    )


@pytest.mark.parametrize(("lesson", "place"), claims.places)
def test_the_words_match_the_run(lesson, place):
    claims.verify(lesson, place)
