"""The pointer and the pen, judged by the pixels that the hall sees."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from gdstudio.ui.lecture.ink_marks import pen_color
from tests.ui.conftest import TALK
from tests.ui.driver import LEFT, NO_KEYS
from tests.ui.pixels import rgb

RED = "#ff1f1f"


@pytest.fixture
def talk(app, csv, qtbot):
    def begin(text=TALK):
        app.open(csv(text, "talk.csv"))
        app.document.show_scene(0)
        app.act("projector")
        qtbot.waitUntil(app.front.isActiveWindow)
        return app.settle()

    return begin


def seen(app, color=None, stage=None):
    """The pixels of that color on a stage, or else the hall's, as rows of x and y."""
    wanted = QColor(color or pen_color(app.hall.look)).getRgb()[:3]
    return np.argwhere(np.abs(rgb((stage or app.hall.stage).grab().toImage()) - wanted).max(axis=-1) < 12)[:, ::-1]


def spot(stage, x, y):
    view = stage.cards["fit"].view
    return view.mapTo(stage, view.canvas().point(x, y).toPoint())


def on_laptop(app, x, y):
    return app.find("ink").from_hall.map(spot(app.hall.stage, x, y))


def around(widget, point, reach):
    """How dark it is in each of 12 × 12 cells around a point."""
    image = widget.grab(QRect(point - QPoint(reach, reach), QSize(2, 2) * reach)).toImage()
    return rgb(image.scaled(12, 12, mode=Qt.TransformationMode.SmoothTransformation)).sum(axis=-1).ravel()


def draw(app, start, end):
    sheet = app.find("ink")
    QTest.mousePress(sheet, LEFT, NO_KEYS, start)
    for step in range(1, 21):
        app.move(sheet, start + (end - start) * step / 20)
    QTest.mouseRelease(sheet, LEFT, NO_KEYS, end)


def middle(pixels):
    return pytest.approx((pixels.min(axis=0) + pixels.max(axis=0)) / 2, abs=5)


def test_the_hall_sees_the_laptops_pointer_and_pen_at_the_same_values(app, cable, talk):
    cable.plug(True)
    talk()
    hall = app.hall.stage
    app.press("L")
    app.move(app.find("ink"), on_laptop(app, 3, 56), held=False)
    assert spot(hall, 3, 56).toTuple() == middle(seen(app, RED))
    app.press("P")
    assert not len(seen(app, RED))
    assert not app.window.commands["pointer"].isChecked()
    draw(app, on_laptop(app, 2, 58), on_laptop(app, 3, 62))
    assert spot(hall, 2.5, 60).toTuple() == middle(seen(app))
    app.document.set_views({"fit.zoom": "1.5 6 55 75"})
    app.settle()
    assert spot(hall, 2.5, 60).toTuple() == middle(seen(app))
    cable.plug(False)
    app.wait(lambda: app.window.projector.alone)
    app.settle()
    assert spot(app.hall.stage, 2.5, 60).toTuple() == middle(seen(app))


@pytest.mark.parametrize("key", ["step", "formulas", "parameters", "bowl"])
def test_the_hall_sees_the_pointer_on_the_thing_that_it_is_on_at_the_laptop(app, cable, talk, key):
    cable.plug(True)
    talk()
    app.press("L")
    app.document.set_views({"shown": key})
    app.settle()
    laptop, hall, mirror = app.window.stage, app.hall.stage, app.find("ink")
    shown, reach = mirror.from_hall.mapRect(hall.rect()), 30
    across, down = range(40, shown.width() - 40, 120), range(60, shown.height() - 40, 80)
    points = [shown.topLeft() + QPoint(x, y) for x in across for y in down]

    def alike():
        point = max(points, key=lambda point: around(laptop, point, reach).std())
        app.move(mirror, point, held=False)
        red = seen(app, RED)
        there = QPoint(*((red.min(axis=0) + red.max(axis=0)) // 2).tolist())
        app.window.ink.point(None)
        wider = round(reach * hall.width() / shown.width())
        pointed_at = around(laptop, point, reach)
        return (pointed_at - around(hall, there, wider)).std() < 0.4 * pointed_at.std()

    app.wait(alike, seconds=5)


def test_the_laptop_keeps_only_the_ink_that_it_can_show_in_the_right_place(app, cable, talk):
    cable.plug(True)
    talk()
    app.document.set_views({"shown": "fit step"})
    app.settle()
    app.press("P")
    laptop, step = app.window.stage, app.find("ink").from_hall.map(app.hall.stage.cards["step"].geometry().center())
    draw(app, step, step + QPoint(40, 0))
    assert (step.x() + 20, step.y()) == middle(seen(app, stage=laptop))
    draw(app, on_laptop(app, 2, 58), on_laptop(app, 3, 62))
    app.press("Esc")
    assert spot(laptop, 2.5, 60).toTuple() == middle(seen(app, stage=laptop))


def test_backspace_takes_back_a_stroke_unless_it_is_meant_for_a_cell(app, cable, talk):
    cable.plug(True)
    talk()
    app.press("P")
    draw(app, on_laptop(app, 2, 58), on_laptop(app, 3, 62))
    app.click_cell(0, 0)
    app.press("Backspace")
    assert app.cells()[0][0] == ""
    assert len(app.window.ink.strokes) == 1
    app.window.stage.setFocus()
    app.press("Backspace")
    assert not app.window.ink.strokes


def test_ink_stays_with_its_scene_until_it_is_erased_or_another_file_opens(app, talk):
    talk()
    app.press("P")
    width = app.hall.stage.width()
    draw(app, QPoint(width // 4, 150), QPoint(width * 3 // 4, 150))  # from one view into the next
    app.press("Esc")
    first = seen(app)
    assert len(np.unique(first[:, 0])) == pytest.approx(width / 2, abs=8)
    assert app.window.projector.on
    app.document.show_scene(1)
    app.settle()
    assert not len(seen(app))
    app.press("P")
    draw(app, QPoint(100, 200), QPoint(200, 250))
    app.press("E", "Esc")
    assert not len(seen(app))
    app.document.show_scene(0)
    app.window.presenter.reword("name", "Another")
    app.act("scene-down")
    assert len(seen(app)) == pytest.approx(len(first), rel=0.1)
    app.act("projector")
    talk()
    app.document.show_scene(1)
    app.settle()
    assert not len(seen(app))


def test_the_pen_writes_on_a_scene_of_text_and_gives_the_mouse_back(app, talk):
    talk(TALK.replace("session,1", "session,2\n# scene.1.text_only,yes\n# scene.1.caption,Title"))
    app.press("P")
    draw(app, QPoint(100, 300), QPoint(300, 340))
    assert middle(seen(app)) == (200, 320)
    app.press("Esc")
    assert app.hall.stage.childAt(200, 320) is app.hall.stage.page
