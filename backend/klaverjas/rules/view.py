"""What one seat may know, and what anyone may. Browsers, bots and the Tip get a view and nothing else."""

from collections.abc import Collection, Container
from dataclasses import dataclass, field
from typing import Any

from klaverjas.rules.actions import Move, Play
from klaverjas.rules.cards import Card, Suit, for_holding
from klaverjas.rules.chance import Drawn
from klaverjas.rules.game import Game, Level, Phase
from klaverjas.rules.house import CLUB_RULES, HouseRules, Kind
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.needs import Needs, needs
from klaverjas.rules.play.scoring import HandScore, Tally, tally
from klaverjas.rules.play.stock import Stock
from klaverjas.rules.play.tricks import refusal_of, winning_seat
from klaverjas.rules.refusals import Refusal
from klaverjas.rules.seats import PerTeam, Seat, Team, seat_after


@dataclass(frozen=True, kw_only=True)
class PublicView:
    """What anyone at the table may know, with a seat or without."""

    phase: Phase
    game: Kind = "klaverjassen"
    rules: HouseRules = CLUB_RULES

    # The game: to a target, or a boom of so many hands. With neither, only this hand counts.
    target: int | None = None
    hands_in_game: int | None = None
    is_duplicate: bool = False  # each of those hands counts on its own
    level: Level = "master"
    totals: PerTeam = (0, 0)
    sheet: tuple[HandScore, ...] = ()
    winner: Team | None = None
    drawn: Drawn | None = None
    hand_number: int = 0

    # The hand.
    course: Course | None = None
    stock: Stock | None = None

    # Follows from the above; spelled out because a client knows no rules.
    turn: Seat | None = None
    dealer: Seat | None = None
    next_dealer: Seat | None = None
    card_counts: tuple[int, ...] = ()
    kraak: int = 0
    multiplier: int = 1
    doubling_suits: tuple[Suit, ...] = ()
    announcement_winner: Seat | None = None
    trick_winner: Seat | None = None
    tally: Tally = field(default_factory=Tally)
    needs: Needs | None = None


@dataclass(frozen=True, kw_only=True)
class SeatView(PublicView):
    seat: Seat
    dealt: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()
    legal: tuple[Move, ...] = ()
    refusals: dict[Card, Refusal] = field(default_factory=dict)


def public_view(game: Game) -> PublicView:
    return PublicView(**_of_game(game))


def seat_view(game: Game, seat: Seat) -> SeatView:
    """The only way from a game's secrets to the outside."""
    own = _of_seat(game.hand.course, seat, game.hand.dealt[seat]) if game.hand else {}
    return SeatView(seat=seat, **_of_game(game, own.get("hand", ())), **own)


def hand_view(course: Course, seat: Seat, dealt: tuple[Card, ...]) -> SeatView:
    """The view of a hand on its own, from its public course and the seat's own cards."""
    return SeatView(seat=seat, **_of_course(course), **_of_seat(course, seat, dealt))


def _of_game(game: Game, own: Collection[Card] = ()) -> dict[str, Any]:
    settings, voorhand = game.settings, game.next_voorhand
    of_hand = _of_course(game.hand.course) if game.hand else {}
    return of_hand | {
        "phase": game.phase,
        "game": settings.game,
        "rules": settings.rules,
        "target": None if settings.hands_in_game else settings.target,
        "hands_in_game": settings.hands_in_game,
        "is_duplicate": settings.duplicate is not None,
        "level": settings.level,
        "totals": game.totals,
        "sheet": game.sheet,
        "winner": game.winner,
        "drawn": None if game.hand else game.drawn,
        "hand_number": len(game.sheet) + (game.hand is not None and not game.hand.course.is_played_out),
        "next_dealer": None if voorhand is None else seat_after(voorhand, -1, game.seats),
        "needs": needs(game.hand.course, of_hand["tally"], own) if game.hand else None,
    }


def _of_course(course: Course) -> dict[str, Any]:
    in_trick = {laid.seat for laid in course.trick}
    held = course.cards_dealt - len(course.tricks)
    announced = course.announcements
    return {
        "phase": course.phase,
        "game": course.kind,
        "rules": course.rules,
        "course": course,
        "stock": course.shown_stock,
        "turn": course.turn,
        "dealer": course.dealer,
        "card_counts": tuple(held - (each in in_trick) for each in range(course.seats)),
        "kraak": course.kraak,
        "multiplier": course.multiplier,
        "doubling_suits": course.doubling_suits,
        "announcement_winner": roem.announcement_winner(announced, course.voorhand) if announced else None,
        "trick_winner": winning_seat(course.trick, course.trump) if course.trick and course.trump else None,
        "tally": tally(course),
    }


def _of_seat(course: Course, seat: Seat, dealt: tuple[Card, ...]) -> dict[str, Any]:
    dealt = for_holding(dealt, course.trump)
    hand = course.unplayed(dealt)
    refusals = _refusals(course, hand) if course.turn == seat else {}
    legal = _legal_moves(course, seat, hand, refusals)
    return {"dealt": dealt, "hand": hand, "legal": legal, "refusals": refusals}


def _refusals(course: Course, hand: tuple[Card, ...]) -> dict[Card, Refusal]:
    if course.trump is None:
        return {}
    verdicts = {card: refusal_of(card, hand, course.trick_cards, course.trump, course.rules) for card in hand}
    return {card: refusal for card, refusal in verdicts.items() if refusal}


def _legal_moves(
    course: Course, seat: Seat, hand: tuple[Card, ...], refused: Container[Card]
) -> tuple[Move, ...]:
    if course.turn != seat:
        return ()
    if course.phase != "play":
        return course.choices(seat, hand)
    return tuple(Play(seat, card) for card in hand if card not in refused)
