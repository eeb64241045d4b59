"""The shapes of the engine's requests. Unknown keys are ignored; wrong types are not coerced."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
)

from klaverjas.catalogue import LANGUAGES
from klaverjas.problems import describe
from klaverjas.rules.cards import DECK, Suit
from klaverjas.rules.game import Level
from klaverjas.rules.house import CLUB_RULES, HANDS_IN_BOOM, HOUSE_RULES, HouseRules, Kind
from klaverjas.rules.play.hand import Hand
from klaverjas.rules.variants import variant_of
from klaverjas.rules.variants.variant import Variant

MOST_MS = 60_000
MOST_DEALS = 50_000


class ImpossibleError(ValueError):
    """A request that is malformed, or about a situation that cannot arise."""


def check_distinct(cards: Iterable[str]) -> None:
    if twice := [card for card, count in Counter(cards).items() if count > 1]:
        raise ImpossibleError(f"{twice[0]} occurs twice")


def _known_card(text: str) -> str:
    if text not in DECK:
        raise ValueError(f"{text[:20]!r} is not a card")
    return text


def _known_language(text: str) -> str:
    if text not in LANGUAGES:
        raise ValueError(f"{text[:20]!r} is not one of {', '.join(LANGUAGES)}")
    return text


CardCode: TypeAlias = Annotated[str, AfterValidator(_known_card)]
OneOfTwo: TypeAlias = Annotated[int, Field(ge=0, le=1)]
Total: TypeAlias = Annotated[int, Field(ge=0, le=10**6)]
SeatNumber: TypeAlias = Annotated[int, Field(ge=0, le=3)]
RaiseCount: TypeAlias = Annotated[int, Field(ge=0, le=3)]
SomeCards: TypeAlias = Annotated[list[CardCode], Field(min_length=1, max_length=8)]
EightCards: TypeAlias = Annotated[list[CardCode], Field(min_length=8, max_length=8)]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class _Envelope(_Strict):
    """What is read first, whatever the op."""

    game: Kind = "klaverjassen"
    rules: dict[str, object] | None = None


class _Request(_Strict):
    game: Kind = "klaverjassen"
    chosen_rules: HouseRules | None = Field(default=None, alias="rules")
    format: object = None  # where the request is made from an exported hand

    @property
    def variant(self) -> Variant:
        return variant_of(self.game)

    @property
    def rules(self) -> HouseRules:
        rules = (self.chosen_rules or CLUB_RULES).for_game(self.game)
        if self.format == 1 and rules.trumping == "rotterdam":  # that format's name for the rule below
            return replace(rules, trumping="rotterdam-no-undertrump")
        return rules


class Legal(_Request):
    op: Literal["legal"]
    trump: Suit
    trick: list[CardCode] = Field(max_length=3)
    hand: SomeCards


class Trick(_Request):
    op: Literal["trick"]
    trump: Suit
    cards: list[CardCode] = Field(min_length=4, max_length=4)


class AnyScore(_Request):
    op: Literal["score"]
    hands: list[list[CardCode]]
    trump: Suit
    plays: list[CardCode]

    @abstractmethod
    def ready_to_play(self) -> Hand: ...


class Score(AnyScore):
    hands: list[EightCards] = Field(min_length=4, max_length=4)
    voorhand: SeatNumber
    maker: SeatNumber | None = None
    kraak: RaiseCount = 0
    plays: list[CardCode] = Field(min_length=32, max_length=32)

    def ready_to_play(self) -> Hand:
        if self.kraak and not self.rules.kraken:
            raise ImpossibleError("kraak: these rules have no kraken")
        maker = self.voorhand if self.maker is None else self.maker
        return self.variant.ready_to_play(
            self.hands, self.voorhand, maker, self.trump, self.rules, self.kraak
        )


class Solve(_Request):
    op: Literal["solve"]
    hands: list[Annotated[list[CardCode], Field(max_length=8)]] = Field(min_length=4, max_length=4)
    trump: Suit
    leader: SeatNumber


class AnyChoose(_Request):
    op: Literal["choose"]
    seat: SeatNumber
    trump: Suit | None = None
    plays: list[CardCode] = Field(default=[], max_length=31)
    totals: tuple[Total, Total] | None = None
    target: Total | None = None
    level: Level = "master"
    ms: float | None = Field(default=None, ge=0, le=MOST_MS)
    deals: int | None = Field(default=None, ge=1, le=MOST_DEALS)
    seed: int | None = None
    explain: Annotated[str, AfterValidator(_known_language)] | None = None
    hand: list[CardCode] = Field(max_length=9)


class Choose(AnyChoose):
    decision: Literal["bid", "trump", "kraak", "card"]
    turned: CardCode | None = None
    hand_number: int | None = Field(default=None, ge=1, le=HANDS_IN_BOOM)
    voorhand: SeatNumber
    maker: SeatNumber | None = None
    hand: EightCards
    kraak: RaiseCount | None = None
    raises: list[tuple[SeatNumber, bool]] | None = Field(default=None, max_length=6)
    announced: list[list[SomeCards]] | None = Field(default=None, min_length=4, max_length=4)


class KlaberjassLegal(Legal):
    trick: list[CardCode] = Field(max_length=1)
    hand: list[CardCode] = Field(min_length=1, max_length=9)


class KlaberjassTrick(Trick):
    cards: list[CardCode] = Field(min_length=2, max_length=2)


class KlaberjassScore(AnyScore):
    hands: list[Annotated[list[CardCode], Field(min_length=9, max_length=9)]] = Field(
        min_length=2, max_length=2
    )
    dealer: OneOfTwo
    maker: OneOfTwo
    plays: list[CardCode] = Field(min_length=18, max_length=18)

    def ready_to_play(self) -> Hand:
        return self.variant.ready_to_play(self.hands, 1 - self.dealer, self.maker, self.trump, self.rules)


class KlaberjassChoose(AnyChoose):
    decision: Literal["bid", "swap", "card"]
    seat: OneOfTwo
    dealer: OneOfTwo
    turned: CardCode
    passes: int = Field(default=0, ge=0, le=3)
    maker: OneOfTwo | None = None
    bottom: CardCode | None = None
    swapped: OneOfTwo | None = None
    announced: list[list[SomeCards]] | None = Field(default=None, min_length=2, max_length=2)
    plays: list[CardCode] = Field(default=[], max_length=17)


_Klaverjassen: TypeAlias = Legal | Trick | Score | Solve | Choose
_Klaberjass: TypeAlias = KlaberjassLegal | KlaberjassTrick | KlaberjassScore | KlaberjassChoose
Request: TypeAlias = _Klaverjassen | _Klaberjass

_REQUESTS: dict[Kind, TypeAdapter[Request]] = {
    "klaverjassen": TypeAdapter(Annotated[_Klaverjassen, Field(discriminator="op")]),
    "klaberjass": TypeAdapter(Annotated[_Klaberjass, Field(discriminator="op")]),
}


def parse(line: bytes | str) -> Request:
    try:
        envelope = _Envelope.model_validate_json(line)
    except ValidationError as error:
        raise ImpossibleError(describe(error)) from None
    # Unlike other unknown keys: an answer under rules that were not asked for would be a wrong one.
    known = [rule.name for rule in HOUSE_RULES]
    if unknown := [name for name in envelope.rules or () if name not in known]:
        raise ImpossibleError(f"rules: {unknown[0][:20]!r} is no house rule; there are {', '.join(known)}")
    try:
        return _REQUESTS[envelope.game].validate_json(line)
    except ValidationError as error:
        raise ImpossibleError(describe(error, skip_tag=True)) from None
