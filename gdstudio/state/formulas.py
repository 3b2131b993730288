"""Typing a formula, and changing between a linear model and a curve."""

import string
from dataclasses import replace

import numpy as np

from gdstudio.data.changes import REGION_KEY, follows, keeps_region
from gdstudio.data.selection import select
from gdstudio.data.starts import parameters_of
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings
from gdstudio.descent.value_types import number_text
from gdstudio.formula.formula import formula_of
from gdstudio.message import InputError, Message, rounded
from gdstudio.state.carry import carried, for_table
from gdstudio.state.document import Document
from gdstudio.state.work import Position, Work


def check_formula(table: Table, settings: Settings) -> None:
    """Raises InputError, which is a FormulaError if a part of the text is to blame."""
    formula_of(settings.formula or "", table.names)
    if table.row_count:
        select(table, for_table(table, settings))


def type_formula(document: Document, text: str, burst: object = None) -> None:
    """Raises InputError, and then changes nothing. Texts with the same `burst` are one undo step.

    Each is carried over from the formula before the burst, so that a half-typed one loses nothing.
    """
    table, now = document.table, document.work
    check_formula(table, now.settings.replace(formula=text))
    if text == now.settings.formula:
        return
    origin = document.before(burst)

    def follow(settings: Settings) -> Settings:
        return carried(document.objectives, table, settings, table, settings.afresh().replace(formula=text))

    pins = (replace(p, settings=follow(p.settings)) if follows(table, p, origin.settings) else p for p in origin.pins)
    work = replace(origin, settings=follow(origin.settings), pins=tuple(pins))
    if origin.position.views.get(REGION_KEY) and not keeps_region(table, origin.settings, work.settings):
        views = {key: value for key, value in origin.position.views.items() if key != REGION_KEY}
        work = replace(work, position=Position(views) if now.position is origin.position else now.position)
    work.position.iteration = document.playhead()
    document.guard(work)
    document.revise(Message("Change Formula"), _without_caption(work), gesture=burst)


def caption_of(work: Work) -> str:
    """What the file says about its formula, until that is changed."""
    return "" if work.draft is None else work.drafts[work.draft].content.caption


def _without_caption(work: Work) -> Work:
    drafts = list(work.drafts)
    if work.draft is not None:
        drafts[work.draft] = replace(drafts[work.draft], content=replace(drafts[work.draft].content, caption=""))
    return replace(work, drafts=tuple(drafts))


def use_curve(document: Document, on: bool) -> None:
    """The rate goes back to automatic, since one that suits either model says nothing of the other."""
    if not on:
        document.restart(Message("Use a Linear Model"), formula=None, rate=None)
        return
    unused = {name: getattr(Settings, name) for name in ("ridge", "lasso", "degree", "interactions", "model")}
    settings = _first_curve(document.table, document.settings.replace(**unused))
    check_formula(document.table, settings)
    document.restart(Message("Use a Curve"), **unused, formula=settings.formula, start=settings.start, rate=None)


def _first_curve(table: Table, settings: Settings) -> Settings:
    """A parabola in the first feature, scaled so that it descends quickly, starting level through the data."""
    letters = [letter for letter in string.ascii_lowercase if letter not in table.names and letter != "e"]
    a, b, c = (*letters, "p1", "p2", "p3")[:3]
    for name in (*(settings.features or ()), *table.names):
        if name == settings.target or table.columns[table.names.index(name)].is_text:
            continue
        x, (middle, spread) = name, _middle_and_spread(table, name)
        if abs(middle) > spread:
            digits = 2 + int(np.log10(abs(middle) / spread))
            x = f"({x} {'-' if middle > 0 else '+'} {number_text(rounded(abs(middle), min(digits, 15)))})"
        scaled = x if 0.5 < spread < 2 else f"{x}/{number_text(rounded(spread, 1))}"
        text = f"{a} + {b}*{scaled} + {c}*{scaled if scaled == x else f'({scaled})'}^2"
        level = rounded(_middle_and_spread(table, settings.target)[0], 2) if settings.target else 0
        curve = settings.replace(formula=text, start=(level, 0, 0))
        if parameters_of(table, curve) == (a, b, c):
            return curve
    raise InputError("A curve needs a column of numbers besides the target, with a name that has a letter in it.")


def _middle_and_spread(table: Table, name: str) -> tuple[float, float]:
    values = table.numbers(table.names.index(name))
    values = values[np.abs(values) < 1e100]
    return (float(values.mean()), float(values.std()) or 1.0) if len(values) else (0.0, 1.0)
