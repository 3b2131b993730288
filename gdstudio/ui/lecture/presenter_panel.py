"""What only the lecturer sees: the answer, the notes, the next scene and the time."""

import time
from collections.abc import Mapping

from PySide6.QtCore import QLocale, QSize, Qt, QTime, QTimer
from PySide6.QtGui import QAction, QColor, QIcon
from PySide6.QtWidgets import QDockWidget, QFrame, QScrollArea, QSizePolicy, QToolButton, QWidget

from gdstudio.data.scene import Scene
from gdstudio.state.language import tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.state.scene_name import is_named
from gdstudio.ui.lecture.projector import Projector
from gdstudio.ui.lecture.thumbnails import Thumbnails
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.style.widgets import Line, action_button, column, configured, describe, label, row, scrolling
from gdstudio.ui.typesetting.words import Words

_TOOLS = ("previous-scene", "next-scene", "pointer", "pen", "overview", "blank")
_HEIGHT, _THUMBNAIL, _CAPTION = 150, 180, 170


def _card(*parts: QWidget) -> QFrame:
    card = QFrame()
    card.setProperty("role", "card")
    card.setLayout(column(*parts, spacing=3, margin=8))
    return card


def _scrolled(words: Words) -> QScrollArea:
    page = configured(QWidget(), objectName="page")
    page.setLayout(column(words, None))
    area = scrolling(QScrollArea())
    area.setProperty("role", "clear")
    area.setWidget(page)
    return area


def _next_title(scene: Scene) -> str:
    """Its caption stands below."""
    return tr("Next: {scene}", scene=translate(scene.name)) if is_named(scene) else tr("Next scene")


class PresenterPanel(QDockWidget):
    def __init__(
        self, presenter: Presenter, projector: Projector, thumbnails: Thumbnails, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__(tr("Presenter View"), features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setObjectName("presenter-dock")
        self.setTitleBarWidget(QWidget())
        self._presenter, self._projector, self._thumbnails, self._look = presenter, projector, thumbnails, LIGHT
        self.answer, self.notes, self.next_caption = Words(), Words(), Words()
        self.answer_title, self.next_title, self.elapsed, self.clock = Line(), Line(), Line(), Line()
        self.next = configured(QToolButton(), objectName="next-thumbnail", focusPolicy=Qt.FocusPolicy.NoFocus)
        describe(self.next, tr("Skip to the Next Scene"))
        self.next.clicked.connect(presenter.skip)
        self._tools = [action_button(actions[name]) for name in _TOOLS if name in actions]
        tools = QWidget()
        tools.setLayout(row(*self._tools, spacing=0))
        preview = configured(QWidget(), objectName="page")
        preview.setLayout(row(self.next, _scrolled(self.next_caption), spacing=6))
        self._scene_cards = (
            _card(self.answer_title, _scrolled(self.answer)),
            _card(label(tr("My notes"), "heading"), _scrolled(self.notes)),
            _card(self.next_title, preview),
        )
        self._timing = _card(self.elapsed, self.clock, tools)
        self._page = QWidget()
        self._page.setLayout(layout := row(*self._scene_cards, self._timing, spacing=8))
        layout.setContentsMargins(8, 0, 8, 0)
        for card in self._scene_cards:
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            layout.setStretchFactor(card, 1)
        self.setWidget(self._page)
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(self._show_time)
        self._ticker.start()
        presenter.changed.connect(self._show)
        thumbnails.changed.connect(self._show_next)
        if projector.hall:
            projector.hall.blank_changed.connect(self._show_time)
            projector.hall.blank_changed.connect(self._show)

    def restyle(self, look: Look) -> None:
        self._look = look
        self._page.setFixedHeight(look.px(_HEIGHT))
        width = look.px(_THUMBNAIL)
        self.next.setIconSize(QSize(width, width * 9 // 16 - look.px(4)))
        self._scene_cards[-1].setMinimumWidth(width + look.px(_CAPTION))
        self.next_caption.set_style(look.font(), QColor(look.text))
        self._timing.setFixedWidth(look.px(200))
        for words in (self.answer, self.notes):
            words.set_style(look.font(1.2), QColor(look.text))
        for title in (self.answer_title, self.next_title):
            title.set_font(look.font(bold=True))
        self.elapsed.set_font(look.font(2.6, bold=True))
        self.clock.set_font(look.font(1.2))
        for tool in self._tools:
            tool.setIconSize(QSize(1, 1) * look.px(20))
        self._show()
        self._show_time()

    def _show(self) -> None:
        presenter, look, scene = self._presenter, self._look, self._presenter.scene
        self.answer.set_text(translate(scene.answer) if scene else "")
        self.notes.set_text(translate(scene.notes) if scene else "")
        if presenter.answer and self._projector.blanked:
            self.answer_title.set_text(tr("Answer: behind the blank screen"), look.warning)
        elif presenter.answer:
            self.answer_title.set_text(tr("Answer: the hall sees it"), look.best)
        else:
            self.answer_title.set_text(tr("Answer: only you see it") if self.answer.text() else tr("Answer"), look.text)
        for card in self._scene_cards:
            card.setVisible(bool(presenter.document.scenes))
        self._show_next()

    def _show_next(self) -> None:
        index, scenes, look = self._presenter.index, self._presenter.document.scenes, self._look
        following = next(iter(scenes if index is None else scenes[index + 1 :]), None)
        picture = self._thumbnails.of(following, look, look.px(_THUMBNAIL)) if following else None
        self.next.setIcon(QIcon(picture) if picture else QIcon())
        self.next.setEnabled(bool(following))
        self.next_caption.set_text(translate(following.caption) if following else "")
        self.next_title.set_text(_next_title(following) if following else tr("This is the last scene"), look.text)

    def _show_time(self) -> None:
        minutes, seconds = divmod(int(time.monotonic() - self._projector.began), 60)
        self.elapsed.set_text(f"{minutes}:{seconds:02}", self._look.text)
        if self._projector.blanked:
            self.clock.set_text(tr("The hall is blank"), self._look.warning)
        else:
            self.clock.set_text(QLocale().toString(QTime.currentTime(), "HH:mm"), self._look.muted)
