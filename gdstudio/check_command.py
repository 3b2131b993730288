"""`gdstudio check`: say why a loop's output differs from a correct loop's."""

import json
import sys
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from gdstudio.api import check_scene
from gdstudio.checking.printout import MOST_CHARACTERS, readings
from gdstudio.data.changes import overridden
from gdstudio.data.reading.decoding import decode
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import open_file
from gdstudio.message import InputError


def run_check(options: Namespace, layout: Layout, changes: dict[str, Any]) -> int:
    text = _text(options.history)
    scene = overridden(open_file(options.file, layout).session.current, changes)
    result = check_scene(scene, lambda size: readings(text, size))
    print(json.dumps(result.as_dict(), allow_nan=False) if options.json else result, flush=True)
    return int(result.cause != "correct")


def _text(path: Path) -> str:
    """No more of it than could be within the limit."""
    most = 4 * MOST_CHARACTERS + 4
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            data = file.read(most)
    except OSError as error:
        raise InputError("Cannot read {file}: {reason}.", file=str(path), reason=error.strerror) from None
    return decode(data, None)[0].decode()
