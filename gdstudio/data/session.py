"""Writing the session file. resources/manual/sessions.md specifies it, and reading/session.py reads it."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import BinaryIO
from urllib.parse import quote

import numpy as np
import polars as pl

from gdstudio.data.atomic import replacing
from gdstudio.data.cells import Cells, Kind
from gdstudio.data.numerals import are_codes, floats
from gdstudio.data.scene import Scene, Session
from gdstudio.data.table import Table, check_size
from gdstudio.data.texts import strings
from gdstudio.data.writing import blocks, enclosed, guarded, write_rows, written
from gdstudio.descent import limits
from gdstudio.descent.dataset import Mask
from gdstudio.descent.message import InputError
from gdstudio.descent.settings import SPECS, Amount, Settings, Start

VERSION = 1
ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r"}
TEXTS = ("name", "caption", "answer")
_RUNS_PER_ROW = 12
_THREE_DECIMALS = r"\.[0-9]{3}$"  # a German spreadsheet would take 1.125 for 1125, but it leaves 1.1250 alone

Row = tuple[str, list[str]]


def save_session(path: str | os.PathLike[str], session: Session) -> None:
    """All or nothing. A failure is an InputError, and leaves the old file as it was."""
    tables = [session.current.table]
    rows: list[Row] = [("gdstudio session", [str(VERSION)]), ("decimal", ["0.5"])]
    rows += [*_table_rows(tables[0], ""), *_scene_rows(session.current, "")]
    for number, scene in enumerate(session.scenes, 1):
        scope = f"scene.{number}."
        rows += [(scope + "name", [scene.name]), *_scene_rows(scene, scope)]
        if index := _index(tables, scene.table):
            rows.append((scope + "table", [str(index)]))
    check_size(sum(table.row_count for table in tables[1:]), 0)
    with replacing(path) as file:
        file.write(BOM_UTF8)
        _write_keys(file, rows)
        for index, table in enumerate(tables[1:], 1):
            _write_keys(file, list(_table_rows(table, f"table.{index}.")))
            _write_table(file, table, f"# table.{index}")
        file.write(b"# data\n")
        _write_table(file, tables[0], None)


def _index(tables: list[Table], table: Table) -> int:
    """The table's place among those to be stored, which it joins if it is new."""
    for index, known in enumerate(tables):
        if known.same(table):
            return index
    tables.append(table)
    return len(tables) - 1


def _scene_rows(scene: Scene, scope: str) -> Iterator[Row]:
    for key in TEXTS:
        if (text := getattr(scene, key)) and not (scope and key == "name"):
            yield scope + key, [text]
    yield from _setting_rows(scene.settings, scope)
    if scene.iteration:
        yield scope + "iteration", [str(scene.iteration)]
    for number, pin in enumerate(scene.pins, 1):
        yield f"{scope}pin.{number}.color", [str(pin.color)]
        if pin.hidden:
            yield f"{scope}pin.{number}.hidden", ["yes"]
        yield from _setting_rows(pin.settings, f"{scope}pin.{number}.")
    for key, value in scene.views.items():
        yield f"{scope}view.{quote(key)}", [value]


def _setting_rows(settings: Settings, scope: str) -> Iterator[Row]:
    for name in settings.differences(Settings()):
        cells = settings.cells(name)
        if isinstance(SPECS[name].kind, Amount | Start):
            cells = [re.sub(_THREE_DECIMALS, r"\g<0>0", cell) for cell in cells]
        yield scope + name, cells


def _table_rows(table: Table, scope: str) -> Iterator[Row]:
    filled = _filled_rows(table)
    yield scope + "size", [str(filled), str(len(table.names))]
    if filled < table.row_count:
        yield scope + "empty_rows", [str(table.row_count - filled)]
    yield from ((scope + "left_out", runs) for runs in _runs(table.left_out))
    for number, column in enumerate(table.columns, 1):
        if column.counts[Kind.SURPLUS]:
            yield from ((f"{scope}too_long.{number}", runs) for runs in _runs(column.kinds() == Kind.SURPLUS.value))


def _filled_rows(table: Table) -> int:
    """Up to the last row that holds anything. A spreadsheet would drop the rest."""
    return max((len(column.kinds().tobytes().rstrip(b"\0")) for column in table.columns), default=0)


def _runs(marked: Mask) -> list[list[str]]:
    edges = np.flatnonzero(np.diff(marked, prepend=False, append=False)).reshape(-1, 2).tolist()
    # A spreadsheet would make a date of 3-7.
    runs = [f"{start + 1} to {stop}" if stop > start + 1 else str(stop) for start, stop in edges]
    return [runs[at : at + _RUNS_PER_ROW] for at in range(0, len(runs), _RUNS_PER_ROW)]


def _encoded(texts: pl.Series, one_line: bool, literal: pl.Series | bool = False) -> pl.Series:
    texts = guarded(texts, texts.str.starts_with("'") | literal)
    return enclosed(texts.str.replace_many(ESCAPES) if one_line else texts)


def _write_keys(file: BinaryIO, rows: list[Row]) -> None:
    texts = strings(cell for _, cells in rows for cell in cells)
    encoded = iter(_encoded(texts, True).zip_with(pl.Series(np.isnan(floats(texts))), texts))
    file.write("".join(",".join([f"# {key}", *(next(encoded) for _ in cells)]) + "\n" for key, cells in rows).encode())


def _write_table(file: BinaryIO, table: Table, key: str | None) -> None:
    if not table.names:
        return
    lead = [key] if key else []
    file.write(",".join([*lead, *_encoded(strings(table.names), bool(key))]).encode() + b"\n")
    for rows in blocks(range(_filled_rows(table)), len(table.names)):
        columns = [_column(column.cells(rows), bool(key)) for column in table.columns]
        write_rows(file, [pl.repeat(cell, len(rows), eager=True) for cell in lead] + columns)
        if file.seekable() and file.tell() > limits.FILE_BYTES:
            raise InputError(
                "The session would be larger than {limit} MB, and could not be opened again.",
                limit=limits.FILE_BYTES // 10**6,
            )


def _column(cells: Cells, one_line: bool) -> pl.Series:
    kept = None
    if cells.texts is not None:
        literal = ~(cells.are(Kind.WORD) | cells.are(Kind.MISSING) | are_codes(cells.texts, cells.values))
        kept = _encoded(cells.texts, one_line, pl.Series(literal))
    small = np.where(abs(cells.values) < 1e13, cells.values, 0)
    short = (np.round(small, 3) == small) & (np.round(small, 2) != small) & cells.kept_texts().is_null().to_numpy()
    if short.any():
        padded = pl.Series(small[short]).cast(pl.String).str.replace(_THREE_DECIMALS, "${0}0")
        kept = (cells.kept_texts() if kept is None else kept).clone().scatter(np.flatnonzero(short), padded)
    return written(cells, kept)
