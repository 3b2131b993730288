"""Words with formulas in them, and a scene that is text alone."""

import subprocess
import sys
from importlib.resources import files

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from gdstudio.ui.files.lettering import Title
from gdstudio.ui.style.theme import DARK, LIGHT
from gdstudio.ui.typesetting.latex import typeset
from gdstudio.ui.typesetting.markup import formulas, literal
from gdstudio.ui.typesetting.page import Page, draw_page
from gdstudio.ui.typesetting.prose import Prose, fitted, plain, resized
from gdstudio.ui.typesetting.words import Words
from tests.ui.legibility import texts_in

pytestmark = pytest.mark.usefixtures("qapp")


def ink(draw, width=700, height=400):
    """Which pixels it darkens."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        draw(painter)
    return np.frombuffer(image.constBits(), np.uint8).reshape(height, width, 4)[..., 1] < 150


def prose(text, width=600, bold=False):
    return Prose(text, resized(LIGHT.font(bold=bold), 40), "black", width)


def ink_of(text, **options):
    return ink(lambda painter: prose(text, **options).draw(painter, QPointF()))


def span(marks, axis):
    places = np.flatnonzero(marks.any(axis=axis))
    return places[0], places[-1]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("costs $5 or $10", "costs $5 or $10"),
        ("from $5-$10, or $ x $", "from $5-$10, or $ x $"),
        (r"\$x\$ and <b>$x$</b>", "$x$ and <b>x</b>"),
        (r"$\theta_0^2 := -\frac{a+b}{2} \log x$", "θ₀² := −(a + b)/2 log x"),
        (r"当$\alpha>1$时", "当α > 1时"),
        (literal(r"$a$ \$"), r"$a$ \$"),
    ],
)
def test_only_dollars_that_hug_a_formula_mark_one(text, shown):
    assert plain(text) == shown


def test_a_formula_has_the_baseline_size_and_weight_of_the_words():
    (top, bottom), (math_top, math_bottom) = span(ink_of("x"), 1), span(ink_of(r"$\mathrm{x}$"), 1)
    assert abs(bottom - math_bottom) <= 1
    assert abs(top - math_top) <= 2
    assert ink_of("$x$", bold=True).sum() > 1.2 * ink_of("$x$").sum()


@pytest.mark.parametrize(
    "latex",
    [
        r"\frac{a",
        r"\nosuch x",
        "x^",
        r"\left( x",
        "{" * 40 + "x" + "}" * 40,
        r"\frac{1}{" * 30 + "x" + "}" * 30,
        "x+" * 900 + "x",
        r"\left(\rule{1em}{99999999em}\right)",
        r"\def\a{\a\a}\a",
        "مرحبا",
    ],
    ids=range(10),
)
def test_what_cannot_be_typeset_is_shown_as_typed(latex):
    assert typeset(latex, True) is None
    assert (ink_of(f"${latex}$") == ink_of(literal(f"${latex}$"))).all()


def test_chinese_inside_a_formula_is_written_in_the_font_of_the_words(qtbot):
    qtbot.addWidget(words := Words(r"$\frac{误差}{m}$"))
    words.resize(200, 60)
    assert "".join(text.words for text in texts_in(words)) == "误差"


def test_no_line_starts_with_a_stop_or_ends_with_an_opening_bracket(qtbot):
    qtbot.addWidget(words := Words(r"损失（$J$）很大，学习率是$\alpha$。然后发散。"))
    for width in range(50, 130, 7):
        words.resize(width, 300)
        for text in texts_in(words):
            assert not (text.words[0] in "，。）" and text.box.left() < 5)
            assert text.words[0] != "）" or text.box.left() > 13  # the opening bracket is on its line


def test_a_long_formula_is_broken_between_its_terms():
    text = "$J = " + " + ".join(f"x_{n}^2" for n in range(9)) + "$"
    assert prose(text, width=300).line_count > 1
    assert span(ink_of(text, width=300), 0)[1] <= 301


@pytest.mark.parametrize("words", [3, 30, 3000])
def test_fitted_text_keeps_within_its_room(words):
    size = fitted("rate $x$ " * words, LIGHT.font(2), "black", QSizeF(400, 80)).size()
    assert size.width() <= 400
    assert 0 < size.height() <= 80


@pytest.mark.parametrize("bullets", [0, 3, 14])
def test_the_answer_comes_to_a_page_without_moving_anything(bullets):
    caption, answer = "Recap\n$x^2$" + "\n- A point to remember" * bullets, "It is $2x$."
    page = QRectF(0, 0, 700, 400)
    before = ink(lambda painter: draw_page(painter, page, LIGHT, caption, coming=answer))
    after = ink(lambda painter: draw_page(painter, page, LIGHT, caption, answer))
    end = span(before, 1)[1] + 1
    assert (before[:end] == after[:end]).all()
    assert end < span(after, 1)[1] < 390


def test_a_page_is_drawn_once_until_it_changes(qtbot, monkeypatch):
    qtbot.addWidget(page := Page())
    page.show_words("Title\n$x$")
    drawn = []
    monkeypatch.setattr(page, "draw", drawn.append)
    page.grab(), page.grab()
    page.restyle(DARK)
    page.grab()
    assert len(drawn) == 2


def test_a_figures_title_is_typeset():
    def title(text):
        return ink(lambda painter: Title(text, [], LIGHT, 600, 100).draw(painter, None, 0, 0))

    assert span(title(r"$\alpha$"), 0)[1] < span(title("alpha"), 0)[1] / 2


def test_words_without_formulas_do_not_import_the_typesetter():
    code = "from gdstudio.ui.typesetting.prose import plain; import sys; plain('$5'); print('ziamath' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


def test_every_formula_in_the_lessons_can_be_typeset():
    for lesson in files("gdstudio.resources").joinpath("lessons").iterdir():
        for formula in formulas(lesson.read_text(encoding="utf-8").replace("\\\\", "\0").replace("\\n", "\n")):
            assert typeset(formula.latex.replace("\0", "\\"), formula.display), (lesson.name, formula.text)
