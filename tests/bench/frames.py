"""Frames a second at 1920×1080, and how soon the window answers."""

import math
import os
import sys
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gdstudio.data.scene import Scene
from gdstudio.data.table import Table
from gdstudio.descent.run import Run
from gdstudio.descent.settings import Settings
from gdstudio.message import Message
from gdstudio.ui.lecture import displays
from gdstudio.ui.stage.catalog import VIEWS
from tests.bench.measure import data, heading, report, seconds, size
from tests.bench.watch import Watcher, in_window
from tests.ui.driver import LEFT, NO_KEYS

SPAN = float(os.environ.get("GDSTUDIO_SPAN", 1.5))  # seconds for each measurement
ENDLESS = {"method": "stochastic", "rate": 1e-3, "stop_gap": 0, "max_iterations": 10**11}
CAPTION = (
    r"Each step is $\theta\leftarrow\theta-\alpha\nabla J$, where $J=\frac{1}{2m}\sum_{i=1}^m(h(x^{(i)})-y^{(i)})^2$."
)


def load(app, rows, features, classes=False):
    x, y = data(rows, features)
    if classes:
        y = 1.0 * (y > np.quantile(y, 0.4))
    table = Table.from_columns({**{f"x{j}": column for j, column in enumerate(x.T)}, "y": y})
    app.window.files.adopt(Scene(table), "bench")
    app.document.set(model="logistic" if classes else "linear")
    app.wait_for_runs()


def use(app, **settings):
    app.player.pause()
    settings = Settings(app.settings.target, app.settings.features, model=app.settings.model, **settings)
    app.document.record(Message("Reset"), 0, settings=settings, pins=())


def playing(app, hand=None):
    use(app, **ENDLESS)
    app.player.set_speed(math.inf)
    app.player.play()
    app.wait(lambda: app.frame.request.playing and app.frame.k)
    seen = app.watch(SPAN, hand)
    use(app)
    return seen


def dragging(app, widget, start, swing):
    """To and fro at a steady speed: a hand that stands still asks for no frames."""
    QTest.mousePress(widget, LEFT, NO_KEYS, start)
    app.move(widget, start + QPoint(6, 0))
    seen = app.watch(SPAN, lambda t: app.move(widget, start + swing * (math.asin(math.sin(4 * t)) * 2 / math.pi)))
    QTest.mouseRelease(widget, LEFT, NO_KEYS, start)
    app.settle()
    return seen


def dragging_start(app):
    use(app)
    app.settle()
    return dragging(app, app.surface("path"), app.at("path", 0, 0), QPoint(120, 60))


def dragging_rate(app):
    use(app)
    app.settle()
    slider = (app.hall.transport if app.window.projector.on else app.window.controls).rate.slider
    return dragging(app, slider, QPoint(slider.width() // 2, 10), QPoint(slider.width() // 3, 0))


def scrubbing(app, iterations=1_000_000):
    use(app, **{**ENDLESS, "max_iterations": iterations})
    app.settle()
    timeline = app.find("timeline")
    return dragging(app, timeline, QPoint(timeline.width() * 3 // 5, 10), QPoint(timeline.width() * 2 // 5, 0))


def turning(app):
    use(app)
    app.settle()
    return dragging(app, app.surface("bowl"), QPoint(300, 200), QPoint(150, 20))


def frames_and_stall(seen):
    return " / ".join(f"{each.fps:.0f}" for each in seen), f"{max(each.stall_ms for each in seen):.0f} ms"


def show(what, seen, reference=""):
    report(what, *frames_and_stall(seen), reference)


def show_worst(what, seen, reference=""):
    show(what, [min(seen)._replace(stall_ms=max(each.stall_ms for each in seen))], reference)


def matplotlib_fps(rows):
    """The fit, the contours and the loss, redrawn at the same size."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    (x, y), figure = data(rows, 1), Figure((14, 9), dpi=100)
    fit, path, loss, _ = figure.subplots(2, 2).flat
    fit.plot(x[:, 0], y, ".")
    grid = np.linspace(-1, 1, 100)
    path.contourf(grid, grid, grid[:, None] ** 2 + grid**2, 12)
    for axes in (fit, path, loss):
        axes.plot(np.linspace(0, 1, 300), np.random.default_rng().random(300))
    return 1 / seconds(FigureCanvasAgg(figure).draw, 3)


def logistic(app):
    load(app, 2_000, 2, classes=True)
    for views, what in (("fit path loss parameters", "the usual views"), ("path bowl loss thetas", "the 3-D surface")):
        app.document.set_views({"shown": views})
        app.settle()
        seen = [measure(app) for measure in (playing, dragging_start, dragging_rate)]
        show(f"Logistic, 2k×2, with {what}: playing / dragging the start / the rate", seen)
    app.document.set_views({"shown": "bowl"})
    report("Logistic, 2k×2: turning the surface", "", f"{turning(app).stall_ms:.0f} ms", "")

    stalls = []
    load(app, 1_000_000, 2, classes=True)
    for views in ("fit path loss parameters", "bowl iterations runs penalty"):
        for method in ("batch", "stochastic"):
            app.document.set_views({"shown": views})
            use(app, method=method)
            app.player.set_speed(None)
            app.player.play()
            stalls.append(app.watch(4 * SPAN).stall_ms)
            app.player.pause()
            surface = app.surface("path" if "path" in views else "bowl")
            stalls.append(
                app.watch(SPAN, lambda t, on=surface: app.move(on, QPoint(100 + int(99 * t), 150), False)).stall_ms
            )
    report("Logistic, 1M×2: playing and hovering", "", f"{max(stalls):.0f} ms", "")


def least_squares(app):
    for rows, features in ((100, 1), (2_000, 1), (1_000_000, 1), (1_000_000, 10)):
        load(app, rows, features)
        peer, seen = f"{matplotlib_fps(rows):.0f}" if features == 1 else "", []
        for _ in ("desk", "projector"):
            seen += [measure(app) for measure in (playing, dragging_start, dragging_rate, scrubbing)]
            app.window.projector.toggle()
            app.window.setGeometry(0, 0, 1920, 1080)
            app.settle()
        show_worst(f"{size(rows, features)}: the worst of playing, dragging and scrubbing", seen, peer)
    for rows, features in ((100, 1), (1_000_000, 10)):
        load(app, rows, features)
        seen = []
        for key in VIEWS:
            app.document.set_views({"shown": key})
            app.settle()
            seen.append(playing(app))
        show_worst(f"{size(rows, features)}: the worst of the {len(VIEWS)} views, each enlarged", seen)

    load(app, 2_000, 1)
    use(app, **{**ENDLESS, "max_iterations": 200_000})
    app.act("compare-optimizers")
    app.player.set_speed(40_000)
    app.player.play()
    show("Six stochastic runs racing", [app.watch(3)])


def answers(app):
    heading("What", "Result")
    load(app, 2_000, 1)
    app.document.set_views({"shown": "fit path loss parameters"})
    use(app, **ENDLESS)
    app.player.set_speed(math.inf)
    app.player.play()
    app.wait(lambda: app.frame.request.playing and app.frame.k)
    first = app.frame.k
    seen = app.watch(3)
    ours = (app.frame.k - first) / seen.seconds
    pause = seconds(lambda: (app.player.pause(), app.wait(lambda: not app.frame.request.playing)))
    alone = Run(app.frame.objective, app.settings)
    use(app)
    app.settle()
    theirs = 1e8 / seconds(lambda: alone.extend(10**8))
    report("Updates a second at full speed", f"{ours / 1e6:.0f}M, or {ours / theirs:.0%} of those with no window")
    report("Pause answers", f"{1000 * pause:.0f} ms")

    use(app, **{**ENDLESS, "max_iterations": 10**8})
    app.settle()
    places = np.random.default_rng().integers(10**7, 10**8, 20).tolist()
    scrub = max(seconds(lambda k=k: (app.player.seek(k), app.wait(lambda: app.frame.k == k))) for k in places)
    report("Slowest of 20 scrubs in a run of 100M", f"{1000 * scrub:.0f} ms")
    for method in ("batch", "stochastic"):
        use(app, method=method)
        app.document.set_views({"shown": "fit path loss parameters"})
        app.settle()
        sweep = seconds(lambda: app.act("sweep"))
        report(f"Rate sweep, 2k×1, {method}", f"{1000 * sweep:.0f} ms")


def enter_hall(app):
    load(app, 2_000, 1)
    app.document.set_views({"shown": "fit path loss parameters"})
    app.window.projector.enter()
    app.hall.setGeometry(0, 0, 1920, 1080)
    app.settle()


def ink(app):
    enter_hall(app)
    sheet = app.find("ink")

    def hand(t):
        x, y = (
            0.5 + 0.42 * math.sin(1.3 * t) + 0.04 * math.cos(9 * t),
            0.5 + 0.4 * math.sin(0.9 * t) + 0.07 * math.sin(9 * t),
        )
        return QPoint(int(x * sheet.width()), int(y * sheet.height()))

    seen = [playing(app)]
    app.act("pen")
    for stroke in range(50):
        QTest.mousePress(sheet, LEFT, NO_KEYS, hand(stroke))
        for t in stroke + np.arange(80) / 125:
            app.move(sheet, hand(t))
        QTest.mouseRelease(sheet, LEFT, NO_KEYS, hand(t))
    app.settle()
    seen.append(playing(app))
    QTest.mousePress(sheet, LEFT, NO_KEYS, hand(0))
    seen.append(playing(app, lambda t: app.move(sheet, hand(t))))
    QTest.mouseRelease(sheet, LEFT, NO_KEYS, hand(SPAN))
    app.act("pointer")
    seen.append(playing(app, lambda t: app.move(sheet, hand(t), False)))
    show("Projector: no ink / 50 strokes / drawing / pointing", seen)
    app.act("erase-ink")
    app.window.projector.leave()


def formulas(app):
    enter_hall(app)
    app.window.presenter.add(caption="Each step goes downhill.")
    app.document.show_scene(0)
    app.settle()
    seen = [playing(app)]
    app.window.presenter.reword("caption", CAPTION)
    app.settle()
    seen.append(playing(app))
    app.act("formulas")
    assert app.view("formulas").isVisible()
    seen.append(playing(app))
    seen.append(dragging_rate(app))
    show("Projector: a plain caption / a typeset one / the Formulas view / and dragging the rate", seen)
    app.window.projector.leave()


class InTheHall(Watcher):
    @property
    def front(self):
        return self.hall


def presenter_view(app):
    """Both windows are on the one display, where each is painted in full."""
    with patch.object(displays, "lecturer_display", lambda window: displays.hall_display()):
        enter_hall(app)
        app.window.presenter.add(caption=CAPTION, notes="Ask for a guess.")
        app.document.show_scene(0)
        app.settle()
        assert app.window.isVisible()
        show("Projector, beside the presenter view", [playing(InTheHall(app.window))])
        app.window.projector.leave()


def hall(app):
    ink(app)
    formulas(app)
    presenter_view(app)


def script(app):
    least_squares(app)
    logistic(app)
    hall(app)
    answers(app)


if __name__ == "__main__":
    heading("What", "Frames a second", "Longest stall", "matplotlib's frames")
    in_window(hall if sys.argv[1:] == ["hall"] else script)
