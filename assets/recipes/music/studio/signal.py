"""Small tools for sound. A `Sound` has a row for each sample and, in stereo, two columns."""

import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.signal import bilinear, butter, sosfilt

RATE = 32_000

Sound = NDArray[np.floating]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Sound:
    return np.arange(samples(seconds)) / RATE


def silence(seconds: float) -> Sound:
    return np.zeros((samples(seconds), 2), np.float32)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def band(sound: Sound, low: float, high: float, order: int = 2) -> Sound:
    sections = butter(order, (low, high), "bandpass", fs=RATE, output="sos")
    return _filtered(sound, sections)


def _filtered(sound: Sound, sections: Sound) -> Sound:
    # The offset keeps a filter's tail out of the denormal numbers, which are very slow.
    return np.asarray(sosfilt(sections, sound + 1e-12, axis=0), np.float32)


def loudness(sound: Sound) -> float:
    """In LUFS, after ITU-R BS.1770, but without the absolute gate: a part may come in at any level."""
    shelf, lift = 2 * np.pi * 1682, gain(4)
    head = bilinear([lift, np.sqrt(2 * lift) * shelf, shelf**2], [1, np.sqrt(2) * shelf, shelf**2], RATE)
    low_cut = bilinear([1, 0, 0], [1, 4 * np.pi * 38.1, (2 * np.pi * 38.1) ** 2], RATE)
    weighted = _filtered(sound, np.array([np.concatenate(head), np.concatenate(low_cut)]))
    block = samples(0.4)
    powers = np.square(weighted[: len(sound) // block * block]).reshape(-1, 2 * block).sum(axis=1) / block
    sounding = powers[powers > powers.max() * 1e-5]
    return float(10 * np.log10(sounding[sounding > sounding.mean() / 10].mean()) - 0.691)


def sides(pan: float) -> Sound:
    """The gains of left and right for a place from -1 to 1, at equal power."""
    angle = (pan + 1) * np.pi / 4
    return np.array([np.cos(angle), np.sin(angle)], np.float32)


def add(onto: Sound, sound: Sound, seconds: float) -> None:
    """Mixes a sound in from a moment on, as far as it fits."""
    room = onto[max(0, samples(seconds)) :][: len(sound)]
    room += sound[: len(room)]


def write_mp3(sound: Sound, path: Path, *options: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    source = ["-f", "f32le", "-ar", str(RATE), "-ac", str(sound.ndim), "-i", "-"]
    command = ["ffmpeg", "-v", "error", "-y", *source, "-c:a", "libmp3lame", *options, "-bitexact", str(path)]
    subprocess.run(command, input=sound.astype("<f4").tobytes(), check=True)
