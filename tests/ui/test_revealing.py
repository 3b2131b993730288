"""This step, a line at a click."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.legibility import texts_in


def places(view):
    return {(text.words, round(text.box.left()), round(text.box.top())) for text in texts_in(view)}


def click(view):
    QTest.mouseClick(view.text.viewport(), Qt.MouseButton.LeftButton)


@pytest.mark.parametrize(
    ("example", "changes"),
    [
        ("four-rows", {}),
        ("four-rows", {"optimizer": "adam", "lasso": 0.1}),
        ("four-rows", {"optimizer": "newton"}),
        ("four-rows", {"optimizer": "conjugate"}),
        ("decay", {}),
        ("rosenbrock", {}),
    ],
)
def test_each_click_adds_a_line_and_moves_no_other(app, example, changes):
    app.open(example, "step path", **changes)
    view = app.view("step")
    whole = view.text.toPlainText()
    app.option("step.revealed")
    clicks = 0
    while view.holds_back:
        before, text = places(view), view.text.toPlainText()
        click(view)
        clicks += 1
        assert len(view.text.toPlainText()) > len(text)
        assert before <= places(view) or view.text.verticalScrollBar().value()
    assert clicks >= 4
    assert view.text.toPlainText() == whole
    assert not view.reveal()


def test_a_held_line_cannot_be_copied_and_shows_once_the_playhead_moves(app):
    app.open("four-rows", "step path")
    view = app.view("step")
    app.option("step.revealed")
    click(view)
    view.copy()
    assert "−17" in QApplication.clipboard().text()
    assert "−22" not in QApplication.clipboard().text() + view.text.toHtml() + view.page()
    app.act("step")
    assert "θ₂ =" in view.text.toPlainText()
    assert not view.reveal()


def test_a_scene_starts_over_when_it_is_shown_again(app):
    app.open("four-rows", "step path")
    app.act("step")
    app.document.set_views({"step.revealed": "1"})
    app.act("add-scene")
    seen = []
    for _ in range(2):
        app.document.show_scene(0)
        app.settle()
        seen.append(app.view("step").text.toPlainText())
        assert app.view("step").reveal()
        assert app.view("step").text.toPlainText() != seen[0]
    assert seen[0] == seen[1]


def test_in_a_narrow_hall_no_column_is_cut_off(app):
    app.open("pass-or-fail", "step path")
    view = type(app.view("step"))(app.view("step").look.enlarged(21), app.player)
    view.resize(498, 560)
    view.show()
    view.show_frame(app.frame, {"step.revealed": "3"})
    assert view.holds_back
    assert view.text.document().size().width() <= view.text.viewport().width()
    view.deleteLater()


def test_a_question_about_one_step_is_answered_after_that_step(app):
    app.open("four-rows", "step path")
    app.option("step.revealed")
    presenter = app.window.presenter
    presenter.add(answer="It is 20.1.")
    presenter.add(name="Next")
    presenter.show(0)
    app.settle()
    while app.view("step").holds_back:
        app.page_down()
        assert (presenter.answer, app.frame.k) == ("", 0)
    app.page_down()
    assert (presenter.answer, app.frame.k, app.frame.ended) == ("It is 20.1.", 1, False)
    app.page_down()
    assert presenter.index == 1
