"""Every command, with its keys and its place in the menus."""

import operator
from functools import partial

from PySide6.QtGui import QAction, QKeySequence

from gdstudio.descent.comparison import COMPARISONS
from gdstudio.descent.optimizers import OPTIMIZERS
from gdstudio.state.language import LANGUAGES, current_language, tr, translate
from gdstudio.ui.commands.command import DESK, HALL_ALONE, PROJECTOR, Command, Menu
from gdstudio.ui.commands.parts import Parts
from gdstudio.ui.files.library import EXAMPLES, LANDSCAPES, LESSONS
from gdstudio.ui.lecture.ink import TOOLS

_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole


def _has_table(w: Parts) -> bool:
    return not w.document.work.is_landscape


def _has_scenes(w: Parts) -> bool:
    return bool(w.document.scenes)


def _can_sample(w: Parts) -> bool:
    return _has_table(w) and not OPTIMIZERS[w.document.settings.optimizer].whole


def _can_compare(w: Parts, name: str) -> bool:
    return {"methods": _has_table(w), "scales": w.document.settings.formula is None}.get(name, True)


def _file(w: Parts) -> Menu:
    files, exports, has_table = w.files, w.exports, partial(_has_table, w)
    export = [
        Command("export-figure", tr("Figure…"), exports.picture, ("Ctrl+E",), DESK),
        Command("export-animation", tr("Animation…"), exports.animation, (), DESK),
        Command("export-history", tr("History…"), exports.history, (), DESK),
        Command("export-predictions", tr("Table with Predictions…"), exports.predictions, (), DESK, applies=has_table),
        Command("export-script", tr("NumPy Script…"), exports.script, (), DESK),
    ]
    export += [
        Command(name, text, run, (), DESK, applies=partial(_has_scenes, w), optional=True)
        for name, text, run in (
            ("export-handout", tr("Handout…"), partial(exports.handout, answers=False)),
            ("export-answers", tr("Handout with Answers…"), partial(exports.handout, answers=True)),
            ("export-students-copy", tr("Student's Copy…"), exports.students_copy),
        )
    ]
    return Menu(
        tr("&File"),
        [
            Command("new", tr("New"), files.new, (_Key.New,), DESK),
            Command("new-classes", tr("New Sketch of Two Classes"), files.new_classes, (), DESK),
            Command("new-landscape", tr("New Landscape"), files.new_landscape, ("Ctrl+Shift+N",), DESK),
            Command("open", tr("Open…"), files.choose, (_Key.Open,), DESK),
            Menu(tr("Recent Files"), [], files.list_recent),
            Command("reading", tr("Reading Options…"), files.preview, (), DESK, applies=has_table),
            Command("generate", tr("Generate Data…"), files.generate, ("Ctrl+G",), DESK),
            None,
            Command("save", tr("Save"), w.saving.save, (_Key.Save,)),
            Command("save-as", tr("Save As…"), w.saving.save_as, ("Ctrl+Shift+S",), DESK),
            Menu(tr("Export"), list(export)),
            None,
            Command("quit", tr("Quit"), w.close, ("Ctrl+Q",), DESK, role=_Role.QuitRole),
        ],
    )


def _edit(w: Parts) -> Menu:
    data, stack = w.data, w.document.undo_stack
    table = [
        Command("cut", tr("Cut"), w.in_editor(data.cut), (_Key.Cut,)),
        Command("copy", tr("Copy"), w.copy, (_Key.Copy,)),
        Command("paste", tr("Paste"), w.paste, (_Key.Paste,)),
        Command("paste-new", tr("Paste as New Table"), w.files.paste_new, ("Ctrl+Shift+V",)),
        Command("clear", tr("Clear Cells"), w.in_editor(data.clear), ("Del",)),
        None,
        Command("insert-rows", tr("Insert Rows"), data.insert_rows, ("Ctrl+I",), icon="add"),
        Command("remove-rows", tr("Remove Rows"), data.remove_rows, ("Ctrl+D",), icon="remove"),
        Command("leave-out", tr("Leave Out or Take Back Rows"), data.leave_out, ("Ctrl+L",)),
        None,
        Command("make-target", tr("Use as Target"), partial(data.set_role, "target")),
        Command("make-feature", tr("Use as Feature"), partial(data.set_role, "feature")),
        Command("make-unused", tr("Do Not Use"), partial(data.set_role, "unused")),
        Command("rename", tr("Rename Column"), data.rename),
        Command("insert-column", tr("Insert Column"), data.insert_column),
        Command("remove-columns", tr("Remove Columns"), data.remove_columns),
    ]

    def placed(command: Command) -> Command:
        anywhere = command.id in ("copy", "paste", "paste-new")
        return command._replace(where=DESK, applies=None if anywhere else partial(_has_table, w))

    return Menu(
        tr("&Edit"),
        [
            Command("undo", tr("Undo"), stack.undo, (_Key.Undo,)),
            Command("redo", tr("Redo"), stack.redo, (_Key.Redo, "Ctrl+Y")),
            None,
            *(command and placed(command) for command in table),
            None,
            Command("copy-image", tr("Copy Image"), w.exports.copy_image, ("Ctrl+Shift+C",)),
        ],
    )


def _run(w: Parts) -> Menu:
    player, document, rate = w.player, w.document, w.controls.rate
    comparisons = [
        Command(
            f"compare-{name}",
            translate(comparison.label),
            partial(w.compare, name),
            applies=partial(_can_compare, w, name),
            optional=True,
        )
        for name, comparison in COMPARISONS.items()
    ]
    return Menu(
        tr("&Run"),
        [
            Command("play", tr("Play"), player.toggle, ("Space", "Ctrl+Return"), icon="play"),
            Command("step", tr("Step"), player.step, ("Right",), icon="step"),
            Command("step-back", tr("Step Back"), player.step_back, ("Left",), icon="step-back"),
            Command("finish", tr("Go to the End"), player.finish, ("End",)),
            Command("reset", tr("Reset"), player.reset, ("Home", "Ctrl+R"), icon="reset"),
            None,
            Command("rate-up", tr("Raise the Rate"), partial(rate.scale_by, 1.5), ("Up",)),
            Command("rate-down", tr("Lower the Rate"), partial(rate.scale_by, 1 / 1.5), ("Down",)),
            Command(
                "next-method",
                tr("Next Method"),
                w.controls.next_method,
                ("Ctrl+M",),
                applies=partial(_can_sample, w),
                mac=("Meta+M",),
            ),
            Command("cure", tr("Take the Advice"), w.banner.take_cure, ("Ctrl+K",)),
            None,
            Command("pin", tr("Pin This Run"), document.pin, ("Ctrl+P",), icon="pin"),
            Command("unpin", tr("Remove Pinned Runs"), document.clear_pins, ("Ctrl+Shift+P",)),
            Menu(tr("Compare"), list(comparisons)),
            Command("sweep", tr("Rate Sweep"), partial(w.stage.bring, "sweep")),
            Command(
                "new-rows",
                tr("Predict New Rows…"),
                w.exports.predict_new_rows,
                (),
                DESK,
                applies=partial(_has_table, w),
            ),
            None,
            Command("check-loop", tr("Check My Loop…"), w.checking.open, (), DESK, applies=w.checking.applies),
            Command(
                "remove-loop", tr("Remove My Loop"), document.remove_loop, applies=w.checking.has_loop, optional=True
            ),
        ],
    )


def _view(w: Parts) -> Menu:
    counts = [
        Command(
            f"views-{n}",
            tr("{n:View|Views}", n=n),
            partial(w.stage.set_count, n),
            (f"Ctrl+{n}",),
            checked=partial(w.stage.has_count, n),
        )
        for n in range(1, 5)
    ]
    themes = [
        Command(
            f"theme-{name}", text, partial(w.appearance.set_theme, name), checked=partial(w.appearance.has_theme, name)
        )
        for name, text in (("system", tr("As the System")), ("light", tr("Light")), ("dark", tr("Dark")))
    ]
    languages = [
        Command(
            f"language-{code}",
            name,
            partial(w.appearance.set_language, code),
            (),
            DESK,
            checked=partial(operator.eq, code, current_language()),
        )
        for code, name in LANGUAGES.items()
    ]
    panels = [
        Command(f"show-{name}", dock.windowTitle(), partial(w.docks.toggle, name), (), DESK, checked=dock.isVisible)
        for name, dock in w.docks.all.items()
    ]
    return Menu(
        tr("&View"),
        [
            Command(
                "projector",
                tr("Projector Mode"),
                w.projector.toggle,
                ("F5", "Shift+F5"),
                icon="projector",
                mac=("Ctrl+Shift+Return", "F5", "Shift+F5"),  # a clicker sends F5
            ),
            Menu(tr("Projector Display"), [], w.projector.list_screens),
            None,
            Menu(tr("Layout"), list(counts), exclusive=True),
            Command("next-view", tr("Swap the Last View"), w.stage.cycle, ("Ctrl+Tab",), mac=("Ctrl+T",)),
            Command("formulas", tr("Formulas"), w.stage.toggle_formulas, ("Ctrl+F",), checked=w.stage.has_formulas),
            Command("guess", tr("Hide the Answer Until the End"), w.stage.toggle_guessing, checked=w.stage.guessing),
            Menu(tr("Panels"), list(panels)),
            Menu(tr("Theme"), list(themes), exclusive=True),
            Menu(tr("Language"), list(languages), exclusive=True),
        ],
    )


def _scenes(w: Parts) -> Menu:
    presenter = w.presenter
    return Menu(
        tr("&Scenes"),
        [
            Command(
                "next-scene", tr("Play, or Next Scene"), w.talk.clicked(presenter.forward), ("PgDown",), icon="next"
            ),
            Command("previous-scene", tr("Previous Scene"), w.talk.clicked(presenter.back), ("PgUp",), icon="previous"),
            Command("skip-scene", tr("Skip to the Next Scene"), presenter.skip, ("Shift+PgDown",)),
            Command("first-scene", tr("First Scene"), partial(presenter.show, 0), ("Shift+PgUp",)),
            Command(
                "overview",
                tr("Overview"),
                w.show_overview,
                ("Ctrl+Shift+O",),
                icon="overview",
                applies=partial(_has_scenes, w),
            ),
            Command("own-work", tr("Back to My Work"), presenter.show_own_work, ("Ctrl+0",)),
            None,
            Command("add-scene", tr("Add Scene"), w.add_scene, ("Ctrl+Shift+A",), icon="add", mac=("Ctrl+Alt+A",)),
            Command("add-text-scene", tr("Add Text Scene"), lambda: w.scenes.add_text(), (), DESK, icon="text"),
            Command(
                "exercise",
                tr("Exercise…"),
                lambda: w.scenes.ask_for_goal(),
                where=DESK,
                applies=lambda: presenter.scene is not None and not presenter.scene.text_only,
            ),
            Command("update-scene", tr("Update Scene"), presenter.update, ("Ctrl+Shift+U",)),
            Command("remove-scene", tr("Remove Scene"), presenter.remove, icon="remove"),
            Command("scene-up", tr("Move Scene Up"), partial(presenter.move, -1), icon="up"),
            Command("scene-down", tr("Move Scene Down"), partial(presenter.move, 1), icon="down"),
        ],
    )


def _show_about(w: Parts) -> None:
    from gdstudio.ui.panels.about import About

    About(w.stage.window()).show()


def menus(w: Parts) -> list[Menu]:
    def bundled(kind: str, titles: dict[str, str]) -> list[Command | Menu | None]:
        return [
            Command(f"{kind}-{name}", translate(title), partial(w.files.open_bundled, name), (), DESK)
            for name, title in titles.items()
        ]

    help_items: list[Command | Menu | None] = [
        Command("manual", tr("Manual"), w.show_manual, ("F1",), DESK, mac=("Ctrl+/", "F1")),
        Command("numbers", tr("Why Don't My Numbers Match?"), partial(w.show_manual, "numbers"), (), DESK),
        Command("keys", tr("Keys"), w.show_keys, ("?",)),
        None,
        Command("about", tr("About gdstudio"), partial(_show_about, w), (), DESK, role=_Role.AboutRole),
    ]
    examples = Menu(
        tr("E&xamples"),
        [
            *bundled("example", EXAMPLES),
            None,
            Menu(tr("Landscapes"), bundled("landscape", LANDSCAPES)),
            Menu(tr("Lessons"), bundled("lesson", LESSONS)),
        ],
    )
    return [_file(w), _edit(w), _run(w), _view(w), _scenes(w), examples, Menu(tr("&Help"), help_items)]


def _backspace(w: Parts) -> None:
    if w.data.editor.hasFocus():
        w.data.clear()
    elif w.projector.on:
        w.ink.take_back()


def unlisted_commands(w: Parts) -> list[Command]:
    """These are in no menu."""
    return [
        Command("larger", tr("Larger Type"), partial(w.projector.zoom, 1), ("+", "="), PROJECTOR),
        Command("smaller", tr("Smaller Type"), partial(w.projector.zoom, -1), ("-",), PROJECTOR),
        Command("blank", tr("Blank the Screen"), w.projector.toggle_blank, ("B", "."), PROJECTOR, "blank"),
        Command(
            "drawer-settings", tr("Settings"), partial(w.talk.open_drawer, "settings"), ("S",), HALL_ALONE, "sliders"
        ),
        Command("drawer-views", tr("Views"), partial(w.talk.open_drawer, "views"), ("V",), HALL_ALONE),
        Command(
            "overview-key", tr("Overview"), w.show_overview, ("O", "G"), PROJECTOR, applies=partial(_has_scenes, w)
        ),
        Command("formulas-key", tr("Formulas"), w.stage.toggle_formulas, ("F",), PROJECTOR),
        *(
            Command(tool, text, partial(w.ink.toggle, tool), (key,), PROJECTOR, tool, partial(w.ink.holds, tool))
            for tool, text, key in zip(TOOLS, (tr("Pointer"), tr("Pen")), "LP", strict=True)
        ),
        Command("erase-ink", tr("Erase the Ink"), w.ink.erase, ("E",), PROJECTOR),
        Command("backspace", tr("Take Back the Last Stroke"), partial(_backspace, w), ("Backspace",)),
        Command("flip-theme", tr("Light or Dark"), w.appearance.flip_theme, ("D",), PROJECTOR),
        Command("escape", tr("Close, or Leave"), w.escape, ("Esc",)),
    ]
