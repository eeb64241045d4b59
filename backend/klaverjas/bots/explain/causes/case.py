"""One card against another, with what the seat knows and the sentences that say so."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from klaverjas.bots.explain.prospects import Prospect
from klaverjas.bots.reasons import Sentence, Theme, because
from klaverjas.rules.actions import Play
from klaverjas.rules.cards import Card, Suit, beats, of_suit, points, suit_of
from klaverjas.rules.counting import Count
from klaverjas.rules.play.course import Course
from klaverjas.rules.play.tricks import Laid, winning_index
from klaverjas.rules.seats import Seat, seat_after, team_of
from klaverjas.rules.view import SeatView

# From these chances a thing is called probable, and worth a warning.
PROBABLE, POSSIBLE = 0.6, 0.2
# A cause that the play-outs cannot size is taken to account for this share, so one that they can goes first.
HUNCH = 0.35
# What a card player thinks of first goes before a cause of about its size.
FIRST_THOUGHT = 0.8
# The size of a cause that card points cannot outweigh, because they no longer count.
DECISIVE = math.inf
# From so few cards in hand, a player does think of the roem in a later trick.
LATE = 5
_ALWAYS = 0.999
_FEW = 3


class Cause(NamedTuple):
    size: float  # in points of the score difference
    theme: Theme
    sentences: tuple[Sentence, ...]

    @property
    def is_remote(self) -> bool:
        """It takes two more cards to fall in the right place, or to be gone."""
        is_far = any("fourth" in each.params or each.code == "may-win-later" for each in self.sentences)
        return is_far and self.size < DECISIVE


def cause(size: float, theme: Theme, *sentences: Sentence | None) -> Cause:
    return Cause(size, theme, tuple(filter(None, sentences)))


@dataclass(frozen=True)
class Case:
    view: SeatView
    course: Course
    trump: Suit
    count: Count
    card: Card
    instead: Card
    good: Prospect  # after the card
    bad: Prospect
    gain: float  # in undoubled points, before nat and pit
    lead: float  # and after

    @cached_property
    def trick(self) -> list[Card]:
        return self.course.trick_cards

    @cached_property
    def behind(self) -> list[Seat]:
        """Who is still to play to this trick."""
        seats = self.course.seats
        return [seat_after(self.view.seat, step, seats) for step in range(1, seats - len(self.trick))]

    @cached_property
    def opponents_behind(self) -> list[Seat]:
        return [seat for seat in self.behind if not self.is_ours(seat)]

    @property
    def partner_behind(self) -> Seat | None:
        return next(filter(self.is_ours, self.behind), None)

    @property
    def partner_is_winning(self) -> bool:
        return self.view.trick_winner is not None and self.is_ours(self.view.trick_winner)

    def is_ours(self, seat: Seat) -> bool:
        return team_of(seat) == team_of(self.view.seat)

    def is_trump(self, card: Card) -> bool:
        return suit_of(card) == self.trump

    def points(self, card: Card) -> int:
        return points(card, self.trump)

    def higher(self, card: Card) -> list[Card]:
        """The cards of its suit that are out and beat it, the strongest first."""
        return [each for each in of_suit(self.count.out, suit_of(card)) if beats(each, card, self.trump)]

    def highest(self, card: Card) -> Sentence:
        """For a card that nothing still out in its suit beats."""
        return because(
            "highest" if card in self.count.highest else "only-yours-higher", best=card, suit=suit_of(card)
        )

    @property
    def keeps_the_lower(self) -> bool:
        return suit_of(self.card) == suit_of(self.instead) and beats(self.card, self.instead, self.trump)

    def ranks_with(self, other: Card) -> bool:
        """No card that still matters lies between this one and the card played."""
        return (
            suit_of(other) == suit_of(self.card)
            and self.higher(other) == self.higher(self.card)
            and self.takes(other) == self.takes(self.card)
        )

    @property
    def are_equals(self) -> bool:
        """The two cards are as strong, and worth about as much."""
        return self.ranks_with(self.instead) and abs(self.points(self.card) - self.points(self.instead)) <= 2

    def is_entry(self, card: Card) -> bool:
        """It is high, and can take a trick that the other side leads."""
        opponents = [seat for seat in range(self.course.seats) if not self.is_ours(seat)]
        may_be_led = any(of_suit(self.count.may_hold(seat), suit_of(card)) for seat in opponents)
        is_in_reach = self.is_trump(card) or (may_be_led and self.good.wins[card] >= POSSIBLE)
        return is_in_reach and not self.higher(card)

    def winner_with(self, card: Card) -> Laid:
        laid = (*self.course.trick, Laid(self.view.seat, card))
        return laid[winning_index([each.card for each in laid], self.trump)]

    def takes(self, card: Card) -> bool:
        return self.winner_with(card).card == card

    def led_with(self, card: Card) -> Suit:
        return suit_of([*self.trick, card][0])

    def takers(self, seat: Seat, card: Card) -> list[Card]:
        """What a seat may hold that would take the trick after this card."""
        best, led = self.winner_with(card).card, self.led_with(card)
        must_follow = any(laid.seat == seat and suit_of(laid.card) == led for laid in self.count.shown)
        possible = self.count.may_hold(seat)
        return [
            each
            for each in (of_suit(possible, led) if must_follow else possible)
            if beats(each, best, self.trump)
        ]

    def is_safe(self, card: Card) -> bool:
        is_winning = self.is_ours(self.winner_with(card).seat)
        return is_winning and not any(self.takers(seat, card) for seat in self.opponents_behind)

    def is_lost(self, card: Card) -> bool:
        partner = self.partner_behind
        return not self.is_ours(self.winner_with(card).seat) and (
            partner is None or not self.takers(partner, card)
        )

    def makes_void(self) -> bool:
        """The card is the last of a suit that others can still lead, and there is time to ruff that."""
        hand, suit = self.view.hand, suit_of(self.card)
        others = [seat for seat in range(self.course.seats) if seat != self.view.seat]
        may_be_led = any(of_suit(self.count.may_hold(seat), suit) for seat in others)
        has_trump = suit != self.trump and bool(of_suit(hand, self.trump))
        # A lead takes a round of the suit with it.
        is_plentiful = bool(self.trick) or len(of_suit(self.count.out, suit)) > _FEW
        is_last = of_suit(hand, suit) == [self.card]
        return is_last and may_be_led and is_plentiful and has_trump and len(hand) > 2

    def banked(self, card: Card) -> float:
        """What it gains that this card comes home more often."""
        return 2 * self.points(card) * (self.good.kept[card] - self.bad.kept[card])

    def may_be_lost_later(self) -> bool:
        """The card's points are not safe if it waits."""
        if self.is_trump(self.card):
            return bool(self.higher(self.card))
        return self.bad.kept[self.card] < _ALWAYS

    def spared(self, card: Card) -> float:
        """What it gains that this card wins richer tricks, or more often."""
        return self.good.spoils[card] - self.bad.spoils[card]

    def no_trumps_against(self) -> Sentence | None:
        if not of_suit(self.count.out, self.trump):
            return because("no-trumps-out")
        return (
            because("they-lack-trumps")
            if all(self.count.void(seat, self.trump) for seat in self.opponents_behind)
            else None
        )

    def ours(self) -> Sentence | None:
        """That the trick is the own side's after the card, as surely as that is so."""
        if self.is_safe(self.card):
            return because("yours" if self.takes(self.card) else "maat-has-it")
        if self.good.ours < PROBABLE:
            return None
        return because("likely-yours" if self.good.takers[self.view.seat] >= PROBABLE else "likely-ours")

    def standing(self) -> list[Sentence]:
        """Whose trick it is, for a card that does not take it. That is said before the cards to keep."""
        card = self.card
        if not self.trick or self.takes(card):
            return []
        if self.is_lost(card) or 1 - self.good.ours >= PROBABLE:
            return [because("lost" if self.is_lost(card) else "likely-lost")]
        if not (ours := self.ours()):
            return [because("best-chance-home", card=card) if self.points(card) >= 10 else because("open")]
        return (
            [ours, because("smear", card=card, points=self.points(card))]
            if self.points(card) >= 3
            else [ours]
        )

    def forcing(self) -> Sentence:
        """For a card that is winning the trick, and will probably not hold it."""
        needs_a_ruff = not (self.higher(self.card) or self.is_trump(self.card))
        return because("force-a-ruff" if needs_a_ruff else "make-them-pay", card=self.card)

    def waiting(self) -> Sentence | None:
        """That `instead` may still catch a rich card of its suit."""
        prey = [card for card in of_suit(self.count.out, suit_of(self.instead)) if self.points(card) >= 10]
        if prey and not self.higher(self.instead):
            return because("wait-to-catch", instead=self.instead, prey=prey[0])
        return None

    @cached_property
    def playable(self) -> list[Card]:
        return [move.card for move in self.view.legal if isinstance(move, Play)]

    def keeping(self) -> Sentence:
        """What `instead` is kept for."""
        instead, higher = self.instead, self.higher(self.instead)
        if self.is_trump(instead) and len(higher) != 1:
            return because("keep-to-ruff" if higher else "keep-top-trump", instead=instead)
        if len(higher) == 1:
            return because("high-after", instead=instead, higher=higher[0])
        if higher:
            return because("may-win-later", instead=instead)
        is_promoted = any(beats(card, instead, self.trump) for card in of_suit(self.trick, suit_of(instead)))
        return because(
            "keep-highest" if is_promoted else "keep-winner", instead=instead, suit=suit_of(instead)
        )

    def giving_little(self) -> Sentence:
        """For a trick that the other side is taking."""
        instead = self.instead
        if not self.higher(instead) and self.good.wins[instead] >= 2 * POSSIBLE:
            return self.keeping()
        if self.points(instead) < 10 and not self.points(self.card):
            return because("gives-nothing", card=self.card)
        if self.points(self.card) > min(map(self.points, self.playable)):
            return because("keep-out", instead=instead, points=self.points(instead))
        return because("give-little", instead=instead, points=self.points(instead))

    def danger(self) -> Sentence | None:
        """Why the trick is, or may become, the other side's after `instead`."""
        if self.is_lost(self.instead):
            return because("lost") if self.is_lost(self.card) else None
        if not self.is_ours(self.winner_with(self.instead).seat):
            return because("likely-lost") if 1 - max(self.bad.ours, self.good.ours) >= PROBABLE else None
        if 1 - self.bad.ours < POSSIBLE / 2:
            return None
        ruffer = max(self.opponents_behind, key=self.bad.ruffed_by.__getitem__)
        by_ruff = sum(self.bad.ruffed_by[seat] for seat in self.opponents_behind)
        return self._ruff_danger(ruffer) if 2 * by_ruff > 1 - self.bad.ours else self._higher_danger()

    def _ruff_danger(self, seat: Seat) -> Sentence:
        suit, best = self.led_with(self.instead), self.winner_with(self.instead).card
        if self.is_trump(best):
            return self._higher_danger()
        for known in self.opponents_behind:
            if self.count.void(known, suit) and self.bad.ruffed_by[known] >= self.bad.ruffed_by[seat] / 3:
                return because("may-ruff", seat=known, suit=suit, best=best)
        if (out := len(of_suit(self.count.out, suit))) > _FEW:
            return because("may-be-ruffed", suit=suit, best=best)
        if out:
            return because("few-out", count=out, suit=suit, best=best)
        return because("none-out", suit=suit, best=best)

    def _higher_danger(self) -> Sentence:
        best = self.winner_with(self.instead).card
        takers = [(seat, card) for seat in self.opponents_behind for card in self.takers(seat, self.instead)]
        in_suit = [(seat, card) for seat, card in takers if suit_of(card) == suit_of(best)]
        for seat, card in in_suit:
            if self.count.holder(card) == seat:
                return because("holds-higher", seat=seat, higher=card, best=best)
        higher = min((card for _, card in in_suit or takers), key=self.count.out.index)
        return because("higher-out", higher=higher, best=best)
