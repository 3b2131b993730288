"""Logistic regression, Huber's loss and lasso, against scikit-learn, SciPy and finite differences."""

import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog, minimize
from scipy.special import huber
from sklearn.linear_model import ElasticNet, LogisticRegression, lasso_path
from sklearn.metrics import confusion_matrix, log_loss
from sklearn.preprocessing import PolynomialFeatures

import gdstudio
from gdstudio.descent.penalty_path import penalty_path
from gdstudio.descent.verdict import judge
from tests.descent.nasty import nasty
from tests.descent.samples import (
    COMPILED,
    METHODS,
    MODELS,
    PAIRS,
    finished,
    made,
    noisy,
    sample,
    two_classes,
    with_ones,
)

SCALES = ["standard", "none"]


def standardized(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


def best(X, y, **settings):
    objective = made(X, y, **settings)
    return objective.reference(np.zeros(objective.size))


@given(st.sampled_from(list(MODELS)), st.sampled_from(SCALES), st.sampled_from([0, 0.3]), st.integers(0, 99))
def test_derivatives_agree_with_finite_differences(model, scale, ridge, seed):
    objective = made(*sample(model, features=3, seed=seed), scale=scale, ridge=ridge, **MODELS[model])
    theta, nudges = np.random.default_rng(seed).normal(size=4), 1e-6 * np.eye(4)
    slopes = (objective.loss(theta + nudges) - objective.loss(theta - nudges)) / 2e-6
    np.testing.assert_allclose(objective.gradient(theta), slopes, rtol=1e-5, atol=1e-7)
    bends = [(objective.gradient(theta + nudge) - objective.gradient(theta - nudge)) / 2e-6 for nudge in nudges]
    np.testing.assert_allclose(objective.hessian(theta), bends, rtol=1e-5, atol=1e-7)
    rows = objective.design.row_numbers
    np.testing.assert_allclose(objective.row_gradients(theta, rows).mean(axis=0), slopes, rtol=1e-5, atol=1e-7)


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("ridge", [0, 0.05])
def test_the_logistic_optimum_is_scikit_learns(scale, ridge):
    X, y = two_classes(200, 4)
    seen = standardized(X) if scale == "standard" else X
    peer = LogisticRegression(C=1 / (200 * ridge) if ridge else np.inf, solver="newton-cholesky", tol=1e-12).fit(
        seen, y
    )
    minimum = best(X, y, model="logistic", scale=scale, ridge=ridge)
    np.testing.assert_allclose(minimum.theta, [*peer.intercept_, *peer.coef_[0]], rtol=1e-7)
    penalty = ridge / 2 * peer.coef_[0] @ peer.coef_[0]
    assert minimum.loss == pytest.approx(log_loss(y, peer.predict_proba(seen)) + penalty, rel=1e-10)


@pytest.mark.parametrize("delta", [0.01, 0.5, 3, 100])
def test_the_huber_optimum_is_scipys(delta):
    X, y = noisy(60)
    y[:4] += 50
    peer = minimize(lambda theta: huber(delta, with_ones(X) @ theta - y).mean() / delta, np.zeros(3), tol=1e-13)
    minimum = best(X, y, loss="huber", huber_delta=delta, scale="none")
    np.testing.assert_allclose(minimum.theta, peer.x, rtol=1e-4)
    assert minimum.loss <= peer.fun * delta * (1 + 1e-12)


@pytest.mark.parametrize("outlier", [30, 1e6])
def test_an_outlier_bends_the_automatic_huber_fit_hardly_at_all(outlier):
    x = np.linspace(0, 10, 40)
    y = 3 + 2 * x + np.random.default_rng(0).normal(0, 0.5, 40)
    y[-1] += outlier
    result = gdstudio.fit(x, y, loss="huber")
    assert result.verdict == "converged"
    assert result.theta == pytest.approx([3, 2], abs=0.35)


@pytest.mark.parametrize(("rows", "features"), [(80, 6), (12, 30)])
@pytest.mark.parametrize(("lasso", "ridge"), [(0.02, 0), (1.5, 0), (1, 0.4), (99, 0)])
def test_the_lasso_optimum_is_scikit_learns_with_the_same_zeros(rows, features, lasso, ridge):
    X, y = noisy(rows, features)
    peer = ElasticNet(lasso + ridge, l1_ratio=lasso / (lasso + ridge), tol=1e-14, max_iter=10**6).fit(
        standardized(X), y
    )
    for loss in ("half-mse", "mse"):
        theta = best(X, y, lasso=lasso, ridge=ridge, loss=loss).theta
        np.testing.assert_allclose(theta, [peer.intercept_, *peer.coef_], rtol=1e-7, atol=1e-9)
        assert ((theta[1:] == 0) == (peer.coef_ == 0)).all()


def test_the_logistic_lasso_optimum_is_scikit_learns():
    X, y = two_classes(150, 6)
    peer = LogisticRegression(C=1 / (150 * 0.09), l1_ratio=1, solver="saga", tol=1e-13, max_iter=10**5, random_state=0)
    peer.fit(standardized(X), y)
    theta = best(X, y, model="logistic", lasso=0.09).theta
    np.testing.assert_allclose(theta, [*peer.intercept_, *peer.coef_[0]], rtol=1e-6, atol=1e-9)
    assert 0 < np.count_nonzero(theta == 0) < 6


@pytest.mark.parametrize("optimizer", COMPILED)
@pytest.mark.parametrize("model", MODELS)
def test_every_optimizer_reaches_lassos_exact_zeros(optimizer, model):
    X, y = sample(model, rows=120)
    X = np.column_stack([X, np.random.default_rng(9).normal(size=(120, 3))])
    run = finished(X, y, optimizer=optimizer, lasso=0.08 if model == "logistic" else 0.3, **MODELS[model])
    assert judge(run).kind == "converged"
    assert (run.theta(run.reached) == 0).tolist() == [False] * 3 + [True] * 3


@pytest.mark.parametrize(("optimizer", "method"), PAIRS)
@pytest.mark.parametrize("model", ["logistic", "huber"])
def test_automatic_settings_end_at_the_best_loss(optimizer, method, model):
    run = finished(*sample(model), optimizer=optimizer, method=method, **MODELS[model])
    if (optimizer, model) == ("newton", "huber"):  # beyond δ there is no curvature, so from afar Newton needs its cure
        assert run.stopped_by == "singular"
        run = finished(*sample(model), **MODELS[model], **judge(run).reasons[0].cure.changes)
    assert judge(run).kind in (("converged",) if method == "batch" else ("converged", "noise-floor"))
    assert run.objective.loss(run.theta(run.reached)) < 1.01 * run.plan.minimum.loss


@pytest.mark.parametrize("seed", range(60))
def test_on_nasty_data_no_nearby_theta_is_lower_than_the_optimum(seed):
    X, y, settings = nasty(seed)
    settings |= [{"model": "logistic", "ridge": 1e-3}, {"loss": "huber"}, {"lasso": 0.05 * y.std()}][seed % 3]
    objective = made(X, 1.0 * (y > np.median(y)) if seed % 3 == 0 else y, **settings)
    minimum, zero = objective.reference(np.zeros(objective.size)), np.zeros(objective.size)
    nudges = np.random.default_rng(seed).normal(size=(200, objective.bowl.rank)) @ objective.bowl.unround.T
    nearby = minimum.theta + nudges * objective.spread * np.geomspace(1e-7, 1, 200)[:, None]
    assert objective.loss(nearby).min() >= minimum.loss * (1 - 1e-7) - 1e-12 * objective.loss(zero)


@given(st.integers(3, 25), st.integers(1, 3), st.integers(0, 999), st.booleans())
def test_there_is_no_minimum_exactly_where_a_linear_program_separates_the_classes(rows, features, seed, whole):
    random = np.random.default_rng(seed)
    X = random.integers(0, 3, (rows, features)) if whole else random.normal(size=(rows, features))
    y = 1.0 * (X[:, 0] - X[:, 0].mean() + random.normal(0, 0.5, rows) > 0)
    y[:2] = 0, 1
    margins = with_ones(X) * (2 * y - 1)[:, None]
    widest = linprog(-margins.sum(axis=0), A_ub=-margins, b_ub=np.zeros(rows), bounds=(-1, 1))
    assert (best(X, y, model="logistic") is None) == (-widest.fun > 1e-9)


def test_separable_classes_have_no_minimum_until_ridge_is_added():
    x, y = [1, 2, 3, 6, 7, 9], ["no", "no", "no", "yes", "yes", "yes"]
    result = gdstudio.fit(x, y)
    assert (result.verdict, result.accuracy, result.classes) == ("no-minimum", 1, ["no", "yes"])
    assert [result.as_dict()[key] for key in ("optimum", "best_loss", "gap", "rmse", "r2")] == [None] * 5
    assert (np.diff(np.linalg.norm(result.run.history(result.iterations).thetas, axis=1)) > 0).all()
    assert "Try ridge = 0.01" in " ".join(result.notes)
    assert gdstudio.fit(x, y, ridge=0.01).verdict == "converged"


@pytest.mark.parametrize("size", [40, 800, 1e6, 1e140])
@pytest.mark.parametrize("method", METHODS)
def test_nothing_overflows_at_any_theta(size, method):
    X, y = two_classes()
    with warnings.catch_warnings(action="error"):
        result = gdstudio.fit(X, y, model="logistic", method=method, start=[size, -size, size], max_iterations=20)
    scores = with_ones(standardized(X)) @ result.theta_scaled
    assert result.loss == pytest.approx(np.mean(np.logaddexp(0, np.where(y, -scores, scores))))
    assert result.verdict == "unfinished"


def test_the_counts_are_scikit_learns_for_training_and_test_rows():
    X, y = two_classes(200)
    result = gdstudio.fit(X, y, model="logistic", holdout=0.25)
    objective, guesses = result.run.objective, with_ones(X) @ result.theta >= 0
    for test, accuracy in ((False, result.accuracy), (True, result.test_accuracy)):
        rows = objective.design.testing == test
        counts = objective.scores(result.theta_scaled, test).confusion
        (true_no, false_yes), (false_no, true_yes) = confusion_matrix(y[rows], guesses[rows])
        assert counts == (true_yes, false_yes, false_no, true_no)
        assert accuracy == np.mean(guesses[rows] == y[rows])


def test_the_logistic_limit_is_two_over_a_quarter_of_the_largest_eigenvalue():
    X, y = two_classes()
    largest = np.linalg.eigvalsh(with_ones(X).T @ with_ones(X) / len(y))[-1]
    result = gdstudio.fit(X, y, model="logistic", scale="none", max_iterations=1)
    assert result.rate_limit == pytest.approx(2 / (largest / 4))


def test_interactions_are_every_product_up_to_the_degree():
    X, y = noisy(60, 3)
    design = made(X, y, degree=3, interactions=True, scale="none").design
    np.testing.assert_allclose(design.rows[:, :-1], PolynomialFeatures(3).fit_transform(X))
    assert design.names[4:7] == ("x1²", "x1·x2", "x1·x3")
    theta = np.arange(design.size, dtype=float)
    at = dict(zip(("x1", "x2", "x3"), X.T, strict=True))
    np.testing.assert_allclose(design.score_at(theta, at), design.rows[:, :-1] @ theta)


def test_interactions_never_multiply_a_category_by_itself():
    columns = {"x": np.arange(12.0), "town": list("abc") * 4}
    result = gdstudio.fit(columns, np.arange(12) ** 2, degree=2, interactions=True, max_iterations=1)
    assert result.features == ["x", "town=b", "town=c", "x²", "x·town=b", "x·town=c"]
    with pytest.raises(gdstudio.InputError, match="past the limit of 500"):
        gdstudio.fit(*noisy(30, 40), degree=12, interactions=True)


def test_the_lasso_path_is_scikit_learns_and_starts_from_nothing():
    X, y = noisy(70, 5)
    *_, path = penalty_path(made(X, y), "lasso")
    peer = lasso_path(standardized(X), y - y.mean(), alphas=path.strengths, tol=1e-13, max_iter=10**5)[1]
    np.testing.assert_allclose(path.thetas[:, 1:], peer.T, atol=1e-8)
    assert not path.thetas[0, 1:].any()
    assert path.thetas[-1].all()


@pytest.mark.parametrize(
    ("y", "classes"),
    [
        (["no", "Yes", "yes", "no", "YES", "no"], ["no", "Yes"]),
        ([4, 2, 2, 4, 2, 4], ["2", "4"]),
        ([1, -1] * 3, ["-1", "1"]),
    ],
)
def test_the_later_of_two_values_is_the_class_coded_one(y, classes):
    result = gdstudio.fit([1, 2, 3, 4, 5, 6], y, model="logistic", features=[])
    assert result.classes == classes
    assert result.run.objective.design.dataset.target.values.tolist() == [
        float(str(value).lower() == classes[1].lower()) for value in y
    ]


@pytest.mark.parametrize(("y", "words"), [(list("abcabc"), "y has 3: a, b, c"), ([1] * 6, "y is 1 in every row")])
def test_a_target_without_two_values_is_refused_by_name(y, words):
    with pytest.raises(gdstudio.InputError, match=words):
        gdstudio.fit([1, 2, 3, 4, 5, 6], y, model="logistic")
