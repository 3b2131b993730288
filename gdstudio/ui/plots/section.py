"""The loss over two chosen θ, with the others held where they are."""

import math
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.design import Units
from gdstudio.descent.factor import norm
from gdstudio.descent.objective import Objective
from gdstudio.message import number
from gdstudio.state.background import Slow, at_one_go
from gdstudio.state.frame import Frame, Runner
from gdstudio.state.language import tr
from gdstudio.state.player import Player
from gdstudio.ui.plots.canvas import Canvas
from gdstudio.ui.plots.domain import no_value_text
from gdstudio.ui.plots.plot import Plot
from gdstudio.ui.plots.relief import Plane
from gdstudio.ui.style.theme import Look
from gdstudio.ui.views.saved import count, one_of
from gdstudio.ui.views.view import Option

UNITS = one_of("units", "solver", "data")
_TRACE = 1e-12  # of the loss at the start, or of 1 if that is less
_NOTICEABLE = 1e6  # the cost of one loss at which a picture of it is seen to lag


def shown_units(objective: Objective, chosen: str) -> tuple[Units, list[Option]]:
    """The solver's units or the data's, and the option that chooses if they differ."""
    if not objective.design.scaled:
        return objective.units, []
    choices = {
        "solver": tr("Standardized") if objective.design.standardized else tr("Min–max"),
        "data": tr("Data's units"),
    }
    units = objective.design.raw if chosen == "data" else objective.units
    return units, [Option("units", tr("Units of θ"), chosen, choices)]


def units_name(objective: Objective, units: Units) -> str:
    if units is objective.design.raw:
        return tr("θ in the data's units")
    return tr("θ standardized") if objective.design.standardized else tr("θ min–max scaled")


def theta_name(objective: Objective, j: int) -> str:
    if objective.symbols[j] == objective.names[j]:
        return objective.symbols[j]
    return f"{objective.symbols[j]}  {objective.names[j] or tr('intercept')}"


def axis_name(objective: Objective, j: int, units: Units) -> str:
    if objective.symbols[j] == objective.names[j]:
        return objective.symbols[j]
    name = f"{objective.symbols[j]} ({objective.names[j] or tr('intercept')})"
    if units is objective.design.raw or not objective.names[j]:
        return name
    return tr("{name}, standardized", name=name) if objective.design.standardized else tr("{name}, min–max", name=name)


def say_if_late(canvas: Canvas, slow: Slow, objective: Objective) -> None:
    if objective.cost > _NOTICEABLE and not slow.finished:
        text = tr("sharpening…") if slow.current else tr("working out the loss…")
        canvas.label(text, canvas.extent.right, canvas.extent.bottom, canvas.look.muted, (-1, -1))


def loss_now_text(runner: Runner, loss: float) -> str:
    """A run that has come to rest where the loss is 0 is left with a trace, whose digits mean nothing."""
    if runner.ended and 0 < abs(loss) < _TRACE * min(abs(float(runner.run.objective.loss(runner.run.plan.start))), 1):
        return tr("J now ≈ 0")
    return tr("J now = {loss}", loss=loss)


class SectionPlot(Plot):
    """A plot of the loss over one or two θ."""

    across, up, units = count("x"), count("y"), UNITS

    def __init__(self, look: Look, player: Player | None = None) -> None:
        super().__init__(look, player)
        self._hovered: Slow[float] = self.slow()

    @property
    def star_name(self) -> str:
        """While the answer is hidden, the star is only the place to aim at."""
        if not self.frame.objective.convex:
            return tr("local minimum")
        return tr("lowest loss") if self.secret else tr("exact answer")

    def loss_text(self, theta: Floats) -> str:
        """For a hint, at one of the solver's θ."""
        objective, key = self.frame.objective, (self.frame.objective, theta.tobytes())
        # As a row of many, so that it does not crowd out the losses that the objective remembers.
        loss = self._hovered.ask(key, lambda: at_one_go(lambda: float(objective.loss(theta[None])[0])), objective.cost)
        if loss is not None and self._hovered.current and not (objective.convex or math.isfinite(loss)):
            return no_value_text(loss)
        return f"J = {number(loss) if loss is not None and self._hovered.current else '…'}"


def _weightiest(objective: Objective, theta: Floats) -> list[int]:
    weights = np.abs(objective.units.convert(theta, objective.design.standard))
    if objective.design.intercept:
        weights[0] = -1
    return sorted(np.argsort(-weights, kind="stable")[:2].tolist())


class Ellipse(NamedTuple):
    """Points center + (u/a, v/b)·turn are at height √(u² + v²), where a ≥ b are the steepnesses."""

    center: Floats
    turn: Floats  # (2, 2): the short axis, then the long
    steepness: Floats


class Section:
    """Positions are in the units that the view has chosen."""

    def __init__(self, view: SectionPlot) -> None:
        self.frame: Frame = view.frame
        self.secret = view.secret
        self.objective = objective = view.frame.objective
        self.units, self.options = shown_units(objective, view.units)
        plan, guide = view.frame.current.run.plan, view.guide
        # With no minimum, these and `optimum` are only good for framing.
        self.has_minimum, self.best_loss = plan.minimum is not None, guide.loss
        self.floor = self.best_loss if self.has_minimum else min(self.best_loss, 0.0)
        self.pair = list(range(objective.size))
        if objective.size > 2:
            defaults = _weightiest(objective, guide.theta) if objective.convex else [0, 1]
            choices = {str(j): theta_name(objective, j) for j in range(objective.size)}
            first = view.across if view.across is not None and view.across < objective.size else defaults[0]
            others = {key: name for key, name in choices.items() if key != str(first)}
            spare = defaults[1] if first != defaults[1] else defaults[0]
            self.pair = [first, view.up if view.up is not None and str(view.up) in others else spare]
            self.options[:0] = [
                Option("x", tr("Across"), str(first), choices, brief=f"→ {objective.symbols[first]}"),
                Option("y", tr("Up"), str(self.pair[1]), others, brief=f"↑ {objective.symbols[self.pair[1]]}"),
            ]
        self.theta, self.start, self.optimum = map(self.shown, (view.frame.current.theta, plan.start, guide.theta))
        # Near the optimum, and everywhere if the loss is quadratic, J = best + ‖slopes·(θ − optimum)‖²
        self._slopes = guide.root / math.sqrt(2)
        if self.units is not objective.units:
            self._slopes = self._slopes @ self.units.convert(np.eye(objective.size), objective.units).T
        self.steepness = norm(self._slopes[:, self.pair], axis=0)

    @property
    def sliced(self) -> bool:
        return self.objective.size > 2

    def axis_name(self, side: int) -> str:
        return axis_name(self.objective, self.pair[side], self.units)

    def shown(self, theta: Floats) -> Floats:
        return self.objective.units.convert(theta, self.units)

    def solver(self, base: Floats, place: tuple[float, ...]) -> Floats:
        """The solver's θ for a position whose other θ are those of `base`."""
        theta = base.copy()
        theta[self.pair] = place[: len(self.pair)]
        return self.units.convert(theta, self.objective.units)

    def plane(self, theta: Floats) -> Plane:
        """The slice through a position."""
        held = theta.copy()
        held[self.pair] = 0
        return Plane(self.objective, self.units, tuple(self.pair), tuple(held.tolist()))

    def loss(self, place: tuple[float, ...]) -> float:
        return float(self.objective.loss(self.solver(self.theta, place)))

    def trail(self, runner: Runner, whole: bool = False) -> tuple[Indices, Floats] | None:
        """A run's iterations and positions, if it has the same θ as the current run."""
        iterations, thetas = runner.trail(whole, 600 if len(self.frame.runners) < 3 else 300)
        common = self.frame.theta_of(runner, thetas)
        return None if common is None else (iterations, self.shown(common)[:, self.pair])

    def ellipse(self, scale: Floats, near: Floats) -> Ellipse:
        """In positions divided by `scale`. In a trough with no lowest point, the center is the one nearest `near`."""
        with np.errstate(all="ignore"):
            slopes = self._slopes[:, self.pair] * scale
            theta = self.theta.copy() if self.sliced else self.optimum.copy()
            theta[self.pair] = self.optimum[self.pair]
            offset = self._slopes @ (theta - self.optimum)
            if not (np.isfinite(slopes).all() and np.isfinite(offset).all()):
                return Ellipse(near / scale, np.eye(2), np.zeros(2))
            left, steepness, turn = np.linalg.svd(slopes, full_matrices=False)
            steepness[steepness <= 1e-12 * steepness[0]] = 0
            level = turn @ ((near - self.optimum[self.pair]) / scale)
            shift = np.where(steepness > 0, -(offset @ left) / steepness, level)
            return Ellipse(self.optimum[self.pair] / scale + shift @ turn, turn, steepness)
