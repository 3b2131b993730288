"""The two commands: `gdstudio`, which opens the window, and `gdstudio fit`, which needs none."""

import argparse
import io
import sys
from pathlib import Path
from typing import Any, NoReturn

from gdstudio.data.reading.layout import Layout
from gdstudio.descent.comparison import COMPARISONS
from gdstudio.descent.message import InputError
from gdstudio.descent.settings import SPECS, Amount, Names, RateChanges, Settings, Switch

BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if message.endswith("expected one argument"):
            message += "; a value that starts with a minus needs an equals sign, as in --start=-1,4"
        self.exit(BAD_INPUT, f"{self.prog}: {message}. See {self.prog} --help.\n")


def _add_shared(parser: argparse.ArgumentParser) -> None:
    reading = parser.add_argument_group("reading a table (each is detected unless given)")
    reading.add_argument("--encoding", help="such as utf-8, gbk or cp1252")
    reading.add_argument("--separator", help="a character, tab or space")
    reading.add_argument("--decimal", metavar="MARK", help="the decimal mark: . or ,")
    reading.add_argument("--header-row", type=int, metavar="LINE", help="the line of the names; 0 for none")
    reading.add_argument("--sheet", help="the sheet of a workbook")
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
        group.add_argument("--" + name.replace("_", "-"), **options)


def _fit_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        "gdstudio fit",
        usage="%(prog)s FILE [SETTINGS] [OPTIONS]",
        description="Fit a table or a session without a window. Exits 0, or 1 if the run diverged, or 2 on bad input.",
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="a table or a session")
    parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
    parser.add_argument("--compare", choices=list(COMPARISONS), help="run a ready-made comparison")
    parser.add_argument("--sweep", action="store_true", help="also try about 100 rates")
    for flag, kind, what in (
        ("history", "csv", "the loss and θ at each iteration"),
        ("predictions", "csv", "the table with predictions and residuals"),
        ("save", "csv", "a session"),
        ("script", "py", "a NumPy script that repeats the run"),
        ("figure", "png|svg|pdf|gif", "the plots; a GIF is the whole run"),
    ):
        parser.add_argument(f"--{flag}", type=Path, metavar=f"OUT.{kind}", help=f"write {what}")
    parser.add_argument("--views", nargs="+", metavar="VIEW", help="the views in the figure, such as fit path loss")
    _add_shared(parser)
    return parser


def _window_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        "gdstudio",
        usage="%(prog)s [FILE] [SETTINGS] [OPTIONS]",
        description="Watch gradient descent fit a linear regression. `gdstudio fit` does it without a window.",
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


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a Windows pipe has no θ
    fitting = arguments[:1] == ["fit"]
    options = _fit_parser().parse_args(arguments[1:]) if fitting else _window_parser().parse_args(arguments)
    try:
        changes = {name: value for name, value in vars(options).items() if name in SPECS}
        Settings().replace(**changes)  # a wrong flag is refused before a large file is read
        layout = Layout(options.encoding, options.separator, options.decimal, options.header_row, options.sheet)
        if fitting:
            from gdstudio.fit_command import run_fit

            return run_fit(options, layout, changes)
        from gdstudio.ui.app import Launch, run_window

        launch = Launch(options.file, layout, changes, options.play, options.speed, options.projector, options.language)
        return run_window(launch)
    except InputError as error:
        print(f"gdstudio: {error}", file=sys.stderr)
        return BAD_INPUT
    except MemoryError:
        print("gdstudio: There is not enough memory for this table.", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        return CLOSED_PIPE
    except OSError as error:  # such as a full disk behind standard output
        print(f"gdstudio: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print("gdstudio: interrupted", file=sys.stderr)
        return INTERRUPTED
