import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QFontDatabase, QTextLayout

from gdstudio.ui.files.library import bundled
from tests.ui.driver import Driver


def switched(app, language):
    app.window.commands[f"language-{language}"].trigger()
    new = Driver(app.studio.window)
    new.studio = app.studio
    new.settle()
    return new


def ending(app):
    runner = app.act("finish").current
    return runner.k, runner.theta.tobytes()


@pytest.mark.parametrize(
    ("name", "columns", "last_cell"),
    [("pass-or-fail", ("时长", "出勤率", "结果"), "及格"), ("decay", ("时长", "浓度"), "6.05")],
)
def test_an_example_opens_in_chinese_and_runs_as_in_english(launch, name, columns, last_cell):
    app = launch("zh")
    app.open(name)
    assert (app.document.table.names, app.document.table.text(0, len(columns) - 1)) == (columns, last_cell)
    assert not app.document.modified
    in_chinese = ending(app)
    app = switched(app, "en")
    assert app.document.table.names[0] == "hours"
    app.act("reset")
    assert ending(app) == in_chinese


def test_a_lesson_follows_the_language_at_the_scene_on_show(app):
    app.open("05-standardize")
    app.document.show_scene(2)
    app.document.set_views({"residuals.x": "area"})
    app.settle()
    document = switched(app, "zh").document
    assert (document.title, document.work.scene, document.table.names) == ("为什么要标准化", 2, ("面积", "租金"))
    assert document.views["residuals.x"] == "面积"
    assert not document.modified


def test_the_users_own_table_is_never_renamed(launch, tmp_path):
    app = launch("zh")
    app.open(Path(shutil.copy(bundled("flats"), tmp_path)))
    assert app.document.table.names == ("area", "rent")
    app = switched(app, "en")
    app.open("flats")
    app.enter("rate", "0.1")
    assert switched(app, "zh").document.table.names == ("area", "rent")


def test_chinese_is_not_drawn_in_japanese_forms(launch):
    if "Noto Sans CJK SC" not in QFontDatabase.families():
        pytest.skip("no Chinese font to prefer")
    layout = QTextLayout("x 重复", launch("zh").window.look.font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    families = {run.rawFont().familyName().lower() for run in layout.glyphRuns()}
    assert "noto sans cjk sc" in families
    assert len(families) == 2  # Latin letters keep the system's font


def test_a_change_of_language_in_a_lesson_does_not_make_the_window_taller(app):
    app.window.resize(1300, 700)
    app.open("01-one-parameter")
    app.document.show_scene(5)
    app.settle()
    assert switched(app, "zh").window.height() <= 700
