"""Numbers, lines of working and small tables, as the HTML of This step."""

import html
from collections.abc import Iterable, Sequence

from gdstudio.descent.dataset import Floats, Indices
from gdstudio.descent.run import Run, Step
from gdstudio.message import DIGITS, number
from gdstudio.ui.style.theme import Look
from gdstudio.ui.tables.revealing import LINE

_LISTED_ROWS = 5  # past that, the last line stands for all the others
LISTED_THETAS = 12
TO_FILL_IN = "_" * 8


def listed_rows(run: Run, step: Step) -> Indices:
    """Those of a step's rows that get a line each."""
    count = run.plan.batch_length(step.k)
    return run.rows_used(step.k, _LISTED_ROWS if count <= _LISTED_ROWS else _LISTED_ROWS - 1)


def shown(value: float | Floats) -> str:
    return number(float(value), DIGITS)


def operand(value: float) -> str:
    return f"({shown(value)})" if value < 0 else shown(value)


def quiet(text: str, look: Look) -> str:
    return f'<span style="color: {look.muted}">{html.escape(text)}</span>'


def worked(line: str) -> str:
    """A line of working, which may wrap only before its result."""
    start, _, result = line.rpartition(" = ")
    return f'<span style="white-space: nowrap">{start}</span> <span style="white-space: nowrap">= {result}</span>'


def paragraph(lines: Iterable[str], look: Look) -> str:
    return f'{LINE}<div style="margin-top: {look.px(3)}px">{(LINE + "<br>").join(lines)}</div>'


def left_blank(lines: Sequence[Sequence[str]], given: int, listed: int) -> list[Sequence[str]]:
    """A table of rows with only its first `given` columns filled in, and the sums over the rows that are not listed."""

    def emptied(line: Sequence[str], kept: int) -> list[str]:
        return [*line[:kept], *(cell if cell in ("", "…") else TO_FILL_IN for cell in line[kept:])]

    rows, sums = lines[1 : listed + 1], lines[listed + 1 :]
    return [lines[0], *(emptied(row, given) for row in rows), *sums[:-1], *(emptied(line, 1) for line in sums[-1:])]


def rows_table(lines: Sequence[Sequence[str]], look: Look, digits: int, totalled: bool) -> str:
    """The first line is the headings. The title of a shorter line spans the cells that it lacks."""
    gap = look.px(5 if digits == DIGITS else 3.5 if look.projecting else 2)
    pad = f'align="right" valign="middle" style="white-space: nowrap; padding: 0 {gap}px; {{}}"'
    table = "<tr>" + "".join(f"<td {pad.format('')}>{quiet(text, look)}</td>" for text in lines[0]) + "</tr>"
    for line in lines[1:]:
        span = len(lines[0]) - len(line) + 1
        style = pad.format(f"border-top: 1px solid {look.muted}" if line is lines[-1] and totalled else "")
        first = f'<td colspan="{span}" {style}>{quiet(line[0], look)}</td>'
        table += f"{LINE}<tr>{first}{''.join(f'<td {style}>{text}</td>' for text in line[1:])}</tr>"
    return _table(table, look)


def matrices(names: Sequence[str], titled: dict[str, Floats], look: Look, digits: int, most: int) -> str:
    """Matrices and column vectors side by side, with a row for each name. A matrix shows its first `most` columns."""
    count, pad = min(len(names), LISTED_THETAS), f"white-space: nowrap; padding: 0 {look.px(4)}px"
    cut, rule = len(names) > count, f"1px solid {look.text}"
    listed = [*names[:count], "…"] if cut else names
    rows = [f'<td style="{pad}">{quiet(name, look)}</td>' for name in listed]
    heading = "<td></td>"
    for title, values in titled.items():
        cells = [[number(value, digits) for value in row[:most]] for row in values.reshape(len(names), -1)[:count]]
        if values.ndim == 2 and len(names) > most:
            cells = [[*row, "…"] for row in cells]
        if cut:
            cells.append(["⋮"] * len(cells[0]))
        width = len(cells[0])
        heading += f'<td colspan="{width}" align="center" style="{pad}">{quiet(title, look)}</td><td></td>'
        for i, texts in enumerate(cells):
            for j, text in enumerate(texts):
                sides = [side for side, at in (("left", 0), ("right", width - 1)) if j == at]
                edges = "".join(f"; border-{side}: {rule}" for side in sides)
                rows[i] += f'<td align="right" style="{pad}{edges}">{text}</td>'
            rows[i] += "<td>&nbsp;&nbsp;</td>"
    body = "".join(f"<tr>{row}</tr>" for row in [heading, *rows])
    return LINE + _table(body, look)


def _table(rows: str, look: Look) -> str:
    return f'<table cellspacing="0" style="margin: {look.px(4)}px 0; border-collapse: collapse">{rows}</table>'
