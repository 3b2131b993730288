"""Keeping settings meaningful while the table or the model changes under them."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from gdstudio.api import Objectives
from gdstudio.data.classes import classifies
from gdstudio.data.scene import Scene
from gdstudio.data.selection import resolve
from gdstudio.data.starts import parameters_of, with_first_start
from gdstudio.data.table import Table
from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Objective
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.plan import carried_start, start_of
from gdstudio.descent.settings import WHOLE_STEPS, Settings
from gdstudio.message import InputError
from gdstudio.state.renaming import renamed_formula

_SLOPE_OF_SIGMOID = 0.25  # at an even chance
_MANY_CELLS = 100_000
_UNITS = ("features", "intercept", "scale", "degree", "interactions", "powers", "dates")


def for_table(table: Table, settings: Settings, renamed: Mapping[str, str] | None = None) -> Settings:
    """Resolved, and naming only columns that exist."""

    def present(name: str | None) -> str | None:
        name = (renamed or {}).get(name or "", name)
        return name if name in table.names else None

    features = None if settings.features is None else tuple(filter(None, map(present, settings.features)))
    return resolve(table, settings.replace(target=present(settings.target), features=features))


def with_changes(old: Settings, changes: Mapping[str, Any]) -> Settings:
    """And with the other settings that must give way to those changes."""
    new = old.replace(**changes)
    if new.optimizer != old.optimizer and OPTIMIZERS[new.optimizer].whole:
        new = new.replace(**{**WHOLE_STEPS, **changes})
    same_run_goes_on = set(changes) == {"rate_changes"} and changes["rate_changes"]
    if (new != old or "rate_changes" in changes) and not same_run_goes_on:
        new = new.replace(min_iterations=0)
    if {"scale", "optimizer"} & set(new.differences(old)):
        new = new.replace(rate_changes=())  # they were rates for another kind of step
    return new


def carried(
    objectives: Objectives,
    old_table: Table,
    old: Settings,
    table: Table,
    new: Settings,
    renamed: Mapping[str, str] | None = None,
) -> Settings:
    """`new`, fitted to the table, with a start that is still the same line as in `old`."""
    if renamed and new.formula is not None:
        new = new.replace(formula=renamed_formula(new.formula, old_table, renamed))
    new = for_table(table, new, renamed)
    if new.formula is not None or old.formula is not None:
        return _for_formula(old_table, old, table, new)
    if renamed or not isinstance(old.start, tuple) or new.start != old.start:
        return new
    # An edit can add or remove a level of a text column, and with it a θ.
    has_levels = any(_is_text(t, name) for t in (old_table, table) for name in new.features or ())
    other_model = classifies(old_table, old) != classifies(table, new)
    if other_model and (new.target != old.target or table is not old_table):
        return new.replace(start="zero")  # a line in one target's units says nothing of another's chances
    if not (other_model or set(_UNITS) & set(new.differences(old)) or (has_levels and table is not old_table)):
        return new
    try:
        before, after = objectives.of(old_table, old), objectives.of(table, new)
        if table is not old_table and before.names == after.names:
            return new
        start = carried_start(start_of(before, old), before, after)
        return new.replace(start=_in_other_model(start, before, after) if other_model else start)
    except InputError:
        return new.replace(start="zero")  # there was no line to keep, or there is no model to keep it in


def is_slow_to_carry(table: Table, old: Settings, new: Settings) -> bool:
    """Keeping the start would take a pass over a large table."""
    kept = isinstance(old.start, tuple) and new.start == old.start and old.formula is None and new.formula is None
    large = table.row_count * len(table.names) * new.degree >= _MANY_CELLS
    return kept and large and bool({*_UNITS, "model", "target"} & set(new.differences(old)))


def _for_formula(old_table: Table, old: Settings, table: Table, new: Settings) -> Settings:
    """Each parameter keeps its start, by its name."""
    if new.start != old.start or (new.formula, table.names) == (old.formula, old_table.names):
        return new
    if new.formula is None:
        return new.replace(start="zero")
    if new.start == "random":
        return new
    names = parameters_of(old_table, old)
    kept = dict(zip(names, old.start if isinstance(old.start, tuple) else [0.0] * len(names), strict=False))
    return with_first_start(table, new, kept)


def _in_other_model(start: Floats, before: Objective, after: Objective) -> Floats:
    """A line becomes the S-curve that it touches halfway between the target's two values, and the other way round."""
    to_classes = after.design.dataset.classes is not None
    low, high = (before if to_classes else after).design.span()
    slope = _SLOPE_OF_SIGMOID * ((high - low) or 1)
    middle = np.zeros_like(start)
    if after.design.intercept:
        middle[0] = (low + high) / 2
    return (start - middle) / slope if to_classes else start * slope + middle


def reread_settings(objectives: Objectives, old: Scene, new: Scene, settings: Settings) -> Settings:
    """For another reading of a file. Columns that the user chose stay if they still exist, and defaults are redone."""
    columns = (settings.target, *(settings.features or ()))
    chosen = columns != (old.settings.target, *(old.settings.features or ()))
    changed = settings.replace(min_iterations=0)
    if not (chosen and all(name in new.table.names for name in columns)):
        changed = changed.replace(target=new.settings.target, features=new.settings.features)
    return carried(objectives, old.table, settings, new.table, changed)


def _is_text(table: Table, name: str) -> bool:
    return name in table.names and table.columns[table.names.index(name)].is_text
