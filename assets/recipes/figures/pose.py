"""A typical seated pose, in which cloaks are draped and occlusion is baked."""

import numpy as np
from scipy.spatial.transform import Rotation

from .maths import MIRROR, Array, unit
from .mesh import Mesh
from .skeleton import BONES, INDEX, PARENT, Joints

HIP_HEIGHT = 0.565

# Each limb on the left, the joint it ends at, and the way it points.
LIMBS = {
    "thigh": ("calf", (0.1, -0.08, 1.0)),
    "calf": ("foot", (0.0, -1.0, 0.1)),
    "upperarm": ("lowerarm", (0.4, -0.82, 0.4)),
    "lowerarm": ("hand", (-0.35, 0.1, 1.0)),
}


class Seated:
    def __init__(self, joints: Joints) -> None:
        self.turns = np.tile(np.eye(3), (len(BONES), 1, 1))
        self.joints = {"Root": joints["Root"]}
        for bone, parent in PARENT.items():
            inherited = self.turns[INDEX[parent]]
            self.joints[bone] = self.joints[parent] + inherited @ (joints[bone] - joints[parent])
            if bone == "pelvis":
                self.joints[bone][1] += HIP_HEIGHT - joints["thigh_l"][1]
            if bone[:-2] in LIMBS:
                end, way = LIMBS[bone[:-2]]
                now = inherited @ unit(joints[end + bone[-2:]] - joints[bone])
                wanted = unit(way) * (MIRROR if bone.endswith("_r") else 1)
                inherited = Rotation.align_vectors(wanted, now)[0].as_matrix() @ inherited
            if not bone.startswith("foot"):
                self.turns[INDEX[bone]] = inherited
        self._shifts = np.array(
            [self.joints[bone] - self.turns[INDEX[bone]] @ joints[bone] for bone in BONES]
        )

    def posed(self, mesh: Mesh) -> Mesh:
        turns, shifts = self._blend(mesh)
        points = np.einsum("nij,nj->ni", turns, mesh.points) + shifts
        return mesh.moved(points).given(normal=np.einsum("nij,nj->ni", turns, mesh.normals()))

    def at_rest(self, mesh: Mesh) -> Mesh:
        """The standing mesh that becomes `mesh` when the figure sits down."""
        turns, shifts = self._blend(mesh)
        back = np.linalg.inv(turns)
        points = np.einsum("nij,nj->ni", back, mesh.points - shifts)
        return mesh.moved(points).given(normal=np.einsum("nij,nj->ni", back, mesh.normals()))

    def _blend(self, mesh: Mesh) -> tuple[Array, Array]:
        weights = mesh.data["weights"]
        return np.einsum("nb,bij->nij", weights, self.turns), weights @ self._shifts
