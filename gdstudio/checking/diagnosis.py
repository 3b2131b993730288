"""The search among conventions and slips for one that gives every printed number."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from gdstudio.checking.conventions import Convention, Replay, TooLong, causes, conventions, replay_cost
from gdstudio.checking.matching import Timing, agreeing, costs_of, inferred_rates, starts, timings, with_cost_factor
from gdstudio.checking.printout import Printout
from gdstudio.checking.slips import SLIPS
from gdstudio.descent import cures
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.message import InputError, Message, number

_STRIDES = (1, 10, 100, 50, 1000)  # between records that are not numbered
_FIRST_LOOK = 4e6  # nanoseconds or so that a slip may take to reach the first record


class Path(NamedTuple):
    """The student's records as they were understood. A number that a record lacks is nan."""

    iterations: Indices  # as gdstudio counts them, for θ if it was printed, and else for the costs
    thetas: Floats | None  # in the solver's units under `changes`
    costs: Floats | None  # in the loss of `changes`
    cost_iterations: Indices  # a loop may print the cost from before an update beside the θ from after it


@dataclass(frozen=True)
class Check:
    """The manual's page "Why don't my numbers match?" explains each field of `as_dict`."""

    cause: str
    first_difference: int | None
    rate: float | None
    messages: list[Message] = field(repr=False)
    wrong: str | None = None
    right: str | None = None
    changes: dict[str, Any] | None = field(default=None, repr=False)  # the settings that give the correct loop
    path: Path | None = field(default=None, repr=False, compare=False)

    @property
    def notes(self) -> list[str]:
        return [str(message) for message in self.messages]

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("cause", "first_difference", "rate", "notes", "wrong", "right")}

    def __str__(self) -> str:
        code = [f"\n# wrong\n{self.wrong}\n\n# right\n{self.right}"] if self.wrong else []
        return "\n".join([*self.notes, *code])


class _Trial(NamedTuple):
    replay: Replay
    timing: Timing
    agreed: int  # records, from the first

    @property
    def whole(self) -> bool:
        return self.agreed == self.timing.printout.records

    def check(self, cause: str, k: int | None, messages: list[Message | None]) -> Check:
        replay, timing, way = self.replay, self.timing, self.replay.convention
        thetas, costs = timing.printout.thetas, timing.printout.costs
        path = Path(
            timing.latest * way.steps,
            thetas.values if thetas else None,
            costs.values * way.factor / timing.cost_factor if costs else None,
            timing.of_cost * way.steps,
        )
        changes = way.changes(replay.rate, replay.starts[0], int(timing.latest[-1]))
        wrong, right = (SLIPS[cause].wrong, SLIPS[cause].right) if cause in SLIPS else (None, None)
        return Check(cause, k, replay.rate, list(filter(None, messages)), wrong, right, changes, path)


def diagnose(plains: list[Objective], readings: list[Printout], rate: float | None, start: Floats | None) -> Check:
    """`plains` are the models that the loop may be fitting."""
    if max(_evidence(printout) for printout in readings) < 2:
        raise InputError("One number cannot show how a loop works. Print θ or the cost at a few iterations.")
    ways, failed = conventions(plains), []
    with np.errstate(all="ignore"):
        for stride in _STRIDES if readings[0].records > 3 else _STRIDES[:1]:
            timed = [timing for printout in readings for timing in timings(printout, stride)]
            for paces in (("batch", "row"), ("pass",)):
                trials = list(_trials([way for way in ways if way.pace in paces], timed, rate, start))
                if matches := [trial for trial in trials if trial.whole]:
                    return _explained(matches, inferred=rate is None)
                failed += [trial for trial in trials if trial.replay.cause == "correct" and stride == 1]
        return _unexplained(failed, readings[0])


def _evidence(printout: Printout) -> int:
    return sum(int(np.isfinite(part.values).sum()) for part in (printout.thetas, printout.costs) if part)


def _trials(ways: list[Convention], timed: list[Timing], rate: float | None, given: Floats | None) -> Iterator[_Trial]:
    @cache
    def replay_of(way: Convention, cause: str, rate: float, start: bytes) -> Replay:
        return Replay(way, cause, rate, np.frombuffer(start).reshape(-1, way.objective.size))

    for way, timing in product(ways, timed):
        later = timing.latest[timing.latest > 0]
        for start, cause in product(starts(timing, way.objective.size, given) if len(later) else (), causes(way)):
            if cause != "correct" and replay_cost(way, cause, later[0]) > _FIRST_LOOK:
                continue
            for tried in [rate] if rate else inferred_rates(way, cause, start, timing):
                replay = replay_of(way, cause, tried, start.tobytes())
                with suppress(TooLong):
                    costed = with_cost_factor(timing, replay)
                    yield (trial := _Trial(replay, costed, agreeing(replay, costed)))
                    if trial.whole:
                        break


def _explained(matches: list[_Trial], inferred: bool) -> Check:
    if inferred:  # a rate that is not known can stand in for any factor, so the roundest is the likeliest
        matches = sorted(matches, key=lambda trial: len(f"{trial.replay.rate:e}".partition("e")[0].rstrip("0")))
    found: dict[str, _Trial] = {}
    for trial in matches:
        found.setdefault(trial.replay.cause, trial)
    slips = tuple(cause for cause in found if cause != "correct")
    if "correct" not in found and len(slips) > 1:
        several = Message(
            "Each of these slips gives your numbers: {slips}. Print more digits, or more iterations.", slips=slips
        )
        sentences = [Message(SLIPS[cause].sentence) for cause in slips]
        return found[slips[0]].check("unknown", _difference(found[slips[0]])[0], [several, *sentences])
    trial = found.get("correct") or found[slips[0]]
    replay, notes = trial.replay, [trial.replay.convention.describe()]
    if inferred:
        notes.append(Message("The rate was inferred: α = {rate}.", rate=replay.rate))
    if replay.cause != "correct":
        slip, (k, difference) = SLIPS[replay.cause], _difference(trial)
        return trial.check(replay.cause, k, [Message(slip.sentence), difference, *notes])
    if (limit := replay.rate_limit) and replay.rate > limit:
        diverges = Message(
            "It diverges because of the rate: α = {rate} is above the limit {limit}. Try {safe}.",
            rate=replay.rate,
            limit=limit,
            safe=cures.use(limit / 2).changes["rate"],
        )
        notes.insert(0, diverges)
    elif not limit and _rises(trial):
        notes.insert(0, Message("Its cost rises because of the rate: α = {rate} is too large.", rate=replay.rate))
    if slips:
        notes.append(Message("These slips would print the same numbers here: {slips}.", slips=slips))
    opening = Message("Your loop is correct: it gives every one of these numbers, to the digits printed.")
    return trial.check("correct", None, [opening, *notes])


def _rises(trial: _Trial) -> bool:
    first, last = trial.replay.convention.objective.loss(trial.replay.at(np.array([0, trial.timing.latest[-1]]))[:, 0])
    return not last <= first


def _difference(trial: _Trial) -> tuple[int | None, Message | None]:
    """The first iteration that the correct loop of the same convention would have printed otherwise."""
    timing, printout = trial.timing, trial.timing.printout
    correct = Replay(trial.replay.convention, "correct", trial.replay.rate, trial.replay.starts)
    if (record := agreeing(correct, timing)) == printout.records:
        return None, None
    records = slice(record, record + 1)
    if printout.thetas:
        ours, theirs = correct.at(timing.of_theta[records])[0, 0], printout.thetas.values[record]
        off = ~(np.abs(ours - theirs) <= printout.thetas.margins[record] + 1e-9 * np.abs(ours).max())
        if off.any() and printout.thetas.margins[record, 0] < np.inf:
            j, k = int(off.argmax()), int(timing.of_theta[record])
            return k, _differs(k, correct.convention.objective.symbols[j], theirs[j], ours[j])
    assert printout.costs
    k = int(timing.of_cost[record])
    return k, _differs(k, "J", printout.costs.values[record], costs_of(correct, timing, records)[0, 0])


def _differs(k: int, symbol: str, theirs: float, ours: float) -> Message:
    return Message(
        "The first difference is at iteration {k}: your {symbol} is {theirs}, where a correct loop has {ours}.",
        k=k,
        symbol=symbol,
        theirs=number(theirs, 8) if np.isfinite(theirs) else str(theirs),
        ours=number(ours, 8),
    )


def _unexplained(failed: list[_Trial], reading: Printout) -> Check:
    """Told against the correct loop that agrees for longest."""
    opening = Message("No convention and no known slip gives these numbers, so no cause is named.")
    if not failed:
        advice = Message("Give the rate that the loop used, and its start if that was not zero.")
        return Check("unknown", None, None, [opening, advice])
    first_reading = [trial for trial in failed if trial.timing.printout is reading]
    nearest = max(first_reading or failed, key=lambda trial: trial.agreed)
    k, difference = _difference(nearest)
    return nearest.check("unknown", k, [opening, difference, nearest.replay.convention.describe()])
