"""A pipe organ, built from overtones: the SoundFont's has only the loudest registration."""

from collections import defaultdict

import numpy as np

from assets.recipes.music.studio.signal import RATE, Sound, add, band, samples, sides, silence, times
from assets.recipes.music.writing.instruments import Instrument, Rank
from assets.recipes.music.writing.score import Note

_RELEASE_SECONDS = 0.09
_HIGHEST_HZ = 11_000
_TABLE = 4096


def play_organ(
    instrument: Instrument, notes: list[Note], seconds: float, chance: np.random.Generator
) -> Sound:
    by_key: dict[int, list[Note]] = defaultdict(list)
    for note in notes:
        by_key[note.pitch].append(note)
    sound = silence(seconds)
    release = np.linspace(1, 0, samples(_RELEASE_SECONDS)) ** 3
    for key, played in by_key.items():
        longest = max(note.length for note in played) + _RELEASE_SECONDS
        pipes = np.sum([_pipe(rank, key, longest, chance) for rank in instrument.ranks], axis=0)
        for note in played:
            tone = pipes[: samples(note.length + _RELEASE_SECONDS)].copy()
            tone[-len(release) :] *= release
            # Neighbouring semitones stand on opposite sides of the case.
            add(sound, np.outer(tone, sides(0.25 if key % 2 else -0.25)), note.start)
    return sound


def _pipe(rank: Rank, key: int, seconds: float, chance: np.random.Generator) -> Sound:
    mistuning = chance.normal(0, 0.012)  # semitones; ranks that beat a little are what makes a chorus
    hertz = 440 * 2 ** ((key - 69 + mistuning) / 12) * 8 / rank.feet
    cycle = np.arange(_TABLE) / _TABLE
    wave = np.zeros(_TABLE)
    for overtone in range(1, min(14, int(_HIGHEST_HZ / hertz) + 1)):
        strength = rank.brightness ** (overtone - 1) * (0.1 if rank.stopped and overtone % 2 == 0 else 1)
        wave += strength * np.sin(2 * np.pi * (overtone * cycle + chance.random()))
    t = times(seconds)
    wind = 1 + 0.02 * np.sin(2 * np.pi * (chance.uniform(0.7, 3) * t + chance.random()))
    speech = 1 - np.exp(-t / (0.008 + 2.5 / hertz))  # a long pipe is slow to speak
    tone = wave[(t * hertz * _TABLE).astype(int) % _TABLE] * wind * speech
    chiff_hz = min(3 * hertz, RATE / 6)
    chiff = band(chance.normal(size=len(t)), 0.8 * chiff_hz, 1.25 * chiff_hz) * (
        0.5 * np.exp(-t / 0.03) + 0.02
    )
    return np.asarray(rank.gain * (tone + chiff * np.minimum(1, t / 0.004)), np.float32)
