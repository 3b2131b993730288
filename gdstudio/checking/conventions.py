"""The right ways to write the loop, and a replay of one of them with or without a slip."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from gdstudio.checking.slips import SLIPS, Loop
from gdstudio.descent import limits
from gdstudio.descent.dataset import Dataset, Floats, Indices
from gdstudio.descent.objective import Objective
from gdstudio.descent.objectives.making import objective_of
from gdstudio.descent.run import Run
from gdstudio.descent.settings import TEXTBOOK, Settings
from gdstudio.message import InputError, Message, noop

SCALINGS = {
    "none": noop("raw features"),
    "standard": noop("features standardized with m"),
    "sample": noop("features standardized with m − 1"),
    "min-max": noop("features scaled from their minimum to their maximum"),
}
PACES = {
    "batch": noop("all rows in each step"),
    "row": noop("one row at a time, in order"),
    "pass": noop("one row at a time, in order, with a pass over them counted as one iteration"),
}
_MOST_WORK = 1e10  # nanoseconds or so, for the replay of one loop


class Convention(NamedTuple):
    objective: Objective
    factor: int  # 1 for g = (1/m) Σ e·x, and 2 for (2/m)
    pace: str

    def changes(self, rate: float, start: Floats, updates: int) -> dict[str, Any]:
        """The settings that make a run this loop, as far as that many of its iterations."""
        objective = self.objective
        return TEXTBOOK | {
            **{name: getattr(objective.settings, name) for name in ("scale", "powers", "intercept")},
            "model": "logistic" if objective.design.dataset.classes else "auto",
            "loss": "mse" if self.factor == 2 else "half-mse",
            "method": "batch" if self.pace == "batch" else "stochastic",
            "rate": rate,
            "rate_changes": (),
            "start": tuple(start.tolist()) if start.any() else "zero",
            "max_iterations": min(updates * self.steps, limits.ITERATIONS),
            "min_iterations": 0,
        }

    @property
    def steps(self) -> int:
        """In one of the loop's iterations."""
        return self.objective.count if self.pace == "pass" else 1

    def describe(self) -> Message:
        return Message(
            "The convention: {model}, with {gradient}, {scaling}, and {pace}.",
            model=Message("logistic regression")
            if self.objective.design.dataset.classes
            else Message("linear regression"),
            gradient="g = (2/m) Σ e·x (mse)" if self.factor == 2 else "g = (1/m) Σ e·x",
            scaling=Message(SCALINGS[self.objective.design.scaling]),
            pace=Message(PACES[self.pace]),
        )


def plain_objective(dataset: Dataset, settings: Settings) -> Objective:
    """Of the model alone, with none of what a first loop lacks."""
    model = {name: getattr(settings, name) for name in ("intercept", "degree", "interactions")}
    return objective_of(dataset, Settings(scale="none", powers="raw").replace(**model))


def conventions(plains: list[Objective]) -> list[Convention]:
    """The commonest first."""
    objectives = [
        plain if scale == "none" else objective_of(plain.design.dataset, plain.settings.replace(scale=scale))
        for plain, scale in product(plains, SCALINGS)
        if plain.design.terms or scale == "none"
    ]
    return [
        Convention(objective, factor, pace)
        for pace, factor, objective in product(PACES, (1, 2), objectives)
        if factor == 1 or not objective.design.dataset.classes
    ]


def causes(convention: Convention) -> Iterator[str]:
    yield "correct"
    yield from (name for name, slip in SLIPS.items() if convention.pace == "batch" or not slip.needs_rows)


def replay_cost(convention: Convention, cause: str, iterations: int) -> float:
    """In nanoseconds or so. A loop with a slip is not compiled."""
    objective = convention.objective
    step = (objective.size + 10) * (objective.count / 4 if convention.pace == "batch" else 1)
    steps = iterations * (objective.count if convention.pace == "pass" else 1)
    return steps * (step + (8_000 if cause != "correct" else 0))


class TooLong(Exception):
    """The replay would take more time than a check may."""


class Replay:
    """A loop from each row of `starts`, stepped only as far as it is asked about."""

    def __init__(self, convention: Convention, cause: str, rate: float, starts: Floats) -> None:
        self.convention, self.cause, self.rate, self.starts = convention, cause, rate, starts
        objective = convention.objective
        self._steps = objective.count if convention.pace == "pass" else 1  # in an iteration
        self._loop = Loop(np.empty(0), np.empty(0), objective.response, rate * convention.factor)
        self._thetas = [starts]
        self._known: dict[bytes, Floats] = {}

    def at(self, iterations: Indices) -> Floats:
        """(iterations, starts, n), for iterations that ascend."""
        if (key := iterations.tobytes()) not in self._known:
            if replay_cost(self.convention, self.cause, int(iterations[-1])) > _MOST_WORK:
                raise TooLong
            self._known[key] = self._stepped(iterations)
        return self._known[key]

    def _stepped(self, iterations: Indices) -> Floats:
        if self.cause == "correct":
            return np.stack([self._own(run, iterations * self._steps) for run in self._runs], axis=1)
        rows, loop, step = self.convention.objective.design.rows, self._loop, SLIPS[self.cause].step
        loop.x, loop.y = rows[:, :-1], rows[:, -1]
        while len(self._thetas) <= iterations[-1]:
            theta, first = self._thetas[-1], (len(self._thetas) - 1) * self._steps
            for k in range(first, first + self._steps):
                if self.convention.pace != "batch":
                    row = rows[k % len(rows), None]
                    loop.x, loop.y = row[:, :-1], row[:, -1]
                theta = step(loop, theta)
            self._thetas.append(theta)
        return np.array([self._thetas[k] for k in iterations.tolist()])

    def _own(self, run: Run | None, steps: Indices) -> Floats:
        return run.at(steps).thetas if run else np.full((len(steps), self.starts.shape[1]), np.nan)

    @cached_property
    def _runs(self) -> list[Run | None]:
        """The correct loop is the product's own."""
        objective, method = self.convention.objective, "batch" if self.convention.pace == "batch" else "stochastic"
        settings = objective.settings.replace(
            method=method, sampling="in-order", rate=self._loop.rate, max_iterations=0
        )
        runs: list[Run | None] = [None] * len(self.starts)
        for index, start in enumerate(self.starts.tolist()):
            with suppress(InputError):  # a start so far out that nothing can be computed
                runs[index] = Run(objective, settings.replace(start=start))
        return runs

    @property
    def rate_limit(self) -> float | None:
        """Past which batch descent on squared error is sure to diverge."""
        objective = self.convention.objective
        sharp = objective.quadratic and self.convention.pace == "batch"
        return 2 / objective.steepness(self.starts[0]) / self.convention.factor if sharp else None
