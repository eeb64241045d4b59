"""The answer to each request. The players and the solver are loaded only when asked for."""

from dataclasses import replace

from klaverjas.engine import requests
from klaverjas.engine.knowledge import view_from, with_raises
from klaverjas.engine.requests import ImpossibleError, Request, check_distinct
from klaverjas.rules import roem
from klaverjas.rules.actions import Kraak, NameTrump, Play
from klaverjas.rules.course import Course
from klaverjas.rules.hand import Hand
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.scoring import score_hand
from klaverjas.rules.tricks import Laid, finish_trick, legal_cards


def answer(request: Request) -> dict[str, object]:
    match request:
        case requests.Legal():
            check_distinct(request.trick + request.hand)
            return {"cards": legal_cards(request.hand, request.trick, request.trump)}
        case requests.Trick():
            check_distinct(request.cards)
            trick = finish_trick([Laid(*each) for each in enumerate(request.cards)], request.trump)
            return {"winner": trick.winner, "points": trick.points, "roem": roem.total(trick.roem)}
        case requests.Score():
            line = score_hand(played_hand(request).course)
            return {"score": list(line.score), "nat": line.nat, "pit": line.pit}
        case requests.Solve():
            return {"value": _solve(request)}
        case requests.Choose():
            return {"choice": _choose(request)}


def played_hand(request: requests.Score) -> Hand:
    check_distinct(card for cards in request.hands for card in cards)
    maker = request.voorhand if request.maker is None else request.maker
    course = with_raises(Course(request.voorhand, maker, request.trump), request.kraak)
    announcements = tuple(roem.in_hand(cards) for cards in request.hands)
    hand = Hand(tuple(map(tuple, request.hands)), replace(course, announcements=announcements))
    for index, card in enumerate(request.plays):
        seat = hand.course.turn
        assert seat is not None
        try:
            hand = hand.after(Play(seat, card))
        except RefusedError as error:
            raise ImpossibleError(f"plays.{index}: seat {seat} may not play {card}: {error}") from None
    return hand


def _solve(request: requests.Solve) -> int:
    check_distinct(card for cards in request.hands for card in cards)
    if len({len(cards) for cards in request.hands}) > 1:
        raise ImpossibleError("hands: every seat must hold the same number of cards")
    if not request.hands[0]:
        return 0
    from klaverjas.bots.solver import solve

    return solve(request.hands, request.trump, request.leader)


def _choose(request: requests.Choose) -> str | bool:
    view = view_from(request)
    from klaverjas.bots.player import decide

    seed = None if request.seed is None else request.seed % 2**63
    match decide(view, level=request.level, ms=request.ms, seed=seed).action:
        case NameTrump(suit=suit):
            return suit
        case Kraak(raises=raises):
            return raises
        case Play(card=card):
            return card
