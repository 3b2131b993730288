"""The manual and the README: their links and pictures, on disk and in Help."""

import re
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "resources" / "manual").glob("*.md"))]


def links(page):
    """For each: whether it is a picture, its words, its file and its anchor."""
    found = re.findall(r"(!?)\[([^\]]*)\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [(bool(mark), words, (page.parent / (to or page.name)).resolve(), at) for mark, words, to, at in found]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4).astype(int)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_is_there(page):
    for is_picture, words, file, anchor in links(page):
        assert words, file
        assert file.exists()
        assert not anchor or anchor in anchors(file)
        assert not (is_picture and QImage(str(file)).isNull()), file


def test_every_picture_is_used():
    used = {file.name for page in PAGES for is_picture, _, file, _ in links(page) if is_picture}
    assert used == {file.name for file in (ROOT / "resources" / "pictures").iterdir() if file.suffix != ".csv"}


def test_help_shows_a_picture_whole_at_any_width(app):
    app.act("manual")
    manual = app.find("manual-dialog")
    picture = QImage(str(ROOT / "resources" / "pictures" / "window.png"))
    for width in (1000, 700):
        manual.resize(width, 760)
        app.settle()
        page = manual.page
        block = page.document().find("\N{OBJECT REPLACEMENT CHARACTER}").block()
        box = page.document().documentLayout().blockBoundingRect(block).toRect()
        box.setWidth(page.viewport().width() - 2 * box.left())
        wanted = picture.scaledToWidth(box.width(), Qt.TransformationMode.SmoothTransformation)
        box.setHeight(wanted.height())
        assert abs(pixels(page.viewport().grab(box).toImage()) - pixels(wanted)).mean() < 1


def test_paragraphs_stand_apart_on_every_page(app):
    app.act("manual")
    manual = app.find("manual-dialog")
    manual.contents.setCurrentRow(1)
    document = manual.page.document()
    title, paragraph = (document.documentLayout().blockBoundingRect(document.findBlockByNumber(n)) for n in (0, 1))
    assert paragraph.top() - title.bottom() > 4


def test_help_opens_the_manual_and_its_links_lead_somewhere(app):
    app.act("numbers")
    manual = app.find("manual-dialog")
    assert manual.page.toPlainText().startswith("Why don't my numbers match?")
    for row in range(manual.contents.count()):
        manual.contents.setCurrentRow(row)
        for link in re.findall(r'href="(?!http)([^"]+)"', manual.page.toHtml()):
            manual.contents.setCurrentRow(row)
            manual.page.anchorClicked.emit(link)
            assert link.startswith("#") or manual.contents.currentRow() != row, link
            if "#" in link:
                assert manual.page.textCursor().block().blockFormat().headingLevel() > 1, link
                assert manual.page.viewport().rect().contains(manual.page.cursorRect().center()), link
