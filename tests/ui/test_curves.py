"""A typed curve on data in the window, checked in its pixels against NumPy."""

import numpy as np
import pytest
from PySide6.QtTest import QTest

from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.pixels import Seen, value_of

T = np.linspace(0.5, 6, 23)
LEVEL = (4 * np.exp(-0.7 * T) + np.random.default_rng(0).normal(0, 0.1, len(T))).round(2)


def show(app, csv, formula, start, views="fit residuals parameters step", columns=None, **settings):
    columns = columns or {"t": T, "y": LEVEL}
    lines = [",".join(columns), *(",".join(map(str, row)) for row in zip(*columns.values(), strict=True))]
    given = {"target": "y", "formula": formula, "start": start, "rate": 0.01, "max_iterations": 30} | settings
    return app.open(csv("\n".join(lines)), views, **given)


def color_of(app, runner=None):
    return app.view("fit").look.run((runner or app.frame.current).color)


@pytest.mark.parametrize("method", ["batch", "stochastic", "minibatch"])
@pytest.mark.parametrize("more", [{}, {"loss": "huber", "holdout": 0.2}])
def test_the_curve_its_residuals_and_the_prediction_are_those_of_theta(app, csv, method, more):
    show(app, csv, "a*exp(-b*t)", (3.8, 0.75), method=method, **more)
    app.player.seek(10)
    a, b = app.settle().current.theta
    along = np.linspace(0.7, 5.8, 40)
    seen = Seen(app, "fit")
    on_curve = [seen.share(color, along, a * np.exp(-b * along), within=3) for color in (color_of(app), seen.look.best)]
    assert sum(on_curve) > 0.85
    seen, training = Seen(app, "residuals"), app.frame.objective.design.training
    assert seen.share(seen.look.data, T[training], (LEVEL - a * np.exp(-b * T))[training], opacity=0.85) > 0.7
    app.document.set_views({"enlarged": "parameters"})
    app.settle()
    app.enter("predict-t", "2")
    answer = app.view("parameters").predictor.answer.text()
    assert value_of(answer.removeprefix("y = ")) == pytest.approx(a * np.exp(-2 * b), rel=1e-5)


def test_a_fast_sine_reaches_every_crest(app, csv):
    show(app, csv, "1.5 + a*sin(w*t)", (1, 45), "fit", max_iterations=0)
    crests = (np.arange(5, 40) + 0.25) * 2 * np.pi / 45
    assert Seen(app, "fit").share(color_of(app), crests, np.full(len(crests), 2.49), within=3) > 0.9


def test_a_curve_stops_at_the_edge_of_its_domain(app, csv):
    rows = {"t": np.array([-4, -3, -2, 2, 3, 4.0]), "y": np.array([4, 3, 0.1, 0.3, 3, 4])}
    show(app, csv, "a*sqrt(t^2 - 1) + 1", (0.5,), "fit", rows, max_iterations=0, loss="huber")
    seen, inside = Seen(app, "fit"), np.linspace(-0.8, 0.8, 9)
    assert seen.share(color_of(app), [-1.0001, 1.0001], [1.007, 1.007], within=3) == 1
    assert seen.share(color_of(app), inside, np.ones(9), within=6) == 0


def test_no_line_is_drawn_across_a_pole(app, csv):
    show(app, csv, "1.5 + a/(t - 3.1)", (0.3,), "fit", max_iterations=0)
    seen = Seen(app, "fit")
    assert seen.share(color_of(app), [2.5, 3.7], [1, 2]) == 1
    assert seen.share(color_of(app), np.full(5, 3.1), np.linspace(1, 2, 5)) == 0


def test_a_pinned_line_is_drawn_beside_a_curve(app, csv):
    show(app, csv, None, (2.5, -0.3), "fit", scale="none", max_iterations=0)
    app.act("pin")
    app.document.set(formula="a*exp(-b*t)", start=(2, 0.9))
    curve, line = app.settle().runners
    seen, along = Seen(app, "fit"), np.linspace(1, 5, 20)
    assert seen.share(color_of(app, line), along, 2.5 - 0.3 * along) > 0.85
    assert seen.share(color_of(app, curve), along, 2 * np.exp(-0.9 * along)) > 0.7


def test_points_are_dragged_and_sketched_in_the_column_that_the_formula_names(app, csv):
    show(app, csv, "a*exp(-b*t)", (3, 1), "fit", {"other": T[::-1], "t": T, "y": LEVEL})
    app.drag(app.surface("fit"), app.at("fit", T[4], LEVEL[4]), app.at("fit", 3, 2))
    assert [float(cell) for cell in app.cells()[4]] == pytest.approx([T[-5], 3, 2], abs=0.05)
    app.option("fit.sketch")
    QTest.mouseClick(app.surface("fit"), LEFT, NO_KEYS, app.at("fit", 5, 2.5))
    assert app.settle().objective.count == len(T) + 1
    assert [float(cell) for cell in app.cells()[len(T)][1:]] == pytest.approx([5, 2.5], abs=0.05)


@pytest.mark.parametrize("formula", ["a*sin(u) + b*sqrt(v)", "a*sin(u) + b*sqrt(v)*w"])
def test_several_features_are_drawn_as_predicted_against_actual(app, csv, formula):
    u, v, w = np.random.default_rng(1).uniform(0.01, 3, (3, 25)).round(2)
    y = (2 * np.sin(u) + np.sqrt(v)).round(2)
    show(app, csv, formula, (1, 1), "fit", {"u": u, "v": v, "w": w, "y": y})
    if "w" not in formula:
        app.surface("fit").grab()
        assert {"fit now", "local minimum"} <= {written.text for written in app.view("fit").written}
        app.option("fit.x", "Predicted")
    seen = Seen(app, "fit")
    assert seen.share(seen.look.data, np.sin(u) + np.sqrt(v) * (w if "w" in formula else 1), y, opacity=0.85) > 0.85


def test_a_prediction_outside_the_domain_says_so(app, csv):
    show(app, csv, "a*log(t)", (1,), "parameters")
    app.enter("predict-t", "-1")
    assert app.view("parameters").predictor.answer.text() == "The formula is not defined there"


def test_a_landscape_has_no_fit_and_no_residuals(app):
    app.open("decay")
    views = [type(app.view(key)) for key in ("fit", "residuals")]
    assert all(view.applies(app.frame) for view in views)
    frame = app.open("himmelblau")
    for kind in views:
        assert not kind.applies(frame)
        view = kind(app.view("loss").look)
        view.show_frame(frame, {})
        view.grab()
        view.deleteLater()


def test_the_decay_example_finds_the_curve_that_made_its_data(app):
    app.open("decay")
    current = app.play_to_end().current
    assert current.verdict.kind == "converged"
    assert current.theta == pytest.approx([5, 0.8, 1], rel=0.05)
    assert "no lower one" in app.said


def test_in_the_sine_example_the_start_decides(app):
    app.open("sine")
    flat, locked = app.play_to_end().runners
    assert (flat.verdict.kind, locked.verdict.kind) == ("converged", "converged")
    assert locked.theta == pytest.approx([2, 3], rel=0.02)
    assert abs(flat.theta[0]) < 0.3
    assert locked.reached < flat.reached
    assert "lower" in app.said


def test_in_the_network_example_one_seed_builds_a_hill_and_another_a_valley(app):
    app.open("network")
    valley, hill = runners = app.play_to_end().runners
    objective, tops = app.frame.objective, {"x": np.array([-3.0, 0, 3.0])}
    for runner in runners:
        assert runner.verdict.kind == "converged"
        assert np.linalg.eigvalsh(objective.hessian(runner.theta)).min() > 0
    assert (objective.predict_at(valley.theta, tops) > 0.5).tolist() == [True, False, True]
    assert (objective.predict_at(hill.theta, tops) > 0.5).tolist() == [True, False, False]
    assert objective.loss(valley.theta) / objective.loss(hill.theta) == pytest.approx(2, abs=0.1)
    assert "lower" in app.said
