"""Weka's format, which declares its names above the data."""

import re

from gdstudio.message import InputError

_START = re.compile(rb"(?i)(?:\s*+%[^\n]*+\n)*+\s*+@(?:relation|attribute)\s")
_DATA = re.compile(rb"(?im)^[ \t]*@data\b[^\n]*")
_ATTRIBUTE = re.compile(r"""(?im)^[ \t]*@attribute\s+(?:'((?:[^'\\\n]|\\.)*)'|"((?:[^"\\\n]|\\.)*)"|([^\s{]+))""")
_QUOTED = re.compile(rb"""(?m)(^|[,\t ])(?:'((?:[^'\\\n]|\\.)*)'|"((?:[^"\\\n]|\\.)*)")""")


def read_arff(text: bytes) -> tuple[list[str], int, bytes] | None:
    """The names, the line of @data, and the rows as CSV on the lines where they stood. None for any other format."""
    data = _START.match(text) and _DATA.search(text)
    if not data:
        return None
    top, body = text[: data.end()], text[data.end() :]
    names = [re.sub(r"\\(.)", r"\1", "".join(found)) for found in _ATTRIBUTE.findall(top.decode())]
    if not names:
        return None
    if b"%" in body:
        body = re.sub(rb"(?m)^[ \t]*%.*|[ \t]+%[^'\"\n]*$", b"", body)
    if body.lstrip().startswith(b"{"):
        raise InputError("This ARFF file is sparse, which cannot be read. Save it as dense ARFF or as CSV.")
    if b"'" in body or b'\\"' in body:
        body = _QUOTED.sub(_requoted, body)
    lines = top.count(b"\n")
    return names, lines + 1, b"\n" * lines + body


def _requoted(cell: re.Match[bytes]) -> bytes:
    text = re.sub(rb"\\(['\"\\%])", rb"\1", cell[2] or cell[3] or b"")
    return cell[1] + b'"' + text.replace(b'"', b'""') + b'"'
