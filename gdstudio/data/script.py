"""A run as a short NumPy script, for a student to set beside their own."""

import inspect
import textwrap
from pathlib import Path

import numpy as np

from gdstudio.data.atomic import replacing
from gdstudio.data.outputs import data_beside
from gdstudio.descent import kernel
from gdstudio.descent.equation import gradient_formula, loss_formula, update_formula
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
    kernel.REPLACE: ["rows = [below(m, mix(seed, 0), k * b + i) for i in range(b)]"],
    kernel.SHUFFLE: [*_PLACES, "rows = [shuffled(place, epoch) for place in places]"],
    kernel.IN_ORDER: [*_PLACES, "rows = list(places)"],
}
_DECAYS = {
    "step": "0.5 ** (k // {span})",
    "inverse": "1 / (1 + k / {span})",
    "cosine": "(1 + np.cos(np.pi * min(k / {span}, 1))) / 2",
}


def write_script(path: Path, run: Run, iterations: int) -> None:
    problem = run.problem
    cells = np.column_stack([column[problem.training] for column in problem.columns])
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
    problem, settings = run.problem, run.settings
    lines = [
        f'"""Gradient descent as gdstudio ran it.\n\n{loss_formula(settings)}\n{gradient_formula(settings)}',
        f'{update_formula(settings)}\n"""\n',
        *(["from pathlib import Path\n"] if "__file__" in data else []),
        "import numpy as np\n",
        f"names = {[name or 'intercept' for name in problem.names]!r}",
        f"target = {problem.dataset.target.name!r}",
        f"data = {data}",
        "X, y = data[:, :-1], data[:, -1]",
        "m = len(y)",
        *_preparation(run),
        *_loop(run, iterations),
        "",
        f"loss = np.mean((X @ theta - y) ** 2){' / 2' if problem.weight == 1 else ''}"
        + (f" + ridge @ theta**2{' / 2' if problem.weight == 1 else ''}" if settings.ridge else ""),
    ]
    if problem.standardized and problem.intercept:
        lines += ["theta[1:] /= scale  # back to the data's units", "theta[0] -= theta[1:] @ mean"]
    elif problem.standardized:
        lines.append("theta /= scale  # back to the data's units")
    lines += ['print("loss", loss)', "for name, value in zip(names, theta):", "    print(name, value)"]
    return "\n".join(lines) + "\n"


def _preparation(run: Run) -> list[str]:
    problem, plan, settings = run.problem, run.plan, run.settings
    lines = []
    if problem.standardized and problem.intercept:
        lines += [
            "\nconstant = X.max(axis=0) == X.min(axis=0)",
            "mean = np.where(constant, X[0], X.mean(axis=0))",
            "scale = np.where(constant, 1, X.std(axis=0))",
            "X = (X - mean) / scale",
        ]
    elif problem.standardized:
        lines += ["\nscale = np.where(X.any(axis=0), np.sqrt(np.mean(X**2, axis=0)), 1)", "X = X / scale"]
    if problem.intercept:
        lines.append("X = np.column_stack([np.ones(m), X])")
    lines += [f"\ntheta = np.array({plan.start.tolist()!r})", f"rate = {plan.rate!r}"]
    if settings.rate_changes:
        lines.append(f"rate_changes = {dict(settings.rate_changes)!r}")
    if settings.ridge:
        lines.append(f"ridge = np.array({problem.ridge.tolist()!r})")
    lines += [f"{name} = {value!r}" for name, value in plan.rule._asdict().items()]
    if plan.sampled:
        lines.append(f"b = {plan.batch_size}  # rows in a step")
    if plan.sampling != kernel.IN_ORDER:
        lines += [f"seed = {settings.seed}\n", _RANDOM + _SHUFFLED * (plan.sampling == kernel.SHUFFLE)]
    if settings.optimizer != "plain":
        # The kernel's own rule, which works on whole vectors as it stands.
        body = textwrap.dedent(inspect.getsource(plan.optimizer.rule.step)).partition("\n")[2].replace("self.", "")
        lines += ["v = s = np.zeros_like(theta)\n\n", f"def direction(g, v, s, k):\n{body}"]
    return lines


def _loop(run: Run, iterations: int) -> list[str]:
    plan, settings = run.plan, run.settings
    body = ["rate = rate_changes.get(k, rate)"] if settings.rate_changes else []
    x, y, count = ("X[rows]", "y[rows]", "len(rows)") if plan.sampled else ("X", "y", "m")
    body += _DRAWS[plan.sampling] if plan.sampled else []
    twice = "2 * " if run.problem.weight == 2 else ""
    body += [
        f"error = {x} @ theta - {y}",
        f"g = {twice}{x}.T @ error / {count}" + (f" + {twice}ridge * theta" if settings.ridge else ""),
    ]
    rate, direction = "rate", "g"
    if plan.schedule in _DECAYS:
        body.append(f"decay = {_DECAYS[plan.schedule].format(span=plan.decay_iterations)}")
        rate = "rate * decay"
    if settings.optimizer != "plain":
        body.append("d, v, s = direction(g, v, s, k + 1)")
        direction = "d"
    body.append(f"theta = theta - {rate} * {direction}")
    return [f"\nfor k in range({iterations}):", *(f"    {line}" for line in body)]
