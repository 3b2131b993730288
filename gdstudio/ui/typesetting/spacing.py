"""Where ziamath spaces a formula otherwise than TeX does, its MathML is mended."""

from itertools import pairwise
from xml.etree.ElementTree import Element

_RELATIONS = frozenset("=<>≤≥≈≠←→∝∼")
_BEFORE_A_SIGN = _RELATIONS | frozenset("([{,×·⋅+−")
_BINARY = frozenset("×±∓")
_MEDIUM, _THICK = "mediummathspace", "thickmathspace"


def mend_spacing(root: Element) -> None:
    for row in root.iter("mrow"):
        for before, after in pairwise(row):
            if before.text == ":" and after.text == "=":
                _space(before, _THICK, "0")
                _space(after, "0", _THICK)
            elif after.text in ("−", "+", "±") and before.text in _BEFORE_A_SIGN:
                _space(after, "0", "0")
            elif after.text in _BINARY:
                _space(after, _MEDIUM, _MEDIUM)
        for symbol in row:
            if symbol.text in ("∂", "∇"):
                _space(symbol, "0", "0")


def _space(symbol: Element, left: str, right: str) -> None:
    symbol.tag = "mo"
    symbol.attrib.update(lspace=left, rspace=right)
