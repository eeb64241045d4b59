"""The ways to play, each as the terms of its table."""

from dataclasses import replace

from klaverjas.players.visitor import Visitor
from klaverjas.results import board
from klaverjas.rules.game import GameSettings
from klaverjas.tables.deal_sources import SharedBoard
from klaverjas.tables.terms import Clock, Terms

FRIENDS = Terms(
    "friends", sitters="anyone", clock=Clock(), rematch=True, records_hands=True, counts_for=("history",)
)
PRACTICE = Terms("practice", tip=True)
COACHED = Terms("lesson", tip=True, coached=True, counts_for=("school",))
EVENING = Terms(
    "evening",
    sitters="chosen",
    clock=Clock(always=True),
    records_hands=True,
    counts_for=("history", "evening"),
)


def solo(visitor: Visitor, settings: GameSettings, *, rated: bool = False) -> Terms:
    for_board = board.counts(visitor, settings)
    terms = Terms(
        "solo",
        tip=True,
        # Or keeping the workers busy, by reloading or from other tabs, would buy weak moves for the board.
        full_strength=for_board,
        records_hands=True,
        counts_for=("history", "board") if for_board else ("history",),
    )
    if not rated:
        return terms
    counts_for = (*terms.counts_for, "rating")
    return replace(terms, occasion="rated", tip=False, steady=True, lapses=True, counts_for=counts_for)


def daily(deals: SharedBoard, *, ranked: bool) -> Terms:
    counts_for = ("history", "daily") if ranked else ("history",)
    return Terms("daily", deals=deals, steady=True, lapses=True, counts_for=counts_for)


def matched(*, rated: bool) -> Terms:
    terms = replace(FRIENDS, occasion="open", matched=True, lapses=True)
    return replace(terms, occasion="rated", steady=True, counts_for=("history", "rating")) if rated else terms


def pair(*, rated: bool) -> Terms:
    return Terms("pair", sitters="anyone", pair_for="rated" if rated else "unrated", lapses=True)
