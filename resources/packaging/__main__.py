"""Build for this system into dist/: compile the solver, freeze the app, try it, and pack it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from gdstudio.descent.code_cache import processor_families
from resources.packaging import linux, windows
from resources.packaging.places import APP, BUILD, COMPILED, DIST, NAME, RECIPE, ROOT, say
from resources.packaging.trial import try_app

_MOST_MEGABYTES = 200


def compile_solver() -> None:
    families = processor_families()
    say(f"compiling the solver for {' and '.join(families)}, which takes minutes whenever it has changed")
    env = {**os.environ, "NUMBA_CACHE_DIR": str(COMPILED)}
    jobs = [subprocess.Popen([sys.executable, "-m", "gdstudio.compiling", name], env=env) for name in families]
    failures = [job.wait() for job in jobs]
    if any(failures):
        sys.exit("gdstudio package: the solver did not compile.")


def freeze() -> None:
    say("freezing the app")
    shutil.rmtree(BUILD, ignore_errors=True)
    BUILD.mkdir(parents=True)
    folders = ["--distpath", str(BUILD), "--workpath", str(BUILD / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *folders, str(RECIPE / "gdstudio.spec")]
    if subprocess.call(command, cwd=ROOT):
        sys.exit("gdstudio package: PyInstaller failed.")


def pack_for_mac() -> list[Path]:
    archive = DIST / f"{NAME}.zip"
    subprocess.run(["ditto", "-c", "-k", "--keepParent", APP, archive], check=True)  # it keeps the links
    return [archive]


def check_size(path: Path) -> None:
    megabytes = path.stat().st_size / 1e6
    if megabytes > _MOST_MEGABYTES:
        path.unlink()
        sys.exit(f"gdstudio package: {path.name} came to {megabytes:.0f} MB, and the limit is {_MOST_MEGABYTES}.")
    say(f"made {path} ({megabytes:.0f} MB)")


def main() -> None:
    DIST.mkdir(exist_ok=True)
    for earlier in DIST.glob(f"{NAME}*"):
        earlier.unlink()
    compile_solver()
    freeze()
    say("trying the app")
    try_app()
    say("packing")
    for path in {"win32": windows.pack, "darwin": pack_for_mac}.get(sys.platform, linux.pack)():
        check_size(path)


if __name__ == "__main__":
    main()
