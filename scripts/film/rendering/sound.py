"""The sound track: one of the club's own pieces, under the card sounds that the client asked for."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from scripts.film.captions import starts
from scripts.film.rendering.chunks import Chunk
from scripts.film.shot import FRAMES_A_SECOND

RATE = 48_000
RAW = ["-f", "f32le", "-ar", str(RATE), "-ac", "2"]
_BUILT = Path(__file__).parents[3] / "assets" / "built"
_MUSIC = _BUILT / "music" / "jazz" / "de-nel.mp3"
_MUSIC_GAIN, _CARDS_GAIN = 1.3, 0.8
_FADE_SECONDS = 3.5
_BALANCES = ((1, 1), (1.2, 0.6), (1, 1), (0.6, 1.2))  # by place: near, left, far, right


def sound_track(chunks: Sequence[Chunk]) -> bytes:
    *begins, length = starts([chunk.shot for chunk in chunks])
    track = _MUSIC_GAIN * _decoded(_MUSIC)[: round(length * RATE)]
    clips = {path.stem: _decoded(path) for path in (_BUILT / "sounds").glob("*.mp3")}
    for begin, chunk in zip(begins, chunks, strict=True):
        for cue in chunk.sounds():
            under = track[round((begin + cue["frame"] / FRAMES_A_SECOND) * RATE) :][
                : len(clips[cue["sound"]])
            ]
            under += _CARDS_GAIN * clips[cue["sound"]][: len(under)] * _BALANCES[cue["place"]]
    fading = round(_FADE_SECONDS * RATE)
    track[-fading:] *= np.linspace(1, 0, fading)[:, None] ** 2
    return (track / max(1, 1.1 * np.abs(track).max())).astype("<f4").tobytes()


def _decoded(path: Path) -> NDArray[np.float32]:
    raw = subprocess.run(["ffmpeg", "-v", "error", "-i", path, *RAW, "-"], check=True, stdout=subprocess.PIPE)
    return np.frombuffer(raw.stdout, "<f4").reshape(-1, 2)
