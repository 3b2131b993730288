"""Lessons 1 to 5: each number and claim is worked out from its run."""

import numpy as np
import pytest

from tests.lessons.claims import (
    Claims,
    about,
    cosine,
    crossings,
    errors,
    losses,
    misses,
    path,
    result,
    rows,
    scene,
    valley,
)

claims = Claims(range(1, 6))


def share_covered(fit):
    return f"{100 * (1 - misses(fit, 1)[1, 0] / misses(fit, 1)[0, 0]):.0f} %"


@claims(1, 1)
def one_knob(fit):
    assert fit.verdict == "converged"
    return f"to the bottom, at θ = {fit.theta[0]:.2f}", f"falls from {losses(fit)[0]:.1f} to {fit.loss:.3f}"


@claims(1, 2)
def from_the_other_side(fit):
    slope = errors(fit, 0) @ rows(fit)[0][:, 0] / fit.rows_used
    assert (path(fit)[1, 0] - path(fit)[0, 0]) * slope < 0
    assert fit.theta == pytest.approx(result(1, 1).theta, abs=1e-3)
    return f"starts at {path(fit)[0, 0]:g}", f"{slope:.1f} at the start", "opposite way", f"{fit.theta[0]:.2f} again"


@claims(1, 3)
def brakes_by_itself(fit):
    steps = np.diff(path(fit)[:, 0])
    assert (np.diff(steps) < 0).all()
    assert fit.run.plan.rate_at(fit.iterations) == fit.rate
    return (f"No: the first step is {steps[0]:.2g} long and the tenth only {steps[9]:.2g}",)


@claims(2, 1)
def first_step(fit):
    before, after = losses(fit)
    assert after / before == pytest.approx(1 / 4, abs=0.01)
    assert errors(fit, 1) / errors(fit, 0) == pytest.approx(0.5, abs=0.03)
    return (
        f"The loss is {before:g} now",
        f"θ = ({fit.theta[0]:g}, {fit.theta[1]:g}) the loss is {after:.1f}, about a quarter",
        "about half as large",
    )


@claims(2, 2)
def second_step(fit):
    assert (scene(2, 2).iteration, fit.iterations) == (1, 2)
    assert fit.loss / result(2, 1).loss == pytest.approx(1 / 4, abs=0.01)
    assert errors(fit, 2) / errors(fit, 1) == pytest.approx(0.5, abs=0.05)
    return f"It is {fit.loss:.1f}, about a quarter again", "halved"


@claims(2, 3)
def ten_times_the_step(fit):
    assert fit.theta == pytest.approx(10 * result(2, 1).theta)
    assert (errors(fit, 1) / errors(fit, 0) < -1).all()
    return (
        f"α = {fit.rate}",
        f"No: the loss leaps from {losses(fit)[0]:.0f} to {fit.loss:,.0f}",
        "changed sign and grown",
    )


@claims(2, 4)
def now_repeat(fit):
    assert fit.theta == pytest.approx([2, 3], abs=1e-3)
    assert losses(fit, 10)[10] < 0.001 * losses(fit, 10)[0]
    assert rows(fit)[0] @ [2, 3] == pytest.approx(rows(fit)[1])
    return (
        f"y = 2x₁ + 3x₂ exactly. At α = {fit.rate}",
        "the 2 and the 3",
        f"takes {fit.iterations:,} steps",
        "first 10 remove over 99.9 %",
    )


@claims(3, 1)
def too_small(fit):
    assert fit.verdict == "converged"
    return f"α = {fit.rate}", f"takes {fit.iterations} steps", f"only {share_covered(fit)} of"


@claims(3, 2)
def about_right(fit):
    (slow,) = fit.pinned
    assert (fit.verdict, slow.rate) == ("converged", result(3, 1).rate)
    assert fit.rate == pytest.approx(10 * slow.rate)
    return f"α = {fit.rate}, ten times", f"{fit.iterations} steps, against {slow.iterations}", share_covered(fit)


@claims(3, 3)
def too_large(fit):
    assert crossings(misses(fit)[:, 0]) == fit.iterations > result(3, 2).iterations
    assert (np.diff(losses(fit)) < 0).all()
    return f"α = {fit.rate}", f"No, it takes {fit.iterations} steps", "jumps over the bottom"


@claims(3, 4)
def over_the_edge(fit):
    assert fit.verdict == "diverged"
    assert (np.diff(losses(fit)) > 0).all()
    return f"α = {fit.rate}", "lands higher", f"limit of {fit.rate_limit:.3g}"


@claims(3, 5)
def perfect_rate(fit):
    assert fit.verdict == "converged"
    assert fit.rate == pytest.approx(fit.rate_limit / 2, rel=1e-4)
    return (f"Just {fit.iterations}: at α = {fit.rate:.3g}, half the limit",)


@claims(4, 1)
def steepest_is_not_straightest(fit):
    assert cosine(path(fit)[1] - path(fit)[0], -misses(fit)[0]) < 0.9
    return (
        "No: it goes down the steepest way",
        f"After {fit.iterations} steps the loss is down from {losses(fit)[0]:.0f} to {fit.loss:.2f}",
        f"intercept is {fit.theta[0]:.2f} and should be {fit.optimum[0]:.3g}",
    )


@claims(4, 2)
def along_the_valley(fit):
    there, k = result(4, 1), scene(4, 2).iteration
    assert fit.run.theta(k) == pytest.approx(there.theta)
    assert np.sign(fit.theta - there.theta).tolist() == [1, -1]
    return (
        f"About {about(fit.iterations - k, 1)} more, to reach y = {fit.theta[0]:.3g} + {fit.theta[1]:.3g}x",
        "a higher intercept makes up for a lower slope",
    )


@claims(4, 3)
def bowl_behind_the_map(fit):
    assert errors(fit, 0).mean() > 0 > errors(result(4, 1), 0).mean()
    assert fit.theta == pytest.approx(result(4, 2).theta, abs=0.01)
    return "opposite wall", f"same star, θ = ({fit.theta[0]:.3g}, {fit.theta[1]:.3g})"


@claims(4, 4)
def zigzag(fit):
    assert fit.verdict == "converged"
    assert crossings([errors(fit, k).mean() for k in range(11)]) == 10
    return f"up to {fit.rate}", "zigzags from wall to wall", f"limits α to {fit.rate_limit:.3g}"


@claims(5, 1)
def raw_numbers(fit):
    areas = rows(fit)[0][:, 1]
    return (
        f"areas of {areas.min():g} to {areas.max():g} m². Are {fit.iterations:,} steps",
        f"crept to {fit.theta[0]:.0f} and should be {fit.optimum[0]:.0f}",
        f"about {about(valley(fit), 2)} times longer",
    )


@claims(5, 2)
def no_room(fit):
    assert fit.verdict == "diverged"
    return f"from {result(5, 1).rate} to {fit.rate}", "It diverges", f"above {fit.rate_limit:.3g}"


@claims(5, 3)
def round_bowl(fit):
    assert fit.verdict == "converged"
    assert valley(fit) == pytest.approx(1)
    assert [cosine(miss, misses(fit)[0]) for miss in misses(fit)] == pytest.approx([1] * (fit.iterations + 1))
    return f"Only {fit.iterations}, in a straight line", "round bowl", f"α can be {fit.rate}"


@claims(5, 4)
def same_line(fit):
    (raw,) = fit.pinned
    assert raw.run.settings.scale == "none"
    assert raw.theta == pytest.approx(fit.theta, rel=1e-3)
    return (
        f"Yes, both find rent = {fit.theta[0]:.0f} + {fit.theta[1]:.0f}·area",
        f"one in {fit.iterations} steps, the other in about {about(raw.iterations, 2)}",
    )


@pytest.mark.parametrize(("lesson", "place"), claims.places)
def test_the_words_match_the_run(lesson, place):
    claims.verify(lesson, place)
