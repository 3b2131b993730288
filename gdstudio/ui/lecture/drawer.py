"""With one display, the settings and the views' options slide in beside the plots."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPoint, QPropertyAnimation, Qt
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from gdstudio.state.language import say, tr
from gdstudio.state.player import Player
from gdstudio.ui.editor.formula_field import FormulaField
from gdstudio.ui.lecture.view_choices import ViewChoices
from gdstudio.ui.panels.controls import Controls
from gdstudio.ui.stage.stage import Stage
from gdstudio.ui.style.theme import LIGHT, Look, style_sheet
from gdstudio.ui.style.widgets import button, column, describe, label, row, tab_stops

_WIDTH = 290
_TYPE = 0.68  # of the hall's: it is for the lecturer, and all the common settings must fit
_SLIDE_MS = 160


class Drawer(QFrame):
    """`over` is the widget that holds the stage, and makes room."""

    def __init__(self, player: Player, stage: Stage, over: QWidget) -> None:
        super().__init__(over)
        self.hide()
        self.setObjectName("drawer")
        self.setAutoFillBackground(True)
        self._player, self._stage, self._over = player, stage, over
        self._look, self._gap = LIGHT, 0
        self._pages: dict[str, QWidget] = {}
        self._slide = QPropertyAnimation(self, b"pos", self)
        self._slide.setDuration(_SLIDE_MS)
        self._slide.setEasingCurve(QEasingCurve.Type.OutCubic)
        over.installEventFilter(self)

    def _build(self) -> None:
        """Not before it is first opened, since most lectures never need it."""
        document = self._player.document
        self.controls, self.formula = Controls(self._player), FormulaField(document)
        describe(self.formula, tr("Formula"), tr("The picture follows as you type"))
        self._mistake = label(role="error", wrap=True)
        settings = QWidget()
        settings.setLayout(column(self.formula, self._mistake, self.controls))
        self._pages = {"settings": settings, "views": ViewChoices(self._player, self._stage)}
        self._tabs = {"settings": button(tr("Settings"), role="segment"), "views": button(tr("Views"), role="segment")}
        self._stack = QStackedWidget()
        for name, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.clicked.connect(lambda checked=False, name=name: self._turn_to(name))
            self._stack.addWidget(self._pages[name])
        self.setLayout(column(row(*self._tabs.values(), spacing=2), self._stack))
        self.formula.judged.connect(self._show_formula)
        document.changed.connect(self._show_formula)
        self._show_formula()
        self._apply_look()

    def restyle(self, look: Look) -> None:
        self._gap = look.px(4)
        self._look = replace(look, size=max(round(look.size * _TYPE), LIGHT.size), least=0)
        if self._pages:
            self._apply_look()

    def toggle(self, page: str) -> None:
        if not self._pages:
            self._build()
        if self.isVisible() and self._stack.currentWidget() is self._pages[page]:
            self.put_away()
            return
        if self.isHidden():
            self.show()
            self._place()
            self._slide.setStartValue(QPoint(self._over.width(), 0))
            self._slide.setEndValue(self.pos())
            self._slide.start()
        self._turn_to(page)

    def put_away(self) -> bool:
        """False if it was not out."""
        if self.isHidden():
            return False
        self._stage.setFocus()
        self.hide()
        self._place()
        return True

    def _turn_to(self, page: str) -> None:
        self._stack.setCurrentWidget(self._pages[page])
        for name, tab in self._tabs.items():
            tab.setChecked(name == page)
        self._tabs[page].setFocus(Qt.FocusReason.TabFocusReason)

    def _apply_look(self) -> None:
        self.setStyleSheet(style_sheet(self._look))
        self.controls.restyle(self._look)
        self.formula.restyle(self._look)
        self._place()

    def _place(self) -> None:
        self._slide.stop()
        width, room = self._look.px(_WIDTH), self._over.size()
        self._over.setContentsMargins(0, 0, 0 if self.isHidden() else width + self._gap, 0)
        self.setGeometry(room.width() - width, 0, width, room.height())

    def _show_formula(self) -> None:
        mistake = self.formula.mistake
        self.formula.setVisible(self._player.document.settings.formula is not None)
        self._mistake.setText(say(mistake.message) if mistake else "")
        self._mistake.setVisible(mistake is not None)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the drawer, from top to bottom."""
        stops = [each for each in tab_stops(self) if each.isVisible() and each.isEnabled()]
        stops.sort(key=lambda each: each.mapTo(self, each.rect().center()).toTuple()[::-1])
        tabs = list(self._tabs.values())  # a page that is scrolled reaches up behind them
        stops = [*tabs, *(each for each in stops if each not in tabs)]
        at = stops.index(focus) if (focus := self.focusWidget()) in stops else -1
        wanted = stops[(at + (1 if forward else -1)) % len(stops)]
        wanted.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
