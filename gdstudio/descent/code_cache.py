"""Compiled code, kept on disk for the next process. Importing this loads numba, which is slow."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys


def keep_on_disk(compiled: Any, sources: Sequence[str]) -> None:
    """Cache a jitted function until one of the source files changes. A damaged cache is replaced."""
    with suppress(RuntimeError):  # no folder can be written to, so each process compiles for itself
        compiled._cache = _QuickCache(compiled.py_func, sources)


class _QuickCache(FunctionCache):
    """numba's own cache imports the whole compiler first, which takes a third of a short command's time."""

    def __init__(self, function: Any, sources: Sequence[str]) -> None:
        super().__init__(function)
        # numba would watch only the function's own file.
        self._cache_file._source_stamp = hashlib.sha256(b"".join(Path(name).read_bytes() for name in sources)).digest()

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if not _is_ours(signature):  # another process could not import someone's own class, nor then read the index
            return
        try:
            super().save_overload(signature, compiled)
        except Exception:  # saving reads the index first, so a damaged one must go
            with suppress(OSError):
                self.flush()
                super().save_overload(signature, compiled)

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):  # whatever is wrong with a cached file, compiling again cures it
            rtsys.initialize(context)
            return self._load_overload(signature, context)
        return None


def _is_ours(kinds: Any) -> bool:
    named = (kind for kind in kinds if hasattr(kind, "types"))
    return all(
        (not hasattr(kind, "instance_class") or kind.instance_class.__module__.startswith("gdstudio."))
        and _is_ours(kind)
        for kind in named
    )
