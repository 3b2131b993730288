"""The Exercise dialog, which gives the scene on show a goal."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from gdstudio.data.classes import classifies
from gdstudio.data.goal import DATA, KINDS, Goal, label_of
from gdstudio.data.reading.values import value_of
from gdstudio.data.scene import Scene
from gdstudio.descent.settings import SPECS
from gdstudio.descent.value_types import Count
from gdstudio.message import InputError, Message
from gdstudio.state.language import say, tr, translate
from gdstudio.state.presenter import Presenter
from gdstudio.state.solutions import changes_from, check_solution, solution_on_screen
from gdstudio.ui.panels.relevance import suits_model
from gdstudio.ui.style.keyboard import key_name
from gdstudio.ui.style.widgets import Combo, configured, describe, label

_FIRST = ("rate", "start", "optimizer", "method", DATA)
_SET_BY_PLAYING = ("rate_changes", "min_iterations")
_Buttons = QDialogButtonBox.StandardButton


def _kinds(scene: Scene) -> dict[str, str]:
    settings, own = scene.settings, scene.goal and scene.goal.kind
    applies = {
        "lowest": settings.formula is not None,
        "features": settings.formula is None,
        "test-loss": settings.holdout > 0,
        "accuracy": settings.formula is None and classifies(scene.table, settings),
    }
    return {key: translate(kind.label) for key, kind in KINDS.items() if applies.get(key, True) or key == own}


def _changeable(scene: Scene) -> list[str]:
    names = [name for name in dict.fromkeys([*_FIRST, *SPECS]) if name not in _SET_BY_PLAYING]
    return [name for name in names if suits_model("target" if name == DATA else name, scene.table, scene.settings)]


class GoalDialog(QDialog):
    def __init__(self, presenter: Presenter, scene: Scene, parent: QWidget) -> None:
        super().__init__(parent)
        configured(self, windowTitle=tr("Exercise"), objectName="goal-dialog")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._presenter, self._scene = presenter, scene
        self._old_solution = scene.goal.solution if scene.goal else {}
        changed = changes_from(scene, presenter.document.work)
        goal = scene.goal or Goal("converge", may_change=tuple(changed) or ("rate",))

        self._kind = configured(Combo(_kinds(scene)), objectName="goal-kind")
        self._kind.select(goal.kind)
        self._kind.activated.connect(self._show_kind)
        self._value = configured(QLineEdit(), objectName="goal-value")
        if written := KINDS[goal.kind].value:
            self._value.setText(written.write(goal.value)[0])
        self._within = configured(QLineEdit(str(goal.within or "")), objectName="goal-within")
        self._within.setPlaceholderText(tr("any number"))
        self._free = configured(QListWidget(), objectName="may-change")
        for name in dict.fromkeys([*goal.may_change, *_changeable(scene)]):
            item = QListWidgetItem(say(label_of(name)), self._free)
            item.setData(Qt.ItemDataRole.UserRole, name)
            item.setCheckState(Qt.CheckState.Checked if name in goal.may_change else Qt.CheckState.Unchecked)
        self._keep = configured(
            QCheckBox(tr("Keep the current settings as the solution")),
            objectName="keep-solution",
            enabled=bool(changed),
            checked=bool(changed) and not self._old_solution,
        )
        self.error = label(role="error", wrap=True)

        self._form = form = QFormLayout(self)
        for name, widget in (
            (tr("Goal"), self._kind),
            (tr("Value"), self._value),
            (tr("Within iterations"), self._within),
            (tr("May be changed"), self._free),
        ):
            describe(widget, name)
            form.addRow(name, widget)
        form.addRow(self._keep)
        form.addRow(label(self._about_solution(bool(changed)), "muted", wrap=True))
        form.addRow(self.error)
        form.addRow(self._buttons())
        self._show_kind()

    def _about_solution(self, changed: bool) -> str:
        if self._old_solution:
            return tr("There is a solution already. {key} plays it if the goal is not met.", key=key_name("PgDown"))
        if changed:
            return tr("It is checked against the goal, and the scene goes back to its own settings.")
        return tr("To give a solution, change the settings until the goal is met, and come back here.")

    def _buttons(self) -> QDialogButtonBox:
        buttons = QDialogButtonBox(_Buttons.Ok | _Buttons.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        if self._scene.goal:
            remove = buttons.addButton(tr("Remove the Goal"), QDialogButtonBox.ButtonRole.ResetRole)
            remove.setObjectName("remove-goal")
            remove.clicked.connect(self._remove)
        return buttons

    def _show_kind(self) -> None:
        self._form.setRowVisible(self._value, KINDS[self._kind.currentData()].value is not None)

    def _remove(self) -> None:
        self._presenter.edit(Message("Remove the Goal"), goal=None)
        super().accept()

    def accept(self) -> None:
        document, label, step = self._presenter.document, Message("Set the Goal"), object()
        try:
            goal = self._with_solution(self._typed_goal())
        except InputError as error:
            self.error.setText(say(error.message))
            self.adjustSize()
            return
        if self._keep.isChecked():
            posed = replace(document.work, table=self._scene.table, settings=self._scene.settings)
            document.revise(label, posed, self._scene.iteration, step)
        self._presenter.edit(label, step, goal=goal)
        super().accept()

    def _typed_goal(self) -> Goal:
        kind, within = self._kind.currentData(), self._within.text().strip()
        wanted, items = KINDS[kind].value, map(self._free.item, range(self._free.count()))
        return Goal(
            kind,
            value_of(wanted, tr("Value"), self._value.text()) if wanted else None,
            value_of(Count(1), tr("Within iterations"), within) if within else None,
            tuple(item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() == Qt.CheckState.Checked),
        )

    def _with_solution(self, goal: Goal) -> Goal:
        player = self._presenter.player
        if self._keep.isChecked():
            goal = replace(goal, solution=solution_on_screen(replace(self._scene, goal=goal), player.document.work))
            check_solution(replace(self._scene, goal=goal), player)
        elif self._old_solution:
            try:
                goal = replace(goal, solution=self._old_solution)
                check_solution(replace(self._scene, goal=goal), player)
            except InputError:
                self._old_solution = {}
                raise InputError("The old solution does not fit this goal. Choose OK again to drop it.") from None
        return goal
