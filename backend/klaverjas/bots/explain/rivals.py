"""How a move compares with the others that could be made."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.reasons import Figures
from klaverjas.rules.actions import Move
from klaverjas.rules.view import SeatView

# A rival is worse from this many undoubled points, and as many standard errors.
_LEAST_GAIN, _ERRORS = 1.0, 2.0
# And better from this many, which is where the review begins to speak of a mistake.
_CLEAR_LOSS = 5.0


@dataclass(frozen=True)
class Rival:
    figures: Figures
    worth: float  # what the move gains over it, as `Stakes` values that
    error: float
    points: float  # the same in undoubled points
    is_alike: bool  # both end the same in every deal

    @property
    def move(self) -> Move:
        return self.figures.instead

    @property
    def is_worse(self) -> bool:
        return self.worth >= max(_LEAST_GAIN, _ERRORS * self.error)

    @property
    def is_better(self) -> bool:
        return -self.worth >= max(_CLEAR_LOSS, _ERRORS * self.error)


def compare(
    view: SeatView, moves: Sequence[Move], stakes: Stakes, scores: Array, weights: Array
) -> list[Rival]:
    """The first of the moves against each other one, the best first, from `scores[deal, move, team]`."""
    shares, worth, points = weights / weights.sum(), stakes.worth(scores), stakes.difference(scores)
    chances = np.rint(100 * shares @ (points > 0)).astype(int).tolist()
    rivals = []
    for place, other in enumerate(moves[1:], 1):
        gaps, gains = (each[:, 0] - each[:, place] for each in (worth, points))
        gain = float(shares @ gains)
        # In a game that is as good as decided, a pupil still wants to hear about the points.
        if 0 <= shares @ gaps < gain:
            gaps = gains
        mean = float(shares @ gaps)
        figures = Figures(
            moves[0], other, len(weights), round(gain * view.multiplier), chances[0], chances[place]
        )
        rivals.append(
            Rival(figures, mean, float(np.sqrt(shares**2 @ (gaps - mean) ** 2)), gain, not gaps.any())
        )
    return sorted(rivals, key=lambda rival: rival.worth)
