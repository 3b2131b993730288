from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from gdstudio.ui.tables.grid import fitted
from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.pixels import rgb, value_of

RATE = 0.2


def made_up(csv, slopes, intercept=3.0):
    """A file, and for it the standardized design matrix, y, and the columns as they are."""
    random = np.random.default_rng(1)
    x = random.normal(5, 1, (40 + 2 * len(slopes), len(slopes))) * np.resize([1, 10, 100], len(slopes))
    z = (x - x.mean(axis=0)) / x.std(axis=0)
    y = intercept + z @ slopes + random.normal(0, 0.1, len(x))
    names = [f"x{j + 1}" for j in range(len(slopes))]
    lines = [",".join([*names, "y"]), *(",".join(map(repr, row)) for row in np.c_[x, y].tolist())]
    return csv("\n".join(lines)), names, np.c_[np.ones(len(x)), z], y, x


def show(app, csv, slopes, intercept=3.0, views="parameters", **changes):
    path, names, design, y, x = made_up(csv, slopes, intercept)
    app.open(path, views, features=names, **{"rate": RATE, "max_iterations": 60, **changes})
    return design, y, x


def seek(app, k):
    app.player.seek(k)
    return app.settle()


def descended(design, y, steps):
    theta = np.zeros(design.shape[1])
    for _ in range(steps):
        theta -= RATE * design.T @ (design @ theta - y) / len(y)
    return theta


class Seen:
    """Reads the bars from their pixels, against the labels of the ticks."""

    def __init__(self, app):
        self.view = view = app.view("parameters")
        self._pixels, self._grid = rgb(view.table.viewport().grab().toImage()), view.table.bars.grid
        places, labels = zip(*view.table.bars.ticks, strict=True)
        self.line = np.polyfit([value_of(label) for label in labels], places, 1)

    def pixel(self, value):
        return np.polyval(self.line, value)

    def matching(self, place, color):
        box = self._grid.cell("bars", place).toRect()
        found = np.abs(self._pixels - QColor(color).getRgb()[:3]).max(axis=-1) < 30
        found[:, : box.left() - 2] = found[:, box.right() + 3 :] = False
        return found[box.top() : box.bottom()]

    def across(self, place, color):
        found = self.matching(place, color)
        return np.flatnonzero(found[len(found) // 2])

    def bar(self, place):
        return self.across(place, self.view.look.run(0))[[0, -1]]

    def mark(self, place):
        return self.across(place, self.view.look.best)


def names(app):
    return [row[0].split()[-1] for row in app.view("parameters").cells(range(app.frame.objective.size))]


def click_heading(app, column):
    table = app.view("parameters").table
    QTest.mouseClick(table.viewport(), LEFT, NO_KEYS, table.bars.grid.columns[column].center().toPoint())
    app.settle()


@pytest.mark.parametrize("intercept", [3, 5000])
def test_a_bar_is_as_long_as_its_standardized_theta_and_its_mark_is_at_the_exact_one(app, csv, intercept):
    design, y, _ = show(app, csv, [4, -6, 2], intercept)
    exact, lines = np.linalg.lstsq(design, y, rcond=None)[0], []
    for k in (1, 5):
        seek(app, k)
        seen, theta = Seen(app), descended(design, y, k)
        lines.append(seen.line)
        for j in range(0 if intercept == 3 else 1, 4):
            assert seen.bar(j) == pytest.approx(sorted(seen.pixel([0, theta[j]])), abs=2.5)
            assert seen.mark(j).mean() == pytest.approx(seen.pixel(exact[j]), abs=1.5)
    assert lines[0] == pytest.approx(lines[1])
    assert seen.pixel(4) - seen.pixel(-6) > 0.7 * seen.view.table.bars.grid.columns["bars"].width()


def test_bars_are_standardized_even_when_the_descent_is_on_raw_data(app, csv):
    _, _, x = show(app, csv, [4, -6], scale="none", rate=1e-4)
    theta = seek(app, 20).current.theta
    seen = Seen(app)
    assert seen.bar(2) == pytest.approx(sorted(seen.pixel([0, theta[2] * x[:, 1].std()])), abs=2.5)


def test_a_diverged_bar_ends_in_an_arrow_at_the_edge(app, csv):
    show(app, csv, [4, -6], rate=3)
    theta = app.act("finish").current.theta
    seen = Seen(app)
    span, middle = seen.view.table.bars.grid.columns["bars"], seen.pixel(0)
    left, right = seen.bar(1)
    assert (right if theta[1] > 0 else left) == pytest.approx(span.right() if theta[1] > 0 else span.left(), abs=4)
    heights = seen.matching(1, seen.view.look.run(0)).sum(axis=0)
    shaft = heights[round(middle + 8 * np.sign(theta[1]))]
    assert heights[right if theta[1] > 0 else left] < shaft / 2 < shaft * 1.2 < heights.max()


def test_while_the_audience_guesses_nothing_gives_the_answer_away(app, csv):
    show(app, csv, np.arange(1.0, 31), views="fit path loss parameters")
    app.act("guess")
    seen = Seen(app)
    assert not seen.mark(1).size
    assert names(app)[:3] == ["intercept", "x1", "x2"]
    assert seen.pixel(0) == pytest.approx(seen.view.table.bars.grid.columns["bars"].center().x())
    assert seen.view.table.tip_at(seen.view.table.bars.grid.cell("now", 1).center()).count("?") == 1
    app.act("finish")
    assert Seen(app).mark(1).size


def test_the_strongest_come_first_when_not_all_fit(app, csv):
    show(app, csv, np.arange(1.0, 21) * np.resize([1, -1], 20), views="fit path loss parameters")
    assert names(app) == [*(f"x{j}" for j in range(20, 0, -1)), "intercept"]
    app.document.set_views({"enlarged": "parameters"})
    app.settle()
    assert names(app)[:3] == ["intercept", "x1", "x2"]


def test_a_click_on_a_heading_sorts_and_the_session_keeps_the_order(app, csv):
    show(app, csv, [4, -6, 2])
    click_heading(app, "bars")
    assert names(app) == ["x2", "x1", "x3", "intercept"]
    click_heading(app, "bars")
    assert names(app) == ["x3", "x1", "x2", "intercept"]
    views = app.document.capture(0).views
    assert (views["parameters.sort"], views["parameters.reverse"]) == ("standardized", "yes")
    app.option("parameters.sort", "mean")
    assert names(app) == ["x3", "x2", "x1", "intercept"]
    app.option("parameters.sort", "model")
    assert names(app) == ["intercept", "x1", "x2", "x3"]


def test_nothing_changes_places_while_the_run_plays(app, csv):
    show(app, csv, [-4, -6, 2])
    click_heading(app, "now")
    view, before = app.view("parameters"), names(app)
    playing = replace(app.frame, request=replace(app.frame.request, playing=True), fast=True)
    for k in range(0, 60, 7):
        view.show_frame(playing.at(k), app.document.views)
        assert names(app) == before
    app.act("finish")
    assert names(app) == ["x3", "x2", "x1", "intercept"] != before


def test_the_table_is_copied_whole_with_each_columns_mean_and_deviation(app, csv):
    design, y, x = show(app, csv, [4, -6])
    seek(app, 3)
    view = app.view("parameters")
    app.right_click(view.table.viewport(), view.table.viewport().rect().center(), "Copy Table")
    rows = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert rows[0] == ["parameter", "now", "exact", "standardized", "mean", "deviation"]
    now, exact, deviation = descended(design, y, 3)[2], np.linalg.lstsq(design, y, rcond=None)[0][2], x[:, 1].std()
    expected = [now / deviation, exact / deviation, now, x[:, 1].mean(), deviation]
    assert [value_of(cell) for cell in rows[3][1:]] == pytest.approx(expected, rel=1e-5)
    tip = view.table.tip_at(QPointF(view.table.bars.grid.cell("parameter", 2).center()))
    assert f"mean {x[:, 1].mean():.4g}, deviation {deviation:.4g}" in tip


@pytest.mark.parametrize("value", [-9_876_543.2, -0.000123456, -1.23456e-123, 1.23456e300])
def test_a_number_is_rounded_and_never_cut(value):
    text = fitted(value, 6, 10, len)
    assert len(text) <= 10
    assert value_of(text) == pytest.approx(value, rel=0.01)


def test_training_and_test_scores_stand_side_by_side(app):
    app.open("curve", "parameters")
    app.act("finish")
    result, said = app.fresh(), app.view("parameters").scores.accessibleName()
    assert (
        f"training test; R² {result.r2:.4g} {result.test_r2:.4g}; RMSE {result.rmse:.4g} {result.test_rmse:.4g}" in said
    )


def test_each_feature_has_its_own_field_to_predict_at(app, csv):
    app.open(csv("area,town,rent\n1,A,12\n2,A,14\n1,B,22\n3,B,26\n"), features=["area", "town"])
    app.act("finish")
    view = app.view("parameters")
    table = view.table.geometry()
    for area, town, expected in (
        ("2,5", "B", "rent = 25"),
        ("4", "A", "rent = 18"),
        ("4", "", "rent = 23 (the rest at their means)"),
        ("1,650", "A", "1,650 could be 1650 or 1.650. Type one of those."),
        ("USD 1,650", "A", "USD 1,650 could be USD 1650 or USD 1.650. Type one of those."),
        ("1,650 kr", "A", "1,650 kr could be 1650 kr or 1.650 kr. Type one of those."),
        ("1,650e3", "A", "1,650e3 could be 1650e3 or 1.650e3. Type one of those."),
        ("1,650, 3", "A", "area: '1,650, 3' is not a number."),
        ("$1,650.00", "A", "rent = 3,310"),
    ):
        app.enter("predict-area", area)
        app.choose("predict-town", town)
        assert view.predictor.answer.text() == expected
        assert view.table.geometry() == table


def test_a_date_is_typed_as_a_date(app, csv):
    app.open(csv("day,sales\n2020-01-01,10\n2020-01-02,12\n2020-01-05,18\n"))
    app.act("finish")
    app.enter("predict-day", "2020-01-11")
    assert app.view("parameters").predictor.answer.text() == "sales = 30"


def test_many_fields_come_a_page_at_a_time_and_none_is_cut(app):
    app.open("bike-hire")
    predictor, reached = app.view("parameters").predictor, set()
    for _ in range(11):
        for field in filter(QLineEdit.isVisible, predictor.findChildren(QLineEdit)):
            assert field.visibleRegion().boundingRect() == field.rect()
            reached.add(field.objectName())
        app.click("predict-on")
    assert len(reached) == 11
