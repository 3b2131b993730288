"""A run's model, loss, gradient and update rule as a textbook prints them. Nothing here depends on how it ends."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gdstudio.descent import schedules
from gdstudio.descent.design import Design
from gdstudio.descent.losses import Loss, LossLatex
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.formula import Curve, FormulaObjective, Landscape
from gdstudio.descent.objectives.linear import Linear, Penalized
from gdstudio.descent.optimizers import Optimizer, RuleLatex
from gdstudio.descent.plan import Plan
from gdstudio.formula.writing import as_latex, latex_name
from gdstudio.message import DIGITS, Message, noop

_LISTED_TERMS, _LISTED_SLOPES = 3, 3
_LONGEST, _LONGEST_SLOPE = 600, 130  # characters of LaTeX
_LONGEST_NAME = 24
_SYMBOLS = {
    "momentum": r"\beta",
    "smoothing": r"\rho",
    "beta1": r"\beta_1",
    "beta2": r"\beta_2",
    "epsilon": r"\varepsilon",
    "huber_delta": r"\delta",
}
_STRENGTHS = {"lasso": r"\lambda_1", "ridge": r"\lambda_2"}  # where there are two
_SCALED = {  # by the scaling, and whether there is an intercept
    ("none", True): noop("{terms}."),
    ("none", False): noop("{terms}."),
    ("standard", True): noop("{terms}, standardized."),
    ("sample", True): noop("{terms}, standardized with m − 1."),
    ("min-max", True): noop("{terms}, scaled to run from 0 to 1."),
    ("standard", False): noop("{terms}, divided by √(Σx²/m)."),
    ("sample", False): noop("{terms}, divided by √(Σx²/(m − 1))."),
    ("min-max", False): noop("{terms}, divided by the largest |x|."),
}
_ONE_ROW = {
    "replace": noop("Each step draws one row i at random."),
    "shuffle": noop("Each step takes the next row i, in shuffled order."),
    "in-order": noop("Each step takes the next row i, in order."),
}
_BATCH = {
    "replace": noop("Each step draws its rows B at random."),
    "shuffle": noop("Each step takes the next rows B, in shuffled order."),
    "in-order": noop("Each step takes the next rows B, in order."),
}


class Section(NamedTuple):
    title: str  # to be translated
    formulas: list[str]  # LaTeX
    constants: list[str]  # LaTeX, such as m=47
    remarks: Sequence[Message] = ()
    caveats: Sequence[Message] = ()  # without which the formulas would be untrue


def sections(plan: Plan, k: int = 0, secret: bool = False) -> list[Section]:
    """For the step from iteration k. If it is `secret`, nothing tells how long the run will be."""
    objective = plan.objective
    if isinstance(objective, Landscape):
        return [_height(objective), _slopes(objective, plan), _update(plan, k, secret)]
    assert isinstance(objective, Linear | Curve)
    model = _curve(objective) if isinstance(objective, Curve) else _model(objective)
    return [model, _loss(objective), _gradient(objective, plan), _update(plan, k, secret)]


# ── Pieces ──


def _number(value: float, digits: int = 10) -> str:
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    if not exponent:
        return mantissa
    power = f"10^{{{int(exponent)}}}"
    return power if mantissa == "1" else rf"{mantissa}\times {power}"


def _verbatim(text: str) -> str:
    """A formula that was given as plain text."""
    words = text.translate(str.maketrans("{}", "()", "\\"))
    words = words.replace("ᵏ", r"}^{k}\text{")  # the math font has no such letter
    return rf"\text{{{words}}}"


def _constants(rule: Any) -> list[str]:
    return [f"{_SYMBOLS.get(name) or latex_name(name)}={_number(value)}" for name, value in rule._asdict().items()]


def _penalties(objective: Objective) -> list[Penalized]:
    return objective.penalties if isinstance(objective, Linear) else []


def _strength(objective: Objective, name: str) -> str:
    return r"\lambda" if len(_penalties(objective)) == 1 else _STRENGTHS.get(name, rf"\lambda_{{{latex_name(name)}}}")


def _penalty_term(objective: Objective, name: str, latex: tuple[str, str] | None, plain: tuple[str, str]) -> str:
    doubled = objective.factor == 2
    return latex[doubled].replace(r"\lambda", _strength(objective, name)) if latex else _verbatim(plain[doubled])


def _loss_latex(kind: Loss) -> LossLatex:
    return kind.latex or LossLatex(_verbatim(kind.formula), _verbatim(kind.slope))


def _rule_latex(optimizer: Optimizer) -> RuleLatex:
    working = tuple(_verbatim(formula) for formula, _ in optimizer.working)
    return optimizer.latex or RuleLatex(_verbatim(optimizer.direction), working)


def _typed(objective: FormulaObjective, root: int, longest: int) -> str | None:
    latex = as_latex(objective.formula.graph, root)
    return latex if latex and len(latex) <= longest else None


def _definition(objective: FormulaObjective, subject: str) -> str:
    return f"{subject}={_typed(objective, objective.formula.root, _LONGEST) or r'…'}"


def _too_long(objective: FormulaObjective) -> list[Message]:
    fits = _typed(objective, objective.formula.root, _LONGEST)
    return [] if fits else [Message("The formula is too long to show here.")]


def _vector(symbol: str, names: tuple[str, ...]) -> str:
    listed = ",".join(map(latex_name, names))
    return f"{symbol}={listed}" if len(names) == 1 else f"{symbol}=({listed})"


# ── The model ──


def _model(objective: Linear) -> Section:
    design = objective.design
    count = len(design.terms)
    terms = [rf"\theta_{{{j}}}x_{{{j}}}" for j in range(1, count + 1)]
    if count > _LISTED_TERMS:
        terms[1:-1] = [r"\cdots"]
    score = "+".join([r"\theta_0", *terms] if design.intercept else terms)
    formulas = [f"h(x)={score}"]
    if objective.kind.classifies:
        formulas = [rf"h(x)=\sigma({score})", r"\sigma(z)=\frac{1}{1+e^{-z}}"]
    self_evident = not design.scaled and all(term.name == f"x{j}" for j, term in enumerate(design.terms, 1))
    remarks = [_features(design)] if count and not self_evident else []
    if (classes := design.dataset.classes) and classes != ("0", "1"):
        remarks.append(Message("y is 1 for {name}, or else 0.", name=_short(classes[1])))
    return Section(noop("Model"), formulas, [], remarks)


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _features(design: Design) -> Message:
    pairs = zip(design.symbols[design.units.slopes], design.terms, strict=True)
    terms = [f"{symbol.replace('θ', 'x')} = {_short(term.name)}" for symbol, term in pairs]
    if len(terms) > _LISTED_TERMS + 1:
        terms[2:-1] = ["…"]
    return Message(_SCALED[design.scaling, design.intercept], terms=terms)


def _curve(curve: Curve) -> Section:
    features = curve.formula.features
    names = (
        [_vector(r"\theta", curve.names)]
        if features == ("x",)
        else [_vector("x", features), _vector(r"\theta", curve.names)]
    )
    return Section(noop("Model"), [_definition(curve, "h(x)")], names, caveats=_too_long(curve))


# ── The loss ──


def _height(landscape: Landscape) -> Section:
    return Section(
        noop("Loss"),
        [_definition(landscape, r"J(\theta)")],
        [_vector(r"\theta", landscape.names)],
        caveats=_too_long(landscape),
    )


def _loss(objective: Linear | Curve) -> Section:
    latex, penalties = _loss_latex(objective.kind), _penalties(objective)
    terms = [_penalty_term(objective, name, penalty.latex, penalty.formulas) for name, penalty, _ in penalties]
    constants = [f"m={objective.count}", *_constants(objective.rule)]
    if penalties:
        constants.append(f"n={len(objective.design.terms)}")
    constants += [
        f"{_strength(objective, each.name)}={_number(getattr(objective.settings, each.name))}" for each in penalties
    ]
    remarks = [Message("The m training rows, without the test rows.")] if objective.design.test_factor else []
    return Section(noop("Loss"), [r"J(\theta)=" + "+".join([latex.mean, *terms]), *latex.where], constants, remarks)


# ── The gradient ──


def _slopes(landscape: Landscape, plan: Plan) -> Section:
    noise = plan.settings.noise
    formulas = [r"g=\nabla J(\theta)+\xi" if noise else r"g=\nabla J(\theta)"]
    if landscape.size <= _LISTED_SLOPES:
        slopes = [_typed(landscape, slope, _LONGEST_SLOPE) for slope in landscape.formula.slopes]
        if all(slopes):
            pairs = zip(landscape.names, slopes, strict=True)
            formulas += [rf"\frac{{\partial J}}{{\partial {latex_name(name)}}}={slope}" for name, slope in pairs]
    caveats = (
        [Message("Each part of ξ is normal noise, with a deviation of {noise:6}.", noise=float(noise))] if noise else []
    )
    return Section(noop("Gradient"), formulas, [], caveats=caveats)


def _gradient(objective: Linear | Curve, plan: Plan) -> Section:
    latex, factor, sampling = _loss_latex(objective.kind), f"{objective.factor:g}", plan.settings.sampling
    constants, remarks = [], []
    if not plan.sampled:
        mean = rf"\frac{{{factor}}}{{m}}\sum_{{i=1}}^{{m}}"
    elif plan.settings.method == "stochastic":
        mean = "" if objective.factor == 1 else factor
        remarks.append(Message(_ONE_ROW[sampling]))
    else:
        mean = rf"\frac{{{factor}}}{{|B|}}\sum_{{i\in B}}"
        constants.append(f"|B|={plan.batch_size}")
        remarks.append(Message(_BATCH[sampling]))
        if sampling != "replace" and (last := objective.count % plan.batch_size):
            remarks.append(Message("An epoch's last batch has {n:row|rows}.", n=last))
    if isinstance(objective, Curve):
        pull = r"\frac{\partial h(x^{(i)})}{\partial\theta_j}"
    else:
        pull = "x_j^{(i)}"
        constants += ["x_0=1"] if objective.design.intercept else []
    terms = [
        _penalty_term(objective, name, penalty.latex_slopes, penalty.slopes)
        for name, penalty, _ in _penalties(objective)
        if penalty.steepest
    ]
    caveats = [Message("g₀ has no term in λ.")] if terms and objective.design.intercept else []
    exact = not (plan.sampled or objective.corners.any())
    subject = r"g_j=\frac{\partial J}{\partial\theta_j}=" if exact else "g_j="
    formula = subject + "+".join([rf"{mean}{latex.slope}\,{pull}", *terms])
    return Section(noop("Gradient"), [formula, *latex.slope_where], constants, remarks, caveats)


# ── The update ──


def _update(plan: Plan, k: int, secret: bool) -> Section:
    objective, latex = plan.objective, _rule_latex(plan.optimizer)
    formulas = [*latex.working, rf"\theta\leftarrow\theta-\alpha\,{latex.direction}"]
    remarks = [Message(latex.remark)] if latex.remark else []
    caveats = [] if plan.optimizer.latex else [Message("The rule is {name}.", name=Message(plan.optimizer.label))]
    if objective.corners.any():
        formulas.append(_shrinking(plan))
        caveats += [] if plan.optimizer.latex else [Message("c is d/g on a steady slope.")]
        caveats += [Message("θ₀ is not shrunk.")] if objective.design.intercept else []
    rate = _number(plan.base_rate(k), DIGITS)
    constants = [rf"\alpha={rate}"]
    if plan.schedule != "constant":
        formulas.append(rf"\alpha={schedules.LATEX[plan.schedule]}")
        # An automatic span is chosen from how long the run will take.
        span = "?" if secret and not plan.settings.decay_iterations else str(plan.decay_iterations)
        constants = [rf"\alpha_0={rate}", f"K={span}"]
        remarks.append(Message("The first step has k = 0."))
    return Section(noop("Update"), formulas, constants + _constants(plan.rule), remarks, caveats)


def _shrinking(plan: Plan) -> str:
    objective, latex = plan.objective, plan.optimizer.latex
    multiples = {
        name: objective.factor * penalty.corner for name, penalty, _ in _penalties(objective) if penalty.corner
    }
    by = "+".join(
        rf"{'' if times == 1 else _number(times)}\alpha{_strength(objective, name)}"
        for name, times in multiples.items()
    )
    if not latex:
        by = f"c\\,({by})"
    elif latex.divisor:
        by = rf"\frac{{{by}}}{{{latex.divisor}}}"
    elif len(multiples) > 1:
        by = f"({by})"
    return rf"\theta_j\leftarrow\mathrm{{sign}}(\theta_j)\,\max\left(|\theta_j|-{by},\,0\right)"
