"""The licences of what gdstudio is built on."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

FOLDER = "licences"  # in an app, beside its libraries
_LICENCE_FILE = re.compile(r"licen[cs]e|^copying|^notice", re.IGNORECASE)
_QT_WHEELS = ("pyside6_essentials", "shiboken6")  # they hold no licence text
_QT_TEXTS = ("Qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt")


class Notice(NamedTuple):
    title: str
    text: str


def notices() -> list[Notice]:
    """An app's were gathered as it was built. Otherwise they are those of the installed libraries."""
    if bundle := getattr(sys, "_MEIPASS", None):
        found = [Notice(path.stem, read(path)) for path in Path(bundle, FOLDER).glob("*.txt")]
    else:
        found = [python_notice(), *map(wheel_notice, _required_by("gdstudio", set()))]
    return sorted(found, key=lambda notice: notice.title.lower())


def python_notice() -> Notice:
    homes = (Path(sys.base_prefix), Path(re.__file__).parents[1])
    texts = [read(path) for home in homes for path in home.glob("LICENSE*.txt")]
    return Notice(f"Python {sys.version.split()[0]}", joined(texts) or "https://docs.python.org/3/license.html")


def wheel_notice(wheel: metadata.Distribution) -> Notice:
    if _key(wheel.name) in _QT_WHEELS:
        texts = [(files("gdstudio.resources") / "licences" / name).read_text("utf-8") for name in _QT_TEXTS]
    else:
        paths = [Path(str(path.locate())) for path in wheel.files or ()]
        held = [path for path in paths if _LICENCE_FILE.search(path.name) and path.suffix not in (".py", ".pyc")]
        held.sort(key=lambda path: (".dist-info" not in str(path), len(path.parts)))  # its own comes first
        texts = [read(path) for path in held if path.is_file()] or [_declared(wheel)]
        texts += [_font_notice(path) for path in paths if path.suffix == ".ttf"]
    return Notice(f"{wheel.name} {wheel.version}", joined(texts))


def read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def joined(texts: list[str]) -> str:
    return f"\n\n{'─' * 40}\n\n".join(text.strip("\n") for text in dict.fromkeys(texts))


def _declared(wheel: metadata.Distribution) -> str:
    fields = ("License", "License-Expression", "Author", "Author-email", "Project-URL")
    return "\n".join(f"{field}: {value}" for field in fields for value in wheel.metadata.get_all(field) or ())


def _font_notice(path: Path) -> str:
    """A font holds its own."""
    from ziafont import Font

    names = Font(path).info.names
    return "\n\n".join([path.name, names.copyright, names.license])


def _required_by(name: str, seen: set[str]) -> Iterator[metadata.Distribution]:
    """All the way down, without the extras and what this system has no need of."""
    for requirement in metadata.requires(name) or ():
        needed = _key(re.split(r"[^\w.-]", requirement)[0])
        if needed in seen or "extra ==" in requirement:
            continue
        seen.add(needed)
        with suppress(metadata.PackageNotFoundError):
            yield metadata.distribution(needed)
            yield from _required_by(needed, seen)


def _key(name: str) -> str:
    return name.lower().replace("-", "_")
