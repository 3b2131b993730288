"""A formula's loss over a region, as heights in a box."""

from dataclasses import dataclass, replace

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.descent.plan import is_landscape
from gdstudio.state.background import Steps
from gdstudio.state.tracks import in_pieces
from gdstudio.ui.plots.canvas import Extent
from gdstudio.ui.plots.relief import Plane, reliefs
from gdstudio.ui.plots.space import GOOD_TURNS, Angles
from gdstudio.ui.plots.terrain.heights import Heights, heights_for

_SIDES = (129, 513)
_TILTS, _USUAL = (36, 45, 54), Angles(-28, 36, 0.52)
_BEYOND = 3  # heights of the box, past which the loss is not followed


@dataclass(frozen=True, eq=False)
class Land:
    """Places and heights are in shares of the box's sides."""

    extent: Extent
    heights: Heights
    grid: np.ndarray  # (y, x, 4): the height, its slopes along x and y, and how open to the sky it is
    angles: Angles = _USUAL  # until the user turns it

    def under(self, places: Floats) -> Floats:
        """The heights at places of shape (..., 2). Outside the region they are nan."""
        last = len(self.grid) - 1
        inside = (np.abs(places - 0.5) <= 0.5 + 1e-9).all(axis=-1)
        cells = np.clip(np.nan_to_num(places) * last, 0, last - 1e-6)
        i, j = cells[..., 0].astype(int), cells[..., 1].astype(int)
        across, up, grid = cells[..., 0] - i, cells[..., 1] - j, self.grid[..., 0]
        near, far = (grid[row, i] + (grid[row, i + 1] - grid[row, i]) * across for row in (j, j + 1))
        return np.where(inside, near + (far - near) * up, np.nan)


def surveying(plane: Plane, extent: Extent, compressed: bool | None, heights: Heights | None = None) -> Steps[Land]:
    """Ever finer, all with the `heights` that are given, or else with those that suit the loss."""
    landscape = is_landscape(plane.objective)
    corner, size = np.array(extent[::2]), np.diff(extent)[::2]

    def loss_at(shares: Floats) -> Floats:
        return plane.objective.loss(plane.thetas(corner + shares * size))

    angles = _USUAL if heights else None

    def land(losses: Floats) -> Land:
        nonlocal angles
        probe = (lambda cells: loss_at(cells[:, ::-1] / (len(losses) - 1))) if landscape else None
        chosen = heights or heights_for(losses, probe)
        chosen = chosen if compressed is None else chosen._replace(compressed=compressed)
        made = Land(extent, chosen, _grid(chosen.shares(losses)))
        angles = angles or _clearest_angles(made)
        return replace(made, angles=angles)

    if not landscape:
        for relief in reliefs(plane, extent):
            yield relief and (last := land(np.maximum(relief.losses, 0)))
        return last
    for side in _SIDES:  # every point is worked out, since interpolation would ripple beside a cliff
        line = np.linspace(0, 1, side)
        shares = np.stack(np.meshgrid(line, line), axis=-1).reshape(-1, 2)
        losses = yield from in_pieces(loss_at, shares, plane.cost)
        last = land(losses.reshape(side, side))
        yield last
    return last


def _clearest_angles(land: Land) -> Angles:
    """Low ones, from which hills hide little of the valleys. No run has a say, so a new start never turns the view."""
    line = np.linspace(0.04, 0.96, 19)
    places = np.stack(np.meshgrid(line, line), axis=-1).reshape(-1, 2)
    ground = np.column_stack([places, land.under(places)])
    valleys = ground[np.argsort(ground[:, 2])[: len(ground) // 4], None]

    def fault(angles: Angles) -> float:
        rays = valleys + np.linspace(0.03, 0.8, 16)[:, None] * angles.camera[2] / (1, 1, angles.height**2)
        hidden = (land.under(rays[..., :2]) > rays[..., 2] + 0.01).any(axis=1).mean()
        return float(hidden) + abs(angles.turn - _USUAL.turn) / 3000 + angles.tilt / 90

    return min((_USUAL._replace(turn=turn, tilt=tilt) for turn in GOOD_TURNS for tilt in _TILTS), key=fault)


def _grid(shares: Floats) -> np.ndarray:
    heights = np.clip(shares, -_BEYOND, 1 + _BEYOND).astype(np.float32)
    for lines in (heights, heights.T):  # no wall joins the two sides of a pole such as 1/x's
        lines[1:][((lines[1:] > 1) & (lines[:-1] < 0)) | ((lines[1:] < 0) & (lines[:-1] > 1))] = np.nan
    north, east = (_slopes(heights), _slopes(heights.T).T)
    level = np.nan_to_num(np.clip(heights, 0, 1), nan=0.5)
    hollow = np.where(np.isnan(heights), 0, _blurred(level, len(level) // 24) - level)
    return np.stack([heights, east, north, np.clip(1 - 2.2 * hollow, 0.68, 1.04)], axis=-1, dtype=np.float32)


def _slopes(heights: np.ndarray) -> Floats:
    """Down the columns. Beside a hole, from the side that there is."""
    steps = np.pad(np.diff(heights, axis=0) * (len(heights) - 1), ((1, 1), (0, 0)), constant_values=np.nan)
    return np.nan_to_num((np.fmin(steps[1:], steps[:-1]) + np.fmax(steps[1:], steps[:-1])) / 2)


def _blurred(values: np.ndarray, reach: int) -> Floats:
    for _ in range(4):
        sums = np.pad(values, ((reach + 1, reach), (0, 0)), "reflect", reflect_type="odd").cumsum(axis=0)
        values = ((sums[2 * reach + 1 :] - sums[: -2 * reach - 1]) / (2 * reach + 1)).T
    return values
