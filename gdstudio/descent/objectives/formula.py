"""A typed formula as the loss itself, or as the curve that is fitted to a table."""

import math
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from gdstudio.descent.dataset import NO_DATA, Dataset, Floats, Indices
from gdstudio.descent.design import Design, Units
from gdstudio.descent.fused import Model
from gdstudio.descent.losses import LOSSES, Height
from gdstudio.descent.objective import ELSEWHERE, Formulas, Minimum, Objective, Scores, gradient_opening
from gdstudio.descent.objectives.rows import MeanLoss, run_formula
from gdstudio.descent.objectives.scouting import EDGE, ENDLESS, MINIMUM, UNSETTLED, Way, lowest_of, size_of, way_down
from gdstudio.descent.penalties import PENALTIES
from gdstudio.descent.settings import Settings
from gdstudio.formula.formula import formula_of
from gdstudio.formula.writing import as_text
from gdstudio.message import Message, number, rounded

_SCOUT_ROWS, _SURVEY_ROWS = 2_000, 200
_UNUSED = {"intercept": True, "scale": "none", "degree": 1, "interactions": False, "powers": "raw"}


class FormulaObjective(Objective):
    """It may have any number of minima, or none. What a run is judged by is found by scouting from where it is."""

    quadratic = summarized = convex = bounded = False
    _survey_starts: int

    def __init__(self, dataset: Dataset, settings: Settings, rule: Any, factor: float) -> None:
        self.settings, self.rule, self.factor = settings, rule, factor
        self.formula = formula_of(settings.formula or "", dataset.columns)
        self.design = Design(dataset, settings.replace(**_UNUSED))
        self.names = self.symbols = self.formula.parameters
        self.size, self.count, self.spread = len(self.names), self.design.count, 1.0
        self.units = Units(False, np.zeros(self.size), np.ones(self.size))
        self.weights, self.corners = np.ones(self.size), np.zeros(self.size)
        self.poor_loss = math.inf
        self.cost = self.count * (10 + 4 * len(self.formula.programs[1].steps))
        self.ground = self._over(self.design.row_numbers)
        self._way_from = lru_cache(32)(lambda key: self._scout(np.frombuffer(key)))
        self._lowest_within = lru_cache(8)(self._survey)

    def _over(self, rows: Indices | slice) -> MeanLoss:
        cells = np.column_stack([column[rows] for column in self.design.columns])
        return MeanLoss(self.formula, self.rule, self.factor, cells)

    # ── The loss and its derivatives, each for one θ or many ──

    def loss(self, theta: Floats) -> Floats:
        return self.ground.height(theta)

    def gradient(self, theta: Floats, rows: Indices | None = None) -> Floats:
        return (self.ground if rows is None else self._over(rows)).up_to(1, theta)[1]

    def hessian(self, theta: Floats) -> Floats:
        return self.ground.up_to(2, theta)[2]

    def row_gradients(self, theta: Floats, rows: Indices) -> Floats:
        cells = self._over(rows).cells
        out = run_formula(self.formula, 1, theta[None], cells)[0]
        with np.errstate(all="ignore"):
            return self.factor * np.reshape(self.rule.slope(out[:, 0], cells[:, -1]), (-1, 1)) * out[:, 1:]

    def fault(self, theta: Floats) -> Message | None:
        if not np.isfinite(theta).all() or all(np.isfinite(part).all() for part in self.ground.up_to(1, theta)):
            return None
        cells = self.ground.cells
        row = int(np.isfinite(run_formula(self.formula, 1, theta[None], cells)[0]).all(axis=1).argmin())
        return self.formula.fault(np.append(theta, cells[row, :-1]))

    def fused(self, sampled: bool) -> Model:
        smooth = tuple(penalty.rule for penalty in PENALTIES.values() if penalty.steepest)
        strengths, columns = np.zeros((len(smooth), self.size)), np.zeros((self.size + 1, 1))
        return Model(
            self.rule,
            self.factor,
            self.ground.cells,
            columns,
            smooth,
            strengths,
            self.corners,
            self.formula.programs[1],
        )

    # ── Where it leads ──

    def way_from(self, theta: Floats) -> Way:
        return self._way_from(np.asarray(theta, float).tobytes())

    def _scout(self, theta: Floats) -> Way:
        """On a large table, some of the rows show the way, and all of them only its last steps."""
        rough = way_down(some := self.ground.thinned(_SCOUT_ROWS), theta)
        if some is self.ground or rough.kind != MINIMUM:
            return rough
        exact = way_down(self.ground, rough.thetas[-1], near=True)
        return exact._replace(
            thetas=np.vstack([rough.thetas, exact.thetas]),
            losses=np.append(rough.losses, exact.losses),
            steepest=max(rough.steepest, exact.steepest),
            slope=rough.slope,
        )

    def reference(self, start: Floats) -> Minimum | None:
        return self.destination(start, start)[0]

    def guide(self, start: Floats) -> Minimum:
        return self.destination(start, start)[1]

    def destination(self, start: Floats, theta: Floats) -> tuple[Minimum | None, Minimum]:
        way = self.way_from(theta)
        end = len(way.thetas) - 1
        if way.kind in (ENDLESS, UNSETTLED):  # the last place that is still near enough to show beside the start
            near = np.abs(way.thetas - theta).max(axis=1) <= 2 * size_of(theta)
            end = int(np.argmin(np.append(near, False))) - 1
        place, steepest = way.thetas[end], self.steepness(start)
        values, vectors = np.linalg.eigh(way.hessian)
        sizes = np.abs(values) if way.kind not in (ENDLESS, EDGE, UNSETTLED) else np.zeros(self.size)
        if way.kinked or not sizes.max() > 1e-9 * steepest:
            sizes = np.full(self.size, steepest if way.kinked else steepest * 1e-6)
        sizes = sizes if sizes.min() <= steepest else sizes * (steepest / sizes.min())
        order = [j for j in np.argsort(-sizes) if sizes[j] > 1e-13 * sizes.max()]
        root = np.sqrt(sizes)[:, None] * vectors.T
        gauge, loss = np.diag(self._gauge(start, place)), float(way.losses[end])
        guide = Minimum(place, loss, self._fits_all(loss), root, sizes[order], vectors.T[order], gauge, way.kinked)
        return guide if way.kind == MINIMUM else None, guide

    def _gauge(self, start: Floats, place: Floats) -> Floats:
        """For each θ, the inverse of a large change in it."""
        size = size_of(place)
        return np.full(self.size, 1 / min(max(float(np.abs(start - place).max()) or size, 1e-4 * size), size))

    def _fits_all(self, loss: float) -> bool:
        return False

    def steepness(self, start: Floats, of_a_row: bool = False) -> float:
        """Where the curvature is no guide, enough that the steepest slope crosses the way in some steps."""
        way = self.way_from(start)
        length = min(float(np.abs(way.thetas - start).max()), size_of(start)) or 1.0
        straight = way.kinked or way.kind == EDGE or way.steepest * length < way.slope / 2
        steepest = max(way.steepest, 20 * way.slope / length) if straight else way.steepest
        return min(steepest or 1.0, 1e300)

    def lower_than(self, start: Floats, minimum: Minimum) -> Way | None:
        """The way to a place that is clearly lower, if a survey around the start and that minimum finds one."""
        reach = 2.0 ** math.ceil(math.log2(1.5 * max(np.abs(start).max(), np.abs(minimum.theta).max(), 1)))
        ties = self._lowest_within(reach)
        nearest = ties[np.abs(ties - start).sum(axis=1).argmin()]
        way = self.way_from(nearest) if self.computable(nearest) else None
        margin = minimum.margin(float(self.loss(start)))
        # At a cusp, the same minimum can be found at two heights.
        if not way or minimum.gap(way.thetas[-1]) < ELSEWHERE:
            return None
        return way if float(self.loss(way.thetas[-1])) < minimum.loss - margin else None

    def _survey(self, reach: float) -> Floats:
        starts = reach * np.random.default_rng(0).uniform(-1, 1, (self._survey_starts, self.size))
        starts[::2] /= 3
        return lowest_of(self.ground.thinned(_SURVEY_ROWS), starts, reach)

    def random_start(self, shares: Floats) -> Floats:
        return 2 * shares

    # ── For people ──

    def equation(self, theta: Floats, digits: int) -> str:
        pairs = (f"{name} = {number(value, digits)}" for name, value in zip(self.names, theta.tolist(), strict=True))
        return ",  ".join(pairs)

    @cached_property
    def notes(self) -> tuple[Message, ...]:
        names = ("ridge", "lasso", "degree", "interactions", "model")
        unused = tuple(name for name in names if getattr(self.settings, name) != getattr(Settings, name))
        ignored = [Message("With a formula, these settings do nothing: {names}.", names=unused)] if unused else []
        return (*self.design.dataset.notes, *ignored)

    def valley(self) -> Message | None:
        return None

    def limit_lowered(self, by: float, sampled: bool) -> Message | None:
        return None


class Landscape(FormulaObjective):
    _survey_starts = 200

    def __init__(self, settings: Settings) -> None:
        super().__init__(NO_DATA, settings.replace(holdout=0), Height(), 1.0)
        bends = [self.formula.graph.nodes[bend].value for bend in self.formula.bends]
        smooth = not any(node.operation in ("sign", "step") for node in self.formula.graph.nodes)
        # A quadratic that is a bowl: the one case in which a limit can be proved.
        self.bounded = smooth and None not in bends and np.linalg.eigvalsh(self.hessian(np.zeros(self.size)))[0] > 0

    def formulas(self, method: str) -> Formulas:
        graph = self.formula.graph
        slopes = [as_text(graph, slope) for slope in self.formula.slopes]
        gradient = "∇J" if None in slopes else "(" + ",  ".join(map(str, slopes)) + ")"
        return Formulas(f"J = {as_text(graph, self.formula.root) or self.formula.text}", f"g = {gradient}")

    def scores(self, theta: Floats, test: bool = False) -> Scores | None:
        return None if test else Scores(float(self.loss(theta)))

    def test_loss(self, theta: Floats) -> Floats | None:
        return None


class Curve(FormulaObjective):
    _survey_starts = 48

    def __init__(self, dataset: Dataset, settings: Settings) -> None:
        self.kind = LOSSES[settings.loss]
        y = dataset.target.values[dataset.usable]
        automatic = rounded(float(np.std(y)) / 5 or 1, 2)  # with no fit to go by, a fifth of the target's deviation
        constants = {name: getattr(settings, name) or automatic for name in self.kind.rule._fields}
        super().__init__(dataset, settings, self.kind.rule(**constants), self.kind.factor)
        self.poor_loss = 2 * self.factor * float(self.rule.value(self.design.spread, 0.0))
        self._tested = self._over(np.flatnonzero(self.design.testing)) if self.design.test_factor else None

    def _slopes(self, theta: Floats) -> Floats:
        """(rows, n): of h, on some of the rows."""
        return run_formula(self.formula, 1, theta[None], self.ground.thinned(_SCOUT_ROWS).cells)[0, :, 1:]

    def _gauge(self, start: Floats, place: Floats) -> Floats:
        """What a change in each θ does to the curve, against the target's spread."""
        with np.errstate(all="ignore"):
            effects = np.sqrt(np.square(self._slopes(place)).mean(axis=0)) / self.design.spread
        return np.clip(np.nan_to_num(effects), 1e-3 / (1 + np.abs(place)), 1e150)

    def _fits_all(self, loss: float) -> bool:
        return loss < 1e-20 * self.design.spread**2

    def steepness(self, start: Floats, of_a_row: bool = False) -> float:
        whole = super().steepness(start)
        if not of_a_row:
            return whole
        thetas = self.way_from(start).thetas
        with np.errstate(all="ignore"):
            lengths = [np.square(self._slopes(theta)).sum(axis=1).max() for theta in thetas[:: len(thetas) // 8 + 1]]
        return min(max(whole, self.factor * float(np.nan_to_num(lengths).max())), 1e300)

    def predict(self, theta: Floats, rows: Indices | slice = slice(None)) -> Floats:
        return run_formula(self.formula, 0, theta[None], self._over(rows).cells)[0, :, 0]

    def predict_at(self, theta: Floats, values: Mapping[str, Floats | float]) -> Floats:
        means = zip(self.formula.features, self.design.factor.mean.tolist(), strict=False)
        cells = np.stack(np.broadcast_arrays(*(values.get(name, mean) for name, mean in means)), axis=-1)
        return run_formula(self.formula, 0, theta[None], cells.reshape(-1, cells.shape[-1])).reshape(cells.shape[:-1])

    def formulas(self, method: str) -> Formulas:
        mean = gradient_opening(method, self.factor)
        return Formulas(f"J = {self.kind.formula}", f"g = {mean}{self.kind.slope}·∂h/∂θ")

    def equation(self, theta: Floats, digits: int) -> str:
        values = {name: number(value, digits) for name, value in zip(self.names, theta.tolist(), strict=True)}
        text = as_text(self.formula.graph, self.formula.root, values)
        return f"{self.design.dataset.target.name} = {text}" if text else super().equation(theta, digits)

    def scores(self, theta: Floats, test: bool = False) -> Scores | None:
        rows, factor = (self._tested, self.design.test_factor) if test else (self.ground, self.design.factor)
        if not (rows and factor):
            return None
        loss, deviation = float(rows.height(theta)), float(factor.deviation[-1])
        squared = rows._replace(rule=LOSSES["mse"].rule(), factor=2.0)
        mse = loss * 2 / self.factor if self.kind.quadratic else float(squared.height(theta))
        return Scores.of_errors(loss, mse, deviation)

    def test_loss(self, theta: Floats) -> Floats | None:
        return self._tested.height(theta) if self._tested else None
