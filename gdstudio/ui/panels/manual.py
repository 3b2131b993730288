"""The manual, in the app."""

from importlib.resources import files

from PySide6.QtCore import Qt, QUrl
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from gdstudio.state.language import tr
from gdstudio.ui.panels.manual_page import ManualPage
from gdstudio.ui.style.widgets import configured, row

_PAGES = (
    "window",
    "data",
    "columns",
    "method",
    "formulas",
    "numbers",
    "teaching",
    "sessions",
    "scripts",
    "installing",
    "speed",
    "architecture",
    "changes",
)


class Manual(QDialog):
    def __init__(self, parent: QWidget, page: str = _PAGES[0]) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("gdstudio Manual"), objectName="manual-dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        folder = files("gdstudio.resources") / "manual"
        self._texts = [(folder / f"{name}.md").read_text(encoding="utf-8") for name in _PAGES]
        self.contents = configured(QListWidget(), accessibleName=tr("Contents"), wordWrap=True)
        self.contents.addItems([text.partition("\n")[0].lstrip("# ") for text in self._texts])
        self.contents.setFixedWidth(14 * self.fontMetrics().height())
        self.page = ManualPage()
        self.page.anchorClicked.connect(self._follow)
        self.contents.currentRowChanged.connect(self._turn)
        self.contents.setCurrentRow(_PAGES.index(page))
        self.setLayout(row(self.contents, self.page, spacing=8, margin=8))
        self.resize(parent.size().boundedTo(self.fontMetrics().size(0, "0" * 130 + "\n" * 44)) * 0.95)

    def _turn(self, index: int) -> None:
        self.page.show_markdown(self._texts[index])

    def _follow(self, link: QUrl) -> None:
        if (name := link.fileName().removesuffix(".md")) in _PAGES:
            self.contents.setCurrentRow(_PAGES.index(name))
        if link.hasFragment():
            self.page.scroll_to(link.fragment())
