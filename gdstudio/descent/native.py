"""The fused loop, compiled. Importing this loads numba, which is slow, so it is imported where a run first steps."""

import math
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, overload, register_jitable

from gdstudio.descent import draws, fused, lanes, losses, optimizers, penalties, schedules, single_rows
from gdstudio.descent.code_cache import keep_on_disk
from gdstudio.formula import program

_OPTIONS = {"error_model": "numpy"}  # overflow gives inf, which the loop tests for, and needs no check of its own
_INNER = {**_OPTIONS, "forceinline": True, "_nrt": False}  # these allocate nothing, so they need count no references
_ROUNDER = 1.5 * 2**52  # a float this large has no fraction
_LINE = 64  # bytes in a cache line
_MODULES = (draws, fused, lanes, losses, optimizers, penalties, program, schedules, single_rows)
_INLINED = (__file__, *(str(module.__file__) for module in _MODULES))

_function: Any
for _function in (schedules.decay, draws.mix, draws.epoch_key, draws.below, draws.shuffled, draws.drawn_before):
    register_jitable(**_INNER)(_function)
for _function in (penalties.shrunk, fused.slope_at, fused.update, single_rows.stretch, single_rows.step_lanes):
    register_jitable(**_INNER)(_function)
for _function in (program.registers_needed, program.load_constants, program.execute, program.operate, fused.at_rest):
    register_jitable(**_INNER)(_function)
for _function in (
    draws.normal,
    program.function,
    fused.scratch,
    draws.fill,
    schedules.fill_rates,
    fused.score_block,
    fused.add_all_rows,
    fused.loss_at,
    fused.within,
    fused.record,
    fused.stop_at,
):
    register_jitable(**_OPTIONS)(_function)
register_jitable(**_INNER, fastmath={"reassoc", "contract"})(fused.plus_product)


@intrinsic
def _two_to_low_bits(context: Any, rounded: Any) -> Any:
    """2 to the whole number that adding `_ROUNDER` has left in a float's lowest bits."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word = ir.IntType(64)
        exponent = builder.add(builder.bitcast(arguments[0], word), word(1023))
        return builder.bitcast(builder.shl(exponent, word(52)), ir.DoubleType())

    return types.float64(types.float64), generate


@overload(losses.sigmoid, jit_options={**_INNER, "fastmath": {"contract"}}, strict=False)
def _sigmoid(z: Any) -> Any:
    """Without a call to exp, which would keep the compiler from using vector lanes, and with one division.

    With −z = k·ln 2 + r, e to the r is (even + odd)/(even − odd): its Padé approximant, exact to the last digit.
    """

    def sigmoid(z: Any) -> Any:
        rounded = _ROUNDER - z * (1 / math.log(2))
        r = (_ROUNDER - rounded) * math.log(2) - z
        square = r * r
        even = (1 + square * (5 / 44)) + square * square * (1 / 792 + square * (1 / 665280))
        odd = r * 0.5 + (r * square) * (1 / 66 + square * (1 / 15840))
        scale = _two_to_low_bits(rounded)
        near = (even - odd) / (even * (scale + 1) + odd * (scale - 1))
        return near if abs(z) < 700 else 1.0 * (z > 0)

    return sigmoid


def _method(function: Callable[..., Any], name: str) -> None:
    """The first argument's type picks its method, so the one loop is compiled and cached once for each type."""
    overload(function, jit_options=_INNER, strict=False)(lambda owner, *rest: getattr(owner.instance_class, name))


_method(fused.rule_step, "step")
_method(fused.rule_gain, "gain")
_method(fused.loss_value, "value")
_method(fused.loss_slope, "slope")


def _classifies(loss: Any) -> bool:
    return any(kind.classifies for kind in losses.LOSSES.values() if kind.rule is loss.instance_class)


@overload(fused.is_formula, jit_options=_INNER, strict=False)
def _is_formula(program: Any) -> Any:
    answer = program != types.none
    return lambda program: answer


def _for_formulas(function: Any, otherwise: Any) -> None:
    """A model with no formula gets a function that does nothing, and so compiles no interpreter."""
    overload(function, jit_options=_INNER, strict=False)(
        lambda program, *rest: otherwise if program == types.none else function
    )


_for_formulas(fused.formula_at, lambda program, rows, i, theta, registers: 0.0)
_for_formulas(fused.add_formula_row, lambda program, loss, rows, i, theta, registers, total: None)


@overload(fused.of_error, jit_options=_INNER, strict=False)
def _of_error(loss: Any) -> Any:
    answer = not _classifies(loss)
    return lambda loss: answer


def _suits_single_rows(rule: Any, model: Any) -> bool:
    parts = dict(zip(model.fields, model, strict=True))
    smooth = [each.instance_class for each in parts["penalties"]]
    return rule.instance_class is optimizers.Plain and parts["program"] == types.none and smooth == [penalties.Ridge]


@overload(fused.is_plain, jit_options=_INNER, strict=False)
def _is_plain(rule: Any, model: Any) -> Any:
    answer = _suits_single_rows(rule, model)
    return lambda rule, model: answer


@overload(fused.single_row_steps, jit_options={**_OPTIONS, "_nrt": False}, strict=False)
def _single_row_steps(rule: Any, model: Any, *rest: Any) -> Any:
    if _suits_single_rows(rule, model):
        return single_rows.take_steps
    return lambda rule, model, pace, stops, state, k, queue, rates: (0, 0.0, False)


def _summed(function: Callable[..., float], name: str) -> None:
    """Over a tuple of penalties, which have a type each: the last one's term, and the sum of those before it."""

    @overload(function, jit_options=_INNER, strict=False)
    def _sum(penalties: Any, strengths: Any, j: Any, theta: Any) -> Any:
        last = len(penalties) - 1
        method = numba.njit(**_INNER)(getattr(penalties[last].instance_class, name))
        if not last:
            return lambda penalties, strengths, j, theta: strengths[0, j] * method(penalties[0], theta)
        return lambda penalties, strengths, j, theta: (
            function(penalties[:last], strengths, j, theta) + strengths[last, j] * method(penalties[last], theta)
        )


_summed(fused.penalty_value, "value")
_summed(fused.penalty_slope, "slope")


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


@overload(fused.prefetch, jit_options=_INNER, strict=False)
def _prefetch(rows: Any, i: Any) -> Any:
    def touch_row(rows: Any, i: Any) -> None:
        first = numba.intp(rows.ctypes.data) + i * rows.strides[0]
        address = first + rows.strides[0] - 1
        _touch(first)
        while address > first:
            _touch(address)
            address -= _LINE

    return touch_row


def _compiled(function: Any) -> Any:
    # A fused multiply-add shortens the chain from θ to the error and back to θ, which sets the pace for a small model.
    compiled = numba.njit(nogil=True, fastmath={"contract"}, **_OPTIONS)(function)
    keep_on_disk(compiled, _INLINED)
    return compiled


advance, fill, evaluate = _compiled(fused.advance), _compiled(draws.fill), _compiled(program.evaluate)


@_compiled
def advance_each(
    rule: Any, model: Any, pace: Any, stops: Any, base_rate: float, states: Any, k: int, until: int, stopped: Any
) -> None:
    """`advance` for each of many states, with no history. Each one's stop is written to `stopped`."""
    for each in range(len(states)):
        if stopped[each] == fused.NONE:
            stopped[each] = advance(rule, model, pace, stops, base_rate, states[each], k, until, stopped[:0], states)[1]
