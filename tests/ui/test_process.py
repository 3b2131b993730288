"""The app as a process of its own."""

import os
import subprocess
import sys

import pytest
from PIL import Image

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS always have a display")

# Keeps clear of the user's own settings and data, and runs `then(window)` once the first frame is up.
HOOK = """
import os, sys, gdstudio, gdstudio.cli
from PySide6.QtCore import QSettings, QStandardPaths, QTimer
from PySide6.QtWidgets import QApplication
QSettings.setDefaultFormat(QSettings.Format.IniFormat)
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, os.environ["XDG_CONFIG_HOME"])
QStandardPaths.writableLocation = lambda kind: os.environ["XDG_DATA_HOME"]
app = QApplication([])
def poll():
    for window in app.topLevelWidgets():
        if hasattr(window, "player") and window.player.frame.runners and ready(window):
            timer.stop()
            then(window)
ready = lambda window: True
timer = QTimer(interval=20, timeout=poll)
timer.start()
"""


@pytest.fixture
def python(tmp_path):
    def run(*arguments, **variables):
        home = {
            "XDG_CONFIG_HOME": str(tmp_path),
            "XDG_DATA_HOME": str(tmp_path),
            "LANGUAGE": "en",
            "PYTHONIOENCODING": "utf-8",
            "QT_QPA_PLATFORM": "offscreen",
        }
        env = {name: value for name, value in {**os.environ, **home, **variables}.items() if value}
        return subprocess.run(
            [sys.executable, *map(str, arguments)], env=env, capture_output=True, encoding="utf-8", timeout=120
        )

    return run


NO_DISPLAY = {"QT_QPA_PLATFORM": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}


@linux_only
@pytest.mark.parametrize("platform", ["", "xcb"])
def test_with_no_display_it_points_to_fit(python, platform):
    done = python("-m", "gdstudio", **{**NO_DISPLAY, "QT_QPA_PLATFORM": platform})
    assert done.returncode == 2
    assert "gdstudio fit" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_figure_needs_no_display(python, csv, tmp_path):
    done = python(
        "-m", "gdstudio", "fit", csv(), "--figure", tmp_path / "out.png", "--views", "path", "sweep", **NO_DISPLAY
    )
    assert (done.returncode, done.stderr) == (0, "")
    with Image.open(tmp_path / "out.png") as image:
        assert len(image.getcolors(2**24)) > 100


def test_flags_open_a_file_and_play_it(python, csv):
    script = """
ready = lambda window: window.player.frame.ended
def then(window):
    print(window.player.frame.k, window.projector.on)
    window.close()
sys.exit(gdstudio.cli.main(sys.argv[1:]))
"""
    done = python("-c", HOOK + script, csv(), "--play", "--speed", "max", "--projector", "--max-iterations", "77")
    assert (done.returncode, done.stdout) == (0, "77 True\n")


def test_show_opens_the_window_on_arrays_and_returns(python):
    script = """
def then(window):
    print(window.player.frame.objective.count, window.document.settings.rate)
    window.close()
for rate in (0.5, 0.25):
    timer.start()
    gdstudio.show([1, 2, 3], [2, 4, 7], rate=rate)
"""
    done = python("-c", HOOK + script)
    assert (done.returncode, done.stdout) == (0, "3 0.5\n3 0.25\n")


def test_an_unexpected_error_is_logged_and_shown_and_ctrl_c_keeps_the_work(python, tmp_path):
    script = """
import signal
def then(window):
    window.document.set(rate=0.125)
    type(window.stage.cards["path"].view).draw_backdrop = fail
    window.resize(window.size() * 1.1)
    watch.timeout.connect(lambda: window.notice.isVisible() and interrupt(window))
    watch.start(20)
def fail(*arguments):
    raise RuntimeError("out of the blue")
def interrupt(window):
    watch.stop()
    print(window.notice.text.text())
    signal.raise_signal(signal.SIGINT)
watch = QTimer()
sys.exit(gdstudio.cli.main([]))
"""
    done = python("-c", HOOK + script)
    assert done.returncode == 130
    assert "your work is intact. RuntimeError: out of the blue" in done.stdout
    assert "Traceback" in next(tmp_path.rglob("gdstudio.log")).read_text("utf-8")
    assert "# rate,0.125" in next(tmp_path.rglob("recovery/*.csv")).read_text(encoding="utf-8")


WATCH_IMPORTS = """
import threading
from PySide6.QtCore import QEvent, QObject
class Watch(QObject):
    painted = False
    def eventFilter(self, watched, event):
        Watch.painted |= event.type() == QEvent.Type.Paint
        return False
    def find_spec(self, name, *rest):
        if name in ("polars", "fastexcel"):
            print(name, threading.current_thread().name, "after painting" if Watch.painted else "at once")
app.installEventFilter(watch := Watch())
sys.meta_path.insert(0, watch)
then = lambda window: window.close()
"""


@pytest.mark.parametrize("start", ["gdstudio.cli.main([])", "gdstudio.show([1, 2, 3], [2, 4, 7])"])
def test_the_table_libraries_are_imported_on_the_main_thread_after_the_first_paint(python, start):
    """On Windows, polars crashes once the thread that imported it has ended."""
    done = python("-c", HOOK + WATCH_IMPORTS + start)
    assert done.stdout.splitlines() == ["polars MainThread after painting", "fastexcel MainThread after painting"]


def test_fit_imports_the_table_libraries_on_the_main_thread(python, shared):
    book = shared / "cases" / "stacked-header.xlsx"
    done = python("-c", HOOK + WATCH_IMPORTS + "gdstudio.cli.main(sys.argv[1:])", "fit", book)
    assert done.stdout.splitlines()[:2] == ["polars MainThread at once", "fastexcel MainThread at once"]


@pytest.mark.parametrize("part", ["docks.remember", "status.cancel_all", "files.recovery.close"])
def test_a_failure_in_shutting_down_leaves_no_process_behind(python, part):
    script = f"""
def fail(*arguments):
    raise PermissionError("in use by another process")
def then(window):
    window.{part} = fail
    window.close()
sys.exit(gdstudio.cli.main([]))
"""
    done = python("-c", HOOK + script)
    assert (done.returncode, "in use by another process" in done.stderr) == (0, True)


def test_an_error_before_shutting_down_leaves_the_window_open(python):
    script = """
def then(window):
    window.saving.may_discard = lambda: 1 / 0
    window.close()
    print(window.isVisible())
    window.shut_down()
sys.exit(gdstudio.cli.main([]))
"""
    done = python("-c", HOOK + script)
    assert (done.returncode, done.stdout, "ZeroDivisionError" in done.stderr) == (0, "True\n", True)


def test_work_outlives_a_kill(python):
    killed = """
from gdstudio.state.recovery import data_folder
def ready(window):
    window.document.set(rate=0.125)
    return any(data_folder().glob("recovery/*.csv"))
then = lambda window: os.kill(os.getpid(), 9)
gdstudio.cli.main([])
"""
    recovered = """
from PySide6.QtWidgets import QPushButton
def ready(window):
    if window.notice.isVisible():
        window.notice.findChild(QPushButton).click()
    return window.document.modified
def then(window):
    print(window.document.settings.rate, window.document.title)
    window.shut_down()
gdstudio.cli.main([])
"""
    assert python("-c", HOOK + killed).returncode == (9 if sys.platform == "win32" else -9)
    assert python("-c", HOOK + recovered).stdout == "0.125 Study Hours and Marks\n"


def test_show_takes_a_result_and_returns_the_one_that_the_user_ended_with(python):
    script = """
first = gdstudio.fit([1, 2, 3], [2, 4, 7], rate=0.5)
def then(window):
    print(window.player.frame.k == first.iterations)
    window.document.pin()
    window.document.set(rate=0.25)
    window.shut_down()
last = gdstudio.show(first)
print(last.rate, last.pinned[0].rate, last.verdict)
"""
    done = python("-c", HOOK + script)
    assert (done.stderr.count("Traceback"), done.stdout) == (0, "True\n0.25 0.5 converged\n")


def test_show_leaves_a_hosts_application_as_it_found_it(python):
    script = """
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QProxyStyle
class Shouting(QTranslator):
    def translate(self, context, text, *rest):
        return text.upper() if context == "host" else None
    def isEmpty(self):
        return False
class Roomy(QProxyStyle):
    def pixelMetric(self, *arguments):
        return 17
app.installTranslator(Shouting(app))
app.setStyle(Roomy("Windows"))
app.setPalette(QPalette(QColor("teal")))
app.setFont(QFont("Serif", 15))
app.setStyleSheet("QLabel { color: red }")
app.setApplicationName("host")
def state():
    return (
        app.style().pixelMetric(QProxyStyle.PixelMetric.PM_SmallIconSize), app.palette(), app.font(), app.styleSheet(),
        app.translate("host", "a"), app.translate("gdstudio", "Play"), app.quitOnLastWindowClosed(), sys.excepthook,
        app.applicationName(), app.organizationName(), app.windowIcon().isNull(),
    )
def then(window):
    window.appearance.set_language("zh")
    QTimer.singleShot(0, app.closeAllWindows)
def host():
    before = state()
    gdstudio.show([1, 2, 3], [2, 4, 7])
    print([pair for pair in zip(before, state()) if pair[0] != pair[1]], before[0])
    QTimer.singleShot(50, lambda: app.exit(7))
QTimer.singleShot(0, host)
print(app.exec())
"""
    done = python("-c", HOOK + script)
    assert (done.returncode, done.stdout) == (0, "[] 17\n7\n")


@linux_only
@pytest.mark.parametrize("platform", ["", "xcb"])
def test_with_no_display_show_raises_and_the_caller_lives_on(python, platform):
    script = (
        "import gdstudio\ntry: gdstudio.show([1, 2, 3], [2, 4, 7])\nexcept gdstudio.InputError as error: print(error)"
    )
    done = python("-c", script, **{**NO_DISPLAY, "QT_QPA_PLATFORM": platform})
    assert (done.returncode, "display" in done.stdout) == (0, True)
