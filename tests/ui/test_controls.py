import re

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QFontMetrics, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QLabel, QLineEdit, QMenu, QWidget

from gdstudio.descent.settings import SPECS, Settings
from gdstudio.message import number
from gdstudio.ui.stage.catalog import VIEWS
from gdstudio.ui.style.rounding import SHORTEST, fitted
from gdstudio.ui.style.widgets import shortened
from gdstudio.ui.tables.bar_table import BarTable
from gdstudio.ui.window import Window
from tests.ui.driver import LEFT, NO_KEYS, Driver
from tests.ui.legibility import flaws, texts_in


@pytest.mark.parametrize("text", ["1e-3", "0,001", "0.001", " 1E-03 "])
def test_the_rate_is_read_however_it_is_typed(app, text):
    app.open("study-hours")
    assert app.enter("rate", text).current.run.plan.rate == 0.001


def test_a_wrong_value_is_refused_and_stays_to_be_corrected(app):
    app.open("study-hours")
    app.enter("rate", "-1")
    assert "above 0" in app.notice
    assert (app.settings.rate, app.find("rate").text()) == (0.42, "-1")
    app.press("Esc")
    assert app.find("rate").text() == "0.42"


def test_a_message_leaves_the_plots_whole_and_still(app):
    app.open("study-hours")
    stage, notice = app.window.stage, app.window.notice
    before = stage.geometry()
    notice.tell("A long message. " * 80)
    app.settle()
    assert stage.geometry() == before
    assert notice.mapToGlobal(notice.rect().bottomLeft()).y() < stage.mapToGlobal(QPoint()).y()
    app.press("Esc")
    assert app.window.banner.reasons.isVisible()


@pytest.mark.parametrize(("name", "right"), [("rate", "0.1"), ("rate", "0.42"), ("iteration", "3"), ("rate", None)])
def test_a_message_goes_when_its_cause_is_mended(app, name, right):
    app.open("study-hours")
    app.enter(name, "-1")
    assert app.notice
    app.enter(name, right) if right else app.press("Esc")
    assert not app.notice


def test_the_test_share_takes_a_percentage_and_is_called_by_its_label(app):
    app.open("study-hours")
    app.click("more")
    app.enter("holdout", "120%")
    assert app.notice.startswith("Test share must be")
    assert app.enter("holdout", "20%").objective.count == 32
    assert Settings(holdout="12,3 %").holdout == 0.123


def test_more_names_what_is_changed_and_marks_those_rows(app):
    app.open("study-hours", optimizer="adam", ridge=0.5, momentum=0.5)  # Adam has no use for momentum
    assert app.find("changed").text() == "Changed: Optimizer, Ridge λ"
    app.click("more")
    marked = [each for each in app.window.controls.findChildren(QLabel) if each.property("role") == "changed"]
    assert {each.text() for each in marked} == {"Optimizer", "Ridge λ", "Changed: Optimizer, Ridge λ"}
    app.choose("optimizer", "plain")
    app.enter("ridge", "0")
    assert not app.find("changed").isVisible()


def test_the_features_menu_stays_open_while_ticking(app, csv):
    app.open(csv())
    menu = app.find("features").menu()
    menu.popup(QPoint(100, 100))
    first, second = menu.actions()
    QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(first).center())
    assert (app.settings.features, first.isChecked(), menu.isVisible()) == (("x2",), False, True)
    QTest.keyClick(menu, Qt.Key.Key_Space)
    assert (app.settings.features, second.isChecked(), menu.isVisible()) == (("x1", "x2"), True, True)
    QTest.keyClick(menu, Qt.Key.Key_Escape)
    assert not menu.isVisible()


def test_a_menu_of_one_choice_has_radio_marks_and_one_of_them_is_set(app):
    app.open("study-hours")
    app.window.stage.cards["fit"].title.menu().actions()[1].trigger()  # the two views change places
    app.settle()
    exclusive = {}
    for menu in app.window.findChildren(QMenu):
        if menu.title():
            menu.aboutToShow.emit()
        if (actions := menu.actions()) and all(each.actionGroup() for each in actions):
            (exclusive[menu],) = [each.text() for each in actions if each.isChecked()]
    assert {"Layout", "Theme", "Language", "Projector Display"} <= {menu.title() for menu in exclusive}
    for card in app.window.stage.cards.values():
        assert exclusive[card.title.menu()] == card.title.text()
        assert all(action.menu() in exclusive for action in card.bar.actions() if action.menu())


def test_options_that_do_not_fit_a_card_are_in_a_menu(app):
    app.open("study-hours")
    app.window.resize(1050, 700)
    app.settle()
    bar = app.window.stage.cards["loss"].bar
    assert bar.more.isVisible()
    assert not flaws(bar)
    last, before = bar.more.menu().actions()[-1], dict(app.document.views)
    assert last is bar.actions()[-1]
    last.trigger()
    assert app.document.views != before


@pytest.mark.parametrize("room", [QSize(1366, 728), QSize(1280, 672)], ids=["768p", "1080p at 150 %"])
def test_the_first_window_fits_a_small_screen_with_its_title_bar(launch, monkeypatch, room):
    launch()
    monkeypatch.setattr(QScreen, "availableSize", lambda screen: room)  # what a task bar leaves
    window = Window()
    window.show()
    Driver(window).open("study-hours")
    size, status = window.size(), window.status.geometry()
    window.shut_down()
    window.deleteLater()
    assert size.width() <= room.width()
    assert status.bottom() < size.height() <= room.height() - 32


def test_a_long_equation_ends_with_a_whole_term_and_counts_the_rest(app, csv):
    rows = [[(row * (column + 3)) ** 2 % 101 for column in range(21)] for row in range(1, 60)]
    app.open(csv("\n".join(",".join(map(str, row)) for row in [[f"x{j}" for j in range(21)], *rows])))
    app.enter("iteration", "5")
    painted = " ".join(text.words for text in texts_in(app.window.banner.equation))
    left_out = int(re.fullmatch(r".*·x\d+ +\+ (\d+) more terms", painted)[1])
    assert painted.count("·") + 1 + left_out == app.frame.objective.size


def test_an_equation_that_just_fits_is_shown_whole(app):
    app.open("four-rows")
    line = app.window.banner.equation
    line.setFixedWidth(line.needed_width())
    assert "".join(text.words for text in texts_in(line)).replace(" ", "") == line.text().replace(" ", "")


@pytest.mark.parametrize("value", [838_845_210.0, -1_234_567.8, 0.00026812, -9.2345e-11, 37.235312, 0.0])
def test_a_number_is_rounded_to_fit_and_a_sentence_is_never_cut_inside_one(app, value):
    metrics = QFontMetrics(app.window.look.font())
    sentence = f"the loss is {number(value)} now"
    for width in range(metrics.horizontalAdvance(SHORTEST), 200, 3):
        text = fitted(value, 7, metrics, width)
        assert metrics.horizontalAdvance(text) <= width
        assert float(text.replace("−", "-").replace(",", "")) == pytest.approx(value, rel=0.2)
        kept = shortened(sentence, metrics, width)
        assert number(value) in kept or not re.search(r"\d", kept)


def test_dragging_the_rate_previews_the_run_and_is_one_undo_step(app):
    app.open("study-hours")
    slider, rates = app.find("rate-slider"), []

    def midway():
        assert app.frame.previewing
        rates.append(app.frame.current.run.plan.rate)

    past_limit = QPoint(round(slider.x_of(slider.place(0.566))) + 6, 10)
    app.drag(slider, QPoint(30, 10), past_limit, midway=midway)
    assert rates == sorted(set(rates))
    assert app.frame.current.diverges
    assert not app.frame.previewing
    app.press("Ctrl+Z")
    assert app.settings.rate == 0.42
    assert not app.document.modified


def test_the_formula_follows_the_method_and_the_loss(app):
    app.open("study-hours")
    assert "(1/m) Σ" in app.find("formula").text()
    app.click("method-minibatch")
    app.click("more")
    app.choose("loss", "mse")
    assert "(2/b) Σ" in app.find("formula").text()
    assert "on raw data" in app.window.controls.rate.remark.text()
    app.click("scale-standard")
    assert "on standardized data" in app.window.controls.rate.remark.text()


def test_a_control_that_does_not_apply_is_hidden(app):
    app.open("study-hours")

    def shown():
        return {
            name for name in ("batch_size", "sampling", "momentum", "beta1", "degree") if app.find(name).isVisible()
        }

    assert shown() == set()
    app.click("method-minibatch")
    app.click("more")
    app.choose("optimizer", "adam")
    assert shown() == {"batch_size", "sampling", "beta1", "degree"}


def test_every_setting_has_a_control(app):
    app.open("study-hours")
    missing = {name for name in SPECS if not app.window.controls.findChild(QWidget, name)}
    assert missing == {"rate_changes", "min_iterations"}  # playing sets these


def test_stop_rules_are_independent_checkboxes(app, csv):
    app.open(csv(), intercept=False, scale="none", rate=0.01)
    assert app.find("stop_gap-on").isChecked()
    assert app.click("stop_loss-on").end == 241
    assert app.find("stop_gap-on").isChecked()
    app.click("stop_loss-on")
    assert app.enter("stop_step", "1e-4").end == 656
    app.click("stop_step-on")
    app.click("stop_gap-on")
    assert app.enter("max_iterations", "5000").end == 5000


def test_the_textbook_button_gives_the_numbers_of_a_homework_loop(app, csv):
    app.open(csv(), start="random", method="stochastic")
    app.click("textbook")
    app.enter("rate", "0.01")
    rows, theta = [(1, 5, 17), (2, 6, 22), (3, 8, 30), (4, 7, 29)], np.zeros(3)
    for x1, x2, y in rows * 250:
        theta -= 0.01 * (theta @ (1, x1, x2) - y) * np.array([1, x1, x2])
    frame = app.act("finish")
    assert frame.k == 1000
    assert frame.current.theta == pytest.approx(theta, rel=1e-10)


def test_the_rarer_scalings_are_under_more(app):
    app.open("flats", scale="min-max")
    find = app.window.findChild
    assert find(QWidget, "scale-min-max") is None
    assert not any(find(QWidget, name).isChecked() for name in ("scale-none", "scale-standard"))
    assert find(QWidget, "scaling").currentData() == "min-max"
    assert "Scaling" in find(QWidget, "changed").text()
    app.click("scale-standard")
    assert find(QWidget, "scaling").currentData() == "standard"


def test_changing_the_scale_keeps_the_starting_line_and_offers_a_rate(app):
    app.open("flats", start=(100, 5))
    frame = app.click("scale-standard")
    assert frame.objective.units.to_data(frame.current.theta) == pytest.approx([100, 5])
    assert app.settings.rate == 0.0002
    app.cure("Use")
    assert app.act("finish").current.verdict.kind == "converged"


@pytest.mark.parametrize(
    ("example", "changes", "reason", "cure"),
    [
        ("study-hours", {"rate": 0.7}, "above the limit", "Use 0.28"),
        ("flats", {}, "times longer than wide", "Standardize"),
    ],
)
def test_a_cure_is_one_click_and_one_undo(app, example, changes, reason, cure):
    app.open(example, **changes)
    before = app.settings
    app.act("finish")
    assert reason in app.said
    assert app.cure(cure).k == 0
    assert app.act("finish").current.verdict.kind == "converged"
    app.act("undo")
    assert app.settings == before


def test_columns_that_carry_the_same_information_can_be_parted(app, csv):
    app.open(csv("a,b,y\n1,2,3\n2,4,4\n3,6,8\n"))
    app.act("finish")
    assert "a, b" in app.said
    app.cure("Leave out b")
    assert app.settings.features == ("a",)


def test_generated_data_has_the_true_coefficients(app):
    app.open("study-hours")
    app.act("generate")
    dialog = app.find("generate-dialog")
    for name, text in (("coefficients", "1; -2,5; 4"), ("noise", "0"), ("rows", "0")):
        dialog.findChild(QLineEdit, name).setText(text)
    dialog.accept()
    assert "Rows must be" in dialog.error.text()
    app.find("rows").setText("50")
    dialog.accept()
    frame = app.settle()
    assert frame.objective.count == 50
    assert frame.objective.units.to_data(frame.current.run.plan.optimum) == pytest.approx([1, -2.5, 4])


def test_every_control_has_a_name_and_tab_runs_left_to_right(app):
    app.open("study-hours", method="minibatch")
    app.click("more")
    app.window.data.editor.setTabKeyNavigation(False)
    app.window.data.editor.setFocus()
    visited = []
    while (widget := app.window.focusWidget()) not in visited:
        visited.append(widget)
        assert widget.accessibleName(), widget
        assert widget.toolTip() or isinstance(widget, QAbstractItemView | BarTable), widget  # tables have tips by cell
        app.press("Tab")
    names = [widget.objectName() for widget in visited]
    landmarks = ["editor", "predict-hours", "play-button", "timeline", "target", "rate", "textbook", "more", "ridge"]
    assert [name for name in names if name in landmarks] == landmarks


def test_space_works_the_focused_checkbox_and_otherwise_plays(app):
    app.open("study-hours")
    app.find("intercept").setFocus(Qt.FocusReason.TabFocusReason)
    app.press("Space")
    assert (app.settings.intercept, app.player.playing) == (False, False)
    app.enter("rate", "0.1")
    app.press("Space")
    assert app.player.playing


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_theme_reaches_every_view(app, theme):
    app.open("study-hours")
    app.act(f"theme-{theme}")
    for key in VIEWS:
        app.document.set_views({"shown": key})
        app.settle()
        picture = app.view(key).grab().toImage()
        assert (picture.pixelColor(picture.width() - 2, 1).lightness() < 128) == (theme == "dark"), key
