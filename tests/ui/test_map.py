"""The path of θ as the map of a landscape, checked in its pixels at places that are known from the formulas."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from gdstudio.descent.basins import DIVERGED
from gdstudio.ui.plots.basin_map import basin_color
from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.pixels import Seen

HIMMELBLAU = "(x^2 + y - 11)^2 + (x + y^2 - 7)^2"
MINIMA = [(3, 2), (-2.805, 3.131), (-3.779, -3.283), (3.584, -1.848)]


def show(app, formula, region, **settings):
    app.window.files.new_landscape({"formula": formula, **settings})
    app.settle()
    app.document.set_views({"shown": "path", "region": region})
    app.player.seek(0)
    app.settle()
    return Seen(app, "path")


def himmelblau(app, **settings):
    return show(app, HIMMELBLAU, "-5 5 -5 5", **{"start": (1.0, 4.0), "rate": 0.005} | settings)


def color_at(seen, x, y):
    across, down = map(round, seen.pixel(x, y))
    return tuple(np.median(seen.pixels[down - 4 : down + 5, across - 4 : across + 5], axis=(0, 1)))


def test_minima_saddles_and_maxima_are_marked_on_axes_of_one_scale(app):
    seen = himmelblau(app)
    assert all(seen.has(seen.look.best, *place) for place in MINIMA)
    assert seen.has(seen.look.text, 0.087, 2.884)
    assert seen.distance("maximum", -0.271, -0.923) < 25
    across, down = np.subtract(seen.pixel(1, 1), seen.pixel(0, 0))
    assert across == pytest.approx(-down, rel=0.01)


def test_one_variable_has_its_marks_on_the_curve(app):
    seen = show(app, "x^4 - 2x^2", "-2 2", start=(1.6,))
    assert seen.has(seen.look.best, -1, -1)
    assert seen.distance("maximum", 0, 0) < 25


def test_of_many_minima_only_the_lowest_is_named(app):
    seen = show(app, "20 + x^2 + y^2 - 10cos(2pi*x) - 10cos(2pi*y)", "-5 5 -5 5", start=(3.3, 3.3))
    assert sum("minim" in written.text for written in seen.view.written) == 1
    assert seen.distance("lowest of", 0, 0) < 25


def test_a_click_starts_there_in_one_undo_step_and_the_picture_holds_still(app):
    before, steps = himmelblau(app).pixel(2, 2), app.document.undo_stack.index()
    QTest.mouseClick(app.surface("path"), LEFT, NO_KEYS, app.at("path", -2, -4))
    app.play_to_end()
    assert app.settings.start == pytest.approx((-2, -4), abs=0.05)
    assert app.frame.current.theta == pytest.approx(MINIMA[2], abs=1e-3)
    assert app.document.undo_stack.index() == steps + 1
    assert Seen(app, "path").pixel(2, 2) == pytest.approx(before)


def test_a_double_click_or_a_pan_leaves_the_start_alone(app):
    himmelblau(app)
    surface, point = app.surface("path"), app.at("path", -2, -4)
    QTest.mouseClick(surface, LEFT, NO_KEYS, point)
    QTest.mouseDClick(surface, LEFT, NO_KEYS, point)
    app.settle()
    assert app.settings.start == (1, 4)
    app.drag(app.surface("path"), point, point + QPoint(60, -40), midway=lambda: QTest.qWait(20))
    assert app.settings.start == (1, 4)


def test_dragging_the_start_flips_the_path_to_another_minimum(app):
    before = himmelblau(app).pixel(2, 2)
    app.drag(app.surface("path"), app.at("path", 1, 4), app.at("path", -1, 4))
    assert app.play_to_end().current.theta == pytest.approx(MINIMA[1], abs=1e-3)
    assert Seen(app, "path").pixel(2, 2) == pytest.approx(before)


def test_outside_the_domain_is_hatched_and_takes_no_start(app):
    seen = show(app, "x*log(x) + y^2", "-2 2 -2 2", start=(1.0, 1.0))
    assert seen.label("outside").center().x() < seen.pixel(0, 0)[0]
    assert color_at(seen, -1, 1.5) != color_at(seen, 1.9, 1.9)
    QTest.mouseClick(app.surface("path"), LEFT, NO_KEYS, app.at("path", -1, 1))
    assert app.settle().request.settings.start == (1, 1)


def test_each_basin_has_a_color_of_its_own(app):
    show(app, "(x^2 - 1)^2 + y^2", "-2 2 -2 2", start=(0.5, 0.2), rate=0.01)
    app.option("path.basins")
    seen = Seen(app, "path")
    assert color_at(seen, -0.3, 1.6) == color_at(seen, -1.7, -1.6) != color_at(seen, 0.3, 1.6)
    assert color_at(seen, 0.3, 1.6) == color_at(seen, 1.7, -1.6)


def in_legend(app, color):
    """How many pixels over the plot have just that color."""
    seen = Seen(app, "path")
    return (seen.pixels[: int(seen.box.top()) - 2] == QColor(color).getRgb()[:3]).all(axis=-1).sum()


def test_the_legend_lists_starts_that_run_off_only_if_some_do(app):
    show(app, "(x^2 - 1)^2 + y^2", "-2 2 -2 2", start=(0.5, 0.2), rate=0.01)
    app.option("path.basins")
    grey, box = basin_color(app.view("path").look, DIVERGED), Seen(app, "path").box
    app.settle()
    assert in_legend(app, grey) < 10
    app.document.set(rate=0.2)
    app.settle()
    app.surface("path").grab()
    app.settle()
    assert in_legend(app, grey) > 20
    assert Seen(app, "path").box == box


def test_the_legend_lists_newtons_quadratic_only_while_it_is_drawn(app):
    seen = show(app, HIMMELBLAU, "-5 5 -5 5", start=(4.0, 3.0), optimizer="newton")
    assert in_legend(app, seen.look.run(0))
    app.act("finish")
    assert not in_legend(app, seen.look.run(0))
    assert Seen(app, "path").box == seen.box


def test_the_loss_at_rest_on_a_saddle_is_about_zero(app):
    app.open("saddle", "path")
    app.player.seek(5)
    app.settle()
    Seen(app, "path").label("J now = 0.3479")
    app.act("finish")
    Seen(app, "path").label("J now ≈ 0")


def test_the_gradient_field_is_drawn_on_request(app):
    before = himmelblau(app)
    app.option("path.field")
    assert Seen(app, "path").matching(before.look.muted).sum() > 2 * before.matching(before.look.muted).sum()


def test_newton_has_its_parabola(app):
    seen = show(app, "x^4", "-1.5 1.5", start=(1.0,), optimizer="newton")
    x = np.linspace(0.25, 0.6, 40)
    assert seen.share(seen.look.run(0), x, 1 + 4 * (x - 1) + 6 * (x - 1) ** 2, within=3) > 0.9
    assert seen.distance("the quadratic's bottom", 2 / 3, 1 / 3) < 40


@pytest.mark.parametrize(("sign", "name"), [(1, "bottom"), (-1, "saddle")])
def test_newton_has_its_contour_through_theta(app, sign, name):
    seen = show(app, f"x^4 + {sign}*y^2", "-2 3 -2.5 2.5", start=(1.5, 1.0), optimizer="newton")
    y = np.linspace(-1, 1, 40)
    x = 1 - np.sqrt((13.5 * 0.25 + sign * (1 - y**2)) / 13.5)  # its center is (1, 0)
    assert seen.share(seen.look.run(0), x, y, within=3) > 0.9
    assert seen.distance(f"the quadratic's {name}", 1, 0) < 40


def test_newton_at_rest_on_a_hilltop_shows_its_parabola_opening_downward(app):
    show(app, "x^4 - 2x^2", "-2 2", start=(0.2,), optimizer="newton")
    app.act("finish")
    seen, x = Seen(app, "path"), np.linspace(0.55, 0.72, 40)
    assert seen.share(seen.look.run(0), x, -2 * x**2, within=3) > 0.9


def test_saddles_and_maxima_are_not_marked_while_the_audience_guesses(app):
    himmelblau(app)
    app.document.set_views({"guess": "yes"})
    app.settle()
    seen = Seen(app, "path")
    assert all(seen.has(seen.look.best, *place) for place in MINIMA)
    assert not seen.has(seen.look.text, 0.087, 2.884)
    assert not {"saddle", "maximum"} & {each.text for each in seen.view.written}
    app.act("finish")
    assert Seen(app, "path").distance("maximum", -0.271, -0.923) < 25
