"""The control for one setting, made from its declaration."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from gdstudio.descent.settings import FIRST_SCALES, SPECS, Settings
from gdstudio.descent.value_types import Switch, number_text
from gdstudio.message import rounded
from gdstudio.state.document import Document
from gdstudio.state.exercise import completed
from gdstudio.state.language import tr, translate
from gdstudio.ui.style.field import Field
from gdstudio.ui.style.widgets import Combo, button, check_box, describe, row


def _labels(name: str) -> dict[str, str]:
    return {value: translate(text) for value, text in SPECS[name].choices.items()}


def _set(document: Document, name: str, value: object) -> None:
    document.set(**completed(document.work, {name: value}))


def _change(document: Document, name: str, value: object, checked: bool = False) -> None:
    with document.attempt():
        _set(document, name, value)


class Segments(QWidget):
    """A few choices, all in view."""

    def __init__(self, document: Document, name: str) -> None:
        """Automatic is not among them: the one that it comes to is shown as chosen."""
        super().__init__()
        self._group = QButtonGroup(self)
        heading = tr("Descent")  # in Chinese each method's name ends with it, and three such names do not fit
        self.buttons = {
            value: button(text.removesuffix(heading), translate(SPECS[name].help), "segment")
            for value, text in _labels(name).items()
            if value != "auto" and (name != "scale" or value in FIRST_SCALES)
        }
        for value, each in self.buttons.items():
            each.setObjectName(f"{name}-{value}")
            each.setCheckable(True)
            each.clicked.connect(partial(_change, document, name, value))
            self._group.addButton(each)
        self.setLayout(row(*self.buttons.values(), spacing=3))

    def select(self, value: str) -> None:
        """A value that has no button leaves none chosen."""
        self._group.setExclusive(False)
        for key, each in self.buttons.items():
            each.setChecked(key == value)
        self._group.setExclusive(True)


def control(document: Document, name: str, segments: bool = False) -> QWidget:
    spec = SPECS[name]
    widget: QWidget
    if segments:
        widget = Segments(document, name)
    elif spec.choices:
        widget = combo = Combo(_labels(name))
        combo.activated.connect(lambda: _change(document, name, combo.currentData()))
    elif isinstance(spec.kind, Switch):
        widget = box = check_box(translate(spec.label), name)
        box.clicked.connect(lambda: _change(document, name, box.isChecked()))
    else:
        widget = Field(document, lambda text: _set(document, name, text or getattr(Settings, name)))
    widget.setObjectName(name)
    describe(widget, translate(spec.label), translate(spec.help))
    return widget


def show_value(widget: QWidget, settings: Settings, name: str) -> None:
    value = getattr(settings, name)
    if isinstance(widget, Segments | Combo):
        widget.select(value)
    elif isinstance(widget, QCheckBox):
        widget.setChecked(value)
    elif isinstance(widget, Field):
        cells = [number_text(rounded(v, 8)) for v in value] if isinstance(value, tuple) else settings.cells(name)
        widget.show_text("" if value is None or isinstance(value, str) else ", ".join(cells))
