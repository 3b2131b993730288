"""The licence of everything that goes into the app. A library whose licence is not found stops the build."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from gdstudio.licences import Notice, joined, python_notice, read, wheel_notice

_PYTHON = Path(sys.base_prefix).resolve()


def write_notices(binaries: list[Path], modules: list[Path], folder: Path) -> Iterator[Path]:
    folder.mkdir(exist_ok=True)
    for notice in _notices(binaries, modules):
        path = folder / f"{notice.title}.txt"
        path.write_text(notice.text + "\n", encoding="utf-8")
        yield path


def _notices(binaries: list[Path], modules: list[Path]) -> set[Notice]:
    notices = {python_notice(), wheel_notice(metadata.distribution("pyinstaller"))}  # its loader starts the app
    left = {*binaries, *modules}
    for wheel in metadata.distributions():
        if wheel.name != "gdstudio" and (held := left & {Path(str(path.locate())) for path in wheel.files or ()}):
            notices.add(wheel_notice(wheel))
            left -= held
    for path in {path.resolve() for path in left.intersection(binaries)}:
        if notice := _of_conda(path) or _of_python(path) or _of_debian(path) or _of_rpm(path):
            notices.add(notice)
        else:
            sys.exit(f"gdstudio package: no licence was found for {path}.")
    return notices


def _of_conda(path: Path) -> Notice | None:
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(read(record))
        if any(_PYTHON / name == path for name in package["files"]) and package["name"] != "python":
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = [file for file in folder.rglob("*") if file.is_file() and file.suffix not in (".DOCX", ".RTF")]
            if not texts:
                sys.exit(f"gdstudio package: conda's cache no longer has the licence of {package['name']}.")
            return Notice(f"{package['name']} {package['version']}", joined([read(file) for file in sorted(texts)]))
    return None


def _of_python(path: Path) -> Notice | None:
    """On Windows, Python's licence includes those of the libraries that come with it."""
    with_python = path.is_relative_to(_PYTHON) and (Path("/usr") != _PYTHON or "python3" in str(path))
    return python_notice() if with_python or path.name.lower().startswith("vcruntime") else None


def _of_debian(path: Path) -> Notice | None:
    if not (owners := _printed("dpkg-query", "--search", f"*/{path.parent.name}/{path.name}")):
        return None
    package = owners[0].partition(":")[0]
    text = read(Path("/usr/share/doc", package, "copyright"))
    cited = [Path(name) for name in sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)))]
    return Notice(package, joined([text, *(read(file) for file in cited if file.is_file())]))


def _of_rpm(path: Path) -> Notice | None:
    texts = [read(Path(name)) for name in _printed("rpm", "-qf", "--licensefiles", str(path)) if Path(name).is_file()]
    return Notice(path.name.partition(".so")[0], joined(texts)) if texts else None


def _printed(*command: str) -> list[str]:
    if not shutil.which(command[0]):
        return []
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
