"""How a file is laid out: what the reader found, or what the user tells it."""

import codecs
from dataclasses import dataclass, field
from typing import Any

from gdstudio.message import InputError, noop

SEPARATORS = {"\t": noop("tabs"), ";": noop("semicolons"), "|": noop("bars"), ",": noop("commas"), " ": noop("spaces")}
DECIMALS = {".": noop("decimal point"), ",": noop("decimal comma")}
TOTALS = {
    "keep": noop("Keep them all as data"),
    "checked": noop("Leave out those that add up"),
    "drop": noop("Leave out all that look like totals"),
}
_WORDS = {
    **{"tab": "\t", "\\t": "\t", "space": " ", "whitespace": " ", "comma": ",", "semicolon": ";"},
    **{"bar": "|", "pipe": "|", "colon": ":", "point": ".", "dot": ".", "period": "."},
}


@dataclass(frozen=True)
class Layout:
    """None means detect. Values may be given as people type them, such as "tab"; a wrong one raises InputError."""

    encoding: str | None = field(default=None, metadata={"help": "such as utf-8, gbk or cp1252"})
    # " " stands for runs of white space.
    separator: str | None = field(default=None, metadata={"help": "a character, tab or space"})
    decimal: str | None = field(default=None, metadata={"help": "the decimal mark: . or ,", "metavar": "MARK"})
    header_row: int | None = field(
        default=None, metadata={"help": "the line of the names; 0 for none", "metavar": "LINE"}
    )
    sheet: str | None = field(default=None, metadata={"help": "the sheet of a workbook"})
    table: int | None = field(
        default=None, metadata={"help": "which of several tables, from 1; 0 reads them as one", "metavar": "NUMBER"}
    )
    totals: str | None = field(
        default=None,
        metadata={
            "help": "rows that look like totals: keep all, drop all, or drop the checked ones, which add up",
            "metavar": "{keep,checked,drop}",
        },
    )

    def __post_init__(self) -> None:
        for name, read in _READERS.items():
            value = getattr(self, name)
            object.__setattr__(self, name, None if value in (None, "", "auto") else read(value))
        object.__setattr__(self, "sheet", None if self.sheet in (None, "") else str(self.sheet))


def _encoding(value: Any) -> str:
    try:
        b"0".decode(name := str(value).strip(), "replace")  # also refuses codecs such as zip
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise InputError(
            "There is no encoding {name}. Common ones are utf-8, cp1252, gbk and utf-16.", name=str(value)
        ) from None


def _character(value: Any) -> str:
    return _WORDS.get(str(value).strip().lower().removesuffix("s"), str(value))


def _separator(value: Any) -> str:
    mark = _character(value)
    if len(mark) != 1 or not mark.isascii() or mark.isalnum() or mark in '"\r\n\0':
        raise InputError(
            "The separator must be tab, space or one character such as ; or |, not '{value}'.", value=str(value)
        )
    return mark


def _decimal(value: Any) -> str:
    if (mark := _character(value)) not in DECIMALS:
        raise InputError("The decimal mark must be point or comma, not '{value}'.", value=str(value))
    return mark


def _header_row(value: Any) -> int:
    text = str(value).strip().lower().replace("none", "0")
    if not (text.isdecimal() and len(text) < 10):
        raise InputError("The header row must be a line number, or 0 for no header, not '{value}'.", value=str(value))
    return int(text)


def _table(value: Any) -> int:
    text = str(value).strip().lower().replace("all", "0")
    if not (text.isdecimal() and len(text) < 10):
        raise InputError("The table must be a number from 1, or 0 for all as one, not '{value}'.", value=str(value))
    return int(text)


def _totals(value: Any) -> str:
    if (choice := str(value).strip().lower()) not in TOTALS:
        raise InputError("Totals must be keep, checked or drop, not '{value}'.", value=str(value))
    return choice


_READERS = {
    "encoding": _encoding,
    "separator": _separator,
    "decimal": _decimal,
    "header_row": _header_row,
    "table": _table,
    "totals": _totals,
}
