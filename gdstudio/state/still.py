"""A frame of a scene that need not be the one on screen."""

import time
from collections.abc import Generator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from gdstudio.api import Objectives
from gdstudio.data.scene import Scene
from gdstudio.state.background import Background, Slow, Steps
from gdstudio.state.frame import Frame, Request, current_color, failed_frame
from gdstudio.state.loop import Question, checked
from gdstudio.state.race import Race

_CHUNK = 0.02  # seconds of solving, after which it can be given up
_EXTRA_SECONDS = 0.25  # that are spent on going further than needed, since the axes suit the whole run


def request_for(scene: Scene, sweep: bool) -> Request:
    color = current_color(scene.pins, scene.views)
    return Request(table=scene.table, settings=scene.settings, pins=scene.pins, color=color, sweep=sweep)


def still(
    scene: Scene, sweep: bool, objectives: Objectives, background: Background | None, whole: bool = False
) -> Generator[None, None, Frame]:
    """The scene at its own iteration. It yields for as long as the background is at work, and closing it gives up.

    With `whole`, the runs are computed to their ends, however long that takes.
    """
    owner = QObject(background)
    slow: Slow[Frame] = Slow(background, owner)
    try:
        slow.ask(None, partial(_solving, scene, sweep, objectives, whole))
        while not slow.result:
            yield
        return slow.result
    finally:
        owner.deleteLater()


def _solving(scene: Scene, sweep: bool, objectives: Objectives, whole: bool) -> Steps[Frame]:
    request, k = request_for(scene, sweep), scene.iteration
    try:
        if question := Question.of(scene.table, scene.settings, scene.loop):
            request = replace(request, loop=checked(question))
        race = Race(request, objectives)
        deadline = time.monotonic() + _EXTRA_SECONDS
        while race.has_work(request.sweep):
            enough = (race.finished or race.frontier >= k) and (race.sweep or not request.sweep)
            if enough and not whole and time.monotonic() > deadline:
                break
            race.work(_CHUNK, request.sweep)
            yield None
        frame = race.frame(request, min(k, race.frontier))
        frame.work_out()
    except Exception as error:  # the other scenes are still to be had
        return failed_frame(request, error)
    return frame
