"""Settings given from outside, by flags or keywords, laid over those of a file."""

from dataclasses import replace
from typing import Any

from gdstudio.data.scene import Scene
from gdstudio.data.selection import resolve


def overridden(scene: Scene, changes: dict[str, Any]) -> Scene:
    """The scene with resolved settings. Any change starts its run afresh."""
    if changes:
        # A session's features were chosen for its own target.
        unchosen = {"features": None} if "target" in changes and "features" not in changes else {}
        settings = scene.settings.afresh().replace(**changes)
        if unchosen and resolve(scene.table, settings).target != scene.settings.target:
            settings = settings.replace(**unchosen)
        scene = replace(scene, settings=settings, iteration=0)
    return replace(scene, settings=resolve(scene.table, scene.settings))
