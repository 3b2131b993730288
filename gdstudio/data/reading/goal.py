"""The rows of a session that make a scene an exercise."""

from dataclasses import dataclass, field
from typing import Any

from gdstudio.data.goal import DATA, KIND, KINDS, LEFT_OUT, Goal
from gdstudio.data.reading.values import row_runs, value_of
from gdstudio.data.table import Table
from gdstudio.descent.settings import SPECS, from_cells
from gdstudio.descent.value_types import Count
from gdstudio.message import InputError


@dataclass
class GoalRows:
    parts: dict[str, Any] = field(default_factory=dict)
    solution: dict[str, Any] = field(default_factory=dict)
    left_out: list[range] | None = None

    def read(self, name: str, cells: list[str]) -> bool:
        """False if the key is not one of a goal's."""
        owner, _, setting = name.partition(".")
        if name == "goal":
            self._read_aim(*(cells or [""]))
        elif name == "goal_within":
            self.parts["within"] = value_of(Count(1), name, " ".join(cells))
        elif name == "may_change":
            names = (_changeable(word) for cell in cells for word in cell.replace(",", " ").split())
            self.parts[name] = tuple(dict.fromkeys([*self.parts.get(name, ()), *names]))
        elif owner == "solution" and setting == LEFT_OUT:
            self.left_out = [*(self.left_out or ()), *row_runs(name, cells)]
        elif owner == "solution" and setting in SPECS:
            self.solution[setting] = from_cells(setting, cells)
        else:
            return False
        return True

    def goal(self, table: Table) -> Goal | None:
        solution = dict(self.solution)
        if self.left_out is not None:
            solution[LEFT_OUT] = tuple(row for rows in table.merged(self.left_out) for row in rows)
        if not (self.parts or solution):
            return None
        if "kind" not in self.parts:
            raise InputError("It has parts of an exercise, but no row 'goal'.")
        return Goal(**{"may_change": (), **self.parts}, solution=solution)

    def _read_aim(self, word: str, *rest: str) -> None:
        kind = self.parts["kind"] = value_of(KIND, "goal", word.replace("_", "-"))
        if wanted := KINDS[kind].value:
            self.parts["value"] = value_of(wanted, kind, " ".join(rest).replace(",", "."))
        elif rest:
            raise InputError("The goal {kind} takes no number. For a limit on iterations, use goal_within.", kind=kind)


def _changeable(word: str) -> str:
    name = word.lower().replace("-", "_")
    if name != DATA and name not in SPECS:
        raise InputError("may_change takes the names of settings, or data, not '{value}'.", value=word[:40])
    return name
