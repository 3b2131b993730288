"""A scene with a goal: what may be changed in it, how good a try is, its solution, and the copy that students get."""

import math
from dataclasses import dataclass, replace

import numpy as np

from gdstudio.data.goal import DATA, LEFT_OUT, Goal, percent
from gdstudio.data.scene import DRAFT_KEY, SCENE_KEY, Scene, Session
from gdstudio.data.selection import resolve
from gdstudio.data.table import Table
from gdstudio.descent.objectives.formula import FormulaObjective
from gdstudio.descent.objectives.scouting import MINIMUM
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.plan import DEFAULT_GAP
from gdstudio.descent.run import Run
from gdstudio.descent.settings import MODEL, STOP_RULES, WHOLE_STEPS, Settings
from gdstudio.descent.verdict import Verdict, judge
from gdstudio.message import Message

AUTO = "auto"  # among what is forbidden: the automatic rate, where the rate is the question


@dataclass(frozen=True)
class Try:
    """A finished run, as a goal sees it."""

    met: bool
    fair: bool  # nothing was changed that the goal locks
    shortfall: tuple[float, ...]  # the less the better
    summary: Message  # a few words, such as "14 iterations"
    table: Table
    settings: Settings

    def beats(self, other: "Try | None") -> bool:
        return other is None or (not self.met, self.shortfall) < (not other.met, other.shortfall)


def judged(scene: Scene, run: Run, table: Table | None = None, verdict: Verdict | None = None) -> Try:
    """By the scene's goal. The run must be finished, and `table` is its table if that is not the scene's."""
    assert scene.goal
    table = scene.table if table is None else table
    kind = (verdict or judge(run)).kind
    fair = not forbidden(scene, table, run.settings)
    if not fair:
        met, shortfall, summary = False, (math.inf, 1.0), Message("a locked setting was changed")
    elif kind == "diverged":
        met, shortfall, summary = False, (math.inf, 0.0), Message("diverged")
    elif scene.goal.kind in ("converge", "lowest", "features"):
        met, shortfall, summary = _by_arrival(scene, scene.goal, run, kind == "converged")
    else:
        met, shortfall, summary = _by_score(scene.goal, run)
    return Try(met, fair, shortfall, summary, table, run.settings)


_Mark = tuple[bool, tuple[float, float], Message]


def _by_arrival(scene: Scene, goal: Goal, run: Run, converged: bool) -> _Mark:
    k, theta = run.reached, run.theta(run.reached)
    loss = float(run.objective.loss(theta))
    if not converged:
        return False, (1e300, loss), Message("not converged, J = {loss}", loss=loss)
    in_time = k <= (goal.within or k)
    if goal.kind == "features":
        count = sum(bool(name and weight) for name, weight in zip(run.objective.names, theta, strict=True))
        summary = Message("{count:feature|features}, {k:iteration|iterations}", count=count, k=k)
        return in_time and count == goal.value, (abs(count - (goal.value or 0)), k), summary
    if goal.kind == "lowest" and _has_lower(scene, run):
        return False, (1, loss), Message("a local minimum, J = {loss}", loss=loss)
    return in_time, (0, k), Message("{k:iteration|iterations}", k=k)


def _has_lower(scene: Scene, run: Run) -> bool:
    """The search goes as far out as a start, so the scene's own counts too: a start near zero must not hide one."""
    objective, starts = run.objective, [run.plan.start]
    if not isinstance(objective, FormulaObjective):
        return False
    if isinstance(scene.settings.start, tuple) and len(scene.settings.start) == objective.size:
        starts.append(np.array(scene.settings.start))
    ways = (objective.lower_than(start, run.plan.guide) for start in starts)
    return any(way and way.kind == MINIMUM for way in ways)


def _by_score(goal: Goal, run: Run) -> _Mark:
    """The score must be reached in time, and still hold at the end."""
    k, objective, bound = run.reached, run.objective, goal.value or 0
    thetas = [run.theta(at) for at in {k, min(k, goal.within or k)}]
    if goal.kind == "loss":
        loss = max(float(objective.loss(theta)) for theta in thetas)
        return loss <= bound, (loss, k), Message("J = {loss}", loss=loss)
    scores = [score for theta in thetas if (score := objective.scores(theta, test=goal.kind == "test-loss"))]
    if goal.kind == "test-loss":
        if not scores:
            return False, (math.inf, 0), Message("no test rows")
        loss = max(score.loss for score in scores)
        return loss <= bound, (loss, k), Message("test loss {loss}", loss=loss)
    if not (shares := [score.confusion.accuracy for score in scores if score.confusion]):
        return False, (math.inf, 0), Message("no classes")
    return min(shares) >= bound, (-min(shares), k), Message("{share} accuracy", share=percent(min(shares)))


def asks_for_rate(scene: Scene) -> bool:
    """The task is to find a good rate, which the automatic one would give away."""
    goal = scene.goal
    return bool(goal and goal.kind in ("converge", "loss") and goal.frees("rate") and scene.settings.rate is not None)


def forbidden(scene: Scene, table: Table, settings: Settings) -> list[str]:
    """What differs from the scene although its goal does not allow it: settings, DATA or AUTO."""
    goal = scene.goal
    if goal is None:
        return []
    if table is not scene.table and not goal.frees(DATA) and not table.same(scene.table):
        return [DATA]
    given = resolve(scene.table, scene.settings)
    names = [name for name in settings.differences(given) if not goal.frees(name)]
    names = [name for name in names if not _comes_along(name, goal, given, settings)]
    if asks_for_rate(scene) and settings.rate is None and not _comes_along("rate", goal, given, settings):
        names.append(AUTO)
    return names


def _comes_along(name: str, goal: Goal, given: Settings, settings: Settings) -> bool:
    """A locked setting may differ where that follows from an allowed change, or can gain nothing."""
    if name in WHOLE_STEPS and settings.optimizer != given.optimizer and OPTIMIZERS[settings.optimizer].whole:
        return getattr(settings, name) == WHOLE_STEPS[name]
    if name == "stop_gap" and any(map(goal.frees, STOP_RULES)):  # it is spelled out once another rule is named
        return {given.stop_gap, settings.stop_gap} <= {None, 0, DEFAULT_GAP}
    if name == "rate_changes":
        return not settings.rate_changes
    if name == "min_iterations":
        return settings.min_iterations < given.min_iterations or bool(goal.within) or goal.frees("max_iterations")
    if name == "start" and isinstance(given.start, tuple):  # the same line has other numbers in another model
        same = isinstance(settings.start, tuple) and len(settings.start) == len(given.start)
        remodeled = any(other in MODEL for other in settings.differences(given))
        return remodeled or (same and np.allclose(settings.start, given.start, rtol=1e-9, atol=1e-12))
    return False


def solved(scene: Scene) -> Scene:
    """With its solution applied, at iteration 0."""
    changes = dict(scene.goal.solution) if scene.goal else {}
    table = scene.table
    if (rows := changes.pop(LEFT_OUT, None)) is not None:
        table = table.with_left_out([range(table.row_count)], False)
        table = table.with_left_out([range(row, row + 1) for row in rows], True)
    optimizer = changes.get("optimizer", scene.settings.optimizer)
    if optimizer != scene.settings.optimizer and OPTIMIZERS[optimizer].whole:
        changes = WHOLE_STEPS | changes
    return replace(scene, table=table, settings=resolve(table, scene.settings.replace(**changes)), iteration=0)


def students_copy(session: Session) -> Session:
    """The scenes alone, with no answer, note or solution. It opens on the first."""
    scenes = tuple(_for_students(scene) for scene in session.scenes if DRAFT_KEY not in scene.views)
    if not scenes:
        return Session(_for_students(session.current).on_screen())
    first = scenes[0]
    views = {**first.views, SCENE_KEY: "1"}
    return Session(Scene(first.table, first.settings, first.iteration, first.pins, views, loop=first.loop), scenes)


def _for_students(scene: Scene) -> Scene:
    return replace(scene, answer="", notes="", goal=scene.goal and replace(scene.goal, solution={}))
