"""`gdstudio fit`: read, run, write the files asked for, and report."""

import importlib
import json
import sys
import threading
import time
import unicodedata
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from gdstudio.api import Objectives, Result, compared, fit_scene
from gdstudio.data.atomic import check_writable, is_stream
from gdstudio.data.changes import overridden
from gdstudio.data.exercise import students_copy
from gdstudio.data.exports import write_history, write_predicted, write_predictions
from gdstudio.data.new_rows import predict_rows
from gdstudio.data.outputs import is_among, same_file, scenes_at_stake, with_companions
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import Opened, open_file
from gdstudio.data.report import theta_rows
from gdstudio.data.scene import DRAFT_KEY, SCENE_KEY, Scene, Session, poses_landscape
from gdstudio.data.script import write_script
from gdstudio.data.session import save_session
from gdstudio.data.stamp import details_of, has_changed, stamp_of
from gdstudio.descent.comparison import race_headline
from gdstudio.descent.dataset import Floats
from gdstudio.descent.design import ON_DATA
from gdstudio.descent.equation import equation, update_formula
from gdstudio.descent.objective import Scores
from gdstudio.descent.objectives.linear import loss_name
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.run import Run, load_loop
from gdstudio.descent.settings import Settings
from gdstudio.descent.sweep import Sweep
from gdstudio.descent.verdict import judge
from gdstudio.message import InputError, Message, number

if TYPE_CHECKING:
    from gdstudio.ui.files.paper import Paper

_OUTPUTS = ("history", "predictions", "script", "figure", "save", "handout", "students_copy")
_LISTED_ROWS = 20
_PATIENCE = 1.0  # seconds before a progress bar appears


def run_fit(options: Namespace, layout: Layout, changes: dict[str, Any]) -> int:
    # numba walks the imported modules, which must not change under its thread.
    if options.figure or options.handout:
        importlib.import_module("gdstudio.ui.files.figure")
    _check_handout(options)
    asked = Settings().replace(**changes)
    loading = _start_loading(asked, "logistic" if asked.model == "logistic" else asked.loss, bool(options.file))
    before = details_of(options.file) if options.file else None
    opened = (
        open_file(options.file, layout)
        if options.file
        else Opened(Session(), False, layout, (), Message("Landscape"), ())
    )
    # Saving a session over itself keeps its table and its scenes.
    resaving = bool(opened.is_session and options.save and same_file(options.save, options.file))
    stamp = stamp_of(options.file, before) if resaving else None
    _check_outputs(options, resaving)
    new_rows = open_file(options.new_rows).session.current.table if options.new_rows else None
    objectives = Objectives()
    scene = overridden(opened.session.current, changes)
    paper = _paper(options, opened.session, scene)
    if _is_only_for_students(options, changes) and opened.session.scenes:
        _wait_for(loading)
        print(_write_for_students(options, opened.session, scene), flush=True)
        return 0
    if options.predictions and poses_landscape(scene.table, scene.settings):
        raise InputError("A landscape has no rows to predict.")
    if options.compare:
        scene = compared(scene, options.compare, objectives)
    if new_rows is not None:  # a fault in them is better heard of before the run
        objective = objectives.of(scene.table, scene.settings)
        predict_rows(objective, np.zeros(objective.size), new_rows)
    result = fit_scene(scene, objectives, options.sweep, _finish, opened.notes)
    run = result.run
    predicted = None if new_rows is None else predict_rows(run.objective, result.theta_scaled, new_rows)
    ended = replace(scene, iteration=max(each.iterations for each in (result, *result.pinned)))

    _check_outputs(options, resaving)  # again, since a run can take hours
    if stamp and not options.force and has_changed(options.save, stamp):
        raise InputError("{file} has changed since it was read. Add --force to replace it.", file=str(options.save))
    if options.history:
        write_history(options.history, run, run.reached)
    if options.predictions and new_rows is not None and predicted is not None:
        write_predicted(options.predictions, new_rows, run.objective, predicted)
    elif options.predictions:
        write_predictions(options.predictions, scene.table, run.objective, result.theta_scaled)
    if options.script:
        write_script(options.script, run, run.reached)
    if options.save:
        untouched = opened.is_session and not changes and not options.compare
        save_session(options.save, replace(opened.session, current=scene if untouched else ended.on_screen()))
    if paper:
        from gdstudio.ui.files.figure import write_headless

        write_headless(options.figure, ended, [each.run for each in (result, *result.pinned)], paper)
    _write_for_students(options, opened.session, scene)
    if options.json:
        extra = (
            {}
            if predicted is None
            else {"predictions": [value if isfinite(value) else None for value in predicted.tolist()]}
        )
        print(json.dumps(result.as_dict() | extra, allow_nan=False), flush=True)
    else:
        print(_summary(result, opened.summary) + _new_rows(predicted), flush=True)
    return int(result.verdict == "diverged")


def _check_handout(options: Namespace) -> None:
    if options.handout:
        from gdstudio.ui.files.handout import check_name

        check_name(options.handout)
    elif options.answers:
        raise InputError("--answers is for a handout. Add --handout OUT.pdf.")


def _is_only_for_students(options: Namespace, changes: dict[str, Any]) -> bool:
    """Nothing is asked of the session's own run, which may be long, or impossible."""
    asked = {flag for flag in (*_OUTPUTS, "json", "compare", "sweep", "new_rows") if getattr(options, flag)}
    return bool(asked) and asked <= {"handout", "students_copy"} and not changes


def _write_for_students(options: Namespace, session: Session, current: Scene) -> str:
    """Says what was written. `current` stands in for the scenes if there are none."""
    scenes, said = [scene for scene in session.scenes if DRAFT_KEY not in scene.views], []
    if options.handout:
        from gdstudio.ui.files.figure import start_headless
        from gdstudio.ui.files.handout import as_at_the_desk, writing_handout

        start_headless()
        pages, title = scenes or [as_at_the_desk(current)], options.file.stem if options.file else ""
        for _ in writing_handout(options.handout, title, pages, options.answers):
            pass
        said.append(Message("{file} has {n:page|pages}.", file=str(options.handout), n=len(pages)))
    if options.students_copy:
        save_session(options.students_copy, students_copy(replace(session, current=current)))
        said.append(Message("{file} has {n:scene|scenes}.", file=str(options.students_copy), n=len(scenes)))
    return "\n".join(map(str, said))


def _paper(options: Namespace, session: Session, scene: Scene) -> "Paper | None":
    """How the figure is to look, if one is asked for."""
    if not options.figure:
        for flag in ("title", "size", "type_size", "dark"):
            if getattr(options, flag) not in (None, False):
                raise InputError("--{flag} is for a figure. Add --figure OUT.png.", flag=flag.replace("_", "-"))
        if options.views:
            from gdstudio.ui.files.paper import check_views

            check_views(tuple(dict.fromkeys(options.views)))
        return None
    from gdstudio.ui.files.figure import check_name
    from gdstudio.ui.files.paper import Paper, read_size, read_type_size
    from gdstudio.ui.stage.catalog import on_show, views_of

    check_name(options.figure)
    landscape = poses_landscape(scene.table, scene.settings)
    keys = tuple(dict.fromkeys(options.views or on_show(views_of(scene), landscape=landscape)))
    size = read_size("slide" if options.size is None else options.size, len(keys))
    title, points = _title(options.title, session), read_type_size(options.type_size or "")
    return Paper(keys, title, size, points, options.dark, moving=options.figure.suffix.lower() == ".gif")


def _title(wanted: str | None, session: Session) -> str | None:
    if wanted in (None, "verdict"):
        return None
    if wanted != "caption":
        return "" if wanted == "none" else wanted
    captions = {str(number): scene.caption for number, scene in enumerate(session.scenes, 1)}
    if caption := captions.get(session.current.views.get(SCENE_KEY, ""), session.current.caption):
        return caption
    raise InputError("The file does not open on a scene with a caption. Give --title the words themselves.")


def _check_outputs(options: Namespace, resaving: bool) -> None:
    taken: list[Path] = []
    if options.students_copy and options.file and same_file(options.students_copy, options.file):
        raise InputError("{name} is the input, which a student's copy never replaces.", name=str(options.file))
    for flag in _OUTPUTS:
        if not (named := getattr(options, flag)):
            continue
        for path in [named] if is_stream(named) else with_companions(named, is_script=flag == "script"):
            check_writable(path)
            if is_among(path, taken):
                raise InputError("Two outputs would be written to {file}. Choose another name.", file=str(path))
            taken.append(path)
            if not (options.force or (resaving and flag == "save")):
                for source in (options.file, options.new_rows):
                    _check_harmless(flag.replace("_", "-"), path, source)


def _check_harmless(flag: str, path: Path, source: Path | None) -> None:
    is_input = source and same_file(path, source)
    if loss := Message("{name} is the input.", name=str(path)) if is_input else scenes_at_stake(path):
        raise InputError("{loss} Choose another name for --{flag}, or add --force.", loss=loss, flag=flag)


def _start_loading(settings: Settings, loss: str, has_table: bool) -> threading.Thread:
    """On a thread, the loop loads while the file is read, and Ctrl-C never lands inside the compiler."""
    shape = "linear" if settings.formula is None else "curve" if has_table else "landscape"
    loading = threading.Thread(target=load_loop, args=[settings.optimizer, loss, shape], daemon=True)
    loading.start()
    return loading


def _wait_for(thread: threading.Thread) -> None:
    while thread.is_alive():
        thread.join(0.1)  # on Windows, an endless wait is deaf to Ctrl-C


def _finish(run: Run) -> None:
    objective, settings = run.objective, run.settings
    _wait_for(_start_loading(settings, loss_name(objective.design, settings), not is_landscape(objective)))
    began = time.monotonic()
    while not run.finished and time.monotonic() < began + _PATIENCE:
        run.extend_for(0.05)
    if run.finished:
        return
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # its own lock is shared between processes, and complains at a quick exit
    total = run.plan.max_iterations
    with tqdm(total=total, initial=run.reached, unit_scale=True, leave=False, disable=None, file=sys.stderr) as bar:
        while not run.finished:
            run.extend_for(0.05)
            bar.update(run.reached - bar.n)


def _table(rows: Sequence[tuple[str, ...]]) -> str:
    """The first column to the left, and the rest to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        first, *rest = (" " * (width - _width(cell)) for width, cell in zip(widths, row, strict=True))
        lines.append("  " + "   ".join([row[0] + first, *map(str.__add__, rest, row[1:])]))
    return "\n".join(lines)


def _width(text: str) -> int:
    """In a terminal, where a Chinese character takes two places."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


def _summary(result: Result, reading: Message) -> str:
    run, objective, settings = result.run, result.run.objective, result.run.settings
    data = ON_DATA[objective.design.scaling]
    bound = "stable below" if run.plan.limit_is_sharp else "always safe below"
    way = f"{settings.method}, {settings.optimizer}, {data}" if result.rows_used else settings.optimizer
    facts = [
        *(_scores(result) if result.rows_used else []),
        f"{way}: "
        f"α = {number(result.rate)}"
        + (f" with {run.plan.schedule} decay" if run.plan.schedule != "constant" else "")
        + (f" ({bound} {number(result.rate_limit)})" if result.rate_limit else ""),
        ";  ".join([*objective.formulas(settings.method), update_formula(settings)]),
    ]
    if result.rows_used:
        facts += [f"{reading}", f"Rows: {result.rows_used:,} used, {result.rows_skipped:,} skipped"]
    opening = [str(judge(run).headline), equation(objective, result.theta_scaled)]
    if result.pinned:  # the headline may name another run than the one that is described in full
        opening = [str(_race_headline(result)), "", f"{result.name}: {opening[0]}", opening[1]]
    parts = ["\n".join(opening), _table(theta_rows(run)), "\n".join(facts)]
    if result.pinned:
        parts.append(_comparison(result))
    if result.sweep:
        parts.append(_sweep(result.sweep))
    return "\n\n".join([*parts, "\n".join(result.notes)]).rstrip()


def _new_rows(predicted: Floats | None) -> str:
    if predicted is None:
        return ""
    rows = [(str(row), number(value, 7)) for row, value in enumerate(predicted[:_LISTED_ROWS].tolist(), 1)]
    rest = f"\n  … --predictions writes all {len(predicted):,}." if len(predicted) > _LISTED_ROWS else ""
    return "\n\n" + _table([("new row", "prediction"), *rows]) + rest


def _race_headline(first: Result) -> Message:
    results = (first, *first.pinned)
    runs = [result.run for result in results]
    return race_headline([result.name for result in results], runs, [judge(run) for run in runs])


def _known(value: float | None, digits: int) -> str:
    return number(np.nan if value is None else value, digits)


def _scores(result: Result) -> list[str]:
    def line(scores: Scores) -> str:
        if not (counts := scores.confusion):
            return f"RMSE {_known(scores.rmse, 5)}" + ("" if scores.r2 is None else f", R² {number(scores.r2, 5)}")
        no, yes = result.classes or ("0", "1")
        return (
            f"accuracy {number(100 * counts.accuracy)} %; {yes}: {counts.true_positive:,} right, "
            f"{counts.false_negative:,} wrong; {no}: {counts.true_negative:,} right, {counts.false_positive:,} wrong"
        )

    trained, tested = (result.run.objective.scores(result.theta_scaled, test) for test in (False, True))
    assert trained
    return [f"Training rows: {line(trained)}", f"Test rows: {line(tested)}"] if tested else [line(trained)]


def _comparison(first: Result) -> str:
    rows = [("run", "verdict", "rate", "iterations", "rows processed", "loss", "gap")]
    for result in (first, *first.pinned):
        processed = result.run.plan.rows_processed(result.iterations)
        numbers = (f"{result.iterations:,}", f"{processed:,}", number(result.loss, 6), _known(result.gap, 2))
        rows.append((result.name, result.verdict, number(result.rate), *numbers))
    return _table(rows)


def _sweep(sweep: Sweep) -> str:
    rows = [("rate", "iterations", "final loss")]
    for index, (rate, count, loss) in enumerate(zip(sweep.rates, sweep.iterations, sweep.losses, strict=True)):
        if index % 10 == 9 or rate == sweep.best:
            label = number(rate) + " (best)" * bool(rate == sweep.best)
            rows.append((label, f"{int(count):,}", "diverged" if loss != loss else number(loss, 6)))
    return _table(rows)
