"""A run of cells from one column. polars is imported only where there is text, so that an empty table loads fast."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gdstudio.descent.dataset import Floats, Indices, Mask

if TYPE_CHECKING:
    import polars as pl

Kinds = NDArray[np.uint8]


class Kind(IntEnum):
    EMPTY = 0
    NUMBER = 1
    MISSING = 2  # n/a, ?, #DIV/0!, inf
    UNSETTLED = 3  # 1,234
    WORD = 4
    SURPLUS = 5  # the rest of a line that had too many cells


LEVEL_KINDS = (Kind.NUMBER, Kind.UNSETTLED, Kind.WORD)  # the cells of a text column that name a level


@dataclass(frozen=True, eq=False, slots=True)
class Cells:
    values: Floats  # nan unless the kind is NUMBER
    kinds: Kinds
    texts: "pl.Series | None" = None  # as written; null if empty, or a number in its shortest spelling

    def __post_init__(self) -> None:
        self.values.flags.writeable = self.kinds.flags.writeable = False

    @staticmethod
    def empty(count: int) -> "Cells":
        return Cells.of_numbers([np.nan]).repeated(count)

    @staticmethod
    def of_numbers(numbers: ArrayLike) -> "Cells":
        """A nan is an empty cell."""
        values = np.array(numbers, np.float64)
        kinds = np.isfinite(values).astype(np.uint8)
        texts = None
        if (infinite := np.isinf(values)).any():
            texts = no_texts(len(values)).scatter(np.flatnonzero(infinite), values[infinite].astype(str).tolist())
            kinds[infinite], values[infinite] = Kind.MISSING, np.nan
        return Cells(values, kinds, texts)

    @staticmethod
    def joined(runs: Sequence["Cells"]) -> "Cells":
        if len(runs) == 1:
            return runs[0]
        texts = None
        if any(run.texts is not None for run in runs):
            import polars as pl

            texts = pl.concat([run.kept_texts() for run in runs], rechunk=True)
        return Cells(np.concatenate([r.values for r in runs]), np.concatenate([r.kinds for r in runs]), texts)

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, rows: slice) -> "Cells":
        return Cells(self.values[rows], self.kinds[rows], None if self.texts is None else self.texts[rows])

    def at(self, rows: Indices) -> "Cells":
        return Cells(self.values[rows], self.kinds[rows], None if self.texts is None else self.texts.gather(rows))

    def repeated(self, count: int) -> "Cells":
        """The first cell, `count` times."""
        texts = None if self.texts is None else self.texts.new_from_index(0, count)
        return Cells(np.broadcast_to(self.values[0], count), np.broadcast_to(self.kinds[0], count), texts)

    def with_rows(self, rows: Indices, cells: "Cells") -> "Cells":
        values, kinds = self.values.copy(), self.kinds.copy()
        values[rows], kinds[rows] = cells.values, cells.kinds
        return Cells(values, kinds, self.kept_texts().clone().scatter(rows, cells.kept_texts()))

    def with_surplus(self, rows: Indices, rests: "pl.Series") -> "Cells":
        return self.with_rows(
            rows, Cells(np.full(len(rows), np.nan), np.full(len(rows), Kind.SURPLUS, np.uint8), rests)
        )

    def are(self, kind: Kind) -> Mask:
        return self.kinds == kind.value  # NumPy would widen every byte to compare it with the enum itself

    def text(self, row: int) -> str:
        if self.texts is not None and (text := self.texts[row]) is not None:
            return text
        return _shortest(float(self.values[row])) if self.kinds[row] else ""

    def kept_texts(self) -> "pl.Series":
        return no_texts(len(self)) if self.texts is None else self.texts

    def all_texts(self) -> "pl.Series":
        """Every cell as text that reads back exactly, and null for an empty one."""
        import polars as pl

        from gdstudio.data.texts import evaluated, shortest

        if self.texts is not None and self.texts.null_count() == np.count_nonzero(self.kinds == 0):
            return self.texts
        texts = evaluated(pl.Series(self.values, nan_to_null=True), shortest(pl.first()))
        return texts if self.texts is None else self.texts.fill_null(texts)

    def same(self, other: "Cells") -> bool:
        numbers = self.are(Kind.NUMBER)
        return (
            np.array_equal(self.kinds, other.kinds)
            and np.array_equal(self.values[numbers].view(np.int64), other.values[numbers].view(np.int64))
            and (self.texts is other.texts or self.kept_texts().equals(other.kept_texts()))
        )


def _shortest(value: float) -> str:
    """What `texts.shortest` gives, without polars."""
    if 1e-5 <= abs(value) < 1e-4:
        return np.format_float_positional(value)
    text = repr(value).replace("e-0", "e-")
    return text.removesuffix(".0") if abs(value) < 1e15 else text


def no_texts(count: int) -> "pl.Series":
    import polars as pl

    return pl.Series(dtype=pl.String).clear(count)
