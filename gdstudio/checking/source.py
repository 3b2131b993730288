"""A loop's output, from a file."""

import sys
from contextlib import AbstractContextManager, nullcontext
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from gdstudio.checking.printout import MOST_CHARACTERS
from gdstudio.data.held import explain_if_held
from gdstudio.data.reading.decoding import decode
from gdstudio.message import InputError


def output_text(path: Path) -> str:
    """No more of it than could be within the limit."""
    most = 4 * MOST_CHARACTERS + 4
    try:
        with _opened(path) as file:
            data = file.read(most)
    except OSError as error:
        explain_if_held(path, error)
        raise InputError("Cannot read {file}: {reason}.", file=str(path), reason=error.strerror) from None
    return decode(data, None)[0].decode()


def _opened(path: Path) -> AbstractContextManager[BinaryIO]:
    if str(path) != "-":
        return path.open("rb")
    return nullcontext(sys.stdin.buffer if sys.stdin else BytesIO())  # a start without a console has none
