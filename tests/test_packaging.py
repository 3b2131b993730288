"""The recipe's parts that need no PyInstaller. A build tries the app that it made."""

import os
import subprocess
import sys
from pathlib import PurePosixPath

import pytest

from gdstudio.descent import code_cache
from resources.packaging import start, windows
from resources.packaging.places import RECIPE

FOLDER = r"C:\Users\李\gdstudio"


@pytest.mark.parametrize("path", ["", r"%USERPROFILE%\bin;", ";".join([r"C:\long"] * 400), FOLDER + "-old"])
def test_the_users_path_gains_the_app_once_and_then_is_as_it_was(path):
    installed = start.changed_path(path, FOLDER, True)
    assert installed.startswith(path)
    assert start.changed_path(installed, FOLDER, True).split(";").count(FOLDER) == 1
    assert start.changed_path(installed, FOLDER, False) == path


def test_the_menu_entry_names_the_apps_folder():
    entry = start.desktop_entry((RECIPE / "gdstudio.desktop").read_text("utf-8"), PurePosixPath("/my $5 100%"))
    assert [line for line in entry.splitlines() if line.startswith(("Exec", "Icon"))] == [
        r'Exec="/my \\$5 100%%/gdstudio" %f',
        "Icon=/my $5 100%/gdstudio.svg",
    ]


def test_the_uninstaller_removes_files_by_name_before_their_folders(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "$b").touch()
    assert windows.removals(tmp_path) == [r'Delete "$INSTDIR\a\$$b"', r'RMDir "$INSTDIR\a"']


@pytest.mark.parametrize(("lacking", "family"), [("sha", "x86-64-v3"), ("avx2", "x86-64-v2"), ("fma", "x86-64-v2")])
def test_an_app_takes_the_code_that_the_processor_can_run(monkeypatch, lacking, family):
    monkeypatch.setattr("llvmlite.binding.get_process_triple", lambda: "x86_64-pc-windows-msvc")
    features = dict.fromkeys(["avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave"], True)
    assert code_cache.best_family(features | {lacking: False}) == family


def test_compiled_code_serves_a_moved_copy_but_not_another_processor_or_source(tmp_path):
    source = (
        "import numba, sys\n"
        "from gdstudio.descent import code_cache\n"
        "if sys.argv[1:]: code_cache.compile_for('generic')\n"
        "double = numba.njit(lambda x: 2 * x)\n"
        "double.py_func.__name__ = 'double'\n"
        "code_cache.keep_on_disk(double, [__file__])\n"
        "print(double(2), len(double.stats.cache_hits))\n"
    )

    def printed(name, text, *arguments):
        (script := tmp_path / name).write_text(text)
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        return subprocess.run([sys.executable, script, *arguments], env=env, capture_output=True).stdout.split()

    assert printed("first.py", source) == [b"4", b"0"]
    assert printed("moved.py", source) == [b"4", b"1"]
    assert printed("moved.py", source, "elsewhere") == [b"4", b"0"]
    assert printed("moved.py", source.replace("2 *", "3 *")) == [b"6", b"0"]
    assert len(list((tmp_path / "cache").iterdir())) == 1  # the stale ones are gone
