"""The settings that give the numbers of a student's own first loop."""

import math

from gdstudio.descent.plan import Plan
from gdstudio.descent.settings import TEXTBOOK
from gdstudio.message import Message
from gdstudio.state.document import Document

_ITERATIONS = 1000


def use_textbook_loop(document: Document) -> None:
    """Raises InputError."""
    settings = document.settings.replace(**TEXTBOOK)
    rate = settings.rate
    if rate is None:  # a power of ten that is safe on the raw numbers, until the student types their own
        safe = Plan(document.objectives.of(document.table, settings), settings).automatic_rate
        rate = float(f"1e{math.floor(math.log10(safe))}")
    count = settings.max_iterations or _ITERATIONS
    document.restart(Message("As in a textbook loop"), **TEXTBOOK, rate=rate, max_iterations=count)
