"""Compiled code, kept on disk for the next process. Importing this loads numba, which is slow."""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import llvmlite.binding
import numba
from numba.core import config, serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.misc.appdirs import user_cache_dir

# An app comes compiled for whole families of processors. These are the best first, with what each needs.
_X86_FAMILIES = {
    "x86-64-v3": ("avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave"),
    "x86-64-v2": (),  # NumPy and polars need as much
}
_FROZEN = getattr(sys, "frozen", False)
_BESIDE = Path(__file__).with_name("__pycache__")
SUFFIX = ".compiled"


def processor_families() -> dict[str, tuple[str, ...]]:
    return _X86_FAMILIES if llvmlite.binding.get_process_triple().startswith("x86_64") else {"generic": ()}


def compile_for(family: str) -> None:
    """In place of this very processor. It must come before the first function is jitted."""
    os.environ.update(NUMBA_CPU_NAME=family, NUMBA_CPU_FEATURES="")
    config.reload_config()


def best_family(features: dict[str, bool]) -> str:
    return next(family for family, needs in processor_families().items() if all(map(features.get, needs)))


def keep_on_disk(compiled: Any, sources: Sequence[str]) -> None:
    """Cache a jitted function until one of the source files changes. A damaged cache is replaced."""
    compiled._cache = _Cache(compiled.py_func, sources)


class _Cache(NullCache):
    """A file for each signature and processor, named for what it holds, so that any folder may have it.

    numba's own cache imports the whole compiler first, cannot read a folder that it cannot write to, and has an index
    that two processes can spoil.
    """

    def __init__(self, function: Any, sources: Sequence[str]) -> None:
        self._name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
        self._stamp = _digest(b"".join(Path(name).read_bytes() for name in sources))

    def load_overload(self, signature: Any, context: Any) -> Any:
        if not _is_ours(signature):
            return None
        name = self._file_name(signature, context.codegen())
        for folder in [_BESIDE, *_writable_folders()] if _FROZEN else _writable_folders():
            with suppress(Exception):  # whatever is wrong with a cached file, compiling again cures it
                packed = zlib.decompress((folder / name).read_bytes())  # which checks every byte
                rtsys.initialize(context)
                return CompileResult._rebuild(context, *pickle.loads(packed))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if not _is_ours(signature) or compiled.library.has_dynamic_globals:  # no other process could use it
            return
        name = self._file_name(signature, compiled.codegen)
        packed = zlib.compress(serialize.dumps(compiled._reduce()), 1)
        for folder in _writable_folders():
            with suppress(OSError):  # if no folder can be written to, each process compiles for itself
                folder.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(packed)
                self._remove_stale(folder)
                return

    def _file_name(self, signature: Any, codegen: Any) -> str:
        kind = (*map(str, signature), *codegen.magic_tuple(), numba.__version__, sys.implementation.cache_tag)
        return f"{self._name}-{self._stamp}-{_digest(repr(kind).encode())}{SUFFIX}"

    def _remove_stale(self, folder: Path) -> None:
        for path in folder.glob(f"{self._name}-*{SUFFIX}"):
            if self._stamp not in path.name:
                path.unlink(missing_ok=True)


def _writable_folders() -> list[Path]:
    """The best first. An app leaves its own folder as it was installed."""
    if config.CACHE_DIR:
        return [Path(config.CACHE_DIR)]
    users = Path(user_cache_dir("gdstudio", appauthor=False))
    return [users] if _FROZEN else [_BESIDE, users]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _is_ours(kinds: Any) -> bool:
    """Someone's own class may change, and nothing here would notice."""
    named = (kind for kind in kinds if hasattr(kind, "types"))
    return all(
        (not hasattr(kind, "instance_class") or kind.instance_class.__module__.startswith("gdstudio."))
        and _is_ours(kind)
        for kind in named
    )


if _FROZEN and not config.CPU_NAME:
    compile_for(best_family(llvmlite.binding.get_host_cpu_features()))
