"""A quadratic loss in a box: a bowl of glass, whose rings are exact ellipses."""

from copy import copy

import numpy as np
from PySide6.QtGui import QBrush, QColor, QLinearGradient

from gdstudio.descent.dataset import Floats
from gdstudio.ui.plots.section import Section
from gdstudio.ui.plots.space import (
    ON_FLOOR,
    Space,
)
from gdstudio.ui.style.theme import Look, blend, faded

_BANDS = 8  # of color, from the bottom to the rim
_RINGS_IN_BAND = 3


def _circle(count: int) -> Floats:
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.column_stack([np.cos(angles), np.sin(angles)])


AROUND = _circle(72)
_OUTWARD = _circle(180).astype(np.float32)


def _loss(section: Section, places: Floats, theta: Floats) -> Floats:
    """At places, (..., 2), in the slice through θ."""
    thetas = np.tile(theta, (*places.shape[:-1], 1))
    thetas[..., section.pair] = places
    return section.objective.loss(section.units.convert(thetas, section.objective.units))


def rings_at(section: Section, losses: Floats, theta: Floats) -> Floats:
    """(losses, corners, 2): the contours of the slice through θ, anticlockwise, with their corners in step.

    A loss below the lowest gives the lowest place. In a trough, which has no closed contours, they are not finite.
    """
    section = copy(section)
    section.theta = theta
    scale = 1 / np.where(section.steepness > 0, section.steepness, 1)
    center, turn, steepness = section.ellipse(scale, section.optimum[section.pair])
    with np.errstate(all="ignore"):
        radii = np.sqrt(np.maximum(losses - _loss(section, center * scale, theta), 0))
        around = AROUND * (1, np.sign(np.linalg.det(turn)))
        return (center + radii[:, None, None] * (around / steepness @ turn)) * scale


def draw_glass_bowl(space: Space, section: Section, theta: Floats, rim: float) -> None:
    """The slice through θ, up to the loss `rim`."""
    look, thin = space.canvas.look, space.canvas.thin
    lowest = float(_loss(section, rings_at(section, np.zeros(1), theta)[0, 0], theta))
    if not lowest < rim:
        return
    losses = lowest + (rim - lowest) * np.linspace(0, 1, _BANDS * _RINGS_IN_BAND + 1) ** 2
    places = rings_at(section, losses, theta)
    rings = space.box.shares(places[..., 0], places[..., 1], losses[:, None])
    if not np.isfinite(rings).all():
        return
    following, pixels = np.roll(rings, -1, axis=1), space.pixels(rings)
    lines = slice(_RINGS_IN_BAND, None, _RINGS_IN_BAND)
    mapped = slice(2 * _RINGS_IN_BAND, None, 2 * _RINGS_IN_BAND)
    space.segments(rings[mapped] * ON_FLOOR, following[mapped] * ON_FLOOR, faded(look.data, 0.35), thin)

    # The bowl is of glass, so its far inside shows whole. Each level of that is the outline of all that is below.
    outlines = _outlines(pixels)[lines]
    deep, exporting = blend(look.valley[0], look.data, 0.25), space.canvas.exporting
    for band in reversed(range(_BANDS)):
        color = blend(deep, look.valley[1], (0.8 if look.dark else 0.92) * band / _BANDS)
        space.fill([outlines[band]], _shade(look, outlines[-1], color) if exporting else color)
    if not exporting:  # one veil over all the bands is quicker, but a PDF loses a gradient's transparency
        space.fill([outlines[-1]], _shade(look, outlines[-1]))

    inside = _shows_inside(pixels)
    for side, opacity in ((inside, 0.5), (~inside, 0.14)):
        seen, ribs = side[lines], side[1:, ::6]
        starts = np.vstack([rings[lines][seen], rings[:-1, ::6][ribs]])
        ends = np.vstack([following[lines][seen], rings[1:, ::6][ribs]])
        space.segments(starts, ends, faded(look.data, opacity), thin)
    space.canvas.outlines(outlines[-1:, :, 0], outlines[-1:, :, 1], blend(look.data, look.card, 0.3), thin)
    space.segments(rings[-1], following[-1], look.data, 1.8)


def _shade(look: Look, outline: Floats, ground: QColor | None = None) -> QBrush:
    """As if lit from the left, which leaves the left of the inside in shadow. With no ground, it is a veil."""
    shadow, light = ("#000000", look.data) if look.dark else (look.data, "#ffffff")
    gradient = QLinearGradient(outline[:, 0].min(), 0, outline[:, 0].max(), 0)
    for share, color, opacity in ((0, shadow, 0.3), (0.42, shadow, 0), (0.68, light, 0.22), (1, light, 0)):
        gradient.setColorAt(share, faded(color, opacity) if ground is None else blend(ground, color, opacity))
    return QBrush(gradient)


def _outlines(rings: Floats) -> Floats:
    """For each of the rings, in pixels, the convex outline of it and all before it: the farthest corner each way."""
    reaches = _OUTWARD @ rings.astype(np.float32).transpose(0, 2, 1)  # (rings, ways, corners)
    corners, levels = reaches.argmax(axis=2), np.arange(len(rings))[:, None]
    farthest = np.take_along_axis(reaches, corners[..., None], axis=2)[..., 0]
    winners = np.maximum.accumulate(np.where(farthest >= np.maximum.accumulate(farthest), levels, 0))
    return rings[winners, np.take_along_axis(corners, winners, axis=0)]


def _shows_inside(rings: Floats) -> np.ndarray:
    """For each corner of the rings, in pixels, whether the surface there turns its inside to the eye."""
    along, upward = np.roll(rings, -1, axis=1) - rings, np.gradient(rings, axis=0)
    return along[..., 0] * upward[..., 1] > along[..., 1] * upward[..., 0]
