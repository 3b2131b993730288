import pytest

from gdstudio.data.reading.opening import open_text
from gdstudio.data.selection import resolve, select
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError

RENTS = Table.from_columns(
    {"id": [1, 2, 3, 4], "Area": [50, 65, 80, 95], "town": ["Cliff", "Avon", "Brook ", "Avon"], "rent": [1, 3, 2, 7]}
)


def selected(table, **settings):
    return select(table, resolve(table, Settings(**settings)))


@pytest.mark.parametrize(
    ("given", "target", "features"),
    [
        ({}, "rent", ("Area",)),
        ({"target": " area"}, "Area", ("rent",)),
        ({"target": 2, "features": ["1", "Area", "id"]}, "Area", ("id",)),
        ({"features": ["rent"]}, "Area", ("rent",)),
        ({"features": ()}, "rent", ()),
    ],
)
def test_columns_are_resolved_once(given, target, features):
    settings = resolve(RENTS, Settings(**given))
    assert (settings.target, settings.features) == (target, features)
    assert resolve(RENTS, settings) == settings


def test_an_unknown_column_lists_the_known_ones():
    with pytest.raises(InputError, match=r"grade.*id, Area, town, rent"):
        resolve(RENTS, Settings(target="grade"))


def test_text_becomes_indicators_of_the_levels_in_use():
    features = selected(RENTS, features=["town"]).features
    assert {v.name: v.values.tolist() for v in features} == {"town=Brook": [0, 0, 1, 0], "town=Cliff": [1, 0, 0, 0]}
    assert [v.name for v in selected(RENTS.with_left_out([range(1)], True), features=["town"]).features] == [
        "town=Brook"
    ]


@pytest.mark.parametrize(("levels", "cause"), [(2000, "every row"), (600, "500 parameters")])
def test_text_with_too_many_levels_is_refused(levels, cause):
    table = Table.from_columns({"name": [f"n{row % levels}" for row in range(2000)], "y": range(2000)})
    with pytest.raises(InputError, match=cause):
        selected(table, features=["name"])


def test_skipped_rows_are_counted_but_empty_and_left_out_ones_are_not():
    table = Table.from_columns({"x": [1, None, 3, 4] + [5] * 20, "y": [1, None, "?", "?"] + [None] * 20})
    dataset = selected(table.with_left_out([range(3, 4)], True))
    assert (dataset.usable.sum(), dataset.skipped, len(dataset.notes)) == (1, 21, 6)
    assert "Line 3, column y: '?'" in str(dataset.notes[0])


@pytest.mark.parametrize(
    ("text", "cause"), [("x,y\n", "no rows"), ("a,b\nc,d\n", "numbers"), ('x,y\n1,"1,234"\n', "Line 2, column y")]
)
def test_a_table_with_nothing_to_fit_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        selected(open_text(text).session.current.table)
