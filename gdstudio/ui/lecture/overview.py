"""Every scene at a glance, to jump to any of them."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHideEvent, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gdstudio.state.document import Change
from gdstudio.state.language import tr
from gdstudio.state.presenter import Presenter
from gdstudio.ui.files.lettering import wrapped, write
from gdstudio.ui.lecture.thumbnails import SIZE, Thumbnails
from gdstudio.ui.style.theme import LIGHT, Look, blend
from gdstudio.ui.style.widgets import configured
from gdstudio.ui.typesetting.scene_title import scene_title

_Key = Qt.Key
_SHAPE = SIZE.height() / SIZE.width()
_LEAST_WIDTH, _LEAST_EMS = 190, 11  # of a tile, in pixels and in type sizes
_MOST_IN_SIGHT = 36  # well below the number of thumbnails that are kept
_PADDING, _NAME_LINES = 7, 2


class _Tiles(QStyledItemDelegate):
    def __init__(self, presenter: Presenter, thumbnails: Thumbnails, parent: QObject) -> None:
        super().__init__(parent)
        self._presenter, self._thumbnails = presenter, thumbnails
        self.look, self.width, self._longest_name = LIGHT, _LEAST_WIDTH, 0

    def restyle(self, look: Look) -> None:
        metrics, scenes = QFontMetrics(look.font(bold=True)), self._presenter.document.scenes
        self.look = look
        self._longest_name = max((metrics.horizontalAdvance(scene_title(scene)) for scene in scenes), default=0)

    def size_at(self, width: int) -> QSize:
        look, padding = self.look, self.look.px(_PADDING)
        names = self._name_lines(width) * QFontMetrics(look.font()).height() + look.px(5)
        return QSize(width, round((width - 2 * padding) * _SHAPE) + names + 2 * padding)

    def _name_lines(self, width: int) -> int:
        room = width - 2 * self.look.px(_PADDING) - self._badge_width(len(self._presenter.document.scenes))
        return 1 if self._longest_name + self.look.px(6) <= room else _NAME_LINES

    def _badge_width(self, number: int) -> int:
        metrics = QFontMetrics(self.look.font(bold=True))
        return max(metrics.horizontalAdvance(str(number)) + self.look.px(7), metrics.height())

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self.size_at(self.width)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        look, padding = self.look, self.look.px(_PADDING)
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        tile = QRectF(option.rect)
        picture = tile.adjusted(padding, padding, -padding, 0)
        picture.setHeight(round(picture.width() * _SHAPE))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen or hovered:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(blend(look.window, look.accent, 0.18 if chosen else 0.08))
            painter.drawRoundedRect(tile, look.px(9), look.px(9))
        self._draw_picture(painter, picture, index.row(), chosen)
        self._draw_name(painter, picture, index.row())
        painter.restore()

    def _draw_picture(self, painter: QPainter, box: QRectF, row: int, chosen: bool) -> None:
        look, outline = self.look, QPainterPath()
        outline.addRoundedRect(box, look.px(5), look.px(5))
        painter.fillPath(outline, QColor(look.card))
        if picture := self._thumbnails.of(self._presenter.document.scenes[row], look, round(box.width())):
            painter.save()
            painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
            painter.drawPixmap(box.topLeft(), picture)
            painter.restore()
        edge = QPen(QColor(look.accent), look.px(3)) if chosen else QPen(QColor(look.border), look.px(1))
        painter.strokePath(outline, edge)

    def _draw_name(self, painter: QPainter, picture: QRectF, row: int) -> None:
        """The number of the scene that is on show is set in a badge."""
        look, current = self.look, row == self._presenter.index
        bold, font = look.font(bold=True), look.font(bold=current)
        line, number = QFontMetrics(font).height(), str(row + 1)
        badge = QRectF(picture.left(), picture.bottom() + look.px(5), self._badge_width(row + 1), line)
        if current:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.accent))
            painter.drawRoundedRect(badge, line / 2, line / 2)
        painter.setFont(bold)
        painter.setPen(QColor(look.on_accent if current else look.accent))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, number)
        left = badge.right() + look.px(4)
        name = scene_title(self._presenter.document.scenes[row])
        for index, text in enumerate(wrapped(name, font, picture.right() - left, self._name_lines(self.width))):
            write(painter, text, left, badge.top() + index * line, font, look.text)


class Overview(QWidget):
    """It covers `over` from `open` until a scene is chosen or Esc is pressed, and then deletes itself."""

    def __init__(self, presenter: Presenter, thumbnails: Thumbnails, over: QWidget) -> None:
        super().__init__(over)
        configured(self, visible=False, objectName="overview")
        self._presenter, self._document, self._over = presenter, presenter.document, over
        self._look, self._columns, self._typed = LIGHT, 1, ""
        self._look_of: Callable[[], Look] = lambda: LIGHT
        self._last_focus: QWidget | None = None
        self.grid = grid = QListWidget(self)
        grid.setViewMode(QListWidget.ViewMode.IconMode)
        grid.setMovement(QListWidget.Movement.Static)
        grid.setResizeMode(QListWidget.ResizeMode.Adjust)
        grid.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        grid.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        configured(grid, objectName="overview-scenes", accessibleName=tr("Overview"), mouseTracking=True)
        configured(grid, uniformItemSizes=True, styleSheet="QListWidget { background: transparent; border: none; }")
        self._tiles = _Tiles(presenter, thumbnails, self)
        grid.setItemDelegate(self._tiles)
        grid.clicked.connect(self._go)
        self.setFocusProxy(grid)
        thumbnails.changed.connect(grid.viewport().update)
        self._document.changed.connect(self._follow)

    def open(self, look_of: Callable[[], Look]) -> None:
        """`look_of` is asked again whenever the style changes."""
        self._look_of = look_of
        self._last_focus, self._typed = self.window().focusWidget(), ""
        for number, scene in enumerate(self._document.scenes, 1):
            self.grid.addItem(QListWidgetItem(f"{number} {scene_title(scene)}"))
        self._restyle()
        self.show()
        self.raise_()
        self.activateWindow()
        self.setFocus()
        self._mark(self._presenter.index or 0)
        self.grid.scrollTo(self.grid.currentIndex(), QListWidget.ScrollHint.PositionAtCenter)
        if app := QApplication.instance():
            app.installEventFilter(self)  # which comes before whatever keeps the clicker's keys for the window

    def _restyle(self) -> None:
        self._look = self._look_of()
        self._tiles.restyle(self._look)
        self._arrange()
        self.update()

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():  # the window is only minimized
            return
        if app := QApplication.instance():
            app.removeEventFilter(self)
        self.hide()
        self.setObjectName("")
        self.deleteLater()

    def _follow(self, change: Change) -> None:
        if change.before.scenes is not self._document.scenes or change.before.scene != self._presenter.index:
            self.hide()

    # ── Looks ──

    @property
    def _heading(self) -> QRectF:
        look = self._look
        return QRectF(look.px(18), look.px(4), self.width() - 2 * look.px(18), look.px(36))

    def _arrange(self) -> None:
        """The largest tiles at which all are in sight, or else the smallest that can be made out."""
        look, count, size_at = self._look, self.grid.count(), self._tiles.size_at
        self.setGeometry(self._over.rect())
        room = self.rect().adjusted(look.px(11), round(self._heading.bottom()), -look.px(11), -look.px(4))
        least = max(
            _LEAST_WIDTH, _LEAST_EMS * look.size, math.sqrt(room.width() * room.height() / _MOST_IN_SIGHT / _SHAPE)
        )
        most = max(int(room.width() / least), 1)

        def height_in(columns: int) -> int:
            return math.ceil(count / columns) * size_at(room.width() // columns).height()

        self._columns = next((n for n in range(2, most) if height_in(n) <= room.height()), most)
        self._tiles.width = room.width() // self._columns
        spare = room.height() - height_in(self._columns)
        bar = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if spare < 0 else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.grid.setVerticalScrollBarPolicy(bar)
        self.grid.setGridSize(size_at(self._tiles.width))
        self.grid.setGeometry(room.adjusted(0, max(spare, 0) // 3, look.px(11), 0))  # the margin holds the bar
        self.grid.verticalScrollBar().setSingleStep(look.px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, middle = self._look, Qt.AlignmentFlag.AlignVCenter
        title = tr("Go to scene {number}", number=self._typed) if self._typed else tr("Overview")
        hint = tr("Arrows or a number, then Enter.  Esc closes.")
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(look.window))
            painter.setFont(look.font(1.25, bold=True))
            painter.setPen(QColor(look.accent if self._typed else look.text))
            taken = painter.drawText(self._heading, middle, title).width() + look.px(20)
            painter.setFont(look.font())
            painter.setPen(QColor(look.muted))
            if painter.fontMetrics().horizontalAdvance(hint) <= self._heading.width() - taken:
                painter.drawText(self._heading, middle | Qt.AlignmentFlag.AlignRight, hint)

    # ── Keys ──

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._over and event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            self._restyle()
        pressed = event.type() in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
        if not (pressed and isinstance(event, QKeyEvent) and watched is self.grid):
            return False
        command = self._command(event)
        if command and event.type() == QEvent.Type.KeyPress:
            command()
        event.setAccepted(command is not None)
        return True

    def _command(self, event: QKeyEvent) -> Callable[[], object] | None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        if _Key.Key_0 <= event.key() <= _Key.Key_9:
            return partial(self._type, self._typed + chr(event.key()))
        row, last, columns = self.grid.currentRow(), self.grid.count() - 1, self._columns
        places: dict[int, int] = {
            _Key.Key_Left: row - 1,
            _Key.Key_PageUp: row - 1,
            _Key.Key_Right: row + 1,
            _Key.Key_PageDown: row + 1,
            _Key.Key_Up: row - columns if row >= columns else row,
            _Key.Key_Down: row + columns if row // columns < last // columns else row,
            _Key.Key_Home: 0,
            _Key.Key_End: last,
        }
        if event.key() in places:
            return partial(self._mark, places[event.key()])
        commands: dict[int, Callable[[], object]] = {
            _Key.Key_Return: self._go,
            _Key.Key_Enter: self._go,
            _Key.Key_Space: self._go,
            _Key.Key_Backspace: partial(self._type, self._typed[:-1]),
            _Key.Key_Escape: self.dismiss,
        }
        return commands.get(event.key())

    def _mark(self, row: int, typed: str = "") -> None:
        self._typed = typed
        self.grid.setCurrentRow(min(max(row, 0), self.grid.count() - 1))
        self.update()

    def _type(self, digits: str) -> None:
        """A digit that makes the number too large begins another."""
        numbers = [int(each) for each in (digits, digits[-1:]) if each]
        if number := next((each for each in numbers if 1 <= each <= self.grid.count()), 0):
            self._mark(number - 1, str(number))
        else:
            self._mark(self.grid.currentRow())

    def _go(self, *_: object) -> None:
        row = self.grid.currentRow()
        self.dismiss()
        with self._document.attempt():
            self._document.show_scene(row)

    def dismiss(self) -> None:
        """The keyboard goes back to where it was."""
        if self._last_focus in self.window().findChildren(QWidget):  # unless that has been deleted
            assert self._last_focus
            self._last_focus.setFocus()
        self.hide()
