"""Above the plots at the desk: the scene's caption, the verdict with its reasons and cures, and the fitted equation."""

from functools import partial

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget, QWidgetAction

from gdstudio.data.scene import Scene
from gdstudio.message import Cure, Message
from gdstudio.state.background import Slow
from gdstudio.state.frame import Frame
from gdstudio.state.language import say, tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.state.scene_name import is_named
from gdstudio.ui.panels.commentary import Commentary, sentences
from gdstudio.ui.panels.passage import Passage
from gdstudio.ui.style.keyboard import key_name
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import button, column, label, row
from gdstudio.ui.typesetting.prose import prepare
from gdstudio.ui.views.story import Headline


def _heading(scene: Scene) -> str:
    """A scene that is text alone shows its caption below."""
    if scene.text_only:
        return translate(scene.name) if is_named(scene) else ""
    return translate(scene.caption)


class Banner(Commentary):
    def __init__(self, presenter: Presenter) -> None:
        # Room for two lines from the start, so that the plots hold still when the verdict comes.
        # In a talk it cannot grow, and the further half line lets a long verdict take three in smaller type.
        super().__init__(presenter, Passage(lines=2.5), cures=3)
        self.caption = Passage(lines=1)
        self.notes = button(tr("Notes"), tr("Skipped rows, and columns that do not help"), "chooser")
        self.notes.setMenu(menu := QMenu(self.notes))
        menu.aboutToShow.connect(self._list_notes)
        self._formulas: Slow[bool] = Slow(self._player.background, self)
        self._middle = QWidget()
        self._middle.setLayout(row(self.equation, *self.cures, self.notes))
        for each in (*self.cures, self.notes):
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            each.hide()
        self.setLayout(column(self.caption, row(self.headline, self.place), self._middle, self.reasons, spacing=1))
        self.caption.hide()

    def restyle(self, look: Look) -> None:
        self.setContentsMargins(look.px(6), 0, look.px(2), 0)
        self.headline.set_font(look.font(1.3, bold=True))
        self.equation.set_font(look.font(1.15))
        self._middle.setFixedHeight(max(self.equation.height(), QFontMetrics(look.font()).height() + look.px(4) + 2))
        self.caption.restyle(look)
        super().restyle(look)

    def apply(self, cure: Cure, checked: bool = False) -> None:
        self.notes.menu().close()
        super().apply(cure)

    def _show_scene(self) -> None:
        scene, scenes = self._presenter.scene, self._player.document.scenes
        if scene:
            self.caption.keep_room(captions=self._of_the_talk("caption"))
            self.reasons.keep_room(answers=self._of_the_talk("answer"))
            self.caption.show_words(_heading(scene))
        else:
            self.caption.show_words()
            self.reasons.follow_remarks()
        self.caption.setVisible(scene is not None and any(each.caption for each in scenes))
        texts = (translate(text) for each in scenes for text in (each.caption, each.answer, each.notes))
        if with_formulas := tuple(text for text in texts if "$" in text):
            self._formulas.ask(with_formulas, partial(prepare, with_formulas))
        super()._show_scene()

    @property
    def _text_scene(self) -> Scene | None:
        scene = self._presenter.scene
        return scene if scene and scene.text_only else None

    def _show_delay(self) -> None:
        if not self._text_scene:
            super()._show_delay()

    def _show(self, frame: Frame) -> None:
        if not (scene := self._text_scene):
            super()._show(frame)
            return
        waiting = scene.answer and not self._presenter.answer
        prompt = tr("{key} shows the answer.", key=key_name("PgDown"))
        self.headline.set_text(prompt if waiting else "", self._look.muted)
        self.equation.set_text("", self._look.text)
        self.reasons.show_words()
        self._offer([])
        self.notes.hide()

    def _headline(self, frame: Frame) -> Headline:
        begun = frame.k or frame.ended or frame.request.playing or self._presenter.finishing
        if frame.runners and not begun:
            return Headline(tr("Ready. Press Play to start the descent."), self._look.text)
        return super()._headline(frame)

    def _explain(self, reasons: list[Message]) -> None:
        answer = self._presenter.answer
        self.reasons.show_words(answer=answer, remark="" if answer else sentences(reasons))
        self._offer(reasons)
        notes = len(self._notes()) if reasons else 0
        self.notes.setText("  " + tr("{n:note|notes}", n=notes))  # a button with a menu ignores its left padding
        self.notes.setVisible(notes > 0)

    def _notes(self) -> tuple[Message, ...]:
        frame = self._player.frame
        return (*self._player.document.shown_source.notes, *(frame.objective.notes if frame.runners else ()))

    def _list_notes(self) -> None:
        menu = self.notes.menu()
        menu.clear()
        layout = column(spacing=8, margin=12)
        for note in self._notes():
            layout.addWidget(label(say(note), wrap=True))
            if note.cure and self._presenter.exercise.allows(note.cure.changes):
                cure = button(say(note.cure.label), role="cure")
                cure.clicked.connect(partial(self.apply, note.cure))
                layout.addLayout(row(cure, None))
        page = QWidget(menu)
        page.setLayout(layout)
        page.ensurePolished()  # or the labels would be measured in the wrong font
        width = self._look.px(440)
        page.setFixedSize(width, layout.heightForWidth(width))
        action = QWidgetAction(menu)
        action.setDefaultWidget(page)
        menu.addAction(action)
