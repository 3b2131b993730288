"""On Windows, a file that one program has open, as Excel has its table, may be closed to all others."""

import ctypes
import os
import sys

from gdstudio.message import InputError

_READ, _SHARE_NOTHING, _OPEN_EXISTING, _SHARING_VIOLATION = 0x80000000, 0, 3, 32


def is_held(path: str | os.PathLike[str]) -> bool:
    """Python's errors do not tell this from a lack of permission, so Windows is asked for the file's sole use."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateFileW.restype = ctypes.c_ssize_t
        handle = kernel.CreateFileW(os.fspath(path), _READ, _SHARE_NOTHING, None, _OPEN_EXISTING, 0, None)
        if handle == -1:
            return ctypes.get_last_error() == _SHARING_VIOLATION
        kernel.CloseHandle(ctypes.c_ssize_t(handle))
    return False


def explain_if_held(path: str | os.PathLike[str], error: Exception) -> None:
    """Raises InputError if that is why reading failed."""
    if isinstance(error, PermissionError) and is_held(path):
        raise InputError(
            "{path} cannot be read while another program has it open. Close it there, and try again.",
            path=os.fspath(path),
        ) from None
