"""One theme, in light and dark, at any size. The run colors are Okabe and Ito's, which color-blind eyes tell apart."""

from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.resources import files

from PySide6.QtGui import QColor, QFont, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

_USUAL_SIZE = 13
READABLE = 4.5  # the least contrast of text


@dataclass(frozen=True)
class Look:
    dark: bool
    window: str
    card: str
    border: str
    grid: str
    text: str
    muted: str
    accent: str
    on_accent: str
    data: str
    best: str
    warning: str
    danger: str
    lit: str
    runs: tuple[str, ...]
    classes: tuple[str, str]  # of the rows coded 0 and 1
    valley: tuple[str, str]  # the contours' fill, from the bottom to the rim
    size: int = _USUAL_SIZE  # of ordinary text, in pixels
    least: int = 0  # no text is smaller

    @property
    def unit(self) -> float:
        """What a line one pixel wide becomes at this size."""
        return self.size / _USUAL_SIZE

    @property
    def projecting(self) -> bool:
        return self.least > 0

    def px(self, usual: float) -> int:
        return round(usual * self.unit)

    def text_size(self, share: float) -> int:
        return max(round(self.size * share), self.least)

    def font(self, share: float = 1.0, bold: bool = False) -> QFont:
        font = QFont(QApplication.font())
        font.setPixelSize(self.text_size(share))
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        font.setFeature(QFont.Tag("tnum"), 1)  # digits of one width, so that running numbers stand still
        return font

    def run(self, index: int) -> str:
        return self.runs[index % len(self.runs)]

    def enlarged(self, size: int) -> "Look":
        """For the back row: large type, and no grey on grey."""
        text = "#ffffff" if self.dark else "#000000"
        return replace(self, size=size, least=size, text=text, muted=blend(text, self.card, 0.16).name())


LIGHT = Look(
    dark=False,
    window="#f1f3f6",
    card="#ffffff",
    border="#d5dae2",
    grid="#eceff3",
    text="#1a2230",
    muted="#596579",
    accent="#0b63ce",
    on_accent="#ffffff",
    data="#0072b2",
    best="#007a5a",
    warning="#9a5b00",
    danger="#bf2718",
    lit="#ffd43b",
    runs=("#d55e00", "#5b3fc4", "#1a2230", "#c2569a", "#0e94c9", "#b58900", "#6d7f1c", "#8a5a44"),
    classes=("#0072b2", "#c43c86"),
    valley=("#96c2ec", "#fbfdff"),
)
DARK = Look(
    dark=True,
    window="#14181f",
    card="#1d232d",
    border="#353e4d",
    grid="#272e3a",
    text="#e8ecf2",
    muted="#9da9ba",
    accent="#5aa7ff",
    on_accent="#0b1320",
    data="#56b4e9",
    best="#35d0a0",
    warning="#f2b84b",
    danger="#ff8172",
    lit="#ffe066",
    runs=("#ff9440", "#b3a1ff", "#f1f4f8", "#f08cc3", "#62d6f5", "#f0e442", "#a9c94f", "#d3a48b"),
    classes=("#56b4e9", "#f58fc6"),
    valley=("#2f5f94", "#1d232d"),
)


def blend(first: str | QColor, second: str | QColor, share: float) -> QColor:
    """That share of the way from the first color to the second."""
    a, b = QColor(first), QColor(second)
    pairs = ((a.redF(), b.redF()), (a.greenF(), b.greenF()), (a.blueF(), b.blueF()))
    return QColor.fromRgbF(*(x + (y - x) * share for x, y in pairs))


def answer_ground(look: Look) -> QColor:
    """What a scene's answer is highlighted with."""
    return blend(look.card, look.lit, 0.18 if look.dark else 0.35)


def faded(color: str | QColor, opacity: float) -> QColor:
    result = QColor(color)
    result.setAlphaF(opacity)
    return result


def contrast(first: str | QColor, second: str | QColor) -> float:
    """As the web's accessibility guidelines measure it, from 1 to 21."""

    def luminance(color: QColor) -> float:
        parts = (color.redF(), color.greenF(), color.blueF())
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(luminance(QColor(color)) + 0.05 for color in (first, second))
    return lighter / darker


@lru_cache(maxsize=256)
def readable(color: str, ground: str) -> QColor:
    """The color, darkened or lightened no more than text in it needs on that ground."""
    extreme = max("#000000", "#ffffff", key=lambda each: contrast(each, ground))
    shades = (blend(color, extreme, step / 20) for step in range(21))
    return next((shade for shade in shades if contrast(shade, ground) >= READABLE), QColor(extreme))


def usual_look(dark: bool) -> Look:
    """At the size of the system's own text, if that is larger than ours."""
    return replace(DARK if dark else LIGHT, size=max(QFontInfo(QApplication.font()).pixelSize(), _USUAL_SIZE))


def palette(look: Look) -> QPalette:
    result, role = QPalette(QColor(look.card), QColor(look.window)), QPalette.ColorRole
    for color, roles in (
        (look.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (look.card, (role.Base, role.Button, role.ToolTipBase)),
        (look.window, (role.Window, role.AlternateBase)),
        (look.accent, (role.Highlight, role.Link, role.Accent)),
        (look.on_accent, (role.HighlightedText,)),
        (look.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            result.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, blend(look.muted, look.window, 0.4))
    return result


def style_sheet(look: Look) -> str:
    """A widget picks a variant through its `role` property."""
    px, hover = look.px, blend(look.card, look.accent, 0.1).name()
    soft, dim = blend(look.card, look.accent, 0.2).name(), blend(look.muted, look.window, 0.4).name()
    chevron, check = (
        str(files("gdstudio.resources") / name).replace("\\", "/")
        for name in ("chevron.svg", f"check-{'dark' if look.dark else 'light'}.svg")
    )
    return f"""
    * {{ font-size: {look.size}px; }}
    QMainWindow::separator {{ background: {look.window}; width: {px(5)}px; height: {px(5)}px; }}
    QMenuBar, QStatusBar, QScrollArea {{ background: {look.window}; border: none; }}
    QMenuBar::item {{ padding: {px(4)}px {px(9)}px; border-radius: {px(4)}px; }}
    QMenuBar::item:selected {{ background: {soft}; }}
    QMenu {{ background: {look.card}; border: 1px solid {look.border}; padding: {px(4)}px; menu-scrollable: 1; }}
    QMenu::item {{ color: {look.text}; padding: {px(4)}px {px(22)}px {px(4)}px {px(10)}px; border-radius: {px(4)}px; }}
    QMenu::item:selected {{ background: {soft}; }}
    QMenu::item:disabled {{ color: {dim}; }}
    QMenu::separator {{ height: 1px; background: {look.border}; margin: {px(4)}px {px(6)}px; }}
    QMenu::indicator {{ left: {px(6)}px; width: {2 * px(6)}px; height: {2 * px(6)}px; background: {look.card};
        border: 1px solid {look.muted}; border-radius: {px(3)}px; }}
    QMenu::indicator:non-exclusive:checked {{
        background: {look.accent}; border-color: {look.accent}; image: url("{check}"); }}
    QMenu::indicator:exclusive {{ border-radius: {px(6) + 1}px; }}
    QMenu::indicator:exclusive:checked {{ border-color: {look.accent}; background: qradialgradient(
        cx: 0.5, cy: 0.5, fx: 0.5, fy: 0.5, radius: 0.5, stop: 0.5 {look.accent}, stop: 0.62 {look.card}); }}
    QToolTip {{ color: {look.text}; background: {look.card}; border: 1px solid {look.border}; padding: 4px; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QFrame[role=card] {{ background: {look.card}; border: 1px solid {look.border}; border-radius: {px(8)}px; }}
    QFrame[role=notice] {{ background: {look.card}; border: 2px solid {look.accent}; border-radius: {px(8)}px; }}
    QFrame[role=message] {{ background: {soft}; border-left: {px(4)}px solid {look.accent};
        padding: 0 {px(4)}px 0 {px(7)}px; }}
    QFrame[role=message] QScrollArea, QFrame[role=message] QScrollArea > QWidget, QFrame[role=message] QLabel {{
        background: transparent; }}
    QFrame[role=message] QScrollBar::handle {{ background: {look.accent}; min-height: {px(10)}px; }}
    QLabel[role=changed] {{ color: {look.accent}; font-weight: 600; }}
    QLabel[role=heading] {{ font-weight: 600; }}
    QLabel[role=muted] {{ color: {look.muted}; }}
    QLabel[role=error] {{ color: {look.danger}; }}
    QLabel[role=caption] {{ font-size: {look.text_size(1.15)}px; font-weight: 600; color: {look.accent}; }}
    QLabel[role=formula] {{ background: {hover}; border-radius: {px(5)}px; padding: {px(5)}px {px(7)}px; }}

    QPushButton, QComboBox, QLineEdit, QPlainTextEdit, QListWidget {{
        background: {look.card}; border: 1px solid {look.border}; border-radius: {px(5)}px; }}
    QPushButton {{ padding: {px(4)}px {px(10)}px; }}
    QComboBox, QLineEdit {{ padding: {px(2)}px {px(5)}px; min-height: {px(18)}px; }}
    QLineEdit {{ placeholder-text-color: {look.muted}; }}
    QPushButton:hover, QToolButton:hover {{ background: {hover}; }}
    QPushButton:focus, QToolButton:focus, QComboBox:focus, QLineEdit:focus {{ border: 1px solid {look.accent}; }}
    QPushButton:disabled, QLineEdit:disabled, QComboBox:disabled {{ color: {dim}; background: {look.window}; }}
    QLineEdit[role=invalid], QPlainTextEdit#formula-field[role=invalid] {{ border: 1px solid {look.danger}; }}
    QPlainTextEdit#formula-field {{ font-size: {look.text_size(1.15)}px; }}
    QPlainTextEdit#formula-field[role=""]:focus {{ border: 1px solid {look.accent}; }}
    QScrollArea[role=clear], QScrollArea[role=clear] > QWidget, QScrollArea[role=clear] > QWidget > QWidget#page {{
        background: transparent; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox QAbstractItemView {{ background: {look.card}; border: 1px solid {look.border}; outline: none; }}
    QComboBox QAbstractItemView::item {{ color: {look.text}; padding: {px(3)}px {px(4)}px; }}
    QComboBox QAbstractItemView::item:selected {{ background: {soft}; color: {look.text}; }}
    QComboBox::drop-down {{ border: none; width: {px(18)}px; }}
    QComboBox::down-arrow, QPushButton::menu-indicator, QToolButton::menu-indicator {{
        image: url("{chevron}"); width: {px(10)}px; height: {px(10)}px; }}
    QPushButton::menu-indicator, QToolButton::menu-indicator {{ subcontrol-position: right center; right: {px(3)}px; }}
    QPushButton[role=chooser] {{ text-align: left; padding: {px(3)}px {px(6)}px; }}
    QPushButton[role=segment] {{ padding: {px(4)}px {px(3)}px; }}
    QPushButton:checked {{ background: {soft}; border-color: {look.accent}; }}
    QPushButton[role=primary], QToolButton[role=primary] {{
        background: {look.accent}; color: {look.on_accent}; font-weight: 600; border: 1px solid {look.accent}; }}
    QPushButton[role=primary]:focus, QToolButton[role=primary]:focus {{ border-color: {look.text}; }}
    QPushButton[role=primary]:disabled, QToolButton[role=primary]:disabled {{ background: {dim}; border-color: {dim}; }}
    QPushButton[role=cure] {{ color: {look.accent}; border-color: {look.accent}; font-weight: 600;
        padding: {px(2)}px {px(10)}px; }}
    QPushButton[role=quiet] {{ padding: {px(2)}px {px(10)}px; }}
    QToolButton {{ border: 1px solid transparent; border-radius: {px(5)}px; padding: {px(2)}px {px(3)}px; }}
    QToolButton[popupMode="2"] {{ padding-right: {px(14)}px; }}
    QToolButton[role=link] {{ color: {look.accent}; padding: 0 {px(3)}px; }}
    QStatusBar::item {{ border: none; }}
    QToolButton[role=primary][toolButtonStyle="2"] {{ padding-left: {px(10)}px; }}
    QToolButton[role=thumbnail] {{ font-size: {look.text_size(0.88)}px; padding: {px(1)}px 0 0 0; }}
    QToolButton[role=title] {{ font-weight: 600; }}
    QToolButton[role=option] {{ color: {look.muted}; font-size: {look.text_size(0.92)}px; }}
    QToolButton[role=option]:checked {{ background: {soft}; color: {look.text}; }}
    QCheckBox::indicator, QTableView::indicator {{ width: {px(13)}px; height: {px(13)}px; background: {look.card};
        border: 1px solid {look.muted}; border-radius: {px(3)}px; }}
    QCheckBox::indicator:checked, QTableView::indicator:checked {{
        background: {look.accent}; border-color: {look.accent}; image: url("{check}"); }}
    QCheckBox::indicator:checked:disabled {{ background: {dim}; border-color: {dim}; }}
    QPushButton:checked:disabled {{ background: {look.window}; border-color: {dim}; }}
    QCheckBox:focus {{ color: {look.accent}; }}

    QSlider {{ min-height: {px(22)}px; }}
    QSlider::groove {{ height: {px(4)}px; background: {look.border}; border-radius: {px(2)}px; }}
    QSlider::sub-page {{ background: {look.accent}; border-radius: {px(2)}px; }}
    QSlider::handle {{ background: {look.accent}; width: {2 * px(7)}px; margin: -{px(5)}px 0;
        border-radius: {min(px(7), px(5) + px(4) // 2)}px; }}
    QSlider::handle:focus {{ background: {look.text}; }}
    QSlider::handle:disabled, QSlider::sub-page:disabled {{ background: {look.border}; }}
    QProgressBar {{ border: none; background: {look.border}; border-radius: {px(3)}px; max-height: {px(6)}px; }}
    QProgressBar::chunk {{ background: {look.accent}; border-radius: {px(3)}px; }}
    QAbstractScrollArea::corner {{ border: none; background: transparent; }}
    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: {px(10)}px; }}
    QScrollBar:horizontal {{ height: {px(10)}px; }}
    QScrollBar::handle {{ background: {look.border}; border-radius: {px(3)}px; margin: {px(2)}px; }}
    QScrollBar::handle:hover {{ background: {look.muted}; }}
    QScrollBar::handle:vertical {{ min-height: {px(28)}px; }}
    QScrollBar::handle:horizontal {{ min-width: {px(28)}px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

    QTableView, QTextBrowser {{ background: {look.card}; border: none; gridline-color: {look.grid};
        selection-background-color: {soft}; selection-color: {look.text}; }}
    QTableView QLineEdit {{ border: 1px solid {look.accent}; border-radius: 0; padding: 0; min-height: 0; }}
    QHeaderView, QTableCornerButton::section {{ background: {look.card}; border: none; }}
    QHeaderView::section {{ background: {look.card}; color: {look.muted}; border: none; padding: {px(2)}px {px(4)}px; }}
    QHeaderView::section:horizontal {{ border-bottom: 1px solid {look.border}; }}
    QListWidget::item {{ padding: {px(3)}px; }}
    QListWidget::item:selected {{ background: {soft}; color: {look.text}; }}
    """
