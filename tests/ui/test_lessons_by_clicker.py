import pytest

from gdstudio.ui.files.library import LESSONS

MOST_PRESSES = 12  # for a scene, where each line of a step's arithmetic takes one


@pytest.mark.parametrize("name", LESSONS)
def test_page_down_alone_gives_the_lesson_and_shows_each_answer_before_leaving(app, name):
    app.open(name)
    app.window.projector.enter()
    presenter, scenes = app.window.presenter, app.document.scenes
    for index, scene in enumerate(scenes):
        app.settle()
        assert (presenter.index, presenter.answer) == (index, "")
        for _ in range(MOST_PRESSES):
            if presenter.answer or not scene.answer:
                break
            app.page_down()
            assert presenter.index == index, scene.name
        app.settle()
        assert presenter.answer == scene.answer
        if scene.goal:
            assert app.front.goal.badge.text() == "✓ Goal met"
        app.page_down()
    assert not app.document.modified


def test_a_what_if_is_nothing_to_save_once_its_scene_is_left_but_an_edit_is(app):
    app.open("03-learning-rate")
    presenter, document = app.window.presenter, app.document
    presenter.show(1)
    for rate in (0.02, 0.03):
        document.set(rate=rate)
    assert document.modified
    presenter.skip()
    assert not document.modified
    document.set(rate=0.02)
    presenter.reword("notes", "Slowly")
    document.set(rate=0.03)
    presenter.skip()
    assert document.modified
