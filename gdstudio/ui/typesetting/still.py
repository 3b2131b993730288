"""A widget whose picture changes seldom."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEngine, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget


class Still(QWidget):
    """It keeps what `draw` drew, so that to paint it again, as under a moving pointer, costs next to nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._picture = QPixmap()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        self._picture = QPixmap()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if painter.paintEngine().type() == QPaintEngine.Type.Raster:
                painter.drawPixmap(0, 0, self._kept())
            else:
                self.draw(painter)  # text stays text

    def _kept(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._picture.size() != self.size() * ratio or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.draw(painter)
        return self._picture
