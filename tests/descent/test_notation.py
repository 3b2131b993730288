"""The typeset formulas are read back as arithmetic, and must take the same steps as the run."""

import itertools
import math
import re

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from gdstudio.descent import losses, optimizers
from gdstudio.descent.dataset import NO_DATA
from gdstudio.descent.loop import descend
from gdstudio.descent.notation import sections
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.plan import Plan
from gdstudio.descent.settings import Settings
from gdstudio.ui.typesetting.latex import terms_of, typeset
from tests.descent.samples import noisy, started

X, Y = noisy()
GROUP = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
SPELLINGS = [
    (r"\\left(?![a-z])|\\right|\\quad|\\,", " "),
    (r"\\frac\{\\partial J\}\{\\partial\\theta_j\}=", ""),
    (r"\\frac\{\\partial h\(x\^\{\(i\)\}\)\}\{\\partial\\theta_j\}|x_j\^\{\(i\)\}", " xj "),
    (r"\\log (h\(x\^\{\(i\)\}\))", r"\\log(\1)"),
    (r"h\(x\^\{\(i\)\}\)", " h "),
    (r"y\^\{\(i\)\}", " y "),
    (r"\\sum_\{(?:i=1\}\^\{m|i\\in B)\}(.*?)(?=\+[^()]*\\lambda|\+\\frac\{\\lambda|$)", r" over_rows(\1)"),
    (r"\\sum_\{j=1\}\^\{n\}([^+]*)", r" over_slopes(\1)"),
    (r"\\begin\{cases\}(.*?)&(.*?)\\\\(.*?)&.*", r"where(\2,\1,\3)"),
    (r"\\hat\{(.)\}", r"hat_\1"),
    (r"\\cos(.*)\)", r" cos(\1))"),
    (r"\\lfloor(.*?)\\rfloor", r"floor(\1)"),
    (r"\\sqrt" + GROUP, r" sqrt(\1)"),
    (r"\\frac" + GROUP + GROUP, r" ((\1)/(\2)) "),
    (r"\|B\|", "B"),
    (r"\|([^|]*)\|", r" abs(\1)"),
    (r"\\le\b", "<="),
    (r"\\times|\\cdot", "*"),
    (r"\\mathrm" + GROUP, r" \1"),
    (r"_\{(\d+)\}", r"_\1 "),
    (r"\\lambda", " lam"),
    (r"theta_j", "theta"),
    (r"\\", " "),
    (r"\^", "**"),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
]
FUNCTIONS = {name: getattr(np, name) for name in ("log", "sqrt", "cos", "floor", "sign", "abs", "where")}
FUNCTIONS |= {"max": np.maximum, "min": np.minimum}
CALLED = {*FUNCTIONS, "over_rows", "over_slopes", "ell", "psi", "sigma"}


def value_of(latex, names):
    for pattern, spelling in SPELLINGS:
        latex = re.sub(pattern, spelling, latex)
    tokens = re.findall(r"[A-Za-z]\w*|[\d.]+|\*\*|<=|\S", latex)
    code = tokens[0]
    for before, token in itertools.pairwise(tokens):
        side_by_side = re.search(r"[\w)]$", before) and re.match(r"[\w(]", token) and before not in CALLED
        code += f"*{token}" if side_by_side else token
    return eval(code, {**FUNCTIONS, "pi": math.pi, "e": math.e, **names})


def name_of(latex):
    return re.sub(r"\\hat\{(.)\}", r"hat_\1", latex).replace("lambda", "lam").replace("_j", "").strip("\\|")


class Reader:
    """Knows the table and the formulas on show, and nothing else."""

    def __init__(self, plan):
        self.design = plan.objective.design
        self.parts = {section.title: section.formulas for section in sections(plan)}
        self.names = {"v": 0.0, "s": 0.0}
        for section in sections(plan):
            for latex in section.constants:
                name, value = latex.split("=")
                self.names[name_of(name)] = value_of(value, {})
            for latex in section.formulas:
                if defined := re.fullmatch(r"\\(\w+)\((\w)\)=(.*)", latex):
                    self.names[defined[1]] = lambda at, d=defined: value_of(d[3], {**self.names, d[2]: at})

    def _given(self, theta, rows):
        cells, first = self.design.solver_rows(rows), int(not self.design.intercept)
        terms = {f"theta_{j}": value for j, value in enumerate(theta, first)}
        terms |= {f"x_{j}": column for j, column in enumerate(cells[:, :-1].T, first)}
        h = value_of(self.parts["Model"][0].removeprefix("h(x)="), self.names | terms)
        sums = {"over_rows": lambda a: a.sum(axis=0), "over_slopes": lambda a: a[1 - first :].sum()}
        return self.names | sums | {"h": h[:, None], "y": cells[:, -1:], "xj": cells[:, :-1], "theta": theta}

    def loss(self, theta):
        return value_of(self.parts["Loss"][0].removeprefix(r"J(\theta)="), self._given(theta, self.design.row_numbers))

    def gradient(self, theta, rows):
        given = self._given(theta, rows)
        given["theta"] = theta * (np.arange(len(theta)) >= self.design.intercept)  # as its caveat says
        return value_of(self.parts["Gradient"][0].removeprefix("g_j="), given).ravel()

    def step(self, theta, rows, k):
        names = self.names
        names |= {"g": self.gradient(theta, rows), "theta": theta, "k": k, "t": k + 1}
        for latex in sorted(self.parts["Update"], key=lambda latex: not latex.startswith(r"\alpha=")):
            name, value = re.split(r"=|\\leftarrow", latex, maxsplit=1)
            before, names[name_of(name)] = names["theta"], value_of(value, names)
            if name == r"\theta_j" and self.design.intercept:
                names["theta"][0] = before[0]
        return names["theta"]


def assert_true(y, **settings):
    run = started(X, y, rate=0.01, start="random", decay_iterations=3, **settings)
    plan, reader = run.plan, Reader(run.plan)
    batches = [run.rows_used(k, plan.batch_length(k)) for k in range(5)]
    theta = plan.start
    for k, stepped in enumerate(descend(plan.objective, plan.rule, theta, map(plan.rate_at, range(5)), batches)):
        assert reader.loss(theta) == pytest.approx(plan.objective.loss(theta), rel=1e-9)
        theta = reader.step(theta, batches[k], k)
        np.testing.assert_allclose(theta, stepped, rtol=1e-8)


@pytest.mark.parametrize("loss", list(losses.LOSSES))
@pytest.mark.parametrize("method", ["batch", "stochastic", "minibatch"])
def test_each_loss_with_each_penalty(loss, method):
    model = {"model": "logistic"} if loss == "logistic" else {"loss": loss}
    y = 1.0 * (Y + X[:, 0] ** 3 % 1 > np.median(Y)) if loss == "logistic" else Y
    for others in (
        {},
        {"ridge": 0.3, "scale": "min-max"},
        {"lasso": 0.2, "holdout": 0.2},
        {"ridge": 0.3, "lasso": 0.2, "intercept": False},
    ):
        assert_true(y, method=method, **model, **others)


@pytest.mark.parametrize("optimizer", [name for name, each in optimizers.OPTIMIZERS.items() if not each.whole])
def test_each_optimizer_with_each_schedule(optimizer):
    for schedule in ("constant", "step", "inverse", "cosine"):
        assert_true(Y, optimizer=optimizer, schedule=schedule, lasso=0.2, loss="mse")


def test_a_landscapes_loss_and_slopes():
    settings = Settings(formula="(1-x)^2 + 100*(y-x^2)^2 - x/3", start=(-1.5, 2.0))
    plan = Plan(objective := objective_of(NO_DATA, settings), settings)
    loss, gradient, _ = sections(plan)
    values = [value_of(latex.split("=")[1], {"x": -1.5, "y": 2}) for latex in (*loss.formulas, *gradient.formulas[1:])]
    assert values == pytest.approx([objective.loss(plan.start), *objective.gradient(plan.start)])


def test_the_line_search_goes_where_its_formula_says():
    plan = started(X, Y, optimizer="line-search", loss="huber").plan
    reader, theta = Reader(plan), plan.start
    g = reader.gradient(theta, reader.design.row_numbers)
    along = reader.parts["Update"][0].removeprefix(r"t=\arg\min_{u}J")
    t = minimize_scalar(lambda u: reader.loss(value_of(along, {"theta": theta, "u": u, "g": g})).item()).x
    stepped = value_of(reader.parts["Update"][1].split("leftarrow")[1], reader.names | {"theta": theta, "t": t, "g": g})
    np.testing.assert_allclose(stepped, theta - plan.rule.direction(plan.objective, theta, g, g, g)[0], rtol=1e-5)


@pytest.mark.parametrize("optimizer", list(optimizers.OPTIMIZERS))
@pytest.mark.parametrize("declared", [True, False])
def test_every_rule_can_be_typeset_with_or_without_its_latex(optimizer, declared, monkeypatch):
    if not declared:
        monkeypatch.setitem(optimizers.OPTIMIZERS, optimizer, optimizers.OPTIMIZERS[optimizer]._replace(latex=None))
        monkeypatch.setitem(losses.LOSSES, "huber", losses.LOSSES["huber"]._replace(latex=None))
    for section in sections(started(X, Y, optimizer=optimizer, loss="huber").plan):
        for latex in (*section.formulas, *section.constants):
            assert all(typeset(term, True) for term in terms_of(latex)), latex


def test_the_length_of_an_automatic_decay_is_kept_secret():
    plan = started(X, Y, method="stochastic", schedule="cosine").plan
    assert f"K={plan.max_iterations}" in sections(plan)[-1].constants
    assert str(plan.max_iterations) not in str(sections(plan, secret=True))
