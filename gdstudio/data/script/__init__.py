"""A run as a short NumPy script, for a student to set beside their own.

Column names and a formula's text appear only through repr, so they stay text whatever they hold.
"""

import re
from pathlib import Path

import numpy as np

from gdstudio.data.atomic import check_writable, replacing
from gdstudio.data.outputs import data_beside
from gdstudio.data.script.chance import chance_code
from gdstudio.data.script.formula import curve_code, landscape_code
from gdstudio.data.script.linear import linear_code
from gdstudio.data.script.source import ModelCode, constants
from gdstudio.data.script.stepping import loop_code, rule_code
from gdstudio.descent.equation import update_formula
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.formula import Curve, Landscape
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.run import Run

_INLINE_CELLS = 20_000  # more go in a file beside the script
_ANY_LETTER = """if hasattr(sys.stdout, "reconfigure"):  # on Windows, a file or a pipe may lack the names' letters
    sys.stdout.reconfigure(encoding="utf-8")
"""


def write_script(path: Path, run: Run, iterations: int) -> None:
    check_writable(path)  # or an old script might be left with new data beside it
    data = None if isinstance(run.objective, Landscape) else _data(path, run.objective)
    with replacing(path) as file:
        file.write(_script(run, iterations, data).encode())


def _data(path: Path, objective: Objective) -> str:
    """An expression for the training rows."""
    cells = np.column_stack([column[objective.design.training] for column in objective.design.columns])
    if cells.size <= _INLINE_CELLS:
        return "np.array([\n" + "".join(f"    {row!r},\n" for row in cells.tolist()) + "])"
    beside = data_beside(path)
    with replacing(beside) as file:
        np.save(file, cells)
    return f"np.load(Path(__file__).with_name({beside.name!r}))"


def _model_code(run: Run) -> ModelCode:
    objective = run.objective
    if isinstance(objective, Landscape):
        return landscape_code(objective, run.plan)
    if isinstance(objective, Curve):
        return curve_code(objective, run.plan)
    assert isinstance(objective, Linear)
    return linear_code(objective, run.plan)


def _script(run: Run, iterations: int, data: str | None) -> str:
    objective, plan, model = run.objective, run.plan, _model_code(run)
    lines = ['"""Gradient descent as gdstudio ran it.\n', *model.formulas, update_formula(run.settings), '"""\n']
    ascii_names = "".join(objective.names).isascii()
    imports = [] if ascii_names else ["import sys"]
    if data and "__file__" in data:
        imports.append("from pathlib import Path")
    lines += [*imports, "\nimport numpy as np\n" if imports else "import numpy as np\n"]
    if not ascii_names:
        lines.append(_ANY_LETTER)
    lines += [f"names = {[name or 'intercept' for name in objective.names]!r}"]
    if data:
        dataset = objective.design.dataset
        lines += [
            f"target = {dataset.target.name!r}",
            f"data = {data}",
            "X, y = data[:, :-1], data[:, -1]" + (f"  # y is 1 for {dataset.classes[1]!r}" if dataset.classes else ""),
            "m = len(y)",
        ]
    lines += [*model.preparation, f"\ntheta = np.array({plan.start.tolist()!r})", f"rate = {plan.rate!r}"]
    if run.settings.rate_changes:
        lines.append(f"rate_changes = {dict(run.settings.rate_changes)!r}")
    lines += constants(plan.rule)
    lines += [*model.definitions, *chance_code(plan), *rule_code(plan), *loop_code(plan, iterations, model), ""]
    lines += [*model.ending, 'print("loss", loss)', "for name, value in zip(names, theta):", "    print(name, value)"]
    return _spaced("\n".join(lines)) + "\n"


def _spaced(text: str) -> str:
    """With no more than two blank lines together."""
    return re.sub(r"\n{4,}", "\n\n\n", text)
