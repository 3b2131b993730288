"""A run as a short NumPy script, for a student to set beside their own."""

import inspect
import re
import textwrap
from pathlib import Path
from typing import Any

import numpy as np

from gdstudio.data.atomic import replacing
from gdstudio.data.outputs import data_beside
from gdstudio.descent import draws
from gdstudio.descent.equation import update_formula
from gdstudio.descent.losses import sigmoid
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.run import Run

_INLINE_CELLS = 20_000  # more go in a file beside the script

_RANDOM = '''
def mix(key, number):
    """SplitMix64, so that the rows drawn here are the ones that gdstudio drew."""
    z = (key + (number + 1) * 0x9E3779B97F4A7C15) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def below(n, key, number):
    return (mix(key, number) >> 24) * n >> 40
'''
_SHUFFLED = '''

def shuffled(place, epoch):
    """The row at this place in this epoch's order."""
    key, side = mix(seed, epoch), int(m**0.5) + 1
    left, right = divmod(place, side)
    while True:
        for turn in range(4):
            left, right = right, (left + below(side, key, turn * side + right)) % side
        if left * side + right < m:
            return left * side + right
'''
_PLACES = ["epoch, batch = divmod(k, -(-m // b))", "places = range(batch * b, min(batch * b + b, m))"]
_DRAWS = {
    draws.REPLACE: ["rows = [below(m, mix(seed, 0), k * b + i) for i in range(b)]"],
    draws.SHUFFLE: [*_PLACES, "rows = [shuffled(place, epoch) for place in places]"],
    draws.IN_ORDER: [*_PLACES, "rows = list(places)"],
}
_DECAYS = {
    "step": "0.5 ** (k // {span})",
    "inverse": "1 / (1 + k / {span})",
    "cosine": "(1 + np.cos(np.pi * min(k / {span}, 1))) / 2",
}


def write_script(path: Path, run: Run, iterations: int) -> None:
    objective = run.objective
    cells = np.column_stack([column[objective.design.training] for column in objective.design.columns])
    if cells.size <= _INLINE_CELLS:
        data = "np.array([\n" + "".join(f"    {row!r},\n" for row in cells.tolist()) + "])"
    else:
        beside = data_beside(path)
        with replacing(beside) as file:
            np.save(file, cells)
        data = f"np.load(Path(__file__).with_name({beside.name!r}))"
    with replacing(path) as file:
        file.write(_script(run, iterations, data).encode())


def _script(run: Run, iterations: int, data: str) -> str:
    """Column names appear only through repr, so they stay text whatever they hold."""
    objective, settings = _linear(run), run.settings
    formulas, classes = objective.formulas(settings.method), objective.design.dataset.classes
    lines = [
        f'"""Gradient descent as gdstudio ran it.\n\n{formulas.loss}\n{formulas.gradient}',
        f'{update_formula(settings)}\n"""\n',
        *(["from pathlib import Path\n"] if "__file__" in data else []),
        "import numpy as np\n",
        f"names = {[name or 'intercept' for name in objective.names]!r}",
        f"target = {objective.design.dataset.target.name!r}",
        f"data = {data}",
        "X, y = data[:, :-1], data[:, -1]" + (f"  # y is 1 for {classes[1]!r}" if classes else ""),
        "m = len(y)",
        *_preparation(run),
        *_loop(run, iterations),
        "",
        *_final_loss(objective),
    ]
    if objective.design.standardized and objective.design.intercept:
        lines += ["theta[1:] /= scale  # back to the data's units", "theta[0] -= theta[1:] @ mean"]
    elif objective.design.standardized:
        lines.append("theta /= scale  # back to the data's units")
    lines += ['print("loss", loss)', "for name, value in zip(names, theta):", "    print(name, value)"]
    return "\n".join(lines) + "\n"


def _preparation(run: Run) -> list[str]:
    objective, plan, settings = _linear(run), run.plan, run.settings
    lines = []
    if objective.design.standardized and objective.design.intercept:
        lines += [
            "\nconstant = X.max(axis=0) == X.min(axis=0)",
            "mean = np.where(constant, X[0], X.mean(axis=0))",
            "scale = np.where(constant, 1, X.std(axis=0))",
            "X = (X - mean) / scale",
        ]
    elif objective.design.standardized:
        lines += ["\nscale = np.where(X.any(axis=0), np.sqrt(np.mean(X**2, axis=0)), 1)", "X = X / scale"]
    if objective.design.intercept:
        lines.append("X = np.column_stack([np.ones(m), X])")
    lines += [f"\ntheta = np.array({plan.start.tolist()!r})", f"rate = {plan.rate!r}"]
    if settings.rate_changes:
        lines.append(f"rate_changes = {dict(settings.rate_changes)!r}")
    lines += [f"{each.name} = np.array({each.strengths.tolist()!r})" for each in objective.penalties]
    lines += [f"{name} = {value!r}" for name, value in (objective.rule._asdict() | plan.rule._asdict()).items()]
    if objective.kind.classifies:
        lines += ["\n", f"def sigmoid(z):\n{textwrap.indent(_body(sigmoid), '    ')}\n"]
    if plan.sampled:
        lines.append(f"b = {plan.batch_size}  # rows in a step")
    if plan.sampling != draws.IN_ORDER:
        lines += [f"seed = {settings.seed}\n", _RANDOM + _SHUFFLED * (plan.sampling == draws.SHUFFLE)]
    if settings.optimizer != "plain":
        step = textwrap.indent(_body(plan.optimizer.rule.step), "    ")
        lines += ["v = s = np.zeros_like(theta)\n\n", f"def direction(g, v, s, k):\n{step}\n"]
    return lines


def _loop(run: Run, iterations: int) -> list[str]:
    plan, settings = run.plan, run.settings
    body = ["rate = rate_changes.get(k, rate)"] if settings.rate_changes else []
    x, y, count = ("X[rows]", "y[rows]", "len(rows)") if plan.sampled else ("X", "y", "m")
    body += _DRAWS[plan.sampling] if plan.sampled else []
    objective = _linear(run)
    twice = f"{objective.factor:g} * " if objective.factor != 1 else ""
    pulls = (each for each in objective.penalties if each.penalty.steepest)
    body += [
        f"z = {x} @ theta",
        *_assigning("error", objective.rule.slope, y),
        f"g = {twice}{x}.T @ error / {count}"
        + "".join(f" + {twice}{each.name} * {_expression(each.penalty.rule.slope)}" for each in pulls),
    ]
    rate, direction = "rate", "g"
    if plan.schedule in _DECAYS:
        body.append(f"decay = {_DECAYS[plan.schedule].format(span=plan.decay_iterations)}")
        rate = "rate * decay"
    if settings.optimizer != "plain":
        body.append("d, v, s = direction(g, v, s, k + 1)")
        direction = "d"
    body.append(f"theta = theta - {rate} * {direction}")
    for each in objective.penalties:
        if each.penalty.corner:
            gain = "" if direction == "g" else " * " + re.sub(r"\bk\b", "(k + 1)", _expression(plan.rule.gain))
            corner = f"{each.penalty.corner:g} * " if each.penalty.corner != 1 else ""
            body.append(f"by = {rate} * {twice}{corner}{each.name}{gain}")
            body.append("theta = np.sign(theta) * np.maximum(np.abs(theta) - by, 0)  # toward zero, and no farther")
    return [f"\nfor k in range({iterations}):", *(f"    {line}" for line in body)]


def _final_loss(objective: Linear) -> list[str]:
    terms = "".join(f" + {each.name} @ {_expression(each.penalty.rule.value)}" for each in objective.penalties)
    loss = f"np.mean(losses){terms}"
    doubled = f"{objective.factor:g} * ({loss})" if objective.factor != 1 else loss
    return ["z = X @ theta", *_assigning("losses", objective.rule.value, "y"), f"loss = {doubled}"]


def _linear(run: Run) -> Linear:
    assert isinstance(run.objective, Linear)
    return run.objective


def _body(function: Any) -> str:
    """The product's own code for a rule, a loss or a penalty, which works on whole arrays as it stands."""
    source = textwrap.dedent(inspect.getsource(function))
    return textwrap.dedent(source.partition("\n")[2]).replace("self.", "").rstrip()


def _assigning(name: str, function: Any, y: str) -> list[str]:
    return re.sub(r"\by\b", y, _body(function)).replace("return ", f"{name} = ").splitlines()


def _expression(function: Any) -> str:
    """Of a function that is one line, in brackets unless it needs none."""
    text = _body(function).removeprefix("return ")
    return text if text.isidentifier() else f"({text})"
