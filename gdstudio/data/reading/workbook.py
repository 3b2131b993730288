"""The cells of a spreadsheet's own file."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from xml.etree import ElementTree

import numpy as np
import polars as pl

from gdstudio.data.cells import Cells
from gdstudio.data.numerals import floats
from gdstudio.data.reading.columns import PADDING
from gdstudio.data.reading.grid import Grid, Progress, find_grid
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.rows import CellRows
from gdstudio.data.table import check_cells, check_size
from gdstudio.data.texts import evaluated
from gdstudio.descent import limits
from gdstudio.message import InputError, Message, Rereading

if TYPE_CHECKING:
    import fastexcel

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FIRST_DAYS = r"^(?:1899|190[0-6])-\d\d-\d\d \d\d:"  # a workbook's calendar starts in 1900 or in 1904
_DAY = 86_400_000
_LONGEST_DURATION = 1_000  # days


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


class Workbook:
    def __init__(self, data: bytes) -> None:
        import fastexcel

        self._data = data
        charts: set[str] = set()
        with _explained():
            if data.startswith(_ZIP):
                _check_unpacked(data)
                charts = _chart_sheets(data)
            self._book = fastexcel.read_excel(data)
        self.sheets = tuple(name for name in self._book.sheet_names if name not in charts)

    def grid(self, layout: Layout, progress: Progress, max_lines: int | None) -> tuple[str, Grid]:
        """The sheet's name and the cells of its table."""
        sheet, rival = (self._named(layout.sheet), None) if layout.sheet else self._likeliest()
        columns = self._columns(sheet, max_lines, progress)
        if not columns:
            raise InputError("Sheet {name} is empty.", name=sheet)
        grid = find_grid(CellRows(columns, np.arange(1, len(columns[0]) + 1)), layout)
        if not layout.sheet and len(self.sheets) > 1:
            other = Rereading(Message("Read sheet {name}", name=rival), {"sheet": rival}) if rival else None
            grid.notes.append(Message("Sheet {name} is read, out of: {sheets}.", other, name=sheet, sheets=self.sheets))
        return sheet, grid

    def _named(self, wanted: str) -> str:
        alike = [name for name in self.sheets if name.strip().casefold() == wanted.strip().casefold()]
        placed = [name for place, name in enumerate(self.sheets, 1) if str(place) == wanted]
        if not alike + placed:
            raise InputError("There is no sheet {name}. The sheets are: {known}.", name=wanted, known=self.sheets)
        return (alike + placed)[0]

    def _likeliest(self) -> tuple[str, str | None]:
        """The first visible sheet that holds a table of numbers and is not a cover, and another such if there is."""
        if not self.sheets:
            raise InputError("The workbook has no sheet of cells.")
        sizes: dict[str, int] = {}
        tables: list[str] = []
        for name in self.sheets if len(self.sheets) > 1 else ():
            sheet = self._load(name, 100, "string")
            with _explained():
                columns = sheet.to_polars().get_columns() if sheet.visible == "visible" else []
            numbers = [int(np.isfinite(floats(column)).sum()) for column in columns]
            if columns:
                sizes[name] = sum(numbers)
            if sum(count > 2 for count in numbers) > 1:
                tables.append(name)
            if len(tables) == 2:
                return tables[0], tables[1]
        if tables:
            return tables[0], None
        ranked = sorted(sizes, key=lambda name: -sizes[name]) or [self.sheets[0]]
        rivals = [name for name in ranked[1:] if sizes[name] > 2]
        return ranked[0], rivals[0] if rivals else None

    def _load(self, sheet: str, rows: int | None, kind: str) -> "fastexcel.ExcelSheet":
        import fastexcel

        def load() -> fastexcel.ExcelSheet:
            return self._book.load_sheet(sheet, header_row=None, skip_rows=0, n_rows=rows, dtypes=kind)  # type: ignore[call-overload]

        with _explained():
            try:
                return load()
            except fastexcel.CalamineError as error:
                if "cell error" not in str(error):
                    raise
            self._book = fastexcel.read_excel(_with_known_errors(self._data))
            return load()

    def _loaded_columns(self, sheet: str, rows: int | None, kind: str) -> list[pl.Series]:
        loaded = self._load(sheet, rows, kind)
        with _explained():
            check_size(loaded.height, loaded.width)
            return loaded.to_polars().get_columns()

    def _columns(self, sheet: str, rows: int | None, progress: Progress) -> list[pl.Series]:
        # As text a number is rounded, and as a number a text is guessed at. Only number cells convert to booleans.
        loads = []
        for step, kind in enumerate(("string", "float", "boolean"), 1):
            loads.append(self._loaded_columns(sheet, rows, kind))
            progress(0.2 * step)
        columns: list[pl.Series] = []
        for texts, numbers, truths in zip(*loads, strict=True):
            exact = Cells.of_numbers(numbers.to_numpy()).all_texts()
            exact = exact.str.replace(r"^-?[1-9][0-9]{0,2}\.[0-9]{3}$", "${0}" + PADDING)
            is_number = truths.is_not_null() & ~texts.is_in(["true", "false"]).fill_null(False)
            columns.append(exact.zip_with(is_number, texts))
        if any(column.str.contains(_FIRST_DAYS).any() for column in columns):
            durations = self._loaded_columns(sheet, rows, "duration")
            columns = [_with_times(*pair) for pair in zip(columns, durations, strict=True)]
        return [column.str.replace(r"^(\d{4}-\d\d-\d\d) 00:00:00$", "$1") for column in columns]


def _with_times(texts: pl.Series, durations: pl.Series) -> pl.Series:
    """A time of day or a duration is stored as a moment in the first days of the workbook's calendar."""
    milliseconds = durations.dt.total_milliseconds()
    days = milliseconds.drop_nulls().to_numpy() / _DAY
    are_durations = len(days) > 0 and days.max() < _LONGEST_DURATION and (days.min() < 1 or (days % 1).any())
    is_time = (milliseconds < (_LONGEST_DURATION if are_durations else 1) * _DAY).fill_null(False)
    if not is_time.any():
        return texts
    size = pl.first().abs()
    parts = [pl.when(pl.first() < 0).then(pl.lit("-")).otherwise(pl.lit("")), _padded(size // 3_600_000, 2)]
    parts += [pl.lit(":"), _padded(size // 60_000 % 60, 2)]
    if (milliseconds.filter(is_time) % 60_000 != 0).any():
        parts += [pl.lit(":"), _padded(size // 1000 % 60, 2)]
    if (milliseconds.filter(is_time) % 1000 != 0).any():
        parts += [pl.lit("."), _padded(size % 1000, 3)]
    return evaluated(milliseconds, pl.concat_str(parts)).zip_with(is_time, texts)


def _padded(number: pl.Expr, digits: int) -> pl.Expr:
    return number.cast(pl.String).str.zfill(digits)


def _with_known_errors(data: bytes) -> bytes:
    """The workbook with #N/A for each error, since calamine refuses the newer ones such as #SPILL!."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            if name.startswith("xl/worksheets/"):
                part = re.sub(rb"(<(?:\w+:)?v>)#[A-Z_/0]+[!?]?<", rb"\1#N/A<", part)
            target.writestr(name, part)
    return copy.getvalue()


def _chart_sheets(data: bytes) -> set[str]:
    """The names of the sheets that hold only a chart, which calamine lists among the others."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= set(archive.namelist()):
            return set()
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    charts = {link.get("Id") for link in links if link.get("Type", "").endswith(("chartsheet", "dialogsheet"))}
    return {
        sheet.get("name", "")
        for sheet in sheets
        if any(key.endswith("}id") and value in charts for key, value in sheet.items())
    }


@contextmanager
def _explained() -> Iterator[None]:
    import fastexcel

    try:
        yield
    except InputError:
        raise
    except (
        fastexcel.FastExcelError,
        pl.exceptions.PolarsError,
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
    ) as error:
        raise InputError(
            "The file is not a workbook that can be read. It may be damaged or locked with a password: {cause}",
            cause=str(error).partition("\n")[0][:200],
        ) from None


def _check_unpacked(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.FILE_BYTES:
            raise InputError(
                "Unpacked, the workbook is larger than {limit} MB, which is the limit.",
                limit=limits.FILE_BYTES // 10**6,
            )
        # A sheet is loaded as a full rectangle, so one far cell in a tiny file could take all memory.
        for name in archive.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
                with archive.open(name) as part:
                    corner = re.search(rb'dimension ref="\w+:([A-Z]{1,3})([0-9]{1,9})"', part.read(4096))
                if corner:
                    width = sum((letter - 64) * 26**place for place, letter in enumerate(corner[1][::-1]))
                    check_cells(int(corner[2]) * width)
