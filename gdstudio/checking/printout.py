"""What a loop printed, as iterations, θ and costs, each number with the precision that its digits give."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.message import InputError

MOST_CHARACTERS, MOST_ITERATIONS = 2_000_000, 1_000_000

_NUMBER = r"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3}(?!\d))?|\b(?:nan|inf(?:inity)?)\b)"
_TOKEN = re.compile(rf"(?P<number>{_NUMBER})|(?P<word>[^\W\d]\w*(?:\[\d\](?=\s*[:=,;\t])|\(\d\)(?=\s*=))?)")
_CLUTTER = re.compile(
    r"\b(?:np\.)?(?:float\d\d|int\d\d|array|matrix|tensor)\(|\bdtype=[\w.]+|\bcolumns? \d+(?: (?:through|and) \d+)?"
    r"|(?<=\d) ?(?:/|\bof\b) ?\d+|\d{4}-\d\d-\d\d|\b\d\d:\d\d:\d\d(?:[.,]\d+)?"
)
_COMMON_FACTOR = re.compile(rf"\s*({_NUMBER})\s*\*\s*")  # MATLAB writes 1.0e+05 * above a column
_ROLES = {
    "iteration": r"i|k|n|t|it|iter\w*|epochs?|steps?|迭代\w*|第",
    "cost": r"j|j_\w+|\w*cost\w*|\w*loss\w*|mse|err(?:or)?|损失\w*|代价\w*",
    "other": r"d_?[a-zθ]?\d?|dj\w*|dtheta\w*|grad\w*|alpha|α|lr|rate|eta|time|acc\w*|rows?",
    "intercept": r"b|c|bias|intercept",
    "theta": r"(?:theta|θ|w|b|t|beta|weight|coef\w*|param\w*|slope|m|a)s?(?:_?\d+|\[\d\]|\(\d\)|_hist\w*)?",
}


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
        return len((self.thetas or self.costs or Printed(np.empty(0), np.empty(0))).values)


class _Number(NamedTuple):
    value: float
    margin: float
    role: str = ""
    line: int = 0


def readings(text: str, size: int) -> list[Printout]:
    """The ways to understand it for a model of `size` parameters, the likeliest first."""
    if len(text) > MOST_CHARACTERS:
        raise InputError("The loop's output is longer than the limit of {limit} characters.", limit=MOST_CHARACTERS)
    numbers = [number for number in _numbers(text) if number.role != "other"]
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
    given = [None if values is None else _of_array(values) for values in (thetas, losses)]
    theta, cost = given
    if theta and (theta.values.size % size or theta.values.size != len(theta.values) * size):
        raise InputError("Each row of thetas must have {n:number|numbers}, one for each θ.", n=size)
    theta = theta and Printed(*(part.reshape(-1, size) for part in theta))
    cost = cost and Printed(*(part.ravel() for part in cost))
    if not (theta or cost):
        raise InputError("Give thetas, losses, or both.")
    if theta and cost and len(theta.values) == len(cost.values) + 1:  # only θ has the start
        cost = Printed(np.append(np.nan, cost.values), np.append(np.inf, cost.margins))
    if theta and cost and len(theta.values) != len(cost.values):
        raise InputError("There are {a} thetas, but {b} losses.", a=len(theta.values), b=len(cost.values))
    printout = Printout(None, theta, cost)
    return [printout, _intercept_last(printout)] if theta and size > 1 else [printout]


def _of_array(given: object) -> Printed:
    try:
        values = np.array(given, float)
    except (TypeError, ValueError):
        raise InputError("thetas and losses must be numbers, in rows of one length.") from None
    if not (values.ndim and 0 < len(values) <= MOST_ITERATIONS):
        raise InputError("thetas and losses need from 1 to {limit} rows.", limit=MOST_ITERATIONS)
    margins = [_margin(repr(value).removesuffix(".0")) for value in values.ravel().tolist()]
    margins_ = np.reshape(margins, values.shape)
    # 0.5 among numbers of many digits is exact, and not rounded.
    shares = margins_[np.isfinite(values) & (values != 0)] / np.abs(values[np.isfinite(values) & (values != 0)])
    finest = np.maximum(margins_.min(), shares.min(initial=1) * 10 * np.abs(np.nan_to_num(values, posinf=0, neginf=0)))
    return Printed(values, np.minimum(margins_, finest))


def _margin(text: str) -> float:
    """Half a unit of the last digit."""
    digits, _, exponent = text.partition("e")
    return 0.5 * 10.0 ** min(int(exponent or 0) - len(digits.partition(".")[2]), 300)


def _role(word: str) -> str:
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, word)), "")


def _numbers(text: str) -> Iterator[_Number]:
    """Each with the role that a label before it, or a heading above it, gives."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-").casefold()
    text = re.split(r"(?<=[\s,])\.\.\.(?=[\s,])(?<=[\d\]][\s,]\.\.\.)|\n\s*\.\.\.", text)[
        0
    ]  # NumPy left the middle out
    headings: list[str] = []
    carried, factor = "", 1.0
    for place, line in enumerate(text.splitlines()):
        if common := _COMMON_FACTOR.fullmatch(line):
            factor = float(common[1])
            continue
        if ";" in line and "." not in line:  # a spreadsheet that writes decimal commas
            line = re.sub(r"(?<=\d),(?=\d)", ".", line)
        tokens = [(match.lastgroup, match[0]) for match in _TOKEN.finditer(_CLUTTER.sub(" ", line))]
        words = [text for kind, text in tokens if kind == "word"]
        if words:
            factor = 1.0
        if len(words) == len(tokens) > 1 and not re.search("[:=]", line):
            headings, carried = [_role(word) for word in words], ""
        elif not words and headings and len(tokens) - len(headings) in (0, 1):  # pandas adds a column of row numbers
            extra = ["other" if "iteration" in headings else "iteration"] * (len(tokens) - len(headings))
            roles = zip(extra + headings, tokens, strict=True)
            yield from (_Number(float(text), _margin(text), role, place) for role, (_, text) in roles)
        else:
            role = "" if words else carried
            for index, (kind, text) in enumerate(tokens):
                if kind == "word":
                    role = _role(text) or role
                    continue
                counted = [_role(word) for _, word in tokens[index + 1 : index + 2]] == ["iteration"] and not role
                yield _Number(float(text) * factor, _margin(text) * factor, "iteration" if counted else role, place)
                role = "" if role == "iteration" else role
            carried = role if words or not tokens else carried


def _are_counts(numbers: Sequence[_Number]) -> bool:
    values = [number.value for number in numbers]
    return all(value.is_integer() and value >= 0 for value in values) and values == sorted(set(values))


def _with_bare_roles(numbers: list[_Number], size: int) -> list[_Number]:
    """Among labelled numbers, bare ones are whatever has no label anywhere."""
    roles = {number.role for number in numbers}
    leading = [next(line) for _, line in groupby(numbers, lambda number: number.line)]
    leading = [number for number in leading if not number.role]
    counts = set(leading) if "iteration" not in roles and len(leading) > 1 and _are_counts(leading) else set()
    lacking = "theta" if "theta" not in roles else "cost" if "cost" not in roles else "other"
    bare = sum(not number.role for number in numbers) - len(counts)
    if lacking == "theta" and bare % (size - ("intercept" in roles) or 1):
        lacking = "other"
    return [number._replace(role=number.role or ("iteration" if number in counts else lacking)) for number in numbers]


def _guessed_roles(numbers: list[_Number], size: int) -> Iterator[list[_Number]]:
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
        for role in ("theta", "cost"):
            yield [number._replace(role=number.role or role) for number in numbers]


def _printout(numbers: list[_Number], size: int) -> Printout | None:
    """A record ends where it would get more of anything than it has room for."""
    apart = any(number.role == "intercept" for number in numbers)
    room = {"iteration": 1, "cost": 1, "intercept": 1, "theta": size - apart}
    records: list[dict[str, list[_Number]]] = [{}]
    for number in numbers:
        if number.role in room:
            if len(records[-1].get(number.role, ())) >= room[number.role]:
                records.append({})
            records[-1].setdefault(number.role, []).append(number)
    if sum("iteration" in record for record in records) * 2 > len(records):
        records = [record for record in records if "iteration" in record]  # a last line such as "Final θ" has no place
    records = [record for record in records if set(record) - {"iteration"}]
    thetas = [record.get("intercept", []) + record.get("theta", []) for record in records]
    if not records or any(len(theta) not in (0, size) for theta in thetas):
        return None
    iterations = None
    if any("iteration" in record for record in records):
        counts = [record["iteration"][0] for record in records if "iteration" in record]
        if len(counts) < len(records) or not _are_counts(counts):
            return None
        if counts[-1].value > MOST_ITERATIONS:
            raise InputError("The loop's output goes past the limit of {limit} iterations.", limit=MOST_ITERATIONS)
        iterations = np.array([number.value for number in counts], np.int64)
    costs = _printed([record.get("cost", []) for record in records], 1)
    return Printout(iterations, _printed(thetas, size), costs and Printed(*(part[:, 0] for part in costs)))


def _printed(rows: list[list[_Number]], width: int) -> Printed | None:
    if not any(rows):
        return None
    cells = np.array([[number[:2] for number in row] or [(np.nan, np.inf)] * width for row in rows])
    return Printed(cells[..., 0], cells[..., 1])


def _intercept_last(printout: Printout) -> Printout:
    assert printout.thetas
    return printout._replace(thetas=Printed(*(np.roll(part, 1, axis=1) for part in printout.thetas)))
