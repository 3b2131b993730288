"""On a landscape's map, words keep off the things that they name."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from gdstudio.ui.plots.labels import Labels
from gdstudio.ui.style.theme import LIGHT
from tests.ui.pixels import rgb


@pytest.fixture
def boxes(app, monkeypatch):
    """Gives the place of each label on the map as it is now."""
    found, write = {}, Labels.write

    def noted(labels, text, box, *rest, **named):
        found[text] = box
        write(labels, text, box, *rest, **named)

    def painted():
        found.clear()
        app.view("path").grab()
        return found

    monkeypatch.setattr(Labels, "write", noted)
    return painted


def test_the_name_of_newtons_target_does_not_cover_the_ball(app, boxes):
    frame = app.act("landscape-hilltop")
    ball = app.view("path").canvas().point(3, float(frame.objective.loss(frame.current.theta)))
    assert not boxes()["the quadratic's top"].contains(ball)


def test_each_minimum_has_its_value_nearer_to_itself_than_to_the_other(app, boxes):
    app.act("new-landscape")
    app.document.set(formula="(x^2-1)^2 + y^2 + 0.3x")
    app.settle()
    low, high = (app.view("path").canvas().point(x, 0) for x in (-1.036, 0.96))
    for text, own, other in (("minimum, J = −0.305", low, high), ("minimum, J = 0.294", high, low)):
        middle = boxes()[text].center()
        assert 2 * abs(middle.x() - own.x()) < abs(middle.x() - other.x())


def test_names_do_not_bury_a_race_in_a_small_basin(app, boxes):
    app.act("landscape-rastrigin")
    app.act("compare-optimizers")
    frame, canvas = app.act("finish"), app.view("path").canvas()
    ends = [canvas.point(*theta) for theta in (app.settings.start, frame.current.theta)]
    names = [box for text, box in boxes().items() if text.startswith(("Plain", "Mom", "Nest", "Ada", "RMS"))]
    assert len(names) == 6
    assert not any(box.contains(end) for box in names for end in ends)


def test_the_line_to_a_label_passes_behind_the_labels_in_between(qapp):
    def nearest_of(count):
        image = QImage(200, 200, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            labels = Labels(QRectF(image.rect()), LIGHT, painter)
            for _ in range(count):
                labels.put("Momentum", QPointF(100, 180), "black", (0, -1))
        return rgb(image.copy(labels.taken[0].toRect().adjusted(1, 1, -1, -1)))

    assert np.array_equal(nearest_of(1), nearest_of(3))
