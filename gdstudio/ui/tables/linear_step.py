"""Where the gradient of a linear model comes from: its rows, and the sums over them."""

from gdstudio.descent.dataset import Floats
from gdstudio.descent.fused import THETA
from gdstudio.descent.losses import PLAIN_ERROR
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.run import Run, Step
from gdstudio.message import number
from gdstudio.state.language import tr
from gdstudio.ui.plots.points import huber_delta
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.arithmetic import (
    left_blank,
    listed_rows,
    operand,
    rows_table,
    shown,
    worked,
)


def linear_rows(
    objective: Linear, run: Run, step: Step, sums: Floats, look: Look, columns: int, digits: int, blank: bool
) -> str:
    """Each row's error and its products with x, and under them their `sums`."""
    count, theta, rows = run.plan.batch_length(step.k), step.before[THETA], listed_rows(run, step)
    cells = objective.design.solver_rows(rows)
    x, errors = cells[:, :-1], objective.row_slopes(theta, cells)
    given = {"y": cells[:, -1], "θ·x": x @ theta, "h(x)": objective.response(x @ theta)}
    if not objective.kind.classifies:
        del given["θ·x"]
    error = tr("error")
    if objective.kind.slope != PLAIN_ERROR:
        given[error] = given["h(x)"] - given["y"]
        error = tr("clipped") if huber_delta(objective) else tr("slope")
    slopes = range(objective.design.intercept, min(objective.size, columns))
    names = [objective.symbols[j].replace("θ", "x") for j in slopes]
    more = ["…"] if objective.size > columns else []
    lines = [[tr("row"), *names, *more, *given, error, *(f"{error}·{name}" for name in names), *more]]
    for place, (row, xs, slope) in enumerate(zip(rows, x, errors, strict=True)):
        features = [number(xs[j], digits) for j in slopes]
        products = [number(slope * xs[j], digits) for j in slopes]
        values = [number(column[place], digits) for column in given.values()]
        lines.append([str(row + 1), *features, *more, *values, number(slope, digits), *products, *more])

    def summed(title: str, totals: Floats) -> list[str]:
        first = shown(totals[0]) if objective.design.intercept else ""
        return [title, first, *(shown(totals[j]) for j in slopes), *more]

    if count > len(rows):
        lines.append(summed(tr("the other {n} rows", n=count - len(rows)), sums - errors @ x))
    if count > 1:
        lines.append(summed(tr("Σ over {n:row|rows}", n=count), sums))
    table = left_blank(lines, lines[0].index("y") + 1, len(rows)) if blank else lines
    return rows_table(table, look, digits, totalled=count > 1)


def linear_gradient_line(objective: Linear, run: Run, step: Step, j: int, total: float) -> str:
    """From the `total` of error·x over the rows, to the g of one θ."""
    count, theta = run.plan.batch_length(step.k), step.before[THETA, j]
    twice = "2 × " if objective.factor == 2 else ""
    mean = twice + (f"{operand(total)} / {count:,}" if count > 1 else operand(total))
    penalty = "".join(
        f" + {twice}{shown(each.strengths[j])} × {operand(each.penalty.rule.slope(theta))}"
        for each in objective.penalties
        if each.strengths[j] and each.penalty.steepest
    )
    working = f"{mean}{penalty} = " if twice or penalty or count > 1 else ""
    return worked(f"{objective.symbols[j].replace('θ', 'g')} = {working}{shown(step.gradient[j])}")
