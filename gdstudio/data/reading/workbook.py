"""The cells of a spreadsheet's own file."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import polars as pl

from gdstudio.data.cells import Cells
from gdstudio.data.numerals import floats
from gdstudio.data.reading.delimited import HEAD_LINES
from gdstudio.data.reading.grid import Grid, Progress, kept_rows
from gdstudio.data.reading.heading import find_heading
from gdstudio.data.reading.layout import Layout
from gdstudio.data.table import check_cells, check_size
from gdstudio.descent import limits
from gdstudio.descent.message import InputError, Message

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


class Workbook:
    def __init__(self, data: bytes) -> None:
        import fastexcel

        with _explained():
            if data.startswith(_ZIP):
                _check_unpacked(data)
            self._book = fastexcel.read_excel(data)
        self.sheets = tuple(self._book.sheet_names)

    def grid(self, layout: Layout, progress: Progress, max_rows: int | None) -> tuple[str, Grid]:
        """The sheet's name and its cells."""
        sheet = self._named(layout.sheet) if layout.sheet else self._likeliest()
        columns = self._columns(sheet, None if max_rows is None else max_rows + HEAD_LINES, progress)
        if not columns:
            raise InputError("Sheet {name} is empty.", name=sheet)
        frame = pl.DataFrame(columns)
        lines = np.arange(1, len(frame) + 1)
        top = frame.head(min(HEAD_LINES, 100_000 // len(columns))).fill_null("")
        heading = find_heading([list(row) for row in top.rows()], lines[: len(top)], layout.header_row)
        filled = frame.select(pl.any_horizontal(pl.all().str.contains(r"\S")).fill_null(False)).to_series().to_numpy()
        keep = filled & (lines >= heading.start)
        grid = Grid(heading, [kept_rows(column, keep) for column in columns], lines[keep])
        if not layout.sheet and len(self.sheets) > 1:
            grid.notes.append(Message("Sheet {name} is read, out of: {sheets}.", name=sheet, sheets=self.sheets))
        return sheet, grid

    def _named(self, wanted: str) -> str:
        alike = [name for name in self.sheets if name.strip().casefold() == wanted.strip().casefold()]
        placed = [name for place, name in enumerate(self.sheets, 1) if str(place) == wanted]
        if not alike + placed:
            raise InputError("There is no sheet {name}. The sheets are: {known}.", name=wanted, known=self.sheets)
        return (alike + placed)[0]

    def _likeliest(self) -> str:
        """The first visible sheet that holds a table of numbers, and is not a cover or a page of notes."""
        if not self.sheets:
            raise InputError("The workbook has no sheets.")
        best, most = self.sheets[0], 0
        for name in self.sheets if len(self.sheets) > 1 else ():
            with _explained():
                sheet = self._book.load_sheet(name, header_row=None, n_rows=100, dtypes="string")
                columns = sheet.to_polars().get_columns() if sheet.visible == "visible" else []
            numbers = [int(np.isfinite(floats(column)).sum()) for column in columns]
            if sum(count > 2 for count in numbers) > 1:
                return name
            if columns and sum(numbers) + 1 > most:
                best, most = name, sum(numbers) + 1
        return best

    def _columns(self, sheet: str, rows: int | None, progress: Progress) -> list[pl.Series]:
        # As text a number is rounded, and as a number a text is guessed at. Only number cells convert to booleans.
        loads = []
        for step, kind in enumerate(("string", "float", "boolean"), 1):
            with _explained():
                loaded = self._book.load_sheet(sheet, header_row=None, skip_rows=0, n_rows=rows, dtypes=kind)  # type: ignore[call-overload]
                check_size(loaded.height, loaded.width)
                loads.append(loaded.to_polars().get_columns())
            progress(0.2 * step)
        columns: list[pl.Series] = []
        for texts, numbers, truths in zip(*loads, strict=True):
            exact = Cells.of_numbers(numbers.to_numpy()).all_texts()
            exact = exact.str.replace(r"^-?[1-9][0-9]{0,2}\.[0-9]{3}$", "${0}0")  # never to be taken for thousands
            is_number = truths.is_not_null() & ~texts.is_in(["true", "false"]).fill_null(False)
            columns.append(exact.zip_with(is_number, texts.str.strip_suffix(" 00:00:00")).alias(str(len(columns))))
        return columns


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
