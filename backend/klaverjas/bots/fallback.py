"""A safe move without search, for when a worker is late or has died."""

from klaverjas.rules.actions import Bid, Kraak, Move, NameTrump, Play, Swap
from klaverjas.rules.cards import Card, Suit, beats, of_suit, points, strength, suit_of
from klaverjas.rules.play.tricks import winning_index
from klaverjas.rules.view import SeatView

_LENGTH_WORTH = 10  # in card points, when naming trump
_WORTH_A_BID = {6: 45, 8: 58}  # by the number of cards that it is made on


def safe_move(view: SeatView) -> Move:
    def merit(move: Move) -> tuple[int, ...]:
        match move:
            case NameTrump(suit=suit):
                return (_trump_worth(view, suit),)
            case Bid(suit=bid):
                return (_WORTH_A_BID[len(view.hand)] if bid is None else _trump_worth(view, bid),)
            case Swap():
                return (move.swaps,)
            case Kraak():
                return (not move.raises,)
            case Play():
                return _card_merit(move.card, view)

    return max(view.legal, key=merit)


def _trump_worth(view: SeatView, suit: Suit) -> int:
    return sum(_LENGTH_WORTH + points(card, suit) for card in of_suit(view.hand, suit))


def _card_merit(card: Card, view: SeatView) -> tuple[int, ...]:
    """Lead a side ace, or take the opponents' trick as last player; else give up as little as possible."""
    assert view.course is not None
    trump, trick = view.course.trump, view.course.trick_cards
    assert trump is not None
    is_trump = suit_of(card) == trump
    if trick:
        best = winning_index(trick, trump)
        wins = (
            len(trick) == view.course.seats - 1 and best != len(trick) - 2 and beats(card, trick[best], trump)
        )
    else:
        wins = card[0] == "A" and not is_trump
    return wins, not is_trump, -points(card, trump), -strength(card, trump)
