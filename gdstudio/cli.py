"""The commands: `gdstudio`, which opens the window, and `gdstudio fit` and `gdstudio check`, which need none."""

import argparse
import builtins
import dataclasses
import difflib
import errno
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from gdstudio.data.reading.layout import Layout
from gdstudio.descent.comparison import COMPARISONS
from gdstudio.descent.settings import SPECS, Settings
from gdstudio.descent.value_types import Amount, Names, RateChanges, Switch
from gdstudio.message import InputError

BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 2, 130, 141
_FLAG = re.compile(r"--\w+(?:-\w+)*(?![\w-])")


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, usage: str, description: str) -> None:
        # Shortened, --predict would be taken for --predictions, and replace the file that it names.
        super().__init__(prog, usage, description, allow_abbrev=False)

    def parse(self, arguments: Sequence[str]) -> argparse.Namespace:
        options, unused = self.parse_known_args(arguments)
        for argument in unused:
            if _FLAG.fullmatch(flag := argument.partition("=")[0]):
                self.error(_unknown(flag, list(dict.fromkeys(_FLAG.findall(self.format_help())))))
        if unused:
            self.error(f"unrecognized arguments: {' '.join(unused)}")
        return options

    def error(self, message: str) -> NoReturn:
        if message.endswith("expected one argument"):
            example = '--formula="-x^2"' if message.startswith("argument --formula:") else "--start=-1,4"
            message += f"; a value that starts with a minus needs an equals sign, as in {example}"
        self.exit(BAD_INPUT, f"{self.prog}: {message}. See {self.prog} --help.\n")


def _unknown(flag: str, known: list[str]) -> str:
    if longer := [name for name in known if name.startswith(flag)]:
        return f"there is no flag {flag}. Flags are written in full, as in {' or '.join(longer[:3])}"
    similar = difflib.get_close_matches(flag, known, 1, 0.8)
    return f"there is no flag {flag}" + (f". The nearest is {similar[0]}" if similar else "")


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _add_shared(parser: argparse.ArgumentParser) -> None:
    reading = parser.add_argument_group("reading a table (each is detected unless given)")
    for field in dataclasses.fields(Layout):
        reading.add_argument(_flag(field.name), help=field.metadata["help"], metavar=field.metadata.get("metavar"))
    group = parser.add_argument_group("settings")
    for name, spec in SPECS.items():
        options: dict[str, Any] = {"default": argparse.SUPPRESS, "help": spec.help}
        if isinstance(spec.kind, Switch):
            options["action"] = argparse.BooleanOptionalAction
        elif isinstance(spec.kind, Names | RateChanges):
            options["nargs"] = "*"
        elif spec.choices:
            options["metavar"] = "|".join(spec.choices)
        if (default := getattr(Settings, name)) not in (None, ()):
            options["help"] += f" (default: {default})"
        group.add_argument(_flag(name), **options)


def _fit_parser() -> _Parser:
    parser = _Parser(
        "gdstudio fit",
        usage="%(prog)s FILE [SETTINGS] [OPTIONS]\n       %(prog)s --formula TEXT [SETTINGS] [OPTIONS]",
        description="Fit a table or a session without a window. Exits 0, or 1 if the run diverged, or 2 on bad input.",
    )
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help="a table or a session; none for a landscape")
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    parser.add_argument("--compare", choices=list(COMPARISONS), help="run a ready-made comparison")
    parser.add_argument("--sweep", action="store_true", help="also try about 100 rates")
    for flag, kind, what in (
        ("history", "csv", "the loss and θ at each iteration"),
        ("predictions", "csv", "the table with predictions and residuals"),
        ("save", "csv", "a session"),
        ("script", "py", "a NumPy script that repeats the run"),
        ("figure", "png|svg|pdf|gif", "the plots; a GIF is the whole run"),
        ("handout", "pdf", "a page for each scene"),
        ("students-copy", "csv", "the scenes without answers, notes or solutions"),
    ):
        parser.add_argument(f"--{flag}", type=Path, metavar=f"OUT.{kind}", help=f"write {what}")
    parser.add_argument("--answers", action="store_true", help="put the answers in the handout")
    parser.add_argument("--new-rows", type=Path, metavar="FILE", help="predict these rows; --predictions writes them")
    parser.add_argument("--force", action="store_true", help="let an output replace FILE, or a session with scenes")
    figure = parser.add_argument_group("the figure")
    figure.add_argument("--views", nargs="+", metavar="VIEW", help="up to four, such as fit path loss")
    figure.add_argument("--title", metavar="verdict|caption|none|TEXT", help="default: the verdict and the equation")
    figure.add_argument("--size", metavar="slide|report|column|WxH", help="WxH is in cm, as in 12x8 (default: slide)")
    figure.add_argument("--type-size", metavar="POINTS", help="default: one that suits the size")
    figure.add_argument("--dark", action="store_true", help="light on dark")
    _add_shared(parser)
    return parser


def _check_parser() -> _Parser:
    parser = _Parser(
        "gdstudio check",
        usage="%(prog)s FILE HISTORY [SETTINGS] [--json]",
        description="Find the slip in a loop of your own, from what it printed. Exits 0 if it is correct, or else 1.",
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="the table that the loop was given")
    parser.add_argument(
        "history", type=Path, metavar="HISTORY", help="its θ, its costs or both; - reads standard input"
    )
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    _add_shared(parser)
    return parser


def _window_parser() -> _Parser:
    parser = _Parser(
        "gdstudio",
        usage="%(prog)s [FILE] [SETTINGS] [OPTIONS]",
        description="Watch gradient descent fit a regression, or descend a formula. "
        "`gdstudio fit` does it without a window, and `gdstudio check` finds the slip in a loop of your own.",
    )
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help="a table or a session")
    parser.add_argument("--play", action="store_true", help="start playing at once")
    parser.add_argument("--speed", type=speed, metavar="N|max", help="iterations a second (default: automatic)")
    parser.add_argument("--projector", action="store_true", help="start in projector mode")
    parser.add_argument("--language", choices=["en", "zh"], help="default: the last one chosen, or the system's")
    _add_shared(parser)
    return parser


def speed(text: str) -> float:
    return float("inf") if text.lower() == "max" else Amount(zero=False).read(text)


def _prepare_streams(for_json: bool) -> None:
    """Windows gives a file or a pipe a code page with no θ. JSON is ASCII, and its reader may expect that page."""
    widen = sys.platform == "win32" and not for_json and not os.environ.get("PYTHONIOENCODING")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if widen else None, errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def _import_qt() -> None:
    """Without PySide's hook, which reads the source of every later import to look for a `__feature__` statement."""
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _prepare_streams("--json" in arguments)
    fitting, checking = arguments[:1] == ["fit"], arguments[:1] == ["check"]
    parser = _fit_parser() if fitting else _check_parser() if checking else _window_parser()
    options = parser.parse(arguments[1:] if fitting or checking else arguments)
    try:
        changes = {name: value for name, value in vars(options).items() if name in SPECS}
        Settings().replace(**changes)  # a wrong flag is refused before a large file is read
        layout = Layout(**{field.name: getattr(options, field.name) for field in dataclasses.fields(Layout)})
        if fitting and not options.file and "formula" not in changes:
            raise InputError("Give a FILE to fit, or a --formula to descend.")
        if fitting:
            from gdstudio.fit_command import run_fit

            return run_fit(options, layout, changes)
        if checking:
            from gdstudio.check_command import run_check

            return run_check(options, layout, changes)
        _import_qt()
        from gdstudio.ui.app import Launch, run_window

        launch = Launch(options.file, layout, changes, options.play, options.speed, options.projector, options.language)
        return run_window(launch)
    except InputError as error:
        print(f"gdstudio: {error}", file=sys.stderr)
        return BAD_INPUT
    except MemoryError:
        print("gdstudio: There is not enough memory for this table.", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:  # such as a full disk behind standard output
        if _is_closed_pipe(error):
            return CLOSED_PIPE
        print(f"gdstudio: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("gdstudio: interrupted", file=sys.stderr)
        return INTERRUPTED
