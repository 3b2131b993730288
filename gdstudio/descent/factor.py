"""One QR factorization of the table, from which everything else follows at a cost that does not depend on its rows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Mask

EPS = float(np.finfo(float).eps)
_BLOCK_CELLS = 2**16  # a block this size stays in the processor's cache
# OpenBLAS shares anything larger than a piece among threads, which only slows a narrow table and starves the window.
_PIECE_CELLS, _NARROW = 8192, 32


def upper(matrix: Floats) -> Floats:
    """The R of a QR factorization."""
    return np.asarray(np.linalg.qr(matrix, mode="r"))


def triangle(matrix: Floats) -> Floats:
    """A square upper-triangular R with ‖Rv‖ = ‖matrix·v‖ for every v."""
    r = upper(matrix)
    return np.vstack([r, np.zeros((r.shape[1] - len(r), r.shape[1]))])


def norm(values: Floats, axis: int = -1) -> Floats:
    """The Euclidean length, without overflow or underflow in the squares."""
    return np.hypot.reduce(np.abs(values), axis=axis)


def blocks(rows: int, columns: int) -> Iterator[slice]:
    size = max(8 * columns, _BLOCK_CELLS // columns)
    return (slice(first, first + size) for first in range(0, rows, size))


def gather(columns: Sequence[Floats], used: Mask, block: slice) -> Floats:
    """(columns, used rows of the block)"""
    cells = np.array([column[block] for column in columns])
    return cells if used[block].all() else cells[:, used[block]]


class _Block(NamedTuple):
    r: Floats  # of [1, columns − shift]
    shift: Floats
    low: Floats
    high: Floats


class Factor:
    """The R of [1, columns] over the used rows, scaled so that ‖Rv‖² is a mean and not a sum.

    Its first row is (1, means), and the rest, `centered`, factors the columns less their means. Blocks of rows whose
    cells are the same as in `like` are not factored again, and the result does not depend on whether they were.
    """

    def __init__(self, columns: Sequence[Floats], used: Mask, like: "Factor | None" = None) -> None:
        self.columns, self.used = columns, used
        self.count = int(np.count_nonzero(used))
        known = like._blocks if like and len(like.columns) == len(columns) else []
        self._blocks: list[_Block | None] = []
        for index, block in enumerate(blocks(len(used), len(columns))):
            same = like is not None and index < len(known) and self._agrees(like, block)
            self._blocks.append(known[index] if same else self._factor(block))

        parts = [part for part in self._blocks if part]
        self.low = np.min([part.low for part in parts], axis=0)
        self.high = np.max([part.high for part in parts], axis=0)
        shifts = np.array([part.shift for part in parts])
        shift = np.clip(shifts.mean(axis=0), self.low, self.high)
        stack = np.vstack([part.r for part in parts])
        stack[:, 1:] += stack[:, :1] * np.repeat(shifts - shift, [len(part.r) for part in parts], axis=0)
        r = triangle(stack)
        self.mean: Floats = shift + r[0, 1:] / r[0, 0]
        self.centered: Floats = r[1:, 1:] / np.sqrt(self.count)
        self.deviation = norm(self.centered, axis=0)  # exactly 0 for a constant column, whose shift is its value

    def _agrees(self, other: "Factor", block: slice) -> bool:
        pairs = zip([self.used, *self.columns], [other.used, *other.columns], strict=True)
        return all(ours is theirs or ours[block].tobytes() == theirs[block].tobytes() for ours, theirs in pairs)

    def _factor(self, block: slice) -> _Block | None:
        cells = gather(self.columns, self.used, block)
        if not cells.size:
            return None
        low, high = cells.min(axis=1), cells.max(axis=1)
        # Factoring differences from a nearby value keeps the digits of columns such as Unix times.
        shift = np.clip(cells.mean(axis=1), low, high)
        width, count = len(cells) + 1, cells.shape[1]
        length = _PIECE_CELLS // width if width <= _NARROW and count * width > _PIECE_CELLS else count
        shifted = np.zeros((width, -(-count // length) * length))  # rows of zeros change nothing
        shifted[0, :count] = 1
        np.subtract(cells, shift[:, None], out=shifted[1:, :count])
        pieces = upper(shifted.reshape(width, -1, length).transpose(1, 2, 0))
        return _Block(upper(np.vstack(list(pieces))) if len(pieces) > 1 else pieces[0], shift, low, high)

    def design(self, intercept: bool, center: Floats, scale: Floats) -> Floats:
        """Triangular [A z] with mean squared error ‖Aθ − z‖², for features (x − center)/scale and the last column."""
        stack = np.vstack([self.mean - np.append(center, 0), self.centered]) / np.append(scale, 1)
        return np.hstack([np.eye(len(stack), 1), stack]) if intercept else triangle(stack)
