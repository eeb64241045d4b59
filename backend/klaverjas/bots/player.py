"""The computer player's front door: a seat's view goes in, a move and its reason come out."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

import numpy as np

from klaverjas.bots.board.bitboards import card_name
from klaverjas.bots.board.endings import endings_after
from klaverjas.bots.board.position import POSITION, Array
from klaverjas.bots.decide.bidding import choose_bid
from klaverjas.bots.decide.card_play import search_card
from klaverjas.bots.decide.kraken import choose_kraak
from klaverjas.bots.decide.stakes import Stakes
from klaverjas.bots.decide.trump import choose_trump
from klaverjas.bots.explain import what_if
from klaverjas.bots.explain.card_reasons import explain_card
from klaverjas.bots.klaberjass import player as klaberjass
from klaverjas.bots.klaberjass.solver import open_range, open_value
from klaverjas.bots.klaberjass.stakes import KlaberjassStakes
from klaverjas.bots.levels import MINDS, Mind
from klaverjas.bots.reasons import Decision, Reason, because
from klaverjas.rules.actions import Move, Play
from klaverjas.rules.game import Level
from klaverjas.rules.house import HouseRules, Kind
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.view import SeatView, hand_view

__all__ = ["Decision", "Reason", "decide", "decide_as", "stakes_of", "try_moves", "warm_up"]


def decide(
    view: SeatView,
    *,
    level: Level = "master",
    ms: float | None = None,
    deals: int | None = None,
    seed: int | None = None,
) -> Decision:
    """Choose one of `view.legal` within `ms` of this thread's time, by default the level's own.

    A seed repeats the imagined deals, and so the choice unless time runs out at another moment.
    With `deals` it counts those instead of time, and a view gets the same move on every machine.
    """
    mind = MINDS[level]
    if deals is not None:
        return decide_as(replace(mind, ms=math.inf, most_deals=min(deals, mind.most_deals)), view, seed or 0)
    return decide_as(mind if ms is None else replace(mind, ms=ms), view, seed)


def decide_as(mind: Mind, view: SeatView, seed: int | None = None) -> Decision:
    """Like `decide`, for a mind that need not be one of the levels."""
    if not view.legal or view.course is None:
        raise ValueError(f"it is not seat {view.seat}'s turn")
    return _EXPERTS[view.game].choose_move(view, mind, random.Random(seed))


def try_moves(view: SeatView, moves: Sequence[Move], deals: int, seed: int) -> tuple[Array, Array]:
    """The scores[deal, move, team] as `Stakes` takes them, before `view.multiplier`, and deals' weights."""
    return _EXPERTS[view.game].try_moves(view, moves, deals, random.Random(seed))


def stakes_of(view: SeatView) -> Stakes:
    return _EXPERTS[view.game].stakes_of(view)


def _choose_move(view: SeatView, mind: Mind, rng: random.Random) -> Decision:
    assert view.course is not None
    stakes, trump = Stakes(view, mind.model), view.course.trump
    if trump is None:
        return (choose_bid if view.phase == "bid" else choose_trump)(view, mind, stakes, rng)
    first = view.legal[0]
    if not isinstance(first, Play):
        return choose_kraak(view, trump, mind, stakes, rng)
    if len(view.legal) == 1:
        return Decision(first, because("only-card", card=first.card))
    verdict = search_card(view, trump, mind, stakes, rng)
    card = card_name(int(verdict.cards[verdict.choice]), trump)
    return Decision(Play(view.seat, card), explain_card(view, trump, verdict, stakes))


class _Expert(NamedTuple):
    """How one game is played."""

    choose_move: Callable[[SeatView, Mind, random.Random], Decision]
    try_moves: Callable[[SeatView, Sequence[Move], int, random.Random], tuple[Array, Array]]
    stakes_of: Callable[[SeatView], Stakes]


_EXPERTS: Final[dict[Kind, _Expert]] = {
    "klaverjassen": _Expert(_choose_move, what_if.try_moves, Stakes),
    "klaberjass": _Expert(klaberjass.choose_move, klaberjass.try_moves, KlaberjassStakes),
}


def warm_up() -> None:
    """Compile, or load from the cache, all that `decide` uses, by playing one quick hand of klaverjassen."""
    # These house rules use all that the club's own do, and more.
    hand = Hand.dealt_from("warm-up", 0, HouseRules(trump="turned", signals=True))
    while (seat := hand.course.turn) is not None:
        view = replace(hand_view(hand.course, seat, hand.dealt[seat]), target=500)
        hand = hand.after(decide(view, ms=0, seed=0).action)
    # What that hand may not have needed, and Klaberjass's compiled code.
    endings_after(np.zeros(1, POSITION)[0], np.zeros((0, 4), np.int64), np.zeros(0, np.int64))
    open_value(leader=1, follower=2)
    open_range(leader=1, follower=2, lead=0)
