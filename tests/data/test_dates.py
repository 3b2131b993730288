from datetime import date, datetime

import numpy as np
import pandas as pd
import polars as pl
import pytest

from gdstudio.data.dates import days_of
from gdstudio.data.faults import cell_fault
from gdstudio.data.selection import has_dates, resolve, select
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings

NEW_YEAR = datetime(2020, 1, 1)


@pytest.mark.parametrize(
    ("text", "days"),
    {
        **dict.fromkeys(["2020-01-14", "2020/1/14", "2020.01.14", "2020年1月14日", "2020. 1. 14.", " 2020-Jan-14"], 13),
        **dict.fromkeys(["14/01/2020", "1/14/20", "14.1.2020", "14-Jan-20", "14JAN2020", "14. Januar 2020"], 13),
        **dict.fromkeys(["Jan 14, 2020", "January 14th 2020", "Tue, 14 Jan 2020", "14 de enero de 2020"], 13),
        **dict.fromkeys(["2020-04", "2020M04", "4/2020", "Apr 2020", "Apr-20", "2020年4月", "2020Q2", "Q2 2020"], 91),
        **dict.fromkeys(["2020-01-02 06:00", "2020-01-02T06:00:00.000Z", "2020-01-02 07:30:00+01:30"], 1.25),
        **{"1/14/2020 6:00 PM": 13.75, "1/14/2020 12:00 am": 13, "Jan 14, 2020, 6 pm": 13.75, "31/12/99": -7306},
    }.items(),
)
def test_a_typed_date_is_days_since_the_origin(text, days):
    assert days_of(text, NEW_YEAR, "auto") == days


@pytest.mark.parametrize(
    "text", ["", "soon", "2020-02-30", "13/13/2020", "1.2.3", "18.00.00", "06:00", "2020-01-02 25:00", "01/02/2020"]
)
def test_what_is_no_date_or_could_be_two_is_refused(text):
    with pytest.raises(ValueError, match=text or "^$"):
        days_of(text, NEW_YEAR, "auto")


def test_the_order_settles_a_typed_date():
    assert [days_of("01/02/2020", NEW_YEAR, order) for order in ("day-first", "month-first")] == [31, 1]


def dated(dates, /, **settings):
    table = Table.from_columns({"when": dates, "y": np.arange(len(dates)) * 2.5})
    return select(table, resolve(table, Settings(**settings)))


STAMPS = ["2020-01-03", "2020-01-01", "2020-01-11"]


@pytest.mark.parametrize(
    "dates",
    [
        STAMPS,
        np.array(STAMPS, "datetime64[D]"),
        np.array(STAMPS, "datetime64[ns]"),
        list(map(date.fromisoformat, STAMPS)),
        list(pd.to_datetime(STAMPS)),
        pd.Series(pd.to_datetime(STAMPS, utc=True)),
        pl.Series(STAMPS).str.to_date(),
    ],
    ids=range(7),
)
def test_dates_are_the_default_feature_as_days_since_the_first(dates):
    dataset = dated(dates)
    (variable,) = dataset.features
    assert (variable.name, variable.origin, variable.values.tolist()) == ("when", NEW_YEAR, [2, 0, 10])
    assert [str(note) for note in dataset.notes] == ["Column when is read as days since 2020-01-01."]


def test_a_doubtful_order_is_noted_and_the_cure_takes_the_other():
    dates = ["01/01/2024", "01/02/2024", "01/03/2024"]
    guessed = dated(dates)
    cured = dated(dates, **guessed.notes[0].cure.changes)
    assert [dataset.features[0].values.tolist() for dataset in (guessed, cured)] == [[0, 1, 2], [0, 31, 60]]
    assert not any(note.cure for note in cured.notes)


@pytest.mark.parametrize(
    ("dates", "order", "doubt"),
    [
        (["01/02/2024", "13/02/2024"], "day-first", False),
        (["01/02/2024", "01/13/2024"], "month-first", False),
        (["01.02.2024", "01.03.2024"], "day-first", True),
        (["01/10/2023", "01/11/2023", "01/12/2023", "01/01/2024"], "day-first", True),
    ],
)
def test_the_dates_themselves_show_their_order(dates, order, doubt):
    dataset = dated(dates)
    assert (dataset.features[0].order, bool(dataset.notes[0].cure)) == (order, doubt)


def test_only_an_unreadable_date_is_a_fault():
    table = Table.from_columns({"when": ["2020-01-01", "2020-02-30", "2020-01-03", "7", "2020-01-09"], "y": range(5)})
    dataset = select(table, Settings("y", ("when",)))
    assert dataset.usable.tolist() == [not cell_fault(table, row, 0, True) for row in range(5)]
    assert str(dataset.notes[0]) == "Line 2, column when: '2020-02-30' is not a date. Row 2 is skipped."
    assert (dataset.skipped, cell_fault(table, 1, 0, True, "text")) == (2, None)


def test_dates_can_be_categories():
    table = Table.from_columns({"when": STAMPS * 2, "y": range(6)})
    settings = Settings("y", ("when",), dates="text")
    assert [variable.name for variable in select(table, settings).features] == ["when=2020-01-03", "when=2020-01-11"]
    assert (has_dates(table, settings), has_dates(table, settings.replace(features=()))) == (True, False)


@pytest.mark.parametrize("texts", [["2009-10", "2010-11", "2011-12"], ["May", "June", "July"], ["1.2.3", "1.10.2"]])
def test_seasons_bare_months_and_versions_are_no_dates(texts):
    assert dated(texts).features == ()
