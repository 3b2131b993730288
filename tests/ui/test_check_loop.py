import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QColor

from gdstudio.data.reading.opening import open_file
from gdstudio.data.scene import LoopOutput, Scene, Session
from gdstudio.data.session import save_session
from gdstudio.data.table import Table
from gdstudio.ui.plots.loop import loop_color
from tests.ui.pixels import Seen, rgb

X, Y = np.array([0.2, 0.5, 0.9, 1.1, 1.6, 2.0, 2.3, 2.9]), np.array([39.0, 51, 47, 62, 58, 75, 69, 86])
ROWS = np.column_stack([np.ones(8), X])


def sequential(rate=0.2, count=12):
    thetas = [np.zeros(2)]
    for _ in range(count):
        thetas.append(theta := thetas[-1].copy())
        for j in range(2):
            theta[j] -= rate * (ROWS @ theta - Y) @ ROWS[:, j] / 8
    return np.array(thetas)


THETAS = sequential()
COSTS = ((THETAS @ ROWS.T - Y) ** 2).mean(axis=1) / 2
PRINTED = "\n".join(f"iter {k}: theta = [{a:.5f} {b:.5f}] cost {COSTS[k]:.4f}" for k, (a, b) in enumerate(THETAS))


@pytest.fixture
def student(app, csv):
    app.open(csv("x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(X, Y, strict=True))))
    app.act("check-loop")
    return app


def check(app, text=PRINTED, rate="0.2"):
    app.find("loop-output").setPlainText(text)
    app.find("loop-rate").setText(rate)
    app.click("loop-check")
    return app.find("loop-sentence").text()


def test_the_slip_is_named_and_one_click_shows_both_numbers_of_the_first_step_that_differs(student):
    before = student.settings
    assert check(student).startswith("Each θ is updated before")
    assert "for j in range" in student.find("loop-wrong").text()
    student.click("loop-match")
    assert (student.settings.scale, student.settings.rate, student.frame.k) == ("none", 0.2, 0)
    page = student.view("step").text.toPlainText()
    assert all(text in page for text in ("first step that differs", f"{THETAS[1, 1]:.6g}", f"{0.2 * Y @ X / 8:.6g}"))
    student.act("undo")
    assert student.settings == before
    assert student.frame.loop_path


@pytest.mark.parametrize("scale", ["standard", "none"])
def test_the_loop_is_drawn_in_the_windows_units_until_it_is_removed(student, scale):
    check(student)
    student.click("loop-close")
    student.document.set(scale=scale, loss="mse")
    student.document.set_views({"shown": "fit path loss bowl", "loss.log-y": "no", "loss.log-x": "no"})
    student.player.seek(2)
    color = loop_color(student.settle(), student.window.look)
    (a, b), x = THETAS[1:5].T, np.linspace(0.3, 2.8, 20)
    places = (a + b * X.mean(), b * X.std()) if scale == "standard" else (a, b)
    assert Seen(student, "path").share(color, *places, within=5) == 1
    assert Seen(student, "loss").share(color, range(1, 4), 2 * COSTS[1:4], within=5) == 1
    assert Seen(student, "fit").share(color, x, a[1] + b[1] * x, within=5) > 0.8
    for key in student.window.stage.cards:
        student.surface(key).grab()
        assert "your loop" in [written.text for written in student.view(key).written], key
    student.act("remove-loop")
    assert not Seen(student, "path").matching(color).any()


def test_it_comes_back_with_the_session_and_is_checked_again_on_another_table(student, dialogs, tmp_path):
    check(student)
    student.click("loop-close")
    assert student.document.modified
    dialogs.paths.append(path := tmp_path / "session.csv")
    student.act("save-as")
    student.open("four-rows")
    assert student.player.loop is None
    student.open(path)
    assert student.player.loop.check.cause == "sequential-update"
    student.type_cell(0, 1, "99")
    assert student.player.loop.check.cause == "unknown"
    student.document.set(degree=4)
    assert student.settle().loop_path is None
    student.answer_notice("Remove My Loop")
    assert student.document.loop is None


def test_a_dropped_file_is_previewed_and_bad_input_is_explained(student, csv):
    data, records = QMimeData(), student.find("loop-preview").model()
    data.setUrls([QUrl.fromLocalFile(csv(PRINTED, "loop.txt"))])
    student.find("loop-output").insertFromMimeData(data)
    student.wait(lambda: records.rowCount() == 13)
    assert records.index(1, 2).data() == f"{THETAS[1, 1]:.7g}"
    assert "fast" in check(student, rate="fast")
    assert "no numbers" in check(student, "<b>hello</b>")
    student.wait(lambda: "no numbers" in student.find("loop-summary").text())


@pytest.mark.parametrize("text", ["0.010", "=1+1", ' a,"b";\\n\n# data\n»\t ', "1.5 2.5\n" * 9000], ids=range(4))
def test_any_output_stays_text_in_a_session(tmp_path, text):
    loop, path = LoopOutput(text, 0.125, (1.5, -2e-7)), tmp_path / "session.csv"
    save_session(path, Session(Scene(Table(), loop=loop), (Scene(loop=LoopOutput(text)),)))
    session = open_file(path).session
    assert (session.current.loop, session.scenes[0].loop) == (loop, LoopOutput(text))
    rows = [row for row in path.read_text("utf-8").splitlines() if row.startswith("# loop")]
    assert all(row.partition(",")[2].lstrip('"').startswith("«") and len(row) < 32_767 for row in rows)


def test_tab_leads_from_the_output_to_the_rate(student):
    dialog = student.find("loop-dialog")
    dialog.focusNextChild()
    assert dialog.focusWidget() is student.find("loop-rate")


def test_costs_alone_are_matched_from_the_windows_start_and_stay_matched_when_it_moves(student):
    theta, lines = np.array([5.0, -3.0]), []
    for k in range(10):
        lines.append(f"iter {k}: cost {((ROWS @ theta - Y) ** 2).mean() / 2:.5f}")
        theta -= 0.2 * (ROWS @ theta - Y) @ ROWS / 8
    student.click("loop-close")
    student.document.set(start=(5, -3))
    student.act("check-loop")
    assert check(student, "\n".join(lines)).startswith("Your loop is correct")
    student.document.set(start=(1, 2))
    student.settle()
    student.click("loop-match")
    assert student.settings.start == (5, -3)


def test_a_start_that_is_not_the_loops_does_not_hide_the_slip(student):
    student.find("loop-start").setText("[7, 8.5]")
    assert check(student).startswith("Each θ is updated before")


def test_the_loop_is_drawn_on_the_plane_of_two_features(app, csv):
    app.open(csv("a,b,y\n1,2,3\n2,1,5\n3,5,4\n4,3,9\n"))
    app.act("check-loop")
    check(app, "iter 0: theta = [0 0 0]\niter 1: theta = [1.1 0.9 0.3]\niter 2: theta = [1.2 1.0 0.2]")
    app.click("loop-close")
    app.player.seek(1)
    color = QColor(loop_color(app.settle(), app.window.look)).getRgb()[:3]
    assert (np.abs(rgb(app.surface("fit").grab().toImage()) - color).max(axis=-1) < 12).sum() > 150
    assert "your loop" in [written.text for written in app.view("fit").written]


def test_the_preview_cuts_no_number_short(student):
    table = student.find("loop-preview")
    student.find("loop-output").setPlainText("iter 1: theta = [-1.23456789e-11 -2.34567891e-12] cost 1.23456789e+11")
    student.wait(lambda: table.model().rowCount() == 1)
    student.wait(lambda: all(table.columnWidth(j) >= table.sizeHintForColumn(j) for j in range(4)), seconds=5)


def test_only_one_step_is_called_the_first_that_differs(student):
    check(student, "\n".join(PRINTED.splitlines()[1::4]))
    student.click("loop-match")
    assert "first step that differs" in student.view("step").text.toPlainText()
    student.act("step")
    assert "first step that differs" not in student.view("step").text.toPlainText()
