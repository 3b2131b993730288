"""Each scene's answer, checked against its run. Every number in an answer is worked out here from that run."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from gdstudio.api import fit_scene
from gdstudio.data.reading.opening import open_file
from gdstudio.message import number, rounded
from gdstudio.ui.files.library import LESSONS, bundled
from gdstudio.ui.stage.catalog import VIEWS


@cache
def opened(lesson):
    return open_file(bundled(list(LESSONS)[lesson - 1]))


def scene(lesson, place):
    return opened(lesson).session.scenes[place - 1]


@cache
def result(lesson, place):
    return fit_scene(scene(lesson, place))


def rerun(lesson, place, **changes):
    given = scene(lesson, place)
    return fit_scene(replace(given, settings=given.settings.replace(**changes), pins=()))


def about(value, digits):
    return number(rounded(value, digits), digits)


def path(fit, last=None):
    return np.array([fit.run.theta(k) for k in range((last or fit.iterations) + 1)])


def losses(fit, last=None):
    return fit.run.objective.loss(path(fit, last))


def rows(fit):
    cells = fit.run.objective.design.solver_rows(fit.run.objective.design.row_numbers)
    return cells[:, :-1], cells[:, -1]


def errors(fit, k):
    x, y = rows(fit)
    return x @ fit.run.theta(k) - y


def misses(fit, last=None):
    return path(fit, last) - fit.run.plan.optimum


def crossings(values):
    return np.count_nonzero(np.diff(np.sign(values)))


def cosine(first, second):
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


def valley(fit):
    """How many times longer than wide."""
    return np.linalg.cond(rows(fit)[0])


def start_slope(fit):
    return fit.run.objective.units.to_data(fit.run.plan.start)[1]


def share_covered(fit):
    return f"{100 * (1 - misses(fit, 1)[1, 0] / misses(fit, 1)[0, 0]):.0f} %"


CLAIMS = {}


def claims(lesson, place):
    """The function asserts what the answer says in words, and returns the phrases that the scene must hold."""
    return lambda check: CLAIMS.setdefault((lesson, place), check)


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


@pytest.mark.parametrize(("lesson", "place"), CLAIMS)
def test_the_words_match_the_run(lesson, place):
    given = scene(lesson, place)
    words = unchecked = f"{given.caption} {given.answer}".replace("\N{NO-BREAK SPACE}", " ")
    for phrase in CLAIMS[lesson, place](result(lesson, place)):
        assert phrase in words
        unchecked = unchecked.replace(phrase, "")
    assert not re.search("[0-9]", unchecked), "a number that nothing checks"


@pytest.mark.parametrize("lesson", range(1, len(LESSONS) + 1))
def test_a_lesson_opens_on_its_first_scene_and_has_every_scene_checked(lesson):
    session = opened(lesson).session
    first, current = session.scenes[0], session.current
    assert not opened(lesson).notes
    assert current.table.same(first.table)
    assert (current.settings, current.pins, current.iteration) == (first.settings, first.pins, first.iteration)
    assert current.views == {**first.views, "scene": "1"}
    assert [place for each, place in CLAIMS if each == lesson] == list(range(1, len(session.scenes) + 1))
    for each in session.scenes:
        assert each.name
        assert "?" in each.caption
        assert len(re.findall(r"[.?](?: |$)", each.answer)) == 2
        assert set(each.views["shown"].split()) <= set(VIEWS)
        assert all(settings.rate for settings in (each.settings, *(pin.settings for pin in each.pins)))
