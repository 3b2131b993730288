"""A page of arithmetic that is shown a line at a time. What is held back is not in the document at all."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlock, QTextBlockFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser

LINE = "<!--line-->"  # stands before each part of a page that takes a click
APPENDIX = "<!--appendix-->"  # what follows comes with the last line


def appendix(page: str) -> str:
    return APPENDIX + page.replace(LINE, "")


def line_count(page: str) -> int:
    return page.count(LINE)


def first_lines(page: str, count: int) -> str:
    """With whatever stands before the first. Qt closes the tags that are left open."""
    return "".join(page.split(LINE)[: count + 1])


def hold_back(browser: QTextBrowser, page: str, count: int) -> None:
    """The browser shows the whole page. Leave only its first lines, each in its place, with the newest in sight."""
    document, bar = browser.document(), browser.verticalScrollBar()
    widths = [[_widths(block)[0] for block in row] for row in _heading_rows(document)]
    if document.size().height() > browser.viewport().height():
        browser.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or else lines would wrap anew
    kept = first_lines(page, count)
    browser.setHtml(kept.partition(APPENDIX)[0])
    if kept.count("<table") > kept.count("</table>"):
        rows = _heading_rows(document)
        _widen(rows[-1], widths[len(rows) - 1])
    below = round(document.size().height()) - browser.viewport().height()
    if APPENDIX in kept:
        browser.setHtml(kept)
        document.size()  # lays it out, so that the bar has its range
    bar.setValue(below)


def _heading_rows(document: QTextDocument) -> list[list[QTextBlock]]:
    document.size()  # lays it out
    tables = [frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable)]
    return [[table.cellAt(0, j).firstCursorPosition().block() for j in range(table.columns())] for table in tables]


def _widths(cell: QTextBlock) -> tuple[float, float]:
    """Of its column and of its text. A browser that has no size yet has laid out no lines."""
    if not cell.layout().lineCount():
        return 0, 0
    line = cell.layout().lineAt(0)
    return line.width(), line.naturalTextWidth()


def _widen(headings: list[QTextBlock], widths: list[float]) -> None:
    """So that each column already has room for the rows that are to come."""
    lacks = [width - _widths(block)[1] for block, width in zip(headings, widths, strict=True)]
    for block, lack in zip(headings, lacks, strict=True):
        margin = QTextBlockFormat()
        margin.setLeftMargin(max(lack, 0))
        QTextCursor(block).mergeBlockFormat(margin)
