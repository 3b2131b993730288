"""A loop's output, from a file."""

import sys
from contextlib import nullcontext
from pathlib import Path

from gdstudio.checking.printout import MOST_CHARACTERS
from gdstudio.data.reading.decoding import decode
from gdstudio.message import InputError


def output_text(path: Path) -> str:
    """No more of it than could be within the limit."""
    most = 4 * MOST_CHARACTERS + 4
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(most)
    except OSError as error:
        raise InputError("Cannot read {file}: {reason}.", file=str(path), reason=error.strerror) from None
    return decode(data, None)[0].decode()
