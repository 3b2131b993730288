"""`gdstudio fit`: read, run, write the files asked for, and report."""

import importlib
import json
import sys
import threading
import time
from argparse import Namespace
from dataclasses import replace
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gdstudio.api import Objectives, compared, fit_scene
from gdstudio.data.atomic import check_writable, is_stream
from gdstudio.data.changes import overridden
from gdstudio.data.exercise import students_copy
from gdstudio.data.exports import write_history, write_predicted, write_predictions
from gdstudio.data.new_rows import predictor
from gdstudio.data.outputs import is_among, same_file, scenes_at_stake, with_companions
from gdstudio.data.reading.layout import Layout
from gdstudio.data.reading.opening import Opened, open_file
from gdstudio.data.scene import DRAFT_KEY, SCENE_KEY, Scene, Session, poses_landscape
from gdstudio.data.script import write_script
from gdstudio.data.session import save_session
from gdstudio.data.stamp import details_of, has_changed, stamp_of
from gdstudio.descent.objectives.linear import loss_name
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.run import Run, load_loop
from gdstudio.descent.settings import Settings
from gdstudio.fit_summary import predictions_text, summary
from gdstudio.message import InputError, Message

if TYPE_CHECKING:
    from gdstudio.ui.files.paper import Paper

_OUTPUTS = ("history", "predictions", "script", "figure", "save", "handout", "students_copy")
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
    # A fault in the new rows is better heard of before the run.
    predict = None if new_rows is None else predictor(objectives.of(scene.table, scene.settings), new_rows)
    result = fit_scene(scene, objectives, options.sweep, _finish, opened.notes)
    run = result.run
    predicted = predict(result.theta_scaled) if predict else None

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
        save_session(options.save, replace(opened.session, current=scene if untouched else result.scene.on_screen()))
    if paper:
        from gdstudio.ui.files.figure import write_headless

        write_headless(options.figure, result.scene, [each.run for each in (result, *result.pinned)], paper)
    _write_for_students(options, opened.session, scene)
    if options.json:
        fields = result.as_dict()
        if predicted is not None:
            fields["predictions"] = [value if isfinite(value) else None for value in predicted.tolist()]
        print(json.dumps(fields, allow_nan=False), flush=True)
    else:
        print(summary(result, opened.summary) + predictions_text(predicted), flush=True)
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
