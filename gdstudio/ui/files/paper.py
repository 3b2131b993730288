"""How a figure is to look: its views, title, physical size and type size, with the limits of each."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from gdstudio.descent.value_types import parse_number
from gdstudio.message import InputError
from gdstudio.ui.stage.catalog import MOST, VIEWS, places

PRESETS = ("slide", "report", "column")
POINTS_PER_CM = 72 / 2.54
_LEAST_CM, _MOST_CM = 4, 60
_LEAST_TYPE, _MOST_TYPE = 5, 72
_PRINT_TYPE = 8.0  # smaller type is hard to read on paper
_VIEW_EMS, _TITLE_EMS = (21, 14), 3  # the least room for a view, across and down, and for a title, in type sizes
_LONGEST_TITLE = 300


class Size(NamedTuple):
    """In centimeters."""

    width: float
    height: float


class Place(NamedTuple):
    """In shares of the room that the views have."""

    left: float
    top: float
    width: float
    height: float


def window_places(count: int) -> list[Place]:
    width = 1 / min(count, 2)
    return [Place(column * width, row / 2, width, rows / 2) for row, column, rows in places(count)]


def preset_size(name: str, views: int) -> Size:
    """A figure for a page grows taller with its views."""
    if name == "slide":
        return Size(33.867, 19.05)
    if name == "report":
        return Size(17, {1: 10, 2: 8.5}.get(views, 13))
    return Size(8.5, 1.5 + 5.5 * views)


def read_size(text: str, views: int) -> Size:
    if (text := text.strip().lower()) in PRESETS:
        return preset_size(text, views)
    try:
        width, height = map(parse_number, re.split("[x×]", text.removesuffix("cm")))
    except ValueError:
        raise InputError(
            "The size must be one of {presets}, or a width and a height in cm such as 12x8, not '{text}'.",
            presets=PRESETS,
            text=text,
        ) from None
    return Size(width, height)


def read_type_size(text: str) -> float | None:
    """None for an empty text."""
    try:
        return parse_number(text.strip().removesuffix("pt")) if text.strip() else None
    except ValueError:
        raise InputError("The type size must be a number of points, such as 9, not '{text}'.", text=text) from None


def check_views(keys: tuple[str, ...]) -> None:
    if not keys or set(keys) - set(VIEWS) or len(keys) > MOST:
        raise InputError("Choose up to {most} views from: {known}.", most=MOST, known=tuple(VIEWS))


@dataclass(frozen=True)
class Paper:
    """Raises InputError if such a figure could not be read."""

    keys: tuple[str, ...]
    title: str | None = None  # None for the verdict and the equation
    size: Size = preset_size("slide", 1)  # noqa: RUF009  (immutable)
    type_size: float | None = None  # in points; None suits it to the size
    dark: bool = False
    moving: bool = False  # an animation

    def __post_init__(self) -> None:
        check_views(self.keys)
        if len(self.title or "") > _LONGEST_TITLE:
            raise InputError("A title can have up to {most} characters.", most=_LONGEST_TITLE)
        if not all(_LEAST_CM <= side <= _MOST_CM for side in self.size):
            raise InputError(
                "The width and the height must be from {least} to {most} cm.", least=_LEAST_CM, most=_MOST_CM
            )
        if self.type_size is not None and not _LEAST_TYPE <= self.type_size <= _MOST_TYPE:
            raise InputError("The type size must be from {least} to {most} points.", least=_LEAST_TYPE, most=_MOST_TYPE)
        if self._largest_type < _LEAST_TYPE:
            raise InputError("The figure is too small for {n:view|views}. Make it larger.", n=len(self.keys))
        if self.points > self._largest_type:
            raise InputError(
                "Type of {points} points leaves no room for the views. Use {most} or less, or make the figure larger.",
                points=self.points,
                most=self._largest_type,
            )

    @property
    def points(self) -> float:
        if self.type_size is not None:
            return self.type_size
        ems = {1: 64, 2: 76}.get(len(self.keys), 94)  # across the whole figure
        if self.moving:
            ems = min(ems, 80)  # a GIF has few pixels for each letter
        return min(max(round(self.size.width * POINTS_PER_CM / ems, 1), _PRINT_TYPE), self._largest_type)

    @property
    def places(self) -> list[Place]:
        """As in the window, or in one row or one column if that gives the views a better shape."""
        count = len(self.keys)
        across = [Place(index / count, 0, 1 / count, 1) for index in range(count)]
        down = [Place(0, index / count, 1, 1 / count) for index in range(count)]
        return max(window_places(count), across, down, key=self._type_for)

    @property
    def _largest_type(self) -> float:
        return math.floor(2 * self._type_for(self.places)) / 2

    def _type_for(self, arrangement: list[Place]) -> float:
        width, height = (side * POINTS_PER_CM for side in self.size)
        across = _VIEW_EMS[0] / min(place.width for place in arrangement)
        down = _VIEW_EMS[1] / min(place.height for place in arrangement) + (0 if self.title == "" else _TITLE_EMS)
        return min(width / across, height / down)
