"""Rebuilds a seat's view from a `choose` request, and refuses what no deal could have led to."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, combinations

from klaverjas.engine.requests import AnyChoose, Choose, ImpossibleError, check_distinct
from klaverjas.rules import roem
from klaverjas.rules.actions import Kraak, NameTrump, Play
from klaverjas.rules.cards import DECK, Card
from klaverjas.rules.course import Announcements, Course
from klaverjas.rules.refusals import EXPLANATIONS, Refusal, RefusedError
from klaverjas.rules.seats import Seat
from klaverjas.rules.tricks import refusal_of
from klaverjas.rules.view import SeatView, hand_view


def view_from(request: Choose) -> SeatView:
    check_distinct(request.hand)
    check_distinct(request.plays)
    if request.plays and request.decision != "card":
        raise ImpossibleError(f"plays: no card is played before the {request.decision} decision")
    course = _course(request)
    if request.decision == "card" and course.turn == request.seat:
        check_some_deal_fits(course, request.seat, request.hand)
    return view_in_turn(course, request)


def view_in_turn(course: Course, request: AnyChoose) -> SeatView:
    if course.turn != request.seat:
        raise ImpossibleError(f"it is the turn of seat {course.turn}, not of seat {request.seat}")
    view = hand_view(course, request.seat, tuple(request.hand))
    if request.target is None or request.totals is None:
        return view
    plays_on = course.kind == "klaberjass" and request.totals[0] == request.totals[1]
    if max(request.totals) >= request.target and not plays_on:
        raise ImpossibleError("totals: the game is already over")
    return replace(view, totals=request.totals, target=request.target)


def with_raises(course: Course, count: int, next_seat: Seat | None = None) -> Course:
    """Kraken when only its count is known: raises, then passes until it is over or `next_seat` is asked."""
    while course.phase == "kraak" and not (course.kraak == count and course.turn == next_seat):
        assert course.turn is not None
        course = course.after(Kraak(course.turn, raises=course.kraak < count))
    return course


def _course(request: Choose) -> Course:
    maker = request.voorhand if request.maker is None else request.maker
    course = Course(request.voorhand, maker)
    if request.decision == "trump":
        return course
    if request.trump is None:
        raise ImpossibleError(f"trump: needed for the {request.decision} decision")
    course = _after_kraken(course.after(NameTrump(maker, request.trump)), request)
    if request.decision == "kraak":
        if course.phase != "kraak":
            raise ImpossibleError(f"seat {request.seat} may not raise at this point")
        return course
    course = replace(course, announcements=_announcements(request))
    for card in request.plays:
        assert course.turn is not None
        course = course.after(Play(course.turn, card))
    return course


def _after_kraken(course: Course, request: Choose) -> Course:
    for seat, raises in request.raises or ():
        try:
            # The list may leave out passes, so a partner who was asked first is taken to have passed.
            if course.phase == "kraak" and course.turn == (seat + 2) % 4 and raises:
                course = course.after(Kraak((seat + 2) % 4, raises=False))
            course = course.after(Kraak(seat, raises))
        except RefusedError as error:
            raise ImpossibleError(f"raises: seat {seat} cannot call here: {error}") from None
    count = course.kraak if request.kraak is None else request.kraak
    if request.raises and count != course.kraak:
        raise ImpossibleError(f"kraak is {count}, but raises holds {course.kraak}")
    return with_raises(course, count, request.seat if request.decision == "kraak" else None)


def _announcements(request: Choose) -> Announcements | None:
    if request.announced is None:
        return None
    announcements = []
    for seat, lists in enumerate(request.announced):
        found = roem.in_hand({card for cards in lists for card in cards})
        possible = [sorted(combination.cards) for combination in found]
        if wrong := [cards for cards in lists if sorted(cards) not in possible]:
            raise ImpossibleError(
                f"announced: seat {seat}'s {' '.join(wrong[0])} is not one whole combination"
            )
        announcements.append(found)
    return tuple(announcements)


def check_some_deal_fits(
    course: Course,
    me: Seat,
    hand: list[Card],
    seen: Iterable[tuple[Seat, Card]] = (),
    in_stock: Iterable[Card] = (),
) -> None:
    seats = range(course.seats)
    held: list[set[Card]] = [set(hand) if seat == me else set() for seat in seats]
    shown = [*seen, *((laid.seat, laid.card) for laid in course.plays)]
    for seat, announced in enumerate(course.announcements or ()):
        shown += [(seat, card) for combination in announced for card in combination.cards]
    for seat, card in shown:
        if seat == me and card not in hand:
            raise ImpossibleError(f"{card} is not in the hand of seat {me}")
        held[seat].add(card)
    check_distinct(chain(in_stock, *held))

    for seat in seats:
        if len(held[seat]) > course.tricks_in_hand:
            raise ImpossibleError(f"seat {seat} would hold more than {course.tricks_in_hand} cards")
        if illegal := _first_illegal_play(course, seat, held[seat]):
            raise ImpossibleError(f"seat {seat} may not play {illegal[0]}: {EXPLANATIONS[illegal[1]]}")

    # Hall's theorem: the unseen cards can be dealt unless some group of seats has too few to choose from.
    unseen = set(DECK).difference(in_stock, *held)
    possible = [{c for c in unseen if not _first_illegal_play(course, s, held[s] | {c})} for s in seats]
    for group in (group for size in seats for group in combinations(seats, size + 1)):
        needed = sum(course.tricks_in_hand - len(held[seat]) for seat in group)
        if len(set().union(*(possible[seat] for seat in group))) < needed:
            raise ImpossibleError("plays: no deal of the unseen cards makes all of these plays legal")


def _first_illegal_play(course: Course, seat: Seat, cards: set[Card]) -> tuple[Card, Refusal] | None:
    """More cards in a hand never make an illegal play legal, so part of a hand is enough to convict."""
    assert course.trump is not None
    left = set(cards)
    for trick in (*(trick.cards for trick in course.tricks), course.trick):
        for index, laid in enumerate(trick):
            if laid.seat == seat:
                if refusal := refusal_of(
                    laid.card, left, [each.card for each in trick[:index]], course.trump
                ):
                    return laid.card, refusal
                left.remove(laid.card)
    return None
