"""The answer to each request. The players and the solver are loaded only when asked for."""

from klaverjas.engine import klaberjass, requests
from klaverjas.engine.knowledge import view_from
from klaverjas.engine.played import positions
from klaverjas.engine.requests import ImpossibleError, Request, check_distinct
from klaverjas.engine.wording import in_words
from klaverjas.rules.actions import answer_of
from klaverjas.rules.play import roem
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.play.tricks import Laid, legal_cards
from klaverjas.rules.view import SeatView


def answer(request: Request) -> dict[str, object]:
    match request:
        case requests.Legal():
            check_distinct(request.trick + request.hand)
            return {"cards": legal_cards(request.hand, request.trick, request.trump, request.rules)}
        case requests.Trick():
            check_distinct(request.cards)
            laid = [Laid(*each) for each in enumerate(request.cards)]
            trick = request.variant.course_type.finished(laid, request.trump, request.rules)
            return {"winner": trick.winner, "points": trick.points, "roem": roem.total(trick.roem)}
        case requests.AnyScore():
            line = score_hand(positions(request)[-1].course)
            return {"score": list(line.score), **request.variant.outcome_keys(line)}
        case requests.Solve():
            return {"value": _solve(request)}
        case requests.AnyChoose():
            return _choose(view_of(request), request)


def view_of(request: Request) -> SeatView:
    if isinstance(request, requests.KlaberjassChoose):
        return klaberjass.view_from(request)
    assert isinstance(request, requests.Choose)
    return view_from(request)


def _solve(request: requests.Solve) -> int:
    check_distinct(card for cards in request.hands for card in cards)
    if len({len(cards) for cards in request.hands}) > 1:
        raise ImpossibleError("hands: every seat must hold the same number of cards")
    if not request.hands[0]:
        return 0
    from klaverjas.bots.board.solver import solve

    return solve(request.hands, request.trump, request.leader, request.rules)


def _choose(view: SeatView, request: requests.AnyChoose) -> dict[str, object]:
    from klaverjas.bots.player import decide, explain

    seed = None if request.seed is None else request.seed % 2**63
    try:
        move = decide(view, level=request.level, ms=request.ms, deals=request.deals, seed=seed)
    except ValueError as error:
        raise ImpossibleError(str(error)) from None
    why = {"why": in_words(explain(view, move), view, request.explain)} if request.explain else {}
    return {"choice": answer_of(move), **why}
