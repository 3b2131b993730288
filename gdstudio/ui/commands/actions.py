"""The commands as QActions and menus, kept in step with what can be done."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence, QUndoStack
from PySide6.QtWidgets import QMainWindow, QMenu

from gdstudio.state.language import tr
from gdstudio.ui.commands.command import ALWAYS, DESK, HALL_ALONE, PROJECTOR, Command, Menu
from gdstudio.ui.commands.menus import menus, unlisted_commands
from gdstudio.ui.commands.parts import Parts
from gdstudio.ui.style.icons import icon
from gdstudio.ui.style.keyboard import key_name, on_mac
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.style.widgets import as_item, as_tip, configured


class Actions(QObject):
    def __init__(self, window: QMainWindow, parts: Parts) -> None:
        super().__init__(window)
        self.all: dict[str, QAction] = {}
        self._window, self._parts = window, parts
        self._commands: dict[str, Command] = {}
        for menu in menus(parts):
            window.menuBar().addMenu(self._menu(menu))
        for command in unlisted_commands(parts):
            self._action(command)
        self._look = LIGHT
        parts.player.state_changed.connect(self._show_playing)
        parts.document.changed.connect(self._enable)
        parts.projector.changed.connect(self._enable)
        self._follow_history(parts.document.undo_stack)

    def __getitem__(self, name: str) -> QAction:
        return self.all[name]

    def _menu(self, menu: Menu) -> QMenu:
        holder = QMenu(menu.title, self._window)
        holder.aboutToShow.connect(self._check)
        if menu.fill:
            holder.aboutToShow.connect(holder.clear)
            holder.aboutToShow.connect(partial(menu.fill, holder))
        for item in menu.items:
            if item is None:
                holder.addSeparator()
            elif isinstance(item, Menu):
                holder.addMenu(self._menu(item))
            else:
                holder.addAction(self._action(item))
        if menu.exclusive:
            group = QActionGroup(holder)
            for action in holder.actions():
                group.addAction(action)
        return holder

    def _check(self) -> None:
        for name, command in self._commands.items():
            if command.checked:
                self[name].setChecked(command.checked())

    def _action(self, command: Command) -> QAction:
        action = self.all[command.id] = configured(
            QAction(command.text, self._window), objectName=command.id, menuRole=command.role, iconVisibleInMenu=False
        )
        self._commands[command.id] = command
        action.setCheckable(command.checked is not None)
        action.setShortcuts(_shortcuts(command))
        action.setAutoRepeat(command.id.startswith(("step", "rate", "undo", "redo")))
        self._retitle(command.id, command.text)
        action.triggered.connect(partial(self._run, command))
        self._window.addAction(action)  # so that its keys work while the menu bar is hidden
        return action

    def _retitle(self, name: str, text: str) -> None:
        action = self[name]
        key = key_name(action.shortcut())
        action.setText(text)
        action.setToolTip(as_tip(f"{text} ({key})" if key else text))

    @property
    def _places(self) -> tuple[str, ...]:
        projector = self._parts.projector
        if not projector.on:
            return ALWAYS, DESK
        return ALWAYS, PROJECTOR, HALL_ALONE if projector.alone else DESK

    def described(self, names: Iterable[str]) -> list[tuple[QAction, str]]:
        """Those that work here, each with its unchanging name."""
        return [(self[n], self._commands[n].text) for n in names if self._commands[n].where in self._places]

    def restyle(self, look: Look) -> None:
        self._look = look
        for name, command in self._commands.items():
            if command.icon:
                self[name].setIcon(icon(command.icon, look.text))
        self._enable()
        self._show_playing()

    def _enable(self, *_: object) -> None:
        for name, command in self._commands.items():
            if command.where != ALWAYS or command.applies:
                applies = command.applies is None or command.applies()
                self[name].setVisible(applies or not command.optional)
                self[name].setEnabled(applies and command.where in self._places)

    def _show_playing(self) -> None:
        playing = self._parts.player.playing
        self._retitle("play", tr("Pause") if playing else tr("Play"))
        self["play"].setIcon(icon("pause" if playing else "play", self._look.on_accent))

    def _follow_history(self, stack: QUndoStack) -> None:
        stack.canUndoChanged.connect(self["undo"].setEnabled)
        stack.canRedoChanged.connect(self["redo"].setEnabled)
        stack.undoTextChanged.connect(self._name_undo)
        stack.redoTextChanged.connect(self._name_redo)
        self["undo"].setEnabled(stack.canUndo())
        self["redo"].setEnabled(stack.canRedo())

    def _name_undo(self, what: str) -> None:
        self._retitle("undo", as_item(tr("Undo {what}", what=what)))

    def _name_redo(self, what: str) -> None:
        self._retitle("redo", as_item(tr("Redo {what}", what=what)))

    def _run(self, command: Command, checked: bool = False) -> None:
        if command.id != "escape":  # which closes the message itself, and must then do no more
            self._parts.forget_refusal()
        if command.id == "undo" and self._parts.document.pending.cancel():
            return
        with self._parts.document.attempt():
            self._parts.commit_typing()
            command.run()


def _shortcuts(command: Command) -> list[QKeySequence]:
    keys: list[QKeySequence] = []
    for given in command.mac if on_mac() and command.mac else command.keys:
        keys += [QKeySequence(given)] if isinstance(given, str) else QKeySequence.keyBindings(given)
    return list({key.toString(): key for key in keys}.values())
