"""Writing a file so that it is at every moment either the old one or the whole new one."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from gdstudio.descent.message import InputError


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends without an error. An OSError becomes an InputError."""
    name = os.fspath(path)
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device is written to, never replaced
            with open(path, "wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        # The mode is checked too because the superuser has access to everything.
        if target.exists() and not (os.access(target, os.W_OK) and target.stat().st_mode & 0o222):
            raise InputError("{path} is read-only. Save under another name.", path=name)
        draft = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
        try:
            with open(draft, "xb") as file:
                with suppress(OSError):  # there is no old file, or the file system has no permissions
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except FileNotFoundError:
        raise InputError("{path} cannot be written: its folder does not exist.", path=name) from None
    except OSError as error:
        raise InputError("{path} cannot be written: {cause}.", path=name, cause=error.strerror or str(error)) from None
