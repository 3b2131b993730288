"""Started from an icon on Windows, a program has no standard streams, so what it prints is shown in a box."""

import ctypes
import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

_MOST_LINES = 24  # the box cannot scroll
_ERROR_ICON, _INFORMATION_ICON = 0x10, 0x40


def run_and_show(command: Callable[[], int]) -> int:
    """Returns the command's exit code. What it wrote to standard error is shown only if it failed."""
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()) as errors:
        try:
            status = command()
        except SystemExit as ending:  # from a wrong flag, or --help
            status = int(ending.code or 0)
        except Exception:
            traceback.print_exc()
            status = 1
    if status and (lines := errors.getvalue().splitlines()):
        _show(lines[-_MOST_LINES:], _ERROR_ICON)
    elif lines := output.getvalue().splitlines():
        _show(lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], "…"], _INFORMATION_ICON)
    return status


def _show(lines: list[str], icon: int) -> None:
    """With the system's own box, since it may be Qt that failed."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, "\n".join(lines), "gdstudio", icon)
