"""What `gdstudio fit` prints."""

import unicodedata
from collections.abc import Sequence

import numpy as np

from gdstudio.api import Result
from gdstudio.data.report import theta_rows
from gdstudio.descent.dataset import Floats
from gdstudio.descent.design import ON_DATA
from gdstudio.descent.equation import equation, update_formula
from gdstudio.descent.objective import Scores
from gdstudio.descent.race import race_headline
from gdstudio.descent.sweep import Sweep
from gdstudio.descent.verdict import judge
from gdstudio.message import Message, number

_LISTED_ROWS = 20


def summary(result: Result, reading: Message) -> str:
    run, objective, settings = result.run, result.run.objective, result.run.settings
    data = ON_DATA[objective.design.scaling]
    bound = "stable below" if run.plan.limit_is_sharp else "always safe below"
    way = f"{settings.method}, {settings.optimizer}, {data}" if result.rows_used else settings.optimizer
    decay = f" with {run.plan.schedule} decay" if run.plan.schedule != "constant" else ""
    limit = f" ({bound} {number(result.rate_limit)})" if result.rate_limit else ""
    facts = [
        *(_scores(result) if result.rows_used else []),
        f"{way}: α = {number(result.rate)}{decay}{limit}",
        ";  ".join([*objective.formulas(settings.method), update_formula(settings)]),
    ]
    if result.rows_used:
        facts += [str(reading), f"Rows: {result.rows_used:,} used, {result.rows_skipped:,} skipped"]
    opening = [str(judge(run).headline), equation(objective, result.theta_scaled)]
    if result.pinned:  # the headline may name another run than the one that is described in full
        opening = [str(_race_headline(result)), "", f"{result.name}: {opening[0]}", opening[1]]
    parts = ["\n".join(opening), _table(theta_rows(run)), "\n".join(facts)]
    if result.pinned:
        parts.append(_comparison(result))
    if result.sweep:
        parts.append(_sweep(result.sweep))
    return "\n\n".join([*parts, "\n".join(result.notes)]).rstrip()


def predictions_text(predicted: Floats | None) -> str:
    if predicted is None:
        return ""
    rows = [(str(row), number(value, 7)) for row, value in enumerate(predicted[:_LISTED_ROWS].tolist(), 1)]
    rest = f"\n  … --predictions writes all {len(predicted):,}." if len(predicted) > _LISTED_ROWS else ""
    return "\n\n" + _table([("new row", "prediction"), *rows]) + rest


def _race_headline(first: Result) -> Message:
    results = (first, *first.pinned)
    runs = [result.run for result in results]
    return race_headline([result.name for result in results], runs, [judge(run) for run in runs])


def _known(value: float | None, digits: int) -> str:
    return number(np.nan if value is None else value, digits)


def _scores(result: Result) -> list[str]:
    def line(scores: Scores) -> str:
        if not (counts := scores.confusion):
            return f"RMSE {_known(scores.rmse, 5)}" + ("" if scores.r2 is None else f", R² {number(scores.r2, 5)}")
        no, yes = result.classes or ("0", "1")
        return (
            f"accuracy {number(100 * counts.accuracy)} %; {yes}: {counts.true_positive:,} right, "
            f"{counts.false_negative:,} wrong; {no}: {counts.true_negative:,} right, {counts.false_positive:,} wrong"
        )

    trained, tested = (result.run.objective.scores(result.theta_scaled, test) for test in (False, True))
    assert trained
    return [f"Training rows: {line(trained)}", f"Test rows: {line(tested)}"] if tested else [line(trained)]


def _comparison(first: Result) -> str:
    rows = [("run", "verdict", "rate", "iterations", "rows processed", "loss", "gap")]
    for result in (first, *first.pinned):
        processed = result.run.plan.rows_processed(result.iterations)
        numbers = (f"{result.iterations:,}", f"{processed:,}", number(result.loss, 6), _known(result.gap, 2))
        rows.append((result.name, result.verdict, number(result.rate), *numbers))
    return _table(rows)


def _sweep(sweep: Sweep) -> str:
    rows = [("rate", "iterations", "final loss")]
    for index, (rate, count, loss) in enumerate(zip(sweep.rates, sweep.iterations, sweep.losses, strict=True)):
        if index % 10 == 9 or rate == sweep.best:
            label = f"{number(rate)} (best)" if rate == sweep.best else number(rate)
            rows.append((label, f"{int(count):,}", "diverged" if np.isnan(loss) else number(loss, 6)))
    return _table(rows)


def _table(rows: Sequence[tuple[str, ...]]) -> str:
    """The first column to the left, and the rest to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        first, *rest = (" " * (width - _width(cell)) for width, cell in zip(widths, row, strict=True))
        lines.append("  " + "   ".join([row[0] + first, *map(str.__add__, rest, row[1:])]))
    return "\n".join(lines)


def _width(text: str) -> int:
    """In a terminal, where a Chinese character takes two places."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)
