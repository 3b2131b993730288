"""The main window. It assembles the parts, and passes commands between them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QDockWidget, QMainWindow, QMenu, QWidget

from gdstudio.data.layout import Layout
from gdstudio.data.scene import Scene
from gdstudio.data.table import Table
from gdstudio.descent.message import Message
from gdstudio.descent.settings import SPECS, Choice
from gdstudio.state.document import Change, Document
from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.state.presenter import Presenter
from gdstudio.ui.actions import DESK, HALL, Actions
from gdstudio.ui.exports import Exports
from gdstudio.ui.files import Files, recent_files
from gdstudio.ui.icons import icon
from gdstudio.ui.keys import KeyGuard, KeyList
from gdstudio.ui.panels.banner import Banner
from gdstudio.ui.panels.controls import Controls
from gdstudio.ui.panels.data import DataPanel
from gdstudio.ui.panels.field import Field
from gdstudio.ui.panels.notice import Notice
from gdstudio.ui.panels.scenes import ScenesPanel
from gdstudio.ui.panels.stage import Stage
from gdstudio.ui.panels.status import Status
from gdstudio.ui.panels.transport import Transport
from gdstudio.ui.projector import Projector
from gdstudio.ui.theme import palette, style_sheet, usual_look
from gdstudio.ui.widgets import as_item, column, configured, tab_stops

_LISTED_KEYS = (
    *("next-scene", "previous-scene", "play", "step", "step-back", "finish", "reset", "rate-up", "rate-down"),
    *("next-method", "cure", "pin", "undo", "views-1", "views-2", "views-4", "next-view"),
    *("larger", "smaller", "blank", "flip-theme", "projector", "escape"),
)


class Window(QMainWindow):
    language_chosen = Signal(str)
    closed = Signal()

    def __init__(self, document: Document | None = None) -> None:
        super().__init__()
        configured(self, acceptDrops=True, contextMenuPolicy=Qt.ContextMenuPolicy.NoContextMenu)
        self.document = document or Document()
        self.document.setParent(self)
        self._ended = False
        self.theme = str(QSettings().value("theme", "system"))
        self._set_look(False)
        self.player = Player(self.document, self)
        self.presenter = Presenter(self.player, self)
        self.banner, self.stage = Banner(self.presenter), Stage(self.player)
        self.data, self.controls, self.status = DataPanel(self.player), Controls(self.player), Status()
        self.setStatusBar(self.status)
        self._center = center = QWidget()
        self.setCentralWidget(center)
        self.notice, self._key_list = Notice(self.stage), KeyList(center)
        self.files = Files(self.player, self.status, self.notice, self)
        self.files.commit_typing = self._commit_typing
        self.exports = Exports(self.player, self.files, self.stage, self.status, self)
        self.projector, self._keys = Projector(self), KeyGuard(self)
        left, right = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
        places = {"data": (tr("Data"), left), "scenes": (tr("Scenes"), left), "settings": (tr("Settings"), right)}
        self.docks = {name: self._dock(name, *place) for name, place in places.items()}

        self.commands = Actions(self)
        self.data.use_actions(self.commands)
        self.transport, self.scenes = Transport(self.player, self.commands), ScenesPanel(self.presenter, self.commands)
        for name, panel in (("data", self.data), ("scenes", self.scenes), ("settings", self.controls)):
            self.docks[name].setWidget(panel)
        center.setLayout(layout := column(self.banner, self.stage, self.transport))
        layout.setStretchFactor(self.stage, 1)
        self._connect()
        self._restore_layout()
        self.restyle()
        self.stage.setFocus()

    def _dock(self, name: str, title: str, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = configured(
            QDockWidget(title, self),
            objectName=f"{name}-dock",
            features=QDockWidget.DockWidgetFeature.DockWidgetClosable,
        )
        dock.setTitleBarWidget(QWidget())
        dock.setContentsMargins(8 * (name != "settings"), 4, 0, 0)
        self.addDockWidget(area, dock)
        return dock

    def _connect(self) -> None:
        document = self.document
        document.refused.connect(self.tell)
        document.file_changed.connect(self._show_title)
        document.changed.connect(self._show_scenes)
        document.loaded.connect(self.notice.hide)
        document.loaded.connect(self.stage.setFocus)
        document.undo_stack.indexChanged.connect(self._show_history)
        self.player.state_changed.connect(self._show_playing)
        self.projector.changed.connect(self.restyle)
        self.files.preview_wanted.connect(self._preview)
        self.data.new_table_pasted.connect(self.commands["paste-new"].trigger)
        self.stage.rebuilt.connect(self._order_tabs)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._show_title()
        self._show_history()

    def _restore_layout(self) -> None:
        geometry, docks = (QSettings().value(key) for key in ("geometry", "docks"))
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            room = self.screen().availableGeometry()
            self.resize(
                min(room.width(), max(1366, room.width() * 5 // 6)),
                min(room.height(), max(768, room.height() * 5 // 6)),
            )
        if not (isinstance(docks, QByteArray) and self.restoreState(docks)):
            widths = [self.look.px(224), self.look.px(268)]
            self.resizeDocks([self.docks["data"], self.docks["settings"]], widths, Qt.Orientation.Horizontal)
        self.docks["scenes"].setVisible(bool(self.document.scenes))

    # ── Looks ──

    def _set_look(self, projecting: bool) -> None:
        dark = self.theme == "dark" or (
            self.theme != "light" and QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        )
        look = usual_look(dark).enlarged(self.projector.text_size) if projecting else usual_look(dark)
        if look != getattr(self, "look", None):
            self.look = look
            QApplication.setPalette(palette(look))
            self.setStyleSheet(style_sheet(look))

    def restyle(self) -> None:
        projecting = self.projector.on
        self._set_look(projecting)
        self.commands.set_place(HALL if projecting else DESK)
        self.files.may_ask, self._keys.clicker = not projecting, projecting
        self._key_list.hide()
        self._center.setContentsMargins(*([self.look.px(5)] * 4 if projecting else (3, 4, 3, 0)))
        self._center.setMinimumSize(*((1, 1) if projecting else (0, 0)))  # large type never outgrows the screen
        for part in (self.banner, self.stage, self.transport, self.data, self.controls, self.exports):
            part.restyle(self.look)
        for name, command in self.commands.commands.items():
            if command.icon:
                self.commands[name].setIcon(icon(command.icon, self.look.text))
        self._show_playing()
        if projecting:
            self.stage.setFocus()

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        QSettings().setValue("theme", theme)
        self.commands[f"theme-{theme}"].setChecked(True)
        self.restyle()

    def flip_theme(self) -> None:
        self.set_theme("light" if self.look.dark else "dark")

    def _follow_system(self) -> None:
        self.restyle()

    def set_language(self, language: str) -> None:
        QSettings().setValue("language", language)
        self.language_chosen.emit(language)

    def _show_playing(self) -> None:
        playing = self.player.playing
        self.commands.retitle("play", tr("Pause") if playing else tr("Play"))
        self.commands["play"].setIcon(icon("pause" if playing else "play", self.look.on_accent))

    def _show_title(self) -> None:
        # In a title, a doubled placeholder stands for itself.
        self.setWindowTitle(f"{self.document.title.replace('[*]', '[*][*]') or tr('Untitled')}[*] – gdstudio")
        self.setWindowModified(self.document.modified)

    def _show_history(self) -> None:
        stack = self.document.undo_stack
        self.commands["undo"].setEnabled(stack.canUndo())
        self.commands["redo"].setEnabled(stack.canRedo())
        self.commands.retitle("undo", as_item(tr("Undo {what}", what=stack.undoText())))
        self.commands.retitle("redo", as_item(tr("Redo {what}", what=stack.redoText())))

    def _show_scenes(self, change: Change) -> None:
        if bool(change.before.scenes) != bool(self.document.scenes) and not self.projector.on:
            self.docks["scenes"].setVisible(bool(self.document.scenes))

    def _order_tabs(self) -> None:
        """Left to right and top to bottom, whatever order the parts were made in."""
        parts = (
            self.data,
            self.scenes,
            self.banner,
            *self.stage.cards.values(),
            self.transport,
            self.controls,
            self.status,
        )
        chain = [widget for part in parts for widget in tab_stops(part)]
        for first, second in pairwise(chain):
            self.setTabOrder(first, second)

    # ── Commands that need more than one part ──

    def tell(self, message: Message) -> None:
        self.notice.tell(say(message))

    def toggle_dock(self, name: str) -> None:
        self.docks[name].setVisible(self.docks[name].isHidden())

    def in_editor(self, command: Callable[[], None]) -> Callable[[], None]:
        """A key that destroys cells counts only while the editor has the keyboard."""
        return lambda: command() if self.focusWidget() is self.data.editor else None

    def unblanked(self, command: Callable[[], None]) -> Callable[[], None]:
        """On a blank screen, the clicker only brings the picture back."""
        return lambda: self.projector.toggle_blank() if self.projector.blank.isVisible() else command()

    def copy(self) -> None:
        focus = self.focusWidget()
        view = next((card.view for card in self.stage.cards.values() if focus and card.isAncestorOf(focus)), None)
        if focus is self.data.editor:
            self.data.copy()
        else:
            getattr(view, "copy", self.exports.copy_image)()

    def paste(self) -> None:
        self.data.paste() if self.focusWidget() is self.data.editor else self.files.paste_new()

    def compare(self, name: str) -> None:
        self.document.compare(name)
        self.document.set_views({"loss.x": "rows" if name == "methods" else "iteration", "loss.excess": "yes"})

    def next_method(self) -> None:
        kind = SPECS["method"].kind
        assert isinstance(kind, Choice)
        methods = list(kind.labels) * 2
        self.document.set(method=methods[methods.index(self.document.settings.method) + 1])

    def escape(self) -> None:
        for overlay in (self.projector.blank, self._key_list, self.notice):
            if overlay.isVisible():
                overlay.hide()
                return
        self.projector.leave() if self.projector.on else self.document.set_views({"enlarged": ""})

    def show_keys(self) -> None:
        self._key_list.toggle(
            self.commands[name] for name in _LISTED_KEYS if self.commands[name].isEnabled() or name == "undo"
        )

    def show_manual(self, page: str = "window") -> None:
        from gdstudio.ui.dialogs.manual import Manual

        Manual(self, page).show()

    def generate(self) -> None:
        from gdstudio.ui.dialogs.generate import GenerateDialog

        dialog = GenerateDialog(self)
        dialog.generated.connect(self._generated)
        dialog.open()

    def _generated(self, table: Table) -> None:
        self.files.adopt(Scene(table), tr("Generated Data"))

    def _preview(self, path: Path, layout: Layout) -> None:
        from gdstudio.ui.dialogs.reading import ReadingDialog

        dialog = ReadingDialog(path, layout, self.look, self)
        dialog.chosen.connect(self.files.open)
        dialog.open()

    def list_recent(self, menu: QMenu) -> None:
        for path in recent_files():
            menu.addAction(as_item(f"{path.name}  –  {path.parent}"), partial(self.files.open, path))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def list_screens(self, menu: QMenu) -> None:
        for screen in QApplication.screens():
            text = as_item(f"{screen.name()}  {screen.size().width()} × {screen.size().height()}")
            action = QAction(text, menu, checkable=True, checked=screen is self.projector.chosen_screen())
            action.triggered.connect(
                partial(lambda name, checked=False: QSettings().setValue("display", name), screen.name())
            )
            menu.addAction(action)

    def _commit_typing(self) -> None:
        self.data.editor.commit()
        if isinstance(field := self.focusWidget(), Field):
            field.commit()

    # ── Events ──

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            self.files.open(Path(paths[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.projector.leave()
        if self._ended or self.files.may_discard():
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self, keep_copy: bool = False) -> None:
        """End every thread, asking nothing. With `keep_copy`, unsaved work is left to be recovered."""
        if self._ended:
            return
        self._ended = True
        for key, value in zip(("geometry", "docks"), self.projector.layout_state, strict=True):
            QSettings().setValue(key, value)
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.status.cancel_all()
        self.status.settle()
        self.player.stop()
        self.files.recovery.close(keep_copy)
        self.closed.emit()
