from tests.ui.driver import Driver
from tests.ui.legibility import texts_in


def test_a_lecture_needs_only_the_keyboard(app):
    app.open("study-hours")
    app.press("F5", "PgDown", "PgDown", "PgUp")
    assert app.settle().k == 1
    app.press("Up", "End")
    assert app.settle().current.diverges
    app.press("Ctrl+K", "Ctrl+M", "Ctrl+4", "?")
    assert (app.settings.rate, app.settings.method, len(app.hall.stage.cards)) == (0.28, "stochastic", 4)
    assert "Blank the Screen" in app.find("key-list").text()
    app.press("Esc")
    for key in ("B", "."):
        app.press(key)
        assert app.find("blank-screen").isVisible()
        assert app.find("blank-screen").size() == app.hall.size()
        app.press("PgDown")
        assert not app.find("blank-screen").isVisible()
    assert (app.settle().k, app.window.projector.on) == (0, True)


def test_no_dialog_interrupts_a_lecture(app, dialogs, csv):
    app.open("study-hours")
    app.press("F5", "Down", "Ctrl+O", "Ctrl+N", "Ctrl+E", "Ctrl+S")
    app.window.files.open(csv())
    app.settle()
    assert not dialogs.asked
    assert "unsaved" in app.notice


def test_a_message_about_unsaved_work_goes_once_it_is_saved(app, dialogs, csv, tmp_path):
    app.open("study-hours")
    dialogs.paths.append(tmp_path / "talk.csv")
    app.act("save")
    app.press("F5", "Down")
    app.window.files.open(csv())
    assert "unsaved" in app.notice
    app.act("save")
    assert not app.notice


def test_scenes_are_made_arranged_saved_and_never_changed_by_improvising(app, dialogs, tmp_path):
    app.open("study-hours", method="stochastic", rate=0.05)
    theta = app.enter("iteration", "30").current.theta
    app.act("add-scene")
    app.type("<b>{Why}?")
    assert app.window.banner.caption.text() == "<b>{Why}?"
    app.document.set_views({"shown": "bowl"})
    app.click("method-batch")
    app.act("add-scene")
    scenes = app.find("scenes")
    scenes.item(2).setText("Batch")
    app.enter("rate", "0.2")
    app.act("update-scene")
    app.act("scene-up")
    dialogs.paths.append(path := tmp_path / "talk.csv")
    app.act("save")
    assert path.read_text(encoding="utf-8").count("2.94") == 1

    app.open("flats")
    app.open(path)
    assert [(scene.name, scene.settings.rate) for scene in app.document.scenes] == [("Batch", 0.2), ("Scene 1", 0.05)]
    for _ in range(2):
        assert app.click_scene("<b>{Why}?").current.theta.tolist() == theta.tolist()
        assert len(app.window.stage.cards) == 4
        app.enter("rate", "0.001")
        app.press("PgUp")
    assert app.act("undo").request.settings.rate == 0.001
    app.act("remove-scene")
    assert [scene.name for scene in app.document.scenes] == ["Batch"]


def test_esc_in_the_rate_field_abandons_only_the_entry(app):
    app.open("study-hours")
    app.press("F5")
    field = app.hall.transport.rate.field
    for key, rate in (("Esc", 0.42), ("PgDown", 0.1)):
        field.setFocus()
        field.selectAll()
        app.type("0.1")
        app.press(key)
        assert (app.settings.rate, app.window.projector.on) == (rate, True)


def test_a_talk_can_take_in_a_second_data_set(app, dialogs, tmp_path):
    app.open("study-hours")
    width = app.window.data.width()
    app.act("add-scene")
    assert app.window.data.width() == width
    dialogs.paths.append(path := tmp_path / "talk.csv")
    app.act("save")
    app.open("flats")
    app.answer_notice("Add It")
    app.act("add-scene")
    app.enter("rate", "1e-5")
    app.act("save")
    app.open(path)
    assert [scene.table.row_count for scene in app.document.scenes] == [40, 60]
    assert (app.settings.rate, app.window.presenter.index) == (1e-5, 1)
    assert app.listed_scenes() == ["My Work", "Scene 1", "Scene 2"]
    assert app.act("own-work").objective.count == 40


def test_the_answer_can_be_hidden_until_the_end(app):
    app.open("study-hours")

    def shown():
        painted = [text.words for text in texts_in(app.view("loss"))]
        return "best possible: 9.113" in painted, app.view("parameters").cells([0])[0][2]

    app.act("guess")
    assert shown() == (False, "–")
    app.act("finish")
    assert shown() == (True, "37.2353")


def test_changing_the_language_keeps_the_work(app):
    app.open("study-hours")
    app.enter("rate", "0.7")
    app.act("finish")
    app.window.commands["language-zh"].trigger()
    app = Driver(app.studio.window)
    assert app.settle().ended
    assert "发散" in app.said
    assert app.act("undo").request.settings.rate == 0.42
