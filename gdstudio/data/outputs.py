"""What writing a file would destroy. The window and the command line both ask before they write."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from gdstudio.data.atomic import is_stream
from gdstudio.message import Message

_SESSION = re.compile(r"# ?gdstudio session")
_SCENE = re.compile(r'[\s"]*#\s*scene\.([0-9]{1,9})\.')
_DATA = re.compile(r'"?# ?data[,;|\s"]*$')
_OPENING = 1000  # characters, within which a session names itself


def data_beside(script: Path) -> Path:
    """Where a script keeps data that is too large to hold."""
    return script.with_name(f"{script.stem}-data.npy")


def with_companions(path: Path, is_script: bool) -> list[Path]:
    """Every file that writing this one may replace. A script keeps a large table beside it."""
    return [path, data_beside(path)] if is_script and path.name else [path]


def same_file(first: Path, second: Path) -> bool:
    """Through links, and whatever the file system makes of letter case."""
    if is_stream(first):
        return False
    if os.path.exists(first) or os.path.exists(second):
        return os.path.exists(first) and os.path.exists(second) and os.path.samefile(first, second)
    # With neither there yet, nothing shows whether this file system tells A from a.
    return os.path.realpath(first).casefold() == os.path.realpath(second).casefold()


def is_among(path: Path, others: Iterable[Path | None]) -> bool:
    return any(other and same_file(path, other) for other in others)


def scenes_at_stake(path: Path) -> Message | None:
    """A warning, if the file is a session with scenes."""
    if count := _scene_count(path):
        return Message("{name} is a session with {n:scene|scenes}, which would be lost.", name=path.name, n=count)
    return None


def _scene_count(path: Path) -> int:
    """Without the reader, since a session that is damaged, or of a later version, has scenes to lose too."""
    if not os.path.isfile(path):
        return 0
    numbers = set()
    try:
        # Keys are ASCII, so any encoding shows them once the zero bytes of UTF-16 are gone.
        with open(path, encoding="latin-1") as file:
            if not _SESSION.search(file.read(_OPENING).replace("\0", "")):
                return 0
            file.seek(0)
            for raw in file:
                line = raw.replace("\0", "")
                if _DATA.match(line):
                    break
                if scene := _SCENE.match(line):
                    numbers.add(int(scene[1]))
    except OSError:
        return 0
    return len(numbers)
