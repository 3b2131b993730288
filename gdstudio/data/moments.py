"""From text to moments in time: dates as people write them, with or without a time of day."""

from collections.abc import Callable

import polars as pl

from gdstudio.data.texts import evaluated

_MONTHS = (
    "january jan januar jän jänner janvier janv enero ene gennaio gen janeiro januari",
    "february feb februar février févr fév febrero febbraio fevereiro fev februari",
    "march mar märz mär mrz mars marzo março maart mrt",
    "april apr avril avr abril abr aprile",
    "may mai mayo maggio mag maio mei",
    "june jun juni juin junio giugno giu junho",
    "july jul juli juillet juil julio luglio lug julho",
    "august aug août agosto ago augustus",
    "september sep sept septembre septiembre settembre set setembro",
    "october oct oktober okt octobre octubre ottobre ott outubro out",
    "november nov novembre noviembre novembro",
    "december dec dezember dez décembre déc diciembre dic dicembre dezembro",
)
_MONTH_NUMBERS = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split()}
_MONTH_NUMBERS |= {f"q{quarter}": 3 * quarter - 2 for quarter in range(1, 5)}
_MONTH_NUMBERS |= {f"{number:0{width}}": number for number in range(1, 13) for width in (1, 2)}

_YEAR = r"(?<year>[12][0-9]{3})"
_ANY_YEAR = r"(?<year>[12][0-9]{3}|[0-9]{2})"
_MONTH = r"(?<month>[0-9]{1,2})"
_NAME = r"(?<month>\p{L}{3,})"
_DAY = r"(?<day>[0-9]{1,2})(?:st|nd|rd|th|er)?"
_MARK = r"(?:[-/]|\. ?)"
_GAP = r"(?: de | of |[-/., ]*)"
_FORMS = (
    rf"{_YEAR}{_MARK}{_MONTH}{_MARK}{_DAY}\.?",
    rf"{_YEAR} ?[年년] ?{_MONTH} ?[月월](?: ?{_DAY} ?[日号일]?)?",
    rf"{_YEAR}(?:[-/]|[- ]?m){_MONTH}",
    rf"{_MONTH}[-/]{_YEAR}",
    rf"{_YEAR}[-/ ]?(?<month>q[1-4])",
    rf"(?<month>q[1-4])[-/ ]{_YEAR}",
    rf"{_YEAR}[-/. ]{_NAME}(?:[-/. ]{_DAY})?",
    rf"{_DAY}{_GAP}{_NAME}{_GAP}{_ANY_YEAR}",
    rf"{_NAME}{_GAP}{_DAY}[-/., ]+{_ANY_YEAR}",
    rf"{_NAME}{_GAP}{_YEAR}",
    rf"{_NAME}(?:-| ?'){_ANY_YEAR}",  # Jan-20 is how Excel shows a month
)
_EITHER_WAY = rf"{_DAY}{_MARK}{_MONTH}{_MARK}{_ANY_YEAR}"  # the day and the month may change places
_WEEKDAY = r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +"
_TIME = r"(?i)(?:t|,? +(?:at +)?)[0-9]{1,2}(?::[0-9]| ?[ap]m).*$"
_CLOCK = (
    r"^[^0-9]*(?<hour>[01]?[0-9]|2[0-4])(?::(?<minute>[0-5][0-9]))?(?::(?<second>[0-6][0-9](?:\.[0-9]+)?))?"
    r" ?(?:(?<half>[ap])\.?m\.?)? ?(?:z|utc|gmt|[a-z]{1,3}t)?"
    r"(?:(?<sign>[+-])(?<zone_hours>[0-9]{1,2}):?(?<zone_minutes>[0-9]{2})?)?$"
)


def read_moments(texts: pl.Series) -> pl.DataFrame:
    """Microseconds since 1970 under each order, `day-first` and `month-first`, and null for what is no date."""
    texts = texts.str.strip_chars()
    dates = evaluated(texts, pl.first().str.replace(_TIME, ""))
    # Apart, dates and times repeat, so that few have to be read.
    times = _each_once(texts.str.strip_prefix(dates), _times).to_series()
    return _each_once(dates, _dates).select(pl.all() + times)


def _each_once(texts: pl.Series, read: Callable[[pl.Series], pl.DataFrame]) -> pl.DataFrame:
    distinct = texts.unique()
    known = read(distinct.str.to_lowercase()).with_columns(text=distinct)
    return pl.DataFrame({"text": texts}).join(known, on="text", how="left", maintain_order="left").drop("text")


def _dates(texts: pl.Series) -> pl.DataFrame:
    texts = texts.str.replace_all(r"\s+", " ").str.replace(_WEEKDAY, "")
    forms = [form for form in _FORMS if texts.str.contains(f"^{form}$").any()]
    plain = [_midnight(form, "day", "month") for form in forms]
    day_first = pl.coalesce(*plain, _midnight(_EITHER_WAY, "day", "month"))
    month_first = pl.coalesce(*plain, _midnight(_EITHER_WAY, "month", "day"))
    return texts.to_frame().lazy().select(day_first.alias("day-first"), month_first.alias("month-first")).collect()


def _midnight(form: str, day_group: str, month_group: str) -> pl.Expr:
    parts = pl.first().str.extract_groups(f"^{form}$").struct
    year = parts["year"].cast(pl.Int32)
    year = pl.when(year < 69).then(year + 2000).when(year < 100).then(year + 1900).otherwise(year)
    month = parts[month_group].replace_strict(_MONTH_NUMBERS, default=None, return_dtype=pl.Int32)
    day = parts[day_group].fill_null("1") if "<day>" in form else pl.lit("1")
    date = pl.concat_str(year, month, day, separator="-").str.to_date("%Y-%m-%d", strict=False)
    return date.cast(pl.Datetime("us")).cast(pl.Int64)


def _times(texts: pl.Series) -> pl.DataFrame:
    """Microseconds from midnight. A time with an offset is taken to UTC."""

    def part(name: str) -> pl.Expr:
        return pl.col(name).cast(pl.Float64).fill_null(0)

    half = pl.col("half")
    hour = pl.when(half.is_null()).then(part("hour")).otherwise(part("hour") % 12 + 12 * (half == "p"))
    offset = 60 * part("zone_hours") + part("zone_minutes")
    minutes = 60 * hour + part("minute") - pl.when(pl.col("sign") == "-").then(-offset).otherwise(offset)
    microseconds = (1e6 * (60 * minutes + part("second"))).round().cast(pl.Int64)
    sound = pl.col("hour").is_not_null() | (pl.col("text") == "")
    parts = texts.str.replace_all(r"\s+", " ").str.extract_groups(_CLOCK).struct.unnest()
    return parts.with_columns(text=texts).select(time=pl.when(sound).then(microseconds))
