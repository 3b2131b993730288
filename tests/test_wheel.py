import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = {"gdstudio": "gdstudio", "resources": "gdstudio/resources"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds `source`, a copy of the checkout, and `site`, the wheel built from it and unpacked."""
    folder = tmp_path_factory.mktemp("wheel")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / "source" / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder / "source")
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=folder / "source", check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_wheel_holds_every_module_and_resource_but_the_recipe_for_installers(folder):
    wanted = {f"{home}/{file}" for name, home in FOLDERS.items() for file in files(folder / "source" / name)}
    recipe = {name for name in wanted if name.startswith("gdstudio/resources/packaging/")}
    assert sorted(wanted - files(folder / "site")) == sorted(recipe)


def test_the_installed_command_fits_outside_the_checkout(folder):
    (folder / "line.csv").write_text("x,y\n1,3\n2,5\n4,9\n")
    command = (
        "import gdstudio, importlib.metadata as installed, os;"
        "assert os.path.samefile(gdstudio.__path__[0], 'site/gdstudio');"
        "installed.distribution('gdstudio').entry_points['gdstudio'].load()()"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", command, "fit", "line.csv", "--json"],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(folder / "site")},
    )
    assert json.loads(output)["theta"] == pytest.approx([1, 2])
