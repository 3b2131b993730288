import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tests.ui.driver import LEFT, NO_KEYS

SHIFT, Role = Qt.KeyboardModifier.ShiftModifier, Qt.ItemDataRole


@pytest.fixture(autouse=True)
def _four_rows(app, csv):
    app.open(csv())


def shown(app, row, column, role=Role.DisplayRole):
    return app.window.data.cells.index(row, column).data(role)


def header_menu(app, column, text):
    header = app.window.data.editor.header
    app.window.data.editor.scrollTo(app.window.data.cells.index(0, column))
    QTest.mouseClick(
        header.viewport(), LEFT, NO_KEYS, QPoint(header.sectionViewportPosition(column) + 20, header.height() - 8)
    )
    app.pick(text)


def test_typing_with_tab_enter_and_arrows(app):
    app.click_cell(3, 0)
    for text, key in (("9", "Tab"), ("0,5", "Return"), ("5", "Right"), ("6", "Tab"), ("7", "Up")):
        app.type(text)
        app.press(key)
    assert app.cells()[3:] == [["9", "0.5", "29"], ["5", "6", "7"]]
    assert app.settle().objective.count == 5


@pytest.mark.parametrize("ending", [["Return"], ["Tab"], ["Tab", "Return"]])
@pytest.mark.parametrize("panel_hidden", [False, True])
def test_a_new_table_takes_typing_with_no_click(app, ending, panel_hidden):
    if panel_hidden:
        app.act("show-data")
    rows = [[str(x), str(10 * x + 0.5)] for x in range(1, 6)]
    app.press("Ctrl+N")
    for x, y in rows:
        app.type(x)
        app.press("Tab")
        app.type(y)
        app.press(*ending)
    assert (app.cells(), app.settle().objective.count) == (rows, 5)


def test_full_precision_survives_opening_a_cell(app):
    app.click_cell(0, 0)
    app.type("0.12345678901234568")
    app.press("Return", "Up", "F2", "Left", "Return")
    assert app.document.table.numbers(0)[0] == 0.12345678901234568
    assert app.document.undo_stack.count() == 1


def test_escape_abandons_an_entry(app):
    app.click_cell(0, 0)
    app.type("77")
    app.press("Esc")
    assert not app.document.modified


def test_an_unusable_cell_is_marked_explained_and_kept(app):
    app.click_cell(1, 2)
    app.type("<b>lots")
    app.press("Return")
    assert app.settle().objective.design.dataset.skipped == 1
    assert shown(app, 1, 2) == "⚠ <b>lots"
    assert "Line 3, column y: &#x27;&lt;b&gt;lots&#x27; is not a number" in shown(app, 1, 2, Role.ToolTipRole)
    assert "1 skipped" in app.window.data.count.text()


def test_a_range_is_copied_pasted_and_cleared(app):
    app.click_cell(0, 0)
    app.click_cell(1, 1, SHIFT)
    app.press("Ctrl+C")
    assert QApplication.clipboard().text() == "1\t5\n2\t6\n"
    app.press("Del")
    QApplication.clipboard().setText("10\t20\r\n30\t4,5\r\n")
    app.click_cell(3, 1)
    app.press("Ctrl+V")
    assert app.cells() == [["", "", "17"], ["", "", "22"], ["3", "8", "30"], ["4", "10", "20"], ["", "30", "4.5"]]


def test_one_pasted_value_fills_the_selection(app):
    QApplication.clipboard().setText("0")
    app.click_cell(0, 1)
    app.press("Ctrl+Shift+Down", "Ctrl+V")
    assert [row[1] for row in app.cells()] == ["0"] * 4


def test_a_pasted_table_starts_from_default_settings(app):
    app.enter("rate", "0.5")
    QApplication.clipboard().setText("size\tprice\n1\t3\n2\t5\n")
    app.act("paste-new")
    assert (app.settings.target, app.settings.features, app.settings.rate) == ("price", ("size",), None)
    assert app.document.modified


def test_rows_are_inserted_removed_and_left_out(app):
    app.click_cell(1, 0)
    app.act("insert-rows")
    assert app.cells()[1:3] == [["", "", ""], ["2", "6", "22"]]
    app.click_cell(2, 0, SHIFT)
    app.act("remove-rows")
    assert [row[0] for row in app.cells()] == ["1", "3", "4"]
    assert app.act("leave-out").objective.design.row_numbers.tolist() == [0, 2]
    assert shown(app, 1, 0, Role.FontRole).strikeOut()
    assert app.act("leave-out").objective.count == 3


def test_roles_are_set_in_the_header(app):
    header_menu(app, 0, "Use as Target")
    assert (app.settings.target, app.settings.features) == ("x1", ("x2", "y"))
    header_menu(app, 2, "Do Not Use")
    assert app.frame.objective.names == ("", "x2")


def test_settings_follow_a_renamed_or_removed_column(app):
    app.document.set(start=(1, 2, 3), scale="none")
    app.act("pin")
    header_menu(app, 0, "Rename Column")
    app.type("<i>a&b")
    app.press("Return")
    assert app.settings.features == app.document.pins[0].settings.features == ("<i>a&b", "x2")
    assert "2·<i>a&b" in (app.settle() and app.window.banner.equation.text())
    assert all(
        each.textFormat() == Qt.TextFormat.PlainText for each in app.window.findChildren(QLabel) if "<i>" in each.text()
    )
    header_menu(app, 0, "Remove Columns")
    assert (app.settings.features, app.settings.start) == (("x2",), (1, 3))
    header_menu(app, 0, "Insert Column")
    assert len(app.document.table.names) == 3


def test_undo_and_redo_walk_through_every_change(app):
    states = [(app.cells(), app.settings)]
    app.click_cell(0, 0)
    for change in (
        lambda: (app.type("8"), app.press("Return")),
        lambda: app.act("remove-rows"),
        lambda: app.click("method-stochastic"),
        lambda: app.act("remove-columns"),
    ):
        change()
        states.append((app.cells(), app.settings))
    for key, expected in (("Ctrl+Z", states[-2::-1]), ("Ctrl+Y", states[1:])):
        for state in expected:
            app.press(key)
            assert (app.cells(), app.settings) == state


def test_the_row_of_a_stochastic_step_lights_up(app):
    app.document.set(method="stochastic", sampling="in-order")
    assert app.enter("iteration", "6").lit.tolist() == [2]
    assert [shown(app, row, 0, Role.BackgroundRole) is not None for row in range(4)] == [False, False, True, False]


def test_an_emptied_table_says_so_and_can_be_typed_into(app):
    app.click_cell(0, 0)
    app.press("Ctrl+A")
    app.act("remove-rows")
    assert "no rows" in app.said
    app.click_cell(0, 0)
    for text in "123":
        app.type(text)
        app.press("Tab")
    assert app.act("finish").current.verdict.kind == "converged"
