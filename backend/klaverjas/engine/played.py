"""Plays out the hand of a `score` request, card by card."""

from klaverjas.engine import klaberjass
from klaverjas.engine.knowledge import with_raises
from klaverjas.engine.requests import ImpossibleError, KlaberjassScore, Score, check_distinct
from klaverjas.rules.actions import Play
from klaverjas.rules.course import Course
from klaverjas.rules.hand import Hand
from klaverjas.rules.refusals import RefusedError


def positions(request: Score | KlaberjassScore) -> list[Hand]:
    """The hand before the first card and after each one."""
    check_distinct(card for cards in request.hands for card in cards)
    hands = [_ready_to_play(request) if isinstance(request, Score) else klaberjass.ready_to_play(request)]
    for index, card in enumerate(request.plays):
        seat = hands[-1].course.turn
        assert seat is not None
        try:
            hands.append(hands[-1].after(Play(seat, card)))
        except RefusedError as error:
            raise ImpossibleError(f"plays.{index}: seat {seat} may not play {card}: {error}") from None
    return hands


def _ready_to_play(request: Score) -> Hand:
    maker = request.voorhand if request.maker is None else request.maker
    course = with_raises(Course(request.voorhand, maker, request.trump), request.kraak)
    return Hand(tuple(map(tuple, request.hands)), course).announced()
