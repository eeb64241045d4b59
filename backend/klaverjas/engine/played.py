"""Plays out the hand of a `score` request, card by card."""

from klaverjas.engine.requests import AnyScore, ImpossibleError, check_distinct
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.recorded import IllegalPlayError, play_through


def positions(request: AnyScore) -> list[Hand]:
    """The hand before the first card and after each one."""
    check_distinct(card for cards in request.hands for card in cards)
    try:
        return play_through(request.ready_to_play(), request.plays)
    except IllegalPlayError as error:
        raise ImpossibleError(f"plays.{error.index}: {error}") from None
