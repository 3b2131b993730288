"""The two 3-D pictures, read from their ticks and checked in their pixels against a descent worked out here."""

import itertools
import re

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgGenerator

from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.space import Space
from tests.ui.pixels import rgb, value_of
from tests.ui.test_pictures import BOOK, MANY, Textbook

RANDOM = np.random.default_rng(5)
FLOOR = (
    np.array(list(itertools.product([-1, -0.3, 0.4, 1.1], [-1.2, -0.4, 0.5, 1.3]))) + RANDOM.normal(size=(16, 2)) / 9
)
TWO = Textbook(FLOOR, 20 + FLOOR @ [6, -3] + 2.5 * RANDOM.choice([-1, 1], 16))
NUMBER = re.compile(r"−?[\d,.]+(e-?\d+)?")


class Seen:
    """Finds the three axes among the painted lines, and their scales from the number written by each tick."""

    def __init__(self, app, key, titles):
        self.view = view = app.view(key)
        self.look, strokes, stroke = view.look, [], Canvas._stroke

        def note(canvas, segments, color, *rest, **named):
            if color == view.look.muted:
                strokes.extend(segments.reshape(-1, 2, 2))
            stroke(canvas, segments, color, *rest, **named)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Canvas, "_stroke", note)
            view._redraw()
            self.pixels = rgb(app.surface(key).grab().toImage())
        edges = [line for line in strokes if np.hypot(*(line[1] - line[0])) > 20]
        ticks = [line[0] for line in strokes if np.hypot(*(line[1] - line[0])) < 20]
        numbers = [written for written in view.written if NUMBER.fullmatch(written.text)]
        read = [(min(ticks, key=lambda tick: _apart(each.box, tick)), value_of(each.text)) for each in numbers]
        (upright,) = [edge for edge in edges if abs(edge[0, 0] - edge[1, 0]) < 0.01]
        level = [edge for edge in edges if edge is not upright]
        middles = [self.label(title).center().toTuple() for title in titles]
        axes = [*(min(level, key=lambda edge: np.hypot(*(edge.mean(axis=0) - at))) for at in middles), upright]
        self._lines = []
        for edge in axes:
            places, values = zip(*(each for each in read if _is_on(edge, each[0])), strict=True)
            assert len(values) >= 2
            self._lines.append(np.polyfit(values, places, 1))
        self._near = max(np.vstack(level), key=lambda corner: corner[1])
        self._foot = max(upright, key=lambda corner: corner[1])

    def pixel(self, *values):
        x, y, z = (slope * value + offset for (slope, offset), value in zip(self._lines, values, strict=True))
        return x + (y - self._near) + (z - self._foot)

    def around(self, *values, within=1):
        across, down = self.pixel(*values).astype(int)
        return self.pixels[down - within : down + within + 1, across - within : across + within + 1].reshape(-1, 3)

    def has(self, color, *values, within=1):
        return np.abs(self.around(*values, within=within) - QColor(color).getRgb()[:3]).max(axis=1).min() < 40

    def tint(self, *values):
        """Above 0 where it is orange, and below where it is blue."""
        return float(np.median(self.around(*values, within=3) @ [1, 0, -1]))

    def label(self, start):
        return next(written.box for written in self.view.written if written.text.startswith(start))


def _apart(box, at):
    return np.hypot(max(box.left() - at[0], at[0] - box.right(), 0), max(box.top() - at[1], at[1] - box.bottom(), 0))


def _is_on(edge, at):
    return np.hypot(*(edge - at).T).sum() - np.hypot(*(edge[1] - edge[0])) < 1e-6


def turn(app, key, degrees, tilt=30):
    app.document.set_views({f"{key}.turn": str(degrees), f"{key}.tilt": str(tilt)})
    app.settle()


def texts(app, key):
    app.surface(key).grab()
    return [written.text for written in app.view(key).written]


def test_theta_is_in_the_bowl_at_the_height_of_its_loss(app, csv):
    BOOK.show(app, csv, "bowl", 4, rate=0.45)
    for degrees in ("", 35, 205):
        turn(app, "bowl", degrees)
        check_the_path(app)


def check_the_path(app):
    seen, path = Seen(app, "bowl", ("θ₀", "θ₁")), BOOK.path(4, 0.45)
    points, color = np.column_stack([path, BOOK.loss(path)]), seen.look.run(0)
    assert seen.has(color, *points[-1], within=0)
    assert seen.has(color, *(points[1] + points[2]) / 2)
    assert not seen.has(color, *path[-1], points[0, 2] * 1.3)
    assert seen.has(seen.look.best, *BOOK.best, BOOK.loss(BOOK.best), within=0)
    assert _apart(seen.label("start"), seen.pixel(*points[0])) < 25
    assert _apart(seen.label("exact answer"), seen.pixel(*BOOK.best, BOOK.loss(BOOK.best))) < 45


def test_the_surface_is_the_loss(app, csv):
    BOOK.show(app, csv, "bowl", 0)
    seen, start_loss = Seen(app, "bowl", ("θ₀", "θ₁")), BOOK.loss([0, 0])
    thetas = BOOK.best + np.random.default_rng(0).uniform(-150, 150, (20_000, 2))
    points = np.column_stack([thetas, BOOK.loss(thetas)])
    points = points[points[:, 2] < 0.7 * start_loss]
    assert np.mean([seen.tint(*point) < -15 for point in points]) > 0.93
    leftmost = min(points, key=lambda point: seen.pixel(*point)[0])
    assert seen.tint(*leftmost[:2], 0.5 * leftmost[2]) > -10


def test_a_slice_keeps_the_true_loss_and_its_axes_hold_still(app, csv):
    MANY.show(app, csv, "bowl", 0, rate=0.1)
    ticks = []
    for k in (2, 6):
        app.player.seek(k)
        app.settle()
        seen, theta = Seen(app, "bowl", ("θ₁", "θ₂")), MANY.path(k, 0.1)[-1]
        assert seen.has(seen.look.run(0), *theta[1:3], MANY.loss(theta), within=0)
        ticks.append([written for written in seen.view.written if NUMBER.fullmatch(written.text)])
    assert ticks[0] == ticks[1]


def test_a_diverging_run_climbs_the_bowl_in_a_zigzag_and_leaves(app, csv):
    BOOK.show(app, csv, "bowl", 40, rate=0.6, max_iterations=1000)
    seen, path = Seen(app, "bowl", ("θ₀", "θ₁")), BOOK.path(4, 0.6)
    points = np.column_stack([path, BOOK.loss(path)])[1:]
    assert all(seen.has(seen.look.run(0), *point) for point in points)
    assert np.abs(np.diff([seen.pixel(*point)[0] for point in points])).min() > 60
    assert seen.label("θ is out of view")


def test_the_plane_passes_through_h_of_x(app, csv):
    TWO.show(app, csv, "fit", 1)
    seen, theta = Seen(app, "fit", ("x0", "x1")), TWO.path(1)[-1]
    assert np.mean([seen.tint(*x, theta @ [1, *x]) > 20 for x in FLOOR]) > 0.85
    low, high = FLOOR.min(axis=0), FLOOR.max(axis=0)
    low, high = low - 0.06 * (high - low), high + 0.06 * (high - low)
    edges = [(x, y) for x in np.linspace(low[0], high[0], 9) for y in (low[1], high[1])]
    for color, plane, within in ((seen.look.run(0), theta, 1), (seen.look.best, TWO.best, 4)):
        assert np.mean([seen.has(color, *x, plane @ [1, *x], within=within) for x in edges]) > 0.8
        assert np.mean([seen.has(color, *x, plane @ [1, *x] + 1.5, within=within) for x in edges]) < 0.2


def test_points_under_the_plane_are_dimmed_and_residuals_join_them_to_it(app, csv):
    TWO.show(app, csv, "fit", 40)
    app.option("fit.residuals")
    seen, fitted = Seen(app, "fit", ("x0", "x1")), TWO.design @ TWO.best
    bright = np.array([seen.has(seen.look.data, *x, y) for x, y in zip(FLOOR, TWO.y, strict=True)])
    inner = np.abs(FLOOR).max(axis=1) < 0.8
    assert bright[TWO.y > fitted].all()
    assert set(bright[inner & (TWO.y < fitted)]) == {False}
    stems = [(*x, (y + h) / 2) for x, y, h in zip(FLOOR, TWO.y, fitted, strict=True) if y > h + 1.5]
    assert all((seen.around(*stem) @ [1, 0, -1]).max() > 110 for stem in stems)


def test_powers_bend_the_sheet(app, csv):
    curved = Textbook(FLOOR, 20 + 6 * FLOOR[:, 0] ** 2 - 3 * FLOOR[:, 1])
    curved.show(app, csv, "fit", 2000, degree=2, rate=0.3, max_iterations=2000)
    seen, edge = Seen(app, "fit", ("x0", "x1")), FLOOR[:, 1].max() + 0.06 * np.ptp(FLOOR[:, 1])
    xs = np.linspace(-0.9, 0.9, 12)
    assert np.mean([seen.has(seen.look.run(0), x, edge, 20 + 6 * x * x - 3 * edge, within=5) for x in xs]) > 0.8


@pytest.mark.parametrize(
    ("owner", "primitive", "check"),
    [
        (Canvas, "_stroke", test_theta_is_in_the_bowl_at_the_height_of_its_loss),
        (Canvas, "marker", test_theta_is_in_the_bowl_at_the_height_of_its_loss),
        (Space, "fill", test_the_surface_is_the_loss),
        (Canvas, "_stroke", test_the_plane_passes_through_h_of_x),
        (Space, "fill", test_the_plane_passes_through_h_of_x),
        (Canvas, "dots", test_points_under_the_plane_are_dimmed_and_residuals_join_them_to_it),
    ],
)
def test_blanking_a_primitive_fails_a_test(app, csv, monkeypatch, owner, primitive, check):
    monkeypatch.setattr(owner, primitive, lambda *arguments, **keywords: None)
    with pytest.raises(AssertionError):
        check(app, csv)


@pytest.mark.parametrize("shown", ["fit bowl", "fit bowl path loss"])
def test_at_every_angle_each_axis_has_its_title_and_no_label_is_covered_or_cut(app, csv, shown):
    TWO.show(app, csv, shown, 2)
    for degrees, tilt in itertools.product((0, 8, 45, 90, 130, 180, 265, 330), (0, 30, 90)):
        for key, titles in (("fit", ("x0", "x1", "y")), ("bowl", ("θ₁", "θ₂", "loss J"))):
            turn(app, key, degrees, tilt)
            said, view = texts(app, key), app.view(key)
            assert all(any(text.startswith(title) for text in said) for title in titles)
            assert sum(bool(NUMBER.fullmatch(text)) for text in said) >= 5
            boxes = [written.box.adjusted(1, 1, -1, -1) for written in view.written]
            assert all(map(view.canvas().rect.contains, boxes))
            assert not any(a.intersects(b) for a, b in itertools.combinations(boxes, 2))


def test_a_drag_turns_the_plane_and_the_menu_turns_it_back(app, csv):
    TWO.show(app, csv, "fit", 2)
    surface, cells = app.surface("fit"), app.cells()
    before = surface.grab().toImage()
    on_a_point = QPointF(*Seen(app, "fit", ("x0", "x1")).pixel(*FLOOR[3], TWO.y[3]))
    assert app.view("fit").hint(app.view("fit").canvas(), on_a_point).text.startswith("Row 4\n")
    app.drag(surface, on_a_point.toPoint(), on_a_point.toPoint() + QPoint(60, 20))
    assert (surface.grab().toImage() != before, app.cells()) == (True, cells)
    app.right_click(surface, QPoint(40, 60), "Reset the Angle")
    assert surface.grab().toImage() == before


def test_the_other_pictures_stay_in_the_menu(app, csv):
    TWO.show(app, csv, "fit", 2)
    app.option("fit.x", "Predicted")
    assert "predicted = actual" in texts(app, "fit")
    app.option("fit.x", "3-D")
    assert {"x0", "x1", "fit now", "best fit"} <= set(texts(app, "fit"))


def test_a_race_names_each_run_and_a_guess_hides_the_best_plane(app, csv):
    TWO.show(app, csv, "fit bowl", 1)
    app.act("pin")
    app.document.set(rate=0.1)
    app.document.set_views({"guess": "yes"})
    app.player.seek(2)
    app.settle()
    assert all({"α = 0.4", "α = 0.1"} <= set(texts(app, key)) for key in ("fit", "bowl"))
    assert "best fit" not in texts(app, "fit")
    assert (
        np.abs(Seen(app, "fit", ("x0", "x1")).pixels - QColor(app.view("fit").look.best).getRgb()[:3]).max(2).min() > 30
    )


def test_a_large_table_is_sampled_and_says_so(app, csv):
    x = np.random.default_rng(0).normal(size=(3000, 2))
    Textbook(x, x @ [1, 2]).show(app, csv, "fit", 0)
    assert "a sample of 1,000 rows" in [entry.text for entry in app.view("fit").chart.legend]


@pytest.mark.parametrize("key", ["fit", "bowl"])
def test_an_export_is_made_of_shapes(app, csv, tmp_path, key):
    TWO.show(app, csv, key, 2)
    svg, path = QSvgGenerator(), tmp_path / "figure.svg"
    svg.setFileName(str(path))
    svg.setSize(app.view(key).size())
    with QPainter(svg) as painter:
        app.view(key).export(painter)
    drawing = path.read_text("utf-8")
    assert "<image" not in drawing
    assert ("loss J" if key == "bowl" else "best fit") in drawing


@pytest.mark.parametrize(
    "rows",
    ["1,2,3", "1,2,3\n1,2,3", "1e150,1,2e150\n-1e150,2,1\n5,7,1e150", "1e-150,1,3\n2e-150,1,4", "1,2,3\n2,5,1\n3,5,9"],
)
@pytest.mark.parametrize("changes", [{"scale": "none", "rate": 1e300}, {"degree": 2, "rate": 5}, {}])
def test_extreme_numbers_are_drawn_without_an_error(app, csv, rows, changes):
    app.open(csv(f"a,b,y\n{rows}\n"), "fit bowl", **changes)
    app.document.set_views({"fit.residuals": "yes"})
    for action in ("reset", "finish"):
        app.act(action)
        app.window.grab()
