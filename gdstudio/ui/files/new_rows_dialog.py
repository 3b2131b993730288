"""Predict New Rows: a table to type, paste or open, whose predictions follow the θ on screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QWidget

from gdstudio.data.clipboard import copy_text
from gdstudio.data.exports import with_predictions
from gdstudio.data.new_rows import predict_rows, sources_of
from gdstudio.data.pasted_rows import with_pasted
from gdstudio.data.reading.opening import Opened, open_file
from gdstudio.data.table import Table
from gdstudio.data.writing import write_table
from gdstudio.descent.equation import outcome_name
from gdstudio.descent.plan import is_landscape
from gdstudio.message import InputError, Message
from gdstudio.state.frame import Frame
from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.state.task import Progress, Task
from gdstudio.ui.editor.editor import Editor
from gdstudio.ui.editor.new_rows import NewRowsModel
from gdstudio.ui.files.opening import ask_for_table
from gdstudio.ui.files.saving import Saving
from gdstudio.ui.panels.status import Status
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import button, column, configured, label, row, set_role

_FOLLOW_MS = 100  # between predictions, while a run plays
_QUICK_CELLS = 5000  # so few are predicted at once, and never seen to be missing


def _predicted(rows: Table, frame: Frame) -> Table:
    return with_predictions(rows, frame.objective, predict_rows(frame.objective, frame.current.theta, rows))


class NewRowsDialog(QDialog):
    """It keeps its rows when it is closed."""

    def __init__(self, player: Player, saving: Saving, status: Status, parent: QWidget) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Predict New Rows"), objectName="new-rows-dialog")
        self._player, self._saving, self._status = player, saving, status
        self._rows, self._frame = Table(), player.frame
        self._from_outside = False  # the columns are a file's or a pasted header's, and not the fit's own
        self._predicting: Task | None = None
        self._reading: Task | None = None
        self.cells = NewRowsModel(self)
        self.cells.edited.connect(self._take)
        self.cells.refused.connect(self._refuse)
        self.editor = configured(Editor(self.cells), objectName="new-rows", accessibleName=tr("New rows"))
        self.editor.header.shows_roles = False
        self.heading, self.fault, self.remark = label("", "heading", True), label("", "error", True), label(wrap=True)
        self._copy = self._button("copy", tr("Copy All"), self._copy_all)
        self._save = self._button("save", tr("Save…"), self._save_all)
        self._finish = self._button("finish", tr("Use the Final θ"), player.finish)
        set_role(self._finish, "cure")
        top = row(self.heading, self._finish)
        top.setStretch(0, 1)
        buttons = row(
            self._button("open", tr("Open…"), self._open),
            self._button("paste", tr("Paste"), self._paste),
            self._button("clear", tr("Clear"), self._clear),
            None,
            self._copy,
            self._save,
            self._button("close", tr("Close"), self.reject),
        )
        self.setLayout(column(top, self.editor, self.fault, self.remark, buttons, spacing=8, margin=12))
        keys = QKeySequence.StandardKey
        for key, command in (
            (QKeySequence.keyBindings(keys.Paste), self._paste),
            (QKeySequence.keyBindings(keys.Copy), self._copy_selected),
            ([QKeySequence("Del"), QKeySequence("Backspace")], self._erase),  # a Mac laptop has only the second
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys(key)
            shortcut.activated.connect(partial(self._attempt, command))
        self._follow = QTimer(self, singleShot=True, interval=_FOLLOW_MS)
        self._follow.timeout.connect(self._predict)
        player.framed.connect(self._predict_soon)
        self._clear()

    def _button(self, name: str, text: str, command: Callable[[], None]) -> QPushButton:
        result = configured(button(text), objectName=f"new-rows-{name}", autoDefault=False)
        result.clicked.connect(lambda: self._attempt(command))
        return result

    def restyle(self, look: Look) -> None:
        self.editor.restyle(look)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._predict()
        self.editor.start_at_top()

    # ── Predicting ──

    @property
    def _sources(self) -> list[str]:
        return sources_of(self._frame.objective) if self._frame.runners else []

    def _predict_soon(self) -> None:
        if self.isVisible() and not self._follow.isActive():
            self._follow.start()

    def _predict(self) -> None:
        """One job at a time, for the latest rows and θ."""
        if not self.isVisible():
            return
        if self._predicting and not self._predicting.delivered:
            self._predict_soon()
            return
        self._frame = frame = self._player.frame
        has_fit = bool(frame.runners) and not is_landscape(frame.objective)
        self._finish.setVisible(has_fit and not frame.current.ended)
        if not has_fit:
            self._fail(self._rows, Message("There is no fit to predict with."))
            return
        if not self._from_outside:
            self._add_missing_columns()
        rows = self._rows
        task = self._status.run(tr("Predicting…"), lambda _: _predicted(rows, frame), partial(self._show, rows, frame))
        task.failed.connect(partial(self._fail, rows))
        self._predicting = task
        if rows.row_count * len(rows.names) < _QUICK_CELLS:
            task.deliver()

    def _add_missing_columns(self) -> None:
        if not self._rows.row_count:
            self._rows = Table.blank(self._sources, 0)
        for name in self._sources:
            if name not in self._rows.names:
                self._rows = self._rows.with_column_inserted(len(self._rows.names), name)

    def _show(self, rows: Table, frame: Frame, predicted: Table) -> None:
        if rows is self._rows:
            name, k = outcome_name(frame.objective), frame.current.k
            self.heading.setText(tr("Predicting {name} with the θ of iteration {k}", name=name[:80], k=k))
            self._display(predicted, "")

    def _fail(self, rows: Table, message: Message) -> None:
        if rows is self._rows:
            self.heading.setText(tr("No predictions"))
            self._display(self._unpredicted(), say(message))

    def _unpredicted(self) -> Table:
        rows, frame = self._rows, self._frame
        return with_predictions(rows, frame.objective, np.full(rows.row_count, np.nan)) if frame.runners else rows

    def _display(self, table: Table, fault: str) -> None:
        names = self.cells.table.names
        self.cells.show_rows(self._rows, table, self._sources)
        if names != table.names:
            self.editor.size_columns()
        self.fault.setText(fault)
        self.fault.setVisible(bool(fault))
        for part in (self._copy, self._save):
            part.setEnabled(bool(table.row_count) and not fault)

    # ── The rows ──

    def _take(self, rows: Table) -> None:
        """The old rows' predictions go at once, however long the new ones take."""
        self._rows = rows
        self._display(self._unpredicted(), "")
        self._remark(tr("Type the rows, paste them or open a file. Columns are matched by name."))
        self._predict()

    def _clear(self) -> None:
        self._stop_reading()
        self._from_outside = False
        self._take(Table.blank(self._sources, 0))

    def _erase(self) -> None:
        self._take(self._rows.with_filled(self.editor.ranges()))

    def _open(self) -> None:
        def show(opened: Opened) -> None:
            self._replace(opened.session.current.table)
            self._remark(" ".join(map(say, (opened.summary, *opened.notes[:3]))))

        if path := ask_for_table(self):
            self._read(lambda progress: open_file(path, progress=progress), show)

    def _paste(self) -> None:
        text, rows, sources = QApplication.clipboard().text(), self._rows, self._sources
        down, across = self.editor.ranges()[0]
        left = across[0] if across[0] < len(rows.names) else 0

        def show(pasted: Table) -> None:
            if pasted.names == rows.names:
                self._take(pasted)
            else:
                self._replace(pasted)

        self._read(lambda _: with_pasted(rows, text, down[0], left, sources), show)

    def _read(self, job: Callable[[Progress], Any], then: Callable[[Any], None]) -> None:
        self._stop_reading()
        self._remark(tr("Opening…"))
        self._reading = self._run(tr("Opening…"), job, then)

    def _stop_reading(self) -> None:
        if self._reading:
            self._reading.cancel()

    def _replace(self, rows: Table) -> None:
        self._from_outside = True
        self._take(rows)
        self.editor.size_columns()
        self.editor.scrollTo(self.cells.index(0, self.cells.columnCount() - 1))

    # ── Taking the predictions away ──

    def _copy_all(self) -> None:
        rows, frame = self._rows, self._frame

        def text(_: Progress) -> str:
            table = _predicted(rows, frame)
            return copy_text(table, [range(table.row_count)], range(len(table.names)), header=True)

        self._run(tr("Copying…"), text, self._copied)

    def _copy_selected(self) -> None:
        table, ranges = self.cells.table, self.editor.ranges()
        columns = sorted({index for _, across in ranges for index in across if index < len(table.names)})
        if columns and (rows := table.merged(down for down, _ in ranges)):
            self._run(tr("Copying…"), lambda _: copy_text(table, rows, columns), self._copied)

    def _copied(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._remark(tr("Copied."))

    def _save_all(self) -> None:
        rows, frame = self._rows, self._frame
        if path := self._saving.export_path(tr("Export Predictions"), "-new-rows.csv", {".csv": "CSV"}):
            self._run(
                tr("Exporting…"), lambda _: write_table(path, _predicted(rows, frame)), partial(self._saved, path)
            )

    def _saved(self, path: Path, _: None) -> None:
        self._remark(tr("Exported as {name}.", name=path.name))

    # ── Jobs, and what is said of them ──

    def _run(self, doing: str, job: Callable[[Progress], Any], then: Callable[[Any], None]) -> Task:
        task = self._status.run(doing, job, then)
        task.failed.connect(self._refuse)
        return task

    def _attempt(self, command: Callable[[], None]) -> None:
        self.editor.commit()
        try:
            command()
        except InputError as error:
            self._refuse(error.message)

    def _refuse(self, message: Message) -> None:
        self._remark(say(message), "error")

    def _remark(self, text: str, role: str = "muted") -> None:
        set_role(self.remark, role)
        self.remark.setText(text)
