"""An immutable column, kept as a tree of runs so that an edit shares all but a few nodes with the column before it."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, wraps
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from gdstudio.data.cells import LEVEL_KINDS, Cells, Kind, Kinds
from gdstudio.descent.dataset import Floats, Mask

if TYPE_CHECKING:
    import polars as pl

_DEEPEST = 48
_SAMPLE = 500
_Fact = TypeVar("_Fact")


class _Pair:
    __slots__ = ("depth", "left", "right", "size")

    def __init__(self, left: "_Tree", right: "_Tree") -> None:
        self.left, self.right = left, right
        self.size = len(left) + len(right)
        self.depth: int = 1 + max(getattr(left, "depth", 0), getattr(right, "depth", 0))

    def __len__(self) -> int:
        return self.size


_Tree = Cells | _Pair


def _cut(tree: _Tree, start: int, stop: int) -> _Tree:
    if start <= 0 and stop >= len(tree):
        return tree
    if isinstance(tree, Cells):
        return tree[max(start, 0) : stop]
    middle = len(tree.left)
    if stop <= middle:
        return _cut(tree.left, start, stop)
    right = _cut(tree.right, start - middle, stop - middle)
    return right if start >= middle else _Pair(_cut(tree.left, start, middle), right)


def _balanced(trees: Sequence[_Tree]) -> _Tree:
    middle = len(trees) // 2
    return _Pair(_balanced(trees[:middle]), _balanced(trees[middle:])) if middle else trees[0]


def _runs(tree: _Tree) -> Iterator[Cells]:
    pending = [tree]
    while pending:
        if isinstance(node := pending.pop(), Cells):
            yield node
        else:
            pending += node.right, node.left


class Column:
    def __init__(self, tree: _Tree) -> None:
        self._tree = tree
        self._numbers: weakref.ref[Floats] | None = None

    def __len__(self) -> int:
        return len(self._tree)

    def spliced(self, changes: Iterable[tuple[range, Cells]]) -> "Column":
        """With other cells in place of each range. The ranges are in order and do not overlap."""
        trees, start = [], 0
        for rows, cells in changes:
            trees += [_cut(self._tree, start, rows.start), cells]
            start = rows.stop
        trees.append(_cut(self._tree, start, len(self)))
        tree = _balanced([tree for tree in trees if len(tree)] or [Cells.empty(0)])
        return Column(_balanced(list(_runs(tree))) if getattr(tree, "depth", 0) > _DEEPEST else tree)

    def cells(self, rows: range | None = None) -> Cells:
        return Cells.joined(list(_runs(self._tree if rows is None else _cut(self._tree, rows.start, rows.stop))))

    def numbers(self) -> Floats:
        """The same array for as long as anyone holds it. The column does not, or the undo stack would fill memory."""
        if isinstance(self._tree, Cells) and self._tree.values.flags.c_contiguous:
            return self._tree.values
        if (numbers := self._numbers() if self._numbers else None) is None:
            numbers = np.concatenate([run.values for run in _runs(self._tree)])
            numbers.flags.writeable = False
            self._numbers = weakref.ref(numbers)
        return numbers

    def kinds(self) -> Kinds:
        return np.concatenate([run.kinds for run in _runs(self._tree)])

    @cached_property
    def counts(self) -> dict[Kind, int]:
        kinds = self.kinds()
        return {kind: int(np.count_nonzero(kinds == kind.value)) for kind in Kind}

    @property
    def has_texts(self) -> bool:
        """False if the values say all there is to say."""
        return any(run.texts is not None for run in _runs(self._tree))

    @property
    def is_text(self) -> bool:
        return self.counts[Kind.WORD] > self.counts[Kind.NUMBER] + self.counts[Kind.UNSETTLED]

    @property
    def is_numeric(self) -> bool:
        return not self.is_text and self.counts[Kind.NUMBER] + self.counts[Kind.UNSETTLED] > 0

    def filled(self) -> Mask:
        """The cells that hold a number or a word. In a text column, each names a level."""
        kinds = self.kinds()
        return np.logical_or.reduce([kinds == kind.value for kind in LEVEL_KINDS])

    def sample(self, kind: Kind | None = None) -> "pl.Series":
        """The texts of some hundred cells from all over the column: of one kind, or else of the filled ones."""
        rows = np.flatnonzero(self.filled() if kind is None else self.kinds() == kind.value)
        return self.cells().at(rows[:: len(rows) // _SAMPLE + 1]).all_texts().str.strip_chars()

    def kind(self, row: int) -> Kind:
        run, row = self._find(row)
        return Kind(int(run.kinds[row]))

    def text(self, row: int) -> str:
        run, row = self._find(row)
        return run.text(row)

    def same(self, other: "Column") -> bool:
        return self is other or self.cells().same(other.cells())

    def _find(self, row: int) -> tuple[Cells, int]:
        tree, row = self._tree, int(row)
        while isinstance(tree, _Pair):
            middle = len(tree.left)
            tree, row = (tree.left, row) if row < middle else (tree.right, row - middle)
        return tree, row


def remembered(find: Callable[[Column], _Fact]) -> Callable[[Column], _Fact]:
    """Finds a small fact once for each column, and keeps it for as long as the column lives."""
    known: weakref.WeakKeyDictionary[Column, _Fact] = weakref.WeakKeyDictionary()

    @wraps(find)
    def recall(column: Column) -> _Fact:
        if column not in known:
            known[column] = find(column)
        return known[column]

    return recall
