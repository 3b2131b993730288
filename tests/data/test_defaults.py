import pytest

from gdstudio.data.selection import resolve, select
from gdstudio.data.table import Table
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.settings import Settings

X = [1, 2, 4, 7, 8, 3, 5, 6.5]
Y = [3, 5, 9, 15, 17, 7, 11, 14]
DAYS = [f"2020-01-0{day}" for day in range(1, 9)]


def defaults(columns, **given):
    table = Table.from_columns(columns)
    settings = resolve(table, Settings(**given))
    return settings, select(table, settings)


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("id", range(1, 9), "counts the rows"),
        ("No.", [1, 2, 3, 5, 6, 7, 8, 9], "counts the rows"),
        ("index", [3, 1, 0, 2, 7, 5, 4, 6], "counts the rows"),
        ("person", range(1, 9), "counts the rows"),
        ("error", [0.1] * 8, "constant"),
        ("customerID", [71, 15, 98, 33, 42, 15, 80, 64], "Codes"),
        ("ZIP code", [94110, 10001] * 4, "Codes"),
        ("place", ["02134", "94110"] * 4, "Codes"),
        ("contact", ["+14155550123", "+442071838750"] * 4, "Codes"),
        ("phone", [4155550123, 2125550188] * 4, "Codes"),
        ("part", ["88213", "K 771", "10442", "B/9 15", "53901", "77120", "ZX 40", "31877"], "Codes"),
        ("weight", ["500 g", "1 kg"] * 4, "mixed units, such as 500 g, 1 kg"),
        ("age", ["31", "ask", "old", "young", "tbd", "40", "no", "soon"], "more text than numbers"),
        ("remark", [None] * 8, "no values"),
        ("name", list("abcdefgh"), "Text"),
    ],
)
def test_a_last_column_that_measures_nothing_is_passed_over_with_its_reason(name, cells, reason):
    settings, dataset = defaults({"x": X, "y": Y, name: cells})
    assert (settings.target, settings.features, dataset.skipped) == ("y", ("x",), 0)
    (note,) = dataset.notes
    assert reason in str(note)
    assert name in str(note)
    assert note.cure is None


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("week", range(1, 9)),
        ("month", ["01", "02", "11", "12"] * 2),
        ("lines of code", [120, 45] * 4),
        ("Reynolds number", range(2000, 10000, 1000)),
        ("NO", [12, 40, 7, 19] * 2),
        ("phone", [12, 40] * 4),
        ("dose", ["12", "1O", "14", "2O5", "15", "9", "n/a", "11"]),
        ("lead", ["12", "<5", "14", "ND", "15", "<2", "8", "11"]),
    ],
)
def test_a_measured_column_stays_a_feature(name, cells):
    assert defaults({name: cells, "x": X, "y": Y})[0].features == (name, "x")


@pytest.mark.parametrize(
    ("columns", "given", "features"),
    [
        ({"x": X, "y": [4] * 8}, {}, ("x",)),
        ({"x": X, "z": Y, "y": range(8)}, {}, ("x", "z")),
        ({"id": range(8), "y": Y}, {}, ("id",)),
        ({"id": range(8), "day": DAYS, "end": DAYS, "y": Y, "error": [1] * 8}, {}, ("day",)),
        ({"day": DAYS, "x": X, "y": Y}, {}, ("x",)),
        ({"one": [1] * 8, "x": X, "y": Y}, {"intercept": False}, ("one", "x")),
    ],
)
def test_the_next_best_column_serves_where_there_is_no_other(columns, given, features):
    settings, _ = defaults(columns, **given)
    assert (settings.target, settings.features) == ("y", features)


def test_a_model_with_no_features_says_so():
    assert "only predicts the mean of y" in str(defaults({"y": Y})[1].notes[0])


def test_the_cure_adds_the_text_that_can_be_used():
    columns = {"smoker": ["yes", "no"] * 4, "name": list("abcdefgh"), "rare": ["a", "b", *[None] * 6], "day": DAYS}
    _, dataset = defaults({**columns, "x": X, "y": Y})
    assert [str(note.cure.label) for note in dataset.notes if note.cure] == [
        "Add smoker",
        "Add day",
        "Classify by smoker",
    ]
    assert "name, rare" in str(dataset.notes[-1])
    _, cured = defaults({**columns, "x": X, "y": Y}, **dataset.notes[0].cure.changes)
    assert [variable.name for variable in cured.features] == ["x", "smoker=yes"]
    assert not any("smoker" in str(note) for note in cured.notes)


def test_many_text_columns_make_few_notes_and_a_cure_within_the_limits():
    columns = {f"t{j}": [f"level {row % (20 + j)}" for row in range(1500)] for j in range(30)}
    table = Table.from_columns({**columns, "y": range(1500)})
    settings = resolve(table, Settings())
    notes = select(table, settings).notes
    assert len(notes) == 3
    cured = settings.replace(**notes[1].cure.changes)
    assert 450 < objective_of(select(table, cured), cured).size <= 500
