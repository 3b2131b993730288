"""The process that draws a result for a notebook. Its parent sends a scene and its runs, and gets a PNG back."""

import pickle
import sys
from contextlib import closing

from PySide6.QtCore import QBuffer

from gdstudio.data.scene import Scene
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.run import Run
from gdstudio.ui.files.figure import Figure, last_frame, offered, start_headless
from gdstudio.ui.files.paper import Paper, Size
from gdstudio.ui.stage.catalog import on_show, views_of

_PIXELS = 1800  # across: twice the width that it is shown at


def png_of(scene: Scene, runs: list[Run]) -> bytes:
    start_headless()
    frame = last_frame(scene, runs, sweep=False)
    usual = on_show(views_of(scene), landscape=is_landscape(frame.objective))
    keys = tuple(key for key in usual if key in offered(frame) and key != "parameters")  # θ has a table of its own
    paper = Paper(keys or ("path",), title="", size=Size(24, 14), type_size=9.5)
    buffer = QBuffer()
    with closing(Figure(paper, scene.views, frame)) as figure:
        image = figure.image(frame, figure.size * (_PIXELS / figure.size.width()))
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


if __name__ == "__main__":
    sys.stdout.buffer.write(png_of(*pickle.load(sys.stdin.buffer)))
