"""Watch gradient descent at work: `fit`, `minimize` and `check` compute, and `show` opens the window."""

from importlib import import_module
from typing import Any

_HOMES = {"check": "api", "fit": "api", "minimize": "api", "Result": "api", "InputError": "message", "show": "showing"}
__all__ = ["InputError", "Result", "check", "fit", "minimize", "show"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
