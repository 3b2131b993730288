"""Where a scene's caption, answer and notes are typed. They take turns in one box, so that each has room."""

from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QButtonGroup, QPlainTextEdit, QStackedWidget, QWidget

from gdstudio.state.document import Change
from gdstudio.state.language import say, tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.ui.style.widgets import button, column, configured, describe, label, row
from gdstudio.ui.typesetting.mistakes import first_mistake

_LEAST_LINES = 4
_PAUSE = 600  # ms without typing, after which a formula is checked


class _Box(QPlainTextEdit):
    """It asks for little, and takes what the list of scenes leaves."""

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        edges = 2 * (self.frameWidth() + round(self.document().documentMargin()))
        return QSize(super().minimumSizeHint().width(), _LEAST_LINES * self.fontMetrics().lineSpacing() + edges)


class SceneText(QWidget):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self._presenter, self._showing = presenter, False
        self._titles = {"caption": tr("Caption"), "answer": tr("Answer"), "notes": tr("Private")}
        self._prompts = {
            "caption": tr("Caption or question"),
            "answer": tr("Answer, shown at the end"),
            "notes": tr("Private notes, which only the presenter sees"),
        }
        self.boxes: dict[str, QPlainTextEdit] = {}
        self._tabs, self._stack = QButtonGroup(self), QStackedWidget()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._check)
        for place, (part, prompt) in enumerate(self._prompts.items()):
            self.boxes[part] = box = configured(_Box(), objectName=part, tabChangesFocus=True)
            describe(box, prompt)
            box.textChanged.connect(partial(self._reword, part))
            box.textChanged.connect(self._pause.start)
            self._stack.addWidget(box)
            tab = configured(button(self._titles[part], prompt, "segment"), objectName=f"{part}-tab", checkable=True)
            self._tabs.addButton(tab, place)
        self._tabs.idClicked.connect(self._type_in)
        self._mistake = configured(label("", "error", wrap=True), objectName="formula-mistake", visible=False)
        self._mistake.setMinimumWidth(1)  # or a long command would widen the panel
        self._hint = label(tr("$…$ is typeset: $\\theta_0$"), "muted", wrap=True)
        self.setLayout(column(row(*self._tabs.buttons(), spacing=3), self._stack, self._hint, self._mistake, spacing=2))
        presenter.document.changed.connect(self._follow)
        self._turn_to(0)
        self._show()

    def _turn_to(self, place: int) -> None:
        self._tabs.button(place).setChecked(True)
        self._stack.setCurrentIndex(place)
        self._check()

    def _check(self) -> None:
        mistake = first_mistake(list(self.boxes.values())[self._stack.currentIndex()].toPlainText())
        self._mistake.setText(say(mistake) if mistake else "")
        self._mistake.setVisible(mistake is not None)
        self._hint.setVisible(mistake is None)

    def _type_in(self, place: int) -> None:
        self._turn_to(place)
        list(self.boxes.values())[place].setFocus()

    def _follow(self, change: Change) -> None:
        if len(change.before.scenes) < len(self._presenter.document.scenes):
            self._turn_to(0)  # a new scene begins with its caption
        self._show()

    def _show(self) -> None:
        scene, prompts = self._presenter.scene, dict(self._prompts)
        if scene and scene.text_only:
            prompts["caption"] = tr("The title, then a line for each point. Start a line with - for a bullet.")
            prompts["answer"] = tr("Answer, shown at a click")
        self.setEnabled(scene is not None)
        self._showing = True
        for tab, (part, box) in zip(self._tabs.buttons(), self.boxes.items(), strict=True):
            text = getattr(scene, part, "")
            tab.setText(f"{self._titles[part]} •" if text else self._titles[part])
            box.setPlaceholderText(prompts[part])
            if box.toPlainText() not in (translate(text), text if box.hasFocus() else None):
                box.setPlainText(translate(text))
        self._showing = False

    def _reword(self, part: str) -> None:
        if not self._showing:
            self._presenter.reword(part, self.boxes[part].toPlainText())
