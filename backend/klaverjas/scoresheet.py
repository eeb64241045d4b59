"""The score sheet of a boom with real cards, as a value. Side 0 is seats 1 and 3, side 1 seats 2 and 4."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, model_validator

from klaverjas.rules.house import HANDS_IN_BOOM, HouseRules
from klaverjas.rules.play.course import MOST_RAISES
from klaverjas.rules.play.scoring import settle
from klaverjas.rules.seats import PerTeam

CARD_POINTS: Final = 162
MOST_ROEM: Final = 1500  # of one side in one hand, which no deal reaches

Side: TypeAlias = Annotated[int, Field(ge=0, le=1)]
_Roem: TypeAlias = Annotated[int, Field(ge=0, le=MOST_ROEM, multiple_of=10)]
_Total: TypeAlias = Annotated[int, Field(ge=0, le=1_000_000)]


class SheetError(ValueError):
    """A change that this sheet cannot take."""


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", json_schema_serialization_defaults_required=True)


class WrittenHand(_Value):
    players: Side
    points: int = Field(ge=0, le=CARD_POINTS)  # the card points of side 0; side 1 has the rest
    roem: tuple[_Roem, _Roem]
    pit: Side | None  # told apart, because a side can win a trick that holds no points
    kraak: int = Field(ge=0, le=MOST_RAISES)
    spades: bool  # as trump, where that doubles

    @model_validator(mode="after")
    def _pit_takes_all(self) -> Self:
        if self.pit is not None and self.card_points[self.pit] != CARD_POINTS:
            raise ValueError(f"a side with pit has all {CARD_POINTS} card points")
        return self

    @property
    def card_points(self) -> PerTeam:
        return self.points, CARD_POINTS - self.points


class Totals(_Value):
    points: tuple[_Total, _Total]  # the whole score
    roem: tuple[_Total, _Total]  # the part of it that is not card points, so with a pit's 100
    marsen: tuple[_Total, _Total]


class Sheet(_Value):
    hands: tuple[WrittenHand | None, ...] = Field(
        (None,) * HANDS_IN_BOOM, min_length=HANDS_IN_BOOM, max_length=HANDS_IN_BOOM
    )
    confirmed: tuple[bool, bool] = (False, False)

    @property
    def is_confirmed(self) -> bool:
        return all(self.confirmed)


class WriteHand(_Value):
    type: Literal["hand"]
    number: int = Field(ge=1, le=HANDS_IN_BOOM)
    hand: WrittenHand | None  # None clears it
    replacing: WrittenHand | None  # what the phone showed there, so that it overwrites nothing unseen


class Confirm(_Value):
    type: Literal["confirm"]
    side: Side
    totals: Totals  # as that side saw them


class SheetChange(_Value):
    change: WriteHand | Confirm = Field(discriminator="type")


class SheetView(_Value):
    title: str
    names: tuple[str, str, str, str]
    rules: HouseRules
    sheet: Sheet
    is_locked: bool


@dataclass(frozen=True)
class ScoredHand:
    nat: bool
    points: PerTeam
    roem: PerTeam


def changed(sheet: Sheet, change: SheetChange, rules: HouseRules) -> Sheet:
    """A change that is repeated changes nothing."""
    if isinstance(change.change, WriteHand):
        return _written(sheet, change.change, rules)
    return _confirmed(sheet, change.change, rules)


def totals(sheet: Sheet, rules: HouseRules) -> Totals:
    hands = [hand for hand in sheet.hands if hand]
    lines = [scored(hand, rules) for hand in hands]
    return Totals(
        points=_added([line.points for line in lines]),
        roem=_added([line.roem for line in lines]),
        marsen=_added([(hand.pit == 0, hand.pit == 1) for hand in hands]),
    )


def scored(hand: WrittenHand, rules: HouseRules) -> ScoredHand:
    cards = hand.card_points
    nat, score = settle((cards[0] + hand.roem[0], cards[1] + hand.roem[1]), hand.players, hand.pit)
    if nat:
        cards = (0, CARD_POINTS) if score[1] else (CARD_POINTS, 0)
    times = 1 << hand.kraak * rules.kraken + (hand.spades and rules.schoppen_dubbel)
    return ScoredHand(
        nat,
        points=(score[0] * times, score[1] * times),
        roem=((score[0] - cards[0]) * times, (score[1] - cards[1]) * times),
    )


def _written(sheet: Sheet, change: WriteHand, rules: HouseRules) -> Sheet:
    hands = list(sheet.hands)
    if hands[change.number - 1] == change.hand:
        return sheet
    if hands[change.number - 1] != change.replacing:
        raise SheetError(f"hand {change.number} has been changed on another phone")
    if change.hand and change.hand.kraak and not rules.kraken:
        raise SheetError("these house rules have no kraken")
    if change.hand and change.hand.spades and not rules.schoppen_dubbel:
        raise SheetError("these house rules have no schoppen dubbel")
    hands[change.number - 1] = change.hand
    return Sheet(hands=tuple(hands))


def _confirmed(sheet: Sheet, change: Confirm, rules: HouseRules) -> Sheet:
    if None in sheet.hands:
        raise SheetError(f"hand {sheet.hands.index(None) + 1} is not filled in")
    if change.totals != totals(sheet, rules):
        raise SheetError("the totals have changed since they were shown")
    first, second = sheet.confirmed
    return Sheet(hands=sheet.hands, confirmed=(first or change.side == 0, second or change.side == 1))


def _added(pairs: list[PerTeam]) -> PerTeam:
    return sum(pair[0] for pair in pairs), sum(pair[1] for pair in pairs)
