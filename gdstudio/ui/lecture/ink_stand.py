"""The ink's part in a talk: it lies on the hall's stage and the presenter's, and its buttons show the tool in hand."""

import shiboken6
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
        self._desk_covers: list[QWidget] = []
        projector.changed.connect(self._follow)
        ink.changed.connect(self._show_tool)

    def _follow(self) -> None:
        for cover in self._desk_covers:
            shiboken6.delete(cover)  # at once: the mirror must not outlast its hall
        self._desk_covers = []
        if hall := self._projector.hall:
            self._cover(hall)
        else:
            self._ink.put_down()

    def _cover(self, hall: Hall) -> None:
        from gdstudio.ui.lecture.ink_mirror import InkMirror
        from gdstudio.ui.lecture.ink_sheet import InkSheet

        ink, desk = self._ink, self._desk_stage
        sheet = InkSheet(ink, hall.stage, in_hall=True)
        if self._projector.presenting:
            self._desk_covers = [InkSheet(ink, desk, in_hall=False), InkMirror(ink, sheet, desk)]

    def _show_tool(self) -> None:
        for tool in TOOLS:
            if action := self._projector.actions.get(tool):
                action.setChecked(self._ink.holds(tool))
