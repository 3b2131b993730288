"""A surface, pixel by pixel. Importing this loads numba, which is slow.

There is no perspective, so a column of pixels shows one upright cut through the surface. Going along that cut from
near to far, each piece of it paints those pixels that no nearer piece has taken.
"""

import math

import numba
import numpy as np

from gdstudio.descent.code_cache import keep_on_disk
from gdstudio.descent.dataset import Floats


@numba.njit(nogil=True, error_model="numpy", fastmath={"contract", "arcp", "nsz"})
def paint(
    grid: np.ndarray,
    sides: Floats,
    origin: Floats,
    lamps: Floats,
    colors: np.ndarray,
    style: tuple[float, float, float, float],
    pixels: np.ndarray,
    nearness: np.ndarray,
) -> None:
    """A point is at point·sides + origin. `nearness` gets the row of the floor under what each pixel shows.

    `grid` is (y, x, 4): the height, its two slopes, and how open to the sky it is. `lamps` are the way to the light,
    and halfway from that to the eye. `colors` is (2, heights, 3): in the light and in shadow. `style` is the box's
    height, the number of contours, and their width and the length of a step along a cut, in pixels.
    """
    tall, contours, width, stride = style
    rows, columns = pixels.shape
    last, shades = grid.shape[0] - 1, colors.shape[1] - 1
    area = sides[0, 0] * sides[1, 1] - sides[1, 0] * sides[0, 1]
    x_across, y_across = sides[1, 1] / area, -sides[0, 1] / area
    x_down, y_down = -sides[1, 0] / area + 1e-14, sides[0, 0] / area + 1e-14
    rise = sides[2, 1]
    for column in range(columns):
        x0, y0 = (column + 0.5 - origin[0]) * x_across, (column + 0.5 - origin[0]) * y_across
        near = min(max(-x0 / x_down, (1 - x0) / x_down), max(-y0 / y_down, (1 - y0) / y_down))
        far = max(min(-x0 / x_down, (1 - x0) / x_down), min(-y0 / y_down, (1 - y0) / y_down))
        if not near > far:
            continue
        steps = int((near - far) / stride) + 1
        step = (far - near) / steps
        row_before = height_before = math.nan
        for index in range(steps + 1):
            down = near + step * index
            x = min(max((x0 + down * x_down) * last, 0.0), last - 1e-3)
            y = min(max((y0 + down * y_down) * last, 0.0), last - 1e-3)
            i, j = int(x), int(y)
            d = (x - i) * (y - j)
            b, c = x - i - d, y - j - d
            a = 1 - b - c - d
            height = a * grid[j, i, 0] + b * grid[j, i + 1, 0] + c * grid[j + 1, i, 0] + d * grid[j + 1, i + 1, 0]
            row = origin[1] + down + height * rise
            from_row, from_height, row_before, height_before = row_before, height_before, row, height
            if math.isnan(row + from_row):
                continue
            first, end = max(int(min(row, from_row) + 0.5), 0), min(int(max(row, from_row) + 0.5), rows)
            while first < end and pixels[first, column]:
                first += 1
            if first >= end:
                continue

            east = a * grid[j, i, 1] + b * grid[j, i + 1, 1] + c * grid[j + 1, i, 1] + d * grid[j + 1, i + 1, 1]
            north = a * grid[j, i, 2] + b * grid[j, i + 1, 2] + c * grid[j + 1, i, 2] + d * grid[j + 1, i + 1, 2]
            upright = 1 / math.sqrt(1 + tall * tall * (east * east + north * north))
            facing = (lamps[0, 2] - tall * (east * lamps[0, 0] + north * lamps[0, 1])) * upright
            gloss = max((lamps[1, 2] - tall * (east * lamps[1, 0] + north * lamps[1, 1])) * upright, 0.0) ** 32
            light = (0.5 + 0.5 * facing) ** 2 * grid[j, i, 3]
            if row > from_row:  # the underside
                light, gloss = 0.16 + 0.3 * (0.5 - 0.5 * facing), 0.0
            # Contours keep their width on the screen, and fade where they crowd.
            sideways, inward = east * x_across + north * y_across, east * x_down + north * y_down
            crowding = contours * math.sqrt(sideways**2 + inward**2) / (abs(1 + inward * rise) + 1e-9) + 1e-9
            apart, ink = 1 / crowding, min(max(1.3 - 4 * crowding * width, 0.0), 1.0)
            slope = (height - from_height) / (row - from_row)
            for at in range(first, end):
                level = from_height + (at + 0.5 - from_row) * slope
                if pixels[at, column] or not -1e-3 <= level <= 1.001:
                    continue
                count = level * contours
                nearest = int(count + 0.5)
                line = min(max(width / 2 + 0.5 - abs(count - nearest) * apart, 0.0), 1.0)
                line = line * ink if 0 < nearest < contours else 0.0
                lit, shine = light * (1 - 0.42 * line), 0.2 * gloss
                shade, color = min(max(int(level * shades), 0), shades), 255
                for part in range(3):
                    value = colors[1, shade, part] + (colors[0, shade, part] - colors[1, shade, part]) * lit
                    color = color << 8 | min(int(value + (255 - value) * shine), 255)
                pixels[at, column], nearness[at, column] = color, origin[1] + down


keep_on_disk(paint, [__file__])
