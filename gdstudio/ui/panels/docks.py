"""The side panels and the window's size, which are remembered between launches."""

from PySide6.QtCore import QByteArray, QEvent, QObject, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from gdstudio.state.document import Change, Document
from gdstudio.state.language import tr
from gdstudio.ui.style.theme import Look

_ROOMY = QSize(1366, 768)
_FRAME = QSize(16, 48)  # for the title bar and borders, which cannot be measured until the window is shown
_SCENES_SHARE = 0.7  # the most of their side that the scenes take unasked


class Docks(QObject):
    def __init__(self, window: QMainWindow, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self._had_scenes = False
        self._least = 0
        left, right = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
        self.all = {
            "data": self._dock("data", tr("Data"), left),
            "scenes": self._dock("scenes", tr("Scenes"), left),
            "settings": self._dock("settings", tr("Settings"), right),
        }
        self._soon = QTimer(self, singleShot=True, interval=0)  # once the panels have been laid out
        self._soon.timeout.connect(self._fit_scenes)
        if center := window.centralWidget():
            center.installEventFilter(self)
        document.changed.connect(self._follow_scenes)
        document.changed.connect(self._follow_count)
        document.loaded.connect(self._fit_table)
        document.changed.connect(self._follow_formula, Qt.ConnectionType.QueuedConnection)  # once the panel has changed

    def _dock(self, name: str, title: str, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self._window, features=QDockWidget.DockWidgetFeature.DockWidgetClosable)
        dock.setObjectName(f"{name}-dock")
        dock.setTitleBarWidget(QWidget())
        dock.setContentsMargins(8 if area == Qt.DockWidgetArea.LeftDockWidgetArea else 0, 4, 0, 0)
        self._window.addDockWidget(area, dock)
        return dock

    def fill(self, **panels: QWidget) -> None:
        for name, panel in panels.items():
            self.all[name].setWidget(panel)

    def toggle(self, name: str) -> None:
        self.all[name].setVisible(self.all[name].isHidden())

    def restore(self, look: Look) -> None:
        window = self._window
        geometry, state = QSettings().value("geometry"), QSettings().value("docks")
        self._least = look.px(224)
        if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
            room = window.screen().availableSize() - _FRAME
            window.resize(_ROOMY.expandedTo(room * 0.85).boundedTo(room))
        if not (isinstance(state, QByteArray) and window.restoreState(state)):
            sides = [self.all["data"], self.all["settings"]]
            window.resizeDocks(sides, [self._least, look.px(268)], Qt.Orientation.Horizontal)
        self.all["scenes"].hide()
        self._follow_scenes()

    def remember(self) -> None:
        QSettings().setValue("geometry", self._window.saveGeometry())
        QSettings().setValue("docks", self._window.saveState())

    def _fit_table(self) -> None:
        """A new table gets the width that it needs, up to about a fifth of the window."""
        dock = self.all["data"]
        if dock.isVisible() and (panel := dock.widget()):
            wanted = min(panel.sizeHint().width() + dock.contentsMargins().left(), self._window.width() * 22 // 100)
            self._window.resizeDocks([dock], [max(wanted, self._least)], Qt.Orientation.Horizontal)

    def _follow_formula(self, change: Change) -> None:
        if change.before.settings.formula is None and self._document.settings.formula is not None:
            self._fit_table()

    def _follow_scenes(self, *_: object) -> None:
        """Their panel comes with the first scene, and goes with the last."""
        if self._had_scenes != self._document.work.is_talk:
            self._had_scenes = self._document.work.is_talk
            data, scenes = self.all["data"], self.all["scenes"]
            width = data.width()
            scenes.setVisible(self._had_scenes)
            if self._had_scenes and data.isVisible():
                self._window.resizeDocks([data, scenes], [width, width], Qt.Orientation.Horizontal)
                self._soon.start()

    def _follow_count(self, change: Change) -> None:
        if len(change.before.scenes) != len(self._document.scenes):
            self._soon.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) and event.size().height() != event.oldSize().height():
            self._soon.start()
        return False

    def _fit_scenes(self) -> None:
        """Their panel grows until it lists them all."""
        data, scenes = self.all["data"], self.all["scenes"]
        if data.isVisible() and scenes.isVisible():
            side = data.height() + scenes.height()
            wanted = min(max(scenes.sizeHint().height(), side // 2), round(_SCENES_SHARE * side))
            if wanted > scenes.height():
                self._window.resizeDocks([data, scenes], [side - wanted, wanted], Qt.Orientation.Vertical)
