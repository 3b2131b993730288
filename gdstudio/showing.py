"""`show`: the window, from a script or a notebook. Qt is loaded only once the call is known to be sound."""

import threading
import warnings
from typing import Any

from gdstudio.api import Result, fit_scene, result_of, scene_of
from gdstudio.data.changes import overridden
from gdstudio.message import InputError


def show(X: Any, y: Any = None, **settings: Any) -> Result | None:
    """Open the window on X and y, given as for `fit`, or on a result. The keywords are the settings.

    When the window is closed, returns the result of the data and settings that it then held, run to the end. If those
    cannot be fitted, it warns and returns None.
    """
    if threading.current_thread() is not threading.main_thread():
        raise InputError("A window can only be opened from the main thread. Call show() there; fit() works on any.")
    if isinstance(X, Result) != (y is None):
        raise InputError("Give show() either X and y, or a result.")
    scene = overridden(X.scene, settings) if isinstance(X, Result) else scene_of(X, y, settings)

    from gdstudio.ui.app import show_scene

    scene, runs = show_scene(scene)
    try:
        return result_of(scene, [run.finish() for run in runs]) if runs else fit_scene(scene)
    except InputError as error:
        warnings.warn(f"The window was closed with nothing to fit. {error}", stacklevel=2)
        return None
