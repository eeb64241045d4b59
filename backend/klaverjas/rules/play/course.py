"""The course of a hand: all that is public about it, and so all that decides whose turn it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Final, Literal, Self, TypeAlias

from klaverjas.rules.actions import Bid, Kraak, Move, NameTrump, Play
from klaverjas.rules.cards import SUITS, Card, Suit, suit_of
from klaverjas.rules.house import CLUB_RULES, HouseRules, Kind
from klaverjas.rules.play import roem
from klaverjas.rules.play.stock import Stock
from klaverjas.rules.play.tricks import Laid, Trick, finish_trick
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import SEATS, Seat, clockwise_from, seat_after, team_of

TRICKS_IN_HAND: Final = 8
MOST_RAISES: Final = 3

HandPhase: TypeAlias = Literal["trump", "kraak", "bid", "swap", "play", "hand-over"]
Announcements: TypeAlias = tuple[tuple[roem.Combination, ...], ...]


@dataclass(frozen=True)
class Course:
    """A hand of klaverjassen. Another game overrides what it does differently."""

    kind: ClassVar[Kind] = "klaverjassen"
    seats: ClassVar[int] = len(SEATS)
    tricks_in_hand: ClassVar[int] = TRICKS_IN_HAND
    has_pit: ClassVar[bool] = True

    voorhand: Seat
    maker: Seat  # sets trump; this seat's team is "the players"
    trump: Suit | None = None
    raises: tuple[Kraak, ...] = ()  # passes included
    announcements: Announcements | None = None  # by seat, once kraken is over, if the table announces
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Laid, ...] = ()
    rules: HouseRules = CLUB_RULES
    spare: Card | None = None  # where trump is turned: the spare deck's card
    bids: tuple[Bid, ...] = ()  # where a seat may pass

    @property
    def kraak(self) -> int:
        return sum(call.raises for call in self.raises)

    @property
    def multiplier(self) -> int:
        """Each raise doubles, and so do spades as trump (schoppen dubbel)."""
        return 1 << self.kraak + (self.trump in self.doubling_suits)

    @property
    def doubling_suits(self) -> tuple[Suit, ...]:
        return ("S",) if self.rules.schoppen_dubbel else ()

    @property
    def biddable_suits(self) -> list[Suit]:
        """What a seat may play instead of passing."""
        if self.spare is not None:
            return [suit_of(self.spare)]
        return list(SUITS) if self.rules.trump == "free" else []

    @property
    def nameable_suits(self) -> list[Suit]:
        """After four passes the turned suit is out."""
        return [suit for suit in SUITS if self.spare is None or suit != suit_of(self.spare)]

    @property
    def plays(self) -> tuple[Laid, ...]:
        return sum([trick.cards for trick in self.tricks], ()) + self.trick

    @property
    def trick_cards(self) -> list[Card]:
        return [laid.card for laid in self.trick]

    @property
    def phase(self) -> HandPhase:
        if opening := self._opening():
            return opening[0]
        return "hand-over" if self.trump is None or self.is_played_out else "play"

    @property
    def is_played_out(self) -> bool:
        return len(self.tricks) == self.tricks_in_hand

    @property
    def turn(self) -> Seat | None:
        if self.phase != "play":
            return opening[1] if (opening := self._opening()) else None
        return seat_after(
            self.tricks[-1].winner if self.tricks else self.voorhand, len(self.trick), self.seats
        )

    @property
    def dealer(self) -> Seat:
        return seat_after(self.voorhand, -1, self.seats)

    @property
    def cards_dealt(self) -> int:
        """To each seat, so far."""
        return self.tricks_in_hand

    @property
    def shown_stock(self) -> Stock | None:
        """In a game that leaves cards undealt."""
        return None

    @property
    def stuk_seat(self) -> Seat | None:
        """Who has played both the king and the queen of trumps."""
        if self.trump is None:
            return None
        stuk = roem.stuk(self.trump).cards
        seats = [laid.seat for laid in self.plays if laid.card in stuk]
        return seats[0] if len(seats) == 2 and seats[0] == seats[1] else None

    def unplayed(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        played = {laid.card for laid in self.plays}
        return tuple(card for card in cards if card not in played)

    def choices(self, seat: Seat, hand: tuple[Card, ...]) -> tuple[Move, ...]:
        """What the seat in turn may do before the tricks."""
        if self.phase == "bid":
            return *(Bid(seat, suit) for suit in self.biddable_suits), Bid(seat, None)
        if self.phase == "trump":
            return tuple(NameTrump(seat, suit) for suit in self.nameable_suits)
        return Kraak(seat, raises=False), Kraak(seat, raises=True)

    def after(self, move: Move) -> Self:
        """Checks phase and turn. Whether a card may be played depends on a hand, which is not public."""
        if move.type != self.phase:
            raise RefusedError("wrong-phase")
        if move.seat != self.turn:
            own_team = isinstance(move, Kraak) and team_of(move.seat) != self._raising_team()
            raise RefusedError("own-team" if own_team else "not-your-turn")
        if not isinstance(move, Play):
            return self._with_choice(move)
        trick = (*self.trick, Laid(move.seat, move.card))
        if len(trick) < self.seats:
            return replace(self, trick=trick)
        assert self.trump is not None
        return replace(self, tricks=(*self.tricks, self.finished(trick, self.trump, self.rules)), trick=())

    @classmethod
    def finished(cls, trick: Sequence[Laid], trump: Suit, rules: HouseRules) -> Trick:
        return finish_trick(trick, trump, rules)

    def _opening(self) -> tuple[HandPhase, Seat] | None:
        """What is still to be decided before the tricks, and by whom."""
        if self.tricks or self.trick:  # asked often, and saves a replay a third of its time
            return None
        if self.trump is None:
            if self.biddable_suits and len(self.bids) < self.seats:
                return "bid", seat_after(self.voorhand, len(self.bids))
            return "trump", self.maker
        return ("kraak", seats[0]) if (seats := self._may_still_raise()) else None

    def _with_choice(self, move: Move) -> Self:
        if isinstance(move, Bid | NameTrump) and move not in self.choices(move.seat, ()):
            raise RefusedError("wrong-suit")
        if isinstance(move, Bid):
            course = replace(self, bids=(*self.bids, move))
            return course if move.suit is None else replace(course, trump=move.suit, maker=move.seat)
        if isinstance(move, NameTrump):
            return replace(self, trump=move.suit)
        assert isinstance(move, Kraak)
        return replace(self, raises=(*self.raises, move))

    def _raising_team(self) -> int:
        return team_of(self.maker + 1 + self.kraak)

    def _may_still_raise(self) -> list[Seat]:
        if self.kraak == MOST_RAISES or not self.rules.kraken:
            return []
        passes = next((n for n, call in enumerate(reversed(self.raises)) if call.raises), len(self.raises))
        team = self._raising_team()
        return [seat for seat in clockwise_from(self.voorhand) if team_of(seat) == team][passes:]
