"""Small widgets that several panels use. Whatever text they are given stays plain text."""

import html
import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QActionGroup,
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSlider,
    QStyledItemDelegate,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

_Object = TypeVar("_Object", bound=QObject)
_Area = TypeVar("_Area", bound=QScrollArea)
_NUMBER = re.compile(r"−?\d[\d,.]*(e-?\d+)?")


def configured(target: _Object, **properties: Any) -> _Object:
    """Qt's constructors take properties too, but PySide's type stubs know only some of them."""
    for name, value in properties.items():
        if not target.setProperty(name, value):
            raise AttributeError(name)
    return target


def as_tip(text: str) -> str:
    """For a tooltip or a message box, which would otherwise guess whether the text is HTML."""
    return f'<qt><span style="white-space: pre-wrap">{html.escape(text)}</span></qt>' if text else ""


def as_item(text: str) -> str:
    """For a menu or a button, where & would mark a shortcut and a tab would start one."""
    text = " ".join(text.split())
    return (text if len(text) <= 60 else text[:59] + "…").replace("&", "&&")


def describe(widget: QWidget, name: str, tip: str = "") -> None:
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(tip)
    widget.setToolTip(as_tip(tip or name))


def set_role(widget: QWidget, role: str) -> None:
    """Pick one of the style sheet's variants."""
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setProperty("role", role)
    return result


def button(text: str, tip: str = "", role: str = "") -> QPushButton:
    """A click leaves the keyboard where it was, so that Space still plays."""
    result = configured(QPushButton(as_item(text)), focusPolicy=Qt.FocusPolicy.TabFocus)
    result.setProperty("role", role)
    describe(result, text, tip)
    return result


def link(text: str, tip: str = "") -> QToolButton:
    """A button that looks like a link."""
    result = configured(QToolButton(), text=text, focusPolicy=Qt.FocusPolicy.TabFocus)
    result.setProperty("role", "link")
    describe(result, text, tip)
    return result


def check_box(text: str, name: str) -> QCheckBox:
    """As with `button`, a click leaves the keyboard where it was."""
    return configured(QCheckBox(text), objectName=name, focusPolicy=Qt.FocusPolicy.TabFocus)


def scrolling(area: _Area) -> _Area:
    """Only up and down, and never with the keyboard's focus."""
    configured(area, widgetResizable=True, focusPolicy=Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def action_button(action: QAction) -> QToolButton:
    result = configured(QToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus, accessibleName=action.iconText())
    result.setDefaultAction(action)
    result.setObjectName(f"{action.objectName()}-button")
    return result


def _fill(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)


def row(*parts: QWidget | QLayout | None, spacing: int = 6, margin: int = 0) -> QHBoxLayout:
    """None stretches."""
    layout = QHBoxLayout()
    _fill(layout, parts, spacing, margin)
    return layout


def column(*parts: QWidget | QLayout | None, spacing: int = 6, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, spacing, margin)
    return layout


def offer(menu: QMenu, choices: Mapping[str, str], value: str, choose: Callable[[str], object]) -> QMenu:
    """Fill a menu with values to choose one from."""
    group = menu.findChild(QActionGroup) or QActionGroup(menu)
    for key, text in choices.items():
        action = configured(menu.addAction(as_item(text)), checkable=True, checked=key == value)
        group.addAction(action)
        action.triggered.connect(partial(lambda key, checked=False: choose(key), key))
    return menu


def tab_stops(part: QWidget) -> list[QWidget]:
    """The widgets in it that Tab stops at, in the order in which they were laid out."""
    inside = part.findChildren(QWidget)
    return [
        w
        for w in inside
        if w.focusPolicy() & Qt.FocusPolicy.TabFocus and w.window() is part.window() and not w.focusProxy()
    ]


def shortened(text: str, metrics: QFontMetrics, width: int) -> str:
    """Cut short if need be, but never inside a number, which would then read as another."""
    cut = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    if cut == text:
        return text
    kept = len(cut) - 1
    for found in _NUMBER.finditer(text):
        if found.start() < kept < found.end():
            return text[: found.start()] + "…"
    return cut


class Checklist(QMenu):
    """A menu that stays open while its entries are ticked."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (action := self.actionAt(event.position().toPoint())) and action is self.activeAction():
            action.trigger()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.activeAction():
            self.activeAction().trigger()
        else:
            super().keyPressEvent(event)


class Line(QWidget):
    """One line of text, cut short if need be. Unlike a label's, changing it does not lay the window out again."""

    def __init__(self) -> None:
        super().__init__()
        self._text, self._color = "", ""
        self.set_font(QFont())  # a new widget is 480 pixels high, and a window would grow to hold that

    def text(self) -> str:
        return self._text

    def set_text(self, text: str, color: str) -> None:
        if (text, color) != (self._text, self._color):
            self._text, self._color = text, color
            self.setAccessibleName(text)
            self.update()

    def fits(self, text: str) -> bool:
        return len(text) < 300 and QFontMetrics(self._font).horizontalAdvance(text) <= self.width()

    def set_font(self, font: QFont) -> None:
        self._font = font
        self.setFixedHeight(QFontMetrics(font).height())

    def sizeHint(self) -> QSize:
        return QSize(4000, self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(40, self.height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(as_tip(self._text))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(self._font)
            painter.setPen(QColor(self._color))
            text = shortened(self._text[:600], painter.fontMetrics(), self.width())
            painter.drawText(0, painter.fontMetrics().ascent(), text)  # a taller script would push a box's line down


class Combo(QComboBox):
    """Scrolling past it does not change it."""

    def __init__(self, choices: Mapping[str, str] | None = None) -> None:
        super().__init__()
        configured(self, focusPolicy=Qt.FocusPolicy.TabFocus)
        self._choices: Mapping[str, str] = {}
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setMaxVisibleItems(16)
        self.setItemDelegate(QStyledItemDelegate(self))  # Qt's own for drop-downs ignores the style sheet
        self.offer(choices or {})

    def offer(self, choices: Mapping[str, str]) -> None:
        if list(choices.items()) != list(self._choices.items()):
            self._choices = choices
            self.clear()
            for value, text in choices.items():
                self.addItem(text, value)

    def select(self, value: str | None) -> None:
        self.setCurrentIndex(self.findData(value))

    def showPopup(self) -> None:
        """The list is as wide as its entries, however narrow the box."""
        view = self.view()
        view.ensurePolished()
        wanted = view.sizeHintForColumn(0) + view.verticalScrollBar().sizeHint().width() + 2 * view.frameWidth()
        view.setMinimumWidth(min(wanted, self.screen().availableSize().width() // 2))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Slider(QSlider):
    """The handle goes straight to where it is pressed."""

    def __init__(self, steps: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        configured(self, maximum=steps, focusPolicy=Qt.FocusPolicy.TabFocus)
        self.inset = 7  # half the handle's width

    def x_of(self, value: float) -> float:
        return self.inset + value / self.maximum() * (self.width() - 2 * self.inset)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - self.inset) / max(self.width() - 2 * self.inset, 1)
            self.setSliderPosition(round(min(max(share, 0), 1) * self.maximum()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def hideEvent(self, event: QEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
