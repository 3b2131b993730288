"""One line over the plots of an exercise: its goal, what may be changed, the best try, and whether it is met."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from gdstudio.state.language import say, tr
from gdstudio.state.presenter import Presenter
from gdstudio.ui.style.theme import LIGHT, Look, blend
from gdstudio.ui.style.widgets import Line, as_item, button, describe, label, row, shortened


def _badges() -> dict[str, str]:
    return {"open": tr("Exercise"), "missed": tr("Not yet"), "met": f"✓ {tr('Goal met')}"}


class GoalStrip(QFrame):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.setObjectName("goal-strip")
        self._presenter, self._exercise, self._look = presenter, presenter.exercise, LIGHT
        self.badge, self.aim, self.freedoms = label(), Line(), Line()
        self.badge.setObjectName("goal-badge")
        self.badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.best = button(tr("Best try"), role="quiet")
        self.best.setObjectName("best-try")
        self.best.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.best.clicked.connect(self._exercise.bring_back_best)
        self._row = row(self.badge, self.aim, self.freedoms, None, self.best)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._exercise.changed.connect(self._show)
        self.hide()

    def restyle(self, look: Look) -> None:
        self._look = look
        self.aim.set_font(self._font(bold=True))
        self.freedoms.set_font(self._font())
        self._row.setSpacing(look.px(6 if look.projecting else 8))
        self._row.setContentsMargins(0, 0, look.px(2), 0)
        self.setFixedHeight(self.aim.height() + look.px(5 if look.projecting else 12))
        self._show()

    def _font(self, bold: bool = False) -> QFont:
        return self._look.font(1.08 if bold and not self._look.projecting else 1, bold)

    def _show(self) -> None:
        exercise, look = self._exercise, self._look
        if goal := exercise.goal:
            state = "met" if exercise.met else "missed" if exercise.latest else "open"
            self.badge.setText(_badges()[state])
            self.aim.set_text(say(goal.wording()), look.text)
            free = tr("Change: {settings}", settings=goal.freedoms())
            self.freedoms.set_text(free if exercise.locked else tr("Unlocked"), look.text)
            self._color({"met": look.best, "missed": look.warning, "open": look.accent}[state])
            self._share_width()
        self.setVisible(goal is not None)

    def _color(self, color: str) -> None:
        look = self._look
        ground = blend(look.card, color, 0.25 if self._exercise.met else 0.09).name()
        sheet = f"""
        #goal-strip {{ background: {ground}; border-radius: {look.px(5)}px; }}
        #goal-badge {{ background: {color}; color: {look.on_accent}; border-radius: {look.px(5)}px;
            font-size: {self._font(bold=True).pixelSize()}px; font-weight: 600; }}
        #best-try {{ font-size: {self._font().pixelSize()}px; padding: {look.px(1)}px {look.px(5)}px; }}"""
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def _share_width(self) -> None:
        """The goal comes first. Where room is short, what may be changed gives way to the first better try."""
        bold, plain, gap = QFontMetrics(self._font(bold=True)), QFontMetrics(self._font()), self._row.spacing()
        badge = max(map(bold.horizontalAdvance, _badges().values())) + self._look.px(8)
        self.badge.setFixedWidth(badge)
        room = max(self.width() - badge - 3 * gap - self._look.px(2), 0)
        aim = min(bold.horizontalAdvance(self.aim.text()) + 2, room)
        self.aim.setFixedWidth(aim)
        room -= aim
        best, padding = self._exercise.best, self._look.px(12)
        text = tr("Best: {result}", result=best.summary) if best else ""
        needed = plain.horizontalAdvance(self.freedoms.text()) + 2
        both_fit = needed + plain.horizontalAdvance(text) + padding <= room
        shows_best = best is not None and (both_fit or self._has_tried())
        self.best.setVisible(shows_best)
        self.best.setText(as_item(shortened(text, plain, room - padding)))
        describe(self.best, text or tr("Best try"), tr("Bring back the settings of your best try"))
        self.freedoms.setVisible(both_fit or not shows_best)
        self.freedoms.setFixedWidth(min(needed, room))

    def _has_tried(self) -> bool:
        """The best try is another run than the scene's own."""
        best, scene = self._exercise.best, self._presenter.scene
        return bool(best and scene and (best.table, best.settings) != (scene.table, scene.settings))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
