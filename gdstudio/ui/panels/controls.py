"""The settings. The common ones are in view and the rest fold away; one that does not apply is hidden."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QScrollArea, QSizePolicy, QToolButton, QWidget

from gdstudio.data.classes import classifies, has_words
from gdstudio.data.exercise import AUTO
from gdstudio.data.starts import parameters_of, with_first_start
from gdstudio.descent.equation import update_formula
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.descent.plan import Plan, start_of
from gdstudio.descent.settings import FIRST_SCALES, SPECS, STOP_RULES, Settings
from gdstudio.message import Message, number
from gdstudio.state.document import Change
from gdstudio.state.exercise import exercise_of
from gdstudio.state.formulas import use_curve
from gdstudio.state.frame import Frame
from gdstudio.state.language import tr, translate
from gdstudio.state.player import Player
from gdstudio.state.roles import assign
from gdstudio.state.textbook import use_textbook_loop
from gdstudio.ui.panels.features import FeaturesButton
from gdstudio.ui.panels.rate import RateControl
from gdstudio.ui.panels.relevance import applies
from gdstudio.ui.panels.setting import Segments, control, show_value
from gdstudio.ui.panels.stops import StopRules
from gdstudio.ui.plots.points import huber_delta
from gdstudio.ui.style.field import Field
from gdstudio.ui.style.theme import Look
from gdstudio.ui.style.widgets import (
    Combo,
    button,
    check_box,
    column,
    configured,
    describe,
    label,
    scrolling,
    set_role,
)

# These have a control of their own, or are set by playing. Any other that is not placed below goes under More.
_ELSEWHERE = {"target", "features", "formula", "rate", "rate_changes", "min_iterations", *STOP_RULES}

_IN_VIEW_ON_LANDSCAPES = ("optimizer", "seed")  # which have room for them, so they leave More
_LONGEST_NAMES = 12


def _automatic_values(plan: Plan) -> dict[str, float]:
    """What the settings that are left empty come to."""
    values = {"batch_size": plan.batch_size, "max_iterations": plan.allowed, "decay_iterations": plan.decay_iterations}
    delta = huber_delta(plan.objective)
    return {**values, **plan.rule._asdict(), **({"huber_delta": delta} if delta else {})}


def _show_row(form: QFormLayout, widget: QWidget, shown: bool) -> None:
    if widget.isHidden() == shown:
        form.setRowVisible(widget, shown)


def _form() -> QFormLayout:
    form = QFormLayout(horizontalSpacing=8, verticalSpacing=5)
    form.setContentsMargins(0, 0, 0, 0)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


class Controls(QScrollArea):
    curve_chosen = Signal()

    def __init__(self, player: Player) -> None:
        super().__init__()
        scrolling(self)
        self._player, self._document = player, player.document
        self._controls: dict[str, tuple[QFormLayout, QWidget]] = {}
        self._landscape_controls: dict[str, tuple[QFormLayout, QWidget]] = {}
        self._exercise = exercise_of(player)
        self._free: tuple[str, ...] | None = None  # all that an exercise leaves to be changed
        self._unfolded_for_exercise = False
        self._in_sight: list[QWidget] = []
        self._plan: Plan | None = None
        self.setWidget(page := QWidget())
        upper, form, more = _form(), _form(), _form()
        self._more = QWidget()
        self._more.setLayout(more)
        self._fold = configured(
            QToolButton(), text=tr("More"), checkable=True, objectName="more", focusPolicy=Qt.FocusPolicy.TabFocus
        )
        self._fold.setProperty("role", "title")
        describe(self._fold, tr("More"), tr("The loss formula, optimizers, schedules and richer models"))
        self._changed = label(role="changed", wrap=True)
        self._changed.setObjectName("changed")
        self._fold.toggled.connect(self._unfold)
        self._formula = label(role="formula", wrap=True)
        self._formula.setObjectName("formula")
        # The formula stands between two forms, since a form does not make room when a label wraps anew.
        page.setLayout(layout := column(upper, self._formula, form, spacing=5))
        layout.setContentsMargins(6, 0, 10, 6)

        self._add_model(upper)
        self._heading(upper, tr("Descent"))
        self._add_for_landscape(upper, "optimizer")
        self._add(upper, "method", titled=False, segments=True)
        self._add_descent(form)
        self._heading(form, tr("Stop when"))
        rules, holder = _form(), QWidget()  # a form of their own, or their long names would narrow every other field
        holder.setLayout(rules)
        holder.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        form.addRow(holder)
        self._stops, self._rules = StopRules(player, rules), rules
        self._thresholds = holder.findChildren(Field)
        self._add(form, "max_iterations")
        textbook = button(
            tr("As in a textbook loop"),
            tr(
                "Raw data, a zero start, a constant rate, rows in order and a fixed count: the numbers of your own code"
            ),
        )
        textbook.setObjectName("textbook")
        textbook.clicked.connect(self._textbook)
        form.addRow(textbook)
        self._forms, self._textbook_button = (upper, form, more), textbook
        self._add_curve(more)
        self._scaling = control(self._document, "scale")
        self._scaling.setObjectName("scaling")
        more.addRow(tr("Scaling"), self._scaling)
        layout.addLayout(column(self._fold, self._changed, self._more, None))
        self._more.hide()
        for name in SPECS:
            if name not in _ELSEWHERE | set(self._controls):
                self._add(more, name)
        self._document.changed.connect(self._follow)
        player.framed.connect(self._note_plan)
        self._exercise.changed.connect(self._follow_exercise)
        self._show()
        self._note_plan(player.frame)
        self._follow_exercise()

    def restyle(self, look: Look) -> None:
        self.rate.restyle(look)
        self.setMinimumWidth(look.px(268))

    def next_method(self) -> None:
        methods = list(SPECS["method"].choices)
        following = methods.index(self._document.settings.method) + 1
        self._document.set(method=methods[following % len(methods)])

    def _heading(self, form: QFormLayout, text: str) -> QWidget:
        heading = label(text, "heading")
        heading.setContentsMargins(0, 8 if form.rowCount() else 4, 0, 0)
        form.addRow(heading)
        return heading

    def _add(self, form: QFormLayout, name: str, titled: bool = True, segments: bool = False) -> None:
        widget = control(self._document, name, segments)
        if titled and isinstance(widget, QCheckBox):
            widget.setText("")
        if titled:
            form.addRow(translate(SPECS[name].label), widget)
        else:
            form.addRow(widget)
        self._controls[name] = (form, widget)

    def _add_for_landscape(self, form: QFormLayout, name: str) -> None:
        widget = control(self._document, name)
        widget.setObjectName(f"landscape-{name}")
        form.addRow(translate(SPECS[name].label), widget)
        self._landscape_controls[name] = (form, widget)

    def _add_curve(self, form: QFormLayout) -> None:
        self._curve = check_box(tr("Type a formula"), "curve")
        describe(self._curve, tr("Curve"), tr("Fit a formula of your own, such as a*exp(-b*x), in place of a line"))
        self._curve.clicked.connect(self._choose_curve)
        form.addRow(tr("Curve"), self._curve)

    def _add_model(self, form: QFormLayout) -> None:
        self._model_heading = self._heading(form, tr("Model"))
        self._target, self._features = Combo(), FeaturesButton(self._document)
        self._target.activated.connect(self._choose_target)
        for name, widget in (("target", self._target), ("features", self._features)):
            widget.setObjectName(name)
            describe(widget, translate(SPECS[name].label), translate(SPECS[name].help))
            form.addRow(translate(SPECS[name].label), widget)
        self._add(form, "model", titled=False, segments=True)
        self._add(form, "intercept", titled=False)
        self._add(form, "scale", titled=False, segments=True)

    def _add_descent(self, form: QFormLayout) -> None:
        self._add(form, "batch_size")
        self._add(form, "sampling")
        self.rate = RateControl(self._player)
        form.addRow(self.rate)
        self._start = Combo({"zero": tr("Zero"), "random": tr("Random"), "given": tr("Given")})
        self._start.setObjectName("start-kind")
        describe(self._start, translate(SPECS["start"].label), translate(SPECS["start"].help))
        self._start.activated.connect(self._choose_start)
        form.addRow(translate(SPECS["start"].label), self._start)
        self._add(form, "start")
        self._add(form, "noise")
        self._add_for_landscape(form, "seed")

    def _follow(self, change: Change) -> None:
        if not (self._document.dragging and change.before.settings == self._document.settings):
            self._show()

    def _show(self, *_: object) -> None:
        document, plan = self._document, self._plan
        settings = document.settings
        self._target.offer({name: name for name in document.table.names})
        self._target.select(settings.target)
        self._features.show_features()
        self._start.select(settings.start if isinstance(settings.start, str) else "given")
        steps = [formula for formula, _ in OPTIMIZERS[settings.optimizer].working]
        gradient = [plan.objective.formulas(settings.method).gradient] if plan else []
        landscape = document.work.is_landscape
        if landscape:  # the formula's own panel spells it out
            gradient = [tr("g = ∇J + noise") if settings.noise else "g = ∇J"]
        logistic = settings.formula is None and classifies(document.table, settings)
        if logistic:
            gradient.append("h(x) = σ(θ·x)")
        self._formula.setText("\n".join([update_formula(settings), *reversed(steps), *gradient]))
        self._stops.show(settings)
        automatic = _automatic_values(plan) if plan else {}
        for name, (form, widget) in self._controls.items():
            if name == "model" and isinstance(widget, Segments):
                widget.buttons["logistic" if logistic else "linear"].setChecked(True)
                widget.buttons["linear"].setEnabled(not has_words(document.table, settings))
            else:
                show_value(widget, settings, name)
            _show_row(form, widget, self._in_place(name))
            if isinstance(widget, Field) and SPECS[name].unset:
                known = name in automatic and getattr(settings, name) is None
                widget.setPlaceholderText(tr("auto: {value}", value=number(automatic[name])) if known else tr("auto"))
        show_value(self._scaling, settings, "scale")
        self._show_formula_rows()
        self._mark_changes()
        if self._free and self._free_controls() != self._in_sight:  # one change can bring another's control
            QTimer.singleShot(0, self, self._scroll_to_free)

    def _in_place(self, name: str) -> bool:
        document = self._document
        moved = name in _IN_VIEW_ON_LANDSCAPES and document.work.is_landscape
        return not moved and applies(name, document.table, document.settings, self._plan)

    def _show_formula_rows(self) -> None:
        """The rows that a formula brings or takes away, other than those of `_controls`."""
        table, settings, landscape = self._document.table, self._document.settings, self._document.work.is_landscape
        upper, lower, more = self._forms
        for name, (form, widget) in self._landscape_controls.items():
            show_value(widget, settings, name)
            _show_row(form, widget, landscape and applies(name, table, settings, self._plan))
        _show_row(upper, self._model_heading, not landscape)
        _show_row(upper, self._target, not landscape)
        _show_row(upper, self._features, settings.formula is None)
        _show_row(more, self._scaling, settings.formula is None)
        _show_row(lower, self._textbook_button, settings.formula is None)
        _show_row(more, self._curve, not landscape and (settings.formula is not None or not has_words(table, settings)))
        self._curve.setChecked(settings.formula is not None)
        names = ", ".join(parameters_of(table, settings))
        title = lower.labelForField(self._controls["start"][1])
        title.setProperty("text", f"{names if 0 < len(names) <= _LONGEST_NAMES else 'θ'} =")

    def _choose_curve(self, on: bool) -> None:
        with self._document.attempt():
            use_curve(self._document, on)
            if on:
                self.curve_chosen.emit()
        self._show()

    def _mark_changes(self) -> None:
        """Under More, a setting that is not at its default could be overlooked."""
        unusual, changed = self._document.settings.differences(Settings()), []
        rare_scale = self._document.settings.scale not in FIRST_SCALES and self._in_place("scale")
        set_role(self._forms[-1].labelForField(self._scaling), "changed" if rare_scale else "")
        if rare_scale:
            changed.append(Message("Scaling"))
        for name, (form, widget) in self._controls.items():
            if widget.parent() is self._more:
                marked = name in unusual and self._in_place(name)
                set_role(form.labelForField(widget), "changed" if marked else "")
                if marked:
                    changed.append(Message(SPECS[name].label))
        self._changed.setText(tr("Changed: {settings}", settings=changed) if changed else "")
        self._changed.setVisible(bool(changed))
        self._fold.setText(f"{'▾' if self._fold.isChecked() else '▸'} {tr('More')}")

    def _rows(self) -> list[tuple[str, QFormLayout, QWidget]]:
        """Each control, with the setting that it changes."""
        upper, lower, more = self._forms
        return [
            *((name, *place) for name, place in (*self._controls.items(), *self._landscape_controls.items())),
            *((field.objectName(), self._rules, field) for field in self._thresholds),
            ("target", upper, self._target),
            ("features", upper, self._features),
            ("rate", lower, self.rate),
            ("start", lower, self._start),
            ("scale", more, self._scaling),
            ("formula", more, self._curve),
        ]

    def _follow_exercise(self) -> None:
        """What is locked is disabled, and the rest comes into sight."""
        exercise = self._exercise
        self.rate.automatic.setEnabled(exercise.frees(AUTO))
        free = exercise.goal.may_change if exercise.goal and exercise.locked else None
        if free == self._free:
            return
        self._free = free
        self._textbook_button.setEnabled(free is None)
        for name, form, widget in self._rows():
            for part in filter(None, (widget, form.labelForField(widget))):
                part.setEnabled(exercise.frees(name))
        needs_more = any(widget.parent() is self._more for widget in self._free_controls())
        if needs_more != self._fold.isChecked() and (needs_more or self._unfolded_for_exercise):
            self._fold.setChecked(needs_more)
            self._unfolded_for_exercise = needs_more
        self.verticalScrollBar().setValue(0)
        QTimer.singleShot(0, self, self._scroll_to_free)  # once the rows of the new scene are laid out

    def _free_controls(self) -> list[QWidget]:
        """One for each setting that an exercise leaves open, the first named last."""
        shown = {name: widget for name, _, widget in reversed(self._rows()) if not widget.isHidden()}
        return [shown[name] for name in reversed(self._free or ()) if name in shown]

    def _scroll_to_free(self) -> None:
        self._lay_out()
        self._in_sight = self._free_controls()
        for widget in self._in_sight:
            self.ensureWidgetVisible(widget, 0, widget.height())

    def _lay_out(self) -> None:
        """At once, so that there is somewhere to scroll to."""
        for part in filter(None, (self._more, self.widget(), self)):
            QCoreApplication.sendEvent(part, QEvent(QEvent.Type.LayoutRequest))

    def _note_plan(self, frame: Frame) -> None:
        plan = frame.current.run.plan if frame.runners else None
        if plan is not self._plan and not frame.request.dragging:
            self._plan = plan
            self._show()

    def _unfold(self, shown: bool) -> None:
        self._more.setVisible(shown)
        self._show()
        if shown and (page := self.widget()):
            self._lay_out()
            self.verticalScrollBar().setValue(page.height())

    def _choose_target(self) -> None:
        with self._document.attempt():
            assign(self._document, [self._target.currentData()], "target")

    def _choose_start(self) -> None:
        document, kind = self._document, self._start.currentData()
        with document.attempt():
            if kind == "given" and document.settings.formula is not None:  # whose objective might have to be compiled
                kind = self._plan.start if self._plan else with_first_start(document.table, document.settings).start
            elif kind == "given":
                kind = start_of(document.objectives.of(document.table, document.settings), document.settings)
            document.set(start=kind)
        self._show()

    def _textbook(self) -> None:
        with self._document.attempt():
            use_textbook_loop(self._document)
