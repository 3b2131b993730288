"""A large table in the window. Each size runs in a process of its own, for its peak memory."""

import json
import resource
import subprocess
import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from gdstudio.data.clipboard import copy_text
from tests.bench.measure import heading, report, size, table_file
from tests.bench.watch import in_window


def megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def edit(app, text):
    app.click_cell(5, 0)
    app.type(text)
    app.press("Return")


def use(app, path):
    app.open("study-hours")
    app.window.activateWindow()
    editor, document = app.window.data.editor, app.document
    bar = editor.verticalScrollBar()
    seen = {"Open, to the first plot": app.timed(lambda: app.window.files.open(path))}
    seen["Edit a cell"] = max((app.timed(partial(edit, app, text)) for text in ("1.5", "2.5")), key=lambda s: s.seconds)
    seen["Scroll through it all in a second"] = app.watch(1, lambda t: bar.setValue(int(bar.maximum() * min(t, 1))))
    seen["Select All"] = app.timed(editor.selectAll)
    app.click_cell(5, 0)
    seen["Insert a row"] = app.timed(app.window.commands["insert-rows"].trigger)
    seen["Run stochastic descent"] = app.timed(lambda: document.set(method="stochastic"))
    with patch("gdstudio.ui.files.saving._ask_where", return_value=path.with_name(f"saved-{path.name}")):
        seen["Save"] = app.timed(app.window.saving.save)
    with patch("gdstudio.ui.files.saving._ask_where", return_value=path.with_name("predictions.csv")):
        seen["Export predictions"] = app.timed(app.window.exports.predictions)
    peak = megabytes()

    app.timed(lambda: document.set(method="batch", start=(1.0,) * app.frame.objective.size))
    seen["Change to degree 2, with a given start"] = app.timed(lambda: document.set(degree=2))
    app.timed(lambda: document.set(degree=1, start="zero"))
    QApplication.clipboard().setText(copy_text(document.table, [range(document.table.row_count)], range(3)))
    app.click_cell(0, 1)
    seen["Paste three whole columns"] = app.timed(app.window.data.paste)
    cells = {what: f"{each.seconds:.2f} s, {each.stall_ms:.0f} ms" for what, each in seen.items()}
    print(json.dumps({**cells, "Peak memory, up to the export": f"{peak:.0f} MB"}))


def grow(app):
    app.open("study-hours")
    before = megabytes()
    app.document.set(method="stochastic", rate=1e-3, stop_gap=0, max_iterations=10**9)
    assert app.play_to_end().k == 10**9
    print(json.dumps(megabytes() - before))


def child(*arguments):
    command = [sys.executable, "-m", "tests.bench.table", *map(str, arguments)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def main():
    shapes = ((100_000, 10), (1_000_000, 10))
    small, large = (child(table_file(*shape)) for shape in shapes)
    heading("Time and longest stall", *(size(*shape) for shape in shapes))
    for what in small:
        report(what, small[what], large[what])
    print(f"\nMemory grows by {child('grow'):.0f} MB over 10⁹ iterations.")


if len(sys.argv) == 1:
    main()
else:
    in_window(grow if sys.argv[1] == "grow" else lambda app: use(app, Path(sys.argv[1])))
