"""An ended game's actions in a couple of kilobytes. Values of one kind stand together, and compress well."""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterable
from typing import Any


def pack(rows: Iterable[dict[str, Any]]) -> bytes:
    shapes: dict[tuple[str, ...], int] = {}
    order, columns = [], defaultdict(list)
    for row in rows:
        order.append(shapes.setdefault(tuple(row), len(shapes)))
        for key, value in row.items():
            columns[key].append(value)
    return zlib.compress(json.dumps([list(shapes), order, columns], separators=(",", ":")).encode(), 9)


def unpack(packed: bytes) -> list[dict[str, Any]]:
    shapes, order, columns = json.loads(zlib.decompress(packed))
    values = {key: iter(column) for key, column in columns.items()}
    return [{key: next(values[key]) for key in shapes[shape]} for shape in order]
