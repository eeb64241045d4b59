"""The sounds of the cards, shaped from noise."""

import numpy as np
from numpy.random import Generator

from assets.recipes.music.studio.signal import Sound, add, band, samples, times


def burst(seconds: float, low: float, high: float, decay: float, chance: Generator) -> Sound:
    t = times(seconds)
    return band(chance.normal(size=len(t)) * np.exp(-t / decay) * np.minimum(1, t / 0.0005), low, high)


def shuffle(chance: Generator) -> Sound:
    """Thirty-two corners snap off the thumbs, quicker as the halves thin, and slap onto the heap."""
    sound = np.zeros(samples(0.56))
    for share in np.linspace(0, 1, 32):
        moment = 0.42 * share**0.85 + chance.uniform(0, 0.005)
        force = chance.uniform(0.5, 1) * (0.45 + 0.55 * np.sin(np.pi * share))
        add(sound, force * burst(0.03, 1400, chance.uniform(4000, 7000), 0.0022, chance), moment)
        add(sound, 1.2 * force * burst(0.05, 250, 1100, 0.007, chance), moment + 0.004)
    return sound


def deal(chance: Generator) -> Sound:
    """A flick off the deck, then paper sliding over cloth."""
    t = times(0.3)
    sound = band(chance.normal(size=len(t)), 1300, 5000) * (t / 0.06) ** 2 * np.exp(-t / 0.03)
    add(sound, 0.9 * burst(0.04, 900, 4000, 0.004, chance), 0.07)
    return np.asarray(sound)


def card(chance: Generator) -> Sound:
    """An edge touches down and the card settles, over the soft knock of the table."""
    sound = 4 * burst(0.16, 110, 420, 0.018, chance)
    add(sound, 0.7 * burst(0.04, 1200, 4800, 0.004, chance), 0)
    add(sound, 0.6 * burst(0.08, 500, 2800, 0.011, chance), 0.016)
    return sound


def beam(chance: Generator) -> Sound:
    """A rising breath with a glint. It has no clear pitch, so it suits any music."""
    t = times(0.8)
    share = t / t[-1]
    sound = np.zeros(len(t))
    for step, hertz in enumerate(np.geomspace(450, 3200, 9)):
        swell = np.exp(-(((share - 0.2 - 0.06 * step) / 0.16) ** 2))
        sound += band(chance.normal(size=len(t)), 0.95 * hertz, 1.05 * hertz) * swell / hertz**0.75
    return np.asarray(sound * np.sin(np.pi * share))
