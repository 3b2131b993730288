"""Text whose columns are told by where they stand, so that a cell may hold a space or be empty."""

import re
from dataclasses import dataclass

import numpy as np
import polars as pl

from gdstudio.data.reading.rows import TextRows
from gdstudio.data.reading.shape import Look, look

_GROUPS = re.compile(r"[-+−]?[1-9]\d{0,2}( \d{3})+([.,]\d+)?")
_TWO_NUMBERS = re.compile(r"(^| )[-+]?[\d.,]*\d +[-+]?\.?\d[\d.,]*( |$)")
_SAMPLE = 500
_FEWEST_PAIRS = 8

Span = tuple[int, int]


@dataclass(frozen=True)
class Aligned:
    columns: list[pl.Series]
    names: list[str] | None
    header_lines: int  # how many of the lines above gave the names


def read_aligned(body: pl.Series, above: list[str]) -> Aligned | None:
    """None unless the same gutters run down every line. `above` are the lines just over the body."""
    sample = body.gather_every(len(body) // _SAMPLE + 1).to_list()
    if len(sample) < 2 or any("\t" in line or '"' in line or len(line) > 2_000 for line in sample):
        return None
    if not any("  " in line for line in sample):
        return None
    spans = _joined(_spans(sample), sample, above[-1:])
    cells = [line[start:stop].strip() for line in sample for start, stop in spans]
    if len(spans) < 2 or any(_TWO_NUMBERS.search(cell) and not _GROUPS.fullmatch(cell) for cell in cells):
        return None
    if any(_mixes_words_and_numbers(sample, span) for span in spans):
        return None
    cuts = [0] + [stop for _, stop in spans[:-1]]
    if any(body.str.slice(cut, 1).str.contains(r"\S").any() for cut in cuts[1:]):
        return None
    lengths = [*np.diff(cuts).tolist(), None]
    columns = [body.str.slice(cut, length).str.strip_chars() for cut, length in zip(cuts, lengths, strict=True)]
    layers: list[list[str]] = []
    for line in above[::-1]:
        if not (names := _names(line, spans)):
            break
        layers.insert(0, names)
    stacked = [" ".join(filter(None, parts)) for parts in zip(*layers, strict=True)]
    named = 2 * sum(map(bool, stacked)) >= len(spans) and sum(map(bool, stacked)) > 1
    columns = [column.replace("", None) for column in columns]
    return Aligned(columns, stacked, len(layers)) if named else Aligned(columns, None, 0)


def unwrapped(rows: TextRows) -> bytes | None:
    """The text with each row on one line, if it ends in rows of numbers that were wrapped onto a second."""
    held = np.flatnonzero(~rows.blank)
    widths = rows.records.widths[held]
    if len(held) < 2 * _FEWEST_PAIRS or not widths[-2] > widths[-1] or len(rows) != rows.lines[-1]:
        return None
    in_turn = (widths[::-1] == np.resize(widths[:-3:-1], len(held))) & rows.numbered[held[::-1]]
    pairs = int(np.append(in_turn, False).argmin()) // 2
    if pairs < _FEWEST_PAIRS or any(look(cell) != Look.NUMBER for cell in rows[held[-2]] + rows[held[-1]]):
        return None
    firsts, seconds = held[-2 * pairs :: 2], held[1 - 2 * pairs :: 2]
    texts = rows.records.texts.clone()
    joined = texts.gather(firsts) + " " + texts.gather(seconds)
    return texts.scatter(firsts, joined).scatter(seconds, "").str.join("\n").item().encode()


def _spans(lines: list[str]) -> list[Span]:
    width = max(map(len, lines))
    characters = np.array([line.ljust(width) for line in lines]).view(np.uint32).reshape(len(lines), width)
    inked = np.concatenate([[False], (characters != ord(" ")).any(axis=0), [False]])
    edges = np.flatnonzero(inked[1:] != inked[:-1]).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _joined(spans: list[Span], lines: list[str], header: list[str]) -> list[Span]:
    """A gutter of one space may run through 150 000 or New York."""
    joined = spans[:1]
    for start, stop in spans[1:]:
        left = joined[-1]
        rights = [line[start:stop].strip() for line in lines]
        wholes = [line[left[0] : stop].strip() for line in lines]
        named = [len(line[left[0] : stop].split()) > 1 for line in header]  # each has a name of its own
        groups = all(_GROUPS.fullmatch(whole) or " " not in whole for whole in wholes if whole)
        padded = any(re.match(r"0\d\d", right) for right in rights)
        is_number = groups and (padded or named == [False]) and named != [True]
        is_name = not all(rights) and all(look(right) in (Look.WORD, Look.EMPTY) for right in rights)
        is_name = is_name and all(look(line[left[0] : left[1]].strip()) == Look.WORD for line in lines)
        if start - left[1] == 1 and (is_number or is_name):
            joined[-1] = left[0], stop
        else:
            joined.append((start, stop))
    return joined


def _mixes_words_and_numbers(lines: list[str], span: Span) -> bool:
    """Then two columns have run together."""
    cells = [line[span[0] : span[1]].split() for line in lines]
    ends_in_number = [len(cell) > 1 and look(cell[-1]) == Look.NUMBER != look(cell[0]) for cell in cells]
    starts_with_number = [len(cell) > 1 and look(cell[0]) == Look.NUMBER != look(cell[-1]) for cell in cells]
    return all(ends_in_number) or all(starts_with_number)


def _names(line: str, spans: list[Span]) -> list[str] | None:
    """The words over each column, if none of them stands over two."""
    line = re.sub(r"^\s*(#|%|//|\w+:(?= ))", lambda mark: " " * len(mark[0]), line)
    if "\t" in line or not re.search(r"\S {2,}\S", line):
        return None
    names: list[list[str]] = [[] for _ in spans]
    for phrase in re.finditer(r"\S+( \S+)*", line):
        words = [phrase]
        if len(_under(phrase.span(), spans)) > 1:
            words = list(re.compile(r"\S+").finditer(line, *phrase.span()))
        for word in words:
            places = _under(word.span(), spans)
            if len(places) != 1:
                return None
            names[places[0]].append(word[0])
    return [" ".join(words).rstrip(",") for words in names]


def _under(word: Span, spans: list[Span]) -> list[int]:
    """The columns that a word overlaps, or else the one that it nearly touches."""
    distances = [max(start - word[1], word[0] - stop) for start, stop in spans]
    overlapped = [place for place, distance in enumerate(distances) if distance < 0]
    return overlapped or [place for place, distance in enumerate(distances) if distance < 2]
