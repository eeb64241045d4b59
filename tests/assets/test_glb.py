import json
import struct
from pathlib import Path

import numpy as np
import pytest

from assets.recipes.glb import Glb

BUILT = Path(__file__).parents[2] / "assets" / "built"
TYPES = {5120: np.int8, 5121: np.uint8, 5123: np.uint16, 5125: np.uint32, 5126: np.float32}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


def arrays_in(data):
    magic, version, size, length = struct.unpack_from("<4sIII", data)
    assert (magic, version, size) == (b"glTF", 2, len(data))
    document = json.loads(data[20 : 20 + length])
    for accessor in document["accessors"]:
        view = document["bufferViews"][accessor["bufferView"]]
        assert view["byteOffset"] % 4 == view.get("byteStride", 0) % 4 == 0
        content = data[28 + length + view["byteOffset"] :][: view["byteLength"]]
        rows = np.frombuffer(content, TYPES[accessor["componentType"]]).reshape(accessor["count"], -1)
        yield rows[:, : WIDTHS[accessor["type"]]], accessor.get("normalized", False)


@pytest.mark.parametrize("model", ["club/club.glb", "figures/tesla.glb"])
def test_the_arrays_of_a_built_model_come_out_as_they_went_in(model):
    glb = Glb()
    built = list(arrays_in((BUILT / model).read_bytes()))
    for rows, fractions in built:
        if fractions:
            glb.add_fractions(rows / np.iinfo(rows.dtype).max, rows.dtype.type)
        elif rows.shape[1] == 1:
            glb.add_indices(rows)
        else:
            glb.add(rows)
    for written, original in zip(arrays_in(glb.packed({})), built, strict=True):
        np.testing.assert_array_equal(written[0], original[0], strict=True)
        assert written[1] == original[1]
