"""Finds the joints that matter in the skeletons of Mixamo, CMU, 3ds Max Biped, Unreal and their kin."""

import re
from dataclasses import dataclass

from klaverjas.motion.recording import ClipError, Recording

COLLAR = ("clavicle", "collar", "shoulder")
THIGH = ("thigh", "upleg", "upperleg", "femur", "hip")
SHIN = ("shin", "calf", "lowerleg", "leg", "tibia", "knee")


@dataclass(frozen=True)
class Joints:
    """Indices into a recording; pairs are left, then right."""

    lumbar: int
    chest: int
    neck: int
    head: int
    collars: tuple[int, int]
    thighs: tuple[int, int]
    shins: tuple[int, int]


def find_joints(recording: Recording) -> Joints:
    plain = [_plain(name) for name in recording.names]

    def find(what: str, spellings: list[str]) -> int:
        for spelling in spellings:
            if spelling in plain:
                return plain.index(spelling)
        seen = ", ".join(name for name in recording.names[:8] if name)
        raise ClipError(f"no joint is recognisable as the {what}; its skeleton begins with {seen}")

    def find_pair(what: str, stems: tuple[str, ...]) -> tuple[int, int]:
        return find(f"left {what}", _sided(stems, "left")), find(f"right {what}", _sided(stems, "right"))

    neck = find("neck", ["neck", "neck01", "neck1", "lowerneck"])
    chest = recording.parents[neck]
    if chest < 0 or recording.parents[chest] < 0:
        raise ClipError("its spine has fewer than two joints below the neck")
    return Joints(
        lumbar=recording.parents[chest],
        chest=chest,
        neck=neck,
        head=find("head", ["head"]),
        collars=find_pair("collarbone", COLLAR),
        thighs=find_pair("thigh", THIGH),
        shins=find_pair("shin", SHIN),
    )


def _plain(name: str) -> str:
    """'mixamorig:LeftUpLeg' gives 'leftupleg', and 'Bip01 L Thigh' gives 'lthigh'."""
    letters = re.sub(r"[^a-z0-9]", "", name.rpartition(":")[2].lower())
    return re.sub(r"^(mixamorig|bip)\d*", "", letters)


def _sided(stems: tuple[str, ...], side: str) -> list[str]:
    return [name for stem in stems for mark in (side, side[0]) for name in (mark + stem, stem + mark)]
