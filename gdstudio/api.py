"""From a table and settings to a result."""

import dataclasses
import math
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gdstudio.data.arrays import table_of
from gdstudio.data.scene import Pin, Scene
from gdstudio.data.selection import resolve, select
from gdstudio.data.table import Table
from gdstudio.descent.comparison import COMPARISONS, run_names
from gdstudio.descent.dataset import Floats
from gdstudio.descent.message import InputError, Message, Rereading
from gdstudio.descent.problem import Problem
from gdstudio.descent.run import Run
from gdstudio.descent.settings import MODEL, Settings
from gdstudio.descent.sweep import Sweep
from gdstudio.descent.sweep import sweep as sweep_rates
from gdstudio.descent.verdict import judge


@dataclass(frozen=True, eq=False)
class Result:
    """The manual's page "Scripts and the command line" explains each field."""

    target: str
    features: list[str]
    theta: Floats
    optimum: Floats
    theta_scaled: Floats
    loss: float
    best_loss: float
    test_loss: float | None
    rmse: float
    r2: float | None
    test_rmse: float | None
    test_r2: float | None
    gap: float
    rate: float
    rate_limit: float | None
    iterations: int
    stopped_by: str
    verdict: str
    rows_used: int
    rows_skipped: int
    notes: list[str]
    run: Run = field(repr=False)
    name: str = field(default="", repr=False)
    pinned: tuple["Result", ...] = field(default=(), repr=False)
    sweep: Sweep | None = field(default=None, repr=False)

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


class Problems:
    """Gives runs with the same model one problem, and builds each new problem from the last so that edits are cheap."""

    def __init__(self) -> None:
        self._known: tuple[Table | None, dict[tuple[Any, ...], Problem]] = (None, {})
        self._last: Problem | None = None

    def of(self, table: Table, settings: Settings) -> Problem:
        """For resolved settings. Threads may share this: at worst, both do the work."""
        key = (*(getattr(settings, name) for name in MODEL), settings.seed if settings.holdout else 0)
        known = self._known[1] if self._known[0] is table else {}
        problem = self._last = known.get(key) or Problem(select(table, settings), settings, self._last)
        self._known = (table, {**known, key: problem})
        return problem

    def keep_only(self, problems: Sequence[Problem]) -> None:
        table, known = self._known
        self._known = (table, {key: problem for key, problem in known.items() if problem in problems})


def compared(scene: Scene, comparison: str, problems: Problems) -> Scene:
    """The scene with the runs of a ready-made comparison in place of its own."""
    if comparison not in COMPARISONS:
        raise InputError("compare must be one of {choices}.", choices=tuple(COMPARISONS))
    first, *others = COMPARISONS[comparison].runs(problems.of(scene.table, scene.settings), scene.settings.afresh())
    pins = tuple(Pin(settings, color) for color, settings in enumerate(others, 1))
    return dataclasses.replace(scene, settings=first, pins=pins, iteration=0)


def fit_scene(
    scene: Scene,
    problems: Problems | None = None,
    sweep: bool = False,
    finish: Callable[[Run], object] = Run.finish,
    notes: Sequence[Message] = (),
) -> Result:
    """Run the scene's own settings, and each of its pins, to the end."""
    problems = problems or Problems()
    wanted = [resolve(scene.table, settings) for settings in (scene.settings, *(pin.settings for pin in scene.pins))]
    runs = [Run(problems.of(scene.table, settings), settings) for settings in wanted]
    names = [str(name) if scene.pins else "" for name in run_names(runs)]
    for run in runs:
        finish(run)
    first, *pinned = (_result(run, name, notes) for run, name in zip(runs, names, strict=True))
    swept = sweep_rates(runs[0].problem, wanted[0]) if sweep else None
    return dataclasses.replace(first, pinned=tuple(pinned), sweep=swept)


def _result(run: Run, name: str, notes: Sequence[Message]) -> Result:
    problem, theta, verdict = run.problem, run.theta(run.reached), judge(run)
    test_loss, tested = problem.test_loss(theta), problem.scores(theta, test=True)
    return Result(
        target=problem.dataset.target.name,
        features=[term.name for term in problem.terms],
        theta=problem.units.to_data(theta),
        optimum=problem.units.to_data(run.plan.optimum),
        theta_scaled=theta.copy(),
        loss=float(problem.loss(theta)),
        best_loss=problem.best_loss,
        test_loss=None if test_loss is None else float(test_loss),
        rmse=math.sqrt(problem.mse(theta)),
        r2=problem.r2(theta),
        test_rmse=tested.rmse if tested else None,
        test_r2=tested.r2 if tested else None,
        gap=float(problem.gap(theta)),
        rate=run.plan.rate,
        rate_limit=run.plan.rate_limit,
        iterations=run.reached,
        stopped_by=run.stopped_by,
        verdict=verdict.kind,
        rows_used=int(np.count_nonzero(problem.dataset.usable)),
        rows_skipped=problem.dataset.skipped,
        notes=[_with_cure(note) for note in (*verdict.reasons, *notes, *problem.notes)],
        run=run,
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
    scene, problems = scene_of(X, y, settings), Problems()
    return fit_scene(compared(scene, compare, problems) if compare else scene, problems, sweep)
