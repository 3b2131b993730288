"""A large table in the window. Each size runs in a process of its own, for its peak memory."""

import json
import resource
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QTimer

from gdstudio.data.exports import write_predictions
from tests.bench.measure import report, seconds, table_file
from tests.bench.watch import in_window


def megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def timed(app, act):
    """Until the window has drawn the result."""
    done = []
    QTimer.singleShot(0, lambda: (act(), done.append(True)))
    return app.watch(0, until=lambda: done and not app.window.status.tasks and app.player.settled)


def edit(app, text):
    app.click_cell(5, 0)
    app.type(text)
    app.press("Return")


def use(app, path):
    app.open("study-hours")
    app.window.activateWindow()
    editor, found = app.window.data.editor, {"base MB": megabytes()}
    opening = timed(app, lambda: app.window.files.open(path))
    found |= {"open": opening.seconds, "open stall": opening.stall_ms, "open MB": megabytes()}
    found["edit"] = max(timed(app, lambda text=text: edit(app, text)).seconds for text in ("1.5", "2.5"))
    bar = editor.verticalScrollBar()
    found["scroll stall"] = app.watch(1, lambda t: bar.setValue(int(bar.maximum() * min(t, 1)))).stall_ms
    found["select stall"] = max(timed(app, editor.selectAll).stall_ms, app.watch(0.2).stall_ms)
    app.click_cell(5, 0)
    found["insert"] = timed(app, app.window.commands["insert-rows"].trigger).seconds
    found["run"] = timed(app, lambda: app.document.set(method="stochastic")).seconds
    app.document.path = path.with_name("saved.csv")
    found["save"] = timed(app, app.window.saving.save).seconds
    frame = app.frame
    found["export"] = seconds(
        lambda: write_predictions(path.with_name("out.csv"), frame.request.table, frame.objective, frame.current.theta)
    )
    print(json.dumps({**found, "MB": megabytes()}))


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
    narrow, small, large = (child(table_file(*shape)) for shape in ((100_000, 1), (100_000, 10), (1_000_000, 10)))
    for key, what, unit, limit in (
        ("open", "Open to first plot", "s", 3),
        ("edit", "A cell edit redrawn", "s", 0.3),
        ("insert", "A row inserted and redrawn", "s", 0.3),
        ("open stall", "Longest stall while opening", "ms", 100),
        ("scroll stall", "Longest stall while scrolling", "ms", 100),
        ("select stall", "Longest stall in Select All", "ms", 100),
    ):
        report(
            f"{what}, 1M rows × 11 columns",
            f"{large[key]:.{2 if unit == 's' else 0}f} {unit}",
            "",
            "",
            f"{limit} {unit}",
            large[key] <= limit,
        )
    for what, used, limit in (("100k × 2", narrow["MB"], 450), ("1M × 11", large["MB"], 1000)):
        report(
            f"Peak memory to open, edit, run, save and export, {what}",
            f"{used:.0f} MB",
            "",
            "",
            f"{limit} MB",
            used <= limit,
        )
    growth = child("grow")
    report("Memory growth over 10⁹ iterations", f"{growth:.0f} MB", "", "", "100 MB", growth < 100)
    keys = ("open", "edit", "run", "save", "export", "MB")
    ratios = [large[key] / small[key] for key in keys]
    ours, reference = (
        " / ".join(f"{each[key]:.{0 if key == 'MB' else 2}f}" for key in keys) for each in (large, small)
    )
    what = "Ten times the rows: seconds to open / edit / run / save / export / peak MB"
    report(
        what, ours, f"100k rows {reference}", " / ".join(f"{ratio:.1f}×" for ratio in ratios), "12×", max(ratios) <= 12
    )


if len(sys.argv) == 1:
    main()
else:
    in_window(grow if sys.argv[1] == "grow" else lambda app: use(app, Path(sys.argv[1])))
