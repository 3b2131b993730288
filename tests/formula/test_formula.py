import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gdstudio.descent.objectives.rows import run_formula
from gdstudio.formula.formula import Formula
from gdstudio.formula.parsing import FUNCTIONS, MOST_CHARACTERS, MOST_DEPTH, FormulaError
from gdstudio.formula.writing import as_latex, as_numpy, as_text

PLACES = np.random.default_rng(0).uniform(-1.5, 1.5, (12, 2))
SYMBOLS = [*"xyet12.0+-*/^(),|= √²⁻π−×[]_'\"\\\n", "e9", "1e308", "sin(", "max(", "log", "t (s)", "**"]


def drawn(random, depth):
    if not depth or random.random() < 0.1:
        return str(random.choice(["x", "y", "x", "y", "2", "0.5", "3", "pi", "1", "0"]))
    a, b, function = drawn(random, depth - 1), drawn(random, depth - 1), random.choice(FUNCTIONS)
    call = f"{function}({a}, {b})" if function in ("min", "max") else f"{function}({a})"
    power = f"({a})^{random.choice(['2', '3', '-1', '0.5', '9', f'({b})'])}"
    sign = random.choice(list("+-*/"))
    return str(random.choice([call, call, power, f"-{a}", f"{a}{sign}{b}", f"({a}){sign}({b})"]))


def formulas(seed, count=25):
    random = np.random.default_rng(seed)
    while count:
        try:
            yield Formula(f"{drawn(random, 4)} + x/7 - y/9")
        except FormulaError:  # a constant part such as log(0)
            continue
        count -= 1


def outputs(formula, places, order=0):
    return run_formula(formula, order, np.array(places, float), np.zeros((1, 1)))[:, 0]


@pytest.mark.parametrize("seed", range(12))
def test_derivatives_agree_with_finite_differences(seed):
    compared = 0
    for formula in formulas(seed):
        exact = outputs(formula, PLACES, 2)
        for j, unit in enumerate(np.eye(2)):
            with np.errstate(all="ignore"):
                coarse, fine = (
                    (outputs(formula, PLACES + h * unit, 1) - outputs(formula, PLACES - h * unit, 1)) / (2 * h)
                    for h in (1e-5, 3e-6)
                )
                calm = np.isclose(coarse, fine, 1e-6, 1e-6) & (np.abs(exact[:, :3]) < 1e4).all(axis=1, keepdims=True)
            expected = exact[:, [1 + j, 3 + j, 5 + j]]
            calm &= np.isfinite(expected)
            np.testing.assert_allclose(expected[calm], fine[calm], rtol=1e-4, atol=1e-4, err_msg=formula.text)
            compared += calm.sum()
    assert compared > 400


@pytest.mark.parametrize("seed", range(6))
def test_the_text_and_the_numpy_code_have_the_formulas_values(seed):
    for formula in formulas(seed):
        values = outputs(formula, PLACES, 1)
        again = Formula(as_text(formula.graph, formula.root))
        np.testing.assert_allclose(outputs(again, PLACES)[:, 0], values[:, 0], rtol=1e-7, err_msg=formula.text)
        lines, expressions = as_numpy(formula.graph, [formula.root, *formula.slopes], {"x": "x", "y": "y"})
        names = {"np": np, "x": PLACES[:, 0], "y": PLACES[:, 1]}
        with np.errstate(all="ignore"):
            exec("\n".join([*lines, f"result = np.broadcast_arrays({', '.join(expressions)})"]), names)
        known = (np.abs(values) < 1e6).all(axis=1)
        np.testing.assert_allclose(
            np.transpose(names["result"])[known], values[known], 1e-6, 1e-9, err_msg=formula.text
        )


@settings(max_examples=1000)
@given(st.text(max_size=20) | st.lists(st.sampled_from(SYMBOLS), max_size=9).map("".join), st.booleans())
def test_any_text_gives_a_formula_or_points_at_the_mistake(text, with_columns):
    try:
        formula = Formula(text, ("t", "t (s)", "log") if with_columns else ())
    except FormulaError as error:
        first, last = error.span
        assert 0 <= first <= last <= len(text)
        sentence = str(error)
        assert sentence.endswith(".")
    else:
        assert all(formula.programs)
        for root in (formula.root, *formula.slopes):
            assert as_text(formula.graph, root)
            assert as_latex(formula.graph, root)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-x^2 + y", -1),
        ("2^-x y", 0.75),
        ("x^y^2", 512),
        ("x/2y", 3),
        ("x² − 3·sin(y)", 4 - 3 * math.sin(3)),
        ("f(x, y) = x**2 + xy + y", 13),
        ("|x - |y||", 1),
        ("e^x + √y + ln(pi)", math.exp(2) + math.sqrt(3) + math.log(math.pi)),
        ("1e-1x₁ + 2x2", 6.2),
        ("max(x, y, 7)(x + 1)", 21),
    ],
)
def test_it_reads_as_people_write(text, value):
    assert outputs(Formula(text), [[2, 3]])[0, 0] == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "words", "marked"),
    [
        ("x + (y", "never closed", "("),
        ("x + 9^9^9", "too large", "9^9^9"),
        ("x + 1e999", "too large", "1e999"),
        ("x + log(-1)", "no value", "log(-1)"),
        ("y + x/0", "no value", "x/0"),
        ("foo(x)", "no function", "foo"),
        ("0,5x", "with a point", ","),
        ("x; y", "cannot hold", ";"),
        ("x" + "+x" * (MOST_CHARACTERS // 2), "longer than", "x"),
        ("(" * MOST_DEPTH + "x" + ")" * MOST_DEPTH, "deeper", "x"),
        ("-" * 999 + "x", "deeper", "-"),
        ("x^" * 400 + "x", "deeper", "x"),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_is_named_and_marked(text, words, marked):
    with pytest.raises(FormulaError, match=words) as caught:
        Formula(text)
    assert text[slice(*caught.value.span)] == marked


def test_the_largest_formulas_make_programs_in_proportion():
    formula = Formula("*".join(f"sin(x{j % 20})" for j in range(110)))
    assert len(formula.programs[2].steps) < 60_000
    with pytest.raises(FormulaError, match="21 parameters"):
        Formula("+".join(f"x{j}" for j in range(21)))
