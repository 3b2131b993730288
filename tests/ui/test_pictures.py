"""What each plot draws, checked in its pixels against a descent that is worked out here with NumPy alone."""

import re
from importlib.resources import files

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gdstudio.ui.plots.canvas import Canvas, Extent
from gdstudio.ui.plots.contours import Contours
from gdstudio.ui.plots.labels import Labels
from gdstudio.ui.stage.catalog import VIEWS
from gdstudio.ui.style.theme import LIGHT
from gdstudio.ui.views.saved import saved_names
from tests.ui.pixels import Seen, value_of

X = np.array([0.2, 0.5, 0.9, 1.1, 1.6, 2.0, 2.3, 2.9])
Y = np.array([39.0, 51, 47, 62, 58, 75, 69, 86])
RATE = 0.4


class Textbook:
    def __init__(self, x=X, y=Y, intercept=True):
        self.x, self.y = np.reshape(x, (len(y), -1)), y
        self.design = np.column_stack([np.ones(len(y))] * intercept + [self.x])
        self.best = np.linalg.lstsq(self.design, y)[0]
        self.intercept = intercept

    def loss(self, theta):
        return np.mean((np.asarray(theta) @ self.design.T - self.y) ** 2, axis=-1) / 2

    def path(self, count, rate=RATE):
        thetas = [np.zeros(len(self.best))]
        for _ in range(count):
            thetas.append(thetas[-1] - rate * self.design.T @ (self.design @ thetas[-1] - self.y) / len(self.y))
        return np.array(thetas)

    def show(self, app, csv, view, k, **settings):
        names = [f"x{j}" for j in range(self.x.shape[1])]
        rows = [",".join(map(repr, row)) for row in np.column_stack([self.x, self.y]).tolist()]
        given = {"scale": "none", "rate": RATE, "intercept": self.intercept, "max_iterations": 40} | settings
        app.open(csv("\n".join([",".join([*names, "y"]), *rows])), view, **given)
        app.player.seek(k)
        app.settle()


BOOK = Textbook()
RANDOM = np.random.default_rng(3)
MANY_X = RANDOM.normal(size=(60, 4)) + RANDOM.normal(size=(60, 1)) / 2
MANY = Textbook(MANY_X, 2 + MANY_X @ [9, -6, 1, 2] + RANDOM.normal(size=60))


def test_the_line_passes_through_h_of_x_among_the_points(app, csv):
    BOOK.show(app, csv, "fit", 3)
    seen, theta, xs = Seen(app, "fit"), BOOK.path(3)[-1], np.linspace(0.2, 2.9, 40)
    assert seen.share(seen.look.run(0), xs, theta[0] + theta[1] * xs) > 0.9
    assert seen.share(seen.look.run(0), xs, theta[0] + theta[1] * xs - 5) < 0.1
    assert seen.share(seen.look.best, xs, BOOK.best[0] + BOOK.best[1] * xs, within=4) > 0.9
    assert seen.share(seen.look.data, X, Y, opacity=0.85) == 1
    for text, line in (("fit now", theta), ("best fit", BOOK.best)):
        assert min(seen.distance(text, x, line[0] + line[1] * x) for x in xs) < 20


def test_many_points_are_drawn_where_they_are_dense(app, csv):
    x = np.random.default_rng(0).uniform(0, 3, 20_000)
    Textbook(x, np.where(np.arange(len(x)) % 2, 30, 70) + np.sin(97 * x) / 2).show(app, csv, "fit", 0)
    seen, xs = Seen(app, "fit"), np.linspace(0.2, 2.8, 20)
    shares = [seen.share(seen.look.data, xs, np.full(20, y), opacity=0.7, within=5) for y in (30, 40, 70)]
    assert (shares[0] > 0.8, shares[1], shares[2] > 0.8) == (True, 0, True)


def test_with_many_features_each_row_is_at_its_prediction(app, csv):
    MANY.show(app, csv, "fit", 4)
    seen = Seen(app, "fit")
    assert seen.share(seen.look.data, MANY.design @ MANY.path(4)[-1], MANY.y, opacity=0.75) > 0.95


def test_the_row_of_the_next_step_is_lit_and_named(app, csv):
    BOOK.show(app, csv, "fit", 5, method="stochastic", sampling="in-order", rate=0.05)
    seen = Seen(app, "fit")
    assert [seen.has(seen.look.lit, x, y) for x, y in zip(X, Y, strict=True)] == [row == 5 for row in range(8)]
    assert seen.distance("row 6", X[5], Y[5]) < 30


def test_residuals_are_actual_less_predicted(app, csv):
    MANY.show(app, csv, "residuals", 20)
    seen, predicted = Seen(app, "residuals"), MANY.design @ MANY.path(20)[-1]
    assert seen.share(seen.look.data, predicted, MANY.y - predicted, opacity=0.75) > 0.9
    assert seen.share(seen.look.data, predicted, predicted - MANY.y, opacity=0.75) < 0.3


def test_the_marker_is_at_theta_at_the_end_of_its_path(app, csv):
    BOOK.show(app, csv, "path", 3)
    seen, path = Seen(app, "path"), BOOK.path(4)
    across, down = (round(float(each)) for each in seen.pixel(*path[3]))
    assert seen.matching(seen.look.run(0))[down - 3 : down + 4, across - 3 : across + 4].mean() > 0.9
    for share in (0.3, 0.5, 0.7):
        assert seen.share(seen.look.run(0), *(path[:3] + share * np.diff(path[:4], axis=0)).T) == 1
    assert seen.has(seen.look.best, *BOOK.best)
    assert seen.distance("exact answer", *BOOK.best) < 25
    assert seen.distance("start", 0, 0) < 25


def test_the_next_step_is_an_arrow_to_the_next_theta(app, csv):
    BOOK.show(app, csv, "path", 0)
    seen, step = Seen(app, "path"), BOOK.path(1)[1]
    across, down = (round(float(each)) for each in seen.pixel(*(step * (1 - 0.012))))
    assert seen.has(seen.look.text, *(step / 2))
    assert seen.matching(seen.look.text)[down - 3 : down + 4, across - 3 : across + 4].sum() > 14  # its head


@pytest.mark.parametrize(("book", "pair"), [(BOOK, [0, 1]), (MANY, [1, 2])])
def test_a_contour_has_the_loss_on_its_label(app, csv, book, pair):
    book.show(app, csv, "path", 2)
    seen, theta = Seen(app, "path"), book.path(2)[-1]

    def loss(place):
        moved = theta.copy()
        moved[pair] = place
        return book.loss(moved)

    labels = [written for written in seen.view.written if re.fullmatch(r"[0-9.,]+", written.text)]
    assert len(labels) >= 5
    columns = np.arange(round(seen.box.left()) + 5, round(seen.box.right()) - 5)
    for written in labels:
        level = value_of(written.text)
        assert loss(seen.values(seen.label(written.text).center())) == pytest.approx(level, rel=0.02)
        # Wherever a row of pixels crosses that loss, there is a line darker than the bands on both sides of it.
        darker = []
        for row in range(round(seen.box.top()) + 9, round(seen.box.bottom()), 37):
            point = type(written.box.center())
            above = np.array([loss(seen.values(point(x + 0.5, row + 0.5))) for x in columns[::2]]) > level
            for at in columns[::2][np.flatnonzero(np.diff(above))]:
                red = seen.pixels[row - 4 : row + 5, at - 4 : at + 6, 0]
                darker.append(red[3:6, 3:8].min() < np.percentile(red, 40) - 12)
        assert np.mean(darker) > 0.7, written.text


def test_with_one_parameter_theta_is_on_its_parabola(app, csv):
    book = Textbook(intercept=False)
    book.show(app, csv, "path", 1, rate=0.1)
    seen, thetas, now = Seen(app, "path"), np.linspace(45, 75, 20), book.path(1, 0.1)[-1]
    assert seen.share(seen.look.data, thetas, book.loss(thetas[:, None])) == 1
    assert seen.has(seen.look.run(0), now[0], book.loss(now))


def test_the_loss_curve_is_the_loss_at_each_iteration(app, csv):
    BOOK.show(app, csv, "loss", 25)
    seen, losses, ks = Seen(app, "loss", log_y=True), BOOK.loss(BOOK.path(40)), np.arange(41)
    assert seen.share(seen.look.run(0), ks[:26], losses[:26]) == 1
    assert seen.share(seen.look.run(0), ks[28:], losses[28:]) == 0
    assert seen.share(seen.look.best, ks[5:20], np.full(15, BOOK.loss(BOOK.best)), within=4, opacity=0.87) == 1
    assert seen.distance(f"J = {losses[25]:.4g}", 25, losses[25]) < 20


def test_each_theta_has_its_curve_and_its_name(app, csv):
    BOOK.show(app, csv, "thetas", 40)
    seen, path = Seen(app, "thetas"), BOOK.path(40)
    for j, name in enumerate(("θ₀", "θ₁")):
        assert seen.share(seen.look.run(j), np.arange(1, 41), path[1:, j]) > 0.9
        assert seen.distance(name, 40, BOOK.best[j]) < 50


def test_the_sweep_is_the_final_loss_at_each_rate(app, csv):
    BOOK.show(app, csv, "sweep", 0)
    seen, rates = Seen(app, "sweep", log_x=True, log_y=True), np.geomspace(0.001, 0.3, 12)
    assert seen.share(seen.look.data, rates, [BOOK.loss(BOOK.path(40, rate)[-1]) for rate in rates], within=3) > 0.9


@pytest.mark.parametrize("view", ["fit", "path", "loss"])
def test_no_run_hides_another_that_takes_the_same_path(app, csv, view):
    BOOK.show(app, csv, view, 0, rate=0.05)
    for seed in (1, 2):
        app.act("pin")
        app.document.set(seed=seed)
    app.act("finish")
    seen, path, along = Seen(app, view, log_y=view == "loss"), BOOK.path(40, 0.05), np.linspace(0, 12, 200)
    line = {
        "fit": (along / 4, path[-1, 0] + path[-1, 1] * along / 4),
        "path": [np.interp(along, np.arange(41), theta) for theta in path.T],
        "loss": (along, np.exp(np.interp(along, np.arange(41), np.log(BOOK.loss(path))))),
    }[view]
    assert all(seen.share(seen.look.run(color), *line, within=1) > 0.2 for color in range(3))


def test_a_diverging_run_is_no_bar(app, csv):
    """Standardized, its steps all lie on one line."""
    BOOK.show(app, csv, "path", 6, scale="standard", rate=2.1)
    seen, best = Seen(app, "path"), np.array([Y.mean(), BOOK.best[1] * X.std()])
    places = best - best * (-1.1) ** np.arange(6)[:, None]
    assert seen.share(seen.look.run(0), *places[1:].T) == 1
    crossing = best + np.linspace(-1, 1, 600)[:, None] * (best[::-1] * (1, -1))
    struck = [
        seen.has(seen.look.run(0), *place, within=1) for place in crossing if seen.box.contains(*seen.pixel(*place))
    ]
    assert np.count_nonzero(np.diff(struck)) >= 2 * 5
    seen.label("across the valley")


def test_the_true_shape_of_a_long_valley_is_one_click_away(app):
    app.open("flats", "path")
    assert "Not to scale: a valley 250 times longer" in app.view("path").chart.legend[0].text
    app.option("path.true-shape")
    across, up = np.subtract(Seen(app, "path").pixel(10, 10), Seen(app, "path").pixel(0, 0))
    assert across == pytest.approx(-up, rel=0.01)


@pytest.mark.parametrize("name", ["study-hours", "bike-hire", "curve"])
@pytest.mark.parametrize("rate", ["auto", 3])
def test_no_axis_moves_while_a_run_plays(app, name, rate):
    app.open(name, "fit path loss thetas", rate=rate)
    charts = set()
    for k in (0, 1, 2, 5, 20, 10**6):
        app.player.seek(k)
        app.settle()
        views = [card.view for card in app.window.stage.cards.values()]
        charts.add(tuple((view.canvas().extent, view.canvas().rect.getRect()) for view in views))
    assert len(charts) == 1


@pytest.mark.parametrize(
    ("owner", "primitive", "check"),
    [
        (Canvas, "_stroke", test_the_loss_curve_is_the_loss_at_each_iteration),
        (Canvas, "_stroke", test_the_line_passes_through_h_of_x_among_the_points),
        (Canvas, "dots", test_the_line_passes_through_h_of_x_among_the_points),
        (Canvas, "dots", test_residuals_are_actual_less_predicted),
        (Canvas, "density", test_many_points_are_drawn_where_they_are_dense),
        (Canvas, "marker", test_the_marker_is_at_theta_at_the_end_of_its_path),
        (Canvas, "arrowhead", test_the_next_step_is_an_arrow_to_the_next_theta),
        (Contours, "fill", lambda app, csv: test_a_contour_has_the_loss_on_its_label(app, csv, BOOK, [0, 1])),
        (Labels, "write", test_each_theta_has_its_curve_and_its_name),
    ],
)
def test_blanking_a_primitive_fails_a_test(app, csv, monkeypatch, owner, primitive, check):
    monkeypatch.setattr(owner, primitive, lambda *arguments, **keywords: None)
    with pytest.raises((AssertionError, StopIteration)):
        check(app, csv)


def test_the_manual_lists_every_saved_key_and_no_other():
    page = (files("gdstudio.resources") / "manual" / "sessions.md").read_text("utf-8")
    listed = re.findall(r"`([a-z]+\.[a-z-]+)`", page.partition("## Keys of the views")[2].partition("\n## ")[0])
    assert set(listed) == {f"{key}.{name}" for key, view in VIEWS.items() for name in saved_names(view)}


def test_a_run_that_has_gone_to_nan_takes_no_other_runs_marker_with_it(qapp):
    image = QImage(100, 100, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        canvas = Canvas(QRectF(image.rect()), Extent(0, 2, 0, 2), LIGHT, painter)
        canvas.markers([(1, 1, "#ff0000", "circle"), (np.nan, np.nan, "#0000ff", "circle")])
    assert image.pixelColor(50, 50).name() == "#ff0000"
