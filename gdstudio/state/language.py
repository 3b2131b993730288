"""The interface's language, through Qt's translators."""

from importlib.resources import files
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from gdstudio.message import Message

CONTEXT = "gdstudio"
LANGUAGES = {"en": "English", "zh": "简体中文"}
_LOCALES = {"zh": "zh_CN"}


def translate(text: str) -> str:
    """Text that has no translation, such as the user's own, comes back as it is."""
    return QCoreApplication.translate(CONTEXT, text) if text else ""


def say(message: Message) -> str:
    return message.text(translate)


def tr(template: str, /, **values: Any) -> str:
    """The template must be a literal."""
    return say(Message(template, **values))


def preferred_language() -> str:
    system = "zh" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    chosen = str(QSettings().value("language"))
    return chosen if chosen in LANGUAGES else system


def current_language() -> str:
    app = QCoreApplication.instance()
    return (app and app.property("language")) or "en"


def use_language(language: str) -> None:
    """Widgets that already exist keep their text."""
    app = QCoreApplication.instance()
    assert app
    for translator in app.findChildren(QTranslator, CONTEXT):  # any others are a host program's
        app.removeTranslator(translator)
        translator.deleteLater()
    app.setProperty("language", language)
    if locale := _LOCALES.get(language):
        ours = str(files("gdstudio.resources") / "translations")
        qts = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in ((f"gdstudio_{locale}", ours), (f"qtbase_{locale}", qts)):
            translator = QTranslator(app)
            translator.setObjectName(CONTEXT)
            if translator.load(name, folder):
                app.installTranslator(translator)
