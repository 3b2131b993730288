"""Views as a picture for a slide: PNG, SVG or PDF, or the whole run as a GIF."""

import io
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication, QWidget

from gdstudio.api import Problems
from gdstudio.data.atomic import replacing
from gdstudio.data.scene import Scene
from gdstudio.descent.equation import equation
from gdstudio.message import InputError
from gdstudio.descent.run import Run
from gdstudio.state.frame import Frame, Order
from gdstudio.state.language import translate
from gdstudio.state.pace import automatic_speed
from gdstudio.state.race import Race
from gdstudio.state.task import Progress
from gdstudio.ui.story import headline
from gdstudio.ui.theme import LIGHT, Look
from gdstudio.ui.views import MOST, VIEWS, on_show, places

SLIDE = QSize(1600, 900)
FILM = QSize(960, 540)
_FILM_RATE = 12.5  # frames a second; a GIF counts in hundredths
_FILM_PAUSE_MS = 2500


class Figure:
    """Views of its own, never on screen, so that a picture does not depend on the window's size. Close it after use."""

    def __init__(self, keys: Sequence[str], views: Mapping[str, str], look: Look, size: QSize = SLIDE) -> None:
        self.size, self._views = size, views
        self._look = look = replace(look, size=max(size.width() // {1: 62, 2: 76}.get(len(keys), 94), 12), least=0)
        self._holder = QWidget()
        self._holder.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self._line = QFontMetrics(look.font(1.15)).height()
        self._margin = margin = look.px(10)
        top = margin + 2 * self._line + margin // 2
        width, height = (size.width() - margin) // min(len(keys), 2), (size.height() - top) // 2
        self._parts = []
        for key, (row, column, rows) in zip(keys, places(len(keys)), strict=True):
            view = VIEWS[key](look)
            view.setParent(self._holder)
            box = QRect(margin + column * width, top + row * height, width - margin, rows * height - margin)
            view.setGeometry(box.adjusted(0, self._line, 0, 0))
            self._parts.append(view)
        self._holder.resize(size)
        self._holder.show()

    def close(self) -> None:
        self._holder.close()
        self._holder.deleteLater()

    def paint(self, device: Any, frame: Frame, scale: float = 1) -> None:
        look, margin, line = self._look, self._margin, self._line
        with QPainter(device) as painter:
            painter.scale(scale, scale)
            painter.fillRect(0, 0, self.size.width(), self.size.height(), QColor(look.card))

            def write(text: str, color: str, box: QRect, share: float, bold: bool) -> None:
                painter.setFont(font := look.font(share, bold))
                painter.setPen(QColor(color))
                text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() - look.px(8))
                painter.drawText(box.adjusted(look.px(8), 0, look.px(8), 0), Qt.AlignmentFlag.AlignVCenter, text)

            box = QRect(margin, margin, self.size.width() - 2 * margin, line)
            write(*headline(frame, look), box, 1.15, True)
            write(equation(frame.problem, frame.current.theta), look.text, box.translated(0, line), 1, False)
            for view in self._parts:
                view.show_frame(frame, self._views)
                write(translate(view.title), look.text, QRect(view.x(), view.y() - line, view.width(), line), 1, True)
                painter.save()
                painter.translate(view.pos())
                view.export(painter)
                painter.restore()

    def image(self, frame: Frame, scale: float = 2) -> QImage:
        image = QImage(self.size * scale, QImage.Format.Format_RGB32)
        self.paint(image, frame, scale)
        return image

    def write(self, path: Path, frame: Frame) -> None:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        # pyqtgraph records its axes as pictures, which Qt rescales unless the resolutions agree.
        resolution = self._holder.logicalDpiX()
        match path.suffix.lower():
            case ".png":
                self.image(frame).save(buffer, "PNG")  # type: ignore[call-overload]
            case ".svg":
                svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
                svg.setOutputDevice(buffer)
                svg.setResolution(resolution)
                svg.setSize(self.size)
                svg.setViewBox(QRect(0, 0, self.size.width(), self.size.height()))
                self.paint(svg, frame)
            case ".pdf":
                pdf = QPdfWriter(buffer)
                pdf.setResolution(resolution)
                pdf.setPageSize(QPageSize(QSizeF(self.size) / resolution, QPageSize.Unit.Inch))
                pdf.setPageMargins(QMarginsF())
                self.paint(pdf, frame)
            case _:
                raise InputError("A figure's name must end in .png, .svg or .pdf, unlike {name}.", name=path.name)
        with replacing(path) as file:
            file.write(buffer.data().data())

    def film(self, frame: Frame) -> Iterator[tuple[float, QImage]]:
        """The run at its automatic pace: the share done, and a picture for each tick of the film."""
        ticks, k, diverging = [0], 0.0, any(head.diverges for head in frame.shown)
        while ticks[-1] < frame.end:
            k += automatic_speed(k, frame.end, diverging) / _FILM_RATE
            ticks.append(min(int(k), frame.end))
        image = QImage()
        for index, tick in enumerate(ticks):
            if not index or tick != ticks[index - 1]:
                image = self.image(frame.at(tick), 1)
            yield index / len(ticks), image


def write_gif(path: Path, images: Sequence[QImage], progress: Progress = lambda share: None) -> None:
    """Any thread may call this. Pillow merges repeated pictures into one longer frame."""
    from PIL import Image

    def picture(image: QImage) -> Any:
        return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "BGRX")

    # One palette for the whole film, or the colors would flicker.
    samples = [picture(images[index]) for index in (0, len(images) // 2, -1)]
    sheet = Image.new("RGB", (samples[0].width, 3 * samples[0].height))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * sample.height))
    colors = sheet.quantize(255, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)

    def frames() -> Iterator[Any]:
        for index, image in enumerate(images):
            progress(index / len(images))
            yield picture(image).quantize(palette=colors, dither=Image.Dither.NONE)

    rest, data = frames(), io.BytesIO()
    durations = [round(1000 / _FILM_RATE)] * (len(images) - 1) + [_FILM_PAUSE_MS]
    next(rest).save(data, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    with replacing(path) as file:
        file.write(data.getbuffer())


def check_figure(path: Path | None, keys: Sequence[str]) -> None:
    """Raises InputError for a name or for views that `write_headless` does not take."""
    if path and path.suffix.lower() not in (".png", ".svg", ".pdf", ".gif"):
        raise InputError("A figure's name must end in .png, .svg, .pdf or .gif, unlike {name}.", name=path.name)
    if set(keys) - set(VIEWS) or len(set(keys)) > MOST:
        raise InputError("Choose up to {most} views from: {known}.", most=MOST, known=tuple(VIEWS))


def write_headless(path: Path, scene: Scene, runs: Sequence[Run], keys: Sequence[str] | None) -> None:
    """For the command line, which has no display."""
    keys = list(dict.fromkeys(keys or on_show(scene.views)))
    check_figure(path, keys)
    if not QApplication.instance():
        # Windows and macOS always have a desktop, and offscreen Qt would find none of their fonts.
        QApplication(["gdstudio", *(["-platform", "offscreen"] if sys.platform not in ("win32", "darwin") else [])])
        QApplication.setStyle("Fusion")
    pins = tuple(replace(pin, settings=run.settings) for pin, run in zip(scene.pins, runs[1:], strict=True))
    order = Order(table=scene.table, settings=runs[0].settings, pins=pins, sweep="sweep" in keys)
    race = Race(order, Problems(), given=runs)
    while race.has_work(order.sweep):
        race.work(0.05, order.sweep)
    frame, moving = race.frame(order, race.frontier), path.suffix.lower() == ".gif"
    with closing(Figure(keys, scene.views, LIGHT, FILM if moving else SLIDE)) as figure:
        if moving:
            write_gif(path, [image for _, image in figure.film(frame)])
        else:
            figure.write(path, frame)
