"""Making an exercise's solution from what is on screen, and checking it."""

import time
from typing import Any

import numpy as np

from gdstudio.data.exercise import AUTO, forbidden, judged, solved
from gdstudio.data.goal import DATA, LEFT_OUT, label_of
from gdstudio.data.scene import Scene
from gdstudio.descent.run import Run
from gdstudio.message import InputError
from gdstudio.state.player import Player
from gdstudio.state.work import Work

_CHECK_SECONDS = 2


def changes_from(scene: Scene, work: Work) -> list[str]:
    """What the screen has changed, as `may_change` names it."""
    names = ["rate" if name == "rate_changes" else name for name in work.settings.differences(scene.settings)]
    names = [name for name in dict.fromkeys(names) if name != "min_iterations"]
    return names if work.table.same(scene.table) else [*names, DATA]


def solution_on_screen(scene: Scene, work: Work) -> dict[str, Any]:
    """Raises InputError if the screen breaks the rules of the scene's goal, or has what a solution cannot hold."""
    assert scene.goal
    broken = forbidden(scene, work.table, work.settings)
    if AUTO in broken:
        raise InputError("In this exercise the rate is to be found, so the solution must give a number for it.")
    if broken:
        raise InputError("The current settings also change: {settings}.", settings=tuple(map(label_of, broken)))
    names = filter(scene.goal.frees, work.settings.differences(scene.settings))
    solution = {name: getattr(work.settings, name) for name in names}
    if not work.table.same(scene.table):
        before, after = (table.with_left_out([range(table.row_count)], False) for table in (scene.table, work.table))
        if not after.same(before):
            raise InputError("A solution can leave rows out, but cannot change cells.")
        solution[LEFT_OUT] = tuple(np.flatnonzero(work.table.left_out).tolist())
    return solution


def check_solution(scene: Scene, player: Player) -> None:
    """Raises InputError unless it meets the goal. The run on screen saves the work, if it is the same."""
    solution, document, frame = solved(scene), player.document, player.frame
    table = document.table if document.table.same(solution.table) else solution.table
    like = frame.current.run if frame.runners else None
    run = Run(document.objectives.of(table, solution.settings), solution.settings, like)
    run.extend(1)  # the solver may have to be compiled first
    deadline = time.monotonic() + _CHECK_SECONDS
    while not run.finished:
        if time.monotonic() > deadline:
            raise InputError("The solution takes too long to check. Play it to its end first.")
        run.extend_for(0.05)
    if not (result := judged(scene, run, table)).met:
        raise InputError("The current settings do not meet the goal: {result}.", result=result.summary)
