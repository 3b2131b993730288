"""Set up .venv if need be, and then run, test or check gdstudio. Needs only Python 3.11 or later.

python3 resources/bootstrap.py run [ARGS]           the app; `run fit FILE` needs no window
python3 resources/bootstrap.py test [PYTEST ARGS]
python3 resources/bootstrap.py test --floors [...]  with the oldest libraries allowed, in .venv-floors
python3 resources/bootstrap.py check                style, types and import rules
python3 resources/bootstrap.py bench [ARGS]
python3 resources/bootstrap.py package              the app for this system, which needs no Python, into dist/
"""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
AT_FLOORS = sys.argv[1:3] == ["test", "--floors"]
PACKAGING = sys.argv[1:2] == ["package"]  # apart, or the test libraries would be frozen with the app
VENV = ROOT / (".venv-floors" if AT_FLOORS else "build/venv" if PACKAGING else ".venv")
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(TOOLS / ("python.exe" if os.name == "nt" else "python"))
MINIMUM = (3, 11)

QT_PACKAGES = """
    libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libfreetype6 libx11-6 libx11-xcb1 libxkbcommon0
    libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render0
    libxcb-render-util0 libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-util1 libxcb-xfixes0 libxcb-xkb1
    fonts-dejavu-core fonts-noto-cjk
"""
CHECKS = (("ruff", "check", "."), ("ruff", "format", "--check", "."), ("mypy",), ("lint-imports",))


def say(text: str) -> None:
    print(f"gdstudio set-up: {text}", file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    """Standard output is kept for the command that the user asked for, which may be printing JSON."""
    try:
        return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0
    except OSError:
        return False


def require(*command: str) -> None:
    if not succeeds(*command):
        sys.exit(f"gdstudio set-up: this failed: {' '.join(command)}")


def once(name: str, inputs: str, work: Callable[[], None]) -> None:
    """Do the work, unless it was last done for these same inputs."""
    stamp, digest = VENV / f"gdstudio-{name}.stamp", hashlib.sha256(os.fsencode(f"{ROOT}\n{inputs}")).hexdigest()
    if not stamp.is_file() or stamp.read_text() != digest:
        work()
        stamp.write_text(digest)


def missing_packages(wanted: list[str]) -> list[str]:
    """On Debian and Ubuntu; elsewhere none. A renamed package, such as libglib2.0-0t64, provides its old name."""
    if not (sys.platform == "linux" and shutil.which("apt-get") and shutil.which("dpkg-query")):
        return []
    query = ["dpkg-query", "--show", "--showformat", r"${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(query, capture_output=True, text=True).stdout.replace(",", " ").splitlines()
    present = {name for line in lines if line.startswith("installed ") for name in line.split()}
    return [name for name in wanted if name not in present]


def install_packages(names: list[str]) -> None:
    """A failure is not the end: the tests and the window may well work without these."""
    if not names:
        return
    sudo = [] if sys.platform == "win32" or os.geteuid() == 0 else ["sudo"]
    say(f"installing system packages with {' '.join([*sudo, 'apt-get'])}: {' '.join(names)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    succeeds(*apt, "update")
    if not succeeds(*apt, "install", "--yes", "--no-install-recommends", *names):
        say(f"going on without them. If they turn out to be needed: sudo apt-get install {' '.join(names)}")


def make_environment() -> None:
    if os.path.exists(PYTHON) and any(VENV.glob("gdstudio-*.stamp")):
        return
    if os.path.exists(PYTHON) and subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode == 0:
        return
    if not find_spec("ensurepip"):  # Debian ships it apart
        install_packages(missing_packages([f"python3.{sys.version_info.minor}-venv"]))
    say(f"making {VENV}")
    require(sys.executable, "-m", "venv", "--clear", str(VENV))


def floors() -> list[str]:
    """Each library that the product needs, pinned to its lowest version."""
    import tomllib  # which an older Python lacks, and that must get as far as being told so

    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return [f"{found[1]}=={found[2]}" for each in needed if (found := re.match(r"(.+?)>=([\d.]+)", each))]


def install_project(extra: str) -> None:
    say("installing gdstudio and the libraries it needs" + (f" to {extra}" if extra else ""))
    target = f".[{extra}]" if extra else "."
    pins = floors() if AT_FLOORS else []
    require(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target, *pins)


def compile_loop() -> None:
    say("compiling the solver, once for each optimizer and loss")
    require(PYTHON, "-m", "gdstudio.compiling")
    succeeds(PYTHON, "-m", "compileall", "-q", "gdstudio")  # as pip does for an install that is not editable


def set_up(action: str, arguments: list[str]) -> None:
    make_environment()
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    if action != "run":
        once(action, project, lambda: install_project(action))
    once("run", project, lambda: install_project("") if action == "run" else None)  # any extra brings this along
    if action == "check":
        return
    if arguments[:1] != ["fit"] or any(word.startswith("--fig") for word in arguments):
        missing = missing_packages(QT_PACKAGES.split())
        once("system", " ".join(missing), lambda: install_packages(missing))
    if action == "package":  # which compiles for other processors than this
        return
    sources = sorted((ROOT / "gdstudio" / "descent").glob("*.py"))
    once("loop", project + "".join(path.read_text("utf-8") for path in sources), compile_loop)


def hand_over(*command: str) -> int:
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda number, frame: None)  # Ctrl-C is the child's to answer
    return subprocess.call(command)


def main(action: str = "", *arguments: str) -> int:
    if sys.version_info < MINIMUM:
        sys.exit(f"gdstudio needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if action not in ("run", "test", "check", "bench", "package"):
        print(__doc__, file=sys.stderr)
        return 0 if action in ("-h", "--help") else 2
    set_up(action, list(arguments))
    if action == "run":  # from the user's folder, where their file is, but without importing from it
        return hand_over(PYTHON, "-P", "-m", "gdstudio", *arguments)
    os.chdir(ROOT)
    if action == "check":
        return max(subprocess.call([str(TOOLS / tool), *options]) != 0 for tool, *options in CHECKS)
    if action == "test" and not arguments:
        arguments = ("-n", "2")  # in one process, the whole suite can take over ten minutes
    module = {"test": "pytest", "bench": "tests.bench", "package": "resources.packaging"}[action]
    return hand_over(PYTHON, "-m", module, *arguments)


if __name__ == "__main__":
    try:
        sys.exit(int(main(*(["test", *sys.argv[3:]] if AT_FLOORS else sys.argv[1:]))))
    except KeyboardInterrupt:
        sys.exit(130)
