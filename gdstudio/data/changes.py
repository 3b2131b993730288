"""Changes to a whole scene: settings given from outside by flags or keywords, and another formula."""

from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from gdstudio.data.scene import Pin, Scene
from gdstudio.data.selection import resolve
from gdstudio.data.starts import parameters_of
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings

REGION_KEY = "region"  # among a scene's views
_ALIKE = 0.7  # the share of their text that two formulas have in common, if one is an edit of the other


def overridden(scene: Scene, changes: dict[str, Any]) -> Scene:
    """The scene with resolved settings. Any change starts its run afresh."""
    if changes:
        settings = scene.settings.afresh().replace(**changes)
        names_only_target = "target" in changes and "features" not in changes
        if names_only_target and resolve(scene.table, settings).target != scene.settings.target:
            settings = settings.replace(features=None)  # a session's features were chosen for its own target
        if settings.formula != scene.settings.formula:
            scene = _for_formula(scene, settings.formula)
            settings = settings if "start" in changes else settings.replace(start=scene.settings.start)
        scene = replace(scene, settings=settings, iteration=0)
    return replace(scene, settings=resolve(scene.table, scene.settings))


def keeps_region(table: Table, old: Settings, new: Settings) -> bool:
    """A region still suits a formula that was only edited, and whose start could stay."""
    if parameters_of(table, old) != parameters_of(table, new) or old.start != new.start:
        return False
    before, after = ("".join((each.formula or "").split()) for each in (old, new))
    return before in after or after in before or SequenceMatcher(None, before, after, False).ratio() >= _ALIKE


def follows(table: Table, pin: Pin, current: Settings) -> bool:
    """Whether a pin takes the next formula too. On a table, one with another model stays, to be compared."""
    return not table.names or (current.formula is not None and pin.settings.formula == current.formula)


def _for_formula(scene: Scene, formula: str | None) -> Scene:
    """Without what only made sense for the scene's own."""
    table = scene.table

    def changed(old: Settings) -> Settings:
        new = old.replace(formula=formula)
        stale = isinstance(old.start, tuple) and parameters_of(table, old) != parameters_of(table, new)
        return new.replace(start="zero") if stale else new

    settings = changed(scene.settings)
    pins = (replace(p, settings=changed(p.settings)) if follows(table, p, scene.settings) else p for p in scene.pins)
    kept = keeps_region(table, scene.settings, settings)
    views = {key: value for key, value in scene.views.items() if kept or key != REGION_KEY}
    return replace(scene, settings=settings, pins=tuple(pins), views=views, caption="")
