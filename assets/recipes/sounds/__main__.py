"""Builds the table's sounds: `python -m assets.recipes.sounds`."""

from pathlib import Path

import numpy as np

from assets.recipes.music.studio.signal import gain, write_mp3

from .cards import beam, card, deal, shuffle
from .moments import kraak, nat, pit, roem, stuk

BUILT = Path(__file__).parents[2] / "built" / "sounds"
# Each sound's peak, in dB below full scale.
CARDS = ((shuffle, -13), (deal, -18), (card, -14), (beam, -25))
MOMENTS = ((roem, -18), (stuk, -17), (kraak, -9), (nat, -16), (pit, -14))

if __name__ == "__main__":
    for sounds, bit_rate in ((CARDS, "96k"), (MOMENTS, "56k")):
        for make, peak in sounds:
            made = make(np.random.default_rng(32))
            write_mp3(
                made / np.abs(made).max() * gain(peak), BUILT / f"{make.__name__}.mp3", "-b:a", bit_rate
            )
