"""Writes binary glTF, for the club and the figures."""

import json
import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

_HEADING = {
    "asset": {"version": "2.0"},
    "extensionsUsed": ["KHR_mesh_quantization"],
    "extensionsRequired": ["KHR_mesh_quantization"],
    "scene": 0,
}
_COMPONENTS = {"int8": 5120, "uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}
_SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_VERTICES, _INDICES = 34962, 34963


class Glb:
    """Gathers the arrays of one file. Each `add` returns the number by which the document names it."""

    def __init__(self) -> None:
        self._content = bytearray()
        self._views: list[dict[str, Any]] = []
        self._accessors: list[dict[str, Any]] = []

    def add(self, rows: NDArray[Any], target: int | None = _VERTICES, **accessor: Any) -> int:
        count, width = rows.shape
        view: dict[str, Any] = {"buffer": 0, "byteOffset": len(self._content)}
        if target:
            view["target"] = target
        # glTF wants every vertex to start on a multiple of four bytes.
        if target == _VERTICES and (missing := -width * rows.itemsize % 4):
            rows = np.pad(rows, ((0, 0), (0, missing // rows.itemsize)))
            view["byteStride"] = rows[0].nbytes
        self._content += rows.tobytes() + bytes(-rows.nbytes % 4)
        self._views.append(view | {"byteLength": rows.nbytes})
        layout = {"componentType": _COMPONENTS[rows.dtype.name], "count": count, "type": _SHAPES[width]}
        self._accessors.append({"bufferView": len(self._views) - 1} | layout | accessor)
        return len(self._accessors) - 1

    def add_floats(self, values: NDArray[Any], step: float) -> int:
        """`step` is a binary fraction. Rounding to it leaves the last bits zero, for the compressor."""
        rows = (np.round(values / step) * step + 0.0).astype(np.float32)
        return self.add(rows, min=rows.min(axis=0).tolist(), max=rows.max(axis=0).tolist())

    def add_fractions(self, values: NDArray[Any], dtype: type[np.integer[Any]]) -> int:
        limits = np.iinfo(dtype)
        rows = np.clip(np.round(values * limits.max), limits.min, limits.max).astype(dtype)
        return self.add(rows, normalized=True)

    def add_indices(self, indices: NDArray[Any]) -> int:
        # The highest number of a type is not an index: it would start a new strip.
        dtype = np.uint16 if indices.max() < 65535 else np.uint32
        return self.add(indices.astype(dtype).reshape(-1, 1), _INDICES)

    def packed(self, document: dict[str, Any]) -> bytes:
        buffers = [{"byteLength": len(self._content)}]
        arrays = {"accessors": self._accessors, "bufferViews": self._views, "buffers": buffers}
        text = json.dumps(_HEADING | document | arrays, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._content), b"BIN\0") + self._content
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
