"""Water, wind and birds, synthesised. Here alone chance decides what sounds, as it does outdoors."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy.interpolate import PchipInterpolator

from assets.recipes.music.studio.signal import RATE, Sound, add, band, samples, sides, silence, times
from assets.recipes.music.writing.score import Scenery

# A syllable: its seconds, the pause after it, and the pitches in kHz that it glides through.
_Syllable = tuple[float, float, tuple[float, ...]]
_GREAT_TIT: list[_Syllable] = [(0.09, 0.04, (5.2, 5.0, 5.1)), (0.13, 0.11, (3.7, 3.5, 3.5))] * 4
_CHAFFINCH: list[_Syllable] = [
    *[(0.05, 0.04, (6.2, 4.6, 4.2))] * 6,
    *[(0.05, 0.035, (3.2, 4.8, 3.4))] * 5,
    *[(0.045, 0.025, (3.8, 2.6, 2.3))] * 5,
    (0.09, 0.03, (2.8, 4.5, 5.8)),
    (0.16, 0, (5.6, 3.6, 2.6)),
]
_BLACKBIRD: list[_Syllable] = [
    (0.22, 0.06, (1.7, 2.0, 1.9)),
    (0.14, 0.04, (2.5, 2.7, 2.2)),
    (0.26, 0.08, (1.8, 1.6, 2.3, 2.4)),
    (0.12, 0.05, (2.9, 2.3, 2.8)),
    (0.2, 0.07, (2.2, 2.1, 1.7)),
    *[(0.04, 0.02, (4.5, 6.2, 5.0))] * 3,
]
_WILLOW_WARBLER: list[_Syllable] = [
    (0.1, 0.06, (top - 0.9, top, top - 1.3)) for top in np.linspace(5.8, 3.7, 13)
]
_CUCKOO: list[_Syllable] = [(0.16, 0.17, (0.64, 0.7, 0.66)), (0.3, 0.75, (0.55, 0.56, 0.54))] * 3
# Each bird's song, place, nearness, and usual seconds between songs.
_BIRDS = (
    (_BLACKBIRD, -0.5, 1.0, 7),
    (_CHAFFINCH, 0.7, 0.45, 12),
    (_GREAT_TIT, -0.85, 0.25, 15),
    (_WILLOW_WARBLER, 0.3, 0.3, 14),
    (_CUCKOO, 0.5, 0.22, 40),
)


def _noise(seconds: float, low: float, high: float, chance: Generator) -> Sound:
    return band(chance.standard_normal((samples(seconds), 2), np.float32), low, high, order=1)


def _wander(seconds: float, every: float, least: float, chance: Generator) -> Sound:
    """A gain for each side that drifts between `least` and 1."""
    knots = np.arange(0, seconds + 2 * every, every)
    levels = chance.uniform(least, 1, (len(knots), 1)) * chance.uniform(0.85, 1, (len(knots), 2))
    return np.asarray(PchipInterpolator(knots, levels)(times(seconds)), np.float32)


def _bubbles(seconds: float, each_second: int, low: float, high: float, chance: Generator) -> Sound:
    """A bubble rings at a pitch set by its size, dies away, and rises as it nears the surface."""
    kinds = []
    for hertz in np.geomspace(low, high, 200):
        damping = 0.043 * hertz + 0.0014 * hertz**1.5
        t = times(6 / damping)
        ring = np.sin(2 * np.pi * hertz * t * (1 + 0.05 * damping * t)) * np.exp(-damping * t)
        kinds.append(np.outer(ring * np.minimum(1, t / 0.0006), sides(chance.uniform(-0.9, 0.9))))
    sound = silence(seconds)
    for moment in chance.uniform(0, seconds, int(seconds * each_second)):
        add(sound, kinds[chance.integers(len(kinds))] * chance.random() ** 4, moment)
    return sound


def brook(seconds: float, chance: Generator) -> Sound:
    gurgle = _bubbles(seconds, 450, 380, 3600, chance) * _wander(seconds, 0.23, 0.45, chance)
    return gurgle + 0.09 * _noise(seconds, 300, 2500, chance)


def rain(seconds: float, chance: Generator) -> Sound:
    drops = (chance.random((samples(seconds), 2)) < 900 / RATE) * chance.random((samples(seconds), 2)) ** 3
    shower = 2.2 * band(drops, 900, 5500) + 0.1 * _noise(seconds, 200, 2200, chance)
    return shower * _wander(seconds, 9, 0.65, chance) + 0.22 * _bubbles(seconds, 9, 700, 2400, chance)


def wind(seconds: float, chance: Generator) -> Sound:
    gusts = _wander(seconds, 4, 0.25, chance)
    return _noise(seconds, 120, 450, chance) * gusts + 0.2 * _noise(seconds, 1200, 4000, chance) * gusts**3


def surf(seconds: float, chance: Generator) -> Sound:
    """Each wave swells low, breaks, and runs out as foam."""
    swell, foam = silence(seconds) + 0.18, silence(seconds) + 0.03
    t = times(14)
    moment = 0.0
    while moment < seconds:
        size, pan = chance.uniform(0.6, 1.2), chance.uniform(-0.5, 0.5)
        add(swell, np.outer(size * (t / 2.6) ** 4 * np.exp(4 * (1 - t / 2.6)), sides(pan)), moment)
        add(foam, np.outer(size * (t / 1.5) ** 1.5 * np.exp(1.5 * (1 - t / 1.5)), sides(-pan)), moment + 2.2)
        moment += chance.uniform(7, 11)
    fizz = _noise(seconds, 800, 3800, chance) * _wander(seconds, 0.07, 0.75, chance)
    return _noise(seconds, 70, 500, chance) * swell + 0.3 * fizz * foam


def birds(seconds: float, chance: Generator) -> Sound:
    sound = silence(seconds)
    for song, pan, nearness, pause in _BIRDS:
        moment = chance.uniform(0.1, 0.6) * pause
        while moment < seconds:
            # A blackbird never sings the same phrase twice.
            order = [*chance.permutation(5), 5, 6, 7] if song is _BLACKBIRD else range(len(song))
            key = chance.normal(1, 0.06 if song is _BLACKBIRD else 0.01)
            for length, gap, glide in (song[index] for index in order):
                call = _syllable(length * chance.uniform(0.9, 1.1), [key * each for each in glide])
                add(sound, np.outer(call * nearness * chance.uniform(0.6, 1), sides(pan)), moment)
                moment += length + gap
            moment += pause * chance.uniform(0.5, 1.5)
    return sound


def _syllable(seconds: float, kilohertz: list[float]) -> Sound:
    t = times(seconds)
    glide = PchipInterpolator(np.linspace(0, seconds, len(kilohertz)), kilohertz)(t)
    phase = 2 * np.pi * np.cumsum(1000 * glide * (1 + 0.008 * np.sin(2 * np.pi * 65 * t))) / RATE
    return np.asarray((np.sin(phase) + 0.06 * np.sin(2 * phase)) * np.sin(np.pi * t / seconds) ** 1.2)


SCENERY: dict[Scenery, Callable[[float, Generator], Sound]] = {
    "birds": birds,
    "brook": brook,
    "rain": rain,
    "surf": surf,
    "wind": wind,
}
