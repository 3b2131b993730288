"""The script's lines for a model that is a sum of terms."""

import re

from gdstudio.data.script.source import ModelCode, assigning, body, constants, defined, expression, times
from gdstudio.data.script.stepping import rate_code
from gdstudio.descent.design import Design
from gdstudio.descent.losses import sigmoid
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.plan import Plan


def linear_code(objective: Linear, plan: Plan) -> ModelCode:
    definitions = [f"{each.name} = np.array({each.strengths.tolist()!r})" for each in objective.penalties]
    definitions += constants(objective.rule)
    if objective.kind.classifies:
        definitions.append(defined("sigmoid(z)", [body(sigmoid)]))
    gradient, loss = _gradient(objective, plan.sampled), _loss(objective)
    if plan.optimizer.whole:
        definitions += [
            defined("J(theta)", [*loss, "return loss"]),
            defined("gradient(theta)", [*gradient, "return g"]),
            defined("hessian(theta)", _hessian(objective)),
        ]
        gradient, loss = ["g = gradient(theta)"], ["loss = J(theta)"]
    return ModelCode(
        objective.formulas(plan.settings.method),
        _preparation(objective.design),
        definitions,
        gradient,
        _shrinking(objective, plan),
        [*loss, *_back_to_units(objective.design)],
    )


def _preparation(design: Design) -> list[str]:
    lines = []
    sample = design.scaling == "sample" and design.count > 1
    if design.scaling == "min-max" and design.intercept:
        lines += [
            "\nlow, high = X.min(axis=0), X.max(axis=0)",
            "scale = np.where(high > low, high - low, 1)",
            "X = (X - low) / scale",
        ]
    elif design.scaled and design.intercept:
        lines += [
            "\nconstant = X.max(axis=0) == X.min(axis=0)",
            "mean = np.where(constant, X[0], X.mean(axis=0))",
            f"scale = np.where(constant, 1, X.std(axis=0{', ddof=1' if sample else ''}))",
            "X = (X - mean) / scale",
        ]
    elif design.scaled:
        square = "np.sum(X**2, axis=0) / (m - 1)" if sample else "np.mean(X**2, axis=0)"
        size = f"np.sqrt({square})" if design.standardized else "np.abs(X).max(axis=0)"
        lines += [f"\nscale = np.where(X.any(axis=0), {size}, 1)", "X = X / scale"]
    if design.intercept:
        lines.append("X = np.column_stack([np.ones(m), X])")
    return lines


def _back_to_units(design: Design) -> list[str]:
    if design.scaled and design.intercept:
        center = "mean" if design.standardized else "low"
        return ["theta[1:] /= scale  # back to the data's units", f"theta[0] -= theta[1:] @ {center}"]
    return ["theta /= scale  # back to the data's units"] if design.scaled else []


def _loss(objective: Linear) -> list[str]:
    terms = "".join(f" + {each.name} @ {expression(each.penalty.rule.value)}" for each in objective.penalties)
    loss = f"np.mean(losses){terms}"
    doubled = f"{objective.factor:g} * ({loss})" if objective.factor != 1 else loss
    return ["z = X @ theta", *assigning("losses", objective.rule.value), f"loss = {doubled}"]


def _gradient(objective: Linear, sampled: bool) -> list[str]:
    x, y, count = ("X[rows]", "y[rows]", "len(rows)") if sampled else ("X", "y", "m")
    twice = times(objective.factor)
    smooth = (each for each in objective.penalties if each.penalty.steepest)
    pulls = "".join(f" + {twice}{each.name} * {expression(each.penalty.rule.slope)}" for each in smooth)
    return [
        f"z = {x} @ theta",
        *assigning("error", objective.rule.slope, y),
        f"g = {twice}{x}.T @ error / {count}{pulls}",
    ]


def _hessian(objective: Linear) -> list[str]:
    twice = times(objective.factor)
    terms = (
        f" + np.diag({twice}{each.name} * {expression(each.penalty.rule.curvature)})" for each in objective.penalties
    )
    return [
        "z = X @ theta",
        *assigning("curvature", objective.rule.curvature),
        f"return {twice}(X.T * curvature) @ X / m{''.join(terms)}",
    ]


def _shrinking(objective: Linear, plan: Plan) -> list[str]:
    lines = []
    for each in objective.penalties:
        if each.penalty.corner:
            by = f"{rate_code(plan)} * {times(objective.factor)}{times(each.penalty.corner)}{each.name}"
            if plan.settings.optimizer != "plain":
                by += " * " + re.sub(r"\bk\b", "(k + 1)", expression(plan.rule.gain))
            lines.append(f"by = {by}")
            lines.append("theta = np.sign(theta) * np.maximum(np.abs(theta) - by, 0)  # toward zero, and no farther")
    return lines
