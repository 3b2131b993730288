"""A feature's value as someone types it, turned into the numbers that a model takes."""

from gdstudio.data.cells import Kind
from gdstudio.data.dates import days_of
from gdstudio.descent.dataset import Dataset, Variable
from gdstudio.descent.design import Design
from gdstudio.descent.value_types import ambiguous_comma
from gdstudio.message import InputError


def variables_of(dataset: Dataset, column: str) -> list[Variable]:
    return [variable for variable in dataset.features if variable.source == column]


def mean_values(design: Design) -> dict[str, float]:
    """Of each feature, over the training rows. Their powers are then those of one real point, and not means too."""
    pairs = zip(design.terms, design.factor.mean.tolist(), strict=False)
    return {term.variables[0].name: mean + term.powers[0].center for term, mean in pairs if term.degree == 1}


def levels_of(dataset: Dataset, column: str) -> list[str]:
    """The categories of a text feature, the one with no indicator first. Any other feature has none."""
    return list(variables_of(dataset, column)[0].levels)


def typed_values(dataset: Dataset, column: str, text: str) -> dict[str, float]:
    """By the name of each variable that comes from the column. A category must be one of `levels_of`."""
    variables = variables_of(dataset, column)
    first = variables[0]
    if first.indicator:
        return {variable.name: float(variable.name == f"{column}={text}") for variable in variables}
    if first.origin is not None:
        try:
            return {column: days_of(text, first.origin, first.order)}
        except ValueError:
            raise InputError("{column}: type a date such as 2024-01-31.", column=column) from None
    from gdstudio.data.numerals import read_block

    cells = read_block([[text]])[0]
    if cells.are(Kind.UNSETTLED)[0]:
        raise ambiguous_comma(text)
    if not cells.are(Kind.NUMBER)[0]:
        raise InputError("{column}: '{text}' is not a number.", column=column, text=text)
    return {column: float(cells.values[0])}
