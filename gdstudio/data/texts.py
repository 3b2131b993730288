"""Columns of text in polars: making them, transforming them on every core, and quoting them."""

from collections.abc import Iterable

import polars as pl

_WORTH_THREADS = 50_000


def strings(texts: Iterable[str | None]) -> pl.Series:
    texts = list(texts)
    try:
        return pl.Series(texts, dtype=pl.String)
    except UnicodeEncodeError:  # half of a surrogate pair, which a clipboard can hold
        return strings(text and text.encode(errors="replace").decode() for text in texts)


def evaluated(texts: pl.Series, expression: pl.Expr) -> pl.Series:
    """An expression of `pl.first()`. A method of Series would use only one core."""
    query = texts.to_frame().lazy().select(expression)
    return query.collect(engine="streaming" if len(texts) > _WORTH_THREADS else "in-memory").to_series()


def shortest(numbers: pl.Expr) -> pl.Expr:
    """The shortest text that reads back exactly. Past 15 digits the ".0" stays, or it would be a serial number."""
    text = numbers.cast(pl.String)
    return pl.when(numbers.abs() < 1e15).then(text.str.strip_suffix(".0")).otherwise(text)


def quoted(texts: pl.Expr, where: str) -> pl.Expr:
    """In quotes, if they match the pattern."""
    enclosed = '"' + texts.str.replace_all('"', '""', literal=True) + '"'
    return pl.when(texts.str.contains(where)).then(enclosed).otherwise(texts)
