"""The course of a hand: all that is public about it, and so all that decides whose turn it is."""

from dataclasses import dataclass, replace
from typing import Final, Literal, TypeAlias

from klaverjas.rules import roem
from klaverjas.rules.actions import Kraak, Move, NameTrump, Play
from klaverjas.rules.cards import Card, Suit
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import SEATS, Seat, clockwise_from, seat_after, team_of
from klaverjas.rules.tricks import Laid, Trick, finish_trick

TRICKS_IN_HAND: Final = 8
MOST_RAISES: Final = 3

HandPhase: TypeAlias = Literal["trump", "kraak", "play", "hand-over"]
Announcements: TypeAlias = tuple[tuple[roem.Combination, ...], ...]


@dataclass(frozen=True)
class Course:
    voorhand: Seat
    maker: Seat  # names trump; this seat's team is "the players"
    trump: Suit | None = None
    raises: tuple[Kraak, ...] = ()  # passes included
    announcements: Announcements | None = None  # by seat, once kraken is over
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Laid, ...] = ()

    @property
    def kraak(self) -> int:
        return sum(call.raises for call in self.raises)

    @property
    def multiplier(self) -> int:
        """Each raise doubles, and so do spades as trump (schoppen dubbel)."""
        return 1 << self.kraak + (self.trump == "S")

    @property
    def plays(self) -> tuple[Laid, ...]:
        return (*(laid for trick in self.tricks for laid in trick.cards), *self.trick)

    @property
    def trick_cards(self) -> list[Card]:
        return [laid.card for laid in self.trick]

    @property
    def phase(self) -> HandPhase:
        if self.trump is None:
            return "trump"
        if self._may_still_raise():
            return "kraak"
        return "hand-over" if len(self.tricks) == TRICKS_IN_HAND else "play"

    @property
    def turn(self) -> Seat | None:
        match self.phase:
            case "trump":
                return self.maker
            case "kraak":
                return self._may_still_raise()[0]
            case "play":
                return seat_after(self.tricks[-1].winner if self.tricks else self.voorhand, len(self.trick))
            case "hand-over":
                return None

    @property
    def stuk_seat(self) -> Seat | None:
        """Who has played both the king and the queen of trumps."""
        if self.trump is None:
            return None
        seats = [laid.seat for laid in self.plays if laid.card in roem.stuk(self.trump).cards]
        return seats[0] if len(seats) == 2 and seats[0] == seats[1] else None

    def unplayed(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        played = {laid.card for laid in self.plays}
        return tuple(card for card in cards if card not in played)

    def after(self, move: Move) -> "Course":
        """Checks phase and turn. Whether a card may be played depends on a hand, which is not public."""
        if move.type != self.phase:
            raise RefusedError("wrong-phase")
        if move.seat != self.turn:
            own_team = isinstance(move, Kraak) and team_of(move.seat) != self._raising_team()
            raise RefusedError("own-team" if own_team else "not-your-turn")
        match move:
            case NameTrump():
                return replace(self, trump=move.suit)
            case Kraak():
                return replace(self, raises=(*self.raises, move))
            case Play():
                return self._with_card(Laid(move.seat, move.card))

    def _with_card(self, laid: Laid) -> "Course":
        assert self.trump is not None
        trick = (*self.trick, laid)
        if len(trick) < len(SEATS):
            return replace(self, trick=trick)
        return replace(self, tricks=(*self.tricks, finish_trick(trick, self.trump)), trick=())

    def _raising_team(self) -> int:
        return team_of(self.maker + 1 + self.kraak)

    def _may_still_raise(self) -> list[Seat]:
        if self.kraak == MOST_RAISES:
            return []
        passes = next((n for n, call in enumerate(reversed(self.raises)) if call.raises), len(self.raises))
        team = self._raising_team()
        return [seat for seat in clockwise_from(self.voorhand) if team_of(seat) == team][passes:]
