"""The numbers in a loop's output, each with its precision and the role that its label gives it.

Every pattern here takes linear time, whatever the text.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gdstudio.message import InputError

MOST_TOKENS = 200_000

_NUMBER = r"[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,3}(?!\d))?|\b(?:nan|inf(?:inity)?)\b)"
_TOKEN = re.compile(rf"({_NUMBER})|([^\W\d]\w*(?:\[\d\d?\]|\(\d\d?\)(?= ?=))?)")
_PLAIN_FORMS = {0xFF01 + k: 0x21 + k for k in range(94)} | str.maketrans("−₀₁₂₃₄₅₆₇₈₉\r", "-0123456789\n")
_CLUTTER = re.compile(
    r"""\b(?:
        (?:np\.)?(?:float\d\d|int\d\d|array|matrix|tensor)\(
      | dtype[=:]\ ?[\w.]+ | grad_fn=<\w+> | requires_grad=true
      | name:\ \w+,(?=\ (?:length|dtype)) | length:\ \d+ | \d+\ rows\ x\ \d+\ columns   # pandas
      | columns?\ \d+(?:\ (?:through|and)\ \d+)?                                        # Octave
      | \d+/\d+\ (?:\[=+\]|━+) | \d+[mu]?s(?:/step)?\b                                  # Keras
      | \d{4}-\d\d-\d\d | \d\d:\d\d:\d\d(?:[.,]\d+)?
      | gradient\ descent | history | values
    )
    | (?<=\d)\ ?(?:/|\bof\b)\ ?\d+                                                      # epoch 3/100
    | (?<=[jts])\((?:theta|θ|[wm],\ ?[bc]|w)\)                                          # J(θ), cost(w, b)
    """,
    re.VERBOSE,
)
_SPACED_INDEX = re.compile(r"(?<=\btheta) (?=\d ?[:=])")
_INNERMOST_BRACKETS = re.compile(r"\[[^\[\]]*\]")
_ELLIPSIS = re.compile(r"(?:^|(?<=[\d.\],] ))\.\.\.?(?=[\s,]|$)")
_COMMON_FACTOR = re.compile(rf"({_NUMBER}) ?\*")  # MATLAB writes 1.0e+05 * above a column
_LONGEST_LABEL = 40
_ROLES = {
    "other": r"d_?[a-zθ]?\d?|d_?(?:j|theta|cost|loss)\w*"
    r"|(?:grad|val_|test_|delta|acc)\w*|alpha|α|lr|rate|eta|time|rows?",
    "iteration": r"i|k|n|t|it|iter\w*|epochs?|steps?|迭代\w*|第",
    "cost": r"j|j_\w+|\w*(?:cost|loss)\w*|mse|err(?:or)?|损失\w*|代价\w*",
    "intercept": r"(?:b|c|bias|intercept)(?:_(?:curr\w*|new|hist\w*))?",
    "theta": r"(?:theta|θ|w|b|t|beta|weight|coef\w*|param\w*|slope|m|a)s?"
    r"(?:_?\d+|[\[(]\d+[\])]|_(?:curr\w*|new|hist\w*))?",
}


class Number(NamedTuple):
    value: float
    margin: float
    role: str  # a key of _ROLES, or empty
    line: int


def margin_of(text: str) -> float:
    """Half a unit of the last digit."""
    digits, _, exponent = text.partition("e")
    return 0.5 * 10.0 ** min(int(exponent or 0) - len(digits.partition(".")[2]), 300)


def numbers_in(text: str) -> list[Number]:
    reader = _Reader()
    for place, line in enumerate(_lines(text)):
        gap = _ELLIPSIS.search(line)
        reader.read(line[: gap.start()] if gap else line, place)
        if gap and reader.numbers and not reader.in_numbered_table:
            break  # the middle was left out, so there is no telling which iterations follow
    return reader.numbers


def _lines(text: str) -> Iterator[str]:
    """Those that say anything, with a row that NumPy wrapped on one line again."""
    text = text.translate(_PLAIN_FORMS).lower()
    if next(islice(_TOKEN.finditer(text), MOST_TOKENS, None), None):
        raise InputError("The loop's output has more than the limit of {limit} words and numbers.", limit=MOST_TOKENS)
    text = _CLUTTER.sub(" ", _SPACED_INDEX.sub("", text))
    text = _INNERMOST_BRACKETS.sub(lambda row: row[0].replace("\n", " "), text)
    return filter(re.compile(r"\w|^\.\.\.$").search, map(str.strip, text.split("\n")))


@lru_cache(256)
def _role(word: str) -> str:
    if len(word) > _LONGEST_LABEL:
        return ""
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, word)), "")


class _Reader:
    """A label holds for the numbers after it, on its line and on lines of bare numbers below it."""

    def __init__(self) -> None:
        self.numbers: list[Number] = []
        self.in_numbered_table = False
        self._headings: list[str] = []
        self._label, self._factor = "", 1.0

    def read(self, line: str, place: int) -> None:
        if common := _COMMON_FACTOR.fullmatch(line):
            self._factor = float(common[1])
            return
        if ";" in line and "." not in line:  # a spreadsheet that writes decimal commas
            line = re.sub(r"(?<=\d),(?=\d)", ".", line)
        tokens = _TOKEN.findall(line)
        words = [word for _, word in tokens if word]
        if len(words) == len(tokens) > 1 and not re.search("[:=]", line):
            roles = [_role(word) for word in words]
            self._headings = roles if set(roles) - {"", "other"} else []
            self._label = ""
        elif words:
            self._label, self._factor = "", 1.0
            self._read_labelled(tokens, place)
        elif self._headings and len(tokens) - len(self._headings) in (0, 1):
            self._read_row([text for text, _ in tokens], place)
        else:
            for text, _ in tokens:
                self._add(text, self._label, place)

    def _read_row(self, cells: list[str], place: int) -> None:
        roles = self._headings
        if len(cells) > len(roles):  # pandas adds a column of row numbers
            roles = ["other" if "iteration" in roles else "iteration", *roles]
        self.in_numbered_table = "iteration" in roles
        for text, role in zip(cells, roles, strict=True):
            self._add(text, role, place)

    def _read_labelled(self, tokens: list[tuple[str, str]], place: int) -> None:
        used = False  # the label has had a number
        for (text, word), (_, following) in zip(tokens, [*tokens[1:], ("", "")], strict=True):
            if word:
                self._label = _role(word) or ("other" if used and self._label else self._label)
                used = False
                continue
            counted = not self._label and _role(following) == "iteration"  # after 100 iterations
            self._add(text, "iteration" if counted else self._label, place)
            used = True
            if self._label == "iteration":
                self._label = ""

    def _add(self, text: str, role: str, place: int) -> None:
        self.numbers.append(Number(float(text) * self._factor, margin_of(text) * abs(self._factor), role, place))
