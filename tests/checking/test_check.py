import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gdstudio
from gdstudio.cli import main
from tests.checking.student import SCALINGS, SLIPS, loop, table

X, Y = table(0)


def printed(thetas, costs, style, digits=6):
    def words(theta):
        return " ".join(f"{value:.{digits}g}" for value in theta)

    rows = list(enumerate(zip(thetas, costs, strict=True)))
    lines = {
        "csv": ["iteration,theta0,theta1,theta2,cost"[: 99 if len(thetas[0]) == 3 else 0]]
        + [f"{k},{words([*theta, cost]).replace(' ', ',')}" for k, (theta, cost) in rows],
        "numpy": [str(theta) for theta in thetas[1:]],
        "column": [str(theta[:, None]) for theta in thetas[1:]],
        "list": [repr(list(thetas))],
        "costs": [repr(list(costs[1:]))],
        "log": [f"Iteration {k}: cost {cost:.{digits}g}" for k, (_, cost) in rows[::5]],
        "after": [
            f"Epoch {k - 1}/{len(rows)} | loss = {cost:.{digits}e}, theta = {theta}" for k, (theta, cost) in rows[1:]
        ],
        "before": [f"{k} theta: [{words(thetas[k + 1])}] J: {cost:.{digits}g}" for k, (_, cost) in rows[:-1]],
        "w and b": [
            f"iter {k}: dj_db: 1.5, w: [{words(theta[1:])}], b: {theta[0]:.{digits}g}" for k, (theta, _) in rows
        ],
        "octave": ["theta =\n\n" + "".join(f"   {value:.4e}\n" for value in theta) for theta in thetas[1:]],
        "matlab": [
            "theta =\n\n   1.0e+02 *\n\n" + "".join(f"  {v / 100:.4f}\n" for v in theta) for theta in thetas[1:]
        ],
        "tenths": [words(theta) for theta in thetas[1::10]],
        "bias last": [words(np.roll(theta, -1)) for theta in thetas],
        "spreadsheet": [words([k, *theta]).replace(".", ",").replace(" ", ";") for k, (theta, _) in rows],
    }
    return "\n".join(lines[style]) if style else list(lines)


STYLES = printed(*loop(X, Y, 0.01, 2), None)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("slip", ["correct", "sequential-update"])
def test_output_is_understood_however_it_was_printed(style, slip):
    assert gdstudio.check(X, Y, printed(*loop(X, Y, 0.02, 40, slip), style), rate=0.02).cause == slip


def test_a_cause_is_never_wrong_and_nearly_always_found():
    rng, found = np.random.default_rng(1), []
    for seed in range(100):
        logistic, slip = seed % 4 == 0, rng.choice(["correct", "correct", *SLIPS])
        slip = "correct" if logistic and slip == "integer-theta" else slip  # θ would never leave zero
        x, y = table(seed, rng.integers(10, 60), rng.integers(2, 4), logistic)
        by_row = seed % 5 == 1 and slip not in ("summed-gradient", "broadcast", "stale-error")
        rate, factor = rng.choice([0.003, 0.01, 0.05]), 1 if logistic else rng.integers(1, 3)
        history = loop(x, y, rate, 25, slip, rng.choice(list(SCALINGS)), factor, logistic, by_row)
        style = rng.choice([style for style in STYLES if style != "matlab"])
        cause = gdstudio.check(x, y, printed(*history, style, rng.integers(4, 9)), rate=rate).cause
        assert cause in (slip, "unknown"), (seed, style)
        found.append(cause == slip)
    assert sum(found) >= 95


def test_a_correct_loop_is_told_its_convention():
    thetas, costs = loop(X, Y, 0.05, 10, scaling="m-1", factor=2)
    said = str(gdstudio.check(X, Y, thetas, costs, rate=0.05))
    assert "m − 1" in said
    assert "2/m" in said


def test_a_correct_loop_that_overflows_is_told_of_its_rate():
    thetas, costs = loop(X, Y, 50, 300)
    assert np.isnan(thetas[-1]).all()
    result = gdstudio.check(X, Y, thetas, costs, rate=50)
    assert result.cause == "correct"
    assert "above the limit" in result.notes[1]


@pytest.mark.parametrize(("slip", "style"), [("correct", "numpy"), ("correct", "log"), ("missing-x", "csv")])
def test_the_rate_is_inferred(slip, style):
    result = gdstudio.check(X, Y, printed(*loop(X, Y, 0.03, 30, slip), style))
    assert (result.cause, result.rate) == (slip, 0.03)


def test_a_random_start_is_taken_from_the_first_rounded_line():
    thetas, _ = loop(X, Y, 0.05, 20, "missing-x", start=[0.51234567, -1.2345678, 3.7654321])
    assert gdstudio.check(X, Y, thetas.round(3), rate=0.05).cause == "missing-x"


def test_a_pass_over_the_rows_may_count_as_one_iteration():
    thetas, _ = loop(X, Y, 0.01, 5 * len(Y), by_row=True)
    result = gdstudio.check(X, Y, thetas[:: len(Y)], rate=0.01)
    assert result.cause == "correct"
    assert "a pass" in result.notes[1]


def test_a_late_departure_gets_its_iteration_and_no_invented_cause():
    thetas, _ = loop(X, Y, 0.01, 30)
    thetas[17:, 1] *= 1.001
    result = gdstudio.check(X, Y, thetas, rate=0.01)
    assert (result.cause, result.first_difference) == ("unknown", 17)
    assert "θ₁" in result.notes[1]


def test_slips_that_print_alike_are_all_named_and_none_is_chosen():
    x, y = table(3, features=1)
    y = y - y.mean()  # now both slips leave θ at zero
    result = gdstudio.check(x, y, np.zeros((5, 2)), rate=0.1, start=(0, 0))
    assert result.cause == "unknown"
    assert "missing-x" in result.notes[0]
    assert "broadcast" in result.notes[0]


PIECES = st.sampled_from([*"0123456789.,;[]=:\n\n  -e*", "nan", "inf", "theta", "cost", "iter", "b", "...", "1e999"])


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text(max_size=30) | st.lists(PIECES, max_size=25).map("".join))
def test_any_text_gives_a_result_or_a_clear_error(text):
    try:
        said = json.dumps(gdstudio.check(X[:8, :1], Y[:8], text, rate=0.01).as_dict(), allow_nan=False)
    except gdstudio.InputError as error:
        said = str(error)
    assert said.endswith((".", "}"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_command_names_the_slip_and_shows_the_code(tmp_path, capsys, encoding):
    np.savetxt(tmp_path / "table.csv", np.c_[X, Y], delimiter=",")
    (tmp_path / "out.txt").write_text(printed(*loop(X, Y, 0.01, 9, "wrong-sign"), "numpy"), encoding)
    assert main(["check", str(tmp_path / "table.csv"), str(tmp_path / "out.txt"), "--rate", "0.01"]) == 1
    out = capsys.readouterr().out
    assert "uphill" in out
    assert "theta = theta - rate * g" in out
    assert main(["check", str(tmp_path / "table.csv"), str(tmp_path / "none.txt")]) == 2


@pytest.mark.parametrize("text", ["nan nan\n1 2\n3 4", "1 2\n3 4\n9 1"])
def test_a_few_senseless_lines_are_not_blamed_on_the_time(text):
    check = gdstudio.check(X[:, :1], Y, text)
    assert check.cause == "unknown"
    assert "in the time" not in str(check)


@pytest.mark.parametrize("slip", ["correct", *SLIPS])
def test_a_slip_is_named_on_a_table_too_long_to_replay_row_for_row(slip):
    x, y = table(1, rows=3000)
    thetas, costs = loop(x, y, 1e-4 if slip == "summed-gradient" else 0.05, 10, slip)
    assert gdstudio.check(x, y, thetas, costs, rate=1e-4 if slip == "summed-gradient" else 0.05).cause == slip
