"""The process around the command line: how it starts, and how it ends."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress


def console() -> None:
    _run(_command)


def windowed() -> None:
    """For a start from an icon, which on Windows opens no console."""
    if sys.stdout or sys.stderr:
        _run(_command)
    else:
        from gdstudio.no_console import run_and_show

        _run(lambda: run_and_show(_command))


def _command() -> int:
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)  # there is nothing to tidy yet, so Ctrl-C may simply end it
    from gdstudio.cli import INTERRUPTED, main

    signal.signal(signal.SIGINT, usual)
    try:
        return main()
    except KeyboardInterrupt:  # polars delivers one Ctrl-C twice, the second while the first is being answered
        return INTERRUPTED


def _run(command: Callable[[], int]) -> None:
    fitting = sys.argv[1:2] == ["fit"]
    gc.set_threshold(200_000)  # importing the libraries makes many objects, and no garbage
    status = command()
    if not fitting:
        sys.exit(status)
    # Taking the interpreter apart is slow, and unsafe while the kernel is compiling on its thread.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            stream.flush()
    os._exit(status)


if __name__ == "__main__":
    windowed()  # which is `console` too, unless the interpreter is pythonw
