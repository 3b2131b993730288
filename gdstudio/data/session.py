"""Writing the session file. resources/manual/sessions.md specifies it, and reading/session.py reads it."""

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO
from urllib.parse import quote

import numpy as np
import polars as pl

from gdstudio.data.atomic import replacing
from gdstudio.data.cells import Cells, Kind
from gdstudio.data.column import Column
from gdstudio.data.goal import KINDS, LEFT_OUT, Goal
from gdstudio.data.numerals import are_unsettled, floats
from gdstudio.data.scene import LoopOutput, Scene, Session
from gdstudio.data.selection import resolve
from gdstudio.data.table import Table, check_size, marked_ranges
from gdstudio.data.texts import strings
from gdstudio.data.versions import for_version_1, runs_of, version_for
from gdstudio.data.writing import are_plain, blocks, enclosed, guarded, harmless_numbers, write_rows, written
from gdstudio.descent import limits
from gdstudio.descent.dataset import Mask
from gdstudio.descent.settings import SPECS, Settings
from gdstudio.descent.value_types import Amount, Start
from gdstudio.message import InputError

ESCAPES = {"\\": "\\\\", "\n": "\\n", "\r": "\\r"}
TEXTS = ("name", "caption", "answer", "notes")
_RANGES_PER_ROW = 12
_LOOP_CHARACTERS = 8000  # in a cell. A spreadsheet cuts one off at 32,767, and escapes make it longer
_THREE_DECIMALS = r"\.[0-9]{3}$"  # a German spreadsheet would take 1.125 for 1125, but it leaves 1.1250 alone
_LIKE_THOUSANDS = r"^[+-]?[1-9][0-9]{0,2}\.[0-9]{3}$"
PADDED = r"^[+-]?[1-9][0-9]{0,2}\.[0-9]{3}0$"

Row = tuple[str, list[str]]


def save_session(path: str | os.PathLike[str], session: Session) -> None:
    """All or nothing. A failure is an InputError, and leaves the old file as it was."""
    if (version := version_for(session)) == 1:
        session = for_version_1(session)
    tables = [session.current.table]
    rows: list[Row] = [("gdstudio session", [str(version)]), ("decimal", ["0.5"])]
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
            _write_table(file, table, index, _padded_columns(table, session))
        _write_table(file, tables[0], 0, _padded_columns(tables[0], session))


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
    if scene.text_only:
        yield scope + "text_only", ["yes"]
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
    if scene.loop:
        yield from _loop_rows(scene.loop, scope)
    if scene.goal:
        yield from _goal_rows(scene.goal, scene.table, scope)


def _goal_rows(goal: Goal, table: Table, scope: str) -> Iterator[Row]:
    kind = KINDS[goal.kind].value
    yield scope + "goal", [goal.kind, *_unlike_thousands(kind.write(goal.value) if kind else [])]
    if goal.within:
        yield scope + "goal_within", [str(goal.within)]
    yield scope + "may_change", list(goal.may_change)
    for name, value in goal.solution.items():
        if name == LEFT_OUT:
            marked = np.isin(np.arange(table.row_count), value)
            yield from ((f"{scope}solution.{name}", cells) for cells in _range_cells(marked) or [[]])
        else:
            yield f"{scope}solution.{name}", _setting_cells(Settings().replace(**{name: value}), name)


def _loop_rows(loop: LoopOutput, scope: str) -> Iterator[Row]:
    """Between « and », a spreadsheet takes nothing for a number, a date or a formula, and trims no spaces."""
    for first in range(0, len(loop.text), _LOOP_CHARACTERS):
        yield scope + "loop", [f"«{loop.text[first : first + _LOOP_CHARACTERS]}»"]
    if loop.rate is not None:
        yield scope + "loop_rate", [f"«{loop.rate!r}»"]
    if isinstance(loop.start, tuple):
        yield scope + "loop_start", [f"«{' '.join(map(repr, loop.start))}»"]


def _setting_rows(settings: Settings, scope: str) -> Iterator[Row]:
    for name in settings.differences(Settings()):
        yield scope + name, _setting_cells(settings, name)


def _setting_cells(settings: Settings, name: str) -> list[str]:
    cells = settings.cells(name)
    return _unlike_thousands(cells) if isinstance(SPECS[name].kind, Amount | Start) else cells


def _unlike_thousands(numbers: list[str]) -> list[str]:
    return [re.sub(_THREE_DECIMALS, r"\g<0>0", number) for number in numbers]


def _table_rows(table: Table, scope: str) -> Iterator[Row]:
    filled = _filled_rows(table)
    yield scope + "size", [str(filled), str(len(table.names))]
    if filled < table.row_count:
        yield scope + "empty_rows", [str(table.row_count - filled)]
    yield from ((scope + "left_out", cells) for cells in _range_cells(table.left_out))
    for number, column in enumerate(table.columns, 1):
        if column.counts[Kind.SURPLUS]:
            yield from (
                (f"{scope}too_long.{number}", cells) for cells in _range_cells(column.kinds() == Kind.SURPLUS.value)
            )


def _filled_rows(table: Table) -> int:
    """Up to the last row that holds anything. A spreadsheet would drop the rest."""
    return max((len(column.kinds().tobytes().rstrip(b"\0")) for column in table.columns), default=0)


def _range_cells(marked: Mask) -> list[list[str]]:
    # A spreadsheet would make a date of 3-7.
    cells = [f"{rows.start + 1} to {rows.stop}" if len(rows) > 1 else str(rows.stop) for rows in marked_ranges(marked)]
    return [cells[at : at + _RANGES_PER_ROW] for at in range(0, len(cells), _RANGES_PER_ROW)]


def _encoded(texts: pl.Series, one_line: bool, literal: pl.Series | bool = False) -> pl.Series:
    texts = guarded(texts, texts.str.starts_with("'") | literal)
    return enclosed(texts.str.replace_many(ESCAPES) if one_line else texts)


def _write_keys(file: BinaryIO, rows: list[Row]) -> None:
    texts = strings(cell for _, cells in rows for cell in cells)
    encoded = iter(_encoded(texts, True).zip_with(pl.Series(np.isnan(floats(texts))), texts))
    file.write("".join(",".join([f"# {key}", *(next(encoded) for _ in cells)]) + "\n" for key, cells in rows).encode())


def _padded_columns(table: Table, session: Session) -> list[int]:
    """The columns in use whose 1.125 is written as 1.1250. A column that is not in use is written as it is."""
    used: set[str | None] = set()
    for run_table, settings in set(runs_of(session)):
        if run_table.names == table.names:
            with suppress(InputError):
                resolved = resolve(run_table, settings)
                used |= {resolved.target, *(resolved.features or ())}
    return [index for index, name in enumerate(table.names) if name in used and _needs_padding(table.columns[index])]


def _needs_padding(column: Column) -> bool:
    """Not if it holds a 1.1250 of its own, which reading could not tell from a padded one."""
    if column.is_text:
        return False
    cells = column.cells()
    spelled = cells.kept_texts().drop_nulls()
    if any(part.str.contains(PADDED).any() for part in (spelled.head(1000), spelled)):
        return False
    sizes = abs(cells.values)
    sizes = sizes[(sizes >= 1) & (sizes < 1000)]
    short = sizes[np.round(sizes, 3) == sizes]
    return bool((np.round(short, 2) != short).any()) or spelled.str.contains(_LIKE_THOUSANDS).any()


def _write_table(file: BinaryIO, table: Table, number: int, padded: list[int]) -> None:
    """Table 0 follows the line "# data". Each row of another starts with its key."""
    if padded:
        # As a remark, since a reader that passes over it still gets the right numbers.
        key = f"## table.{number}.padded" if number else "## padded"
        file.write(",".join([key, *(str(index + 1) for index in padded)]).encode() + b"\n")
    if not number:
        file.write(b"# data\n")
    if not table.names:
        return
    lead = [f"# table.{number}"] if number else []
    file.write(",".join([*lead, *_encoded(strings(table.names), bool(number))]).encode() + b"\n")
    for rows in blocks(range(_filled_rows(table)), len(table.names)):
        columns = [pl.repeat(cell, len(rows), eager=True) for cell in lead]
        for index, column in enumerate(table.columns):
            texts = _column(column.cells(rows), column.is_text, bool(number))
            columns.append(_padded(texts) if index in padded else texts)
        write_rows(file, columns)
        if file.seekable() and file.tell() > limits.FILE_BYTES:
            raise InputError(
                "The session would be larger than {limit} MB, and could not be opened again.",
                limit=limits.FILE_BYTES // 10**6,
            )


def _padded(column: pl.Series) -> pl.Series:
    texts = column.cast(pl.String)
    return (texts + "0").zip_with(texts.str.contains(_LIKE_THOUSANDS).fill_null(False), texts)


def _column(cells: Cells, is_text: bool, one_line: bool) -> pl.Series:
    if cells.texts is None or (are_plain(cells) and not is_text):
        return written(cells, cells.texts)
    literal = cells.are(Kind.UNSETTLED) | cells.are(Kind.SURPLUS)
    bare = harmless_numbers(cells)
    if is_text:
        # Among words 3.10 is a label, which an apostrophe keeps from being rewritten as a number.
        labels = cells.are(Kind.NUMBER) & cells.texts.is_not_null().to_numpy()
        labels[labels] = ~are_unsettled(cells.texts.filter(labels))
        literal |= labels
        bare &= ~labels
    encoded = _encoded(cells.texts, one_line, pl.Series(literal))
    return written(cells, enclosed(cells.texts).zip_with(pl.Series(bare), encoded) if bare.any() else encoded)
