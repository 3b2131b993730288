"""Lessons 1 to 5: each number and claim is worked out from its run. So is each "what if?" that the notes answer."""

import numpy as np
import pytest

from tests.lessons.claims import (
    Claims,
    about,
    cosine,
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

claims = Claims(range(1, 6))


def alpha(fit):
    return rf"$\alpha = {fit.rate:g}$"


def gradient(fit, k):
    return errors(fit, k) @ rows(fit)[0] / fit.rows_used


def curvatures(fit):
    """From the flattest direction to the steepest."""
    x = rows(fit)[0]
    return np.linalg.eigvalsh(x.T @ x / len(x))


def limit(fit):
    assert fit.rate_limit == pytest.approx(2 / curvatures(fit)[-1])
    return f"{fit.rate_limit:.3g}"


def share_covered(fit):
    shares = 1 - misses(fit)[1:, 0] / misses(fit)[:-1, 0]
    assert shares == pytest.approx(shares[0])
    return f"{100 * shares[0]:.0f} % of the way that is left"


@claims(1, 2)
def one_knob(fit):
    assert fit.verdict == "converged"
    return (
        rf"flat, at $\theta_1 = {path(fit)[0, 0]:g}$",
        rf"to the bottom, at $\theta_1 = {fit.theta[0]:.2f}$",
        f"falls from {losses(fit)[0]:.1f} to {fit.loss:.3f}",
    )


@claims(1, 3)
def from_the_other_side(fit):
    (slope,) = gradient(fit, 0)
    assert (path(fit)[1, 0] - path(fit)[0, 0]) * slope < 0
    assert fit.theta == pytest.approx(result(1, 2).theta, abs=1e-3)
    assert rerun(1, 3, start=tuple(fit.optimum)).theta == pytest.approx(fit.optimum)
    return f"starts at {path(fit)[0, 0]:g}", f"slope, {slope:.1f}", "opposite way", f"{fit.theta[0]:.2f} again"


@claims(1, 4)
def the_length_of_a_step(fit):
    steps = np.diff(path(fit)[:, 0])
    assert (np.diff(steps) < 0).all()
    assert steps == pytest.approx([-fit.rate * gradient(fit, k)[0] for k in range(fit.iterations)])
    return (f"No: the first step is {steps[0]:.2g} long and the tenth only {steps[9]:.2g}",)


@claims(1, 6)
def where_to_start(fit):
    goal, solved = exercise(1)
    (x,), y = rows(fit)[0][-1], rows(fit)[1][-1]
    assert path(solved)[0] == pytest.approx(fit.optimum, abs=0.2)
    return (
        f"only {fit.iterations} small steps",
        f"a loss of {goal.value} or less",
        rf"from $\theta_1 = {path(solved)[0, 0]:g}$ the loss ends at {solved.loss:.3f}",
        f"fall by about {about(-y, 1)} as $x$ goes from 0 to {x:g}",
    )


@claims(2, 2)
def the_first_step(fit):
    before, after = losses(fit)
    assert after / before == pytest.approx(1 / 4, abs=0.01)
    assert errors(fit, 1) / errors(fit, 0) == pytest.approx(0.5, abs=0.03)
    assert (errors(fit, 0) < 0).all()
    start, end = (r"$\theta = ({:g}, {:g})$".format(*theta) for theta in path(fit))
    return (
        ", ".join("({:g}, {:g}, {:g})".format(*row) for row in np.column_stack(rows(fit))),
        f"From {start}, with {alpha(fit)}",
        f"To {end}, where the loss is {after:.1f}, about a quarter of {before:g}",
        "about half as large",
        "all negative",
    )


@claims(2, 3)
def the_second_step(fit):
    assert (scene(2, 3).iteration, fit.iterations) == (1, 2)
    assert fit.loss / result(2, 2).loss == pytest.approx(1 / 4, abs=0.01)
    assert errors(fit, 2) / errors(fit, 1) == pytest.approx(0.5, abs=0.05)
    return f"It is {fit.loss:.1f}, about a quarter again", "halved"


@claims(2, 4)
def ten_times_the_step(fit):
    assert fit.theta == pytest.approx(10 * result(2, 2).theta)
    assert (errors(fit, 1) / errors(fit, 0) < -1).all()
    return alpha(fit), f"No: the loss leaps from {losses(fit)[0]:.0f} to {fit.loss:,.0f}", "changed sign and grown"


@claims(2, 5)
def now_repeat(fit):
    assert fit.theta == pytest.approx([2, 3], abs=1e-3)
    assert losses(fit, 10)[10] < 0.001 * losses(fit, 10)[0]
    assert rows(fit)[0] @ [2, 3] == pytest.approx(rows(fit)[1])
    return (
        f"$y = 2x_1 + 3x_2$ exactly. At {alpha(fit)}",
        "the 2 and the 3",
        f"takes {fit.iterations:,} steps",
        "first 10 remove over 99.9 %",
    )


@claims(2, 7)
def one_good_step(fit):
    goal, solved = exercise(2)
    assert errors(fit, 1) / errors(fit, 0) == pytest.approx(0.5, abs=0.03)
    assert (solved.iterations, solved.rate) == (1, 2 * fit.rate)
    assert rerun(2, 7, rate=1.05 * solved.rate).loss > solved.loss
    assert errors(rerun(2, 7, rate=2 * solved.rate), 1) / errors(fit, 0) == pytest.approx(-1, abs=0.12)
    return (
        f"{alpha(fit)} halved",
        f"down to {goal.value:g} or less",
        f"{alpha(solved)} leaves a loss of {solved.loss:.2f}",
    )


@claims(3, 2)
def a_careful_start(fit):
    assert fit.verdict == "converged"
    assert rerun(3, 2, rate=fit.rate / 2).iterations == pytest.approx(2 * fit.iterations, rel=0.03)
    return alpha(fit), f"takes {fit.iterations} steps", f"only {share_covered(fit)}", "twice as long"


@claims(3, 3)
def ten_times_the_rate(fit):
    (slow,) = fit.pinned
    assert (fit.verdict, slow.run.settings) == ("converged", result(3, 2).run.settings)
    assert fit.rate == pytest.approx(10 * slow.rate)
    return f"{alpha(fit)}, ten times", f"{fit.iterations} steps, against {slow.iterations}", share_covered(fit)


@claims(3, 4)
def larger_still(fit):
    assert crossings(misses(fit)[:, 0]) == fit.iterations > result(3, 3).iterations == 10
    assert (np.diff(losses(fit)) < 0).all()
    return alpha(fit), "beat ten steps", f"No, it takes {fit.iterations} steps", "jumps over the bottom"


@claims(3, 5)
def a_little_more(fit):
    assert fit.verdict == "diverged"
    assert (np.diff(losses(fit)) > 0).all()
    assert losses(rerun(3, 5, rate=fit.rate_limit)) == pytest.approx(losses(fit)[0])
    return alpha(fit), "lands higher", f"limit of {limit(fit)}", "bounces for ever"


@claims(3, 6)
def the_best_rate(fit):
    assert fit.verdict == "converged"
    assert fit.rate == pytest.approx(fit.rate_limit / 2, rel=1e-4)
    assert rerun(3, 6, start=5).iterations == 1
    return rf"Just {fit.iterations}: at $\alpha = {fit.rate:.3g}$, half the limit", "still one step"


@claims(3, 7)
def the_factor(fit):
    (curvature,) = curvatures(fit)
    assert misses(fit)[1:] == pytest.approx((1 - fit.rate * curvature) * misses(fit)[:-1])
    assert rerun(3, 7, rate=1 / curvature).iterations == 1
    assert [rerun(3, 7, rate=factor / curvature).verdict for factor in (1.99, 2.01)] == ["converged", "diverged"]
    return r"$\alpha = 1/J''$ lands at once", "above $2/J''$ it diverges"


@claims(3, 8)
def twice_the_x(fit):
    (goal, solved), before = exercise(3), result(3, 3)
    assert rows(fit)[0] == pytest.approx(2 * rows(before)[0])
    assert (fit.rate, fit.verdict) == (before.rate, "diverged")
    assert curvatures(fit) == pytest.approx(4 * curvatures(before))
    return (
        f"{alpha(fit)} no longer works",
        f"within {goal.within} steps",
        f"{alpha(solved)} takes {solved.iterations} steps",
        f"four times as steep, so the limit falls to {limit(fit)}",
    )


@claims(4, 2)
def which_way_is_down(fit):
    first_step = path(fit)[1] - path(fit)[0]
    assert cosine(first_step, -gradient(fit, 0)) == pytest.approx(1)
    assert cosine(first_step, -misses(fit)[0]) < 0.9
    return (
        "No: it goes the steepest way",
        f"After {fit.iterations} steps the loss is down from {losses(fit)[0]:,.0f} to {fit.loss:.0f}",
        f"intercept is {fit.theta[0]:.0f} and should be {fit.optimum[0]:.0f}",
    )


@claims(4, 3)
def along_the_valley(fit):
    there, k = result(4, 2), scene(4, 3).iteration
    assert (k, fit.verdict) == (10, "converged")
    assert fit.run.theta(k) == pytest.approx(there.theta)
    assert np.sign(fit.theta - there.theta).tolist() == [1, -1]
    return (
        "Ten steps brought us",
        f"About {about(fit.iterations - k, 1)} more",
        "intercept {:.3g} and slope {:.3g}".format(*fit.theta),
        "a higher intercept makes up for a lower slope",
    )


@claims(4, 4)
def the_bowl_behind_the_map(fit):
    assert errors(fit, 0).mean() > 0 > errors(result(4, 2), 0).mean()
    assert fit.theta == pytest.approx(result(4, 3).theta, abs=0.01)
    return "opposite wall", r"same star, $\theta = ({:.3g}, {:.3g})$".format(*fit.theta)


@claims(4, 5)
def in_a_hurry(fit):
    assert fit.verdict == "converged"
    assert crossings([errors(fit, k).mean() for k in range(11)]) == 10
    assert rerun(4, 5, rate=1.5 * fit.rate).verdict == "diverged"
    return (
        f"from {result(4, 3).rate} up to {fit.rate}",
        "zigzags from wall to wall",
        rf"limits $\alpha$ to {limit(fit)}",
    )


@claims(4, 7)
def a_longer_valley(fit):
    goal, solved = exercise(4)
    assert valley(fit) > valley(result(4, 3))
    assert fit.rate == pytest.approx(fit.rate_limit / 2, rel=0.02)
    assert rerun(4, 7, rate=0.999 * fit.rate_limit).iterations > goal.within
    return (
        f"rate limit is {limit(fit)}. We are at half of that",
        f"within {goal.within} steps",
        f"{alpha(solved)} takes {solved.iterations} steps",
    )


@claims(5, 2)
def raw_numbers(fit):
    areas = rows(fit)[0][:, 1]
    return (
        f"areas of {areas.min():g} to {areas.max():g} m². Are {fit.iterations:,} steps",
        f"crept to {fit.theta[0]:.0f} and should be {fit.optimum[0]:.0f}",
        f"about {about(valley(fit), 2)} times longer",
    )


@claims(5, 3)
def a_larger_rate(fit):
    assert fit.verdict == "diverged"
    assert crossings(misses(fit)[:, 1]) == fit.iterations
    assert (np.diff(losses(fit)) > 0).all()
    assert abs(path(fit)[:, 0]).max() < 0.01 * fit.optimum[0]
    return f"from {result(5, 2).rate} to {fit.rate}", "swings ever wider", f"above {limit(fit)}", "barely moved"


@claims(5, 4)
def standardized(fit):
    assert fit.verdict == "converged"
    assert valley(fit) == pytest.approx(1)
    assert [cosine(miss, misses(fit)[0]) for miss in misses(fit)] == pytest.approx([1] * (fit.iterations + 1))
    assert fit.theta_scaled[0] == pytest.approx(rows(fit)[1].mean(), rel=1e-3)
    return f"Only {fit.iterations}, in a straight line", "round bowl", rf"$\alpha$ can be {fit.rate}"


@claims(5, 5)
def two_journeys(fit):
    (raw,) = fit.pinned
    assert (raw.run.settings.scale, raw.rate) == ("none", result(5, 2).rate)
    assert raw.theta == pytest.approx(fit.theta, rel=1e-3)
    return (
        "Yes, both find rent = {:.0f} + {:.0f}·area".format(*fit.theta),
        f"one in {fit.iterations} steps, the other in about {about(raw.iterations, 2)}",
    )


@claims(5, 7)
def used_cars(fit):
    goal, solved = exercise(5)
    assert fit.optimum[1] < 0 < fit.theta[1]
    assert curvatures(solved) == pytest.approx([1, 1])
    assert rerun(5, 7, scale="standard").verdict != "converged"
    return (
        f"After {fit.iterations:,} steps the line still slopes the wrong way",
        f"within {goal.within}",
        f"at {alpha(solved)} it takes {solved.iterations} step",
    )


@pytest.mark.parametrize(("lesson", "place"), claims.places)
def test_the_words_match_the_run(lesson, place):
    claims.verify(lesson, place)
