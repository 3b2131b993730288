import csv
import json

import pytest

from gdstudio.descent.comparison import COMPARISONS

LANDSCAPE = ["--formula", "(x^2 - 1)^2 + 3y^2", "--start", "2,1"]


@pytest.fixture
def curve(tmp_path):
    path = tmp_path / "decay.csv"
    path.write_text('"time, ""s""",level\n0,8.1\n1,3.9\n2,2.1\n3,0.9\n4,0.5\n', encoding="utf-8")
    return [path, "--formula", 'a*exp(-b*time, "s")', "--start", "5,1"]


@pytest.fixture(params=["landscape", "curve"])
def either(request, curve):
    return curve if request.param == "curve" else LANDSCAPE


def rows_of(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize("formula", ["-cos(x - 1)", "−cos(x − 1)", "+max(x, 2)^2", "=(x - 1)^2", "J = (x - 1)^2"])
def test_a_session_keeps_a_formula_as_text(fit, tmp_path, formula):
    first = fit(f"--formula={formula}", "--start", "3", "--json", "--save", tmp_path / "saved.csv")
    assert first[0] == 0
    assert fit(tmp_path / "saved.csv", "--json") == first
    cells = [cell for row in rows_of(tmp_path / "saved.csv") for cell in row if formula in cell]
    assert len(cells) == 1
    assert not cells[0].startswith(("=", "+", "-"))


def test_a_session_keeps_a_curve_with_commas_and_quotes(fit, tmp_path, curve):
    first = json.loads(fit(*curve, "--json", "--save", tmp_path / "saved.csv")[1])
    assert json.loads(fit(tmp_path / "saved.csv", "--json")[1])["theta"] == first["theta"]


def test_the_history_has_a_column_for_each_parameter(fit, tmp_path, either):
    result = json.loads(fit(*either, "--json", "--history", tmp_path / "history.csv")[1], parse_constant=pytest.fail)
    heading, *rows = rows_of(tmp_path / "history.csv")
    assert (heading[-2:], len(rows)) == (result["features"], result["iterations"] + 1)
    assert list(map(float, rows[-1][-2:])) == result["theta"]


def test_the_best_rate_of_a_sweep_converges(fit, either):
    best = json.loads(fit(*either, "--json", "--sweep")[1])["sweep"]["best"]
    assert json.loads(fit(*either, "--json", "--rate", best)[1])["verdict"] == "converged"


@pytest.mark.parametrize("comparison", COMPARISONS)
def test_a_comparison_runs_or_says_why_not(fit, either, comparison):
    status, out, err = fit(*either, "--compare", comparison, "--max-iterations", 200)
    if comparison == "scales" or (comparison == "methods" and either is LANDSCAPE):
        assert (status, out, err.count("\n")) == (2, "", 1)
    else:
        assert (err, "verdict" in out) == ("", True)


def test_a_formula_that_begins_with_a_minus_is_told_how_to_be_given(fit):
    status, _, err = fit("--formula", "-x^2")
    assert status == 2
    assert '--formula="-x^2"' in err


def test_a_landscape_has_no_predictions(fit, tmp_path):
    status, _, err = fit(*LANDSCAPE, "--history", tmp_path / "history.csv", "--predictions", tmp_path / "out.csv")
    assert (status, err) == (2, "gdstudio: A landscape has no rows to predict.\n")
    assert not list(tmp_path.iterdir())
