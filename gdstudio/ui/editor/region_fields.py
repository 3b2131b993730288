"""A field for the range of each of a landscape's one or two parameters."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gdstudio.data.starts import parameters_of
from gdstudio.descent.value_types import Start, number_text
from gdstudio.message import InputError
from gdstudio.state.document import Document
from gdstudio.state.language import tr
from gdstudio.ui.plots.region import REGION
from gdstudio.ui.style.field import Field
from gdstudio.ui.style.widgets import describe, label, row

_LONGEST_NAME = 6


class RegionFields(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._sides = [(label(), Field(document, partial(self._set, side))) for side in range(2)]
        for side, (_, field) in enumerate(self._sides):
            field.setObjectName(f"region-{side + 1}")
            field.setPlaceholderText(tr("auto"))
            describe(field, tr("Region"), tr("The range that is shown, such as -2, 2"))
        parts = (part for side in self._sides for part in side)
        self.setLayout(row(label(tr("Region"), "heading"), *parts, spacing=5))
        document.changed.connect(self._show)
        document.views_changed.connect(self._show)
        self._show()

    @property
    def _names(self) -> tuple[str, ...]:
        document = self._document
        return parameters_of(document.table, document.settings) if document.work.is_landscape else ()

    @property
    def _bounds(self) -> tuple[float, ...]:
        bounds = REGION.of(self._document.views)
        return bounds if len(bounds) == 2 * len(self._names) else ()

    def _show(self, *_: object) -> None:
        names, bounds = self._names, self._bounds
        self.setVisible(len(names) in (1, 2))
        for side, (title, field) in enumerate(self._sides):
            title.setText(names[side][:_LONGEST_NAME] if side < len(names) else "")
            field.setVisible(side < len(names))
            field.show_text(", ".join(map(number_text, bounds[2 * side : 2 * side + 2])))

    def _set(self, side: int, text: str) -> None:
        """The first range that is given serves for both sides."""
        bounds: list[float] = []
        if text:
            try:
                pair = Start().read(text.replace(" to ", " "))
            except ValueError:
                pair = ()
            if isinstance(pair, str) or len(pair) != 2 or not REGION.read(" ".join(map(number_text, pair))):
                raise InputError("A range is two numbers, the lower one first, such as -2, 2.")
            bounds = list(self._bounds or pair * len(self._names))
            bounds[2 * side : 2 * side + 2] = pair
        self._document.set_views({REGION.name: " ".join(map(number_text, bounds))})
