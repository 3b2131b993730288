"""The learning rate: a log slider with the stability limit marked, and a field."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gdstudio.descent.design import ON_DATA
from gdstudio.descent.settings import SPECS, Settings
from gdstudio.descent.sweep import rate_range
from gdstudio.descent.value_types import number_text
from gdstudio.message import DIGITS, rounded
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.style.field import Field
from gdstudio.ui.style.theme import LIGHT, Look, faded
from gdstudio.ui.style.widgets import Line, Slider, button, column, describe, label, row
from gdstudio.ui.views.secret import is_secret

_STEPS = 1000


def _plain_range(rate: float) -> tuple[float, float]:
    """The logarithms at the slider's ends, by which nobody can tell where the limit is."""
    decade = math.floor(math.log10(rate))
    return max(min(-4, decade - 1), -307), min(max(1, decade + 2), 307)


class RateSlider(Slider):
    def __init__(self) -> None:
        super().__init__(_STEPS)
        self.setSingleStep(20)
        self.setPageStep(200)
        self.look = LIGHT
        self.low, self.high = -4.0, 0.0  # logarithms
        self.limit: float | None = None
        self.certain = True  # past the limit, divergence is sure and not only possible

    def place(self, rate: float) -> float:
        return (math.log10(rate) - self.low) / (self.high - self.low) * _STEPS

    def rate(self, place: int) -> float:
        return rounded(10 ** (self.low + place / _STEPS * (self.high - self.low)), 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.limit and 0 <= (place := self.place(self.limit)) <= _STEPS:
            x, middle, unit = self.x_of(place), self.height() / 2, self.look.unit
            color = self.look.danger if self.certain else self.look.warning
            with QPainter(self) as painter:
                painter.fillRect(QRectF(x, middle - 2 * unit, self.width() - x, 4 * unit), faded(color, 0.5))
                painter.fillRect(QRectF(x - unit, middle - 9 * unit, 2 * unit, 18 * unit), QColor(color))


class RateControl(QWidget):
    def __init__(self, player: Player, compact: bool = False) -> None:
        super().__init__()
        self._player, self._document = player, player.document
        name, tip = translate(SPECS["rate"].label), translate(SPECS["rate"].help)
        self.slider, self.remark = RateSlider(), Line()
        describe(self.slider, name, tr("Drag to change the rate. The mark is the limit of stability."))
        self.field = Field(self._document, self._typed)
        describe(self.field, name, tip)
        self.automatic = button(tr("Auto"), tr("Let the data choose a safe rate"), "segment")
        self.automatic.setCheckable(True)
        self.automatic.clicked.connect(self._automate)
        self.slider.sliderPressed.connect(self._document.begin_drag)
        self.slider.sliderReleased.connect(self._document.end_drag)
        self.slider.actionTriggered.connect(self._slid)
        self._compact = compact
        if compact:
            self.setLayout(row(label("α"), self.slider, self.field))
        else:
            self.slider.setObjectName("rate-slider")
            self.field.setObjectName("rate")
            title = label(name)
            title.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            self.setLayout(column(row(title, self.field, self.automatic), self.slider, self.remark, spacing=1))
        player.framed.connect(self._show)
        self._document.views_changed.connect(self._show_again)

    def restyle(self, look: Look) -> None:
        self.slider.look, self.slider.inset = look, look.px(7)
        self.remark.set_font(look.font(0.92))
        if self._compact:
            self.field.setFixedWidth(look.px(80))
            self.field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.slider.setMinimumWidth(look.px(50))
        self._show_again()

    def _show_again(self) -> None:
        self._show(self._player.frame)

    def scale_by(self, factor: float) -> None:
        frame, settings = self._player.frame, self._document.settings
        if frame.runners:
            latest = [rate for k, rate in settings.rate_changes if k <= self._player.iteration]
            rate = latest[-1] if latest else settings.rate or frame.current.run.plan.rate
            self._player.set_rate(min(max(rounded(rate * factor, 2), 1e-300), 1e300))

    def _show(self, frame: Frame) -> None:
        slider, look, settings = self.slider, self.slider.look, frame.request.settings
        slider.setEnabled(bool(frame.runners))
        self.automatic.setChecked(settings.rate is None and not settings.rate_changes)
        data = translate(ON_DATA[settings.scale])
        if settings.formula is not None:
            data = tr("on the formula as typed")
        if not frame.runners:
            self.field.show_text("" if settings.rate is None else number_text(settings.rate))
            self.remark.set_text(data, look.muted)
            return
        plan = frame.current.run.plan
        secret = is_secret(frame, self._document.views)
        rate = plan.base_rate(frame.current.k)
        limit = None if secret else plan.rate_limit
        self.field.show_text(number_text(rounded(rate, DIGITS) if self.automatic.isChecked() else rate))
        if not slider.isSliderDown():
            low, high = _plain_range(rate) if secret else map(math.log10, rate_range(plan))
            marks = (min(low, math.log10(rate)), max(high, math.log10(rate)), limit, plan.limit_is_sharp)
            if marks != (slider.low, slider.high, slider.limit, slider.certain):
                slider.low, slider.high, slider.limit, slider.certain = marks
                slider.update()
            slider.setValue(round(slider.place(rate)))
        if plan.optimizer.whole:
            self.remark.set_text(tr("1 takes the whole step"), look.muted)
        elif limit is None and settings.formula is not None and not secret:
            self.remark.set_text(tr("no limit is known for this formula"), look.muted)
        elif limit is None:
            self.remark.set_text(data, look.muted)
        elif plan.limit_is_sharp:
            text = tr("{data}; limit {limit:3}", data=data, limit=limit)
            self.remark.set_text(text, look.danger if rate > limit else look.muted)
        else:
            self.remark.set_text(tr("{data}; safe to {limit:3}", data=data, limit=limit), look.muted)

    def _slid(self, action: int) -> None:
        self._player.set_rate(self.slider.rate(self.slider.sliderPosition()))

    def _typed(self, text: str) -> None:
        self._player.set_rate(Settings().replace(rate=text or None).rate)

    def _automate(self, on: bool) -> None:
        frame = self._player.frame
        self._player.set_rate(None if on or not frame.runners else rounded(frame.current.run.plan.rate, DIGITS))
