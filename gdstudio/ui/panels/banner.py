"""Above the plots: the scene's caption, the verdict with its reasons and cures, and the fitted equation."""

from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget, QWidgetAction

from gdstudio.descent.verdict import rate_advice
from gdstudio.message import Cure, Message, Rereading
from gdstudio.state.frame import Frame
from gdstudio.state.language import say, tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.ui.panels.equation_line import EquationLine
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.style.widgets import Line, as_item, button, column, describe, label, row, set_role
from gdstudio.ui.views.story import headline, set_up

_CURES = 3


class Banner(QWidget):
    reread_wanted = Signal(object)  # changes to how the file is read

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter, self._player, self._look = presenter, presenter.player, LIGHT
        self.caption = label(role="caption", wrap=True)
        self.headline, self.equation = Line(), EquationLine()
        self.reasons = label(role="muted", wrap=True)
        self.reasons.setIndent(0)
        self.cures = [button(tr("Cure"), role="cure") for _ in range(_CURES)]
        self.notes = button(tr("Notes"), tr("Skipped rows, and columns that do not help"), "chooser")
        self.notes.setMenu(menu := QMenu(self.notes))
        menu.aboutToShow.connect(self._list_notes)
        self._cures: list[Cure] = []
        self._said: tuple[object, ...] = ()
        for index, cure in enumerate(self.cures):
            cure.clicked.connect(partial(self._take, index))
        self.place = label(role="muted")
        self._top = row(self.headline, self.place)
        self._middle = QWidget()
        self._middle.setLayout(row(self.equation, *self.cures, self.notes))
        for each in (*self.cures, self.notes):
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            each.hide()
        self.setLayout(column(self.caption, self._top, self._middle, self.reasons, spacing=1))
        self.caption.hide()
        self._player.framed.connect(self._show)
        self._player.delayed.connect(self._show_delay)
        self._player.document.changed.connect(self._show_caption)

    def restyle(self, look: Look) -> None:
        self._look, self._said = look, ()
        self.setContentsMargins(look.px(6), 0, look.px(2), 0)
        self.headline.set_font(look.font(1.12 if look.projecting else 1.3, bold=True))
        self.equation.set_font(look.font(1.0 if look.projecting else 1.15))
        self._middle.setFixedHeight(max(self.equation.height(), QFontMetrics(look.font()).height() + look.px(4) + 2))
        # Room for two lines from the start, so that the plots hold still when the verdict comes.
        lines = "\n".join([tr("Nothing to fit yet")] * 2)  # in the language's own script, which may be taller
        self.reasons.setMinimumHeight(QFontMetrics(look.font()).size(0, lines).height() + 2)
        self._show(self._player.frame)
        self._show_caption()

    def _show_caption(self, *_: object) -> None:
        scene = self._presenter.scene
        self.caption.setText(translate(scene.caption) if scene else "")
        index, count = self._presenter.index, len(self._player.document.scenes)
        self.place.setText("" if index is None else f"{index + 1} / {count}")
        self.caption.setVisible(bool(self.caption.text()))

    def _show_delay(self) -> None:
        """An optimizer is compiled the first time that it is ever used, which takes seconds."""
        self.headline.set_text(tr("Preparing the solver…"), self._look.muted)
        self._explain([], "", 0)

    def _show(self, frame: Frame) -> None:
        look = self._look
        if not frame.runners:
            nothing = (
                tr("Nothing to descend yet") if self._player.document.work.is_landscape else tr("Nothing to fit yet")
            )
            self.headline.set_text(nothing if frame.error else tr("Preparing the solver…"), look.text)
            self.equation.set_text("", look.text)
            notes = len(self._player.document.shown_source.notes) if frame.error else 0
            self._explain([*self._doubts()[:2], frame.error] if frame.error else [], "", notes)
            return
        runner, objective, scene = frame.current, frame.objective, self._presenter.scene
        if frame.k or frame.ended or frame.request.playing or look.projecting:
            self.headline.set_text(*headline(frame, look))
        else:
            self.headline.set_text(tr("Ready. Press Play to start the descent."), look.text)
        self.equation.hold(runner if frame.request.playing and not frame.ended else None)
        self.equation.show_equation(objective, runner.theta, look.text)

        untouched = scene and (scene.table, scene.settings) == (frame.request.table, frame.request.settings)
        answer = translate(scene.answer) if scene and untouched and frame.ended else ""
        if answer:
            self.headline.set_text(self.headline.text(), look.muted)  # the lecturer's own words lead
        self._explain(
            self._reasons(frame), answer, len(objective.notes) + len(self._player.document.shown_source.notes)
        )

    def _reasons(self, frame: Frame) -> list[Message]:
        runner, objective, document = frame.current, frame.objective, self._player.document
        verdict = runner.verdict if frame.ended else None
        reasons = list(verdict.reasons) if verdict else []
        if reasons and len(frame.shown) > 1:
            reasons[0] = Message("{run}: {reason}", reasons[0].cure, run=runner.name, reason=reasons[0])
        if not reasons:
            reasons = [set_up(frame)]
            if objective.design.dataset.skipped:
                reasons.append(Message("{n:row is|rows are} skipped.", n=objective.design.dataset.skipped))
        answered = any(reason.cure for reason in reasons) or (verdict and verdict.kind == "converged")
        # In a race, a rate that does not suit one of the runs may be the very point.
        doubt = document.rate_in_doubt and runner.run.settings.rate and not (answered or frame.request.pins)
        if doubt and (advice := rate_advice(runner.run.plan)):
            reasons.append(advice)
        if self._look.projecting and not verdict:
            return reasons
        # Take the Advice follows the first cure, which after a failed run must be the run's own.
        failed = verdict and any(reason.cure for reason in verdict.reasons)
        reasons = [*reasons, *self._doubts()[:2]] if failed else [*self._doubts()[:2], *reasons]
        for note in objective.notes:
            if note.cure and self._fits([*reasons, note]):  # the rest are under Notes
                reasons.append(note)
        return reasons

    def _doubts(self) -> list[Message]:
        """Guesses about the file that could go either way."""
        notes = self._player.document.shown_source.notes if self._presenter.scene is None else ()
        return [note for note in notes if isinstance(note.cure, Rereading)]

    def _fits(self, reasons: list[Message]) -> bool:
        room = QRect(0, 0, self.reasons.width(), 0)
        needed = self.reasons.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, " ".join(map(say, reasons)))
        return needed.height() <= self.reasons.minimumHeight()

    def _explain(self, reasons: list[Message], answer: str, notes: int) -> None:
        offered = [reason.cure for reason in reasons if reason.cure]
        cures = {say(cure.label): cure for cure in offered}
        self._cures = list(cures.values())
        can_reread = self._player.document.can_reread
        said = (answer or " ".join(map(say, reasons)), tuple(cures), notes, can_reread)
        if said == self._said:
            return
        self._said = said
        self.reasons.setText(said[0])
        self.reasons.setAlignment(Qt.AlignmentFlag.AlignVCenter if answer else Qt.AlignmentFlag.AlignTop)
        set_role(self.reasons, "answer" if answer else "muted")
        shown = [] if answer and self._look.projecting else said[1][: 1 if self._look.projecting else _CURES]
        for index, each in enumerate(self.cures):
            each.setVisible(index < len(shown))
            if index < len(shown):
                each.setText(as_item(shown[index]))
                undoable = can_reread or not isinstance(self._cures[index], Rereading)
                describe(each, shown[index], tr("One click, which Undo takes back") if undoable else shown[index])
        self.notes.setText("  " + tr("{n:note|notes}", n=notes))  # a button with a menu ignores its left padding
        self.notes.setVisible(notes > 0 and not self._look.projecting)

    def take_cure(self) -> None:
        self._take(0)

    def _take(self, index: int, checked: bool = False) -> None:
        if index < len(self._cures):
            self.apply(self._cures[index])

    def apply(self, cure: Cure, checked: bool = False) -> None:
        self.notes.menu().close()
        with self._player.document.attempt():
            if isinstance(cure, Rereading):
                self.reread_wanted.emit(cure.changes)
            else:
                self._player.take(cure)

    def _list_notes(self) -> None:
        menu, frame = self.notes.menu(), self._player.frame
        menu.clear()
        layout = column(spacing=8, margin=12)
        for note in (*self._player.document.shown_source.notes, *(frame.objective.notes if frame.runners else ())):
            layout.addWidget(label(say(note), wrap=True))
            if note.cure:
                cure = button(say(note.cure.label), role="cure")
                cure.clicked.connect(partial(self.apply, note.cure))
                layout.addLayout(row(cure, None))
        page = QWidget(menu)
        page.setLayout(layout)
        page.ensurePolished()  # or the labels would be measured in the wrong font
        page.setFixedSize(width := self._look.px(440), layout.heightForWidth(width))
        action = QWidgetAction(menu)
        action.setDefaultWidget(page)
        menu.addAction(action)
