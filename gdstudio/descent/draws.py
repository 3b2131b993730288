"""Which rows each step of a sampled run uses."""

import math
from typing import Any

import numpy as np

from gdstudio.descent.dataset import Indices

SAMPLINGS = ("in-order", "shuffle", "replace")
IN_ORDER, SHUFFLE, REPLACE = range(len(SAMPLINGS))
NOISE_STREAM = 3 << 32  # above every seed, so that noise is unrelated to the rows drawn and to a random start


def mix(key: Any, number: Any) -> Any:
    """Output `number` of the SplitMix64 stream that starts at `key`. Takes and gives unsigned 64-bit integers."""
    z = key + (number + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


def epoch_key(seed: int, epoch: int) -> Any:
    return mix(np.uint64(seed), np.uint64(epoch))


def normal(seed: int, number: int) -> float:
    """Draw `number` from the standard normal distribution, by Box and Muller's method."""
    key = np.uint64(NOISE_STREAM + seed)
    first = (float(mix(key, np.uint64(2 * number)) >> np.uint64(11)) + 1) / 2.0**53
    second = float(mix(key, np.uint64(2 * number + 1)) >> np.uint64(11)) / 2.0**53
    return np.sqrt(-2 * np.log(first)) * np.cos(2 * np.pi * second)


def below(m: int, key: Any, number: int) -> Any:
    """A random whole number from 0 to m − 1."""
    return np.int64((mix(key, np.uint64(number)) >> np.uint64(24)) * np.uint64(m) >> np.uint64(40))


def shuffled(place: int, m: int, key: Any) -> int:
    """A Feistel network permutes a square of at least m cells, and going round again skips the spare ones."""
    side = int(math.sqrt(m)) + 1
    left, right = divmod(place, side)
    while True:
        for turn in range(4):
            total = left + below(side, key, turn * side + right)
            left, right = right, total - side if total >= side else total
        if left * side + right < m:
            return left * side + right


def fill(queue: Indices, sampling: int, seed: int, m: int, first: int) -> None:
    """Write the rows drawn from draw number `first` on: a pure function, so that any iteration can be recomputed."""
    if sampling == REPLACE:
        key = epoch_key(seed, 0)
        for ahead in range(len(queue)):
            queue[ahead] = below(m, key, first + ahead)
        return
    epoch, place = divmod(first, m)
    for ahead in range(len(queue)):
        queue[ahead] = shuffled(place, m, epoch_key(seed, epoch)) if sampling == SHUFFLE else place
        epoch, place = (epoch, place + 1) if place + 1 < m else (epoch + 1, 0)


def drawn_before(sampling: int, m: int, size: int, k: Any) -> Any:
    """Rows drawn in k iterations. Without replacement an epoch's last batch may be short, as in a homework loop."""
    if sampling == REPLACE:
        return k * size
    epoch, batch = divmod(k, (m + size - 1) // size)
    return epoch * m + batch * size
