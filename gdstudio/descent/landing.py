"""What became of a run on a formula, where there is no exact answer to lean on, and why."""

from typing import NamedTuple

import numpy as np

from gdstudio.descent import cures
from gdstudio.descent.curved import newton_direction
from gdstudio.descent.dataset import Floats
from gdstudio.descent.factor import norm
from gdstudio.descent.objectives.formula import FormulaObjective
from gdstudio.descent.objectives.scouting import (
    EDGE,
    ENDLESS,
    MAXIMUM,
    MINIMUM,
    PLATEAU,
    SADDLE,
    kind_of_place,
    size_of,
)
from gdstudio.descent.outcome import last_step
from gdstudio.descent.plan import BATCH, CONVERGED, NO_NOISE, is_landscape
from gdstudio.descent.run import Run
from gdstudio.descent.theory import SelfScaled
from gdstudio.message import Cure, Message, number, rounded, shortened

_RESTING = (SADDLE, MAXIMUM, PLATEAU)  # no slope, and no minimum
_LOOK_AHEAD_WORK = 2_000_000  # the work spent on looking past a run's end, in the units of Run.cost


class Landing(NamedTuple):
    kind: str  # as a verdict's
    headline: Message | None  # None where the stop rule says it best
    reasons: tuple[Message, ...]


def landing(run: Run, objective: FormulaObjective) -> Landing:
    k, plan = run.reached, run.plan
    theta = run.theta(k)
    if run.stopped_by == "divergence":
        return _broke_off(run, objective)
    way = objective.way_from(theta)
    if plan.minimum and _arrived(run):
        headline = Message("Converged to a local minimum after {k:iteration|iterations}.", k=k)
        return Landing("converged", headline, (_elsewhere(run, objective),))
    if not plan.noisy and (place := _resting_place(run, objective)):
        return _at_rest(run, objective, place)
    if objective.loss(theta) > objective.loss(plan.start) and _runs_away(run):
        return Landing("diverged", None, (_too_large(run),))
    if run.stopped_by == "singular":
        return Landing("unfinished", None, ())
    if way.kind in (ENDLESS, EDGE):
        return _no_bottom(run, objective)
    if plan.minimum and _jitters(run):
        return Landing("noise-floor", None, (_why_jitter(run), *filter(None, [_lower(run, objective)])))
    heading, quicker = _heading(run, objective, way.kind), _quicker(run)
    if quicker and quicker.cure and set(quicker.cure.changes) == {"rate"}:  # a better rate beats a longer wait
        return Landing("unfinished", None, (quicker, heading))
    return Landing("unfinished", None, (heading, quicker) if quicker else (heading,))


def place_text(objective: FormulaObjective, theta: Floats) -> str:
    """Such as x = 3, y = 2. What is only rounding beside the others is shown as 0."""
    shown = np.where(np.abs(theta) < 1e-9 * (np.abs(theta).max() + is_landscape(objective)), 0, theta)
    pairs = [f"{name} = {number(value)}" for name, value in zip(objective.names, shown.tolist(), strict=True)]
    return ", ".join(shortened(pairs, 4))


def _arrived(run: Run) -> bool:
    """At a flat bottom, as of x⁴, θ only creeps, long after the loss has all but arrived."""
    plan, theta = run.plan, run.theta(run.reached)
    if plan.guide.gap(theta) <= CONVERGED:
        return True
    flat = plan.guide.curvatures[-1] <= 1e-6 * plan.steepest and plan.guide.gap(theta) < 100 * CONVERGED
    return bool(flat and plan.excess(theta) <= 1e-10 * plan.excess(plan.start))


def _resting_place(run: Run, objective: FormulaObjective) -> str | None:
    """If θ is where there is no slope to speak of, and no minimum: what it is instead."""
    theta = run.theta(run.reached)
    loss, g, hessian = objective.ground.derivatives(theta)
    way, size = objective.way_from(theta), size_of(theta)
    if len(way.thetas) == 1 and way.kind in _RESTING:
        return way.kind
    with np.errstate(all="ignore"):
        hessian = np.where(np.isfinite(hessian), hessian, 0)
        step = newton_direction(hessian, g)
        if norm(step) < CONVERGED * size:
            kind = kind_of_place(objective.ground, theta - step, hessian, 10 * abs(float(g @ step)))
            return None if kind == MINIMUM else kind
        if way.kind == SADDLE and loss - way.losses[-1] < 1e-9 * (objective.loss(run.plan.start) - loss):
            return SADDLE  # a flat one, as of x³, which θ only creeps toward
        # Flat is judged against what lies beyond: the slope, the curvature and the fall on the way down from here.
        fall = loss - way.losses[-1]
        level = norm(g) < 1e-4 * way.slope and np.abs(hessian).max() < 1e-2 * way.steepest
        return PLATEAU if level and norm(g) * size < 1e-3 * fall and fall < 1e6 * (1 + abs(loss)) else None


def _at_rest(run: Run, objective: FormulaObjective, place: str) -> Landing:
    k, theta = run.reached, run.theta(run.reached)
    headline = {
        SADDLE: Message("At rest on a saddle after {k:iteration|iterations}: this is no minimum.", k=k),
        MAXIMUM: Message("At rest on a maximum after {k:iteration|iterations}: this is no minimum.", k=k),
        PLATEAU: Message("Stalled on a plateau after {k:iteration|iterations}: this is no minimum.", k=k),
    }[place]
    where, theory = place_text(objective, theta), run.plan.theory
    drawn_there = isinstance(theory, SelfScaled) and not theory.descends and k > 0
    if drawn_there and objective.way_from(run.plan.start).kind not in _RESTING:
        reason = Message(
            "Newton's method seeks any place with no slope, uphill too, and found {place}.",
            cures.LINE_SEARCH,
            place=where,
        )
    elif place == PLATEAU:
        reason = Message(
            "Around {place} the ground is flat, so the gradient says nothing of the lower ground beyond.",
            _start_at(Message("Start on the slope"), _slope_near(objective, theta)),
            place=where,
        )
    else:
        reason = Message(
            "At {place} there is no slope, but the loss falls in some direction.",
            _nudge(run, objective),
            place=where,
        )
    return Landing("saddle", headline, (reason,))


def _start_at(label: Message, theta: Floats | None) -> Cure | None:
    return None if theta is None else Cure(label, {"start": tuple(_short(theta).tolist())})


def _short(theta: Floats) -> Floats:
    """With few enough digits to be typed."""
    return np.array([rounded(value, 4) for value in theta.tolist()])


def _slope_near(objective: FormulaObjective, theta: Floats) -> Floats | None:
    """The nearest place that is well on the way down."""
    axes = np.vstack([np.eye(len(theta)), np.random.default_rng(0).uniform(-1, 1, (8, len(theta)))])
    radii = np.geomspace(0.01, 4, 200)[:, None, None] * size_of(theta)
    places = (theta + radii * np.vstack([axes, -axes])).reshape(-1, len(theta))
    ground = objective.ground.thinned(200)
    with np.errstate(all="ignore"):
        drops = np.nan_to_num(ground.height(theta) - ground.height(places), nan=0.0, posinf=0.0)
    return places[np.argmax(drops > 0.02 * drops.max())] if drops.max() > 0 else None


def _nudge(run: Run, objective: FormulaObjective) -> Cure | None:
    """A start a little to one side, from which the way does not end at the same place."""
    start, loss = run.plan.start, objective.loss(run.theta(run.reached))
    shifts = np.random.default_rng(0).uniform(-1, 1, (3, len(start))) * size_of(start)
    for place in start + np.vstack([0.02 * shifts, 0.3 * shifts, shifts, -shifts]):
        place = _short(place)
        if objective.computable(place):
            way = objective.way_from(place)
            if way.kind not in _RESTING and way.losses[-1] < loss:
                return _start_at(Message("Nudge the start"), place)
    return None


def _broke_off(run: Run, objective: FormulaObjective) -> Landing:
    k, theta, plan = run.reached, run.theta(run.reached), run.plan
    fault = objective.fault(theta) or objective.fault(run.step(k).theta)
    if fault:
        headline = Message("Diverged: step {k} leaves the formula's domain.", k=k + 1)
        why = _too_large(run)
        if objective.way_from(plan.start).kind == EDGE:
            why = Message("The loss falls all the way to the edge of its domain.")
        return Landing("diverged", headline, (Message("There, {fault}.", fault=fault), why))
    # A run that overshoots ends high, or swings from side to side. One that has found a way down does neither.
    before = run.history(k).thetas[-4:]
    with np.errstate(all="ignore"):
        falling = objective.loss(theta) < objective.loss(plan.start) and (np.diff(objective.loss(before)) <= 0).all()
    if falling or (not k and objective.way_from(theta).kind == ENDLESS and not run.settings.rate):
        return _no_bottom(run, objective)
    return Landing("diverged", None, (_too_large(run),))


def _runs_away(run: Run) -> bool:
    if run.stopped_by == "singular":  # it has been thrown so far that the loss there is flat
        return bool(norm(run.theta(run.reached)) > 10 * (1 + norm(run.plan.start)))
    return not run.plan.adaptive and run.would_diverge(max(_LOOK_AHEAD_WORK // run.cost, 5))


def _too_large(run: Run) -> Message:
    plan = run.plan
    rate = plan.base_rate(last_step(run))
    if isinstance(plan.theory, SelfScaled) and rate <= 1:
        return cures.newton_overshoots(plan)
    cure = cures.use_automatic(plan) if rate > 1.5 * plan.automatic_rate else cures.use(rate / 4)
    if plan.rate_limit and plan.deterministic and rate > plan.rate_limit:
        return cures.above_limit(rate, plan.rate_limit, cure)
    return Message("α = {rate:3} is too large for the slopes on the way, so the steps overshoot.", cure, rate=rate)


def _no_bottom(run: Run, objective: FormulaObjective) -> Landing:
    loss = float(objective.loss(run.theta(run.reached)))
    reason = Message("After {k:iteration|iterations} it is {loss}, and still falling.", k=run.reached, loss=loss)
    headline = Message("No minimum this way: the loss falls for ever.")
    if objective.way_from(run.theta(run.reached)).kind == EDGE and not _loss_overflowed(run):
        headline = Message("No minimum this way: the loss falls until the formula cannot be computed.")
        reason = Message("That is near {place}.", place=place_text(objective, run.theta(run.reached)))
    elif not is_landscape(objective):  # a fit's loss cannot fall below zero
        headline = Message("No minimum this way: the loss levels off while θ grows without end.")
    reasons = [reason]
    if objective.way_from(run.plan.start).kind == MINIMUM and run.settings.rate:
        reasons.append(Message("The steps leapt over a local minimum.", cures.use_automatic(run.plan)))
    return Landing("no-minimum", headline, tuple(reasons))


def _loss_overflowed(run: Run) -> bool:
    """The loss has fallen so far that it is the loss itself that overflows."""
    return bool(run.objective.loss(run.theta(run.reached)) < -1e6 * (1 + abs(run.objective.loss(run.plan.start))))


def _lower(run: Run, objective: FormulaObjective) -> Message | None:
    guide = run.plan.guide
    if not (way := objective.lower_than(run.plan.start, guide)):
        return None
    if way.kind != MINIMUM:
        return Message("J is {loss} here, but it falls lower elsewhere.", loss=guide.loss)
    end, loss = way.thetas[-1], float(way.losses[-1])
    sides = (_short(end + share * (1 + np.abs(end))) for share in (0.2, 0.05, 0.01, 0.001))
    near = (s for s in sides if objective.computable(s) and objective.way_from(s).losses[-1] < (loss + guide.loss) / 2)
    cure, scale = _start_at(Message("Start near it"), next(near, None)), abs(guide.loss) + abs(loss)
    if cure and (run.settings.rate or 0) * objective.steepness(end) > 1:  # the typed rate would leap out again
        cure = Cure(cure.label, {**cure.changes, "rate": None})
    return Message(
        "J is {loss} here, but a lower minimum has J = {lower}, at {place}.",
        cure,
        loss=guide.loss,
        lower=loss if abs(loss) > 1e-10 * scale else 0,
        place=place_text(objective, end),
    )


def _elsewhere(run: Run, objective: FormulaObjective) -> Message:
    if objective.bounded:
        return Message("This bowl has no other minimum.")
    return _lower(run, objective) or Message("A search of the surroundings found no lower one.")


def _jitters(run: Run) -> bool:
    """θ wanders about the minimum, and comes no nearer."""
    plan, k = run.plan, run.reached
    if k < 10 or plan.optimizer.whole:
        return False
    if plan.noisy and plan.rate_at(k) < plan.base_rate(k) / 10:
        history, theta = run.history(k), run.theta(k)
        wandered = plan.guide.gap(history.thetas[history.iterations >= 0.6 * k]).std()
        return bool(plan.guide.gap(theta) < 3 * wandered or plan.excess(theta) < 0.02 * abs(plan.guide.loss))
    thetas = run.stretch(k, min(max(_LOOK_AHEAD_WORK // run.cost, 20), 2000)).thetas
    with np.errstate(all="ignore"):
        gaps, half = plan.guide.gap(thetas), len(thetas) // 2
        wandering = plan.guide.gap(plan.guide.theta + thetas[half:] - thetas[half:].mean(axis=0)).mean()
        steady = gaps[half:].mean() > (0.3 if plan.noisy else 0.98) * gaps[: max(half // 10, 4)].mean()
        return bool(steady and wandering > 0.3 * gaps[half:].mean())


def _why_jitter(run: Run) -> Message:
    plan = run.plan
    rate = plan.base_rate(run.reached)
    if run.settings.noise:
        cure = cures.let_decay(run) if run.settings.rate and plan.schedule == "constant" else _without_noise(run)
        return Message("The noise keeps θ jittering around a local minimum.", cure)
    if plan.noisy:
        cure = cures.let_decay(run) or BATCH
        return Message("Each sample pulls its own way, so θ jitters around a local minimum.", cure)
    cure = cures.let_decay(run) if plan.guide.kinked or plan.adaptive else cures.use(min(rate / 2, plan.automatic_rate))
    return Message("θ bounces around a local minimum: α = {rate:3} is too large to settle.", cure, rate=rate)


def _without_noise(run: Run) -> Cure:
    """From where θ is now, if it was only the noise that brought it there."""
    if run.plan.guide.gap(run.objective.guide(run.plan.start).theta) <= CONVERGED:
        return NO_NOISE
    here = tuple(_short(run.theta(run.reached)).tolist())
    return Cure(Message("Start here without noise"), {"noise": 0, "start": here})


def _heading(run: Run, objective: FormulaObjective, kind: str) -> Message:
    plan = run.plan
    onward = cures.keep_going(run, _needed(run)) if plan.schedule == "constant" else None
    where = place_text(objective, plan.guide.theta)
    if kind == MINIMUM:
        return Message("θ is on its way to a local minimum, at {place}.", onward, place=where)
    if kind == SADDLE:
        return Message("θ is on its way to a saddle, at {place}.", onward, place=where)
    return Message("The loss is still falling, with no minimum in sight.", onward)


def _needed(run: Run) -> float:
    """Iterations, roughly."""
    plan, k = run.plan, run.reached
    if not plan.minimum or not plan.foreseeable:
        return max(5 * k, 100)
    return max(15 / min(max(-float(plan.contraction(plan.rate_at(k))[-1]), 1e-15), 0.5), k, 20)


def _quicker(run: Run) -> Message | None:
    plan, rate = run.plan, run.plan.base_rate(run.reached)
    if run.settings.rate and rate < plan.automatic_rate / 3:
        return cures.needlessly_small(plan, rate)
    if run.settings.rate and run.objective.loss(run.theta(run.reached)) > run.objective.loss(plan.start):
        return cures.ends_higher(plan, rate)
    if run.settings.optimizer == "conjugate" or (plan.schedule == "constant" and cures.keep_going(run, _needed(run))):
        return None
    wanted = {"optimizer": "conjugate", "method": "batch", "noise": 0, "rate": None, "schedule": "auto"}
    changes = cures.changes_to(run.settings, wanted)
    return cures.slow_way(Cure(cures.CONJUGATE.label, changes | {"max_iterations": None}))
