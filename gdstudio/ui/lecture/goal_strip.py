"""A strip over the plots of an exercise: its goal, what may be changed, the best try, and whether it is met."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy

from gdstudio.message import Message
from gdstudio.state.language import say, tr
from gdstudio.state.presenter import Presenter
from gdstudio.ui.style.theme import LIGHT, Look, blend
from gdstudio.ui.style.widgets import Line, as_item, button, describe, label, row, shortened


def _badges() -> dict[str, str]:
    return {"open": tr("Exercise"), "missed": tr("Not yet"), "met": f"✓ {tr('Goal met')}"}


def _best_text(summary: Message) -> str:
    return tr("Best: {result}", result=summary)


class GoalStrip(QFrame):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.setObjectName("goal-strip")
        self._exercise, self._look = presenter.exercise, LIGHT
        self.badge, self.aim, self.freedoms = label(), Line(), Line()
        self.badge.setObjectName("goal-badge")
        self.badge.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.best = button(tr("Best try"), role="quiet")
        self.best.setObjectName("best-try")
        self.best.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.best.clicked.connect(self._exercise.bring_back_best)
        self._words = row(self.aim, self.freedoms)
        self._words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._row = row(self.badge, self._words, None, self.best)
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
        """Room is kept for the best try from the start, so that the plots do not move when there is one."""
        look, gap = self._look, self._row.spacing()
        bold, plain = QFontMetrics(self._font(bold=True)), QFontMetrics(self._font())
        badge = max(map(bold.horizontalAdvance, _badges().values())) + look.px(8)
        self.badge.setFixedWidth(badge)
        room, padding = max(self.width() - badge - 2 * gap - look.px(2), 0), look.px(12)
        aim = min(bold.horizontalAdvance(self.aim.text()) + 2, room)
        freedoms = plain.horizontalAdvance(self.freedoms.text()) + 2
        kept = plain.horizontalAdvance(_best_text(Message("not converged, J = {loss}", loss=88.88))) + padding
        stacked = aim + gap + freedoms + kept > room
        self._words.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)
        self._words.setSpacing(0 if stacked else gap)
        lines = self.aim.height() + (self.freedoms.height() if stacked else 0)
        self.setFixedHeight(lines + look.px(5 if look.projecting else 12))

        best = None if self._exercise.shows_solution else self._exercise.best  # it would read as the solution's result
        text = _best_text(best.summary) if best else ""
        words = max(aim, freedoms) if stacked else aim + gap + freedoms
        if best:
            words = min(words, max(room - plain.horizontalAdvance(text) - padding, room // 2))
        self.aim.setFixedWidth(min(aim, words))
        self.freedoms.setFixedWidth(min(freedoms, words, room))
        self.best.setVisible(best is not None)
        self.best.setText(as_item(shortened(text, plain, room - words - padding)))
        describe(self.best, text or tr("Best try"), tr("Bring back the settings of your best try"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
