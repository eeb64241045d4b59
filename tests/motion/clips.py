"""Small generated clips: somebody sits and turns one joint to and fro about a known axis."""

from dataclasses import dataclass, field

import numpy as np
from scipy.spatial.transform import Rotation

# Parent and offset in centimetres, standing and facing +Z.
SKELETON = {
    "hips": (None, (0, 50, 0)),
    "lumbar": ("hips", (0, 12, 0)),
    "chest": ("lumbar", (0, 14, 0)),
    "neck": ("chest", (0, 20, 0)),
    "head": ("neck", (0, 9, 0)),
    "collar_l": ("chest", (5, 16, 0)),
    "collar_r": ("chest", (-5, 16, 0)),
    "thigh_l": ("hips", (9, -5, 0)),
    "shin_l": ("thigh_l", (0, -42, 0)),
    "thigh_r": ("hips", (-9, -5, 0)),
    "shin_r": ("thigh_r", (0, -42, 0)),
}
MIXAMO = [
    f"mixamorig:{name}"
    for name in "Hips Spine1 Spine2 Neck Head LeftShoulder RightShoulder".split()  # noqa: SIM905
] + [f"mixamorig:{side}{part}" for side in ("Left", "Right") for part in ("UpLeg", "Leg")]
CMU = ["hip", "abdomen", "chest", "neck", "head", "lCollar", "rCollar", "lThigh", "lShin", "rThigh", "rShin"]
BIPED = [
    f"Bip01 {name}" for name in ("Pelvis", "Spine1", "Spine2", "Neck", "Head", "L Clavicle", "R Clavicle")
] + [f"Bip01 {side} {part}" for side in "LR" for part in ("Thigh", "Calf")]

SWING_DEGREES = 10


@dataclass
class Sitter:
    names: list[str] = field(default_factory=lambda: list(MIXAMO))
    joint: str = "chest"
    axis: int = 0
    seconds: float = 4
    rate: int = 30
    seated_from: float = 0
    world: Rotation = field(default_factory=Rotation.identity)
    """Turns the whole scene: another heading, or Z up."""
    odd_bone_axes: bool = False

    def channels(self):
        """Per joint: its parent's number, its offset, and XYZ Euler angles in degrees for each frame."""
        times = np.arange(round(self.seconds * self.rate)) / self.rate
        keys = list(SKELETON)
        axes = {key: Rotation.identity() for key in keys}
        if self.odd_bone_axes:
            axes = dict(zip(keys, Rotation.random(len(keys), rng=1), strict=True))
        for key, (parent, offset) in SKELETON.items():
            degrees = np.zeros((len(times), 3))
            if key.startswith("thigh"):
                degrees[times >= self.seated_from, 0] = -90
            if key == self.joint:
                degrees[:, self.axis] = SWING_DEGREES * np.sin(np.pi * times)
            into_parent = axes[parent].inv() if parent else self.world
            local = into_parent * Rotation.from_rotvec(degrees, degrees=True) * axes[key]
            euler = local.as_euler("xyz", degrees=True, suppress_warnings=True)
            yield keys.index(parent) if parent else -1, into_parent.apply(offset), euler

    def bvh(self):
        joints = list(self.channels())

        def block(index):
            yield f"{'JOINT' if index else 'ROOT'} {self.names[index]}\n{{"
            yield "OFFSET {} {} {}\nCHANNELS 3 Zrotation Yrotation Xrotation".format(*joints[index][1])
            children = [child for child, joint in enumerate(joints) if joint[0] == index]
            for child in children:
                yield from block(child)
            yield "}" if children else "End Site\n{\nOFFSET 0 1 0\n}\n}"

        frames = np.hstack([euler[:, ::-1] for _, _, euler in joints])
        head = [
            "HIERARCHY",
            *block(0),
            "MOTION",
            f"Frames: {len(frames)}",
            f"Frame Time: {1 / self.rate:.7f}",
        ]
        return "\n".join(head + [" ".join(f"{value:.4f}" for value in frame) for frame in frames]) + "\n"

    def fbx(self):
        ticks_a_second = 46_186_158_000
        stop = round(self.seconds * ticks_a_second)
        objects = [
            'AnimationStack: 1, "AnimStack::Take 001", "" {\n}',
            'AnimationStack: 2, "AnimStack::mixamo.com", "" {\nProperties70: {',
            f'P: "LocalStart", "KTime", "Time", "",0\nP: "LocalStop", "KTime", "Time", "",{stop}\n}}\n}}',
            'AnimationLayer: 3, "AnimLayer::Base", "" {\n}',
        ]
        links = ['C: "OO",3,2']
        for index, (parent, offset, euler) in enumerate(self.channels()):
            model = 100 * (index + 1)
            objects += [
                f'Model: {model}, "Model::{self.names[index]}", "LimbNode" {{\nProperties70: {{',
                'P: "Lcl Translation", "Lcl Translation", "", "A",{},{},{}\n}}\n}}'.format(*offset),
                f'AnimationCurveNode: {model + 1}, "AnimCurveNode::R", "" {{\n}}',
            ]
            links += [f'C: "OO",{model},{100 * (parent + 1)}', f'C: "OO",{model + 1},3']
            links.append(f'C: "OP",{model + 1},{model}, "Lcl Rotation"')
            for axis, letter in enumerate("XYZ"):
                arrays = {
                    "KeyTime": [frame * ticks_a_second // self.rate for frame in range(len(euler))],
                    "KeyValueFloat": euler[:, axis].round(4),
                    "KeyAttrFlags": [4],
                    "KeyAttrDataFloat": [0, 0, 0, 0],
                    "KeyAttrRefCount": [len(euler)],
                }
                objects.append(f'AnimationCurve: {model + 2 + axis}, "AnimCurve::", "" {{')
                objects += [f"{k}: *{len(v)} {{\na: {','.join(map(str, v))}\n}}" for k, v in arrays.items()]
                objects.append("}")
                links.append(f'C: "OP",{model + 2 + axis},{model + 1}, "d|{letter}"')
        header = "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}"
        return "\n".join([header, "Objects: {", *objects, "}", "Connections: {", *links, "}\n"])
