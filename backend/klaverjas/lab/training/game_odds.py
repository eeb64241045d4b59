"""The chance of winning a game from any score, worked back from how self-played hands end."""

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.stakes import ODDS_STEP, chance_of_game

LARGEST_NEED = 1500


def tabulate_game_odds(scores: Array) -> Array:
    """[our need, their need] for the team that names the next trump. `scores` are [hand, (maker, other)]."""
    outcomes, counts = np.unique(scores, axis=0, return_counts=True)
    chances = counts / counts.sum()
    size = LARGEST_NEED // ODDS_STEP + 1
    table = np.full((size, size), 0.5)
    # Every hand takes far more than a step off the two needs together, so smaller sums come first.
    for both in range(2 * size - 1):
        rows = np.arange(max(both - size + 1, 0), min(both, size - 1) + 1)
        we_need, they_need = (np.maximum(steps * ODDS_STEP, 1)[:, None] for steps in (rows, both - rows))
        they_win = chance_of_game(table, they_need - outcomes[:, 1], we_need - outcomes[:, 0])
        table[rows, both - rows] = 1 - they_win @ chances
    return table
