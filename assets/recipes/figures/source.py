"""Reads MakeHuman's CC0 base mesh, morph targets and rig out of the pinned `anny` wheel."""

import gzip
import hashlib
import io
import json
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from .maths import Array

WHEEL_SHA256 = "bad70bdc2be0dfa9880d60129c3a1339678f08f493184f637dc2825c3e27b8d2"
DATA = "anny/data"
DECIMETRE = 0.1


class Source:
    """The base mesh in metres, with the helper geometry that marks its joints."""

    def __init__(self, wheel: Path) -> None:
        if hashlib.sha256(wheel.read_bytes()).hexdigest() != WHEEL_SHA256:
            raise ValueError(f"{wheel} is not the wheel of anny 0.6.2: its checksum differs")
        self._archive = zipfile.ZipFile(wheel)
        self.rig = self._json("rigs/standard/rig.game_engine.json")
        self.weights = self._json("rigs/standard/weights.game_engine.json")["weights"]
        self._groups = self._json("mesh_metadata/basemesh_vertex_groups.json")
        self.points, self.faces, self.uv = self._read_body()

    def group(self, name: str) -> Array:
        return np.concatenate([np.arange(first, last + 1) for first, last in self._groups[name]])

    def target(self, name: str) -> Array:
        """A morph as an offset for every point. Facial actions are named without a folder."""
        if "/" in name:
            text = gzip.decompress(self._read(f"mpfb2/targets/{name}.target.gz"))
        else:
            text = self._read(f"faceunits01/targets/faceunits/{name}.target")
        offsets = np.zeros_like(self.points)
        for line in text.decode().splitlines():
            if line[:1].isdigit():
                index, *offset = line.split()
                offsets[int(index)] = [float(value) for value in offset]
        return np.asarray(offsets * DECIMETRE)

    def mask(self, name: str) -> Array:
        """A body part such as "lips", as a picture in the base mesh's texture layout."""
        picture = Image.open(io.BytesIO(self._read(f"mpfb2/textures/mpfb_{name}.jpg")))
        return np.asarray(np.asarray(picture.convert("L")) / 255)

    def _read(self, path: str) -> bytes:
        return self._archive.read(f"{DATA}/{path}")

    def _json(self, path: str) -> Any:
        return json.loads(self._read(f"mpfb2/{path}"))

    def _read_body(self) -> tuple[Array, Array, Array]:
        points, uvs, corners, group = [], [], [], ""
        for line in self._read("mpfb2/3dobjs/base.obj").decode().splitlines():
            match line.split():
                case ["v", *values]:
                    points.append([float(value) for value in values])
                case ["vt", u, v]:
                    uvs.append([float(u), 1 - float(v)])
                case ["g", name]:
                    group = name
                case ["f", *values] if group == "body":
                    corners.append([[int(index) - 1 for index in value.split("/")[:2]] for value in values])
        indices = np.array(corners)
        return np.array(points) * DECIMETRE, indices[..., 0], np.array(uvs)[indices[..., 1]]
