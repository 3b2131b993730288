import re
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageColor
from PySide6.QtGui import QFontInfo, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gdstudio.ui.files.figure import write_gif
from gdstudio.ui.files.lettering import Readout, wrapped
from gdstudio.ui.stage.catalog import VIEWS
from gdstudio.ui.style.theme import DARK, LIGHT
from tests.ui.conftest import FOUR_ROWS, TALK
from tests.ui.pixels import rgb


@pytest.fixture
def export(app, dialogs, tmp_path):
    def to(action, name):
        dialogs.paths.append(path := tmp_path / name)
        if action in ("figure", "animation"):
            press_export(app, app.find("figure-dialog") or design(app, action))
        else:
            app.act(f"export-{action}")
        app.wait(lambda: (path.exists() or app.notice or app.find("figure-dialog")) and not app.window.status.tasks)
        return path

    return to


def design(app, action="figure"):
    app.act(f"export-{action}")
    dialog = app.find("figure-dialog")
    app.wait(lambda: dialog.drawn)
    return dialog


def press_export(app, dialog):
    app.wait(lambda: dialog.drawn and dialog.export.isEnabled())
    app.click("figure-export")


def retype(app, name, text):
    app.find(name).selectAll()
    QTest.keyClicks(app.find(name), text)
    app.wait(lambda: app.find("figure-dialog").drawn)


def texts_of(svg):
    return [element.text or "" for element in ElementTree.parse(svg).iter() if element.tag.endswith("text")]


def has_color(image, color):
    return (np.abs(np.asarray(image.convert("RGB"), int) - ImageColor.getrgb(color)).sum(axis=2) < 30).any()


def test_a_png_is_slide_sized_and_shows_the_run(app, export):
    app.open("study-hours")
    app.act("finish")
    with Image.open(export("figure", "slide.png")) as image:
        assert image.size == (3200, 1800)
        assert has_color(image, LIGHT.run(0))


@pytest.mark.parametrize("key", VIEWS)
def test_any_view_is_an_svg_of_shapes_in_which_names_stay_text(app, export, csv, key):
    app.open(csv("<b>a&amp;</b>,y\n1,2\n2,5\n3,5\n"), key)
    app.act("finish")
    root = ElementTree.parse(export("figure", "slide.svg")).getroot()
    texts = [element.text or "" for element in root.iter() if element.tag.endswith("text")]
    assert any("·<b>a&amp;</b>" in text for text in texts)
    assert len(list(root.iter())) > 40
    if key == "fit":
        assert "<b>a&amp;</b>" in texts
        assert not [element for element in root.iter() if element.tag.endswith("image")]


def test_an_svg_names_the_font_that_it_was_laid_out_in_and_then_others(app, export, csv):
    app.open(csv('font-family="x",y\n1,2\n2,5\n3,5\n'))
    path = export("figure", "slide.svg")
    (listed,) = {element.get("font-family") for element in ElementTree.parse(path).iterfind(".//{*}text")}
    first, *others, last = listed.split(", ")
    assert (first, last) == (f"'{QFontInfo(app.window.look.font()).family()}'", "sans-serif")
    assert "'Arial'" in (first, *others)
    assert 'font-family="x"' in texts_of(path)


def test_a_pdf_has_one_page(app, export):
    app.open("study-hours")
    data = export("figure", "slide.pdf").read_bytes()
    assert data.startswith(b"%PDF")
    assert b"/Count 1" in data


def test_each_kind_of_file_has_the_size_and_type_size_that_were_asked_for(app, export):
    app.open("study-hours", "fit")
    design(app)
    for name, text in (("width", "12"), ("height", "8"), ("type-size", "9")):
        retype(app, f"figure-{name}", text)
    with Image.open(export("figure", "small.png")) as image:
        assert np.divide(image.size, image.info["dpi"]) * 2.54 == pytest.approx([12, 8], abs=0.01)
    box = re.search(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", export("figure", "small.pdf").read_bytes())
    assert [float(side) / 72 * 2.54 for side in box.groups()] == pytest.approx([12, 8], abs=0.02)
    root = ElementTree.parse(export("figure", "small.svg")).getroot()
    assert [float(root.get(side).removesuffix("mm")) for side in ("width", "height")] == pytest.approx(
        [120, 80], abs=0.2
    )
    equation = next(element for element in root.iter() if (element.text or "").startswith("mark = "))
    points_per_unit = 12 / 2.54 * 72 / float(root.get("viewBox").split()[2])
    assert float(equation.get("font-size")) * points_per_unit == pytest.approx(9, abs=0.05)


def test_the_title_is_the_caption_or_typed_words_or_nothing(app, export, csv):
    app.open(csv(TALK.replace("# scene.1.table", "# scene.1.caption,Which way is down?\n# scene.1.table")))
    app.document.show_scene(0)
    app.settle()
    assert "Which way is down?" in texts_of(export("figure", "caption.svg"))
    design(app)
    retype(app, "figure-words", "<i>{k}</i> & co")
    assert "<i>{k}</i> & co" in texts_of(export("figure", "typed.svg"))
    design(app)
    app.choose("figure-title", "none")
    assert not [text for text in texts_of(export("figure", "bare.svg")) if "& co" in text or "Iteration 0" in text]


def test_the_preview_follows_the_choices_and_a_bad_one_is_explained(app):
    app.open("study-hours")
    dialog = design(app)
    assert (rgb(dialog.preview.image)[0, 0] == ImageColor.getrgb(LIGHT.card)).all()
    assert not app.find("figure-bowl").isEnabled()
    app.choose("figure-theme", "dark")
    app.choose("figure-size", "column")
    app.wait(lambda: dialog.drawn)
    assert (rgb(dialog.preview.image)[0, 0] == ImageColor.getrgb(DARK.card)).all()
    assert dialog.preview.image.height() > 2 * dialog.preview.image.width()
    for name, text, words in (("type-size", "30", "or less"), ("width", "wide", "must be numbers")):
        retype(app, f"figure-{name}", text)
        assert words in dialog.note.text()
        assert not dialog.export.isEnabled()


def test_a_view_that_is_not_on_show_can_be_exported(app, export):
    app.open("study-hours", "fit")
    design(app)
    app.click("figure-sweep")
    assert "Rate sweep" in texts_of(export("figure", "two.svg"))
    assert not app.player.request.sweep


def test_a_views_own_menu_offers_it_alone(app):
    app.open("study-hours")
    table = app.view("parameters").table.viewport()
    app.right_click(table, table.rect().center(), "Export This View…")
    assert app.find("figure-dialog").paper().keys == ("parameters",)


def test_an_animation_gives_the_iteration_and_each_runs_rate(app):
    app.open("study-hours", rate=0.1)
    app.act("pin")
    app.enter("rate", "0.25")
    frame = app.settle().at(7)
    texts = [text for text, _ in Readout([frame], LIGHT, 900).entries(frame)]
    assert sorted(texts) == ["iteration 7", "α = 0.1", "α = 0.25"]


def test_a_long_equation_loses_whole_terms(app):
    text = " ".join(["123,456"] * 40)
    for width in range(100, 200, 7):
        assert set(" ".join(wrapped(text, LIGHT.font(), width, 2)).split()) == {"123,456", "…"}


def test_copy_image(app):
    app.open("study-hours")
    app.act("copy-image")
    assert QApplication.clipboard().image().width() >= 1920


def test_a_gif_plays_the_run_and_can_be_cancelled(app, export, dialogs, tmp_path):
    app.open("study-hours", "path", max_iterations=4)
    dialogs.paths.append(cancelled := tmp_path / "never.gif")
    design(app, "animation").export.click()
    app.find("cancel").click()
    app.settle()
    with Image.open(export("animation", "run.gif")) as film:
        assert (film.n_frames, film.size) == (5, (960, 540))
        assert film.convert("RGB").getpixel((0, 0)) == ImageColor.getrgb(LIGHT.card)
        film.seek(4)
        assert has_color(film, LIGHT.run(0))
    assert not cancelled.exists()


def test_a_gif_keeps_the_colors_of_a_shaded_surface(app, tmp_path):
    app.open("himmelblau")
    app.act("copy-image")
    image = QApplication.clipboard().image().scaledToWidth(640).convertToFormat(QImage.Format.Format_RGB32)
    image.save(str(tmp_path / "true.png"))
    write_gif(tmp_path / "run.gif", [image])
    with Image.open(tmp_path / "true.png") as true, Image.open(tmp_path / "run.gif") as film:
        assert abs(np.asarray(true.convert("RGB"), int) - np.asarray(film.convert("RGB"))).max() < 40


def test_history_predictions_and_script_agree_with_the_window(app, export):
    app.open("four-rows-stochastic")
    frame = app.act("finish")
    theta = frame.current.theta
    history = pd.read_csv(export("history", "history.csv"))
    assert (len(history), history[["theta1", "theta2"]].iloc[-1].tolist()) == (frame.k + 1, theta.tolist())
    table = pd.read_csv(export("predictions", "table.csv"))
    assert table["prediction"].tolist() == pytest.approx(table[["x1", "x2"]] @ theta)
    printed = subprocess.run([sys.executable, export("script", "mine.py")], capture_output=True, text=True, check=True)
    assert [float(line.split()[-1]) for line in printed.stdout.splitlines()[-2:]] == pytest.approx(theta)


@pytest.mark.parametrize("action", ["history", "predictions"])
@pytest.mark.parametrize("text", [FOUR_ROWS, TALK])
def test_an_export_never_replaces_the_open_file(app, export, csv, action, text):
    app.open(path := csv(text))
    path.with_name("link.csv").hardlink_to(path)
    for name in (path.name, "link.csv"):
        app.window.notice.hide()
        export(action, name)
        assert "is the file that is open" in app.notice
    assert path.read_text() == text


@pytest.mark.parametrize("action", ["export-history", "save-as"])
def test_replacing_another_session_says_that_its_scenes_would_be_lost(app, csv, dialogs, action):
    app.open("study-hours")
    for dialogs.choice in ("Cancel", "Replace"):
        dialogs.paths.append(talk := csv(TALK))
        app.act(action)
        assert dialogs.asked[-1] == "table.csv is a session with 2 scenes, which would be lost."
        assert (talk.read_text(encoding="utf-8") == TALK) == (dialogs.choice == "Cancel")


def test_a_folder_that_is_not_there_gets_a_message(app, export):
    app.open("study-hours")
    export("figure", "nowhere/slide.png")
    assert "folder does not exist" in app.find("figure-dialog").note.text()
