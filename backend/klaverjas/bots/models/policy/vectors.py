"""The policy's inner loops as LLVM vector code, which keeps their running sums in registers.

Numba's own loops store every partial sum, since they cannot rule out that the arrays overlap. Every array
here is a field of a record, so its shape is known when the code is compiled.
"""

from collections.abc import Iterable
from typing import Any

from llvmlite import ir
from numba import types

from klaverjas.bots.board.jit import instruction

_INT16, _INT32, _INT64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)


def _as_rows(context: Any, builder: Any, array_type: Any, array: Any, number: Any, width: int) -> Any:
    """A contiguous array as a pointer to vectors of `width` numbers."""
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(data, ir.VectorType(number, width).as_pointer())


def _row(builder: Any, rows: Any, index: Any) -> Any:
    return builder.load(builder.gep(rows, [index]), align=2)


def _lanes(builder: Any, vector: Any, lanes: Iterable[int]) -> Any:
    numbers = list(lanes)
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INT32, len(numbers)), numbers))


def _rectified(builder: Any, vector: Any) -> Any:
    zeros = ir.Constant(vector.type, None)
    return builder.select(builder.icmp_signed(">", vector, zeros), vector, zeros)


@instruction
def add_rows(_typing: Any, out: Any, start: Any, tables: Any, picks: Any) -> Any:
    """out = start + the sum over n of tables[n, picks[n]]."""
    _, height, width = tables.shape

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        target, first, rows = (
            _as_rows(context, builder, signature.args[n], arguments[n], _INT16, width) for n in range(3)
        )
        total = builder.load(first, align=2)
        for table, pick_type in enumerate(picks):
            pick = context.cast(builder, builder.extract_value(arguments[3], table), pick_type, types.int64)
            total = builder.add(total, _row(builder, rows, builder.add(pick, _INT64(table * height))))
        builder.store(total, target, align=2)
        return context.get_dummy_value()

    return types.void(out, start, tables, picks), emit


@instruction
def rectify(_typing: Any, layer: Any, as_wide_as: Any) -> Any:
    """layer = max(layer, 0)."""
    (width,) = as_wide_as.shape

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        target = _as_rows(context, builder, signature.args[0], arguments[0], _INT16, width)
        builder.store(_rectified(builder, builder.load(target, align=2)), target, align=2)
        return context.get_dummy_value()

    return types.void(layer, as_wide_as), emit


@instruction
def project(_typing: Any, out: Any, start: Any, matrix: Any, inputs: Any) -> Any:
    """out[n] = start[n] + the sum over pair and one of inputs[2 * pair + one] * matrix[pair, n, one].

    Processors have an instruction that multiplies and adds such pairs, and LLVM knows it by this shape.
    """
    pairs, width, _ = matrix.shape
    narrow, wide = ir.VectorType(_INT16, 2 * width), ir.VectorType(_INT32, 2 * width)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        shapes = (_INT32, width), (_INT32, width), (_INT16, 2 * width), (_INT32, 1)
        target, first, rows, two_inputs = (
            _as_rows(context, builder, signature.args[n], arguments[n], *shapes[n]) for n in range(4)
        )
        total = builder.load(first, align=2)
        for pair in range(pairs):
            repeated = _lanes(builder, _row(builder, two_inputs, _INT64(pair)), [0] * width)
            factors = builder.bitcast(repeated, narrow), _row(builder, rows, _INT64(pair))
            products = builder.mul(*(builder.sext(each, wide) for each in factors))
            halves = (_lanes(builder, products, range(one, 2 * width, 2)) for one in range(2))
            total = builder.add(total, builder.add(*halves))
        builder.store(total, target, align=2)
        return context.get_dummy_value()

    return types.void(out, start, matrix, inputs), emit


@instruction
def rectified_dot(_typing: Any, inputs: Any, shift: Any, weights: Any) -> Any:
    """(max(inputs, 0) >> shift) @ weights, whose length is a power of two."""
    (width,) = weights.shape

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = (
            builder.load(_as_rows(context, builder, signature.args[n], arguments[n], _INT32, width), align=2)
            for n in (0, 2)
        )
        bits = builder.bitcast(builder.trunc(arguments[1], _INT32), ir.VectorType(_INT32, 1))
        shifted = builder.ashr(_rectified(builder, left), _lanes(builder, bits, [0] * width))
        terms = builder.mul(shifted, right)
        while (half := terms.type.count // 2) > 0:
            terms = builder.add(*(_lanes(builder, terms, range(start, start + half)) for start in (0, half)))
        return builder.extract_element(terms, _INT32(0))

    return types.int32(inputs, types.int64, weights), emit
