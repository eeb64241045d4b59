"""House rules: what a table may choose to do differently.

Each is declared once, as a field of `HouseRules` whose default is the club's own rule. The engine, the
chooser, the handbook's list and the client's types follow from that.
"""

from dataclasses import dataclass, field, fields
from typing import Final, Literal, Self, TypeAlias, get_args

Kind: TypeAlias = Literal["klaverjassen", "klaberjass"]
Choice: TypeAlias = str | bool

HANDS_IN_BOOM: Final = 16


@dataclass(frozen=True)
class HouseRules:
    """A field's metadata gives the rest of its `HouseRule`."""

    trumping: Literal["amsterdam", "rotterdam", "rotterdam-no-undertrump"] = "amsterdam"
    # Whether a trump may go under a partner's.
    under_partner: bool = field(default=False, metadata={"moot_with": ("trumping", "rotterdam")})
    trump: Literal["named", "turned", "free"] = "named"
    length: Literal["target", "boom"] = "target"
    kraken: bool = True
    schoppen_dubbel: bool = True
    roem_in_hand: bool = True
    low_fours: bool = False
    signals: bool = False
    sequences: Literal["best", "all"] = field(default="best", metadata={"game": "klaberjass"})

    def for_game(self, kind: Kind) -> Self:
        """With the other games' rules back at their defaults."""
        return type(self)(
            **{rule.name: getattr(self, rule.name) for rule in HOUSE_RULES if rule.game == kind}
        )

    def departures(self) -> dict[str, Choice]:
        """The rules that differ from the club's, as the engine protocol and a hand's record write them."""
        chosen = ((rule, getattr(self, rule.name)) for rule in HOUSE_RULES)
        return {rule.name: choice for rule, choice in chosen if choice != rule.choices[0]}


@dataclass(frozen=True)
class HouseRule:
    name: str
    choices: tuple[Choice, ...]  # the club's own first
    game: Kind = "klaverjassen"
    moot_with: tuple[str, Choice] | None = None  # another rule's choice that leaves this one nothing to say


CLUB_RULES: Final = HouseRules()
HOUSE_RULES: Final = tuple(
    HouseRule(
        each.name,
        tuple(dict.fromkeys((getattr(CLUB_RULES, each.name), *(get_args(each.type) or (False, True))))),
        **each.metadata,
    )
    for each in fields(HouseRules)
)
