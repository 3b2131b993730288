"""The kernel, compiled. Importing this loads numba, which is slow, so it is imported where a run first steps."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, overload, register_jitable

from gdstudio.descent import kernel

_OPTIONS = {"error_model": "numpy"}  # overflow gives inf, which the loop tests for, and needs no check of its own
_INNER = {**_OPTIONS, "forceinline": True, "_nrt": False}  # these allocate nothing, so they need count no references
_LINE = 64  # bytes in a cache line

for _function in (kernel.decay, kernel.mix, kernel.below, kernel.shuffled, kernel.drawn_before):
    register_jitable(**_INNER)(_function)
for _function in (kernel.fill, kernel.loss_at, kernel.within, kernel.record):
    register_jitable(**_OPTIONS)(_function)
register_jitable(**_INNER, fastmath={"reassoc"})(kernel.add)


@overload(kernel.apply, jit_options=_INNER, strict=False)
def _apply(rule: Any, g: Any, v: Any, s: Any, k: Any) -> Any:
    """The rule's type picks its method, so the one loop is compiled and cached once for each rule."""
    return rule.instance_class.step


@intrinsic
def _touch(context: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        read, keep, data = word(0), word(3), word(1)
        builder.call(hint, [builder.inttoptr(arguments[0], cgutils.voidptr_t), read, keep, data])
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


advance = numba.njit(cache=True, nogil=True, **_OPTIONS)(kernel.advance)
fill = numba.njit(cache=True, **_OPTIONS)(kernel.fill)
