"""Small pictures of the scenes, made a little at a time while nothing is moving."""

from collections.abc import Generator, Hashable
from contextlib import closing
from dataclasses import replace

from PySide6.QtCore import QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QApplication

from gdstudio.api import Objectives
from gdstudio.data.scene import Scene
from gdstudio.state.background import Background
from gdstudio.state.language import say, translate
from gdstudio.state.player import Player
from gdstudio.state.still import still
from gdstudio.ui.style.theme import DARK, LIGHT, Look

SIZE = QSize(720, 405)  # at which they are drawn and kept
_TYPE, _LARGE_TYPE = 14, 19  # pixels. One or two views have room for the larger, and so for bolder lines
_MOST = 64  # that are kept: 75 MB
_PACE_MS, _MOVING_PACE_MS = 4, 100

_Making = Generator[None, None, None]


def _key(scene: Scene, dark: bool) -> Hashable:
    """All that the picture depends on, so that typing a name or a note does not draw it again."""
    if scene.text_only:
        return (scene.caption, dark)
    return (scene.table, scene.settings, scene.pins, scene.loop, scene.iteration, tuple(scene.views.items()), dark)


class Thumbnails(QObject):
    """Each shows its scene as it opens. `stop` must be called before this is destroyed."""

    changed = Signal()  # one is ready. Whoever still lacks one must ask again

    def __init__(self, player: Player, parent: QObject) -> None:
        super().__init__(parent)
        self._player = player
        self._objectives = Objectives()
        self._background = Background(self)  # not the player's, whose views must never wait for a thumbnail
        self._kept: dict[Hashable, QPixmap] = {}  # the one that was last used is last
        self._wanted: dict[Hashable, tuple[Scene, bool]] = {}
        self._making: _Making | None = None
        self._stopped = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)
        player.document.loaded.connect(self._forget)

    def of(self, scene: Scene, look: Look, width: int) -> QPixmap | None:
        """None until it is ready. It has the shape of `SIZE`."""
        key = _key(scene, look.dark)
        if (picture := self._kept.pop(key, None)) is not None:
            self._kept[key] = picture
            return _scaled(picture, width)
        self._wanted[key] = (scene, look.dark)
        if not (self._timer.isActive() or self._stopped):
            self._timer.start(_PACE_MS)
        return None

    def stop(self) -> None:
        self._stopped = True
        self._timer.stop()
        self._forget()
        self._background.stop()

    def _forget(self) -> None:
        if self._making:
            self._making.close()
        self._making, self._kept, self._objectives = None, {}, Objectives()
        self._ask_again()

    def _ask_again(self) -> None:
        """So that those which were scrolled past, or changed, are never made."""
        self._wanted = {}
        if not self._stopped:
            self.changed.emit()

    def _work(self) -> None:
        if self._player.request.moving:
            self._timer.start(_MOVING_PACE_MS)
            return
        if not self._making and self._wanted:
            self._making = self._make(*next(iter(self._wanted.values())))
        if self._making:
            self._timer.start(_PACE_MS)
            try:
                next(self._making)
            except StopIteration:
                self._making = None
                self._ask_again()

    def _make(self, scene: Scene, dark: bool) -> _Making:
        look = replace(DARK if dark else LIGHT, size=_TYPE)
        picture = QPixmap(SIZE)
        picture.fill(QColor(look.card))
        try:
            with QPainter(picture) as painter:
                yield from self._draw(painter, scene, look)
        finally:  # one that fails is not tried for ever
            self._kept[_key(scene, dark)] = picture
            if len(self._kept) > _MOST:
                del self._kept[next(iter(self._kept))]

    def _draw(self, painter: QPainter, scene: Scene, look: Look) -> _Making:
        from gdstudio.ui.files.paper import window_places
        from gdstudio.ui.files.view_grid import ViewGrid, projected_views
        from gdstudio.ui.typesetting.page import draw_page

        whole = QRectF(0, 0, SIZE.width(), SIZE.height())
        if scene.text_only:
            draw_page(painter, whole, look, translate(scene.caption))
            return
        keys = projected_views(scene)
        look = replace(look, size=_LARGE_TYPE) if len(keys) <= 2 else look
        frame = yield from still(scene, "sweep" in keys, self._objectives, self._background)
        room = whole.adjusted(look.px(8), look.px(12), -look.px(8), 0)
        if frame.error:
            painter.setFont(look.font(2))
            painter.setPen(QColor(look.muted))
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, say(frame.error))
            return
        with closing(ViewGrid(keys, window_places(len(keys)), look, room, named=False)) as grid:
            yield from grid.prepare(frame, scene.views, self._background)
            yield from grid.painting(painter, frame, scene.views)


def _scaled(picture: QPixmap, width: int) -> QPixmap:
    ratio = max(screen.devicePixelRatio() for screen in QApplication.screens())
    name, result = f"thumbnail {picture.cacheKey()} {width} {ratio}", QPixmap()
    if not QPixmapCache.find(name, result):
        result = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        result.setDevicePixelRatio(ratio)
        QPixmapCache.insert(name, result)
    return result
