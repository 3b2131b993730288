"""Every word in the window can be read."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QComboBox, QDialog, QLabel, QToolButton, QWidget

from gdstudio.ui.plots.fit import FitPlot
from gdstudio.ui.stage.catalog import MOST, available
from gdstudio.ui.style.widgets import Line
from tests.ui.legibility import flaws, texts_in

LONG_NAME = "hours_of_study_in_the_week_before_the_final_examination"


class Walk:
    """Goes through the window, and keeps each flaw with the first place where it was seen."""

    def __init__(self, app, own_names=()):
        self.app, self.window, self.own_names = app, app.window, own_names
        self.place, self.found = "", {}

    def look(self, widget):
        self.app.settle()
        assert widget.isVisible(), widget
        for flaw in flaws(widget, self.own_names):
            self.found.setdefault(flaw, self.place)

    def menu(self, menu):
        menu.popup(QPoint(40, 40))
        menu.setActiveAction(next((each for each in menu.actions() if each.isEnabled() and not each.menu()), None))
        self.look(menu)
        menu.hide()
        for action in menu.actions():
            if action.menu():
                self.menu(action.menu())

    def drop_down(self, combo):
        combo.showPopup()
        combo.view().setCurrentIndex(combo.model().index(combo.count() - 1, 0))
        self.look(combo.view().window())
        combo.hidePopup()

    def popups(self, part):
        """Of every button and drop-down that shows in it."""
        for widget in part.findChildren(QWidget):
            if not widget.isVisible():
                continue
            if isinstance(widget, QComboBox):
                self.drop_down(widget)
            elif menu := _menu_of(widget):
                self.menu(menu)

    def context_menu(self, part):
        for area in part.findChildren(QAbstractScrollArea)[:1]:
            at, port = QPoint(60, 30), area.viewport()
            QApplication.sendEvent(port, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, port.mapToGlobal(at)))
        if menu := QApplication.activePopupWidget():
            self.menu(menu)

    def views(self, popups):
        keys = available(self.app.document.work.is_landscape)
        for first in range(0, len(keys), MOST):
            shown = (keys * 2)[first : first + MOST]
            self.app.document.set_views({"shown": " ".join(shown), "projected": str(MOST)})
            self.look(self.app.front)
            assert list(self.app.front.stage.cards) == shown
            for card in self.app.front.stage.cards.values() if popups else ():
                self.popups(card)
                self.context_menu(card)

    def dialog(self, command):
        self.app.act(command)
        dialog = next(dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible())
        if preview := getattr(dialog, "_task", None):  # it is read in the background
            self.app.wait(lambda: preview.delivered)
        self.look(dialog)
        self.popups(dialog)
        dialog.reject()
        self.app.settle()

    def overlays(self):
        self.app.act("keys")
        self.look(self.app.find("key-list"))
        self.app.act("keys")
        self.window.notice.tell("The disk is full. " * 9, [("Save As…", print)])
        self.look(self.app.front)
        self.window.notice.hide()

    def finish(self):
        if self.found:
            pytest.fail("\n".join(f"{flaw} ({place})" for flaw, place in self.found.items()))


def _menu_of(widget):
    if isinstance(widget, QToolButton) and widget.defaultAction():
        return widget.defaultAction().menu()
    return widget.menu() if hasattr(widget, "menu") else None


@pytest.mark.parametrize("projecting", [False, True], ids=["1280x720", "projector"])
@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_word_in_the_window_can_be_read(launch, csv, language, theme, projecting):
    app = launch(language)
    walk, window = Walk(app), app.window
    window.resize(1280, 720)
    app.act(f"theme-{theme}")
    if not projecting:
        walk.place = "dialogs"
        app.open(csv("a,b,c,y\n1,2,5,3\n2,4,1,4\n3,6,x,8\n4,8,2,9\n5,10,7,9\n"), method="minibatch", optimizer="adam")
        for command in ("generate", "reading", "manual", "export-figure", "export-animation"):
            walk.dialog(command)
        walk.place = "menus"
        app.click("more")
        app.act("add-scene")
        walk.look(window)
        for action in window.menuBar().actions():
            walk.menu(action.menu())
        walk.context_menu(window.data)
        walk.popups(window.controls)
        walk.popups(window.banner)
    app.open("study-hours")
    window.notice.hide()
    if projecting:
        app.act("projector")
    walk.place = "before a run"
    walk.look(app.front)
    walk.popups(app.front.transport)
    walk.overlays()
    walk.place = "one run"
    app.act("finish")
    walk.views(popups=True)
    walk.place = "a race"
    app.act("compare-optimizers")
    assert len(app.act("finish").runners) == 6
    walk.views(popups=False)
    assert projecting or window.size().toTuple() == (1280, 720)
    walk.finish()


@pytest.mark.parametrize("projecting", [False, True], ids=["1280x720", "projector"])
def test_long_names_and_large_numbers_can_be_read(app, csv, projecting):
    names = [LONG_NAME, *(f"feature_{index}" for index in range(10)), "price"]
    rows = [[(row * (column + 3)) ** 2 % 101 * 1234.5 for column in range(12)] for row in range(1, 40)]
    app.open(csv("\n".join(",".join(map(str, row)) for row in [names, *rows])), scale="none", max_iterations=300)
    app.window.resize(1280, 720)
    if projecting:
        app.act("projector")
    walk = Walk(app, names)
    for comparison in ("rates", "scales"):
        walk.place = comparison
        app.act(f"compare-{comparison}")
        app.act("finish")
        walk.views(popups=False)
    walk.finish()


@pytest.mark.parametrize(
    ("language", "theme", "projecting"), [("en", "light", False), ("zh", "dark", False), ("en", "dark", True)]
)
def test_every_word_on_a_landscape_can_be_read(launch, language, theme, projecting):
    app = launch(language)
    walk = Walk(app)
    app.window.resize(1280, 720)
    app.act(f"theme-{theme}")
    app.open("himmelblau")
    if projecting:
        app.act("projector")
    walk.place = "before a run"
    walk.look(app.front)
    walk.place = "a race"
    app.act("compare-second-order")
    app.act("finish")
    walk.views(popups=False)
    walk.finish()


# ── The walk can fail ──


@pytest.fixture
def sheet(qtbot):
    qtbot.addWidget(widget := QWidget())
    widget.setStyleSheet("background: white; color: black; font-size: 14px")
    widget.resize(300, 100)
    widget.show()
    return widget


def plant(sheet, text, x=10, width=200, style=""):
    label = QLabel(text, sheet)
    label.setGeometry(x, 10, width, 20)
    label.setStyleSheet(f"background: transparent; {style}")
    label.show()
    return label


def kinds(widget, own_names=()):
    return {flaw.partition(":")[0] for flaw in flaws(widget, own_names)}


def test_a_plain_label_passes(sheet):
    plant(sheet, "Open… 838,845,210")
    assert [text.words for text in texts_in(sheet)] == ["Open… 838,845,210"]
    assert not flaws(sheet)


@pytest.mark.parametrize(("x", "width"), [(10, 60), (260, 200)], ids=["by itself", "by its parent"])
def test_a_clipped_label_is_caught(sheet, x, width):
    plant(sheet, "838,845,210", x, width)
    assert kinds(sheet) == {"clipped"}


def test_a_label_that_loses_a_line_is_caught(sheet):
    plant(sheet, "several words that need more lines", width=80).setWordWrap(True)
    assert kinds(sheet) == {"clipped"}


def test_overlapping_labels_are_caught(sheet):
    plant(sheet, "next step")
    plant(sheet, "best fit", x=40)
    assert kinds(sheet) == {"overlapping"}


@pytest.mark.parametrize("style", ["color: #999", "background: #444", "color: rgba(0, 0, 0, 80)", "color: white"])
def test_a_faint_label_is_caught(sheet, style):
    plant(sheet, "limit 0.566", style=style)
    assert kinds(sheet) == {"faint"}


def test_a_covered_label_is_caught(sheet):
    plant(sheet, "limit 0.566")
    plant(sheet, "", style="background: white")
    assert kinds(sheet) == {"faint"}


def test_painted_text_that_is_cut_short_is_caught_unless_the_user_named_it(sheet):
    line = Line()
    line.setParent(sheet)
    line.set_font(sheet.font())
    line.set_text(LONG_NAME, "black")
    line.setFixedWidth(120)
    line.show()
    assert kinds(sheet) == {"elided"}
    assert not kinds(sheet, [LONG_NAME])


def test_text_painted_on_a_plot_is_seen(app, monkeypatch):
    def scribble(plot, canvas):
        painter = canvas.painter
        painter.setPen(Qt.GlobalColor.black)
        for shift in (0, 8):
            painter.drawText(canvas.rect.center().toPoint() + QPoint(shift, 60), "planted")

    monkeypatch.setattr(FitPlot, "draw_backdrop", scribble)
    app.open("study-hours")
    assert any(flaw.startswith("overlapping: 'planted'") for flaw in flaws(app.view("fit")))


def test_a_drop_down_whose_highlighted_entry_is_blank_is_caught(app):
    combo = QComboBox()
    app.window.setStyleSheet("QComboBox { background: #ffffff; border: 1px solid #d5dae2; border-radius: 5px; }")
    combo.setParent(app.window)
    combo.addItems(["Batch", "Stochastic"])
    combo.show()
    walk = Walk(app)
    walk.drop_down(combo)
    assert [flaw.split(" in ")[0] for flaw in walk.found] == ["faint: 'Stochastic'"]
