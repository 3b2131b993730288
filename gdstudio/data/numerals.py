"""From text to cells: numbers as people write them, whether typed, pasted or read from a file.

Most numbers show their own decimal mark. Only the likes of 1,234 and 1.234 need to be told it.
A cell keeps its spelling, except that a decimal comma becomes a point: so a table has one mark, whatever it came from.
"""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import zip_longest

import numpy as np
import polars as pl

from gdstudio.data.cells import Cells, Kind, Kinds, no_texts
from gdstudio.data.texts import evaluated, shortest, strings
from gdstudio.descent.dataset import Floats, Mask

_WIDE = dict(zip("０１２３４５６７８９．，＋－％（）−–‐’\xa0\u202f\u2009", "0123456789.,+-%()---'   ", strict=True))
_CURRENCY = r"(?:(?:US|[ACRS]|AU|CA|HK|NZ)?\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|RMB|INR|CAD|AUD|kr\.?|zł|Kč|元|円)"
_NUMERAL = (
    rf"^(?:{_CURRENCY} ?)?(?<open>\()?(?<sign>[+-]?)(?: ?{_CURRENCY} ?(?<inner>-?))?"
    r"(?<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?\.?)(?:[eE](?<exponent>[+-]?[0-9]{1,4}))?(?<after>-?)"
    rf"(?: ?(?:{_CURRENCY}|(?<percent>%)))?(?<close>\))?$"
)
_SPACED = r"[1-9][0-9]{0,2}(?:[' ][0-9]{3})+"  # a comma or a point after such groups can only be the decimal mark
_INDIAN = r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"
_WITH_POINT = rf"^(?:[0-9]*|{_SPACED}|[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+|{_INDIAN})(?:\.[0-9]*)?$"
_WITH_COMMA = rf"^(?:[0-9]*|{_SPACED}|[1-9][0-9]{{0,2}}(?:\.[0-9]{{3}})+)(?:,[0-9]+)?$"
_MISSING = (
    r"(?i)^(?:n\.?/?a\.?|<na>|[+-]?(?:nan|inf|infinity|∞)|nat|null|missing|\\n|[-—?.:]+|#[\p{L}/0_]+[!?]?|#+|err:\d+)$"
)
_SAMPLE = 2_000


def floats(texts: pl.Series, mark: str | None = None) -> Floats:
    """The plain numbers among the texts, and nan for the rest."""
    plain = _pointed(pl.first()) if mark == "," else pl.first()
    values = evaluated(texts, plain.cast(pl.Float64, strict=False)).to_numpy(writable=True)
    values[np.isinf(values)] = np.nan
    return values


def _pointed(texts: pl.Expr) -> pl.Expr:
    """With a point for the comma, and null where there is a point already."""
    return pl.when(~texts.str.contains(".", literal=True)).then(texts.str.replace(",", ".", literal=True))


def _readings(texts: pl.Series) -> pl.DataFrame:
    """What each text means under a decimal point and under a decimal comma, and whether it stands for a gap."""
    text, digits = pl.col("text"), pl.col("digits")
    minuses = pl.sum_horizontal(pl.col("sign", "inner", "after") == "-", pl.col("open").is_not_null())
    power = pl.col("exponent").cast(pl.Int32).fill_null(0) - 2 * pl.col("percent").is_not_null()
    sound = (minuses <= 1) & (pl.col("open").is_null() == pl.col("close").is_null())

    def reading(pattern: str, plain: pl.Expr) -> pl.Expr:
        value = pl.concat_str(plain, pl.lit("e"), power).cast(pl.Float64, strict=False) * (1 - 2.0 * minuses)
        return pl.when(sound & digits.str.contains(pattern) & value.is_finite()).then(value)

    point = reading(_WITH_POINT, digits.str.replace_many([",", "'", " "], [""]))
    comma = reading(_WITH_COMMA, digits.str.replace_many([".", "'", " ", ","], ["", "", "", "."]))
    return (
        pl.LazyFrame({"text": texts})
        .select(text.str.replace_many(_WIDE).str.strip_chars())
        .with_columns(parts=text.str.extract_groups(_NUMERAL))
        .unnest("parts")
        .with_columns(point=point, comma=comma)
        .select(
            "point",
            # No price in dollars, pounds or yen has three decimals after a comma.
            comma=pl.when(pl.col("point").is_null() | ~text.str.contains("^[^0-9]*[$£¥￥₹]")).then("comma"),
            has_comma=digits.str.contains(",", literal=True).fill_null(False),
            missing=text.str.contains(_MISSING),
            empty=text == "",
        )
        .collect()
    )


def votes(texts: pl.Series) -> Counter[str]:
    """How many of a sample of the cells can be read with only one decimal mark, and how many ("?") with either."""
    found: Counter[str] = Counter()
    sample = texts.gather_every(len(texts) // _SAMPLE + 1).drop_nulls()
    if not sample.str.contains(",", literal=True).any() and not np.isnan(floats(sample)).any():
        doubtful = int(sample.str.contains(r"^[+-]?[1-9][0-9]{0,2}\.[0-9]{3}$").sum())
        found.update({".": int(sample.str.contains(".", literal=True).sum()) - doubtful, "?": doubtful})
    elif len(sample):
        found = _votes(sample)
    if len(texts) >= _SAMPLE and not (found["."] or found[","]):
        telling = texts.filter(texts.str.contains(r"[.,](?:\d{1,2}|\d{4,})(?:\D|$)|[.,]\d{3}[.,]|\b0[.,]|\d{4}[.,]"))
        found += _votes(telling.head(_SAMPLE))
    return +found


def _votes(texts: pl.Series) -> Counter[str]:
    readings = _readings(texts)
    point, comma = readings["point"], readings["comma"]
    if 2 * (point.is_null() & comma.is_null() & ~readings["missing"]).sum() > len(texts):
        return Counter()  # the odd "2.0" among film titles says nothing about the numbers
    only = {".": point.is_not_null() & comma.is_null(), ",": comma.is_not_null() & point.is_null(), "?": point != comma}
    return Counter({mark: int(cells.sum()) for mark, cells in only.items()})


def winner(found: Counter[str]) -> str | None:
    return None if found["."] == found[","] else max(".,", key=found.__getitem__)


def read_cells(texts: pl.Series, mark: str | None = None, verbatim: bool = False) -> Cells:
    """With no `mark`, 1.234 has a decimal point and 1,234 is unsettled. `verbatim` keeps decimal commas too."""
    plain = evaluated(texts, _pointed(pl.first())) if mark == "," else texts
    values = floats(plain)
    kinds = (~np.isnan(values)).astype(np.uint8)
    formatted = np.empty(0, np.int64)
    if np.count_nonzero(kinds) + texts.null_count() < len(texts):
        formatted = np.flatnonzero((kinds == 0) & texts.is_not_null().to_numpy())
        values[formatted], kinds[formatted] = _read_formatted(texts.gather(formatted), mark)
    # Among words, 1,2 is a label rather than a number.
    if np.count_nonzero(kinds == Kind.WORD.value) > np.count_nonzero(kinds == Kind.NUMBER.value):
        verbatim = True
    if mark == "," and not verbatim:
        texts = plain.scatter(formatted, texts.gather(formatted)) if len(formatted) else plain
    rows = np.flatnonzero(kinds == Kind.NUMBER.value) if verbatim else formatted[kinds[formatted] == Kind.NUMBER.value]
    if len(rows) and (mark == "," or not verbatim):
        texts = texts.clone().scatter(rows, _with_points(texts.gather(rows), values[rows], verbatim))
    return Cells(values, kinds, _spellings(texts, values, kinds))


def _with_points(texts: pl.Series, values: Floats, verbatim: bool) -> pl.Series:
    """Numbers with a decimal point for a decimal comma. If `verbatim`, only those that a point would misread."""
    if not verbatim:
        texts = texts.str.strip_chars()
    marked = texts.str.contains("[.,．，]").to_numpy() & (floats(texts) != values)
    if not marked.any():
        return texts
    rows = np.flatnonzero(marked)
    distinct = texts.gather(rows).unique()
    point = texts.gather(rows).replace_strict(distinct, _readings(distinct)["point"]).to_numpy()
    rows = rows[(point != values[rows]) & ~(np.isnan(point) & verbatim)]
    # A point after the last digit belongs to a currency, as in "5,50 kr."
    respelled = texts.gather(rows).str.replace_all(r"(\d)[.．](\d)", "$1$2").str.replace("[,，]", ".")
    return texts.clone().scatter(rows, respelled)


def _spellings(texts: pl.Series, values: Floats, kinds: Kinds) -> pl.Series | None:
    """The texts that say more than their values do."""
    keep = kinds > Kind.NUMBER.value
    if (numbers := kinds == Kind.NUMBER.value).any():
        pairs = pl.DataFrame({"text": texts, "value": values}).to_struct()
        differs = pl.first().struct["text"] != shortest(pl.first().struct["value"])
        keep |= numbers & evaluated(pairs, differs.fill_null(False)).to_numpy()
    if not keep.any():
        return None
    if 2 * np.count_nonzero(keep) > len(keep):
        return texts.set(pl.Series(~keep), None).rechunk()
    # A copy of the few, so that the others' memory is freed.
    return no_texts(len(texts)).scatter(np.flatnonzero(keep), texts.filter(keep))


def are_unsettled(texts: pl.Series) -> Mask:
    """The likes of 1,234, which alone could be either of two numbers."""
    doubtful = texts.str.contains(r"[,，]\d{3}").fill_null(False).to_numpy(writable=True)
    if doubtful.any():
        doubtful[doubtful] = _read_formatted(texts.filter(doubtful), None)[1] == Kind.UNSETTLED.value
    return doubtful


def _read_formatted(texts: pl.Series, mark: str | None) -> tuple[Floats, Kinds]:
    values = floats(texts.str.strip_chars(), mark)
    kinds = np.full(len(texts), Kind.NUMBER, np.uint8)
    rest = np.isnan(values)
    if not rest.any():
        return values, kinds
    point, comma = pl.col("point"), pl.col("comma")
    unsettled = (point != comma).fill_null(False) & pl.col("has_comma") & (mark is None)
    value = pl.when(~unsettled).then(pl.coalesce(comma, point) if mark == "," else pl.coalesce(point, comma))
    kind = pl.lit(Kind.WORD.value)
    for holds, then in (
        (pl.col("missing"), Kind.MISSING),
        (pl.col("empty"), Kind.EMPTY),
        (unsettled, Kind.UNSETTLED),
        (value.is_not_null(), Kind.NUMBER),
    ):
        kind = pl.when(holds).then(then.value).otherwise(kind)
    texts = texts.filter(rest)
    distinct = texts.unique()
    read = _readings(distinct).select(text=distinct, value=value, kind=kind)
    read = pl.DataFrame({"text": texts}).join(read, on="text", how="left", maintain_order="left")
    values[rest], kinds[rest] = read["value"].to_numpy(), read["kind"].to_numpy()
    return values, kinds


def columns_of(block: Sequence[Sequence[str | None]]) -> list[pl.Series]:
    return [strings(column) for column in zip_longest(*block)]


def read_block(block: Sequence[Sequence[str | None]]) -> list[Cells]:
    return read_columns(columns_of(block))


def read_columns(columns: Sequence[pl.Series], verbatim: Container[int] = (), mark: str | None = None) -> list[Cells]:
    """Typed or pasted ones. They settle each other's decimal mark, or else `mark` does.

    `verbatim` lists the columns that go among words.
    """
    marks = [mark] * len(columns)
    if any(column.str.contains("[,，]").any() for column in columns):
        found = [votes(column) for column in columns]
        usual = winner(sum(found, Counter())) or mark
        marks = [winner(own) or usual for own in found]
    return [read_cells(column, marks[index], index in verbatim) for index, column in enumerate(columns)]
