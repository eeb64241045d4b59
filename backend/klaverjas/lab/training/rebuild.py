"""The rest of a model, which follows from its policy."""

from collections.abc import Sequence

import numpy as np

from klaverjas.bots.models.model import Model
from klaverjas.bots.models.policy.network import Weights
from klaverjas.lab.training.game_odds import tabulate_game_odds
from klaverjas.lab.training.kraken import Band, PlayedHands, calibration, fit_kraken, self_play
from klaverjas.lab.training.records import Record

_FEWEST_HANDS, _MOST_HANDS = 100, 400_000
_HANDS_FOR_GAME_ODDS = 20_000


def _with_records(played: PlayedHands, records: Sequence[Record]) -> PlayedHands:
    return PlayedHands(
        np.vstack([played.hands, *(record.from_maker for record in records)]),
        np.vstack([played.scores, *(record.scores for record in records)]),
    )


def model_around(policy: Weights, hands: int, records: Sequence[Record]) -> tuple[Model, list[Band]]:
    """Adds the kraken model and the game odds, and gives the former's calibration on unseen hands."""
    count = min(max(hands, _FEWEST_HANDS), _MOST_HANDS)
    played = _with_records(self_play(policy, count, seed=-1), records)
    scores = played.scores[-_HANDS_FOR_GAME_ODDS:].copy()
    scores[::4] *= 2  # a quarter of all hands are in spades
    model = Model(policy, fit_kraken(played), tabulate_game_odds(scores))
    return model, calibration(model.kraken, self_play(policy, count // 4, seed=-2))
