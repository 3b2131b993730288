"""What can honestly be said of a loop, from the replays that give its numbers."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from gdstudio.checking.conventions import CORRECT, Convention, Replay, TooLong, conventions_for
from gdstudio.checking.matching import agreeing, correct_at_some_rate, costs_of, digits_shown
from gdstudio.checking.printout import Printout
from gdstudio.checking.search import Search, Trial
from gdstudio.checking.slips import SLIPS
from gdstudio.descent import cures
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.message import InputError, Message, number, rounded

_LEAST_DIGITS = 4  # in all the numbers together, besides any that an inferred rate was fitted to


class StudentPath(NamedTuple):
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
    path: StudentPath | None = field(default=None, repr=False, compare=False)

    @property
    def notes(self) -> list[str]:
        return [str(message) for message in self.messages]

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("cause", "first_difference", "rate", "notes", "wrong", "right")}

    def __str__(self) -> str:
        code = [f"\n# wrong\n{self.wrong}\n\n# right\n{self.right}"] if self.wrong else []
        return "\n".join([*self.notes, *code])


def diagnose(plains: list[Objective], readings: list[Printout], rate: float | None, start: Floats | None) -> Check:
    """`plains` are the models that the loop may be fitting."""
    if max(_evidence(printout) for printout in readings) < 2:
        raise InputError("One number cannot show how a loop works. Print θ or the cost at a few iterations.")
    with np.errstate(all="ignore"):
        search = Search(conventions_for(plains), readings, rate, start)
        try:
            matches = search.matches()
            return _explained(matches, search, inferred=rate is None) if matches else _unexplained(search, readings)
        except TooLong:
            raise InputError("The loop is too long to replay. Give only its first iterations.") from None


def _evidence(printout: Printout) -> int:
    return sum(int(np.isfinite(part.values).sum()) for part in (printout.thetas, printout.costs) if part)


def _check(trial: Trial, cause: str, k: int | None, messages: list[Message | None]) -> Check:
    replay, timing, convention = trial.replay, trial.timing, trial.replay.convention
    thetas, costs = timing.printout.thetas, timing.printout.costs
    path = StudentPath(
        timing.latest * convention.steps,
        thetas.values if thetas else None,
        costs.values * convention.factor / timing.cost_factor if costs else None,
        timing.of_cost * convention.steps,
    )
    changes = convention.changes(replay.rate, replay.starts[0], int(timing.latest[-1]))
    wrong, right = (SLIPS[cause].wrong, SLIPS[cause].right) if cause in SLIPS else (None, None)
    return Check(cause, k, replay.rate, list(filter(None, messages)), wrong, right, changes, path)


def _digits(rate: float) -> int:
    return next((digits for digits in range(1, 7) if rounded(rate, digits) == rounded(rate, 7)), 7)


def _explained(matches: list[Trial], search: Search, inferred: bool) -> Check:
    if inferred:  # a rate that is not known can stand in for any factor, so the roundest is the likeliest
        matches = sorted(matches, key=lambda trial: _digits(trial.replay.rate))
    trial = next((trial for trial in matches if trial.replay.variant is CORRECT), matches[0])
    replay = trial.replay
    slips = tuple(dict.fromkeys(trial.replay.cause for trial in matches if trial.replay.variant is not CORRECT))
    notes: list[Message | None] = [replay.convention.describe()]
    if inferred:
        notes.append(Message("The rate was inferred: α = {rate}.", rate=replay.rate))
    if trial.timing.single:
        notes.append(Message("The numbers agree as closely as float32 allows, though not in their last digits."))
    if search.cut_short:
        notes.append(Message("Some slips would take too long to rule out. Print the first few iterations too."))
    doubt = _doubt(trial, matches, slips, inferred) or (inferred and _doubt_of_rate(trial, search.conventions))
    if doubt:
        sentences = [SLIPS[cause].sentence for cause in slips]
        return _check(trial, "unknown", _difference(trial)[0], [doubt, *sentences, *notes])
    if replay.variant is not CORRECT:
        k, difference = _difference(trial)
        return _check(trial, replay.cause, k, [SLIPS[replay.cause].sentence, difference, *notes])
    if slips:
        notes.append(Message("These slips would print the same numbers here: {slips}.", slips=slips))
    if inferred and replay.convention.pace == "batch":
        notes.append(_summed(replay))
    opening = Message("Your loop is correct: it gives every one of these numbers, to the digits printed.")
    return _check(trial, "correct", None, [opening, _divergence(trial), *notes])


def _doubt(trial: Trial, matches: list[Trial], slips: tuple[str, ...], inferred: bool) -> Message | None:
    """Why the match, though it gives every number, does not settle the cause."""
    correct = trial.replay.variant is CORRECT
    if not correct and len(slips) > 1:
        return Message(
            "Each of these slips gives your numbers: {slips}. Print more digits, or more iterations.", slips=slips
        )
    likely = [each for each in matches if _digits(each.replay.rate) <= _digits(trial.replay.rate)]
    if correct and not all(_harmless(each.replay, matches) for each in likely):
        return Message(
            "A correct loop gives your numbers, but so does one with a slip: {slips}. "
            "Print θ with more digits, from the first iteration.",
            slips=slips,
        )
    if digits_shown(trial.timing)[int(inferred) :].sum() < _LEAST_DIGITS:
        return Message("These numbers are too few, or too short, to tell. Print more digits, or more iterations.")
    return None


def _harmless(replay: Replay, matches: list[Trial]) -> bool:
    """On this table it takes the very steps of a correct loop, as updating in turn does on unrelated columns."""
    if replay.variant is CORRECT:
        return True
    steps = np.arange(4)
    theirs = replay.at(steps)[:, 0]
    corrects = (trial.replay.at(steps)[:, 0] for trial in matches if trial.replay.variant is CORRECT)
    return any(np.abs(ours - theirs).max() <= 1e-9 * np.abs(ours).max() for ours in corrects)


def _doubt_of_rate(trial: Trial, conventions: list[Convention]) -> Message | None:
    """An inferred rate can hide a slip, or make one up."""
    replay, convention = trial.replay, trial.replay.convention
    if replay.variant is CORRECT:
        digits = _digits(replay.rate)
        as_likely = digits > 1 and _digits(replay.rate / convention.objective.count) <= digits
        return _summed(replay) if as_likely and convention.pace == "batch" else None
    alike = [each for each in conventions if (each.pace, each.factor) == (convention.pace, convention.factor)]
    if any(correct_at_some_rate(each, replay.rate, replay.starts, trial.timing) for each in alike):
        return Message("A correct loop at a slightly different rate gives nearly these numbers too. Give the rate.")
    return None


def _summed(replay: Replay) -> Message:
    return Message(
        "A correct loop with α = {rate} prints the same as one that lacks the 1/m and has α = {small}. "
        "Give the rate to tell them apart.",
        rate=replay.rate,
        small=replay.rate / replay.convention.objective.count,
    )


def _divergence(trial: Trial) -> Message | None:
    rate, limit = trial.replay.rate, trial.replay.rate_limit
    if limit and rate > limit:
        return Message(
            "It diverges because of the rate: α = {rate} is above the limit {limit}. Try {safe}.",
            rate=rate,
            limit=limit,
            safe=cures.use(limit / 2).changes["rate"],
        )
    if not limit and _rises(trial):
        return Message("Its cost rises because of the rate: α = {rate} is too large.", rate=rate)
    return None


def _rises(trial: Trial) -> bool:
    first, last = trial.replay.convention.objective.loss(trial.replay.at(np.array([0, trial.timing.latest[-1]]))[:, 0])
    return not last <= first


def _difference(trial: Trial) -> tuple[int | None, Message | None]:
    """The first iteration that the correct loop of the same convention would have printed otherwise."""
    timing, printout = trial.timing, trial.timing.printout
    correct = Replay(trial.replay.convention, CORRECT, trial.replay.rate, trial.replay.starts)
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


def _unexplained(search: Search, readings: list[Printout]) -> Check:
    """Told against the correct loop that agrees for longest."""
    opening = Message("No convention and no known slip gives these numbers, so no cause is named.")
    if search.cut_short and any(reading.iterations is None for reading in readings):
        # The work went on guessing how far apart the records are.
        opening = Message("No cause was found. Label each line with its iteration, from the first, and give the rate.")
    elif search.cut_short:
        opening = Message(
            "No cause was found in the time that a check may take. Give the rate, and print the first few iterations."
        )
    if not (failed := search.correct_loops()):
        advice = Message("Give the rate that the loop used, and its start if that was not zero.")
        return Check("unknown", None, None, [opening, advice])
    first_reading = [trial for trial in failed if trial.timing.printout is readings[0]]
    nearest = max(first_reading or failed, key=lambda trial: trial.agreed)
    k, difference = _difference(nearest)
    return _check(nearest, "unknown", k, [opening, difference, nearest.replay.convention.describe()])
