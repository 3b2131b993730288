"""A result as HTML, and what `show` refuses."""

import base64
import io
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from PIL import Image

import gdstudio

NAME = "<script>$a$"
RESULTS = {
    "table": lambda: gdstudio.fit({NAME: [1, 2, 3, 5]}, [2, 4, 7, 9], compare="rates"),
    "classes": lambda: gdstudio.fit({NAME: [1, 2, 3, 4, 5]}, ["<i>", "b", "<i>", "b", "b"]),
    "landscape": lambda: gdstudio.minimize("x^2 + 3y^2", start=(2, 1)),
}


@pytest.mark.parametrize("kind", RESULTS)
def test_a_result_shows_its_verdict_theta_and_plots_with_no_display(kind, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    page = RESULTS[kind]()._repr_html_()
    assert set(re.findall(r"<(\w+)", page)) == {
        "div",
        "p",
        "strong",
        "table",
        "thead",
        "tbody",
        "tr",
        "th",
        "td",
        "img",
    }
    assert "onverged" in page
    with Image.open(io.BytesIO(base64.b64decode(re.search('base64,(.*?)"', page)[1]))) as image:
        assert len(image.getcolors(2**24)) > 100


def test_plots_that_cannot_be_drawn_leave_the_rest(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    page = RESULTS["landscape"]()._repr_html_()
    assert "loss J" in page
    assert "The plots could not be drawn" in page


def test_show_refuses_another_thread_and_half_its_arguments():
    with ThreadPoolExecutor() as pool, pytest.raises(gdstudio.InputError, match="main thread"):
        pool.submit(gdstudio.show, [1, 2, 3], [2, 4, 7]).result()
    with pytest.raises(gdstudio.InputError, match="X and y, or a result"):
        gdstudio.show([1, 2, 3])


def test_a_landscape_in_one_variable_has_the_windows_views(qapp, monkeypatch):
    from gdstudio.ui.files import notebook_figure

    papers, paper, sent = [], notebook_figure.Paper, []
    monkeypatch.setattr(subprocess, "run", lambda *_, **given: sent.append(given["input"]) or Mock(stdout=b""))
    gdstudio.minimize("x^2", start=(2,))._repr_html_()
    monkeypatch.setattr(notebook_figure, "Paper", lambda keys, **rest: papers.append(keys) or paper(keys, **rest))
    notebook_figure.png_of(*pickle.loads(sent[0]))
    assert papers == [("path", "loss", "step")]
