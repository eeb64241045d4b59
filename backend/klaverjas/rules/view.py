"""What one seat may know. Browsers, bots and the Tip get a SeatView and nothing else."""

from dataclasses import dataclass, field, replace

from klaverjas.rules import roem
from klaverjas.rules.actions import Kraak, Move, NameTrump, Play
from klaverjas.rules.cards import SUITS, Card, for_holding
from klaverjas.rules.course import TRICKS_IN_HAND, Course
from klaverjas.rules.draw import Drawn
from klaverjas.rules.game import Game, Level, Phase
from klaverjas.rules.refusals import Refusal
from klaverjas.rules.scoring import HandScore, Tally, tally
from klaverjas.rules.seats import SEATS, PerTeam, Seat, Team, seat_after
from klaverjas.rules.tricks import refusal_of, winning_seat


@dataclass(frozen=True)
class SeatView:
    seat: Seat
    phase: Phase

    # The game. Without a target, only this hand counts.
    target: int | None = None
    level: Level = "master"
    totals: PerTeam = (0, 0)
    sheet: tuple[HandScore, ...] = ()
    winner: Team | None = None
    drawn: Drawn | None = None
    hand_number: int = 0

    # The hand.
    course: Course | None = None
    dealt: tuple[Card, ...] = ()
    hand: tuple[Card, ...] = ()

    # Follows from the above; spelled out because a client knows no rules.
    turn: Seat | None = None
    legal: tuple[Move, ...] = ()
    refusals: dict[Card, Refusal] = field(default_factory=dict)
    dealer: Seat | None = None
    card_counts: tuple[int, ...] = (0, 0, 0, 0)
    kraak: int = 0
    multiplier: int = 1
    announcement_winner: Seat | None = None
    trick_winner: Seat | None = None
    tally: Tally = field(default_factory=Tally)


def seat_view(game: Game, seat: Seat) -> SeatView:
    """The only way from a game's secrets to the outside."""
    view = hand_view(game.hand.course, seat, game.hand.dealt[seat]) if game.hand else SeatView(seat, "idle")
    return replace(
        view,
        phase=game.phase,
        target=game.settings.target,
        level=game.settings.level,
        totals=game.totals,
        sheet=game.sheet,
        winner=game.winner,
        drawn=None if game.hand else game.drawn,
        hand_number=len(game.sheet) + (game.turn is not None),
    )


def hand_view(course: Course, seat: Seat, dealt: tuple[Card, ...]) -> SeatView:
    """The view of a hand on its own, from its public course and the seat's own eight cards."""
    dealt = for_holding(dealt, course.trump)
    hand = course.unplayed(dealt)
    refusals = _refusals(course, hand) if course.turn == seat else {}
    in_trick = {laid.seat for laid in course.trick}
    announced = course.announcements
    return SeatView(
        seat=seat,
        phase=course.phase,
        course=course,
        dealt=dealt,
        hand=hand,
        turn=course.turn,
        legal=_legal_moves(course, seat, [card for card in hand if card not in refusals]),
        refusals=refusals,
        dealer=seat_after(course.voorhand, -1),
        card_counts=tuple(TRICKS_IN_HAND - len(course.tricks) - (each in in_trick) for each in SEATS),
        kraak=course.kraak,
        multiplier=course.multiplier,
        announcement_winner=roem.announcement_winner(announced, course.voorhand) if announced else None,
        trick_winner=winning_seat(course.trick, course.trump) if course.trick and course.trump else None,
        tally=tally(course),
    )


def _refusals(course: Course, hand: tuple[Card, ...]) -> dict[Card, Refusal]:
    if course.trump is None:
        return {}
    verdicts = {card: refusal_of(card, hand, course.trick_cards, course.trump) for card in hand}
    return {card: refusal for card, refusal in verdicts.items() if refusal}


def _legal_moves(course: Course, seat: Seat, playable: list[Card]) -> tuple[Move, ...]:
    if course.turn != seat:
        return ()
    if course.phase == "trump":
        return tuple(NameTrump(seat, suit) for suit in SUITS)
    if course.phase == "kraak":
        return Kraak(seat, raises=False), Kraak(seat, raises=True)
    return tuple(Play(seat, card) for card in playable)
