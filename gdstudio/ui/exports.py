"""The Export commands."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from gdstudio.message import InputError
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.state.task import Progress
from gdstudio.ui.panels.stage import Stage
from gdstudio.ui.panels.status import Status
from gdstudio.ui.saving import Saving
from gdstudio.ui.theme import LIGHT, Look

if TYPE_CHECKING:
    from gdstudio.ui.figure import Figure


class Exports(QObject):
    def __init__(self, player: Player, saving: Saving, stage: Stage, status: Status, window: QWidget) -> None:
        super().__init__(window)
        self._player, self._document = player, player.document
        self._saving, self._stage, self._status, self._window = saving, stage, status, window
        self._look = LIGHT
        self._filming: tuple[Figure, Iterator[tuple[float, QImage]], list[QImage], Path] | None = None
        self._camera = QTimer(self, interval=0)  # widgets draw only on this thread, so a film is shot between events
        self._camera.timeout.connect(self._shoot)
        status.cancelled.connect(self.stop_filming)
        stage.export_wanted.connect(self._export_view)

    def restyle(self, look: Look) -> None:
        self._look = look

    @property
    def _frame(self) -> Frame:
        frame = self._player.frame
        if not frame.heads:
            raise InputError("There is no run to export yet.")
        return replace(frame, order=replace(frame.order, playing=False, dragging=False), fast=False)

    def _write(self, path: Path, job: Callable[[Progress], None]) -> None:
        self._status.run(tr("Exporting…"), job, lambda _: self._done(path)).failed.connect(self._document.refused)

    def _done(self, path: Path) -> None:
        self._status.showMessage(tr("Exported as {name}.", name=path.name), 4000)

    def history(self) -> None:
        """Of the whole run, wherever the playhead is."""
        from gdstudio.data.exports import write_history

        head = self._frame.current
        if path := self._saving.export_path(tr("Export History"), "-history.csv", {".csv": "CSV"}):
            self._write(path, lambda progress: write_history(path, head.run, head.reached, progress))

    def predictions(self) -> None:
        from gdstudio.data.exports import write_predictions

        frame = self._frame
        if path := self._saving.export_path(tr("Export Predictions"), "-predictions.csv", {".csv": "CSV"}):
            self._write(path, lambda _: write_predictions(path, frame.order.table, frame.problem, frame.current.theta))

    def script(self) -> None:
        """Of the whole run, wherever the playhead is."""
        from gdstudio.data.script import write_script

        head = self._frame.current
        if path := self._saving.export_path(tr("Export NumPy Script"), "-descent.py", {".py": "Python"}):
            self._write(path, lambda _: write_script(path, head.run, head.reached))

    def _figure(self, key: str = "", film: bool = False) -> "Figure":
        from gdstudio.ui.figure import FILM, SLIDE, Figure

        return Figure(
            [key] if key else list(self._stage.cards), self._document.views, self._look, FILM if film else SLIDE
        )

    def picture(self, key: str = "") -> None:
        frame, kinds = self._frame, {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
        if path := self._saving.export_path(tr("Export Figure"), f"-{key or 'figure'}", kinds):
            with closing(self._figure(key)) as figure:
                figure.write(path, frame)
            self._done(path)

    def copy_image(self, key: str = "") -> None:
        frame = self._frame
        with closing(self._figure(key)) as figure:
            QApplication.clipboard().setImage(figure.image(frame, 1.5))
        self._status.showMessage(tr("The image is on the clipboard."), 4000)

    def _export_view(self, key: str, to_clipboard: bool) -> None:
        with self._document.attempt():
            self.copy_image(key) if to_clipboard else self.picture(key)

    def animation(self) -> None:
        frame = self._frame
        if path := self._saving.export_path(tr("Export Animation"), "-descent.gif", {".gif": "GIF"}):
            self.stop_filming()
            figure = self._figure(film=True)
            self._filming = (figure, figure.film(frame), [], path)
            self._camera.start()

    def _shoot(self) -> None:
        from gdstudio.ui.figure import write_gif

        assert self._filming
        _, film, images, path = self._filming
        if shot := next(film, None):
            images.append(shot[1])
            self._status.show_progress(tr("Drawing the animation…"), shot[0])
        else:
            self._write(path, lambda progress: write_gif(path, images, progress))
            self.stop_filming()

    def stop_filming(self) -> None:
        self._camera.stop()
        if self._filming:
            self._filming[0].close()
            self._filming = None
            self._status.end_progress()
