"""What the audience sees: full screen, large type, and nothing but the words, the plots and a slim strip."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QLayout, QWidget

from gdstudio.state.language import tr
from gdstudio.state.presenter import Presenter
from gdstudio.ui.lecture.drawer import Drawer
from gdstudio.ui.lecture.goal_strip import GoalStrip
from gdstudio.ui.panels.header import Header
from gdstudio.ui.panels.keys import KeyGuard, KeyList
from gdstudio.ui.panels.transport import Transport
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.theme import LIGHT, Look, style_sheet
from gdstudio.ui.style.widgets import action_button, column, configured, row

_TOOLS = ("pointer", "pen", "overview", "drawer-settings")


class Hall(QWidget):
    abandoned = Signal()  # closed, or taken out of full screen, by the system's own means
    blank_changed = Signal()

    def __init__(self, presenter: Presenter, actions: Mapping[str, QAction], with_drawer: bool) -> None:
        super().__init__()
        configured(self, objectName="hall", windowTitle=tr("gdstudio – Projector"))
        self.addActions(list(actions.values()))
        self._presenter, self.look, self._dismissed = presenter, LIGHT, False
        player = presenter.player
        self.header, self.stage, self.transport = Header(presenter), Stage(presenter), Transport(player, actions)
        self._tools = [action_button(actions[name]) for name in _TOOLS if with_drawer and name in actions]
        self.goal = GoalStrip(presenter)
        self._strip = QWidget()
        self._strip.setLayout(strip := row(self.transport, *self._tools, spacing=2))
        strip.setStretchFactor(self.transport, 1)
        self._body = QWidget()
        self._body.setLayout(column(self.stage))
        self.setLayout(layout := column(self.header, self.goal, self._body, self._strip))
        layout.setStretchFactor(self._body, 1)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)  # large type never outgrows the screen
        self.drawer = Drawer(player, self.stage, self._body) if with_drawer else None
        self.key_list = KeyList(self)
        self.blank = configured(QWidget(self), visible=False, objectName="blank-screen", styleSheet="background: black")
        self.blank.setCursor(Qt.CursorShape.BlankCursor)
        KeyGuard(self).clicker = True
        presenter.changed.connect(self._follow_scene)
        presenter.exercise.changed.connect(self._follow_locks)
        self._follow_scene()
        self._follow_locks()
        self.stage.setFocus()

    def restyle(self, look: Look) -> None:
        if look == self.look:
            return
        self.look = look
        self.setStyleSheet(style_sheet(look))
        self.setContentsMargins(*[look.px(5)] * 4)
        self.key_list.hide()
        for tool in self._tools:
            tool.setIconSize(QSize(1, 1) * look.px(15))
        for part in (self.header, self.goal, self.stage, self.transport, self.drawer):
            if part:
                part.restyle(look)

    def fill(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.showFullScreen()

    def toggle_blank(self) -> None:
        self.blank.setGeometry(self.rect())
        self.blank.setVisible(self.blank.isHidden())
        self.blank.raise_()
        self.blank_changed.emit()

    def dismiss(self) -> None:
        self._dismissed = True
        self.hide()
        self.deleteLater()

    def _follow_locks(self) -> None:
        for name in ("rate", "method", "optimizer"):
            getattr(self.transport, name).setEnabled(self._presenter.exercise.frees(name))

    def _follow_scene(self) -> None:
        scene = self._presenter.scene
        for part in (self.header, self._strip):
            part.setVisible(not (scene and scene.text_only))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.blank.setGeometry(self.rect())

    def changeEvent(self, event: QEvent) -> None:
        restored = event.type() == QEvent.Type.WindowStateChange and not (self.isFullScreen() or self.isMinimized())
        if restored and self.isVisible():
            self.abandoned.emit()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._dismissed:
            self.abandoned.emit()
        event.setAccepted(self._dismissed)
