"""Where a build's files go, and what they are called."""

import platform
import sys
from importlib.metadata import version
from pathlib import Path

RECIPE = Path(__file__).resolve().parent
ROOT = RECIPE.parents[1]
BUILD = ROOT / "build" / "package"
COMPILED = ROOT / "build" / "compiled"  # outlasts a build, since it is slow to make
DIST = ROOT / "dist"
ICON = ROOT / "resources" / "icon.svg"
VERSION = version("gdstudio")

_SYSTEM = {"win32": "windows", "darwin": "macos-untested"}.get(sys.platform, sys.platform)
_MACHINE = platform.machine().lower().replace("amd64", "x86_64")
NAME = f"gdstudio-{VERSION}-{_SYSTEM}-{_MACHINE}"

APP = BUILD / ("gdstudio.app" if sys.platform == "darwin" else "gdstudio")
COMMAND = APP / {"win32": "gdstudio.exe", "darwin": "Contents/MacOS/gdstudio"}.get(sys.platform, "gdstudio")


def say(text: str) -> None:
    print(f"gdstudio package: {text}", file=sys.stderr, flush=True)
