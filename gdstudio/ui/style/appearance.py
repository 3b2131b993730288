"""The user's choice of theme and language, and the look that follows from it."""

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from gdstudio.ui.style.theme import palette, style_sheet, usual_look


class Appearance(QObject):
    changed = Signal()
    language_chosen = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        stored = QSettings().value("theme")
        self.theme = str(stored) if stored in ("light", "dark") else "system"
        self.look = usual_look(self._dark)
        self._apply_look()
        QApplication.styleHints().colorSchemeChanged.connect(self.changed)

    @property
    def _dark(self) -> bool:
        system = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        return system if self.theme == "system" else self.theme == "dark"

    def apply(self) -> None:
        if (look := usual_look(self._dark)) != self.look:
            self.look = look
            self._apply_look()

    def has_theme(self, theme: str) -> bool:
        return theme == self.theme

    def set_theme(self, theme: str) -> None:
        self.theme = theme
        QSettings().setValue("theme", theme)
        self.changed.emit()

    def flip_theme(self) -> None:
        self.set_theme("light" if self.look.dark else "dark")

    def set_language(self, language: str) -> None:
        QSettings().setValue("language", language)
        self.language_chosen.emit(language)

    def _apply_look(self) -> None:
        QApplication.setPalette(palette(self.look))
        self._window.setStyleSheet(style_sheet(self.look))
