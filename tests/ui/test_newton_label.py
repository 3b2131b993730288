from gdstudio.ui.plots.labels import Labels


def test_the_name_of_newtons_target_does_not_cover_the_ball(app, monkeypatch):
    boxes, write = {}, Labels.write

    def noted(labels, text, box, *rest, **named):
        boxes[text] = box
        write(labels, text, box, *rest, **named)

    monkeypatch.setattr(Labels, "write", noted)
    frame = app.act("landscape-hilltop")
    app.view("path").grab()
    ball = app.view("path").canvas().point(3, float(frame.objective.loss(frame.current.theta)))
    assert not boxes["the quadratic's top"].contains(ball)
