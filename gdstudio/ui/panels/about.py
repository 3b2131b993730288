"""Help ▸ About: the version, and the licences of the libraries."""

from importlib.metadata import version

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QLabel, QListWidget, QTextBrowser, QWidget

from gdstudio.licences import notices
from gdstudio.state.language import tr
from gdstudio.ui.style.widgets import column, configured, label, row


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("About gdstudio"), objectName="about-dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._notices = notices()
        line = self.fontMetrics().height()

        self.name = label(f"gdstudio {version('gdstudio')}", "caption")
        self.name.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words = label(tr("It is built on Qt and the other libraries below, each under its own licence."), wrap=True)
        icon = configured(QLabel(), pixmap=QApplication.windowIcon().pixmap(3 * line))
        heading = row(icon, column(None, self.name, words, None, spacing=2), spacing=12)
        heading.setStretch(1, 1)

        self.libraries = configured(QListWidget(), accessibleName=tr("Libraries"), wordWrap=True)
        self.libraries.addItems([notice.title for notice in self._notices])
        self.libraries.setFixedWidth(14 * line)
        self.licence = configured(QTextBrowser(), accessibleName=tr("Licence"))
        self.licence.setFontFamily(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family())
        self.licence.document().setDocumentMargin(12)
        self.libraries.currentRowChanged.connect(self._turn)
        self.libraries.setCurrentRow([notice.title.startswith("PySide6") for notice in self._notices].index(True))

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, self)
        buttons.rejected.connect(self.reject)
        layout = column(heading, row(self.libraries, self.licence, spacing=8), buttons, spacing=10, margin=12)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.resize(parent.size().boundedTo(self.fontMetrics().size(0, "0" * 130 + "\n" * 38)) * 0.95)

    def _turn(self, index: int) -> None:
        self.licence.setPlainText(self._notices[index].text)
