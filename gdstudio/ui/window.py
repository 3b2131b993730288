"""The main window. It assembles the parts, and passes commands between them."""

import logging
import sys
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QWidget

from gdstudio.descent.settings import with_labels
from gdstudio.message import Message
from gdstudio.state.document import Change, Document
from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.state.presenter import Presenter
from gdstudio.ui.checking.command import Checking
from gdstudio.ui.checking.output_field import dropped_file
from gdstudio.ui.commands.actions import Actions
from gdstudio.ui.editor.formula_panel import FormulaPanel
from gdstudio.ui.editor.gallery import Gallery
from gdstudio.ui.editor.panel import DataPanel
from gdstudio.ui.editor.subject import Subject
from gdstudio.ui.files.exports import Exports
from gdstudio.ui.files.library import LANDSCAPES, bundled
from gdstudio.ui.files.opening import Files
from gdstudio.ui.files.saving import Saving
from gdstudio.ui.lecture.goal_strip import GoalStrip
from gdstudio.ui.lecture.ink import Ink
from gdstudio.ui.lecture.ink_stand import InkStand
from gdstudio.ui.lecture.projector import Projector
from gdstudio.ui.lecture.scenes import ScenesPanel
from gdstudio.ui.lecture.talk import Talk
from gdstudio.ui.panels.banner import Banner
from gdstudio.ui.panels.controls import Controls
from gdstudio.ui.panels.docks import Docks
from gdstudio.ui.panels.keys import KeyGuard, KeyList
from gdstudio.ui.panels.notice import Notice
from gdstudio.ui.panels.status import Status
from gdstudio.ui.panels.transport import Transport
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.appearance import Appearance
from gdstudio.ui.style.field import Field
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column, configured, tab_stops
from gdstudio.ui.views.view import Commands

_LISTED_KEYS = (
    *("next-scene", "previous-scene", "skip-scene", "first-scene"),
    *("play", "step", "step-back", "finish", "reset", "rate-up", "rate-down"),
    *("next-method", "cure", "pin", "undo", "views-1", "views-2", "views-4", "next-view", "formulas"),
    *("overview-key", "drawer-settings", "drawer-views"),
    *("pointer", "pen", "backspace", "erase-ink"),
    *("larger", "smaller", "blank", "flip-theme", "projector", "escape"),
)


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, document: Document | None = None) -> None:
        super().__init__()
        configured(self, acceptDrops=True, contextMenuPolicy=Qt.ContextMenuPolicy.NoContextMenu)
        self.document = document or Document()
        self.document.setParent(self)
        self._ended = False
        self.appearance = Appearance(self)
        self.player = Player(self.document, self)
        self.presenter = Presenter(self.player, self)
        self.banner, self.stage = Banner(self.presenter), Stage(self.presenter)
        self.goal = GoalStrip(self.presenter)
        self.controls, self.status = Controls(self.player), Status()
        self.document.pending.start = self.status.run
        self.data = DataPanel(self.player, self.status)
        self.setStatusBar(self.status)
        self._center = center = QWidget()
        self.setCentralWidget(center)
        self.notice, self._key_list = Notice(self.banner.reasons), KeyList(center)
        self.saving = Saving(self.player, self.status, self.notice, self, self.commit_typing)
        self.files = Files(self.player, self.status, self.notice, self.saving, self)
        self.exports = Exports(self.player, self.saving, self.stage, self.status, self)
        self.checking = Checking(self.player, self.stage, self.notice, self)
        self.docks, self._keys = Docks(self, self.document), KeyGuard(self)
        self.projector = Projector(self, self.presenter)
        self.talk = Talk(self, self.presenter, self.projector, self.stage, self.notice)
        self.ink = Ink(self.document, self)
        InkStand(self.ink, self.projector, self.stage)

        self.commands = Actions(self, parts=self)
        self.data.use_actions(self.commands.all)
        self.projector.actions = self.commands.all
        self.transport = Transport(self.player, self.commands.all)
        self.scenes = ScenesPanel(self.presenter, self.commands.all)
        gallery = Gallery(self.player.background, self.commands.all, {name: bundled(name) for name in LANDSCAPES})
        self.formula = FormulaPanel(self.player, gallery)
        subject = Subject(self.document, self.formula, self.data)
        self.docks.fill(data=subject, scenes=self.scenes, settings=self.controls)
        center.setLayout(layout := column(self.banner, self.goal, self.stage, self.transport))
        layout.setStretchFactor(self.stage, 1)
        self._connect()
        self.docks.restore(self.look)
        self.restyle()
        self.stage.setFocus()

    def _connect(self) -> None:
        document = self.document
        document.refused.connect(self._refuse)
        document.changed.connect(self._follow_change)
        document.file_changed.connect(self._show_title)
        document.loaded.connect(self.notice.hide)
        document.loaded.connect(self.stage.setFocus)
        self.player.told.connect(self._remark)
        self.projector.changed.connect(self._follow_projector)
        self.data.new_table_pasted.connect(self.commands["paste-new"].trigger)
        self.banner.reread_wanted.connect(self.files.reread)
        self.files.created.connect(self._start_typing)
        self.controls.curve_chosen.connect(self._start_typing)
        tabs_soon = QTimer(self, singleShot=True, interval=0)  # one frame can rebuild every view
        tabs_soon.timeout.connect(self._order_tabs)
        self.stage.rebuilt.connect(tabs_soon.start)
        self.appearance.changed.connect(self.restyle)
        self._show_title()

    @property
    def look(self) -> Look:
        return self.appearance.look

    def restyle(self) -> None:
        self.appearance.apply()
        self._key_list.hide()
        self._center.setContentsMargins(3, 4, 3, 0)
        panels = (
            self.banner,
            self.stage,
            self.transport,
            self.data,
            self.controls,
            self.goal,
            self.scenes,
            self.formula,
        )
        for part in (self.projector, self.talk, *panels, self.files, self.exports, self.checking, self.commands):
            part.restyle(self.look)

    def _follow_projector(self) -> None:
        self.saving.may_ask = not self.projector.alone
        self._keys.clicker = self.projector.on
        self._key_list.hide()

    @property
    def _keys_on_show(self) -> KeyList:
        return hall.key_list if (hall := self.projector.lone_hall) else self._key_list

    def _show_title(self) -> None:
        # In a title, a doubled placeholder stands for itself.
        self.setWindowTitle(f"{self.document.title.replace('[*]', '[*][*]') or tr('Untitled')}[*] – gdstudio")
        self.setWindowModified(self.document.modified)

    def _order_tabs(self) -> None:
        """Left to right and top to bottom, whatever order the parts were made in."""
        middle = (self.banner, self.goal, *self.stage.cards.values(), self.transport)
        parts = (self.formula, self.data, self.scenes, *middle, self.controls, self.status)
        chain = [widget for part in parts for widget in tab_stops(part)]
        for first, second in pairwise(chain):
            self.setTabOrder(first, second)

    # ── Commands that need more than one part ──

    def tell(self, message: Message) -> None:
        self.notice.tell(say(message))

    def _remark(self, message: Message) -> None:
        """It is true only until the next change."""
        self.notice.tell(say(message), topic="remark")

    def _refuse(self, message: Message) -> None:
        cure = message.cure
        commands: Commands = [(say(cure.label), partial(self.banner.apply, cure))] if cure else []
        self.notice.tell(say(with_labels(message)), commands, "refusal")
        for field in self.projector.front.window().findChildren(Field):
            if field.invalid:
                field.mended.connect(self.forget_refusal, Qt.ConnectionType.SingleShotConnection)

    def forget_refusal(self) -> None:
        """The user has mended what was refused, or gone on to something else."""
        self.notice.withdraw("refusal")

    def _follow_change(self, change: Change) -> None:
        if change.before is not self.document.work:
            self.forget_refusal()
            self.notice.withdraw("remark")

    def _start_typing(self) -> None:
        if not self.projector.alone:
            self.docks.all["data"].show()
            if self.document.settings.formula is None:
                self.data.editor.start_at_top()
            else:
                self.formula.start_typing()

    def in_editor(self, command: Callable[[], None]) -> Callable[[], None]:
        """A key that destroys cells counts only while the editor has the keyboard."""
        return lambda: command() if self.focusWidget() is self.data.editor else None

    def copy(self) -> None:
        focus = self.focusWidget()
        view = next((card.view for card in self.stage.cards.values() if focus and card.isAncestorOf(focus)), None)
        if focus is self.data.editor:
            self.data.copy()
        else:
            getattr(view, "copy", self.exports.copy_image)()

    def paste(self) -> None:
        lines = QApplication.clipboard().text().strip().splitlines() if self.document.work.is_landscape else []
        if self.focusWidget() is self.data.editor:
            self.data.paste()
        elif len(lines) == 1:
            self.formula.field.setPlainText(lines[0])  # one line is no table
        else:
            self.files.paste_new()

    def compare(self, name: str) -> None:
        self.document.compare(name)
        self.document.set_views({"loss.x": "rows" if name == "methods" else "iteration", "loss.excess": "yes"})

    def add_scene(self) -> None:
        self.presenter.add()
        if not self.projector.alone:
            self.docks.all["scenes"].show()
            self.scenes.words["caption"].setFocus()

    def escape(self) -> None:
        """Undo the latest way of being somewhere else."""
        if self.projector.blanked:
            self.projector.toggle_blank()
        elif overlay := next((each for each in (self._keys_on_show, self.notice) if each.isVisible()), None):
            overlay.hide()
        elif self.ink.put_down() or self.talk.put_away_drawer():
            pass
        elif (focus := self.focusWidget()) and self.scenes.isAncestorOf(focus):
            self.stage.setFocus()
        elif self.projector.on:
            self.projector.leave()
        else:
            self.document.set_views({"enlarged": ""})

    def show_overview(self) -> None:
        from gdstudio.ui.lecture.overview import Overview

        front = self.projector.front
        if overview := front.findChild(Overview, "overview"):
            overview.dismiss()
        else:
            if not self.projector.presenting:  # the run would go on unseen, and thumbnails wait for it
                self.player.pause()
            self.talk.put_away_drawer()
            styled = self.projector.lone_hall or self
            Overview(self.presenter, self.talk.thumbnails, front).open(lambda: styled.look)

    def show_keys(self) -> None:
        self._keys_on_show.toggle(self.commands.described(_LISTED_KEYS))

    def show_manual(self, page: str = "window") -> None:
        from gdstudio.ui.panels.manual import Manual

        Manual(self, page).show()

    def commit_typing(self) -> None:
        """And any change that is pending, so that what follows comes after them."""
        self.data.editor.commit()
        if isinstance(field := self.projector.front.window().focusWidget(), Field):
            field.commit()
        self.document.pending.finish()

    # ── Events ──

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_file(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event.mimeData()):
            self.files.open(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        try:
            self.projector.leave()
            if self._ended or self.saving.may_discard():
                self.shut_down()
        except Exception as error:  # PySide can crash on one that leaves this method
            sys.excepthook(type(error), error, error.__traceback__)
        event.setAccepted(self._ended)  # the window stays in sight for as long as anything runs

    def shut_down(self, keep_copy: bool = False) -> None:
        """End every thread, asking nothing. With `keep_copy`, unsaved work is left to be recovered."""
        if self._ended:
            return
        self._ended = True
        steps: list[Callable[[], object]] = [
            self.projector.leave,
            self.docks.remember,
            *(dialog.reject for dialog in self.findChildren(QDialog)),
            self.status.cancel_all,
            self.status.settle,
            self.player.stop,
            self.talk.thumbnails.stop,
            partial(self.files.recovery.close, keep_copy),
        ]
        for step in steps:
            try:
                step()
            except Exception:  # the rest must still end, or the process would outlive its window
                logging.getLogger(__name__).exception("A part failed to shut down")
        self.closed.emit()
