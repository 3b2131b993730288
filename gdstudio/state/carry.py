"""Keeping settings meaningful while the table or the model changes under them."""

from collections.abc import Mapping

from gdstudio.api import Objectives
from gdstudio.data.scene import Scene
from gdstudio.data.selection import resolve
from gdstudio.data.table import Table
from gdstudio.descent.plan import carried_start, start_of
from gdstudio.descent.settings import Settings
from gdstudio.message import InputError

_UNITS = ("features", "intercept", "scale", "degree", "powers", "dates")


def fitted(table: Table, settings: Settings, renamed: Mapping[str, str] | None = None) -> Settings:
    """Resolved, and naming only columns that exist."""

    def present(name: str | None) -> str | None:
        name = (renamed or {}).get(name or "", name)
        return name if name in table.names else None

    features = None if settings.features is None else tuple(filter(None, map(present, settings.features)))
    return resolve(table, settings.replace(target=present(settings.target), features=features))


def carried(
    objectives: Objectives,
    old_table: Table,
    old: Settings,
    table: Table,
    new: Settings,
    renamed: Mapping[str, str] | None = None,
) -> Settings:
    """`new`, fitted to the table, with a start that is still the same line as in `old`."""
    new = fitted(table, new, renamed)
    if renamed or not isinstance(old.start, tuple) or new.start != old.start:
        return new
    # An edit can add or remove a level of a text column, and with it a θ.
    has_levels = any(_is_text(t, name) for t in (old_table, table) for name in new.features or ())
    if not (set(_UNITS) & set(new.differences(old)) or (has_levels and table is not old_table)):
        return new
    try:
        before, after = objectives.of(old_table, old), objectives.of(table, new)
        if table is not old_table and before.names == after.names:
            return new
        return new.replace(start=carried_start(start_of(before, old), before, after))
    except InputError:
        return new.replace(start="zero")  # there was no line to keep, or there is no model to keep it in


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
