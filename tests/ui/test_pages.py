"""The overview with its thumbnails, the handout and the student's copy."""

import re
import shutil
import subprocess
import unicodedata

import numpy as np
import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QImage, QKeySequence, QPageSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdstudio.data.reading.opening import open_file
from gdstudio.ui.files.handout import page_size
from gdstudio.ui.style.theme import DARK, LIGHT
from tests.ui.conftest import FOUR_ROWS
from tests.ui.pixels import rgb

LECTURE = f"""# gdstudio session,2
# scene.1.name,Welcome
# scene.1.text_only,yes
# scene.1.caption,Descent\\n- 用一个长度
# scene.2.name,Careful
# scene.2.caption,How far with $\\\\alpha$?
# scene.2.answer,Surprisingly far.
# scene.2.notes,Tell the joke.
# scene.2.view.shown,fit
# scene.3.name,Yours
# scene.3.rate,0.001
# scene.3.view.shown,loss
# scene.3.goal,converge
# scene.3.may_change,rate
# scene.3.solution.rate,0.75
# scene.4.name,Broken
# scene.4.model,logistic
# scene.5.name,Sketch
# scene.5.view.draft,yes
# data
{FOUR_ROWS}"""
ENDLESS = "# scene.2.method,stochastic\n# scene.2.rate,1e-12\n# scene.2.max_iterations,1e12\n# data"


@pytest.fixture
def lecture(csv):
    return csv(LECTURE, "lecture.csv")


def pages_of(path):
    if not shutil.which("pdftotext"):
        pytest.skip("needs poppler's pdftotext")
    return subprocess.check_output(["pdftotext", "-enc", "UTF-8", path, "-"]).decode().split("\f")[:-1]


def press(*keys):
    for key in keys:
        combination = QKeySequence(key)[0]
        QTest.keyClick(QApplication.focusWidget(), combination.key(), combination.keyboardModifiers())
        QApplication.processEvents()


def colors_in(picture):
    image = picture.toImage()
    return {image.pixelColor(x, y).name() for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)}


def test_a_thumbnail_shows_its_scene_in_the_theme_and_outlasts_a_new_name(app, lecture):
    app.open(lecture)
    thumbnails, scenes = app.window.talk.thumbnails, app.document.scenes
    assert thumbnails.of(scenes[1], LIGHT, 720) is None
    app.wait(lambda: thumbnails.of(scenes[1], DARK, 720) and all(thumbnails.of(each, LIGHT, 720) for each in scenes))
    for look in (LIGHT, DARK):
        assert {look.card, look.run(0)} <= colors_in(thumbnails.of(scenes[1], look, 720))
    assert all(len(colors_in(thumbnails.of(scene, LIGHT, 200))) > 5 for scene in scenes)
    app.document.show_scene(1)
    app.window.presenter.reword("name", "Bold")
    assert thumbnails.of(app.document.scenes[1], LIGHT, 200).width() == 200


def test_thumbnails_wait_for_a_playing_run_and_not_for_an_endless_one(app, csv):
    app.open(csv(LECTURE.replace("# data", ENDLESS)))
    thumbnails, scenes = app.window.talk.thumbnails, app.document.scenes
    app.player.set_speed(60)
    app.player.play()
    app.wait(lambda: thumbnails.of(scenes[0], LIGHT, 200) or app.frame.k >= 8)
    assert thumbnails.of(scenes[0], LIGHT, 200) is None
    app.player.pause()
    app.wait(lambda: thumbnails.of(scenes[1], LIGHT, 200))


def test_the_overview_goes_to_a_scene_by_keys_by_number_and_by_a_click(app, lecture):
    assert not app.window.commands["overview"].isEnabled()
    app.open(lecture)
    app.document.show_scene(0)
    for keys, scene in (
        (("Right", "PgDown", "PgDown", "PgUp", "Return"), 2),
        (("Home", "Esc"), 2),
        (("3", "2", "9", "Return"), 1),
        (("End", "Ctrl+Shift+O"), 1),
    ):
        press("Ctrl+Shift+O")
        assert app.find("overview-scenes").count() == 4
        press(*keys)
        assert (app.window.presenter.index, app.find("overview")) == (scene, None)
    press("Ctrl+Shift+O")
    grid = app.find("overview-scenes")
    assert all(grid.viewport().rect().contains(grid.visualItemRect(grid.item(row))) for row in range(4))
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualItemRect(grid.item(3)).center())
    assert app.window.presenter.index == 3


def test_in_the_hall_the_overview_takes_the_clicker_and_esc_only_closes_it(app, lecture):
    app.open(lecture)
    app.document.show_scene(0)
    app.act("projector")
    hall = app.window.projector.hall
    app.wait(hall.isActiveWindow)
    press("O", "PgDown", "PgDown")
    assert app.window.presenter.index == 0
    press("Return", "G", "Esc")
    assert (app.window.presenter.index, app.window.projector.on) == (2, True)
    press("PgUp")
    assert app.window.presenter.index == 1


def test_a_handout_has_a_page_for_each_scene_and_answers_only_if_asked(app, lecture, dialogs, tmp_path):
    assert not app.window.commands["export-handout"].isVisible()
    app.open(lecture)
    written = []
    for command in ("export-handout", "export-answers"):
        dialogs.paths.append(path := tmp_path / f"{command}.pdf")
        app.act(command)
        app.wait(path.exists)
        written.append(pages_of(path))
    for pages in written:
        assert len(pages) == 4
        assert "Descent" in pages[0]
        assert not [each for each in pages[0] if "RADICAL" in unicodedata.name(each, "")]
        assert all(words in pages[1] for words in ("lecture", "Careful", "How far with"))
        assert re.search(r"2\s*/\s*4", pages[1])
        assert "You may change" in pages[2]
        assert "cannot be run" in pages[3]
        assert not re.search(r"joke|\$|alpha", "".join(pages))
    questions, answers = written
    assert not re.search(r"Surprisingly|Converged|α = 0\.75", "".join(questions))
    assert "Surprisingly far." in answers[1]
    assert all(words in answers[2] for words in ("Converged", "α = 0.75"))


def test_a_cancelled_handout_leaves_no_file(app, csv, dialogs, tmp_path):
    app.open(csv(LECTURE.replace("# data", ENDLESS)))
    dialogs.paths.append(path := tmp_path / "endless.pdf")
    app.act("export-answers")
    app.wait(app.window.status.cancel.isVisible)
    app.click("cancel")
    assert not path.exists()
    assert not app.window.status.busy.isVisible()


def test_a_students_copy_holds_no_secret_and_never_replaces_the_lecture(app, lecture, dialogs, tmp_path, fit):
    app.open(lecture)
    dialogs.paths += [lecture, copy := tmp_path / "copy.csv"]
    app.act("export-students-copy")
    assert "is open" in app.notice
    app.act("export-students-copy")
    assert len(open_file(copy).session.scenes) == 4
    assert not re.search("Surprisingly|joke|solution", copy.read_text("utf-8"))
    assert fit(lecture, "--students-copy", lecture, "--force")[0] == 2
    assert fit(lecture, "--students-copy", copy)[0] == 2
    assert fit(lecture, "--students-copy", copy, "--force") == (0, f"{copy} has 4 scenes.\n", "")
    assert lecture.read_text("utf-8") == LECTURE


def test_the_command_writes_a_handout_of_a_lecture_or_of_a_plain_table(qapp, fit, lecture, csv, tmp_path):
    path = tmp_path / "out.pdf"
    for wrong in (["--answers"], ["--handout", tmp_path / "out.png"], ["--handout", path, "--figure", path]):
        assert fit(lecture, *wrong)[0] == 2
    assert not path.exists()
    assert fit(lecture, "--handout", path) == (0, f"{path} has 4 pages.\n", "")
    assert fit(csv(), "--handout", path, "--answers")[0] == 0
    (page,) = pages_of(path)
    assert "Converged" in page


def test_the_answers_show_the_whole_of_the_step_that_a_scene_opens_on(qapp, fit, csv, tmp_path):
    scene = "# scene.1.iteration,2\n# scene.1.view.shown,step loss\n# scene.1.view.step.revealed,0\n"
    lecture, path = csv(f"# gdstudio session,2\n{scene}# data\n{FOUR_ROWS}"), tmp_path / "out.pdf"
    assert fit(lecture, "--handout", path, "--answers")[0] == 0
    (page,) = pages_of(path)
    assert all(words in page for words in ("Step 2 → 3", "Σ over 4 rows", "Converged"))


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler's pdftoppm")
def test_the_bowl_stays_pale_on_paper(qapp, fit, csv, tmp_path):
    lecture = csv("# gdstudio session,2\n# scene.1.view.shown,bowl\n# data\nx,y\n1,2\n2,5\n3,5\n")
    assert fit(lecture, "--handout", tmp_path / "out.pdf")[0] == 0
    page = subprocess.check_output(["pdftoppm", "-r", "60", "-png", tmp_path / "out.pdf"])
    red, _, blue = np.moveaxis(rgb(QImage.fromData(page)).astype(int), -1, 0)
    tinted = blue - red > 15
    assert tinted.mean() > 0.02
    assert (red[tinted] < 80).mean() < 0.1


@pytest.mark.parametrize(("locale", "size"), [("en_US", "Letter"), ("en_GB", "A4"), ("zh_CN", "A4"), ("C", "A4")])
def test_the_paper_suits_the_country(locale, size):
    assert page_size(QLocale(locale)).id() == QPageSize.PageSizeId[size]
