"""The script's update rule and its loop."""

import inspect
import re

from gdstudio.data.script.chance import NOISE, ROW_DRAWS
from gdstudio.data.script.source import ModelCode, body, defined
from gdstudio.descent import curved
from gdstudio.descent.plan import Plan

_DECAYS = {
    "step": "0.5 ** (k // {span})",
    "inverse": "1 / (1 + k / {span})",
    "cosine": "(1 + np.cos(np.pi * min(k / {span}, 1))) / 2",
}
_CURVED = (curved.dot, curved.newton_direction, curved.conjugate_direction, curved.line_to_bottom, curved.along_line)


def rule_code(plan: Plan) -> list[str]:
    if plan.settings.optimizer == "plain":
        return []
    memories = "v = s = np.zeros_like(theta)"
    if not plan.optimizer.whole:
        return [memories, defined("direction(g, v, s, k)", [body(plan.optimizer.rule.step)])]
    code = defined("direction(theta, g, v, s)", [body(plan.optimizer.rule.direction)])
    if plan.objective.quadratic:
        code = code.replace("along_line(", "line_to_bottom(")
    for function in reversed(_CURVED):  # each calls only those before it
        if f"{function.__name__}(" in code:
            code = f"\n\n{inspect.getsource(function)}{code}"
    return [memories, _standing_alone(code)]


def _standing_alone(code: str) -> str:
    """Without annotations, and with the script's own functions and numbers in place of the product's."""
    code = re.sub(r": Any| -> Any|(?<=\()objective(: Any)?, ", "", code)
    code = code.replace("    if objective.quadratic:\n        return t\n", "")
    code = code.replace("objective.loss(", "J(").replace("objective.", "")
    return re.sub(r"\b_[A-Z]+\b", lambda name: repr(getattr(curved, name[0])), code)


def rate_code(plan: Plan) -> str:
    return "rate * decay" if plan.schedule in _DECAYS else "rate"


def loop_code(plan: Plan, iterations: int, model: ModelCode) -> list[str]:
    settings = plan.settings
    lines = ["rate = rate_changes.get(k, rate)"] if settings.rate_changes else []
    if plan.sampled:
        lines += ROW_DRAWS[plan.sampling]
    lines += model.gradient
    if settings.noise:
        lines.append(NOISE)
    if plan.schedule in _DECAYS:
        lines.append(f"decay = {_DECAYS[plan.schedule].format(span=plan.decay_iterations)}")
    if plan.optimizer.whole:
        lines += ['with np.errstate(all="ignore"):', "    d, v, s = direction(theta, g, v, s)"]
    elif settings.optimizer != "plain":
        lines.append("d, v, s = direction(g, v, s, k + 1)")
    lines += [f"theta = theta - {rate_code(plan)} * {'g' if settings.optimizer == 'plain' else 'd'}", *model.shrinking]
    return [f"\nfor k in range({iterations}):", *(f"    {line}" for line in lines)]
