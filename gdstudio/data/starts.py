"""Where a formula's parameters start when the user has not said.

This runs on the window's thread at each keystroke, so it interprets the formula and never waits for the compiler.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from gdstudio.data.table import Table
from gdstudio.descent.dataset import Floats
from gdstudio.descent.settings import Settings
from gdstudio.formula.formula import Formula, formula_of
from gdstudio.formula.parsing import FormulaError
from gdstudio.message import rounded

_SIZES = (1, 0.3, -1, -0.3, 3, -3, 0.03, 10, -10, 1e-3, 100, -100, 1e-5, 1e4)
_ROWS = 4
_FLAT, _WILD = 1e-6, 1e9  # slopes


def parameters_of(table: Table, settings: Settings) -> tuple[str, ...]:
    """Empty without a formula, or if it has a mistake."""
    try:
        return formula_of(settings.formula or "", table.names).parameters
    except FormulaError:
        return ()


def with_first_start(table: Table, settings: Settings, kept: Mapping[str, float] | None = None) -> Settings:
    """With a start inside the domain and on a slope. Values that are `kept` stay unless they are outside it."""
    if not parameters_of(table, settings):
        return settings
    formula = formula_of(settings.formula or "", table.names)
    rows = _some_rows(table, formula)
    for known in (kept or {}, {}):
        fresh = np.array([name not in known for name in formula.parameters])
        old = np.array([known.get(name, 0.0) for name in formula.parameters])
        usable = []
        for candidate in _candidates(len(old)) if fresh.any() else [old]:
            start = np.where(fresh, candidate, old)
            if np.isfinite(slopes := _slopes(formula, start, rows)).all():
                if ((slopes > _FLAT) & (slopes < _WILD))[fresh].all():
                    return settings.replace(start=start)
                usable.append(start)
        if usable:
            return settings.replace(start=usable[0])
    return settings.replace(start=next(_candidates(len(formula.parameters))))


def _candidates(count: int) -> Iterator[Floats]:
    """No two parameters are alike, since twins in a symmetric formula would never part."""
    steps = np.arange(count)
    pattern = 1.5 + 0.3 * steps / (1 + count // 4)
    for size in _SIZES:
        for values in (pattern, pattern[::-1], pattern * (-1.0) ** steps):
            yield np.array([rounded(size * value, 3) for value in values])


def _some_rows(table: Table, formula: Formula) -> Floats:
    """(rows, features), spread through the table. A landscape has one empty row."""
    places = np.linspace(0, table.row_count - 1, min(table.row_count, _ROWS)).astype(int)
    if not (formula.features and len(places)):
        return np.ones((1, len(formula.features)))
    rows = np.column_stack([table.numbers(table.names.index(name))[places] for name in formula.features])
    rows = rows[np.isfinite(rows).all(axis=1)]
    return rows if len(rows) else np.ones((1, len(formula.features)))


def _slopes(formula: Formula, theta: Floats, rows: Floats) -> Floats:
    """The steepest along each parameter, or nan where the formula has no value."""
    outputs = np.array([formula.value_and_slopes(np.append(theta, row)) for row in rows])
    if not np.isfinite(outputs[:, 0]).all():
        return np.full(len(theta), np.nan)
    return np.abs(outputs[:, 1:]).max(axis=0)
