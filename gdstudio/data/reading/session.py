"""Reading the session file, as it was written, as someone typed it, or as a spreadsheet saved it again."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

import numpy as np
import polars as pl

from gdstudio.data.cells import Cells
from gdstudio.data.numerals import read_cells
from gdstudio.data.reading.delimited import Records, unix_lines
from gdstudio.data.reading.goal import GoalRows
from gdstudio.data.reading.grid import Progress, overflow
from gdstudio.data.reading.values import UNESCAPES, prose, row_runs, value_of
from gdstudio.data.scene import LoopOutput, Pin, Scene, Session
from gdstudio.data.session import PADDED, TEXTS
from gdstudio.data.table import Table, check_size
from gdstudio.data.versions import NEWEST, from_version_1
from gdstudio.descent import limits
from gdstudio.descent.settings import SPECS, Settings, from_cells
from gdstudio.descent.value_types import Count, Switch
from gdstudio.message import InputError, Message

_FIRST_LINE = re.compile(rb'\s*"?# ?gdstudio session"?([,;\t|]?)')
_DATA_LINE = re.compile(rb'\n"?# ?data"?[,;\t| "]*\r?(?:\n|\Z)')
_KEY = re.compile(r"#\s*(?:(scene|table)\.([0-9]{1,9})\.)?(?:pin\.([0-9]{1,9})\.)?(.*?)\s*", re.DOTALL)
_PADDED_KEY = re.compile(r"## (?:table\.([0-9]{1,9})\.)?padded")


@dataclass
class _Scope:
    """What the rows of one scene or pin say."""

    settings: dict[str, Any] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    views: dict[str, str] = field(default_factory=dict)
    pins: dict[int, "_Scope"] = field(default_factory=lambda: defaultdict(_Scope))
    table: int = 0
    loop: list[str] = field(default_factory=list)  # pieces of one text
    loop_rate: float | None = None
    loop_start: str | tuple[float, ...] = "zero"
    goal: GoalRows = field(default_factory=GoalRows)


@dataclass
class _TableFacts:
    """What the rows about one table say."""

    size: tuple[int, int] | None = None
    empty_rows: int = 0
    left_out: list[range] = field(default_factory=list)
    padded: set[str] = field(default_factory=set)  # the numbers of columns
    too_long: dict[int, list[range]] = field(default_factory=lambda: defaultdict(list))


def is_session(text: bytes) -> bool:
    return _FIRST_LINE.match(text) is not None


class SessionReader:
    def __init__(self, text: bytes, progress: Progress) -> None:
        first = _FIRST_LINE.match(text)
        self.separator = (first and first[1].decode()) or ","
        self.decimal = "."
        self.notes: list[Message] = []
        self._text = text if b"\n" in text[:1000] else unix_lines(text)
        self._progress = progress
        self._scenes: dict[int | None, _Scope] = defaultdict(_Scope)
        self._facts: dict[int, _TableFacts] = defaultdict(_TableFacts)

    def read(self) -> Session:
        version = self._version()
        if (data := _DATA_LINE.search(self._text)) is None:
            raise InputError("The session is cut off or damaged: it has no line '# data'.")
        top = Records(self._text[: data.start() + 1], self.separator)
        check_size(0, int(top.widths.max()) - 1)
        owners = top.texts.str.extract(r'^"?#\s*table\.([0-9]{1,9})"?(?:[,;\t|]|$)').cast(pl.Int64).fill_null(0)
        keyed = np.flatnonzero((owners == 0).to_numpy() & ~top.blank())[1:]
        typed = top.cells(keyed).list.eval(pl.element().str.strip_prefix("'"))
        cells = typed.list.eval(pl.element().str.replace_many(UNESCAPES))
        for line, row, as_typed in zip(top.lines[keyed].tolist(), cells.to_list(), typed.to_list(), strict=True):
            self._read_row(line, row, as_typed)
        self._progress(0.2)
        offset = self._text.count(b"\n", 0, data.end())
        tables = {0: self._table(Records(self._text[data.end() :], self.separator), 0, offset)}
        for number in sorted({scope.table for scope in self._scenes.values()} - {0}):
            if not (rows := owners == number).any() and self._facts[number].size != (0, 0):
                raise InputError(
                    "The session is damaged: it lacks table {number:d}, which a scene uses.", number=number
                )
            lines = top.texts.filter(rows).str.replace(r"^[^,;\t|]*.?", "") + "\n"
            tables[number] = self._table(Records(lines.str.join().item().encode(), self.separator), number, 0)
        current = _scene(self._scenes.pop(None, _Scope()), tables, None)
        scenes = tuple(_scene(self._scenes[n], tables, n) for n in sorted(self._scenes, key=lambda n: n or 0))
        session = Session(current, scenes)
        return from_version_1(session) if version == 1 else session

    def _version(self) -> int:
        version = re.match(rb"[^\n0-9]*([0-9]{1,9})", self._text.lstrip()[:200])
        if version is None or int(version[1]) < 1:
            raise InputError("The session is cut off or damaged: its first line names no version.")
        if int(version[1]) > NEWEST:
            raise InputError(
                "The session is in version {version:d} of the format, from a newer gdstudio. "
                "This one reads version {known:d}: update it.",
                version=int(version[1]),
                known=NEWEST,
            )
        return int(version[1])

    def _read_row(self, line: int, row: list[str], as_typed: list[str]) -> None:
        if padded := _PADDED_KEY.fullmatch(row[0]):
            self._facts[int(padded[1] or 0)].padded.update(row[1:])
        if row[0].startswith("##"):
            return
        while len(row) > 1 and not row[-1]:
            row.pop()
        key = _KEY.fullmatch(row[0].lstrip())
        try:
            known = key is not None and self._read_key(key, row[1:], as_typed[1 : len(row)])
        except InputError as error:
            raise InputError(
                "Line {line:d} of the session is damaged: {cause}", line=line, cause=error.message
            ) from None
        if not known and len(self.notes) < 10:
            self.notes.append(
                Message("Line {line:d}: '{key}' is no setting, and is ignored.", line=line, key=row[0][:40])
            )

    def _read_key(self, scoped: re.Match[str], cells: list[str], as_typed: list[str]) -> bool:
        """False if the key is unknown."""
        owner, number, pin, key = scoped.groups()
        name, text = key.lower().replace("-", "_"), self.separator.join(cells)
        if owner != "scene" and not pin and _read_table_fact(self._facts[int(number or 0)], name, cells):
            return True
        if owner == "table":
            return False
        scope = self._scenes[int(number) if number else None]
        if len(self._scenes.keys() - {None}) > limits.SCENES:
            raise InputError("A session holds at most {limit} scenes.", limit=limits.SCENES)
        if pin:
            pins, scope = scope.pins, scope.pins[int(pin)]
            if len(pins) > limits.RUNS:
                raise InputError("A scene holds at most {limit} runs.", limit=limits.RUNS)
        if name in SPECS:
            scope.settings[name] = from_cells(name, cells)
        elif pin and name in ("color", "hidden"):
            scope.fields[name] = value_of(Switch() if name == "hidden" else Count(0, limits.RUNS - 1), name, text)
        elif pin:
            return False
        elif name in TEXTS:
            scope.fields[name] = prose(self.separator.join(as_typed))
        elif name == "text_only":
            scope.fields[name] = value_of(Switch(), name, text)
        elif name == "iteration":
            scope.fields[name] = value_of(Count(), name, text)
        elif name == "loop":
            scope.loop.append(_unwrapped(text))
        elif name == "loop_rate":
            scope.loop_rate = from_cells("rate", [_unwrapped(text)])
        elif name == "loop_start":
            scope.loop_start = from_cells("start", _unwrapped(text).split())
        elif name.startswith("view."):
            scope.views[unquote(key[len("view.") :])] = text
        elif name == "table" and owner:
            scope.table = value_of(Count(), name, text)
        elif name == "decimal" and not owner:
            self.decimal = "," if "," in text else "."
        else:
            return scope.goal.read(name, cells)
        return True

    def _table(self, records: Records, number: int, offset: int) -> Table:
        facts, filled = self._facts[number], np.flatnonzero(~records.blank())
        if not len(filled):
            if facts.size not in (None, (0, 0)):
                raise InputError("The session is cut off or damaged: its table has no header.")
            return Table()
        check_size(0, int(records.widths[filled[0]]) - 1)
        names = self._plain(records.cells(filled[:1]).explode(), number).str.strip_prefix("'").to_list()
        while len(names) > 1 and not names[-1].strip():
            names.pop()
        keep = np.zeros(len(records), bool)
        rows = slice(int(filled[0]) + 1, int(filled[-1]) + 1)
        keep[rows] = True
        surplus = overflow(records, keep, len(names), len(names))
        texts, columns = records.columns(len(names)), []
        for index in range(len(names)):
            self._progress(0.5 + 0.5 * index / len(names) if number == 0 else 1)
            column = self._plain(texts.pop(0)[rows], number)
            if str(index + 1) in facts.padded and self.decimal == ".":
                column = column.str.strip_suffix("0").zip_with(column.str.contains(PADDED).fill_null(False), column)
            columns.append(self._cells(column, facts.too_long[index + 1]))
        if surplus:
            columns[-1] = columns[-1].with_surplus(surplus["rows"].to_numpy(), surplus["rests"])
        table = self._checked(Table.from_cells(names, columns, records.lines[rows] + offset), facts, number)
        return table.with_rows_inserted(table.row_count, facts.empty_rows).with_left_out(facts.left_out, True)

    @staticmethod
    def _plain(texts: pl.Series, number: int) -> pl.Series:
        return texts.str.replace_many(UNESCAPES) if number else texts

    def _cells(self, texts: pl.Series, too_long: list[range]) -> Cells:
        cells = read_cells(texts, self.decimal, verbatim=self.decimal == ".")
        if cells.texts is not None and (literal := cells.texts.str.starts_with("'").fill_null(False)).any():
            rows = literal.arg_true().to_numpy()
            texts = texts.str.strip_prefix("'")
            cells = cells.with_rows(rows, read_cells(texts.filter(literal), verbatim=True))
        if too_long:
            marked = np.zeros(len(cells), bool)
            for run in too_long:
                marked[run.start : run.stop] = True
            cells = cells.with_surplus(np.flatnonzero(marked), texts.filter(marked).fill_null(""))
        return cells

    def _checked(self, table: Table, facts: _TableFacts, number: int) -> Table:
        """Says so if the table is not the size it was saved at, and leaves out a last row that was cut short."""
        if facts.size is None:
            return table
        if (table.row_count, len(table.names)) != facts.size:
            self.notes.append(
                Message(
                    "The table has {rows:row|rows} and {columns:column|columns}, but was saved with {saved_rows} and "
                    "{saved_columns}. The file is cut off, or was edited elsewhere.",
                    rows=table.row_count,
                    columns=len(table.names),
                    saved_rows=facts.size[0],
                    saved_columns=facts.size[1],
                )
            )
        if number or self._text.endswith((b"\n", b"\r")) or not (last := table.row_count):
            return table
        if last < facts.size[0]:
            self.notes.append(Message("Line {line:d} is cut off, so its row is left out.", line=table.line(last - 1)))
            return table.with_left_out([range(last - 1, last)], True)
        self.notes.append(Message("Line {line:d} has no line end, so it may be cut off.", line=table.line(last - 1)))
        return table


def _unwrapped(text: str) -> str:
    return text.removeprefix("«").removesuffix("»")


def _read_table_fact(facts: _TableFacts, name: str, cells: list[str]) -> bool:
    def count(text: str) -> int:
        return value_of(Count(0, limits.ROWS), name, text)

    if name == "size":
        rows, columns, *_ = *cells, "", ""
        facts.size = count(rows), count(columns)
    elif name == "empty_rows":
        facts.empty_rows = count("".join(cells))
    elif name == "left_out":
        facts.left_out += row_runs(name, cells)
    elif name.startswith("too_long."):
        facts.too_long[count(name.partition(".")[2])] += row_runs(name, cells)
    else:
        return False
    return True


def _scene(scope: _Scope, tables: dict[int, Table], number: int | None) -> Scene:
    pins = [
        Pin(Settings(**pin.settings), **{"color": place % (limits.RUNS - 1) + 1, **pin.fields})
        for place, (_, pin) in enumerate(sorted(scope.pins.items()))
    ]
    loop = LoopOutput("".join(scope.loop), scope.loop_rate, scope.loop_start) if scope.loop else None
    table, settings = tables[scope.table], Settings(**scope.settings)
    try:
        goal = scope.goal.goal(table)
    except InputError as error:
        if number is None:
            raise
        raise InputError("Scene {number:d} is damaged: {cause}", number=number, cause=error.message) from None
    return Scene(table, settings, pins=tuple(pins), views=scope.views, loop=loop, goal=goal, **scope.fields)
