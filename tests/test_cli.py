import io
import json
import os
import signal
import subprocess
import sys

import pytest

from gdstudio import fit_command
from gdstudio.cli import main

COMMAND = [sys.executable, "-m", "gdstudio", "fit"]
ENDLESS = ["--method", "stochastic", "--rate", "0.01", "--max-iterations", "1e12"]


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "marks.csv"
    path.write_text("hours,score\n1,52\n2,55\n3,n/a\n4,66\n5,69\n", encoding="utf-8")
    return path


def test_the_summary_gives_the_verdict_the_equation_and_the_skipped_row(fit, table):
    status, out, err = fit(table)
    assert (status, err) == (0, "")
    assert out.startswith("Converged after ")
    assert "score = 47 + 4.5·hours" in out
    assert "Line 4, column score" in out


def test_json_is_strict_and_has_every_key(fit, table):
    result = json.loads(fit(table, "--json", "--optimizer", "adam")[1], parse_constant=pytest.fail)
    assert list(result) == [
        *("target", "features", "theta", "optimum", "theta_scaled", "loss", "best_loss", "test_loss", "rmse", "r2"),
        *("test_rmse", "test_r2", "classes", "accuracy", "test_accuracy"),
        *("gap", "rate", "rate_limit", "iterations", "stopped_by", "verdict", "rows_used", "rows_skipped", "notes"),
    ]
    assert result["theta"] == pytest.approx([47, 4.5])
    assert result["rate_limit"] is None


def test_a_diverged_run_exits_1_and_says_what_to_try(fit, table):
    status, out, _ = fit(table, "--scale", "none", "--rate", "1")
    assert status == 1
    assert "α = 1 is above the limit 0.163" in out
    assert "Try rate = 0.081." in out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--rate=-1"], "rate must be a number above 0"),
        (["--target", "grade"], "hours, score"),
        (["--method", "sgd"], "batch, stochastic, minibatch"),
        (["--start"], "--start=-1,4"),
        (["--formula", "-x^2"], '--formula="-x^2"'),
        (["--start=1,2,3"], "the model has 2"),
        (["--colour"], "--colour"),
        (["--history", "no/such/folder.csv"], "folder does not exist"),
    ],
)
def test_bad_input_exits_2_with_one_message(fit, table, arguments, words):
    status, out, err = fit(table, *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


@pytest.mark.parametrize("flag", ["--history", "--predictions", "--script", "--save"])
def test_the_input_is_never_overwritten(fit, table, flag):
    before = table.read_bytes()
    assert fit(table, flag, table)[0] == 2
    assert table.read_bytes() == before


def test_the_input_is_known_through_links_and_replaced_only_by_force(fit, table, tmp_path):
    (hard := tmp_path / "hard.png").hardlink_to(table)
    (tmp_path / "out-data.npy").hardlink_to(table)
    assert "is the input" in fit(table, "--figure", hard)[2]
    assert "out-data.npy is the input" in fit(table, "--script", tmp_path / "out.py")[2]
    assert fit(table, "--predictions", table, "--force")[0] == 0
    assert "residual" in table.read_text(encoding="utf-8")


@pytest.mark.parametrize("command", [["fit", "t.csv"], []])
@pytest.mark.parametrize("flag", ["--batch", "--batch=2"])
def test_a_shortened_flag_is_refused(capsys, command, flag):
    with pytest.raises(SystemExit, match="2"):
        main([*command, flag, "2"])
    assert "there is no flag --batch. Flags are written in full, as in --batch-size" in capsys.readouterr().err


TALK = "# gdstudio session,1\n# scene.1.name,Intro\n# scene.1.rate,0.5\n# data\nx,y\n1,2\n2,5\n"


@pytest.mark.parametrize("flag", ["--history", "--predictions", "--script", "--save"])
@pytest.mark.parametrize(
    "content",
    [TALK.encode(), TALK.replace(",", "\t").encode("utf-16"), TALK.replace("session,1", "session,9").encode()],
    ids=["plain", "from a spreadsheet", "of a later version"],
)
def test_only_force_drops_the_scenes_of_a_session(fit, table, tmp_path, flag, content):
    (talk := tmp_path / "talk.csv").write_bytes(content)
    status, _, err = fit(table, flag, talk)
    assert (status, talk.read_bytes()) == (2, content)
    assert "talk.csv is a session with 1 scene" in err
    assert fit(table, flag, talk, "--force")[0] == 0
    assert talk.read_bytes() != content


def test_a_session_is_saved_over_itself_with_its_scenes_unless_it_has_changed(fit, tmp_path, monkeypatch):
    (talk := tmp_path / "talk.csv").write_text(TALK)
    assert fit(talk, "--rate", "0.25", "--save", talk)[0] == 0
    assert "# scene.1.name,Intro" in talk.read_text(encoding="utf-8")
    monkeypatch.setattr(fit_command, "_finish", lambda run: (run.finish(), talk.write_text(TALK + "3,7\n")))
    assert "has changed since it was read" in fit(talk, "--save", talk)[2]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--save", "nowhere/out.csv"], "folder does not exist"),
        (["--script", "."], "is a folder"),
        (["--predictions", "locked.csv"], "read-only"),
        (["--figure", "out.jpg"], ".pdf or .gif"),
        (["--figure", "out.png", "--views", "pie"], "fit, path"),
        (["--figure", "out.png", "--size", "huge"], "such as 12x8"),
        (["--figure", "out.png", "--size", "12xnan"], "such as 12x8"),
        (["--figure", "out.png", "--size", "1600x900"], "from 4 to 60 cm"),
        (["--figure", "out.png", "--size", "4x4"], "too small for 4 views"),
        (["--figure", "out.png", "--type-size", "big"], "number of points"),
        (["--figure", "out.png", "--type-size", "2"], "from 5 to 72"),
        (["--figure", "out.png", "--size", "column", "--type-size", "20"], "or less"),
        (["--figure", "out.png", "--title", "caption"], "scene with a caption"),
        (["--figure", "out.png", "--title", "x" * 301], "up to 300"),
        (["--type-size", "9"], "Add --figure"),
        (["--save", "FIRST.csv"], "Two outputs"),
    ],
)
def test_a_bad_output_is_refused_before_the_run_even_by_force(fit, table, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(fit_command, "fit_scene", lambda *_: pytest.fail("the run began"))
    (tmp_path / "locked.csv").touch(0o444)
    status, _, err = fit(table, "--history", "first.csv", "--force", *arguments)
    assert (status, words in err) == (2, True)
    assert sorted(os.listdir()) == ["locked.csv", "marks.csv"]


def test_a_figure_takes_its_title_and_size_from_the_flags(tmp_path):
    keys = "# gdstudio session,1\n# view.scene,1\n# scene.1.caption,How many steps to the bottom?\n"
    (lesson := tmp_path / "lesson.csv").write_text(keys + "# data\nx,y\n1,2\n2,3\n4,9\n", encoding="utf-8")
    flags = ["--views", "loss", "--title", "caption", "--size", "20x10", "--type-size", "9"]
    subprocess.run([*COMMAND, str(lesson), "--figure", tmp_path / "out.svg", *flags], check=True, capture_output=True)
    svg = (tmp_path / "out.svg").read_text(encoding="utf-8")
    assert "How many steps to the bottom?" in svg
    assert 'width="200.0' in svg


def test_training_and_test_scores_are_told_apart(fit, table):
    result = json.loads(fit(table, "--holdout", "0.25", "--json")[1])
    out = fit(table, "--holdout", "0.25")[1]
    assert f"Training rows: RMSE {result['rmse']:.5g}" in out
    assert f"Test rows: RMSE {result['test_rmse']:.5g}" in out


def test_a_saved_session_repeats_its_run_and_a_flag_starts_it_afresh(fit, table, tmp_path):
    session, settings = tmp_path / "session.csv", ["--method", "stochastic", "--seed", "7", "--max-iterations", "99"]

    def theta(*arguments):
        return json.loads(fit(*arguments, "--json")[1])["theta"]

    saved = theta(table, *settings, "--rate-changes", "50=0.001", "--save", session)
    assert theta(session) == saved
    assert theta(session, "--seed", "7") == theta(table, *settings) != saved


def test_a_new_target_brings_new_features(fit, table, tmp_path):
    fit(table, "--save", tmp_path / "session.csv")
    assert json.loads(fit(tmp_path / "session.csv", "--target", "hours", "--json")[1])["features"] == ["score"]


def test_a_comparison_and_a_sweep_are_tabulated(fit, table):
    status, out, _ = fit(table, "--compare", "rates", "--sweep")
    assert status == 0
    assert [line.split()[3] for line in out.splitlines() if line.startswith("  α = ")] == [
        *("converged", "unfinished", "diverged")
    ]
    assert all(line.split()[2] == line.split()[4] for line in out.splitlines() if line.startswith("  α = "))
    assert "alone converged" in out.splitlines()[0]
    assert out.count("(best)") == 1


def test_a_long_run_shows_a_progress_bar_on_a_terminal(fit, table, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(fit_command, "_PATIENCE", 0)
    monkeypatch.setattr("tqdm.tqdm.monitor_interval", 0)
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert fit(table, "--method", "stochastic")[0] == 0
    assert "/1.00M" in terminal.getvalue()


@pytest.mark.skipif(os.name != "posix", reason="Windows sends Ctrl-C only to a whole console, pytest included")
def test_ctrl_c_ends_a_run_cleanly(table, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    process = subprocess.Popen(
        [*COMMAND, pipe, *ENDLESS],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job would ignore it
    )
    try:
        pipe.write_bytes(table.read_bytes())  # returns once the command is reading
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1] == b"gdstudio: interrupted\n"
        assert process.returncode == 130
    finally:
        process.kill()


def test_a_closed_pipe_ends_it_quietly(table):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, table], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_the_summary_survives_a_terminal_without_greek(table):
    done = subprocess.run([*COMMAND, table], capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")
