"""Rebuilds a seat's view from a `choose` request, and refuses what no deal could have led to."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, combinations

from klaverjas.engine.requests import AnyChoose, Choose, ImpossibleError, check_distinct
from klaverjas.rules.actions import Bid, Kraak, NameTrump, Play
from klaverjas.rules.cards import DECK, Card, suit_of
from klaverjas.rules.house import HANDS_IN_BOOM
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Announcements, Course
from klaverjas.rules.play.recorded import with_raises
from klaverjas.rules.play.tricks import refusal_of
from klaverjas.rules.refusals import EXPLANATIONS, Refusal, RefusedError
from klaverjas.rules.seats import Seat, clockwise_from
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
    if isinstance(request, Choose) and course.rules.length == "boom":
        if request.totals is None or request.hand_number is None:
            return view
        return replace(
            view, totals=request.totals, hands_in_game=HANDS_IN_BOOM, hand_number=request.hand_number
        )
    if request.target is None or request.totals is None:
        return view
    plays_on = request.variant.plays_on_when_level and request.totals[0] == request.totals[1]
    if max(request.totals) >= request.target and not plays_on:
        raise ImpossibleError("totals: the game is already over")
    return replace(view, totals=request.totals, target=request.target)


def _course(request: Choose) -> Course:
    course = _before_trump(request)
    if request.decision in ("bid", "trump"):
        return course
    if request.trump is None:
        raise ImpossibleError(f"trump: needed for the {request.decision} decision")
    assert course.turn is not None
    setting = Bid if course.phase == "bid" else NameTrump
    course = _after_kraken(course.after(setting(course.turn, request.trump)), request)
    if request.decision == "kraak":
        if course.phase != "kraak":
            raise ImpossibleError(f"seat {request.seat} may not raise at this point")
        return course
    course = replace(course, announcements=_announcements(request))
    for card in request.plays:
        assert course.turn is not None
        course = course.after(Play(course.turn, card))
    return course


def _before_trump(request: Choose) -> Course:
    """The course when it is the turn of the seat that bids now, or that sets trump."""
    voorhand, rules = request.voorhand, request.rules
    maker = voorhand if request.maker is None else request.maker
    if rules.trump == "named" and request.decision == "bid":
        raise ImpossibleError('decision: there is no bid unless rules.trump is "turned" or "free"')
    if rules.trump == "named":
        return Course(voorhand, maker, rules=rules)
    spare = request.turned if rules.trump == "turned" else None
    if rules.trump == "turned" and spare is None:
        if request.decision in ("bid", "trump"):
            raise ImpossibleError(f"turned: needed for the {request.decision} decision")
        return Course(voorhand, maker, rules=rules)

    if request.decision == "bid":
        passes = (request.seat - voorhand) % Course.seats
    elif request.decision != "trump" and (spare is None or request.trump in (None, suit_of(spare))):
        passes = (maker - voorhand) % Course.seats
    elif maker == voorhand:
        passes = Course.seats
    else:
        raise ImpossibleError("maker: after four passes only voorhand names a suit")
    bids = tuple(Bid(seat, None) for seat in clockwise_from(voorhand)[:passes])
    return Course(voorhand, voorhand, rules=rules, spare=spare, bids=bids)


def _after_kraken(course: Course, request: Choose) -> Course:
    if not course.rules.kraken and (request.kraak or request.raises or request.decision == "kraak"):
        raise ImpossibleError("kraak: these rules have no kraken")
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
    if not request.rules.roem_in_hand and any(request.announced or ()):
        raise ImpossibleError("announced: these rules have no roem in hand")
    if request.announced is None or not request.rules.roem_in_hand:
        return None
    announcements = []
    for seat, lists in enumerate(request.announced):
        found = roem.in_hand({card for cards in lists for card in cards}, request.rules)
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
                    laid.card, left, [each.card for each in trick[:index]], course.trump, course.rules
                ):
                    return laid.card, refusal
                left.remove(laid.card)
    return None
