"""Every feature through Python, the command line and the window, on a small, a long and a wide table."""

import math
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
import polars as pl
from sklearn import linear_model
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import gdstudio
from gdstudio.data.scene import LoopOutput
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.ui.files.library import LESSONS, bundled
from tests.bench.measure import heading, report, seconds, size, table_file
from tests.bench.watch import in_window
from tests.checking.student import loop

SHAPES = ((1_000, 3), (1_000_000, 10), (20_000, 200))
WORKBOOK_CELLS = 200_000
BRIEF = {"max_iterations": 50}  # for those that can take half a minute to converge
FITS = {  # of several settings, the slowest counts
    "Linear, batch": [{}],
    "Linear, stochastic": [{"method": "stochastic"}],
    "Slowest optimizer": [{"optimizer": name} for name in OPTIMIZERS],
    "Logistic †": [{"model": "logistic", **BRIEF}],
    "Huber's loss †": [{"loss": "huber", **BRIEF}],
    "Ridge": [{"ridge": 0.1}],
    "Lasso": [{"lasso": 0.1}],
    "Test rows": [{"holdout": 0.2}],
    "Degree 2 †": [{"degree": 2, **BRIEF}],
    "Typed curve †": [{"formula": "a + b*x0 + c*tanh(x1/50)", **BRIEF}],
}
PEERS = {
    "Linear, batch": linear_model.LinearRegression(),
    "Linear, stochastic": linear_model.SGDRegressor(),
    "Logistic †": linear_model.LogisticRegression(C=np.inf),
    "Huber's loss †": linear_model.HuberRegressor(),
    "Ridge": linear_model.Ridge(),
    "Lasso": linear_model.Lasso(0.1),
}
EXPORTS = {  # the flag of `gdstudio fit`, and the file
    "History": ("--history", "history.csv"),
    "Predictions": ("--predictions", "predictions.csv"),
    "Script": ("--script", "descent.py"),
    "Figure": ("--figure", "figure.png"),
    "GIF": ("--figure", "descent.gif"),
    "Handout": ("--handout", "handout.pdf"),
    "Save a session": ("--save", "session.csv"),
}


@dataclass
class Inputs:
    table: Path
    classes: Path  # a table with two classes
    workbook: Path
    printout: Path  # of a correct loop on the table

    @staticmethod
    def of(rows, features):
        path = table_file(rows, features)
        inputs = Inputs(path, *(path.with_suffix(suffix) for suffix in (".classes.csv", ".xlsx", ".txt")))
        table = pl.read_csv(path)
        y = table["y"].to_numpy()
        second = y + np.random.default_rng().normal(size=rows) * y.std() / 2 > np.median(y)
        table.with_columns(y=1 * second).write_csv(inputs.classes)
        table.head(WORKBOOK_CELLS // features).write_excel(inputs.workbook)
        _, costs = loop(table.drop("y").to_numpy(), y, 0.01, 50, scaling="m-1")
        inputs.printout.write_text("\n".join(f"iter {k}: cost {cost:.6f}" for k, cost in enumerate(costs)))
        return inputs

    def file_for(self, settings):
        return self.classes if "model" in settings else self.table

    def out(self, name):
        return self.table.with_name(f"{self.table.stem}-{name}")


def fits(fit):
    """`fit(settings)` times one."""
    return {name: max(map(fit, choices)) for name, choices in FITS.items()}


def through_python(inputs):
    tables = {path: pd.read_csv(path) for path in (inputs.table, inputs.classes)}
    table = tables[inputs.table]
    result = gdstudio.fit(table, "y")
    return {
        **fits(lambda settings: seconds(partial(gdstudio.fit, tables[inputs.file_for(settings)], "y", **settings))),
        "Compare optimizers": seconds(partial(gdstudio.fit, table, "y", compare="optimizers")),
        "Sweep the rate": seconds(partial(gdstudio.fit, table, "y", sweep=True)),
        "Check a loop": seconds(partial(gdstudio.check, table, "y", inputs.printout.read_text(), rate=0.01)),
        "Predict new rows": seconds(partial(result.predict, table)),
        "History": seconds(lambda: result.history),
    }


def through_peers(inputs):
    times = {}
    for name, model in PEERS.items():
        x = pd.read_csv(inputs.file_for(FITS[name][0]))
        times[name] = seconds(partial(make_pipeline(StandardScaler(), model).fit, x, x.pop("y")))
    return times | {"Open a CSV": seconds(partial(pd.read_csv, inputs.table))}


def command(*arguments):
    run = partial(subprocess.run, [sys.executable, "-m", "gdstudio", *map(str, arguments)], stdout=subprocess.DEVNULL)
    return seconds(partial(run, check=True))


def flags(settings):
    return [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]


def through_commands(inputs):
    fit = partial(command, "fit", inputs.table)
    times = fits(lambda settings: command("fit", inputs.file_for(settings), *flags(settings)))
    return {
        **times,
        "Compare optimizers": fit("--compare", "optimizers"),
        "Sweep the rate": fit("--sweep"),
        "Check a loop": command("check", inputs.table, inputs.printout, "--rate", 0.01),
        "Predict new rows": fit("--new-rows", inputs.table),
        **{name: fit(flag, inputs.out(file), "--force") for name, (flag, file) in EXPORTS.items()},
        "Open a session": command("fit", inputs.out("session.csv")),
        "Open a CSV": times["Linear, batch"],
        "Open a workbook": command("fit", inputs.workbook),
    }


def through_window(app, inputs):
    window, document = app.window, app.document

    def timed(act):
        """Until it is drawn. It is then undone, and the views come to rest."""
        steps, views = document.undo_stack.index(), document.views
        took = app.timed(act).seconds
        document.undo_stack.setIndex(steps)
        document.set_views({"shown": views.get("shown", "")})
        app.wait_for_runs()
        return took

    def opened(path, **changes):
        return app.timed(partial(window.files.open, path, changes=changes)).seconds

    def fit(settings):
        """From another model of the same table."""
        if document.source.path != (path := inputs.file_for(settings)):
            opened(path, model="linear")
        return timed(partial(document.set, **settings or {"intercept": False}))

    def predict():
        with patch("gdstudio.ui.files.new_rows_dialog.ask_for_table", return_value=inputs.table):
            window.exports.predict_new_rows()
            app.find("new-rows-open").click()

    def through_dialog(show):
        show()
        app.find("figure-export").click()

    def export(name, file):
        act = {
            "History": window.exports.history,
            "Predictions": window.exports.predictions,
            "Script": window.exports.script,
            "Figure": partial(through_dialog, window.exports.picture),
            "GIF": partial(through_dialog, window.exports.animation),
            "Handout": partial(window.exports.handout, False),
            "Save a session": window.saving.save_as,
        }[name]
        (path := inputs.out(file)).unlink(missing_ok=True)
        if name == "Handout":
            window.presenter.add()
        with patch("gdstudio.ui.files.saving._ask_where", return_value=path):
            return app.timed(act, until=path.exists).seconds

    times = {"Open a workbook": opened(inputs.workbook), "Open a CSV": opened(inputs.table), **fits(fit)}
    times["Compare optimizers"] = timed(partial(window.compare, "optimizers"))
    times["Sweep the rate"] = timed(window.commands["sweep"].trigger)
    times["Check a loop"] = timed(partial(document.set_loop, LoopOutput(inputs.printout.read_text())))
    times["Predict new rows"] = timed(predict)
    app.find("new-rows-clear").click()
    app.find("new-rows-close").click()
    times |= {name: export(name, file) for name, (_, file) in EXPORTS.items()}
    return times | {"Open a session": opened(inputs.out("session.csv"))}


def lessons(app):
    """Seconds for the slowest lesson: to open it, and to draw every picture of its overview."""
    opening, pictures, thumbnails = [], [], app.window.talk.thumbnails
    for name in LESSONS:
        opening.append(app.timed(partial(app.window.files.open_bundled, name)).seconds)

        def drawn():
            return all([thumbnails.of(scene, app.window.look, 200) for scene in app.document.scenes])  # noqa: C419

        pictures.append(app.timed(app.window.show_overview, until=drawn).seconds)
        app.window.show_overview()
    handout = command("fit", bundled(name), "--handout", table_file(*SHAPES[0]).with_name("lesson.pdf"))
    report("Open the slowest lesson", "", "", figure(max(opening)), "")
    report("Its overview, every picture", "", "", figure(max(pictures)), "")
    report("A lesson's handout", "", figure(handout), "", "")


def figure(took):
    return f"{took:.{min(max(1 - math.floor(math.log10(took)), 1), 3)}f}"


def main():
    tables = [Inputs.of(*shape) for shape in SHAPES]
    through_python(tables[0])  # loads each loop
    ways = {"Python": through_python, "Command": through_commands, "scikit-learn or pandas": through_peers}
    times = {way: [through(inputs) for inputs in tables] for way, through in ways.items()}

    def script(app):
        app.open("study-hours")
        times["Window"] = [through_window(app, inputs) for inputs in tables]
        columns = ("Python", "Command", "Window", "scikit-learn or pandas")
        heading(f"Seconds at {' / '.join(size(*shape) for shape in SHAPES)}", *columns)
        cells = defaultdict(list)
        for way in columns:
            for each in times[way]:
                for name, took in each.items():
                    cells[name, way].append(figure(took))
        for name in times["Command"][0]:
            report(name, *(" / ".join(cells[name, way]) for way in columns))
        lessons(app)
        print(f"\n† At most {BRIEF['max_iterations']} iterations, while the peer runs to its own end.")

    in_window(script)


if __name__ == "__main__":
    main()
