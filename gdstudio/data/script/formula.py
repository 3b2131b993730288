"""The script's lines for a landscape or a curve. They are written from the parsed formula, and never from its text."""

from collections.abc import Sequence

from gdstudio.data.script.source import ModelCode, assigning, constants, defined, times
from gdstudio.descent.objectives.formula import Curve, Landscape
from gdstudio.descent.plan import Plan
from gdstudio.formula.formula import Formula
from gdstudio.formula.writing import as_numpy


def landscape_code(objective: Landscape, plan: Plan) -> ModelCode:
    formula, n = objective.formula, objective.size
    definitions = [
        defined("J(theta)", _returning(formula, [formula.root], "{}")),
        defined("gradient(theta)", _returning(formula, formula.slopes, "np.array({})", listed=True)),
    ]
    if plan.optimizer.whole:
        matrix = f"np.array({{}}).reshape({n}, {n})"
        definitions.append(defined("hessian(theta)", _returning(formula, formula.bends, matrix, listed=True)))
    return ModelCode((), [_quoted(formula)], definitions, ["g = gradient(theta)"], (), ["loss = J(theta)"])


def curve_code(objective: Curve, plan: Plan) -> ModelCode:
    formula, rule, twice, n = objective.formula, objective.rule, times(objective.factor), objective.size
    by_row = "np.array([np.broadcast_to(each, len(X)) for each in {}])"
    errors = ["z = h(theta, X)", *assigning("error", rule.slope)]
    definitions = [
        *constants(rule),
        defined("h(theta, X)", _returning(formula, [formula.root], "{}")),
        defined("h_slopes(theta, X)", _returning(formula, formula.slopes, by_row, listed=True)),
        defined("J(theta)", ["z = h(theta, X)", *assigning("losses", rule.value), f"return {twice}np.mean(losses)"]),
        defined("gradient(theta, X=X, y=y)", [*errors, f"return {twice}h_slopes(theta, X) @ error / len(y)"]),
    ]
    if plan.optimizer.whole:
        hessian = [
            *errors,
            *assigning("curvature", rule.curvature),
            "slopes = h_slopes(theta, X)",
            f"return {twice}((slopes * curvature) @ slopes.T + (h_bends(theta, X) @ error).reshape({n}, {n})) / m",
        ]
        definitions.append(defined("h_bends(theta, X)", _returning(formula, formula.bends, by_row, listed=True)))
        definitions.append(defined("hessian(theta)", hessian))
    return ModelCode(
        objective.formulas(plan.settings.method),
        [f"features = {list(formula.features)!r}  # the columns of X", _quoted(formula)],
        definitions,
        ["g = gradient(theta, X[rows], y[rows])" if plan.sampled else "g = gradient(theta)"],
        (),
        ["loss = J(theta)"],
    )


def _quoted(formula: Formula) -> str:
    return f"formula = {formula.text!r}  # as it was typed"


def _returning(formula: Formula, roots: Sequence[int], wrapping: str, listed: bool = False) -> list[str]:
    """The body of a function that gives one of the formula's expressions, or a list of them."""
    names = {name: f"theta[{j}]" for j, name in enumerate(formula.parameters)}
    names |= {name: f"X[:, {j}]" for j, name in enumerate(formula.features)}
    parts, expressions = as_numpy(formula.graph, roots, names)
    result = "[\n" + "".join(f"    {each},\n" for each in expressions) + "]" if listed else expressions[0]
    return [*parts, f"return {wrapping.format(result)}"]
