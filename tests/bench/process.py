"""Whole processes: launching the window, `gdstudio fit`, and refusing what is past a limit."""

import resource
import subprocess
import sys
import time
from functools import partial

from tests.bench.measure import heading, report, seconds, table_file

# Leaves as soon as the first plot has been painted and the event loop is free.
PAINTED = """
import os
import pyqtgraph as pg
from PySide6.QtCore import QTimer
paint = pg.GraphicsView.paintEvent
def painted(view, event):
    paint(view, event)
    QTimer.singleShot(0, lambda: os._exit(0))
pg.GraphicsView.paintEvent = painted
"""
BARE = PAINTED + "app = pg.mkQApp(); window = pg.plot([1, 2, 3]); app.exec()"
# The command as it is installed. The watch on painting comes only once it has begun to import its window.
OURS = f"""
import sys
class Watch:
    def find_spec(name, *_):
        if name == "gdstudio.ui.window":
            exec({PAINTED!r}, {{}})
sys.meta_path.insert(0, Watch)
from gdstudio.__main__ import console
console()
"""
SCRIPT = """
import sys, pandas
from sklearn.linear_model import SGDRegressor
from sklearn.preprocessing import StandardScaler
table = pandas.read_csv(sys.argv[1])
print(SGDRegressor().fit(StandardScaler().fit_transform(table.iloc[:, :-1]), table.iloc[:, -1]).coef_)
"""


def python(*arguments):
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def pair(ours, theirs, repeats):
    """Taking turns, so that both meet the same machine."""
    times = [(seconds(partial(python, *ours)), seconds(partial(python, *theirs))) for _ in range(repeats)]
    return map(min, zip(*times, strict=True))


def refusal(text, *flags):
    """Seconds until `gdstudio fit` names the limit, with 2 GB of memory to do it in."""
    path = table_file(100, 1).with_name("past.csv")
    with path.open("wb") as file:
        file.truncate(text) if isinstance(text, int) else file.write(text.encode())
    began, cap = time.perf_counter(), partial(resource.setrlimit, resource.RLIMIT_DATA, (2 * 10**9, 2 * 10**9))
    done = subprocess.run(
        [sys.executable, "-m", "gdstudio", "fit", path, *flags], capture_output=True, text=True, preexec_fn=cap
    )
    assert done.returncode == 2, done.stderr
    assert any(word in done.stderr for word in ("limit", "at most", "must be")), done.stderr
    return time.perf_counter() - began


heading("What", "gdstudio", "Reference", "Result")
ours, theirs = pair(("-c", OURS), ("-c", BARE), 7)
report(
    "Launch to first painted window",
    f"{ours:.2f} s",
    f"bare pyqtgraph {theirs:.2f} s",
    f"{ours / theirs:.2f}× as long",
)
for rows, name in ((1_000_000, "1M"), (1_000, "1k")):
    path = table_file(rows, 10)
    ours, theirs = pair(("-m", "gdstudio", "fit", path), ("-c", SCRIPT, path), 3)
    report(
        f"`gdstudio fit` on a {name} × 11 CSV",
        f"{ours:.2f} s",
        f"pandas and scikit-learn {theirs:.2f} s",
        f"{theirs / ours:.1f}× as fast",
    )

session = "# gdstudio session,1\n{}# data\nx,y\n1,2\n"
times = {
    "bytes": refusal(500_000_001),
    "rows": refusal("x,y\n" + "1,2\n" * 5_000_001),
    "columns": refusal(("1," * 2000 + "1\n") * 1000),
    "parameters": refusal(("1," * 600 + "1\n") * 1000),
    "cells": refusal("x,y\n" + "1,2\n" * 1_000_000, "--degree", "101"),
    "iterations": refusal("x,y\n1,2\n", "--max-iterations", "1e13"),
    "runs": refusal(session.format("".join(f"# pin.{n}.rate,1\n" for n in range(1, 10)))),
    "scenes": refusal(session.format("".join(f"# scene.{n}.rate,1\n" for n in range(1, 202)))),
}
slowest = max(times, key=times.get)
report(f"The slowest refusal of too much input, within 2 GB ({slowest})", f"{times[slowest]:.1f} s", "", "")
