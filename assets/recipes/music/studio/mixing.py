"""Balances the parts by their measured loudness, puts them in a room, and brings the whole to one level."""

import zlib
from collections.abc import Iterator

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import oaconvolve

from assets.recipes.music.studio.nature import SCENERY
from assets.recipes.music.studio.organ import play_organ
from assets.recipes.music.studio.performance import Conductor, perform
from assets.recipes.music.studio.sampler import sample
from assets.recipes.music.studio.signal import (
    RATE,
    Sound,
    band,
    gain,
    loudness,
    samples,
    sides,
    silence,
    times,
)
from assets.recipes.music.writing.score import Piece, Role, parts_of

LOUDNESS = -20.0

_CEILING_DB = -3.0
# Each role's loudness against the lead in LU, the share that it sends into the room, and its low cut in Hz.
_DESK = {
    Role.LEAD: (0, 1.0, 70),
    Role.SECOND: (-4.5, 1.0, 70),
    Role.CHORDS: (-5.5, 0.8, 90),
    Role.PAD: (-9.5, 1.3, 120),
    Role.BASS: (-4, 0.25, 30),
    Role.DRUMS: (-4.5, 0.45, 35),
}


def record(piece: Piece) -> Sound:
    chance = np.random.default_rng(zlib.crc32(piece.title.encode()))
    conductor = Conductor(piece)
    tail = 5.0 if piece.scenery else 0.6 + 0.6 * piece.feel.room_seconds
    seconds = conductor.seconds + tail
    direct, sent = silence(seconds), silence(seconds)
    for track, send in _tracks(piece, conductor, seconds, chance):
        direct += track
        sent += send * track
    wetness = 0.2 + 0.13 * piece.feel.room_seconds
    mix = direct + wetness * oaconvolve(sent, _room(piece.feel.room_seconds, chance), axes=0)[: len(sent)]
    mix /= [side.std() for side in mix.T]  # neither side is the louder
    fade_in = 1.5 if piece.scenery else 0.01
    mix *= np.interp(times(seconds), (0, fade_in, seconds - tail, seconds), (0, 1, 1, 0))[:, None]
    return _limited(_at_loudness(_without_dead_air(mix), LOUDNESS))


def _tracks(
    piece: Piece, conductor: Conductor, seconds: float, chance: np.random.Generator
) -> Iterator[tuple[Sound, float]]:
    for (instrument, role), written in parts_of(piece).items():
        level, send, low_cut = _DESK[role]
        notes = perform(conductor, (instrument, role), written, chance)
        if instrument.ranks:
            sound, send = play_organ(instrument, notes, seconds, chance), 1.2
        else:
            sound = sample(instrument, notes, seconds)
        placed = band(sound, low_cut, instrument.treble_hz) * sides(
            instrument.pan / (2 if role is Role.LEAD else 1)
        )
        yield _at_loudness(placed, LOUDNESS + level + instrument.trim_db), send
    for name, level in piece.scenery:
        yield _at_loudness(SCENERY[name](seconds, chance), LOUDNESS + level), 1.2 if name == "birds" else 0.2


def _at_loudness(sound: Sound, lufs: float) -> Sound:
    return sound * gain(lufs - loudness(sound))


def _room(seconds: float, chance: np.random.Generator) -> Sound:
    """A room's answer to a click: noise that falls 60 dB in `seconds`, and sooner in the treble."""
    t = times(1.2 * seconds)[:, None]
    answer = silence(1.2 * seconds)
    for low, high, share in ((110, 500, 1.1), (500, 2000, 1), (2000, 4500, 0.7), (4500, 9000, 0.35)):
        answer += (
            band(chance.normal(size=answer.shape), low, high) * 1000 ** (-t / (share * seconds)) / high**0.3
        )
    answer *= np.clip((t - 0.015) / 0.02, 0, 1)
    # Scaled to leave the power of the middle frequencies, where music is, as it was.
    spectrum = np.abs(np.fft.rfft(answer, RATE * 8, axis=0))[200 * 8 : 2000 * 8]
    return np.asarray(answer / np.sqrt(np.mean(spectrum**2)), np.float32)


def _level(sound: Sound) -> Sound:
    return np.maximum(np.abs(sound[:, 0]), np.abs(sound[:, 1]))


def _without_dead_air(sound: Sound) -> Sound:
    level = _level(sound)
    ending = sound[: np.flatnonzero(level > level.max() * gain(-52))[-1]]
    ending[-samples(0.3) :] *= np.linspace(1, 0, samples(0.3))[:, None]
    return ending


def _limited(sound: Sound) -> Sound:
    """Dips the gain smoothly around the few peaks above the ceiling."""
    allowed = gain(_CEILING_DB) / np.maximum(_level(sound), gain(_CEILING_DB))
    window = samples(0.02)
    return np.asarray(sound * uniform_filter1d(minimum_filter1d(allowed, 2 * window), window)[:, None])
