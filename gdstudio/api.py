"""From a table and settings to a result."""

import dataclasses
import math
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from gdstudio.checking.conventions import plain_objective
from gdstudio.checking.diagnosis import Check, diagnose
from gdstudio.checking.printout import Printout, from_arrays, readings
from gdstudio.data.arrays import new_table, table_of
from gdstudio.data.classes import classifies, has_two_classes
from gdstudio.data.new_rows import predict_rows, sources_of
from gdstudio.data.report import plots_html, report_html
from gdstudio.data.scene import Pin, Scene
from gdstudio.data.selection import resolve, select
from gdstudio.data.table import Table
from gdstudio.descent.comparison import COMPARISONS
from gdstudio.descent.dataset import NO_DATA, Floats
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.plan import start_of
from gdstudio.descent.race import run_names
from gdstudio.descent.run import Run
from gdstudio.descent.settings import MODEL, Settings
from gdstudio.descent.sweep import Sweep
from gdstudio.descent.sweep import sweep as sweep_rates
from gdstudio.descent.verdict import judge
from gdstudio.message import InputError, Message, Rereading


@dataclass(frozen=True, eq=False)
class Result:
    """The manual's page "Scripts and the command line" explains each field."""

    target: str
    features: list[str]
    theta: Floats
    optimum: Floats | None
    theta_scaled: Floats
    loss: float
    best_loss: float | None
    test_loss: float | None
    rmse: float | None
    r2: float | None
    test_rmse: float | None
    test_r2: float | None
    classes: list[str] | None
    accuracy: float | None
    test_accuracy: float | None
    gap: float | None
    rate: float
    rate_limit: float | None
    iterations: int
    stopped_by: str
    verdict: str
    rows_used: int
    rows_skipped: int
    notes: list[str]
    run: Run = field(repr=False)
    scene: Scene = field(repr=False)
    name: str = field(default="", repr=False)
    pinned: tuple["Result", ...] = field(default=(), repr=False)
    sweep: Sweep | None = field(default=None, repr=False)

    def predict(self, X: Any) -> Floats:
        """h(x) for new rows, given as for `fit`: for two classes, the chance of the second. Columns go by name."""
        return predict_rows(self.run.objective, self.theta_scaled, new_table(X, sources_of(self.run.objective)))

    @property
    def history(self) -> dict[str, Floats]:
        """Columns that `pandas.DataFrame` takes: the iteration, the loss and each θ."""
        from gdstudio.data.exports import history_columns  # it loads polars, which must wait for the first paint

        return history_columns(self.run, self.iterations)

    def _repr_html_(self) -> str:
        """For a notebook: the verdict, the table of θ and the plots."""
        return self._html

    @cached_property
    def _html(self) -> str:
        runs = [result.run for result in (self, *self.pinned)]
        return report_html(runs, self.notes, plots_html(self.scene, runs))

    def as_dict(self) -> dict[str, Any]:
        """Only what strict JSON can hold."""
        values = {f.name: getattr(self, f.name) for f in dataclasses.fields(self) if f.repr}
        if self.name:
            values["name"] = self.name
        if self.pinned:
            values["pinned"] = [result.as_dict() for result in self.pinned]
        if self.sweep:
            values["sweep"] = {**dataclasses.asdict(self.sweep), "best": self.sweep.best}
        return _strict(values)


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, np.ndarray):
        return [_strict(item) for item in value.tolist()]
    return None if isinstance(value, float) and not math.isfinite(value) else value


class Objectives:
    """Gives runs with the same model one objective, and builds each new one from the last so that edits are cheap."""

    def __init__(self) -> None:
        self._known: tuple[Table | None, dict[tuple[Any, ...], Objective]] = (None, {})
        self._last: Objective | None = None

    def of(self, table: Table, settings: Settings) -> Objective:
        """For resolved settings. Threads may share this: at worst, both do the work."""
        key = (*(getattr(settings, name) for name in MODEL), settings.seed if settings.holdout else 0)
        known_table, known = self._known
        if known_table is not table:
            known = {}
        objective = known.get(key) or objective_of(select(table, settings), settings, self._last)
        self._last = objective
        self._known = (table, {**known, key: objective})
        return objective

    def keep_only(self, objectives: Sequence[Objective]) -> None:
        table, known = self._known
        self._known = (table, {key: objective for key, objective in known.items() if objective in objectives})


def compared(scene: Scene, comparison: str, objectives: Objectives) -> Scene:
    """The scene with the runs of a ready-made comparison in place of its own."""
    if comparison not in COMPARISONS:
        raise InputError("compare must be one of {choices}.", choices=tuple(COMPARISONS))
    first, *others = COMPARISONS[comparison].runs(objectives.of(scene.table, scene.settings), scene.settings.afresh())
    pins = tuple(Pin(settings, color) for color, settings in enumerate(others, 1))
    return dataclasses.replace(scene, settings=first, pins=pins, iteration=0)


def fit_scene(
    scene: Scene,
    objectives: Objectives | None = None,
    sweep: bool = False,
    finish: Callable[[Run], object] = Run.finish,
    notes: Sequence[Message] = (),
) -> Result:
    """Run the scene's own settings, and each of its pins, to the end."""
    objectives = objectives or Objectives()
    wanted = [resolve(scene.table, settings) for settings in (scene.settings, *(pin.settings for pin in scene.pins))]
    runs = [Run(objectives.of(scene.table, settings), settings) for settings in wanted]
    for run in runs:
        finish(run)
    swept = sweep_rates(runs[0].objective, wanted[0]) if sweep else None
    return dataclasses.replace(result_of(scene, runs, notes), sweep=swept)


def result_of(scene: Scene, runs: Sequence[Run], notes: Sequence[Message] = ()) -> Result:
    """From the finished runs of the scene's own settings and of each of its pins."""
    names = [str(name) if scene.pins else "" for name in run_names(runs)]
    first, *pinned = (_result(scene, run, name, notes) for run, name in zip(runs, names, strict=True))
    ended = dataclasses.replace(scene, iteration=max(run.reached for run in runs))
    return dataclasses.replace(first, pinned=tuple(pinned), scene=ended)


def _result(scene: Scene, run: Run, name: str, notes: Sequence[Message]) -> Result:
    objective, theta, minimum = run.objective, run.theta(run.reached), run.plan.minimum
    dataset, verdict = objective.design.dataset, judge(run)
    trained, tested = objective.scores(theta), objective.scores(theta, test=True)
    assert trained
    return Result(
        target=dataset.target.name,
        features=[name for name in objective.names if name],
        theta=objective.units.to_data(theta),
        optimum=objective.units.to_data(minimum.theta) if minimum else None,
        theta_scaled=theta.copy(),
        loss=float(objective.loss(theta)),
        best_loss=minimum.loss if minimum else None,
        test_loss=tested.loss if tested else None,
        rmse=trained.rmse,
        r2=trained.r2,
        test_rmse=tested.rmse if tested else None,
        test_r2=tested.r2 if tested else None,
        classes=list(dataset.classes) if dataset.classes else None,
        accuracy=trained.confusion.accuracy if trained.confusion else None,
        test_accuracy=tested.confusion.accuracy if tested and tested.confusion else None,
        gap=float(minimum.gap(theta)) if minimum else None,
        rate=run.plan.rate,
        rate_limit=run.plan.rate_limit,
        iterations=run.reached,
        stopped_by=run.stopped_by,
        verdict=verdict.kind,
        rows_used=0 if dataset is NO_DATA else int(np.count_nonzero(dataset.usable)),
        rows_skipped=dataset.skipped,
        notes=[_with_cure(note) for note in (*verdict.reasons, *notes, *objective.notes)],
        run=run,
        scene=Scene(scene.table, run.settings, run.reached, views=scene.views),
        name=name,
    )


def _with_cure(note: Message) -> str:
    if not note.cure:
        return str(note)
    if isinstance(note.cure, Rereading):
        flags = (f"--{name.replace('_', '-')} {shlex.quote(str(value))}" for name, value in note.cure.changes.items())
        return f"{note} Try {' '.join(flags)}."
    cured = Settings().replace(**note.cure.changes)
    changes = (f"{name} = {' '.join(cured.cells(name))}" for name in note.cure.changes)
    return f"{note} Try {' and '.join(changes)}."


def scene_of(X: Any, y: Any, settings: dict[str, Any]) -> Scene:
    table, target = table_of(X, y)
    features = [name for name in table.names if name != target]
    return Scene(table, resolve(table, Settings(target=target, features=tuple(features)).replace(**settings)))


def fit(X: Any, y: Any, *, compare: str | None = None, sweep: bool = False, **settings: Any) -> Result:
    """Fit y from the columns of X by gradient descent.

    X is an array, a list of rows, a mapping of columns or a data frame, and y is a sequence or the name of one of X's
    columns. The keywords are the settings. Raises InputError, a ValueError, for data or settings that cannot be used.
    """
    return _finished(scene_of(X, y, settings), compare, sweep)


def minimize(formula: str, *, compare: str | None = None, sweep: bool = False, **settings: Any) -> Result:
    """Descend a function such as "x^2 + 3y^2", whose parameters are in alphabetical order. It is never run as code.

    The keywords are the settings. Raises InputError, a ValueError, for a formula or settings that cannot be used.
    """
    return _finished(Scene(Table(), Settings().replace(formula=str(formula), **settings)), compare, sweep)


def _finished(scene: Scene, compare: str | None, sweep: bool) -> Result:
    objectives = Objectives()
    return fit_scene(compared(scene, compare, objectives) if compare else scene, objectives, sweep)


def check(X: Any, y: Any, thetas: Any = None, losses: Any = None, **settings: Any) -> Check:
    """Say whether a loop of your own is correct and, if it is not, which slip gives its numbers.

    X and y are as for `fit`, with no column of ones. `thetas` has a row for each recorded iteration, or is the text
    that the loop printed, and `losses` has a number for each. Give `rate` if you know it.
    """
    scene = scene_of(X, y, settings)
    if isinstance(thetas, str):
        return check_scene(scene, lambda size: readings(thetas, size))
    return check_scene(scene, lambda size: from_arrays(thetas, losses, size))


def check_scene(scene: Scene, read: Callable[[int], list[Printout]]) -> Check:
    """`read` gives the loop's output, for a model with that many θ."""
    table, settings = scene.table, resolve(scene.table, scene.settings)
    if settings.formula is not None:
        raise InputError("Only loops for linear and logistic regression can be checked.")
    models = [settings]
    if settings.model == "auto" and has_two_classes(table, settings) and not classifies(table, settings):
        models.insert(0, settings.replace(model="logistic"))
    plains = [plain_objective(select(table, each), each) for each in models]
    start = start_of(plains[0], settings) if isinstance(settings.start, tuple) else None
    return diagnose(plains, read(plains[0].size), settings.rate, start)
