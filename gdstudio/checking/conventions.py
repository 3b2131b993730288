"""The right ways to write the loop, and a replay of one of them with or without a slip."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from gdstudio.checking.slips import SLIPS, Loop, Step, correct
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
_MANY_ROWS = 2_000  # with fewer, a pass over them takes no longer than NumPy's own overhead
_FEW_STEPS = 30  # which NumPy takes in less time than it takes to set up a run


class Convention(NamedTuple):
    objective: Objective
    factor: int  # 1 for g = (1/m) Σ e·x, and 2 for (2/m)
    pace: str

    def changes(self, rate: float, start: Floats, updates: int) -> dict[str, Any]:
        """The settings that make a run this loop, as far as that many of its iterations."""
        objective = self.objective
        return TEXTBOOK | {
            **{name: getattr(objective.settings, name) for name in ("scale", "powers", "intercept")},
            **({} if objective.settings.features is None else {"features": objective.settings.features}),
            "model": "logistic" if self.logistic else "auto",
            "loss": "mse" if self.factor == 2 else "half-mse",
            "method": self.method,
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

    @property
    def method(self) -> str:
        return "batch" if self.pace == "batch" else "stochastic"

    @property
    def logistic(self) -> bool:
        return bool(self.objective.design.dataset.classes)

    def describe(self) -> Message:
        return Message(
            "The convention: {model}, with {gradient}, {scaling}, and {pace}.",
            model=Message("logistic regression") if self.logistic else Message("linear regression"),
            gradient="g = (2/m) Σ e·x (mse)" if self.factor == 2 else "g = (1/m) Σ e·x",
            scaling=Message(SCALINGS[self.objective.design.scaling]),
            pace=Message(PACES[self.pace]),
        )


def plain_objective(dataset: Dataset, settings: Settings) -> Objective:
    """Of the model alone, with none of what a first loop lacks."""
    model = {name: getattr(settings, name) for name in ("intercept", "degree", "interactions")}
    ones = [each for each in dataset.features if not each.indicator and (each.values[dataset.usable] == 1).all()]
    if ones:  # the loop's own column for the intercept
        dataset = replace(dataset, features=tuple(each for each in dataset.features if each is not ones[0]))
        model |= {"intercept": True, "features": tuple(dict.fromkeys(each.source for each in dataset.features))}
    return objective_of(dataset, Settings(scale="none", powers="raw").replace(**model))


def conventions_for(plains: list[Objective]) -> list[Convention]:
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


class Variant(NamedTuple):
    """The correct step, or one way to make a slip."""

    cause: str
    step: Step


CORRECT = Variant("correct", correct)


def variants(convention: Convention) -> Iterator[Variant]:
    yield CORRECT
    for cause, slip in SLIPS.items():
        if convention.pace == "batch" or not slip.needs_rows:
            steps = slip.steps[:2] if convention.objective.size < 3 else slip.steps  # two θ have only two orders
            yield from (Variant(cause, step) for step in steps)


def replay_cost(convention: Convention, variant: Variant, iterations: int) -> float:
    """In nanoseconds or so. A loop with a slip is not compiled."""
    objective, steps = convention.objective, iterations * convention.steps
    row = objective.size + (20 if convention.logistic else 5)
    step = row * (objective.count / 2 if convention.pace == "batch" else 2)
    if variant is CORRECT and steps > _FEW_STEPS:
        return 3e5 + steps * (50 if objective.quadratic and convention.pace == "batch" else step)
    return steps * (step + 10_000) * (objective.size if variant.cause == "sequential-update" else 1)


class TooLong(Exception):
    """The replay would take more time than a check may."""


class Replay:
    """A loop from each row of `starts`, stepped only as far as it is asked about."""

    def __init__(self, convention: Convention, variant: Variant, rate: float, starts: Floats) -> None:
        self.convention, self.variant, self.cause = convention, variant, variant.cause
        self.rate, self.starts = rate, starts
        rows = convention.objective.design.rows
        self._loop = Loop(rows[:, :-1], rows[:, -1], convention.objective.response, rate * convention.factor)
        if convention.pace == "batch" and not convention.logistic and len(rows) > _MANY_ROWS:
            design = convention.objective.design
            self._loop.triangle = design.triangle(design.units)
        self._thetas = [starts]
        self._known: dict[bytes, Floats] = {}
        self._losses: dict[int, Floats] = {}

    def at(self, iterations: Indices) -> Floats:
        """(iterations, starts, n), for iterations that ascend."""
        if (key := iterations.tobytes()) not in self._known:
            last, steps = int(iterations[-1]), self.convention.steps
            if replay_cost(self.convention, self.variant, last) > _MOST_WORK:
                raise TooLong
            if self.variant is CORRECT and last * steps > _FEW_STEPS:
                self._known[key] = np.stack([self._thetas_of(run, iterations * steps) for run in self._runs], axis=1)
            else:
                self._step_to(last)
                self._known[key] = np.array([self._thetas[k] for k in iterations.tolist()])
        return self._known[key]

    def theta(self, k: int) -> Floats:
        """(starts, n)"""
        return self._thetas[k] if k < len(self._thetas) else self.at(np.array([k]))[0]

    def loss(self, k: int) -> Floats:
        """(starts,)"""
        if k not in self._losses:
            self._losses[k] = self.convention.objective.loss(self.theta(k))
        return self._losses[k]

    def work_to(self, k: int) -> float:
        """What it would still cost to know iteration k."""
        known = len(self._thetas) - 1
        if k <= known or np.array([k]).tobytes() in self._known:
            return 0
        return 4e4 + replay_cost(self.convention, self.variant, k if self.variant is CORRECT else k - known)

    def _step_to(self, last: int) -> None:
        rows, loop, steps = self.convention.objective.design.rows, self._loop, self.convention.steps
        while len(self._thetas) <= last:
            theta, first = self._thetas[-1], (len(self._thetas) - 1) * steps
            for k in range(first, first + steps):
                if self.convention.pace != "batch":
                    row = rows[k % len(rows), None]
                    loop.x, loop.y = row[:, :-1], row[:, -1]
                theta = self.variant.step(loop, theta)
            self._thetas.append(theta)

    def _thetas_of(self, run: Run | None, steps: Indices) -> Floats:
        return run.at(steps).thetas if run else np.full((len(steps), self.starts.shape[1]), np.nan)

    @cached_property
    def _runs(self) -> list[Run | None]:
        """The correct loop is the product's own."""
        objective, method = self.convention.objective, self.convention.method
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
