"""Every coefficient at the minimum, for each strength of a penalty."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objectives.linear import Linear
from gdstudio.descent.objectives.making import with_penalties
from gdstudio.descent.penalties import PENALTIES
from gdstudio.message import rounded

_STRENGTHS = 60


@dataclass(frozen=True, eq=False)
class PenaltyPath:
    name: str  # of the penalty
    ends: tuple[float, float]  # the least and greatest λ that the whole path will have
    strengths: Floats  # descending
    thetas: Floats  # (strengths, n), in the solver's units
    test_losses: Floats | None


def penalty_path(objective: Linear, name: str) -> Iterator[PenaltyPath]:
    """From the strongest λ to the weakest, with the other settings as they are. Yields the path so far at each."""
    low, high = _range(objective, name)
    strengths = np.array([rounded(strength, 3) for strength in np.geomspace(high, low, _STRENGTHS)])
    thetas: list[Floats] = []
    tests = []
    for strength in strengths:
        thetas.append(_at(objective, name, strength).solve(thetas[-1] if thetas else None))
        tests.append(objective.test_loss(thetas[-1]))
        tested = None if tests[0] is None else np.array(tests)
        yield PenaltyPath(name, (strengths[-1], strengths[0]), strengths[: len(thetas)], np.array(thetas), tested)


def _at(objective: Linear, name: str, strength: float) -> Linear:
    return with_penalties(objective.design, objective.settings.replace(**{name: strength}), objective.rule._asdict())


def _range(objective: Linear, name: str) -> tuple[float, float]:
    """From a λ that changes little to one that leaves nothing. It does not depend on the λ in use."""
    bare = _at(objective, name, 0.0)
    if PENALTIES[name].corner:
        flat = _at(objective, "lasso", 1e99).solve()  # every slope at zero
        high = 1.5 * float(np.abs(bare.gradient(flat)).max()) / objective.factor or 1.0
        low = high / 3e3
    else:
        curvatures = objective.kind.steepest * bare.bowl.curvatures
        high = 100 * float(curvatures[0])
        low = max(float(curvatures[-1]) / (1e3 if objective.kind.classifies else 1e2), high * 1e-12)
    return min(low, 1e95), min(high, 1e99)
