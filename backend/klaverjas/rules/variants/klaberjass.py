"""Two-player Klaberjass, as what it does differently from klaverjassen.

With one card in the trick, the Amsterdam playing rules come down to Klaberjass's own. Bella is
stuk in one hand, a sequence is announced roem, bete is nat, and the non-dealer is voorhand.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Final, Self

from klaverjas.rules.actions import Bid, Move, Swap
from klaverjas.rules.cards import RUN_ORDER, Card, Suit, rank_of, suit_of
from klaverjas.rules.chance import hand_out, shuffled
from klaverjas.rules.house import CLUB_RULES, HouseRules, Kind
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import Announcements, Course, HandPhase
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.play.scoring import HandScore
from klaverjas.rules.play.stock import Stock
from klaverjas.rules.play.tricks import Laid, Trick
from klaverjas.rules.refusals import RefusedError
from klaverjas.rules.seats import Seat, clockwise_from, seat_after
from klaverjas.rules.variants.variant import Variant

FIRST_CARDS: Final = 6
MOST_BIDS: Final = 4
_MOST_FOR_A_SEQUENCE: Final = 50


@dataclass(frozen=True)
class KlaberjassCourse(Course):
    """`maker` means nothing until trump is set."""

    kind: ClassVar[Kind] = "klaberjass"
    seats: ClassVar[int] = 2
    tricks_in_hand: ClassVar[int] = 9
    has_pit: ClassVar[bool] = False

    stock: Stock = field(kw_only=True)

    @property
    def doubling_suits(self) -> tuple[Suit, ...]:
        return ()

    @property
    def cards_dealt(self) -> int:
        return FIRST_CARDS if self.trump is None else self.tricks_in_hand

    @property
    def shown_stock(self) -> Stock:
        return self.stock

    @classmethod
    def finished(cls, trick: Sequence[Laid], trump: Suit, rules: HouseRules) -> Trick:
        return replace(super().finished(trick, trump, rules), roem=())

    def choices(self, seat: Seat, hand: tuple[Card, ...]) -> tuple[Move, ...]:
        if self.phase == "bid":
            return *(Bid(seat, suit) for suit in self._biddable()), Bid(seat, None)
        return (Swap(seat, True), Swap(seat, False)) if self.stock.seven in hand else (Swap(seat, False),)

    def _opening(self) -> tuple[HandPhase, Seat] | None:
        stock = self.stock
        if self.trump is None:
            bids = len(stock.bids)
            return ("bid", seat_after(self.voorhand, bids, self.seats)) if bids < MOST_BIDS else None
        # Both are asked, with the seven or without, so that being asked does not betray it.
        may_swap = (
            self.trump == suit_of(stock.turned) and stock.turned != stock.seven and stock.swapper is None
        )
        if may_swap and len(stock.swaps) < self.seats:
            return "swap", seat_after(self.voorhand, len(stock.swaps), self.seats)
        return None

    def _with_choice(self, move: Move) -> Self:
        if isinstance(move, Swap):
            return replace(self, stock=replace(self.stock, swaps=(*self.stock.swaps, move)))
        assert isinstance(move, Bid)
        if move.suit is not None and move.suit not in self._biddable():
            raise RefusedError("wrong-suit")
        course = replace(self, stock=replace(self.stock, bids=(*self.stock.bids, move)))
        return course if move.suit is None else replace(course, trump=move.suit, maker=move.seat)

    def _biddable(self) -> list[Suit]:
        return self.stock.biddable_after(len(self.stock.bids))


@dataclass(frozen=True)
class KlaberjassHand(Hand):
    """`dealt` holds what each seat has got so far, with a swap carried out."""

    course: KlaberjassCourse
    under_turned: tuple[Card, ...] = ()  # the face-down stock, from the top

    @classmethod
    def dealt_from(
        cls, seed: str, voorhand: Seat, rules: HouseRules = CLUB_RULES, deck: Sequence[Card] | None = None
    ) -> Self:
        deck = deck or shuffled(seed)
        turned, *stock = deck[2 * FIRST_CARDS :]
        dealt = hand_out(deck, (3, 3), clockwise_from(voorhand, 2))
        return cls(
            dealt, KlaberjassCourse(voorhand, voorhand, rules=rules, stock=Stock(turned)), tuple(stock)
        )

    def _announcements(self) -> Announcements:
        assert self.course.trump is not None
        return shown_sequences(self.dealt, self.course.trump, self.course.rules)

    def _with_cards_moved(self, choice: Move) -> Self:
        course, stock = self.course, self.course.stock
        if isinstance(choice, Bid) and choice.suit is not None:
            more = hand_out(self.under_turned, (3,), clockwise_from(course.voorhand, 2))
            dealt = tuple(first + last for first, last in zip(self.dealt, more, strict=True))
            return replace(
                self, dealt=dealt, course=replace(course, stock=replace(stock, bottom=self.under_turned[-1]))
            )
        if isinstance(choice, Swap) and choice.swaps:
            if stock.seven not in self.dealt[choice.seat]:
                raise RefusedError("not-in-hand")
            dealt = tuple(
                tuple(stock.turned if card == stock.seven else card for card in cards) for cards in self.dealt
            )
            return replace(self, dealt=dealt)
        return self


class Klaberjass(Variant):
    course_type = KlaberjassCourse
    hand_type = KlaberjassHand

    page = "klaberjass"
    chapter = "klaberjass"
    fixed_target = 500
    has_levels = False
    has_board = False
    plays_on_when_level = True
    draws_for = "dealer"
    nat_word = "bete"

    def next_voorhand(self, previous: Course, sheet: Sequence[HandScore]) -> Seat:
        """After four passes the other player deals; otherwise whoever scored more."""
        return previous.dealer if previous.trump is None else 1 - sheet[-1].winner

    def roem_in_hand(self, cards: Collection[Card]) -> Sequence[roem.Combination]:
        return [_capped(run) for run in roem.runs(cards)]

    def ready_to_play(
        self,
        dealt: Sequence[Collection[Card]],
        voorhand: Seat,
        maker: Seat,
        trump: Suit,
        rules: HouseRules = CLUB_RULES,
        kraak: int = 0,
    ) -> Hand:
        # A record does not say what was turned, and after the swap it makes no difference.
        course = KlaberjassCourse(voorhand, maker, trump, rules=rules, stock=Stock(turned="7" + trump))
        return KlaberjassHand(tuple(map(tuple, dealt)), course).announced()

    def opening_keys(self, course: Course) -> dict[str, object]:
        return {"dealer": course.dealer}

    def outcome_keys(self, line: HandScore) -> dict[str, object]:
        return {"bete": line.nat}


def _capped(run: roem.Combination) -> roem.Combination:
    return replace(run, points=min(run.points, _MOST_FOR_A_SEQUENCE))


def shown_sequences(
    hands: Sequence[Collection[Card]], trump: Suit, rules: HouseRules = CLUB_RULES
) -> Announcements:
    """The best sequence is shown and scores: longer, then higher, then trump. If level, neither.

    By house rule its holder's other sequences follow it.
    """

    def standing(run: roem.Combination) -> tuple[int, ...]:
        return len(run.cards), RUN_ORDER.index(rank_of(run.cards[-1])), suit_of(run.cards[0]) == trump

    held = [sorted(roem.runs(cards), key=standing, reverse=True) for cards in hands]
    counted = None if rules.sequences == "all" else 1
    return tuple(
        tuple(map(_capped, own[:counted]))
        if own and (not other or standing(own[0]) > standing(other[0]))
        else ()
        for own, other in (held, held[::-1])
    )
