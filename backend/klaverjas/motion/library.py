"""The operator's imported clips: one JSON file each in the media folder."""

import logging
import re
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from klaverjas.files.writing import FileKind, replacing
from klaverjas.motion.recording import ClipError, Floats
from klaverjas.motion.retarget import JOINTS, MIN_SEATED_SECONDS, RATE

FOLDER = "motion"
STORED_RATE = 10
MAX_STORED_SECONDS = 900
"""Every visitor downloads all clips before the first deal."""

Frame = Annotated[list[int], Field(min_length=3 * len(JOINTS), max_length=3 * len(JOINTS))]
Stretch = Annotated[list[Frame], Field(min_length=MIN_SEATED_SECONDS * STORED_RATE - 1)]

_CLIP = FileKind.beginning_with("a motion clip", rb'(?s)\{\s*"format":.*"stretches":')

log = logging.getLogger(__name__)


class Clip(BaseModel):
    """Ten frames a second, each a rotation vector in milliradians for every one of JOINTS."""

    format: Literal[1]
    name: str
    stretches: Annotated[list[Stretch], Field(min_length=1)]

    @property
    def seconds(self) -> float:
        return sum(map(len, self.stretches)) / STORED_RATE


def make_clip(source: Path, stretches: list[Floats]) -> Clip:
    name = re.sub(r"[^\w-]+", "-", source.stem.lower()).strip("-")[:80] or "clip"
    return Clip(format=1, name=name, stretches=[_thinned(stretch) for stretch in stretches])


def store_clip(clip: Clip, media_dir: Path) -> Path:
    """Replaces any clip of the same name."""
    others = sum(other.seconds for other in stored_clips(media_dir) if other.name != clip.name)
    path = media_dir / FOLDER / f"{clip.name}.json"
    if others + clip.seconds > MAX_STORED_SECONDS:
        raise ClipError(
            f"all clips together would last {others + clip.seconds:.0f} seconds; the limit is "
            f"{MAX_STORED_SECONDS}. Delete some from {path.parent}"
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _CLIP.check(path)
        with replacing(path) as file:
            file.write(clip.model_dump_json().encode())
    except OSError as error:
        raise ClipError(f"it cannot be stored as {path}: {error.strerror}") from None
    return path


def stored_clips(media_dir: Path) -> list[Clip]:
    clips = []
    for path in sorted((media_dir / FOLDER).glob("*.json")):
        try:
            clips.append(Clip.model_validate_json(path.read_bytes()))
        except (OSError, ValidationError):
            log.warning("Skipping %s: it is not a motion clip of format 1. Import its source again.", path)
    return clips


def _thinned(stretch: Floats) -> list[list[int]]:
    group = RATE // STORED_RATE
    whole = stretch[: len(stretch) // group * group]
    averaged = whole.reshape(-1, group, stretch.shape[1]).mean(axis=1)
    frames: list[list[int]] = np.rint(averaged * 1000).astype(int).tolist()
    return frames
