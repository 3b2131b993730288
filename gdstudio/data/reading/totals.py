"""Rows that sum up other rows, and would be the largest outliers in a fit.

A label only makes a row a suspect. The arithmetic decides, since Max is also a person and Total a company.
"""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from gdstudio.data.cells import Kind
from gdstudio.data.reading.grid import listed
from gdstudio.data.table import Table, marked_ranges
from gdstudio.data.texts import evaluated
from gdstudio.descent.dataset import Floats, Indices, Mask
from gdstudio.message import Message, Rereading

_SUM = (
    r"(?:grand[ -]?|sub[ -]?|sous[ -])?tota(?:ls?|les?|al|ux|lt)|sum|(?:zwischen|gesamt)?summe|(?:ins)?gesamt|zusammen"
    r"|somme|suma|soma|razem|ogółem|итого|всего|[合总總小共][计計]|汇总|합계|소계"
)
_MEAN = r"average|avg|mean|mittelwert|durchschnitt|moyenne|media|média|promedio|среднее|平均[值値]?|均值|평균"
_SPREAD = (
    r"median|std?\.? ?(?:dev|err)\w*(?:\.[sp])?|std|s\.?[de]|standard (?:deviation|error)|var|variance|count|range"
    r"|mode|q[13]|(?:25|50|75)%|标准差|中位数|方差|standardabweichung|écart[ -]type"
)
_EXTREME = r"min|max|minimum|maximum|lowest|highest|最[大小][值値]?"
_NEVER_A_NAME = r"(?:grand|sub|sous)[ -]?total|\w+summe|insgesamt|итого|всего|[合总總小][计計]|std?\.? ?dev|standard d"
_WITHIN = rf"\b(?:{_SUM}|{_MEAN}|all|overall|world)\b|[合总總小][计計]|全国"
_STATISTICS: tuple[Callable[[Floats], Any], ...] = (
    np.min,
    np.max,
    np.median,
    np.std,
    np.var,
    partial(np.std, ddof=1),
    partial(np.var, ddof=1),
    len,
)
_MOST_STATISTICS = 300  # any more rows named Max or Median are data
_EDGE = 3


@dataclass(frozen=True)
class _Suspects:
    """The rows whose label may be that of a total. Each mask has an entry for each of them."""

    rows: Indices
    labels: pl.Series

    def named(self, pattern: str) -> Mask:
        return self.labels.str.contains(rf"^\W*(?:{pattern})\W*$").to_numpy()

    @property
    def repeated(self) -> Mask:
        return self.labels.is_duplicated().to_numpy()

    def mostly(self, holds: Mask) -> Mask:
        """Whether it holds for most rows with the same label. Among many rows rated Average, one will be."""
        rows = pl.DataFrame({"label": self.labels, "holds": holds})
        return rows.select(pl.col("holds").mean().over("label") > 0.6).to_series().to_numpy()


def without_totals(table: Table, choice: str | None) -> tuple[Table, list[Message]]:
    """`choice` is `Layout.totals`."""
    numeric = [table.numbers(index) for index in range(len(table.names)) if table.is_numeric(index)]
    if choice == "keep" or not numeric or table.row_count < 3:
        return table, []
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        sure, likely, possible = _judged(table, numeric)
    if choice == "drop":
        likely, possible = np.union1d(likely, possible), possible[:0]
    elif choice == "checked":
        likely, possible = likely[:0], np.union1d(likely, possible)
    notes = []
    if len(sure):
        notes.append(Message("Left out as totals or statistics of other rows: {lines}.", lines=_lines(table, sure)))
    if len(likely):
        keep = Rereading(Message("Keep as data"), {"totals": "checked" if len(sure) else "keep"})
        notes.append(
            Message(
                "Left out as totals or statistics, though the numbers do not prove it: {lines}.",
                None if choice else keep,
                lines=_lines(table, likely),
            )
        )
    if len(possible):
        notes.append(
            Message(
                "Kept as data, but named like a total or a statistic: {lines}.",
                None if choice else Rereading(Message("Leave out"), {"totals": "drop"}),
                lines=_lines(table, possible),
            )
        )
    out = np.union1d(sure, likely)
    if len(out):
        marks = np.zeros(table.row_count, bool)
        marks[out] = True
        table = table.with_left_out(marked_ranges(marks), True)
    return table, notes


def _lines(table: Table, rows: Indices) -> Message:
    lines = rows.copy()
    lines[:5] = [table.line(row) for row in rows[:5].tolist()]  # no more are shown
    return listed(lines)


def _judged(table: Table, numeric: list[Floats]) -> tuple[Indices, Indices, Indices]:
    """The rows that surely sum up others, those that likely do, and those that may."""
    suspects = _suspects(table)
    rows = suspects.rows
    sure = likely = possible = np.zeros(len(rows), bool)
    if len(rows):
        sure, likely, possible = _labelled(suspects, numeric)
    others = np.ones(table.row_count, bool)
    others[rows[sure | likely]] = False
    unnamed_sure, unnamed_likely = _unlabelled(numeric, others, len(numeric) < len(table.names))
    out = unnamed_sure + unnamed_likely
    return (
        np.union1d(rows[sure], np.array(unnamed_sure, np.int64)),
        np.union1d(rows[likely], np.array(unnamed_likely, np.int64)),
        np.setdiff1d(rows[possible], out),
    )


def _suspects(table: Table) -> _Suspects:
    pattern = rf"(?i){_WITHIN}|^\W*(?:{_SPREAD}|{_EXTREME})\W*$"
    found = [pl.DataFrame(schema={"row": pl.Int64, "label": pl.String})]
    for column in table.columns:
        if not column.counts[Kind.WORD]:
            continue
        cells = column.cells()
        words = np.flatnonzero(cells.are(Kind.WORD))
        texts = cells.kept_texts().gather(words)
        distinct = texts.unique() if texts.head(1000).n_unique() < 200 else texts
        matches = distinct.filter(evaluated(distinct, pl.first().str.contains(pattern)))
        if len(matches):
            hits = texts.is_in(matches.implode()).to_numpy()
            # A label that most rows have is what the table is about, as in a column of measures.
            if 3 * np.count_nonzero(hits) <= 2 * table.row_count or not column.is_text or len(matches.unique()) > 2:
                found.append(pl.DataFrame({"row": words[hits], "label": texts.filter(hits).str.to_lowercase()}))
    first = table.columns[0]
    if first.is_text and 0 < 2 * first.counts[Kind.EMPTY] < table.row_count:
        unnamed = np.flatnonzero(first.kinds() == Kind.EMPTY.value)
        found.append(pl.DataFrame({"row": unnamed}).with_columns(label=pl.lit("")))
    frame = pl.concat(found).unique("row", keep="first").sort("row")
    return _Suspects(frame["row"].to_numpy(), frame["label"].str.strip_chars())


def _labelled(suspects: _Suspects, numeric: list[Floats]) -> tuple[Mask, Mask, Mask]:
    rows, count = suspects.rows, len(numeric[0])
    sums, means = suspects.named(_SUM), suspects.named(_MEAN)
    spreads, extremes = suspects.named(_SPREAD), suspects.named(_EXTREME)
    mentions_mean = suspects.labels.str.contains(rf"\b(?:{_MEAN})\b").to_numpy()
    filled = sum(~np.isnan(numbers[rows]) for numbers in numeric)

    # Some suspects are data, and then they are part of the true totals. So several sets of rows are tried.
    agreed = np.zeros(len(rows), np.int64)
    trials: tuple[Mask, ...] = (
        np.ones(len(rows), bool),
        sums | means | spreads | extremes,
        sums | means | spreads,
        sums | means,
    )
    trials += ((sums | means) & ((rows == 0) | (rows >= count - _EDGE)),)
    for excluded in {trial.tobytes(): trial for trial in trials if trial.any()}.values():
        agreed = np.maximum(agreed, _sums_agreed(numeric, rows, excluded, mentions_mean, sums) * excluded)
    plain = sums | means
    checked = (agreed > 0) & np.where(plain, 2 * agreed >= filled, (2 * agreed > filled) | (agreed > 2))
    checked &= ~(spreads | extremes)
    # One whole number equals a mean by chance too often.
    fractional = np.logical_or.reduce([numbers[rows] % 1 > 0 for numbers in numeric])
    checked &= ~mentions_mean | (agreed > 1) | fractional | ((rows >= count - _EDGE) & ~suspects.repeated)
    checked = suspects.mostly(checked) & (checked | plain)

    statistics = np.zeros(len(rows), bool)
    if 0 < np.count_nonzero(spreads | extremes) <= _MOST_STATISTICS:
        statistics = _are_statistics(numeric, rows, spreads | extremes, checked | spreads | extremes)
        statistics &= suspects.mostly(statistics)
    # One row alone that equals the largest in each column may be a person who ties with the best.
    sure = checked | (statistics & (spreads | _beside(rows, checked | statistics)))
    while (more := (means | spreads) & ~suspects.repeated & ~sure & _beside(rows, sure)).any():
        sure |= more

    at_edge = (rows == 0) | (rows >= count - _EDGE - np.count_nonzero(sure[rows >= count - 4 * _EDGE]))
    at_edge &= ~suspects.repeated & (filled > 0)
    never_a_name = suspects.labels.str.contains(rf"^\W*(?:{_NEVER_A_NAME})").to_numpy()
    likely = never_a_name & (at_edge | sums) & (3 * np.count_nonzero(never_a_name) <= 2 * count)
    if (at_edge & ~sure).any():
        mentions_sum = suspects.labels.str.contains(rf"^\W*(?:{_SUM})\b|\b(?:{_SUM})\W*$").to_numpy()
        likely |= at_edge & mentions_sum & (_outweighs_rest(numeric, rows) | (sums & (agreed > 0)))
        likely |= at_edge & (plain | spreads) & _beside(rows, (plain | spreads) & at_edge)
    likely |= statistics & (rows == count - 1) & (filled > 1)
    possible = (at_edge & plain) | (statistics & at_edge)
    return sure, likely & ~sure, possible & ~likely & ~sure


def _beside(rows: Indices, chosen: Mask) -> Mask:
    """Whether each is next to a chosen one."""
    return np.isin(rows - 1, rows[chosen]) | np.isin(rows + 1, rows[chosen])


def _outweighs_rest(numeric: list[Floats], rows: Indices) -> Mask:
    """Whether each is at least the sum of the other rows in most columns, as the total of a longer list is."""
    larger = np.zeros(len(rows), np.int64)
    for numbers in numeric:
        larger += numbers[rows] > 0.9 * abs(np.nansum(numbers) - np.nansum(numbers[rows]))
    return 2 * larger > sum(~np.isnan(numbers[rows]) for numbers in numeric)


def _sums_agreed(numeric: list[Floats], rows: Indices, excluded: Mask, means: Mask, sums: Mask) -> Indices:
    """In how many columns each row is the sum or the mean of all data, or of the group above or below it."""
    data = np.ones(len(numeric[0]), bool)
    data[rows[excluded]] = False
    # Totals that follow one another share the group above them.
    firsts = np.flatnonzero(np.diff(data, prepend=False, append=False))
    starts, stops = np.append(firsts[::2], len(data)), np.append(0, firsts[1::2])
    place = np.minimum(np.searchsorted(starts, rows), len(starts) - 1)
    above = starts[np.maximum(place - 1, 0)], stops[place]
    below = starts[place], np.append(stops, len(data))[place + 1]
    ranges = [(np.zeros_like(rows), np.full_like(rows, len(data))), (np.zeros_like(rows), rows), above, below]
    agreed = np.zeros((len(ranges), len(rows)), np.int64)
    for numbers in numeric:
        counted = data & ~np.isnan(numbers)
        running = np.append(0, np.cumsum(np.where(counted, numbers, 0)))
        counts = np.append(0, np.cumsum(counted))
        value = numbers[rows]
        rounding, noise = _rounding(value), 1e-12 * np.abs(running).max()
        for index, (start, stop) in enumerate(ranges):
            total, size = running[stop] - running[start], counts[stop] - counts[start]
            is_sum = abs(total - value) <= np.minimum(rounding * np.sqrt(size + 1), 0.002 * abs(value)) + noise
            is_mean = abs(total / size - value) <= np.minimum(rounding, 0.05 * abs(value)) + noise
            # A row of totals may give the mean where a sum makes no sense, as for a price.
            agrees = np.where(means, is_mean, is_sum | (sums & is_mean & (value != np.round(value))))
            agreed[index] += agrees & (value != 0) & (size > np.where(sums & (len(rows) > 1), 0, 1))
    return agreed.max(axis=0)


def _rounding(values: Floats) -> Floats:
    """Half a unit of the last decimal that each shows."""
    rounding = 1e-9 * abs(values)
    for decimals in range(8, -1, -1):
        rounding = np.where(np.round(values, decimals) == values, 0.5001 * 10.0**-decimals, rounding)
    return rounding


def _are_statistics(numeric: list[Floats], rows: Indices, asked: Mask, excluded: Mask) -> Mask:
    """Whether each row that is asked about gives one statistic of all data, or of the group above, in each column."""
    data = np.ones(len(numeric[0]), bool)
    data[rows[excluded]] = False
    firsts = np.flatnonzero(data & ~np.append(False, data[:-1]))
    known: dict[tuple[int, int], Floats] = {}
    found = np.zeros(len(rows), bool)
    for index in np.flatnonzero(asked).tolist():
        values = np.array([numbers[rows[index]] for numbers in numeric])
        filled = ~np.isnan(values)
        place = int(np.searchsorted(firsts, rows[index]))
        group = (int(firsts[place - 1]) if place else 0, int(firsts[place]) if place < len(firsts) else len(data))
        for start, stop in {(0, len(data)), group}:
            if (start, stop) not in known:
                known[start, stop] = np.array([_statistics(n[start:stop][data[start:stop]]) for n in numeric]).T
            tolerance = np.minimum(_rounding(values), 0.05 * abs(values))
            agreed = (abs(known[start, stop] - values) <= tolerance).sum(axis=1)
            found[index] |= filled.any() and 4 * agreed.max() > 3 * np.count_nonzero(filled)
    return found


def _statistics(numbers: Floats) -> list[float]:
    numbers = numbers[~np.isnan(numbers)]
    return [statistic(numbers) if len(numbers) > 1 else np.nan for statistic in _STATISTICS]


def _unlabelled(numeric: list[Floats], data: Mask, has_labels: bool) -> tuple[list[int], list[int]]:
    """A first or last row that is the sum of the rest, whatever its name: surely, or perhaps by chance."""
    rows = np.flatnonzero(data)
    sure: list[int] = []
    likely: list[int] = []
    if len(rows) < (4 if has_labels else 6):  # 1, 2, 3, 6 is just a few numbers
        return sure, likely
    totals = [np.nansum(numbers if len(rows) == len(data) else numbers[data]) for numbers in numeric]
    for row in (int(rows[0]), int(rows[-1])):
        filled = [(n, total) for n, total in zip(numeric, totals, strict=True) if not np.isnan(n[row])]
        agreed = sum(
            bool(np.isclose(total, 2 * numbers[row], 1e-9, 0) and np.sum(abs(numbers[data]) >= abs(numbers[row])) == 1)
            for numbers, total in filled
        )
        if agreed > 1 and 2 * agreed > len(filled):
            (sure if has_labels and len(rows) > 5 else likely).append(row)
        elif agreed == 1 == len(filled) and len(rows) > 5:
            likely.append(row)
    return sure, likely
