"""The sounds of the moments that matter: struck bars, all in D so that two may overlap, and a knock."""

import numpy as np
from numpy.random import Generator
from scipy.signal import fftconvolve

from assets.recipes.music.studio.signal import RATE, Sound, add, band, samples, times

from .cards import burst

# Each partial's frequency as a multiple of the lowest, its strength, and its share of the ringing time.
Partials = tuple[tuple[float, float, float], ...]
CELESTA: Partials = ((1, 1, 1), (2.001, 0.14, 0.5), (4.02, 0.16, 0.2), (6.27, 0.04, 0.08))
FELTED: Partials = ((1, 1, 1), (2.002, 0.4, 0.55), (3.008, 0.16, 0.35), (4.02, 0.07, 0.2))
TABLE_TOP: Partials = ((1, 1, 1), (1.83, 0.9, 0.75), (2.9, 0.8, 0.5), (4.6, 0.6, 0.35), (7.1, 0.35, 0.22))

D4, F4, A4, D5, F_SHARP5, A5, D6, F_SHARP6 = (
    440 * 2 ** (step / 12) for step in (-7, -4, 0, 5, 9, 12, 17, 21)
)


def _struck(hertz: float, partials: Partials, rings: float, attack: float = 0.002) -> Sound:
    t = times(7 * rings)
    modes = (
        strength * np.sin(2 * np.pi * hertz * multiple * t) * np.exp(-t / (rings * share))
        for multiple, strength, share in partials
    )
    return np.asarray(sum(modes) * np.minimum(1, t / attack))


def _in_the_room(
    seconds: float, notes: list[tuple[float, Sound]], chance: Generator, wet: float = 0.3
) -> Sound:
    """Mixes sounds in at their times, adds the panelling's short echo and lets it all die away."""
    dry = np.zeros(samples(seconds))
    for moment, note in notes:
        add(dry, note, moment)
    t = times(0.9)
    echo = band(chance.normal(size=len(t)), 200, 4500) * np.exp(-t / 0.16) * (t > 0.014)
    sound = dry + wet * fftconvolve(dry, echo / np.linalg.norm(echo))[: len(dry)]
    return np.asarray(sound * np.minimum(1, (seconds - times(seconds)) / (0.4 * seconds)) ** 2)


def roem(chance: Generator) -> Sound:
    """Three quick notes upward, as the cards of a run."""
    notes = [(0.075 * turn, _struck(hertz, CELESTA, 0.22)) for turn, hertz in enumerate((D5, F_SHARP5, A5))]
    return _in_the_room(1.1, notes, chance)


def stuk(chance: Generator) -> Sound:
    """The king's note, the queen's a sixth above it, and then both together."""
    king, queen = _struck(A4, FELTED, 0.4), _struck(F_SHARP5, CELESTA, 0.4)
    return _in_the_room(1.6, [(0, 0.7 * king), (0.16, 0.7 * queen), (0.4, king), (0.412, queen)], chance)


def kraak(chance: Generator) -> Sound:
    """Knuckles on the table's wood, a light knock before a firm one."""

    def knock(hertz: float) -> Sound:
        sound = _struck(hertz, TABLE_TOP, 0.035, attack=0.0008)
        add(sound, 2.5 * burst(0.04, 500, 2600, 0.004, chance), 0)
        return sound

    return _in_the_room(0.6, [(0, 0.6 * knock(131)), (0.11, knock(122))], chance, wet=0.2)


def nat(chance: Generator) -> Sound:
    """A drop falls in water, and three soft notes sink in the minor."""
    t = times(0.2)
    # The bubble under a drop rises in pitch as it nears the surface.
    drop = (
        np.sin(2 * np.pi * np.cumsum(620 * np.exp(9 * t)) / RATE)
        * np.exp(-t / 0.028)
        * np.minimum(1, t / 0.001)
    )
    sinking = [
        (0.2 + 0.21 * turn, force * _struck(hertz, FELTED, rings, attack=0.012))
        for turn, (hertz, force, rings) in enumerate(((A4, 0.5, 0.25), (F4, 0.55, 0.28), (D4, 0.7, 0.5)))
    ]
    return _in_the_room(2, [(0, drop), *sinking], chance, wet=0.4)


def pit(chance: Generator) -> Sound:
    """A note for each of the eight tricks, climbing two octaves to a chord that rings on."""
    climb = (D4, A4, D5, F_SHARP5, A5, D6, F_SHARP6, 2 * A5)
    notes = [(0.062 * turn, 0.5 * _struck(hertz, CELESTA, 0.3)) for turn, hertz in enumerate(climb)]
    chord = ((D4 / 2, FELTED), (D4, FELTED), (A4, FELTED), (F_SHARP5, CELESTA), (D6, CELESTA))
    notes += [(0.6 + 0.009 * turn, 0.5 * _struck(*note, 0.7)) for turn, note in enumerate(chord)]
    return _in_the_room(2.8, notes, chance, wet=0.35)
