"""Two classes in the window, checked in its pixels against a logistic descent that is worked out here."""

import csv as csv_format
import re

import numpy as np
import pytest
from PySide6.QtCore import QBuffer, QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtTest import QTest

from gdstudio.data.exports import write_predictions
from gdstudio.state.roles import assign
from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.legibility import flaws
from tests.ui.pixels import Seen, value_of

RANDOM = np.random.default_rng(1)
X = RANDOM.uniform(-2, 2, (36, 3)).round(2)
Y = (X @ [1.5, -2, 0.5] + 0.5 + RANDOM.logistic(size=36) > 0).astype(int)
VIEWS = "fit residuals parameters step"


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def with_ones(x):
    return np.column_stack([np.ones(len(x)), x])


def descended(x, y, count):
    theta = np.zeros(x.shape[1] + 1)
    for _ in range(count):
        theta -= 0.5 * with_ones(x).T @ (sigmoid(with_ones(x) @ theta) - y) / len(y)
    return theta


def show(app, csv, x, views, k, y=Y, names=("no", "yes"), **settings):
    lines = [",".join([*map(str, row), names[code]]) for row, code in zip(x.tolist(), y, strict=True)]
    header = ",".join([*"abc"[: x.shape[1]], "y"])
    given = {"target": "y", "scale": "none", "rate": 0.5, "max_iterations": 60} | settings
    app.open(csv("\n".join([header, *lines])), views, **given)
    app.player.seek(k)
    app.settle()


def assert_classes_at(seen, x, y):
    for code, color in enumerate(seen.look.classes):
        assert seen.share(color, x[code == Y], y[code == Y]) > 0.85


def click(app, x, y, keys=NO_KEYS):
    QTest.mouseClick(app.surface("fit"), LEFT, keys, app.at("fit", x, y))
    app.settle()


def test_the_boundary_is_where_the_score_is_zero_between_the_classes(app, csv):
    show(app, csv, X[:, :2], "fit", 2)
    seen, xs = Seen(app, "fit"), np.linspace(-1.2, 1.2, 40)
    now, best = descended(X[:, :2], Y, 2), descended(X[:, :2], Y, 5000)
    assert seen.share(seen.look.run(0), xs, -(now[0] + now[1] * xs) / now[2]) > 0.9
    assert seen.share(seen.look.run(0), xs, -(now[0] + now[1] * xs) / now[2] + 0.3) < 0.1
    assert seen.share(seen.look.best, xs, -(best[0] + best[1] * xs) / best[2], within=4) > 0.9
    assert_classes_at(seen, X[:, 0], X[:, 1])
    assert min(seen.distance("boundary", x, -(now[0] + now[1] * x) / now[2]) for x in np.linspace(-2.4, 2.4, 99)) < 20


def test_the_wash_leans_to_the_likelier_class_and_wrong_rows_are_ringed(app, csv):
    show(app, csv, X[:, :2], "fit", 40)
    seen = Seen(app, "fit")
    for place, sign in (((2.1, -2.1), 1), ((-2.1, 2.1), -1)):
        across, down = (round(float(at)) for at in seen.pixel(*place))
        red, _, blue = seen.pixels[down, across]
        assert sign * (red - blue) > 8
    wrong = (with_ones(X[:, :2]) @ descended(X[:, :2], Y, 40) >= 0) != Y
    dark = seen.pixels.max(axis=-1) < 130

    def ringed(x, y):
        across, down = seen.pixel(x, y)
        rows, columns = np.nonzero(dark)
        return np.sum(np.abs(np.hypot(columns - across, rows - down) - 8.5) < 2) > 25

    assert wrong.any()
    assert [ringed(*place) for place in X[:, :2]] == wrong.tolist()


def test_interactions_bend_the_boundary_into_a_tilted_ring(app, csv):
    show(app, csv, X[:, :2], "fit", 0, degree=2, interactions=True, start=(-1, 0, 0, 1, 1, 1))
    angles = np.linspace(0, 2 * np.pi, 50)
    radii = 1 / np.sqrt(1 + np.cos(angles) * np.sin(angles))
    seen = Seen(app, "fit")
    assert seen.share(seen.look.run(0), radii * np.cos(angles), radii * np.sin(angles)) > 0.85


def test_each_run_of_a_race_has_its_boundary(app, csv):
    show(app, csv, X[:, :2], "fit", 0, start=(1, 0, 1))
    app.act("pin")
    app.document.set(start=(-1, 0, 1))
    app.document.set_views({"shown": "fit"})
    app.player.seek(0)
    app.settle()
    seen, xs = Seen(app, "fit"), np.linspace(-2, 2, 30)
    for runner, height in zip(app.frame.runners, (1, -1), strict=True):
        assert seen.share(seen.look.run(runner.color), xs, np.full(30, height)) > 0.85


def test_one_feature_has_the_s_curve_and_its_threshold(app, csv):
    show(app, csv, X[:, :1], "fit", 5, names="01", model="logistic")
    seen, theta, xs = Seen(app, "fit"), descended(X[:, :1], Y, 5), np.linspace(-2, 2, 40)
    assert seen.share(seen.look.run(0), xs, sigmoid(theta[0] + theta[1] * xs)) > 0.9
    assert_classes_at(seen, X[:, 0], Y)
    assert min(seen.distance("threshold", end, 0.5) for end in (-2, 2)) < 20


def test_more_features_are_seen_along_the_score(app, csv):
    show(app, csv, X, "fit residuals", 30, names="01", model="logistic")
    scores = with_ones(X) @ descended(X, Y, 30)
    assert_classes_at(Seen(app, "fit"), scores, Y)
    assert_classes_at(Seen(app, "residuals"), sigmoid(scores), Y - sigmoid(scores))


def test_the_axis_names_the_classes(app, csv):
    show(app, csv, X[:, :1], "fit", 0)
    assert [text for _, text in app.view("fit").chart.y.ticks(0, 1, 5)] == ["no", "0.5", "yes"]


@pytest.mark.parametrize("features", [1, 2, 3])
def test_separable_classes_show_no_best_and_no_exact_answer(app, csv, features):
    show(app, csv, X[:, :features], "fit parameters", 30, y=(X[:, 0] > 0).astype(int))
    app.surface("fit").grab()
    assert not [written for written in app.view("fit").written if "best" in written.text]
    assert "exact" not in app.view("parameters").table.bars.grid.columns
    assert {cells[2] for cells in app.view("parameters").cells(range(2))} == {"–"}


@pytest.mark.parametrize("features", [1, 2, 3])
@pytest.mark.parametrize("case", ["two rows", "huge", "diverging", "large"])
def test_extreme_inputs_draw_on_screen_and_as_svg(app, csv, features, case):
    x, y, settings = {
        "two rows": (X[:2], [0, 1], {}),
        "huge": (X, Y, {"start": [1e140] * (features + 1)}),
        "diverging": (X, Y, {"rate": 1e9, "ridge": 1, "method": "stochastic", "holdout": 0.3}),
        "large": (np.tile(X, (120, 1)), np.tile(Y, 120), {"method": "minibatch", "holdout": 0.2}),
    }[case]
    show(app, csv, x[:, :features], VIEWS, 60, y=y, **settings)
    assert app.frame.runners
    app.move(app.surface("fit"), app.surface("fit").rect().center(), held=False)
    app.window.grab()
    for key in VIEWS.split():
        svg, buffer = QSvgGenerator(), QBuffer()
        svg.setOutputDevice(buffer)
        with QPainter(svg) as painter:
            app.view(key).export(painter)
        assert b"<text" in buffer.data().data()


def test_hovering_tells_a_rows_class_and_chance(app, csv):
    show(app, csv, X[:, :2], "fit", 9)
    view, chance = app.view("fit"), sigmoid(with_ones(X[:, :2]) @ descended(X[:, :2], Y, 9))[0]
    lines = view.hint(view.canvas(), QPointF(app.at("fit", *X[0, :2]))).text.splitlines()
    assert lines[-2:] == [f"y = {('no', 'yes')[Y[0]]}", f"P(y = yes) = {chance:.3g}"]


def test_dragging_moves_a_point_and_across_the_threshold_changes_its_class(app, csv):
    show(app, csv, X[:, :2], "fit", 0)
    model = app.window.data.editor.model()

    def editor_keeps_up():
        assert [model.data(model.index(0, column)) for column in range(3)] == app.cells()[0]

    app.drag(app.surface("fit"), app.at("fit", *X[0, :2]), app.at("fit", 1, -1), midway=editor_keeps_up)
    assert [float(cell) for cell in app.cells()[0][:2]] == pytest.approx([1, -1], abs=0.02)
    assert app.cells()[0][2] == ("no", "yes")[Y[0]]
    show(app, csv, X[:, :1], "fit", 0)
    app.drag(app.surface("fit"), app.at("fit", X[0, 0], Y[0]), app.at("fit", 1, 1 - Y[0]))
    assert app.cells()[0][1] == ("no", "yes")[1 - Y[0]]


def test_two_classes_are_sketched_with_the_switch_and_shift(app):
    app.act("new-classes")
    click(app, 2, 2)
    seen = Seen(app, "fit")
    assert seen.has(seen.look.classes[0], 2, 2)
    click(app, 8, 8, Qt.KeyboardModifier.ShiftModifier)
    app.option("fit.class", "y = 1")
    click(app, 6, 9)
    assert [row[2] for row in app.cells()] == ["0", "1", "1"]
    assert app.frame.objective.design.dataset.classes == ("0", "1")
    app.right_click(app.surface("fit"), app.at("fit", 6, 9), "Change Class")
    assert app.cells()[2][2] == "0"


def test_generated_classes_give_their_coefficients_back(app):
    app.act("generate")
    app.choose("generated-target", "classes")
    app.find("rows").setText("20000")
    app.find("generate-dialog").accept()
    app.settle()
    assert app.fresh().theta == pytest.approx([-10, 1, 1], rel=0.08)


def test_parameters_count_the_rows_and_predict_a_class(app, csv, tmp_path):
    show(app, csv, X[:, :2], "parameters", 4)
    view, theta = app.view("parameters"), descended(X[:, :2], Y, 4)
    chances = sigmoid(with_ones(X[:, :2]) @ theta)
    called, said = chances >= 0.5, view.confusion.accessibleName()
    assert view.confusion.isVisible()
    assert f"accuracy {100 * np.mean(called == Y):.3g}%" in said
    assert f"actual no, predicted yes: {np.sum(called & (Y == 0))}" in said
    assert f"actual yes, predicted no: {np.sum(~called & (Y == 1))}" in said
    app.enter("predict-a", "1")
    app.enter("predict-b", "-1")
    assert view.predictor.answer.text() == f"P(y = yes) = {sigmoid(theta @ [1, 1, -1]):.4g}, so yes"
    write_predictions(tmp_path / "out.csv", app.document.table, app.frame.objective, theta)
    rows = list(csv_format.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [float(row["probability"]) for row in rows] == pytest.approx(chances)
    assert [row["predicted_class"] == "yes" for row in rows] == called.tolist()


def test_one_click_turns_the_exam_scores_into_a_boundary(app, shared):
    app.open(shared / "data" / "ex2data1.txt")
    app.cure("Use logistic regression")
    app.act("finish")
    seen, xs = Seen(app, "fit"), np.linspace(35, 90, 30)
    assert seen.share(seen.look.run(0), xs, (25.161 - 0.206232 * xs) / 0.201472, within=3) > 0.85
    assert "accuracy 89%" in app.view("parameters").confusion.accessibleName()
    assert not list(flaws(app.view("parameters")))


def test_a_control_appears_only_where_it_applies(app, csv):
    def shown():
        return {name for name in ("model", "loss", "huber_delta", "interactions") if app.find(name).isVisible()}

    show(app, csv, X[:, :2], "fit", 0, names="01", target="a", features=["b"])
    app.click("more")
    assert shown() == {"loss"}
    app.enter("degree", "2")
    app.choose("loss", "huber")
    assert shown() == {"loss", "huber_delta"}
    assert app.find("huber_delta").placeholderText() == f"auto: {app.frame.objective.rule.huber_delta:g}"
    app.choose("target", "y")
    assign(app.document, ["a"], "feature")
    app.click("model-logistic")
    assert shown() == {"model", "interactions"}
    assert app.choose("target", "a").runners
    assert shown() == {"loss", "huber_delta", "interactions"}


def test_a_given_start_keeps_its_boundary_in_another_model(app, csv):
    show(app, csv, X[:, :2], "fit", 0, names="01", start=(0.75, 0.5, -1), degree=1)
    app.click("model-logistic")
    assert app.settings.start == pytest.approx((1, 2, -4))
    app.document.set(degree=2)
    app.document.set(interactions=True)
    assert app.settings.start == pytest.approx((1, 2, -4, 0, 0, 0))
    app.click("model-linear")
    assert app.settings.start == pytest.approx((0.75, 0.5, -1, 0, 0, 0))


def test_a_column_of_two_words_is_offered_as_the_target_and_has_no_warnings(app, csv):
    show(app, csv, X[:, :2], "fit", 0, target="b", model="linear")
    cure = next(note.cure for note in app.frame.objective.design.dataset.notes if "two values" in str(note))
    app.document.set(**cure.changes)
    assert app.settle().objective.design.dataset.classes == ("no", "yes")
    assert app.settings.features == ("a", "b")
    assert not any(app.window.data.editor.model().row_fault(row) for row in range(len(Y)))


def test_an_outlier_is_cured_by_hubers_loss_whose_band_is_drawn(app, csv):
    app.open(csv("x,y\n1,2.5\n2,3\n3,7\n4,7.5\n5,30\n6,12.5\n7,13\n"), "fit", huber_delta=2)
    app.right_click(app.surface("fit"), app.at("fit", 5, 30), "Make Outliers Count Less (Huber's Loss)")
    app.act("finish")
    seen, (intercept, slope), xs = Seen(app, "fit"), app.fresh().theta, np.linspace(2, 7, 30)
    assert slope == pytest.approx(2, abs=0.2)
    for offset, inside in ((1.5, True), (-1.5, True), (2.6, False)):
        across, down = np.rint(seen.pixel(xs, intercept + slope * xs + offset)).astype(int)
        assert (np.median(seen.pixels[down, across, 0] - seen.pixels[down, across, 2]) > 10) == inside
    assert min(seen.distance("within δ = 2", x, intercept + slope * x - 2) for x in np.linspace(0.6, 7.4, 60)) < 20


def test_lassos_zeros_are_named(app):
    app.open("weak-features", "parameters")
    app.act("finish")
    svg, buffer = QSvgGenerator(), QBuffer()
    svg.setOutputDevice(buffer)
    with QPainter(svg) as painter:
        app.view("parameters").export(painter)
    assert buffer.data().data().count(b">zero<") == np.sum(np.array(app.fresh().theta) == 0) == 9


@pytest.mark.parametrize(
    "settings", [{"model": "logistic"}, {"loss": "huber", "huber_delta": 0.3}, {"lasso": 0.05}, {"lasso": 5}]
)
def test_this_step_adds_up_by_hand(app, csv, settings):
    x, y = X[:4, :1], np.array([0, 1, 1, 0])
    show(app, csv, x, "step", 0, y=y, names="01", start=(0.2, -0.7), **settings)
    text, theta = app.view("step").text.toPlainText(), np.array([0.2, -0.7])
    scores = with_ones(x) @ theta
    errors = (sigmoid(scores) if "model" in settings else scores) - y
    errors = errors.clip(-0.3, 0.3) if "loss" in settings else errors
    numbers = [value_of(found) for found in re.findall(r"−?\d+\.?\d*", text)]
    for value in (*errors, *errors * x[:, 0], errors @ x[:, 0]):
        assert any(number == pytest.approx(value, rel=1e-5) for number in numbers)
    after = theta - 0.5 * errors @ with_ones(x) / 4
    after[1] = np.sign(after[1]) * max(abs(after[1]) - 0.5 * settings.get("lasso", 0), 0)
    results = [value_of(line.rpartition("=")[2].strip()) for line in text.splitlines() if re.match("θ[₀₁]", line)]
    assert results == pytest.approx(after, rel=1e-5)


@pytest.mark.parametrize("name", ["pass-or-fail", "ring"])
def test_the_examples_of_classes_have_a_minimum_to_reach(app, name):
    assert app.open(name).current.verdict.kind == "converged"


def test_the_middle_of_the_ring_is_predicted_to_be_its_core(app):
    app.open("ring", "parameters")
    app.act("finish")
    assert "so core (at the means)" in app.view("parameters").predictor.answer.text()


def test_the_word_that_there_is_no_boundary_hides_no_row(app, csv):
    x = np.column_stack([X[:, 0], np.minimum(X[:, 1], 0.3)])  # many along the top edge
    show(app, csv, x, "fit", 0)
    seen = Seen(app, "fit")
    assert min(seen.distance("no boundary yet", *row) for row in x) > 2


@pytest.mark.parametrize("side", [-1, 1])
def test_the_s_curve_does_not_cross_the_name_of_the_threshold(app, csv, side):
    x = side * np.array([0, 1, 2, 3, 4, 5, 20, 40.0])[:, None]
    show(app, csv, x, "fit", 60, y=[0, 0, 1, 0, 1, 1, 1, 1], names="01", model="logistic", scale="standard", rate=3)
    seen = Seen(app, "fit")
    assert seen.distance("threshold", side * 2.5, 0.5) > seen.box.width() / 2
