"""From text, as people write mathematics, to a graph."""

import itertools
import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from gdstudio.formula.graph import Graph
from gdstudio.formula.program import MIN, OPERATIONS, SIGN
from gdstudio.message import InputError

MOST_CHARACTERS, MOST_DEPTH, MOST_PARAMETERS = 1_000, 40, 20
FUNCTIONS = OPERATIONS[MIN:SIGN]
_SYNONYMS = {
    "ln": "log",
    "σ": "sigmoid",
    **{f"arc{name[1:]}": name for name in FUNCTIONS if name[:4] in ("asin", "acos", "atan")},
}
_SIGNS = {"**": "^", "−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "[": "(", "]": ")", "{": "(", "}": ")"}
_SIGNS |= {"（": "(", "）": ")", "，": ","}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWERED = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_LETTER = rf"[^\W\d{_RAISED}₀-₉π]"
_TOKEN = (
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?)"
    rf"|(?P<name>π|{_LETTER}(?:{_LETTER}|[0-9₀-₉])*)|(?P<raised>⁻?[{_RAISED}]+)"
    r"|(?P<sign>\*\*|[-+*/^(),|√−–×·⋅÷\[\]{}（），])|(?P<other>\S)"
)


class FormulaError(InputError):
    """`span` is where in the text the mistake is."""

    def __init__(self, template: str, span: tuple[int, int], /, **values: Any) -> None:
        super().__init__(template, **values)
        self.span = span


class Parsed(NamedTuple):
    graph: Graph
    root: int
    parameters: tuple[str, ...]  # in alphabetical order
    features: tuple[str, ...]  # the columns that it names, in the table's order
    subject: str  # what stands before an equals sign, if anything does


class _Token(NamedTuple):
    kind: str  # number, name, column, raised, sign or end
    text: str
    span: tuple[int, int]


def parse(text: str, columns: Sequence[str] = ()) -> Parsed:
    if len(text) > MOST_CHARACTERS:
        span = (MOST_CHARACTERS, len(text))
        raise FormulaError("The formula is longer than the limit of {limit} characters.", span, limit=MOST_CHARACTERS)
    subject, equals, _ = text.partition("=")
    if not (equals and (subject.strip() in columns or re.fullmatch(r"(\w+\s*(\([\w\s,]*\))?)?", subject.strip()))):
        subject = equals = ""
    tokens = _tokens(text, len(subject + equals), columns)
    _check_spelling(tokens, columns)
    parser = _Parser(tokens)
    root = parser.whole()
    nodes = (parser.graph.nodes[place] for place in parser.graph.parts([root]))
    names = {node.name for node in nodes if node.operation == "name"}
    parameters = sorted(names - set(columns), key=_alphabetical)
    if not parameters:
        raise FormulaError("The formula has nothing to descend on. Give it a parameter, such as a.", (0, len(text)))
    if len(parameters) > MOST_PARAMETERS:
        span = (0, len(text))
        raise FormulaError(
            "The formula has {n} parameters; the limit is {limit}.", span, n=len(parameters), limit=MOST_PARAMETERS
        )
    features = tuple(name for name in columns if name in names)
    return Parsed(parser.graph, root, tuple(parameters), features, subject.strip())


def _check_spelling(tokens: list[_Token], columns: Sequence[str]) -> None:
    """A word that is a column but for its letter case would quietly become a parameter. A single letter may be one."""
    folded = {name.casefold(): name for name in columns if len(name) > 1 and not _function(name)}
    for token in tokens:
        column = folded.get(token.text.casefold())
        if column and token.kind == "name" and token.text not in ("pi", *columns):
            raise FormulaError("The column is spelled {column}.", token.span, column=column)


def _alphabetical(name: str) -> tuple[Any, ...]:
    """With x2 before x10."""
    stem = name.rstrip("0123456789")
    return stem.casefold(), stem, len(name), name


def _tokens(text: str, start: int, columns: Sequence[str]) -> list[_Token]:
    """A column's name is known whole, whatever spaces or signs it has, unless it could be a number."""
    named = sorted((name for name in columns if name in text and re.search(_LETTER, name)), key=len, reverse=True)
    known = rf"(?P<column>{'|'.join(map(re.escape, named))})(?!{_LETTER}|[0-9₀-₉])|" if named else ""
    tokens = []
    for match in re.compile(known + _TOKEN).finditer(text, start):
        kind, word = match.lastgroup or "", match[0]
        if kind == "other":
            raise FormulaError(
                "A formula cannot hold {text}.", match.span(), text=word if word.isprintable() else ascii(word)
            )
        if kind == "sign":
            word = _SIGNS.get(word, word)
        elif kind == "name":
            word = word.translate(_LOWERED)
        tokens.append(_Token(kind, word, match.span()))
    return [*_split_products(tokens, columns), _Token("end", "", (len(text), len(text)))]


def _split_products(tokens: list[_Token], columns: Sequence[str]) -> list[_Token]:
    """xy is x·y where both stand alone elsewhere, and bt is b·t where t is a column."""
    alone = {token.text for token in tokens if token.kind in ("name", "column")}
    parted = []
    for token in tokens:
        letters, (start, _) = token.text, token.span
        may_part = token.kind == "name" and letters.isalpha() and letters != "pi" and not _function(letters)
        if may_part and len(letters) > 1 and (set(letters) <= alone or (len(letters) == 2 and letters[1] in columns)):
            kinds = ("column" if letter in columns else "name" for letter in letters)
            parted += [_Token(kind, letters[i], (start + i, start + i + 1)) for i, kind in enumerate(kinds)]
        else:
            parted.append(token)
    return parted


def _function(name: str) -> str:
    name = _SYNONYMS.get(name.lower(), name.lower())
    return name if name in FUNCTIONS else ""


class _Parser:
    """Each method reads one level of precedence, from sums down to single values."""

    def __init__(self, tokens: list[_Token]) -> None:
        self.graph, self._tokens, self._at = Graph(), tokens, 0
        self._depth, self._within_bars = 0, False
        # e is Euler's number if it is only ever raised to a power, and otherwise a parameter.
        self._euler = all(
            after.text == "^" for token, after in itertools.pairwise(tokens) if token[:2] == ("name", "e")
        )

    @property
    def _next(self) -> _Token:
        return self._tokens[self._at]

    def _take(self) -> _Token:
        self._at += 1
        return self._tokens[self._at - 1]

    def _is(self, *signs: str) -> bool:
        return self._next.kind == "sign" and self._next.text in signs

    def whole(self) -> int:
        if self._next.kind == "end":
            raise FormulaError("Type a formula, such as x^2 + 3y^2.", self._next.span)
        root = self._sum()
        if self._is(")"):
            raise FormulaError("This bracket was never opened.", self._next.span)
        if self._is(","):
            raise self._stray_comma()
        if self._next.kind != "end":
            raise FormulaError("{text} was not expected here.", self._next.span, text=self._next.text)
        return root

    def _stray_comma(self) -> FormulaError:
        return FormulaError(
            "A comma only parts the arguments of min or max. Write decimals with a point.", self._next.span
        )

    def _applied(self, operation: str, start: int, a: int, b: int | None = None) -> int:
        return self._finite(self.graph.apply(operation, a, b), start)

    def _finite(self, place: int, start: int) -> int:
        node, span = self.graph.nodes[place], (start, self._tokens[self._at - 1].span[1])
        if node.value is not None and math.isinf(node.value):
            raise FormulaError("This part of the formula is too large to compute.", span)
        if (node.value is not None and math.isnan(node.value)) or (
            node.operation == "/" and self.graph.nodes[node.b].value == 0
        ):
            raise FormulaError("This part of the formula has no value.", span)
        return place

    def _sum(self) -> int:
        start, total = self._next.span[0], self._product()
        while self._is("+", "-"):
            total = self._applied(self._take().text, start, total, self._product())
        return total

    def _product(self) -> int:
        start, total = self._next.span[0], self._signed()
        while True:
            if self._is("*", "/"):
                total = self._applied(self._take().text, start, total, self._signed())
            elif (
                self._next.kind in ("name", "column") or self._is("(", "√") or (self._is("|") and not self._within_bars)
            ):
                total = self._applied("*", start, total, self._signed())
            elif self._next.kind == "number":
                raise FormulaError(
                    "A sign such as * or + is missing before {text}.", self._next.span, text=self._next.text
                )
            else:
                return total

    def _signed(self) -> int:
        """Every way of nesting passes through here."""
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise FormulaError(
                "The formula is nested deeper than the limit of {limit}.", self._next.span, limit=MOST_DEPTH
            )
        start = self._next.span[0]
        if self._is("+", "-", "√"):
            sign, inner = self._take().text, self._signed()
            value = inner if sign == "+" else self._applied("neg" if sign == "-" else "sqrt", start, inner)
        else:
            value = self._value()
            if self._next.kind == "raised":
                exponent = float(self._take().text.translate(str.maketrans("⁻" + _RAISED, "-0123456789")))
                value = self._applied("^", start, value, self._finite(self.graph.number(exponent), start))
            elif self._is("^"):
                value = self._applied(self._take().text, start, value, self._signed())
        self._depth -= 1
        return value

    def _value(self) -> int:
        if self._next.kind == "end":
            raise FormulaError("The formula ends too soon.", self._tokens[self._at - 1].span)
        token = self._take()
        if token.kind == "number":
            return self._finite(self.graph.number(float(token.text.replace("−", "-"))), token.span[0])
        if token.kind == "name" or (token.kind == "column" and _function(token.text) and self._is("(")):
            return self._named(token)
        if token.kind == "column":
            return self.graph.name(token.text)
        if token.text == "(":
            return self._enclosed(token, ")")[0]
        if token.text == "|":
            return self._applied("abs", token.span[0], self._enclosed(token, "|")[0])
        raise FormulaError("{text} was not expected here.", token.span, text=token.text)

    def _enclosed(self, opening: _Token, closing: str, several: bool = False) -> list[int]:
        outside, self._within_bars = self._within_bars, closing == "|"
        parts = [self._sum()]
        while self._is(","):
            if not several:
                raise self._stray_comma()
            self._take()
            parts.append(self._sum())
        if not self._is(closing):
            raise FormulaError("This bracket is never closed.", opening.span)
        self._take()
        self._within_bars = outside
        return parts

    def _named(self, token: _Token) -> int:
        name = token.text
        if name in ("pi", "π"):
            return self.graph.number(math.pi, "π")
        if name == "e" and self._euler:
            return self.graph.number(math.e, "e")
        if (function := _function(name)) and (self._is("(") or name != "σ"):
            return self._call(function, token)
        if self._is("(") and len(name.rstrip("0123456789")) > 1:
            raise FormulaError(
                "There is no function {name}. There are: {known}.", token.span, name=name, known=FUNCTIONS
            )
        return self.graph.name(name)

    def _call(self, function: str, token: _Token) -> int:
        if not self._is("("):
            raise FormulaError("{name} needs brackets, as in {name}(x).", token.span, name=token.text)
        several = function in ("min", "max")
        result, *others = self._enclosed(self._take(), ")", several)
        if several and not others:
            raise FormulaError("{name} needs two arguments or more, as in {name}(x, y).", token.span, name=token.text)
        for other in others:
            result = self._applied(function, token.span[0], result, other)
        return result if several else self._applied(function, token.span[0], result)
