"""Finds the film's hand: the computer players play deal after deal until one has all that the film shows."""

from dataclasses import replace
from itertools import count

from klaverjas.bots.levels import MINDS
from klaverjas.bots.player import decide_as
from klaverjas.rules.actions import Action, Deal, Draw, Kraak, Play
from klaverjas.rules.cards import SUITS
from klaverjas.rules.chance import deal as dealt_by
from klaverjas.rules.chance import draw_for_lead
from klaverjas.rules.game import new_game
from klaverjas.rules.seats import seat_after, team_of
from klaverjas.rules.view import SeatView, seat_view
from scripts.film.hand.filmed import SETTINGS, VIEWER, FilmedHand

# Bounded by imagined deals instead of by time, so that every machine finds the same hand.
MIND = replace(MINDS["master"], most_deals=200, ms=60_000)
_WIJ = team_of(VIEWER)


def find_hand() -> FilmedHand:
    draw = Draw(next(seed for seed in map(str, count()) if _viewer_deals(seed)))
    deals = (Deal(seed) for seed in map(str, count()) if _favours_wij(seed))
    return next(hand for each in deals if (hand := play(draw, each)))


def play(draw: Draw, deal: Deal) -> FilmedHand | None:
    """Each seat decides from its own view. Gives up as soon as the hand is of no use."""
    actions: list[Action] = [draw, deal]
    game = new_game(SETTINGS).after(draw).after(deal)
    while game.turn is not None:
        view = seat_view(game, game.turn)
        if not _promising(view):
            return None
        move = decide_as(MIND, view, seed=len(actions))
        is_first_card = view.seat == VIEWER and isinstance(move, Play) and len(view.hand) == 8
        if is_first_card and min(len(view.legal), len(view.refusals)) < 2:
            return None
        actions.append(move)
        game = game.after(move)
    return FilmedHand(tuple(actions)) if game.sheet[0].pit == _WIJ else None


def _viewer_deals(seed: str) -> bool:
    drawn = draw_for_lead(seed)
    courts = sum(laid.card[0] in "JQKA" for laid in drawn.rounds[0])
    return len(drawn.rounds) == 1 and drawn.winner == seat_after(VIEWER) and courts == 4


def _favours_wij(seed: str) -> bool:
    """Spares the players the deals in which a pit is far off."""
    own, makers, partners, _ = dealt_by(seed, seat_after(VIEWER))
    likely_trump = max(SUITS, key=lambda suit: sum(card[1] == suit for card in makers))
    masters = {rank + likely_trump for rank in "J9"} | {"A" + suit for suit in SUITS}
    return (
        masters <= {*own, *partners}
        and "J" + likely_trump in own
        and sum(card[0] == "T" for card in own + partners) >= 3
        and not any(card[0] == "J" for card in makers)
    )


def _promising(view: SeatView) -> bool:
    """The viewer kraaks, Wij announce the best roem, and Zij take no trick."""
    if view.course is None or view.phase != "play":
        return True
    best_roem = view.announcement_winner
    return (
        Kraak(VIEWER, raises=True) in view.course.raises
        and best_roem is not None
        and team_of(best_roem) == _WIJ
        and view.tally.tricks[1 - _WIJ] == 0
    )
