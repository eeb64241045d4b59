"""Building every shipped model, each from the one before."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from klaverjas.bots.models import shipped
from klaverjas.bots.models.policy.network import Weights
from klaverjas.lab.training.game_odds import tabulate_game_odds
from klaverjas.lab.training.kraken import Band, PlayedHands, calibration, fit_kraken, self_play
from klaverjas.lab.training.policy import train_policy
from klaverjas.lab.training.records import Record

# The models that follow the policy learn from this share of its number of hands.
_SHARE_FOR_KRAKEN = 1 / 6
_HANDS_FOR_GAME_ODDS = 20_000


def _with_records(played: PlayedHands, records: Sequence[Record]) -> PlayedHands:
    return PlayedHands(
        np.vstack([played.hands, *(record.from_maker for record in records)]),
        np.vstack([played.scores, *(record.scores for record in records)]),
    )


def rebuild_from_policy(policy: Weights, folder: Path, hands: int, records: Sequence[Record]) -> list[Band]:
    """Write the kraken model and the game odds, and return the former's calibration on unseen hands."""
    count = max(round(hands * _SHARE_FOR_KRAKEN), 100)
    played = _with_records(self_play(policy, count, seed=1), records)
    coefficients = fit_kraken(played)
    shipped.save_table(coefficients, folder / shipped.KRAKEN)

    scores = played.scores[-_HANDS_FOR_GAME_ODDS:].copy()
    scores[::4] *= 2  # a quarter of all hands are in spades
    shipped.save_table(tabulate_game_odds(scores), folder / shipped.GAME_ODDS)
    return calibration(coefficients, self_play(policy, count // 2, seed=2))


def rebuild(
    folder: Path, hands: int, records: Sequence[Record], advance: Callable[[int], None]
) -> list[Band]:
    """Write all models into the folder. The same arguments give the same models on the same processor."""
    recorded = [(record.hands, record.history) for record in records]
    shipped.save_policy(train_policy(hands, 0, recorded, advance), folder / shipped.POLICY)
    return rebuild_from_policy(shipped.load_policy(folder / shipped.POLICY), folder, hands, records)
