"""The main window in a talk: it follows the hall, and becomes the presenter view when there is a display for it."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QMainWindow

from gdstudio.state.presenter import Presenter
from gdstudio.ui.lecture.projector import Projector
from gdstudio.ui.panels.notice import Notice
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.theme import LIGHT, Look

if TYPE_CHECKING:
    from gdstudio.ui.lecture.presenter_panel import PresenterPanel
    from gdstudio.ui.lecture.thumbnails import Thumbnails


class Talk(QObject):
    def __init__(
        self, window: QMainWindow, presenter: Presenter, projector: Projector, stage: Stage, notice: Notice
    ) -> None:
        super().__init__(window)
        self._window, self._presenter, self._projector = window, presenter, projector
        self._stage, self._notice, self._look = stage, notice, LIGHT
        self.panel: PresenterPanel | None = None
        presenter.reveal, presenter.layout = self._reveal, stage.layout_keys
        projector.changed.connect(self._follow)

    @cached_property
    def thumbnails(self) -> "Thumbnails":
        from gdstudio.ui.lecture.thumbnails import Thumbnails

        return Thumbnails(self._presenter.player, self)

    def restyle(self, look: Look) -> None:
        self._look = look
        if self.panel:
            self.panel.restyle(look)

    def clicked(self, command: Callable[[], None]) -> Callable[[], None]:
        """As a button of the clicker. On a blank screen it only brings the picture back."""

        def press() -> None:
            if self._projector.blanked:
                self._projector.toggle_blank()
                return
            if self._presenter.document.scenes:
                self.put_away_drawer()
                self._front_stage.setFocus()  # or Space would go on typing a caption
            command()

        return press

    def open_drawer(self, page: str) -> None:
        if (hall := self._projector.hall) and hall.drawer:
            hall.drawer.toggle(page)

    def put_away_drawer(self) -> bool:
        """False if it was not out."""
        hall = self._projector.hall
        return bool(hall and hall.drawer and hall.drawer.put_away())

    @property
    def _front_stage(self) -> Stage:
        return hall.stage if (hall := self._projector.lone_hall) else self._stage

    def _reveal(self) -> bool:
        return (self._projector.hall.stage if self._projector.hall else self._stage).reveal()

    def _follow(self) -> None:
        projector = self._projector
        self._stage.accompany(projector.on, in_sight=not projector.alone)
        self._stage.setFocus()
        self._notice.move_to(projector.lone_hall.header.reasons if projector.lone_hall else None)
        if self.panel:
            self._window.removeDockWidget(self.panel)
            self.panel.deleteLater()
            self.panel = None
        if projector.presenting:
            from gdstudio.ui.lecture.presenter_panel import PresenterPanel

            self.panel = PresenterPanel(self._presenter, projector, self.thumbnails, projector.actions)
            self._window.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self.panel)
            self.panel.restyle(self._look)
