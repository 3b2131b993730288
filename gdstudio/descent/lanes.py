"""Four floats that one instruction works on, for compiled code. Importing this loads numba, which is slow.

The compiler finds such lanes by itself only in long loops, and a row of a table is short.
"""

import operator
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 4
_DOUBLE, _WORD = ir.DoubleType(), ir.IntType(32)
_VECTOR = ir.VectorType(_DOUBLE, WIDTH)
_FUSABLE = ("contract",)


class _Lanes(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_LANES = _Lanes()
register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _picked(builder: Any, order: list[int], first: Any, second: Any) -> Any:
    """Lanes of the two, which are numbered through."""
    return builder.shuffle_vector(first, second, ir.VectorType(_WORD, len(order))(order))


def _repeated(builder: Any, value: Any) -> Any:
    empty = ir.VectorType(value.type, WIDTH)(ir.Undefined)
    return _picked(builder, [0] * WIDTH, builder.insert_element(empty, value, _WORD(0)), empty)


def _masked(
    context: Any, builder: Any, kind: Any, array: Any, place: Any, count: Any, action: str, *values: Any
) -> Any:
    """Load or store the first `count` lanes."""
    first = builder.gep(context.make_array(kind)(context, builder, array).data, [place])
    wanted = builder.icmp_signed("<", ir.VectorType(count.type, WIDTH)([*range(WIDTH)]), _repeated(builder, count))
    arguments = [*values, builder.bitcast(first, _VECTOR.as_pointer()), _WORD(8), wanted]
    if action == "load":
        arguments.append(_VECTOR(None))
    shape = ir.FunctionType(_VECTOR if action == "load" else ir.VoidType(), [each.type for each in arguments])
    function = cgutils.get_or_insert_function(builder.module, shape, f"llvm.masked.{action}.v4f64.p0")
    return builder.call(function, arguments)


def _arithmetic(operation: Any, instruction: str) -> None:
    """Between two sets of lanes, or a float and one."""
    pairs = ((_LANES, _LANES), (types.float64, _LANES))
    type_callable(operation)(lambda context: lambda a, b: _LANES if (a, b) in pairs else None)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        a, b = (each if each.type == _VECTOR else _repeated(builder, each) for each in arguments)
        return getattr(builder, instruction)(a, b, flags=_FUSABLE)

    for pair in pairs:
        lower_builtin(operation, *pair)(generate)


_arithmetic(operator.add, "fadd")
_arithmetic(operator.sub, "fsub")
_arithmetic(operator.mul, "fmul")
type_callable(abs)(lambda context: lambda values: _LANES if values == _LANES else None)


@lower_builtin(abs, _LANES)
def _abs(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    function = cgutils.get_or_insert_function(builder.module, ir.FunctionType(_VECTOR, [_VECTOR]), "llvm.fabs.v4f64")
    return builder.call(function, arguments)


@intrinsic
def read(context: Any, array: Any, place: Any, count: Any) -> Any:
    """`count` cells of a contiguous array, counting through its rows, and zeros after them. No other cell is read."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _masked(context, builder, signature.args[0], *arguments, "load")

    return _LANES(array, types.intp, types.intp), generate


@intrinsic
def write(context: Any, array: Any, place: Any, count: Any, values: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        _masked(context, builder, signature.args[0], *arguments[:3], "store", arguments[3])
        return context.get_dummy_value()

    return types.void(array, types.intp, types.intp, _LANES), generate


@intrinsic
def all_below(context: Any, values: Any, bound: Any) -> Any:
    """False if one is nan."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        below = builder.fcmp_ordered("<", arguments[0], _repeated(builder, arguments[1]))
        return builder.icmp_signed("==", builder.bitcast(below, ir.IntType(WIDTH)), ir.IntType(WIDTH)(-1))

    return types.boolean(_LANES, types.float64), generate


@intrinsic
def totals(context: Any, first: Any, second: Any) -> Any:
    """The sum of each one's lanes. Two take hardly longer than one."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pairs = builder.fadd(_picked(builder, [0, 4, 2, 6], *arguments), _picked(builder, [1, 5, 3, 7], *arguments))
        sums = builder.fadd(_picked(builder, [0, 1], pairs, pairs), _picked(builder, [2, 3], pairs, pairs))
        both = [builder.extract_element(sums, _WORD(lane)) for lane in (0, 1)]
        return context.make_tuple(builder, signature.return_type, both)

    return types.UniTuple(types.float64, 2)(_LANES, _LANES), generate
