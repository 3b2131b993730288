"""The dialog in which a figure or an animation is designed, beside a preview of it."""

from collections.abc import Mapping, Sequence
from contextlib import closing

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QFormLayout, QGridLayout, QLineEdit, QWidget

from gdstudio.descent.value_types import parse_number
from gdstudio.message import InputError, Message, number
from gdstudio.state.language import say, tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.files.figure import Figure, at_rest, offered
from gdstudio.ui.files.paper import PRESETS, Paper, Size, preset_size, read_type_size
from gdstudio.ui.stage.catalog import MOST, VIEWS
from gdstudio.ui.style.widgets import Combo, Slider, as_item, column, configured, describe, label, row, set_role

_PAUSE_MS = 120  # after a change, so that typing does not wait for the preview
_STEPS = 200  # of the slider through an animation


class Preview(QWidget):
    resized = Signal()

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Preview"))
        self.image = QImage()
        self.setMinimumSize(320, 220)

    def room(self) -> QSize:
        """In the screen's own pixels."""
        return (self.size() - QSize(2, 2)) * self.devicePixelRatioF()

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        size = self.image.size().scaled(self.room(), Qt.AspectRatioMode.KeepAspectRatio) / self.devicePixelRatioF()
        box = QRectF(QPointF((self.width() - size.width()) // 2, (self.height() - size.height()) // 2), size)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            painter.fillRect(box.adjusted(-1, -1, 1, 1), self.palette().mid())
            painter.drawImage(box, self.image)


class FigureDialog(QDialog):
    export_wanted = Signal(object)  # a Paper

    def __init__(
        self, player: Player, keys: Sequence[str], moving: bool, dark: bool, chosen: Mapping[str, str], parent: QWidget
    ) -> None:
        """`chosen` is what an earlier dialog's `chosen()` gave."""
        super().__init__(parent)
        title = tr("Export Animation") if moving else tr("Export Figure")
        configured(self, windowTitle=title, objectName="figure-dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._player, self._moving = player, moving
        self._offered = [key for key in offered(player.frame) if key in keys or VIEWS[key].applies(player.frame)]
        self._keys = [key for key in keys if key in self._offered]
        scene = player.document.work.shown_scene
        self._caption = translate(scene.caption) if scene else ""
        self._redraw = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._redraw.timeout.connect(self._draw)
        self._combos: dict[str, Combo] = {}
        self._fields: dict[str, QLineEdit] = {}
        self._boxes: dict[str, QCheckBox] = {}

        form = self._form()
        self.preview, self.note = Preview(), label(role="muted", wrap=True)
        self.note.setMinimumHeight(2 * self.fontMetrics().height() + 4)
        self.note.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._moment = configured(Slider(_STEPS), value=_STEPS, objectName="figure-moment")
        describe(self._moment, tr("Moment"), tr("Look through the animation"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        self.export = buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        configured(self.export, objectName="figure-export", default=True)
        set_role(self.export, "primary")
        shown = column(self.preview, self._moment, self.note)
        shown.setStretch(0, 1)
        layout = row(column(form, None, buttons), shown, spacing=18, margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._moment.setVisible(moving)
        self.resize(QSize(1120, 560).boundedTo(self.screen().availableSize() * 0.92))

        self._restore({"title": "caption", "theme": "dark" if dark else "light", **chosen})
        buttons.accepted.connect(self._export)
        buttons.rejected.connect(self.reject)
        for signal in (self.preview.resized, self._moment.valueChanged, player.framed):
            signal.connect(self._draw_soon)
        self._changed()

    def _form(self) -> QFormLayout:
        titles = {"verdict": tr("Verdict and equation"), "typed": tr("Your own words"), "none": tr("None")}
        if self._caption:
            titles = {"caption": tr("The scene's caption"), **titles}
        sizes = {
            "slide": tr("Slide, 16:9"),
            "report": tr("Report, full width"),
            "column": tr("Report, one column"),
            "custom": tr("Custom"),
        }
        words = self._field("words", tr("Title"))
        words.setPlaceholderText(tr("Type a title"))
        words.textEdited.connect(self._type_title)
        width, height = self._field("width", tr("Width"), 6), self._field("height", tr("Height"), 6)
        for side in (width, height):
            side.textEdited.connect(self._type_side)
        points = self._field("type-size", tr("Type size"), 9)
        points.textEdited.connect(self._changed)
        form = QFormLayout()
        form.addRow(tr("Title"), self._combo("title", tr("Title"), titles))
        form.addRow("", words)
        form.addRow(tr("Size"), self._combo("size", tr("Size"), sizes))
        form.addRow("", row(width, label("×"), height, label(tr("cm")), None))
        form.addRow(tr("Type size"), row(points, label(tr("points")), None))
        form.addRow(tr("Colors"), self._combo("theme", tr("Colors"), {"light": tr("Light"), "dark": tr("Dark")}))
        form.addRow(label(tr("Views, up to {most}", most=MOST), "heading"))
        form.addRow(self._view_boxes())
        return form

    def _combo(self, name: str, title: str, choices: Mapping[str, str]) -> Combo:
        self._combos[name] = combo = configured(Combo(choices), objectName=f"figure-{name}", accessibleName=title)
        combo.setSizeAdjustPolicy(Combo.SizeAdjustPolicy.AdjustToContents)
        combo.activated.connect(self._changed)
        return combo

    def _field(self, name: str, title: str, digits: int = 0) -> QLineEdit:
        self._fields[name] = field = configured(QLineEdit(), objectName=f"figure-{name}", accessibleName=title)
        if digits:
            field.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * (digits + 2)))
        return field

    def _view_boxes(self) -> QGridLayout:
        grid, rows = QGridLayout(), (len(self._offered) + 1) // 2
        for index, key in enumerate(self._offered):
            box = QCheckBox(as_item(translate(VIEWS[key].title)))
            self._boxes[key] = configured(box, objectName=f"figure-{key}", checked=key in self._keys)
            box.toggled.connect(self._tick)
            grid.addWidget(box, index % rows, index // rows)
        return grid

    def chosen(self) -> dict[str, str]:
        choices = {name: combo.currentData() for name, combo in self._combos.items()}
        return choices | {name: field.text() for name, field in self._fields.items()}

    def _restore(self, chosen: Mapping[str, str]) -> None:
        for name, combo in self._combos.items():
            combo.setCurrentIndex(max(combo.findData(chosen.get(name)), 0))
        for name, field in self._fields.items():
            field.setText(chosen.get(name, ""))

    def _type_title(self) -> None:
        self._combos["title"].select("typed")
        self._changed()

    def _type_side(self) -> None:
        self._combos["size"].select("custom")
        self._changed()

    def _tick(self) -> None:
        """The views stand in the order in which they were ticked."""
        self._keys = [key for key in dict.fromkeys([*self._keys, *self._offered]) if self._boxes[key].isChecked()]
        self._changed()

    def _changed(self) -> None:
        for key, box in self._boxes.items():
            box.setEnabled(key in self._keys or len(self._keys) < MOST)
        if (preset := self._combos["size"].currentData()) in PRESETS:
            for name, side in zip(("width", "height"), preset_size(preset, max(len(self._keys), 1)), strict=True):
                self._fields[name].setText(number(side))
        if "sweep" in self._keys:
            self._player.want_sweep(True)
        self._redraw.start()

    def paper(self) -> Paper:
        """Raises InputError."""
        chosen = self.chosen()
        if not self._keys:
            raise InputError("Tick at least one view.")
        titles = {"caption": self._caption, "verdict": None, "typed": chosen["words"].strip(), "none": ""}
        try:
            size = Size(parse_number(chosen["width"]), parse_number(chosen["height"]))
        except ValueError:
            raise InputError("The width and the height must be numbers, in cm.") from None
        if chosen["size"] in PRESETS:
            size = preset_size(chosen["size"], len(self._keys))
        points = read_type_size(chosen["type-size"])
        return Paper(tuple(self._keys), titles[chosen["title"]], size, points, chosen["theme"] == "dark", self._moving)

    def refuse(self, message: Message) -> None:
        self.note.setText(say(message))
        set_role(self.note, "error")

    @property
    def drawn(self) -> bool:
        """The preview shows the choices as they are now."""
        return not self._redraw.isActive()

    def _draw_soon(self) -> None:
        if not self._redraw.isActive():
            self._redraw.start()

    def _ready(self) -> Paper | None:
        """If there is nothing to export, the dialog says why."""
        frame, paper = self._player.frame, None
        try:
            paper = self.paper()
            if not frame.runners:
                raise InputError("There is no run to export yet.")
            if "sweep" in paper.keys and not frame.sweep:
                raise InputError("The sweep is still running.")
        except InputError as error:
            self.refuse(error.message)
            paper = None
        self.preview.setEnabled(paper is not None)
        self.export.setEnabled(paper is not None)
        return paper

    def _draw(self) -> None:
        if not (paper := self._ready()):
            return
        frame = at_rest(self._player.frame)
        self._fields["type-size"].setPlaceholderText(tr("auto: {points}", points=paper.points))
        with closing(Figure(paper, self._player.document.views, frame)) as figure:
            if self._moving:
                # Most happens in the first iterations, so they get most of the slider.
                frame = frame.at(round((frame.end + 1) ** (self._moment.value() / _STEPS)) - 1)
                note = tr(
                    "A GIF of {width:d} × {height:d} pixels.", width=figure.size.width(), height=figure.size.height()
                )
            else:
                note = tr(
                    "SVG and PDF are shapes and text. A PNG has {width:d} × {height:d} pixels, at {dpi:d} dpi.",
                    width=figure.png_size.width(),
                    height=figure.png_size.height(),
                    dpi=figure.dpi,
                )
            size = figure.size.scaled(self.preview.room(), Qt.AspectRatioMode.KeepAspectRatio)
            self.preview.show_image(figure.image(frame, size))
        self.note.setText(note)
        set_role(self.note, "muted")

    def _export(self) -> None:
        if paper := self._ready():
            self.export_wanted.emit(paper)
