"""What a file held when it was read or written, so that a save can tell whether anything else has changed it."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

_QUICK_BYTES = 10**7  # a larger file is read again only if the file system says that it was touched

Details = tuple[int, ...]


@dataclass(frozen=True)
class Stamp:
    details: Details = ()
    digest: bytes = b""  # empty if the content is not known


def details_of(path: Path) -> Details:
    """The size first. Empty if there is no such file."""
    try:
        found = os.stat(path)
    except (OSError, ValueError):
        return ()
    return found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino


def stamp_of(path: Path, before: Details | None = None) -> Stamp:
    """`before` gives the details from before the file was read, in case it has changed in the meantime."""
    details, digest = before or details_of(path), _digest(path)
    return Stamp(details, digest) if details == details_of(path) else Stamp()


def has_changed(path: Path, stamp: Stamp) -> bool:
    """Whether replacing the file would erase something that the stamp has not seen."""
    if not os.path.isfile(path):
        return False
    details = details_of(path)
    if not stamp.digest or details[:1] != stamp.details[:1]:
        return True
    if details == stamp.details and details[0] > _QUICK_BYTES:
        return False
    if digest := _digest(path):
        return digest != stamp.digest
    return details != stamp.details  # another program may hold it


def _digest(path: Path) -> bytes:
    if not os.path.isfile(path):  # a pipe cannot be read twice
        return b""
    try:
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    except OSError:
        return b""
