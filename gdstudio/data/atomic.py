"""Writing a file so that it is at every moment either the old one or the whole new one."""

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gdstudio.data.held import is_held
from gdstudio.message import InputError

_PATIENCE = 0.5  # seconds


def is_stream(path: str | os.PathLike[str]) -> bool:
    """A pipe or a device, which is written to and never replaced."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def check_writable(path: str | os.PathLike[str]) -> None:
    """Raises the InputError that `replacing` would, as far as that can be known before there is anything to write."""
    if is_stream(path):
        return
    with _explained(path):
        temporary = _temporary(_target(path))
        temporary.touch(exist_ok=False)  # only trying shows whether a folder takes new files
        temporary.unlink()
    if not _is_let_go(path):
        raise _held(path)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends without an error. An OSError becomes an InputError."""
    with _explained(path):
        if is_stream(path):
            with open(path, "wb") as stream:
                yield stream
            return
        target = _target(path)
        temporary = _temporary(target)
        try:
            with open(temporary, "xb") as file:
                _copy_permissions(target, temporary)
                yield file
                file.flush()
                os.fsync(file.fileno())
            try:
                os.replace(temporary, target)
            except PermissionError:
                if not (_is_let_go(temporary) and _is_let_go(target)):
                    raise _held(path) from None
                os.replace(temporary, target)
        finally:
            with suppress(OSError):
                temporary.unlink()


def _copy_permissions(old: Path, new: Path) -> None:
    """As far as may be: there may be no old file, the file system may have none, and only root can give a file away."""
    if sys.platform != "win32":
        with suppress(OSError):
            details = old.stat()
            os.chown(new, -1, details.st_gid)
            os.chown(new, details.st_uid, -1)
    with suppress(OSError):
        shutil.copymode(old, new)


def _is_let_go(path: str | os.PathLike[str]) -> bool:
    """Waits a little, since a virus scanner or a cloud drive holds a file for a moment after each change."""
    deadline = time.monotonic() + _PATIENCE
    while is_held(path):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


def _held(path: str | os.PathLike[str]) -> InputError:
    return InputError(
        "{path} is open in another program, such as Excel. Close it there, or save under another name.",
        path=os.fspath(path),
    )


def _target(path: str | os.PathLike[str]) -> Path:
    target = Path(os.path.realpath(path))
    if target.is_dir():
        raise InputError("{path} is a folder. Name a file in it.", path=os.fspath(path))
    # The mode is checked too because the superuser has access to everything.
    if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
        raise InputError("{path} is read-only. Save under another name.", path=os.fspath(path))
    return target


def _temporary(target: Path) -> Path:
    return target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")


@contextmanager
def _explained(path: str | os.PathLike[str]) -> Iterator[None]:
    name = os.fspath(path)
    try:
        yield
    except FileNotFoundError:
        raise InputError("{path} cannot be written: its folder does not exist.", path=name) from None
    except OSError as error:
        raise InputError("{path} cannot be written: {cause}.", path=name, cause=error.strerror or str(error)) from None
