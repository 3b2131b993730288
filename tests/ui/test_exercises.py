import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from gdstudio.data.goal import Goal
from gdstudio.message import Message

EXERCISES = """# gdstudio session,2
# scene.1.rate,0.05
# scene.1.answer,Near 1.
# scene.1.goal,converge
# scene.1.goal_within,20
# scene.1.may_change,rate
# scene.1.solution.rate,0.9
# scene.2.rate,0.05
# scene.2.goal,converge
# scene.2.goal_within,3
# scene.2.may_change,optimizer
# scene.3.rate,0.05
# scene.4.goal,loss,0.01
# scene.4.may_change,data
# scene.4.solution.left_out,3
# data
x,y
1,2
2,4
3,9
4,8
"""


@pytest.fixture
def app(app, csv):
    app.open(csv(EXERCISES))
    show(app, 0)
    return app


def show(app, index):
    app.document.show_scene(index)
    app.settle()


def strip(app):
    goal = app.front.goal
    return goal.badge.text(), goal.best.text() if goal.best.isVisible() else ""


def test_the_strip_follows_the_tries_and_brings_back_the_best(app):
    assert app.window.goal.aim.text() == "Converge within 20 iterations"
    app.enter("rate", "1")
    assert strip(app) == ("Exercise", "")  # it has not been watched
    app.play_to_end()
    assert strip(app) == ("✓ Goal met", "Best: 1 iteration")
    assert app.window.presenter.answer == "Near 1."
    app.enter("rate", "3")
    assert strip(app) == ("Not yet", "Best: 1 iteration")
    show(app, 2)
    assert app.window.goal.isHidden()
    show(app, 0)
    app.click("best-try")
    app.settle()
    assert (app.settings.rate, strip(app)[0]) == (1, "✓ Goal met")


def test_a_narrow_strip_shows_everything_and_keeps_its_height_when_there_is_a_best_try(app):
    goal = app.window.goal
    wide = goal.height()
    goal.setFixedWidth(640)
    narrow = goal.height()
    app.play_to_end()
    assert goal.height() == narrow > wide
    assert all(line.isVisible() and line.fits(line.text()) for line in (goal.aim, goal.freedoms))
    assert strip(app)[1] == f"Best: {app.window.presenter.exercise.best.summary.text()}"
    assert goal.rect().contains(goal.best.geometry())


@pytest.mark.parametrize("index", [0, 3])
def test_page_down_plays_the_solution_which_is_nobodys_try(app, index):
    show(app, index)
    app.play_to_end()
    best, posed = strip(app)[1], (app.document.table, app.settings)
    app.page_down()
    app.settle()
    assert strip(app) == ("✓ Goal met", "")
    app.act("undo")
    assert strip(app)[1] == best != ""
    assert (app.document.table, app.settings) == posed


def test_what_is_locked_is_refused_until_the_author_unlocks_it(app):
    posed = (app.document.table, app.settings)
    assert not any(each.isEnabled() for each in (app.find("scale-none"), app.window.controls.rate.automatic))
    app.type_cell(0, 1, "7")
    app.act("next-method")
    assert app.notice == "In this exercise you may change only: Learning rate α."
    app.enter("rate", "auto")
    assert "Auto is off" in app.notice
    assert (app.document.table, app.settings) == posed
    app.press("Esc")
    app.click("unlock")
    app.click("method-stochastic")
    app.act("update-scene")
    assert app.document.scenes[0].settings.method == "stochastic"
    show(app, 2)
    show(app, 0)
    assert not app.find("scale-none").isEnabled()


def test_a_free_setting_comes_into_sight_and_can_be_changed_back(app):
    show(app, 1)
    assert not app.find("optimizer").visibleRegion().isEmpty()
    app.choose("optimizer", "newton")
    app.play_to_end()
    assert strip(app)[0] == "✓ Goal met"
    app.choose("optimizer", "plain")
    assert app.settings == app.document.scenes[1].settings
    show(app, 2)
    assert not app.find("optimizer").isVisible()


def test_the_hall_shows_the_goal_and_locks_its_controls(app):
    show(app, 1)
    app.act("projector")
    assert app.hall.goal.isVisible()
    assert not app.hall.transport.rate.slider.isEnabled()


def test_an_author_sets_a_goal_whose_solution_is_checked(app):
    show(app, 2)
    app.enter("rate", "0.8")
    app.click("exercise-button")
    dialog = app.window.findChild(QDialog, "goal-dialog")
    within, rate = dialog.findChild(QWidget, "goal-within"), dialog.findChild(QWidget, "may-change").item(0)
    for text, state, error in (
        ("soon", Qt.CheckState.Checked, "must be a whole number"),
        ("20", Qt.CheckState.Unchecked, "at least one setting"),
        ("5", Qt.CheckState.Checked, "do not meet the goal"),
    ):
        within.setText(text)
        rate.setCheckState(state)
        dialog.accept()
        assert error in dialog.error.text()
    within.setText("20")
    dialog.accept()
    app.settle()
    assert app.document.scenes[2].goal == Goal("converge", None, 20, ("rate",), {"rate": 0.8})
    assert (app.settings.rate, strip(app)) == (0.05, ("Exercise", ""))
    app.act("undo")
    assert (app.settings.rate, app.document.scenes[2].goal) == (0.8, None)


def test_a_text_scene_is_added_and_given_private_notes(app):
    app.click("answer-tab")
    app.act("add-text-scene")
    app.type("Recap")
    app.click("notes-tab")
    app.type("Slowly")
    scene = app.window.presenter.scene
    assert (scene.text_only, scene.caption, scene.notes, scene.goal) == (True, "Recap", "Slowly", None)
    app.click("text-only")
    assert not app.window.presenter.scene.text_only


def test_dragging_a_locked_point_is_refused(app):
    table, start = app.document.table, app.at("fit", 2, 4)
    app.drag(app.surface("fit"), start, app.at("fit", 2, 7))
    assert app.document.table is table
    assert "may change only" in app.notice


def test_a_solution_that_leaves_rows_out_leaves_no_draft(app):
    show(app, 3)
    app.window.presenter.exercise.solve()
    show(app, 0)
    assert len(app.document.work.drafts) == 1


def test_the_strip_names_a_stop_rule_by_what_it_measures(app):
    app.window.presenter.edit(Message("Set the Goal"), goal=Goal("converge", may_change=("stop_loss_change",)))
    assert app.window.goal.freedoms.text() == "Change: Stop rule on |ΔJ|"
