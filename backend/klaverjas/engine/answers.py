"""The answer to each request. The players and the solver are loaded only when asked for."""

from klaverjas.engine import klaberjass, requests
from klaverjas.engine.knowledge import view_from, with_raises
from klaverjas.engine.requests import ImpossibleError, Request, check_distinct
from klaverjas.rules import roem
from klaverjas.rules.actions import Bid, Kraak, NameTrump, Play, Swap
from klaverjas.rules.course import Course
from klaverjas.rules.hand import Hand
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.scoring import HandScore, score_hand
from klaverjas.rules.tricks import Laid, finish_trick, legal_cards
from klaverjas.rules.view import SeatView


def answer(request: Request) -> dict[str, object]:
    match request:
        case requests.Legal():
            check_distinct(request.trick + request.hand)
            return {"cards": legal_cards(request.hand, request.trick, request.trump)}
        case requests.Trick():
            check_distinct(request.cards)
            trick = finish_trick([Laid(*each) for each in enumerate(request.cards)], request.trump)
            bonus = 0 if isinstance(request, requests.KlaberjassTrick) else roem.total(trick.roem)
            return {"winner": trick.winner, "points": trick.points, "roem": bonus}
        case requests.Score():
            line = _play_out(_ready_to_play(request), request.plays)
            return {"score": list(line.score), "nat": line.nat, "pit": line.pit}
        case requests.KlaberjassScore():
            line = _play_out(klaberjass.ready_to_play(request), request.plays)
            return {"score": list(line.score), "bete": line.nat}
        case requests.Solve():
            return {"value": _solve(request)}
        case requests.Choose():
            return {"choice": _choose(view_from(request), request)}
        case requests.KlaberjassChoose():
            return {"choice": _choose(klaberjass.view_from(request), request)}


def _ready_to_play(request: requests.Score) -> Hand:
    maker = request.voorhand if request.maker is None else request.maker
    course = with_raises(Course(request.voorhand, maker, request.trump), request.kraak)
    return Hand(tuple(map(tuple, request.hands)), course).announced()


def _play_out(hand: Hand, plays: list[str]) -> HandScore:
    check_distinct(card for cards in hand.dealt for card in cards)
    for index, card in enumerate(plays):
        seat = hand.course.turn
        assert seat is not None
        try:
            hand = hand.after(Play(seat, card))
        except RefusedError as error:
            raise ImpossibleError(f"plays.{index}: seat {seat} may not play {card}: {error}") from None
    return score_hand(hand.course)


def _solve(request: requests.Solve) -> int:
    check_distinct(card for cards in request.hands for card in cards)
    if len({len(cards) for cards in request.hands}) > 1:
        raise ImpossibleError("hands: every seat must hold the same number of cards")
    if not request.hands[0]:
        return 0
    from klaverjas.bots.solver import solve

    return solve(request.hands, request.trump, request.leader)


def _choose(view: SeatView, request: requests.AnyChoose) -> str | bool | None:
    from klaverjas.bots.player import decide

    seed = None if request.seed is None else request.seed % 2**63
    try:
        move = decide(view, level=request.level, ms=request.ms, seed=seed).action
    except ValueError as error:
        raise ImpossibleError(str(error)) from None
    match move:
        case NameTrump() | Bid():
            return move.suit
        case Kraak():
            return move.raises
        case Swap():
            return move.swaps
        case Play():
            return move.card
