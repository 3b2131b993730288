"""Run ▸ Predict New Rows."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

HOUSES = "area,town,price\n50,A,150\n80,B,260\n120,A,330\n65,B,215\n90,A,255\n"


@pytest.fixture
def dialog(app, csv):
    app.open(csv(HOUSES), features=("area", "town"))
    app.act("finish")
    app.act("new-rows")
    return app.find("new-rows-dialog")


def shown(dialog, column=-1):
    table = dialog.cells.table
    return [table.text(row, column % len(table.names)) for row in range(table.row_count)]


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.click("new-rows-paste")


def test_typed_rows_are_predicted_from_the_theta_on_screen(app, dialog):
    for text, key in (("100", Qt.Key.Key_Tab), ("B", Qt.Key.Key_Return)):
        for character in text:
            QTest.keyClick(dialog.focusWidget(), character)
        QTest.keyClick(dialog.focusWidget(), key)
        app.settle()
    assert list(map(float, shown(dialog))) == pytest.approx(app.fresh().predict([[100, "B"]]))
    app.player.seek(1)
    app.wait(lambda: dialog.heading.text().endswith("iteration 1"))
    early = app.frame.objective.predict_at(app.frame.current.theta, {"area": 100.0, "town=B": 1.0})
    assert float(shown(dialog)[0]) == pytest.approx(early)


@pytest.mark.parametrize("text", ["100\tB\n60\tA\n", "100,B\n60,A", "id,Town,area\n7,B,100\n8,A,60\n"])
def test_pasted_rows_go_by_name_if_they_have_a_header(app, dialog, text):
    paste(app, text)
    assert list(map(float, shown(dialog))) == pytest.approx(app.fresh().predict([[100, "B"], [60, "A"]]))


@pytest.mark.parametrize(
    ("text", "said"),
    [("area\n100\n", "no column town"), ("size,place\n1,A\n2,B\n", "no column area"), ("100\t<b>C", "seen '<b>C'")],
)
def test_a_missing_column_or_an_unseen_category_is_named(app, dialog, text, said):
    paste(app, text)
    assert said in dialog.fault.text()
    assert not any(shown(dialog))
    assert not app.find("new-rows-save").isEnabled()


def test_a_file_of_rows_is_copied_and_saved_with_its_predictions(app, dialog, csv, dialogs, tmp_path):
    dialogs.paths += [csv("town,area\n" + "A,60\nB,100\n" * 2000, "new.csv"), tmp_path / "out.csv"]
    for name in ("open", "copy", "save"):
        app.click(f"new-rows-{name}")
    lines = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert (len(lines), lines[0], lines[-1]) == (4001, "town,area,prediction", f"B,100,{shown(dialog)[-1]}")
    assert QApplication.clipboard().text().replace("\t", ",").splitlines() == lines


def test_it_follows_the_window_to_classes_a_curve_and_a_landscape(app, dialog, csv):
    app.open(csv("x,result\n1,fail\n2,fail\n3,pass\n4,fail\n5,pass\n6,pass\n", "classes.csv"))
    app.act("finish")
    app.wait(lambda: "P(result = pass)" in dialog.heading.text())
    paste(app, "0\n9\n")
    app.wait(lambda: shown(dialog, -2) == ["fail", "pass"])
    app.open(csv("x,y\n1,2\n2,8\n3,18\n", "curve.csv"), formula="a*x^2")
    app.act("finish")
    app.wait(lambda: f"y with the θ of iteration {app.frame.k:,}" in dialog.heading.text())
    assert list(map(float, shown(dialog))) == pytest.approx([0, 162], rel=1e-4)
    app.act("new-landscape")
    app.wait(dialog.fault.isVisible)
    assert not app.window.commands["new-rows"].isEnabled()


@pytest.mark.parametrize("erase", ["Del", "Backspace"])
def test_the_editing_keys_work_on_the_new_rows_and_leave_the_data_alone(app, dialog, qtbot, erase):
    before = app.cells()
    qtbot.waitUntil(dialog.isActiveWindow)
    QApplication.clipboard().setText("100,B")
    for keys in ("Ctrl+V", erase, "Ctrl+A", "Ctrl+C"):
        QTest.keySequence(dialog.editor, keys)
        app.settle()
    assert (QApplication.clipboard().text(), app.cells()) == ("\tB\t\n", before)


def test_before_the_run_has_ended_one_click_predicts_with_the_final_theta(app, dialog):
    finish = app.find("new-rows-finish")
    assert not finish.isVisible()
    app.player.seek(0)
    app.wait(finish.isVisible)
    paste(app, "100,B")
    app.click("new-rows-finish")
    app.wait(lambda: not finish.isVisible())
    assert list(map(float, shown(dialog))) == pytest.approx(app.fresh().predict([[100, "B"]]))
