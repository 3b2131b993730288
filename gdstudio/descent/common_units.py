"""θ and the loss of one objective in the units of another, so that their runs can share a plot."""

from gdstudio.descent.dataset import Floats
from gdstudio.descent.objective import Objective


def same_model(first: Objective, second: Objective) -> bool:
    """Whether they have the same θ, if in other units."""
    return first.names == second.names and same_target(first, second)


def same_target(first: Objective, second: Objective) -> bool:
    ours, theirs = first.design.dataset, second.design.dataset
    return (ours.target.name, ours.classes) == (theirs.target.name, theirs.classes)


def common_theta(theta: Floats, of: Objective, to: Objective) -> Floats | None:
    """θ of one objective as the same line in another's units, or None if they are not the same model."""
    return of.units.convert(theta, to.units) if same_model(of, to) else None


def common_loss(theta: Floats, of: Objective, to: Objective) -> Floats | None:
    """The loss of θ by another objective's formula, or None if they predict different things.

    θ of another model keeps its own loss, and so its own best, and only takes the other's 1/2m or 1/m.
    """
    if not same_target(of, to):
        return None
    same = common_theta(theta, of, to)
    return to.factor / of.factor * of.loss(theta) if same is None else to.loss(same)
