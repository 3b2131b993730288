"""Above the plots in the hall: two lines of words and one of status, at one height through a talk."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from gdstudio.message import Message
from gdstudio.state.frame import Frame
from gdstudio.state.language import translate
from gdstudio.state.presenter import Presenter
from gdstudio.ui.panels.commentary import Commentary, sentences
from gdstudio.ui.panels.passage import Passage
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import column
from gdstudio.ui.typesetting.prose import line_height, resized

_HEADLINE = 21  # ems are kept for it, so that the equation does not move as its numbers grow
_EQUATION = 0.88  # of the type's size
_SHRUNK = 0.7  # of the type's size, at which a long headline is cut short


class Header(Commentary):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter, Passage(lines=2), cures=1)
        self._status = QWidget()
        for part in (self.headline, self.equation, *self.cures, self.place):
            part.setParent(self._status)
        self.cures[0].hide()
        self._equation_font = QFont()
        self._kept = 0  # the width of the longest headline since the run began to play
        self.setLayout(column(self.reasons, self._status, spacing=0))
        self._status.installEventFilter(self)

    def restyle(self, look: Look) -> None:
        self.setContentsMargins(look.px(6), 0, look.px(4), 0)
        self._equation_font = resized(look.font(), _EQUATION * look.size)
        self.equation.set_font(self._equation_font)
        self._status.setFixedHeight(round(line_height(look.font())) + 2 * look.px(2) + 2)
        super().restyle(look)

    def _show_scene(self) -> None:
        self.reasons.keep_room(self._of_the_talk("caption"), self._of_the_talk("answer"))
        super()._show_scene()

    def _with_asides(self, reasons: list[Message], frame: Frame) -> list[Message]:
        return super()._with_asides(reasons, frame) if frame.ended else reasons

    def _explain(self, reasons: list[Message]) -> None:
        scene, answer = self._presenter.scene, self._presenter.answer
        caption = translate(scene.caption) if scene and not self._player.frame.error else ""
        self._offer([] if answer else reasons)
        while not caption and len(reasons) > 1 and not self.reasons.holds(sentences(reasons)):
            reasons = reasons[:-1]
        if scene and scene.text_only:
            self.reasons.show_words()
        else:
            self.reasons.show_words(caption, answer, "" if caption else sentences(reasons))
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return False

    def _arrange(self) -> None:
        """From the right: the place in the talk, the cure, and the equation if the headline leaves it room."""
        look = self._look
        right, gap = self._status.width(), look.px(12)
        parts: list[QLabel | QAbstractButton] = [self.place, *self.cures]
        for part in parts:
            if part.text() and not part.isHidden():
                width = part.sizeHint().width()
                part.setGeometry(right - width, 1, width, self._status.height() - 1)
                right -= width + gap
        font = look.font(bold=True)
        needed = QFontMetrics(font).horizontalAdvance(self.headline.text()) + 2
        self._kept = max(self._kept if self._player.playing else 0, needed + gap, _HEADLINE * look.size)
        room = right - self._kept
        self.equation.setVisible(room > self.equation.needed_width())
        if needed > right:
            font = resized(font, int(font.pixelSize() * max(right / needed - 0.02, _SHRUNK)))
        self.headline.set_font(font)
        self._put(self.headline, font, 0, right if self.equation.isHidden() else self._kept)
        self._put(self.equation, self._equation_font, self._kept, max(room, 0))

    def _put(self, line: QWidget, font: QFont, left: int, width: int) -> None:
        """On the baseline of the place in the talk, whatever its size."""
        usual = QFontMetrics(self._look.font())
        baseline = (self._status.height() + 1 - usual.height()) // 2 + usual.ascent()
        line.setGeometry(left, baseline - QFontMetrics(font).ascent(), width, line.height())
