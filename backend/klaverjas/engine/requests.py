"""The shapes of the engine's requests. Unknown keys are ignored; wrong types are not coerced."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from klaverjas.rules.cards import DECK, Suit
from klaverjas.rules.game import Level

MOST_MS = 60_000


class ImpossibleError(ValueError):
    """A well-formed request about a situation that cannot arise."""


def check_distinct(cards: Iterable[str]) -> None:
    if twice := [card for card, count in Counter(cards).items() if count > 1]:
        raise ImpossibleError(f"{twice[0]} occurs twice")


def _known_card(text: str) -> str:
    if text not in DECK:
        raise ValueError(f"{text[:20]!r} is not a card")
    return text


CardCode: TypeAlias = Annotated[str, AfterValidator(_known_card)]
SeatNumber: TypeAlias = Annotated[int, Field(ge=0, le=3)]
RaiseCount: TypeAlias = Annotated[int, Field(ge=0, le=3)]
SomeCards: TypeAlias = Annotated[list[CardCode], Field(min_length=1, max_length=8)]
EightCards: TypeAlias = Annotated[list[CardCode], Field(min_length=8, max_length=8)]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)
    game: Literal["klaverjassen"] = "klaverjassen"


class Legal(_Request):
    op: Literal["legal"]
    trump: Suit
    trick: list[CardCode] = Field(max_length=3)
    hand: SomeCards


class Trick(_Request):
    op: Literal["trick"]
    trump: Suit
    cards: list[CardCode] = Field(min_length=4, max_length=4)


class Score(_Request):
    op: Literal["score"]
    hands: list[EightCards] = Field(min_length=4, max_length=4)
    voorhand: SeatNumber
    maker: SeatNumber | None = None
    trump: Suit
    kraak: RaiseCount = 0
    plays: list[CardCode] = Field(min_length=32, max_length=32)


class Solve(_Request):
    op: Literal["solve"]
    hands: list[Annotated[list[CardCode], Field(max_length=8)]] = Field(min_length=4, max_length=4)
    trump: Suit
    leader: SeatNumber


class Choose(_Request):
    op: Literal["choose"]
    decision: Literal["trump", "kraak", "card"]
    seat: SeatNumber
    voorhand: SeatNumber
    maker: SeatNumber | None = None
    hand: EightCards
    trump: Suit | None = None
    kraak: RaiseCount | None = None
    raises: list[tuple[SeatNumber, bool]] | None = Field(default=None, max_length=6)
    announced: list[list[SomeCards]] | None = Field(default=None, min_length=4, max_length=4)
    plays: list[CardCode] = Field(default=[], max_length=31)
    totals: tuple[Annotated[int, Field(ge=0, le=10**6)], Annotated[int, Field(ge=0, le=10**6)]] | None = None
    target: int | None = Field(default=None, ge=1, le=10**6)
    level: Level = "master"
    ms: float | None = Field(default=None, ge=0, le=MOST_MS)
    seed: int | None = None


Request: TypeAlias = Annotated[Legal | Trick | Score | Solve | Choose, Field(discriminator="op")]
