"""Starting and ending the application."""

import gc
import logging
import math
import signal
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from importlib.resources import files
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType
from typing import Any

from PySide6.QtCore import QEvent, QEventLoop, QLocale, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QFontInfo, QIcon
from PySide6.QtWidgets import QApplication

from gdstudio.data.reading.layout import Layout
from gdstudio.data.scene import Scene
from gdstudio.descent.run import Run
from gdstudio.message import Message
from gdstudio.state.language import current_language, preferred_language, tr, use_language
from gdstudio.state.recovery import data_folder
from gdstudio.state.task import import_table_libraries
from gdstudio.ui.display import Application, start_qt
from gdstudio.ui.files.bundled_language import following_language
from gdstudio.ui.files.library import FIRST
from gdstudio.ui.files.sent import SentFile
from gdstudio.ui.host import borrowed_application
from gdstudio.ui.style.fonts import CHINESE_FONTS
from gdstudio.ui.window import Window

_SWITCH_SECONDS = 0.0005  # how long the solver or the window waits for the other to hand over the interpreter
_COLLECT_MS = 250
_QUIET_SECONDS = 60
_PAINT_SECONDS = 1  # a window that starts minimized is never painted


@dataclass(frozen=True)
class Launch:
    path: Path | None = None
    layout: Layout = field(default_factory=Layout)
    changes: Mapping[str, Any] = field(default_factory=dict)
    play: bool = False
    speed: float | None = None
    projector: bool = False
    language: str | None = None


def application() -> QApplication:
    app = QApplication.instance() or start_qt()
    assert isinstance(app, QApplication)
    app.setOrganizationName("gdstudio")
    app.setApplicationName("gdstudio")
    if app.style().name() != "fusion":
        app.setStyle("Fusion")
    app.setWindowIcon(QIcon(str(files("gdstudio.resources") / "icon.svg")))
    _prefer_chinese_glyphs(app.font())
    return app


def _prefer_chinese_glyphs(font: QFont) -> None:
    """A system that has no Han characters in its own language may draw them in their Japanese forms."""
    if QLocale.system().name()[:2] not in ("zh", "ja", "ko"):
        actual = QFontInfo(font).family()  # it comes first, or an alias such as "Sans Serif" would be replaced outright
        QFont.insertSubstitutions(font.family(), [actual, *CHINESE_FONTS])


class Studio(QObject):
    """One window at a time, kept open through errors and changes of language."""

    _failed = Signal(str)

    def __init__(self, language: str | None = None) -> None:
        app = application()
        super().__init__()
        use_language(language or preferred_language())
        self._loop = QEventLoop(self)
        self._interrupted = False
        self._reported: dict[str, float] = {}
        self._failed.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._adopt(Window())
        self._sent = SentFile(self)
        self._sent.due.connect(self._open)
        if isinstance(app, Application):
            app.file_sent.connect(self._sent.receive)

    def _open(self, path: Path) -> None:
        self.window.files.open(path)

    def _adopt(self, window: Window) -> None:
        self.window = window
        window.appearance.language_chosen.connect(self._translate)
        window.closed.connect(self._loop.quit)
        window.show()

    def _translate(self, language: str) -> None:
        """Text is set as widgets are made, so the same document gets a new window."""
        if language == current_language():
            return
        old = self.window
        projecting = old.projector.on
        iteration, speed = old.player.iteration, old.player.request.speed
        old.closed.disconnect(self._loop.quit)
        old.shut_down()
        with following_language(old.document):
            use_language(language)
        self._adopt(Window(old.document))
        self.window.player.set_speed(speed)
        self.window.document.announce(iteration)
        if projecting:
            self.window.projector.enter()
        old.close()
        old.deleteLater()

    def begin(self, launch: Launch) -> None:
        window = self.window
        once = Qt.ConnectionType.SingleShotConnection
        if launch.speed:
            window.files.opened.connect(partial(window.player.set_speed, launch.speed), type=once)
        if launch.play:
            window.files.opened.connect(window.player.play, type=once)
        if launch.projector:
            window.projector.enter()
        else:
            window.files.opened.connect(window.files.offer_recovery, type=once)
        sent = self._sent.take_at_launch()
        if path := launch.path or sent:
            window.files.open(path, launch.layout, launch.changes)
        elif "formula" in launch.changes:
            window.files.new_landscape(launch.changes)
        else:
            window.files.open_bundled(FIRST, launch.changes)

    def run(self, first: Callable[[], object]) -> None:
        """Until the window closes. Ctrl-C keeps unsaved work for recovery, and then raises KeyboardInterrupt."""
        old_hook, old_interval, was_collecting = sys.excepthook, sys.getswitchinterval(), gc.isenabled()
        old_handler = signal.signal(signal.SIGINT, self._interrupt)
        sys.excepthook = self._catch
        sys.setswitchinterval(_SWITCH_SECONDS)
        # The cycle collector may free Qt objects, which is fatal on any thread but this one.
        gc.disable()
        gc.freeze()
        collector = QTimer(self, interval=_COLLECT_MS)
        collector.timeout.connect(self._collect)  # it also lets Python notice Ctrl-C
        collector.start()
        self.window.repaint()
        QTimer.singleShot(0, self, partial(self._once_painted, first, time.monotonic() + _PAINT_SECONDS))
        try:
            self._loop.exec()
        finally:
            collector.stop()
            self.window.shut_down(keep_copy=True)
            self.window.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            signal.signal(signal.SIGINT, signal.SIG_DFL if old_handler is None else old_handler)
            sys.excepthook = old_hook
            sys.setswitchinterval(old_interval)
            gc.unfreeze()
            if was_collecting:
                gc.enable()
        if self._interrupted:
            raise KeyboardInterrupt

    def _once_painted(self, first: Callable[[], object], deadline: float) -> None:
        """The libraries take a while to import, and must come before anything starts a thread."""
        if not self.window.projector.front.window().windowHandle().isExposed() and time.monotonic() < deadline:
            QTimer.singleShot(5, self.window, partial(self._once_painted, first, deadline))
            return
        import_table_libraries()
        first()

    def _collect(self) -> None:
        """A pass over numba's objects would stop the window for a tenth of a second, so they are set aside."""
        request = self.window.player.request
        if (young := gc.get_count()[0]) > 20_000:
            gc.freeze()  # a library has just been imported, and is here to stay
        elif young > 2_000:
            gc.collect(0 if request.moving else 2)

    def _interrupt(self, *_: object) -> None:
        self._interrupted = True
        if dialog := QApplication.activeModalWidget():
            dialog.close()
        self._loop.quit()

    def _catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        text, now = f"{kind.__name__}: {error}", time.monotonic()
        if now > self._reported.get(text, -math.inf) + _QUIET_SECONDS:  # a fault in drawing comes with every frame
            self._reported[text] = now
            logging.getLogger("gdstudio").error("Unexpected error", exc_info=(kind, error, trace))
            self._failed.emit(text)

    def _report(self, error: str) -> None:
        self.window.tell(
            Message(
                "Something went wrong, but your work is intact. {error}. Details are in {log}.",
                error=error,
                log=str(_log_path()),
            )
        )


def _log_path() -> Path:
    return data_folder() / "gdstudio.log"


def _keep_log() -> None:
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        handlers.append(RotatingFileHandler(_log_path(), maxBytes=2**20, backupCount=1, encoding="utf-8", delay=True))
    logging.basicConfig(format="%(asctime)s %(name)s: %(message)s", handlers=handlers)


def run_window(launch: Launch) -> int:
    studio = Studio(launch.language)
    _keep_log()
    studio.run(lambda: studio.begin(launch))
    return 0


def show_scene(scene: Scene) -> tuple[Scene, list[Run]]:
    """Until the window closes. Returns what it then held, and the runs of that if it had begun them all."""
    with borrowed_application():
        studio = Studio()
        blank = studio.window.document.work
        studio.run(lambda: studio.window.files.adopt(scene, tr("Untitled")))
    document, player = studio.window.document, studio.window.player
    if document.work is blank:
        return scene, []
    scene, frame = document.capture(0), player.frame
    if not (frame.runners and frame.request.has_runs_of(player.request)):
        return scene, []
    pins = tuple(scene.pins[runner.pin] for runner in frame.runners if runner.pin is not None)
    return replace(scene, pins=pins), [runner.run for runner in frame.runners]
