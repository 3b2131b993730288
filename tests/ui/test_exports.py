import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageColor
from PySide6.QtWidgets import QApplication

from gdstudio.ui.theme import LIGHT
from gdstudio.ui.views import VIEWS
from tests.ui.conftest import FOUR_ROWS, TALK


@pytest.fixture
def export(app, dialogs, tmp_path):
    def to(action, name):
        dialogs.paths.append(path := tmp_path / name)
        app.act(f"export-{action}")
        app.wait(lambda: (path.exists() or app.notice) and not app.window.status.tasks)
        return path

    return to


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


def test_a_pdf_has_one_page(app, export):
    app.open("study-hours")
    data = export("figure", "slide.pdf").read_bytes()
    assert data.startswith(b"%PDF")
    assert b"/Count 1" in data


def test_copy_image(app):
    app.open("study-hours")
    app.act("copy-image")
    assert QApplication.clipboard().image().width() >= 1920


def test_a_gif_plays_the_run_and_can_be_cancelled(app, export, dialogs, tmp_path):
    app.open("study-hours", "path", max_iterations=4)
    dialogs.paths.append(cancelled := tmp_path / "never.gif")
    app.window.commands["export-animation"].trigger()
    app.find("cancel").click()
    with Image.open(export("animation", "run.gif")) as film:
        assert film.n_frames == 5
        film.seek(4)
        assert has_color(film, LIGHT.run(0))
    assert not cancelled.exists()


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
    assert "folder does not exist" in app.notice
