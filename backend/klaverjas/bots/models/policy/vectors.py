"""The policy's inner loops as LLVM vector code, which keeps their running sums in registers.

Numba's own loops store every partial sum, since they cannot rule out that the arrays overlap.
"""

from typing import Any

from llvmlite import ir
from numba import types

from klaverjas.bots.board.jit import instruction

_FLOAT, _INT32, _INT64 = ir.FloatType(), ir.IntType(32), ir.IntType(64)


def _as_rows(context: Any, builder: Any, array_type: Any, array: Any, width: int) -> Any:
    """A contiguous float32 array as a pointer to vectors of `width` floats."""
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(data, ir.VectorType(_FLOAT, width).as_pointer())


def _row(builder: Any, rows: Any, index: Any) -> Any:
    return builder.load(builder.gep(rows, [index]), align=4)


@instruction
def add_rows(_typing: Any, out: Any, start: Any, tables: Any, picks: Any) -> Any:
    """out = start + the sum over n of tables[n, picks[n]]. `tables` is a field of a record."""
    _, height, width = tables.shape

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        target, first, rows = (
            _as_rows(context, builder, signature.args[n], arguments[n], width) for n in range(3)
        )
        total = builder.load(first, align=4)
        for table, pick_type in enumerate(picks):
            pick = context.cast(builder, builder.extract_value(arguments[3], table), pick_type, types.int64)
            total = builder.fadd(total, _row(builder, rows, builder.add(pick, _INT64(table * height))))
        builder.store(total, target, align=4)
        return context.get_dummy_value()

    return types.void(out, start, tables, picks), emit


@instruction
def project(_typing: Any, out: Any, start: Any, matrix: Any, inputs: Any) -> Any:
    """out = start + inputs @ matrix. `matrix` is a field of a record."""
    height, width = matrix.shape

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        target, first, rows = (
            _as_rows(context, builder, signature.args[n], arguments[n], width) for n in range(3)
        )
        scalars = _as_rows(context, builder, signature.args[3], arguments[3], 1)
        to_every_lane = ir.Constant(ir.VectorType(_INT32, width), None)
        # Two sums, so that each addition need not wait for the one before.
        totals = [builder.load(first, align=4), ir.Constant(ir.VectorType(_FLOAT, width), None)]
        for index in range(height):
            scalar = _row(builder, scalars, _INT64(index))
            factor = builder.shuffle_vector(scalar, scalar, to_every_lane)
            product = builder.fmul(factor, _row(builder, rows, _INT64(index)), flags=["contract"])
            totals[index % 2] = builder.fadd(totals[index % 2], product, flags=["contract"])
        builder.store(builder.fadd(*totals), target, align=4)
        return context.get_dummy_value()

    return types.void(out, start, matrix, inputs), emit


@instruction
def rectified_dot(_typing: Any, inputs: Any, weights: Any) -> Any:
    """max(inputs, 0) @ weights. `weights` is a field of a record, its length a power of two."""
    (width,) = weights.shape

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = (
            builder.load(_as_rows(context, builder, signature.args[n], arguments[n], width), align=4)
            for n in range(2)
        )
        zeros = ir.Constant(left.type, None)
        terms = builder.fmul(builder.select(builder.fcmp_ordered(">", left, zeros), left, zeros), right)
        while (half := terms.type.count // 2) > 0:
            halves = (list(range(start, start + half)) for start in (0, half))
            lanes = (ir.Constant(ir.VectorType(_INT32, half), numbers) for numbers in halves)
            terms = builder.fadd(*(builder.shuffle_vector(terms, terms, each) for each in lanes))
        return builder.extract_element(terms, _INT32(0))

    return types.float32(inputs, weights), emit
