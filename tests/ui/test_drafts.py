"""Going to a scene only looks: the user's own work, and any cells typed on the way, stay and are saved."""

import pytest

from gdstudio.data.reading.opening import open_file
from gdstudio.descent import limits
from tests.ui.conftest import TALK
from tests.ui.driver import Driver

LISTED = ["My Work", "Intro", "Faster"]


@pytest.fixture
def talk(app, csv):
    app.open(path := csv(TALK, "talk.csv"))
    return path


def first_rows(path):
    """Of the table under `# data`, and of each scene's."""
    session = open_file(path).session
    return [f"{scene.table.text(0, 0)} {scene.table.text(0, 1)}" for scene in (session.current, *session.scenes)]


def test_page_down_and_save_keep_the_users_own_table(app, talk):
    app.press("PgDown", "Ctrl+S")
    assert app.settle().objective.count == 3
    assert first_rows(talk) == ["170 65", "1 52", "1 52"]


@pytest.mark.parametrize("way_back", ["own-work", "undo", "remove-scene", "click", "reopen"])
def test_own_work_is_found_as_it_was_left(app, talk, way_back):
    app.type_cell(0, 1, "66")
    app.enter("rate", "0.1")
    app.act("pin")
    app.document.set_views({"shown": "bowl parameters"})
    app.enter("iteration", "7")
    before = (app.cells(), app.settings, app.document.pins, app.document.views, 7)
    app.click_scene("Faster")
    assert app.cells()[0] == ["1", "52"]
    if way_back == "click":
        app.click_scene("My Work")
    elif way_back == "reopen":
        app.act("save")
        app.open(talk)
    else:
        app.act(way_back)
    assert (app.cells(), app.settings, app.document.pins, app.document.views, app.settle().k) == before
    assert list(app.window.stage.cards) == ["bowl", "parameters"]


def test_looking_leaves_nothing_to_save(app, talk):
    for name in ("next-scene", "own-work", "undo", "undo", "redo"):
        app.act(name)
        assert not app.window.isWindowModified()


def test_work_goes_on_after_add_scene(app, talk):
    app.act("add-scene")
    app.type_cell(0, 1, "66")
    app.click_scene("Intro")
    app.act("save")
    assert first_rows(talk) == ["170 66", "1 52", "1 52", "170 65"]


def test_cells_typed_into_a_scene_are_kept_beside_the_talk(app, talk):
    for text in ("53", "54"):
        app.click_scene("Intro")
        app.type_cell(0, 1, text)
    app.click_scene("Faster")
    app.act("save")
    assert first_rows(talk) == ["170 65", "1 52", "1 52", "1 53", "1 54"]
    app.open(talk)
    assert app.listed_scenes() == [*LISTED, "Intro (edited)", "Intro (edited) 2"]
    app.click_scene("Faster")
    app.press("PgDown")
    app.act("finish")
    app.act("next-scene")
    assert app.window.banner.place.text() == "2 / 2"
    app.click_scene("Intro (edited)")
    app.type_cell(0, 0, "9")
    app.click_scene("Intro (edited) 2")
    app.act("remove-scene")
    app.act("save")
    assert first_rows(talk) == ["170 65", "1 52", "1 52", "9 53"]


def test_removing_a_scene_keeps_the_cells_typed_into_it(app, talk):
    app.click_scene("Intro")
    app.type_cell(0, 1, "53")
    app.act("remove-scene")
    app.act("save")
    assert first_rows(talk) == ["170 65", "1 52", "1 53"]


def test_an_improvised_rate_is_saved_while_on_show_and_never_listed(app, talk):
    app.click_scene("Intro")
    app.enter("rate", "0.125")
    app.act("save")
    app.open(talk)
    assert (app.settings.rate, app.window.presenter.index, app.listed_scenes()) == (0.125, 0, LISTED)
    app.click_scene("Faster")
    app.act("save")
    assert (len(first_rows(talk)), app.listed_scenes()) == (3, LISTED)


def test_flags_open_a_session_on_the_work_that_they_change(app, talk):
    app.click_scene("Intro")
    app.type_cell(0, 1, "53")
    app.act("save")
    app.open(talk, rate=0.25)
    assert (app.settings.rate, app.cells()[0], app.listed_scenes()[-1]) == (0.25, ["170", "65"], "Intro (edited)")


def test_add_it_keeps_both_tables(app, talk, csv, dialogs):
    app.click_scene("Intro")
    app.open(csv())
    app.answer_notice("Add It")
    app.act("next-scene")
    app.act("save")
    assert (first_rows(talk), dialogs.asked) == (["170 65", "1 52", "1 52", "1 5"], [])
    assert app.click_scene("table.csv").objective.size == 3


def test_a_save_after_add_it_notices_a_change_made_in_between(app, talk, csv, dialogs):
    app.open(csv())
    talk.write_text(TALK + "190,90\n")
    app.answer_notice("Add It")
    app.act("save")
    assert "has changed talk.csv" in dialogs.asked[0]


def test_the_recovery_copy_and_a_change_of_language_keep_it_all(app, launch, talk):
    app.type_cell(0, 1, "66")
    app.click_scene("Intro")
    app.type_cell(0, 1, "53")
    app.window.commands["language-zh"].trigger()
    Driver(app.studio.window).settle()
    app.studio.window.shut_down(keep_copy=True)
    later = launch()
    later.window.files.offer_recovery()
    later.answer_notice("Recover")
    assert (later.cells()[0], later.window.presenter.index) == (["1", "53"], 0)
    later.click_scene("My Work")
    assert (later.cells()[0], later.listed_scenes()) == (["170", "66"], [*LISTED, "Intro (edited)"])


def test_a_session_whose_table_was_edited_under_its_scene_opens_on_that_table(app, csv):
    app.open(path := csv(TALK.replace("# data", "# view.scene,2\n# data")))
    assert (app.cells()[0], app.window.presenter.index) == (["170", "65"], 1)
    app.press("PgUp", "Ctrl+S")
    app.settle()
    assert first_rows(path) == ["170 65", "1 52", "1 52"]


def test_a_full_session_refuses_cells_that_it_could_not_save(app, talk, monkeypatch):
    monkeypatch.setattr(limits, "SCENES", 2)
    app.click_scene("Intro")
    app.enter("rate", "0.1")
    app.click_cell(0, 1)
    app.type("53")
    app.press("Return")
    assert "at most 2 scenes" in app.notice
    app.act("save")
    assert first_rows(talk) == ["170 65", "1 52", "1 52"]


@pytest.mark.parametrize(
    ("caption", "listed"),
    [
        ("Where does $\\theta_0$ go?", "Where does θ₀ go? (edited)"),
        ("A caption so long that it is cut in $a + b + c + d + e$", "A caption so long that it is cut in… (edited)"),
    ],
)
def test_a_draft_is_listed_by_its_scenes_caption_if_the_scene_is(app, talk, caption, listed):
    app.click_scene("Intro")
    app.window.presenter.reword("name", "Scene 1")
    app.window.presenter.reword("caption", caption)
    app.type_cell(0, 1, "53")
    app.click_scene("Faster")
    assert app.listed_scenes()[-1] == listed
