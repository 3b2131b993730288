"""Output in the styles of real courses and libraries."""

import numpy as np
import pandas as pd
import pytest

import gdstudio
from tests.checking.student import loop, table

X, Y = table(5, features=1)


def scalars(rate, count, slip=False, x=X[:, 0], y=Y):
    """A loop with w and b apart. The slip computes b's gradient from the new w."""
    w = b = x.dtype.type(0)
    for i in range(count):
        dj_dw, dj_db = np.mean((w * x + b - y) * x), np.mean(w * x + b - y)
        w = w - rate * dj_dw
        b = b - rate * (np.mean(w * x + b - y) if slip else dj_db)
        yield i, w, b, np.mean((w * x + b - y) ** 2) / 2


def lab(rows):
    lines = [
        f"Iteration {i:4}: Cost {j:0.2e}  dj_dw: -3.712e-01, dj_db:  6.007e-01   w: {w: 0.3e}, b:{b: 0.5e}"
        for i, w, b, j in rows[::100]
    ]
    return "\n".join([*lines, "(w,b) found by gradient descent: (199.9929,100.0116)"])


def frame(rows):
    return pd.DataFrame(rows, columns=["iteration", "slope", "intercept", "cost"])


def lines(template, every=1, before="", after=""):
    return lambda rows: "\n".join(
        [before, *(template.format(i=i, n=i + 1, w=w, b=b, j=j) for i, w, b, j in rows[::every]), after]
    )


STYLES = {
    "lab": lab,
    "m and c": lines("m = {w}, c = {b}"),
    "count last": lines("m {w}, b {b}, cost {j} iteration {i}"),
    "framed": lines("Iteration {i}: J(θ) = {j:.4f}", 50, "Initial cost: 1234.5", "Final theta: [1.5 2.5]"),
    "octave": lines("iter = {n}\ntheta =\n\n   {b:.4f}\n   {w:.4f}\n\nJ = {j:.5g}", 1, "Running Gradient Descent ..."),
    "octave history": lines("   {j:.4f}", 1, "J_history =\n", "Theta found by gradient descent:\n1.5\n2.5"),
    "spaced": lines("Theta 0: {b:.5f}  Theta 1: {w:.5f}  Norm: 3.5"),
    "scikit-learn": lines("Iteration {n}, loss = {j:.8f}"),
    "keras": lines("Epoch {n}/300\n1/1 [======] - 0s 12ms/step - loss: {j:.4f} - val_loss: 3.2"),
    "torch": lines("Epoch [{n}/300], Loss: tensor({j:.4f}, grad_fn=<MseLossBackward0>)", 20),
    "pandas": lambda rows: str(frame(rows)),
    "pandas csv": lambda rows: frame(rows).to_csv(),
    "series": lambda rows: str(frame(rows)["cost"]),
    "two lists": lambda rows: f"thetas: {np.array([(b, w) for _, w, b, _ in rows])}\ncosts: {[r[3] for r in rows]}",
}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("slip", "rate"), [(False, 0.02), (True, 0.02), (False, None)])
def test_a_loop_with_w_and_b_is_understood(style, slip, rate):
    result = gdstudio.check(X, Y, STYLES[style](list(scalars(0.02, 300, slip))), rate=rate)
    assert (result.cause, result.rate) == ("sequential-update" if slip else "correct", 0.02)


@pytest.mark.parametrize("slip", [False, True])
def test_float32_is_no_slip_and_hides_none(slip):
    rows = list(scalars(0.02, 1500, slip, X[:, 0].astype("f4"), Y.astype("f4")))
    result = gdstudio.check(X, Y, STYLES["m and c"](rows), rate=0.02)
    assert result.cause == ("sequential-update" if slip else "correct")
    assert "float32" in str(result)


def test_rows_that_numpy_wraps_are_whole():
    x, y = table(1, features=11)
    text = "\n".join(f"{k} {theta}" for k, theta in enumerate(loop(x, y, 0.01, 9)[0]))
    assert gdstudio.check(x, y, text, rate=0.01).cause == "correct"


@pytest.mark.parametrize("intercept", [True, False])
def test_a_column_of_ones_is_the_intercept(intercept):
    thetas, costs = loop(X, Y, 0.1, 20, scaling="m-1")
    ones = np.c_[np.ones(len(Y)), X]
    result = gdstudio.check(ones, Y, thetas, costs[:-1], rate=0.1, intercept=intercept)
    assert result.cause == "correct"
    assert gdstudio.fit(ones, Y, **result.changes).theta_scaled == pytest.approx(thetas[-1])


@pytest.mark.parametrize(("scaling", "factor", "by_row"), [("min-max", 2, False), ("m-1", 1, True)])
def test_the_changes_make_a_fit_follow_the_loop(scaling, factor, by_row):
    thetas, costs = loop(X, Y, 0.05, 40, scaling=scaling, factor=factor, by_row=by_row)
    result = gdstudio.check(X, Y, thetas, costs, rate=0.05)
    fit = gdstudio.fit(X, Y, **result.changes)
    assert fit.theta_scaled == pytest.approx(thetas[-1])
    assert fit.loss == pytest.approx(result.path.costs[-1])


def test_a_logistic_cost_of_nan_is_no_slip():
    x, y = table(2, logistic=True)
    thetas, costs = loop(40 * x, y, 0.05, 30, logistic=True)
    assert not np.isfinite(costs).all()
    assert gdstudio.check(40 * x, y, thetas, costs, rate=0.05).cause == "correct"


def test_a_fit_that_becomes_exact_is_correct():
    x, y = np.array([[1.0], [2.0], [3.0]]), np.array([300.0, 500.0, 700.0])
    assert gdstudio.check(x, y, *loop(x, y, 0.3, 1500), rate=0.3).cause == "correct"


@pytest.mark.parametrize("rate", [0.001, None])
def test_too_few_digits_do_not_clear_a_slip(rate):
    text = lines("iter {n}: cost {j:.2e}")(list(scalars(0.001, 4, slip=True)))
    assert gdstudio.check(X, Y, text, rate=rate).cause == "unknown"


def test_a_slip_that_has_converged_by_the_first_line_is_not_cleared():
    thetas, _ = loop(X, Y, 0.1, 3000, "sequential-update")
    result = gdstudio.check(X, Y, f"After 3000 iterations theta = {thetas[-1]}", rate=0.1)
    assert result.cause == "unknown"
    assert "sequential-update" in result.notes[0]


def test_an_inferred_rate_invents_no_slip():
    rng = np.random.default_rng(0)
    for seed in range(8):
        x, y = table(seed)
        costs = loop(x, y, 10 ** rng.uniform(-3, 0), rng.integers(1, 6))[1]
        text = "\n".join(f"iter {k}: cost {cost:.{2 + seed % 3}e}" for k, cost in enumerate(costs))
        assert gdstudio.check(x, y, text).cause in ("correct", "unknown"), seed


def test_without_its_rate_a_summed_gradient_is_not_called_correct():
    x, y = table(0, rows=47)
    result = gdstudio.check(x, y, loop(x, y, 0.001, 20, "summed-gradient")[0])
    assert result.cause == "unknown"
    assert "lacks the 1/m" in result.notes[0]


@pytest.mark.parametrize("text", ["1 " * 1_000_001, "1 " * 300_000, "iter 2000000: cost 1"], ids=len)
def test_output_past_a_limit_is_refused(text):
    with pytest.raises(gdstudio.InputError, match="limit"):
        gdstudio.check(X, Y, text)
