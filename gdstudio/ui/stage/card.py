"""The frame around a view: its title, which swaps it for another, and its options."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QToolButton

from gdstudio.state.frame import Frame
from gdstudio.state.language import tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.stage.catalog import VIEWS, available
from gdstudio.ui.stage.options import OptionBar
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column, configured, describe, offer, row
from gdstudio.ui.views.view import Commands

_WORDY_SECONDS = 0.15  # between refreshes of running numbers
_MANY_ROWS = 500  # among which one row that is dragged hardly changes the other views


class Card(QFrame):
    swapped = Signal(str, str)  # this view's key, and the one wanted in its place
    enlarged = Signal(str)
    rebuilt = Signal()
    export_wanted = Signal(str, bool)  # the view's key, and whether to the clipboard

    def __init__(self, key: str, look: Look, player: Player) -> None:
        super().__init__()
        configured(self, objectName=f"{key}-view")
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._document = player.document
        self.view = view = VIEWS[key](look, player)
        view.setAccessibleName(translate(view.title))
        view.double_clicked.connect(self._enlarge)
        view.menu_wanted.connect(self._menu)
        view.rebuilt.connect(self.rebuilt)
        view.options_changed.connect(self._show_options)
        self.title = configured(
            QToolButton(), text=translate(view.title), popupMode=QToolButton.ToolButtonPopupMode.InstantPopup
        )
        self.title.setProperty("role", "title")
        describe(self.title, translate(view.title), tr("Show another view here. A double click enlarges this one."))
        titles = {key: translate(other.title) for key, other in VIEWS.items()}
        self.title.setMenu(offer(QMenu(self.title), titles, key, self._swap))
        self.title.menu().aboutToShow.connect(self._offer_views)
        self.bar = OptionBar(key, view.choose)
        self._projecting = look.projecting
        self.unhurried = False  # the hall shows the same, and has first call on the processor
        self._frame, self._refreshed = player.frame, 0.0
        self._later = QTimer(self, singleShot=True, interval=round(_WORDY_SECONDS * 1000))
        self._later.timeout.connect(self._refresh)
        header = row(self.title, self.bar)
        header.setStretchFactor(self.bar, 1)
        header.setContentsMargins(look.px(5), look.px(3), look.px(5), 0)
        self.setLayout(layout := column(header, view, spacing=0, margin=look.px(2)))
        layout.setStretchFactor(view, 1)

    def show_frame(self, frame: Frame) -> None:
        self._frame = frame
        if self._can_wait(frame) and time.monotonic() - self._refreshed < _WORDY_SECONDS:
            if not self._later.isActive():
                self._later.start()
        else:
            self._refresh()

    def _can_wait(self, frame: Frame) -> bool:
        view, request = self.view, frame.request
        if self.unhurried and request.playing and frame.fast:
            return True
        if view.wordy:
            return frame.fast or request.dragging
        row_dragged = request.dragging and request.table is not view.frame.request.table
        return row_dragged and request.table.row_count > _MANY_ROWS and not view.moves_rows

    def _refresh(self) -> None:
        self._later.stop()
        self._refreshed = time.monotonic()
        self.view.show_frame(self._frame, self._document.views)
        self._show_options()

    def _show_options(self) -> None:
        options = self.view.options()
        if options != self.bar.options and not self._projecting:
            self.bar.show_options(options)
            self.rebuilt.emit()

    def offered(self) -> dict[str, str]:
        """The titles of the views that could take this one's place, and its own."""
        keys = available(self._document.work.is_landscape)
        views = (v for v in VIEWS.values() if (v.key in keys and v.applies(self._frame)) or v is type(self.view))
        return {view.key: translate(view.title) for view in views}

    def _offer_views(self) -> None:
        offered = self.offered()
        for action, key in zip(self.title.menu().actions(), VIEWS, strict=True):
            action.setVisible(key in offered)

    def _swap(self, key: str) -> None:
        self.title.menu().actions()[list(VIEWS).index(self.view.key)].setChecked(True)  # a card keeps its view
        self.swapped.emit(self.view.key, key)

    def _enlarge(self) -> None:
        self.enlarged.emit(self.view.key)

    def _menu(self, at: QPoint, commands: Commands) -> None:
        menu, key = QMenu(self), self.view.key
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for text, command in commands:
            menu.addAction(text, partial(self._run, command))
        menu.addSeparator()
        if self._projecting:
            menu.addActions([self.bar.action(option, menu) for option in self.view.options()])
        menu.addAction(tr("Restore") if self._document.views.get("enlarged") else tr("Enlarge"), self._enlarge)
        menu.addAction(tr("Copy Image"), lambda: self.export_wanted.emit(key, True))
        if not self._projecting:
            menu.addAction(tr("Export This View…"), lambda: self.export_wanted.emit(key, False))
        menu.popup(at)

    def _run(self, command: Callable[[], object]) -> None:
        with self._document.attempt():
            command()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._enlarge()
