"""The ink's part in a talk: it lies on the hall's stage and the presenter's, and its buttons show the tool in hand."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gdstudio.ui.lecture.hall import Hall
from gdstudio.ui.lecture.ink import TOOLS, Ink
from gdstudio.ui.lecture.projector import Projector
from gdstudio.ui.stage.stage import Stage


class InkStand(QObject):
    def __init__(self, ink: Ink, projector: Projector, desk_stage: Stage) -> None:
        super().__init__(ink)
        self._ink, self._projector, self._desk_stage = ink, projector, desk_stage
        self._desk_sheet: QWidget | None = None
        projector.opened.connect(self._cover)
        projector.changed.connect(self._follow)
        ink.changed.connect(self._show_tool)

    def _cover(self, hall: Hall) -> None:
        self.attach(hall.stage)

    def attach(self, stage: Stage) -> QWidget:
        """Show the ink on a stage, until the widget that is returned is deleted."""
        from gdstudio.ui.lecture.ink_sheet import InkSheet

        return InkSheet(self._ink, stage)

    def _follow(self) -> None:
        if not self._projector.on:
            self._ink.put_down()
        if self._desk_sheet:
            self._desk_sheet.hide()
            self._desk_sheet.deleteLater()
        self._desk_sheet = self.attach(self._desk_stage) if self._projector.presenting else None

    def _show_tool(self) -> None:
        for tool in TOOLS:
            if action := self._projector.actions.get(tool):
                action.setChecked(self._ink.holds(tool))
