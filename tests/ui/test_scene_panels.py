"""What a lecturer reads beside the plots: the list of scenes, their titles, hints on formulas, and the key list."""

import pytest
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox

from gdstudio.data.scene import Scene
from gdstudio.ui.typesetting.latex import terms_of, typeset
from gdstudio.ui.typesetting.mistakes import first_mistake
from gdstudio.ui.typesetting.scene_title import scene_title
from tests.ui.conftest import FOUR_ROWS
from tests.ui.test_pages import pages_of

SCENES = "".join(f"# scene.{n}.name,Scene {n}\n# scene.{n}.caption,Question {n}?\n" for n in range(1, 10))


@pytest.fixture
def talk(app, csv):
    app.window.resize(1350, 720)
    app.open(csv(f"# gdstudio session,2\n{SCENES}# scene.1.answer,Yes.\n# data\n{FOUR_ROWS}"))
    app.window.presenter.show(0)
    app.settle()
    return app


def rows_in_sight(app):
    scenes = app.find("scenes")
    return scenes.viewport().height() // scenes.sizeHintForRow(1)


def test_the_list_shows_all_of_a_lesson_before_and_after_the_presenter_view(talk, cable):
    talk.wait(lambda: rows_in_sight(talk) == 10, seconds=3)
    cable.plug(True)
    talk.act("projector")
    talk.wait(lambda: rows_in_sight(talk) >= 6, seconds=3)
    talk.act("projector")
    talk.wait(lambda: rows_in_sight(talk) == 10, seconds=3)


@pytest.mark.parametrize(
    ("name", "caption", "title"),
    [
        ("Scene 2", r"Is $\theta_0$ large?", "Is θ₀ large?"),
        ("场景 12", "Title\n- a point", "Title"),
        ("Scene 2", "word " * 20, "word " * 8 + "word…"),
        ("Scene 2", "", "Scene 2"),
        ("Scene 2 again", "Why?", "Scene 2 again"),
    ],
)
def test_a_scene_without_a_name_of_its_own_goes_by_its_caption(qapp, name, caption, title):
    assert scene_title(Scene(name=name, caption=caption)) == title


def test_the_presenter_reads_the_next_caption_and_knows_when_the_answer_is_blanked(talk, cable):
    assert talk.listed_scenes()[1:3] == ["Question 1?", "Question 2?"]
    cable.plug(True)
    talk.act("projector")
    panel = talk.window.talk.panel
    assert (panel.next_title.text(), panel.next_caption.text()) == ("Next scene", "Question 2?")
    talk.act("finish")
    for title in ("Answer: behind the blank screen", "Answer: the hall sees it"):
        talk.act("blank")
        assert panel.answer_title.text() == title


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (r"$\thetta \frac{1}$", r"\thetta is not a known command"),
        (r"$\frac{1}$", "two parts"),
        ("$x^{2$", "braces do not pair"),
        ("$x^$", "must follow ^"),
        ("$x_1_2$", "in a row"),
        (r"$\left( x$", r"needs a \right"),
        (r"$\begin{pmatrix} 1$", r"needs an \end"),
        (r"$\sqrt$", "lacks"),
        (r"$\theta $", "between two $"),
    ],
)
def test_a_mistyped_formula_is_explained(text, cause):
    assert cause in str(first_mistake(text))


def test_the_explanation_stands_under_the_box_until_the_formula_is_mended(talk):
    box, mistake = talk.window.scenes.words["caption"], talk.find("formula-mistake")
    box.setPlainText(r"$\thetta$")
    talk.wait(mistake.isVisible, seconds=3)
    assert r"\thetta is not" in mistake.text()
    box.setPlainText(r"$\theta$ costs $5 or $10")
    talk.wait(mistake.isHidden, seconds=3)


@pytest.mark.parametrize("setting", ["optimizer,plain", "optimizer,adam", "optimizer,newton"])
def test_a_step_that_is_held_back_is_a_worksheet_in_the_handout(qapp, fit, csv, tmp_path, setting):
    scene = f"# scene.1.{setting}\n# scene.1.view.shown,step\n# scene.1.view.step.revealed,0\n"
    lecture = csv(f"# gdstudio session,2\n{scene}# data\nx,y\n1,52\n2,57\n3,71\n")
    assert fit(lecture, "--handout", tmp_path / "out.pdf")[0] == 0
    page = "".join(pages_of(tmp_path / "out.pdf")[0].split())
    for given in ("θ₁=0", "1.22474", "52", "57", "71", "newθ₁=__"):
        assert given in page
    assert not any(result in page for result in ("−52", "−180", "−60"))


def test_a_long_sum_in_brackets_may_be_broken():
    terms = terms_of(r"J=-\sum_i\left[y\log h+(1-y)\log(1-h)\right]")
    assert len(terms) == 3
    assert all(typeset(term, True) for term in terms)


def test_the_drawer_shows_each_choice_whole_and_the_key_list_has_the_keys_of_a_talk(app):
    app.open("flats", views="fit path loss parameters")
    app.act("projector")
    app.act("views-4")
    app.press("V")
    app.settle()
    combos = [each for each in app.hall.drawer.findChildren(QComboBox) if each.isVisible()]
    assert len(combos) > 5
    for combo in combos:
        combo.initStyleOption(option := QStyleOptionComboBox())
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, combo
        assert (
            combo.fontMetrics().horizontalAdvance(combo.currentText()) <= combo.style().subControlRect(*parts).width()
        )
    app.window.show_keys()
    assert all(words in app.hall.key_list.text() for words in ("Skip to the Next", "Last Stroke", "Formulas"))
