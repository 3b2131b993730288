"""What became of a run, why, and what would cure it."""

import math
from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from gdstudio.descent import limits
from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import norm
from gdstudio.descent.message import Cure, Message, number, rounded
from gdstudio.descent.plan import CONVERGED, DEFAULT_ITERATIONS, Plan
from gdstudio.descent.run import Run

_LONG_VALLEY = 30


@dataclass(frozen=True)
class Verdict:
    kind: str  # converged, unfinished, noise-floor or diverged
    headline: Message  # leads with the rule that fired
    reasons: tuple[Message, ...]


def judge(run: Run) -> Verdict:
    """The verdict on a finished run."""
    k = run.reached
    if _converged(run):
        return Verdict("converged", _headline(run, converged=True), ())
    if diverged(run):
        return Verdict("diverged", Message("Diverged after {k:iteration|iterations}.", k=k), _why_diverged(run))
    if k and _jittering(run):
        return Verdict("noise-floor", _headline(run), _why_noisy(run))
    return Verdict("unfinished", _headline(run), (_how_far(run), *_why_slow(run)))


def diverged(run: Run) -> bool:
    return run.stopped_by == "divergence" or (run.reached > 0 and not _converged(run) and _growing(run))


def _converged(run: Run) -> bool:
    return run.stopped_by != "divergence" and bool(run.problem.gap(run.theta(run.reached)) <= CONVERGED)


def _overshoot(run: Run) -> float:
    """The last rate as a multiple of the limit, where passing that limit proves divergence; otherwise 0."""
    plan = run.plan
    if plan.rate_limit is None or not plan.deterministic or plan.schedule != "constant":
        return 0.0
    return plan.rate_at(max(run.reached - 1, 0)) / plan.rate_limit


def _growing(run: Run) -> bool:
    plan = run.plan
    if plan.optimizer.adaptive or (plan.deterministic and plan.schedule == "constant"):
        return _overshoot(run) > 1 + 1e-12
    if plan.rate_limit is not None and plan.rate_at(run.reached - 1) <= plan.rate_limit:
        return False
    losses = np.append(run.history(run.reached).losses, run.problem.loss(run.theta(run.reached)))
    earlier, later = np.array_split(losses, 2)
    unstable_mean = plan.contraction(plan.rate_at(run.reached - 1)).max() > 0
    return bool(losses[-1] > losses[0] * (1 if unstable_mean else 1e3) and np.median(later) > 2 * np.median(earlier))


def _jittering(run: Run) -> bool:
    plan, problem, k = run.plan, run.problem, run.reached
    gap = float(problem.gap(run.theta(k)))
    if not plan.optimizer.adaptive:
        if not plan.noisy:
            return abs(_overshoot(run) - 1) <= 1e-12
        # Averaged over the draws, the error shrinks as in batch descent. Whatever that does not explain is noise.
        steps = np.unique(np.geomspace(1, k + 1, 100).astype(np.int64) - 1)
        steps = np.union1d(steps, [k, *(change for change in plan.changes if change < k)])
        shrinkage = np.diff(steps) @ np.array([plan.contraction(plan.rate_at(int(at))) for at in steps[:-1]])
        left = _gap_after(run, plan.start, shrinkage)
        return left < 0.2 * max(gap, float(np.median(problem.gap(_later_half(run)))))
    thetas = _later_half(run)
    if len(thetas) < 10:
        return False
    errors = (thetas - plan.optimum) @ problem.gauge.T
    first, second = (float(norm(half, axis=1).mean()) for half in np.array_split(errors, 2))
    travelled, net = float(norm(np.diff(errors, axis=0), axis=1).sum()), float(norm(errors[-1] - errors[0]))
    jitter = float(norm(errors - errors.mean(axis=0), axis=1).mean())
    settled = plan.noisy and float(problem.excess(thetas[-1])) < 0.02 * problem.best_loss
    if settled and plan.schedule != "constant":
        return True
    return net < 0.3 * travelled and second > 0.7 * first and (jitter > 0.1 * gap or settled)


def _later_half(run: Run) -> Floats:
    history = run.history(run.reached)
    return history.thetas[history.iterations >= run.reached // 2]


def _gap_after(run: Run, theta: Floats, shrinkage: Floats) -> float:
    """The gap once the error along each curvature has been multiplied by e to the `shrinkage`."""
    directions, optimum = run.problem.directions, run.plan.optimum
    with np.errstate(all="ignore"):
        return float(run.problem.gap(optimum + (directions @ (theta - optimum) * np.exp(shrinkage)) @ directions))


def _remaining(run: Run) -> float | None:
    """About how many more iterations convergence needs, where that can be told."""
    plan = run.plan
    if plan.optimizer.adaptive or plan.schedule != "constant":
        return None
    theta, contraction = run.theta(run.reached), plan.contraction(plan.rate_at(run.reached))
    counts = np.geomspace(1, 1e300, 30_001)
    first = bisect_left(counts, True, key=lambda count: _gap_after(run, theta, count * contraction) <= CONVERGED)
    return rounded(math.ceil(counts[first]), 2) if first < len(counts) else None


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


def _why_diverged(run: Run) -> tuple[Message, ...]:
    plan = run.plan
    rate, limit = plan.base_rate(max(run.reached - 1, 0)), plan.rate_limit
    if limit is None:
        reason = Message("α = {rate:3} is too large for this data.", _use(plan.automatic_rate), rate=rate)
    elif plan.deterministic:
        digits = next((n for n in range(3, 17) if number(rate, n) != number(limit, n)), 3)
        reason = Message(
            "α = {rate} is above the limit {limit}, so each step overshoots by more than the last.",
            _use(limit / 2),
            rate=number(rate, digits),
            limit=number(limit, digits),
        )
    else:
        reason = Message(
            "α = {rate:3} overshoots on some rows; below {limit:3} every row is safe.",
            _use(limit / 2),
            rate=rate,
            limit=limit,
        )
    return (reason, *_valley(run))


def _why_noisy(run: Run) -> tuple[Message, ...]:
    plan, problem = run.plan, run.problem
    rate = plan.base_rate(run.reached)
    lower = Cure(Message("Lower the rate"), _use(rate / 5).changes)
    if not plan.noisy:
        return (Message("θ bounces around the exact answer: α = {rate:3} is too large to settle.", lower, rate=rate),)
    above = 100 * float(problem.excess(run.theta(run.reached))) / problem.best_loss
    if plan.schedule != "constant":
        return (Message("What is left is sampling noise: the loss is {above:2} % above the best.", above=above),)
    return (
        Message(
            "Noise floor: each sample pulls its own way, so θ only jitters, with the loss {above:2} % above the best.",
            lower,
            above=above,
        ),
    )


def _how_far(run: Run) -> Message:
    """Names the θ that is farthest off, judged on the standardized scale."""
    problem, k = run.problem, run.reached
    ours, best = (problem.units.to_data(theta) for theta in (run.theta(k), run.plan.optimum))
    with np.errstate(over="ignore"):
        j = int(np.argmax(np.abs(ours - best) * np.append(np.ones(int(problem.intercept)), problem.standard.scale)))
    digits = next((n for n in range(3, 17) if number(ours[j], n) != number(best[j], n)), 3)
    values = {"symbol": problem.symbols[j], "now": number(ours[j], digits), "best": number(best[j], digits)}

    more = min(2 * (_remaining(run) or max(k, 10)), max(10 * k, DEFAULT_ITERATIONS))
    goal = int(rounded(min(k + more, limits.ITERATIONS), 2))
    onward = Cure(Message("Keep Going"), {"min_iterations": goal}) if goal > k and run.plan.rate_at(k) else None
    if run.stopped_by in ("loss-change", "step"):
        return Message("The loss barely changes, but {symbol} is {now}; the exact answer is {best}.", onward, **values)
    return Message("{symbol} is {now}; the exact answer is {best}.", onward, **values)


def _why_slow(run: Run) -> tuple[Message, ...]:
    plan, reasons = run.plan, list(_valley(run))
    rate = plan.base_rate(run.reached)
    if plan.rate_at(run.reached) < 1e-3 * rate:
        steady = Cure(Message("Keep the rate constant"), {"schedule": "constant"})
        reasons.append(Message("The rate has decayed to {rate:2}.", steady, rate=plan.rate_at(run.reached)))
    elif rate < plan.automatic_rate / 3:
        reasons.append(Message("α = {rate:3} is smaller than it need be.", _use(plan.automatic_rate), rate=rate))
    elif 0.95 < _overshoot(run) < 1:
        half = _use(rate / 2)
        reasons.append(Message("α = {rate:3} is so near the limit that θ zigzags.", half, rate=rate))
    if (remaining := _remaining(run)) and not plan.noisy:
        reasons.append(Message("About {count} more iterations are needed.", count=_spoken(remaining)))
    return tuple(reasons)


def _valley(run: Run) -> tuple[Message, ...]:
    problem, plan = run.problem, run.plan
    ratio = rounded(math.sqrt(plan.steepest) / math.sqrt(plan.flattest), 2)
    if ratio < _LONG_VALLEY:
        return ()
    cure = None
    if not problem.standardized and problem.standard_ratio < ratio / 2:
        cure = Cure(Message("Standardize"), {"scale": "standard", "rate": None})
    elif run.settings.optimizer == "plain" and plan.deterministic and _overshoot(run) < 1:
        cure = Cure(Message("Add momentum"), {"optimizer": "momentum", "rate": None})
    return (Message("The valley is {ratio:2} times longer than wide.", cure, ratio=ratio),)


def _spoken(count: float) -> Message | float:
    if 1e6 <= count < 1e9:
        return Message("{n} million", n=count / 1e6)
    return count


def scale_advice(plan: Plan) -> Message | None:
    """Where a typed rate does not suit the scale, one that does."""
    unstable = plan.rate_limit is not None and plan.rate >= plan.rate_limit
    if not (unstable or plan.rate < plan.automatic_rate / 10):
        return None
    cure = _use(plan.automatic_rate)
    if unstable:
        return Message("On this scale α = {rate:3} is too large.", cure, rate=plan.rate)
    return Message("On this scale α = {rate:3} is very slow.", cure, rate=plan.rate)
