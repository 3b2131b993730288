"""On a landscape's map, words keep off the things that they name."""

import pytest

from gdstudio.ui.plots.labels import Labels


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


def test_names_do_not_bury_a_race_in_a_small_basin(app, boxes):
    app.act("landscape-rastrigin")
    app.act("compare-optimizers")
    frame, canvas = app.act("finish"), app.view("path").canvas()
    ends = [canvas.point(*theta) for theta in (app.settings.start, frame.current.theta)]
    names = [box for text, box in boxes().items() if text.startswith(("Plain", "Mom", "Nest", "Ada", "RMS"))]
    assert len(names) == 6
    assert not any(box.contains(end) for box in names for end in ends)
