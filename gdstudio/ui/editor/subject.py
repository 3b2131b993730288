"""What is descended: a table, a formula, or a formula above its table."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from gdstudio.state.document import Document
from gdstudio.ui.editor.formula_panel import FormulaPanel
from gdstudio.ui.editor.panel import DataPanel
from gdstudio.ui.style.widgets import column


class Subject(QWidget):
    def __init__(self, document: Document, formula: FormulaPanel, data: DataPanel) -> None:
        super().__init__()
        self._document, self._formula, self._data = document, formula, data
        self.setLayout(layout := column(formula, data))
        layout.setStretchFactor(data, 1)
        document.changed.connect(self._show)
        self._show()

    def _show(self, *_: object) -> None:
        landscape, policies = self._document.work.is_landscape, QSizePolicy.Policy
        self._formula.setVisible(self._document.settings.formula is not None)
        self._formula.setSizePolicy(policies.Preferred, policies.Expanding if landscape else policies.Maximum)
        self._data.setVisible(not landscape)

    def sizeHint(self) -> QSize:
        shown = [part for part in (self._formula, self._data) if not part.isHidden()]
        return QSize(max((part.sizeHint().width() for part in shown), default=0), 400)
