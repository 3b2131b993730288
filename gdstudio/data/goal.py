"""What an exercise asks for. exercise.py judges a run by it, and applies its solution."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gdstudio.descent import limits
from gdstudio.descent.settings import SPECS, STOP_RULES
from gdstudio.descent.value_types import Amount, Choice, Count, Share, ValueType, typed_number
from gdstudio.message import InputError, Message, noop, number

DATA = "data"  # in `may_change`: the table's cells, and which rows are left out
LEFT_OUT = "left_out"  # in a solution: all the rows that it leaves out, as a tuple of indices
_MEASURES = {"stop_loss": "J", "stop_loss_change": "|ΔJ|", "stop_step": "‖Δθ‖"}  # of the stop rules that have a symbol


class _Number(Amount):
    def expected(self) -> Message:
        return Message("a number")

    def read(self, value: Any) -> float:
        return typed_number(value)


class _Accuracy(Share):
    def expected(self) -> Message:
        return Message("from 0 to 1, such as 0.95 or 95%")

    def read(self, value: Any) -> float:
        if (share := super().read(value)) > 1:
            raise ValueError(value)
        return share


class GoalKind(NamedTuple):
    label: str
    wording: str
    value: ValueType | None = None  # of the number that it takes, if any


KINDS = {
    "converge": GoalKind(noop("Converge"), noop("Converge")),
    "lowest": GoalKind(noop("Reach the lowest minimum"), noop("Reach the lowest minimum")),
    "loss": GoalKind(noop("Loss at most"), noop("Reach J ≤ {value}"), _Number()),
    "test-loss": GoalKind(noop("Test loss at most"), noop("Reach test loss ≤ {value}"), Amount()),
    "accuracy": GoalKind(noop("Accuracy at least"), noop("Reach {value} accuracy"), _Accuracy(below=2)),
    "features": GoalKind(
        noop("Number of features kept"),
        noop("Converge with exactly {value:feature|features}"),
        Count(0, limits.PARAMETERS),
    ),
}
KIND = Choice({key: kind.label for key, kind in KINDS.items()})


@dataclass(frozen=True)
class Goal:
    """Raises InputError if its parts do not go together."""

    kind: str
    value: float | None = None
    within: int | None = None  # iterations
    may_change: tuple[str, ...] = ("rate",)  # settings, or DATA
    solution: Mapping[str, Any] = field(default_factory=dict)  # settings, or LEFT_OUT

    def __post_init__(self) -> None:
        if not self.may_change:
            raise InputError("An exercise needs at least one setting that may be changed.")
        for name in self.solution:
            if not self.frees(DATA if name == LEFT_OUT else name):
                raise InputError("The solution changes {name}, which is not in may_change.", name=name)

    def frees(self, name: str) -> bool:
        """Whether that setting, or DATA, may be changed."""
        return name in self.may_change or (name == "rate_changes" and "rate" in self.may_change)

    def wording(self) -> Message:
        value = percent(self.value or 0) if self.kind == "accuracy" else self.value
        aim = Message(KINDS[self.kind].wording, value=value)
        return Message("{aim} within {k:iteration|iterations}", aim=aim, k=self.within) if self.within else aim

    def freedoms(self) -> tuple[Message, ...]:
        """What may be changed, by its labels."""
        return tuple(map(label_of, self.may_change))


def label_of(name: str) -> Message:
    if name == DATA:
        return Message("The table")
    if name in STOP_RULES:
        return Message("Stop rule on {measure}", measure=_MEASURES.get(name, Message("the distance to the answer")))
    return Message("Scaling") if name == "scale" else Message(SPECS[name].label)


def percent(share: float) -> str:
    return f"{number(100 * share, 3)}%"
