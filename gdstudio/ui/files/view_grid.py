"""Views that are never on screen, for a figure, a handout or a thumbnail."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPicture
from PySide6.QtWidgets import QWidget

from gdstudio.data.scene import Scene, poses_landscape
from gdstudio.state.background import Background, Slow
from gdstudio.state.frame import Frame
from gdstudio.state.language import translate
from gdstudio.ui.files.lettering import write
from gdstudio.ui.files.paper import Place
from gdstudio.ui.stage.catalog import VIEWS, on_show, views_of
from gdstudio.ui.style.theme import Look
from gdstudio.ui.views.view import View

INSET = 8  # of a view's own contents, at the usual size


def projected_views(scene: Scene) -> list[str]:
    return on_show(views_of(scene), projecting=True, landscape=poses_landscape(scene.table, scene.settings))


def vector_resolution() -> int:
    """pyqtgraph records its axes as pictures, which Qt rescales unless a file has the same resolution as they do."""
    return QPicture().logicalDpiX()


class ViewGrid:
    """Close it after use."""

    def __init__(self, keys: Sequence[str], places: Sequence[Place], look: Look, room: QRectF, named: bool) -> None:
        self._look = look
        self._holder = QWidget()
        self._holder.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._holder.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._name_height = QFontMetrics(look.font()).height() + look.px(2) if named else 0
        self._parts = [self._view(key, place, room) for key, place in zip(keys, places, strict=True)]
        self._holder.resize(round(room.right()) + 1, round(room.bottom()) + 1)
        self._holder.show()

    def _view(self, key: str, place: Place, room: QRectF) -> View:
        corner = room.topLeft() + QPointF(place.left * room.width(), place.top * room.height())
        box = QRectF(corner, QSizeF(place.width * room.width(), place.height * room.height())).toRect()
        view = VIEWS[key](self._look)
        view.setParent(self._holder)
        view.setGeometry(box.adjusted(0, self._name_height, 0, -self._look.px(6)))
        return view

    def close(self) -> None:
        self._holder.close()
        self._holder.deleteLater()

    def prepare(self, frame: Frame, views: Mapping[str, str], background: Background) -> Iterator[None]:
        """Have the background do the views' slow work, which `paint` would do itself. It yields until that is done."""
        for view in self._parts:
            slows = view.findChildren(Slow)
            for slow in slows:
                slow.work_in(background)
            view.show_frame(frame, views)
            while True:
                yield
                view.grab()  # a view asks for some things only as it is painted
                if not any(slow.busy for slow in slows):
                    break
                while any(slow.busy for slow in slows):
                    yield
            for slow in slows:
                slow.work_in(None)
            yield

    def paint(self, painter: QPainter, frame: Frame, views: Mapping[str, str]) -> None:
        for _ in self.painting(painter, frame, views):
            pass

    def painting(self, painter: QPainter, frame: Frame, views: Mapping[str, str]) -> Iterator[None]:
        """It yields after each view."""
        look = self._look
        for view in self._parts:
            view.show_frame(frame, views)
            if self._name_height:
                corner = (view.x() + look.px(INSET), view.y() - self._name_height)
                write(painter, translate(view.title), *corner, look.font(bold=True), look.text)
            painter.save()
            painter.translate(view.pos())
            view.export(painter)
            painter.restore()
            yield
