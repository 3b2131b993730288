"""The Export commands."""

from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from gdstudio.data.atomic import check_writable
from gdstudio.descent.plan import is_landscape
from gdstudio.message import InputError
from gdstudio.state.background import Background
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.state.task import Progress
from gdstudio.ui.files.saving import Saving
from gdstudio.ui.panels.status import Status
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.theme import LIGHT, Look

if TYPE_CHECKING:
    from gdstudio.ui.files.figure import Figure
    from gdstudio.ui.files.figure_dialog import FigureDialog
    from gdstudio.ui.files.new_rows_dialog import NewRowsDialog
    from gdstudio.ui.files.paper import Paper

_PACE_MS = 1


class Exports(QObject):
    def __init__(self, player: Player, saving: Saving, stage: Stage, status: Status, window: QWidget) -> None:
        super().__init__(window)
        self._player, self._document = player, player.document
        self._saving, self._stage, self._status, self._window = saving, stage, status, window
        self._look = LIGHT
        self._new_rows: NewRowsDialog | None = None
        self._chosen: dict[str, str] = {}  # in the dialog, the last time that a figure was exported
        self._drawing: tuple[str, Generator[float, None, None]] | None = None  # what is being done, and its steps
        self._pace = QTimer(self, interval=_PACE_MS)  # widgets draw only on this thread, so they do it between events
        self._pace.timeout.connect(self._draw_on)
        status.cancelled.connect(self._stop_drawing)
        stage.export_wanted.connect(self._export_view)

    def restyle(self, look: Look) -> None:
        self._look = look
        if self._new_rows:
            self._new_rows.restyle(look)

    @property
    def _frame(self) -> Frame:
        from gdstudio.ui.files.figure import at_rest

        frame = self._player.frame
        if not frame.runners:
            raise InputError("There is no run to export yet.")
        return at_rest(frame)

    def _write(self, path: Path, job: Callable[[Progress], None]) -> None:
        self._status.run(tr("Exporting…"), job, lambda _: self._done(path)).failed.connect(self._document.refused)

    def _done(self, path: Path) -> None:
        self._status.showMessage(tr("Exported as {name}.", name=path.name), 4000)

    def history(self) -> None:
        """Of the whole run, wherever the playhead is."""
        from gdstudio.data.exports import write_history

        runner = self._frame.current
        if path := self._saving.export_path(tr("Export History"), "-history.csv", {".csv": "CSV"}):
            self._write(path, lambda progress: write_history(path, runner.run, runner.reached, progress))

    def predictions(self) -> None:
        from gdstudio.data.exports import write_predictions

        frame = self._frame
        if is_landscape(frame.objective):
            raise InputError("A landscape has no rows to predict.")
        if path := self._saving.export_path(tr("Export Predictions"), "-predictions.csv", {".csv": "CSV"}):
            self._write(
                path, lambda _: write_predictions(path, frame.request.table, frame.objective, frame.current.theta)
            )

    def predict_new_rows(self) -> None:
        from gdstudio.ui.files.new_rows_dialog import NewRowsDialog

        if not self._new_rows:
            self._new_rows = NewRowsDialog(self._player, self._saving, self._status, self._window)
            self._new_rows.restyle(self._look)
            self._new_rows.resize(self._look.px(620), self._look.px(440))
        self._new_rows.show()
        self._new_rows.activateWindow()

    def script(self) -> None:
        """Of the whole run, wherever the playhead is."""
        from gdstudio.data.script import write_script

        runner = self._frame.current
        if path := self._saving.export_path(tr("Export NumPy Script"), "-descent.py", {".py": "Python"}):
            self._write(path, lambda _: write_script(path, runner.run, runner.reached))

    def picture(self, key: str = "") -> None:
        self._ask(key, moving=False)

    def animation(self) -> None:
        self._ask("", moving=True)

    def _ask(self, key: str, moving: bool) -> None:
        from gdstudio.ui.files.figure_dialog import FigureDialog

        if not self._player.frame.runners:
            raise InputError("There is no run to export yet.")
        self._player.pause()
        keys = [key] if key else list(self._stage.cards)
        dialog = FigureDialog(self._player, keys, moving, self._look.dark, self._chosen, self._window)
        dialog.export_wanted.connect(partial(self._export, dialog, f"-{key or 'figure'}"))
        dialog.finished.connect(partial(self._remember, dialog))
        dialog.open()

    def _remember(self, dialog: "FigureDialog", result: int) -> None:
        self._chosen = dialog.chosen() if result else self._chosen
        self._player.want_sweep("sweep" in self._stage.cards)

    def _export(self, dialog: "FigureDialog", ending: str, paper: "Paper") -> None:
        """The dialog stays open unless a file is named, so that no choice has to be made twice."""
        try:
            done = self._write_animation(paper) if paper.moving else self._write_figure(paper, ending)
        except InputError as error:
            dialog.refuse(error.message)
            return
        if done:
            dialog.accept()

    def _figure(self, paper: "Paper") -> "Figure":
        from gdstudio.ui.files.figure import Figure

        return Figure(paper, self._document.views, self._frame)

    def _write_figure(self, paper: "Paper", ending: str) -> bool:
        if path := self._saving.export_path(tr("Export Figure"), ending, {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}):
            with closing(self._figure(paper)) as figure:
                figure.write(path, self._frame)
            self._done(path)
        return path is not None

    def _write_animation(self, paper: "Paper") -> bool:
        if path := self._saving.export_path(tr("Export Animation"), "-descent.gif", {".gif": "GIF"}):
            self._draw(tr("Drawing the animation…"), self._filming(path, paper, self._document.views, self._frame))
        return path is not None

    def _filming(
        self, path: Path, paper: "Paper", views: Mapping[str, str], frame: Frame
    ) -> Generator[float, None, None]:
        from gdstudio.ui.files.figure import Figure, write_gif

        images: list[QImage] = []
        with closing(Figure(paper, views, frame)) as figure:
            for share, image in figure.film(frame):
                images.append(image)
                yield share
        self._write(path, lambda progress: write_gif(path, images, progress))

    def handout(self, answers: bool) -> None:
        ending = "-answers.pdf" if answers else "-handout.pdf"
        if path := self._saving.export_path(tr("Export Handout"), ending, {".pdf": "PDF"}):
            check_writable(path)
            self._draw(tr("Drawing the handout…"), self._printing(path, answers))

    def _printing(self, path: Path, answers: bool) -> Generator[float, None, None]:
        from gdstudio.ui.files.handout import writing_handout

        document, background = self._document, Background(self)
        source = document.path or document.source.path
        title = source.stem if source and source.name == document.title else document.title
        try:
            yield from writing_handout(path, title, document.scenes, answers, background)
        finally:
            background.stop()
            background.deleteLater()
        self._done(path)

    def students_copy(self) -> None:
        from gdstudio.data.exercise import students_copy
        from gdstudio.data.session import save_session

        if path := self._saving.export_path(tr("Export Student's Copy"), "-students.csv", {".csv": tr("Session")}):
            session = self._document.session()
            self._write(path, lambda _: save_session(path, students_copy(session)))

    def copy_image(self, key: str = "") -> None:
        from gdstudio.ui.files.paper import Paper

        paper = Paper((key,) if key else tuple(self._stage.cards), dark=self._look.dark)
        with closing(self._figure(paper)) as figure:
            QApplication.clipboard().setImage(figure.image(self._frame, figure.png_size * 0.75))
        self._status.showMessage(tr("The image is on the clipboard."), 4000)

    def _export_view(self, key: str, to_clipboard: bool) -> None:
        with self._document.attempt():
            if to_clipboard:
                self.copy_image(key)
            else:
                self.picture(key)

    def _draw(self, doing: str, steps: Generator[float, None, None]) -> None:
        """The steps yield the share that is done."""
        if self._drawing:
            raise InputError("Another export is still being drawn. Wait for it, or cancel it.")
        self._drawing = (doing, steps)
        self._pace.start()

    def _draw_on(self) -> None:
        assert self._drawing
        doing, steps = self._drawing
        share = None
        try:
            with self._document.attempt():
                share = next(steps, None)
        finally:
            if share is None:
                self._stop_drawing()
            else:
                self._status.show_progress(doing, share)

    def _stop_drawing(self) -> None:
        self._pace.stop()
        if self._drawing:
            self._drawing[1].close()
            self._drawing = None
            self._status.end_progress()
