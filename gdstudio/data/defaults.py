"""The target and the features where the user names none."""

from collections.abc import Sequence

from gdstudio.data.classes import is_two_valued
from gdstudio.data.contents import Content, contents
from gdstudio.data.table import Table
from gdstudio.descent.settings import Settings


def default_target(table: Table, features: Sequence[int], settings: Settings) -> int | None:
    """The last measured column that is no feature, or else the nearest thing to one.

    It is the last two-valued one for logistic regression, and where the only measured column has such words after it.
    """
    found = contents(table)
    alone = found.count(Content.MEASURED) == 1 and found[-1] is Content.TEXT and Content.DATES not in found
    repeated = table.row_count >= 4  # in fewer rows, two words are as likely to be remarks
    if settings.model == "logistic" or (settings.model == "auto" and alone and repeated):
        candidates = range(len(found) - 1, -1, -1) if settings.model == "logistic" else [len(found) - 1]
        for index in candidates:
            if index not in features and is_two_valued(table.columns[index]):
                return index
    numeric = [index for index in range(len(found)) if table.is_numeric(index)]
    free = [index for index in numeric if index not in features] or numeric
    if [content for content in found if content is not Content.NOTHING] == [Content.MEASURED, Content.CONSTANT]:
        return free[-1]  # the first would have nothing to be predicted from
    measured = [index for index in free if found[index] is Content.MEASURED]
    return max(measured or free, default=None)


def default_features(table: Table, target: int, settings: Settings) -> list[int]:
    """The other measured columns, or else the nearest thing to one."""
    others = [(index, content) for index, content in enumerate(contents(table)) if index != target]

    def holding(content: Content) -> list[int]:
        return [index for index, held in others if held is content]

    dates = [] if settings.dates == "text" else holding(Content.DATES)[:1]
    varying = holding(Content.MEASURED) or dates or holding(Content.COUNTER)
    if settings.intercept and varying:
        return varying
    # Without an intercept, a constant is the user's own column of ones.
    return sorted(varying + holding(Content.CONSTANT))
