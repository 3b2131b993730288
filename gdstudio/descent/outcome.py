"""What became of a run: converged, diverged, at a noise floor, with no minimum to reach, or still on its way."""

import math
from bisect import bisect_left

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.fused import S
from gdstudio.descent.plan import CONVERGED
from gdstudio.descent.run import Run
from gdstudio.message import rounded

_LOOK_AHEAD_WORK = 1_000_000  # the work spent on looking past a run's end, in the units of Run.cost
_RECENT_WORK = 100 * _LOOK_AHEAD_WORK
_FEWEST_FOR_PACE = 20  # iterations; fewer show no pace
_EDGE = 1e-12  # a rate this close to the limit is the limit


def outcome(run: Run) -> str:
    """For a finished run."""
    if diverged(run):
        return "diverged"
    if not run.plan.minimum:
        return "no-minimum"
    if _converged(run):
        return "converged"
    return "noise-floor" if _jittering(run) and not thrashing(run) else "unfinished"


def recent_excess(run: Run) -> float:
    """The loss above the best. The last θ may be close by luck, so it is a mean over the last stretch of the run."""
    history = run.history(run.reached)
    recent = history.thetas[history.iterations >= 0.75 * run.reached]
    recent = recent[:: -(-len(recent) * run.objective.cost // _RECENT_WORK) or 1]
    with np.errstate(over="ignore"):
        return float(run.plan.excess(np.vstack([recent, run.theta(run.reached)])).mean())


def thrashing(run: Run) -> bool:
    """θ jitters so widely that it is no fit at all, which is no floor."""
    return not run.plan.steady and recent_excess(run) > run.objective.poor_loss and _jittering(run)


def diverged(run: Run) -> bool:
    """The curvature decides where it can. Otherwise the run is followed past its end: a burst proves nothing."""
    plan, k = run.plan, run.reached
    if run.stopped_by == "divergence":
        return True
    if run.stopped_by == "singular" or not k or _converged(run):
        return False
    if plan.adaptive:  # its step is never much longer than α
        return False
    if plan.steady:
        return overshoot(run) > 1 + _EDGE
    if plan.rate_limit is not None and plan.rate_at(k - 1) <= plan.rate_limit:
        return False
    return run.would_diverge(max(_LOOK_AHEAD_WORK // run.cost, 100 if run.cost < _LOOK_AHEAD_WORK else 5))


def last_step(run: Run) -> int:
    """The iteration from which the run took its last step, or would take its first."""
    return max(run.reached - 1, 0)


def overshoot(run: Run) -> float:
    """The last rate as a multiple of the limit, where passing that limit proves divergence; otherwise 0."""
    plan = run.plan
    return plan.rate_at(last_step(run)) / plan.rate_limit if plan.steady and plan.rate_limit else 0.0


def decayed(run: Run) -> bool:
    return run.plan.rate_at(run.reached) < 1e-3 * run.plan.base_rate(run.reached)


def remaining(run: Run) -> float | None:
    """About how many more iterations convergence needs without noise, where that can be told."""
    plan = run.plan
    if not (plan.foreseeable and run.objective.quadratic and plan.schedule == "constant"):
        return None
    theta, contraction = run.theta(run.reached), plan.contraction(plan.rate_at(run.reached))

    def arrived(hundredths: int) -> bool:
        with np.errstate(over="ignore"):
            return _gap_after(run, theta, 10 ** (hundredths / 100) * contraction) <= CONVERGED

    first = bisect_left(range(30_000), True, key=arrived)
    return rounded(math.ceil(10 ** (first / 100)), 2) if first < 30_000 else None


def fewest_remaining(run: Run) -> float:
    """Where `remaining` cannot tell: the iterations needed if θ kept its latest pace, which it seldom betters."""
    k, gap = run.reached, float(run.plan.guide.gap(run.theta(run.reached)))
    if k < _FEWEST_FOR_PACE:
        return _FEWEST_FOR_PACE
    earlier = run.mark(k - k // 4)
    closed = float(run.plan.guide.gap(run.theta(earlier))) - gap
    return rounded(gap / closed * (k - earlier), 2) if closed > 0 else math.inf


def _converged(run: Run) -> bool:
    minimum, theta = run.plan.minimum, run.theta(run.reached)
    if not minimum:
        return False
    if minimum.gap(theta) <= CONVERGED:
        return True
    # Huber's loss and lasso can have a whole stretch of minima, which the gap knows nothing of.
    flat = minimum.curvatures[-1] < 1e-8 * minimum.curvatures[0] or len(minimum.curvatures) < len(minimum.gauge)
    return flat and not run.objective.quadratic and bool(run.objective.loss(theta) <= minimum.loss * (1 + 1e-13))


def cannot_settle(run: Run) -> bool:
    """Even next to the answer, the last rate would overshoot by more each time."""
    plan = run.plan
    return plan.foreseeable and plan.contraction(plan.rate_at(last_step(run))).max() > 0


def _jittering(run: Run) -> bool:
    plan, objective, k = run.plan, run.objective, run.reached
    if not (plan.noisy or plan.adaptive):
        at_limit = abs(overshoot(run) - 1) <= _EDGE
        return k > 0 and (at_limit if objective.quadratic else plan.schedule == "constant" and cannot_settle(run))
    if k < 10 or (decayed(run) and not plan.noisy):
        return False
    count = min(max(10 * _LOOK_AHEAD_WORK // (run.cost + objective.size**2), 20), 1000)
    thetas = run.stretch(k, count).thetas
    ahead = plan.guide.gap(thetas)
    now, later = float(np.median(ahead[:10])), ahead[count // 2 :]
    # Under noise, θ may pass close to the answer by luck, so the jitter is measured over a stretch.
    falling = later.max() < now * (0.5 if plan.noisy else 0.9)
    # Far from the answer, a loss with bounded slopes is nothing like its bowl. There θ keeps to one side.
    aside = not objective.quadratic and plan.guide.gap(thetas.mean(axis=0)) > 0.9 * ahead.mean()
    far = aside and plan.excess(thetas.mean(axis=0)) > 0.2 * plan.guide.loss
    return not (falling or far) and _left_of_start(run) < 0.4 * max(now, float(np.median(later)))


def _left_of_start(run: Run) -> float:
    """The part of the gap that is still the start's.

    Averaged over the draws, the error shrinks as in batch descent. Whatever that does not explain is jitter.
    """
    plan, history = run.plan, run.history(run.reached)
    slots = np.unique(np.geomspace(1, len(history.iterations), 120).astype(int) - 1)
    slots = np.union1d(slots, np.linspace(0, len(history.iterations) - 1, 120).astype(int))
    steps = history.iterations[slots]
    lengths, rates = np.diff(steps, append=run.reached), np.array([plan.rate_at(k) for k in steps.tolist()])
    with np.errstate(all="ignore"):
        if not plan.adaptive:
            return _gap_after(run, plan.start, lengths @ plan.contraction(rates[:, None]))
        # An adaptive rule is plain descent with a rate for each θ, which its memory of the gradients' size gives.
        gains = plan.rule.gain(history.states[np.minimum(slots + 1, slots[-1]), S], steps[:, None] + 1.0)
        roots = np.sqrt((lengths * rates) @ gains)
        scaled = plan.guide.root * roots
        if not (np.isfinite(scaled).all() and roots.all()):
            return math.inf
        _, sizes, directions = np.linalg.svd(scaled)
        error = directions @ ((plan.start - plan.guide.theta) / roots) * np.exp(-(sizes**2))
        return float(run.plan.guide.gap(plan.guide.theta + error @ directions * roots))


def _gap_after(run: Run, theta: Floats, shrinkage: Floats) -> float:
    """The gap once the error along each curvature has been multiplied by e to the `shrinkage`."""
    directions, optimum = run.plan.guide.directions, run.plan.guide.theta
    with np.errstate(all="ignore"):
        return float(run.plan.guide.gap(optimum + (directions @ (theta - optimum) * np.exp(shrinkage)) @ directions))
