"""What the review says about one move, and where noise ends and a mistake begins."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from klaverjas.bots.reasons import Explanation
from klaverjas.rules.actions import Move
from klaverjas.rules.cards import Card

# A difference is clear when it is this many standard errors from nothing.
CLEAR_ERRORS: Final = 3
# Less than this is never a mistake, however clear: undoubled points, and percent of the game.
LEAST_POINTS: Final = 5
LEAST_PERCENT: Final = 2
# In a game that is as good as decided its chance hardly moves, and only the points speak.
_SLIVER_PERCENT: Final = 0.05

Verdict: TypeAlias = Literal["forced", "stand-in", "best", "close", "better", "for-the-game", "mistake"]


@dataclass(frozen=True)
class Estimate:
    mean: float
    error: float  # one standard error

    def clearly_reaches(self, least: float) -> bool:
        return self.mean >= least and self.mean > CLEAR_ERRORS * self.error

    def __neg__(self) -> "Estimate":
        return Estimate(-self.mean, self.error)


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    # The hand's score difference that the seat could expect after its move, doubling included.
    outlook: float
    advice: Move | None = None  # the engine's choice
    # What speaks for the move or, if that was a mistake, for the engine's choice against it.
    why: Explanation | None = None
    # What the engine's choice would have added to the outlook, and to the chance of the game in percent.
    cost: Estimate | None = None
    game_cost: Estimate | None = None
    # After a wrong card: the engine's, and those that are about as good.
    good_cards: tuple[Card, ...] = ()


def verdict_on(cost: Estimate, game_cost: Estimate, multiplier: int) -> Verdict:
    """For a move that the engine would not have made. Giving up points to win the game is no mistake."""
    least = LEAST_POINTS * multiplier
    if game_cost.clearly_reaches(LEAST_PERCENT):
        return "mistake"
    if cost.clearly_reaches(least):
        return "for-the-game" if game_cost.mean <= -_SLIVER_PERCENT else "mistake"
    gains_points = (-cost).clearly_reaches(least) and game_cost.mean < _SLIVER_PERCENT
    return "better" if gains_points or (-game_cost).clearly_reaches(LEAST_PERCENT) else "close"
