"""The envelope of a binary glTF file, for the club and the figures."""

import json
import struct
from typing import Any

_HEADING = {
    "asset": {"version": "2.0"},
    "extensionsUsed": ["KHR_mesh_quantization"],
    "extensionsRequired": ["KHR_mesh_quantization"],
    "scene": 0,
}


def packed(document: dict[str, Any], content: bytearray) -> bytes:
    """`content` is the document's one buffer."""
    whole = _HEADING | document | {"buffers": [{"byteLength": len(content)}]}
    text = json.dumps(whole, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(content), b"BIN\0") + content
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
