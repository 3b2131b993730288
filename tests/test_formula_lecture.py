"""What a lecture on landscapes and curves is told: names, headlines, verdicts and figures."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import gdstudio
from gdstudio.api import fit_scene
from gdstudio.cli import main
from gdstudio.data.changes import overridden
from gdstudio.data.reading.opening import open_file
from gdstudio.descent.race import race_headline, run_names
from gdstudio.descent.run import Run
from gdstudio.descent.sweep import Sweep
from gdstudio.descent.verdict import judge
from gdstudio.ui.files import figure

WELLS = "x^4 - 3x^2 + x"
DECAY = Path(__file__).parent.parent / "resources" / "examples" / "decay.csv"


def race(formula, *changes):
    first = gdstudio.minimize(formula, **changes[0]).run
    return [first, *(Run(first.objective, first.settings.replace(**each)).finish() for each in changes[1:])]


def headline(runs):
    return str(race_headline("AB", runs, [judge(run) for run in runs]))


def words(run):
    verdict = judge(run)
    return " ".join(map(str, (verdict.headline, *verdict.reasons)))


def curve(formula, **changes):
    return fit_scene(overridden(open_file(DECAY).session.current, {"formula": formula, "rate": None, **changes})).run


def test_the_first_to_arrive_does_not_win_from_a_worse_minimum():
    assert headline(race(WELLS, {"start": 2, "rate": 0.05}, {"start": (-2,), "rate": 0.01})).endswith("B ended lower.")
    assert "A converged first" in headline(race(WELLS, {"start": -2, "rate": 0.03}, {"start": (2,), "rate": 0.01}))
    assert "A converged first" in headline(race("x^4 - x^2", {"start": 1, "rate": 0.1}, {"start": (-1,), "rate": 0.01}))


def test_a_lone_run_on_a_landscape_is_named_for_its_optimizer():
    names = [str(*run_names(race(WELLS, {"start": 2, "optimizer": name}))) for name in ("plain", "momentum")]
    assert names == ["Gradient descent", "Momentum"]


def test_long_starts_are_named_by_where_they_differ():
    runs = race("a^2 + b^2 + c^2 + d^2", {"start": (1, 2, 3, 4)}, {"start": (1, 2, 5, 6)})
    assert [str(name) for name in run_names(runs)] == ["Start c = 3", "Start c = 5"]


@pytest.mark.parametrize(("formula", "start"), [("sqrt(x^2+y^2-1)+x/2", (2, 2)), ("sqrt(x)", 1)])
def test_there_is_a_descent_to_watch_before_the_edge_of_the_domain(formula, start):
    assert gdstudio.minimize(formula, start=start).iterations > 10


@pytest.mark.parametrize("optimizer", ["plain", "conjugate"])
def test_the_loss_of_a_curve_never_falls_for_ever(optimizer):
    run = curve("a*exp(200*b*hours)*0+b", start="random", optimizer=optimizer, max_iterations=100)
    assert "until the formula cannot be computed" in words(run)
    said = words(curve("exp(-b*hours) + 10", start="random", optimizer=optimizer))
    assert "for ever" not in said
    assert "Hessian" not in said


def test_a_line_search_that_can_go_no_farther_stops():
    run = gdstudio.minimize("x^1.5 + x", start=2, optimizer="line-search", max_iterations=30).run
    assert run.stopped_by == "rest"
    assert "for ever" not in words(run)


def test_the_best_rate_is_the_quickest_when_losses_are_negative():
    losses = np.array([-1, -3, -3 + 1e-9])
    assert Sweep(np.array([1.0, 2, 3]), losses, np.array([99, 50, 9]), np.ones(3, bool), 99, None).best == 3


def test_steps_on_a_logistic_loss_are_not_said_to_grow():
    run = gdstudio.fit([1, 2, 3, 4, 5, 6], [0, 0, 1, 0, 1, 1], model="logistic", rate=1e12).run
    assert "far above the safe" in words(run)


def test_a_target_of_one_class_is_refused_plainly():
    with pytest.raises(gdstudio.InputError, match="y is 1 in every row"):
        gdstudio.fit([1, 2, 3], [1, 1, 1], model="logistic")


@pytest.mark.parametrize(("formula", "keys"), [(WELLS, "path loss step"), ("x^2 + y^2", "path bowl loss")])
def test_a_figure_has_the_views_that_the_window_would_show(formula, keys, tmp_path, monkeypatch):
    papers = []
    monkeypatch.setattr(figure, "write_headless", lambda path, scene, runs, paper: papers.append(paper))
    main(["fit", "--formula", formula, "--figure", str(tmp_path / "a.png")])
    assert papers[0].keys == tuple(keys.split())


def test_a_damaged_cache_of_compiled_code_is_replaced(tmp_path):
    (script := tmp_path / "double.py").write_text(
        "import numba\n"
        "from gdstudio.descent.code_cache import keep_on_disk\n"
        "@numba.njit\n"
        "def double(x): return 2 * x\n"
        "keep_on_disk(double, [__file__])\n"
        "print(double(2), len(double.stats.cache_hits))\n"
    )

    def printed():
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
        return subprocess.run([sys.executable, script], env=env, capture_output=True, check=True).stdout.split()

    printed()
    next(tmp_path.rglob("*.compiled")).write_bytes(b"")
    assert [printed(), printed()] == [[b"4", b"0"], [b"4", b"1"]]


def test_a_rate_that_already_decays_is_not_told_to():
    run = fit_scene(open_file(DECAY.parent.parent / "landscapes" / "noise.csv").session.current).run
    cure = judge(run).reasons[0].cure
    assert judge(Run(run.objective, run.settings.replace(**cure.changes)).finish()).kind == "converged"


def test_a_rule_that_takes_its_whole_step_is_named_without_a_rate():
    runs = race(WELLS, {"start": 2, "optimizer": "newton"}, {"rate": 0.5}, {"optimizer": "plain", "rate": 0.01})
    assert [str(name) for name in run_names(runs)] == ["Newton", "Newton, α = 0.5", "Plain, α = 0.01"]


def test_of_equal_lower_minima_the_nearest_is_named():
    assert "a = 1.977, w = 2.99" in words(fit_scene(open_file(DECAY.with_name("sine.csv")).session.current).run)


def test_a_saved_landscape_is_not_said_to_have_no_rows():
    assert str(open_file(DECAY.parent.parent / "landscapes" / "bowl.csv").summary) == "A session with a landscape."
