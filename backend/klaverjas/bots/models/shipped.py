"""The learned models that come with the package. `klaverjas train` rebuilds them."""

from functools import cache
from pathlib import Path

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.models.policy.network import WEIGHTS, Weights, aligned_floats

FOLDER = Path(__file__).parent
POLICY, KRAKEN, GAME_ODDS = "policy.npz", "kraken.npz", "game_odds.npz"


def save_policy(weights: Weights, path: Path) -> None:
    np.savez_compressed(path, **{layer: weights[layer].astype(np.float16) for layer in weights.dtype.names})


def load_policy(path: Path) -> Weights:
    weights = aligned_floats(WEIGHTS).view(WEIGHTS)[0]
    with np.load(path) as layers:
        for layer in weights.dtype.names:
            weights[layer] = layers[layer]
    return weights


def save_table(table: Array, path: Path) -> None:
    np.savez_compressed(path, table=table.astype(np.float32))


def load_table(path: Path) -> Array:
    with np.load(path) as stored:
        return np.asarray(stored["table"], np.float64)


@cache
def policy() -> Weights:
    return load_policy(FOLDER / POLICY)


@cache
def kraken() -> Array:
    return load_table(FOLDER / KRAKEN)


@cache
def game_odds() -> Array:
    return load_table(FOLDER / GAME_ODDS)
