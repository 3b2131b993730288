"""The kernel, compiled. Importing this loads numba, which is slow, so it is imported where a run first steps."""

from contextlib import suppress
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys
from numba.extending import intrinsic, overload, register_jitable

from gdstudio.descent import kernel

_OPTIONS = {"error_model": "numpy"}  # overflow gives inf, which the loop tests for, and needs no check of its own
_INNER = {**_OPTIONS, "forceinline": True, "_nrt": False}  # these allocate nothing, so they need count no references
_LINE = 64  # bytes in a cache line

_function: Any
for _function in (kernel.decay, kernel.mix, kernel.below, kernel.shuffled, kernel.drawn_before):
    register_jitable(**_INNER)(_function)
for _function in (kernel.fill, kernel.loss_at, kernel.within, kernel.record):
    register_jitable(**_OPTIONS)(_function)
register_jitable(**_INNER, fastmath={"reassoc", "contract"})(kernel.plus_product)


@overload(kernel.apply, jit_options=_INNER, strict=False)
def _apply(rule: Any, g: Any, v: Any, s: Any, k: Any) -> Any:
    """The rule's type picks its method, so the one loop is compiled and cached once for each rule."""
    return rule.instance_class.step


@intrinsic
def _expect_false(context: Any, condition: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        bit = ir.IntType(1)
        hint = cgutils.get_or_insert_function(builder.module, ir.FunctionType(bit, [bit, bit]), "llvm.expect.i1")
        return builder.call(hint, [arguments[0], bit(0)])

    return types.boolean(types.boolean), generate


@overload(kernel.rarely, jit_options=_INNER, strict=False, inline="always")
def _rarely(condition: Any) -> Any:
    return lambda condition: _expect_false(condition)


@intrinsic
def _touch(context: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        read, second_level, data = word(0), word(2), word(1)
        builder.call(hint, [builder.inttoptr(arguments[0], cgutils.voidptr_t), read, second_level, data])
        return context.get_dummy_value()

    return types.void(types.intp), generate


@overload(kernel.prefetch, jit_options=_INNER, strict=False)
def _prefetch(rows: Any, i: Any) -> Any:
    def touch_row(rows: Any, i: Any) -> None:
        first = numba.intp(rows.ctypes.data) + i * rows.strides[0]
        address = first + rows.strides[0] - 1
        _touch(first)
        while address > first:
            _touch(address)
            address -= _LINE

    return touch_row


class _QuickCache(FunctionCache):
    """numba's own cache imports the whole compiler first, which takes a third of a short command's time."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):  # whatever is wrong with a cached file, compiling again cures it
            rtsys.initialize(context)
            return self._load_overload(signature, context)
        return None


def _compiled(function: Any) -> Any:
    # A fused multiply-add shortens the chain from θ to the error and back to θ, which sets the pace for a small model.
    compiled = numba.njit(nogil=True, fastmath={"contract"}, **_OPTIONS)(function)
    with suppress(RuntimeError):  # no folder can be written to, so each process compiles for itself
        compiled._cache = _QuickCache(function)
    return compiled


advance, fill = _compiled(kernel.advance), _compiled(kernel.fill)
