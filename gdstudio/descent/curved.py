"""Steps that use the loss around θ. Each function takes one θ, or one in each row."""

from typing import Any

import numpy as np

_SINGULAR = 1e-14  # the least curvature over the largest, once each θ is scaled to a curvature of 1
_TRIES = 200


def dot(a: Any, b: Any) -> Any:
    return (a * b).sum(axis=-1, keepdims=True)


def newton_direction(hessian: Any, g: Any) -> Any:
    """H⁻¹g, and nan where H has no inverse."""
    scale = np.sqrt(np.abs(hessian).max(axis=-1))
    diagonal = np.sqrt(np.abs(np.diagonal(hessian, axis1=-2, axis2=-1)))
    scale = np.where(diagonal > 1e-100 * scale, diagonal, scale) + 1e-150
    values, vectors = np.linalg.eigh(np.nan_to_num(hessian / scale[..., None] / scale[..., None, :]))
    invertible = np.abs(values).min(axis=-1, keepdims=True) > _SINGULAR * np.abs(values).max(axis=-1, keepdims=True)
    along = (vectors * (g / scale)[..., None]).sum(axis=-2) / np.where(invertible, values, np.nan)
    return np.where(g.any(axis=-1, keepdims=True), (vectors * along[..., None, :]).sum(axis=-1) / scale, 0.0)


def conjugate_direction(g: Any, last_g: Any, last_p: Any) -> Any:
    """By Polak and Ribière's rule. It starts afresh wherever that would not lead downhill."""
    before = dot(last_g, last_g)
    beta = np.maximum(dot(g, g - last_g), 0) / np.where(before > 0, before, np.inf)
    p = g + beta * last_p
    return np.where(dot(p, g) > 0, p, g)


def line_to_bottom(objective: Any, theta: Any, g: Any, p: Any) -> Any:
    """The t at which θ − t·p is at the bottom of the local quadratic."""
    bend = dot(p, (objective.hessian(theta) * p[..., None, :]).sum(axis=-1))
    return dot(g, p) / np.where(bend != 0, np.abs(bend), np.inf)


def along_line(objective: Any, theta: Any, g: Any, p: Any) -> Any:
    """The t at which the loss of θ − t·p stops falling."""
    fall, t = dot(g, p), line_to_bottom(objective, theta, g, p)
    if objective.quadratic:
        return t
    # Go out from θ until the slope turns, and then close in. The first try is short, so that no hill is leapt.
    t = np.where(fall > 0, np.fmin(np.where(t > 0, t, np.inf), 0.1 * np.sqrt((1 + dot(theta, theta)) / dot(p, p))), 0.0)
    low, high, low_fall, high_fall = 0 * t, np.inf + t, fall, np.nan + t
    lowest, done = objective.loss(theta)[..., None], t == 0
    for attempt in range(_TRIES):
        loss, falls = objective.loss(theta - t * p)[..., None], dot(objective.gradient(theta - t * p), p)
        lower = loss <= lowest + 1e-13 * np.abs(lowest)
        done = done | (lower & (np.abs(falls) <= 1e-10 * fall))
        onward = lower & (falls > 0)
        low, low_fall, lowest = np.where(onward, [t, falls, loss], [low, low_fall, lowest])
        high, high_fall = np.where(onward, [high, high_fall], [t, falls])
        narrow = high - low <= 1e-12 * low
        if (done | narrow).all():
            break
        crossing = low + (high - low) * low_fall / (low_fall - high_fall)  # where a straight slope would be zero
        trusted = (high_fall < 0) & (attempt % 3 < 2)
        t = np.where(done, t, np.where(np.isinf(high), 2 * t, np.where(trusted, crossing, (low + high) / 2)))
    t = np.where(done, t, low)
    return np.where(np.isfinite(t), t, 0.0)  # a slope too small to square gives no step
