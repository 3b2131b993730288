"""Giving columns other names, in everything that speaks of them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gdstudio.data.scene import Scene
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings

_COLUMN_VIEWS = ("fit.x", "residuals.x")  # the keys whose value may be a column's name


def renamed(scene: Scene, names: Mapping[str, str], table: Table | None = None) -> Scene:
    """The same runs and pictures. `names` has the new name by the old, and those of no column here are ignored.

    Scenes that share a table can go on sharing one: give each the same `table`, which has the new names.
    """
    old = scene.table
    names = {name: names[name] for name in old.names if name in names}

    def follow(settings: Settings) -> Settings:
        naming = {"target": settings.target, "features": settings.features, "formula": settings.formula}
        return settings.replace(**_renamed_changes(naming, old, names))

    goal = scene.goal
    return replace(
        scene,
        table=renamed_table(old, names) if table is None else table,
        settings=follow(scene.settings),
        pins=tuple(replace(pin, settings=follow(pin.settings)) for pin in scene.pins),
        views=renamed_views(scene.views, names),
        goal=goal and replace(goal, solution=_renamed_changes(goal.solution, old, names)),
    )


def renamed_table(table: Table, names: Mapping[str, str]) -> Table:
    """Raises InputError if a new name is empty or taken."""
    for index, name in enumerate(table.names):
        if names.get(name, name) != name:
            table = table.renamed(index, names[name])
    return table


def renamed_views(views: Mapping[str, str], names: Mapping[str, str]) -> dict[str, str]:
    return {key: names.get(value, value) if key in _COLUMN_VIEWS else value for key, value in views.items()}


def renamed_formula(formula: str, table: Table, names: Mapping[str, str]) -> str:
    """Every column of the old table is matched, the longest first, so that a name inside another is left alone."""
    columns = "|".join(map(re.escape, sorted(table.names, key=len, reverse=True)))
    return re.sub(rf"(?<![^\W\d])(?:{columns})(?![^\W²³])", lambda found: names.get(found[0], found[0]), formula)


def _renamed_changes(changes: Mapping[str, Any], table: Table, names: Mapping[str, str]) -> dict[str, Any]:
    """Of settings, by their names."""
    new = dict(changes)
    if target := changes.get("target"):
        new["target"] = names.get(target, target)
    if features := changes.get("features"):
        new["features"] = tuple(names.get(name, name) for name in features)
    if formula := changes.get("formula"):
        new["formula"] = renamed_formula(formula, table, names)
    return new
