"""The words over the plots through a talk, in the hall and at the desk."""

import pytest

from gdstudio.message import Message
from tests.ui.legibility import flaws, texts_in

LONG = "Each step overshoots the minimum by more than the last, as $\\alpha > 2/\\lambda$. " * 4


def talk(app, *words):
    app.open("study-hours")
    for caption, answer in words:
        app.window.presenter.add(caption=caption, answer=answer)
    app.window.presenter.show(0)
    app.settle()


def painted(widget):
    return " ".join(text.words for text in texts_in(widget))


@pytest.mark.parametrize("projecting", [False, True], ids=["desk", "hall"])
def test_the_plots_hold_still_through_a_talk_and_a_what_if(app, projecting):
    talk(app, ("Why?", "Because."), (LONG[:170], LONG), ("", ""))
    if projecting:
        app.act("projector")
    heights = set()
    for index in range(3):
        app.window.presenter.show(index)
        for command in ("step", "finish"):
            app.act(command)
            heights.add(app.banner.height())
            assert not flaws(app.banner)
    app.document.set(rate=9, method="stochastic")
    app.act("finish")
    assert heights == {app.banner.height()}


def test_the_header_is_slim_and_keeps_the_question_beside_a_short_answer(app):
    talk(app, ("Why?", "Because."), ("How?", LONG[:200]))
    app.act("projector")
    assert app.banner.height() <= 0.13 * app.hall.height()
    assert "Because" not in painted(app.banner)
    app.act("finish")
    assert all(words in painted(app.banner) for words in ("Why?", "Because.", "Converged", "1 / 2"))
    app.window.presenter.skip()
    app.act("finish")
    assert "How?" not in painted(app.banner)
    assert "overshoots" in painted(app.banner)


def test_without_a_scene_the_hall_is_told_why_and_offered_the_cure(app):
    app.open("study-hours", rate=3)
    app.act("projector")
    app.act("finish")
    assert "above the limit" in painted(app.banner)
    app.click(app.banner.cures[0])
    assert app.settings.rate < 1


def test_a_long_finish_is_announced_at_the_desk_and_in_the_hall(app):
    app.open("study-hours")
    app.act("projector")
    app.document.set(method="stochastic", rate=0.01, max_iterations=10**12, stop_gap=0)
    app.player.finish()
    app.wait(lambda: app.window.presenter.finishing and app.frame.k)
    for banner in (app.window.banner, app.hall.header):
        assert banner.headline.text() == Message("Finishing the run… iteration {k}", k=app.frame.k).text()


def test_dollars_in_a_columns_name_are_not_a_formula(app, csv):
    app.open(csv("age,$a$,cost\n20,no,3\n30,yes,25\n40,no,5\n50,yes,27\n60,no,7\n70,yes,29\n"))
    assert "$a$" in painted(app.banner.reasons)
