"""Plays out the hand of a `score` request, card by card."""

from klaverjas.engine import klaberjass
from klaverjas.engine.requests import ImpossibleError, KlaberjassScore, Score, check_distinct
from klaverjas.rules.course import Course
from klaverjas.rules.hand import Hand
from klaverjas.rules.played import IllegalPlayError, play_through, ready_to_play


def positions(request: Score | KlaberjassScore) -> list[Hand]:
    """The hand before the first card and after each one."""
    check_distinct(card for cards in request.hands for card in cards)
    hand = _ready_to_play(request) if isinstance(request, Score) else klaberjass.ready_to_play(request)
    try:
        return play_through(hand, request.plays)
    except IllegalPlayError as error:
        raise ImpossibleError(f"plays.{error.index}: {error}") from None


def _ready_to_play(request: Score) -> Hand:
    if request.kraak and not request.rules.kraken:
        raise ImpossibleError("kraak: these rules have no kraken")
    maker = request.voorhand if request.maker is None else request.maker
    course = Course(request.voorhand, maker, request.trump, rules=request.rules)
    return ready_to_play(request.hands, course, request.kraak)
