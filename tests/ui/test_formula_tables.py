"""The tables for formulas, and the step of Newton and the line searches. What is on show is recomputed here."""

import re

import numpy as np
import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from tests.ui.pixels import rgb, value_of

NUMBER = r"\(?(−?[0-9][0-9,.]*(?:e[-−]?[0-9]+)?)\)?"
MODELS = {
    "himmelblau": {},
    "decay": {"start": (4.5, 0.7, 1)},
    "flats": {},
    "study-hours": {"loss": "huber", "huber_delta": 60},
    "pass-or-fail": {"ridge": 0.1},
}


def step_text(app, k):
    app.player.seek(k)
    app.settle()
    app.wait(lambda: f"Step {k} →" in app.view("step").text.toPlainText())
    return app.view("step").text.toPlainText()


def found(pattern, text):
    """The numbers at each # of the pattern, for each match."""
    matches = re.findall(re.escape(pattern).replace(r"\#", NUMBER), text)
    assert matches, (pattern, text)
    return np.array([[value_of(each) for each in np.atleast_1d(match)] for match in matches])


def matrix_rows(text, after, names, width):
    cells = text.partition(after)[2].split()
    rows = np.reshape(cells[: len(names) * (width + 1)], (len(names), -1))
    assert tuple(rows[:, 0]) == names
    return np.vectorize(value_of)(rows[:, 1:])


def close(value):
    """To four digits, which is the fewest that are shown."""
    return pytest.approx(value, rel=6e-4, abs=1e-9)


def test_a_landscapes_step_has_each_derivative_its_value_and_the_noise(app):
    app.open("himmelblau", "step", formula="x^2 + 3x*y + y^4", noise=0.5, start=(1, -2), rate=0.01, seed=4)
    text = step_text(app, 3)
    (x, y), after = app.frame.current.theta, app.frame.current.run.theta(4)
    assert "∂J/∂x = 2·x + 3·y =" in text
    slope, noise, g = found("= # + # (noise) = #", text).T
    assert slope == close([2 * x + 3 * y, 3 * x + 4 * y**3])
    assert noise.all()
    assert slope + noise == close(g)
    assert found("= # − # × # = #", text) == close(np.column_stack([[x, y], [0.01] * 2, g, after]))


@pytest.mark.parametrize("method", ["batch", "minibatch", "stochastic"])
@pytest.mark.parametrize("loss", ["half-mse", "mse", "huber"])
def test_a_curves_step_has_the_errors_and_slopes_of_its_rows(app, method, loss):
    app.open("decay", "step", method=method, loss=loss, huber_delta=0.3, rate=0.01, batch_size=3)
    text = step_text(app, 2)
    run, (a, b, c) = app.frame.current.run, app.frame.current.theta
    rows = run.rows_used(2, 25)
    t, y = np.array(app.cells(), float)[rows].T
    h, slopes = a * np.exp(-b * t) + c, np.column_stack([np.exp(-b * t), -a * t * np.exp(-b * t), np.ones(len(t))])
    errors = np.clip(h - y, -0.3, 0.3) if loss == "huber" else h - y
    columns = [rows + 1, t, y, h, h - y, *([errors] if loss == "huber" else []), *slopes.T]
    wanted = np.column_stack(columns)[:4].ravel()
    cells = text.partition("∂h/∂c")[2].split()
    assert [value_of(cell) for cell in cells[: len(wanted)]] == pytest.approx(wanted, rel=1e-3, abs=1e-9)
    sums = text.rpartition("·∂h/∂θ\n")[2].split()[:3]
    assert [value_of(cell) for cell in sums] == pytest.approx(errors @ slopes, rel=1e-3)
    assert "∂h/∂a = exp(−b·hours)" in text
    _, _, g, after = found("= # − # × # = #", text).T
    assert g == close((2 if loss == "mse" else 1) * errors @ slopes / len(t))
    assert after == close(run.theta(3))


@pytest.mark.parametrize("name", MODELS)
def test_newtons_step_recomputes(app, name):
    objective = app.open(name, "step", optimizer="newton", rate=0.5, **MODELS[name]).objective
    text, n = step_text(app, 1), objective.size
    theta, cells = app.frame.current.theta, matrix_rows(text, "d = H⁻¹g", objective.symbols, n + 2)
    hessian, g, d = cells[:, :n], cells[:, n], cells[:, n + 1]
    differences = [(objective.gradient(theta + h) - objective.gradient(theta - h)) / 2e-6 for h in 1e-6 * np.eye(n)]
    assert hessian == pytest.approx(np.array(differences), rel=1e-3, abs=1e-5)
    assert g == close(objective.gradient(theta))
    assert hessian @ d == pytest.approx(g, rel=1e-3, abs=1e-4)
    assert found("= # − # × # = #", text) == close(np.column_stack([theta, [0.5] * n, d, theta - 0.5 * d]))
    assert theta - 0.5 * d == close(app.frame.current.run.theta(2))


def test_a_singular_hessian_is_shown_with_a_sentence(app):
    app.open("himmelblau", "step", formula="(x + y)^2", optimizer="newton", rate=None, start=(1, 2))
    text = step_text(app, 0)
    assert matrix_rows(text, "\ng\n", ("x", "y"), 3).tolist() == [[2, 2, 6], [2, 2, 6]]
    assert "H is singular" in text
    assert "nan" not in text


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("optimizer", ["line-search", "conjugate"])
def test_a_search_along_a_line_recomputes(app, name, optimizer):
    settings = MODELS[name] | ({"degree": 2} if name == "study-hours" else {})
    objective = app.open(name, "step", optimizer=optimizer, rate=None, **settings).objective
    text, run = step_text(app, 1), app.frame.current.run
    theta, g, last = run.theta(1), objective.gradient(run.theta(1)), objective.gradient(run.theta(0))
    before, rate, t, p, after = found("= # − # × # × # = #", text).T
    if optimizer == "conjugate":
        beta = g @ (g - last) / (last @ last)
        assert found("β = # / # = #", text)[0, 2] == close(beta)
        assert p == close(g + beta * last)
        assert matrix_rows(text, "p = g + β·p′", objective.symbols, 4) == close(np.column_stack([g, last, last, p]))
    else:
        assert p == close(g)
    assert (before, after) == (close(theta), close(run.theta(2)))
    assert rate * t * p == close(theta - run.theta(2))
    losses = [objective.loss(theta + share * (run.theta(2) - theta)) for share in (0.99, 1, 1.01)]
    assert np.argmin(losses) == 1


def test_the_chosen_t_is_marked_at_the_bottom_of_the_line(app):
    app.open("himmelblau", "step", formula="x^2 + 4y^2", optimizer="line-search", rate=None, start=(2, 1))
    step_text(app, 0)
    view = app.view("step")
    pixels = rgb(view.text.viewport().grab().toImage())
    down, across = np.nonzero((pixels == QColor(view.look.accent).getRgb()[:3]).all(axis=-1))
    row, column, reach = round(down.mean()), round(across.mean()), 12
    ink = np.abs(pixels - QColor(view.look.text).getRgb()[:3]).max(axis=-1) < 40
    left, right = (np.flatnonzero(ink[row - 60 : row + 4, column + side * 4 * reach]).mean() for side in (-1, 1))
    assert left == pytest.approx(right, abs=1.5)
    assert left < 59


def test_a_step_out_of_the_domain_names_the_function(app):
    app.open("himmelblau", "step", formula="x - log(x)", start=(3,), rate=10)
    app.play_to_end()
    assert "log is not defined" in app.view("step").text.toPlainText()


def test_a_landscapes_tables_use_its_names_and_its_local_minimum(app):
    app.open("himmelblau", "parameters iterations runs", start=(2, 1))
    app.play_to_end()
    parameters = app.view("parameters")
    assert not parameters.scores.isVisible()
    assert not parameters.predictor.isVisible()
    parameters.copy()
    copied = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert copied == [["parameter", "now", "local minimum"], ["x", "3", "3"], ["y", "2", "2"]]
    iterations = app.view("iterations")
    assert iterations.model.headings[2:] == ["x", "y", "J", "∂J/∂x", "∂J/∂y"]
    assert iterations.table.isColumnHidden(1)
    assert "distance to minimum" in app.view("runs").headings
    app.open("study-hours", "parameters")
    assert app.view("parameters").scores.isVisible()
    assert app.view("parameters").predictor.isVisible()


def test_a_run_at_rest_on_a_saddle_has_a_verdict_and_no_minimum(app):
    app.open("himmelblau", "parameters runs", formula="x^2 - y^2 + y^4", start=(1, 0), rate=0.1)
    app.play_to_end()
    assert app.view("runs").grid.item(0, 1).text() == "stalled"
    assert "exact" not in app.view("parameters").table.bars.grid.columns
