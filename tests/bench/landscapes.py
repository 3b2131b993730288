"""Typed formulas: how fast they step, and how soon and how smoothly they are drawn at 1920×1080."""

import math

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint

import gdstudio
from gdstudio.descent.basins import basins
from tests.bench.frames import SPAN, dragging, frames_and_stall
from tests.bench.measure import heading, report, seconds
from tests.bench.watch import in_window

HIMMELBLAU = "(x^2 + y - 11)^2 + (x + y^2 - 7)^2"
STEPS, LOOPS = 5_000_000, 100_000


def rosenbrock(x, y):
    return np.array([-2 * (1 - x) - 400 * x * (y - x**2), 200 * (y - x**2)])


def rastrigin(x, y):
    return np.array([2 * x + 20 * np.pi * np.sin(2 * np.pi * x), 2 * y + 20 * np.pi * np.sin(2 * np.pi * y)])


def stepping(name, formula, gradient):
    def ours(count=STEPS):
        result = gdstudio.minimize(formula, start=(-1.2, 1), rate=1e-6, stop_gap=0, max_iterations=count)
        assert result.iterations == count

    def theirs():
        theta = np.array([-1.2, 1])
        for _ in range(LOOPS):
            theta = theta - 1e-6 * gradient(*theta)

    ours(1)
    fast, slow = STEPS / seconds(ours, 2), LOOPS / seconds(theirs, 2)
    what = f"Steps a second on a typed formula, {name}"
    report(what, f"{fast / 1e6:.1f}M", f"NumPy loop {slow / 1e6:.2f}M", f"{fast / slow:.0f}×")


def mapping():
    run = gdstudio.minimize(HIMMELBLAU).run
    box = [(-5, 5), (-5, 5)]
    basins(run.objective, run.settings, box, 4)
    took = seconds(lambda: basins(run.objective, run.settings, box, 200), 2)
    report("Himmelblau's basins, 200×200", f"{1000 * took:.0f} ms", "", "")


def typing(app):
    """From the change of the formula, which is new each time, to the paint of its first frame."""

    def draw(formula):
        app.document.set(formula=formula)
        app.wait(lambda: app.frame.objective.settings.formula == formula)
        app.window.repaint()

    times = []
    for height in np.random.default_rng().uniform(1, 9, 7):
        times.append(seconds(lambda height=height: draw(f"{HIMMELBLAU} + {height:.3f}sin(x*y)")))
        app.settle()
    median, worst = 1000 * np.median(times), 1000 * max(times)
    report("From a new formula to its picture", f"{median:.0f} ms", "", f"slowest {worst:.0f} ms")


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def turning(app):
    """Turning makes no new frame of the run, so the surface's own paints are counted."""
    surface, paints = app.surface("bowl"), Paints()
    surface.installEventFilter(paints)
    seen = dragging(app, surface, QPoint(surface.width() // 2, surface.height() // 5), QPoint(150, 20))
    return seen._replace(fps=paints.count / seen.seconds)


def racing(app):
    app.document.set(rate=1e-6, stop_gap=0, max_iterations=200_000)
    app.act("compare-optimizers")
    app.player.set_speed(200_000 / math.ceil(2 * SPAN))
    app.player.play()
    seen = app.watch(SPAN)
    app.player.pause()
    return seen


def script(app):
    app.act("landscape-himmelblau")
    start = app.at("path", *app.settings.start)
    seen = [
        dragging(app, app.surface("path"), start, QPoint(120, 60)),
        turning(app),
        racing(app),
    ]
    rates, stall = frames_and_stall(seen)
    report("Frames a second, dragging the start / turning / six runs racing", rates, "", f"longest stall {stall}")
    app.act("landscape-himmelblau")
    typing(app)


if __name__ == "__main__":
    heading("What", "gdstudio", "Reference", "Result")
    stepping("Rosenbrock", "(1-x)^2 + 100(y-x^2)^2", rosenbrock)
    stepping("Rastrigin", "20 + x^2 + y^2 - 10cos(2pi x) - 10cos(2pi y)", rastrigin)
    mapping()
    in_window(script)
