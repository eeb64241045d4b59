"""The handbook's examples. `examples.toml` gives only the cards; every answer comes from the rules."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from klaverjas.handbook.replay import played_course
from klaverjas.rules.actions import Kraak
from klaverjas.rules.cards import DECK, Card, Suit, for_holding, of_suit, points
from klaverjas.rules.house import HOUSE_RULES, HouseRules, Kind
from klaverjas.rules.play import roem
from klaverjas.rules.play.course import MOST_RAISES, Course
from klaverjas.rules.play.scoring import score_hand
from klaverjas.rules.play.tricks import Laid, finish_trick, refusal_of, winning_seat
from klaverjas.rules.refusals import Refusal, RefusedError
from klaverjas.rules.seats import SEATS, Seat, seat_after, team_of
from klaverjas.rules.variants import variant_of

_SOURCE = Path(__file__).with_name("examples.toml")


@dataclass(frozen=True)
class Example:
    """`kind` names the macro in the examples' template that shows these `facts`."""

    kind: str
    game: Kind = "klaverjassen"
    facts: Mapping[str, Any] = field(default_factory=dict)


@cache
def examples() -> dict[str, Example]:
    given = tomllib.loads(_SOURCE.read_text(encoding="utf-8"))
    return {name: work_out(name, **situation) for name, situation in given.items()}


def work_out(name: str, kind: str, game: Kind = "klaverjassen", **situation: Any) -> Example:
    try:
        return Example(kind, game, _KINDS[kind](game, **situation))
    except ValueError as error:
        raise ValueError(f"handbook example {name}: {error}") from error


def _cards(*groups: str) -> list[list[Card]]:
    """Groups of cards that come from one deck."""
    split = [group.split() for group in groups]
    cards = [card for group in split for card in group]
    if wrong := [card for card in cards if card not in DECK or cards.count(card) > 1]:
        raise ValueError(f"{wrong[0]} is no card, or is there twice")
    return split


def _laid(cards: Sequence[Card], leader: Seat, game: Kind) -> list[Laid]:
    return [Laid(seat_after(leader, turn, variant_of(game).seats), card) for turn, card in enumerate(cards)]


def _seating(_: Kind) -> dict[str, Any]:
    return {"teams": {seat: team_of(seat) for seat in SEATS}}


def _order(_: Kind, suit: Suit, trump: Suit) -> dict[str, Any]:
    worth = {card: points(card, trump) for card in for_holding(of_suit(DECK, suit), trump)}
    return {"trump": trump, "worth": worth}


def _holding(_: Kind, hand: str, marked: str = "", trump: Suit | None = None) -> dict[str, Any]:
    (held,) = _cards(hand)
    if not set(marked.split()) <= set(held):
        raise ValueError("a marked card is not in the hand")
    return {"trump": trump, "hand": for_holding(held, trump), "marked": marked.split()}


def _turn(
    game: Kind, trump: Suit, hand: str, trick: str = "", advice: Card | None = None, **house: Any
) -> dict[str, Any]:
    """The reader is to play: which cards are allowed, and which rule forbids each of the others."""
    held, on_table = _cards(hand, trick)
    laid, rules = _laid(on_table, -len(on_table), game), HouseRules(**house)
    verdicts = {card: refusal_of(card, held, on_table, trump, rules) for card in for_holding(held, trump)}
    if advice and (code := refusal_of(advice, held, on_table, trump, rules)):
        raise RefusedError(code)
    refused: dict[Refusal, list[Card]] = {}
    for card, verdict in verdicts.items():
        if verdict:
            refused.setdefault(verdict, []).append(card)
    return {
        "trump": trump,
        "laid": laid,
        "winner": winning_seat(laid, trump) if laid else None,
        "hand": list(verdicts),
        "legal": [card for card, verdict in verdicts.items() if not verdict],
        "refused": refused,
        "advice": advice,
    }


def _trick(game: Kind, trump: Suit, cards: str, leader: Seat) -> dict[str, Any]:
    return {"trump": trump, "trick": finish_trick(_laid(_cards(cards)[0], leader, game), trump)}


def _roem_values(_: Kind, trump: Suit, sets: list[str]) -> dict[str, Any]:
    rows = []
    for cards in (_cards(each)[0] for each in sets):
        in_trick = roem.total(roem.in_trick(cards, trump)) if len(cards) <= len(SEATS) else None
        rows.append((cards, in_trick, roem.total(roem.in_hand(cards))))
    return {"trump": trump, "rows": rows}


def _announcing(game: Kind, trump: Suit, hands: list[str]) -> dict[str, Any]:
    """The reader is voorhand."""
    held, variant = _cards(*hands), variant_of(game)
    found = [variant.roem_in_hand(cards) for cards in held]
    announced = variant.ready_to_play(held, voorhand=0, maker=0, trump=trump).course.announcements or ()
    winner = roem.announcement_winner(announced, voorhand=0)
    if winner is None:
        raise ValueError("nobody has anything to announce")
    scoring = {
        seat: roem.total(own) for seat, own in enumerate(announced) if team_of(seat) == team_of(winner)
    }
    return {"trump": trump, "found": found, "winner": winner, "scoring": scoring}


def _multipliers(_: Kind) -> dict[str, Any]:
    def multiplier(raises: int, trump: Suit) -> int:
        calls = tuple(Kraak(seat_after(1, step), raises=True) for step in range(raises))
        return Course(voorhand=0, maker=0, trump=trump, raises=calls).multiplier

    return {"rows": [(multiplier(raises, "H"), multiplier(raises, "S")) for raises in range(MOST_RAISES + 1)]}


def _score(game: Kind, trump: Suit, voorhand: Seat, tricks: list[str], kraak: int = 0) -> dict[str, Any]:
    course = played_course(game, trump, voorhand, _cards(*tricks), kraak)
    return {"trump": trump, "tricks": course.tricks, "hand": score_hand(course)}


def _house_rules(_: Kind) -> dict[str, Any]:
    """Each rule's other choices, as the catalogue's keys spell them."""
    return {"rules": {rule: [str(choice).lower() for choice in rule.choices[1:]] for rule in HOUSE_RULES}}


def _program(_: Kind, lines: str) -> dict[str, Any]:
    return {"lines": lines}


_KINDS: dict[str, Callable[..., dict[str, Any]]] = {
    "seating": _seating,
    "order": _order,
    "holding": _holding,
    "turn": _turn,
    "trick": _trick,
    "roem_values": _roem_values,
    "announcing": _announcing,
    "multipliers": _multipliers,
    "score": _score,
    "house_rules": _house_rules,
    "program": _program,
}
