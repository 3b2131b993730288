"""Views of losses that are no quadratic bowl, checked in their pixels against losses that are worked out here."""

import re

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from scipy.optimize import minimize

from gdstudio.descent.objectives.linear import Linear
from gdstudio.ui.plots.convex.heightfield import Shading
from gdstudio.ui.plots.space import Angles, Sight
from tests.ui import test_space
from tests.ui.pixels import Seen, value_of
from tests.ui.test_pictures import MANY, Textbook

RANDOM = np.random.default_rng(11)
X = RANDOM.normal(size=(80, 2)) + np.array([0.4, 0])
SEPARABLE = "x,y\n1,0\n2,0\n3,0\n5,1\n6,1\n8,1\n"


class Classes(Textbook):
    def __init__(self, x, intercept=True):
        super().__init__(x, 1.0 * (X @ [2, -1] + np.random.default_rng(2).logistic(size=80) > 1), intercept)
        self.best = minimize(self.loss, self.best).x

    def loss(self, theta):
        scores = np.asarray(theta) @ self.design.T
        return np.mean(np.logaddexp(0, scores) - self.y * scores, axis=-1)

    def path(self, count, rate=1):
        thetas = [np.zeros(len(self.best))]
        for _ in range(count):
            errors = 1 / (1 + np.exp(-self.design @ thetas[-1])) - self.y
            thetas.append(thetas[-1] - rate * errors @ self.design / len(self.y))
        return np.array(thetas)

    def show(self, app, csv, view, k, **settings):
        super().show(app, csv, view, k, **{"model": "logistic", "rate": 1} | settings)


ONE, TWO = Classes(X[:, 0]), Classes(X)


def check_contours(app, loss):
    """Each value stands where the loss is that, and a line runs wherever else it is."""
    seen = Seen(app, "path")
    labels = [written for written in seen.view.written if re.fullmatch(r"[0-9.,]+", written.text)]
    assert len(labels) >= 5
    columns = np.arange(round(seen.box.left()) + 5, round(seen.box.right()) - 5, 2)
    rows = range(round(seen.box.top()) + 9, round(seen.box.bottom()) - 5, 23)
    losses = [[loss(seen.values(QPointF(x + 0.5, row + 0.5))) for x in columns] for row in rows]
    for written in labels:
        level, darker = value_of(written.text), []
        assert loss(seen.values(written.box.center())) == pytest.approx(level, rel=0.015)
        for row, along in zip(rows, np.array(losses), strict=True):
            for at in columns[np.flatnonzero(np.diff(along > level))]:
                red = seen.pixels[row - 4 : row + 5, at - 4 : at + 6, 0]
                darker.append(red[3:6, 3:8].min() < np.percentile(red, 40) - 12)
        assert np.mean(darker) > 0.7, written.text


def test_a_logistic_contour_has_the_loss_on_its_label_at_any_zoom(app, csv):
    ONE.show(app, csv, "path", 2)
    check_contours(app, ONE.loss)
    box = app.view("path")._surface.plotItem.vb
    box.scaleBy((4, 4))
    box.sigRangeChangedManually.emit([True, True])
    app.settle()
    check_contours(app, ONE.loss)


def test_with_more_theta_the_contours_are_those_of_the_slice(app, csv):
    TWO.show(app, csv, "path", 3)
    check_contours(app, lambda place: TWO.loss([TWO.path(3)[-1, 0], *place]))


def test_the_contours_of_lasso_have_their_corners(app, csv):
    book = Textbook(X, X @ [2, -0.3], intercept=False)
    book.show(app, csv, "path", 1, lasso=0.8, start=(-1.0, 1.0))
    check_contours(app, lambda place: book.loss(place) + 0.8 * np.abs(place).sum())


def test_a_loss_with_four_valleys_is_drawn_truly(app, csv, monkeypatch):
    def himmelblau(theta):
        x, y = 3 * np.moveaxis(np.asarray(theta) - ONE.best / 2, -1, 0)
        return (x * x + y - 11) ** 2 + (x + y * y - 7) ** 2

    monkeypatch.setattr(Linear, "loss", lambda self, theta: himmelblau(theta))
    ONE.show(app, csv, "path", 0)
    check_contours(app, himmelblau)


def test_with_one_parameter_theta_is_on_the_true_curve(app, csv):
    book = Classes(X[:, 0], intercept=False)
    book.show(app, csv, "path", 1)
    seen, thetas = Seen(app, "path"), np.linspace(1.3, 2, 20) * book.best
    assert seen.share(seen.look.data, thetas, book.loss(thetas[:, None])) == 1
    assert seen.has(seen.look.run(0), book.path(1)[-1, 0], book.loss(book.path(1)[-1]))


def test_the_loss_curve_is_the_log_loss(app, csv):
    TWO.show(app, csv, "loss", 25)
    seen = Seen(app, "loss", log_y=True)
    assert seen.share(seen.look.run(0), np.arange(26), TWO.loss(TWO.path(25))) == 1


def test_the_surface_is_the_log_loss_with_theta_on_it(app, csv):
    ONE.show(app, csv, "bowl", 3)
    for degrees in ("", 35, 205):
        test_space.turn(app, "bowl", degrees)
        seen, theta = test_space.Seen(app, "bowl", ("θ₀", "θ₁")), ONE.path(3)[-1]
        assert seen.has(seen.look.run(0), *theta, ONE.loss(theta), within=0)
        assert seen.has(seen.look.best, *ONE.best, ONE.loss(ONE.best), within=0)
        thetas = ONE.best + np.random.default_rng(0).uniform(-1.2, 1.2, (300, 2))
        points = [(*theta, ONE.loss(theta)) for theta in thetas if ONE.loss(theta) < np.log(2)]
        assert np.mean([seen.tint(*point) < -15 for point in points]) > 0.9


def test_a_hill_hides_what_is_behind_it():
    x = np.linspace(0, 1, 129)
    heights = 0.1 + 0.8 * np.exp(-((x - 0.5) ** 2 + (x[:, None] - 0.5) ** 2) / 0.02)
    sight = Sight(Angles(0, 30).camera[:2].T * (400, -400), np.array([0, 600.0]), np.array([0, 0, 1.0]), 0.8)
    shading = Shading(heights, sight, 1, np.ones((4, 4), np.uint32))
    before, on_top, behind, beside, above = (
        (0.5, 0.1, 0.1),
        (0.5, 0.5, 0.9),
        (0.5, 0.9, 0.1),
        (0.1, 0.9, 0.1),
        (0.5, 0.9, 1),
    )
    hidden, _ = shading.hides(np.array([before, on_top, behind, beside, above]))
    assert hidden.tolist() == [False, False, True, False, False]


def test_with_no_minimum_nothing_is_shown_as_the_answer(app, csv):
    app.open(csv(SEPARABLE), "path bowl loss thetas", model="logistic")
    app.document.set_views({"loss.excess": "yes"})
    app.act("finish")
    for key, card in app.window.stage.cards.items():
        pixels = test_space.rgb(app.surface(key).grab().toImage())
        said = [each.text for each in (*card.view.written, *card.view.chart.legend)]
        assert not re.search("answer|best", " ".join(said))
        assert np.abs(pixels - (0, 0x7A, 0x5A)).max(axis=2).min() > 25
    assert "excess" not in [option.name for option in app.view("loss").options()]
    seen = Seen(app, "path")
    assert seen.has(seen.look.run(0), *app.frame.current.theta)
    seen.label("θ keeps growing")


def lasso_answer(strength):
    from sklearn.linear_model import Lasso

    return Lasso(strength, tol=1e-10).fit(MANY.x, MANY.y).coef_


def test_each_coefficient_follows_its_lasso_path_to_zero(app, csv):
    MANY.show(app, csv, "penalty", 0)
    seen, strengths = Seen(app, "penalty", log_x=True), np.geomspace(0.02, 12, 120)
    answers = np.array([lasso_answer(strength) for strength in strengths])
    for j, curve in enumerate(answers.T, 1):
        assert seen.share(seen.look.run(j), strengths[curve != 0], curve[curve != 0]) > 0.85
        assert seen.has(seen.look.run(j), strengths[curve != 0].max(), 0, within=6)
        assert abs(seen.label(app.frame.objective.symbols[j]).center().y() - seen.pixel(1, curve[0])[1]) < 15


def test_a_click_sets_the_penalty_on_show_and_the_best_for_the_test_rows_is_marked(app, csv):
    MANY.show(app, csv, "penalty", 0, holdout=0.3)
    for name in ("lasso", "ridge"):
        app.option("penalty.kind", name.title())
        at = QPoint(*map(round, Seen(app, "penalty", log_x=True).pixel(0.5, 4)))
        app.drag(app.surface("penalty"), at + QPoint(40, 0), at)
        assert getattr(app.settings, name) == pytest.approx(0.5, rel=0.05)
        seen = Seen(app, "penalty", log_x=True)
        assert seen.has(seen.look.text, getattr(app.settings, name), 4)
        seen.label("lowest test loss")


def test_the_penalty_view_is_not_offered_without_a_feature(app, csv):
    def offered():
        (menu := app.window.stage.cards["loss"].title.menu()).aboutToShow.emit()
        return "θ by penalty" in [action.text() for action in menu.actions() if action.isVisible()]

    MANY.show(app, csv, "loss", 0)
    assert offered()
    app.document.set(features=())
    app.settle()
    assert not offered()


@pytest.mark.parametrize(
    "rows", [SEPARABLE, "a,b,y\n1e150,1,0\n-1e150,2,1\n5,7,1\n6,7,0", "a,b,y\n1e-150,1,0\n2e-150,1,1\n3e-150,1,0"]
)
@pytest.mark.parametrize(
    "changes",
    [
        {"model": "logistic", "rate": 1e300, "scale": "none"},
        {"model": "logistic", "rate": 1e4, "method": "stochastic", "intercept": False},
        {"model": "logistic", "start": 1e120},
        {"model": "linear", "loss": "huber", "rate": 50},
        {"model": "linear", "lasso": 1e90, "rate": 3},
    ],
)
def test_extreme_numbers_are_drawn_without_an_error(app, csv, rows, changes):
    if "start" in changes:
        changes = changes | {"start": (changes["start"],) * len(rows.split()[0].split(","))}
    app.open(csv(rows), "path bowl loss thetas", max_iterations=300, **changes)
    for action in ("reset", "finish"):
        app.act(action)
        app.window.grab()
    app.document.set_views({"shown": "penalty iterations runs sweep"})
    app.settle()
    app.window.grab()


def test_the_penalty_s_curves_wait_while_the_audience_guesses(app, csv):
    MANY.show(app, csv, "penalty", 0, lasso=0.5)
    app.document.set_views({"guess": "yes"})
    app.settle()
    assert app.view("penalty").chart.blank == "The curves appear when the run ends."
    app.act("finish")
    assert Seen(app, "penalty", log_x=True).label("now λ = 0.5")
