"""Every view that the window can show, and which of them a session asks for."""

from collections.abc import Mapping, Sequence

from gdstudio.data.scene import Scene
from gdstudio.data.starts import parameters_of
from gdstudio.ui.plots.bowl import BowlPlot
from gdstudio.ui.plots.fit import FitPlot
from gdstudio.ui.plots.loss import LossPlot
from gdstudio.ui.plots.path import PathPlot
from gdstudio.ui.plots.penalty import PenaltyPlot
from gdstudio.ui.plots.residuals import ResidualPlot
from gdstudio.ui.plots.sweep import SweepPlot
from gdstudio.ui.plots.thetas import ThetasPlot
from gdstudio.ui.tables.formulas import Formulas
from gdstudio.ui.tables.iterations import Iterations
from gdstudio.ui.tables.parameters import Parameters
from gdstudio.ui.tables.runs import Runs
from gdstudio.ui.tables.step import StepPanel
from gdstudio.ui.views.saved import count, text
from gdstudio.ui.views.view import View

VIEWS: dict[str, type[View]] = {
    view.key: view
    for view in (
        FitPlot,
        PathPlot,
        LossPlot,
        Parameters,
        StepPanel,
        Iterations,
        BowlPlot,
        ThetasPlot,
        ResidualPlot,
        SweepPlot,
        PenaltyPlot,
        Runs,
        Formulas,
    )
}
MOST = 4
_PROJECTED_UNASKED = 2
_OF_ROWS = ("fit", "residuals", "penalty")  # a landscape has none
_LANDSCAPE = ("path", "bowl", "loss")
SHOWN, ENLARGED, PROJECTED = text("shown"), text("enlarged"), count("projected")
DISPLACED = text("displaced")


def views_of(scene: Scene) -> Mapping[str, str]:
    """Its own keys. Unless they say otherwise, a landscape in one variable has the step in place of a surface."""
    if scene.table.names or SHOWN.of(scene.views) or len(parameters_of(scene.table, scene.settings)) != 1:
        return scene.views
    return {**scene.views, SHOWN.name: "path loss step"}


def available(landscape: bool) -> list[str]:
    """In the order in which they fill empty places."""
    return list(dict.fromkeys([*_LANDSCAPE, *(key for key in VIEWS if key not in _OF_ROWS)]) if landscape else VIEWS)


def arranged(views: Mapping[str, str], wanted: int | None = None, landscape: bool = False) -> list[str]:
    """The keys of the views in their places. Given a count, the list is cut to it or filled up to it."""
    known, usual = available(landscape), len(_LANDSCAPE) if landscape else MOST
    keys = [key for key in (SHOWN.of(views) or "").split() if key in known]
    return list(dict.fromkeys([*keys, *known]))[: wanted or min(len(set(keys)), MOST) or usual]


def on_show(views: Mapping[str, str], projecting: bool = False, landscape: bool = False) -> list[str]:
    if (enlarged := ENLARGED.of(views) or "") in available(landscape):
        return [enlarged]
    if not projecting:
        return arranged(views, None, landscape)
    if 1 <= (wanted := PROJECTED.of(views) or 0) <= MOST:
        return arranged(views, wanted, landscape)
    named = set((SHOWN.of(views) or "").split()) & set(available(landscape))
    return arranged(views, None if named else _PROJECTED_UNASKED, landscape)


def swapped(views: Mapping[str, str], old: str, new: str, least: int, landscape: bool) -> str:
    """The value of `shown`, for at least that many places, with one view in another's place."""
    total = max(len(arranged(views, None, landscape)), least)
    return " ".join({old: new, new: old}.get(key, key) for key in arranged(views, total, landscape))


def formulas_toggled(views: Mapping[str, str], showing: Sequence[str], landscape: bool = False) -> dict[str, str]:
    """The changes that put the formulas in the last place on show or, if they are on show, what was there before."""
    key = Formulas.key
    before = DISPLACED.of(views) or ""
    known = available(landscape)
    if ENLARGED.of(views) in known:
        if key in showing:
            return {ENLARGED.name: before, DISPLACED.name: ""}
        return {ENLARGED.name: key, DISPLACED.name: showing[0]}
    if key in showing:
        old, new = key, next(each for each in [before, *known] if each in known and each not in showing)
    else:
        old, new = showing[-1], key
    shown = swapped(views, old, new, len(showing), landscape)
    changes = {SHOWN.name: shown, DISPLACED.name: old if new == key else ""}
    if not SHOWN.of(views) and not PROJECTED.of(views):
        changes[PROJECTED.name] = str(_PROJECTED_UNASKED)  # naming the views must not put more of them on the projector
    return changes


def places(total: int) -> list[tuple[int, int, int]]:
    """The row, column and height in rows of each view, on a grid two rows high."""
    fewer = {
        1: [(0, 0, 2)],
        2: [(0, 0, 2), (0, 1, 2)],
        3: [(0, 0, 2), (0, 1, 1), (1, 1, 1)],
    }
    return fewer.get(total, [(0, 0, 1), (0, 1, 1), (1, 0, 1), (1, 1, 1)])
