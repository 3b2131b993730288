import errno
import os
from pathlib import Path

import pytest
import xlsxwriter
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMenu, QMessageBox

from gdstudio.ui.files.library import EXAMPLES
from tests.ui.conftest import FOUR_ROWS
from tests.ui.driver import LEFT, NO_KEYS
from tests.windows import ALONE, AS_EXCEL, held, windows_only

Answer = QMessageBox.StandardButton


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_opens_ready_to_play(app, name):
    frame = app.act(f"example-{name}")
    assert (frame.k, frame.current.diverges, app.document.path, app.notice) == (0, False, None, "")
    assert frame.end > 10


def test_every_shared_table_opens(app, shared):
    paths = [path for path in (shared / "data").iterdir() if path.is_file() and path.name != "SOURCES.tsv"]
    assert paths
    for path in paths:
        assert app.open(path, max_iterations=100).runners, path.name
        assert (app.document.title, app.notice) == (path.name, "")


def test_a_file_opens_from_the_dialog_and_by_dropping(app, csv, dialogs):
    dialogs.paths.append(csv())
    assert app.act("open").objective.count == 4
    assert "4 rows, 3 columns" in app.window.status.reading.text()
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(csv("a;b\n1;2,5\n2;3,5\n", "other.csv"))])
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, NO_KEYS))
    assert app.settle().objective.count == 2


def test_a_session_reopens_as_it_was(app, launch, csv, dialogs, tmp_path):
    app.open(csv("a,note,y\n0.1,=SUM(A1),1e-7\n2,#,n/a\n3,,4\n5,x,7\n"), "bowl step loss", method="stochastic")
    app.act("pin")
    app.enter("rate", "0.0123")
    app.option("loss.log-y")
    theta = app.enter("iteration", "42").current.theta
    dialogs.paths.append(tmp_path / "kept")
    app.act("save")
    assert not app.window.isWindowModified()
    other = launch()
    frame = other.open(tmp_path / "kept.csv")
    assert other.document.table.same(app.document.table)
    for part in ("settings", "pins", "views", "path"):
        assert getattr(other.document, part) == getattr(app.document, part)
    assert (frame.k, frame.current.theta.tolist()) == (42, theta.tolist())
    assert list(other.window.stage.cards) == ["bowl", "step", "loss"]


def test_save_on_a_plain_table_asks_for_a_new_name(app, csv, dialogs):
    app.open(path := csv())
    app.enter("rate", "0.1")
    app.act("save")
    assert dialogs.asked == [str(path.with_name("table-session.csv"))]
    assert path.read_text() == FOUR_ROWS
    assert app.window.isWindowModified()


def test_a_cell_still_being_typed_is_saved(app, csv, dialogs, tmp_path):
    app.open(csv())
    app.click_cell(0, 2)
    app.type("1234")
    dialogs.paths.append(path := tmp_path / "kept.csv")
    app.act("save")
    assert "1,5,1234" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("action", ["new", "example-flats", "quit"])
@pytest.mark.parametrize("answer", [Answer.Cancel, Answer.Save])
def test_unsaved_work_is_not_discarded_unless_the_user_says(app, csv, dialogs, action, answer):
    app.open(csv())
    app.enter("rate", "0.1")
    dialogs.answer = answer  # and the dialog for a name is then cancelled
    app.act(action)
    assert "table.csv" in dialogs.asked[0]
    assert (app.settings.rate, app.window.isVisible()) == (0.1, True)


def test_a_file_that_fails_leaves_the_document_alone(app, csv, tmp_path):
    app.open(csv())
    work = app.document.work
    for path, cause in (
        (tmp_path / "gone.csv", "no file"),
        (csv("# gdstudio session,99\n# data\nx\n", "new.csv"), "newer"),
    ):
        app.open(path)
        assert cause in app.notice
        assert app.document.work is work


def test_a_session_whose_column_was_renamed_elsewhere_still_opens(app, csv):
    app.open(csv("# gdstudio session,1\n# target,price\n# features,area\n# rate,0.5\n# data\narea,rent\n1,2\n2,5\n"))
    assert "no column price" in app.notice
    assert (app.settings.target, app.settings.rate) == ("rent", 0.5)


def test_a_cancelled_load_leaves_the_document_alone(app, csv):
    app.open("flats")
    app.window.files.open(csv())
    app.find("cancel").click()
    assert app.settle().objective.count == 60


def test_a_full_disk_keeps_the_old_file_and_the_open_work(app, csv, dialogs, tmp_path, monkeypatch):
    app.open(csv())
    dialogs.paths.append(path := tmp_path / "kept.csv")
    app.act("save")
    old = path.read_bytes()
    app.enter("rate", "0.1")

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    dialogs.answer = Answer.Save
    assert not app.window.close()
    assert os.strerror(errno.ENOSPC) in app.notice
    assert (path.read_bytes(), app.document.modified) == (old, True)


def test_the_preview_corrects_how_a_file_is_read(app, csv):
    app.open(csv("2020;2021\n1.250;2\n2.500;4\n"))
    assert app.document.table.numbers(0).tolist() == [1.25, 2.5]
    app.click(app.window.status.change)
    dialog = app.find("reading-dialog")
    app.choose("decimal", ",")
    app.find("header_row").setValue(1)
    app.wait(lambda: dialog.cells.table.names == ("2020", "2021"))
    dialog.accept()
    app.settle()
    assert app.cells() == [["1250", "2"], ["2500", "4"]]


def test_another_sheet_can_be_chosen(app, tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "book.xlsx") as book:
        for name in ("first", "second"):
            sheet = book.add_worksheet(name)
            for row, cells in enumerate([("x", name), (1, 2), (2, 5)]):
                sheet.write_row(row, 0, cells)
    app.open(path)
    app.act("reading")
    app.wait(lambda: app.find("sheet").isVisible())
    app.choose("sheet", "second")
    app.find("reading-dialog").accept()
    app.settle()
    assert app.settings.target == "second"


def test_recent_files_reopen(app, csv):
    app.open(csv(name="a&b.csv"))
    app.open("flats")
    menu = next(menu for menu in app.window.findChildren(QMenu) if menu.title() == "Recent Files")
    menu.aboutToShow.emit()
    assert menu.actions()[0].text().startswith("a&&b.csv")
    menu.actions()[0].trigger()
    assert app.settle().objective.count == 4


def test_only_a_dead_windows_work_is_offered_for_recovery(launch, csv, tmp_path):
    alive, dead, later = launch(), launch(), launch()
    for app, rate in ((alive, 0.1), (dead, 0.2)):
        app.open(csv())
        app.document.set(rate=rate)
    copies = tmp_path / "data" / "recovery"
    alive.wait(lambda: len(list(copies.glob("*.csv"))) == 2)
    later.window.files.offer_recovery()
    assert not later.notice
    dead.window.shut_down(keep_copy=True)
    later.window.files.offer_recovery()
    later.answer_notice("Recover")
    assert (later.settings.rate, later.document.title, later.document.modified) == (0.2, "table.csv", True)
    assert not later.notice
    for app in (alive, later):
        app.window.close()
    assert not list(copies.iterdir())


def test_a_locked_recovery_copy_neither_stops_closing_nor_is_offered_later(launch, csv, tmp_path, monkeypatch, qtbot):
    app, copies = launch(), tmp_path / "data" / "recovery"
    app.open(csv())
    app.document.set(rate=0.1)
    app.wait(lambda: any(copies.glob("*.csv")))

    def locked(path, missing_ok=False, unlink=Path.unlink):
        if path.suffix == ".csv":
            raise PermissionError(errno.EACCES, "in use by another process")
        unlink(path, missing_ok)

    with monkeypatch.context() as patch, qtbot.waitSignal(app.window.closed):
        patch.setattr(Path, "unlink", locked)
        app.window.close()
    later = launch()
    later.window.files.offer_recovery()
    assert (later.notice, list(copies.iterdir())) == ("", [])


SESSION = "# gdstudio session,1\n# data\nx,y\n1,2\n2,5\n"


def rewrite_unseen(path):
    """With the same size and the same time."""
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"2,5", b"2,7"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("action", ["save", "save-as", "quit"])
@pytest.mark.parametrize("choice", ["Cancel", "Use Another Name", "Replace"])
def test_save_asks_before_it_erases_what_another_program_wrote(app, csv, dialogs, tmp_path, action, choice):
    app.open(path := csv(SESSION))
    app.enter("rate", "0.1")
    rewrite_unseen(path)
    dialogs.answer, dialogs.choice = Answer.Save, choice
    dialogs.paths += [path, tmp_path / "mine.csv"] if action == "save-as" else [tmp_path / "mine.csv"]
    app.window.commands[action].trigger()
    app.wait(lambda: not app.window.status.tasks)
    assert any("has changed table.csv" in text for text in dialogs.asked)
    assert ("2,7" in path.read_text(encoding="utf-8")) == (choice != "Replace")
    assert (tmp_path / "mine.csv").exists() == (choice == "Use Another Name")
    assert app.document.modified == (choice == "Cancel")


@windows_only
@pytest.mark.parametrize("sharing", [AS_EXCEL, ALONE])
def test_saving_over_a_held_file_says_so_and_works_once_it_is_closed(app, csv, dialogs, sharing):
    app.open(path := csv(SESSION))
    app.enter("rate", "0.1")
    with held(path, sharing):
        app.act("save")
        app.wait(lambda: not app.window.status.tasks)
    assert "open in another program" in app.notice
    assert (app.document.modified, path.read_text("utf-8"), dialogs.asked) == (True, SESSION, [])
    app.act("save")
    app.wait(lambda: not app.window.status.tasks)
    assert (app.document.modified, app.notice) == (False, "")


def test_a_touch_a_removal_or_its_own_save_makes_save_ask_nothing(app, csv, dialogs):
    app.open(path := csv(SESSION))
    for rate, meanwhile in enumerate((lambda: os.utime(path, (1, 1)), path.unlink, lambda: None), 1):
        meanwhile()
        app.document.set(rate=rate)
        app.window.commands["save"].trigger()
        app.find("cancel").click()
        app.press("Ctrl+S")
        app.settle()
    assert (dialogs.asked, app.document.modified) == ([], False)


def test_in_a_lecture_a_second_windows_save_is_kept_with_no_dialog(app, launch, csv, dialogs):
    app.open(path := csv(SESSION))
    other = launch()
    other.open(path)
    other.document.set(rate=0.125)
    other.act("save")
    app.act("projector")
    app.act("save")
    assert "Nothing was saved" in app.notice
    assert (dialogs.asked, "0.125" in path.read_text(encoding="utf-8")) == ([], True)


def test_a_table_is_read_another_way_after_asking_about_edits(app, csv, dialogs):
    app.open(csv("x;y\n1.250;2\n2.500;4\n"))
    app.type_cell(0, 1, "3")
    for answer, first_row in ((Answer.Cancel, [1.25, 3]), (Answer.Discard, [1250, 2])):
        dialogs.answer = answer
        app.window.banner.reread_wanted.emit({"decimal": ","})
        app.settle()
        assert [app.document.table.numbers(column)[0] for column in (0, 1)] == first_row
