"""The verdict in words: what became of a run, why, and what would cure it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from gdstudio.descent import cures
from gdstudio.descent.factor import norm
from gdstudio.descent.fused import GRADIENT
from gdstudio.descent.landing import landing
from gdstudio.descent.objectives.formula import FormulaObjective
from gdstudio.descent.outcome import (
    cannot_settle,
    decayed,
    fewest_remaining,
    last_step,
    outcome,
    overshoot,
    recent_excess,
    remaining,
    thrashing,
)
from gdstudio.descent.plan import Plan
from gdstudio.descent.run import Run
from gdstudio.message import Cure, Message, number

_SOME_RIDGE = 0.01
_UNSEEN_SLOWING = 5  # a run that is told only by its pace needs several times what that pace suggests


@dataclass(frozen=True)
class Verdict:
    kind: str  # converged, unfinished, noise-floor, saddle, no-minimum or diverged
    headline: Message  # leads with the rule that fired
    reasons: tuple[Message, ...]  # the first that has a cure has the best one


def judge(run: Run) -> Verdict:
    """The verdict on a finished run."""
    if isinstance(run.objective, FormulaObjective):
        kind, own, reasons = landing(run, run.objective)
        if run.stopped_by == "singular" and kind == "unfinished":
            reasons = (_why_singular(),)
        return Verdict(kind, own or _headline(run, kind), reasons)
    kind = outcome(run)
    headline = _headline(run, kind)
    if kind == "converged":
        return Verdict(kind, headline, ())
    if kind == "diverged":
        reasons = _why_diverged(run)
    elif kind == "unfinished" and run.stopped_by == "singular":
        reasons = (_why_singular(), *filter(None, [run.objective.valley()]))
    elif kind == "no-minimum":
        headline = Message("No minimum: a boundary separates the classes, so θ grows without end.")
        reasons = _why_endless(run)
    elif kind == "noise-floor":
        reasons = (_why_noisy(run),)
    else:
        reasons = (_how_far(run), *_why_unfinished(run))
    if not any(reason.cure for reason in reasons):
        reasons = (*reasons, Message("Gradient descent cannot finish this fit in a reasonable time."))
    return Verdict(kind, headline, reasons)


def _why_singular() -> Message:
    return Message(
        "In some direction the loss has no curvature here, so H has no inverse and Newton has no step.", cures.CONJUGATE
    )


def _headline(run: Run, kind: str) -> Message:
    k, settings, converged = run.reached, run.settings, kind == "converged"
    if kind == "diverged":
        return Message("Diverged after {k:iteration|iterations}.", k=k) if k else Message("Diverged at once.")
    if not converged and run.stopped_by == "singular":
        return Message("Stopped at iteration {k}: the Hessian is singular.", k=k)
    if not converged and run.stopped_by == "rest":
        return Message("Stopped at iteration {k}: θ no longer moves.", k=k)
    rule = {
        "loss": ("J", settings.stop_loss),
        "loss-change": ("|ΔJ|", settings.stop_loss_change),
        "step": ("‖Δθ‖", settings.stop_step),
    }.get(run.stopped_by)
    if rule and converged:
        return Message("Converged at iteration {k}: {measure} < {bound}.", k=k, measure=rule[0], bound=rule[1])
    if rule:
        return Message("Stopped at iteration {k}: {measure} < {bound}.", k=k, measure=rule[0], bound=rule[1])
    if not converged and run.stopped_by == "gap":
        return Message(
            "Stopped at iteration {k}: the distance to the answer is below {bound}.", k=k, bound=run.plan.stop_gap
        )
    if not converged:
        return Message("Stopped after {k:iteration|iterations}, the number allowed.", k=k)
    if run.stopped_by == "iterations":
        return Message("Converged within the {k:iteration|iterations} allowed.", k=k)
    return Message("Converged after {k:iteration|iterations}.", k=k)


def _told_apart(first: float, second: float) -> tuple[str, str]:
    digits = next((n for n in range(3, 17) if number(first, n) != number(second, n)), 3)
    return number(first, digits), number(second, digits)


def _why_diverged(run: Run) -> tuple[Message, ...]:
    plan = run.plan
    rate, limit = plan.base_rate(last_step(run)), plan.rate_limit
    if plan.optimizer.whole and rate <= 1:
        return (cures.newton_overshoots(plan),)
    if rate <= (limit or plan.automatic_rate):
        return (Message("The numbers grew too large to compute with."),)
    if limit is None:
        reason = Message("α = {rate:3} is too large for this data.", cures.use_automatic(plan), rate=rate)
    elif plan.deterministic and not run.objective.quadratic:  # its slopes are bounded, so the steps do not grow
        reason = Message(
            "α = {rate:3} is far above the safe {limit:3}, so the steps throw θ far past the answer.",
            cures.use(limit / 2),
            rate=rate,
            limit=limit,
        )
    elif plan.deterministic:
        reason = cures.above_limit(*_told_apart(rate, limit), cures.use(limit / 2))
    else:
        reason = Message(
            "α = {rate:3} overshoots on some rows; below {limit:3} every row is safe.",
            cures.use(limit / 2),
            rate=rate,
            limit=limit,
        )
    penalty = run.objective.limit_lowered(rate / limit if limit else math.inf, not plan.deterministic)
    return (reason, *filter(None, [penalty or run.objective.valley()]))


def _why_endless(run: Run) -> tuple[Message, ...]:
    earlier = run.mark(run.reached // 10)
    before, now = (float(norm(run.theta(k))) for k in (earlier, run.reached))
    ridge = Cure(Message("Add ridge"), {"ridge": _SOME_RIDGE})
    reason = Message("Steeper always fits better, so the loss falls for ever. Ridge gives it a minimum.", ridge)
    if now <= before:
        return (reason,)
    return Message(
        "‖θ‖ has grown from {before:3} to {now:3} since iteration {k}.", before=before, now=now, k=earlier
    ), reason


def _why_noisy(run: Run) -> Message:
    plan, excess = run.plan, recent_excess(run)
    rate = plan.base_rate(run.reached)
    if not (plan.noisy and excess < 10 * plan.guide.loss):
        cure = cures.less_noise(run, math.inf)
        if plan.deterministic and plan.rate_limit:
            cure = cures.use(min(rate, plan.rate_limit) / 2)
        return Message("θ bounces around the exact answer: α = {rate:3} is too large to settle.", cure, rate=rate)
    share = excess / plan.guide.loss
    if plan.rate_at(run.reached) < rate / 10:
        return Message(
            "What is left is sampling noise: the loss averages {above:2} % above the best.",
            cures.surer(run),
            above=100 * share,
        )
    return Message(
        "Noise floor: each sample pulls its own way, so θ only jitters, on average {above:2} % above the best loss.",
        cures.less_noise(run, share),
        above=100 * share,
    )


def _how_far(run: Run) -> Message:
    """Names the θ that is farthest off, judged on the standardized scale."""
    objective, k = run.objective, run.reached
    ours, best = (objective.units.to_data(theta) for theta in (run.theta(k), run.plan.guide.theta))
    with np.errstate(over="ignore"):
        j = int(np.argmax(np.abs(ours - best) * objective.weights))
    now, exact = _told_apart(ours[j], best[j])
    values: dict[str, Any] = {"symbol": objective.symbols[j], "now": now, "best": exact}
    if run.stopped_by == "step":
        return Message("The steps are small, but {symbol} is {now}; the exact answer is {best}.", **values)
    if run.stopped_by == "loss-change":
        return Message("The loss barely changes, but {symbol} is {now}; the exact answer is {best}.", **values)
    return Message("{symbol} is {now}; the exact answer is {best}.", **values)


def _why_unfinished(run: Run) -> tuple[Message, ...]:
    """The causes, with the cure that keeps most of the user's model and method first."""
    valley, rate = run.objective.valley(), _wrong_rate(run)
    outlook = None if thrashing(run) or decayed(run) else _outlook(run)
    rescaling = valley and valley.cure and "features" not in valley.cure.changes
    reasons = [reason for reason in ((valley, rate) if rescaling else (rate, valley)) if reason]
    arrives = outlook and outlook.cure and (remaining(run) or not run.settings.min_iterations)  # one guess is enough
    if not (rescaling or (rate and rate.cure)) and (valley or not arrives) and (surer := cures.surer(run)):
        reasons.insert(0, cures.slow_way(surer))
    return (*reasons, outlook) if outlook else tuple(reasons)


def _wrong_rate(run: Run) -> Message | None:
    plan, objective, k = run.plan, run.objective, run.reached
    rate, automatic = plan.base_rate(k), run.settings.rate is None and not run.settings.rate_changes
    if thrashing(run):
        cure = cures.use_automatic(plan) if rate > 2 * plan.automatic_rate else cures.less_noise(run, math.inf)
        return Message("α = {rate:3} is far too large: θ swings wildly, and fits worse than the mean.", cure, rate=rate)
    if rate > 2 * plan.automatic_rate and objective.loss(run.theta(k)) > objective.loss(plan.start):
        return cures.ends_higher(plan, rate)
    if not objective.quadratic and plan.deterministic and plan.rate_limit and rate > plan.rate_limit and _zigzags(run):
        cure = cures.use(plan.rate_limit / 2)
        return Message(
            "α = {rate:3} is above the safe {limit:3}, and θ zigzags.", cure, rate=rate, limit=plan.rate_limit
        )
    if rate < plan.automatic_rate / 3 and not automatic:
        return cures.needlessly_small(plan, rate)
    if decayed(run) and run.settings.schedule != "auto":
        steady = Cure(Message("Keep the rate constant"), {"schedule": "constant"})
        return Message("The rate has decayed to {rate:2}.", steady, rate=plan.rate_at(k))
    if overshoot(run) > 0.95 and plan.contraction(rate).argmax() == 0:
        typed, bound = _told_apart(rate, rate / overshoot(run))
        cure = cures.use(rate / 2)
        return Message("α = {rate} is so near the limit {limit} that θ zigzags.", cure, rate=typed, limit=bound)
    return None


def _zigzags(run: Run) -> bool:
    """The next step turns back on the last."""
    step = run.step(run.reached)
    with np.errstate(all="ignore"):
        return cannot_settle(run) or bool(step.gradient @ step.before[GRADIENT] < 0)


def _outlook(run: Run) -> Message | None:
    """How much longer it would take, and Keep Going if that would get there."""
    if count := remaining(run):
        onward = cures.keep_going(run, count)
        if run.plan.noisy:
            return Message("θ is still on its way.", onward) if onward else None
        if 1e6 <= count < 1e9:
            return Message("About {count} million more iterations are needed.", onward, count=count / 1e6)
        if count < 10:
            return Message("Only a few more iterations are needed.", onward)
        return Message("About {count} more iterations are needed.", onward, count=count)
    if (count := fewest_remaining(run)) == math.inf:
        return None
    if onward := cures.keep_going(run, _UNSEEN_SLOWING * max(count, run.reached)):
        return Message("θ is still on its way.", onward)
    return Message("At this pace it needs {count} more iterations or more.", count=count) if count > 10 else None


def rate_advice(plan: Plan) -> Message | None:
    """Where a typed rate does not suit the scale, the method or the optimizer, one that does."""
    rate = plan.rates[-1]
    unstable = plan.rate_limit is not None and rate >= plan.rate_limit
    if not (unstable or rate < plan.automatic_rate / 10):
        return None
    cure = cures.use_automatic(plan)
    if unstable:
        return Message("With these settings α = {rate:3} is too large to be safe.", cure, rate=rate)
    return Message("With these settings α = {rate:3} is very slow.", cure, rate=rate)
