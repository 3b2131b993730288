"""Why a formula is shown as it was typed."""

from gdstudio.message import InputError, Message
from gdstudio.ui.typesetting.latex import typeset
from gdstudio.ui.typesetting.markup import formulas, spans
from gdstudio.ui.typesetting.mathml import read
from gdstudio.ui.typesetting.prose import LONGEST, MOST_FORMULAS


def first_mistake(text: str) -> Message | None:
    found = formulas(text[:LONGEST])
    if len(found) > MOST_FORMULAS:
        return Message("Only the first {n} formulas are typeset.", n=MOST_FORMULAS)
    for span in found:
        if not typeset(span.latex, span.display):
            return Message("{formula}: {cause}", formula=_shortened(span.text), cause=_cause(span.latex))
    if any(map(_has_loose_command, text[:LONGEST].splitlines())):
        return Message("Put a formula between two $, with no space just inside them and no digit just after.")
    return None


def _shortened(formula: str) -> str:
    return formula if len(formula) <= 24 else formula[:22] + "…"


def _cause(latex: str) -> Message:
    try:
        read(latex, display=False)
    except InputError as error:
        return error.message
    return Message("a symbol in it cannot be drawn.")


def _has_loose_command(line: str) -> bool:
    words = "".join(span.text for span in spans(line) if not span.latex)
    return "$" in words and "\\" in words
