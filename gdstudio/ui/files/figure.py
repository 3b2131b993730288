"""Views as a picture for a slide or a report: PNG, SVG or PDF, or the whole run as a GIF."""

import io
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from gdstudio.api import Objectives
from gdstudio.data.atomic import replacing
from gdstudio.data.scene import Scene
from gdstudio.descent.plan import is_landscape
from gdstudio.descent.run import Run
from gdstudio.message import InputError
from gdstudio.state.frame import Frame
from gdstudio.state.pace import automatic_speed
from gdstudio.state.race import Race
from gdstudio.state.still import request_for
from gdstudio.state.task import Progress
from gdstudio.ui.files.lettering import Readout, Title
from gdstudio.ui.files.paper import POINTS_PER_CM, Paper
from gdstudio.ui.files.view_grid import INSET, ViewGrid, vector_resolution
from gdstudio.ui.stage.catalog import VIEWS, available, on_show, views_of
from gdstudio.ui.style.fonts import with_fallbacks
from gdstudio.ui.style.theme import DARK, LIGHT

_FILM_RATE = 12.5  # frames a second; a GIF counts in hundredths
_FILM_PAUSE_MS = 2500
_FILM_PIXELS = 960  # on the longer side, or up to twice that where the type needs more
_FILM_TYPE = 10  # pixels; smaller type blurs
_STILL_TYPE = 17  # the least, in pixels of the layout, so that rounding to whole ones does not show
_PNG_PIXELS, _MOST_DPI = 3200, 600  # on the longer side, unless that would be finer than any printer


def at_rest(frame: Frame) -> Frame:
    return replace(frame, request=replace(frame.request, playing=False, dragging=False), fast=False)


def offered(frame: Frame) -> list[str]:
    """The keys of the views that a figure of a formula can hold. Any other model has them all."""
    if not frame.runners or frame.objective.convex:
        return list(VIEWS)
    return [key for key in available(is_landscape(frame.objective)) if VIEWS[key].applies(frame)]


def _check_suited(paper: Paper, scene: Scene, frame: Frame) -> None:
    """A view with nothing to say about the formula is refused, unless the window would show it too."""
    known, own = offered(frame), on_show(views_of(scene), landscape=is_landscape(frame.objective))
    if unsuited := tuple(key for key in paper.keys if key not in (*known, *own)):
        raise InputError(
            "This formula has nothing to show in {views}. Choose from: {known}.", views=unsuited, known=tuple(known)
        )


class Figure:
    """Views of its own, never on screen, so that a picture does not depend on the window's size. Close it after use.

    It is laid out in pixels of its own, `size` of them, which are those of the GIF if it is an animation.
    """

    def __init__(self, paper: Paper, views: Mapping[str, str], frame: Frame) -> None:
        self._views, moving = views, paper.moving
        self._points = points = QSizeF(*paper.size) * POINTS_PER_CM
        if moving:
            longer = max(points.width(), points.height())
            density = max(_FILM_PIXELS / longer, _FILM_TYPE / paper.points)
            density = min(density, 2 * _FILM_PIXELS / longer)
            type_pixels = round(paper.points * density)
        else:
            type_pixels = max(round(paper.points * 5 / 3), _STILL_TYPE)
            density = type_pixels / paper.points
        self.size = size = (points * density).toSize()
        self._look = look = replace(DARK if paper.dark else LIGHT, size=type_pixels)

        room = QRectF(0, 0, size.width(), size.height()).adjusted(look.px(2), look.px(6), -look.px(2), 0)
        self._words = room.adjusted(look.px(INSET), 0, -look.px(INSET), -look.px(6))
        frames = [frame.at(k) for k in (0, frame.end // 2, frame.end)] if moving else [frame]
        self._title = Title(paper.title, frames, look, self._words.width(), room.height() / 4)
        self._readout = Readout(frames, look, self._words.width()) if moving else None
        room.setTop(room.top() + self._title.height + (look.px(6) if self._title.height else 0))
        if self._readout:
            room.setBottom(self._words.bottom() - self._readout.height)
        # One view alone needs no name where the user's title, or a report's own caption, says what it is.
        named = len(paper.keys) > 1 or paper.title is None
        self._grid = ViewGrid(paper.keys, paper.places, look, room, named)

    def close(self) -> None:
        self._grid.close()

    def paint(self, device: Any, frame: Frame, scale: float = 1) -> None:
        look, words = self._look, self._words
        with QPainter(device) as painter:
            painter.scale(scale, scale)
            painter.fillRect(0, 0, self.size.width() + 2, self.size.height() + 2, QColor(look.card))
            self._title.draw(painter, frame, words.left(), words.top())
            self._grid.paint(painter, frame, self._views)
            if self._readout:
                self._readout.draw(painter, frame, words.left(), words.bottom() - self._readout.height)

    def image(self, frame: Frame, size: QSize | None = None) -> QImage:
        image = QImage(size or self.size, QImage.Format.Format_RGB32)
        self.paint(image, frame, image.width() / self.size.width())
        return image

    @property
    def dpi(self) -> int:
        """Of the PNG."""
        return min(round(_PNG_PIXELS * 72 / max(self._points.width(), self._points.height())), _MOST_DPI)

    @property
    def png_size(self) -> QSize:
        return (self._points * self.dpi / 72).toSize()

    def printed(self, frame: Frame) -> QImage:
        """An image that knows its physical size."""
        image = self.image(frame, self.png_size)
        image.setDotsPerMeterX(round(self.dpi / 0.0254))
        image.setDotsPerMeterY(round(self.dpi / 0.0254))
        return image

    def write(self, path: Path, frame: Frame) -> None:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        resolution = vector_resolution()
        dots = self._points * resolution / 72
        match path.suffix.lower():
            case ".png":
                self.printed(frame).save(buffer, "PNG")  # type: ignore[call-overload]
            case ".svg":
                svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
                svg.setOutputDevice(buffer)
                svg.setResolution(resolution)
                svg.setSize(dots.toSize())
                svg.setViewBox(QRect(0, 0, self.size.width(), self.size.height()))
                self.paint(svg, frame)
                buffer.close()
                buffer.setData(with_fallbacks(bytes(buffer.data().data()).decode()).encode())
            case ".pdf":
                pdf = QPdfWriter(buffer)
                pdf.setResolution(resolution)
                pdf.setPageSize(QPageSize(self._points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
                pdf.setPageMargins(QMarginsF())
                self.paint(pdf, frame, dots.width() / self.size.width())
            case _:
                raise InputError("A figure's name must end in .png, .svg or .pdf, unlike {name}.", name=path.name)
        with replacing(path) as file:
            file.write(buffer.data().data())

    def film(self, frame: Frame) -> Iterator[tuple[float, QImage]]:
        """The run at its automatic pace: the share done, and a picture for each tick of the film."""
        ticks, k, diverging = [0], 0.0, any(runner.diverges for runner in frame.shown)
        while ticks[-1] < frame.end:
            k += automatic_speed(k, frame.end, diverging) / _FILM_RATE
            ticks.append(min(int(k), frame.end))
        image = QImage()
        for index, tick in enumerate(ticks):
            if not index or tick != ticks[index - 1]:
                image = self.image(frame.at(tick))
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
    # Median cut would spend the colors on the large flat areas, and leave a shaded surface in blotches.
    settled = sheet.width * sheet.height // 100  # refining stops once fewer pixels than this change color
    colors = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=settled, dither=Image.Dither.NONE)
    # Matching colors is approximate, and would leave the ground a shade off that of the page around it.
    ground: Any = samples[0].quantize(palette=colors, dither=Image.Dither.NONE).getpixel((0, 0))
    palette = colors.getpalette() or []
    palette[3 * ground : 3 * ground + 3] = samples[0].getpixel((0, 0))

    def frames() -> Iterator[Any]:
        for index, image in enumerate(images):
            progress(index / len(images))
            indexed = picture(image).quantize(palette=colors, dither=Image.Dither.NONE)
            indexed.putpalette(palette)
            yield indexed

    rest, data = frames(), io.BytesIO()
    durations = [round(1000 / _FILM_RATE)] * (len(images) - 1) + [_FILM_PAUSE_MS]
    next(rest).save(data, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    with replacing(path) as file:
        file.write(data.getbuffer())


def check_name(path: Path) -> None:
    """Raises InputError for one that `write_headless` does not take."""
    if path.suffix.lower() not in (".png", ".svg", ".pdf", ".gif"):
        raise InputError("A figure's name must end in .png, .svg, .pdf or .gif, unlike {name}.", name=path.name)


def start_headless() -> None:
    if not QApplication.instance():
        # Windows and macOS always have a desktop, and offscreen Qt would find none of their fonts.
        QApplication(["gdstudio", *(["-platform", "offscreen"] if sys.platform not in ("win32", "darwin") else [])])
        QApplication.setStyle("Fusion")


def last_frame(scene: Scene, runs: Sequence[Run], sweep: bool) -> Frame:
    pins = tuple(replace(pin, settings=run.settings) for pin, run in zip(scene.pins, runs[1:], strict=True))
    request = request_for(replace(scene, settings=runs[0].settings, pins=pins), sweep)
    race = Race(request, Objectives(), given=runs)
    while race.has_work(request.sweep):
        race.work(0.05, request.sweep)
    return race.frame(request, race.frontier)


def write_headless(path: Path, scene: Scene, runs: Sequence[Run], paper: Paper) -> None:
    """For the command line, which has no display."""
    start_headless()
    frame = last_frame(scene, runs, sweep="sweep" in paper.keys)
    _check_suited(paper, scene, frame)
    with closing(Figure(paper, scene.views, frame)) as figure:
        if paper.moving:
            write_gif(path, [image for _, image in figure.film(frame)])
        else:
            figure.write(path, frame)
