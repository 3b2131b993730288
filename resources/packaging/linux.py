"""For Linux: an archive that runs wherever it is unpacked."""

import shutil
import tarfile
from pathlib import Path

from resources.packaging.places import APP, DIST, ICON, NAME, RECIPE


def pack() -> list[Path]:
    shutil.copy(ICON, APP / "gdstudio.svg")
    Path(shutil.copy(RECIPE / "gdstudio.desktop", APP)).chmod(0o755)
    path = DIST / f"{NAME}.tar.xz"
    with tarfile.open(path, "w:xz", preset=1) as archive:  # gzip is over the limit, and higher presets are slow
        archive.add(APP, APP.name, filter=_anyones)
    return [path]


def _anyones(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
