"""All that a computer player has learned, as one file. `klaverjas train` makes one."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO
from zipfile import BadZipFile

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.models.policy.network import Weights, weights_from

# Rises when a feature or a layer changes its meaning.
FORMAT = 1
SHIPPED = Path(__file__).with_name("model.npz")


@dataclass(frozen=True, eq=False)
class Model:
    policy: Weights
    kraken: Array  # the coefficients for `kraken_odds`
    game_odds: Array  # the table for `stakes`

    def save(self, file: IO[bytes]) -> None:
        layers = {name: self.policy[name] for name in self.policy.dtype.names}
        np.savez_compressed(file, format=FORMAT, kraken=self.kraken, game_odds=self.game_odds, **layers)


@cache
def model_in(path: Path | None = None) -> Model:
    """By default the one that comes with the package."""
    try:
        with (path or SHIPPED).open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            if arrays["format"] != FORMAT:
                raise ValueError(f"its format is {arrays['format']}, and this version reads {FORMAT}")
            return Model(weights_from(arrays), arrays["kraken"], arrays["game_odds"])
    except (BadZipFile, KeyError, OSError, ValueError) as error:
        raise ValueError(f"{path or SHIPPED} is no model: {error}") from error
