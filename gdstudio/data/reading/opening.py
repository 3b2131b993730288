"""The one way in, for the window, the clipboard and the command line."""

import os
from dataclasses import dataclass, replace

from gdstudio.data.held import explain_if_held
from gdstudio.data.reading.columns import mark_name, read_grid
from gdstudio.data.reading.decoding import decode
from gdstudio.data.reading.delimited import head
from gdstudio.data.reading.grid import DECLARED_SEPARATOR, Grid, Progress, text_grid
from gdstudio.data.reading.layout import SEPARATORS, Layout
from gdstudio.data.reading.session import SessionReader, is_session
from gdstudio.data.reading.totals import without_totals
from gdstudio.data.reading.workbook import Workbook, is_workbook
from gdstudio.data.scene import Scene, Session, poses_landscape
from gdstudio.descent import limits
from gdstudio.message import InputError, Message

_DETECT = Layout()
_PREVIEW_LINES = 20_000  # beyond the rows that are asked for, so that a preview finds the same table


@dataclass(frozen=True)
class Opened:
    session: Session  # for a plain table, with default settings that are not yet resolved
    is_session: bool
    layout: Layout  # as found; the decimal mark is None if nothing in the file shows it
    sheets: tuple[str, ...]
    summary: Message
    notes: tuple[Message, ...]  # one with a Rereading is a doubt
    table_count: int = 1


def open_file(
    path: str | os.PathLike[str],
    layout: Layout = _DETECT,
    progress: Progress | None = None,
    max_rows: int | None = None,
) -> Opened:
    """A table or a session. Every failure is an InputError.

    `progress` is called with fractions from 0 to 1, and may raise to cancel. `max_rows` cuts a plain table short.
    """
    report = progress or (lambda fraction: None)
    report(0)
    data = _contents(path)
    report(0.05)
    if is_workbook(data):
        book = Workbook(data)
        sheet, grid = book.grid(layout, report, _lines_needed(layout, max_rows))
        opened = _plain(grid, replace(layout, encoding=None, sheet=sheet), report, max_rows)
        opened = replace(opened, sheets=book.sheets)
    else:
        data, encoding, notes = decode(data, layout.encoding)
        report(0.1)
        opened = _open_utf8(data, replace(layout, encoding=encoding, sheet=None), report, max_rows)
        opened = replace(opened, notes=(*notes, *opened.notes))
    report(1)
    return opened


def open_text(text: str, layout: Layout = _DETECT) -> Opened:
    """Pasted text, read as a file would be."""
    data = text.removeprefix("\ufeff").encode(errors="replace")
    return _open_utf8(data, layout, lambda fraction: None, None)


def _contents(path: str | os.PathLike[str]) -> bytes:
    name = os.fspath(path)
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = b"" if size > limits.FILE_BYTES else file.read(size or limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError("There is no file {path}.", path=name) from None
    except (OSError, ValueError) as error:
        explain_if_held(path, error)
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError("{path} cannot be read: {cause}.", path=name, cause=cause) from None
    if max(size, len(data)) > limits.FILE_BYTES:
        raise InputError(
            "{path} is larger than {limit} MB, which is the limit.", path=name, limit=limits.FILE_BYTES // 10**6
        )
    if not data:
        raise InputError("{path} is empty.", path=name)
    return data


def _open_utf8(text: bytes, layout: Layout, progress: Progress, max_rows: int | None) -> Opened:
    declared = DECLARED_SEPARATOR.match(text)
    if is_session(rest := text[declared.end() :] if declared else text):
        reader = SessionReader(rest, progress)
        session = reader.read()
        summary = Message("A session with {rows:row|rows}.", rows=session.current.table.row_count)
        if poses_landscape(session.current.table, session.current.settings):
            summary = Message("A session with a landscape.")
        found = Layout(layout.encoding, reader.separator, reader.decimal)
        return Opened(session, True, found, (), summary, tuple(reader.notes))
    if lines := _lines_needed(layout, max_rows):
        text = head(text, lines, len(text))
    return _plain(text_grid(text, layout, progress), layout, progress, max_rows)


def _lines_needed(layout: Layout, max_rows: int | None) -> int | None:
    return None if max_rows is None or layout.table else max_rows + _PREVIEW_LINES


def _plain(grid: Grid, layout: Layout, progress: Progress, max_rows: int | None) -> Opened:
    table, decimal, notes = read_grid(grid, layout.decimal, progress)
    table, totals = without_totals(table, layout.totals)
    if max_rows is not None:
        table = table.without_rows([range(max_rows, table.row_count)])
    found = replace(layout, separator=grid.separator, decimal=decimal, header_row=grid.header_line, table=grid.table)
    summary = Message(
        "{rows:row|rows}, {columns:column|columns}: {how}.",
        rows=table.row_count,
        columns=len(table.names),
        how=_how(found),
    )
    return Opened(Session(Scene(table)), False, found, (), summary, (*notes, *totals), grid.table_count)


def _how(found: Layout) -> tuple[Message | str, ...]:
    parts = (
        found.sheet and Message("sheet {name}", name=found.sheet),
        Message("table {number:d}", number=found.table) if found.table else None,
        found.encoding and found.encoding.upper(),
        found.separator
        and (Message(SEPARATORS[found.separator]) if found.separator in SEPARATORS else found.separator),
        found.decimal and not found.sheet and mark_name(found.decimal),
        Message("header on line {line:d}", line=found.header_row) if found.header_row else Message("no header"),
    )
    return tuple(part for part in parts if part)
