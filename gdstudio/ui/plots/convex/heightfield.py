"""Any surface over the floor of a box, as a shaded picture, with a test for what it hides. It needs only NumPy.

The box is seen without perspective, so each column of pixels shows one upright cut through it. Going back along that
cut, a point is seen if it is higher on the screen than all before it: the horizon. A near wall that turns its
underside to the eye is of glass, so that one can look into a bowl.
"""

import numpy as np

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.space import Sight

_SLACK, _SLACK_PIXELS = 3, 3.0  # samples and pixels by which a point on the surface may seem to be behind it
_NOTHING = np.float32(-1e9)


class Shading:
    """`heights` are (y, x) over the whole floor, and are cut off at the top of the box.

    `pixels` are premultiplied ARGB, from `palette`, which is (heights, brightnesses). Each stands for `grain` of the
    screen's, and the first is at `corner`.
    """

    def __init__(self, heights: Floats, sight: Sight, grain: float, palette: np.ndarray) -> None:
        self.sight, self.grain = sight, grain
        floor = np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) @ sight.sides[:2] + sight.origin
        self.corner = np.array([floor[:, 0].min(), floor[:, 1].min() + sight.sides[2, 1]])
        columns, rows = np.maximum(np.ceil((floor.max(axis=0) - self.corner) / grain), 2).astype(int).tolist()
        self._bottom = self.corner[1] + rows * grain

        with np.errstate(all="ignore"):
            floor_y, cuts = self._cuts(_lit(heights, sight), columns, max(columns, 8))
            present = _under_top(cuts.real)
            np.clip(cuts.real, 0, 1, out=cuts.real)
            up = ((self._bottom - floor_y - cuts.real * sight.sides[2, 1]) / grain).astype(np.float32)
            seen = self._find_horizons(up, present)
            self.pixels = _painted(up, cuts, seen, rows, palette)

    def _cuts(self, surface: np.ndarray, columns: int, depths: int) -> tuple[Floats, np.ndarray]:
        """(columns, depths), from near to far: the pixel row of the floor, and the surface over it."""
        to_floor = np.linalg.inv(self.sight.sides[:2])
        x = self.corner[0] + (np.arange(columns) + 0.5) * self.grain - self.sight.origin[0]
        bases, slants = x[:, None] * to_floor[0], np.where(np.abs(to_floor[1]) < 1e-12, 1e-12, to_floor[1])
        edges = np.array([-bases / slants, (1 - bases) / slants])
        near, far = edges.max(axis=0).min(axis=1), edges.min(axis=0).max(axis=1)
        missed = near < far
        near[missed] = far[missed] = 0
        y = (near[:, None] + (far - near)[:, None] * np.linspace(0, 1, depths)).astype(np.float32)
        self._near, self._far = near + self.sight.origin[1], far + self.sight.origin[1]
        bases, slants = bases.astype(np.float32), slants.astype(np.float32)
        cuts = _between(surface, bases[:, :1] + y * slants[0], bases[:, 1:] + y * slants[1])
        cuts[missed] = 2
        return y + np.float32(self.sight.origin[1]), cuts

    def _find_horizons(self, up: Floats, present: np.ndarray) -> np.ndarray:
        """Returns which samples are seen. Below a cut's near end, the horizon starts from its lowest point."""
        self._brim = up[np.arange(len(up)), present.argmax(axis=1)]
        self._lowest = np.where(present, up, np.inf).argmin(axis=1)
        behind_glass = present & (np.arange(up.shape[1]) >= self._lowest[:, None])
        self._horizon = np.maximum.accumulate(np.where(present, up, _NOTHING), axis=1)
        self._inner_horizon = np.maximum.accumulate(np.where(behind_glass, up, _NOTHING), axis=1)
        brim = self._brim[:, None]
        at_brim = (up == brim) & (self._lowest == present.argmax(axis=1))[:, None]
        return np.where((up > brim) | at_brim, up == self._horizon, up == self._inner_horizon) & present

    def hides(self, points: Floats) -> tuple[np.ndarray, np.ndarray]:
        """For points of shape (n, 3): whether each is behind a hill, and whether it is on the near side of glass."""
        sides, (columns, depths) = self.sight.sides, self._horizon.shape
        with np.errstate(all="ignore"):
            x, floor_y = np.nan_to_num(points[:, :2] @ sides[:2] + self.sight.origin).T
            up = (self._bottom - floor_y - points[:, 2] * sides[2, 1]) / self.grain
            place = (x - self.corner[0]) / self.grain - 0.5
            behind, before = (place > -1) & (place < columns), np.zeros(len(points), bool)
            # On a steep wall the next column is much higher, so a point is hidden only if both hide it.
            for column in np.clip([np.floor(place), np.ceil(place)], 0, columns - 1).astype(int):
                along = (self._near[column] - floor_y) / (self._near - self._far + 1e-9)[column] * (depths - 1)
                depth = np.clip(along - _SLACK, 0, depths - 1).astype(int)
                over = (up > self._brim[column]) & (along > _SLACK)
                horizon = np.where(over, self._horizon[column, depth], self._inner_horizon[column, depth])
                behind &= (along > _SLACK) & (horizon > up + _SLACK_PIXELS / self.grain)
                before |= (along < self._lowest[column] - 1) & (up <= self._brim[column] + _SLACK_PIXELS / self.grain)
        return behind, before


def _lit(heights: Floats, sight: Sight) -> np.ndarray:
    """Height and brightness as one complex number, so that one interpolation serves for both."""
    surface = np.empty(heights.shape, np.complex64)
    surface.real = np.clip(np.nan_to_num(heights, nan=2), -1, 4)
    along_y, along_x = np.gradient(surface.real * np.float32(sight.height * (len(heights) - 1)))
    x, y, z = sight.light.tolist()
    surface.imag = 0.5 + 0.5 * (z - x * along_x - y * along_y) / np.sqrt(1 + along_x**2 + along_y**2)
    return surface


def _between(grid: np.ndarray, x: Floats, y: Floats) -> np.ndarray:
    """Bilinear, at shares of a square grid's sides."""
    side, flat = len(grid), grid.ravel()
    x, y = (np.clip(each * (side - 1), 0, side - 1.001) for each in (x, y))
    left, below = np.floor(x), np.floor(y)
    cells, across = (below * side + left).astype(np.intp), x - left
    low, high = flat.take(cells), flat.take(cells + side)
    low += (flat.take(cells + 1) - low) * across
    high += (flat.take(cells + side + 1) - high) * across
    return low + (high - low) * (y - below)


def _under_top(heights: Floats) -> np.ndarray:
    """Each cut from where it first comes into the box to where it last leaves. Hills between have flat tops."""
    inside, depths = heights < 1, np.arange(heights.shape[1])
    first, last = inside.argmax(axis=1), depths[-1] - inside[:, ::-1].argmax(axis=1)
    return (depths >= first[:, None] - 1) & (depths <= last[:, None] + 1) & inside.any(axis=1, keepdims=True)


def _painted(up: Floats, cuts: np.ndarray, seen: np.ndarray, rows: int, palette: np.ndarray) -> np.ndarray:
    """(rows, columns). The columns are laid end to end, so that one interpolation fills them all."""
    if not seen.any():
        return np.zeros((rows, len(up)), np.uint32)
    starts = np.arange(len(up))[:, None] * (rows + 4.0)
    places, centers = (up + starts)[seen], np.arange(rows, dtype=np.float32) + 0.5
    order = np.argsort(places, kind="stable")
    low, high = np.where(seen, up, np.inf).min(axis=1), np.where(seen, up, -np.inf).max(axis=1)
    cover = np.minimum(centers - low[:, None], high[:, None] - centers) + 0.5
    covered = cover > 0
    wanted = (np.clip(centers, low[:, None], high[:, None]) + starts)[covered]
    shades = np.interp(wanted, places[order], cuts[seen][order])
    levels, lights = palette.shape
    level = (np.sqrt(np.abs(shades.real)) * (levels - 1)).astype(np.intp)
    colors = palette.take(level * lights + (shades.imag * (lights - 1)).astype(np.intp), mode="clip")
    edge = np.flatnonzero((cover := cover[covered]) < 1)
    colors[edge] = (colors[edge, None].view(np.uint8) * cover[edge, None]).astype(np.uint8).view(np.uint32)[:, 0]
    pixels = np.zeros(covered.shape, np.uint32)
    pixels[covered] = colors
    return np.ascontiguousarray(pixels.T[::-1])
