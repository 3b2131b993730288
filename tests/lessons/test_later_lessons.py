"""Lessons 11 to 15: each number and claim is worked out from its run, and set against scikit-learn or a closed form."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy.optimize import least_squares
from sklearn.linear_model import Lasso, LogisticRegression, Ridge

from gdstudio.api import fit_scene
from gdstudio.descent.optimizers import OPTIMIZERS
from tests.lessons.claims import Claims, exercise, losses, path, rerun, result, scene

claims = Claims(range(11, 16))


def columns(fit):
    """The features and the target, as they stand in the table."""
    cells = np.column_stack([column.cells().values for column in fit.scene.table.columns])
    return cells[:, :-1], cells[:, -1]


def standardized(x):
    return (x - x.mean(axis=0)) / x.std(axis=0)


def assert_agrees(fit, model, x=None):
    """With scikit-learn's model of the same rows, or of those features."""
    features, y = columns(fit)
    model.fit(standardized(features if x is None else x), y)
    assert fit.verdict == "converged"
    assert fit.theta_scaled == pytest.approx(np.append(model.intercept_, model.coef_), abs=2e-3)


def logistic(strength=np.inf):
    return LogisticRegression(C=strength, solver="newton-cholesky", tol=1e-10)


def doubtful(fit):
    """How many rows get a chance between 10 % and 90 %."""
    return np.count_nonzero(abs(fit.predict(columns(fit)[0]) - 0.5) < 0.4)


def with_row(fit, row, *cells):
    """The same run, with one row of the table typed anew."""
    return fit_scene(replace(fit.scene, table=fit.scene.table.with_cells(row, 0, [cells]), pins=()))


@claims(11, 1)
def a_chance(fit):
    assert set(columns(fit)[1]) == {0, 1}
    return "between 0 and 1", "y is 0 or 1"


@claims(11, 2)
def a_line_for_yes_or_no(fit):
    x, y = columns(fit)
    chance = np.polyval(np.polyfit(x[:, 0], y, 1), x.max())
    assert fit.predict([[x.max()]]) == pytest.approx([chance], abs=1e-3)
    assert (len(y), set(y)) == (30, {0, 1})
    assert with_row(fit, len(y), "40", "1").theta[1] < fit.theta[1] / 2
    return (
        "Thirty students passed (1) or failed (0)",
        f"{x.max():g} hours",
        f"{chance:.2f}",
        f"{100 * chance:.0f} %",
        "had studied 40 hours",
    )


@claims(11, 3)
def the_s_curve(fit):
    assert_agrees(fit, logistic())
    even = -fit.theta[0] / fit.theta[1]
    assert fit.predict([[even], [-100], [100]]) == pytest.approx([0.5, 0, 1])
    x, y = columns(fit)
    with_ones = np.column_stack([np.ones(len(y)), standardized(x)])
    assert fit.run.theta(1) == pytest.approx(-fit.rate * (0.5 - y) @ with_ones / len(y))
    return rf"About {even:.1f} hours, where $\theta \cdot x = 0$", "between 0 and 1"


@claims(11, 4)
def the_boundary(fit):
    assert_agrees(fit, logistic())
    x, y = columns(fit)
    right = np.count_nonzero((x @ fit.theta[1:] + fit.theta[0] > 0) == y)
    assert right / len(y) == pytest.approx(fit.accuracy)
    assert rerun(11, 4, max_iterations=0).accuracy < 0.5
    return r"$\theta \cdot x = 0$, and that is a straight line", f"{right} of the {len(y)} students"


@claims(11, 5)
def too_easy(fit):
    assert (fit.verdict, fit.accuracy) == ("no-minimum", 1)
    assert fit.run.objective.loss(2 * fit.theta_scaled) < fit.loss
    assert np.linalg.norm(fit.theta_scaled) > np.linalg.norm(fit.run.theta(fit.iterations - 1))
    assert doubtful(fit) == 0
    return "Never", f"After {fit.iterations:,} steps it is still growing"


@claims(11, 6)
def a_price_on_certainty(fit):
    ridge = fit.run.settings.ridge
    assert scene(11, 6).table.same(scene(11, 5).table)
    assert_agrees(fit, logistic(1 / (ridge * fit.rows_used)))
    assert fit.accuracy == 1
    assert doubtful(fit) > 10
    stronger = rerun(11, 6, ridge=0.2)
    assert stronger.verdict == "converged"
    assert doubtful(stronger) > doubtful(fit)
    return rf"\lambda = {ridge}", f"converges in {fit.iterations} steps, and still makes no mistake", "λ is 0.2"


@claims(11, 7)
def a_boundary_that_bends(fit):
    x, y = columns(fit)
    features = np.column_stack([standardized(x), standardized(x) ** 2])
    assert logistic().fit(features, y).score(features, y) == pytest.approx(fit.accuracy)
    assert (fit.theta[2::2] < 0).all()
    straight = rerun(11, 7, degree=1)
    assert_agrees(straight, logistic())
    return (
        f"An ellipse, which gets {100 * fit.accuracy:.0f} %",
        f"line gets {100 * straight.accuracy:.0f} %",
        "degree is 1",
    )


@claims(11, 8)
def the_boundary_again(fit):
    assert fit.run.objective.response(np.zeros(1)) == 0.5
    return (r"\theta \cdot x = 0",)


@claims(11, 9)
def chessboard(fit):
    goal, solved = exercise(11)
    assert solved.accuracy >= goal.value
    assert np.argmax(abs(solved.theta_scaled)) == solved.features.index("x1·x2") + 1
    assert all(rerun(11, 9, degree=degree).accuracy < goal.value for degree in (1, 2, 3, 6))
    return (
        f"get {100 * goal.value:.0f} %",
        "product $x_1 x_2$",
        f"degree {solved.run.settings.degree} with interactions gets {100 * solved.accuracy:.0f} %",
    )


WELL = np.polynomial.Polynomial([0, 1, -4, 0, 1])
LEFT, TOP, RIGHT = WELL.deriv().roots()


@claims(12, 1)
def at_rest(fit):
    assert WELL.deriv()(fit.theta[0]) == pytest.approx(0, abs=0.01)
    return (r"\nabla J = 0",)


@claims(12, 2)
def two_valleys(fit):
    assert fit.theta == pytest.approx([RIGHT], abs=1e-3)
    assert fit.loss == pytest.approx(WELL(RIGHT))
    return "left one is deeper", f"nearer valley, at a loss of {fit.loss:.2f}, though {WELL(LEFT):.2f} is possible"


@claims(12, 3)
def a_hair_apart(fit):
    (other,) = fit.pinned
    (low,), (high,) = path(fit)[0], path(other)[0]
    assert low < TOP < high
    assert [*fit.theta, *other.theta] == pytest.approx([LEFT, RIGHT], abs=1e-3)
    assert rerun(12, 3, start=round(TOP, 3)).iterations > 2 * fit.iterations
    return f"$x = {low:.2f}$ and $x = {high:.2f}$", f"$x = {LEFT:.2f}$ and $x = {RIGHT:.2f}$", f"{TOP:.3f}"


@claims(12, 4)
def over_the_hill(fit):
    assert fit.pinned[0].run.settings == result(12, 2).run.settings == fit.run.settings.replace(optimizer="plain")
    assert fit.theta == pytest.approx([LEFT], abs=1e-3)
    for momentum in (0.8, 0.97):
        assert rerun(12, 4, momentum=momentum).theta == pytest.approx([RIGHT], abs=0.01)
    return (
        f"momentum {fit.run.settings.momentum}",
        f"loss of {fit.loss:.2f}",
        "with momentum 0.8 it stays behind",
        "momentum is 0.97",
    )


# The landscape of four valleys is the sum of a double well in x and one in y.
ALONG_X, ALONG_Y = (np.polynomial.Polynomial([16, tilt, -8, 0, 1]) for tilt in (3, 2))


def deepest_share():
    """Of the starts in the region on show: those to the left of one ridge, and below the other."""
    left, right, bottom, top = map(float, scene(12, 5).views["region"].split())
    ridge_x, ridge_y = ALONG_X.deriv().roots()[1], ALONG_Y.deriv().roots()[1]
    return (ridge_x - left) / (right - left) * (ridge_y - bottom) / (top - bottom)


@claims(12, 5)
def basins(fit):
    ridge = np.array([ALONG_X.deriv().roots()[1], ALONG_Y.deriv().roots()[1]])
    for start in (ridge - 0.01, ridge + 0.01, (-9, -3), (-9, 3), (9, -3), (9, 3)):  # a wide screen shows 9
        assert ((rerun(12, 5, start=tuple(start)).theta < 0) == (start < ridge)).all()
    assert (fit.theta > 0).all()
    assert fit.loss == max(each.loss for each in (result(12, 6), *result(12, 6).pinned))
    assert deepest_share() == pytest.approx(1 / 4, abs=0.03)
    assert rerun(12, 5, start=(-2, -2)).loss == pytest.approx(result(12, 6).loss)
    assert (rerun(12, 5, rate=0.05, start=(3, 3)).theta < 0).all()
    return "deepest at the lower left", "Only about a quarter", "rate is 0.05"


@claims(12, 6)
def start_again(fit):
    floors = [ALONG_X(x) + ALONG_Y(y) for x in ALONG_X.deriv().roots()[::2] for y in ALONG_Y.deriv().roots()[::2]]
    ends = sorted((each.loss for each in (fit, *fit.pinned)), reverse=True)
    assert ends == pytest.approx(sorted(floors, reverse=True))
    assert 1 - (1 - deepest_share()) ** 10 > 0.9
    return "they end at {:.1f}, {:.1f}, {:.1f} and {:.1f}".format(*ends), "ten random starts", "over 90 %"


def best_frequency(fit):
    """By trying them all."""
    t, y = columns(fit)
    assert np.ptp(t) == 10
    tried = np.arange(0, 6, 0.001)
    return tried[np.argmin(((2 * np.sin(t * tried) - y[:, None]) ** 2).sum(axis=0))]


@claims(12, 7)
def a_wave_that_will_not_fit(fit):
    best = best_frequency(fit)
    assert fit.verdict == "converged"
    assert round(10 * best / (2 * np.pi)) == 3
    for start in (round(best), 1.7):
        assert rerun(12, 7, start=start).theta == pytest.approx([best], abs=1e-3)
    return (
        r"y = 2\sin(bt)",
        f"From $b = {path(fit)[0, 0]:g}$",
        f"converges at $b = {fit.theta[0]:.2f}$",
        f"Three waves in a time of 10 suggest a start near $b = {best:.0f}$",
        "b is 2π times the waves",
        "start is 1.7",
    )


@claims(12, 9)
def a_faster_wave(fit):
    (goal, solved), best = exercise(12), best_frequency(fit)
    assert round(10 * best / (2 * np.pi)) == 5
    assert solved.theta == pytest.approx([best], abs=1e-3)
    assert [start for start in range(7) if rerun(12, 9, start=start).loss <= goal.value] == [3]
    return (
        r"y = 2\sin(bt)",
        f"below {goal.value}",
        r"five waves in a time of 10, so $b$ is near $2\pi \cdot 5/10$",
        f"A start of {path(solved)[0, 0]:g}",
        f"$b = {solved.theta[0]:.2f}$",
    )


@claims(13, 2)
def the_saddle(fit):
    assert fit.verdict == "saddle"
    assert fit.theta == pytest.approx([0, 0], abs=1e-6)
    hollows = fit.run.objective.loss(np.array([[0, 2**0.5], [0, -(2**0.5)]]))
    assert hollows == pytest.approx([-1, -1])
    return "Neither", f"loss of {fit.loss:.0f}, though both hollows reach {hollows[0]:.0f}"


@claims(13, 3)
def one_millionth(fit):
    offsets = path(fit)[:, 1]
    assert offsets[:40] == pytest.approx(1e-6 * 1.2 ** np.arange(40), rel=1e-4)
    assert (fit.verdict, fit.loss) == ("converged", pytest.approx(-1))
    assert np.ptp(losses(fit)[20:61]) < 0.001 * np.ptp(losses(fit))
    return "one millionth", "grows by 20 % a step", f"after {fit.iterations} steps", "From step 20 to step 60"


@claims(13, 4)
def noise_helps(fit):
    assert path(fit)[0, 1] == 0 != path(fit)[1, 1]
    assert losses(fit)[35:].max() < -0.9
    assert fit.verdict == "noise-floor"
    return "by step 35 the loss is below -0.9", "a jitter that never ends"


@claims(13, 5)
def the_plateau(fit):
    start = path(fit)[0]
    slope = 2 * np.linalg.norm(start) * np.exp(-start @ start)
    assert path(fit)[1] == pytest.approx(start * (1 - fit.rate * slope / np.linalg.norm(start)), abs=1e-12)
    assert fit.verdict == "converged"
    assert rerun(13, 5, rate=3, max_iterations=1000).loss > 0.5
    return (
        "rate is 3",
        f"From (1, 1) the descent takes {rerun(13, 5, start=(1, 1)).iterations} steps",
        f"from ({start[0]:g}, {start[1]:g})",
        f"About {round(fit.iterations, -2):,}",
        f"for {100 * np.mean(losses(fit) > 0.9):.0f} % of them the loss stays above 0.9",
        f"only {slope:.4f} long",
    )


@claims(13, 6)
def direction_not_size(fit):
    assert fit.pinned[0].run.settings == result(13, 5).run.settings == fit.run.settings.replace(optimizer="plain")
    inside = np.argmax(losses(fit) < 0.5)
    assert abs(np.diff(path(fit)[: inside + 1], axis=0)) == pytest.approx(fit.rate, rel=0.3)
    assert fit.verdict == "converged"
    return (f"in the hole after {inside} steps, and has settled after {fit.iterations}",)


@claims(13, 7)
def a_neuron_at_zero(fit):
    (stuck,), (x, y) = fit.pinned, columns(fit)
    assert stuck.verdict == "saddle"
    assert not path(stuck).any()
    assert fit.theta == pytest.approx(least_squares(lambda w: w[0] * np.tanh(w[1] * x[:, 0]) - y, [1, 1]).x, abs=1e-3)
    (start,) = set(path(fit)[0])
    assert rerun(13, 7, start=(-start, -start)).theta == pytest.approx(-fit.theta)
    assert fit.run.objective.gradient(np.array([1.0, 0.0]))[0] == 0
    return f"$a = b = {start}$", "Only the second", "when b is 0", f"start is {-start}, {-start}"


@claims(13, 9)
def two_traps(fit):
    goal, solved = exercise(13)
    noise = solved.run.settings.noise
    assert solved.loss < goal.value
    assert abs(solved.run.theta(1)[1]) == pytest.approx(solved.rate, rel=0.2)
    assert rerun(13, 9, optimizer="adam").verdict == "saddle"
    assert rerun(13, 9, noise=noise).loss > 0.99
    for optimizer in OPTIMIZERS:
        assert rerun(13, 9, optimizer=optimizer).loss > goal.value
    return f"below {goal.value} in {goal.within} steps", f"a noise of {noise:f}"


@claims(14, 2)
def the_best_step_on_the_line(fit):
    curvatures, steps = np.array([2, 20]), np.diff(path(fit), axis=0)
    slopes = path(fit)[:-1] * curvatures
    best = (slopes**2).sum(axis=1) / (slopes**2 @ curvatures)
    assert steps == pytest.approx(-best[:, None] * slopes, rel=1e-4)
    directions = steps / np.linalg.norm(steps, axis=1, keepdims=True)
    assert (directions[1:] * directions[:-1]).sum(axis=1) == pytest.approx(0, abs=1e-4)
    assert (fit.verdict, scene(14, 2).views["path.true-shape"]) == ("converged", "yes")
    assert rerun(14, 2, start=(-9, 0)).iterations == 1
    return f"It needs {fit.iterations}, and turns through a right angle", "start is -9, 0"


@claims(14, 3)
def remember_the_last_step(fit):
    (searched,) = fit.pinned
    assert searched.run.settings == result(14, 2).run.settings
    assert (fit.verdict, fit.iterations) == ("converged", len(fit.theta))
    return (f"lands in {fit.iterations} steps, against {searched.iterations}",)


@claims(14, 4)
def one_jump(fit):
    assert fit.theta == pytest.approx([0, 0], abs=1e-12)
    return f"beat {result(14, 3).iterations} steps", f"Yes, {fit.iterations} step"


@claims(14, 5)
def a_bent_valley(fit):
    (searched,) = fit.pinned
    assert fit.verdict == searched.verdict == "converged"
    for (x, y), following in pairwise(path(fit)):
        slope = [2 * (x - 1) - 40 * x * (y - x**2), 20 * (y - x**2)]
        hessian = [[2 - 40 * y + 120 * x**2, -40 * x], [-40 * x, 20]]
        assert following == pytest.approx([x, y] - np.linalg.solve(hessian, slope))
    assert np.count_nonzero(np.diff(losses(fit)) > 0) == 2
    digits = -np.log10(np.linalg.norm(path(fit)[[-3, -1]] - 1, axis=1))
    assert digits[1] > 4 * digits[0] > 0
    return f"needs {searched.iterations} steps", f"Only {fit.iterations}, though two of them go uphill"


@claims(14, 6)
def the_wrong_way(fit):
    (start,) = path(fit)[0]
    assert WELL.deriv()(start) < 0
    assert WELL.deriv(2)(start) < 0
    assert fit.theta == pytest.approx([TOP])
    assert rerun(14, 6, start=1).theta == pytest.approx([RIGHT], abs=1e-3)
    return f"$x = {start}$", f"Uphill, to the top at $x = {TOP:.3f}$", "start is 1"


@claims(14, 7)
def too_far(fit):
    places = path(fit)[:4, 0]
    assert places[1:] == pytest.approx(-(places[:-1] ** 3))
    assert fit.verdict == "diverged"
    left, right = map(float, scene(14, 7).views["region"].split())
    assert -left == right > abs(places).max()
    assert rerun(14, 7, start=0.9).verdict == "converged"
    assert path(rerun(14, 7, start=1, max_iterations=3))[:, 0] == pytest.approx([1, -1, 1, -1])
    jumps = "to {:.3g}, then {:.3g}, then {:.3g}".format(*places[1:])
    return r"\sqrt{1 + x^2}", f"$x = {places[0]}$", jumps, "start is 0.9, or exactly 1"


@claims(14, 8)
def damping(fit):
    assert (fit.verdict, rerun(14, 8, rate=0.5).verdict) == ("diverged", "converged")
    return ("below 1 damps the jump",)


@claims(14, 9)
def the_funnel(fit):
    goal, solved = exercise(14)
    start, landing = path(fit)[:2]
    assert (fit.verdict, solved.verdict) == ("diverged", "converged")
    assert 4.5 < np.linalg.norm(landing - start) / np.linalg.norm(start) < 5
    assert np.diff(losses(rerun(14, 9, rate=0.5)))[0] > 0
    assert rerun(14, 9, rate=0.1).iterations > goal.within
    return f"within {goal.within} steps", rf"$\alpha = {solved.rate}$ it converges in {solved.iterations} steps"


def huber_slope(fit):
    (x, y), delta = columns(fit), fit.run.settings.huber_delta
    line = least_squares(lambda w: w[0] + w[1] * x[:, 0] - y, [0, 0], loss="huber", f_scale=delta).x
    assert fit.theta == pytest.approx(line, abs=0.01)
    return fit.theta[1]


@claims(15, 2)
def three_free_rides(fit):
    x, y = columns(fit)
    good = y != 0
    true_slope = np.polyfit(x[good, 0], y[good], 1)[0]
    assert fit.theta[::-1] == pytest.approx(np.polyfit(x[:, 0], y, 1), abs=0.01)
    assert fit.theta[1] < true_slope / 2
    assert np.count_nonzero(~good) == 3
    return (
        f"rises by {true_slope:.0f}",
        f"three of {len(y)} fares were logged as 0",
        f"Just {fit.theta[1]:.2f}",
        f"{good.sum()} good ones",
    )


@claims(15, 3)
def a_cap_on_the_pull(fit):
    delta, (squared,) = fit.run.settings.huber_delta, fit.pinned
    assert squared.run.settings == result(15, 2).run.settings
    x, y = columns(fit)
    wild = int(y.argmin())
    assert with_row(fit, wild, str(x[wild, 0]), "-1000").theta == pytest.approx(fit.theta, rel=0.01)
    return (
        "one of the zeros were -1000",
        rf"$\delta = {delta:g}$ pulls no harder than one of {delta:g}",
        f"the slope is {huber_slope(fit):.2f}, against {squared.theta[1]:.2f}",
        f"is {delta:g} away",
    )


@claims(15, 4)
def a_cap_too_high(fit):
    (x, y), delta, before = columns(fit), fit.run.settings.huber_delta, result(15, 3)
    errors = abs(before.predict(x) - y)
    assert delta == 10 * before.run.settings.huber_delta
    assert rerun(15, 4, huber_delta=50).theta == pytest.approx(result(15, 2).theta, abs=0.01)
    return (
        "δ is 50",
        f"by about {errors[y != 0].mean():.0f}, and wild ones by about {round(errors[y == 0].mean(), -1):.0f}",
        rf"\delta = {delta:g}",
        f"sinks to {huber_slope(fit):.2f}",
    )


def kept(fit):
    return [name for name, weight in zip(fit.features, fit.theta[1:], strict=True) if weight]


def telling(fit):
    """The features whose least-squares weight is more than four standard errors from zero."""
    x, y = columns(fit)
    x = np.column_stack([np.ones(len(y)), x])
    theta, (squares,), *_ = np.linalg.lstsq(x, y)
    errors = np.sqrt(squares / (len(y) - len(theta)) * np.diag(np.linalg.inv(x.T @ x)))
    return [name for name, size in zip(fit.features, abs(theta / errors)[1:], strict=True) if size > 4]


@claims(15, 5)
def useless_features(fit):
    assert_agrees(fit, Ridge(0))
    assert (len(kept(fit)), telling(fit)) == (8, ["x2", "x5", "x7"])
    largest = max(abs(np.delete(fit.theta, [0, 2, 5, 7])))
    return "of these eight, only three", "None", f"a weight of {largest:.2f}", "x2, x5 and x7"


@claims(15, 6)
def ridge_shrinks(fit):
    ridge = fit.run.settings.ridge
    assert_agrees(fit, Ridge(ridge * fit.rows_used))
    assert len(kept(fit)) == len(kept(rerun(15, 6, ridge=3))) == 8
    assert np.linalg.norm(fit.theta[1:]) < 0.8 * np.linalg.norm(result(15, 5).theta[1:])
    before, after = (abs(each.theta[1:]).max() for each in (result(15, 5), fit))
    return rf"\lambda = {ridge}", f"from {before:.2f} to {after:.2f}, but all eight remain", "λ is 3"


@claims(15, 7)
def lasso_selects(fit):
    lasso = fit.run.settings.lasso
    assert_agrees(fit, Lasso(lasso))
    assert lasso == result(15, 6).run.settings.ridge
    assert kept(fit) == telling(fit)
    assert len(fit.features) - len(kept(fit)) == 5
    assert kept(rerun(15, 7, lasso=1.5)) == ["x2", "x5"]
    return rf"\lambda = {lasso}", "Five, and just the useless ones", "λ is 1.5"


@claims(15, 9)
def four_features(fit):
    goal, solved = exercise(15)
    assert_agrees(solved, Lasso(solved.run.settings.lasso))
    assert kept(solved) == telling(fit)
    assert len(kept(rerun(15, 9, lasso=0.1))) > goal.value == 4 > len(kept(rerun(15, 9, lasso=2)))
    assert len(kept(rerun(15, 9, ridge=1))) == 10
    return (rf"$\lambda = {solved.run.settings.lasso}$ keeps " + "{}, {}, {} and {}".format(*kept(solved)),)


@pytest.mark.parametrize(("lesson", "place"), claims.places)
def test_the_words_match_the_run(lesson, place):
    claims.verify(lesson, place)
