"""From columns of text to a table: the decimal mark, units in the cells, and the doubts about both."""

from collections import Counter

import numpy as np
import polars as pl

from gdstudio.data.cells import Cells, Kind
from gdstudio.data.numerals import read_cells, votes, winner
from gdstudio.data.reading.grid import Grid, Progress
from gdstudio.data.reading.layout import DECIMALS
from gdstudio.data.table import Table, place_name, unique_names
from gdstudio.data.writing import unguarded
from gdstudio.message import Message, Rereading

PADDING = "0" * 20  # after a workbook's number such as 1.234, so that it is never taken for thousands
_MEASURE = r"^\s*([-+−]?(?:0|[1-9][0-9]*)(?:[.,][0-9]+)*) ?([\p{L}°][\p{L}°²³/.]{0,7}[23]?)\s*$"
_SAMPLE = 2_000


def read_grid(grid: Grid, decimal: str | None, progress: Progress) -> tuple[Table, str | None, list[Message]]:
    """The table, its decimal mark if that is known, and the notes. It empties the grid as it goes, to spare memory."""
    notes = list(grid.notes)
    given = pl.Series(grid.names or [""] * len(grid.columns), dtype=pl.String)
    given = unguarded(given).str.strip_suffix(PADDING) if grid.separator is None else unguarded(given)
    if grid.surplus:
        for column in grid.columns[grid.last :]:
            column.scatter(grid.surplus["rows"], None)
    used = [
        index
        for index, (name, texts) in enumerate(zip(given, grid.columns, strict=True))
        if name or (grid.surplus and index == grid.last) or _holds_anything(texts)
    ]
    names = list(unique_names([given[i] if grid.names else place_name(place) for place, i in enumerate(used)]))
    found = {index: votes(grid.columns[index]) for index in used}
    usual = decimal or winner(sum(found.values(), Counter()))
    doubts = _one_column_doubt(grid)
    columns, units = [], {}
    for name, index in zip(names, used, strict=True):
        progress(0.6 + 0.4 * index / len(given))
        texts, grid.columns[index] = grid.columns[index], pl.Series()
        mark = decimal or winner(found[index]) or usual
        if mark != usual and found[index][mark or ""]:
            notes.append(
                Message("Column {column} is read with a {mark}, unlike the rest.", column=name, mark=mark_name(mark))
            )
        cells = _read_column(texts, mark)
        if grid.separator is None:
            cells = _without_padding(cells, texts)
        if measured := _read_measures(cells, texts, mark, name, notes):
            cells, units[f"{name} unit"] = measured
        if mark is None and found[index]["?"] and not doubts:
            doubts = _mark_doubts(grid, texts, cells, name)
        if grid.surplus and index == grid.last:
            cells = cells.with_surplus(grid.surplus["rows"].to_numpy(), grid.surplus["rests"])
        columns.append(cells)
    return Table.from_cells([*names, *units], [*columns, *units.values()], grid.lines), usual, notes + doubts


def mark_name(mark: str | None) -> Message:
    return Message(DECIMALS[mark or "."])


def _holds_anything(texts: pl.Series) -> bool:
    return any(part.str.contains(r"\S").any() for part in (texts.head(10), texts))


def _read_column(texts: pl.Series, mark: str | None) -> Cells:
    cells = read_cells(texts, mark)
    if cells.are(Kind.WORD).any() and texts.str.starts_with("'").any():
        return read_cells(unguarded(texts), mark)
    return cells


def _without_padding(cells: Cells, texts: pl.Series) -> Cells:
    padded = texts.str.ends_with(PADDING).fill_null(False).to_numpy() & cells.are(Kind.NUMBER)
    return cells.with_rows(np.flatnonzero(padded), Cells.of_numbers(cells.values[padded])) if padded.any() else cells


def _read_measures(
    cells: Cells, texts: pl.Series, mark: str | None, name: str, notes: list[Message]
) -> tuple[Cells, Cells] | None:
    """The likes of "5 kg" as numbers, and their unit as a column of its own, so that saving loses nothing."""
    words = cells.are(Kind.WORD)
    if np.count_nonzero(words) <= np.count_nonzero(cells.are(Kind.NUMBER)):
        return None
    if not texts.filter(words).head(20).str.contains(_MEASURE).all():
        return None
    amounts, units = texts.filter(words).str.extract_groups(_MEASURE).struct.unnest()
    if units.has_nulls() or units.is_in(["st", "nd", "rd", "th"]).any():
        return None
    if units.n_unique() > 1:
        notes.append(
            Message(
                "Column {column} mixes units ({units}), so it is read as text. Write it in one unit to use it.",
                column=name,
                units=tuple(units.unique(maintain_order=True).head(4)),
            )
        )
        return None
    if cells.are(Kind.NUMBER).any():
        return None
    notes.append(Message("Column {column} is read as numbers of {unit}.", column=name, unit=units[0]))
    rows = np.flatnonzero(words)
    numbers = read_cells(texts.clone().scatter(rows, amounts), winner(votes(amounts)) or mark)
    return numbers, read_cells(texts.clear(len(texts)).scatter(rows, units))


def _mark_doubts(grid: Grid, texts: pl.Series, cells: Cells, name: str) -> list[Message]:
    """For a column of the likes of 1,234 or 1.234, in a file where nothing shows the decimal mark."""
    if (unsettled := cells.are(Kind.UNSETTLED)).any():
        row = int(unsettled.argmax())
        return [
            Message(
                "Line {line:d}, column {column}: the comma in '{text}' may mark thousands.",
                Rereading(Message("Read commas as thousands"), {"decimal": "point"}),
                line=int(grid.lines[row]),
                column=name,
                text=texts[row],
            ),
            Message(
                "Or it may mark decimals. Until you choose, rows with such numbers cannot be used.",
                Rereading(Message("Read commas as decimals"), {"decimal": "comma"}),
            ),
        ]
    if not _may_be_thousands(texts, grid.separator):
        return []
    row = int(texts.str.contains(".", literal=True).arg_max() or 0)
    return [
        Message(
            "Line {line:d}, column {column}: the point in '{text}' is read as a decimal point, "
            "but it may mark thousands.",
            Rereading(Message("Read points as thousands"), {"decimal": "comma"}),
            line=int(grid.lines[row]),
            column=name,
            text=texts[row],
        )
    ]


def _may_be_thousands(texts: pl.Series, separator: str | None) -> bool:
    """Points with three digits after them: among semicolons, among whole numbers, or before round hundreds."""
    sample = texts.drop_nulls().head(_SAMPLE).str.strip_chars()
    pointed = sample.filter(sample.str.contains(".", literal=True))
    if pointed.is_empty():
        return False
    if separator in (";", None):
        return True
    # A program that writes 990 without decimals would not write 150.000 for 150.
    if sample.str.contains(r"^-?[0-9]{1,3}$").any():
        return separator != "," or pointed.str.ends_with("0").any()
    return pointed.str.contains(r"^[1-9][0-9]{1,2}\.[0-9]00$").all()


def _one_column_doubt(grid: Grid) -> list[Message]:
    """Lines such as 1,5 with no header are two whole numbers, or one with a decimal comma."""
    if grid.separator != "," or len(grid.columns) != 2 or grid.names or not len(grid.lines):
        return []
    wholes, fractions = (column.head(_SAMPLE) for column in grid.columns)
    if not (wholes.str.contains(r"^-?[0-9]+$").all() and fractions.str.contains("^[0-9]+$").all()):
        return []
    padded = fractions.str.contains("^0[0-9]").any() or fractions.has_nulls()
    even = fractions.str.len_bytes().n_unique() == 1 or not fractions.str.ends_with("0").any()
    # Two columns that are typed by hand nearly always go up by x.
    ordered = wholes.cast(pl.Float64).is_sorted() and wholes.n_unique() == len(wholes)
    if not padded and (ordered or not even):
        return []
    return [
        Message(
            "The commas are read as parting two columns, but they may be the decimal commas of one.",
            Rereading(Message("Read one column"), {"separator": "semicolon", "decimal": "comma"}),
        )
    ]
