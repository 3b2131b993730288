"""What became of a run: converged, diverged, at a noise floor, or still on its way."""

import math
from bisect import bisect_left

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.kernel import S
from gdstudio.descent.message import rounded
from gdstudio.descent.plan import CONVERGED
from gdstudio.descent.run import Run

_FORESIGHT = 1_000_000  # the work spent on looking past a run's end, in the units of Run.cost
_TELLING = 20  # iterations; fewer show no pace
_EDGE = 1e-12  # a rate this close to the limit is the limit


def outcome(run: Run) -> str:
    """For a finished run."""
    if diverged(run):
        return "diverged"
    if _converged(run):
        return "converged"
    return "noise-floor" if _jittering(run) and not thrashing(run) else "unfinished"


def recent_excess(run: Run) -> float:
    """The loss above the best. The last θ may be close by luck, so it is a mean over the last stretch of the run."""
    history = run.history(run.reached)
    recent = history.thetas[history.iterations >= 0.75 * run.reached]
    with np.errstate(over="ignore"):
        return float(run.problem.excess(np.vstack([recent, run.theta(run.reached)])).mean())


def thrashing(run: Run) -> bool:
    """θ jitters so widely that the errors are larger than the target's whole spread, which is no floor."""
    if run.plan.steady:
        return False
    problem = run.problem
    return recent_excess(run) > problem.weight * problem.spread**2 and _jittering(run)


def diverged(run: Run) -> bool:
    """The curvature decides where it can. Otherwise the run is followed past its end: a burst proves nothing."""
    plan, k = run.plan, run.reached
    if run.stopped_by == "divergence":
        return True
    if not k or plan.optimizer.adaptive or _converged(run):  # an adaptive step is never much longer than α
        return False
    if plan.steady:
        return overshoot(run) > 1 + _EDGE
    if plan.rate_limit is not None and plan.rate_at(k - 1) <= plan.rate_limit:
        return False
    return run.would_diverge(max(_FORESIGHT // run.cost, 100))


def overshoot(run: Run) -> float:
    """The last rate as a multiple of the limit, where passing that limit proves divergence; otherwise 0."""
    plan = run.plan
    return plan.rate_at(max(run.reached - 1, 0)) / plan.rate_limit if plan.steady and plan.rate_limit else 0.0


def decayed(run: Run) -> bool:
    return run.plan.rate_at(run.reached) < 1e-3 * run.plan.base_rate(run.reached)


def remaining(run: Run) -> float | None:
    """About how many more iterations convergence needs without noise, where that can be told."""
    plan = run.plan
    if plan.optimizer.adaptive or plan.schedule != "constant":
        return None
    theta, contraction = run.theta(run.reached), plan.contraction(plan.rate_at(run.reached))

    def arrived(hundredths: int) -> bool:
        with np.errstate(over="ignore"):
            return _gap_after(run, theta, 10 ** (hundredths / 100) * contraction) <= CONVERGED

    first = bisect_left(range(30_000), True, key=arrived)
    return rounded(math.ceil(10 ** (first / 100)), 2) if first < 30_000 else None


def fewest_remaining(run: Run) -> float:
    """Where `remaining` cannot tell: the iterations needed if θ kept its latest pace, which it seldom betters."""
    k, gap = run.reached, float(run.problem.gap(run.theta(run.reached)))
    if k < _TELLING:
        return _TELLING
    earlier = run.mark(k - k // 4)
    closed = float(run.problem.gap(run.theta(earlier))) - gap
    return rounded(gap / closed * (k - earlier), 2) if closed > 0 else math.inf


def _converged(run: Run) -> bool:
    return bool(run.problem.gap(run.theta(run.reached)) <= CONVERGED)


def _jittering(run: Run) -> bool:
    plan, problem, k = run.plan, run.problem, run.reached
    if not (plan.noisy or plan.optimizer.adaptive):
        return k > 0 and abs(overshoot(run) - 1) <= _EDGE
    if k < 10 or (decayed(run) and not plan.noisy):
        return False
    count = min(max(10 * _FORESIGHT // (run.cost + problem.size**2), 20), 1000)
    ahead = problem.gap(run.stretch(k, count).thetas)
    now, later = float(np.median(ahead[:10])), ahead[count // 2 :]
    # Under noise, θ may pass close to the answer by luck, so the jitter is measured over a stretch.
    falling = later.max() < now * (0.5 if plan.noisy else 0.9)
    return not falling and _left_of_start(run) < 0.4 * max(now, float(np.median(later)))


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
        if not plan.optimizer.adaptive:
            return _gap_after(run, plan.start, lengths @ plan.contraction(rates[:, None]))
        # An adaptive rule is plain descent with a rate for each θ, which its memory of the gradients' size gives.
        probe = np.sqrt(memories := history.states[np.minimum(slots + 1, slots[-1]), S]) * 1e-3 + 1e-30
        gains = plan.rule.step(probe, probe, memories, steps[:, None] + 1.0)[0] / probe
        roots = np.sqrt((lengths * rates) @ gains)
        scaled = run.problem.bowl[:-1, :-1] * roots
        if not (np.isfinite(scaled).all() and roots.all()):
            return math.inf
        _, sizes, directions = np.linalg.svd(scaled)
        error = directions @ ((plan.start - plan.optimum) / roots) * np.exp(-run.problem.weight * sizes**2)
        return float(run.problem.gap(plan.optimum + error @ directions * roots))


def _gap_after(run: Run, theta: Floats, shrinkage: Floats) -> float:
    """The gap once the error along each curvature has been multiplied by e to the `shrinkage`."""
    directions, optimum = run.problem.directions, run.plan.optimum
    with np.errstate(all="ignore"):
        return float(run.problem.gap(optimum + (directions @ (theta - optimum) * np.exp(shrinkage)) @ directions))
