"""The grid of views."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gdstudio.state.document import Change
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.ui.stage.card import Card
from gdstudio.ui.stage.catalog import VIEWS, arranged, available, formulas_toggled, on_show, places, swapped, views_of
from gdstudio.ui.style.theme import Look
from gdstudio.ui.views.view import GUESS

if TYPE_CHECKING:
    from gdstudio.ui.typesetting.page import Page

_LINES_FOR_FOUR = 31  # of text; with type so large that fewer fit the screen, one row of views is all there is room for


class Stage(QWidget):
    """A click on a plot gives it the keyboard, so that the keys of playback work."""

    export_wanted = Signal(str, bool)
    rebuilt = Signal()

    def __init__(self, presenter: Presenter) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.ClickFocus, accessibleName=tr("Views"))
        self._presenter, self._player, self._document = presenter, presenter.player, presenter.document
        self._projected = False  # a hall is open, and this stage has the same views
        self._in_sight = True
        self.page: Page | None = None  # for a scene that is text alone, once there has been one
        self._look: Look | None = None
        self._shown: str | None = None  # as last arranged
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.cards: dict[str, Card] = {}
        self.setMinimumSize(320, 200)
        self._player.framed.connect(self._show_frame)
        presenter.changed.connect(self._show_page)
        self._document.views_changed.connect(self._arrange)
        self._document.changed.connect(self._follow_pins)
        self._document.changed.connect(self._follow_work)

    def restyle(self, look: Look) -> None:
        self._look = look
        self._grid.setSpacing(look.px(4 if look.projecting else 8))
        self._projected |= look.projecting
        self._keep([])
        self._arrange()
        if self.page:
            self.page.restyle(look)

    def accompany(self, hall: bool, in_sight: bool) -> None:
        """For the main window's stage: whether a hall is open, and whether this one can still be seen."""
        self._projected, self._in_sight = hall, in_sight
        self._arrange()

    def reveal(self) -> bool:
        return any(card.view.reveal() for card in self.cards.values())

    def layout_keys(self) -> dict[str, str]:
        """With which a scene is projected as it is shown here."""
        keys = on_show({**self._views, "enlarged": ""}, self._projected, self._landscape)
        return {"shown": " ".join(keys), "projected": ""}

    @property
    def _landscape(self) -> bool:
        return self._document.work.is_landscape

    @property
    def _views(self) -> Mapping[str, str]:
        return views_of(self._document.capture(0))

    def set_count(self, count: int) -> None:
        views = self._views
        if self._projected:
            self._document.set_views({"projected": str(count), "enlarged": ""})
        else:
            self._document.set_views({"shown": " ".join(arranged(views, count, self._landscape)), "enlarged": ""})

    def has_count(self, count: int) -> bool:
        return count == len(self.cards)

    def guessing(self) -> bool:
        return GUESS.of(self._document.views)

    def toggle_guessing(self) -> None:
        self._document.set_views({"guess": "no" if self.guessing() else "yes"})

    def has_formulas(self) -> bool:
        return "formulas" in self.cards

    def toggle_formulas(self) -> None:
        showing = on_show(self._views, self._projected, self._landscape)
        self._document.set_views(formulas_toggled(self._views, showing, self._landscape))

    def bring(self, key: str) -> None:
        """Show this view, in the last place if it has none."""
        if key not in self.cards:
            self.swap(list(self.cards)[-1], key)

    def cycle(self) -> None:
        """Put the next view that is not on show in the last place."""
        keys, last = available(self._landscape) * 2, list(self.cards)[-1]
        offered = [key for key in keys[keys.index(last) :] if VIEWS[key].applies(self._player.frame)]
        self.swap(last, next(key for key in offered if key not in self.cards))

    def _keep(self, keys: list[str]) -> None:
        for key, card in self.cards.items():
            self._grid.removeWidget(card)
            if key not in keys:
                card.hide()
                card.setObjectName("")
                card.deleteLater()
        self.cards = {key: card for key, card in self.cards.items() if key in keys}

    def _arrange(self) -> None:
        if not (look := self._look):
            return
        self._shown = self._views.get("shown")
        keys = on_show(self._views, self._projected, self._landscape)
        if look.projecting and look.size * _LINES_FOR_FOUR > self.screen().size().height():
            keys = keys[:2]
        if keys != list(self.cards):
            self._keep(keys)
            self.cards = {key: self.cards.get(key) or self._card(key, look) for key in keys}
            for card, (row, column, height) in zip(self.cards.values(), places(len(keys)), strict=True):
                self._grid.addWidget(card, row, column, height, 1)
            for line in (0, 1):
                self._grid.setRowStretch(line, 1)
                self._grid.setColumnStretch(line, int(line < len(keys)))
            if not look.projecting:
                self._player.want_sweep("sweep" in keys)
            self._show_page()
            self.rebuilt.emit()
        self._show_frame(self._player.frame)

    def _show_page(self) -> None:
        if not self._look:
            return
        scene = self._presenter.scene
        text = scene if scene and scene.text_only else None
        if text and not self.page:
            from gdstudio.ui.typesetting.page import Page

            self.page = Page()
            self.page.restyle(self._look)
            self._grid.addWidget(self.page, 0, 0, 2, 2)
            self.rebuilt.emit()
        if self.page:
            self.page.setVisible(text is not None)
        if self.page and text:
            self.page.show_words(translate(text.caption), self._presenter.answer)
        for card in self.cards.values():
            card.setVisible(text is None)

    def _card(self, key: str, look: Look) -> Card:
        card = Card(key, look, self._player)
        card.setParent(self)  # showing one card reorders the tab stops of all, which must be in the window by then
        card.swapped.connect(self.swap)
        card.rebuilt.connect(self.rebuilt)
        card.enlarged.connect(self._enlarge)
        card.export_wanted.connect(self.export_wanted)
        return card

    def _show_frame(self, frame: Frame) -> None:
        for card in self.cards.values() if self._in_sight else ():
            card.unhurried = self._projected and not card.view.look.projecting
            card.show_frame(frame)

    def swap(self, old: str, new: str) -> None:
        views = self._views
        shown = swapped(views, old, new, len(self.cards), self._landscape)
        self._document.set_views({"shown": shown, "enlarged": new if views.get("enlarged") else ""})

    def _enlarge(self, key: str) -> None:
        self._document.set_views({"enlarged": "" if self._document.views.get("enlarged") else key})

    def _follow_work(self, change: Change) -> None:
        """Another file, scene or formula may call for other views."""
        if change.before.is_landscape != self._landscape or self._views.get("shown") != self._shown:
            self._arrange()

    def _follow_pins(self, change: Change) -> None:
        """The table of runs comes with the first pin, and goes with the last."""
        before, now = change.before, self._document.work
        if before.table is not now.table or before.position is not now.position or bool(before.pins) == bool(now.pins):
            return
        old, new = ("parameters", "runs") if now.pins else ("runs", "parameters")
        if old in self.cards and new not in self.cards:
            self.swap(old, new)
