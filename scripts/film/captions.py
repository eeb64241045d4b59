"""The captions as WebVTT, timed by the storyboard."""

import tomllib
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from scripts.film.shot import FRAMES_A_SECOND, Shot

_TEXTS: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
LANGUAGES = tuple(next(iter(_TEXTS.values())))
_GAP_SECONDS = 0.1


def starts(shots: Sequence[Shot]) -> list[float]:
    """The second at which each shot begins, and then the film's length."""
    return [frames / FRAMES_A_SECOND for frames in accumulate((shot.frames for shot in shots), initial=0)]


def webvtt(shots: Sequence[Shot], language: str) -> str:
    *begins, length = starts(shots)
    cues = [(begin, shot) for begin, shot in zip(begins, shots, strict=True) if shot.caption]
    ends = [begin for begin, _ in cues[1:]] + [length]
    blocks = [
        f"{_clock(begin)} --> {_clock(end - _GAP_SECONDS)}{' line:0' * shot.caption_above}\n"
        f"{_TEXTS[str(shot.caption)][language]}\n"
        for (begin, shot), end in zip(cues, ends, strict=True)
    ]
    return "\n".join(["WEBVTT\n", *blocks])


def _clock(seconds: float) -> str:
    return f"{int(seconds // 60):02}:{seconds % 60:06.3f}"
