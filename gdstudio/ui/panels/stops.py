"""The stop rules: a checkbox and a threshold for each."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QSizePolicy

from gdstudio.descent.plan import DEFAULT_GAP
from gdstudio.descent.settings import SPECS, STOP_RULES, Settings
from gdstudio.descent.value_types import number_text
from gdstudio.message import rounded
from gdstudio.state.language import tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.style.field import Field
from gdstudio.ui.style.widgets import check_box, describe

_FIRST_OFFER = {"stop_gap": DEFAULT_GAP, "stop_loss": 0.01, "stop_loss_change": 1e-6, "stop_step": 1e-6}


def _thresholds(settings: Settings) -> dict[str, float]:
    """Of the rules that are on. With none named, that is the gap."""
    named = {name: getattr(settings, name) for name in STOP_RULES if getattr(settings, name) is not None}
    return {name: value for name, value in named.items() if value} if named else {"stop_gap": DEFAULT_GAP}


class StopRules:
    def __init__(self, player: Player, form: QFormLayout) -> None:
        self._player, self._document = player, player.document
        self._offers = dict(_FIRST_OFFER)
        self._rows: dict[str, tuple[QCheckBox, Field]] = {}
        for name in STOP_RULES:
            text, tip = translate(SPECS[name].label), translate(SPECS[name].help)
            box = check_box(f"{text} <", f"{name}-on")
            box.clicked.connect(partial(self._toggle, name))
            field = Field(self._document, partial(self._set, name))
            field.setObjectName(name)
            for widget in (box, field):
                describe(widget, text, tip)
            box.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)  # level with its field
            form.addRow(box, field)
            self._rows[name] = (box, field)

    def show(self, settings: Settings) -> None:
        on = _thresholds(settings)
        self._offers |= on
        gap = translate(SPECS["stop_gap"].label) if settings.formula is None else tr("Gap to minimum")
        self._rows["stop_gap"][0].setText(f"{gap} <")
        for name, (box, field) in self._rows.items():
            box.setChecked(name in on)
            field.show_text(number_text(on[name]) if name in on else "")

    def _toggle(self, name: str, checked: bool = False) -> None:
        offer, frame = self._offers[name], self._player.frame
        minimum = frame.current.run.plan.minimum if frame.runners else None
        if name == "stop_loss" and minimum and offer <= minimum.loss:
            offer = rounded(minimum.loss * 1.1, 2)  # a threshold that the loss can reach
        self._set(name, offer if self._rows[name][0].isChecked() else None)

    def _set(self, name: str, value: float | str | None) -> None:
        typed = getattr(Settings().replace(**{name: value or None}), name)
        wanted = {**_thresholds(self._document.settings), name: typed}
        on = {rule: bound for rule, bound in wanted.items() if bound}
        named = {} if on == {"stop_gap": DEFAULT_GAP} else on or {"stop_gap": 0}
        unset = dict.fromkeys((name, *STOP_RULES))  # the first names the undo step
        self._document.set(**{**unset, **named})
