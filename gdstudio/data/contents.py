"""What each column of a table holds, as far as its name and its cells tell."""

import re
from enum import Enum, auto

import numpy as np

from gdstudio.data.cells import Kind
from gdstudio.data.column import Column, remembered
from gdstudio.data.dates import is_dates
from gdstudio.data.table import Table
from gdstudio.descent.dataset import Floats


class Content(Enum):
    MEASURED = auto()
    COUNTER = auto()
    CODES = auto()
    CONSTANT = auto()
    DATES = auto()
    TEXT = auto()
    MOSTLY_TEXT = auto()  # numbers among more words
    UNITS = auto()  # 500 g, 1 kg
    NOTHING = auto()


# Names are matched in lower case, with single spaces between their words.
_COUNTER_NAME = re.compile(
    r"unnamed.*|#|№|序号|(.* )?(index|idx)|(s ?|s[lr] ?|serial ?|row ?)?(no|nr|num|number)"
    r"|row|row ?(id|names)|obs|observation|case|record|serial|instant"
)
_CODE_NAME = re.compile(
    r"(.* )?(id|zip|zip ?code|post(al)? ?code|plz|fips|ssn|isbn|ean|upc|sku)|id .*|(?!.*of code$)(.* )?code"
    r"|(user|customer|student|product|item|movie|order|patient|subject|employee)id"
    r"|(account|card|customer|employee|invoice|member|order|part|roll|serial|student|ticket) ?(no|nr|num|number|#)"
    r"|.*(编号|学号|工号|账号|单号|证号|邮编|编码|代码)"
)
_PHONE_NAME = re.compile(r"(.* )?((tele)?phone|telefon|tel|mobile|fax)( ?(no|nr|number))?|.*(电话|手机)(号码?)?")
_TARGET_NAMES = ("y", "target", "output", "response")
_CODE = r"^\p{Lu}.*[0-9]|[0-9]\p{Lu}+[0-9]|^[0-9]+[A-JNP-Z]$|^[0-9]{3}-[0-9]{4}|[0-9]-[0-9]+-[0-9]"
_MEASURE = r"^[-+−]?[0-9][0-9.,]* ?[\p{L}°][\p{L}°²³/. ]{0,9}[23]?$"
_SHORTEST_COUNT = 5  # fewer rows may count from one by chance


def contents(table: Table) -> list[Content]:
    found = [_content(name, column) for name, column in zip(table.names, table.columns, strict=True)]
    measured = [index for index, content in enumerate(found) if content is Content.MEASURED]
    # Ahead of the others a count may be the week or the trial. After them it would become the target.
    if len(measured) > 2:
        last = measured[-1]
        if table.names[last].lower() not in _TARGET_NAMES and _counts_from_the_start(table.columns[last]):
            found[last] = Content.COUNTER
    return found


def _content(name: str, column: Column) -> Content:
    if column.is_text:
        return _text_content(column)
    if not column.is_numeric:
        return Content.NOTHING
    if _is_constant(column):
        return Content.CONSTANT
    words = " ".join(re.findall(r"[^\W_]+|[#№]", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()
    named_as_code = _CODE_NAME.fullmatch(words)
    if (named_as_code or _COUNTER_NAME.fullmatch(words)) and _counts_rows(column):
        return Content.COUNTER
    if named_as_code and _is_whole(column):
        return Content.CODES
    if _PHONE_NAME.fullmatch(words) and _is_whole(column) and _numbers(column).min() >= 1e6:
        return Content.CODES
    return Content.CODES if _is_spelled_as_codes(column) else Content.MEASURED


@remembered
def _text_content(column: Column) -> Content:
    if is_dates(column):
        return Content.DATES
    words = column.sample(Kind.WORD)
    measures = words.filter(words.str.contains(_MEASURE))
    # 1st and 2nd, or 4A and 4B, are names of classes.
    if 2 * len(measures) > len(words) and not measures.str.contains("[0-9](?:st|nd|rd|th|[A-F])$").all():
        return Content.UNITS
    if 20 * column.counts[Kind.NUMBER] <= column.counts[Kind.WORD]:
        return Content.TEXT
    return Content.CODES if words.n_unique() > 2 and words.str.contains(_CODE).all() else Content.MOSTLY_TEXT


def _numbers(column: Column) -> Floats:
    numbers = column.numbers()
    return numbers if column.counts[Kind.NUMBER] == len(column) else numbers[~np.isnan(numbers)]


@remembered
def _is_constant(column: Column) -> bool:
    numbers = _numbers(column)
    return len(numbers) > 1 and not column.counts[Kind.UNSETTLED] and bool((numbers == numbers[0]).all())


@remembered
def _is_whole(column: Column) -> bool:
    numbers = _numbers(column)
    return len(numbers) > 1 and all(((part >= 0) & (part == np.floor(part))).all() for part in (numbers[:99], numbers))


@remembered
def _counts_rows(column: Column) -> bool:
    """It goes up by one, or did before the table was sorted or lost a few rows."""
    if not _is_whole(column):
        return False
    numbers = _numbers(column)
    steps = np.diff(numbers)
    if (steps > 0).all() and 2 * np.count_nonzero(steps == 1) > len(steps):
        return True
    return len(numbers) >= _SHORTEST_COUNT and np.ptp(numbers) == len(steps) and len(np.unique(numbers)) == len(numbers)


@remembered
def _counts_from_the_start(column: Column) -> bool:
    numbers = _numbers(column)
    return len(numbers) >= _SHORTEST_COUNT and numbers[0] in (0, 1) and bool((np.diff(numbers) == 1).all())


@remembered
def _is_spelled_as_codes(column: Column) -> bool:
    if not column.has_texts or not _is_whole(column):
        return False
    numbers = column.sample(Kind.NUMBER)
    widths = numbers.str.len_bytes().unique()
    # Hours and months have leading zeros too, but are shorter.
    padded = numbers.str.contains("^0[0-9]+$").any() and len(widths) <= 2 and max(widths) >= 4
    padded |= numbers.str.contains("^00[0-9]$").any() and numbers.is_unique().all()
    padded |= numbers.str.contains("^0[0-9]{6,}$").any()
    dialed = 2 * numbers.str.contains(r"^\+[0-9]{8,15}$").sum() > len(numbers)
    # Times in nanoseconds are as long as serial numbers, but come in order.
    serial = numbers.str.contains("^[0-9]{16,}$").all() and not numbers.is_sorted()
    return padded or dialed or serial or _has_many_lettered_codes(column)


def _has_many_lettered_codes(column: Column) -> bool:
    """More than typing mistakes would explain. A mark such as <5 or ND is no code."""
    if not (count := column.counts[Kind.WORD]):
        return False
    words = column.sample(Kind.WORD)
    # In 1O5, the O is a slip for a zero.
    codes = words.filter(words.str.contains(_CODE) & ~words.str.contains("^[0-9OI]+$"))
    share = len(codes) / len(words) * count / (count + column.counts[Kind.NUMBER])
    return codes.n_unique() > 1 and share >= (0.05 if codes.n_unique() >= 10 else 0.2)
