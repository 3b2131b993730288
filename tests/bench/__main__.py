"""Prints the benchmark as Markdown tables: `python -m tests.bench [PART ...]`. Each part runs in its own process.

`frames:hall` gives only the rows on ink, formulas and the presenter view.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack

PARTS = ("solver", "checking", "frames", "drawing", "landscapes", "table", "features", "process")


def display(stack):
    """A 1920×1080 virtual screen if Xvfb is installed, or else the real one."""
    if not shutil.which("Xvfb"):
        return {}
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    server = stack.enter_context(
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    )
    stack.callback(server.terminate)
    return {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}


def main(parts):
    if set(parts) - {*PARTS, "frames:hall"}:
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "GDSTUDIO_BENCH"), home)
        for part in parts or PARTS:
            with ExitStack() as screen:
                env = {**os.environ, **folders, **display(screen)}
                env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy has its bytecode
                subprocess.run([sys.executable, "-m", *f"tests.bench.{part}".split(":")], env=env, check=True)


main(sys.argv[1:])
