"""What a loop printed, as iterations, θ and costs, each number with the precision that its digits give."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from gdstudio.checking.labels import Number, margin_of, numbers_in
from gdstudio.descent.dataset import Floats, Indices
from gdstudio.message import InputError

MOST_CHARACTERS, MOST_ITERATIONS = 2_000_000, 1_000_000


class Printed(NamedTuple):
    """Numbers, and how far from each the true value may be."""

    values: Floats
    margins: Floats


class Printout(NamedTuple):
    """One way to understand the text. In a record that lacks a number, its margin is infinite."""

    iterations: Indices | None  # as the loop numbered them
    thetas: Printed | None  # (records, n), with the intercept first
    costs: Printed | None  # (records,)

    @property
    def records(self) -> int:
        printed = self.thetas or self.costs
        return len(printed.values) if printed else 0


Record = dict[str, list[Number]]  # by role


def readings(text: str, size: int) -> list[Printout]:
    """The ways to understand it for a model of `size` parameters, the likeliest first."""
    if len(text) > MOST_CHARACTERS:
        raise InputError("The loop's output is longer than the limit of {limit} characters.", limit=MOST_CHARACTERS)
    numbers = [number for number in numbers_in(text) if number.role != "other"]
    if not numbers:
        raise InputError("The loop's output holds no numbers.")
    if any(number.role in ("theta", "intercept", "cost") for number in numbers):
        layouts = [_with_bare_roles(numbers, size)]
    else:
        layouts = list(_guessed_roles(numbers, size))
    found = [printout for layout in layouts if (printout := _printout(layout, size))]
    if not found:
        raise InputError(
            "The output cannot be read as costs, or as θ with {n:number|numbers} each. "
            "Check the target, the features and the intercept.",
            n=size,
        )
    return found + [_intercept_last(each) for each in found if each.thetas and size > 1]


def from_arrays(thetas: object, losses: object, size: int) -> list[Printout]:
    """One row for each recorded iteration. Numbers that have been rounded are known by their short spelling."""
    theta, cost = (None if values is None else _of_array(values) for values in (thetas, losses))
    if theta and theta.values.size != len(theta.values) * size:
        raise InputError("Each row of thetas must have {n:number|numbers}, one for each θ.", n=size)
    theta = theta and Printed(*(part.reshape(-1, size) for part in theta))
    cost = cost and Printed(*(part.ravel() for part in cost))
    if not (theta or cost):
        raise InputError("Give thetas, losses, or both.")
    if theta and cost:
        if abs(len(theta.values) - len(cost.values)) > 1:
            raise InputError("There are {a} thetas, but {b} losses.", a=len(theta.values), b=len(cost.values))
        theta, cost = _padded(theta, len(cost.values)), _padded(cost, len(theta.values))
    printout = Printout(None, theta, cost)
    return [printout, _intercept_last(printout)] if theta and size > 1 else [printout]


def _of_array(given: object) -> Printed:
    try:
        values = np.array(given, float)
    except (TypeError, ValueError):
        raise InputError("thetas and losses must be numbers, in rows of one length.") from None
    if not (values.ndim and values.size and len(values) <= MOST_ITERATIONS):
        raise InputError("thetas and losses need from 1 to {limit} rows.", limit=MOST_ITERATIONS)
    spelled = (repr(value).removesuffix(".0") for value in values.ravel().tolist())
    margins = np.reshape([margin_of(text) for text in spelled], values.shape)
    # 0.5 among numbers of many digits is exact, and not rounded.
    sizes = np.abs(np.nan_to_num(values, posinf=0, neginf=0))
    finest_share = (margins[sizes > 0] / sizes[sizes > 0]).min(initial=0.1)
    return Printed(values, np.minimum(margins, np.maximum(margins.min(), 10 * finest_share * sizes)))


def _are_counts(numbers: Sequence[Number]) -> bool:
    values = [number.value for number in numbers]
    return all(value.is_integer() and value >= 0 for value in values) and values == sorted(set(values))


def _with_bare_roles(numbers: list[Number], size: int) -> list[Number]:
    """Among labelled numbers, bare ones are whatever has no label anywhere."""
    roles = {number.role for number in numbers}
    leading = [next(line) for _, line in groupby(numbers, lambda number: number.line)]
    leading = [number for number in leading if not number.role]
    counts = set(leading) if "iteration" not in roles and len(leading) > 1 and _are_counts(leading) else set()
    lacking = next((role for role in ("theta", "cost") if role not in roles), "other")
    bare = sum(not number.role for number in numbers) - len(counts)
    if lacking == "theta" and bare % (size - ("intercept" in roles) or 1):
        lacking = "other"
    return [number._replace(role=number.role or ("iteration" if number in counts else lacking)) for number in numbers]


def _guessed_roles(numbers: list[Number], size: int) -> Iterator[list[Number]]:
    """Each way in which lines, or the numbers one after another, could be records."""
    lines = [list(line) for _, line in groupby(numbers, lambda number: number.line)]
    width = Counter(map(len, lines)).most_common(1)[0][0]
    rows = [line for line in lines if len(line) == width]
    theta = ["theta"] * size
    bodies = [theta, [*theta, "cost"], ["cost", *theta], ["cost"]]
    counted = len(rows) > 1 and _are_counts([row[0] for row in rows])
    layouts = [["iteration", *body] for body in bodies] if counted else []
    if not any(number.role for number in numbers):
        layouts += bodies
    for layout in layouts:
        if len(layout) == width and 2 * len(rows) > len(lines):
            yield [number._replace(role=role) for row in rows for number, role in zip(row, layout, strict=True)]
    if width not in (size, size + 1, size + 2) or width == 1 or len(lines) == 1 or rows[0][0].role:
        bare = sum(not number.role for number in numbers)
        roles = [] if bare % size else ["theta"]
        if not (["cost"] in layouts and len(rows) == len(numbers)):  # which has been given already
            roles.append("cost")
        for role in roles:
            yield [number._replace(role=number.role or role) for number in numbers]


def _records(numbers: list[Number], size: int) -> list[Record]:
    """A record ends where it would get more of anything than it has room for, or a line opens with an iteration."""
    apart = any(number.role == "intercept" for number in numbers)
    room = {"iteration": 1, "cost": 1, "intercept": 1, "theta": size - apart}
    records: list[Record] = []
    line = -1
    for number in numbers:
        if number.role in room:
            opens = number.role == "iteration" and number.line != line
            if not records or opens or len(records[-1].get(number.role, ())) >= room[number.role]:
                records.append({})
            records[-1].setdefault(number.role, []).append(number)
            line = number.line
    return [record for record in records if len(record) > 1 or "iteration" not in record]


def _numbered(records: list[Record]) -> list[Record]:
    """Without what was printed before the loop and after it, such as "Final θ", whose iteration is not known."""
    records = [record for record in records if "iteration" in record]
    if len(records) > 2:
        usual = {role for record in records[:-1] for role in record}
        records[-1] = {role: numbers for role, numbers in records[-1].items() if role in usual}
    return records


def _printout(numbers: list[Number], size: int) -> Printout | None:
    records, iterations = _records(numbers, size), None
    if (numbered := _numbered(records)) and len(records) <= 2 * len(numbered) + 2:
        records, counts = numbered, [record["iteration"][0] for record in numbered]
        if not _are_counts(counts):
            return None
        if counts[-1].value > MOST_ITERATIONS:
            raise InputError("The loop's output goes past the limit of {limit} iterations.", limit=MOST_ITERATIONS)
        iterations = np.array([number.value for number in counts], np.int64)
    thetas = [record.get("intercept", []) + record.get("theta", []) for record in records]
    costs = [record.get("cost", []) for record in records]
    if not records or any(len(theta) not in (0, size) for theta in thetas):
        return None
    if iterations is None:
        thetas, costs = _paired(thetas, costs)
    cost = _printed(costs, 1)
    return Printout(iterations, _printed(thetas, size), cost and Printed(*(part[:, 0] for part in cost)))


def _paired(thetas: list[list[Number]], costs: list[list[Number]]) -> tuple[list[list[Number]], list[list[Number]]]:
    """Side by side, though all of one may have been printed before the other. The longer has the start too."""
    some_thetas, some_costs = list(filter(None, thetas)), list(filter(None, costs))
    surplus = len(some_thetas) - len(some_costs)
    if abs(surplus) <= 1:
        return ([[], *some_thetas] if surplus < 0 else some_thetas), ([[], *some_costs] if surplus > 0 else some_costs)
    if len(some_thetas) == 1:  # a last line, whose iteration is not known
        return [], some_costs
    return (some_thetas, []) if len(some_costs) == 1 else (thetas, costs)


def _padded(printed: Printed, records: int) -> Printed:
    """If it is one record short, that is the start."""
    if len(printed.values) >= records:
        return printed
    return Printed(np.insert(printed.values, 0, np.nan, axis=0), np.insert(printed.margins, 0, np.inf, axis=0))


def _printed(rows: list[list[Number]], width: int) -> Printed | None:
    if not any(rows):
        return None
    lacking = [Number(np.nan, np.inf, "", 0)] * width
    cells = [number for row in rows for number in row or lacking]
    values, margins = [number.value for number in cells], [number.margin for number in cells]
    return Printed(np.reshape(values, (-1, width)), np.reshape(margins, (-1, width)))


def _intercept_last(printout: Printout) -> Printout:
    assert printout.thetas
    return printout._replace(thetas=Printed(*(np.roll(part, 1, axis=1) for part in printout.thetas)))
