"""Use the frozen app, for the faults that only it can have: a missing module or file, or code left to compile."""

import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import xlsxwriter

from resources.packaging.places import COMMAND, ROOT

_CHINESE_TABLE = "房屋面积,销售价格\n1,3\n2,5\n4,9\n".encode("gbk")
_SECONDS = 600
_LESSONS = ROOT / "resources" / "lessons"


def try_app() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        _try_reading(folder)
        _try_exports(folder)
        compiled = [path.name for path in (folder / "compiled").glob("*")]
        _require(not compiled, f"it had to compile {', '.join(compiled)}")


def _try_reading(folder: Path) -> None:
    (folder / "table.csv").write_bytes(_CHINESE_TABLE)
    with xlsxwriter.Workbook(folder / "table.xlsx") as book:
        sheet = book.add_worksheet()
        for row, cells in enumerate([("房屋面积", "销售价格"), (1, 3), (2, 5), (4, 9)]):
            sheet.write_row(row, 0, cells)
    for name in ("table.csv", "table.xlsx"):
        result = json.loads(_fit(folder, name, "--json"))
        right = all(math.isclose(got, want, rel_tol=1e-4) for got, want in zip(result["theta"], (1, 2), strict=True))
        _require(right and result["target"] == "销售价格", f"{name} gave {result}")


def _try_exports(folder: Path) -> None:
    tables = {"--history": "history.csv", "--predictions": "predictions.csv", "--save": "session.csv"}
    lesson = {"--handout": "handout.pdf", "--students-copy": "copy.csv"}
    for arguments, outputs in (
        (
            ["table.csv", "--optimizer", "adam", "--loss", "huber"],
            {**tables, "--script": "run.py", "--figure": "a.svg"},
        ),
        (["session.csv"], {"--figure": "a.pdf"}),
        (["table.csv", "--max-iterations", "3", "--size", "8x6"], {"--figure": "a.gif"}),
        (["--formula", "x^2 + 3y^2", "--views", "bowl"], {"--figure": "a.png"}),
        ([str(_LESSONS / "12-local-minima.csv"), "--answers"], lesson),  # it has formulas, basins and a curve
    ):
        _fit(folder, *arguments, *(word for output in outputs.items() for word in output))
        for name in outputs.values():
            _require((folder / name).stat().st_size > 0, f"{name} is empty")
    script = subprocess.run([sys.executable, "run.py"], cwd=folder, capture_output=True, check=False)
    _require(script.returncode == 0, f"the exported script failed: {script.stderr!r}")


def _fit(folder: Path, *arguments: str) -> str:
    env = {**os.environ, "NUMBA_CACHE_DIR": str(folder / "compiled")}
    printed, complained = folder / "stdout.txt", folder / "stderr.txt"
    # Not pipes, which stay open for as long as any process that the system starts for the app.
    with printed.open("wb") as out, complained.open("wb") as err:
        command = [str(COMMAND), "fit", *arguments]
        status = subprocess.call(command, cwd=folder, env=env, stdout=out, stderr=err, timeout=_SECONDS)
    errors = complained.read_text("utf-8", errors="replace")
    _require(status == 0 and "Traceback" not in errors, f"fit {' '.join(arguments)} failed:\n{errors}")
    return printed.read_text("utf-8")


def _require(condition: bool, fault: str) -> None:
    if not condition:
        sys.exit(f"gdstudio package: the app does not work: {fault}")
