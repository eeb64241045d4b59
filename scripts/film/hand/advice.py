"""What today's computer players make of the film's hand: their Tip, and a hand with a mistake to review."""

from typing import Any

from pydantic_core import to_jsonable_python

from klaverjas.bots.levels import ADVICE_DEALS, STEADY_DEALS
from klaverjas.bots.player import decide, explain
from klaverjas.rules.actions import Play
from klaverjas.rules.game import replay
from klaverjas.rules.view import seat_view
from klaverjas.tables.live.tips import Tip
from scripts.film.hand.filmed import SETTINGS, VIEWER, FilmedHand


def tip_at(hand: FilmedHand, seq: int) -> Any:
    view = seat_view(replay(SETTINGS, hand.actions[:seq]), VIEWER)
    move = decide(view, deals=ADVICE_DEALS[view.game])
    return to_jsonable_python(Tip(seq, move, explain(view, move)))


def played_otherwise(hand: FilmedHand, seq: int, card: str) -> FilmedHand:
    """The viewer plays that card instead, and masters play the hand out."""
    actions = [*hand.actions[:seq], Play(VIEWER, card)]
    game = replay(SETTINGS, actions)
    while game.turn is not None:
        actions.append(decide(seat_view(game, game.turn), deals=STEADY_DEALS[SETTINGS.game]))
        game = game.after(actions[-1])
    return FilmedHand(tuple(actions))
