from datetime import datetime

import pytest

from gdstudio.data.dates import days_of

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
