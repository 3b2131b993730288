from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gdstudio.descent.comparison import COMPARISONS
from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.legibility import flaws, texts_in


def runs(app):
    view = app.view("runs")
    return view.cells(range(view.grid.rowCount()))


def click_run(app, row, x):
    grid = app.view("runs").grid
    QTest.mouseClick(
        grid.viewport(), LEFT, NO_KEYS, QPoint(x, grid.rowViewportPosition(row) + grid.rowHeight(row) // 2)
    )
    return app.settle()


def test_a_pinned_run_stays_while_the_settings_change(app):
    app.open("study-hours")
    app.click("pin-button")
    app.enter("rate", "0.7")
    app.act("finish")
    assert [row[:4] for row in runs(app)] == [
        ["α = 0.42", "converged", "124", "4,960"],
        ["α = 0.7", "diverged", "49", "1,960"],
    ]


@pytest.mark.parametrize("name", COMPARISONS)
def test_a_narrow_table_of_runs_drops_columns_and_keeps_names_and_verdicts_whole(app, name):
    app.open("flats", rate="auto", max_iterations=2000)
    app.window.resize(1180, 1000)
    app.act(f"compare-{name}")
    app.act("finish")
    view = app.view("runs")
    assert not flaws(view)
    assert view.grid.horizontalHeader().length() <= view.grid.viewport().width()
    painted = " ".join(" ".join(text.words for text in texts_in(view)).split())
    assert all(row[0] in painted and row[1] in painted for row in runs(app))
    app.document.set_views({"enlarged": "runs"})
    app.settle()
    assert "distance to answer" in [text.words for text in texts_in(view)]


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"max_iterations": 5}, "Unfinished."), ({"method": "stochastic", "rate": 0.05}, "At the noise floor.")],
)
def test_the_headline_gives_the_verdict_in_words(app, changes, words):
    app.open("study-hours", **changes)
    app.act("finish")
    assert app.said.startswith(words)


def test_nothing_jumps_while_a_race_plays(app):
    app.open("study-hours")
    app.act("compare-rates")
    app.document.set_views({"shown": "runs iterations"})
    transport, layouts = app.window.transport, set()
    for k in (0, 1, 9, 30, 124, 200):
        app.enter("iteration", str(k))
        tables = [app.view(key).table for key in ("runs", "iterations")]
        columns = [table.columnWidth(index) for table in tables for index in range(table.model().columnCount())]
        places = [part.geometry().getRect() for part in (transport.timeline, transport.iteration, app.window.stage)]
        layouts.add((*columns, *places))
    assert len(layouts) == 1


def test_the_equation_keeps_its_digits_and_holds_still_while_it_plays(app):
    app.open("bike-hire", max_iterations=40)
    line, ends = app.window.banner.equation, {}

    def painted():
        texts = texts_in(line)
        words = "".join(text.words for text in texts).replace(" ", "")
        assert line.text().replace(" ", "").startswith(words.rpartition("+")[0])
        return texts[-1].end.x()

    def played():
        if app.frame.request.playing and not app.frame.ended:
            ends[app.frame.k] = painted()
        return len(ends) > 3 or app.frame.ended

    assert all(after.box.left() - before.box.right() < 10 for before, after in pairwise(texts_in(line)))
    app.click("play-button")
    app.wait(played)
    assert len(ends) > 1
    assert len(set(ends.values())) == 1


def test_a_pinned_run_is_hidden_made_current_and_removed(app):
    app.open("study-hours")
    app.act("pin")
    app.enter("rate", "0.1")
    assert len(click_run(app, 0, 9).shown) == 1
    assert len(click_run(app, 0, 9).shown) == 2
    click_run(app, 0, 80)
    app.click(app.view("runs").make_current)
    assert (app.settings.rate, app.frame.current.color, app.document.pins[0].settings.rate) == (0.42, 0, 0.1)
    click_run(app, 1, 80)
    app.click(app.view("runs").remove)
    assert not app.document.pins
    assert "parameters" in app.window.stage.cards


def test_a_ninth_run_is_refused(app):
    app.open("study-hours")
    for _ in range(8):
        app.act("pin")
    assert len({runner.color for runner in app.frame.runners}) == len(app.frame.runners) == 8
    assert "At most 8" in app.notice


def test_pinned_runs_follow_the_data(app):
    app.open("study-hours")
    app.act("pin")
    app.click("scale-standard")
    app.click_cell(0, 1)
    app.type("500")
    app.press("Return")
    assert [runner.run.objective.design.dataset.target.values[0] for runner in app.settle().runners] == [500, 500]


def test_runs_with_other_scaling_and_loss_are_drawn_in_common_units(app):
    app.open("study-hours", loss="mse", rate="auto", stop_gap=1e-9)
    app.act("pin")
    app.document.set(loss="half-mse", scale="standard")
    frame = app.act("finish")
    current, pinned = frame.runners
    assert frame.theta_of(pinned, pinned.theta) == pytest.approx(current.theta)
    assert [curve.now for curve in app.view("loss").curves] == pytest.approx([frame.current.run.plan.guide.loss] * 2)


@pytest.mark.parametrize("name", COMPARISONS)
def test_a_comparison_is_one_click_and_plays_on_one_timeline(app, name):
    app.open("study-hours")
    app.act(f"compare-{name}")
    assert len({row[0] for row in runs(app)}) == len(app.frame.runners) > 1
    fresh = app.fresh()
    places = [runner.k for runner in app.enter("iteration", "7").runners]
    assert places == [min(7, result.iterations) for result in (fresh, *fresh.pinned)]  # a finished run waits at its end
    assert max(places) == 7
    thetas = [runner.theta.tolist() for runner in app.play_to_end().runners]
    assert thetas == [result.theta_scaled.tolist() for result in (fresh, *fresh.pinned)]
    assert len(app.act("undo").runners) == 1


def test_clicking_the_sweep_picks_a_rate(app):
    app.open("study-hours")
    sweep = app.act("sweep").sweep
    assert 0.4 < sweep.best < sweep.rate_limit
    view = app.view("sweep")
    QTest.mouseClick(app.surface("sweep"), LEFT, NO_KEYS, app.at("sweep", -2, np.mean(view.canvas().extent[2:])))
    assert app.settle().sweep is sweep
    assert app.settings.rate == pytest.approx(0.01, rel=0.1)


def test_test_rows_have_their_own_points_and_loss(app):
    app.open("curve")
    frame = app.act("finish")
    assert "test rows" in [entry.text for entry in app.view("fit").chart.legend]
    rows = np.flatnonzero(frame.objective.design.testing)
    x, y = (app.document.table.numbers(column) for column in (0, 1))
    best = np.polyfit(np.delete(x, rows), np.delete(y, rows), 3)
    assert app.view("loss").curves[1].now == pytest.approx(np.mean((np.polyval(best, x[rows]) - y[rows]) ** 2) / 2)
