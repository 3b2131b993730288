"""LaTeX read into MathML. What is wrong, or would take too long to lay out, is refused here."""

import re
import warnings
from functools import cache
from itertools import pairwise
from types import ModuleType
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from gdstudio.message import InputError, noop

_LONGEST = 600  # characters
_MOST_WORK = 6000  # symbols laid out, which is some 0.3 s
_LARGEST = 100  # of any length or count that the LaTeX asks for
_MACROS = re.compile(r"\\(?:(?:re)?new[a-z]+|def|let|DeclareMathOperator)(?![a-zA-Z])")
_SUBSCRIPTS = dict(zip("0123456789+−()ijkmn", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ᵢⱼₖₘₙ", strict=True))
_SUPERSCRIPTS = dict(zip("0123456789+−()inT⊤′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱⁿᵀᵀ′", strict=True))
_ACCENTS = {
    "ˆ": "\u0302",
    "\u0302": "\u0302",
    "\u0303": "\u0303",
    "¯": "\u0304",
    "―": "\u0304",
    "~": "\u0303",
    "˙": "\u0307",
    "→": "\u20d7",
}
_SPACED = frozenset("=<>≤≥≈≠←→+−×")
_DOUBLED = noop("two subscripts or powers in a row need braces.")
_CAUSES = {
    "MissingSuperScriptOrSubscriptError": noop("something must follow ^ or _."),
    "ExtraLeftOrMissingRightError": noop("each \\left needs a \\right."),
    "MissingEndError": noop("each \\begin needs an \\end."),
    "DoubleSubscriptsError": _DOUBLED,
    "DoubleSuperscriptsError": _DOUBLED,
}


@cache
def ziamath() -> ModuleType:
    """It takes 0.2 s to import, so that waits for the first formula."""
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="zia")  # of how it finds its font
    import ziamath

    ziamath.config.svg2 = False  # which Qt cannot draw
    return ziamath


def parsed(latex: str, display: bool) -> Element | None:
    try:
        return read(latex, display)
    except InputError:
        return None


def read(latex: str, display: bool) -> Element:
    """Raises an InputError that says what is wrong."""
    if len(latex) > _LONGEST:
        raise _too_large()
    if macro := _MACROS.search(latex):
        raise InputError("{command} is not a known command.", command=macro[0])
    if not _balanced(latex):
        raise InputError("its braces do not pair up.")
    try:
        root = ElementTree.fromstring(ziamath().tex.tex2mml(latex, inline=not display))
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        work = _work(root)
    except Exception as error:  # its errors have no class in common
        if (kind := type(error).__name__) in _CAUSES:
            raise InputError(_CAUSES[kind]) from None
        raise InputError("a command lacks what should follow it.") from None
    for element in root.iter():
        _check(element)
    if work > _MOST_WORK:
        raise _too_large()
    return root


def _too_large() -> InputError:
    return InputError("it is too large to typeset.")


def _balanced(latex: str) -> bool:
    bare = re.sub(r"\\.", "", latex)
    return bare.count("{") == bare.count("}")


def _check(element: Element) -> None:
    if unknown := re.match(r"\\[a-zA-Z]+", element.text or ""):
        raise InputError("{command} is not a known command.", command=unknown[0])
    if element.tag == "mfrac" and len(element) < 2:
        raise InputError("a fraction needs two parts, each in braces.")
    lengths = (value for name, value in element.items() if "color" not in name and "background" not in name)
    numbers = re.findall(r"\d+\.?\d*(?:[eE]\d+)?|\binf|\bnan", " ".join(lengths))
    if not all(float(number) <= _LARGEST for number in numbers):
        raise _too_large()


def _work(element: Element) -> int:
    """ziamath lays out every row twice, so the work doubles with each level of nesting."""
    times = 2 if element.tag in ("mrow", "mtd", "msqrt", "menclose", "mpadded", "mphantom") else 1
    return max(len(element.text or ""), 1) + times * sum(map(_work, element))


def as_text(root: Element) -> str:
    """On one line, in ordinary letters."""
    text = " ".join(_written(root).split())
    return re.sub(r"(?<=[(\[]) | (?=[)\],])|(?<=[a-z]{3}) (?=\()", "", text).replace(": =", " :=")


def _written(element: Element) -> str:
    parts = [_written(child) for child in element]
    match element.tag, parts:
        case "mfrac", [above, below]:
            return f"{_grouped(above)}/{_grouped(below)} "
        case "mover", [letter, accent] if accent.strip() in _ACCENTS:
            return letter + _ACCENTS[accent.strip()]
        case "msub" | "munder", [letter, below]:
            return letter + _script(below, _SUBSCRIPTS, "_")
        case "msup" | "mover", [letter, above]:
            return letter + _script(above, _SUPERSCRIPTS, "^")
        case "msubsup" | "munderover", [letter, below, above]:
            return letter + _script(below, _SUBSCRIPTS, "_") + _script(above, _SUPERSCRIPTS, "^")
        case "msqrt", _:
            return "√" + _grouped("".join(parts))
        case "mspace", _:
            return " "
        case "mtable" | "mtr", _:
            return ("; " if element.tag == "mtable" else " ").join(parts)
        case "mi" | "mo", _ if re.fullmatch("[a-z]{2,}", element.text or ""):  # log, max
            return f" {element.text} "
    for index, (before, part) in enumerate(pairwise(parts.copy()), 1):
        if part in _SPACED and before not in (*_SPACED, "(", "[", ","):
            parts[index] = f" {part} "
    return (element.text or "") + "".join(parts)


def _grouped(text: str) -> str:
    return text if len(text) == 1 or re.fullmatch(r"∂.|[\d.]+|[a-z]{3,}", text) else f"({text})"


def _script(text: str, small: dict[str, str], mark: str) -> str:
    text = text.replace(" ", "")
    return "".join(small[letter] for letter in text) if set(text) <= set(small) else mark + _grouped(text)
