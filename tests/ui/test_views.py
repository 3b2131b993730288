import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsView

from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.ui.plots.axis import Axis
from gdstudio.ui.plots.contours import Contours
from gdstudio.ui.plots.section import Section
from gdstudio.ui.stage.catalog import VIEWS
from tests.ui.driver import LEFT, NO_KEYS


def legend(app, key):
    return [entry.text for entry in app.view(key).chart.legend]


def test_dragging_the_start_redraws_the_path_under_still_axes(app):
    app.open("study-hours")
    extents = {key: app.view(key).canvas().extent for key in ("fit", "path", "loss")}
    starts = []

    def midway():
        assert app.frame.previewing
        assert {key: app.view(key).canvas().extent for key in extents} == extents
        starts.append(tuple(app.frame.current.run.plan.start))

    app.drag(app.surface("path"), app.at("path", 0, 0), app.at("path", 50, 35), midway=midway)
    assert len(set(starts)) == 4
    assert app.settings.start == pytest.approx((50, 35), abs=0.4)
    assert app.act("undo").current.theta.tolist() == [0, 0]


def test_a_start_dragged_in_the_datas_units_is_that_line(app):
    app.open("study-hours", scale="standard", rate="auto")
    app.option("path.units", "Data")
    frame = app.drag(app.surface("path"), app.at("path", 0, 0), app.at("path", 20, 10))
    assert frame.objective.units.to_data(frame.current.theta) == pytest.approx((20, 10), abs=0.4)


def test_points_are_dragged_added_and_deleted(app):
    app.open("one-parameter")
    surface = app.surface("fit")
    QTest.mouseClick(surface, LEFT, NO_KEYS, app.at("fit", 2, 3.7))
    assert not app.document.modified
    app.drag(surface, app.at("fit", 2, 3.7), app.at("fit", 1, 7))
    assert [float(cell) for cell in app.cells()[3]] == pytest.approx([1, 7], abs=0.06)
    app.right_click(surface, app.at("fit", 3, 1), "Add Point Here")
    assert [float(cell) for cell in app.cells()[8]] == pytest.approx([3, 1], abs=0.06)
    assert app.right_click(surface, app.at("fit", 4, 7.9), "Delete Point").objective.count == 8
    assert app.document.undo_stack.count() == 3


def test_a_data_set_can_be_sketched_on_an_empty_plot(app):
    app.act("new")
    paper = app.view("fit").canvas().extent
    QTest.mouseClick(app.surface("fit"), LEFT, NO_KEYS, app.at("fit", 1, 2))
    app.settle()
    frame = app.drag(app.surface("fit"), app.at("fit", 3, 4), app.at("fit", 8, 9), steps=5)
    assert frame.objective.count == 7
    assert frame.current.run.plan.optimum == pytest.approx([1, 1], abs=0.1)
    assert app.view("fit").canvas().extent == paper


def test_clicking_the_loss_curve_or_the_path_goes_to_that_iteration(app):
    app.open("study-hours")
    run = app.act("finish").current.run
    QTest.mouseClick(
        app.surface("loss"), LEFT, NO_KEYS, app.at("loss", 20, np.log10(run.objective.loss(run.theta(20))))
    )
    assert app.settle().k == 20
    QTest.mouseClick(app.surface("path"), LEFT, NO_KEYS, app.at("path", *run.theta(2)))
    assert app.settle().k == 2


def test_enlarging_on_a_curve_leaves_the_playhead_alone(app):
    app.open("study-hours")
    run = app.act("finish").current.run
    on_curve = app.at("loss", 20, np.log10(run.objective.loss(run.theta(20))))
    QTest.mouseClick(app.surface("loss"), LEFT, NO_KEYS, on_curve)
    QTest.mouseDClick(app.surface("loss"), LEFT, NO_KEYS, on_curve)
    assert app.settle().ended
    assert list(app.window.stage.cards) == ["loss"]


def test_hover_gives_values(app):
    app.open("one-parameter")
    view, before = app.view("fit"), app.surface("fit").grab().toImage()
    app.move(app.surface("fit"), point := app.at("fit", 2, 3.7), held=False)
    assert app.surface("fit").grab().toImage() != before
    assert view.hint(view.canvas(), QPointF(point)).text == "Row 4\nx = 2\ny = 3.7\nh(x) = 0, error −3.7"


def test_a_double_click_enlarges_and_any_view_can_be_swapped(app):
    app.open("study-hours")
    assert list(app.window.stage.cards) == ["fit", "path", "loss", "parameters"]
    for expected in (["path"], ["fit", "path", "loss", "parameters"]):
        QTest.mouseDClick(app.surface("path"), LEFT, NO_KEYS, QPoint(5, 5))
        app.settle()
        assert list(app.window.stage.cards) == expected
    menu = app.window.stage.cards["loss"].title.menu()
    next(action for action in menu.actions() if action.text() == "3-D surface").trigger()
    assert list(app.window.stage.cards) == ["fit", "path", "bowl", "parameters"]


def test_a_panned_view_stays_put_until_the_scene_is_shown_again(app):
    app.open("study-hours")
    app.act("add-scene")
    home = app.view("path").canvas().extent
    app.drag(app.surface("path"), app.at("path", 50, 35), app.at("path", 10, 35))
    panned = app.view("path").canvas().extent
    assert panned.left > home.left + 5
    app.act("step")
    assert app.view("path").canvas().extent == panned
    app.act("previous-scene")
    assert app.view("path").canvas().extent == pytest.approx(home)


def test_the_bowl_turns_under_the_mouse(app):
    app.open("study-hours", "bowl")
    before = app.surface("bowl").grab().toImage()
    app.drag(app.surface("bowl"), QPoint(300, 300), QPoint(400, 340))
    assert float(app.document.views["bowl.tilt"]) == pytest.approx(30 + 18)
    assert app.surface("bowl").grab().toImage() != before
    assert not app.document.modified


def test_axes_have_one_scale_unless_the_valley_is_too_long(app):
    app.open("study-hours")
    canvas = app.view("path").canvas()
    assert canvas.dx == pytest.approx(canvas.dy)
    app.open("flats")
    assert legend(app, "path") == ["Not to scale: a valley 250 times longer than wide."]


def test_the_view_does_not_chase_a_diverging_path(app):
    app.open("study-hours", rate=0.7)
    first = app.view("path").canvas()
    frame = app.act("finish")
    assert app.view("path").canvas().extent == first.extent
    assert first.holds(0, 0)
    assert first.holds(*frame.current.run.plan.optimum)


@pytest.mark.parametrize("units", ["Standardized", "Data"])
def test_contours_of_many_parameters_are_of_the_slice_through_the_current_theta(app, units):
    app.open("bike-hire")
    app.option("path.units", units)
    app.option("path.x", "intercept")
    frame = app.enter("iteration", "3")
    view = app.view("path")
    section, canvas = Section(view), view.canvas()
    assert section.loss(tuple(section.theta[section.pair])) == pytest.approx(frame.objective.loss(frame.current.theta))
    left, right, bottom, top = canvas.extent
    places = np.random.default_rng(0).uniform([left, bottom], [right, top], (6, 2))
    floors = [section.loss(tuple(place)) for place in places] - Contours(section, canvas).height(places) ** 2
    assert floors == pytest.approx(floors[0], rel=1e-7)


def test_the_loss_marks_its_best_or_an_exact_fit_on_either_kind_of_axis(app):
    app.open("study-hours")
    app.surface("loss").grab()
    assert "best possible: 9.113" in [written.text for written in app.view("loss").written]
    app.option("loss.log-y")
    app.option("loss.log-x")
    app.option("loss.x", "rows")
    chart = app.view("loss").chart
    assert (chart.x.log, chart.y.log) == (True, False)
    assert chart.x.value(chart.extent.right) > 124 * 40
    app.open("four-rows")
    assert legend(app, "loss") == ["An exact fit: the best loss is 0."]


def test_the_step_agrees_with_a_hand_calculation(app):
    app.open("four-rows")
    text = " ".join(app.view("step").text.toPlainText().split())
    assert "J = (1/2m) Σ (h(x) − y)² = 314.25" in text  # (17² + 22² + 30² + 29²) / 8
    assert "2 2 6 22 0 −22 −44 −132" in text
    assert "g₁ = (−267) / 4 = −66.75 θ₁ = 0 − 0.001 × (−66.75) = 0.06675" in text
    assert "g₂ = (−660) / 4 = −165 θ₂ = 0 − 0.001 × (−165) = 0.165" in text
    app.act("step")
    text = " ".join(app.view("step").text.toPlainText().split())
    assert "Step 1 → 2" in text
    assert "1 1 5 17 0.89175 −16.1083" in text or "1 1 5 17 0.89175 −16.1082" in text  # exactly −16.10825


@pytest.mark.parametrize("optimizer", [name for name, each in OPTIMIZERS.items() if not each.whole])
def test_each_optimizers_arithmetic_adds_up(app, optimizer):
    app.open("four-rows-stochastic", optimizer=optimizer, ridge=0.5, loss="mse")
    app.enter("iteration", "3")
    lines = app.view("step").text.toPlainText().partition("θ ← θ")[2].splitlines()[1:]
    sums = [line.split(" = ") for line in lines]
    assert len(sums) == 2 * (2 + len(OPTIMIZERS[optimizer].working))
    python = str.maketrans({"−": "-", "×": "*", ",": "", "²": "**2", "⁴": "**4", "√": "root@"})

    class Root:
        def __matmul__(self, value):
            return value**0.5

    for _, worked, result in sums:
        assert eval(worked.translate(python), {"root": Root()}) == pytest.approx(
            float(result.translate(python)), rel=1e-4
        )


def test_the_iterations_are_copied_in_full_precision(app):
    app.open("four-rows-stochastic", "iterations", sampling="in-order")
    run = app.enter("iteration", "2").current.run
    app.view("iterations").table.setFocus()
    app.press("Ctrl+C")
    rows = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert rows[0] == ["k", "rows", "θ₁", "θ₂", "J", "g₁", "g₂"]
    assert [float(cell) for cell in rows[2][:4] + rows[2][5:]] == pytest.approx([1, 1, 0.17, 0.85, -17, -85])
    assert [float(cell) for cell in rows[3][2:4]] == run.theta(2).tolist()


@pytest.mark.parametrize("count", [5, 9])
def test_the_step_on_screen_adds_up_by_hand(app, csv, count):
    rows = "".join(f"{k},{(k * 7) % 5 + 2 * k}\n" for k in range(count))
    app.open(csv("x,y\n" + rows), "step", scale="none")
    text = app.view("step").text.toPlainText().replace("−", "-")
    listed, total = text.split("error·x₁")[1].split(f"Σ over {count} rows")
    lines = listed.replace(f"the other {count - 4} rows", "0 0 0 0").split()
    errors, products = (np.array(lines, float).reshape(-1, 6)[:, column].sum() for column in (4, 5))
    assert [errors, products] == pytest.approx(list(map(float, total.split()[:2])))
    assert f"× ({errors / count:.6g})" in text
    assert f" - {app.find('rate').text()} × " in text


def test_a_pinned_run_with_more_features_stays_above_its_own_best(app, csv):
    app.open(csv(), "loss", features=["x1", "x2"])
    app.act("pin")
    app.document.set(features=["x1"])
    app.act("finish")
    app.option("loss.excess")
    assert all(curve.values.min() >= 0 for curve in app.view("loss").curves)


@pytest.mark.parametrize("k", ["4", "200"])
def test_the_higher_of_the_training_and_test_losses_has_the_higher_label(app, k):
    app.open("bike-hire", "loss", holdout=0.2)
    app.enter("iteration", k)
    labels = sorted((each for each in app.view("loss").written if " = " in each.text), key=lambda each: each.box.top())
    upper, lower = (float(each.text.partition(" = ")[2].replace(",", "")) for each in labels)
    assert upper > lower


def end_of_overfitting_scene(app, cable, index):
    """The loss view, on a small projector."""
    cable.plug(True)
    app.open("10-overfitting")
    app.document.show_scene(index)
    app.window.projector.enter()
    app.settle()
    app.press("End")
    app.wait(lambda: app.frame.ended)
    app.settle()
    app.hall.grab()
    return app.hall.stage.cards["loss"].view


@pytest.mark.parametrize("index", [1, 4])
def test_a_test_loss_just_under_the_training_loss_is_labeled_under_it(app, cable, index):
    view = end_of_overfitting_scene(app, cable, index)
    training, test = sorted(view.written, key=lambda each: each.box.top())
    assert (training.text[:8], test.text[:4]) == ("training", "test")
    assert test.box.top() > training.box.bottom() + 5
    assert [entry.text for entry in view.chart.legend] == [f"best possible in training: {training.text.split()[-1]}"]


def test_a_log_axis_of_a_million_iterations_does_not_read_as_a_linear_one(app, cable):
    view = end_of_overfitting_scene(app, cable, 3)
    (ticks,) = view.findChild(QGraphicsView).plotItem.getAxis("bottom")._tickLevels
    assert len([text for _, text in ticks if text]) > 2


def test_an_axis_has_two_ticks_to_give_its_scale():
    assert [text for _, text in Axis().ticks(1.05, 9.45, 3)] == ["2", "4", "6", "8"]


def test_ticks_near_a_billion_are_told_apart():
    labels = [text for _, text in Axis().ticks(1.7e9, 1.7e9 + 5, 5)]
    assert len(set(labels)) == len(labels) > 3


EXTREMES = {
    "no rows": ("x,y\n", {}),
    "one row": ("x,y\n2,3\n", {}),
    "wide": ("a,b,c,d,y\n1,2,3,4,5\n2,1,7,3,3\n", {}),
    "huge": ("x,y\n1e150,2e150\n-1e150,-3e150\n5e149,1e150\n", {"scale": "none"}),
    "tiny": ("x,y\n1e-150,2e-150\n2e-150,3e-150\n5e-150,1e-150\n", {"scale": "none", "method": "stochastic"}),
    "steep": ("x,y\n1e-150,2e150\n2e-150,3e150\n5e-150,1e150\n", {"intercept": False}),
    "constant target": ("x,y\n1,4\n2,4\n5,4\n", {}),
    "zero target": ("x,y\n1,0\n2,0\n", {}),
    "constant feature": ("x,y\n3,1\n3,2\n", {"scale": "none"}),
    "intercept only": ("x,y\n1,1\n3,2\n", {"features": []}),
    "times": ("t,y\n1700000000,20\n1700003600,22\n1700007200,21\n", {"scale": "none"}),
    "least rate": ("x,y\n1,2\n2,5\n3,5\n", {"rate": 1e-300}),
    "greatest rate": ("x,y\n1,2\n2,5\n3,5\n", {"rate": 1e300}),
    "great rate": ("a,b,y\n1,2,3\n2,5,1\n3,5,9\n4,1,1\n", {"rate": 1e140, "method": "stochastic", "holdout": 0.3}),
    "flat": ("a,b,y\n1e-150,1,0\n2e-150,1,0\n", {"scale": "none", "rate": 1e300}),
    "no iterations": ("x,y\n1,2\n2,5\n", {"max_iterations": 0}),
}


@pytest.mark.parametrize("case", EXTREMES)
def test_every_view_draws_extreme_numbers(app, csv, case):
    """An exception or a warning in a paint fails the test."""
    text, changes = EXTREMES[case]
    app.open(csv(text), **changes)
    keys = list(VIEWS)
    for first in range(0, len(keys), 4):
        app.document.set_views({"shown": " ".join(keys[first : first + 4]), "path.fan": "yes", "fit.residuals": "yes"})
        for action in ("reset", "finish"):
            app.act(action)
            for card in app.window.stage.cards.values():
                if hasattr(card.view, "chart"):
                    app.move(surface := app.surface(card.view.key), surface.rect().center(), held=False)
                    assert np.isfinite(card.view.canvas().extent).all()
            app.window.grab()
    assert app.frame.error or np.isfinite(app.frame.current.theta).all()
    assert not {"nan", "inf"} & set(f"{app.said} {app.window.banner.equation.text()}".split())


def test_several_views_can_arrive_at_once_without_a_warning(app):
    app.open("ring", holdout=0.25)
    app.act("finish")
    app.open("weak-features", "penalty parameters step bowl")
    assert all(card.isVisible() for card in app.window.stage.cards.values())
