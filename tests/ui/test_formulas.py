"""Typing a landscape or a curve, and the gallery."""

import numpy as np
import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from gdstudio.data.starts import with_first_start
from gdstudio.data.table import Table
from gdstudio.descent import native
from gdstudio.descent.objectives.formula import Landscape
from gdstudio.descent.settings import Settings
from gdstudio.ui.app import Launch
from gdstudio.ui.files.library import LANDSCAPES

DECAY = "t,y,note\n" + "".join(f"{t},{5 * np.exp(-0.5 * t):.6f},{t * t % 5}\n" for t in range(9))
# The verdict that each makes its point with, and where it ends.
POINTS = {
    "bowl": ("converged", (0, 0)),
    "double-well": ("converged", (1.347,)),
    "ravine": ("converged", (0, 0)),
    "rosenbrock": ("converged", (1, 1)),
    "himmelblau": ("converged", (-2.805, 3.131)),
    "beale": ("converged", (3, 0.5)),
    "saddle": ("saddle", (0, 0)),
    "plateau": ("saddle", (3, 2.5)),
    "cliff": ("converged", (-1, 0)),
    "rastrigin": ("converged", (1.99, -1.99)),
    "noise": ("noise-floor", (-1.137, 0)),
    "hilltop": ("saddle", (1.721,)),
}


def retype(app, text):
    app.window.formula.start_typing()
    app.type(text)
    return app.settle()


def action(app, name):
    return app.window.findChild(QAction, name)


def visible(app, *names):
    return {name for name in names if app.find(name).isVisible()}


@pytest.mark.parametrize(("name", "words"), [("double-well", "有两个山谷"), ("decay", "一组逐渐衰减")])
def test_a_bundled_caption_is_shown_in_the_language_of_the_window(launch, name, words):
    app = launch("zh")
    app.open(name)
    assert app.window.formula.caption.isVisible()
    assert app.window.formula.caption.text().startswith(words)


@pytest.mark.parametrize("name", LANDSCAPES)
def test_each_landscape_makes_its_point_and_the_automatic_rate_works_on_it(app, name):
    assert app.act(f"landscape-{name}").k == 0
    views = ["path", "bowl", "loss"] if app.frame.objective.size == 2 else ["path", "loss", "step"]
    assert (app.notice, list(app.window.stage.cards)) == ("", views)
    assert app.window.formula.caption.text()
    kind, place = POINTS[name]
    left, right, *_ = map(float, app.document.views["region"].split())
    assert left < app.settings.start[0] < right
    for _ in range(2):
        runner = app.act("finish").current
        assert runner.verdict.kind == kind
        assert runner.theta == pytest.approx(place, abs=0.05)
        app.document.set(rate=None)
    if kind == "saddle":
        assert "this is no minimum" in app.said
        app.act("cure")
        assert app.act("finish").current.verdict.kind == "converged"


def test_without_noise_the_shallow_minimum_holds(app):
    app.open("noise")
    app.enter("noise", "0")
    assert app.act("finish").current.theta[0] > 0
    assert "a lower minimum" in app.said
    assert "x = 0.747" in app.window.banner.equation.text()


def test_the_picture_follows_the_typing_and_one_undo_takes_it_all_back(app):
    app.act("new-landscape")
    assert app.window.focusWidget() is app.find("formula-field")
    assert not app.window.data.isVisible()
    first = app.settings
    app.type("y^2")
    assert app.settle().objective.names == ("y",)
    app.type(" + 2x^2 + log(z - 5)^2")
    frame = app.settle()
    assert frame.objective.loss(np.array([1.0, 2, 6])) == 6
    assert app.settings.start[:2] == first.start
    assert app.settings.start[2] > 5
    app.press("Ctrl+Z")
    assert (app.settings, app.find("formula-field").toPlainText()) == (first, first.formula)
    assert not app.document.undo_stack.canUndo()


def test_a_mistake_is_pointed_at_while_the_last_good_picture_stays(app):
    app.act("new-landscape")
    frame = retype(app, " x^2 + sin(y")
    field, remark = app.find("formula-field"), app.window.formula.remark
    assert [mark.cursor.selectedText() for mark in field.extraSelections()] == ["("]
    assert remark.text() == "This bracket is never closed."
    assert frame.objective.formula.text == "x^2"
    app.press("Return")
    assert field.hasFocus()
    app.press("Esc")
    assert (field.toPlainText(), field.extraSelections()) == ("x^2", [])


def test_pins_follow_the_formula_and_the_region_only_an_edit_of_it(app):
    app.open("ravine")
    app.act("pin")
    app.find("formula-field").setFocus()
    app.type(" + x")
    app.press("Return")
    assert app.document.views["region"] == "-6 2 -3 3"
    assert not app.window.formula.caption.isVisible()
    frame = retype(app, "cos(u)")
    assert [runner.run.objective.names for runner in frame.runners] == [("u",), ("u",)]
    assert "region" not in app.document.views
    app.act("undo")
    assert app.document.views["region"] == "-6 2 -3 3"


def test_the_region_can_be_typed(app):
    app.act("new-landscape")
    app.enter("region-1", "-4 to 4")
    app.enter("region-2", "0, 1.5")
    assert app.document.views["region"] == "-4 4 0 1.5"
    app.enter("region-2", "3, 1")
    assert "the lower one first" in app.notice


@pytest.mark.parametrize("text", ["x*y", "log(-x) + y", "sqrt(1 - x^2 - y^2)", "exp(-100x^2)", "relu(-x)", "1/(x - y)"])
def test_a_first_start_is_inside_the_domain_and_on_a_slope(text):
    settings = with_first_start(Table(), Settings(formula=text))
    assert np.abs(Landscape(settings).gradient(np.array(settings.start))).min() > 1e-6


def test_formulas_are_typeset_within_the_panel_and_long_ones_are_text(app):
    app.open("beale")
    typeset = app.window.formula.typeset
    app.wait(lambda: typeset.terms)
    assert "∂J/∂y" in typeset.accessibleName()
    assert all(box.right() <= typeset.width() + 1 for _, box in typeset.terms)
    app.find("formula-field").setPlainText("sqrt(" + " + ".join(f"x^{n}" for n in range(2, 30, 2)) + ")")
    app.wait(lambda: typeset.texts)
    assert typeset.texts[0][0].startswith("J = ")


def test_the_gallery_draws_each_landscape_and_opens_it(app):
    app.act("new-landscape")
    buttons = app.window.formula.gallery.buttons

    def pictures():
        return {bytes(each.icon().pixmap(40).toImage().constBits()) for each in buttons.values()}

    app.wait(lambda: len(pictures()) == len(LANDSCAPES))
    assert app.click(buttons["double-well"]).objective.names == ("x",)


def test_typing_compiles_nothing(app):
    def compiled():
        return sum(len(each.signatures) for each in vars(native).values() if hasattr(each, "signatures"))

    app.open("himmelblau")
    before = compiled()
    retype(app, "tanh(x)*cos(y) + abs(x)")
    assert compiled() == before > 0


def test_a_landscape_offers_only_what_applies_and_a_table_leaves_it_behind(app, csv):
    names = ("target", "features", "method", "scale", "textbook", "noise", "landscape-optimizer", "formula-field")
    commands = ("insert-rows", "insert-column", "export-predictions", "next-method", "compare-methods")
    app.open("bowl")
    assert visible(app, *names, "landscape-seed") == set(names[5:])
    assert not any(action(app, name).isEnabled() for name in commands)
    assert not action(app, "compare-scales").isVisible()
    app.enter("noise", "0.1")
    assert visible(app, "landscape-seed")
    app.open(csv())
    assert (app.settings.formula, app.settings.noise, visible(app, *names)) == (None, 0, set(names[:5]))
    assert all(action(app, name).isEnabled() for name in commands)
    assert "fit" in app.window.stage.cards


def test_choosing_newton_takes_whole_steps_on_all_rows_in_one_undo_step(app):
    app.open("study-hours", method="stochastic", rate=0.01)
    before = app.settings
    app.click("more")
    plan = app.choose("optimizer", "newton").current.run.plan
    assert (plan.rate, plan.sampled, visible(app, "method", "momentum", "lasso")) == (1, False, set())
    app.act("undo")
    assert app.settings == before
    app.enter("lasso", "0.1")
    assert not app.choose("optimizer", "conjugate").runners
    assert app.cure("Use plain descent").runners


def test_a_landscape_is_saved_with_its_scenes_and_shown_on_a_projector(app, dialogs, tmp_path):
    app.open("saddle")
    app.act("add-scene")
    retype(app, "x^2 + 5y^2")
    dialogs.paths.append(path := tmp_path / "talk.csv")
    app.act("save")
    app.open("study-hours")
    assert app.open(path).objective.formula.text == "x^2 + 5y^2"
    app.act("projector")
    app.document.show_scene(0)
    app.settle()
    assert "J = x² − y²" in app.said
    assert (list(app.hall.stage.cards), visible(app, "projector-method")) == (["path", "bowl", "loss"], set())
    assert app.choose("projector-optimizer", "adam").current.run.settings.optimizer == "adam"


def test_an_unsaved_landscape_is_recovered(app, launch):
    app.act("new-landscape")
    retype(app, "cos(x)")
    app.window.shut_down(keep_copy=True)
    later = launch()
    later.window.files.offer_recovery()
    assert later.answer_notice("Recover").objective.formula.text == "cos(x)"
    assert later.find("formula-field").toPlainText() == "cos(x)"


def test_a_pasted_line_is_a_formula_and_more_lines_are_a_table(app):
    app.open("bowl")
    QApplication.clipboard().setText("u² − 3·sin(v)\n")
    assert app.act("paste").objective.names == ("u", "v")
    QApplication.clipboard().setText(DECAY)
    assert (app.act("paste").objective.count, app.settings.formula) == (9, None)


def test_the_formula_flag_opens_a_landscape_or_a_curve(app, csv):
    app.studio.begin(Launch(changes={"formula": "x*y"}))
    assert app.settle().objective.gradient(app.frame.current.theta).all()
    app.studio.begin(Launch(changes={"formula": "x +* y"}))
    assert not app.settle().runners
    assert "* was not expected" in app.window.formula.remark.text()
    assert retype(app, "x^2").runners
    app.studio.begin(Launch(csv(DECAY), changes={"formula": "y = a*exp(-b*t)"}))
    app.settle()
    assert app.act("finish").current.theta == pytest.approx([5, 0.5], abs=1e-3)


def test_a_curve_is_chosen_typed_and_put_away(app, csv):
    app.open(csv(DECAY), target="y", ridge=0.1)
    app.click("more")
    assert app.click("curve").current.verdict.kind == "converged"
    assert not visible(app, "features", "scale", "intercept", "degree", "ridge", "lasso", "noise")
    assert app.window.data.isVisible()
    app.type("a*exp(-b")
    assert app.window.formula.field.mistake
    app.type("*t)")
    assert app.act("finish").current.theta == pytest.approx([5, 0.5], abs=1e-3)
    assert app.window.data.cells.roles == ["feature", "target", "unused"]
    app.window.data.rename(0)
    app.enter("column-name", "time (s)")
    assert (app.settings.formula, app.frame.objective.names) == ("a*exp(-b*time (s))", ("a", "b"))
    app.click_cell(0, 2)
    app.act("make-feature")
    assert "the formula names" in app.notice
    assert app.click("linear").objective.quadratic
    assert not visible(app, "formula-field")
