import csv

import numpy as np
import pytest

import gdstudio
from gdstudio.api import fit_scene, scene_of
from gdstudio.data import exports
from tests.descent.samples import METHODS, noisy


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("method", METHODS)
def test_the_history_holds_every_iteration_exactly(tmp_path, monkeypatch, method):
    monkeypatch.setattr(exports, "_CHUNK_CELLS", 200)
    run = gdstudio.fit(*noisy(23), method=method, sampling="shuffle", max_iterations=54, holdout=0.2).run
    exports.write_history(tmp_path / "history.csv", run, 54)
    lines = read(tmp_path / "history.csv")
    assert [int(line["iteration"]) for line in lines] == list(range(55))
    for k, line in enumerate(lines):
        theta = run.theta(k)
        assert [float(line[f"theta{j}_scaled"]) for j in range(3)] == theta.tolist()
        assert [float(line[f"theta{j}"]) for j in range(3)] == pytest.approx(run.objective.units.to_data(theta))
        assert float(line["loss"]) == pytest.approx(run.objective.loss(theta))
        assert float(line["test_loss"]) == pytest.approx(run.objective.test_loss(theta))
        assert line["row"] == exports.rows_text(run, k)


def test_rows_are_numbered_as_in_the_editor(tmp_path):
    result = gdstudio.fit([1, None, 3, 4], [1, 2, 3, 5], method="stochastic", sampling="in-order", max_iterations=4)
    exports.write_history(tmp_path / "history.csv", result.run, 4)
    assert [line["row"] for line in read(tmp_path / "history.csv")] == ["", "1", "3", "4", "1"]


def test_a_very_long_history_is_sampled_and_keeps_its_end(tmp_path):
    count = exports.EVERY_ITERATION + 1
    result = gdstudio.fit(*noisy(), method="stochastic", scale="none", rate=0.01, max_iterations=count)
    exports.write_history(tmp_path / "history.csv", result.run, count)
    lines = read(tmp_path / "history.csv")
    assert len(lines) < 20_000
    assert (int(lines[-1]["iteration"]), float(lines[-1]["theta1"])) == (count, result.theta[1])


def test_a_row_without_a_target_is_still_predicted(tmp_path):
    scene = scene_of({"prediction": [1, 2, 3, 4, None]}, [3, 5, 7, None, 1], {})
    result = fit_scene(scene)
    exports.write_predictions(tmp_path / "out.csv", scene.table, result.run.objective, result.theta_scaled)
    cells = np.array([[float(cell or "nan") for cell in line.values()] for line in read(tmp_path / "out.csv")])
    np.testing.assert_allclose(cells[:, 2:].T, [[3, 5, 7, 9, np.nan], [0, 0, 0, np.nan, np.nan]], atol=1e-7)
