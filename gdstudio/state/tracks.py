"""A loss along each run. Every sample takes a pass over the rows, so those that shape the curve most come first."""

from collections.abc import Callable, Generator, Hashable, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from gdstudio.descent.common_units import common_loss
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.descent.run import History, Run
from gdstudio.state.background import PIECE, Slow, Steps
from gdstudio.state.frame import Frame, Runner

_FIRST_WORK, _MOST_WORK = 6e6, 3e9  # nanoseconds or so, for each run
_FIRST_SAMPLES, _LEAST_SAMPLES = 12, 64  # however long they take

# Of a run's θ, one or one in each row, as seen from the current run. None if there is no such thing.
Measure = Callable[[Run, Run, Floats], Floats | None]


def training_loss(run: Run, current: Run, thetas: Floats) -> Floats | None:
    return common_loss(thetas, run.objective, current.objective)


class Track(NamedTuple):
    """Some or all of a run's samples, in order."""

    source: tuple[Run, Objective]  # and the objective that they were measured by
    slots: Indices  # in the run's history
    iterations: Indices
    thetas: Floats
    values: Floats


Tracks = Mapping[tuple[int, Measure], Track]  # by the run's color and what is measured


class _Sampling(NamedTuple):
    run: Run
    current: Run
    measure: Measure
    history: History
    known: Track

    @property
    def cost(self) -> int:
        return max(self.run.objective.cost, self.current.objective.cost)

    @property
    def first(self) -> int:
        return max(int(_FIRST_WORK / self.cost), _FIRST_SAMPLES)


def in_pieces(function: Callable[[Floats], Floats | None], thetas: Floats, cost: int) -> Generator[None, None, Floats]:
    """A function of many θ, each of that cost, with pauses."""
    values, step = np.empty(len(thetas)), max(int(PIECE / cost), 1)
    for first in range(0, len(thetas), step):
        values[first : first + step] = function(thetas[first : first + step])
        yield None
    return values


def tracks_of(slow: Slow[Tracks], frame: Frame, measures: list[Measure], most: int = 2**31) -> Tracks:
    """For each run on show and each measure that it has. A track may lag, and be that of the run before."""
    current, last = frame.current.run, slow.result or {}
    samplings, key, cost = {}, list[Hashable](), 0
    for runner in frame.shown:
        for measure in measures:
            if measure(runner.run, current, runner.theta) is None:
                continue
            history, source = runner.run.history(runner.reached), (runner.run, current.objective)
            known = last.get((runner.color, measure))
            if not known or known.source != source:
                known = _track(source, history, np.empty(0, np.int64), np.empty(0))
            samplings[runner.color, measure] = sampling = _Sampling(runner.run, current, measure, history, known)
            key.append((runner.color, measure, source, len(history.iterations)))
            cost += min(len(history.iterations) - len(known.slots), sampling.first) * sampling.cost
    subject = (frame.objective.names, *measures)
    tracks = slow.ask(tuple(key), partial(_tracking, samplings, most), cost, subject) or {}
    runners = {runner.color: runner for runner in frame.shown}
    shown = {}
    for (color, measure), sampling in samplings.items():
        track = tracks.get((color, measure))
        shown[color, measure] = track if track and _fits(track, runners[color], frame) else _start(sampling)
    return shown


def _fits(track: Track, runner: Runner, frame: Frame) -> bool:
    """Under a moving hand, the curve of a moment ago is near enough, if it has the same θ."""
    run, objective = track.source
    if run.objective.names != runner.run.objective.names:
        return False
    return frame.request.dragging or (run.objective, objective) == (runner.run.objective, frame.objective)


def _start(sampling: _Sampling) -> Track:
    """The objective remembers the loss there."""
    value = sampling.measure(sampling.run, sampling.current, sampling.run.plan.start)
    return _track(sampling.known.source, sampling.history, np.zeros(1, np.int64), np.array([value]))


def _track(source: tuple[Run, Objective], history: History, slots: Indices, values: Floats) -> Track:
    return Track(source, slots, history.iterations[slots], history.thetas[slots], values)


def _missing(sampling: _Sampling, most: int) -> Indices:
    """The slots still to be measured, the most telling first."""
    iterations = sampling.history.iterations
    most = min(most, max(int(_MOST_WORK / sampling.cost), _LEAST_SAMPLES))
    slots = np.arange(len(iterations))
    if len(slots) > most or len(slots) - len(sampling.known.slots) > sampling.first:
        # The stride that a sample halves, as a share of a log axis and of an even one.
        weights = (iterations & -iterations) * (1 / np.maximum(iterations, 1) + 8 / max(iterations[-1], 1))
        weights[0] = np.inf
        if sampling.run.finished:
            weights[-1] = np.inf
        slots = np.argsort(-weights, kind="stable")[:most]
    return slots[~np.isin(slots, sampling.known.slots, kind="table")]


def _tracking(samplings: Mapping[tuple[int, Measure], _Sampling], most: int) -> Steps[Tracks]:
    tracks = {name: sampling.known for name, sampling in samplings.items()}
    missing = {name: _missing(sampling, most) for name, sampling in samplings.items()}
    share = 1
    while True:
        for name, sampling in samplings.items():
            fresh, missing[name] = np.split(missing[name], [share * sampling.first])
            measure = partial(sampling.measure, sampling.run, sampling.current)
            values = yield from in_pieces(measure, sampling.history.thetas[fresh], sampling.cost)
            if len(fresh):
                slots, values = np.append(tracks[name].slots, fresh), np.append(tracks[name].values, values)
                order = np.argsort(slots, kind="stable")
                history = sampling.run.history(sampling.run.reached)  # an earlier job may have known more of it
                tracks[name] = _track(sampling.known.source, history, slots[order], values[order])
        if not any(map(len, missing.values())):
            return tracks
        yield dict(tracks)
        share *= 2


def played(track: Track, runner: Runner, now: float) -> tuple[Indices, Floats, Floats]:
    """Iterations, θ and values, up to the playhead."""
    count = track.iterations.searchsorted(runner.k)
    return (
        np.append(track.iterations[:count], runner.k),
        np.vstack([track.thetas[:count], runner.theta]),
        np.append(track.values[:count], now),
    )
