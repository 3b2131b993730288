"""Files that another program holds, code pages, and a start without a console."""

import json
import os
import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest

from gdstudio import no_console
from gdstudio.__main__ import windowed
from gdstudio.cli import main
from gdstudio.data.atomic import replacing
from gdstudio.message import InputError
from tests.windows import ALONE, AS_EXCEL, held, windows_only

COMMAND = [sys.executable, "-m", "gdstudio"]


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "面积 θ.csv").write_text("面积,y\n1,3\n2,5\n3,8\n", encoding="utf-8")
    return path


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "old.csv").write_bytes(b"old")
    return path


@pytest.fixture
def code_page(monkeypatch):
    for name in ("PYTHONUTF8", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)


@windows_only
@pytest.mark.parametrize("sharing", [AS_EXCEL, ALONE])
def test_a_held_file_is_named_as_such_and_left_whole(old, sharing):
    with held(old, sharing), pytest.raises(InputError, match="open in another program"), replacing(old) as file:
        file.write(b"new")
    assert (list(old.parent.iterdir()), old.read_bytes()) == ([old], b"old")


@windows_only
def test_a_file_that_is_held_for_a_moment_is_saved(old):
    with ExitStack() as scanner, replacing(old) as file:
        file.write(b"new")
        scanner.enter_context(held(old, ALONE))
        threading.Timer(0.2, scanner.close).start()
    assert old.read_bytes() == b"new"


@windows_only
def test_a_held_output_is_refused_before_the_run(fit, table, old):
    with held(old, AS_EXCEL):
        status, _, err = fit(table, "--history", old, "--method", "stochastic", "--max-iterations", "1e12")
    assert (status, "open in another program" in err) == (2, True)


@windows_only
def test_a_table_in_excel_is_read_and_one_that_is_closed_to_others_says_so(fit, table, old, capsys):
    with held(table, AS_EXCEL):
        assert fit(table)[0] == 0
    with held(old, ALONE):
        assert "another program has it open" in fit(old)[2]
        assert main(["check", str(table), str(old)]) == 2
    assert "another program has it open" in capsys.readouterr().err


@pytest.mark.usefixtures("code_page")
def test_a_file_and_a_pipe_get_the_letters(table, tmp_path):
    with open(tmp_path / "out.txt", "wb") as out:
        subprocess.run([*COMMAND, "fit", table], stdout=out, check=True)
    assert {"θ₀", "面积"} <= set((tmp_path / "out.txt").read_text("utf-8").split())
    refused = subprocess.run([*COMMAND, "fit", table, "--rate", "α"], capture_output=True)
    assert "α" in refused.stderr.decode()


@windows_only
@pytest.mark.usefixtures("code_page")
def test_a_program_that_asks_for_json_can_read_both_streams_in_its_code_page(table):
    done = subprocess.run([*COMMAND, "fit", table, "--json"], capture_output=True, text=True)
    assert "面积" in json.loads(done.stdout)["features"]
    refused = subprocess.run([*COMMAND, "fit", table, "--json", "--rate", "θ₁"], capture_output=True, text=True)
    assert (refused.returncode, refused.stderr.startswith("gdstudio: ")) == (2, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_check_reads_standard_input_in_any_encoding_and_with_windows_line_ends(table, monkeypatch, encoding):
    theta, lines = [0.0, 0.0], []
    for k in range(8):
        lines.append(f"iteration {k}: θ = [{theta[0]:.6f} {theta[1]:.6f}]\r\n")
        errors = [(x, theta[0] + theta[1] * x - y) for x, y in ((1, 3), (2, 5), (3, 8))]
        theta = [theta[j] - 0.1 * sum(error * x**j for x, error in errors) / 3 for j in (0, 1)]
    reader, writer = os.pipe()
    os.write(writer, "".join(lines).encode(encoding))
    os.close(writer)
    with open(reader, encoding="cp1252") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        assert main(["check", str(table), "-", "--rate", "0.1"]) == 0


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--rte", "1"], 2, "The nearest is --rate"),
        (["--rate", "fast"], 2, "fast"),
        (["--help"], 0, "usage: gdstudio"),
        (["check", "none.csv", "-"], 2, "none.csv"),
    ],
)
def test_without_a_console_what_would_be_printed_is_shown(monkeypatch, arguments, status, words):
    shown = []
    with monkeypatch.context() as patch:
        patch.setattr(no_console, "_show", lambda lines, icon: shown.append(lines))
        for name, value in {"argv": ["gdstudio", *arguments], "stdin": None, "stdout": None, "stderr": None}.items():
            patch.setattr(sys, name, value)
        with pytest.raises(SystemExit) as ending:
            windowed()
    (lines,) = shown
    assert (ending.value.code, words in "\n".join(lines), len(lines) < 30) == (status, True, True)


def test_without_a_console_a_failure_to_start_is_shown_and_a_warning_is_not(monkeypatch):
    shown = []
    monkeypatch.setattr(no_console, "_show", lambda lines, icon: shown.append(lines[-1]))
    assert no_console.run_and_show(lambda: print("a warning", file=sys.stderr) or 0) == 0
    assert no_console.run_and_show(lambda: __import__("no_such_qt")) == 1
    assert shown == ["ModuleNotFoundError: No module named 'no_such_qt'"]
