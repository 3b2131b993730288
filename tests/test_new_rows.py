import json

import numpy as np
import pandas as pd
import pytest

import gdstudio
from gdstudio.cli import main

AREA = np.array([1.0, 2, 3, 4, 5, 6, 7, 8])
TOWN = ["a", "b", "c", "a", "b", "c", "a", "b"]
PRICE = 3 + 2 * AREA + 0.5 * AREA**2 + np.array([{"a": 0, "b": 10, "c": -4}[town] for town in TOWN])
HOUSES = {"area": AREA, "town": TOWN}


@pytest.fixture(scope="module")
def fitted():
    return gdstudio.fit(HOUSES, PRICE, degree=2, optimizer="newton")


def test_new_rows_get_the_training_rows_powers_and_indicators(fitted):
    new = pd.DataFrame({"Town": ["c", "a", None], "note": "x", "AREA": [10, 0, 1]})
    assert fitted.predict(new) == pytest.approx([69, 3, np.nan], nan_ok=True)
    assert fitted.predict([10, "b"]) == pytest.approx([83])
    assert fitted.predict({"area": 10, "town": "b"}) == pytest.approx([83])


@pytest.mark.parametrize(
    ("new", "named"),
    [
        ({"area": [1]}, "no column town"),
        ({"area": [1, 1], "town": ["a", "z"]}, "row 2, column town: the fit has never seen 'z'"),
        ({"area": ["1", "big"], "town": ["a", "a"]}, "'big' is not a number"),
        ([[1, 2, 3]], "3 columns"),
    ],
)
def test_what_cannot_be_predicted_is_named(fitted, new, named):
    with pytest.raises(gdstudio.InputError, match=named):
        fitted.predict(new)


def test_new_dates_count_from_the_training_rows_first():
    result = gdstudio.fit({"day": ["2024-01-01", "2024-01-02", "2024-01-05"]}, [0, 1, 4])
    assert result.predict({"day": ["2024-01-11"]}) == pytest.approx([10])


def test_classes_and_curves_are_predicted_too():
    x = np.arange(6.0)
    classes = gdstudio.fit(x, ["no", "no", "yes", "no", "yes", "yes"])
    assert classes.predict([2.5]) == pytest.approx([0.5])
    curve = gdstudio.fit({"t": x}, 2 * np.exp(-x), formula="a*exp(-b*t)", start=(1, 0.5))
    assert curve.predict([0.5, 7]) == pytest.approx(2 * np.exp([-0.5, -7]), rel=1e-5)


def test_the_history_is_a_data_frame():
    result = gdstudio.fit(AREA, PRICE, scale="Raw", rate=0.01, max_iterations=5)
    history = pd.DataFrame(result.history)
    assert history["iteration"].tolist() == list(range(6))
    assert history.loc[1, "theta0"] == pytest.approx(0.01 * PRICE.mean())
    assert history["loss"].iloc[-1] == pytest.approx(result.loss)


@pytest.mark.parametrize("column", [np.arange(8).astype("m8[D]"), pd.Series(pd.to_timedelta(AREA, "h")), AREA * 1j])
def test_a_column_of_another_kind_is_refused(column):
    with pytest.raises(gdstudio.InputError, match="Column wait"):
        gdstudio.fit({"wait": column}, PRICE)


def test_the_command_predicts_another_file_and_never_replaces_it(tmp_path, capsys):
    table, new, out = (str(tmp_path / name) for name in ("table.csv", "new.csv", "out.csv"))
    pd.DataFrame({"area": AREA, "price": 2 * AREA}).to_csv(table, index=False)
    pd.DataFrame({"id": ["p", "q"], "Area": [20, None]}).to_csv(new, index=False)
    assert main(["fit", table, "--new-rows", new, "--predictions", out, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["predictions"] == [pytest.approx(40), None]
    assert pd.read_csv(out)["prediction"].tolist() == pytest.approx([40, np.nan], nan_ok=True)
    assert main(["fit", table, "--new-rows", new, "--predictions", new]) == 2
    assert main(["fit", table, "--holdout", "0.25", "--predictions", out]) == 0
    assert pd.read_csv(out)["test_row"].sum() == 2
