"""Which views are on show, and each one's options, as a form that the keyboard can walk."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFormLayout, QScrollArea, QWidget

from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.stage.catalog import MOST
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.widgets import Combo, as_item, configured, describe, label, scrolling
from gdstudio.ui.views.view import Option, switch

_Row = tuple[str, Option, Callable[[str], object]]  # the control's name, what it shows, and what takes a choice
_COMBO_EDGES = 2  # line heights, for its arrow and padding


class ViewChoices(QScrollArea):
    def __init__(self, player: Player, stage: Stage) -> None:
        super().__init__()
        scrolling(self)
        self._stage = stage
        self._shown: list[tuple[str, Option]] = []
        self._soon = QTimer(self, singleShot=True, interval=0)  # a control must outlive its own signal
        self._soon.timeout.connect(self._show)
        for signal in (player.framed, player.document.views_changed, stage.rebuilt):
            signal.connect(self._follow)

    def _follow(self) -> None:
        if self.isVisible():
            self._soon.start()

    def _rows(self) -> list[_Row]:
        stage = self._stage
        counts = {str(count): tr("{n:View|Views}", n=count) for count in range(1, MOST + 1)}
        layout = Option("count", tr("Layout"), str(len(stage.cards)), counts)
        guess = switch("guess", tr("Hide the Answer Until the End"), stage.guessing(), "")
        rows: list[_Row] = [
            ("choose-count", layout, lambda count: stage.set_count(int(count))),
            ("choose-guess", guess, lambda value: stage.toggle_guessing()),
        ]
        for place, (key, card) in enumerate(stage.cards.items(), 1):
            view = Option("", tr("View {n}", n=place), key, card.offered())
            rows.append((f"choose-view-{place}", view, partial(stage.swap, key)))
            for option in card.view.options():
                rows.append((f"choose-{key}.{option.name}", option, partial(card.view.choose, option.name)))
        return rows

    def _show(self) -> None:
        rows = self._rows()
        if (shown := [(name, option) for name, option, _ in rows]) == self._shown:
            return
        self._shown = shown
        focus = self.window().focusWidget()
        focused = focus.objectName() if focus and self.isAncestorOf(focus) else None
        page = QWidget(self.viewport())
        form = QFormLayout(page, horizontalSpacing=8, verticalSpacing=7)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        margins = form.contentsMargins()
        room = self.width() - margins.left() - margins.right() - self.verticalScrollBar().sizeHint().width()
        for name, option, choose in rows:
            if option.choices is None:
                form.addRow(control := _tick(option, choose))
            else:
                title = label(option.label, "" if option.name else "heading")
                form.addRow(title, control := _combo(option.choices, option.value, choose, page, room))
            control.setObjectName(name)
            describe(control, option.label, option.tip)
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(page)
        page.show()
        if focused:
            (page.findChild(QWidget, focused) or page.findChildren(Combo)[0]).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()


def _tick(option: Option, choose: Callable[[str], object]) -> QWidget:
    box = configured(QCheckBox(as_item(option.label)), checked=option.value == "yes")
    box.clicked.connect(lambda on: choose("yes" if on else "no"))
    return box


def _combo(
    choices: Mapping[str, str], value: str, choose: Callable[[str], object], page: QWidget, room: int
) -> QWidget:
    """One whose choices would be cut off beside its label goes under it."""
    combo = Combo(choices)
    combo.setParent(page)
    combo.ensurePolished()
    combo.select(value)
    widest = max(map(combo.fontMetrics().horizontalAdvance, choices.values()), default=0)
    combo.setMinimumWidth(min(widest + _COMBO_EDGES * combo.fontMetrics().height(), room))
    combo.activated.connect(lambda index: choose(combo.itemData(index)))
    return combo
