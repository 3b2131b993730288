"""The strip under the plots: the playback buttons, the timeline and the speed. On a projector, method and rate."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from gdstudio.descent.value_types import Count
from gdstudio.message import InputError, number
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.panels.rate import RateControl
from gdstudio.ui.panels.setting import control, show_value
from gdstudio.ui.style.field import Field
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.style.widgets import Combo, Line, Slider, action_button, describe, row
from gdstudio.ui.views.secret import GUESS, horizon_at

_STEPS = 100_000
_KNEE = 300  # the timeline is even below about this many iterations, and logarithmic above
_GUESSING_KNEE = 30
_SPEEDS = (1, 2, 5, 10, 30, 60, 300, 1000, 10_000)


class Transport(QWidget):
    def __init__(self, player: Player, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._player, self._look = player, LIGHT
        names = ("reset", "step-back", "play", "step", "pin", "projector")
        self._buttons = {name: action_button(actions[name]) for name in names}
        self._buttons["play"].setProperty("role", "primary")

        self.timeline = Slider(_STEPS)
        self.timeline.setObjectName("timeline")
        describe(self.timeline, tr("Timeline"), tr("Drag to any iteration"))
        self.timeline.actionTriggered.connect(self._scrub)
        self.timeline.sliderReleased.connect(player.end_scrub)
        self.iteration = Field(player.document, self._typed)
        self.iteration.setObjectName("iteration")
        self.iteration.setAlignment(Qt.AlignmentFlag.AlignRight)
        describe(self.iteration, tr("Iteration"), tr("Type an iteration to go to"))
        self.epoch = Line()
        self.speed = Combo()
        self.speed.setObjectName("speed")
        describe(self.speed, tr("Speed"), tr("Iterations a second"))
        self.speed.activated.connect(self._set_speed)
        self.method, self.rate = control(player.document, "method"), RateControl(player, compact=True)
        self.method.setObjectName("projector-method")
        self.optimizer = control(player.document, "optimizer")  # in its place on a landscape
        self.optimizer.setObjectName("projector-optimizer")

        *playback, pin, projector = self._buttons.values()
        layout = row(
            *playback,
            self.timeline,
            self.iteration,
            self.epoch,
            self.speed,
            self.method,
            self.optimizer,
            self.rate,
            pin,
            projector,
            spacing=4,
        )
        layout.setStretchFactor(self.epoch, 3)
        layout.setStretchFactor(self.timeline, 3)
        layout.setStretchFactor(self.rate, 2)
        self.setLayout(layout)
        player.framed.connect(self._show)
        player.document.views_changed.connect(self._show_again)
        player.state_changed.connect(self._show_speed)
        self._show_speed()

    def restyle(self, look: Look) -> None:
        self._look, projecting = look, look.projecting
        metrics = QFontMetrics(look.font())
        for each in self._buttons.values():
            each.setIconSize(QSize(1, 1) * look.px(15 if projecting else 20))
        play, styles = self._buttons["play"], Qt.ToolButtonStyle
        play.setToolButtonStyle(styles.ToolButtonIconOnly if projecting else styles.ToolButtonTextBesideIcon)
        play.setFixedSize(look.px(36 if projecting else 96), look.px(24 if projecting else 32))
        self.timeline.inset = look.px(7)
        self.timeline.setMinimumWidth(look.px(60))
        self.epoch.set_font(look.font())
        self.epoch.setMaximumWidth(metrics.horizontalAdvance(tr("epoch {n}", n="8,888,888")))
        for combo in (self.speed, self.method, self.optimizer):
            assert isinstance(combo, Combo)
            longest = max(metrics.horizontalAdvance(combo.itemText(index)) for index in range(combo.count()))
            combo.setFixedWidth(longest + look.px(30 if projecting else 34))
        self.iteration.setFixedWidth(metrics.horizontalAdvance("1,000" if projecting else "1,000,000") + look.px(16))
        self.rate.restyle(look)
        self.rate.setVisible(projecting)
        for widget in (self.speed, self.epoch, self._buttons["pin"], self._buttons["projector"]):
            widget.setVisible(not projecting)
        self._show(self._player.frame)

    def _show(self, frame: Frame) -> None:
        self.timeline.setEnabled(bool(frame.runners))
        self.iteration.setEnabled(bool(frame.runners))
        landscape = self._player.document.work.is_landscape
        self.method.setVisible(self._look.projecting and not landscape)
        self.optimizer.setVisible(self._look.projecting and landscape)
        show_value(self.optimizer, frame.request.settings, "optimizer")
        show_value(self.method, frame.request.settings, "method")
        if not self.timeline.isSliderDown():
            self.timeline.setValue(round(self._share(frame) * _STEPS))
        self.iteration.show_text(f"{frame.k:,}")
        last = f"{max(self._horizon(frame), frame.k):,}"  # room for it from the start, so that the timeline holds still
        if (width := self.iteration.fontMetrics().horizontalAdvance(last) + self._look.px(16)) > self.iteration.width():
            self.iteration.setFixedWidth(width)
        epoch = frame.current.run.plan.rows_processed(frame.current.k) / frame.objective.count if frame.runners else 0
        count = number(epoch, 3 if 0.01 <= epoch < 1e7 else 2)
        in_step = frame.runners and frame.current.k == frame.k  # in a race, the current run may have ended earlier
        text = tr("epoch {n}", n=count)
        self.epoch.set_text(text if in_step and not landscape and self.epoch.fits(text) else "", self._look.muted)

    def _show_again(self) -> None:
        self._show(self._player.frame)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_again()

    @property
    def _guessing(self) -> bool:
        """The timeline then has one scale for every run: its knob slows, and arrives only with the run."""
        return GUESS.of(self._player.document.views)

    def _horizon(self, frame: Frame) -> int:
        return horizon_at(frame.k) if self._guessing and not frame.ended else frame.horizon

    def _share(self, frame: Frame) -> float:
        if not self._guessing:
            return math.log1p(frame.k / _KNEE) / math.log1p(max(frame.horizon, 1) / _KNEE)
        return 1.0 if frame.ended else 1 - 1 / (1 + math.log1p(frame.k / _GUESSING_KNEE))

    def _iteration_at(self, share: float) -> int:
        if not self._guessing:
            return round(_KNEE * math.expm1(share * math.log1p(self._player.frame.horizon / _KNEE)))
        share = min(share, 0.97)  # past any run's end
        return round(_GUESSING_KNEE * math.expm1(share / (1 - share)))

    def _scrub(self, action: int) -> None:
        actions, player = QAbstractSlider.SliderAction, self._player
        k, page = player.iteration, max(self._horizon(player.frame) // 10, 1)
        wanted = {
            actions.SliderSingleStepAdd: k + 1,
            actions.SliderSingleStepSub: k - 1,
            actions.SliderPageStepAdd: k + page,
            actions.SliderPageStepSub: k - page,
        }.get(actions(action))
        if wanted is None:
            wanted = self._iteration_at(self.timeline.sliderPosition() / _STEPS)
        player.seek(min(wanted, player.frame.horizon), self.timeline.isSliderDown())

    def _typed(self, text: str) -> None:
        try:
            self._player.seek(Count().read(text))
        except ValueError:
            raise InputError("The iteration must be {expected}.", expected=Count().expected()) from None

    def _show_speed(self) -> None:
        speed = self._player.request.speed
        finite = sorted({*_SPEEDS, *([speed] if speed and speed < math.inf else [])})
        choices = {repr(float(each)): tr("{n} / s", n=each) for each in finite}
        self.speed.offer({"": tr("Auto speed"), **choices, "inf": tr("Full speed")})
        self.speed.select(repr(float(speed)) if speed else "")

    def _set_speed(self) -> None:
        self._player.set_speed(float(self.speed.currentData() or 0) or None)
