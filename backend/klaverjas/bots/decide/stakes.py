"""What an outcome of the hand is worth to a seat: the score difference, or the chance of the game."""

import math
from abc import ABC, abstractmethod

import numpy as np

from klaverjas.bots.board.position import Array
from klaverjas.bots.models.model import Model
from klaverjas.rules.house import HouseRules
from klaverjas.rules.seats import team_of
from klaverjas.rules.view import SeatView

# The table of game odds has a row and a column for every so many points that a team still needs.
ODDS_STEP = 20
_TYPICAL_SWEEP = 200
# Points keep a say, so that a bot still plays its best in a game that is as good as decided.
_SHARE_OF_POINTS = 0.03
_LEAST_SWING = 0.02
# From self-play: the spread of an undoubled hand's score difference, and how often spades or a kraak double.
_SPREAD, _SPADES, _KRAAKS = 160.0, 0.22, 0.09
# The logistic curve that is closest to the normal one has this slope.
_NORMAL_SLOPE = 1.7


def chance_of_game(table: Array, we_need: Array, they_need: Array) -> Array:
    """The chance that the team which names the next trump wins; a need of 0 or less ends the game."""
    last = len(table) - 1
    beyond = np.maximum(np.minimum(we_need, they_need) - last * ODDS_STEP // 2, 0)
    beyond = np.minimum(beyond, np.maximum(np.maximum(we_need, they_need) - last * ODDS_STEP, 0))
    rows, columns = (np.clip((need - beyond) / ODDS_STEP, 0, last - 1e-9) for need in (we_need, they_need))
    row, column = rows.astype(int), columns.astype(int)
    down, across = rows - row, columns - column
    upper = table[row, column] * (1 - across) + table[row, column + 1] * across
    lower = table[row + 1, column] * (1 - across) + table[row + 1, column + 1] * across
    over = np.minimum(we_need, they_need) <= 0
    return np.asarray(
        np.where(over, (1 + np.sign(they_need - we_need)) / 2, upper * (1 - down) + lower * down)
    )


def chance_of_boom(lead: Array, hands_left: int, rules: HouseRules) -> Array:
    """The chance that a team wins the boom when it leads by so much."""
    if hands_left == 0:
        return np.asarray((1 + np.sign(lead)) / 2)
    doublings = _SPADES * rules.schoppen_dubbel, _KRAAKS * rules.kraken
    spread = _SPREAD * math.sqrt(hands_left * math.prod(1 + 3 * share for share in doublings))
    return chance_of_lead(lead, spread)


def chance_of_lead(lead: Array, spread: Array | float) -> Array:
    """The chance that a lead survives swings of this standard deviation."""
    return np.asarray((1 + np.tanh(_NORMAL_SLOPE / 2 * lead / spread)) / 2)


class Stakes(ABC):
    """Values scores, given as [..., team], on a scale of about one unit to an undoubled point."""

    def __init__(self, view: SeatView) -> None:
        assert view.course is not None
        self.team = team_of(view.seat)
        hands = None if view.is_duplicate else view.hands_in_game
        self._hands_left = None if hands is None else hands - view.hand_number
        self.for_game = view.target is not None or self._hands_left is not None
        self._multiplier = view.course.multiplier
        self.needs = (view.target or 0) - np.array(view.totals)
        if self.for_game:
            sweeps = self.chance_of_game(_TYPICAL_SWEEP * np.eye(2, dtype=int))
            self._points_per_game = 2 * _TYPICAL_SWEEP / max(abs(sweeps[0] - sweeps[1]), _LEAST_SWING)

    def difference(self, scores: Array) -> Array:
        return scores[..., self.team] - scores[..., 1 - self.team]

    @abstractmethod
    def chance_of_game(self, scores: Array) -> Array: ...

    def wins_game(self, scores: Array) -> Array:
        """Whether the game is over after these scores, and won."""
        if not self.for_game or self._hands_left:
            return np.zeros(scores.shape[:-1], bool)
        is_over = self._hands_left == 0 or (self.needs <= scores * self._multiplier).any(axis=-1)
        return np.asarray(is_over & (self.chance_of_game(scores) == 1))

    def worth(self, scores: Array) -> Array:
        if not self.for_game:
            return self.difference(scores).astype(float)
        game = self._points_per_game * (self.chance_of_game(scores) - 0.5)
        return (1 - _SHARE_OF_POINTS) * game + _SHARE_OF_POINTS * self.difference(scores)


class KlaverjassenStakes(Stakes):
    def __init__(self, view: SeatView, model: Model) -> None:
        assert view.course is not None
        self._odds, self._rules = model.game_odds, view.rules
        self._we_name_next = team_of(view.course.voorhand + 1) == team_of(view.seat)
        super().__init__(view)

    def chance_of_game(self, scores: Array) -> Array:
        # Level totals go to the higher score in the last hand, which a sliver of that score expresses.
        needs = self.needs - scores * (self._multiplier + 1e-6)
        we_need, they_need = needs[..., self.team], needs[..., 1 - self.team]
        if self._hands_left is not None:
            return chance_of_boom(they_need - we_need, self._hands_left, self._rules)
        odds = self._odds
        if self._rules.trump != "named":  # either team may set the next trump
            edge = chance_of_game(odds, we_need, they_need) - chance_of_game(odds, they_need, we_need)
            return np.asarray((1 + edge) / 2)
        if self._we_name_next:
            return chance_of_game(odds, we_need, they_need)
        return 1 - chance_of_game(odds, they_need, we_need)
