"""What is on show while a formula is half typed."""

from gdstudio.formula.formula import formula_of
from gdstudio.ui.style.theme import LIGHT


def test_a_misspelled_function_does_not_stay_in_the_picture_as_a_parameter(app):
    app.act("new-landscape")
    app.window.formula.start_typing()
    app.type("x^2+y^2+sni(x")
    assert app.settle().objective.names == ("x", "y")
    assert "no function sni" in app.window.formula.remark.text()
    app.press(*["Backspace"] * 4)
    app.type("in(x)")
    assert app.settle().request.settings.formula == "x^2+y^2+sin(x)"


def test_the_last_typeset_formula_is_faded_until_the_new_one_is_ready(app):
    app.act("new-landscape")
    typeset = app.window.formula.typeset
    app.wait(lambda: typeset.terms)

    def darkest():
        image = typeset.grab().toImage()
        return min(image.pixelColor(x, y).lightness() for x in range(100) for y in range(image.height()))

    before = darkest()
    typeset.show_formula(formula_of("x^4 + y^4", ()), LIGHT)
    assert darkest() > before + 50
    app.settle()
    assert darkest() < before + 30
