"""The ways to play, each as the terms of its table."""

from klaverjas.players.visitor import Visitor
from klaverjas.results import board
from klaverjas.rules.game import GameSettings
from klaverjas.tables.terms import Clock, Terms

FRIENDS = Terms(
    "friends", sitters="anyone", clock=Clock(), rematch=True, records_hands=True, counts_for=("history",)
)
PRACTICE = Terms("practice", tip=True)
COACHED = Terms("lesson", tip=True, coached=True, counts_for=("school",))


def solo(visitor: Visitor, settings: GameSettings) -> Terms:
    for_board = board.counts(visitor, settings)
    return Terms(
        "solo",
        tip=True,
        # Or keeping the workers busy, by reloading or from other tabs, would buy weak moves for the board.
        full_strength=for_board,
        records_hands=True,
        counts_for=("history", "board") if for_board else ("history",),
    )
