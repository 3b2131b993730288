"""The Formulas view, and what the tables keep to themselves while an audience guesses."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdstudio.ui.stage.catalog import formulas_toggled, on_show
from gdstudio.ui.tables import formulas
from tests.ui.legibility import texts_in


def test_the_command_shows_the_formulas_and_then_puts_back_what_was_there(app):
    app.open("four-rows", "fit loss path")
    app.act("formulas")
    assert list(app.window.stage.cards) == ["fit", "loss", "formulas"]
    assert "α = 0.001" in app.view("formulas").text
    app.enter("rate", "0.002")
    assert "α = 0.002" in app.view("formulas").accessibleDescription()
    app.act("formulas")
    assert list(app.window.stage.cards) == ["fit", "loss", "path"]


@pytest.mark.parametrize("projecting", [False, True])
@pytest.mark.parametrize(
    "views",
    [{}, {"shown": "fit path loss step"}, {"shown": "fit", "projected": "3"}, {"shown": "fit path", "enlarged": "fit"}],
)
def test_the_formulas_take_only_the_last_place(views, projecting):
    before = on_show(views, projecting)
    views = views | formulas_toggled(views, before)
    assert on_show(views, projecting) == [*before[:-1], "formulas"]
    views |= formulas_toggled(views, on_show(views, projecting))
    assert on_show(views, projecting) == before


def test_a_scene_is_projected_with_the_views_that_it_names():
    views = {"shown": "fit path loss step"}
    assert [len(on_show(each, True)) for each in (views, views | {"projected": "1"}, {})] == [4, 1, 2]


def test_the_formulas_are_not_drawn_again_as_the_run_goes_on(app, monkeypatch):
    app.open("four-rows", "path formulas")
    picture, drawn = app.view("formulas").grab().toImage(), []
    assert len({picture.pixel(x, y) for x in range(150) for y in range(60)}) > 10
    monkeypatch.setattr(formulas, "draw_board", lambda *given: drawn.append(given))
    app.act("step")
    app.play_to_end()
    assert app.view("formulas").grab().toImage() == picture
    assert not drawn


def test_the_tables_of_runs_with_different_ends_read_alike_until_then(app):
    def words(formula):
        app.open("rosenbrock", "runs parameters", formula=formula, start=(1.0, 0.0), rate=0.1)
        app.document.set_views({"guess": "yes"})
        app.settle()
        return [text.words for key in ("runs", "parameters") for text in texts_in(app.view(key))]

    assert words("(x - 50)^2 / 2401 + y^2") == words("x + y^2")


def test_words_give_way_only_if_the_formulas_gain_by_it(app):
    app.open("pass-or-fail", "path formulas")
    view = app.view("formulas")

    def picture(parts, height):
        image = QImage(300, height, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            formulas.draw_board(painter, QRectF(image.rect()), parts, view.look.enlarged(21))
        return image

    parts = view.board.parts
    bare = [part._replace(remarks="") for part in parts]
    assert picture(parts, 700) != picture(bare, 700)
    assert picture(parts, 120) == picture(bare, 120)
