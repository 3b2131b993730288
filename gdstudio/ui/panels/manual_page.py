"""A page of the manual, with its pictures as wide as there is room for."""

import re
from collections.abc import Iterator
from importlib.resources import files

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextBlock, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from gdstudio.state.language import tr

_MARGIN = 18
_PICTURE = re.compile(r"!\[[^\]]*\]\(([^)]+)\)")


class ManualPage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Manual"))
        self.document().setDocumentMargin(_MARGIN)
        # A bar that came and went would change the pictures' width, and so the need for a bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._pictures: dict[str, QImage] = {}

    def show_markdown(self, text: str) -> None:
        folder = files("gdstudio.resources") / "manual"
        self._pictures = {link: QImage(str(folder / link)) for link in _PICTURE.findall(text)}
        self.setMarkdown(text)
        self._space_paragraphs()
        self._fit_pictures()

    def scroll_to(self, anchor: str) -> None:
        """Qt's Markdown gives headings no anchors."""
        for block in self._blocks():
            words = re.sub(r"[^\w -]", "", block.text().lower())
            if block.blockFormat().headingLevel() and words.replace(" ", "-") == anchor:
                self.moveCursor(QTextCursor.MoveOperation.End)  # from below, the heading stops at the top
                self.setTextCursor(QTextCursor(block))
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_pictures()

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _space_paragraphs(self) -> None:
        """Qt takes the gaps from the font's size in points, and the theme's font is sized in pixels."""
        gap = self.fontMetrics().height() / 2
        for block in self._blocks():
            cursor, form = QTextCursor(block), block.blockFormat()
            if cursor.currentTable() or form.nonBreakableLines():
                continue
            form.setTopMargin(2 * gap if form.headingLevel() > 1 else gap)
            form.setBottomMargin(gap)
            cursor.setBlockFormat(form)

    def _fit_pictures(self) -> None:
        """Scaled here, because Qt's own scaling drops pixels, which makes the words in a screenshot illegible."""
        document, ratio = self.document(), self.devicePixelRatioF()
        room = self.viewport().width() - 2 * _MARGIN
        for link, picture in self._pictures.items():
            width = int(min(picture.width(), room) * ratio)
            fitted = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
            fitted.setDevicePixelRatio(ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(link), fitted)
        document.markContentsDirty(0, document.characterCount())
