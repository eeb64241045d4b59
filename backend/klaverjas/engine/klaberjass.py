"""Rebuilds a seat's view from a `choose` request in Klaberjass."""

from dataclasses import replace

from klaverjas.engine.knowledge import check_some_deal_fits, view_in_turn
from klaverjas.engine.requests import ImpossibleError, KlaberjassChoose, check_distinct
from klaverjas.rules.actions import Bid, Play, Swap
from klaverjas.rules.cards import Card, Suit, suit_of
from klaverjas.rules.play.course import Announcements
from klaverjas.rules.play.stock import Stock
from klaverjas.rules.variants.klaberjass import KlaberjassCourse, shown_sequences
from klaverjas.rules.view import SeatView


def view_from(request: KlaberjassChoose) -> SeatView:
    check_distinct(request.plays)
    if request.plays and request.decision != "card":
        raise ImpossibleError(f"plays: no card is played before the {request.decision} decision")
    course = _after_bidding(request)
    if len(request.hand) != course.cards_dealt:
        raise ImpossibleError(
            f"hand: expected {course.cards_dealt} cards for the {request.decision} decision"
        )
    if request.decision != "bid":
        course = _after_swapping(course, request)
    if course.phase != {"card": "play"}.get(request.decision, request.decision):
        raise ImpossibleError(f"there is no {request.decision} decision at this point")

    stock = course.stock
    in_stock = [stock.face_up, *filter(None, [stock.bottom])]
    check_distinct(request.hand + in_stock)
    if request.decision == "card":
        course = replace(course, announcements=_announcements(request))
        for card in request.plays:
            assert course.turn is not None
            course = course.after(Play(course.turn, card))
        swapped = [] if stock.swapper is None else [(stock.swapper, stock.turned)]
        check_some_deal_fits(course, request.seat, request.hand, swapped, in_stock)
    return view_in_turn(course, request)


def _after_bidding(request: KlaberjassChoose) -> KlaberjassCourse:
    voorhand = 1 - request.dealer
    course = KlaberjassCourse(voorhand, voorhand, rules=request.rules, stock=Stock(request.turned))
    bids: list[Suit | None] = [None] * request.passes
    if request.decision != "bid":
        if request.trump is None or request.maker is None or request.bottom is None:
            raise ImpossibleError(f"trump, maker and bottom are needed for the {request.decision} decision")
        passes = 2 * (request.trump != suit_of(request.turned)) + (request.maker == request.dealer)
        bids = [*[None] * passes, request.trump]
    for suit in bids:
        assert course.turn is not None
        course = course.after(Bid(course.turn, suit))
    return course


def _after_swapping(course: KlaberjassCourse, request: KlaberjassChoose) -> KlaberjassCourse:
    course = replace(course, stock=replace(course.stock, bottom=request.bottom))
    while course.phase == "swap" and not (request.decision == "swap" and course.turn == request.seat):
        assert course.turn is not None
        course = course.after(Swap(course.turn, swaps=course.turn == request.swapped))
    if course.stock.swapper != request.swapped:
        raise ImpossibleError("swapped: the seven cannot have been swapped by that seat")
    return course


def _announcements(request: KlaberjassChoose) -> Announcements | None:
    if request.announced is None:
        return None
    assert request.trump is not None
    shown: list[list[Card]] = [[card for cards in lists for card in cards] for lists in request.announced]
    announcements = shown_sequences(shown, request.trump, request.rules)
    if [sorted(cards) for cards in shown] != [
        sorted(c for run in runs for c in run.cards) for runs in announcements
    ]:
        if request.rules.sequences == "all":
            raise ImpossibleError("announced: only one seat shows its sequences, and each is whole")
        raise ImpossibleError("announced: only one whole sequence, the best, is shown")
    return announcements
