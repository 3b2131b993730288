"""A finished run as a table of θ, and as HTML for a notebook."""

import base64
import io
import pickle
import subprocess
from collections.abc import Sequence
from html import escape
from typing import Any

import numpy as np

from gdstudio.data.column import Column
from gdstudio.data.process import run_python
from gdstudio.data.scene import Scene
from gdstudio.descent.equation import equation
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.race import race_headline, run_names
from gdstudio.descent.run import Run
from gdstudio.descent.verdict import judge
from gdstudio.message import number

_DRAWING_MODULE = "gdstudio.ui.files.notebook_figure"


def theta_rows(run: Run) -> list[tuple[str, ...]]:
    """A heading, each θ in the data's units, and the loss."""
    objective, theta, minimum = run.objective, run.theta(run.reached), run.plan.minimum
    reached = objective.units.to_data(theta)
    best = objective.units.to_data(minimum.theta) if minimum else reached * np.nan
    rows: list[tuple[str, ...]] = [("", "reached", "exact answer" if objective.convex else "local minimum")]
    for symbol, name, now, exact in zip(objective.symbols, objective.names, reached, best, strict=True):
        label = name if symbol == name else f"{symbol} {name or 'intercept'}"
        rows.append((label, number(now, 7), number(exact, 7)))
    return [*rows, ("loss J", number(float(objective.loss(theta)), 7), number(minimum.loss if minimum else np.nan, 7))]


class _RunPickler(pickle.Pickler):
    """Objectives and columns hold caches that cannot travel, so each is made anew from what it was made of."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Objective):
            return objective_of, (value.design.dataset, value.settings)
        if isinstance(value, Column):
            return Column, (value.cells(),)
        return NotImplemented


def plots_html(scene: Scene, runs: Sequence[Run]) -> str:
    """Another process draws them, since a QApplication is for life, and one without a display can open no window."""
    try:
        _RunPickler(packed := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump((scene, runs))
        done = run_python("-m", _DRAWING_MODULE, given=packed.getvalue())
        done.check_returncode()
    except subprocess.CalledProcessError as error:
        cause = (error.stderr.decode(errors="replace").strip().splitlines() or [str(error)])[-1]
    except (OSError, subprocess.TimeoutExpired, pickle.PicklingError, AttributeError, TypeError) as error:
        cause = str(error)
    else:
        source = "data:image/png;base64," + base64.b64encode(done.stdout).decode()
        return f'<img alt="Plots of the run" style="width: 100%; max-width: 900px" src="{source}">'
    return _paragraph(f"The plots could not be drawn: {cause}")


def report_html(runs: Sequence[Run], notes: Sequence[str], plots: str) -> str:
    """The first run is described, and the others are those that it is compared with."""
    run, verdicts = runs[0], [judge(run) for run in runs]
    headline, lines = verdicts[0].headline, [equation(run.objective, run.theta(run.reached))]
    if len(runs) > 1:
        names = [str(name) for name in run_names(runs)]
        headline, lines = race_headline(names, runs, verdicts), [f"{names[0]}: {headline}", *lines]
    heading, *rows = theta_rows(run)
    body = "".join(_row("td", row) for row in rows)
    parts = [
        f"<p><strong>{escape(str(headline))}</strong></p>",
        *map(_paragraph, lines),
        f"<table><thead>{_row('th', heading)}</thead><tbody>{body}</tbody></table>",
        *map(_paragraph, notes),
        plots,
    ]
    # Without these classes, a notebook would typeset whatever stands between two dollar signs.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _row(tag: str, cells: Sequence[str]) -> str:
    tags = (
        f'<{tag} style="text-align: {"right" if place else "left"}">{escape(cell)}</{tag}>'
        for place, cell in enumerate(cells)
    )
    return f"<tr>{''.join(tags)}</tr>"
