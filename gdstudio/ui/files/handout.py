"""A talk as one PDF, with a page for each scene."""

from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from gdstudio.api import Objectives
from gdstudio.data.atomic import replacing
from gdstudio.data.scene import Scene, poses_landscape
from gdstudio.message import InputError
from gdstudio.state.background import Background
from gdstudio.ui.files.handout_page import PIXELS_PER_POINT, HandoutPage
from gdstudio.ui.files.pdf_text import searchable
from gdstudio.ui.files.view_grid import vector_resolution
from gdstudio.ui.stage.catalog import SHOWN, on_show, views_of

_LETTER_TERRITORIES = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


def page_size(locale: QLocale) -> QPageSize:
    letter = QLocale.territoryToCode(locale.territory()) in _LETTER_TERRITORIES
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


def check_name(path: Path) -> None:
    if path.suffix.lower() != ".pdf":
        raise InputError("A handout's name must end in .pdf, unlike {name}.", name=path.name)


def as_at_the_desk(scene: Scene) -> Scene:
    """With all the views that the window shows of it."""
    keys = on_show(views_of(scene), landscape=poses_landscape(scene.table, scene.settings))
    return replace(scene, views={**scene.views, SHOWN.name: " ".join(keys)})


def writing_handout(
    path: Path, title: str, scenes: Sequence[Scene], answers: bool, background: Background | None = None
) -> Generator[float, None, None]:
    """It yields the share done, often. The file is written only at the very end, so closing it leaves no trace."""
    buffer, paper, objectives = QBuffer(), page_size(QLocale()), Objectives()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setTitle(title)
    pdf.setCreator("gdstudio")
    pdf.setResolution(vector_resolution())
    pdf.setPageSize(paper)
    pdf.setPageMargins(QMarginsF())
    scale = pdf.resolution() / 72 / PIXELS_PER_POINT
    with QPainter(pdf) as painter:
        painter.scale(scale, scale)
        for index, scene in enumerate(scenes):
            if index:
                pdf.newPage()
            page = HandoutPage(painter, paper.size(QPageSize.Unit.Point), answers)
            page.draw_margins(title, index + 1, len(scenes))
            with closing(page.drawing(scene, index + 1, objectives, background)) as steps:
                for _ in steps:
                    yield index / len(scenes)
    with replacing(path) as file:
        file.write(searchable(bytes(buffer.data().data())))
