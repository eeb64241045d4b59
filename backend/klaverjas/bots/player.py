"""The computer player's front door: a seat's view goes in, and a move or a move's reason comes out."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

import numpy as np

from klaverjas.bots.board.endings import endings_after
from klaverjas.bots.board.position import POSITION, Array
from klaverjas.bots.decide.bidding import choose_bid
from klaverjas.bots.decide.card_play import choose_card
from klaverjas.bots.decide.kraken import choose_kraak
from klaverjas.bots.decide.stakes import KlaverjassenStakes, Stakes
from klaverjas.bots.decide.trump import choose_trump
from klaverjas.bots.explain import what_if
from klaverjas.bots.explain.calls import explain_call
from klaverjas.bots.explain.cards import explain_card
from klaverjas.bots.explain.prospects import prospects_of
from klaverjas.bots.explain.rivals import compare
from klaverjas.bots.klaberjass import player as klaberjass
from klaverjas.bots.klaberjass.solver import open_line, open_range
from klaverjas.bots.klaberjass.stakes import KlaberjassStakes
from klaverjas.bots.levels import MINDS, Mind
from klaverjas.bots.models.model import model_in
from klaverjas.bots.reasons import Explanation, because
from klaverjas.rules.actions import Move, Play
from klaverjas.rules.game import Level
from klaverjas.rules.house import HouseRules, Kind
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.view import SeatView, hand_view

# Imagined deals for a reason. They are counted, so that a move is always explained the same.
# One other move leaves time for four times as many.
_DEALS_TO_EXPLAIN: Final[dict[Kind, int]] = {"klaverjassen": 600, "klaberjass": 200}


def decide(
    view: SeatView,
    *,
    level: Level = "master",
    ms: float | None = None,
    deals: int | None = None,
    seed: int | None = None,
) -> Move:
    """Choose one of `view.legal` within `ms` of this thread's time, by default the level's own.

    A seed repeats the imagined deals, and so the choice unless time runs out at another moment.
    With `deals` it counts those instead of time, and a view gets the same move on every machine.
    """
    mind = MINDS[level]
    if deals is not None:
        return decide_as(replace(mind, ms=math.inf, most_deals=min(deals, mind.most_deals)), view, seed or 0)
    return decide_as(mind if ms is None else replace(mind, ms=ms), view, seed)


def decide_as(mind: Mind, view: SeatView, seed: int | None = None) -> Move:
    """Like `decide`, for a mind that need not be one of the levels."""
    if not view.legal or view.course is None:
        raise ValueError(f"it is not seat {view.seat}'s turn")
    if len(view.legal) == 1:
        return view.legal[0]
    return _EXPERTS[view.game].choose_move(view, mind, random.Random(seed))


def explain(
    view: SeatView, move: Move, instead: Move | None = None, deals: int | None = None, seed: int = 0
) -> Explanation:
    """What speaks for a legal move: against `instead`, or else against the most tempting other."""
    rivals = [instead] if instead else [each for each in view.legal if each != move]
    if not rivals:
        return Explanation((because("only-card" if isinstance(move, Play) else "no-seven"),))
    expert, usual = _EXPERTS[view.game], deals or _DEALS_TO_EXPLAIN[view.game]
    thorough, moves = deals or usual * (4 if instead else 1), [move, *rivals]
    ranked = compare(view, moves, expert.stakes_of(view), *try_moves(view, moves, thorough, seed))

    def lines(plays: Sequence[Play]) -> tuple[Array, Array]:
        return expert.lines_after(view, plays, thorough, random.Random(seed))

    why = (
        explain_card(view, move, ranked, lines)
        if isinstance(move, Play)
        else explain_call(view, move, ranked)
    )
    if thorough != usual:
        # Two moves have the same figures, whether or not they were asked about as a pair.
        (pair,) = compare(view, moves, expert.stakes_of(view), *try_moves(view, moves, usual, seed))
        why = replace(why, figures=pair.figures)
    # Doubling is measured without the kraken model, which knows better.
    return replace(why, outdone_by=ranked[0].move) if ranked[0].is_better and view.phase != "kraak" else why


def try_moves(view: SeatView, moves: Sequence[Move], deals: int, seed: int) -> tuple[Array, Array]:
    """The scores[deal, move, team] as `Stakes` takes them, before `view.multiplier`, and deals' weights."""
    return _EXPERTS[view.game].try_moves(view, moves, deals, random.Random(seed))


def stakes_of(view: SeatView) -> Stakes:
    return _EXPERTS[view.game].stakes_of(view)


def _choose_move(view: SeatView, mind: Mind, rng: random.Random) -> Move:
    assert view.course is not None
    model, trump = model_in(mind.model), view.course.trump
    stakes = KlaverjassenStakes(view, model)
    if trump is None:
        return (choose_bid if view.phase == "bid" else choose_trump)(view, mind, stakes, rng)
    if view.phase == "kraak":
        return choose_kraak(view, trump, mind, model, stakes, rng)
    return choose_card(view, trump, mind, stakes, rng)


class _Expert(NamedTuple):
    """How one game is played."""

    choose_move: Callable[[SeatView, Mind, random.Random], Move]
    try_moves: Callable[[SeatView, Sequence[Move], int, random.Random], tuple[Array, Array]]
    lines_after: Callable[[SeatView, Sequence[Play], int, random.Random], tuple[Array, Array]]
    stakes_of: Callable[[SeatView], Stakes]


_EXPERTS: Final[dict[Kind, _Expert]] = {
    "klaverjassen": _Expert(
        _choose_move,
        what_if.try_moves,
        what_if.lines_after,
        lambda view: KlaverjassenStakes(view, model_in()),
    ),
    "klaberjass": _Expert(
        klaberjass.choose_move, klaberjass.try_moves, klaberjass.lines_after, KlaberjassStakes
    ),
}


def warm_up() -> None:
    """Compile, or load from the cache, all that `decide` uses, by playing one quick hand of klaverjassen."""
    # These house rules use all that the club's own do, and more.
    hand = Hand.dealt_from("warm-up", 0, HouseRules(trump="turned", signals=True))
    while (seat := hand.course.turn) is not None:
        view = replace(hand_view(hand.course, seat, hand.dealt[seat]), target=500)
        if view.phase == "play" and not hand.course.plays:
            lines, weights = what_if.lines_after(view, [Play(seat, view.hand[0])], 1, random.Random(0))
            prospects_of(view, lines[:, 0], weights)
        hand = hand.after(decide(view, ms=0, seed=0))
    # What that hand may not have needed, and Klaberjass's compiled code.
    endings_after(np.zeros(1, POSITION)[0], np.zeros((0, 4), np.int64), np.zeros(0, np.int64))
    open_line(leader=1, follower=2, lead=0)
    open_range(leader=1, follower=2, lead=0)
