import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QUrl

from gdstudio.data.reading.opening import open_file
from gdstudio.data.scene import LoopOutput, Scene, Session
from gdstudio.data.session import save_session
from gdstudio.data.table import Table
from gdstudio.ui.plots.loop import loop_color
from tests.ui.pixels import Seen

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
    loop, path = LoopOutput(text, 0.125), tmp_path / "session.csv"
    save_session(path, Session(Scene(Table(), loop=loop), (Scene(loop=LoopOutput(text)),)))
    session = open_file(path).session
    assert (session.current.loop, session.scenes[0].loop) == (loop, LoopOutput(text))
    rows = [row for row in path.read_text("utf-8").splitlines() if row.startswith("# loop")]
    assert all(row.partition(",")[2].lstrip('"').startswith("«") and len(row) < 32_767 for row in rows)
