"""What a hand of Klaberjass is worth to a seat: its chance of the game."""

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.stakes import Stakes, chance_of_lead

# From self-play: what a player scores in a hand on average, and the spread of the difference.
_MEAN_SCORE, _SPREAD = 61.0, 85.0


class KlaberjassStakes(Stakes):
    def chance_of_game(self, scores: Array) -> Array:
        needs = self.needs - scores
        we_need, they_need = needs[..., self.team], needs[..., 1 - self.team]
        least = np.minimum(we_need, they_need)
        hands_left = np.maximum(least / _MEAN_SCORE, 1)
        going_on = chance_of_lead(they_need - we_need, _SPREAD * np.sqrt(hands_left))
        return np.where(least <= 0, (1 + np.sign(they_need - we_need)) / 2, going_on)
