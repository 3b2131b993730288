import json
import math

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QThread

import gdstudio
from gdstudio.cli import main
from gdstudio.state.pace import DURATION, automatic_speed

METHODS = ["batch", "stochastic", "minibatch"]


def playing_past(app, k, speed="60.0"):
    app.choose("speed", speed)
    app.click("play-button")
    app.wait(lambda: app.frame.k >= k)


@pytest.mark.parametrize("name", ["ex1data1.txt", "winequality-red.csv"])
def test_a_real_file_plays_to_the_theta_of_the_command_line(app, shared, capsys, name):
    app.open(path := shared / "data" / name)
    frame = app.play_to_end()
    assert main(["fit", str(path), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert frame.objective.units.to_data(frame.current.theta).tolist() == result["theta"]
    assert f"Converged after {result['iterations']:,} iterations" in app.said


@pytest.mark.parametrize("method", METHODS)
def test_playing_gives_the_theta_of_the_command_line(app, csv, capsys, method):
    app.open(path := csv(), method=method, seed=5)
    frame = app.play_to_end()
    main(["fit", str(path), "--json", "--method", method, "--seed", "5"])
    assert frame.current.theta.tolist() == json.loads(capsys.readouterr().out)["theta_scaled"]


def test_at_a_watchable_speed_the_worker_signals_every_iteration(app):
    app.open("study-hours", max_iterations=25)
    seen = []
    app.player.framed.connect(lambda frame: seen.append(frame.k))
    playing_past(app, 25)
    assert list(dict.fromkeys(k for k in seen if k)) == list(range(1, 26))
    assert any(thread.isRunning() for thread in app.window.findChildren(QThread))


def test_faster_than_the_display_each_signal_carries_the_block_since_the_last(app):
    app.open("study-hours", method="stochastic", rate=0.01, max_iterations=5000)
    blocks = []
    app.player.framed.connect(lambda frame: blocks.append(range(frame.previous, frame.k)))
    playing_past(app, 5000, "10000.0")
    assert [k for block in blocks for k in block] == list(range(5000))
    assert len(blocks) < 500


def test_the_verdict_waits_for_the_end(app):
    app.open("study-hours", rate=0.7)
    assert "Diverged" not in app.said
    app.act("step")
    assert "Diverged" not in app.said
    app.act("finish")
    assert "Diverged" in app.said
    assert "above the limit 0.566" in app.said


def test_pause_holds_the_iteration_that_was_on_screen(app):
    app.open("study-hours", method="stochastic", rate=0.01, max_iterations=10**7, stop_gap=0)
    playing_past(app, 1000, "10000.0")
    shown = app.frame.k
    app.press("Space")
    assert not app.player.playing
    assert app.settle().k == shown


def test_the_keys_step_both_ways_and_reset(app):
    app.open("study-hours")
    app.press("Right", "Right", "Right", "Left")
    assert app.settle().k == 2
    app.press("End")
    assert app.settle().ended
    app.press("Home")
    assert app.settle().k == 0


def test_play_at_the_end_replays(app):
    app.open("study-hours")
    app.act("finish")
    app.act("play")
    app.wait(lambda: app.frame.request.playing)
    assert app.frame.k < 10


def test_step_and_keep_going_pass_the_stop_rule(app):
    app.open("four-rows", rate=0.01)
    app.act("finish")
    assert "Stopped at iteration 241: J < 0.01. θ₁ is 1.83; the exact answer is 2." in app.said
    assert app.act("step").k == 242
    app.choose("speed", "inf")
    app.cure("Keep Going")
    assert app.settle().current.verdict.kind == "converged"
    assert app.frame.current.theta.tolist() == app.fresh().theta_scaled.tolist()
    assert app.act("reset").end == 241


def test_a_change_keeps_the_playhead_or_stays_at_the_end(app):
    app.open("study-hours")
    app.enter("iteration", "17")
    assert app.enter("rate", "0,1").k == 17
    assert app.settings.rate == 0.1
    slow = app.act("finish").k
    assert app.enter("rate", "3e-1").ended
    assert app.frame.k < slow


def test_a_rate_changed_while_playing_applies_from_there_and_is_saved(app, dialogs, tmp_path):
    app.open("study-hours", rate=0.01)
    playing_past(app, 5)
    k = app.player.iteration
    app.enter("rate", "0.3")
    assert app.player.playing
    assert (app.settings.rate, app.settings.rate_changes) == (0.01, ((k, 0.3),))
    app.act("play")
    theta = app.enter("iteration", str(k + 3)).current.theta
    x, y = np.column_stack([np.ones(40), app.document.table.numbers(0)]), app.document.table.numbers(1)
    expected = np.zeros(2)
    for rate in [0.01] * k + [0.3] * 3:
        expected -= rate * x.T @ (x @ expected - y) / 40
    assert theta == pytest.approx(expected, rel=1e-12)

    dialogs.paths.append(path := tmp_path / "changed.csv")
    app.act("save")
    app.open("flats")
    assert app.open(path).current.theta.tolist() == theta.tolist()
    app.act("reset")
    assert app.settings.rate_changes == ()


def test_playing_goes_on_through_an_edit_and_stops_for_another_file(app, csv):
    app.open("study-hours", rate=1e-4)
    playing_past(app, 3)
    app.click_cell(0, 1)
    app.type("99")
    app.press("Return")
    k = app.player.iteration
    app.wait(lambda: app.frame.request.table is app.document.table and app.frame.k > k)
    assert app.player.playing
    frame = app.open(csv())
    assert (frame.k, frame.objective.count, app.settings.rate) == (0, 4, None)


def test_quitting_in_mid_run_ends_the_worker(app):
    app.open("study-hours")
    app.document.set(method="stochastic", rate=0.01, max_iterations=10**12, stop_gap=0)
    app.player.set_speed(math.inf)
    app.player.play()
    app.wait(lambda: app.frame.k > 0)
    assert app.window.close()
    assert not any(thread.isRunning() for thread in app.window.findChildren(QThread))


@pytest.mark.parametrize("method", METHODS)
def test_scrubbing_equals_a_fresh_run_of_that_many_iterations(app, method):
    settings = {"method": method, "rate": 1e-5, "scale": "none", "stop_gap": 0}
    app.open("study-hours", max_iterations=1_000_000, **settings)
    timeline, table, visited = app.find("timeline"), app.document.table, set()
    for share in (0.97, 0.3, 0.71):
        point = QPoint(round(timeline.width() * share), 10)
        frame = app.drag(timeline, QPoint(timeline.width() // 2, 10), point, steps=2)
        fresh = gdstudio.fit(table.numbers(0), table.numbers(1), max_iterations=frame.k, **settings)
        assert frame.current.theta.tolist() == fresh.theta_scaled.tolist()
        visited.add(frame.k)
    assert len(visited) == 3
    assert max(visited) > 500_000


def test_a_typed_iteration_shows_its_epoch(app):
    app.open("study-hours", method="stochastic", rate=0.05)
    assert app.enter("iteration", "1,000").k == 1000
    assert app.window.transport.epoch.text() == "epoch 25"
    app.enter("iteration", "soon")
    assert "whole number" in app.notice
    assert app.frame.k == 1000


@pytest.mark.parametrize("length", [100, 10**4, 10**9])
def test_the_automatic_pace_starts_slowly_and_takes_about_ten_seconds(length):
    k = seconds = 0
    while k < length:
        k, seconds = k + automatic_speed(k, length, False) / 60, seconds + 1 / 60
    assert automatic_speed(0, length, True) < automatic_speed(0, length, False) <= 5
    assert seconds == pytest.approx(DURATION, rel=0.05)
