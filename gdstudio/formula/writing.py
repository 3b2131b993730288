"""An expression as text to read, as LaTeX to typeset, or as NumPy code."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from gdstudio.formula.graph import Graph, Node
from gdstudio.message import superscript

_SUM, _SIGNED, _PRODUCT, _POWER, _ATOM = range(5)
_LONGEST = 1_500  # characters. Written out, a derivative repeats its parts, and can be far longer than the formula
_WORD = r"[^\W_]+"
_BRACKETS = r"\left({}\right)"
_NUMPY = {
    **{name: f"np.arc{name[1:]}({{a}})" for name in ("asin", "acos", "atan", "asinh", "acosh", "atanh")},
    **{"min": "np.minimum({a}, {b})", "max": "np.maximum({a}, {b})", "relu": "np.maximum({a}, 0)"},
    **{"sigmoid": "(np.tanh(({a}) / 2) / 2 + 0.5)", "step": "np.heaviside({a}, 0)"},
}


class _Part(NamedTuple):
    text: str
    binds: int  # how tightly it holds together

    def within(self, binds: int, brackets: str = "({})") -> str:
        return self.text if self.binds >= binds else brackets.replace("{}", self.text)


_NOTHING = _Part("", _ATOM)  # the argument of a number or a name
_Writer = Callable[[Node, _Part, _Part], _Part]


def _written(graph: Graph, root: int, writer: _Writer) -> str | None:
    parts: dict[int, _Part] = {}
    for place in graph.parts([root]):
        node = graph.nodes[place]
        parts[place] = writer(node, parts.get(node.a, _NOTHING), parts.get(node.b, _NOTHING))
        if len(parts[place].text) > _LONGEST:
            return None
    return parts[root].text


def _number(value: float) -> str:
    return f"{value:.12g}".replace("e-0", "e-").replace("e+", "e")


def as_text(graph: Graph, root: int, values: Mapping[str, str] | None = None) -> str | None:
    """With those names replaced by their values. None if it would be too long to read."""

    def write(node: Node, a: _Part, b: _Part) -> _Part:
        match node.operation:
            case "number" | "name":
                text = (values or {}).get(node.name) or node.name or re.sub("^-", "−", _number(node.value or 0))
                return _Part(text, _SIGNED if text.startswith("−") else _ATOM)
            case "+" | "-":
                if b.binds == _SIGNED and b.text.startswith("−"):
                    return _Part(f"{a.text} {'−' if node.operation == '+' else '+'} {b.text[1:]}", _SUM)
                return _Part(
                    f"{a.text} + {b.text}" if node.operation == "+" else f"{a.text} − {b.within(_PRODUCT)}", _SUM
                )
            case "neg":
                return _Part("−" + a.within(_PRODUCT), _SIGNED)
            case "*" | "/":
                right = "·" + b.within(_PRODUCT) if node.operation == "*" else "/" + b.within(_POWER)
                return _Part(a.within(_SIGNED) + right, _SIGNED if a.binds == _SIGNED else _PRODUCT)
            case "^":
                raised = superscript(int(b.text)) if re.fullmatch("[0-9]{1,3}", b.text) else "^" + b.within(_ATOM)
                return _Part(a.within(_ATOM) + raised, _POWER)
            case "min" | "max":
                return _Part(f"{node.operation}({a.text}, {b.text})", _ATOM)
        return _Part(f"{node.operation}({a.text})", _ATOM)

    return _written(graph, root, write)


def latex_name(name: str) -> str:
    """Only letters and digits get through, so that a column's name is never a command."""
    if indexed := re.fullmatch(r"([^\W\d_])_?([0-9]*)", name):
        return indexed[1] + (f"_{{{indexed[2]}}}" if indexed[2] else "")
    return rf"\text{{{' '.join(re.findall(_WORD, name))}}}"


def as_latex(graph: Graph, root: int) -> str | None:
    """None if it would be too long to read."""

    def write(node: Node, a: _Part, b: _Part) -> _Part:
        match node.operation:
            case "number" | "name" if node.name:
                return _Part(r"\pi " if node.name == "π" else latex_name(node.name), _ATOM)
            case "number":
                mantissa, _, exponent = _number(node.value or 0).partition("e")
                text = rf"{mantissa}\times 10^{{{exponent}}}" if exponent else mantissa
                return _Part(text, _SIGNED if mantissa.startswith("-") else _PRODUCT if exponent else _ATOM)
            case "+":
                return _Part(f"{a.text}+{b.text if b.binds == _SUM else b.within(_PRODUCT, _BRACKETS)}", _SUM)
            case "-":
                return _Part(f"{a.text}-{b.within(_PRODUCT, _BRACKETS)}", _SUM)
            case "neg":
                return _Part("-" + a.within(_PRODUCT, _BRACKETS), _SIGNED)
            case "*":
                left, right = a.within(_SIGNED, _BRACKETS), b.within(_PRODUCT, _BRACKETS)
                joint = (
                    r"\cdot "
                    if re.match(r"[0-9]|\\frac|\\text", right) or (left.endswith("}") and r"\text" in left)
                    else r"\,"
                )
                return _Part(left + joint + right, _SIGNED if a.binds == _SIGNED else _PRODUCT)
            case "/":
                return _Part(rf"\frac{{{a.text}}}{{{b.text}}}", _POWER)
            case "^":
                return _Part(f"{{{a.within(_ATOM, _BRACKETS)}}}^{{{b.text}}}", _POWER)
            case "exp" if len(a.text) < 40 and r"\frac" not in a.text:
                return _Part(f"e^{{{a.text}}}", _POWER)
            case "sqrt":
                return _Part(rf"\sqrt{{{a.text}}}", _ATOM)
            case "abs":
                return _Part(rf"\left|{a.text}\right|", _ATOM)
        arguments = f"{a.text},{b.text}" if node.operation in ("min", "max") else a.text
        return _Part(rf"\mathrm{{{node.operation}}}" + _BRACKETS.replace("{}", arguments), _ATOM)

    return _written(graph, root, write)


def as_numpy(graph: Graph, roots: Sequence[int], names: Mapping[str, str]) -> tuple[list[str], list[str]]:
    """Lines that work out the long parts, and an expression for each root. No text of the user's gets into them."""
    lines: list[str] = []
    parts: dict[int, _Part] = {}
    for place in graph.parts(roots):
        node = graph.nodes[place]
        a, b = parts.get(node.a, _NOTHING), parts.get(node.b, _NOTHING)
        match node.operation:
            case "number":
                part = _Part(
                    "np.pi" if node.name == "π" else repr(node.value), _SIGNED if (node.value or 0) < 0 else _ATOM
                )
            case "name":
                part = _Part(names[node.name], _ATOM)
            case "+" | "-":
                part = _Part(f"{a.text} {node.operation} {b.within(_PRODUCT)}", _SUM)
            case "neg":
                part = _Part("-" + a.within(_POWER), _SIGNED)
            case "*" | "/":
                part = _Part(f"{a.within(_SIGNED)} {node.operation} {b.within(_POWER)}", _PRODUCT)
            case "^":
                part = _Part(f"{a.within(_ATOM)} ** {b.within(_ATOM).removesuffix('.0')}", _POWER)
            case function:
                part = _Part(_NUMPY.get(function, f"np.{function}({{a}})").format(a=a.text, b=b.text), _ATOM)
        if len(part.text) > 70 and place not in roots:
            lines.append(f"part{len(lines) + 1} = {part.text}")
            part = _Part(f"part{len(lines)}", _ATOM)
        parts[place] = part
    return lines, [parts[root].text for root in roots]
