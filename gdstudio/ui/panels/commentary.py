"""What the desk's banner and the hall's header share: the headline, the equation, and the reasons with their cures."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from gdstudio.descent.verdict import rate_advice
from gdstudio.message import Cure, Message, Rereading
from gdstudio.state.frame import Frame
from gdstudio.state.language import say, tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.ui.panels.equation_line import EquationLine
from gdstudio.ui.panels.passage import Passage
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.style.widgets import Line, as_item, button, describe, label
from gdstudio.ui.views.story import Headline, headline, set_up


def sentences(reasons: list[Message]) -> str:
    return " ".join(map(say, reasons))


class Commentary(QWidget):
    """A subclass lays the parts out, and says in `_explain` which words go where."""

    reread_wanted = Signal(object)  # changes to how the file is read

    def __init__(self, presenter: Presenter, reasons: Passage, cures: int) -> None:
        super().__init__()
        self._presenter, self._player, self._look = presenter, presenter.player, LIGHT
        self.headline, self.equation, self.reasons = Line(), EquationLine(), reasons
        self.place = label(role="muted")
        self.cures: list[QPushButton] = [button(tr("Cure"), role="cure") for _ in range(cures)]
        self._cures: list[Cure] = []
        self._offered: tuple[object, ...] = ()
        for each in self.cures:
            each.clicked.connect(self._take_clicked)
        self._player.framed.connect(self._show)
        self._player.delayed.connect(self._show_delay)
        presenter.changed.connect(self._show_scene)

    def restyle(self, look: Look) -> None:
        self._look = look
        self.reasons.restyle(look)
        self._show_scene()

    def take_cure(self) -> None:
        if self._cures:
            self.apply(self._cures[0])

    def apply(self, cure: Cure, checked: bool = False) -> None:
        with self._player.document.attempt():
            if isinstance(cure, Rereading):
                self.reread_wanted.emit(cure.changes)
            else:
                self._player.take(cure)

    def _take_clicked(self) -> None:
        for each, cure in zip(self.cures, self._cures, strict=False):
            if each is self.sender():
                self.apply(cure)
                return

    def _explain(self, reasons: list[Message]) -> None:
        raise NotImplementedError

    def _of_the_talk(self, part: str) -> tuple[str, ...]:
        """The caption or the answer of each scene that has plots."""
        return tuple(translate(getattr(scene, part)) for scene in self._player.document.scenes if not scene.text_only)

    def _show_scene(self) -> None:
        index, count = self._presenter.index, len(self._player.document.scenes)
        self.place.setText("" if index is None else f"{index + 1} / {count}")
        self._show(self._player.frame)

    def _show_delay(self) -> None:
        """An optimizer is compiled the first time that it is ever used, which takes seconds."""
        self.headline.set_text(tr("Preparing the solver…"), self._look.muted)
        self._explain([])

    def _show(self, frame: Frame) -> None:
        self.headline.set_text(*self._headline(frame))
        if frame.runners:
            self.equation.hold(frame.current if frame.request.playing and not frame.ended else None)
            self.equation.show_equation(frame.objective, frame.current.theta, self._look.text)
            self._explain(self._reasons(frame))
        else:
            self.equation.set_text("", self._look.text)
            self._explain([*self._doubts()[:2], frame.error] if frame.error else [])

    def _headline(self, frame: Frame) -> Headline:
        look = self._look
        if not (frame.runners or frame.error):
            return Headline(tr("Preparing the solver…"), look.text)
        if not frame.runners and self._player.document.work.is_landscape:
            return Headline(tr("Nothing to descend yet"), look.text)
        if not frame.runners:
            return Headline(tr("Nothing to fit yet"), look.text)
        if self._presenter.finishing:
            return Headline(tr("Finishing the run… iteration {k}", k=frame.k), look.warning)
        said = headline(frame, look)
        return said._replace(color=look.muted) if self._presenter.answer else said  # the lecturer's own words lead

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
        return self._with_asides(reasons, frame)

    def _with_asides(self, reasons: list[Message], frame: Frame) -> list[Message]:
        """Doubts about the file, and such notes with a cure as there is room for."""
        verdict = frame.current.verdict if frame.ended else None
        # Take the Advice follows the first cure, which after a failed run must be the run's own.
        failed = verdict and any(reason.cure for reason in verdict.reasons)
        reasons = [*reasons, *self._doubts()[:2]] if failed else [*self._doubts()[:2], *reasons]
        for note in frame.objective.notes:
            if note.cure and self.reasons.holds(sentences([*reasons, note])):
                reasons.append(note)
        return reasons

    def _doubts(self) -> list[Message]:
        """Guesses about the file that could go either way."""
        notes = self._player.document.shown_source.notes if self._presenter.scene is None else ()
        return [note for note in notes if isinstance(note.cure, Rereading)]

    def _offer(self, reasons: list[Message]) -> None:
        """An exercise is offered no cure, which would do it for the student."""
        scene, can_reread = self._presenter.scene, self._player.document.can_reread
        cures = {say(reason.cure.label): reason.cure for reason in reasons if reason.cure}
        if scene and scene.goal:
            cures = {}
        self._cures, labels = list(cures.values()), list(cures)
        if (labels, can_reread) == self._offered:
            return
        self._offered = (labels, can_reread)
        for index, each in enumerate(self.cures):
            each.setVisible(index < len(labels))
            if index < len(labels):
                each.setText(as_item(labels[index]))
                undoable = can_reread or not isinstance(self._cures[index], Rereading)
                describe(each, labels[index], tr("One click, which Undo takes back") if undoable else labels[index])
