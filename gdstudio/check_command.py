"""`gdstudio check`: say why a loop's output differs from a correct loop's."""

import json
from argparse import Namespace
from typing import Any

from gdstudio.api import check_scene
from gdstudio.checking.printout import readings
from gdstudio.checking.source import output_text
from gdstudio.data.changes import overridden
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import open_file


def run_check(options: Namespace, layout: Layout, changes: dict[str, Any]) -> int:
    text = output_text(options.history)
    scene = overridden(open_file(options.file, layout).session.current, changes)
    result = check_scene(scene, lambda size: readings(text, size))
    print(json.dumps(result.as_dict(), allow_nan=False) if options.json else result, flush=True)
    return int(result.cause != "correct")
