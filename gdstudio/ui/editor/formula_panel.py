"""The formula's panel: in the table's place for a landscape, and above the table for a curve."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from gdstudio.data.starts import parameters_of
from gdstudio.formula.formula import formula_of
from gdstudio.formula.parsing import FUNCTIONS
from gdstudio.state.document import Change
from gdstudio.state.formulas import caption_of, use_curve
from gdstudio.state.frame import Frame
from gdstudio.state.language import say, tr, translate
from gdstudio.state.player import Player
from gdstudio.ui.editor.formula_field import FormulaField
from gdstudio.ui.editor.gallery import Gallery
from gdstudio.ui.editor.region_fields import RegionFields
from gdstudio.ui.editor.typeset import Typeset
from gdstudio.ui.style.theme import LIGHT, Look
from gdstudio.ui.style.widgets import as_tip, column, configured, describe, label, link, row, scrolling, set_role

_QUIET_MS = 200  # after a keystroke, the picture has the processor to itself for this long
_WIDTH = 290


class FormulaPanel(QFrame):
    def __init__(self, player: Player, gallery: Gallery) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._player, self._document, self._look = player, player.document, LIGHT
        self.title, self.field = label(role="heading"), FormulaField(self._document)
        describe(self.field, tr("Formula"), tr("The picture follows as you type"))
        self.linear = link(tr("Back to linear"), tr("Put the formula away, and fit a linear model"))
        self.linear.setObjectName("linear")
        self.linear.clicked.connect(self._leave)
        self.remark, self.caption = label(role="muted", wrap=True), label(wrap=True)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.typeset, self.region = Typeset(player.background), RegionFields(self._document)
        self.gallery = gallery
        for each in (self.remark, self.caption):
            each.setMinimumWidth(1)  # a long word must not widen the panel
        self._page = configured(QWidget(), objectName="page")
        parts = (self.field, self.remark, self.typeset, self.region, self.caption, None, self.gallery)
        self._page.setLayout(column(row(self.title, None, self.linear), *parts, spacing=5, margin=6))
        scroller = scrolling(QScrollArea())
        scroller.setProperty("role", "clear")
        scroller.setWidget(self._page)
        self._page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(scroller, margin=2))
        self._page.installEventFilter(self)
        self._later = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._later.timeout.connect(self._typeset_and_draw_gallery)
        self._stale = True  # the typeset formula and the gallery wait for the picture
        self.field.judged.connect(self._show_remark)
        self._document.changed.connect(self._follow)
        player.framed.connect(self._after_picture)
        self._show()

    def restyle(self, look: Look) -> None:
        self._look, self._stale = look, True
        self.field.restyle(look)
        self.gallery.restyle(look)
        self.remark.setMinimumHeight(2 * self.remark.fontMetrics().lineSpacing() + 2)
        self._after_picture(self._player.frame)

    def start_typing(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def sizeHint(self) -> QSize:
        return QSize(self._look.px(_WIDTH), self._page.heightForWidth(self._page.width()) + 8)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return False

    def _follow(self, change: Change) -> None:
        if change.before.settings.formula != self._document.settings.formula:
            self._stale = True
            self._later.stop()
        self._stale |= change.before.table.names != self._document.table.names
        self._show()

    def _show(self) -> None:
        work = self._document.work
        self.title.setText(tr("Landscape J") if work.is_landscape else tr("Curve h"))
        self.linear.setVisible(not work.is_landscape)
        self.gallery.setVisible(work.is_landscape)
        self.caption.setText(translate(caption_of(work)))
        self.caption.setVisible(bool(self.caption.text()))
        self._show_remark()

    def _show_remark(self) -> None:
        if mistake := self.field.mistake:
            text = say(mistake.message)
        elif self._document.work.is_landscape:
            text = tr("Use any letters, + − * / ^, pi, and sin, exp, log, sqrt, abs, max…")
        else:
            text = tr("Columns go by their names. Any other letter is a parameter.")
        self.remark.setText(text)
        self.remark.setToolTip(as_tip(tr("The functions are: {known}.", known=FUNCTIONS)))
        set_role(self.remark, "error" if mistake else "muted")

    def _after_picture(self, frame: Frame) -> None:
        formula = self._document.settings.formula
        if self._stale and formula is not None and frame.request.settings.formula == formula:
            self._stale = False
            self._later.start()

    def _typeset_and_draw_gallery(self) -> None:
        table, settings = self._document.table, self._document.settings
        formula = formula_of(settings.formula or "", table.names) if parameters_of(table, settings) else None
        self.typeset.show_formula(formula, self._look)
        if self._document.work.is_landscape:
            self.gallery.prepare()

    def _leave(self) -> None:
        with self._document.attempt():
            use_curve(self._document, False)
