"""The search among conventions and slips for those that give every printed number."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from gdstudio.checking.conventions import CORRECT, Convention, Replay, TooLong, Variant, replay_cost, variants
from gdstudio.checking.matching import (
    Timing,
    agreeing,
    first_step,
    inferred_rates,
    may_agree,
    starts,
    timings,
    with_cost_factor,
)
from gdstudio.checking.printout import Printout
from gdstudio.descent.dataset import Floats
from gdstudio.message import rounded

_STRIDES = (1, 10, 100, 50, 1000)  # between records that are not numbered
_MOST_SPARSE_RECORDS = 1000
# Work is estimated, in nanoseconds or so, and not timed, so that an answer is the same on every machine.
_FIRST_LOOK = 3e6  # a guess that takes more to reach its first record waits until the others have failed
_SEARCH_WORK, _RIVALS_WORK = 1.2e9, 5e8  # for a small table
_LOOK_WORK, _TRIAL_WORK = 1.5e4, 3e5


class Trial(NamedTuple):
    replay: Replay
    timing: Timing
    agreed: int  # records, from the first

    @property
    def whole(self) -> bool:
        return self.agreed == self.timing.printout.records


class _Guess(NamedTuple):
    convention: Convention
    variant: Variant
    start: Floats
    timing: Timing
    rate: float | None
    k: int  # the iteration of the first record after the start

    @property
    def quick(self) -> bool:
        likeliest = self.variant is CORRECT and self.convention.pace == "batch"
        return likeliest or replay_cost(self.convention, self.variant, self.k) * (1 if self.rate else 8) <= _FIRST_LOOK

    @property
    def exact(self) -> bool:
        return len(self.start) == 1


class Search:
    """`cut_short` says whether any guess was left untried for the time that it would take."""

    def __init__(
        self, conventions: list[Convention], readings: list[Printout], rate: float | None, start: Floats | None
    ):
        self.conventions, self._readings, self._rate, self._start = conventions, readings, rate, start
        self.cut_short = False
        self._allowance = min(max(conventions[0].objective.count * conventions[0].objective.size / 2e4, 1), 20)
        self._work_left = _SEARCH_WORK * self._allowance
        self._replays: dict[tuple, Replay] = {}
        self._rates: dict[tuple, list[float]] = {}

    def matches(self) -> list[Trial]:
        """The commonest first. Those that agree in double precision leave out any that need float32."""
        found = self._first_matches()
        if found:
            self.cut_short, self._work_left = False, _RIVALS_WORK * self._allowance
            found += self._whole(self._rivals(found))
        double = [trial._replace(timing=trial.timing._replace(single=False)) for trial in found]
        return [trial for trial in double if agreeing(trial.replay, trial.timing) == trial.agreed] or found

    def correct_loops(self) -> list[Trial]:
        """Each correct loop, with how far it agrees."""
        self._work_left = _RIVALS_WORK * self._allowance / 2
        guesses = [guess for guess in self._guesses(1, self.conventions, screened=False) if guess.variant is CORRECT]
        return [trial for guess in guesses for trial in self._trials(guess, screened=False)]

    def _first_matches(self) -> list[Trial]:
        slow: list[_Guess] = []
        strides = _STRIDES if 2 < self._readings[0].records <= _MOST_SPARSE_RECORDS else _STRIDES[:1]
        for stride, paces in product(strides, (("batch",), ("row", "pass"))):
            conventions = [convention for convention in self.conventions if convention.pace in paces]
            guesses = sorted(self._guesses(stride, conventions), key=lambda guess: guess.variant is not CORRECT)
            # A start that is only read from the first record explains one record fewer, so it comes last.
            for exact in (True, False):
                if found := self._whole(guess for guess in guesses if guess.quick and guess.exact == exact):
                    return found
            slow += [guess for guess in guesses if not guess.quick and (stride == 1 or guess.variant is CORRECT)]
        for guess in sorted(slow, key=lambda guess: (guess.variant is not CORRECT, guess.convention.pace != "batch")):
            if found := self._whole([guess]):
                return found
        return []

    def _guesses(self, stride: int, conventions: list[Convention], screened: bool = True) -> Iterator[_Guess]:
        timed = [timing for printout in self._readings for timing in timings(printout, stride) if timing.latest[-1]]
        size = self.conventions[0].objective.size
        begun = [
            (start, timing, int(timing.latest[first_step(timing)]))
            for timing in timed
            for start in starts(timing, size, self._start)
        ]
        for convention, (start, timing, k) in product(conventions, begun):
            if (
                screened
                and timing.latest[0] == 0
                and not may_agree(self._replay(convention, CORRECT, start, 1.0), timing, 0)
            ):
                continue
            with_slips = stride == 1 or (self._rate and (stride == 10 or convention.pace == "batch"))
            for variant in variants(convention) if with_slips else [CORRECT]:
                if self._rate or variant.cause != "summed-gradient":  # which is only another rate
                    yield _Guess(convention, variant, start, timing, self._rate, k)

    def _rivals(self, found: list[Trial]) -> Iterator[_Guess]:
        """What must be ruled out before a match is believed, however late its first record is."""
        replay, timing, _ = found[0]
        k = int(timing.latest[first_step(timing)])
        others = [(convention, CORRECT) for convention in self.conventions if convention.pace == replay.convention.pace]
        for convention, variant in others + [(replay.convention, variant) for variant in variants(replay.convention)]:
            yield _Guess(convention, variant, replay.starts, timing, replay.rate, k)
        if not self._rate:  # a slip at a round rate may look like a correct loop at a rate close by
            for variant in variants(replay.convention):
                yield _Guess(replay.convention, variant, replay.starts, timing, rounded(replay.rate, 1), k)

    def _whole(self, guesses: Iterable[_Guess]) -> list[Trial]:
        firsts = (next((trial for trial in self._trials(guess) if trial.whole), None) for guess in guesses)
        return [trial for trial in firsts if trial]

    def _trials(self, guess: _Guess, screened: bool = True) -> Iterator[Trial]:
        record = first_step(guess.timing)
        try:
            for rate in [guess.rate] if guess.rate else self._inferred(guess):
                replay = self._paid_for(guess, rate)
                if screened and not all(
                    may_agree(replay, guess.timing, each) for each in self._early(guess, replay, record)
                ):
                    continue
                self._spend(_TRIAL_WORK)
                timing = with_cost_factor(guess.timing, replay)
                yield Trial(replay, timing, agreeing(replay, timing))
        except TooLong:
            self.cut_short = True

    def _early(self, guess: _Guess, replay: Replay, first: int) -> Iterator[int]:
        """The first two records after the start. Some slips take a correct first step."""
        yield first
        if first + 1 < len(guess.timing.latest):
            self._spend(replay.work_to(int(guess.timing.latest[first + 1])))
            yield first + 1

    def _inferred(self, guess: _Guess) -> list[float]:
        convention, variant, start, timing, _, k = guess
        key = (convention, variant, start.tobytes(), id(timing.printout), first_step(timing), k)
        if key not in self._rates:
            self._rates[key] = inferred_rates(convention, partial(self._paid_for, guess, work=6e4), start, timing)
        return self._rates[key]

    def _paid_for(self, guess: _Guess, rate: float, work: float = _LOOK_WORK) -> Replay:
        replay = self._replay(guess.convention, guess.variant, guess.start, rate)
        self._spend(work + replay.work_to(guess.k))
        return replay

    def _spend(self, work: float) -> None:
        if work > self._work_left:
            raise TooLong
        self._work_left -= work

    def _replay(self, convention: Convention, variant: Variant, start: Floats, rate: float) -> Replay:
        if (key := (convention, variant, start.tobytes(), rate)) not in self._replays:
            self._replays[key] = Replay(convention, variant, rate, start)
        return self._replays[key]
