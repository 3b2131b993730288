"""From the bytes of a text file to UTF-8."""

import codecs
import re

from gdstudio.message import InputError, Message

_BLOCK = 1 << 20  # Python holds the GIL while it decodes, so the window gets a turn between blocks


def decode(data: bytes, encoding: str | None) -> tuple[bytes, str, list[Message]]:
    """The text as valid UTF-8 with no byte-order mark, the encoding that it had, and a note if it was damaged."""
    blocks = range(0, len(data), _BLOCK)
    foreign = next((at for at in blocks if not data[at : at + _BLOCK].isascii()), None)
    if encoding is None:
        evident = data.startswith(codecs.BOM_UTF8) or (foreign is None and b"\0" not in data[:100])
        encoding = "utf-8" if evident else _detect(data, foreign or 0)
    if encoding == "utf-8" and foreign is None:
        return data, encoding, []
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    try:
        parts = [decoder.decode(data[at : at + _BLOCK], at == blocks[-1]).encode(errors="replace") for at in blocks]
    except UnicodeError:
        raise InputError("The file is not {encoding} text. Choose another encoding.", encoding=encoding) from None
    text = b"".join([part.removeprefix(codecs.BOM_UTF8) for part in parts[:1]] + parts[1:])
    if (at := text.find("\ufffd".encode())) < 0 or "\ufffd".encode() in data:
        return text, encoding, []
    note = Message(
        "Line {line:d} has bytes that are not {encoding} text, shown as �. If words look wrong, choose the encoding.",
        line=text.count(b"\n", 0, at) + 1,
        encoding=encoding,
    )
    return text, encoding, [note]


def _detect(data: bytes, start: int) -> str:
    import chardet

    # Numbers say nothing about an encoding, and they mislead the detector.
    sample = re.sub(rb"[-0-9.,;\t\r\n]{2,}", b" ", data[start : start + _BLOCK + 100])
    found = chardet.detect(
        sample, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(sample), prefer_superset=True
    )
    if found["encoding"] is None:
        raise InputError("This is not a table: the file is neither text nor a workbook.")
    return codecs.lookup(found["encoding"]).name
