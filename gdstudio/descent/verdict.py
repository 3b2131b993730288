"""The verdict in words: what became of a run, why, and what would cure it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from gdstudio.descent import limits
from gdstudio.descent.message import Cure, Message, number, rounded
from gdstudio.descent.outcome import decayed, outcome, overshoot, remaining
from gdstudio.descent.plan import DEFAULT_ITERATIONS, Plan
from gdstudio.descent.run import Run

_LONG_VALLEY = 30
_HOPELESS = 1e10  # iterations


@dataclass(frozen=True)
class Verdict:
    kind: str  # converged, unfinished, noise-floor or diverged
    headline: Message  # leads with the rule that fired
    reasons: tuple[Message, ...]


def judge(run: Run) -> Verdict:
    """The verdict on a finished run."""
    kind, k = outcome(run), run.reached
    if kind == "converged":
        return Verdict(kind, _headline(run, converged=True), ())
    if kind == "diverged":
        headline = Message("Diverged after {k:iteration|iterations}.", k=k) if k else Message("Diverged at once.")
        return Verdict(kind, headline, _why_diverged(run))
    if kind == "noise-floor":
        return Verdict(kind, _headline(run), (_why_noisy(run),))
    return Verdict(kind, _headline(run), (_how_far(run), *_why_slow(run)))


def _headline(run: Run, converged: bool = False) -> Message:
    k, settings = run.reached, run.settings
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
        return Message("Stopped at iteration {k}: the error in θ is below {bound}.", k=k, bound=run.plan.stop_gap)
    if not converged:
        return Message("Stopped after {k:iteration|iterations}, the number allowed.", k=k)
    if run.stopped_by == "iterations":
        return Message("Converged within the {k:iteration|iterations} allowed.", k=k)
    return Message("Converged after {k:iteration|iterations}.", k=k)


def _use(rate: float) -> Cure:
    rate = float(f"{rate:.15e}"[:3] + f"{rate:.15e}"[17:])  # two digits, rounded down
    return Cure(Message("Use {rate}", rate=rate), {"rate": rate})


def _use_automatic(plan: Plan) -> Cure:
    if plan.optimizer.adaptive:  # a typed rate would lose the decay that comes with the automatic one
        return Cure(Message("Use the automatic rate"), {"rate": None})
    return _use(plan.automatic_rate)


def _told_apart(first: float, second: float) -> tuple[str, str]:
    digits = next((n for n in range(3, 17) if number(first, n) != number(second, n)), 3)
    return number(first, digits), number(second, digits)


def _why_diverged(run: Run) -> tuple[Message, ...]:
    plan = run.plan
    rate, limit = plan.base_rate(max(run.reached - 1, 0)), plan.rate_limit
    if rate <= (limit or plan.automatic_rate):
        return (Message("The numbers grew too large to compute with."),)
    if limit is None:
        reason = Message("α = {rate:3} is too large for this data.", _use_automatic(plan), rate=rate)
    elif plan.deterministic:
        typed, bound = _told_apart(rate, limit)
        reason = Message(
            "α = {rate} is above the limit {limit}, so each step overshoots by more than the last.",
            _use(limit / 2),
            rate=typed,
            limit=bound,
        )
    else:
        reason = Message(
            "α = {rate:3} overshoots on some rows; below {limit:3} every row is safe.",
            _use(limit / 2),
            rate=rate,
            limit=limit,
        )
    return (reason, *_valley(run, slow=False))


def _why_noisy(run: Run) -> Message:
    plan, problem = run.plan, run.problem
    rate = plan.base_rate(run.reached)
    # The last θ may be close by luck, so this is a mean over the last stretch of the run.
    history = run.history(run.reached)
    recent = history.thetas[history.iterations >= 0.75 * run.reached]
    excess = float(problem.excess(np.vstack([recent, run.theta(run.reached)])).mean())
    lower = Cure(Message("Lower the rate"), _use(min(rate / 5, plan.automatic_rate)).changes)
    if not (plan.noisy and excess < 10 * problem.best_loss):
        cure = _use_automatic(plan) if plan.optimizer.adaptive and run.settings.rate else lower
        return Message("θ bounces around the exact answer: α = {rate:3} is too large to settle.", cure, rate=rate)
    above = 100 * (excess / problem.best_loss)
    if plan.rate_at(run.reached) < rate / 10:
        return Message("What is left is sampling noise: the loss averages {above:2} % above the best.", above=above)
    return Message(
        "Noise floor: each sample pulls its own way, so θ only jitters, on average {above:2} % above the best loss.",
        lower,
        above=above,
    )


def _how_far(run: Run) -> Message:
    """Names the θ that is farthest off, judged on the standardized scale."""
    problem, k = run.problem, run.reached
    ours, best = (problem.units.to_data(theta) for theta in (run.theta(k), run.plan.optimum))
    with np.errstate(over="ignore"):
        j = int(np.argmax(np.abs(ours - best) * np.append(np.ones(int(problem.intercept)), problem.standard.scale)))
    now, exact = _told_apart(ours[j], best[j])
    values: dict[str, Any] = {"symbol": problem.symbols[j], "now": now, "best": exact}

    needed = remaining(run) or max(k, 10)
    more = min(2 * needed, max(10 * k, DEFAULT_ITERATIONS))
    goal = int(rounded(min(k + more, limits.ITERATIONS), 2))
    hopeful = goal > k and needed < _HOPELESS and not decayed(run)
    onward = Cure(Message("Keep Going"), {"min_iterations": goal}) if hopeful else None
    if run.stopped_by == "step":
        return Message("The steps are small, but {symbol} is {now}; the exact answer is {best}.", onward, **values)
    if run.stopped_by == "loss-change":
        return Message("The loss barely changes, but {symbol} is {now}; the exact answer is {best}.", onward, **values)
    return Message("{symbol} is {now}; the exact answer is {best}.", onward, **values)


def _why_slow(run: Run) -> tuple[Message, ...]:
    plan, problem, k = run.plan, run.problem, run.reached
    reasons, rate = list(_valley(run, slow=True)), plan.base_rate(k)
    if rate > 2 * plan.automatic_rate and problem.loss(run.theta(k)) > problem.loss(plan.start):
        rising = Message(
            "α = {rate:3} overshoots: the loss is higher than at the start.", _use_automatic(plan), rate=rate
        )
        reasons.append(rising)
    elif rate < plan.automatic_rate / 3:
        reasons.append(Message("α = {rate:3} is smaller than it need be.", _use_automatic(plan), rate=rate))
    elif decayed(run) and run.settings.schedule != "auto":
        steady = Cure(Message("Keep the rate constant"), {"schedule": "constant"})
        reasons.append(Message("The rate has decayed to {rate:2}.", steady, rate=plan.rate_at(k)))
    elif overshoot(run) > 0.95 and plan.contraction(rate).argmax() == 0:
        typed, bound = _told_apart(rate, rate / overshoot(run))
        reasons.append(
            Message("α = {rate} is so near the limit {limit} that θ zigzags.", _use(rate / 2), rate=typed, limit=bound)
        )
    if not plan.noisy and (count := remaining(run)):
        reasons.append(_still_needed(count))
    return tuple(reasons)


def _valley(run: Run, slow: bool) -> tuple[Message, ...]:
    problem, plan = run.problem, run.plan
    ratio = rounded(math.sqrt(plan.steepest) / math.sqrt(plan.flattest), 2)
    if ratio < _LONG_VALLEY:
        return ()
    cure = None
    if not problem.standardized and problem.standard_ratio < ratio / 2:
        cure = Cure(Message("Standardize"), {"scale": "standard", "rate": None})
    elif slow and run.settings.optimizer == "plain" and plan.deterministic:
        cure = Cure(Message("Add momentum"), {"optimizer": "momentum", "rate": None})
    return (Message("The valley is {ratio:2} times longer than wide.", cure, ratio=ratio),)


def _still_needed(count: float) -> Message:
    if 1e6 <= count < 1e9:
        return Message("About {count} million more iterations are needed.", count=count / 1e6)
    if count < 10:
        return Message("Only a few more iterations are needed.")
    return Message("About {count} more iterations are needed.", count=count)


def rate_advice(plan: Plan) -> Message | None:
    """Where a typed rate does not suit the scale, the method or the optimizer, one that does."""
    rate = plan.rates[-1]
    unstable = plan.rate_limit is not None and rate >= plan.rate_limit
    if not (unstable or rate < plan.automatic_rate / 10):
        return None
    cure = _use_automatic(plan)
    if unstable:
        return Message("With these settings α = {rate:3} is too large to be safe.", cure, rate=rate)
    return Message("With these settings α = {rate:3} is very slow.", cure, rate=rate)
