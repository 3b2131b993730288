"""Changes of settings that get a run to its answer. Each is offered only where it can be foreseen to help.

The reasons that go with them are here too, where a fit and a formula give the same one.
"""

from typing import Any

from gdstudio.descent import limits
from gdstudio.descent.plan import DEFAULT_ITERATIONS, Plan
from gdstudio.descent.run import Run
from gdstudio.descent.settings import STOP_RULES, Settings
from gdstudio.message import Cure, Message, rounded

_MOMENTA = (0.9, 0.99, 0.999, 0.9999)
_SETTLINGS = 25  # factors of e by which an error must shrink, at most, to converge
_PATIENT_WORK = 2e9  # in the units of Run.cost: a few seconds
_AUTOMATIC: dict[str, Any] = {"rate": None, "schedule": "auto", "decay_iterations": None, "max_iterations": None}
LINE_SEARCH = Cure(Message("Use line search"), {"optimizer": "line-search", "rate": None})
CONJUGATE = Cure(Message("Use conjugate gradients"), {"optimizer": "conjugate"})


def use(rate: float) -> Cure:
    mantissa, e, exponent = f"{rate:.15e}".partition("e")
    rate = float(mantissa[:3] + e + exponent)  # two digits, rounded down
    return Cure(Message("Use {rate}", rate=rate), {"rate": rate})


def use_automatic(plan: Plan) -> Cure:
    if plan.adaptive:  # a typed rate would lose the decay that comes with the automatic one
        return Cure(Message("Use the automatic rate"), {"rate": None})
    return use(plan.automatic_rate)


def keep_going(run: Run, needed: float) -> Cure | None:
    """Far enough to arrive, if that is a wait that anyone would sit through."""
    k = run.reached
    goal = int(rounded(min(k + 2 * needed + 10, limits.ITERATIONS), 2))
    if goal <= k or goal > max(10 * DEFAULT_ITERATIONS, k + 0.1 * _PATIENT_WORK / run.cost):
        return None
    if (goal - k) * run.cost > 10 * _PATIENT_WORK:
        return None
    return Cure(Message("Keep Going"), {"min_iterations": goal})


def less_noise(run: Run, share: float) -> Cure | None:
    """For a run that jitters at that share of the best loss above it."""
    plan, rate = run.plan, run.plan.base_rate(run.reached)
    if not changes_to(run.settings, _AUTOMATIC):
        return surer(run)
    lower = min(rate / 5, plan.automatic_rate)
    time = run.settings.max_iterations or DEFAULT_ITERATIONS
    settles = lower > plan.automatic_rate / 3 if plan.adaptive else _SETTLINGS * plan.settling(lower) < time
    if share > 0.02 and plan.noisy and settles:
        return Cure(Message("Lower the rate"), use(lower).changes)
    if run.settings.rate and not plan.noisy:
        return use_automatic(plan)
    return let_decay(run)


def let_decay(run: Run) -> Cure | None:
    changes = changes_to(run.settings, _AUTOMATIC)
    return Cure(Message("Let the rate decay"), changes) if changes else None


def newton_overshoots(plan: Plan) -> Message:
    return Message(
        "Far from a minimum the local quadratic is a poor guide, so the jump to its bottom overshoots.",
        LINE_SEARCH if plan.settings.optimizer != "line-search" else None,
    )


def above_limit(rate: float | str, limit: float | str, cure: Cure) -> Message:
    return Message(
        "α = {rate} is above the limit {limit}, so each step overshoots by more than the last.",
        cure,
        rate=rate,
        limit=limit,
    )


def needlessly_small(plan: Plan, rate: float) -> Message:
    return Message("α = {rate:3} is smaller than it need be.", use_automatic(plan), rate=rate)


def ends_higher(plan: Plan, rate: float) -> Message:
    return Message("α = {rate:3} overshoots: the loss is higher than at the start.", use_automatic(plan), rate=rate)


def slow_way(cure: Cure) -> Message:
    return Message("This way of descending is slow here, and a quicker one exists.", cure)


def surer(run: Run) -> Cure | None:
    """Batch descent with the least momentum that the curvatures show to be enough, if any is."""
    settings = run.settings
    if settings.optimizer == "line-search":
        return CONJUGATE
    exact = {**_AUTOMATIC, **dict.fromkeys(STOP_RULES), "method": "batch"}
    ways: list[dict[str, Any]] = [
        {"optimizer": "plain"},
        *({"optimizer": "momentum", "momentum": beta} for beta in _MOMENTA),
    ]
    if not changes_to(settings, exact | {"optimizer": "momentum"}):  # it is one of these already, and was not enough
        ways = [way for way in ways[1:] if way["momentum"] > settings.momentum]
    for way in ways:
        changes = changes_to(settings, exact | way)
        plan = Plan(run.objective, settings.afresh().replace(**changes))
        other_way = {"method", "optimizer", "momentum"} & set(changes)
        if other_way and _SETTLINGS * plan.settling(plan.rate) < plan.allowed:
            return Cure(_label(settings, plan.settings), changes)
    return None


def changes_to(settings: Settings, wanted: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in wanted.items() if getattr(settings, name) != value}


def _label(old: Settings, new: Settings) -> Message:
    if new.optimizer == "plain":
        return Message("Use batch descent") if old.method != "batch" else Message("Use plain descent")
    if old.method != "batch":
        return Message("Use batch descent with momentum")
    if old.optimizer == "plain":
        return Message("Add momentum")
    return Message("Use momentum {beta}", beta=new.momentum)
